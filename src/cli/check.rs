//! `hamster check`: compiles programs without running them.

use std::path::PathBuf;

use super::{Console, Failure, Status, help, say};
use crate::run::Program;
use crate::source::Disk;

#[derive(clap::Args)]
#[command(
    about = say("Programme auf Fehler prüfen, ohne sie auszuführen", "Check programs for mistakes without running them"),
    after_help = help::examples(&[("hamster check Lauf.ham", say("ein Programm prüfen", "check one program"))]),
)]
pub(super) struct Check {
    #[arg(required = true, value_name = say("PROGRAMM", "PROGRAM"), help = say(".ham-Dateien", ".ham files"))]
    programs: Vec<PathBuf>,
}

impl Check {
    pub fn execute(self, console: &Console) -> Result<Status, Failure> {
        for path in &self.programs {
            Program::compile(path, &[], &Disk).err().iter().flatten().for_each(|each| console.report(each));
        }
        Ok(Status::Refused)
    }
}
