//! Lists the class library, and gives the Windows program its icon and its stack.

#[path = "src/java/library/build.rs"]
mod library;

use std::path::PathBuf;
use std::{env, fs, io};

const ICON_SIDES: [u16; 4] = [16, 32, 48, 256];
/// What the main thread has on Linux and macOS. Windows would give it 1 MiB.
const STACK_BYTES: u32 = 8 << 20;
const RT_ICON: u16 = 3;
const RT_GROUP_ICON: u16 = 14;

fn main() -> io::Result<()> {
    library::main()?;
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|target| target == "msvc") {
        let resources = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("icon.res");
        fs::write(&resources, icon_resources()?)?;
        println!("cargo::rerun-if-changed=assets");
        println!("cargo::rustc-link-arg-bins={}", resources.display());
        println!("cargo::rustc-link-arg-bins=/STACK:{STACK_BYTES}");
    }
    Ok(())
}

/// A `.res` file, which the linker takes as it is. Writing it here spares users a resource compiler.
fn icon_resources() -> io::Result<Vec<u8>> {
    // An empty first entry marks the format.
    let mut file = resource(0, 0, &[]);
    let mut group = words(&[0, 1, ICON_SIDES.len() as u16]);
    for (id, side) in (1..).zip(ICON_SIDES) {
        let png = fs::read(format!("assets/icon-{side}.png"))?;
        file.extend(resource(RT_ICON, id, &png));
        // Width and height (0 means 256), no palette, one plane of 32 bits.
        group.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
        group.extend((png.len() as u32).to_le_bytes());
        group.extend(id.to_le_bytes());
    }
    file.extend(resource(RT_GROUP_ICON, 1, &group));
    Ok(file)
}

fn resource(kind: u16, id: u16, data: &[u8]) -> Vec<u8> {
    const HEADER_BYTES: u32 = 32;
    const BY_NUMBER: u16 = 0xffff;
    let mut entry = [data.len() as u32, HEADER_BYTES].map(u32::to_le_bytes).concat();
    entry.extend(words(&[BY_NUMBER, kind, BY_NUMBER, id]));
    entry.resize(HEADER_BYTES as usize, 0);
    entry.extend(data);
    entry.resize(entry.len().next_multiple_of(4), 0);
    entry
}

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}
