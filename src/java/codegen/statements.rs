//! Statements. A `finally` block is compiled once, as a subroutine that every way out calls.

use super::classes::kind_of;
use super::emitter::{Emitter, Label};
use super::expressions::{Into, assigns_locals};
use super::null_messages::Use;
use crate::java::bytecode::{Instruction, Register, Variable};
use crate::java::check::typed::{
    Block, Branch, Catch, Expression, ExpressionKind, JumpTarget, LocalId, Loop, Statement, StatementKind,
};
use crate::source::Span;

/// A statement that a jump can end at, or must tidy up after.
#[derive(Clone, Copy)]
pub(super) enum Exit {
    Target(Target),
    /// `pending` holds the exception or the result while the block runs.
    Finally {
        block: Label,
        link: Register,
        pending: Register,
    },
    Unlock(Register),
}

#[derive(Clone, Copy)]
pub(super) struct Target {
    pub name: JumpTarget,
    pub end: Label,
    /// Where `continue` goes.
    pub next: Label,
    /// Where `yield` puts its value.
    pub result: Register,
}

impl Emitter<'_, '_> {
    pub fn statement(&mut self, statement: &Statement) {
        use StatementKind::*;
        let (top, span) = (self.top, statement.span);
        if !matches!(statement.kind, Block(_) | Labelled(..) | Try { .. } | Captures(_) | Closes(_) | Declare(_, None))
        {
            self.mark_statement(span, false);
        }
        match &statement.kind {
            Declare(local, value) => return self.declaration(*local, value.as_ref(), span),
            Expression(expression) => self.effect(expression),
            Block(block) => self.block(block),
            If { branches, otherwise } => self.if_statement(branches, otherwise.as_deref()),
            Loop(repeated) => self.loop_statement(repeated, span),
            Labelled(name, body) => {
                let end = self.label();
                self.within(Exit::Target(Target { name: *name, end, next: end, result: 0 }), |it| it.scoped(body));
                self.bind(end);
            }
            Switch(switch) => self.switch(switch, 0, span),
            Break(name) => self.jump_out(*name, |target| target.end, span),
            Continue(name) => self.jump_out(*name, |target| target.next, span),
            Yield(name, value) => {
                self.compute(value, Into::Local(self.target(*name).1.result));
                self.jump_out(*name, |target| target.end, span);
            }
            Return(value) => self.return_statement(value.as_ref(), span),
            Throw(value) => {
                let exception = self.value(value);
                self.emit_using(Instruction::Throw(exception), span, Use::Throw, value);
            }
            Try { body, catches, finally: None } => self.try_catch(body, catches),
            Try { body, catches, finally: Some(finally) } => self.try_finally(body, catches, finally),
            Synchronized { lock, body } => {
                let register = self.allocate();
                self.compute(lock, Into::Fresh(register));
                self.emit_using(Instruction::Lock(register), span, Use::Lock, lock);
                self.locked(register, body);
            }
            Captures(_) | Closes(_) => {}
        }
        self.top = top;
    }

    /// Ends the lives of the variables that `write` declares.
    pub fn scope(&mut self, write: impl FnOnce(&mut Self)) {
        let (top, open) = (self.top, self.open_variables.len());
        write(self);
        self.close_variables(open);
        self.top = top;
    }

    fn scoped(&mut self, statement: &Statement) {
        self.scope(|it| it.statement(statement));
    }

    fn block(&mut self, block: &Block) {
        self.scope(|it| block.statements.iter().for_each(|statement| it.statement(statement)));
    }

    pub fn within(&mut self, exit: Exit, write: impl FnOnce(&mut Self)) {
        self.exits.push(exit);
        write(self);
        self.exits.pop();
    }

    /// Gives a local its register, and shows it from here on.
    pub fn declare(&mut self, local: LocalId) -> Register {
        self.registers[local.index()] = self.allocate();
        self.show_variable(local);
        self.registers[local.index()]
    }

    fn is_shown(&self, local: LocalId) -> bool {
        self.method.is_visible && !self.locals[local.index()].name.is_empty()
    }

