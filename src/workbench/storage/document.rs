//! An open file: what is being edited, what is on disk, and how the two are reconciled without losing either.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::drafts::{Draft, fingerprint};
use super::form::{Encoded, encode_like};
use super::names;
use crate::diagnostic::{Diagnostic, read_file};
use crate::source::{Stamp, Store, decode};

/// Why a file could not be read or written, in words for the user.
pub type Trouble = Box<Diagnostic>;

/// What an editor holds.
pub trait Content {
    fn read(path: &Path, bytes: &[u8]) -> Result<Self, Trouble>
    where
        Self: Sized;

    fn to_text(&self) -> String;

    /// Takes over another version, as a step that can be undone.
    fn reread(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Trouble>;

    /// Changes whenever the text may have changed.
    fn revision(&self) -> u64;
}

/// How the file compares with what was last read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiskState {
    Same,
    /// Another program changed it, and that version is not the one in the editor.
    Conflict,
    Removed,
}

/// What the user should know about a successful save.
#[derive(Debug, Default)]
pub struct Saved {
    /// Where the other program's version went.
    pub other_version: Option<PathBuf>,
    pub became_utf8: bool,
}

#[derive(Clone, Copy)]
pub struct SaveStyle {
    /// Goes into the name of the copy of another program's version.
    pub other_label: &'static str,
    pub prefers_windows_1252: bool,
}

impl SaveStyle {
    fn encode(self, path: &Path, model: &[u8], text: &str) -> Encoded {
        encode_like(model, text, self.prefers_windows_1252 && names::ending(path).eq_ignore_ascii_case(".ham"))
    }

    pub fn encode_new(self, path: &Path, text: &str) -> Vec<u8> {
        self.encode(path, b"", text).bytes
    }
}

static NEXT_ID: AtomicU64 = AtomicU64::new(1);

pub struct Document<C: ?Sized> {
    store: Arc<dyn Store>,
    id: u64,
    path: PathBuf,
    /// The bytes last read or written; none while the file has yet to be made.
    stored: Option<Vec<u8>>,
    /// The content's text at that time.
    clean_text: String,
    /// The revision last compared with `clean_text`, and whether it differed.
    compared: (u64, bool),
    stamp: Option<Stamp>,
    /// How often `stored` has changed.
    writes: u64,
    disk_state: DiskState,
    /// The content came from a draft and has not been saved since.
    recovered: bool,
    pub content: C,
}

impl<C: Content> Document<C> {
    pub fn open(store: &Arc<dyn Store>, path: &Path) -> Result<Self, Trouble> {
        let stamp = store.stamp(path);
        let bytes = read_file(path, &**store)?;
        let content = C::read(path, &bytes)?;
        Ok(Self { stored: Some(bytes), stamp, ..Self::unwritten(store, path, content) })
    }

    /// A document whose file is made when it is first saved.
    pub fn unwritten(store: &Arc<dyn Store>, path: &Path, content: C) -> Self {
        Self {
            store: store.clone(),
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            path: path.to_owned(),
            stored: None,
            clean_text: content.to_text(),
            compared: (content.revision(), false),
            stamp: None,
            writes: 0,
            disk_state: DiskState::Same,
            recovered: false,
            content,
        }
    }
}

impl<C: Content + ?Sized> Document<C> {
    /// It outlasts renaming, and no other document has it.
    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn name(&self) -> String {
        names::file_name(&self.path)
    }

    pub fn disk_state(&self) -> DiskState {
        self.disk_state
    }

    pub fn is_recovered(&self) -> bool {
        self.recovered
    }

    /// Whether closing would lose something, as of the last [`Self::note_edits`].
    pub fn is_modified(&self) -> bool {
        self.compared.1 || self.disk_state == DiskState::Removed
    }

    /// Finds out whether the content differs from the file.
    pub fn note_edits(&mut self) {
        let revision = self.content.revision();
        if revision != self.compared.0 {
            self.compared = (revision, self.content.to_text() != self.clean_text);
            self.recovered &= self.compared.1;
        }
    }

