//! Blocks, declarations, `if`, jumps, and statements that are expressions.

use std::collections::BTreeSet;

use crate::java::check::inquiry::Target;
use crate::java::check::symbols::{Binding, Form, Scope};
use crate::java::check::typed::{
    BinaryOperator, Block, Branch, Constant, Expression, ExpressionKind, Statement, StatementKind,
};
use crate::java::check::types::{LocalId, Type};
use crate::java::check::{Checker, messages};
use crate::java::syntax::SENSORS;
use crate::java::syntax::tree::{self, ClassKind, Identifier, Modifier, StatementKind as Written, TypeKind};
use crate::source::Span;

use super::frame::{Home, Jump};
use super::shape;

/// Working out a good message takes time, and nobody reads this many.
const MOST_FAILURES: usize = 400;

/// Whether a declaration leaves its type to the value.
pub(super) fn is_var(ty: &tree::Type) -> bool {
    matches!(&ty.kind, TypeKind::Named(path) if path.len() == 1 && path[0].name.name == "var")
}

impl<'a> Checker<'a> {
    pub(super) fn block(&mut self, block: &'a tree::Block) -> Block {
        Block { statements: self.in_scope(|checker| checker.statements(&block.statements)), span: block.span }
    }

    /// What they declare stays visible.
    pub(super) fn statements(&mut self, written: &'a [tree::Statement]) -> Vec<Statement> {
        let mut checked = Vec::with_capacity(written.len());
        for statement in written {
            if (self.failures.len() > MOST_FAILURES && !self.is_inquiry()) || !self.has_budget_at(statement.span) {
                self.failures.push(statement.span);
                break;
            }
            match &statement.kind {
                Written::Empty => checked.push(StatementKind::block(Vec::new(), statement.span).at(statement.span)),
                Written::Variables(variables) => self.local_variables(variables, statement.span, &mut checked),
                _ => checked.extend(self.hoisting(|checker| checker.statement(statement))),
            }
        }
        checked
    }

    /// The body of an `if` or a loop.
    pub(super) fn nested(&mut self, written: &'a tree::Statement) -> Statement {
        let mut statements = self.in_scope(|checker| checker.statements(std::slice::from_ref(written)));
        match statements.len() {
            1 if !matches!(statements[0].kind, StatementKind::Declare(..)) => statements.remove(0),
            _ => StatementKind::block(statements, written.span).at(written.span),
        }
    }

    /// The statement, behind the declarations of the variables that its patterns bind.
    pub(super) fn hoisting(&mut self, check: impl FnOnce(&mut Self) -> Statement) -> Vec<Statement> {
        let earlier = self.frame().hoisted.len();
        let statement = check(self);
        let declare = |local| StatementKind::Declare(local, None).at(statement.span);
        let mut statements: Vec<_> = self.frame_mut().hoisted.split_off(earlier).into_iter().map(declare).collect();
        statements.push(statement);
        statements
    }

    fn statement(&mut self, written: &'a tree::Statement) -> Statement {
        let span = written.span;
        if matches!(written.kind, Written::Break(_) | Written::Continue(_) | Written::Yield(_) | Written::Return(_)) {
            self.frame_mut().waiting_ways += 1;
        }
        let kind = match &written.kind {
            Written::Empty | Written::Variables(_) => return self.nested(written),
            Written::Block(block) => StatementKind::Block(self.block(block)),
            Written::Class(class) => self.local_class(class),
            Written::Expression(expression) => StatementKind::Expression(self.expression_statement(expression)),
            Written::If { otherwise, .. } => self.if_statement(written, otherwise.as_deref()),
            Written::While { condition, body } => self.tested_loop(&[], Some(condition), &[], body, span),
            Written::For { start, condition, update, body } => {
                self.tested_loop(start, condition.as_ref(), update, body, span)
            }
            Written::DoWhile { body, condition } => self.do_loop(body, condition, span),
            Written::ForEach { variable, source, body } => self.for_each(variable, source, body, span),
            Written::Labelled { label, body } => self.labelled(label, body),
            Written::Switch(switch) => self.switch_statement(switch),
            Written::Break(label) => self.jump(label.as_ref(), false, span),
            Written::Continue(label) => self.jump(label.as_ref(), true, span),
            Written::Yield(value) => self.yield_statement(value, span),
            Written::Return(value) => self.return_statement(value.as_ref(), span),
            Written::Throw(value) => self.throw_statement(value, span),
            Written::Try { resources, body, catches, finally } => {
                self.try_statement(resources, body, catches, finally.as_ref())
            }
            Written::Synchronized { lock, body } => self.synchronized(lock, body),
            Written::Assert { condition, message } => self.assertion(condition, message.as_ref(), span),
        };
        kind.at(span)
    }

