//! The object that `hamster test --json` prints.

use serde::Serialize;

use crate::diagnostic::{Language, Message};
use crate::grade::class::{Mark, TaskGrade};
use crate::grade::{Case, Grade, Results, Task};
use crate::run::to_json;

#[derive(Serialize)]
struct ClassJson<'a> {
    title: &'a str,
    split: Option<&'a str>,
    warnings: Vec<WarningJson<'a>>,
    similar: Vec<SimilarJson<'a>>,
    submissions: Vec<SubmissionJson<'a>>,
}

#[derive(Serialize)]
struct WarningJson<'a> {
    code: &'a str,
    /// With the advice behind it.
    message: String,
}

#[derive(Serialize)]
struct SimilarJson<'a> {
    names: Vec<&'a str>,
    ids: Vec<Option<&'a str>>,
    task: Option<&'a str>,
}

#[derive(Serialize)]
struct SubmissionJson<'a> {
    name: &'a str,
    id: Option<&'a str>,
    file: Option<String>,
    passed: usize,
    total: usize,
    points: f64,
    max_points: f64,
    grade: Option<&'a str>,
    comment: Option<&'a str>,
    notes: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<ResultJson<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tasks: Vec<TaskJson<'a>>,
    cases: Vec<CaseJson<'a>>,
}

#[derive(Serialize)]
struct TaskJson<'a> {
    name: &'a str,
    file: Option<&'a str>,
    points: f64,
    max_points: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<ResultJson<'a>>,
}

#[derive(Serialize)]
struct CaseJson<'a> {
    name: String,
    territory: Option<&'a str>,
    hidden: bool,
    #[serde(flatten)]
    result: ResultJson<'a>,
}

#[derive(Serialize)]
struct ResultJson<'a> {
    verdict: &'static str,
    points: f64,
    message: Option<&'a str>,
    file: Option<&'a str>,
    line: Option<u32>,
}

pub(crate) fn json<'a>(results: &'a Results<'a>, language: Language) -> String {
    let sheet = results.sheet;
    let result = |mark: &'a Mark, points: f64| ResultJson {
        verdict: mark.verdict.name(),
        points: if mark.is_passed() { points } else { 0.0 },
        message: mark.reason.as_ref().map(|reason| reason.get(language)),
        file: mark.line.as_ref().map(|(file, _)| file.as_str()),
        line: mark.line.as_ref().map(|&(_, line)| line),
    };
    let case = |((name, case), mark): ((String, &'a Case), &'a Mark)| CaseJson {
        name,
        territory: case.territory.as_deref(),
        hidden: case.hidden,
        result: result(mark, case.points),
    };
    let rules = |task: &Task, grade: &'a TaskGrade| Some(result(grade.rules.as_ref()?, task.exercise.rules.points?));
    let task = |(task, grade): (&'a Task, &'a TaskGrade)| TaskJson {
        name: &task.name,
        file: grade.file.as_deref(),
        points: grade.points,
        max_points: task.exercise.max_points(),
        rules: rules(task, grade),
    };
    let submission = |grade: &'a Grade| SubmissionJson {
        name: &grade.name,
        id: grade.id.as_deref(),
        file: grade.file(),
        passed: grade.passed(),
        total: grade.marks().count(),
        points: grade.points(),
        max_points: sheet.max_points(),
        grade: results.sheet.grade_of(grade),
        comment: grade.comment.as_deref(),
        notes: grade.notes.iter().map(|note| note.get(language)).collect(),
        rules: rules(&sheet.tasks[0], &grade.tasks[0]).filter(|_| !sheet.has_tasks),
        tasks: sheet.tasks.iter().zip(&grade.tasks).filter(|_| sheet.has_tasks).map(task).collect(),
        cases: sheet.cases().zip(grade.marks()).map(case).collect(),
    };
    let warning = |warning: &'a Message| WarningJson {
        code: &warning.code,
        message: super::terminal::in_full(warning).get(language).to_owned(),
    };
    let similar = results.similar.iter().map(|group| {
        let grades = || group.rows.iter().map(|&row| &results.rows[row].grade);
        SimilarJson {
            names: grades().map(|grade| &*grade.name).collect(),
            ids: grades().map(|grade| grade.id.as_deref()).collect(),
            task: sheet.has_tasks.then_some(&*sheet.tasks[group.task].name),
        }
    });
    to_json(&ClassJson {
        title: sheet.title.get(language),
        split: Some(results.split.get(language)).filter(|split| !split.is_empty()),
        warnings: results.warnings.iter().map(warning).collect(),
        similar: similar.collect(),
        submissions: results.grades().map(submission).collect(),
    })
}