    fn show_variable(&mut self, id: LocalId) {
        if self.is_shown(id) {
            let (local, register) = (&self.locals[id.index()], self.registers[id.index()]);
            let scope = self.here()..self.here();
            self.open_variables.push(self.method.variables.len());
            self.method.variables.push(Variable { name: local.name.clone(), kind: kind_of(local.ty), register, scope });
        }
    }

    pub fn close_variables(&mut self, keep: usize) {
        let end = self.here();
        self.open_variables.drain(keep..).for_each(|index| self.method.variables[index].scope.end = end);
    }

    fn declaration(&mut self, local: LocalId, value: Option<&Expression>, span: Span) {
        let register = self.allocate();
        let top = self.top;
        self.registers[local.index()] = register;
        match value {
            Some(value) if assigns_locals(value) => _ = self.compute(value, Into::Local(register)),
            Some(value) => _ = self.compute(value, Into::Fresh(register)),
            // A debugger would show what the register held before.
            None if self.is_shown(local) => self.emit(Instruction::Constant(register, 0), span),
            None => {}
        }
        self.top = top;
        self.show_variable(local);
    }

    fn if_statement(&mut self, branches: &[Branch], otherwise: Option<&Statement>) {
        let end = self.label();
        for (index, Branch { condition, then, span }) in branches.iter().enumerate() {
            if index > 0 {
                self.mark_statement(*span, false);
            }
            let is_last = index + 1 == branches.len() && otherwise.is_none();
            if is_last && let Some(label) = self.plain_jump(condition, then) {
                self.branch(condition, true, label);
                break;
            }
            let skip = self.label();
            self.branch(condition, false, skip);
            self.scoped(then);
            if !is_last {
                self.emit(Instruction::Jump(end), then.span);
            }
            self.bind(skip);
        }
        otherwise.into_iter().for_each(|otherwise| self.scoped(otherwise));
        self.bind(end);
    }

    /// Where the statement goes, if it is a `break` or `continue` that needs no instruction of its own.
    fn plain_jump(&self, condition: &Expression, statement: &Statement) -> Option<Label> {
        let (StatementKind::Break(name) | StatementKind::Continue(name)) = statement.kind else { return None };
        let (depth, target) = self.target(name);
        let is_plain = self.exits[depth..].iter().all(|exit| matches!(exit, Exit::Target(_)));
        let text = self.generator.checked.sources().text(condition.span.after().to(statement.span));
        let needs_stop = self.method.is_visible && text.contains('\n');
        let label = if matches!(statement.kind, StatementKind::Break(_)) { target.end } else { target.next };
        (is_plain && !needs_stop).then_some(label)
    }

    /// The test stands before the loop and again at its end, so that a round takes one jump.
    fn loop_statement(&mut self, repeated: &Loop, span: Span) {
        let Loop { target, condition, tests_first, body, update } = repeated;
        let (start, next, end, first) = (self.label(), self.label(), self.label(), self.here());
        if let Some(condition) = condition.as_ref().filter(|_| *tests_first) {
            self.branch(condition, false, end);
        }
        self.bind(start);
        self.within(Exit::Target(Target { name: *target, end, next, result: 0 }), |it| it.scoped(body));
        self.bind(next);
        let head = update.first().or(condition.as_ref()).map_or(span, |expression| expression.span);
        self.mark_statement(head, true);
        if !matches!((&update[..], condition), ([step], Some(test)) if self.count_up(step, test, start)) {
            update.iter().for_each(|expression| self.effect(expression));
            match condition {
                Some(condition) => self.branch(condition, true, start),
                None => self.emit(Instruction::Jump(start), span),
            }
        }
        self.bind(end);
        if self.method.is_visible {
            self.method.loops.push((first..self.here(), span));
        }
    }

    /// With its index among the exits.
    fn target(&self, name: JumpTarget) -> (usize, Target) {
        let found = self.exits.iter().enumerate().rev().find_map(|(depth, exit)| match exit {
            Exit::Target(target) if target.name == name => Some((depth, *target)),
            _ => None,
        });
        found.expect("a jump lies within its target")
    }

