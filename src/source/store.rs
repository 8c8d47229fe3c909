//! The one boundary through which the workbench changes files.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::UNIX_EPOCH;

use super::draft::patiently;
use super::{Disk, Files, write_atomically};

/// Changes when a file does, or the list of a folder's entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    pub is_folder: bool,
    /// Greater for what was written later.
    pub modified: u128,
    pub length: u64,
}

pub(crate) trait Store: Files + Send {
    /// Replaces the file whole or not at all, and makes the folders above it.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// The same for the workbench's own files, without waiting for the hardware.
    fn write_quickly(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.write(path, bytes)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()>;

    /// Moves a file or a folder within one drive. The folder above `to` exists.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a file, or a folder with all that is in it.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// None if nothing is there.
    fn stamp(&self, path: &Path) -> Option<Stamp>;

    /// Marks a folder as in use until this process ends, however it ends.
    fn claim(&self, folder: &Path) -> io::Result<()>;

    /// Whether a process that is still running has claimed the folder. In doubt, no.
    fn is_claimed(&self, folder: &Path) -> bool;

    /// The one name by which the workbench knows a file, which need not exist.
    fn resolve(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn exists(&self, path: &Path) -> bool {
        self.stamp(path).is_some()
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.stamp(path).is_some_and(|stamp| stamp.is_folder)
    }
}

const LOCK: &str = "lock";
/// The system frees these locks when the process ends.
static CLAIMS: Mutex<Vec<File>> = Mutex::new(Vec::new());

impl Store for Disk {
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        write_atomically(path, bytes)
    }

    fn write_quickly(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let unfinished = path.with_extension(format!("{}.part", std::process::id()));
        let written = fs::write(&unfinished, bytes).and_then(|()| patiently(|| fs::rename(&unfinished, path)));
        if written.is_err() {
            fs::remove_file(unfinished).ok();
        }
        written
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        patiently(|| fs::rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if self.is_folder(path) { fs::remove_dir_all(path) } else { fs::remove_file(path) }
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let metadata = fs::metadata(path).ok()?;
        let age = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
        Some(Stamp { is_folder: metadata.is_dir(), modified: age.as_nanos(), length: metadata.len() })
    }

    fn claim(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join(LOCK))?;
        // A network drive may have no locks.
        if lock.try_lock().is_ok() {
            CLAIMS.lock().unwrap_or_else(PoisonError::into_inner).push(lock);
        }
        Ok(())
    }

    fn is_claimed(&self, folder: &Path) -> bool {
        let lock = File::options().write(true).open(folder.join(LOCK));
        lock.is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
    }

    /// Links in the folder's path are resolved. The file's own name stays.
    fn resolve(&self, path: &Path) -> PathBuf {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        match (path.parent(), path.file_name()) {
            (Some(folder), Some(name)) if !path.is_dir() => self.resolve(folder).join(name),
            _ => self.absolute(&path),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_claimed_only_while_its_lock_is_held() {
        let root = tempfile::tempdir().unwrap();
        let [held, left] = ["held", "left"].map(|name| root.path().join(name));
        Disk.claim(&held).unwrap();
        Disk.write_quickly(&left.join(LOCK), b"").unwrap();
        assert_eq!((Disk.is_claimed(&held), Disk.is_claimed(&left), Disk.list(&left).len()), (true, false, 1));
    }
}
