//! `hamster run --window`.

use std::path::Path;

use super::Failure;
use crate::run::history::Replay;
use crate::run::{Options, Program, Report};
use crate::territory::Territory;

/// The same run without a window. `files` are the program and perhaps the territory.
fn headless_command(files: &[&Path]) -> String {
    format!("`{}`", super::run::loading::run_command(files))
}

#[cfg(feature = "window")]
pub(super) fn watch(
    files: &[&Path],
    program: &Program,
    territory: Territory,
    options: Options,
) -> Result<(Report, Replay), Failure> {
    let title = format!("{} – Hamster", files[0].file_name().unwrap_or_default().display());
    let player = crate::window::Player::new(program, territory, options);
    let watched = crate::window::watch(&title, player, super::help::asked_language());
    let crate::window::Watched { report, replay } = watched.map_err(|error| error.text(&headless_command(files)))?;
    Ok((report, replay))
}

#[cfg(not(feature = "window"))]
pub(super) fn watch(files: &[&Path], _: &Program, _: Territory, _: Options) -> Result<(Report, Replay), Failure> {
    let instead = headless_command(files);
    Err(Failure::Text(crate::diagnostic::text!(
        "Dieses `hamster` wurde ohne das Fenster gebaut. Ohne Fenster geht es so: {instead}",
        "This `hamster` was built without the window. This runs without one: {instead}"
    )))
}
