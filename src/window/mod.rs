//! The window: egui views, in a winit [`shell`] for the workbench and a minifb [`adapter`] for watching a run.

mod adapter;
mod app_icon;
mod code;
mod diagram;
mod editor;
mod error;
mod frames;
mod icons;
mod native;
mod player;
mod preferences;
mod shell;
mod stage;
mod symbols;
mod theme;
mod watch;
mod widgets;
pub(crate) mod workbench;

pub use error::WindowError;
use frames::App;
pub(crate) use player::Player;
pub(crate) use preferences::Preferences;
pub(crate) use watch::{Watched, watch};
