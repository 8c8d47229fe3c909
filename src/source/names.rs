//! The parts of a file's name.

use std::path::Path;

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// With its dot. Windows hides the `.txt` that its editor appends, so `.ham.txt` is one ending.
pub fn ending(path: &Path) -> String {
    let name = file_name(path);
    let double = name.len().saturating_sub(".ham.txt".len());
    let is_double = |tail: &str| [".ham.txt", ".ter.txt"].iter().any(|each| each.eq_ignore_ascii_case(tail));
    let start = if name.get(double..).is_some_and(is_double) { Some(double) } else { name.rfind('.') };
    start.map(|start| name[start..].to_owned()).unwrap_or_default()
}

pub fn stem(path: &Path) -> String {
    let name = file_name(path);
    name[..name.len() - ending(path).len()].to_owned()
}

/// The stem, if the ending is `wanted`: in any case, and with or without a `.txt` behind it.
pub fn stem_before(path: &Path, wanted: &str) -> Option<String> {
    let found = ending(path).to_ascii_lowercase();
    matches!(found.strip_prefix(wanted), Some("" | ".txt")).then(|| stem(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ending_counts_in_any_case_and_with_txt_behind_it() {
        let program = |name: &str| stem_before(name.as_ref(), ".ham");
        for name in ["Körner.v2.ham", "f/Körner.v2.HAM", "Körner.v2.Ham.TXT"] {
            assert_eq!(program(name).as_deref(), Some("Körner.v2"), "{name}");
        }
        for name in ["ham", "a.txt", "a.ter.txt", "a.hamster", "a.ham.bak", "a.ham/b", "äääää"] {
            assert_eq!(program(name), None, "{name}");
        }
    }
}
