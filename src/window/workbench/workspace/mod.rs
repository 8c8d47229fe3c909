//! The open folder and the open files, and which of them are in front. Draws nothing.

mod filing;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use super::background::Overlay;
use super::code::{Code, Editor, Kind, Method};
use super::landscape::Plan;
use super::notices::Notice;
use super::storage::names::{self, Category};
use super::storage::{Content, DiskState, Document, Drafts, Trouble};
use crate::diagnostic::text;
use crate::source::{Disk, Files};
use crate::territory::Territory;

/// An open program, class or note.
pub(super) struct Tab {
    pub document: Document<Code>,
    pub editor: Editor,
    /// The territory that was last shown with it.
    territory: Option<PathBuf>,
    /// The revision that [`Workspace::take_text_changes`] saw last.
    seen_revision: u64,
}

impl Tab {
    fn can_run(&self) -> bool {
        let is_java_file = names::ending(self.document.path()).eq_ignore_ascii_case(".java");
        Category::of(self.document.path()) == Some(Category::Program)
            && !is_java_file
            && self.document.content.kind() != Some(Kind::Class)
    }
}

/// All paths are absolute, so that one file has one name.
pub(super) struct Workspace {
    folder: PathBuf,
    pub tabs: Vec<Tab>,
    /// The tab in front.
    front: Option<PathBuf>,
    /// What the Run button runs: the last tab in front that was no class.
    program: Option<PathBuf>,
    /// The one that is shown, and those with unsaved changes.
    territories: Vec<Document<Plan>>,
    shown: Option<PathBuf>,
    drafts: Drafts,
    /// What the user has yet to dismiss.
    pub notices: Vec<Notice>,
}

