//! The object that `hamster test --json` prints.

use serde::Serialize;

use crate::diagnostic::Language;
use crate::grade::class::Mark;
use crate::grade::{Case, Exercise, Grade, Verdict};
use crate::run::to_json;

#[derive(Serialize)]
struct ClassJson<'a> {
    title: &'a str,
    submissions: Vec<SubmissionJson<'a>>,
}

#[derive(Serialize)]
struct SubmissionJson<'a> {
    name: &'a str,
    file: Option<&'a str>,
    passed: usize,
    total: usize,
    points: f64,
    max_points: f64,
    notes: Vec<&'a str>,
    cases: Vec<CaseJson<'a>>,
}

#[derive(Serialize)]
struct CaseJson<'a> {
    name: &'a str,
    territory: Option<&'a str>,
    hidden: bool,
    verdict: &'static str,
    points: f64,
    message: Option<&'a str>,
    file: Option<&'a str>,
    line: Option<u32>,
}

pub(crate) fn json<'a>(exercise: &'a Exercise, grades: &'a [Grade], language: Language) -> String {
    let case = |(case, mark): (&'a Case, &'a Mark)| CaseJson {
        name: &case.name,
        territory: case.territory.as_deref(),
        hidden: case.hidden,
        verdict: mark.verdict.name(),
        points: if mark.verdict == Verdict::Passed { case.points } else { 0.0 },
        message: mark.reason.as_ref().map(|reason| reason.get(language)),
        file: mark.line.as_ref().map(|(file, _)| file.as_str()),
        line: mark.line.as_ref().map(|&(_, line)| line),
    };
    let submission = |grade: &'a Grade| SubmissionJson {
        name: &grade.name,
        file: grade.file.as_deref(),
        passed: grade.passed(),
        total: grade.marks.len(),
        points: grade.points,
        max_points: exercise.max_points(),
        notes: grade.notes.iter().map(|note| note.get(language)).collect(),
        cases: exercise.cases.iter().zip(&grade.marks).map(case).collect(),
    };
    to_json(&ClassJson { title: exercise.title.get(language), submissions: grades.iter().map(submission).collect() })
}
