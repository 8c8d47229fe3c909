//! A hamster program of the teacher's that judges tasks with many right answers.
//!
//! It starts on the territory that the learner's program left, and accepts it by ending without a word. Its input
//! is lists, each behind its length: the case's input, the learner's output, and every `nimm` and `gib`. In format 2
//! the further hamsters come before them and all moves behind, and the class in `Attempt.ham` reads it all.

use std::path::Path;

use super::Trial;
use super::attempt::{Attempt, MAX_NOTED, Observer};
use super::output::{abridged, lines_of};
use super::provided::Overlaid;
use crate::diagnostic::{Diagnostic, Severity, Text, read_file, text};
use crate::java;
use crate::run::{Options, Outcome, Program, execute};
use crate::source::{Files, MemoryFiles, decode};
use crate::territory::{Action, Territory};

/// Of a checker's complaints, a verdict repeats this many.
const MAX_COMPLAINTS: usize = 5;
const HELPER: (&str, &str) = ("Attempt.ham", include_str!("Attempt.ham"));

pub(super) struct Checker {
    program: Program,
    /// Its file and those of the classes that it uses, by their paths in the exercise's folder.
    pub sources: MemoryFiles,
    sees_everything: bool,
}

impl Checker {
    pub fn compile(
        folder: &Path,
        name: &str,
        sees_everything: bool,
        files: &dyn Files,
    ) -> Result<Self, Vec<Diagnostic>> {
        let folder = files.absolute(folder);
        let path = folder.join(name);
        let (mut added, helper) = (MemoryFiles::default(), Path::new(name).with_file_name(HELPER.0));
        if sees_everything {
            added.insert(&helper, HELPER.1);
        }
        let mut compiled = Self::compile_over(&folder, &path, &added, files)?;
        if sees_everything {
            // Only now, so that a message about the teacher's text never shows this line.
            let text = decode(&read_file(&path, files).map_err(|error| vec![error])?);
            added.insert(name, format!("{text}\nstatic {{ Attempt.begin(); }}\n"));
            compiled = Self::compile_over(&folder, &path, &added, files)?;
        }
        let (program, used) = compiled;
        let mut sources = MemoryFiles::default();
        for (_, place) in &used.classes {
            let file = place.file.path();
            if let Some(within) = file.strip_prefix(&folder).ok().filter(|within| !sees_everything || *within != helper)
            {
                sources.insert(within, read_file(file, files).map_err(|error| vec![error])?);
            }
        }
        Ok(Self { program, sources, sees_everything })
    }

    fn compile_over(
        folder: &Path,
        path: &Path,
        added: &MemoryFiles,
        files: &dyn Files,
    ) -> Result<(Program, java::Outline), Vec<Diagnostic>> {
        let mut compilation =
            java::compile(path, &[], &Overlaid { below: files, above: added, folder: folder.to_owned() });
        let outline = std::mem::take(&mut compilation.outline);
        let errors =
            |all: Vec<Diagnostic>| Vec::from_iter(all.into_iter().filter(|each| each.severity != Severity::Warning));
        Ok((Program::from_compilation(path, compilation).map_err(errors)?, outline))
    }

    /// Why the attempt is not accepted.
    pub fn objection(&self, trial: &Trial, attempt: &Attempt) -> Option<Text> {
        let mut observer = Observer::new(self.input(trial, attempt));
        let options = Options { seed: trial.seed, ..Options::default() };
        let report = execute(&self.program, alone(&attempt.report.territory), &options, &mut observer);
        if lines_of(&observer.output).next().is_some() {
            let [german, english] =
                [["de: ", "en: "], ["en: ", "de: "]].map(|marks| self.complaints(&observer.output, marks));
            let either = |first: &String, second: &String| if first.is_empty() { second } else { first }.clone();
            return Some(Text { german: either(&german, &english), english: either(&english, &german) });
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

    /// The lines that are not marked as being for the other language.
    fn complaints(&self, output: &str, [own, other]: [&str; 2]) -> String {
        let lines = lines_of(output).filter(|line| !self.sees_everything || !line.starts_with(other));
        let lines = lines.map(|line| line.strip_prefix(own).filter(|_| self.sees_everything).unwrap_or(line));
        lines.take(MAX_COMPLAINTS).map(abridged).collect::<Vec<_>>().join(" ")
    }

    fn input<'a>(&self, trial: &'a Trial, attempt: &'a Attempt) -> impl Iterator<Item = String> + 'a {
        let (record, further) = (&attempt.record, &attempt.report.territory.hamsters()[1..]);
        let hamsters = further.iter().flat_map(|each| {
            [each.position.row, each.position.column, each.direction as i32, each.grains as i32, each.colour as i32]
        });
        let handled = record.handled.iter().flat_map(|&(change, tile)| [change.into(), tile.row, tile.column]);
        let moves = record.moves.iter().flat_map(|&(index, action, hamster)| {
            let action = match action {
                Action::Vor => 0,
                Action::LinksUm => 1,
                Action::Nimm => 2,
                Action::Gib => 3,
            };
            [index as i32, action, hamster.position.row, hamster.position.column, hamster.direction as i32]
        });
        let is_whole = attempt.report.actions <= MAX_NOTED as u64;
        let move_count = if is_whole { record.moves.len() as i32 } else { -(MAX_NOTED as i32) };
        let [before, behind] = [numbers(further.len() as i32, hamsters), numbers(move_count, moves)]
            .map(|list| self.sees_everything.then_some(list).into_iter().flatten());
        before
            .chain(counted(trial.input.lines()))
            .chain(counted(lines_of(&attempt.output)))
            .chain(numbers(record.handled.len() as i32, handled))
            .chain(behind)
    }
}

fn numbers<'a>(count: i32, numbers: impl Iterator<Item = i32> + 'a) -> Box<dyn Iterator<Item = String> + 'a> {
    Box::new(std::iter::once(count).chain(numbers).map(|number| number.to_string()))
}

fn counted<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> impl Iterator<Item = String> {
    std::iter::once(lines.clone().count().to_string()).chain(lines.map(str::to_owned))
}

/// The territory with the standard hamster only, as every program finds it.
fn alone(territory: &Territory) -> Territory {
    territory.to_string().parse().expect("a territory reads what it has written")
}
