//! The open folder and the open files, and which of them are in front.

mod moving;
mod overlay;
mod recovery;
mod saving;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::code::{Code, Kind, Selection};
use super::notices::{Notice, Notices};
use super::plan::Plan;
use super::storage::names::{self, Category};
use super::storage::{Content, DiskState, Document, Drafts, Trouble};
use super::{Effect, Home};
use crate::Language;
use crate::diagnostic::text;
use crate::java::syntax::seems_to_have_main;
use crate::source::Store;
use crate::territory::Territory;
pub(super) use overlay::Overlay;

/// An open program, class or note.
pub(super) struct Tab {
    pub document: Document<Code>,
    /// The territory that was last shown with it.
    territory: Option<PathBuf>,
    /// The revision that [`Workspace::text_version`] saw last.
    seen_revision: u64,
}

impl Tab {
    fn new(document: Document<Code>) -> Self {
        Self { document, territory: None, seen_revision: 0 }
    }

    fn can_run(&self) -> bool {
        let (path, code) = (self.document.path(), &self.document.content);
        match names::ending(path).eq_ignore_ascii_case(".java") {
            true => seems_to_have_main(code.buffer.text()),
            false => Category::of(path) == Some(Category::Program) && code.kind() != Some(Kind::Class),
        }
    }
}

/// All paths are resolved, so that one file has one name, and no two documents have the same.
pub(super) struct Workspace {
    store: Arc<dyn Store>,
    bin: PathBuf,
    prefers_windows_1252: bool,
    /// For the names of files that it makes.
    pub language: Language,
    folder: PathBuf,
    pub tabs: Vec<Tab>,
    text_version: u64,
    /// The tab in front.
    front: Option<PathBuf>,
    /// What the Run button runs: the last tab in front that was no class.
    program: Option<PathBuf>,
    /// The one that is shown, and those with unsaved changes.
    territories: Vec<Document<Plan>>,
    shown: Option<PathBuf>,
    drafts: Drafts,
    /// No draft is written before this time.
    drafts_rest_until: f64,
    /// The last drafts could not be written, and the user has been told.
    drafts_fail: bool,
    pub notices: Notices,
    pub effects: Vec<Effect>,
}

