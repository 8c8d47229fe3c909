//! What is to be graded. The command and each of its worker processes open the same job, and so see the same class.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::cli::Failure;
use crate::cli::pack::LoadedSheet;
use crate::diagnostic::{Diagnostic, Language, text};
use crate::grade::{Class, Grader, Grouping, HandIn, Input, SharedClasses, Wanted};
use crate::source::{Disk, Files};

/// Its paths are of the system's own kind of text, which need not be Unicode.
#[derive(Serialize, Deserialize)]
pub(super) struct Job {
    pub exercise: OsString,
    pub submissions: Vec<OsString>,
    pub classpath: Vec<OsString>,
    /// The reports and lists that are named, which are no hand-ins wherever they lie.
    pub left_out: Vec<OsString>,
    pub grouping: Grouping,
    pub is_german: bool,
    pub wanted: Wanted,
}

impl Job {
    pub fn language(&self) -> Language {
        if self.is_german { Language::German } else { Language::English }
    }

    pub fn load(&self) -> Result<LoadedSheet, Vec<Diagnostic>> {
        let classpath: Vec<PathBuf> = self.classpath.iter().map(PathBuf::from).collect();
        LoadedSheet::from(self.exercise.as_ref(), &SharedClasses::read(&classpath, &Disk), self.language())
    }

    pub fn class(&self, LoadedSheet { sheet, zipped, .. }: &LoadedSheet) -> Result<Class, Failure> {
        let exercises = || sheet.tasks.iter().map(|task| &task.exercise);
        if !self.submissions.is_empty() {
            let left_out = self.left_out.iter().map(Path::new).chain([Path::new(&self.exercise)]);
            let left_out: Vec<PathBuf> = left_out.map(|path| Disk.absolute(path)).collect();
            let inputs = self.submissions.iter().map(|path| Input::on_disk(path.as_ref(), &left_out));
            Ok(Class::of(inputs.collect::<Result<_, _>>()?, &self.grouping, sheet)?)
        } else if exercises().all(|exercise| exercise.is_pack) {
            let input = zipped
                .as_ref()
                .map_or_else(|| Input::on_disk(&sheet.folder, &[]), |files| Ok(Input::in_memory("", files)));
            Ok(Class { split: Default::default(), ..Class::of(vec![input?], &Grouping::Single, sheet)? })
        } else if exercises().all(|exercise| exercise.solution.is_some()) {
            Ok(Class { hand_ins: vec![HandIn::of_solutions(sheet)], ..Class::default() })
        } else {
            Err(text!(
                "Die Aufgabe hat keine Musterlösung. Nenne eine Abgabe, die getestet werden soll.",
                "The exercise has no model solution. Name a submission to test."
            )
            .into())
        }
    }

    /// With a single hand-in, the terminal explains each failure.
    pub fn grader<'a>(&self, loaded: &'a LoadedSheet, class: &Class) -> Grader<'a> {
        let wanted = Wanted { terminal: self.wanted.terminal && class.hand_ins.len() == 1, ..self.wanted };
        Grader { sheet: &loaded.sheet, files: &*loaded.files, language: self.language(), wanted }
    }

    /// Whether another process would find the same files. A pipe can be read only once.
    pub fn can_be_shared(&self) -> bool {
        let is_lasting =
            |path: &Path| (path.is_file() || path.is_dir()) && !path.starts_with("/dev") && !path.starts_with("/proc");
        !self.submissions.is_empty() && self.submissions.iter().all(|path| is_lasting(path.as_ref()))
    }
}
