//! How the file that is compiled or asked about is read.

use std::path::Path;

use super::check::Dialect;
use super::syntax::{self, FileKind, Parsed};
use crate::source::FileId;
use crate::source::names::{ending, stem_before};

pub(super) struct Root {
    pub dialect: Dialect,
    pub kind: FileKind,
    name: String,
}

impl Root {
    pub fn of(path: &Path, text: &str) -> Self {
        let name =
            stem_before(path, ".ham").unwrap_or_else(|| path.file_stem().unwrap_or_default().to_string_lossy().into());
        match ending(path).eq_ignore_ascii_case(".java") {
            true => Self { dialect: Dialect::Java, kind: syntax::java_file_kind(text), name },
            false => Self { dialect: Dialect::Hamster, kind: syntax::file_kind(text), name },
        }
    }

    /// The name of the class that wraps a program's members. None for a file of classes.
    pub fn wrapper(&self) -> Option<&str> {
        (self.kind != FileKind::Class).then_some(&self.name)
    }

    pub fn parse(&self, file: FileId, text: &str) -> Parsed {
        match self.wrapper() {
            Some(name) => syntax::parse_program(file, text, name),
            None => syntax::parse_class_file(file, text),
        }
    }
}
