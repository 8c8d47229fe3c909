//! The window: egui views, and one adapter to minifb.

mod adapter;
mod code;
mod icons;
mod player;
mod preferences;
mod shell;
mod stage;
mod theme;
mod watch;
pub(crate) mod workbench;

use adapter::App;
pub(crate) use player::Player;
pub(crate) use preferences::Preferences;
pub use watch::WindowError;
pub(crate) use watch::{Watched, watch};