    fn jump_out(&mut self, name: JumpTarget, label: fn(Target) -> Label, span: Span) {
        let (depth, target) = self.target(name);
        self.tidy_up(depth, span);
        self.emit(Instruction::Jump(label(target)), span);
    }

    /// Does what leaving the exits from `depth` on takes.
    fn tidy_up(&mut self, depth: usize, span: Span) {
        for index in (depth..self.exits.len()).rev() {
            match self.exits[index] {
                Exit::Target(_) => {}
                Exit::Finally { block, link, .. } => self.emit(Instruction::EnterFinally(link, block), span),
                Exit::Unlock(lock) => self.emit(Instruction::Unlock(lock), span),
            }
        }
    }

    fn return_statement(&mut self, value: Option<&Expression>, span: Span) {
        let Some(value) = value else {
            self.tidy_up(0, span);
            return self.emit(Instruction::ReturnVoid, span);
        };
        if self.exits.iter().all(|exit| matches!(exit, Exit::Target(_))) {
            return self.return_value(value, span);
        }
        let pending = self.exits.iter().find_map(|exit| match exit {
            Exit::Finally { pending, .. } => Some(Into::Local(*pending)),
            _ => None,
        });
        let result = self.compute(value, pending.unwrap_or(Into::Any));
        self.tidy_up(0, span);
        self.emit(Instruction::Return(result), span);
    }

    /// Returns straight from each branch of the value.
    fn return_value(&mut self, value: &Expression, span: Span) {
        if let Some(bits) = super::operators::constant_bits(value) {
            self.emit(Instruction::ReturnConstant(bits), span);
        } else if let ExpressionKind::Conditional { condition, then, otherwise } = &value.kind {
            let skip = self.label();
            self.branch(condition, false, skip);
            self.scope(|it| it.return_value(then, span));
            self.bind(skip);
            self.return_value(otherwise, span);
        } else if super::conditions::is_test(value) {
            let skip = self.label();
            self.branch(value, false, skip);
            self.emit(Instruction::ReturnConstant(1), span);
            self.bind(skip);
            self.emit(Instruction::ReturnConstant(0), span);
        } else {
            let result = self.value(value);
            self.emit(Instruction::Return(result), span);
        }
    }

    fn try_catch(&mut self, body: &Block, catches: &[Catch]) {
        let (start, done) = (self.here(), self.label());
        self.block(body);
        let (end, mut before) = (self.here(), body.span);
        for catch in catches {
            self.emit(Instruction::Jump(done), before.after());
            self.scope(|it| {
                let register = it.declare(catch.local);
                for &class in &catch.classes {
                    let class = it.generator.class(class);
                    it.handle(start, end, Some(class), register);
                }
                it.block(&catch.body);
            });
            before = catch.body.span;
        }
        self.bind(done);
    }

    fn try_finally(&mut self, body: &Block, catches: &[Catch], finally: &Block) {
        let (block, done, link, pending) = (self.label(), self.label(), self.allocate(), self.allocate());
        let (start, span) = (self.here(), finally.span);
        self.within(Exit::Finally { block, link, pending }, |it| it.try_catch(body, catches));
        let end = self.here();
        self.emit(Instruction::EnterFinally(link, block), span);
        self.emit(Instruction::Jump(done), span);
        self.handle(start, end, None, pending);
        self.emit(Instruction::EnterFinally(link, block), span);
        self.emit(Instruction::Throw(pending), span);
        self.bind(block);
        self.block(finally);
        self.emit(Instruction::LeaveFinally(link), span);
        self.bind(done);
    }

    /// Follows a `Lock`, and unlocks on every way out.
    pub fn locked(&mut self, lock: Register, body: &Block) {
        let (done, exception, end_of_body) = (self.label(), self.allocate(), body.span.after());
        let start = self.here();
        self.within(Exit::Unlock(lock), |it| it.block(body));
        let end = self.here();
        self.emit(Instruction::Unlock(lock), end_of_body);
        self.emit(Instruction::Jump(done), end_of_body);
        self.handle(start, end, None, exception);
        self.emit(Instruction::Unlock(lock), end_of_body);
        self.emit(Instruction::Throw(exception), end_of_body);
        self.bind(done);
    }
}