    /// What must be kept for the edits to survive the process.
    pub fn draft(&self) -> Option<Draft> {
        let base = self.stored.as_deref().map(fingerprint);
        self.is_modified().then(|| Draft { path: self.path.clone(), text: self.content.to_text(), base })
    }

    /// Changes whenever the draft does.
    pub fn draft_version(&self) -> (u64, u64, PathBuf) {
        (self.compared.0, self.writes, self.path.clone())
    }

    pub fn recover(&mut self, draft: &Draft) -> Result<(), Trouble> {
        self.content.reread(&self.path, draft.text.as_bytes())?;
        self.note_edits();
        self.recovered = self.is_modified();
        if self.recovered && self.stored.is_some() && self.stored.as_deref().map(fingerprint) != draft.base {
            // The edits began from a version that is gone, so the file counts as another program's.
            self.stored = None;
            self.disk_state = DiskState::Conflict;
        }
        Ok(())
    }

    /// Looks at the file, and reloads it if that loses nothing.
    pub fn watch(&mut self) {
        let stamp = self.store.stamp(&self.path);
        if std::mem::replace(&mut self.stamp, stamp) == stamp {
            return;
        }
        self.note_edits();
        match self.store.read(&self.path) {
            Ok(bytes) if self.stored.as_ref() == Some(&bytes) => self.disk_state = DiskState::Same,
            Ok(bytes) => {
                let loses_edits = self.compared.1 && decode(&bytes) != self.content.to_text();
                if loses_edits || self.load(bytes).is_err() {
                    self.disk_state = DiskState::Conflict;
                }
            }
            Err(error) if error.kind() == ErrorKind::NotFound => self.disk_state = DiskState::Removed,
            // Another editor may hold it locked for a moment: look again next time.
            Err(_) => self.stamp = None,
        }
    }

    /// Goes back to the file as it is now. Undo brings the edits back.
    pub fn revert(&mut self) -> Result<(), Trouble> {
        self.load(read_file(&self.path, &*self.store)?)
    }

    fn load(&mut self, bytes: Vec<u8>) -> Result<(), Trouble> {
        self.content.reread(&self.path, &bytes)?;
        self.mark_clean(bytes);
        Ok(())
    }

