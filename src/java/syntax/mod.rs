//! Text to tree. Knows the grammar and the slips that people make in it, but no names or types.

mod grammar;
#[cfg(any(test, feature = "window"))]
mod highlight;
mod joined_void;
mod kind;
mod layout;
mod lexer;
mod lints;
mod literal;
pub(crate) mod messages;
mod recovery;
#[cfg(test)]
mod tests;
mod token;
pub(crate) mod tree;

use crate::diagnostic::Problem;
use crate::source::{FileId, Span};
use grammar::Grammar;
#[cfg(any(test, feature = "window"))]
pub(crate) use highlight::{TokenClass, highlight};
pub(crate) use kind::{FileKind, file_kind, marker_range};
pub(crate) use token::SENSORS;
use tree::{Block, Unit};

/// How many rules of the grammar may be open at once. An `if` with its block takes two.
const MAX_NESTING: u16 = 1000;
/// How high flat chains such as `else if` or `a + b + c` may make the tree.
const MAX_CHAIN: u16 = 5000;

#[derive(Debug)]
pub(crate) struct Parsed {
    pub unit: Unit,
    pub problems: Vec<Problem>,
    /// False if a mistake may have cost declarations, so that checking would only add false messages.
    pub members_intact: bool,
}

/// Imports, and then members, which are wrapped in one public class of the given name.
pub(crate) fn parse_program(file: FileId, text: &str, class_name: &str) -> Parsed {
    parse_user_file(Grammar::new(file, text, Some(class_name)))
}

pub(crate) fn parse_class_file(file: FileId, text: &str) -> Parsed {
    parse_user_file(Grammar::new(file, text, None))
}

fn parse_user_file(grammar: Grammar<'_>) -> Parsed {
    let mut parsed = recovery::parse(grammar, lexer::tokens(grammar.text, 0..grammar.text.len()));
    parsed.unit.classes.iter_mut().for_each(|class| joined_void::split(class, &mut parsed.problems));
    if parsed.problems.is_empty() {
        parsed.problems = lints::warnings(grammar, &parsed.unit);
    }
    parsed
}

/// A class file whose methods' bodies are left for [`parse_deferred`].
pub(crate) fn parse_library(file: FileId, text: &str) -> Parsed {
    match Grammar::new(file, text, None).unit(&lexer::folded_tokens(text)) {
        Ok((unit, _)) => Parsed { unit, problems: Vec::new(), members_intact: true },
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
