//! All that the application does, for the window and the browser alike.
//! Knows no toolkit, file system, thread or clock: a [`Platform`] hands those in.
//!
//! [`Command`]s go into [`Workbench::obey`]. [`Workbench::tick`] does a portion of work and says when to come again.
//! Then the views read the types of [`view`], and carry out the [`Effect`]s.

pub(crate) mod camera;
pub(crate) mod code;
mod command;
mod course;
mod diagrams;
mod dialog;
mod editors;
mod exercise;
mod exports;
pub(crate) mod help;
mod jobs;
mod menus;
mod notices;
mod obey;
mod pictures;
mod plan;
mod platform;
pub(crate) mod playback;
mod problems;
mod running;
mod session;
mod start;
pub(crate) mod storage;
mod territory;
#[cfg(test)]
pub(crate) mod tests;
mod tree;
pub(crate) mod view;
mod workspace;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use command::*;
pub(crate) use diagrams::{DiagramKind, DiagramOrder, DiagramView};
pub(crate) use platform::*;

use crate::Language;
use crate::source::Store;
use code::Code;
use diagrams::Diagrams;
use dialog::Dialog;
use exercise::OpenExercise;
use jobs::Jobs;
use problems::Problems;
use running::Runner;
use storage::{Drafts, Settings};
use territory::TerritoryEditor;
use tree::Tree;
use workspace::Workspace;

pub(crate) struct Workbench {
    store: Arc<dyn Store>,
    home: Home,
    stopwatch: Stopwatch,
    file_dialogs: FileDialogs,
    jobs: Jobs,
    random: fastrand::Rng,
    language: Language,
    settings: Settings,
    /// The open tabs and the panes are in the store as they are now; if not, they will be at `session_due`.
    is_session_stored: bool,
    session_due: Option<f64>,
    workspace: Workspace,
    tree: Tree,
    /// The start page lies over the open files.
    shows_start_page: bool,
    editor: TerritoryEditor,
    problems: Problems,
    answers: help::Answers,
    diagrams: Diagrams,
    has_block_editor: bool,
    runner: Runner,
    exercise: Option<OpenExercise>,
    dialog: Option<Dialog>,
    effects: Vec<Effect>,
}

impl Workbench {
    /// Without a path, it goes on where the user stopped, and brings back all unsaved work.
    pub fn new(platform: Platform, path: Option<&Path>) -> Self {
        let Platform { store, mut home, stopwatch, language, file_dialogs, .. } = platform;
        (home.programs, home.state) = (store.resolve(&home.programs), store.resolve(&home.state));
        let mut random = fastrand::Rng::with_seed(platform.seed);
        let settings = Settings::load(&*store, &home);
        let drafts = Drafts::open(store.clone(), &home.state, random.u64(..));
        let mut bench = Self {
            workspace: Workspace::new(store.clone(), &home, drafts, platform.prefers_windows_1252),
            store,
            home,
            stopwatch,
            file_dialogs,
            jobs: Jobs::new(platform.spawn),
            random,
            language,
            settings,
            is_session_stored: true,
            session_due: None,
            tree: Tree::default(),
            shows_start_page: false,
            editor: TerritoryEditor::default(),
            problems: Problems::default(),
            answers: help::Answers::default(),
            diagrams: Diagrams::default(),
            has_block_editor: false,
            runner: Runner::new(platform.history_bytes),
            exercise: None,
            dialog: None,
            effects: Vec::new(),
        };
        bench.speak(language);
        bench.begin(path);
        bench
    }

    /// Takes in what was typed and what has been done in the background, and moves a run on.
    /// `now` is in seconds. Gives the seconds until the next tick is due; none if only a command or a job can bring news.
    pub fn tick(&mut self, now: f64) -> Option<f64> {
        let drafts = self.workspace.keep_drafts(now, self.stopwatch);
        self.jobs.work();
        let problems = self.problems.update(now, &mut self.workspace, &mut self.jobs);
        self.update_exercise();
        let run = self.update_run(now);
        self.follow_territory();
        let diagram = self.update_diagram(now);
        let session = self.keep_session(now);
        [drafts, problems, run, diagram, session, self.jobs.wait()].into_iter().flatten().reduce(f64::min)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.effects.append(&mut self.workspace.effects);
        std::mem::take(&mut self.effects)
    }

    /// Sets the language without storing it as the user's choice.
    pub fn speak(&mut self, language: Language) {
        (self.language, self.workspace.language) = (language, language);
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The files and folders whose change from outside calls for [`Command::FilesChanged`].
    pub fn watched(&self) -> Vec<PathBuf> {
        let open_files = self.workspace.documents().map(|document| document.path());
        open_files.chain(self.tree.folders()).map(PathBuf::from).collect()
    }

    /// What the Run button runs.
    pub fn program(&self) -> Option<&Path> {
        self.workspace.program()
    }

    /// The text in front, with its caret, colours, marks and breakpoints.
    pub fn code(&self) -> Option<&Code> {
        self.workspace.front().map(|tab| &tab.document.content)
    }

    /// The same for an editor that keeps no text of its own, and so works on this one. The next tick sees its edits.
    pub fn code_mut(&mut self) -> Option<&mut Code> {
        self.workspace.front_mut().map(|tab| &mut tab.document.content)
    }

    fn say<T>(&self, german: T, english: T) -> T {
        self.language.pick(german, english)
    }
}
