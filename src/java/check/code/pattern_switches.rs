//! A `switch` with patterns or `case null`. Its labels are tried in turn, and it then switches on the case's number.

use rustc_hash::FxHashMap;

use crate::java::check::typed::{
    Arm, BinaryOperator, Constant, Expression, ExpressionKind, JumpTarget, StatementKind, Switch,
};
use crate::java::check::types::{LocalId, Type};
use crate::java::check::{Checker, constants, messages};
use crate::java::syntax::tree::{self, ExpressionKind as Written, Literal};
use crate::source::Span;

use super::conditions::{Test, balanced};
use super::operators::binary_node;
use super::patterns::Matched;

/// What the cases so far have taken.
#[derive(Default)]
struct Taken {
    /// Of the labels without a guard.
    matched: Vec<Matched>,
    /// Each constant, as text, and where it stands. None is `null`.
    constants: FxHashMap<Option<std::rc::Rc<[u16]>>, Span>,
    default: Option<Span>,
}

fn is_null(label: &tree::Expression) -> bool {
    matches!(label.kind, Written::Literal(Literal::Null))
}

impl<'a> Checker<'a> {
    pub(super) fn is_pattern_switch(&mut self, written: &tree::Switch, selector: &Type) -> bool {
        let labels = || written.cases.iter().flat_map(|case| &case.labels);
        let names_enum_constants =
            !self.is_classic_selector(selector) && labels().all(|label| matches!(label.kind, Written::Member { .. }));
        selector.primitive().is_none()
            && (names_enum_constants
                || labels().any(|label| is_null(label) || matches!(label.kind, Written::Pattern(_))))
    }

    pub(super) fn pattern_switch(
        &mut self,
        written: &'a tree::Switch,
        value: Expression,
        target: JumpTarget,
        gives_value: bool,
    ) -> Switch {
        let (span, ty) = (written.selector.span, value.ty.clone());
        let (object, number) = (self.temporary(ty.clone(), span), self.temporary(Type::INT, span));
        self.frame_mut().hoisted.extend([object, number]);
        let choose = |index: i32| {
            ExpressionKind::Bind(number, Box::new(Expression::int(index, span))).typed(Type::BOOLEAN, span)
        };
        let (mut taken, mut choices, mut arms) = (Taken::default(), Vec::new(), Vec::new());
        for (index, case) in (0..).zip(&written.cases) {
            let mark = self.frame().mark();
            let (test, bindings) = self.case_test(case, object, &mut taken);
            choices.extend(test.map(|test| binary_node(BinaryOperator::And, test, choose(index), span)));
            let body = self.arm_body(case, gives_value);
            if !bindings.is_empty() {
                self.frame_mut().restore(mark);
            }
            let labels = if case.is_default { Vec::new() } else { vec![Constant::Int(index)] };
            arms.push(Arm { labels, bindings, body, falls_through: !case.has_arrow, span: case.span });
        }
        if taken.default.is_none() {
            let rows: Vec<_> = taken.matched.iter().map(|each| vec![each]).collect();
            if !ty.is_unknown() && !self.covers(std::slice::from_ref(&ty), &rows, 0) {
                self.report(messages::patterns_not_exhaustive(self.describe(&ty)).at(span));
            }
            arms.insert(0, self.throwing_arm("noMatch", span));
        }
        choices.push(choose(-1));
        let value = if taken.constants.contains_key(&None) || ty.is_unknown() { value } else { self.not_null(value) };
        let choice = self.local_node(number, span).after(balanced(BinaryOperator::Or, choices));
        Switch { target, selector: choice.after(self.local_node(object, span).assigned(value)), arms }
    }

    /// The case's test, if it is no `default`, and the variables that it has made visible.
    fn case_test(
        &mut self,
        case: &'a tree::Case,
        object: LocalId,
        taken: &mut Taken,
    ) -> (Option<Expression>, Vec<LocalId>) {
        let (mut values, mut bindings) = (Vec::new(), Vec::new());
        for label in &case.labels {
            let operand = self.local_node(object, label.span);
            let (test, matched) = match &label.kind {
                Written::Pattern(pattern) => {
                    let (test, matched) = self.pattern(operand, pattern, false);
                    self.check_reached(&matched, taken, label.span);
                    (test, Some(matched))
                }
                _ => self.constant_test(operand, label, taken),
            };
            values.push(test.value);
            bindings.extend(test.when_true);
            taken.matched.extend(matched.filter(|_| case.guard.is_none()));
        }
        if case.is_default {
            if let Some(first) = taken.default.replace(case.span) {
                self.report(messages::duplicate_case().at(case.span).related(first, messages::first_here()));
            }
            return (None, bindings);
        }
        bindings.iter().for_each(|&local| self.show_local(local));
        let mut value = balanced(BinaryOperator::Or, values);
        if let Some(guard) = &case.guard {
            let guard = self.test(guard);
            guard.when_true.iter().for_each(|&local| self.show_local(local));
            bindings.extend(guard.when_true);
            value = binary_node(BinaryOperator::And, value, guard.value, case.span);
        }
        (Some(value), bindings)
    }

    fn check_reached(&mut self, matched: &Matched, taken: &Taken, span: Span) {
        let ty = match matched {
            Matched::Instances(ty) => ty.clone(),
            Matched::Record(class, _) => Type::plain(*class),
            Matched::EnumConstant(_) => return,
        };
        let takes_it = |earlier: &Matched| matches!(earlier, Matched::Instances(wider) if !wider.is_unknown() && self.is_total(wider, &ty));
        if !ty.is_unknown() && (taken.default.is_some() || taken.matched.iter().any(takes_it)) {
            self.report(messages::case_never_reached().at(span));
        }
    }

    fn constant_test(
        &mut self,
        operand: Expression,
        label: &'a tree::Expression,
        taken: &mut Taken,
    ) -> (Test, Option<Matched>) {
        let (span, ty) = (label.span, operand.ty.clone());
        let (key, value, matched) = if is_null(label) {
            (None, ExpressionKind::Null.typed(Type::Null, span), None)
        } else if let Some(plain) = self.type_of_constants(&ty) {
            let Some(constant) = self.constant_label(label, &plain) else { return (self.invalid(span).into(), None) };
            let key = constants::text(&constant, None);
            (key, self.convert(ExpressionKind::Constant(constant).typed(plain, span), &ty), None)
        } else {
            let Some(field) = self.enum_label(label, &ty) else { return (self.invalid(span).into(), None) };
            let key = format!("{}.{}", self[self[field].owner].binary_name, self[field].name);
            (Some(key.encode_utf16().collect()), self.field_node(None, field, span), Some(Matched::EnumConstant(field)))
        };
        if let Some(first) = taken.constants.insert(key, span) {
            self.report(messages::duplicate_case().at(span).related(first, messages::first_here()));
        }
        let equals = self.core_method("java.util.Objects", "equals", None);
        (self.lowered_call(equals, None, vec![value, operand], span).into(), matched)
    }

    /// The `default` of a switch that covers all cases without one. `maker` gives what it throws.
    pub(super) fn throwing_arm(&mut self, maker: &str, span: Span) -> Arm {
        let maker = self.core_method("hamster.internal.Lowered", maker, None);
        let body = vec![StatementKind::Throw(self.lowered_call(maker, None, Vec::new(), span)).at(span)];
        Arm { labels: Vec::new(), bindings: Vec::new(), body, falls_through: false, span }
    }
}
