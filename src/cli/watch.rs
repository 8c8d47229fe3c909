//! `hamster run --window`.

use std::path::Path;

use super::Failure;
use crate::run::{Options, Program};
use crate::territory::Territory;

/// What it takes to repeat a run that was watched, for the terminal and for the files that were asked for.
pub(super) struct Rerun {
    pub input: String,
    /// The step at which it was stopped, unless it ended by itself.
    pub stopped_at: Option<u64>,
}

/// The same run without a window. `files` are the program and perhaps the territory.
fn headless_command(files: &[&Path]) -> String {
    let word = |file: &&Path| match file.display().to_string() {
        name if name.contains(' ') => format!("\"{name}\""),
        name => name,
    };
    format!("`hamster run {}`", files.iter().map(word).collect::<Vec<_>>().join(" "))
}

#[cfg(feature = "window")]
pub(super) fn watch(
    files: &[&Path],
    program: &Program,
    territory: Territory,
    options: Options,
) -> Result<Rerun, Failure> {
    let title = format!("{} – Hamster", files[0].file_name().unwrap_or_default().display());
    let player = crate::window::Player::new(program, territory, options);
    let watched = crate::window::watch(&title, player, super::help::asked_language());
    let crate::window::Watched { report, input } = watched.map_err(|error| error.text(&headless_command(files)))?;
    Ok(Rerun { input, stopped_at: (report.outcome == crate::Outcome::Stopped).then_some(report.steps) })
}

#[cfg(not(feature = "window"))]
pub(super) fn watch(files: &[&Path], _: &Program, _: Territory, _: Options) -> Result<Rerun, Failure> {
    let instead = headless_command(files);
    Err(Failure::Text(crate::diagnostic::text!(
        "Dieses `hamster` wurde ohne das Fenster gebaut. Ohne Fenster geht es so: {instead}",
        "This `hamster` was built without the window. This runs without one: {instead}"
    )))
}