impl Workspace {
    pub fn new(store: Arc<dyn Store>, home: &Home, drafts: Drafts, prefers_windows_1252: bool) -> Self {
        Self {
            store,
            bin: home.bin(),
            prefers_windows_1252,
            language: Language::default(),
            folder: home.programs.clone(),
            tabs: Vec::new(),
            text_version: 0,
            front: None,
            program: None,
            territories: Vec::new(),
            shown: None,
            drafts,
            drafts_rest_until: 0.0,
            drafts_fail: false,
            notices: Notices::default(),
            effects: Vec::new(),
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Closes what is saved. Unsaved files stay open.
    pub fn set_folder(&mut self, folder: &Path) {
        self.watch();
        self.folder = self.store.resolve(folder);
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

    pub fn front_path(&self) -> Option<&Path> {
        self.front().map(|tab| tab.document.path())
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

    pub fn territory(&self) -> Option<&Document<Plan>> {
        self.territories.iter().find(|document| Some(document.path()) == self.shown.as_deref())
    }

    pub fn territory_mut(&mut self) -> Option<&mut Document<Plan>> {
        self.territories.iter_mut().find(|document| Some(document.path()) == self.shown.as_deref())
    }

    pub fn territory_path(&self) -> Option<&Path> {
        self.territory().map(Document::path)
    }

    pub fn documents(&self) -> impl Iterator<Item = &Document<dyn Content>> {
        all_documents(&self.tabs, &self.territories)
    }

    fn documents_mut(&mut self) -> impl Iterator<Item = &mut Document<dyn Content + 'static>> {
        let texts = self.tabs.iter_mut().map(|tab| &mut tab.document as &mut Document<dyn Content>);
        texts.chain(self.territories.iter_mut().map(|document| document as _))
    }

    pub fn document(&self, path: &Path) -> Option<&Document<dyn Content>> {
        self.documents().find(|document| document.path() == path)
    }

    fn document_mut(&mut self, path: &Path) -> Option<&mut Document<dyn Content + 'static>> {
        self.documents_mut().find(|document| document.path() == path)
    }

    pub fn is_unsaved(&self, path: &Path) -> bool {
        self.document(path).is_some_and(Document::is_modified)
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &Path> {
        self.documents().filter(|document| document.is_modified()).map(Document::path)
    }

    /// Whether a file, a folder or unsaved work has this name.
    pub fn is_taken(&self, path: &Path) -> bool {
        self.store.exists(path) || self.unsaved().any(|unsaved| unsaved.starts_with(path))
    }

    pub fn unused(&self, path: &Path) -> PathBuf {
        names::unused(path, |path| self.is_taken(path))
    }

    /// Grows whenever a tab's text changes, be it by typing or by reloading.
    pub fn text_version(&mut self) -> u64 {
        for tab in &mut self.tabs {
            tab.document.content.catch_up();
            let revision = tab.document.content.revision();
            self.text_version += u64::from(std::mem::replace(&mut tab.seen_revision, revision) != revision);
        }
        self.text_version
    }

    /// Finds out which documents differ from their files.
    pub fn note_edits(&mut self) {
        self.documents_mut().for_each(Document::note_edits);
    }

    /// Looks for changes by other programs.
    pub fn watch(&mut self) {
        self.note_edits();
        self.documents_mut().for_each(Document::watch);
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notices.add(notice);
    }

    pub fn overlay(&self) -> Overlay {
        let texts = self.tabs.iter().map(|tab| (tab.document.path().to_owned(), tab.document.content.to_text()));
        Overlay { store: self.store.clone(), texts: texts.collect() }
    }

    /// Brings a file to the front, with any unsaved work from an earlier window. A program brings its territory.
    pub fn open(&mut self, path: &Path) {
        let path = self.store.resolve(path);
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

    /// Puts the caret there, in view and ready for typing.
    pub fn place_caret(&mut self, path: &Path, offset: usize) {
        if let Some(tab) = self.tab_mut(path) {
            tab.document.content.buffer.select(Selection::at(offset));
            self.effects.push(Effect::RevealCaret);
        }
    }

    fn open_text(&mut self, path: &Path) -> Result<(), Trouble> {
        self.add_tab(path)?;
        self.front = Some(path.to_owned());
        let Some(tab) = self.tab(path).filter(|tab| tab.can_run()) else { return Ok(()) };
        let remembered = tab.territory.clone().filter(|territory| self.is_taken(territory));
        self.program = Some(path.to_owned());
        let own = Territory::file_beside(path, &*self.store);
        if let Some(own) = &own
            && self.shown.as_ref() == Some(own)
        {
            self.give_back(own);
        }
        let is_free = |shown: &PathBuf| self.is_meant_for(shown, path);
        let (territory, may_be_new) = match remembered.or(own).or(self.shown.clone().filter(is_free)) {
            Some(territory) => (territory, false),
            None => (names::with_ending(path, "ter"), true),
        };
        self.shown = None;
        if self.is_being_mended(&territory) { Ok(()) } else { self.show_territory(&territory, may_be_new) }
    }

    /// A territory that belongs to no program was opened to be used, unless the program has others nearer by.
    fn is_meant_for(&self, territory: &Path, program: &Path) -> bool {
        let has_others = || {
            let entries = names::listing(names::folder_of(program), &*self.store);
            entries.iter().any(|entry| Category::of(&entry.path) == Some(Category::Territory))
        };
        self.store.exists(territory)
            && !self.store.exists(&names::with_ending(territory, "ham"))
            && (territory.parent() == program.parent() || !has_others())
    }

    /// Whoever clicks on `B.ter` and then on `B.ham` did not mean to run the program before them on that territory.
    fn give_back(&mut self, territory: &Path) {
        for tab in self.tabs.iter_mut().filter(|tab| tab.territory.as_deref() == Some(territory)) {
            if let Some(own) = Territory::file_beside(tab.document.path(), &*self.store) {
                tab.territory = Some(own);
            }
        }
    }

    /// Opens a file behind the others.
    pub fn add_tab(&mut self, path: &Path) -> Result<(), Trouble> {
        let is_new = self.tab(path).is_none();
        if is_new {
            let document = match self.only_a_draft_is_left(path) {
                true => Document::unwritten(&self.store, path, Code::new(path, "")),
                false => Document::open(&self.store, path)?,
            };
            self.tabs.push(Tab::new(document));
        }
        self.recover(path, is_new);
        Ok(())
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
        let is_new = self.territories.iter().all(|document| document.path() != path);
        if is_new {
            if let Some(draft) = self.drafts.newest(path) {
                Territory::read(path, draft.text.as_bytes())?;
            }
            let document = match may_be_new || self.only_a_draft_is_left(path) {
                true => Document::unwritten(&self.store, path, Plan::new(Territory::default())),
                false => Document::open(&self.store, path)?,
            };
            self.close_tab(path);
            self.territories.push(document);
        }
        self.territories.retain(|document| document.path() == path || document.is_modified());
        self.shown = Some(path.to_owned());
        if let Some(tab) = self.program.clone().and_then(|program| self.tab_mut(&program)) {
            tab.territory = Some(path.to_owned());
        }
        self.recover(path, is_new);
        Ok(())
    }

    /// Goes back to the saved file.
    pub fn revert(&mut self, path: &Path) {
        if !self.store.exists(path) {
            self.discard(path);
        } else if let Some(Err(trouble)) = self.document_mut(path).map(Document::revert) {
            self.notify(Notice::of(&trouble));
        }
    }

    /// Closes a file and forgets its unsaved changes.
    pub fn discard(&mut self, path: &Path) {
        self.forget(path);
        match self.front.clone() {
            Some(front) => self.open(&front),
            None if self.territory().is_some_and(Document::is_modified) => {}
            None => self.shown = None,
        }
    }

    /// Forgets all unsaved changes, and their drafts.
    pub fn discard_unsaved(&mut self) {
        for path in self.unsaved().map(PathBuf::from).collect::<Vec<_>>() {
            self.revert(&path);
        }
        self.write_drafts();
    }

    /// Drops the documents of a file, or of all files in a folder.
    pub fn forget(&mut self, path: &Path) {
        self.territories.retain(|document| !document.path().starts_with(path));
        let inside = self.tabs.iter().map(|tab| tab.document.path()).filter(|other| other.starts_with(path));
        for tab in inside.map(PathBuf::from).collect::<Vec<_>>() {
            self.close_tab(&tab);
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

fn all_documents<'a>(
    tabs: &'a [Tab],
    territories: &'a [Document<Plan>],
) -> impl Iterator<Item = &'a Document<dyn Content + 'static>> {
    let texts = tabs.iter().map(|tab| &tab.document as &Document<dyn Content>);
    texts.chain(territories.iter().map(|document| document as _))
}
