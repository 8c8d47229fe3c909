//! What a restart brings back: settings, the folder, tabs, panes and solved exercises.

use std::path::{Path, PathBuf};

use super::storage::{Session, Settings};
use super::{Setting, Workbench};

const MOST_RECENT_FOLDERS: usize = 6;
/// A pane that is being dragged is not stored at every pixel.
const DELAY_SECONDS: f64 = 1.0;

impl Workbench {
    pub(super) fn begin(&mut self, path: Option<&Path>) {
        let session = self.settings.session.clone();
        let last = self.settings.folder.clone().filter(|folder| self.store.is_folder(folder));
        match path.map(|path| self.store.resolve(path)) {
            Some(path) if self.store.is_folder(&path) => self.enter(&path),
            Some(file) => {
                self.enter(file.parent().unwrap_or(&file));
                self.open(&file);
            }
            None => {
                self.enter(&last.unwrap_or(self.home.programs.clone()));
                self.resume(session);
            }
        }
        self.tree.refresh(self.workspace.folder(), &*self.store);
        self.follow_territory();
    }

    fn resume(&mut self, Session { tabs, program, front, territory, unfolded }: Session) {
        let (store, waiting) = (self.store.clone(), self.workspace.waiting_drafts());
        let is_there = |path: &PathBuf| store.exists(path) || waiting.contains(path);
        for tab in tabs.into_iter().filter(is_there) {
            self.workspace.add_tab(&tab).ok();
        }
        for path in &waiting {
            self.open(path);
        }
        for path in [program, territory, front].into_iter().flatten().filter(is_there) {
            self.open(&path);
        }
        self.tree.unfolded = unfolded;
    }

    fn session(&self) -> Session {
        let workspace = &self.workspace;
        Session {
            tabs: workspace.tabs.iter().map(|tab| tab.document.path().to_owned()).collect(),
            program: workspace.program().map(PathBuf::from),
            front: workspace.front_path().map(PathBuf::from),
            territory: workspace.territory_path().map(PathBuf::from),
            unfolded: self.tree.unfolded.clone(),
        }
    }

    /// Gives the seconds until it has to be called again.
    pub(super) fn keep_session(&mut self, now: f64) -> Option<f64> {
        let session = self.session();
        if session != self.settings.session {
            self.settings.session = session;
            self.is_session_stored = false;
        }
        if self.is_session_stored {
            return None;
        }
        let due = *self.session_due.get_or_insert(now + DELAY_SECONDS);
        if now < due {
            return Some(due - now);
        }
        self.store_session();
        None
    }

    fn store_session(&mut self) {
        (self.is_session_stored, self.session_due) = (true, None);
        let (session, folder) = (self.session(), self.workspace.folder().to_owned());
        let Settings { panes, window, .. } = self.settings.clone();
        self.change_settings(|settings| {
            (settings.folder, settings.session) = (Some(folder.clone()), session.clone());
            (settings.panes, settings.window) = (panes.clone(), window);
        });
    }

    /// To be called last, however the window ends: writes what has been put off.
    pub fn finish(&mut self) {
        self.workspace.write_drafts();
        self.store_session();
    }

    /// The change holds for this window even if it cannot be stored.
    pub(super) fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        Settings::update(&*self.store, &self.home, change);
    }

    pub(super) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::German(german) => {
                self.change_settings(|settings| settings.german = Some(german));
                self.speak(self.settings.language().unwrap_or(self.language));
            }
            Setting::Dark(dark) => self.change_settings(|settings| settings.dark = Some(dark)),
            Setting::Zoom(zoom) => self.change_settings(|settings| settings.zoom = Some(zoom)),
            Setting::FontSize(steps) => {
                let size = self.settings.font_size().saturating_add_signed(steps);
                self.change_settings(|settings| settings.set_font_size(size));
            }
            Setting::Pane(name, size) => {
                self.settings.panes.insert(name, size);
                self.is_session_stored = false;
            }
            Setting::Window(state) => (self.settings.window, self.is_session_stored) = (Some(state), false),
        }
    }

    /// The steps of the course have their own place on the start page, and the bin is none to work in.
    pub(super) fn remember_folder(&mut self) {
        let folder = self.workspace.folder().to_owned();
        self.is_session_stored = false;
        let is_built_in = self.current_step().is_some();
        if is_built_in || folder == self.home.bin() || !self.store.exists(&folder) {
            return;
        }
        self.change_settings(|settings| {
            settings.recent_folders.retain(|other| *other != folder);
            settings.recent_folders.insert(0, folder.clone());
            settings.recent_folders.truncate(MOST_RECENT_FOLDERS);
        });
    }

    fn solved_name<'a>(&self, folder: &'a Path) -> &'a Path {
        folder.strip_prefix(&self.home.programs).unwrap_or(folder)
    }

    pub(super) fn is_solved(&self, folder: &Path) -> bool {
        self.settings.solved.contains(self.solved_name(folder))
    }

    pub(super) fn mark_solved(&mut self, folder: &Path) {
        let name = self.solved_name(folder);
        self.change_settings(|settings| _ = settings.solved.insert(name.to_owned()));
    }
}
