//! The workbench's window.

use super::{App, Preferences, WindowError, adapter};

/// Shows `app` until its window is closed.
pub(super) fn run(title: &str, preferences: Preferences, app: &mut dyn App) -> Result<(), WindowError> {
    adapter::run(title, preferences, app).map_err(WindowError)
}
