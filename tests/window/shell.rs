//! The workbench's window as the desktop sees it.

use std::process::Command;

use crate::desktop::{Desktop, eventually};

#[test]
fn the_window_has_a_class_an_icon_and_a_least_size() {
    let Some(desktop) = Desktop::start() else { return };
    let window = desktop.open(&[]);
    assert_eq!(window.size(), (1280, 720));
    assert!(window.property("WM_CLASS").starts_with(b"hamster\0hamster"));
    assert_eq!(window.property("_NET_WM_ICON").len(), (2 + 48 * 48) * 4);

    window.resize(100, 100);
    eventually("the window has shrunk", || window.size() != (1280, 720));
    assert_eq!(window.size(), (640, 400));
    assert!(window.close().status.success());
    assert_eq!(desktop.open(&[]).size(), (640, 400), "the size is kept for the next start");
}

#[test]
fn a_small_screen_is_filled_and_not_exceeded() {
    let Some(desktop) = Desktop::of_size(1024, 600) else { return };
    let window = desktop.open(&[]);
    eventually("the window fills the screen", || window.on_screen(window.size()) == (1024, 600));
}

#[test]
fn the_first_size_follows_the_scale() {
    let Some(desktop) = Desktop::of_size(1920, 1080) else { return };
    let window = desktop.open_with(desktop.command(&[]).env("HAMSTER_SCALE", "1.25"));
    assert_eq!(window.size(), (1600, 900));
}

#[test]
fn a_library_that_does_not_load_gets_its_package_named() {
    let Some(desktop) = Desktop::start() else { return };
    for (library, version, package) in [("libxkbcommon-x11", 0, "`libxkbcommon-x11-0`"), ("libXi", 6, "`libxi6`")] {
        // The loader looks here first, and gives up at a file that is no library.
        let folder = tempfile::tempdir().unwrap();
        for name in [format!("{library}.so"), format!("{library}.so.{version}")] {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        let output = desktop.command(&[]).env("LD_LIBRARY_PATH", folder.path()).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(package), "{message}");
        assert_eq!(output.status.code(), Some(2));
    }
}

#[test]
fn without_a_display_the_workbench_names_the_terminal_command() {
    let home = tempfile::tempdir().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_hamster")).env_clear().env("HOME", home.path()).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains("no display") && message.contains("`hamster run PROGRAM`"), "{message}");
    assert_eq!(output.status.code(), Some(2));
}
