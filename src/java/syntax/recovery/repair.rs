//! A change to the tokens, with the message that goes with it.

use std::ops::Range;

use crate::diagnostic::Problem;
use crate::java::syntax::token::{Kind, Token};

pub(super) struct Edit {
    /// Indices of the tokens that go.
    range: Range<usize>,
    kinds: Vec<Kind>,
}

pub(super) struct Repair {
    pub problem: Problem,
    /// In the order of the text. With none, nothing more can be said about the file.
    pub edits: Vec<Edit>,
    /// The repaired code is certainly what was meant, so the checker may read it.
    is_certain: bool,
    pub loses_members: bool,
}

impl Repair {
    pub fn new(problem: Problem) -> Self {
        Self { problem, edits: Vec::new(), is_certain: false, loses_members: false }
    }

    pub fn replace(mut self, range: Range<usize>, kinds: &[Kind]) -> Self {
        self.edits.push(Edit { range, kinds: kinds.to_vec() });
        self
    }

    pub fn insert(self, before: usize, kinds: &[Kind]) -> Self {
        self.replace(before..before, kinds)
    }

    pub fn delete(self, range: Range<usize>) -> Self {
        self.replace(range, &[])
    }

    pub fn certain(self) -> Self {
        Self { is_certain: true, ..self }
    }

    pub fn losing_members(self) -> Self {
        Self { loses_members: true, ..self }
    }

    pub fn apply(&self, tokens: &[Token]) -> Vec<Token> {
        let end_token = tokens.len() - 1;
        let mut repaired = Vec::with_capacity(tokens.len() + 2);
        let mut guesses = Vec::new();
        let mut copied = 0;
        for Edit { range, kinds } in &self.edits {
            let range = range.start.clamp(copied, end_token)..range.end.clamp(copied, end_token);
            repaired.extend(&tokens[copied..range.start]);
            guesses.push(repaired.len());
            let bytes = match &tokens[range.clone()] {
                [] => repaired.last().map_or(0..0, |last: &Token| last.end as usize..last.end as usize),
                [first, .., last] | [first @ last] => first.start as usize..last.end as usize,
            };
            repaired.extend(kinds.iter().map(|kind| Token::new(*kind, bytes.clone())));
            copied = range.end;
        }
        repaired.extend(&tokens[copied..]);
        guesses.into_iter().for_each(|index| repaired[index].is_guess |= !self.is_certain);
        repaired
    }

    /// By how much it changes the excess of `{` over `}`.
    pub fn opened_braces(&self, tokens: &[Token]) -> isize {
        let weight = |kind| isize::from(kind == Kind::OpenBrace) - isize::from(kind == Kind::CloseBrace);
        let added = self.edits.iter().flat_map(|edit| &edit.kinds).map(|kind| weight(*kind));
        let removed = self.edits.iter().flat_map(|edit| tokens.get(edit.range.clone())).flatten();
        added.chain(removed.map(|token| -weight(token.kind))).sum()
    }

    /// Where a repaired token stood before. A new token counts as standing at the start of its edit.
    pub fn original_index(&self, mut index: usize) -> usize {
        for Edit { range, kinds } in &self.edits {
            if index < range.start + kinds.len() {
                return index.min(range.start);
            }
            index = index + range.len() - kinds.len();
        }
        index
    }
}
