//! An exercise: its task, its cases, and the result that each of them expects.

mod learn;
mod load;
mod messages;
mod pack;
mod section;
mod settings;
mod sheet;
mod variation;
mod warnings;

use std::path::{Path, PathBuf};

use super::checker::Checker;
use super::comparison::{Aspect, Expected};
use super::entrant::{Call, Shape};
use super::markdown;
use super::provided::SharedClasses;
use super::rules::Rules;
use super::scale::Scale;
use crate::diagnostic::{Language, Message, Text};
use crate::java::syntax::words::{Word, WordKind, words};
use crate::run::Options;
use crate::source::names::stem;
use crate::source::{MemoryFiles, decode};
use crate::territory::Territory;

pub(crate) use load::{is_exercise, is_settings, is_solution};
pub(crate) use pack::pack;
pub(crate) use sheet::{Sheet, Task};

pub(crate) const SETTINGS_FILE: &str = "exercise.toml";

pub(crate) struct Exercise {
    pub title: Text,
    /// As it is written; empty if there is none. [`Exercise::task_markdown`] tells how it is meant.
    pub task: Text,
    /// Those of the task and the hints, by their paths in the folder.
    pub pictures: MemoryFiles,
    /// In Markdown, to be shown one by one.
    pub hints: Vec<Text>,
    /// What is offered to write the program in, the first by default. Any hand-in is judged alike.
    pub editors: Vec<Editor>,
    /// The file name that learners are asked to use.
    pub program: Option<String>,
    /// That name in both languages. Either counts.
    pub(super) program_names: Option<Text>,
    pub cases: Vec<Case>,
    pub folder: PathBuf,
    /// The first model solution's path. A pack has none.
    pub solution: Option<PathBuf>,
    pub other_solutions: Vec<PathBuf>,
    pub is_pack: bool,
    pub(super) rules: Rules,
    pub(super) checker: Option<Checker>,
    /// The teacher's classes that every program can use, by their paths in the folder.
    pub(super) provided: MemoryFiles,
    /// The program that learners start from.
    pub(super) starter: Option<Vec<u8>>,
    pub(super) shared: SharedClasses,
    pub(super) scale: Scale,
    format: i64,
    /// What loading has noticed.
    warnings: Vec<Message>,
    /// The text of `exercise.toml`.
    settings: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Editor {
    Java,
    Blocks,
}

/// One column of the results. A program passes it by passing all its trials.
pub(crate) struct Case {
    pub name: String,
    /// The path of its `.ter` file in the folder; none for the empty territory.
    pub territory: Option<String>,
    /// Learners are told nothing of it but the verdict.
    pub hidden: bool,
    pub points: f64,
    pub compare: Vec<Aspect>,
    /// What the model solution changes, and so what is worth comparing.
    pub telling: Vec<Aspect>,
    /// Runs in place of `main`.
    pub call: Option<Call>,
    /// The program has to reach its limit.
    pub endless: bool,
    /// A search of the threads' schedules on its first trial has to find nothing.
    pub explore: bool,
    /// In an endless task, the model solution's hamsters never act, so output counts as acting.
    pub only_writes: bool,
    /// One for each variation of the territory and each seed, so at least one.
    pub trials: Vec<Trial>,
}

/// One run that a program has to get right.
pub(crate) struct Trial {
    pub start: Territory,
    pub input: String,
    pub seed: i64,
    pub max_steps: u64,
    pub max_actions: Option<u64>,
    /// A variation that stays out of the pack.
    pub is_secret: bool,
    pub expected: Expected,
    /// The results of further model solutions.
    pub alternatives: Vec<Expected>,
}

impl Trial {
    /// All that are right.
    pub fn results(&self) -> impl Iterator<Item = &Expected> {
        std::iter::once(&self.expected).chain(&self.alternatives)
    }

    pub fn options(&self) -> Options {
        Options { seed: self.seed, max_actions: self.max_actions, max_steps: Some(self.max_steps) }
    }
}

impl Exercise {
    /// Whether a file of this name is the checker or a provided class, and so no learner's program.
    pub fn is_teachers(&self, file: &Path) -> bool {
        let checker = self.checker.iter().flat_map(|checker| checker.sources.iter());
        checker.chain(self.provided.iter()).any(|(path, _)| path.file_name() == file.file_name())
    }

    pub fn max_points(&self) -> f64 {
        self.cases.iter().map(|case| case.points).chain(self.rules.points).sum()
    }

    /// Whether the file has the `program` name, in either language and with any extension.
    pub(super) fn asks_for(&self, file: &Path) -> bool {
        let plain = |path: &Path| super::names::plain_letters(&stem(path));
        let names = self.program_names.iter().flat_map(|names| [&names.german, &names.english]);
        names.map(|name| plain(name.as_ref())).any(|name| name == plain(file))
    }

    /// Whether the text is what the pack began with, apart from comments and layout.
    pub(super) fn is_untouched(&self, text: &str) -> bool {
        let starter = self.starter.as_deref().map_or(pack::EMPTY_PROGRAM.to_owned(), decode);
        words(&starter).iter().map(|word| word.text).eq(words(text).iter().map(|word| word.text))
    }

    /// An old pack does not tell what its program began with.
    pub(super) fn knows_starter(&self) -> bool {
        !self.is_pack || self.starter.is_some()
    }

    pub(super) fn has_calls(&self) -> bool {
        self.cases.iter().any(|case| case.call.is_some())
    }

    /// Whether a case's `call` names a class or a method that the text may declare.
    pub(super) fn calls_into(&self, text: &str) -> bool {
        if !self.has_calls() {
            return false;
        }
        let (shape, own) = (Shape::of(text), words(text));
        let is_method = |name: &str| {
            let is_head = |three: &[Word]| {
                three[1].text.eq_ignore_ascii_case(name) && three[2].text == "(" && Shape::is_type_end(&three[0])
            };
            own.windows(3).any(is_head)
        };
        self.cases.iter().flat_map(|case| &case.call).any(|call| {
            let called = words(&call.text);
            let is_member = |index: usize| index > 0 && matches!(called[index - 1].text, "." | "new");
            let mut names = called.iter().enumerate().filter(|(_, word)| word.kind == WordKind::Name);
            names.any(|(index, name)| {
                shape.classes.iter().any(|class| class == name.text) || !is_member(index) && is_method(name.text)
            })
        })
    }

    /// Asks for the program under its name in this language.
    pub fn prefer(&mut self, language: Language) {
        self.program = self.program_names.as_ref().map(|names| names.get(language).to_owned());
    }

    /// In format 1 the task is plain text, which this keeps looking so.
    pub fn task_markdown(&self, language: Language) -> String {
        let task = self.task.get(language);
        if self.format == 1 { markdown::of_plain(task) } else { task.to_owned() }
    }

    pub fn task_html(&self, language: Language) -> String {
        markdown::html(&self.task_markdown(language), &self.pictures)
    }
}