    pub(super) fn expression_statement(&mut self, written: &'a tree::Expression) -> Expression {
        let value = self.expression(written);
        if !shape::is_statement(written) && !value.ty.is_unknown() {
            return self.fail(match &written.kind {
                tree::ExpressionKind::Binary { operator: BinaryOperator::Equal, operator_span, .. } => {
                    messages::comparison_as_statement().at(*operator_span).fix(*operator_span, "=")
                }
                _ => messages::not_a_statement().at(written.span),
            });
        }
        if let ExpressionKind::Call(call) = &value.kind
            && SENSORS.contains(&self[call.method].name.as_str())
            && self.is_library_class(self[call.method].owner)
        {
            self.report(messages::sensor_dropped(&self[call.method].name).at(written.span).warning());
        }
        match value.kind {
            ExpressionKind::Cast(call, _) => *call,
            _ => value,
        }
    }

    pub(super) fn local_variables(&mut self, variables: &'a tree::Variables, span: Span, checked: &mut Vec<Statement>) {
        self.check_local_modifiers(&variables.modifiers);
        let is_final = variables.modifiers.has(Modifier::Final);
        let base = (!is_var(&variables.ty)).then(|| self.resolve_declared(&variables.ty, 0, &self.scope()));
        for (index, declarator) in variables.declarators.iter().enumerate() {
            let own_span =
                declarator.value.as_ref().map_or(declarator.name.span, |value| declarator.name.span.to(value.span));
            checked.extend(self.hoisting(|checker| {
                let (local, value) = match &base {
                    Some(base) => {
                        let ty = checker.with_dimensions(base.clone(), declarator.dimensions, variables.ty.span);
                        let local = checker.declare_local(&declarator.name, ty.clone(), is_final);
                        (local, declarator.value.as_ref().map(|value| checker.value_as(value, &ty)))
                    }
                    None => {
                        let value = checker.inferred_value(declarator, variables.declarators.len());
                        let ty = checker.without_capture(&value.ty);
                        (checker.declare_local(&declarator.name, ty, is_final), Some(value))
                    }
                };
                let facts = &mut checker.frame_mut().facts[local.index()];
                let can_be_constant = is_final && (facts.ty.primitive().is_some() || facts.ty == Type::string());
                facts.constant = value.as_ref().and_then(Expression::constant).filter(|_| can_be_constant).cloned();
                StatementKind::Declare(local, value).at(if index == 0 { span } else { own_span })
            }));
        }
    }

    fn inferred_value(&mut self, declarator: &'a tree::Declarator, count: usize) -> Expression {
        let is_plain = count == 1 && declarator.dimensions == 0;
        match declarator.value.as_ref().filter(|_| is_plain).map(|value| self.value(value)) {
            Some(value) if value.ty != Type::Null => value,
            _ => self.fail(messages::var_needs_value(&declarator.name.name).at(declarator.name.span)),
        }
    }

