//! Explains why the grammar has failed.

use super::grammar::{Failure, Grammar, program_class};
use super::token::Token;
use super::tree::Unit;
use super::{Parsed, messages};
use crate::diagnostic::Problem;
use crate::source::Span;

pub(super) fn parse(grammar: Grammar<'_>, tokens: Vec<Token>) -> Parsed {
    match grammar.unit(&tokens) {
        Ok((unit, _)) => Parsed { unit, problems: Vec::new(), members_intact: true },
        Err(failure) => {
            let class =
                grammar.program_class.map(|name| program_class(name, Vec::new(), Span::new(grammar.file, 0..0)));
            let unit = Unit { classes: Vec::from_iter(class), ..Unit::default() };
            Parsed { unit, problems: vec![describe(grammar, &tokens, &failure)], members_intact: false }
        }
    }
}

pub(super) fn describe(grammar: Grammar<'_>, tokens: &[Token], failure: &Failure) -> Problem {
    let range = tokens[tokens.len() - failure.unread].range();
    messages::unexpected_token(&grammar.text[range.clone()]).at(Span::new(grammar.file, range))
}
