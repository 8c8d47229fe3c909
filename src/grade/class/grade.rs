//! What is kept of each learner until the whole class is done.

use serde::{Deserialize, Serialize};

use super::Work;
use super::choice::LOOSE_FOLDER;
use crate::diagnostic::Text;
use crate::grade::output::{abridged, cut};
use crate::grade::{CaseResult, HandIn, Judgement, Sheet, Task, Verdict};
use crate::source::names::file_name;

/// The most characters that are kept of one task's files. A program of 20,000 lines has about this many.
const MAX_SOURCE: usize = 1 << 20;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Grade {
    pub name: String,
    pub id: Option<String>,
    pub moodle_folder: Option<String>,
    /// Which program was chosen and why, and what could not be read.
    pub notes: Vec<Text>,
    /// One for each task, and so just one unless it is a sheet.
    pub tasks: Vec<TaskGrade>,
    /// The download is damaged where this learner's files lie.
    pub is_damaged: bool,
    /// The teacher's own points, which replace the computed ones.
    pub given_points: Option<f64>,
    pub comment: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct TaskGrade {
    /// The name of the program that was judged.
    pub file: Option<String>,
    /// One for each case.
    pub marks: Vec<Mark>,
    /// Where the rules carry points.
    pub rules: Option<Mark>,
    pub points: f64,
    /// The program first, and then the learner's classes that it uses.
    pub sources: Vec<Source>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Source {
    /// In the hand-in.
    pub path: String,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub verdict: Verdict,
    /// Why the case is not passed.
    pub reason: Option<Text>,
    /// The same for all who made this kind of mistake.
    pub code: String,
    /// The file and the line to blame.
    pub line: Option<(String, u32)>,
    /// The index of the trial that failed, if the program ran.
    pub trial: Option<usize>,
}

impl Mark {
    fn of(CaseResult { verdict, failure }: &CaseResult) -> Self {
        let failure = failure.as_ref();
        Self {
            verdict: *verdict,
            reason: failure.map(|failure| failure.reason.clone()),
            code: failure.map(|failure| failure.code.clone()).unwrap_or_default(),
            line: failure.and_then(|it| it.place.as_ref()).map(|place| (abridged(&place.file.name()), place.line())),
            trial: failure.filter(|failure| failure.actual.is_some()).map(|failure| failure.trial),
        }
    }

    pub fn is_passed(&self) -> bool {
        self.verdict == Verdict::Passed
    }
}

impl TaskGrade {
    pub(super) fn of(task: &Task, program: Option<&std::path::Path>, judgement: &Judgement) -> Self {
        let mut room = MAX_SOURCE;
        let own = judgement.sources.iter().filter(|file| !file.path().starts_with(LOOSE_FOLDER));
        let sources = own.map(|file| {
            let text = cut(file.text(), room);
            room = room.saturating_sub(text.len());
            Source { path: file.path().to_string_lossy().replace('\\', "/"), text }
        });
        Self {
            file: program.map(|path| abridged(&file_name(path))),
            marks: judgement.results.iter().map(Mark::of).collect(),
            rules: judgement.rules.as_ref().map(Mark::of),
            points: judgement.points(&task.exercise),
            sources: sources.collect(),
        }
    }

    /// Those of the cases, and then that of the rules.
    pub fn all_marks(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().chain(&self.rules)
    }
}

impl Grade {
    pub(super) fn of(sheet: &Sheet, hand_in: &HandIn, work: &Work) -> Self {
        let overlooked = work.tasks.iter().flat_map(|(_, judgement)| &judgement.notes);
        let tasks = sheet.tasks.iter().zip(&work.tasks);
        Self {
            name: hand_in.name.clone(),
            id: hand_in.id.clone(),
            moodle_folder: hand_in.moodle_folder.clone(),
            notes: hand_in.notes.iter().chain(&work.notes).chain(overlooked).cloned().collect(),
            tasks: tasks
                .map(|(task, (program, judgement))| TaskGrade::of(task, program.as_deref(), judgement))
                .collect(),
            is_damaged: work.is_damaged,
            ..Self::default()
        }
    }

    /// Those of the cases of all tasks.
    pub fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.tasks.iter().flat_map(|task| &task.marks)
    }

    pub fn computed_points(&self) -> f64 {
        self.tasks.iter().fold(0.0, |sum, task| sum + task.points)
    }

    pub fn points(&self) -> f64 {
        self.given_points.unwrap_or_else(|| self.computed_points())
    }

    pub fn passed(&self) -> usize {
        self.marks().filter(|mark| mark.is_passed()).count()
    }

    pub fn has_passed_all(&self) -> bool {
        self.tasks.iter().flat_map(TaskGrade::all_marks).all(Mark::is_passed)
    }

    /// The first case that the teacher has to look at, unless they have given points.
    pub fn undecided(&self) -> Option<&Mark> {
        self.marks().find(|mark| mark.verdict.is_undecided() && self.given_points.is_none())
    }

    pub fn is_missing(&self) -> bool {
        self.marks().all(|mark| mark.verdict == Verdict::Missing)
    }

    /// The names of the programs that were judged.
    pub fn file(&self) -> Option<String> {
        Some(self.tasks.iter().filter_map(|task| task.file.as_deref()).collect::<Vec<_>>().join(", "))
            .filter(|it| !it.is_empty())
    }
}
