//! `hamster convert`: turns blocks, an automaton or a flowchart into Java.

use std::path::PathBuf;

use super::output::OutputFile;
use super::{Console, Failure, Status, help, say};
use crate::diagnostic::{read_file, text};
use crate::source::{Disk, Files, decode};
use crate::visual;

#[derive(clap::Args)]
#[command(
    about = say(
        "Blöcke, einen Automaten oder einen Ablaufplan in Java umwandeln",
        "Turn blocks, an automaton or a flowchart into Java",
    ),
    after_help = help::examples(&[
        ("hamster convert Bloecke.ham --output Lauf.ham", say("als neues Programm speichern", "save it as a new program")),
        ("hamster convert Plan.ham", say("nur zeigen", "only show it")),
    ]),
)]
pub(super) struct Convert {
    #[arg(value_name = say("PROGRAMM", "PROGRAM"), help = say("Eine .ham-Datei", "A .ham file"))]
    program: PathBuf,

    #[arg(short, long, value_name = say("DATEI", "FILE"), help = say(
        "Das Java-Programm hierhin schreiben: DATEI.ham",
        "Write the Java program here: FILE.ham",
    ))]
    output: Option<PathBuf>,
}

impl Convert {
    pub fn execute(self, console: &Console) -> Result<Status, Failure> {
        let text = decode(&read_file(&self.program, &Disk)?);
        if visual::Kind::of(&text).is_none() {
            return Err(visual::messages::not_a_picture().about(&self.program).into());
        }
        let java = visual::convert(&self.program, &text, console.language)?;
        let Some(path) = &self.output else {
            console.print_styled(java.trim_end());
            return Ok(Status::Success);
        };
        // There is no way back from Java.
        if path.is_file() && Disk.read(path).is_ok_and(|old| visual::Kind::of(&decode(&old)).is_some()) {
            let path = path.display();
            return Err(Failure::Text(text!(
                "In `{path}` steht ein grafisches Programm, das dabei verloren ginge. Wähle einen anderen Namen.",
                "`{path}` holds a picture program, which would be lost. Choose another name."
            )));
        }
        OutputFile::create(path, "ham")?.finish_with(java.as_bytes()).map(|()| Status::Success)
    }
}
