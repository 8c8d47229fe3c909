//! What a run has done up to the moment on show: its territory, trail, log, output and errors.

use std::ops::Range;

use super::Playback;
use crate::diagnostic::harmless;
use crate::render::Stride;
use crate::run::Explanation;
use crate::run::history::{HamsterCommand, LogEntry, Move, Output};
use crate::workbench::problems::concerns_pupils;
use crate::workbench::view::{Banner, LogRow, Tone};
use crate::{Language, Outcome, Territory};

/// A second or more.
const LONG_QUIET_STEPS: u64 = 200_000_000;
const MOST_NOTES: usize = 16;
const LONGEST_SENTENCE: usize = 600;

impl Playback {
    pub fn territory(&self) -> &Territory {
        self.history.now().territory()
    }

    /// The latest moves, oldest first.
    pub fn trail(&self) -> Vec<Stride> {
        let hamsters = self.territory().hamsters();
        let stride = |each: &Move| Stride { from: each.from, to: each.to, colour: hamsters[each.hamster].colour };
        self.history.now().moves().iter().map(stride).collect()
    }

    pub fn output(&self) -> Output<'_> {
        self.history.output()
    }

    pub fn log_length(&self) -> usize {
        self.history.now().log().len()
    }

    /// Some of the latest commands, oldest first.
    pub fn log(&self, language: Language, rows: Range<usize>) -> Vec<LogRow> {
        let entries = self.history.now().log().iter().skip(rows.start).take(rows.len());
        entries.map(|entry| log_row(entry, language)).collect()
    }

    /// The errors, the weightiest first, and at the end of the run its own warnings.
    pub fn banners(&self, language: Language) -> Vec<Banner> {
        let finding = self.finding_banner(language);
        let mut errors: Vec<_> = self.history.explanations().into_iter().map(|each| explain(each, language)).collect();
        // The finding says the same, and also how it comes to that.
        if let Some(finding) = finding {
            errors.retain(|error| (&error.place, &error.message) != (&finding.place, &finding.message));
            errors.insert(0, finding);
        }
        // A loop that acts may be meant, so it plays on. At a limit, the error tells of it.
        let has_limit = self.report().is_some_and(|report| report.outcome == Outcome::Limit);
        let endless = self.history.endless_loop().filter(|_| !has_limit);
        let endless = endless.map(|each| Banner { tone: Tone::Warning, ..explain(each, language) });
        let warnings = self.report().into_iter().flat_map(|report| &report.warnings);
        let warnings = warnings.filter(|warning| concerns_pupils(warning)).map(|warning| Banner {
            tone: Tone::Warning,
            place: None,
            message: shortened(warning.message(language)),
            notes: Vec::new(),
            tile: None,
        });
        errors.into_iter().chain(endless).chain(self.quiet_banner(language)).chain(warnings).collect()
    }

    /// A loop that counts as it stands still is never proved endless, so this only asks.
    fn quiet_banner(&self, language: Language) -> Option<Banner> {
        let (message, advice) = language.pick(
            (
                "Das Programm rechnet schon lange, ohne dass etwas zu sehen ist.",
                "Wenn das nicht so sein soll, drücke Pause und gehe Zeile für Zeile weiter: Fehlt in einer Schleife ein Befehl?",
            ),
            (
                "The program has long been computing with nothing to show.",
                "If it should not, press Pause and go on line by line: is a command missing in a loop?",
            ),
        );
        (self.is_playing && self.history.now().quiet_steps() > LONG_QUIET_STEPS).then(|| Banner {
            tone: Tone::Information,
            place: None,
            message: message.to_owned(),
            notes: vec![advice.to_owned()],
            tile: None,
        })
    }
}

fn log_row(entry: &LogEntry, language: Language) -> LogRow {
    let (command, result) = match entry.command {
        HamsterCommand::Acted(action) => (action.name(), None),
        HamsterCommand::Failed(action) => (action.name(), Some((Tone::Error, language.pick("ging nicht", "failed")))),
        HamsterCommand::Sensed(sensor, true) => (sensor.name(), Some((Tone::Success, "true"))),
        HamsterCommand::Sensed(sensor, false) => (sensor.name(), Some((Tone::Warning, "false"))),
        HamsterCommand::Created => ("new Hamster", None),
    };
    LogRow {
        time: entry.time,
        number: matches!(entry.command, HamsterCommand::Acted(_)).then_some(entry.actions),
        hamster: entry.hamster,
        command: format!("{command}()"),
        result: result.map(|(tone, text)| (tone, text.to_owned())),
    }
}

pub(super) fn explain(explanation: &Explanation, language: Language) -> Banner {
    let diagnostic = &explanation.diagnostic;
    let (file, line) = match explanation.rust_location {
        Some(at) => (at.file().to_owned(), Some(at.line())),
        None => (diagnostic.file(), (!diagnostic.place.file.text().is_empty()).then(|| diagnostic.line())),
    };
    let notes = explanation.notes.iter().map(|note| note.get(language)).take(MOST_NOTES);
    Banner {
        tone: Tone::Error,
        // The message about a picture names the part itself.
        place: line
            .filter(|_| diagnostic.place.file.translation().is_none())
            .map(|line| format!("{file}, {} {line}", language.pick("Zeile", "line"))),
        message: shortened(diagnostic.message(language)),
        notes: notes.chain(diagnostic.help(language)).map(shortened).collect(),
        tile: explanation.tile,
    }
}

/// A program's own text may be of any length, and hold anything.
pub(super) fn shortened(text: &str) -> String {
    let end = text.floor_char_boundary(LONGEST_SENTENCE);
    format!("{}{}", harmless(&text[..end]), if end < text.len() { "…" } else { "" })
}
