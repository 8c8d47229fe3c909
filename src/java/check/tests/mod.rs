mod class_files;
mod entry;
mod library;
mod limits;

use std::path::{Path, PathBuf};

use crate::java::compile;
use crate::source::MemoryFiles;

/// Compiles the first of these files, with `lib` as the class path. Gives the file and code of each message.
fn messages(named_texts: &[(&str, &str)]) -> Vec<String> {
    let mut files = MemoryFiles::default();
    named_texts.iter().for_each(|(name, text)| files.insert(name, *text));
    let diagnostics = compile(Path::new(named_texts[0].0), &[PathBuf::from("lib")], &files).diagnostics;
    diagnostics.iter().map(|each| format!("{}: {}", each.file(), each.code())).collect()
}
