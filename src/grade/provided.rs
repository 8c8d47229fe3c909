//! The teacher's classes, laid over the folder of a learner's program.

use std::io;
use std::path::{Path, PathBuf};

use crate::source::{Files, FolderEntry, MemoryFiles};

/// Where both have a file, the teacher's counts.
pub(super) struct WithProvided<'a> {
    pub learners: &'a dyn Files,
    pub provided: &'a MemoryFiles,
    /// In the form of [`Files::absolute`].
    pub folder: PathBuf,
}

impl WithProvided<'_> {
    fn within(&self, path: &Path) -> Option<PathBuf> {
        let folder = self.learners.absolute(path.parent()?);
        Some(folder.join(path.file_name()?).strip_prefix(&self.folder).ok()?.to_owned())
    }

    pub fn is_provided(&self, path: &Path) -> bool {
        self.provided.iter().any(|(provided, _)| self.within(path).as_deref() == Some(provided))
    }
}

impl Files for WithProvided<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let provided = self.within(path).and_then(|path| self.provided.read(&path).ok());
        provided.map_or_else(|| self.learners.read(path), Ok)
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        let mut entries = self.learners.list(folder);
        if let Ok(within) = self.learners.absolute(folder).strip_prefix(&self.folder) {
            for FolderEntry { path, is_folder } in self.provided.list(within) {
                entries.retain(|entry| entry.path.file_name() != path.file_name());
                entries.push(FolderEntry { path: folder.join(path.file_name().unwrap_or_default()), is_folder });
            }
        }
        entries.sort();
        entries
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        self.learners.absolute(path)
    }
}