    /// Writes the edits, if there are any. A version from another program is first copied to another name.
    /// On failure the document stays as it was.
    pub fn save(&mut self, style: SaveStyle) -> io::Result<Saved> {
        self.note_edits();
        let on_disk = match self.store.read(&self.path) {
            Ok(bytes) => Some(bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        if on_disk.is_some() && !self.is_modified() {
            self.watch();
            return Ok(Saved::default());
        }
        let text = self.content.to_text();
        let mut other_version = None;
        if let Some(theirs) = on_disk.as_ref().filter(|&now| self.stored.as_ref() != Some(now) && decode(now) != text) {
            let copy = names::unused(&names::labelled(&self.path, style.other_label), |path| self.store.exists(path));
            self.store.write(&copy, theirs)?;
            other_version = Some(copy);
        }
        let model = on_disk.or_else(|| self.stored.clone()).unwrap_or_default();
        let became_utf8 = self.write(self.path.clone(), &model, style)?;
        Ok(Saved { other_version, became_utf8 })
    }

    /// Writes the content to another file, and goes on as that file.
    pub fn save_as(&mut self, path: &Path, style: SaveStyle) -> io::Result<Saved> {
        self.note_edits();
        let model = self.stored.clone().unwrap_or_default();
        Ok(Saved { other_version: None, became_utf8: self.write(path.to_owned(), &model, style)? })
    }

    fn write(&mut self, path: PathBuf, model: &[u8], style: SaveStyle) -> io::Result<bool> {
        let is_untouched = !self.compared.1 && self.stored.as_deref() == Some(model);
        let text = if is_untouched { decode(model) } else { self.content.to_text() };
        let encoded = style.encode(&path, model, &text);
        self.store.write(&path, &encoded.bytes)?;
        self.path = path;
        self.mark_clean(encoded.bytes);
        Ok(encoded.became_utf8)
    }

    /// Follows the file to its new name.
    pub fn moved_to(&mut self, path: PathBuf) {
        self.path = path;
    }

    fn mark_clean(&mut self, bytes: Vec<u8>) {
        self.stored = Some(bytes);
        self.writes += 1;
        self.clean_text = self.content.to_text();
        self.compared = (self.content.revision(), false);
        self.stamp = self.store.stamp(&self.path);
        self.disk_state = DiskState::Same;
        self.recovered = false;
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::source::Disk;
    use crate::workbench::code::Code;

    const STYLE: SaveStyle = SaveStyle { other_label: "other", prefers_windows_1252: false };

    fn disk() -> Arc<dyn Store> {
        Arc::new(Disk)
    }

    fn opened(bytes: &[u8]) -> (tempfile::TempDir, Document<Code>) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("Lauf.ham");
        fs::write(&path, bytes).unwrap();
        (folder, Document::open(&disk(), &path).unwrap())
    }

    fn on_disk(document: &Document<Code>) -> Vec<u8> {
        fs::read(document.path()).unwrap()
    }

    #[test]
    fn the_marker_is_hidden_and_written_back() {
        let (_folder, mut document) = opened(b"/*object-oriented program*/void main() {}\r\n// \xE4");
        assert_eq!(document.content.buffer.text(), "void main() {}\n// ä");
        document.content.buffer.insert("// ö\n");
        document.save(STYLE).unwrap();
        assert_eq!(on_disk(&document), b"/*object-oriented program*/// \xF6\r\nvoid main() {}\r\n// \xE4");
    }

    #[test]
    fn an_edit_that_is_undone_leaves_the_file_alone() {
        let bytes = b"\xEF\xBB\xBFa\r\n\xE4\r\xC3\xA4\n";
        let (_folder, mut document) = opened(bytes);
        document.content.buffer.insert("→");
        document.note_edits();
        assert!(document.is_modified());
        document.content.buffer.undo();
        document.save(STYLE).unwrap();
        assert_eq!((on_disk(&document).as_slice(), document.is_modified()), (&bytes[..], false));
    }

    #[test]
    fn a_change_from_outside_is_reloaded() {
        let (_folder, mut document) = opened(b"old");
        fs::write(document.path(), "changed").unwrap();
        document.watch();
        assert_eq!((document.content.buffer.text(), document.is_modified()), ("changed", false));
    }

    #[test]
    fn a_conflict_keeps_both_versions_even_if_it_was_not_yet_noticed() {
        let (folder, mut document) = opened(b"old");
        document.content.buffer.insert("my ");
        fs::write(document.path(), "new").unwrap();
        let copy = document.save(STYLE).unwrap().other_version.unwrap();
        assert_eq!(copy, folder.path().join("Lauf_other.ham"));
        assert_eq!((on_disk(&document), fs::read(copy).unwrap()), (b"my old".to_vec(), b"new".to_vec()));
    }

    #[test]
    fn a_draft_of_a_file_that_changed_since_is_a_conflict() {
        let (_folder, mut document) = opened(b"old");
        document.content.buffer.insert("my ");
        document.note_edits();
        fs::write(document.path(), "theirs").unwrap();
        let mut later = Document::<Code>::open(&disk(), document.path()).unwrap();
        later.recover(&document.draft().unwrap()).unwrap();
        assert_eq!((later.content.buffer.text(), later.disk_state()), ("my old", DiskState::Conflict));
        assert_eq!(fs::read(later.save(STYLE).unwrap().other_version.unwrap()).unwrap(), b"theirs");
    }

    #[test]
    fn a_removed_file_counts_as_unsaved_and_can_be_saved_again() {
        let (_folder, mut document) = opened(b"\xE4");
        fs::remove_file(document.path()).unwrap();
        document.watch();
        assert!(document.draft().is_some());
        document.save(STYLE).unwrap();
        assert_eq!(on_disk(&document), b"\xE4");
    }

    #[test]
    fn a_failed_save_keeps_the_text() {
        let (_folder, mut document) = opened(b"old");
        document.content.buffer.insert("my ");
        let below_a_file = document.path().join("Neu.ham");
        assert!(document.save_as(&below_a_file, STYLE).is_err());
        assert_eq!((document.draft().unwrap().text.as_str(), document.name().as_str()), ("my old", "Lauf.ham"));
    }
}
