//! The four loops, all lowered to one.

use crate::java::check::typed::{
    BinaryOperator, Expression, ExpressionKind, JumpTarget, Loop, Statement, StatementKind,
};
use crate::java::check::types::Type;
use crate::java::check::{Checker, messages};
use crate::java::syntax::tree::{self, Modifier};
use crate::source::Span;

use super::frame::Jump;
use super::operators::binary_node;
use super::shape;
use super::statements::is_var;

/// How a for-each loop gets its elements.
struct Walk {
    start: Vec<Statement>,
    condition: Expression,
    element: Expression,
    update: Vec<Expression>,
}

impl<'a> Checker<'a> {
    fn loop_body(&mut self, body: &'a tree::Statement, span: Span) -> (JumpTarget, Statement) {
        if let Some(method) = self.frame().method {
            self[method].loops.push(span);
        }
        let target = self.frame_mut().new_target();
        (target, self.with_jump(Jump::Loop(target), |checker| checker.nested(body)))
    }

    /// `while` and `for`.
    pub(super) fn tested_loop(
        &mut self,
        start: &'a [tree::Statement],
        condition: Option<&'a tree::Expression>,
        update: &'a [tree::Expression],
        written_body: &'a tree::Statement,
        span: Span,
    ) -> StatementKind {
        let mark = self.frame().mark();
        let mut statements = self.statements(start);
        let (condition, when_true, when_false) = match condition.map(|condition| self.test(condition)) {
            Some(test) => (Some(test.value), test.when_true, test.when_false),
            None => Default::default(),
        };
        when_true.into_iter().for_each(|local| self.show_local(local));
        let update = update.iter().map(|step| self.expression_statement(step)).collect();
        let (target, body) = self.loop_body(written_body, span);
        self.frame_mut().restore(mark);
        if !when_false.is_empty() && !shape::breaks_out(written_body) {
            when_false.into_iter().for_each(|local| self.show_local(local));
        }
        let kind = StatementKind::Loop(Box::new(Loop { target, condition, tests_first: true, body, update }));
        if statements.is_empty() {
            return kind;
        }
        statements.push(kind.at(span));
        StatementKind::block(statements, span)
    }

    pub(super) fn do_loop(
        &mut self,
        written_body: &'a tree::Statement,
        condition: &'a tree::Expression,
        span: Span,
    ) -> StatementKind {
        let (target, body) = self.loop_body(written_body, span);
        let test = self.test(condition);
        if !test.when_false.is_empty() && !shape::breaks_out(written_body) {
            test.when_false.into_iter().for_each(|local| self.show_local(local));
        }
        StatementKind::Loop(Box::new(Loop {
            target,
            condition: Some(test.value),
            tests_first: false,
            body,
            update: Vec::new(),
        }))
    }

    pub(super) fn for_each(
        &mut self,
        variable: &'a tree::Parameter,
        source: &'a tree::Expression,
        body: &'a tree::Statement,
        span: Span,
    ) -> StatementKind {
        self.check_local_modifiers(&variable.modifiers);
        let source = self.value(source);
        let Walk { start: mut statements, condition, element, update } = match self.element_type(&source.ty) {
            Some(element) => self.walk_array(source, element),
            None => self.walk_iterable(source),
        };
        let ty = if is_var(&variable.ty) {
            self.without_capture(&element.ty)
        } else {
            self.resolve_declared(&variable.ty, 0, &self.scope())
        };
        let head = variable.ty.span.to(variable.name.span);
        let element = match self.is_compatible(&element.ty, &ty, true) {
            true => self.convert(element, &ty),
            false => self.fail(messages::wrong_element_type(self.describe(&element.ty), self.describe(&ty)).at(head)),
        };
        let (target, body) = self.in_scope(|checker| {
            let local = checker.declare_local(&variable.name, ty, variable.modifiers.has(Modifier::Final));
            let (target, checked) = checker.loop_body(body, span);
            (
                target,
                StatementKind::block(vec![StatementKind::Declare(local, Some(element)).at(head), checked], body.span)
                    .at(body.span),
            )
        });
        let kind =
            StatementKind::Loop(Box::new(Loop { target, condition: Some(condition), tests_first: true, body, update }));
        statements.push(kind.at(span));
        StatementKind::block(statements, span)
    }

    fn walk_array(&mut self, source: Expression, element: Type) -> Walk {
        let span = source.span;
        let (array, index) = (self.temporary(source.ty.clone(), span), self.temporary(Type::INT, span));
        let node = |local| Box::new(self.local_node(local, span));
        let length = ExpressionKind::Length(node(array)).typed(Type::INT, span);
        let next = binary_node(BinaryOperator::Add, *node(index), Expression::int(1, span), span);
        Walk {
            condition: binary_node(BinaryOperator::Less, *node(index), length, span),
            element: ExpressionKind::Element { array: node(array), index: node(index) }.typed(element, span),
            update: vec![node(index).assigned(next)],
            start: [(array, source), (index, Expression::int(0, span))]
                .map(|(local, value)| StatementKind::Declare(local, Some(value)).at(span))
                .into(),
        }
    }

    fn walk_iterable(&mut self, source: Expression) -> Walk {
        let (span, iterable) = (source.span, self.core_class("java.lang.Iterable"));
        let ty = self.receiver_type(&source.ty);
        let Some(arguments) = self.arguments_as(&ty, iterable) else {
            let has_gap = self.classes_of(&ty).into_iter().any(|class| self.ancestry(class).has_gap);
            let source = if has_gap {
                self.invalid(span)
            } else {
                self.fail(messages::not_iterable(self.describe(&source.ty)).at(span))
            };
            return self.walk_array(source, Type::Unknown);
        };
        let [make, has_next, next] =
            [("java.lang.Iterable", "iterator"), ("java.util.Iterator", "hasNext"), ("java.util.Iterator", "next")]
                .map(|(class, name)| self.core_method(class, name, None));
        let made = self.lowered_call(make, Some(source), Vec::new(), span);
        let iterator = self.temporary(made.ty.clone(), span);
        let [condition, element] = [has_next, next]
            .map(|method| self.lowered_call(method, Some(self.local_node(iterator, span)), Vec::new(), span));
        Walk {
            start: vec![StatementKind::Declare(iterator, Some(made)).at(span)],
            condition,
            element: self.restore_type(
                element,
                &Type::object(),
                arguments.first().cloned().unwrap_or_else(Type::object),
            ),
            update: Vec::new(),
        }
    }
}