    fn local_class(&mut self, declaration: &'a tree::Class) -> StatementKind {
        let (home, scope) = (self.frames.len() - 1, self.scope());
        let earlier = scope.local_classes().find(|&class| self[class].name == declaration.name.name);
        let has_outer = !self.frame().is_static && declaration.kind == ClassKind::Class;
        let binary_name = self.next_local_name(&declaration.name.name);
        let class =
            self.declare_class(declaration, Form::Local, binary_name, Some(self.frame().class), &scope, has_outer);
        self[class].home = Some(home);
        self.frame_mut().scope = scope.with(Binding::LocalClass(class));
        if let Some(earlier) = earlier {
            self.report_duplicate_class(class, earlier);
        }
        if self[class].can_capture() {
            self.spend(declaration.span.range().len() / 4 + self.classes.len() / 8);
            for local in self.locals_named_in(declaration, &scope) {
                self.captured_field(class, Home { frame: home, local });
            }
        }
        self.check_or_build_class(class);
        StatementKind::Captures(self[class].reads.clone())
    }

    /// A local class can make objects of itself before all its reads are known. So it copies each local that its
    /// text names, and those of the local classes that it names.
    fn locals_named_in(&self, declaration: &tree::Class, scope: &Scope) -> Vec<LocalId> {
        let is_separator = |each: char| !each.is_alphanumeric() && !"_$".contains(each);
        let words: BTreeSet<_> = self.sources.text(declaration.span).split(is_separator).collect();
        let mut locals: Vec<_> = words.iter().filter_map(|word| self.frame().local_named(word)).collect();
        let beside_it = scope.local_classes().filter(|&class| self[class].home == Some(self.frames.len() - 1));
        for class in beside_it.filter(|&class| words.contains(self[class].name.as_str())) {
            locals.extend(self[class].captured.iter().map(|(local, _)| *local));
        }
        locals
    }

    /// `rest` is all that stands behind the first `else`.
    fn if_statement(&mut self, written: &'a tree::Statement, rest: Option<&'a tree::Statement>) -> StatementKind {
        let (chain, otherwise) = written.branches();
        let (mark, mut branches, mut outliving) = (self.frame().mark(), Vec::with_capacity(chain.len()), Vec::new());
        for branch in chain {
            let test = self.test(branch.condition);
            let then = self.with_bindings(&test.when_true, |checker| checker.nested(branch.then));
            test.when_false.iter().for_each(|&local| self.show_local(local));
            if branches.is_empty() {
                outliving = vec![(test.when_false, Some(branch.then)), (test.when_true, rest)];
            }
            branches.push(Branch { condition: test.value, then, span: branch.span });
        }
        let otherwise = otherwise.map(|otherwise| Box::new(self.nested(otherwise)));
        self.frame_mut().restore(mark);
        for (bindings, other_branch) in outliving {
            if !bindings.is_empty()
                && other_branch.is_some_and(|branch| shape::never_completes(std::slice::from_ref(branch)))
            {
                bindings.into_iter().for_each(|local| self.show_local(local));
            }
        }
        StatementKind::If { branches, otherwise }
    }

    fn labelled(&mut self, label: &Identifier, body: &'a tree::Statement) -> StatementKind {
        if self.frame().jumps.iter().any(|jump| matches!(jump, Jump::Label { name, .. } if name.name == label.name)) {
            self.report(messages::duplicate_label(&label.name).at(label.span));
        }
        let target = self.frame_mut().new_target();
        self.mention(&label.name, label.span, |_| Target::Label(label.span));
        let jump = Jump::Label { name: label.clone(), target, is_on_loop: shape::is_loop(body) };
        StatementKind::Labelled(target, Box::new(self.with_jump(jump, |checker| checker.nested(body))))
    }

    pub(super) fn with_jump<T>(&mut self, jump: Jump, check: impl FnOnce(&mut Self) -> T) -> T {
        self.frame_mut().jumps.push(jump);
        let checked = check(self);
        self.frame_mut().jumps.pop();
        checked
    }

