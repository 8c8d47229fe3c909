//! Chains of operators and of selections, checked in a loop and lowered to trees of little height.

use crate::java::check::Checker;
use crate::java::check::typed::{BinaryOperator, Expression, ExpressionKind};
use crate::java::check::types::Type;
use crate::java::syntax::tree::{self, ExpressionKind as Written};

use super::names::{Meaning, Use};

/// After so many links the value so far goes into a temporary, so that no later pass recurses over the whole chain.
const LINKS_PER_STEP: usize = 32;

fn left_operand(link: &tree::Expression) -> Option<&tree::Expression> {
    match &link.kind {
        Written::Binary { operator: BinaryOperator::And | BinaryOperator::Or, .. } => None,
        Written::Binary { left, .. } => Some(left),
        _ => None,
    }
}

fn selected_from(link: &tree::Expression) -> Option<&tree::Expression> {
    match &link.kind {
        Written::Member { target, .. } => Some(target),
        Written::Call(call) => call.target.as_ref(),
        // A name in front of `[` can only be a variable.
        Written::Index { array, .. } if !matches!(array.kind, Written::Name(_)) => Some(array),
        _ => None,
    }
}

impl<'a> Checker<'a> {
    /// `a + b - c`, with any operators but `&&` and `||`.
    pub(super) fn operations(&mut self, written: &'a tree::Expression) -> Expression {
        let (first, links) = written.chain(left_operand);
        let (mut value, mut steps) = (self.value(first), Vec::new());
        for (count, link) in links.into_iter().enumerate() {
            let Written::Binary { operator, operator_span, right, .. } = &link.kind else { continue };
            let (left, right) = (self.stepped(value, count, &mut steps), self.value(right));
            value = self.binary(*operator, *operator_span, left, right, link.span);
        }
        steps.into_iter().rfold(value, Expression::after)
    }

    /// What stands in front of a dot, such as `a.b()[i].c`.
    pub(super) fn meaning(&mut self, written: &'a tree::Expression) -> Meaning {
        let (mut target, links) = written.chain(selected_from);
        let (mut meaning, mut steps) = (self.first_meaning(target), Vec::new());
        for (count, link) in links.into_iter().enumerate() {
            if !self.has_budget_at(link.span) {
                return Meaning::Value(self.invalid(link.span));
            }
            if let Meaning::Value(value) = meaning {
                meaning = Meaning::Value(self.stepped(value, count, &mut steps));
            }
            meaning = self.select(meaning, target, link);
            target = link;
        }
        match meaning {
            Meaning::Value(value) => Meaning::Value(steps.into_iter().rfold(value, Expression::after)),
            other => other,
        }
    }

    /// Applies one link to the `meaning` of its `target`.
    fn select(&mut self, meaning: Meaning, target: &tree::Expression, link: &'a tree::Expression) -> Meaning {
        match &link.kind {
            Written::Member { name, .. } => self.member_of(meaning, target, name, link.span, Use::Read),
            Written::Call(call) => {
                let receiver = self.as_receiver(meaning, target);
                let call = self.call_on(Some(receiver), call, link.span);
                Meaning::Value(self.standalone(call))
            }
            Written::Index { index, .. } => {
                let array = self.value_of(meaning, target.span);
                Meaning::Value(self.element_of(array, index, link.span))
            }
            _ => meaning,
        }
    }

    /// The value of `count` links, or the temporary that a further one of the `steps` stores it in.
    fn stepped(&mut self, value: Expression, count: usize, steps: &mut Vec<Expression>) -> Expression {
        let is_flat = matches!(value.kind, ExpressionKind::Constant(_) | ExpressionKind::Concatenate(_));
        if count == 0
            || !count.is_multiple_of(LINKS_PER_STEP)
            || is_flat
            || matches!(value.ty, Type::Unknown | Type::Void)
        {
            return value;
        }
        let span = value.span;
        let temporary = self.temporary(value.ty.clone(), span);
        self.frame_mut().hoisted.push(temporary);
        steps.push(self.local_node(temporary, span).assigned(value));
        self.local_node(temporary, span)
    }
}
