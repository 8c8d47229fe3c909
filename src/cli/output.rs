//! A file that a long job is to write. It is opened first, so that the work is not lost to a wrong name.

use std::io::{self, Write};
use std::path::Path;

use super::Failure;
use crate::diagnostic::{text, write_failure};
use crate::source::Draft;

/// The kinds of file that hold a user's own work.
const PRECIOUS: [&str; 3] = ["ham", "java", "ter"];

pub(super) struct OutputFile<'a> {
    path: &'a Path,
    pub draft: Draft,
}

impl<'a> OutputFile<'a> {
    /// Refuses to replace a program or a territory with a file of another kind, which `extension` names.
    pub fn create(path: &'a Path, extension: &str) -> Result<Self, Failure> {
        let has = |kind: &str| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(kind));
        if !has(extension) && PRECIOUS.into_iter().any(has) && path.exists() {
            let (path, instead) = (path.display(), path.with_extension(extension));
            let instead = instead.display();
            return Err(Failure::Text(text!(
                "`{path}` ginge verloren, wenn die Ausgabe dorthin käme. Wähle einen anderen Namen, etwa `{instead}`.",
                "`{path}` would be lost if the output went there. Choose another name, such as `{instead}`."
            )));
        }
        Ok(Self { path, draft: Draft::create(path).map_err(|error| write_failure(path, &error))? })
    }

    pub fn finish_with(mut self, bytes: &[u8]) -> Result<(), Failure> {
        let error = self.draft.write_all(bytes).err();
        self.finish(error)
    }

    /// Puts the file in place, unless writing it has already failed.
    pub fn finish(self, earlier: Option<io::Error>) -> Result<(), Failure> {
        match earlier.map_or_else(|| self.draft.finish(), Err) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(write_failure(self.path, &error).into()),
            _ => Ok(()),
        }
    }
}
