//! Flat chains such as `else if`, `a + b + c` and `a.b().c()`. They are far longer than a browser's stack is deep,
//! so whoever reads the tree walks them in a loop, and so does dropping it.

use std::mem::replace;

use super::tree::{Expression, ExpressionKind, Literal, Statement, StatementKind};
use crate::source::Span;

/// One `if` of a chain.
pub(crate) struct Branch<'a> {
    pub condition: &'a Expression,
    pub then: &'a Statement,
    /// From its `if` to the end of the chain.
    pub span: Span,
}

impl Statement {
    /// The `if` with each `else if` behind it, and what the last `else` governs.
    pub fn branches(&self) -> (Vec<Branch<'_>>, Option<&Statement>) {
        let (mut branches, mut rest) = (Vec::new(), Some(self));
        while let Some(Statement { kind: StatementKind::If { condition, then, otherwise }, span }) = rest {
            branches.push(Branch { condition, then, span: *span });
            rest = otherwise.as_deref();
        }
        (branches, rest)
    }
}

impl Expression {
    /// The start of the chain that ends in this expression, and its links in the order of the text.
    /// `left_of` gives what a link is applied to.
    pub fn chain(&self, left_of: impl Fn(&Expression) -> Option<&Expression>) -> (&Expression, Vec<&Expression>) {
        let (mut first, mut links) = (self, Vec::new());
        while let Some(left) = left_of(first) {
            links.push(replace(&mut first, left));
        }
        links.reverse();
        (first, links)
    }
}

impl Drop for Statement {
    fn drop(&mut self) {
        let detach = |kind: &mut StatementKind| match kind {
            StatementKind::If { otherwise, .. } => otherwise.take(),
            _ => None,
        };
        let mut rest = detach(&mut self.kind);
        while let Some(mut link) = rest {
            rest = detach(&mut link.kind);
        }
    }
}

impl Drop for Expression {
    fn drop(&mut self) {
        let detach = |kind: &mut ExpressionKind| {
            let next = match kind {
                ExpressionKind::Call(call) => call.target.as_mut()?,
                ExpressionKind::Binary { left: next, .. }
                | ExpressionKind::Member { target: next, .. }
                | ExpressionKind::Index { array: next, .. }
                | ExpressionKind::Conditional { otherwise: next, .. } => next,
                _ => return None,
            };
            Some(replace(&mut next.kind, ExpressionKind::Literal(Literal::Null)))
        };
        let mut rest = detach(&mut self.kind);
        while let Some(mut link) = rest {
            rest = detach(&mut link);
        }
    }
}
