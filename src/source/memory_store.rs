//! A store without a disk.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::ops::Bound;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Files, FolderEntry, Stamp, Store};

/// It knows of no other process, so no folder counts as claimed.
#[derive(Default)]
pub(crate) struct MemoryStore(Mutex<Contents>);

#[derive(Default)]
struct Contents {
    entries: BTreeMap<PathBuf, Entry>,
    /// Counts the changes.
    clock: u128,
    changed: BTreeSet<PathBuf>,
}

struct Entry {
    /// None for a folder.
    bytes: Option<Vec<u8>>,
    modified: u128,
}

impl MemoryStore {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The files and folders that were written, made or removed since the last call, for whoever keeps a mirror.
    pub fn take_changes(&self) -> BTreeSet<PathBuf> {
        std::mem::take(&mut self.contents().changed)
    }
}

impl Contents {
    /// The path itself, and all below it.
    fn within<'a>(&'a self, path: &'a Path) -> impl Iterator<Item = (&'a PathBuf, &'a Entry)> {
        let from_here = self.entries.range::<Path, _>((Bound::Included(path), Bound::Unbounded));
        from_here.take_while(move |(other, _)| other.starts_with(path))
    }

    fn put(&mut self, path: &Path, bytes: Option<Vec<u8>>) {
        self.note_change(path);
        self.entries.insert(path.to_owned(), Entry { bytes, modified: self.clock });
    }

    fn take_all(&mut self, path: &Path) -> io::Result<Vec<(PathBuf, Entry)>> {
        let paths: Vec<_> = self.within(path).map(|(path, _)| path.clone()).collect();
        if paths.is_empty() {
            return Err(ErrorKind::NotFound.into());
        }
        paths.iter().for_each(|path| self.note_change(path));
        Ok(paths.iter().filter_map(|path| self.entries.remove_entry(path)).collect())
    }

    fn note_change(&mut self, path: &Path) {
        self.clock += 1;
        self.changed.insert(path.to_owned());
        if let Some(folder) = path.parent().and_then(|folder| self.entries.get_mut(folder)) {
            folder.modified = self.clock;
        }
    }

    fn create_folder(&mut self, path: &Path) -> io::Result<()> {
        match self.entries.get(path) {
            Some(Entry { bytes: Some(_), .. }) => Err(ErrorKind::NotADirectory.into()),
            Some(_) => Ok(()),
            None => {
                path.parent().map_or(Ok(()), |folder| self.create_folder(folder))?;
                self.put(path, None);
                Ok(())
            }
        }
    }
}

impl Files for MemoryStore {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let bytes = self.contents().entries.get(path).ok_or(ErrorKind::NotFound)?.bytes.clone();
        Ok(bytes.ok_or(ErrorKind::IsADirectory)?)
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        let contents = self.contents();
        let children = contents.within(folder).filter(|(path, _)| path.parent() == Some(folder));
        children.map(|(path, entry)| FolderEntry { path: path.clone(), is_folder: entry.bytes.is_none() }).collect()
    }
}

impl Store for MemoryStore {
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.is_folder(path) {
            return Err(ErrorKind::IsADirectory.into());
        }
        let mut contents = self.contents();
        path.parent().map_or(Ok(()), |folder| contents.create_folder(folder))?;
        contents.put(path, Some(bytes.to_vec()));
        Ok(())
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        self.contents().create_folder(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut contents = self.contents();
        for (path, entry) in contents.take_all(from)? {
            let below = path.components().skip(from.components().count());
            contents.put(&to.components().chain(below).collect::<PathBuf>(), entry.bytes);
        }
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.contents().take_all(path).map(drop)
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        self.contents().entries.get(path).map(|Entry { bytes, modified }| Stamp {
            is_folder: bytes.is_none(),
            modified: *modified,
            length: bytes.as_ref().map_or(0, |bytes| bytes.len() as u64),
        })
    }

    fn claim(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn is_claimed(&self, _: &Path) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_moves_with_its_files_and_the_mirror_hears_of_each() {
        let store = MemoryStore::default();
        for name in ["/a/b/c.ham", "/a/b c"] {
            store.write(name.as_ref(), b"vor").unwrap();
        }
        store.take_changes();
        store.rename("/a/b".as_ref(), "/a/d".as_ref()).unwrap();
        assert_eq!(store.take_changes(), ["/a/b", "/a/b/c.ham", "/a/d", "/a/d/c.ham"].map(PathBuf::from).into());
        assert_eq!((store.read("/a/d/c.ham".as_ref()).unwrap(), store.list("/a".as_ref()).len()), (b"vor".into(), 2));
    }
}
