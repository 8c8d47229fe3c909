//! The grammar of Java 25 over tokens. It is strict: the first mistake ends the parse, unless it is made lenient.
//!
//! Alternatives are chosen by looking ahead, and no rule that holds an expression is ever tried twice,
//! so no input takes exponential time.

mod cursor;
mod declarations;
mod expressions;
mod head;
mod patterns;
mod primaries;
mod statements;
mod types;

use nom::{Finish, Input};

use super::token::{Kind, Token};
use super::tree::{Block, Unit};
use crate::source::{FileId, Span};
use cursor::Cursor;
pub(super) use cursor::{Cause, Failure};
pub(super) use declarations::program_class;
pub(crate) use head::MethodHead;

/// A file, and how to read it.
#[derive(Clone, Copy)]
pub(super) struct Grammar<'a> {
    pub file: FileId,
    pub text: &'a str,
    /// The class that wraps a program's members. None for an ordinary Java file.
    pub program_class: Option<&'a str>,
    /// Where recovery is trying a guess. A statement that does nothing, such as `2;`, refutes it.
    pub on_trial: Option<Span>,
    /// Reads what it can of a text that is being written: it supposes missing signs and values, and skips the rest.
    pub is_lenient: bool,
}

impl<'a> Grammar<'a> {
    pub fn new(file: FileId, text: &'a str, program_class: Option<&'a str>) -> Self {
        Self { file, text, program_class, on_trial: None, is_lenient: false }
    }

    /// The tree, and whether it rests on a guess of recovery outside the bodies of methods.
    pub fn unit(&self, tokens: &[Token]) -> Result<(Unit, bool), Failure> {
        let parsed = match self.program_class {
            Some(name) => declarations::program(Cursor::new(self, tokens), name),
            None => declarations::class_file(Cursor::new(self, tokens)),
        };
        let ends_in_guess = tokens.last().is_some_and(|end| end.is_guess);
        parsed.finish().map(|(rest, unit)| (unit, rest.has_guess || ends_in_guess))
    }

    pub fn block(&self, tokens: &[Token]) -> Result<Block, Failure> {
        statements::block(Cursor::new(self, tokens)).finish().map(|(_, block)| block)
    }

    pub fn method_head(&self, tokens: &[Token]) -> Option<MethodHead> {
        head::method_head(Cursor::new(self, tokens)).ok().map(|(_, head)| head)
    }

    /// How many tokens the statement at the start of `tokens` has, if there is one.
    pub fn statement_length(&self, tokens: &[Token]) -> Option<usize> {
        statements::statement(Cursor::new(self, tokens)).ok().map(|(rest, _)| tokens.len() - rest.input_len())
    }

    /// How many tokens the member at the start of `tokens` has, if there is one.
    pub fn member_length(&self, tokens: &[Token]) -> Option<usize> {
        declarations::member(Cursor::new(self, tokens)).ok().map(|(rest, _)| tokens.len() - rest.input_len())
    }
}

pub(super) fn is_primitive(kind: Kind) -> bool {
    types::primitive(kind).is_some()
}
