//! Everything that the workbench keeps: the user's files, drafts of unsaved work, and settings.

mod document;
mod drafts;
mod form;
pub(crate) mod names;
mod settings;

pub(super) use document::{Content, DiskState, Document, SaveStyle, Saved, Trouble};
pub(crate) use drafts::fingerprint;
pub(super) use drafts::{Draft, Drafts};
pub(crate) use settings::{Session, Settings, WindowState};
