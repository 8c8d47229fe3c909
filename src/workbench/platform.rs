//! All that the workbench needs from the world outside.

use std::path::PathBuf;
use std::sync::Arc;

use crate::Language;
use crate::source::Store;

/// Seconds since any fixed moment. It only bounds how long a tick works.
pub(crate) type Stopwatch = fn() -> f64;
/// Slow work, such as compiling.
pub(crate) type Job = Box<dyn FnOnce() + Send>;
/// Does a job on another thread, and then sees to it that a tick follows.
pub(crate) type Spawn = Box<dyn Fn(Job) + Send>;

pub(crate) struct Platform {
    pub store: Arc<dyn Store>,
    pub home: Home,
    pub stopwatch: Stopwatch,
    /// Without it, each tick does one of the waiting jobs.
    pub spawn: Option<Spawn>,
    /// For the seeds of runs and the name of this window's drafts, so it must differ from start to start.
    pub seed: u64,
    /// Holds until the user chooses one.
    pub language: Language,
    pub file_dialogs: FileDialogs,
    /// The most that a run keeps for stepping back.
    pub history_bytes: usize,
    /// New umlauts in a `.ham` file are written as Windows-1252, as the original simulator reads them on Windows.
    pub prefers_windows_1252: bool,
}

/// How the user says where a file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub(crate) enum FileDialogs {
    /// The workbench's own dialog browses the store.
    Own,
    /// The system's dialog does, through [`Effect::PickFile`](super::Effect::PickFile).
    System,
    /// As `Own`, but exports leave as [`Effect::Download`](super::Effect::Download), and there is no file manager.
    Downloads,
}

/// The folders that belong to the user rather than to one project.
#[derive(Clone, Debug)]
pub(crate) struct Home {
    /// Holds the settings, the drafts and the bin.
    pub state: PathBuf,
    /// Where programs go until the user chooses another folder.
    pub programs: PathBuf,
    /// The `window.toml` in which earlier releases kept language, colours and zoom.
    pub old_preferences: Option<PathBuf>,
}

impl Home {
    pub fn within(folder: PathBuf) -> Self {
        Self { state: folder.join(".state"), programs: folder.join("Hamster"), old_preferences: None }
    }

    /// Where deleted files go.
    pub fn bin(&self) -> PathBuf {
        self.state.join("bin")
    }
}
