//! The window: egui views, and one adapter to minifb.

mod adapter;
mod icons;
mod preferences;
mod stage;
mod theme;

pub(crate) use preferences::Preferences;
