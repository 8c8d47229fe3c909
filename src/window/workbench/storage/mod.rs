//! Everything that the workbench keeps on disk: the user's files, drafts of unsaved work, and settings.
//! Draws nothing.

mod document;
mod drafts;
mod form;
pub(super) mod names;
mod settings;

use std::path::PathBuf;

pub(super) use document::{Content, DiskState, Document, Saved, Trouble, stamp};
pub(super) use drafts::Drafts;
pub(super) use settings::Settings;

/// The folders that belong to the user rather than to one project.
#[derive(Clone, Debug)]
pub(super) struct Home {
    /// Holds the settings and the drafts.
    pub state: PathBuf,
    /// Where programs go until the user chooses another folder.
    pub programs: PathBuf,
}

impl Home {
    /// `HAMSTER_HOME` replaces the system's folders, for a memory stick or a school's network drive.
    pub fn of_user() -> Self {
        if let Some(folder) = std::env::var_os("HAMSTER_HOME").filter(|folder| !folder.is_empty()) {
            return Self::within(folder.into());
        }
        let home = dirs::home_dir().unwrap_or_else(std::env::temp_dir);
        Self {
            state: dirs::data_dir().unwrap_or_else(|| home.clone()).join("hamster"),
            programs: dirs::document_dir().unwrap_or(home).join("Hamster"),
        }
    }

    pub fn within(folder: PathBuf) -> Self {
        Self { state: folder.join(".state"), programs: folder.join("Hamster") }
    }
}
