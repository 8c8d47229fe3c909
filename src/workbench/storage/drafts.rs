//! Copies of unsaved work, written as it is typed, so that it survives the process.
//!
//! Each window writes to a folder of its own and claims it, which tells the drafts left behind from those of a
//! window that is still open. One rule keeps them safe: a draft is removed only after all unsaved work of this window
//! has been written, and only if it still reads as it did when this window last saw it.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Content, Document};
use crate::source::Store;

const VERSION: u32 = 1;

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
pub(crate) fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// The draft of a window that has ended.
pub struct LeftBehind {
    pub draft: Draft,
    file: PathBuf,
    fingerprint: u64,
}

pub struct Drafts {
    store: Arc<dyn Store>,
    folder: PathBuf,
    is_claimed: bool,
    /// Oldest first.
    waiting: Vec<LeftBehind>,
    /// Those that have gone into an open document, or were discarded.
    taken: Vec<LeftBehind>,
    /// By the id of its document, the version of each draft that this window has written.
    written: HashMap<u64, (u64, u64, PathBuf)>,
}

impl Drafts {
    pub fn open(store: Arc<dyn Store>, state_folder: &Path, window: u64) -> Self {
        let root = state_folder.join("drafts");
        let mut waiting: Vec<_> = store.list(&root).iter().flat_map(|entry| abandoned(&*store, &entry.path)).collect();
        waiting.sort_by_cached_key(|left| store.stamp(&left.file).map(|stamp| stamp.modified));
        let folder = root.join(format!("{window:016x}"));
        Self { store, folder, is_claimed: false, waiting, taken: Vec::new(), written: HashMap::new() }
    }

    /// The files for which unsaved work is waiting.
    pub fn waiting(&self) -> impl Iterator<Item = &Path> {
        self.waiting.iter().map(|left| left.draft.path.as_path())
    }

    /// The newest draft that is waiting for this file.
    pub fn newest(&self, path: &Path) -> Option<Draft> {
        self.waiting.iter().rfind(|left| left.draft.path == path).map(|left| left.draft.clone())
    }

    /// The draft has gone into an open document. It stays in the store until that document's own has been written.
    pub fn take(&mut self, draft: &Draft) {
        self.taken.extend(self.waiting.extract_if(.., |left| left.draft == *draft));
    }

    /// Whether the store holds the drafts of these documents, and no others of this window's.
    pub fn are_kept<'a>(&self, documents: impl Iterator<Item = &'a Document<dyn Content>>) -> bool {
        let unsaved: Vec<_> = documents.filter(|document| document.is_modified()).collect();
        let is_written =
            |document: &&Document<dyn Content>| self.written.get(&document.id()) == Some(&document.draft_version());
        self.taken.is_empty() && unsaved.len() == self.written.len() && unsaved.iter().all(is_written)
    }

    /// Brings the store in line with the open documents.
    pub fn keep<'a>(&mut self, documents: impl Iterator<Item = &'a Document<dyn Content>>) -> io::Result<()> {
        let unsaved: Vec<_> = documents.filter(|document| document.is_modified()).collect();
        let results: Vec<_> = unsaved.iter().map(|document| self.write(document)).collect();
        results.into_iter().collect::<io::Result<()>>()?;
        let ids: Vec<_> = self.written.keys().copied().collect();
        for id in ids.into_iter().filter(|&id| unsaved.iter().all(|document| document.id() != id)) {
            if self.store.exists(&self.file(id)) {
                self.store.remove(&self.file(id))?;
            }
            self.written.remove(&id);
        }
        // Without locks, it may be the draft of a window that is still open, and has been typed on since.
        for left in self.taken.drain(..) {
            if self.store.read(&left.file).is_ok_and(|bytes| fingerprint(&bytes) == left.fingerprint) {
                // If it stays, it is merely offered again.
                self.store.remove(&left.file).ok();
            }
        }
        Ok(())
    }

    fn file(&self, id: u64) -> PathBuf {
        self.folder.join(format!("{id}.json"))
    }

    fn write(&mut self, document: &Document<dyn Content>) -> io::Result<()> {
        let (file, version) = (self.file(document.id()), document.draft_version());
        if self.written.get(&document.id()) == Some(&version) && self.store.exists(&file) {
            return Ok(());
        }
        if !self.is_claimed || !self.store.exists(&self.folder) {
            self.store.claim(&self.folder)?;
            self.is_claimed = true;
        }
        let Some(Draft { path, text, base }) = document.draft() else { return Ok(()) };
        let stored = StoredDraft { version: VERSION, path: path.to_string_lossy().into_owned(), base, text };
        self.store.write_quickly(&file, &serde_json::to_vec(&stored)?)?;
        self.written.insert(document.id(), version);
        Ok(())
    }
}

/// The drafts in a window's folder, unless that window is still open. Removes a folder with nothing in it.
fn abandoned(store: &dyn Store, folder: &Path) -> Vec<LeftBehind> {
    if store.is_claimed(folder) {
        return Vec::new();
    }
    let entries: Vec<_> = store.list(folder).into_iter().map(|entry| entry.path).collect();
    // A folder that cannot be listed looks empty too, so its lock has to be seen.
    if matches!(&entries[..], [only] if only.ends_with("lock")) {
        store.remove(folder).ok();
    }
    let read = |file: PathBuf| {
        let bytes = store.read(&file).ok()?;
        let stored: StoredDraft = serde_json::from_slice(&bytes).ok()?;
        let draft = Draft { path: stored.path.into(), text: stored.text, base: stored.base };
        (stored.version == VERSION).then(|| LeftBehind { draft, file, fingerprint: fingerprint(&bytes) })
    };
    entries
        .into_iter()
        .filter(|file| file.extension().is_some_and(|ending| ending == "json"))
        .filter_map(read)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::MemoryStore;

    #[test]
    fn a_draft_of_the_first_release_is_read_and_one_of_a_later_version_is_left_alone() {
        let store = Arc::new(MemoryStore::default());
        let [first, later] = ["/drafts/a/0ed1936c7712c145.json", "/drafts/b/1.json"].map(Path::new);
        store.write(first, br#"{"version": 1, "path": "Alt.ham", "base": 7, "text": "vor"}"#).unwrap();
        store.write(later, br#"{"version": 2, "path": "Neu.ham", "base": null, "text": "vor"}"#).unwrap();
        let mut drafts = Drafts::open(store.clone(), "/".as_ref(), 0);
        let draft = Draft { path: "Alt.ham".into(), text: "vor".into(), base: Some(7) };
        assert_eq!((drafts.waiting().count(), drafts.newest(&draft.path)), (1, Some(draft.clone())));
        drafts.take(&draft);
        drafts.keep(std::iter::empty()).unwrap();
        assert_eq!((store.exists(first), store.exists(later)), (false, true));
    }
}
