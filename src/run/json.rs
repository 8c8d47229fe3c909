//! A report as the JSON that scripts rely on.

use std::fmt::Write;

use serde::Serialize;

use super::{Endless, Exception, Explanation, Report};
use crate::diagnostic::{Diagnostic, Language, steers_terminal};
use crate::territory::HamsterState;

#[derive(Serialize)]
struct ReportJson<'a> {
    outcome: &'static str,
    actions: u64,
    steps: u64,
    seed: Option<i64>,
    territory: String,
    hamsters: Vec<HamsterJson>,
    written: &'a [String],
    stdout: &'a str,
    stderr: &'a str,
    exception: Option<ExceptionJson<'a>>,
    thread_exceptions: Vec<ExceptionJson<'a>>,
    endless: Option<EndlessJson<'a>>,
    explanation: Option<DiagnosticJson<'a>>,
    errors: Vec<DiagnosticJson<'a>>,
    warnings: Vec<DiagnosticJson<'a>>,
}

#[derive(Serialize)]
struct EndlessJson<'a> {
    file: &'a str,
    line: u32,
    message: &'a str,
}

#[derive(Serialize)]
struct HamsterJson {
    row: i32,
    column: i32,
    direction: String,
    grains: u32,
}

impl HamsterJson {
    fn new(hamster: &HamsterState) -> Self {
        let HamsterState { position, direction, grains, .. } = *hamster;
        Self { row: position.row, column: position.column, direction: direction.name().english, grains }
    }
}

#[derive(Serialize)]
struct ExceptionJson<'a> {
    class: &'a str,
    message: &'a str,
    file: Option<&'a str>,
    line: Option<u32>,
    thread: &'a str,
}

impl<'a> ExceptionJson<'a> {
    fn new(exception: &'a Exception, language: Language) -> Self {
        Self {
            class: &exception.class,
            message: exception.message.as_deref().unwrap_or(exception.explanation.diagnostic.message(language)),
            file: exception.file.as_deref(),
            line: exception.line,
            thread: &exception.thread,
        }
    }
}

/// An entry of `errors` or `warnings`.
#[derive(Serialize)]
pub(crate) struct DiagnosticJson<'a> {
    file: String,
    line: u32,
    column: u32,
    code: &'a str,
    message: &'a str,
    help: Option<&'a str>,
}

impl<'a> DiagnosticJson<'a> {
    pub fn list(diagnostics: &'a [Diagnostic], language: Language) -> Vec<Self> {
        diagnostics.iter().map(|each| Self::new(each, language)).collect()
    }

    fn new(diagnostic: &'a Diagnostic, language: Language) -> Self {
        Self {
            file: diagnostic.file(),
            line: diagnostic.line(),
            column: diagnostic.column(),
            code: diagnostic.code(),
            message: diagnostic.message(language),
            help: diagnostic.help(language),
        }
    }

    pub(super) fn of_explanation(explanation: &'a Explanation, language: Language) -> Self {
        let json = Self::new(&explanation.diagnostic, language);
        match explanation.rust_location {
            Some(location) => Self { line: location.line(), column: location.column(), ..json },
            None => json,
        }
    }
}

impl Report {
    /// The object that `hamster run --json` prints.
    pub fn to_json(&self, language: Language) -> String {
        to_json(&ReportJson {
            outcome: self.outcome.name(),
            actions: self.actions,
            steps: self.steps,
            seed: self.seed,
            territory: self.territory.to_string(),
            hamsters: self.territory.hamsters().iter().map(HamsterJson::new).collect(),
            written: &self.written,
            stdout: &self.stdout,
            stderr: &self.stderr,
            exception: self.exception.as_ref().map(|exception| ExceptionJson::new(exception, language)),
            thread_exceptions: self.thread_exceptions.iter().map(|each| ExceptionJson::new(each, language)).collect(),
            endless: self.endless.as_ref().map(|Endless { file, line, explanation }| EndlessJson {
                file,
                line: *line,
                message: explanation.diagnostic.message(language),
            }),
            explanation: self.explanation().map(|explanation| DiagnosticJson::of_explanation(explanation, language)),
            errors: DiagnosticJson::list(&self.errors, language),
            warnings: DiagnosticJson::list(&self.warnings, language),
        })
    }
}

/// JSON that is safe to print: it also escapes the control characters that JSON would allow as they are.
pub(crate) fn to_json(value: &impl Serialize) -> String {
    let json = serde_json::to_string_pretty(value).expect("plain data with text keys always serialises");
    let mut safe = String::with_capacity(json.len());
    for character in json.chars() {
        if steers_terminal(character) {
            write!(safe, "\\u{:04x}", u32::from(character)).expect("writing to a string cannot fail");
        } else {
            safe.push(character);
        }
    }
    safe
}
