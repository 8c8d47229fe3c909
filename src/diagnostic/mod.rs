//! Messages in German and English, and the places that they speak of.
//! Each module keeps its own messages in a [`catalogue!`]; this one knows none of them.

mod files;
mod position;
mod render;
pub(crate) mod spreadsheet;
mod text;

use std::ops::Range;
use std::sync::Arc;

use crate::source::{SourceFile, Sources, Span};

pub use files::LoadError;
pub(crate) use files::{read_file, write_failure};
pub use position::{Repair, TextPosition};
pub(crate) use render::{harmless, steers_terminal};
pub use text::Language;
pub(crate) use text::{Localise, Text, catalogue, text};

/// What is wrong and how to mend it, wherever that is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    /// Stable across releases, since scripts rely on it.
    pub code: String,
    pub text: Text,
    pub help: Option<Text>,
}

impl Message {
    /// An error at `span`.
    pub fn at(self, span: Span) -> Problem {
        Problem { severity: Severity::Error, message: self, span, related: Vec::new(), fixes: Vec::new() }
    }

    /// An error about a file that has no line to show, such as a missing one.
    pub fn about(self, file: impl Into<std::path::PathBuf>) -> Diagnostic {
        self.in_file(&Arc::new(SourceFile::new(file, "")), 0..0)
    }

    /// An error at `range` of a file that stands alone.
    pub fn in_file(self, file: &Arc<SourceFile>, range: Range<usize>) -> Diagnostic {
        let place = Place { file: file.clone(), range };
        Diagnostic { severity: Severity::Error, message: self, place, related: Vec::new(), fixes: Vec::new() }
    }
}

/// How much a [`Diagnostic`] weighs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// A mistake, which keeps the program from starting or has ended it.
    Error,
    /// The program may well be right, but needs something that is not offered.
    Unsupported,
    /// Allowed, but surely not meant.
    Warning,
}

/// A message at a span, as the compiler collects them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub severity: Severity,
    pub message: Message,
    pub span: Span,
    /// Other places that explain this one.
    pub related: Vec<(Span, Text)>,
    /// Replacements that together make the repair.
    pub fixes: Vec<(Span, String)>,
}

impl Problem {
    pub fn warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    pub fn unsupported(self) -> Self {
        Self { severity: Severity::Unsupported, ..self }
    }

    pub fn related(mut self, span: Span, label: Text) -> Self {
        self.related.push((span, label));
        self
    }

    pub fn fix(mut self, span: Span, replacement: impl Into<String>) -> Self {
        self.fixes.push((span, replacement.into()));
        self
    }

    pub fn locate(mut self, sources: &Sources) -> Diagnostic {
        let place = |span| Place::of(span, sources);
        if let Some(part) = place(self.span).part_name() {
            let what = self.message.text;
            self.message.text = text!("{part}: {what}", "{part}: {what}"; part, what);
        }
        Diagnostic {
            severity: self.severity,
            message: self.message,
            place: place(self.span),
            related: self.related.into_iter().map(|(span, label)| (place(span), label)).collect(),
            fixes: self.fixes.into_iter().map(|(span, code)| (place(span), code)).collect(),
        }
    }
}

/// A range of a file, together with that file.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub file: Arc<SourceFile>,
    pub range: Range<usize>,
}

impl Place {
    pub fn of(span: Span, sources: &Sources) -> Self {
        Self { file: sources.get(span.file).clone(), range: span.range() }
    }

    pub fn line(&self) -> u32 {
        self.file.line_of(self.range.start)
    }

    /// In a picture program, the block, state or box.
    pub fn part_name(&self) -> Option<Text> {
        let name = self.file.part_name(self.range.start)?;
        Some(Text { german: name.german.clone(), english: name.english.clone() })
    }
}

/// An error or a warning about a program or a territory.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub(crate) severity: Severity,
    pub(crate) message: Message,
    pub(crate) place: Place,
    pub(crate) related: Vec<(Place, Text)>,
    pub(crate) fixes: Vec<(Place, String)>,
}

impl Diagnostic {
    /// The name of this kind of message, such as `missing-semicolon`. It never changes.
    pub fn code(&self) -> &str {
        &self.message.code
    }

    /// Whether it is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The file's name, without its folder.
    pub fn file(&self) -> String {
        self.place.file.name().into_owned()
    }

    /// The line, counted from 1.
    pub fn line(&self) -> u32 {
        self.place.line()
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> u32 {
        self.place.file.column_of(self.place.range.start)
    }

    /// What is wrong.
    pub fn message(&self, language: Language) -> &str {
        self.message.text.get(language)
    }

    /// How to mend it.
    pub fn help(&self, language: Language) -> Option<&str> {
        self.message.help.as_ref().map(|help| help.get(language))
    }

    pub(crate) fn warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }
}
