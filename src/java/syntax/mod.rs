//! Text to tree. Knows the grammar and the slips that people make in it, but no names or types.

mod chains;
mod grammar;
mod highlight;
mod joined_void;
mod kind;
mod layout;
mod lexer;
mod limits;
mod lints;
mod literal;
pub(crate) mod messages;
mod recovery;
#[cfg(test)]
mod tests;
mod token;
pub(crate) mod tree;
pub(crate) mod words;

use crate::diagnostic::Problem;
use crate::source::{FileId, Span};
use grammar::Grammar;
pub(crate) use grammar::MethodHead;
pub(crate) use highlight::{TokenClass, highlight, highlight_from};
pub(crate) use kind::{FileKind, file_kind, java_file_kind, marker_range, seems_to_have_main};
pub(crate) use limits::{HAS_SMALL_STACK, MOST_MEBIBYTES};
pub(crate) use token::{SENSORS, unfinished_keyword};
use tree::{Block, Unit};

#[derive(Debug)]
pub(crate) struct Parsed {
    pub unit: Unit,
    pub problems: Vec<Problem>,
    /// False if a mistake may have cost declarations, so that checking would only add false messages.
    pub members_intact: bool,
    /// The memory that the file takes of the budget for compiling.
    pub bytes: usize,
}

/// Imports, and then members, which are wrapped in one public class of the given name.
pub(crate) fn parse_program(file: FileId, text: &str, class_name: &str) -> Parsed {
    parse_user_file(Grammar::new(file, text, Some(class_name)))
}

pub(crate) fn parse_class_file(file: FileId, text: &str) -> Parsed {
    parse_user_file(Grammar::new(file, text, None))
}

fn parse_user_file(grammar: Grammar<'_>) -> Parsed {
    let mut parsed = match limits::weighed_tokens(grammar.text) {
        Ok((tokens, bytes)) => Parsed { bytes, ..recovery::parse(grammar, tokens) },
        Err(offset) => {
            let problem = messages::program_too_large(MOST_MEBIBYTES).at(Span::new(grammar.file, offset..offset));
            Parsed { unit: recovery::empty_unit(grammar), problems: vec![problem], members_intact: false, bytes: 0 }
        }
    };
    parsed.unit.classes.iter_mut().for_each(|class| joined_void::split(class, &mut parsed.problems));
    if parsed.problems.is_empty() {
        parsed.problems = lints::warnings(grammar, &parsed.unit);
    }
    parsed
}

/// As much of a tree as the text gives, with no messages. `wrapper` is the class around a program's members.
pub(crate) fn parse_leniently(file: FileId, text: &str, wrapper: Option<&str>) -> Parsed {
    let strict = Grammar::new(file, text, wrapper);
    let (tokens, bytes) = limits::weighed_tokens(text).unwrap_or_else(|_| (lexer::tokens(text, 0..0), 0));
    let unit = strict.unit(&tokens).or_else(|_| Grammar { is_lenient: true, ..strict }.unit(&tokens));
    Parsed {
        unit: unit.map_or_else(|_| recovery::empty_unit(strict), |(unit, _)| unit),
        problems: Vec::new(),
        members_intact: true,
        bytes,
    }
}

/// Whether the grammar takes the text as it is.
pub(crate) fn parses(text: &str, wrapper: Option<&str>) -> bool {
    Grammar::new(FileId::default(), text, wrapper).unit(&lexer::tokens(text, 0..text.len())).is_ok()
}

/// Where the grammar first fails, in plain words and with no attempt at a repair.
pub(crate) fn first_failure(text: &str, wrapper: Option<&str>) -> Option<Problem> {
    let (grammar, tokens) = (Grammar::new(FileId::default(), text, wrapper), lexer::tokens(text, 0..text.len()));
    grammar.unit(&tokens).err().map(|failure| recovery::describe(grammar, &tokens, &failure))
}

pub(crate) fn parse_method_head(text: &str) -> Option<MethodHead> {
    Grammar::new(FileId::default(), text, None).method_head(&lexer::tokens(text, 0..text.len()))
}

/// A class file whose methods' bodies are left for [`parse_deferred`].
pub(crate) fn parse_library(file: FileId, text: &str) -> Parsed {
    match Grammar::new(file, text, None).unit(&lexer::folded_tokens(text)) {
        Ok((unit, _)) => Parsed { unit, problems: Vec::new(), members_intact: true, bytes: 0 },
        Err(_) => parse_class_file(file, text),
    }
}

/// The body at `span`, in a file with this whole `text`.
pub(crate) fn parse_deferred(span: Span, text: &str) -> Result<Block, Problem> {
    let grammar = Grammar::new(span.file, text, None);
    let tokens = lexer::tokens(text, span.range());
    grammar.block(&tokens).map_err(|failure| recovery::describe(grammar, &tokens, &failure))
}

#[cfg(test)]
pub(crate) fn token_ranges(text: &str) -> Vec<std::ops::Range<usize>> {
    let tokens = lexer::tokens(text, 0..text.len());
    tokens.into_iter().map(token::Token::range).filter(|range| !range.is_empty()).collect()
}
