//! Conditions, with the variables that their `instanceof` patterns bring into scope.

use crate::java::check::typed::{BinaryOperator, Expression, ExpressionKind, UnaryOperator};
use crate::java::check::types::{LocalId, Primitive, Type};
use crate::java::check::{Checker, messages};
use crate::java::syntax::tree::{self, ExpressionKind as Written, Identifier};
use crate::source::Span;

use super::operators::{binary_node, unary_node};

pub(super) struct Test {
    pub value: Expression,
    pub when_true: Vec<LocalId>,
    pub when_false: Vec<LocalId>,
}

impl From<Expression> for Test {
    fn from(value: Expression) -> Self {
        Self { value, when_true: Vec::new(), when_false: Vec::new() }
    }
}

impl<'a> Checker<'a> {
    pub(super) fn test(&mut self, written: &'a tree::Expression) -> Test {
        let span = written.span;
        match &written.kind {
            Written::Parenthesised(inner) => self.test(inner),
            Written::Unary { operator: UnaryOperator::Not, operand } => {
                let Test { value, when_true, when_false } = self.test(operand);
                let value = if value.ty.is_unknown() { value } else { unary_node(UnaryOperator::Not, value, span) };
                Test { value, when_true: when_false, when_false: when_true }
            }
            Written::Binary { operator: operator @ (BinaryOperator::And | BinaryOperator::Or), .. } => {
                self.junction(*operator, written)
            }
            Written::InstanceOf { operand, ty, binding } => self.instance_test(operand, ty, binding.as_ref(), span),
            Written::Matches { operand, pattern } => {
                let operand = self.value(operand);
                self.pattern(operand, pattern, false).0
            }
            _ => self.plain_test(written).into(),
        }
    }

    /// Checks something that sees the variables of a pattern.
    pub(super) fn with_bindings<T>(&mut self, bindings: &[LocalId], check: impl FnOnce(&mut Self) -> T) -> T {
        self.in_scope(|checker| {
            bindings.iter().for_each(|&local| checker.show_local(local));
            check(checker)
        })
    }

    /// `a && b && c`, or the same with `||`.
    fn junction(&mut self, operator: BinaryOperator, written: &'a tree::Expression) -> Test {
        let (first, links) = written.chain(|link| match &link.kind {
            Written::Binary { operator: own, left, .. } if *own == operator => Some(left),
            _ => None,
        });
        let others = links.into_iter().filter_map(|link| match &link.kind {
            Written::Binary { right, .. } => Some(&**right),
            _ => None,
        });
        let is_and = operator == BinaryOperator::And;
        let (mark, mut values, mut bindings) = (self.frame().mark(), Vec::new(), Vec::new());
        for operand in std::iter::once(first).chain(others) {
            let test = self.test(operand);
            for local in if is_and { test.when_true } else { test.when_false } {
                self.show_local(local);
                bindings.push(local);
            }
            values.push(test.value);
        }
        self.frame_mut().restore(mark);
        let value = match values.iter().any(|value| value.ty.is_unknown()) {
            true => self.invalid(written.span),
            false => Expression { span: written.span, ..balanced(operator, values) },
        };
        let (when_true, when_false) = if is_and { (bindings, Vec::new()) } else { (Vec::new(), bindings) };
        Test { value, when_true, when_false }
    }

    fn plain_test(&mut self, written: &'a tree::Expression) -> Expression {
        let first_problem = self.problems.len();
        let value = self.value(written);
        let is_boolean = self.unboxed(&value.ty) == Some(Primitive::Boolean);
        if let Written::Assign { operator: None, operator_span, target, value: assigned } = &written.kind {
            let repair = |message: crate::diagnostic::Message| message.at(*operator_span).fix(*operator_span, "==");
            let is_on_call = matches!(target.kind, Written::Call(_) | Written::Binary { .. } | Written::Literal(_));
            if is_on_call || !(is_boolean || value.ty.is_unknown()) {
                self.problems.truncate(first_problem);
                return self.fail(repair(messages::assignment_as_condition()));
            }
            if is_boolean && matches!(assigned.kind, Written::Literal(_)) {
                self.report(repair(messages::condition_assigns()).warning());
            }
        }
        match is_boolean || value.ty.is_unknown() {
            true => self.convert(value, &Type::BOOLEAN),
            false => self.fail(messages::not_a_condition(self.describe(&value.ty)).at(written.span)),
        }
    }

    fn instance_test(
        &mut self,
        operand: &'a tree::Expression,
        written: &tree::Type,
        name: Option<&Identifier>,
        span: Span,
    ) -> Test {
        let (operand, ty) = (self.value(operand), self.resolve_declared(written, 0, &self.scope()));
        let binding = name.map(|name| self.new_local(name, ty.clone(), false));
        self.frame_mut().hoisted.extend(binding);
        let value = self.type_test(operand, &ty, written.span, binding, span);
        Test { value, when_true: binding.into_iter().collect(), when_false: Vec::new() }
    }

    /// Whether the operand is a `ty`, which is written at `written`.
    pub(super) fn type_test(
        &mut self,
        operand: Expression,
        ty: &Type,
        written: Span,
        binding: Option<LocalId>,
        span: Span,
    ) -> Expression {
        let is_uncheckable =
            !self.is_known_at_run_time(ty) && operand.ty.parts().is_empty() && !self.is_library_code(span);
        if operand.ty.is_unknown() || ty.is_unknown() {
            self.invalid(span)
        } else if let Some(primitive) = operand.ty.primitive().or(ty.primitive()) {
            self.fail(messages::instanceof_primitive(primitive.keyword()).at(span))
        } else if !self.is_castable(&operand.ty, ty) {
            self.fail(messages::never_an_instance(self.describe(&operand.ty), self.describe(ty)).at(span))
        } else if is_uncheckable && operand.ty.is_object() && !self.is_inner_without_arguments(ty) {
            self.fail(messages::type_variable_at_run_time(self.describe(ty)).at(written))
        } else {
            let operand = Box::new(self.convert(operand, &Type::object()));
            ExpressionKind::InstanceOf { operand, ty: self.runtime_type(ty), binding }.typed(Type::BOOLEAN, span)
        }
    }

    fn is_inner_without_arguments(&self, ty: &Type) -> bool {
        ty.class().is_some_and(|class| self[class].own_parameters().is_empty())
    }
}

/// `&&` and `||` mean the same however they are grouped, and this grouping keeps the tree low.
pub(super) fn balanced(operator: BinaryOperator, mut values: Vec<Expression>) -> Expression {
    if values.len() == 1 {
        return values.remove(0);
    }
    let second_half = values.split_off(values.len().div_ceil(2));
    let (left, right) = (balanced(operator, values), balanced(operator, second_half));
    let span = left.span.to(right.span);
    binary_node(operator, left, right, span)
}
