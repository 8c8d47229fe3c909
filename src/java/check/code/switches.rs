//! `switch` as a statement and as an expression.

use rustc_hash::FxHashMap;

use crate::java::check::symbols::{FieldSource, VariableKind};
use crate::java::check::typed::{
    Arm, Constant, Expression, ExpressionKind, JumpTarget, Statement, StatementKind, Switch,
};
use crate::java::check::types::{FieldId, Primitive, Type};
use crate::java::check::{Checker, constants, hints, messages};
use crate::java::syntax::tree::{self, ClassKind};
use crate::source::Span;

use super::arguments::Argument;
use super::frame::Jump;

/// What the labels of a switch must be.
enum Labels {
    Constants(Type),
    /// An enum, and its constants in order.
    Enum(Type, Vec<FieldId>),
    /// Patterns, which have been turned into numbers.
    Patterns,
}

impl<'a> Checker<'a> {
    pub(super) fn switch_statement(&mut self, written: &'a tree::Switch) -> StatementKind {
        let target = self.frame_mut().new_target();
        let (switch, _) = self.switch(written, target, Jump::Switch(target));
        StatementKind::Switch(Box::new(switch))
    }

    pub(super) fn switch_expression(
        &mut self,
        written: &'a tree::Switch,
        wanted: Option<&Type>,
        span: Span,
    ) -> Expression {
        let target = self.frame_mut().new_target();
        let (mut switch, labels) =
            self.switch(written, target, Jump::SwitchExpression { target, wanted: wanted.cloned() });
        if !matches!(labels, Labels::Patterns) && written.cases.iter().all(|case| !case.is_default) {
            let covered: usize = written.cases.iter().map(|case| case.labels.len()).sum();
            if !matches!(&labels, Labels::Enum(_, constants) if constants.len() <= covered)
                && !switch.selector.ty.is_unknown()
            {
                return self.fail(messages::switch_not_exhaustive().at(written.selector.span));
            }
            switch.arms.insert(0, self.throwing_arm("noCase", span));
        }
        let mut values = Vec::new();
        switch
            .arms
            .iter_mut()
            .flat_map(|arm| &mut arm.body)
            .for_each(|statement| collect_yields(statement, &mut values));
        if values.is_empty() {
            return self.fail(messages::switch_without_value().at(written.selector.span));
        }
        let ty = wanted.cloned().unwrap_or_else(|| {
            let ty = self.type_of_yields(&values.iter().map(|value| &**value).collect::<Vec<_>>());
            for value in values {
                *value = self.convert(std::mem::replace(value, Expression::int(0, span)), &ty);
            }
            ty
        });
        ExpressionKind::Switch(Box::new(switch)).typed(ty, span)
    }

    /// Stays open if a value such as `List.of()` does, so that the call around the switch can still decide.
    fn type_of_yields(&mut self, values: &[&Expression]) -> Type {
        if !values.iter().any(|value| self.has_open_variable(&value.ty)) {
            return self.common_type(values);
        }
        let open = Type::Variable(self.add_variable("T".into(), VariableKind::Open));
        values.iter().for_each(|value| _ = self.is_compatible(&value.ty, &open, true));
        open
    }

    fn open_value(&mut self, written: &'a tree::Expression) -> Expression {
        let value = match self.argument(written) {
            Argument::Invocation(call) if call.signature.result.class().is_some() => {
                let result = call.signature.result.clone();
                self.complete_invocation(*call, Some(&result))
            }
            other => self.standalone(other),
        };
        self.require_value(value)
    }

    pub(super) fn yield_statement(&mut self, value: &'a tree::Expression, span: Span) -> StatementKind {
        let innermost = self.frame().jumps.iter().rev().find_map(|jump| match jump {
            Jump::SwitchExpression { target, wanted } => Some((*target, wanted.clone())),
            _ => None,
        });
        match innermost {
            Some((target, Some(wanted))) => StatementKind::Yield(target, self.value_as(value, &wanted)),
            Some((target, None)) => StatementKind::Yield(target, self.open_value(value)),
            None => StatementKind::Expression(self.fail(messages::yield_outside_switch().at(span))),
        }
    }

    fn switch(&mut self, written: &'a tree::Switch, target: JumpTarget, jump: Jump) -> (Switch, Labels) {
        let value = self.value(&written.selector);
        let gives_value = matches!(jump, Jump::SwitchExpression { .. });
        self.frame_mut().waiting_ways += 2 * written.cases.len();
        self.in_scope(|checker| {
            checker.with_jump(jump, |checker| {
                if checker.is_pattern_switch(written, &value.ty) {
                    return (checker.pattern_switch(written, value, target, gives_value), Labels::Patterns);
                }
                let (selector, labels) = checker.selector(value, written.selector.span);
                (Switch { target, selector, arms: checker.arms(written, &labels, gives_value) }, labels)
            })
        })
    }

    fn arms(&mut self, written: &'a tree::Switch, kind: &Labels, gives_value: bool) -> Vec<Arm> {
        let mut seen = FxHashMap::default();
        let mut arms = Vec::new();
        for case in &written.cases {
            let labels: Vec<_> =
                case.labels.iter().filter_map(|label| Some((self.label(label, kind)?, label.span))).collect();
            let keys = labels.iter().map(|(constant, span)| (constants::text(constant, None), *span));
            for (key, span) in keys.chain(case.is_default.then_some((None, case.span))) {
                if let Some(first) = seen.insert(key, span) {
                    self.report(messages::duplicate_case().at(span).related(first, messages::first_here()));
                }
            }
            let body = self.arm_body(case, gives_value);
            let labels = labels.into_iter().map(|(constant, _)| constant).collect();
            arms.push(Arm { labels, bindings: Vec::new(), body, falls_through: !case.has_arrow, span: case.span });
        }
        arms
    }

