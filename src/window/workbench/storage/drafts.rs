//! Copies of unsaved work, written as it is typed, so that it survives the process.
//!
//! Each window writes to a folder of its own and holds a lock in it. The system frees the lock however the
//! process ends, which tells the drafts left behind from those of a window that is still open.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use serde::{Deserialize, Serialize};

use crate::source::{Disk, Files};

const VERSION: u32 = 1;
const LOCK: &str = "lock";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub path: PathBuf,
    pub text: String,
    /// The fingerprint of the file that the edits began from.
    pub base: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct StoredDraft {
    version: u32,
    path: String,
    base: Option<u64>,
    text: String,
}

/// FNV-1a. It is stored, so it must not change with the compiler as the standard hasher may.
pub(super) fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// The newest state of one file: its draft, or none once it is saved.
struct Update {
    path: PathBuf,
    draft: Option<Draft>,
    /// Earlier windows' files that this state makes obsolete.
    supersedes: Vec<PathBuf>,
}

pub struct Drafts {
    /// Left by windows that have ended, oldest first, each with the file that holds it.
    left_behind: Vec<(Draft, PathBuf)>,
    /// The files of drafts that were taken, by the path that they are drafts of.
    taken: HashMap<PathBuf, Vec<PathBuf>>,
    writer: Option<(Sender<Update>, JoinHandle<()>)>,
    failures: Receiver<io::Error>,
}

impl Drafts {
    pub fn open(state_folder: &Path) -> Self {
        let root = state_folder.join("drafts");
        let mut left_behind: Vec<_> = Disk.list(&root).iter().flat_map(|entry| abandoned(&entry.path)).collect();
        left_behind.sort_by_cached_key(|(_, file)| fs::metadata(file).and_then(|data| data.modified()).ok());
        let (updates, inbox) = channel();
        let (report, failures) = channel();
        let thread = std::thread::spawn(move || write_updates(&root, &inbox, &report));
        Self { left_behind, taken: HashMap::new(), writer: Some((updates, thread)), failures }
    }

    /// The files for which unsaved work is waiting.
    pub fn waiting(&self) -> impl Iterator<Item = &Path> {
        self.left_behind.iter().map(|(draft, _)| draft.path.as_path())
    }

    /// The newest draft left behind for this file. It stays on disk until [`Self::keep`] is called for the file.
    pub fn take(&mut self, path: &Path) -> Option<Draft> {
        let index = self.left_behind.iter().rposition(|(draft, _)| draft.path == path)?;
        let (draft, file) = self.left_behind.remove(index);
        self.taken.entry(path.to_owned()).or_default().push(file);
        Some(draft)
    }

    /// Undoes [`Self::take`], for a draft that could not be used.
    pub fn put_back(&mut self, draft: Draft) {
        let file = self.taken.get_mut(&draft.path).and_then(Vec::pop);
        self.left_behind.extend(file.map(|file| (draft, file)));
    }

    /// Records a file's unsaved state, or that it has none. Returns at once.
    pub fn keep(&mut self, path: &Path, draft: Option<Draft>) {
        let update = Update { path: path.to_owned(), draft, supersedes: self.taken.remove(path).unwrap_or_default() };
        if self.writer.as_ref().is_none_or(|(updates, _)| updates.send(update).is_err()) {
            log::warn!("drafts are no longer written");
        }
    }

    /// Why a draft could not be written, if one could not since the last call.
    pub fn failure(&self) -> Option<io::Error> {
        self.failures.try_iter().last()
    }
}

impl Drop for Drafts {
    /// Waits until the last keystroke is on disk.
    fn drop(&mut self) {
        if let Some((updates, thread)) = self.writer.take() {
            drop(updates);
            thread.join().ok();
        }
    }
}

/// The drafts in a window's folder, unless that window is still open. Removes a folder with nothing in it.
fn abandoned(folder: &Path) -> Vec<(Draft, PathBuf)> {
    let lock = File::options().write(true).open(folder.join(LOCK));
    if lock.is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock))) {
        return Vec::new();
    }
    let files = Disk.list(folder).into_iter().map(|entry| entry.path);
    let files: Vec<_> = files.filter(|file| file.extension().is_some_and(|ending| ending == "json")).collect();
    if files.is_empty() {
        fs::remove_dir_all(folder).ok();
    }
    let read = |file: PathBuf| {
        let stored: StoredDraft = serde_json::from_slice(&fs::read(&file).ok()?).ok()?;
        let draft = Draft { path: stored.path.into(), text: stored.text, base: stored.base };
        (stored.version == VERSION).then_some((draft, file))
    };
    files.into_iter().filter_map(read).collect()
}

