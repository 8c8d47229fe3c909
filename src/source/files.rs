//! The one boundary through which the core reads files.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The largest file that is read. The largest territory takes 13 MB, and twice that as UTF-16.
pub(crate) const MAX_FILE_BYTES: u64 = 32 << 20;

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
        let metadata = std::fs::metadata(path)?;
        if metadata.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        if metadata.len() > MAX_FILE_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        // Pipes and devices tell no size, and may never end.
        let mut bytes = Vec::with_capacity(metadata.len() as usize);
        let length = super::draft::patiently_open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        if length as u64 > MAX_FILE_BYTES { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        // Reading a pipe that merely lies in the folder would wait for ever.
        let paths = paths.filter(|path| path.is_file() || path.is_dir());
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

    pub fn iter(&self) -> impl Iterator<Item = (&Path, &[u8])> {
        self.0.iter().map(|(path, bytes)| (path.as_path(), bytes.as_slice()))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folders_and_huge_files_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(Disk.read(folder.path()).unwrap_err().kind(), io::ErrorKind::IsADirectory);
        let huge = folder.path().join("huge.ter");
        std::fs::File::create(&huge).unwrap().set_len(MAX_FILE_BYTES + 1).unwrap();
        assert_eq!(Disk.read(&huge).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
    }

    #[cfg(unix)]
    #[test]
    fn an_endless_device_is_refused() {
        assert_eq!(Disk.read(Path::new("/dev/zero")).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
    }
}
