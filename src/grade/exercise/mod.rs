//! An exercise: its task, its cases, and the result that each of them expects.

mod load;
mod messages;
mod pack;
mod section;
mod settings;
mod variation;

use std::path::{Path, PathBuf};

use super::checker::Checker;
use super::comparison::{Aspect, Expected};
use super::rules::Rules;
use crate::diagnostic::Text;
use crate::run::Options;
use crate::source::MemoryFiles;
use crate::territory::Territory;

#[cfg(feature = "window")]
pub(crate) use load::is_exercise;
pub(crate) use pack::pack;

pub(super) const SETTINGS_FILE: &str = "exercise.toml";

pub(crate) struct Exercise {
    pub title: Text,
    /// Plain text; empty if there is none.
    pub task: Text,
    /// The file name that learners are asked to use.
    pub program: Option<String>,
    pub cases: Vec<Case>,
    pub folder: PathBuf,
    /// The model solution's path. A pack has none.
    pub solution: Option<PathBuf>,
    pub is_pack: bool,
    pub(super) rules: Rules,
    pub(super) checker: Option<Checker>,
    /// The teacher's classes that every program can use, by their paths in the folder.
    pub(super) provided: MemoryFiles,
    /// The program that learners start from.
    pub(super) starter: Option<Vec<u8>>,
    /// The text of `exercise.toml`.
    settings: String,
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
    pub expected: Expected,
}

impl Trial {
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
        self.cases.iter().map(|case| case.points).sum()
    }
}

/// The title that the text of an `exercise.toml` gives.
#[cfg(feature = "window")]
pub(super) fn title(name: &str, text: &str) -> Option<Text> {
    settings::Settings::read(&std::sync::Arc::new(crate::source::SourceFile::new(name, text))).ok()?.title
}
