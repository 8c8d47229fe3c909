//! The one boundary through which the core reads files, and the one way to write them.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// A name in a folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FolderEntry {
    pub path: PathBuf,
    pub is_folder: bool,
}

/// Where programs, classes and territories come from.
pub(crate) trait Files: Sync {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// A folder's entries, sorted; none if it cannot be read.
    fn list(&self, folder: &Path) -> Vec<FolderEntry>;

    /// The path in a form whose ancestors are all its parent folders.
    fn absolute(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }
}

/// The real file system.
pub(crate) struct Disk;

impl Files for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        std::fs::read(path)
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut entries: Vec<_> = paths.map(|path| FolderEntry { is_folder: path.is_dir(), path }).collect();
        entries.sort();
        entries
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        let path = if path.as_os_str().is_empty() { Path::new(".") } else { path };
        std::fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
    }
}

/// Files that exist only in memory, such as one learner's hand-in.
#[derive(Clone, Debug, Default)]
pub(crate) struct MemoryFiles(BTreeMap<PathBuf, Vec<u8>>);

impl MemoryFiles {
    pub fn insert(&mut self, path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), bytes.into());
    }
}

impl Files for MemoryFiles {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.get(path).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        let entry_towards = |path: &PathBuf| {
            let mut below = path.strip_prefix(folder).ok()?.components();
            Some(FolderEntry { path: folder.join(below.next()?), is_folder: below.next().is_some() })
        };
        let mut entries: Vec<_> = self.0.keys().filter_map(entry_towards).collect();
        entries.dedup();
        entries
    }
}

/// Replaces the file whole or not at all.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let mut draft = tempfile::NamedTempFile::new_in(folder.unwrap_or(Path::new(".")))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}