    pub(super) fn arm_body(&mut self, case: &'a tree::Case, gives_value: bool) -> Vec<Statement> {
        match case.body.as_slice() {
            [tree::Statement { kind: tree::StatementKind::Expression(value), span }]
                if case.has_arrow && gives_value =>
            {
                self.hoisting(|checker| checker.yield_statement(value, *span).at(*span))
            }
            body => self.statements(body),
        }
    }

    /// The type of the labels, if the selector is a small number or a string.
    pub(super) fn type_of_constants(&mut self, selector: &Type) -> Option<Type> {
        let number = self.numeric(selector).filter(|&primitive| primitive <= Primitive::Int);
        number.map(Type::Primitive).or_else(|| self.is_string(selector).then(Type::string))
    }

    pub(super) fn is_classic_selector(&mut self, ty: &Type) -> bool {
        let is_enum = self.without_variable(ty).class().is_some_and(|class| self[class].kind == ClassKind::Enum);
        is_enum || ty.is_unknown() || self.type_of_constants(ty).is_some()
    }

    fn selector(&mut self, value: Expression, span: Span) -> (Expression, Labels) {
        match (self.type_of_constants(&value.ty), self.without_variable(&value.ty).class()) {
            (Some(number @ Type::Primitive(_)), _) => {
                (self.convert_to(value, Primitive::Int), Labels::Constants(number))
            }
            (Some(string), _) => (value, Labels::Constants(string)),
            (None, Some(class)) if self[class].kind == ClassKind::Enum => {
                let labels = Labels::Enum(Type::plain(class), self.enum_constants_of(class));
                let ordinal = self.core_field("java.lang.Enum", "ordinal");
                (self.field_node(Some(value), ordinal, span), labels)
            }
            _ if value.ty.is_unknown() => (value, Labels::Constants(Type::Unknown)),
            _ => (
                self.fail(messages::wrong_selector(self.describe(&value.ty)).at(span)),
                Labels::Constants(Type::Unknown),
            ),
        }
    }

    fn label(&mut self, written: &'a tree::Expression, labels: &Labels) -> Option<Constant> {
        match labels {
            Labels::Constants(Type::Unknown) | Labels::Patterns => None,
            Labels::Constants(ty) => self.constant_label(written, ty),
            Labels::Enum(ty, constants) => {
                let field = self.enum_label(written, ty)?;
                constants.binary_search(&field).ok().map(|ordinal| Constant::Int(ordinal as i32))
            }
        }
    }

    pub(super) fn constant_label(&mut self, written: &'a tree::Expression, ty: &Type) -> Option<Constant> {
        let value = self.value_as(written, ty);
        if value.constant().is_none() && !value.ty.is_unknown() {
            self.report(messages::case_not_constant().at(written.span));
        }
        value.constant().cloned()
    }

    /// The constant of an enum that a label names, with or without its class.
    pub(super) fn enum_label(&mut self, written: &'a tree::Expression, selector: &Type) -> Option<FieldId> {
        let (span, class) = (written.span, self.erasure(selector).class()?);
        self.note_constants(written, class);
        let problem = messages::not_an_enum_constant(self.sources.text(span), self.describe(selector)).at(span);
        let named = match &written.kind {
            tree::ExpressionKind::Name(name) => self.members(class).field_by_name.get(name).copied(),
            tree::ExpressionKind::Member { .. } => match self.value_as(written, selector) {
                Expression { ty: Type::Unknown, .. } => return None,
                Expression { kind: ExpressionKind::Field(None, field), .. } => Some(field),
                _ => None,
            },
            _ => None,
        };
        let constant = named.filter(|&field| matches!(self[field].source, FieldSource::EnumConstant(_)));
        if let Some(field) = constant {
            self.mention_field(field, &tree::Identifier { name: self[field].name.clone(), span });
        }
        if constant.is_none() {
            let names = self.enum_constants_of(class).into_iter().map(|field| self[field].name.clone());
            self.report(hints::suggest_nearest(problem, self.sources.text(span), names));
        }
        constant
    }
}

/// A `yield` in an inner switch expression stands in an expression, and so is not met.
fn collect_yields<'s>(statement: &'s mut Statement, values: &mut Vec<&'s mut Expression>) {
    let children: Vec<&mut Statement> = match &mut statement.kind {
        StatementKind::Yield(_, value) => return values.push(value),
        StatementKind::Block(block) | StatementKind::Synchronized { body: block, .. } => {
            block.statements.iter_mut().collect()
        }
        StatementKind::If { branches, otherwise } => {
            branches.iter_mut().map(|branch| &mut branch.then).chain(otherwise.as_deref_mut()).collect()
        }
        StatementKind::Loop(repeated) => vec![&mut repeated.body],
        StatementKind::Labelled(_, body) => vec![body],
        StatementKind::Switch(switch) => switch.arms.iter_mut().flat_map(|arm| &mut arm.body).collect(),
        StatementKind::Try { body, catches, finally } => {
            let blocks = std::iter::once(body).chain(catches.iter_mut().map(|catch| &mut catch.body)).chain(finally);
            blocks.flat_map(|block| &mut block.statements).collect()
        }
        _ => return,
    };
    children.into_iter().for_each(|child| collect_yields(child, values));
}
