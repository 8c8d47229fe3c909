//! Leads to the teacher's desk, which is part of the browser page.

use std::path::{Path, PathBuf};

use crate::source::{Disk, Store};
use crate::window::native;
use crate::workbench::storage::names;

const PAGE: &str = "hamster.html";

/// Beside the program, in its bundle on macOS, or where `web/build` leaves it beside `target`.
fn find() -> Option<PathBuf> {
    let program = std::env::current_exe().and_then(std::fs::canonicalize).ok()?;
    let folder = program.parent()?;
    let built = folder.parent().map(|target| target.with_file_name("web").join("dist"));
    let places = [folder.to_owned(), folder.with_file_name("Resources")].into_iter().chain(built);
    places.map(|place| place.join(PAGE)).find(|path| path.is_file())
}

/// Tells whether the page was found.
pub(super) fn open() -> bool {
    let Some(page) = find() else { return false };
    // Systems drop the `#desk` from a file that they are asked to open, so a small page passes it on.
    let signpost = native::home().state.join("desk.html");
    let is_written = Disk.write(&signpost, signpost_to(&page).as_bytes()).is_ok();
    native::open(if is_written { &signpost } else { &page });
    true
}

fn signpost_to(page: &Path) -> String {
    let path = names::readable(page).to_string().replace(std::path::MAIN_SEPARATOR, "/");
    let escape = |byte: u8| match byte {
        b'/' | b':' | b'.' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => char::from(byte).to_string(),
        other => format!("%{other:02X}"),
    };
    // A network share begins with its own two slashes, and a drive with none.
    let slashes = "/".repeat(if path.starts_with("//") { 0 } else { 3 - usize::from(path.starts_with('/')) });
    let address = format!("file:{slashes}{}#desk", path.bytes().map(escape).collect::<String>());
    format!(
        "<!DOCTYPE html><meta http-equiv=\"refresh\" content=\"0;url={address}\"><a href=\"{address}\">{PAGE}</a>\n"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_is_right_for_a_folder_a_drive_and_a_share() {
        for (path, address) in [
            ("/a b/ü#\".html", "url=file:///a%20b/%C3%BC%23%22.html#desk\""),
            ("C:/a.html", "url=file:///C:/a.html#desk\""),
            ("//server/a.html", "url=file://server/a.html#desk\""),
        ] {
            assert!(signpost_to(Path::new(path)).contains(address), "{path}");
        }
    }
}
