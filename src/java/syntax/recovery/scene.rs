//! The tokens around a failure, and the questions that repairs ask about them.

use std::ops::Range;

use super::repair::Repair;
use crate::diagnostic::{Message, Problem};
use crate::java::syntax::grammar::{Cause, Failure, Grammar};
use crate::java::syntax::layout::Layout;
use crate::java::syntax::token::{Kind, Token};
use crate::source::Span;

/// Tokens are named by their index. One outside the file reads as [`Kind::End`].
pub(super) struct Scene<'a> {
    pub grammar: Grammar<'a>,
    pub layout: &'a Layout<'a>,
    pub tokens: &'a [Token],
    /// The token that the grammar could not take.
    pub at: usize,
    pub cause: &'a Cause,
    /// The opening brace of the outermost method body around it.
    pub body: Option<usize>,
    /// For each bracket, the one of the same shape that counting pairs it with.
    partners: Vec<Option<usize>>,
    /// How many more `{` than `}` the file has.
    pub open_braces: isize,
}

impl<'a> Scene<'a> {
    pub fn new(grammar: Grammar<'a>, layout: &'a Layout<'a>, tokens: &'a [Token], failure: &'a Failure) -> Self {
        let count = |kind| tokens.iter().filter(|token| token.kind == kind).count() as isize;
        Self {
            grammar,
            layout,
            tokens,
            at: tokens.len() - failure.unread,
            cause: &failure.cause,
            body: failure.unread_at_body.map(|unread| tokens.len() - unread),
            partners: partners(tokens),
            open_braces: count(Kind::OpenBrace) - count(Kind::CloseBrace),
        }
    }

    pub fn unread(&self) -> usize {
        self.tokens.len() - self.at
    }

    fn token(&self, index: usize) -> Token {
        self.tokens[index.min(self.tokens.len() - 1)]
    }

    pub fn kind(&self, index: usize) -> Kind {
        self.token(index).kind
    }

    pub fn kind_before(&self, index: usize, distance: usize) -> Kind {
        index.checked_sub(distance).map_or(Kind::End, |index| self.kind(index))
    }

    pub fn found(&self) -> Kind {
        self.kind(self.at)
    }

    pub fn previous(&self) -> Kind {
        self.kind_before(self.at, 1)
    }

    pub fn expects(&self, kind: Kind) -> bool {
        *self.cause == Cause::Expected(kind)
    }

