//! File names: what they say about a file, which ones are free, and which ones work on every system.

use std::path::{Path, PathBuf};

use crate::diagnostic::{Text, text};
pub use crate::source::names::{ending, file_name, stem};
use crate::source::{Files, FolderEntry};

/// What a file is, going by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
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

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Where `path` is after `old`, which is the path itself or a folder above it, has been moved to `new`.
pub fn moved(path: &Path, old: &Path, new: &Path) -> Option<PathBuf> {
    Some(new.components().chain(path.strip_prefix(old).ok()?.components()).collect())
}

/// The entries that matter to a user: folders first, and `Aufgabe2` before `aufgabe10`.
pub fn listing(folder: &Path, files: &dyn Files) -> Vec<FolderEntry> {
    let all = files.list(folder);
    let is_wanted = |entry: &&FolderEntry| {
        let name = file_name(&entry.path);
        // The original leaves a generated `.java` beside each `.ham`.
        let has_source = || all.binary_search_by(|other| other.path.cmp(&entry.path.with_extension("ham"))).is_ok();
        let is_generated = name.ends_with(".java") && has_source();
        let is_hidden = name.starts_with('.') || name == "__MACOSX";
        !is_hidden && !is_generated && (entry.is_folder || Category::of(&entry.path).is_some())
    };
    let mut entries: Vec<_> = all.iter().filter(is_wanted).cloned().collect();
    entries.sort_by_cached_key(|entry| (!entry.is_folder, sort_key(&file_name(&entry.path))));
    entries
}

fn sort_key(name: &str) -> String {
    let name: Vec<char> = name.to_lowercase().replace('ä', "a").replace('ö', "o").replace('ü', "u").chars().collect();
    let padded = |run: &[char]| match String::from_iter(run) {
        digits if run[0].is_ascii_digit() => format!("{digits:0>12}"),
        letters => letters,
    };
    name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(padded).collect()
}

/// Whether Java accepts it as the name of a class or a package.
pub fn is_identifier(name: &str) -> bool {
    !name.starts_with(char::is_numeric) && name.chars().all(|sign| sign.is_alphanumeric() || sign == '_')
}

pub fn with_ending(path: &Path, ending: &str) -> PathBuf {
    path.with_file_name(format!("{}.{ending}", stem(path)))
}

/// `Lauf.ham` becomes `Lauf_label.ham`, which is still a name that Java accepts for a class.
pub fn labelled(path: &Path, label: &str) -> PathBuf {
    path.with_file_name(format!("{}_{label}{}", stem(path), ending(path)))
}

/// The path itself if it is not taken, else with the lowest number that is free.
pub fn unused(path: &Path, is_taken: impl Fn(&Path) -> bool) -> PathBuf {
    let numbered = (2..).map(|number: u64| path.with_file_name(format!("{}{number}{}", stem(path), ending(path))));
    std::iter::once(path.to_owned()).chain(numbered).find(|path| !is_taken(path)).unwrap_or_default()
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
    fn the_listing_is_in_a_readers_order_and_hides_what_the_original_generates() {
        let mut files = crate::source::MemoryFiles::default();
        for name in ["b10.ham", "B2.ham", "B2.java", "B2.class", "Ärger.ter", ".tmp.ham", "Hilfe.java", "zuletzt/a"] {
            files.insert(Path::new("f").join(name), "");
        }
        let listed: Vec<_> = listing("f".as_ref(), &files).iter().map(|entry| file_name(&entry.path)).collect();
        assert_eq!(listed, ["zuletzt", "Ärger.ter", "B2.ham", "b10.ham", "Hilfe.java"]);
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
