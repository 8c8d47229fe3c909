//! `hamster open`, and `hamster` alone: the workbench.

use std::path::{Path, PathBuf};

use super::{Failure, Status, help, say};
use crate::diagnostic::read_file;
use crate::source::Disk;

#[derive(Default, clap::Args)]
#[command(
    about = say("Im Fenster Programme schreiben und Territorien bauen", "Write programs and build territories in the window"),
    after_help = help::examples(&[
        ("hamster open", say("mit den Beispielen beginnen", "begin with the examples")),
        ("hamster open Lauf.ham", say("ein Programm mit seinem Territorium", "a program with its territory")),
        ("hamster open Aufgabe3", say("einen Ordner oder eine Aufgabe", "a folder or an exercise")),
    ]),
)]
pub(super) struct Open {
    #[arg(value_name = say("PFAD", "PATH"),
        help = say("Ein Ordner, ein Programm, ein Territorium oder eine Aufgabe", "A folder, a program, a territory or an exercise"))]
    path: Option<PathBuf>,
}

impl Open {
    pub fn execute(self) -> Result<Status, Failure> {
        self.verify()?;
        show(self.path.as_deref())
    }

    /// What a double click on the program does, and "Open with" on a file.
    pub fn execute_without_console(self) -> Result<Status, Failure> {
        #[cfg(all(windows, feature = "window"))]
        if self.verify().is_ok() && restart_without_console().is_ok() {
            return Ok(Status::Success);
        }
        self.execute()
    }

    fn verify(&self) -> Result<(), Failure> {
        if let Some(file) = self.path.as_deref().filter(|path| !path.is_dir()) {
            read_file(file, &Disk)?;
        }
        Ok(())
    }
}

/// Windows gives a double-clicked console program a console, which a pupil would close and the window with it.
/// That console goes away when this process ends.
#[cfg(all(windows, feature = "window"))]
fn restart_without_console() -> std::io::Result<std::process::Child> {
    use std::os::windows::process::CommandExt;
    use std::process::{Command, Stdio};

    const DETACHED_PROCESS: u32 = 0x0000_0008;
    let mut command = Command::new(std::env::current_exe()?);
    command.arg("open").args(std::env::args_os().skip(1)).creation_flags(DETACHED_PROCESS);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
}

#[cfg(feature = "window")]
fn show(path: Option<&Path>) -> Result<Status, Failure> {
    let instead = say(
        "`hamster run PROGRAMM`. Alle Befehle zeigt `hamster --help`.",
        "`hamster run PROGRAM`. `hamster --help` lists all commands.",
    );
    crate::window::workbench::open(path, help::asked_language()).map_err(|error| error.text(instead))?;
    Ok(Status::Success)
}

#[cfg(not(feature = "window"))]
fn show(_: Option<&Path>) -> Result<Status, Failure> {
    Err(Failure::Text(crate::diagnostic::text!(
        "Diese Fassung wurde ohne Fenster gebaut. Ein Programm läuft mit `hamster run PROGRAMM`.",
        "This build has no window. `hamster run PROGRAM` runs a program."
    )))
}
