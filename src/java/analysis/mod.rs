//! Answers questions about a text while it is being written, so also about a broken one. Knows no editor.
//!
//! Offsets are bytes of the file's whole text, with the marker of its kind.

pub(crate) mod bench;
mod completion;
mod parameters;
mod purposes;
pub(crate) mod reference;
mod rename;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::path::Path;

use super::check::{Answer, Checker, ClassFiles, Question, Symbol, SymbolKind, Trees};
use super::compile::on_large_stack;
use super::root::Root;
use super::syntax::tree::ClassKind;
use super::syntax::{self, FileKind, TokenClass};
use crate::diagnostic::{Place, Text};
use crate::source::{FileId, Files, SourceFile, Sources};
pub(crate) use completion::{OfferKind, complete};
pub(crate) use parameters::{Hint, parameter_hint};
pub(crate) use rename::rename;

/// A file as the editor has it, among the files that it can use.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub path: &'a Path,
    pub text: &'a str,
    pub files: &'a dyn Files,
}

impl Subject<'_> {
    fn ask(self, question: Question) -> Answer {
        let root = Root::of(self.path, self.text);
        if matches!(root.kind, FileKind::Other(_)) {
            return Answer::default();
        }
        on_large_stack(|| {
            let (trees, mut sources) = (Trees::default(), Sources::default());
            let file = sources.add(SourceFile::new(self.path, self.text));
            let mut checker = Checker::new(&trees, ClassFiles::new(self.path, &[], self.files), sources, root.dialect);
            checker.ask(question);
            checker.check(syntax::parse_leniently(file, self.text, root.wrapper()), root.kind);
            checker.into_answer()
        })
    }

    /// Whether a caret at this offset is in a comment or between quotes.
    fn is_prose(self, caret: usize) -> bool {
        syntax::highlight(self.text).into_iter().any(|(range, class)| {
            let token = &self.text[range.clone()];
            let is_closed = match class {
                TokenClass::Comment => token.starts_with("/*") && token.ends_with("*/"),
                TokenClass::Text => token.len() > 1 && token.ends_with(['"', '\'']),
                _ => return false,
            };
            range.start < caret && (caret < range.end || (caret == range.end && !is_closed))
        })
    }

    fn word_around(self, offset: usize) -> Range<usize> {
        let is_in_word = |each: char| each.is_alphanumeric() || "_$".contains(each);
        let (before, behind) = self.text.split_at(self.text.floor_char_boundary(offset));
        before.trim_end_matches(is_in_word).len()..self.text.len() - behind.trim_start_matches(is_in_word).len()
    }
}

/// What every name of a file stands for.
pub(crate) struct Analysis(Answer);

/// A line about the word at `range`.
pub(crate) struct Explanation {
    pub range: Range<usize>,
    pub code: String,
    pub purpose: Text,
}

impl Analysis {
    pub fn of(subject: Subject) -> Self {
        Self(subject.ask(Question::Names))
    }

    /// An offset at either end of a name counts.
    fn symbol_at(&self, offset: usize) -> Option<(Range<usize>, &Symbol)> {
        let index = self.0.mentions.partition_point(|(span, _)| span.file == FileId(0) && span.range().end < offset);
        let (span, symbol) =
            self.0.mentions.get(index).filter(|(span, _)| span.file == FileId(0) && span.range().start <= offset)?;
        Some((span.range(), &self.0.symbols[*symbol]))
    }

    /// Of a name or a keyword.
    pub fn explain(&self, subject: Subject, offset: usize) -> Option<Explanation> {
        if let Some((range, symbol)) = self.symbol_at(offset) {
            return Some(Explanation {
                range,
                code: as_declared(symbol),
                purpose: purposes::of(symbol, &self.0.sources),
            });
        }
        let range = subject.word_around(offset);
        let word = &subject.text[range.clone()];
        let topic = reference::topic_of(word)
            .filter(|_| syntax::words::keywords().any(|keyword| keyword == word) && !subject.is_prose(offset))?;
        Some(Explanation { code: word.to_owned(), range, purpose: topic.summary() })
    }

    /// None for what the library declares.
    pub fn declaration(&self, offset: usize) -> Option<Place> {
        Some(Place::of(self.symbol_at(offset)?.1.declaration?, &self.0.sources))
    }
}

/// The chapter and the topic of the reference that explain the word at this offset.
pub(crate) fn topic_at(subject: Subject, offset: usize) -> Option<(usize, usize)> {
    reference::position_of(&subject.text[subject.word_around(offset)])
}

/// `void gehe(int schritte)`, `int anzahl` or `class Katze`.
fn as_declared(symbol: &Symbol) -> String {
    let Symbol { name, ty, .. } = symbol;
    match symbol.kind {
        SymbolKind::Method | SymbolKind::Constructor => {
            format!("{ty} {name}({})", symbol.parameters.join(", ")).trim_start().to_owned()
        }
        SymbolKind::Local | SymbolKind::Field => format!("{ty} {name}"),
        SymbolKind::Class(ClassKind::Class) => format!("class {name}"),
        SymbolKind::Class(ClassKind::Interface) => format!("interface {name}"),
        SymbolKind::Class(ClassKind::Enum) => format!("enum {name}"),
        SymbolKind::Class(ClassKind::Record) => format!("record {name}"),
        SymbolKind::TypeVariable => format!("<{name}>"),
        SymbolKind::Label => format!("{name}:"),
    }
}