fn write_updates(root: &Path, inbox: &Receiver<Update>, report: &Sender<io::Error>) {
    let mut folder = OwnFolder { path: root.join(format!("{:016x}", fastrand::u64(..))), lock: None };
    while let Ok(first) = inbox.recv() {
        // On a slow disk, only the newest of the states that have queued up is written.
        let mut newest: Vec<Update> = Vec::new();
        for mut update in std::iter::once(first).chain(inbox.try_iter()) {
            if let Some(index) = newest.iter().position(|older| older.path == update.path) {
                update.supersedes.append(&mut newest.remove(index).supersedes);
            }
            newest.push(update);
        }
        for error in newest.into_iter().filter_map(|update| folder.apply(update).err()) {
            report.send(error).ok();
        }
    }
}

/// Made and locked when the first draft is written.
struct OwnFolder {
    path: PathBuf,
    lock: Option<File>,
}

impl OwnFolder {
    fn apply(&mut self, update: Update) -> io::Result<()> {
        let file = self.path.join(format!("{:016x}.json", fingerprint(update.path.as_os_str().as_encoded_bytes())));
        let mut obsolete = update.supersedes;
        match update.draft {
            Some(Draft { path, text, base }) => {
                self.prepare()?;
                let stored = StoredDraft { version: VERSION, path: path.to_string_lossy().into_owned(), base, text };
                // Unlike a save, this does not wait for the disk: the next keystroke's draft would have to wait too.
                let unfinished = file.with_extension("part");
                fs::write(&unfinished, serde_json::to_vec(&stored)?)?;
                fs::rename(unfinished, file)?;
            }
            None => obsolete.push(file),
        }
        obsolete.into_iter().filter(|file| file.exists()).try_for_each(fs::remove_file)
    }

    fn prepare(&mut self) -> io::Result<()> {
        if self.lock.is_none() || !self.path.exists() {
            fs::create_dir_all(&self.path)?;
            let lock = File::create(self.path.join(LOCK))?;
            // Where a network drive has no locks, a second window merely offers these drafts too.
            lock.try_lock().ok();
            self.lock = Some(lock);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draft(text: &str) -> Draft {
        Draft { path: "Lauf.ham".into(), text: text.into(), base: Some(7) }
    }

    fn path() -> &'static Path {
        Path::new("Lauf.ham")
    }

    #[test]
    fn the_newest_text_is_offered_until_it_is_saved() {
        let state = tempfile::tempdir().unwrap();
        let mut first = Drafts::open(state.path());
        for text in ["v", "vo", "vor"] {
            first.keep(path(), Some(draft(text)));
        }
        drop(first);
        assert_eq!(Drafts::open(state.path()).take(path()), Some(draft("vor")));

        let mut third = Drafts::open(state.path());
        assert_eq!(third.take(path()), Some(draft("vor")), "taking alone must not remove it");
        third.keep(path(), None);
        drop(third);
        assert_eq!(Drafts::open(state.path()).waiting().count(), 0);
    }

    #[test]
    fn the_drafts_of_an_open_window_are_left_to_it() {
        let state = tempfile::tempdir().unwrap();
        let mut folder = OwnFolder { path: state.path().join("drafts/open"), lock: None };
        folder.apply(Update { path: path().into(), draft: Some(draft("vor")), supersedes: Vec::new() }).unwrap();
        assert_eq!(Drafts::open(state.path()).waiting().count(), 0);
        folder.lock.unwrap().unlock().unwrap();
        assert_eq!(Drafts::open(state.path()).waiting().count(), 1);
    }

    #[test]
    fn a_draft_of_a_later_version_is_neither_read_nor_removed() {
        let state = tempfile::tempdir().unwrap();
        let file = state.path().join("drafts/later/a.json");
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, r#"{"version": 2, "path": "Lauf.ham", "base": null, "text": "vor"}"#).unwrap();
        assert_eq!((Drafts::open(state.path()).waiting().count(), file.exists()), (0, true));
    }

    #[test]
    fn a_draft_that_cannot_be_written_is_reported() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        let mut drafts = Drafts::open(not_a_folder.path());
        drafts.keep(path(), Some(draft("vor")));
        assert!(drafts.failures.recv_timeout(std::time::Duration::from_secs(60)).is_ok());
    }
}
