//! The computer, as the workbench gets it: disk, folders, threads, clock, and the system's own programs.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Arc, LazyLock};
use std::time::Instant;

use egui::Context;

use super::Preferences;
#[cfg(any(windows, target_os = "macos"))]
pub(super) use super::shell::file_dialog::pick;
use crate::run::history::DEFAULT_MEMORY_CAP;
use crate::source::Disk;
use crate::workbench::storage::{Settings, names};
use crate::workbench::{FileDialogs, Home, Job, Platform};

const STACK_BYTES: usize = 16 << 20;

/// `HAMSTER_HOME` replaces the system's folders, for a memory stick or a school's network drive.
pub(super) fn home() -> Home {
    let old_preferences = dirs::config_dir().map(|folder| folder.join("hamster").join("window.toml"));
    if let Some(folder) = std::env::var_os("HAMSTER_HOME").filter(|folder| !folder.is_empty()) {
        return Home { old_preferences, ..Home::within(folder.into()) };
    }
    let home = dirs::home_dir().unwrap_or_else(std::env::temp_dir);
    Home {
        state: dirs::data_dir().unwrap_or_else(|| home.clone()).join("hamster"),
        programs: dirs::document_dir().unwrap_or(home).join("Hamster"),
        old_preferences,
    }
}

pub(super) fn settings() -> Settings {
    Settings::load(&Disk, &home())
}

pub(super) fn stopwatch() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

/// A finished job wakes `context`.
pub(super) fn platform(home: Home, context: &Context) -> Platform {
    let waker = context.clone();
    let spawn = move |job: Job| {
        let waker = waker.clone();
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            job();
            waker.request_repaint();
        });
        if let Err(error) = thread {
            log::error!("no thread for background work: {error}");
        }
    };
    Platform {
        store: Arc::new(Disk),
        home,
        stopwatch,
        spawn: Some(Box::new(spawn)),
        seed: fastrand::u64(..),
        language: Preferences::of(context).language,
        file_dialogs: if cfg!(any(windows, target_os = "macos")) && !cfg!(test) {
            FileDialogs::System
        } else {
            FileDialogs::Own
        },
        history_bytes: DEFAULT_MEMORY_CAP,
        prefers_windows_1252: cfg!(windows),
    }
}

/// Linux has no file dialog that is sure to be there, so the workbench uses its own and never asks for this one.
#[cfg(not(any(windows, target_os = "macos")))]
pub(super) fn pick(_: &crate::workbench::FileRequest) -> Option<std::path::PathBuf> {
    None
}

/// Selects the file where the file manager can do that, and else opens its folder.
pub(super) fn show_in_file_manager(path: &Path) {
    if path.is_dir() {
        open(path);
    } else if cfg!(windows) {
        launch(Command::new("explorer").arg("/select,").arg(names::readable(path)));
    } else if cfg!(target_os = "macos") {
        launch(Command::new("open").arg("-R").arg(path));
    } else {
        open(names::folder_of(path));
    }
}

/// With the program that the system has for it.
pub(super) fn open(path: &Path) {
    let opener = match std::env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ => "xdg-open",
    };
    launch(Command::new(opener).arg(names::readable(path)));
}

fn launch(command: &mut Command) {
    match command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn() {
        Ok(mut child) => _ = std::thread::spawn(move || child.wait()),
        Err(error) => log::warn!("{} did not start: {error}", command.get_program().display()),
    }
}
