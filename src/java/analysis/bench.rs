//! The analysis as far as a benchmark needs it.

use std::path::Path;

use super::{Analysis, Subject, complete, parameter_hint, rename};
use crate::source::MemoryFiles;

/// The text of a program that is being written. Each question gives the number of its answers.
pub struct Writing<'a>(pub &'a str);

impl Writing<'_> {
    fn ask(&self, question: impl FnOnce(Subject) -> Option<usize>) -> usize {
        question(Subject { path: Path::new("Lauf.ham"), text: self.0, files: &MemoryFiles::default() }).unwrap_or(0)
    }

    /// What could stand at the caret.
    pub fn completions(&self, caret: usize) -> usize {
        self.ask(|subject| Some(complete(subject, caret, true)?.1.len()))
    }

    /// The overloads of the call around the caret.
    pub fn parameter_forms(&self, caret: usize) -> usize {
        self.ask(|subject| Some(parameter_hint(subject, caret)?.forms.len()))
    }

    /// The line about a word.
    pub fn explanations(&self, offset: usize) -> usize {
        self.ask(|subject| Analysis::of(subject).explain(subject, offset).map(|_| 1))
    }

    /// The places at which a name would change.
    pub fn renamed_places(&self, offset: usize) -> usize {
        self.ask(|subject| {
            Some(rename(subject, offset, "renamed", Path::new("")).ok()?.edits.values().map(Vec::len).sum())
        })
    }
}
