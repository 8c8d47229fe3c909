//! One window's way to a shared store, which fails at random and ends with the window's process.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::Mutex;

use super::*;
use crate::source::{Files, FolderEntry, Stamp};

/// What all windows share.
pub struct Computer {
    pub files: MemoryStore,
    pub state: Mutex<State>,
}

pub struct State {
    pub random: fastrand::Rng,
    /// Without them, as on some network drives, a window takes the drafts of another that is still open.
    pub has_locks: bool,
    /// The bin lies on another drive than the user's files.
    pub has_two_drives: bool,
    pub is_full: bool,
    /// Of a hundred reads and changes, so many fail.
    pub failures: u8,
    /// For each window that is open, how many more changes it makes before it is killed.
    pub lives: BTreeMap<u64, u32>,
    pub claims: BTreeMap<PathBuf, u64>,
}

impl Computer {
    pub fn is_alive(&self, window: u64) -> bool {
        self.state.lock().unwrap().lives.contains_key(&window)
    }
}

pub struct Unreliable {
    pub computer: Arc<Computer>,
    pub window: u64,
}

impl Unreliable {
    fn risk(&self) -> io::Result<()> {
        let state = &mut *self.computer.state.lock().unwrap();
        if state.random.u8(0..100) < state.failures { Err(ErrorKind::ResourceBusy.into()) } else { Ok(()) }
    }

    /// A window that has been killed changes nothing any more.
    fn change(&self, needs_room: bool) -> io::Result<&MemoryStore> {
        self.risk()?;
        let state = &mut *self.computer.state.lock().unwrap();
        let left = state.lives.remove(&self.window).and_then(|left| left.checked_sub(1)).ok_or(ErrorKind::Other)?;
        state.lives.insert(self.window, left);
        if needs_room && state.is_full { Err(ErrorKind::StorageFull.into()) } else { Ok(&self.computer.files) }
    }
}

impl Files for Unreliable {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.risk()?;
        self.computer.files.read(path)
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        self.computer.files.list(folder)
    }
}

impl Store for Unreliable {
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.change(true)?.write(path, bytes)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        self.change(false)?.create_folder(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let crosses = from.starts_with(path("")) != to.starts_with(path(""));
        if crosses && self.computer.state.lock().unwrap().has_two_drives {
            return Err(ErrorKind::CrossesDevices.into());
        }
        self.change(false)?.rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.change(false)?.remove(path)
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        self.computer.files.stamp(path)
    }

    fn claim(&self, folder: &Path) -> io::Result<()> {
        self.write(&folder.join("lock"), b"")?;
        self.computer.state.lock().unwrap().claims.insert(folder.to_owned(), self.window);
        Ok(())
    }

    fn is_claimed(&self, folder: &Path) -> bool {
        let state = self.computer.state.lock().unwrap();
        state.has_locks && state.claims.get(folder).is_some_and(|window| state.lives.contains_key(window))
    }
}
