//! `hamster check`: compiles programs and reads territories, without running anything.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::classpath::Classpath;
use super::{Console, Failure, Status, help, say};
use crate::diagnostic::{Diagnostic, Language, Severity, Text, text};
use crate::java;
use crate::run::{DiagnosticJson, to_json};
use crate::source::Disk;
use crate::territory::Territory;

#[derive(clap::Args)]
#[command(
    about = say("Programme auf Fehler prüfen, ohne sie auszuführen", "Check programs for mistakes without running them"),
    after_help = help::examples(&[
        ("hamster check Lauf.ham", say("ein Programm prüfen", "check one program")),
        ("hamster check A.ham B.ham feld.ter --json", say("mehrere Dateien, für ein Skript", "several files, for a script")),
    ]),
)]
pub(super) struct Check {
    #[arg(required = true, value_name = say("PROGRAMM", "PROGRAM"), help = say(
        "Programme und Klassen (.ham), auch Territorien (.ter)",
        "Programs and classes (.ham), and territories (.ter) too",
    ))]
    files: Vec<PathBuf>,

    #[command(flatten)]
    classpath: Classpath,

    #[arg(long, help = say("Nur das Ergebnis als JSON ausgeben", "Print only the result, as JSON"))]
    json: bool,
}

struct Findings<'a> {
    path: &'a Path,
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

#[derive(Serialize)]
struct CheckJson<'a> {
    files: Vec<FindingsJson<'a>>,
}

#[derive(Serialize)]
struct FindingsJson<'a> {
    file: String,
    errors: Vec<DiagnosticJson<'a>>,
    warnings: Vec<DiagnosticJson<'a>>,
}

impl Check {
    pub fn execute(self, console: &Console) -> Result<Status, Failure> {
        self.classpath.verify()?;
        let mut all = Vec::new();
        for path in &self.files {
            let findings = self.examine(path);
            if !self.json {
                findings.errors.iter().chain(&findings.warnings).for_each(|each| console.report(each));
                console.say(&findings.summary());
            }
            all.push(findings);
        }
        if self.json {
            let files = all.iter().map(|findings| findings.json(console.language)).collect();
            console.print_styled(to_json(&CheckJson { files }));
        }
        Ok(if all.iter().all(|findings| findings.errors.is_empty()) { Status::Success } else { Status::Refused })
    }

    fn examine<'a>(&self, path: &'a Path) -> Findings<'a> {
        let diagnostics = if Territory::is_file_name(path) {
            Territory::read_from(path, &Disk).map_or_else(|error| vec![error], |(_, warnings)| warnings)
        } else {
            java::compile(path, &self.classpath.folders, &Disk).diagnostics
        };
        let (warnings, errors) = diagnostics.into_iter().partition(|each| each.severity == Severity::Warning);
        Findings { path, errors, warnings }
    }
}

impl Findings<'_> {
    fn summary(&self) -> Text {
        let errors = match self.errors.iter().filter(|each| each.severity == Severity::Error).count() {
            0 if self.errors.is_empty() => text!("keine Fehler", "no errors"),
            0 => text!("nicht unterstützt", "unsupported"),
            1 => text!("1 Fehler", "1 error"),
            count => text!("{count} Fehler", "{count} errors"),
        };
        let warnings = match self.warnings.len() {
            0 => Text::default(),
            1 => text!(", 1 Warnung", ", 1 warning"),
            count => text!(", {count} Warnungen", ", {count} warnings"),
        };
        let path = self.path.display();
        text!("{path}: {errors}{warnings}", "{path}: {errors}{warnings}"; errors, warnings)
    }

    fn json(&self, language: Language) -> FindingsJson<'_> {
        let [errors, warnings] = [&self.errors, &self.warnings].map(|list| DiagnosticJson::list(list, language));
        FindingsJson { file: self.path.display().to_string(), errors, warnings }
    }
}
