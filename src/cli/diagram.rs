//! `hamster diagram`: draws a program.

use std::path::PathBuf;

use super::classpath::Classpath;
use super::pictures::save_diagram;
use super::{Console, Failure, Status, help, say};
use crate::diagnostic::{Language, Severity, read_file, text};
use crate::java::sketch::{Routine, Sketch, sketch};
use crate::render::diagram::{self, Diagram as Drawing};
use crate::source::{Disk, decode};
use crate::{java, visual};

/// How many of a program's methods a message offers.
const MOST_OFFERED: usize = 30;

#[derive(clap::Args)]
#[command(
    about = say("Ein Programm als Diagramm zeichnen", "Draw a program as a diagram"),
    after_help = help::examples(&[
        ("hamster diagram Lauf.ham --output Lauf.svg", say("ein Struktogramm jeder Methode", "a Struktogramm of each method")),
        ("hamster diagram Lauf.ham --method main -o main.png", say("nur von einer Methode", "of one method only")),
        ("hamster diagram Lauf.ham --of classes -o Klassen.svg", say("das Klassendiagramm", "the class diagram")),
    ]),
)]
pub(super) struct Diagram {
    #[arg(value_name = say("PROGRAMM", "PROGRAM"), help = say(
        "Ein Programm oder eine Klasse. Blöcke, Automaten und Ablaufpläne erscheinen als sie selbst",
        "A program or a class. Blocks, automata and flowcharts are drawn as themselves",
    ))]
    program: PathBuf,

    #[arg(short, long, value_name = say("DATEI", "FILE"), help = say(
        "Das Bild: DATEI.svg oder DATEI.png",
        "The picture: FILE.svg or FILE.png",
    ))]
    output: PathBuf,

    #[arg(long, value_name = "structure|classes", hide_possible_values = true, help = say(
        "Struktogramme (so ohne Angabe) oder das UML-Klassendiagramm",
        "Struktogramms (the default) or the UML class diagram",
    ))]
    of: Option<Subject>,

    #[arg(long, value_name = "NAME", help = say(
        "Nur diese Methode zeichnen, auch als Klasse.methode",
        "Draw only this method, also given as Class.method",
    ))]
    method: Option<String>,

    #[command(flatten)]
    classpath: Classpath,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Subject {
    Structure,
    Classes,
}

impl Diagram {
    pub fn execute(self, console: &Console) -> Result<Status, Failure> {
        self.classpath.verify()?;
        let (text, language) = (decode(&read_file(&self.program, &Disk)?), console.language);
        if visual::Kind::of(&text).is_some() {
            if self.of == Some(Subject::Classes) || self.method.is_some() {
                return Err(Failure::Text(text!(
                    "`--of classes` und `--method` gibt es nur für Java. Wandle das Programm zuerst mit `hamster convert` um.",
                    "`--of classes` and `--method` are for Java only. Turn the program into Java with `hamster convert` first."
                )));
            }
            save_diagram(&self.output, &diagram::picture(&self.program, &text, language)?)?;
            return Ok(Status::Success);
        }
        let compilation = java::compile(&self.program, &self.classpath.folders, &Disk);
        let errors = || compilation.diagnostics.iter().filter(|each| each.severity != Severity::Warning);
        let sketches: Vec<_> = compilation.files.iter().filter_map(sketch).collect();
        // What only needs more of Java than is offered here can still be drawn.
        if sketches.is_empty() || errors().any(|error| error.severity == Severity::Error) {
            errors().for_each(|error| console.report(error));
            return Ok(Status::Refused);
        }
        let drawing = match (self.of, &self.method) {
            (Some(Subject::Classes), Some(_)) => {
                return Err(Failure::Text(text!(
                    "`--method` wählt ein Struktogramm und passt nicht zu `--of classes`.",
                    "`--method` picks a Struktogramm, and does not go with `--of classes`."
                )));
            }
            (Some(Subject::Classes), None) => {
                diagram::classes(&sketches.into_iter().flat_map(|each| each.classes).collect::<Vec<_>>(), language)
            }
            (_, Some(name)) => structures_named(name, &sketches, language)?,
            (_, None) => diagram::structures(sketches.iter().take(1).flat_map(|own| &own.routines), language),
        };
        save_diagram(&self.output, &drawing).map(|()| Status::Success)
    }
}

/// From the program's own file, or else from the classes that it uses.
fn structures_named(name: &str, sketches: &[Sketch], language: Language) -> Result<Drawing, Failure> {
    let name = name.trim_end_matches("()");
    let is_meant = |routine: &&Routine| routine.name == name || routine.full_name() == name;
    if let Some(sketch) = sketches.iter().find(|sketch| sketch.routines.iter().any(|it| is_meant(&it))) {
        return Ok(diagram::structures(sketch.routines.iter().filter(is_meant), language));
    }
    let named = sketches.iter().flat_map(|sketch| &sketch.routines).filter(|routine| !routine.name.is_empty());
    let known = named.take(MOST_OFFERED).map(Routine::full_name).collect::<Vec<_>>().join(", ");
    Err(Failure::Text(text!(
        "Eine Methode `{name}` gibt es hier nicht. Zur Wahl stehen: {known}",
        "There is no method `{name}` here. Choose from: {known}"
    )))
}
