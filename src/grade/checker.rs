//! A hamster program of the teacher's that judges tasks with many right answers.
//!
//! It starts on the territory that the learner's program left, and accepts it by ending without a word. Its input
//! is three lists, each behind its length: the case's input, the learner's output, and every `nimm` and `gib`.

use std::path::Path;

use super::Trial;
use super::comparison::{abridged, lines_of};
use super::judge::{Attempt, Observer};
use crate::diagnostic::{Diagnostic, Severity, Text, read_file, text};
use crate::java;
use crate::run::{Options, Outcome, Program, execute};
use crate::source::{Files, MemoryFiles};
use crate::territory::Territory;

/// Of a checker's complaints, a verdict repeats this many.
const MAX_COMPLAINTS: usize = 5;

pub(super) struct Checker {
    program: Program,
    /// Its file and those of the classes that it uses, by their paths in the exercise's folder.
    pub sources: MemoryFiles,
}

impl Checker {
    pub fn compile(folder: &Path, name: &str, files: &dyn Files) -> Result<Self, Vec<Diagnostic>> {
        let folder = files.absolute(folder);
        let path = folder.join(name);
        let compilation = java::compile(&path, &[], files);
        let mut used: Vec<&Path> = compilation.outline.methods.iter().map(|method| method.place.file.path()).collect();
        used.dedup();
        let mut sources = MemoryFiles::default();
        for file in used {
            if let Ok(within) = file.strip_prefix(&folder) {
                sources.insert(within, read_file(file, files).map_err(|error| vec![error])?);
            }
        }
        let errors = |all: Vec<Diagnostic>| all.into_iter().filter(|each| each.severity != Severity::Warning).collect();
        Program::from_compilation(&path, compilation).map(|program| Self { program, sources }).map_err(errors)
    }

    /// Why the attempt is not accepted.
    pub fn objection(&self, trial: &Trial, attempt: &Attempt) -> Option<Text> {
        let handled = attempt.handled.iter().flat_map(|&(change, tile)| [change.into(), tile.row, tile.column]);
        let input = counted(trial.input.lines())
            .chain(counted(lines_of(&attempt.output)))
            .chain([attempt.handled.len().to_string()])
            .chain(handled.map(|number: i32| number.to_string()));
        let mut observer = Observer::new(input, false);
        let options = Options { seed: trial.seed, ..Options::default() };
        let report = execute(&self.program, alone(&attempt.report.territory), &options, &mut observer);

        let complaints: Vec<String> = lines_of(&observer.output).take(MAX_COMPLAINTS).map(abridged).collect();
        if !complaints.is_empty() {
            let complaints = complaints.join(" ");
            return Some(text!("{complaints}", "{complaints}"));
        }
        if report.outcome == Outcome::Finished {
            return None;
        }
        let (cause, file, line) = match report.explanation().map(|explanation| &explanation.diagnostic) {
            Some(cause) => (cause.message.text.clone(), cause.file(), cause.line()),
            None => (report.outcome.label(), String::new(), 0),
        };
        Some(text!(
            "Das Prüfprogramm kommt mit diesem Ergebnis nicht zurecht ({file}, Zeile {line}): {cause}",
            "The checker cannot cope with this result ({file}, line {line}): {cause}";
            cause
        ))
    }
}

fn counted<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> impl Iterator<Item = String> {
    std::iter::once(lines.clone().count().to_string()).chain(lines.map(str::to_owned))
}

/// The territory with the standard hamster only, as every program finds it.
fn alone(territory: &Territory) -> Territory {
    territory.to_string().parse().expect("a territory reads what it has written")
}
