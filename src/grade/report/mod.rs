//! The results of a class, in every form. Learners' text stays text in each of them.

mod csv;
mod explanation;
mod html;
mod json;
mod junit;
mod mistakes;
mod pages;
mod terminal;

use std::fmt;

pub(crate) use csv::csv;
pub(super) use explanation::explanation;
pub(crate) use json::json;
pub(crate) use junit::junit;
pub(crate) use pages::{feedback, html};
pub(super) use terminal::details;
pub(crate) use terminal::{table, warning};

use super::class::Mark;
use super::{Case, CaseResult, Exercise, Failure, Grade, Judgement, Results, Sheet, Verdict};
use crate::diagnostic::{Language, Text, harmless, text};

/// In each learner's folder of the feedback zip.
pub(super) const FEEDBACK_FILE: &str = "feedback.html";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Audience {
    Teacher,
    /// Is told nothing of hidden cases and secret variations but the verdict, unless they are revealed.
    Learner {
        reveal: bool,
    },
}

/// Whether a file that starts so is a page or a table that this module has written, now or in an earlier version.
pub(super) fn starts_report(start: &[u8]) -> bool {
    let start = String::from_utf8_lossy(start);
    let start = start.trim_start_matches('\u{FEFF}');
    start.starts_with("<!DOCTYPE html>\n<html lang=") && start.contains("content=\"default-src 'none'; style-src")
        || ["Name;Datei;Punkte;", "Name;File;Points;"].iter().any(|headings| start.starts_with(headings))
        || start.contains("?>\n<testsuites name=")
}

/// Without the noise of binary fractions, and with a comma in German.
pub(crate) fn number(points: f64, language: Language) -> String {
    ((points * 1000.0).round() / 1000.0).to_string().replace('.', language.pick(",", "."))
}

/// Text that HTML and XML show as it is, in an element or in an attribute.
pub(crate) struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = harmless(self.0);
        let mut written = 0;
        for (at, special) in text.match_indices(['&', '<', '>', '"', '\'', '\u{FFFE}', '\u{FFFF}']) {
            f.write_str(&text[written..at])?;
            f.write_str(match special {
                "&" => "&amp;",
                "<" => "&lt;",
                ">" => "&gt;",
                "\"" => "&quot;",
                "'" => "&#39;",
                // XML has no way to write the others.
                _ => "\u{FFFD}",
            })?;
            written = at + special.len();
        }
        f.write_str(&text[written..])
    }
}

/// A column of verdicts: a case, or the rules of a task where they carry points.
pub(crate) struct Column<'a> {
    pub task: usize,
    pub heading: String,
    /// With its index in the task.
    pub case: Option<(usize, &'a Case)>,
}

impl Column<'_> {
    pub fn all(sheet: &Sheet, language: Language) -> Vec<Column<'_>> {
        let mut columns = Vec::new();
        for (index, task) in sheet.tasks.iter().enumerate() {
            let cases = task.exercise.cases.iter().enumerate().map(|case| (&*case.1.name, Some(case)));
            let rules = task.exercise.rules.points.map(|_| (language.pick("Regeln", "Rules"), None));
            columns.extend(cases.chain(rules).map(|(name, case)| Column {
                task: index,
                heading: sheet.heading(task, name),
                case,
            }));
        }
        columns
    }

    pub fn mark<'g>(&self, grade: &'g Grade) -> &'g Mark {
        let task = &grade.tasks[self.task];
        match self.case {
            Some((index, _)) => &task.marks[index],
            None => task.rules.as_ref().expect("rules that carry points have a mark"),
        }
    }
}

/// A failure to explain.
struct Finding<'a> {
    /// None where it is the program's as a whole, which is said once for all cases.
    case: Option<&'a Case>,
    verdict: Verdict,
    failure: &'a Failure,
}

fn findings<'a>(exercise: &'a Exercise, judgement: &'a Judgement) -> Vec<Finding<'a>> {
    let cases = exercise.cases.iter().map(Some).zip(&judgement.results);
    let mut findings: Vec<Finding> = Vec::new();
    for (case, CaseResult { verdict, failure }) in cases.chain(judgement.rules.iter().map(|rules| (None, rules))) {
        let Some(failure) = failure else { continue };
        if !failure.is_general || findings.iter().all(|said| said.case.is_some() || said.failure.code != failure.code) {
            findings.push(Finding { case: case.filter(|_| !failure.is_general), verdict: *verdict, failure });
        }
    }
    findings
}

/// Whether pictures of the territory say anything. For a call or an output that leaves it alone they do not.
fn shows_territory(case: &Case, failure: &Failure) -> bool {
    let trial = &case.trials[failure.trial];
    let is_compared =
        trial.expected.territory.as_ref().is_some_and(|end| case.territory.is_some() || *end != trial.start);
    failure
        .actual
        .as_ref()
        .is_some_and(|actual| is_compared || *actual != trial.start || !failure.differences.is_empty())
}

fn summary(results: &Results) -> Text {
    if let [only] = &results.rows[..] {
        let (passed, cases) = (only.grade.passed(), only.grade.marks().count());
        return text!("Bestandene Fälle: {passed} von {cases}.", "Cases passed: {passed} of {cases}.");
    }
    let (passed, all) = (results.grades().filter(|grade| grade.has_passed_all()).count(), results.rows.len());
    text!("Abgaben, die alles bestehen: {passed} von {all}.", "Hand-ins that pass everything: {passed} of {all}.")
}

/// A row's notes, and what else the teacher has to know of it.
pub(crate) fn remarks(grade: &Grade) -> Vec<Text> {
    let undecided = grade.undecided().and_then(|mark| mark.reason.clone());
    let undecided = undecided.map(|why| text!("Bitte selbst ansehen. {why}", "Please look at it yourself. {why}"; why));
    let by_hand = grade.given_points.map(|_| {
        let [german, english] = [Language::German, Language::English].map(|it| number(grade.computed_points(), it));
        text!(
            "Die Punkte sind von Hand gegeben. Berechnet: {german}.",
            "The points were given by hand. Computed: {english}."
        )
    });
    grade.notes.iter().cloned().chain(undecided).chain(by_hand).collect()
}

pub(crate) fn sign(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "✓",
        _ if verdict.is_undecided() => "?",
        _ => "✗",
    }
}
