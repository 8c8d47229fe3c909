//! Part of the build script: lists the library's `.java` files, so that adding one takes no other change.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const CLASSES: &str = "src/java/library/classes";

fn collect(folder: &Path, package: &str, found: &mut Vec<(String, PathBuf)>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if path.is_dir() {
            collect(&path, &format!("{name}."), found)?;
        } else if path.extension().is_some_and(|extension| extension == "java") {
            found.push((name, path));
        }
    }
    Ok(())
}

pub fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={CLASSES}");
    let mut classes = Vec::new();
    collect(&env::current_dir()?.join(CLASSES), "", &mut classes)?;
    classes.sort();
    let rows: String = classes.iter().map(|(name, path)| format!("({name:?}, include_str!({path:?})),\n")).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("classes.rs"), format!("[{rows}]"))
}