    fn jump(&mut self, label: Option<&Identifier>, continues: bool, span: Span) -> StatementKind {
        let declared = self.frame().jumps.iter().rev().find_map(|jump| match (jump, label) {
            (Jump::Label { name, .. }, Some(label)) if name.name == label.name => Some(name.span),
            _ => None,
        });
        if let Some((label, declared)) = label.zip(declared) {
            self.mention(&label.name, label.span, |_| Target::Label(declared));
        }
        let keyword = if continues { "continue" } else { "break" };
        let mut outermost_loop = None;
        let mut message =
            label.map_or_else(|| messages::jump_outside_loop(keyword), |label| messages::unknown_label(&label.name));
        for jump in self.frame().jumps.iter().rev() {
            match (jump, label) {
                (Jump::SwitchExpression { .. }, _) => {
                    message = messages::jump_out_of_switch_expression(keyword);
                    break;
                }
                (Jump::Loop(target), None) if continues => return StatementKind::Continue(*target),
                (Jump::Loop(target) | Jump::Switch(target), None) if !continues => {
                    return StatementKind::Break(*target);
                }
                (Jump::Loop(target), Some(_)) => outermost_loop = Some(*target),
                (Jump::Label { name, target, is_on_loop }, Some(label)) if name.name == label.name => {
                    match outermost_loop {
                        _ if !continues => return StatementKind::Break(*target),
                        Some(target) if *is_on_loop => return StatementKind::Continue(target),
                        _ => message = messages::jump_outside_loop(keyword),
                    }
                }
                _ => {}
            }
        }
        StatementKind::Expression(self.fail(message.at(span)))
    }

    fn return_statement(&mut self, value: Option<&'a tree::Expression>, span: Span) -> StatementKind {
        let frame = self.frame();
        let name = frame
            .method
            .map(|method| self.method_name(method))
            .filter(|name| !name.starts_with('<'))
            .unwrap_or("… -> …".into());
        let problem = match (frame.result.clone(), value) {
            _ if frame.jumps.iter().any(|jump| matches!(jump, Jump::SwitchExpression { .. })) => {
                messages::jump_out_of_switch_expression("return").at(span)
            }
            (None, _) => messages::return_in_initialiser().at(span),
            (Some(Type::Void | Type::Unknown), None) => return StatementKind::Return(None),
            (Some(Type::Void), Some(value)) => {
                let checked = self.expression(value);
                // Dropping anything else might drop a call.
                let can_go = checked.constant().is_some() || matches!(value.kind, tree::ExpressionKind::Name(_));
                let given = checked.ty;
                let method = self.frame().method.filter(|&method| !self.is_main(method));
                match method.and_then(|method| self[method].declaration()?.result.as_ref()) {
                    Some(_) if matches!(given, Type::Void | Type::Null | Type::Unknown) => {
                        messages::return_from_void(name).at(value.span)
                    }
                    Some(void) => messages::return_from_void(name).at(value.span).fix(void.span, self.describe(&given)),
                    None if can_go => messages::return_takes_no_value().at(value.span).fix(span, "return;"),
                    None => messages::return_takes_no_value().at(value.span),
                }
            }
            (Some(wanted), None) => messages::return_needs_value(name, self.describe(&wanted)).at(span),
            (Some(wanted), Some(value)) => return StatementKind::Return(Some(self.value_as(value, &wanted))),
        };
        StatementKind::Expression(self.fail(problem))
    }

    fn synchronized(&mut self, lock: &'a tree::Expression, body: &'a tree::Block) -> StatementKind {
        let lock = self.value(lock);
        if lock.ty.primitive().is_some() || lock.ty == Type::Null {
            self.report(messages::lock_is_no_object(self.describe(&lock.ty)).at(lock.span));
        }
        StatementKind::Synchronized { lock, body: self.block(body) }
    }

    /// Assertions are off, as on the JVM: checked, and never run.
    fn assertion(
        &mut self,
        condition: &'a tree::Expression,
        message: Option<&'a tree::Expression>,
        span: Span,
    ) -> StatementKind {
        let test = self.test(condition);
        let message = message.map(|message| self.with_bindings(&test.when_false, |checker| checker.value(message)));
        let parts = std::iter::once(test.value).chain(message).map(Expression::into_statement).collect();
        let never = ExpressionKind::Constant(Constant::Boolean(false)).typed(Type::BOOLEAN, span);
        let then = StatementKind::block(parts, span).at(span);
        StatementKind::If { branches: vec![Branch { condition: never, then, span }], otherwise: None }
    }
}
