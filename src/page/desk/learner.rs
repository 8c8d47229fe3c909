//! What the desk shows of one learner.

use std::path::{Component, Path};

use super::{Answer, Folder, folder_of};
use crate::diagnostic::{Language, text};
use crate::grade::report::{self, Column, number};
use crate::grade::{Grade, Sheet, read_number};
use crate::page::{Bytes, answers};
use crate::source::MemoryFiles;
use crate::workbench::storage;
use crate::workbench::view::Tone;

answers! {
    pub(super) struct LearnerRow {
        label: String,
        /// Names the learner from one grading to the next.
        key: String,
        /// Changes with the learner's programs.
        fingerprint: String,
        /// One for each column.
        cells: Vec<(Tone, String)>,
        points: String,
        computed: String,
        grade: Option<String>,
        /// The notes and the comment.
        remark: String,
        /// Why the teacher's points do not count.
        objection: Option<String>,
    }

    pub(super) struct LearnerWork {
        notes: Vec<String>,
        findings: Vec<CaseFinding>,
        /// Names and texts.
        programs: Vec<(String, String)>,
    }

    struct CaseFinding {
        heading: String,
        reason: String,
        can_play: bool,
    }

    /// A folder in which the workbench can check the learner's program, and play the case.
    pub(super) struct Replay {
        files: std::collections::BTreeMap<String, Bytes>,
        program: String,
        case: usize,
    }
}

/// Nothing leaves the computed points.
pub(super) fn read_points(typed: &str, language: Language) -> Answer<Option<f64>> {
    let refusal =
        text!("`{typed}` ist keine Punktzahl wie 2 oder 1,5.", "`{typed}` is not a number of points such as 2 or 1.5.");
    if typed.is_empty() {
        Ok(None)
    } else {
        read_number(typed).map(Some).ok_or_else(|| refusal.get(language).to_owned())
    }
}

fn fingerprint(grade: &Grade) -> String {
    let programs: String = grade.tasks.iter().flat_map(|task| &task.sources).map(|source| &*source.text).collect();
    format!("{:016x}", storage::fingerprint(programs.as_bytes()))
}

impl LearnerRow {
    pub fn of(sheet: &Sheet, label: &str, grade: &Grade, language: Language) -> Self {
        let cell = |column: &Column| {
            let mark = column.mark(grade);
            let tone = match mark.verdict {
                _ if mark.is_passed() => Tone::Success,
                verdict if verdict.is_undecided() => Tone::Warning,
                _ => Tone::Error,
            };
            (tone, format!("{} {}", report::sign(mark.verdict), mark.verdict.label().get(language)))
        };
        let is_too_much = grade.points() > sheet.max_points() + 1e-9;
        let excess =
            is_too_much.then(|| language.pick("Mehr Punkte als möglich.", "More points than are possible.").to_owned());
        let notes = report::remarks(grade).into_iter().map(|note| note.get(language).to_owned());
        Self {
            label: label.to_owned(),
            // Only Moodle's ID is there with and without a roster.
            key: grade
                .id
                .as_ref()
                .filter(|_| grade.moodle_folder.is_some())
                .map_or(label.to_owned(), |id| format!("{}#{id}", grade.name)),
            fingerprint: fingerprint(grade),
            cells: Column::all(sheet, language).iter().map(cell).collect(),
            points: format!("{} / {}", number(grade.points(), language), number(sheet.max_points(), language)),
            computed: number(grade.computed_points(), language),
            grade: sheet.grade_of(grade).map(str::to_owned),
            remark: excess.into_iter().chain(notes).chain(grade.comment.clone()).collect::<Vec<_>>().join(" "),
            objection: None,
        }
    }

    pub fn with_objection(self, objection: Option<String>) -> Self {
        Self { objection, ..self }
    }
}

/// The columns that are not passed. What keeps a program from running at all is said once.
fn failed<'a>(sheet: &'a Sheet, grade: &Grade, language: Language) -> Vec<Column<'a>> {
    let mut columns = Column::all(sheet, language);
    columns.retain(|column| !column.mark(grade).is_passed());
    columns.dedup_by(|one, other| {
        let (mark, earlier) = (one.mark(grade), other.mark(grade));
        one.task == other.task && mark.trial.is_none() && mark.reason == earlier.reason
    });
    columns
}

impl LearnerWork {
    pub fn of(sheet: &Sheet, grade: &Grade, language: Language) -> Self {
        let finding = |column: Column| {
            let mark = column.mark(grade);
            let place =
                mark.line.as_ref().map(|(file, line)| format!("{file}, {} {line}: ", language.pick("Zeile", "line")));
            let verdict = mark.verdict.label().get(language).to_owned();
            CaseFinding {
                can_play: mark.trial.is_some() && column.case.is_some(),
                heading: if mark.trial.is_some() || sheet.has_tasks { column.heading } else { verdict },
                reason: place.unwrap_or_default() + mark.reason.as_ref().map_or("", |reason| reason.get(language)),
            }
        };
        let sources = grade.tasks.iter().flat_map(|task| &task.sources);
        Self {
            notes: grade.notes.iter().map(|note| note.get(language).to_owned()).collect(),
            findings: failed(sheet, grade, language).into_iter().map(finding).collect(),
            programs: sources.map(|source| (source.path.clone(), source.text.replace("\r\n", "\n"))).collect(),
        }
    }
}

impl Replay {
    /// `finding` is an index of [`LearnerWork`]'s.
    pub fn of(sheet: &Sheet, own: &MemoryFiles, grade: &Grade, finding: usize, language: Language) -> Option<Self> {
        let column = failed(sheet, grade, language).into_iter().nth(finding)?;
        let (exercise, sources) = (&sheet.tasks[column.task].exercise, &grade.tasks[column.task].sources);
        let mut files: Folder = folder_of(own, &exercise.folder);
        let teachers: Folder =
            files.clone().into_iter().filter(|(path, _)| exercise.is_teachers(path.as_ref())).collect();
        let mut paths = Vec::new();
        for source in sources {
            let parts = Path::new(&source.path).components().filter(|part| matches!(part, Component::Normal(_)));
            let mut path = parts.fold(language.pick("Abgabe", "Hand-in").to_owned(), |path, part| {
                format!("{path}/{}", part.as_os_str().display())
            });
            // The program may have come in a document.
            if ![".ham", ".java"].iter().any(|ending| path.to_lowercase().ends_with(ending)) {
                path += ".ham";
            }
            files.insert(path.clone(), Bytes(source.text.clone().into()));
            paths.push(path);
        }
        // A run looks for the provided classes beside the program.
        let program = paths.into_iter().next()?;
        let (folder, _) = program.rsplit_once('/')?;
        files.extend(teachers.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes)));
        Some(Self { files, program, case: column.case?.0 })
    }
}
