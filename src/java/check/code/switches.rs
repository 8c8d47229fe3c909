//! `switch` as a statement and as an expression.

use rustc_hash::FxHashMap;

use crate::java::check::symbols::{FieldSource, VariableKind};
use crate::java::check::typed::{
    Arm, Constant, Expression, ExpressionKind, JumpTarget, Statement, StatementKind, Switch,
};
use crate::java::check::types::{ClassId, Primitive, Type};
use crate::java::check::{Checker, constants, hints, messages};
use crate::java::syntax::tree::{self, ClassKind, Name};
use crate::source::Span;

use super::arguments::Argument;
use super::frame::Jump;

/// What the labels of a switch must be.
enum Labels {
    Constants(Type),
    /// The names of an enum's constants, in order.
    Names(ClassId, Vec<Name>),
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
        if written.cases.iter().all(|case| !case.labels.is_empty()) {
            let covered: usize = written.cases.iter().map(|case| case.labels.len()).sum();
            if !matches!(&labels, Labels::Names(_, names) if names.len() <= covered) && !switch.selector.ty.is_unknown()
            {
                return self.fail(messages::switch_not_exhaustive().at(written.selector.span));
            }
            let no_case = self.core_method("hamster.internal.Lowered", "noCase", None);
            let body = vec![StatementKind::Throw(self.lowered_call(no_case, None, Vec::new(), span)).at(span)];
            switch.arms.insert(0, Arm { labels: Vec::new(), body, falls_through: false, span });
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
        let (selector, kind) = self.selector(&written.selector);
        let gives_value = matches!(jump, Jump::SwitchExpression { .. });
        let mut seen = FxHashMap::default();
        let mark = self.frame().mark();
        self.frame_mut().jumps.push(jump);
        self.frame_mut().waiting_ways += 2 * written.cases.len();
        let mut arms = Vec::new();
        for case in &written.cases {
            let labels: Vec<_> =
                case.labels.iter().filter_map(|label| Some((self.label(label, &kind)?, label.span))).collect();
            let keys = labels.iter().map(|(constant, span)| (constants::text(constant, None), *span));
            for (key, span) in keys.chain(case.labels.is_empty().then_some((None, case.span))) {
                if let Some(first) = seen.insert(key, span) {
                    self.report(messages::duplicate_case().at(span).related(first, messages::first_here()));
                }
            }
            let body = match case.body.as_slice() {
                [tree::Statement { kind: tree::StatementKind::Expression(value), span }]
                    if case.has_arrow && gives_value =>
                {
                    self.hoisting(|checker| checker.yield_statement(value, *span).at(*span))
                }
                body => self.statements(body),
            };
            let labels = labels.into_iter().map(|(constant, _)| constant).collect();
            arms.push(Arm { labels, body, falls_through: !case.has_arrow, span: case.span });
        }
        self.frame_mut().jumps.pop();
        self.frame_mut().restore(mark);
        (Switch { target, selector, arms }, kind)
    }

    fn selector(&mut self, written: &'a tree::Expression) -> (Expression, Labels) {
        let value = self.value(written);
        let class = self.without_variable(&value.ty).class();
        if let Some(primitive) = self.numeric(&value.ty).filter(|&primitive| primitive <= Primitive::Int) {
            (self.convert_to(value, Primitive::Int), Labels::Constants(Type::Primitive(primitive)))
        } else if let Some(class) = class.filter(|&class| self[class].kind == ClassKind::Enum) {
            let members = self.members(class);
            let constants =
                members.fields.iter().filter(|&&field| matches!(self[field].source, FieldSource::EnumConstant(_)));
            let names = constants.map(|&field| self[field].name.clone()).collect();
            let ordinal = self.core_field("java.lang.Enum", "ordinal");
            (self.field_node(Some(value), ordinal, written.span), Labels::Names(class, names))
        } else if class == Some(Type::STRING_CLASS) || value.ty.is_unknown() {
            let ty = self.erasure(&value.ty);
            (value, Labels::Constants(ty))
        } else {
            (
                self.fail(messages::wrong_selector(self.describe(&value.ty)).at(written.span)),
                Labels::Constants(Type::Unknown),
            )
        }
    }

    fn label(&mut self, written: &'a tree::Expression, labels: &Labels) -> Option<Constant> {
        let span = written.span;
        let problem = match (labels, &written.kind) {
            (Labels::Constants(Type::Unknown), _) => return None,
            (Labels::Constants(ty), _) => match self.value_as(written, ty) {
                value if value.constant().is_some() || value.ty.is_unknown() => return value.constant().cloned(),
                _ => messages::case_not_constant().at(span),
            },
            (Labels::Names(class, names), tree::ExpressionKind::Name(name)) => {
                match names.iter().position(|each| each == name) {
                    Some(ordinal) => return Some(Constant::Int(ordinal as i32)),
                    None => {
                        let problem = messages::not_an_enum_constant(name, &self[*class].name).at(span);
                        hints::suggest_nearest(problem, name, names.iter().cloned())
                    }
                }
            }
            (Labels::Names(..), tree::ExpressionKind::Member { name, .. }) => {
                messages::qualified_enum_case(&name.name).at(span).fix(span, name.name.as_str())
            }
            (Labels::Names(class, _), _) => {
                messages::not_an_enum_constant(self.sources.text(span), &self[*class].name).at(span)
            }
        };
        self.report(problem);
        None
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
