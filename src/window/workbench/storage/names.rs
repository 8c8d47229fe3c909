//! File names: what they say about a file, which ones are free, and which ones work on every system.

use std::path::{Path, PathBuf};

use crate::diagnostic::{Text, text};
pub use crate::source::names::{ending, file_name, stem};

/// What a file is, going by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Program,
    Territory,
    /// Other text that belongs with programs, such as a task or `exercise.toml`.
    Note,
}

impl Category {
    pub fn of(path: &Path) -> Option<Self> {
        match ending(path).to_lowercase().as_str() {
            ".ham" | ".ham.txt" | ".java" => Some(Self::Program),
            ".ter" | ".ter.txt" => Some(Self::Territory),
            ".txt" | ".md" | ".toml" => Some(Self::Note),
            _ => None,
        }
    }
}

/// The whole path, without the prefix that Windows gives a resolved one.
pub fn readable(path: &Path) -> String {
    path.display().to_string().replace(r"\\?\UNC\", r"\\").replace(r"\\?\", "")
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other || one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

pub fn with_ending(path: &Path, ending: &str) -> PathBuf {
    path.with_file_name(format!("{}.{ending}", stem(path)))
}

/// `Lauf.ham` becomes `Lauf_label.ham`, which is still a name that Java accepts for a class.
pub fn labelled(path: &Path, label: &str) -> PathBuf {
    path.with_file_name(format!("{}_{label}{}", stem(path), ending(path)))
}

/// The path itself if nothing is there, else with the lowest number that is free.
pub fn unused(path: &Path) -> PathBuf {
    let numbered = (2..).map(|number: u64| path.with_file_name(format!("{}{number}{}", stem(path), ending(path))));
    std::iter::once(path.to_owned()).chain(numbered).find(|path| !path.exists()).unwrap_or_default()
}

/// The path for a name that the user typed, with `ending` unless they typed that too.
/// Hand-ins travel between systems, so Windows' rules apply everywhere.
pub fn typed(folder: &Path, name: &str, ending: &str) -> Result<PathBuf, Text> {
    let name = name.trim();
    let cut = name.len().saturating_sub(ending.len());
    let stem = if name.get(cut..).is_some_and(|tail| tail.eq_ignore_ascii_case(ending)) { &name[..cut] } else { name };
    if stem.is_empty() {
        return Err(text!("Gib einen Namen ein.", "Enter a name."));
    }
    if let Some(sign) = stem.chars().find(|&sign| sign.is_control() || r#"/\:*?"<>|"#.contains(sign)) {
        return Err(text!("Ein Name darf kein {sign} enthalten.", "A name cannot contain {sign}."));
    }
    if stem.starts_with('.') || stem.ends_with('.') {
        return Err(text!("Am Anfang und am Ende darf kein Punkt stehen.", "A name cannot begin or end with a dot."));
    }
    if matches!(
        stem.to_ascii_lowercase().as_bytes(),
        b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']
    ) {
        return Err(text!("Diesen Namen lässt Windows nicht zu.", "Windows does not allow this name."));
    }
    Ok(folder.join(format!("{stem}{ending}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kinds_go_by_the_ending_in_any_case() {
        let kinds =
            ["a.HAM", "ä.ham.txt", "a.b.ter", "a.txt", "a.class", "ham"].map(|name| Category::of(name.as_ref()));
        use Category::*;
        assert_eq!(kinds, [Some(Program), Some(Program), Some(Territory), Some(Note), None, None]);
        assert_eq!(with_ending("Körner.Ham.txt".as_ref(), "ter"), Path::new("Körner.ter"));
    }

    #[test]
    fn a_typed_name_gets_its_ending_once_and_stays_in_its_folder() {
        let path = |name| typed("f".as_ref(), name, ".ham").ok();
        assert_eq!(path(" Körner "), Some(Path::new("f").join("Körner.ham")));
        assert_eq!(path("Lauf.HAM"), Some(Path::new("f").join("Lauf.ham")));
        for refused in ["", ".ham", "../a", "a\\b", "a?", "NUL", "com3", ".hidden"] {
            assert_eq!(path(refused), None, "{refused}");
        }
    }
}