impl Workspace {
    pub fn new(folder: &Path, drafts: Drafts) -> Self {
        let (tabs, territories, notices) = Default::default();
        Self { folder: absolute(folder), tabs, front: None, program: None, territories, shown: None, drafts, notices }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Closes what is saved. Unsaved files stay open.
    pub fn set_folder(&mut self, folder: &Path) {
        self.note_edits();
        self.folder = absolute(folder);
        self.tabs.retain(|tab| tab.document.is_modified());
        self.territories.retain(Document::is_modified);
        (self.front, self.program, self.shown) = (None, None, None);
    }

    pub fn front(&self) -> Option<&Tab> {
        self.tab(self.front.as_deref()?)
    }

    pub fn front_mut(&mut self) -> Option<&mut Tab> {
        self.tab_mut(&self.front.clone()?)
    }

    pub fn tab(&self, path: &Path) -> Option<&Tab> {
        self.tabs.iter().find(|tab| tab.document.path() == path)
    }

    pub fn tab_mut(&mut self, path: &Path) -> Option<&mut Tab> {
        self.tabs.iter_mut().find(|tab| tab.document.path() == path)
    }

    pub fn program(&self) -> Option<&Path> {
        let can_run = |path: &&Path| self.tab(path).is_some_and(Tab::can_run);
        self.front.as_deref().filter(can_run).or(self.program.as_deref().filter(can_run))
    }

    /// The methods of the open classes, which the file in front may call.
    pub fn methods_of_classes(&mut self) -> Vec<Method> {
        let behind =
            self.tabs.iter_mut().filter(|tab| !tab.can_run() && Some(tab.document.path()) != self.front.as_deref());
        behind.flat_map(|tab| tab.document.content.methods()).collect()
    }

    pub fn territory(&self) -> Option<&Document<Plan>> {
        self.territories.iter().find(|document| Some(document.path()) == self.shown.as_deref())
    }

    pub fn territory_mut(&mut self) -> Option<&mut Document<Plan>> {
        self.territories.iter_mut().find(|document| Some(document.path()) == self.shown.as_deref())
    }

    pub fn documents(&self) -> impl Iterator<Item = &Document<dyn Content>> {
        let texts = self.tabs.iter().map(|tab| &tab.document as &Document<dyn Content>);
        texts.chain(self.territories.iter().map(|document| document as _))
    }

    pub fn document(&self, path: &Path) -> Option<&Document<dyn Content>> {
        self.documents().find(|document| document.path() == path)
    }

    /// Does something with each open document, and then brings its draft up to date if `change` says so.
    fn change_each(&mut self, mut change: impl FnMut(&mut Document<dyn Content>) -> bool) -> bool {
        let texts = self.tabs.iter_mut().map(|tab| &mut tab.document as &mut Document<dyn Content>);
        let mut any = false;
        for document in texts.chain(self.territories.iter_mut().map(|document| document as _)) {
            if change(document) {
                self.drafts.keep(document.path(), document.draft());
                any = true;
            }
        }
        any
    }

    /// Does something with one open document, and brings its draft up to date.
    fn change<T>(&mut self, path: &Path, mut change: impl FnMut(&mut Document<dyn Content>) -> T) -> Option<T> {
        let mut result = None;
        self.change_each(|document| (document.path() == path).then(|| result = Some(change(document))).is_some());
        result
    }

    /// Whether any tab's text has changed since the last call, be it by typing or by reloading.
    pub fn take_text_changes(&mut self) -> bool {
        self.tabs.iter_mut().fold(false, |any, tab| {
            let revision = tab.document.content.revision();
            (std::mem::replace(&mut tab.seen_revision, revision) != revision) | any
        })
    }

    /// Keeps drafts of what was edited since the last call, and tells whether anything was.
    pub fn note_edits(&mut self) -> bool {
        if let Some(error) = self.drafts.failure() {
            self.notify(Notice::warning(text!(
                "Ungespeicherte Arbeit lässt sich gerade nicht sichern ({error}). Speichere, bevor du das Fenster schließt.",
                "Unsaved work cannot be backed up at the moment ({error}). Save before you close the window."
            )));
        }
        self.change_each(Document::note_edits)
    }

    /// Looks for changes by other programs.
    pub fn watch(&mut self) {
        self.change_each(Document::watch);
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notices.retain(|older| *older != notice);
        self.notices.push(notice);
    }

    /// The files as the user sees them, saved or not.
    pub fn overlay(&self) -> Overlay {
        Overlay(self.tabs.iter().map(|tab| (tab.document.path().to_owned(), tab.document.content.to_text())).collect())
    }

    /// Brings a file to the front, with any unsaved work from an earlier window. A program brings its territory.
    pub fn open(&mut self, path: &Path) {
        let path = absolute(path);
        let opened = match Category::of(&path) {
            Some(Category::Territory) => self.open_territory(&path),
            Some(Category::Program | Category::Note) => self.open_text(&path),
            None => {
                let name = names::file_name(&path);
                return self.notify(Notice::error(text!(
                    "{name} ist weder ein Programm (.ham) noch ein Territorium (.ter). Ein Archiv musst du zuerst entpacken.",
                    "{name} is neither a program (.ham) nor a territory (.ter). An archive has to be unpacked first."
                )));
            }
        };
        if let Err(trouble) = opened {
            self.notify(Notice::of(&trouble));
        }
    }

    fn open_text(&mut self, path: &Path) -> Result<(), Trouble> {
        self.add_tab(path)?;
        self.front = Some(path.to_owned());
        let Some(tab) = self.tab_mut(path) else { return Ok(()) };
        tab.editor.focus();
        if !tab.can_run() {
            return Ok(());
        }
        let remembered = tab.territory.clone().filter(|territory| territory.exists());
        self.program = Some(path.to_owned());
        let own = Territory::file_beside(path, &Disk);
        // A territory that belongs to no program was opened to be used.
        let is_free = |shown: &PathBuf| shown.exists() && !names::with_ending(shown, "ham").exists();
        let chosen = remembered.or(own).or(self.shown.clone().filter(is_free));
        match chosen {
            Some(territory) if self.is_being_mended(&territory) => {
                self.shown = None;
                Ok(())
            }
            Some(territory) => self.show_territory(&territory, false).inspect_err(|_| self.shown = None),
            None => self.show_territory(&names::with_ending(path, "ter"), true),
        }
    }

    /// Opens a file behind the others.
    pub fn add_tab(&mut self, path: &Path) -> Result<(), Trouble> {
        if self.tab(path).is_none() {
            let document = match self.only_a_draft_is_left(path) {
                true => Document::unwritten(path, Code::new(path, "")),
                false => Document::open(path)?,
            };
            self.tabs.push(Tab { document, editor: Editor::default(), territory: None, seen_revision: 0 });
        }
        self.recover(path)
    }

    /// A territory with a mistake in it opens as text, where it can be mended.
    fn open_territory(&mut self, path: &Path) -> Result<(), Trouble> {
        if self.is_being_mended(path) {
            return self.open_text(path);
        }
        match self.show_territory(path, false) {
            Err(trouble) if !trouble.place.file.text().is_empty() => {
                self.shown = None;
                self.notify(Notice::of(&trouble));
                self.open_text(path)
            }
            result => result,
        }
    }

    fn is_being_mended(&self, territory: &Path) -> bool {
        self.tab(territory).is_some_and(|tab| tab.document.is_modified())
    }

    fn show_territory(&mut self, path: &Path, may_be_new: bool) -> Result<(), Trouble> {
        self.note_edits();
        if self.territories.iter().all(|document| document.path() != path) {
            let document = match may_be_new || self.only_a_draft_is_left(path) {
                true => Document::unwritten(path, Plan::new(Territory::default())),
                false => Document::open(path)?,
            };
            self.close_tab(path);
            self.territories.push(document);
        }
        self.territories.retain(|document| document.path() == path || document.is_modified());
        self.shown = Some(path.to_owned());
        if let Some(tab) = self.program.clone().and_then(|program| self.tab_mut(&program)) {
            tab.territory = Some(path.to_owned());
        }
        self.recover(path).inspect_err(|_| self.territories.retain(|document| document.path() != path))
    }

    fn only_a_draft_is_left(&self, path: &Path) -> bool {
        self.drafts.waiting().any(|waiting| waiting == path) && Disk.read(path).is_err()
    }

    fn recover(&mut self, path: &Path) -> Result<(), Trouble> {
        let Some(draft) = self.drafts.take(path) else { return Ok(()) };
        let mut result = Ok(());
        self.change_each(|document| {
            document.path() == path && {
                result = document.recover(&draft);
                result.is_ok()
            }
        });
        if result.is_err() {
            self.drafts.put_back(draft);
        } else if let Some(Tab { document, editor, .. }) = self.tab_mut(path) {
            let where_work_stopped = document.content.buffer.last_edit().unwrap_or(0);
            editor.jump_to(&mut document.content, where_work_stopped);
        }
        result
    }

    /// The files that are not open and have unsaved work from an earlier window.
    pub fn waiting_drafts(&self) -> Vec<PathBuf> {
        self.drafts.waiting().map(Path::to_owned).collect()
    }

    /// Goes back to the saved file.
    pub fn revert(&mut self, path: &Path) {
        if !path.exists() {
            self.discard(path);
        } else if let Some(Err(trouble)) = self.change(path, Document::revert) {
            self.notify(Notice::of(&trouble));
        }
    }

    /// Closes a file and forgets its unsaved changes.
    pub fn discard(&mut self, path: &Path) {
        self.drafts.keep(path, None);
        self.territories.retain(|document| document.path() != path);
        self.close_tab(path);
        match self.front.clone() {
            Some(front) => self.open(&front),
            None if self.territory().is_some_and(Document::is_modified) => {}
            None => self.shown = None,
        }
    }

    fn close_tab(&mut self, path: &Path) {
        let Some(index) = self.tabs.iter().position(|tab| tab.document.path() == path) else { return };
        self.tabs.remove(index);
        if self.front.as_deref() == Some(path) {
            self.front = self.tabs.get(index).or(self.tabs.last()).map(|tab| tab.document.path().to_owned());
        }
    }

    /// The open files about which the user has something to decide.
    pub fn needing_attention(&self) -> impl Iterator<Item = &Document<dyn Content>> {
        self.documents().filter(|document| document.is_recovered() || document.disk_state() != DiskState::Same)
    }
}

/// Links in the folder's path are resolved. The file's own name stays, as it need not exist.
pub(super) fn absolute(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) if !path.is_dir() => absolute(folder).join(name),
        _ => Disk.absolute(&path),
    }
}
