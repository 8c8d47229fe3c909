//! `=`, `+=` and its like, `++` and `--`.

use crate::java::check::symbols::MethodSource;
use crate::java::check::typed::{BinaryOperator, Expression, ExpressionKind};
use crate::java::check::types::{FieldId, Type};
use crate::java::check::{Checker, messages};
use crate::java::syntax::tree::{self, ExpressionKind as Written, Identifier};
use crate::source::Span;

use super::names::Use;

enum Change {
    /// With the place of its operator.
    Compound(Span),
    Step {
        is_postfix: bool,
    },
}

impl<'a> Checker<'a> {
    pub(super) fn assignment(
        &mut self,
        target: &'a tree::Expression,
        value: &'a tree::Expression,
        span: Span,
    ) -> Expression {
        let is_unconstructed = self.frame().is_unconstructed;
        self.frame_mut().is_unconstructed = is_unconstructed && !self.names_own_bare_field(target);
        let target = self.place(target);
        self.frame_mut().is_unconstructed = is_unconstructed;
        let value = self.value_as(value, &target.ty);
        if target.ty.is_unknown() { target } else { Expression { span, ..target.assigned(value) } }
    }

    /// A field of this very class that has no first value, which may be set before `super(…)`.
    fn names_own_bare_field(&mut self, target: &tree::Expression) -> bool {
        let name = match &target.kind {
            Written::Name(name) => name,
            Written::Member { target, name } if matches!(target.kind, Written::This(None)) => &name.name,
            _ => return false,
        };
        self.members(self.frame().class).field_by_name.get(name).is_some_and(|&field| self[field].value().is_none())
    }

    pub(super) fn compound_assignment(
        &mut self,
        operator: BinaryOperator,
        at: Span,
        target: &'a tree::Expression,
        value: &'a tree::Expression,
        span: Span,
    ) -> Expression {
        let (target, value) = (self.place(target), self.value(value));
        self.update(operator, Change::Compound(at), target, value, span)
    }

    pub(super) fn step(
        &mut self,
        operator: BinaryOperator,
        is_postfix: bool,
        target: &'a tree::Expression,
        span: Span,
    ) -> Expression {
        let target = self.place(target);
        if self.numeric(&target.ty).is_none() && !target.ty.is_unknown() {
            return self.fail(messages::wrong_operand(operator.symbol().repeat(2), self.describe(&target.ty)).at(span));
        }
        self.update(operator, Change::Step { is_postfix }, target, Expression::int(1, span), span)
    }

    fn update(
        &mut self,
        operator: BinaryOperator,
        change: Change,
        target: Expression,
        operand: Expression,
        span: Span,
    ) -> Expression {
        let ty = target.ty.clone();
        let (at, may_narrow, gives_previous) = match change {
            // Only `++` and `--` narrow their result on its way back into a box.
            Change::Compound(at) => (at, ty.primitive().is_some(), false),
            Change::Step { is_postfix } => (span, true, is_postfix),
        };
        let previous = ExpressionKind::Previous.typed(ty.clone(), target.span);
        let result = self.binary(operator, at, previous, operand, span);
        let value = match self.unboxed(&ty).zip(result.ty.primitive()) {
            _ if result.ty.is_unknown() => return result,
            Some((primitive, _)) if may_narrow => self.convert(result.converted(primitive), &ty),
            _ => self.coerce(result, &ty),
        };
        ExpressionKind::Update { target: Box::new(target), value: Box::new(value), gives_previous }.typed(ty, span)
    }

    /// What stands on the left of an assignment.
    fn place(&mut self, written: &'a tree::Expression) -> Expression {
        let span = written.span;
        let place = match &written.kind {
            Written::Parenthesised(inner) => return self.place(inner),
            Written::Index { array, index } => return self.element(array, index, span),
            Written::Name(name) => self.variable(&Identifier { name: name.clone(), span }, Use::Write),
            Written::Member { target, name } => {
                let meaning = self.member(target, name, span, Use::Write);
                self.value_of(meaning, span)
            }
            _ if self.expression(written).ty.is_unknown() => return self.invalid(span),
            _ => return self.fail(messages::not_a_variable().at(span)),
        };
        match &place.kind {
            ExpressionKind::Length(_) => self.fail(messages::length_is_fixed().at(span)),
            ExpressionKind::Field(object, field)
                if self[*field].is_final && !self.may_initialise(*field, object.as_deref()) =>
            {
                let problem = messages::final_field_assigned(&self[*field].name).at(span);
                self.fail(self.pointing_to(problem, self[*field].span, messages::declared_here()))
            }
            _ => place,
        }
    }

    /// Flow analysis then sees to it that it happens once.
    fn may_initialise(&self, field: FieldId, object: Option<&Expression>) -> bool {
        let frame = self.frame();
        let initialises = frame.method.is_some_and(|method| {
            self[method].is_constructor() || matches!(self[method].source, MethodSource::Initialiser)
        });
        initialises
            && self[field].is_blank_final()
            && self[field].owner == frame.class
            && self[field].is_static == frame.is_static
            && object.is_none_or(|object| matches!(object.kind, ExpressionKind::This))
    }

    /// Converts a value as an assignment does, or reports that it does not fit.
    pub(super) fn coerce(&mut self, value: Expression, wanted: &Type) -> Expression {
        let value = self.require_value(value);
        if self.is_assignable(&value, wanted) {
            return self.convert(value, wanted);
        }
        let problem = self.mismatch(&value.ty, wanted, value.span);
        self.fail(problem)
    }
}