    pub fn text(&self, index: usize) -> &'a str {
        &self.grammar.text[self.token(index).range()]
    }

    /// The text of a token, cut to a length that suits a message.
    pub fn quote(&self, index: usize) -> String {
        const LONGEST: usize = 30;
        let text = if self.text(index).is_empty() { self.kind(index).spelling() } else { self.text(index) };
        let shown: String = text.chars().take_while(|each| *each != '\n').take(LONGEST).collect();
        if shown.len() < text.len() { shown + "…" } else { shown }
    }

    pub fn span(&self, index: usize) -> Span {
        Span::new(self.grammar.file, self.token(index).range())
    }

    /// Of a range that is not empty.
    pub fn span_of(&self, range: Range<usize>) -> Span {
        self.span(range.start).to(self.span(range.end.saturating_sub(1)))
    }

    /// The offending token, or at the end of the file the place behind the last one.
    pub fn here(&self) -> Span {
        if self.found() == Kind::End { self.gap(self.at) } else { self.span(self.at) }
    }

    /// The place directly behind the token in front of this one.
    pub fn gap(&self, index: usize) -> Span {
        index.checked_sub(1).map_or(self.span(0).before(), |previous| self.span(previous).after())
    }

    pub fn line(&self, index: usize) -> usize {
        self.layout.line(self.token(index).start)
    }

    pub fn indentation(&self, index: usize) -> usize {
        self.layout.indentation(self.token(index).start)
    }

    /// The end of the file counts as a line of its own.
    pub fn starts_line(&self, index: usize) -> bool {
        index == 0 || self.kind(index) == Kind::End || self.line(index - 1) < self.line(index)
    }

    /// The tokens that share a line with this one.
    pub fn line_around(&self, index: usize) -> Range<usize> {
        let start = (0..=index).rfind(|each| self.starts_line(*each)).unwrap_or(0);
        start..(index + 1..self.tokens.len()).find(|each| self.starts_line(*each)).unwrap_or(self.tokens.len())
    }

    pub fn partner(&self, bracket: usize) -> Option<usize> {
        self.partners.get(bracket).copied().flatten()
    }

    /// The tokens in front of `index`, nearest first, up to and with the brace of the block around it.
    /// Of a block in between only the closing brace is named.
    pub fn siblings_before(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(index.checked_sub(1), |&each| match self.kind(each) {
            Kind::OpenBrace => None,
            Kind::CloseBrace => self.partner(each)?.checked_sub(1),
            _ => each.checked_sub(1),
        })
    }

    /// The first token behind the last `;`, `{` or `}` in front of the failure.
    pub fn statement_start(&self) -> usize {
        (0..self.at).rfind(|each| ends_statement(self.kind(*each))).map_or(0, |end| end + 1)
    }

    /// The innermost `(` that is still open at the failure.
    pub fn open_parenthesis(&self) -> Option<usize> {
        let before = (0..self.at).rev().take_while(|each| !is_brace(self.kind(*each)));
        let mut openings = before.filter(|each| self.kind(*each) == Kind::OpenParen);
        openings.find(|each| self.partner(*each).is_none_or(|closing| closing >= self.at))
    }

    /// Whether the failure is directly inside the parentheses of an `if`, a loop or their like.
    pub fn is_in_header(&self) -> bool {
        self.open_parenthesis().is_some_and(|opening| self.kind_before(opening, 1).is_keyword())
    }

    /// A repair that puts `kinds` in front of a token, and shows them directly behind the one before.
    pub fn inserting(&self, message: Message, before: usize, kinds: &[Kind]) -> Repair {
        let gap = self.gap(before);
        let space = if matches!(kinds, [Kind::OpenBrace]) { " " } else { "" };
        Repair::new(message.at(gap).fix(gap, space.to_owned() + &spell(kinds))).insert(before, kinds)
    }

    /// A repair that shows the tokens replaced by `code`, which consists of `kinds`.
    pub fn replacing(&self, message: Message, range: Range<usize>, code: &str, kinds: &[Kind]) -> Repair {
        let span = self.span_of(range.clone());
        Repair::new(message.at(span).fix(span, code)).replace(range, kinds)
    }

    /// A token that an earlier repair has put in stays.
    pub fn deleting(&self, message: Message, index: usize) -> Repair {
        let repair = self.replacing(message, index..index + 1, "", &[]);
        if self.text(index).is_empty() { Repair::new(repair.problem) } else { repair }
    }

    /// Gives up the method around the failure, or the whole file if the method's end is in doubt.
    pub fn abandon(&self, problem: Problem) -> Repair {
        let body = self.body.and_then(|opening| Some(opening + 1..self.partner(opening)?));
        match body {
            Some(inside) if self.open_braces == 0 && !inside.is_empty() => Repair::new(problem).delete(inside),
            _ => Repair::new(problem),
        }
    }
}

pub(super) fn spell(kinds: &[Kind]) -> String {
    kinds.iter().map(|kind| kind.spelling()).collect()
}

pub(super) fn is_brace(kind: Kind) -> bool {
    matches!(kind, Kind::OpenBrace | Kind::CloseBrace)
}

pub(super) fn ends_statement(kind: Kind) -> bool {
    kind == Kind::Semicolon || is_brace(kind)
}

fn partners(tokens: &[Token]) -> Vec<Option<usize>> {
    let mut partners = vec![None; tokens.len()];
    let shapes = [
        (Kind::OpenBrace, Kind::CloseBrace),
        (Kind::OpenParen, Kind::CloseParen),
        (Kind::OpenBracket, Kind::CloseBracket),
    ];
    for (opening, closing) in shapes {
        let mut open = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            if token.kind == opening {
                open.push(index);
            } else if let Some(partner) = open.pop_if(|_| token.kind == closing) {
                (partners[index], partners[partner]) = (Some(partner), Some(index));
            }
        }
    }
    partners
}
