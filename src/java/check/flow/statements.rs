//! The ways through statements.

use std::mem::replace;

use super::super::typed::{Block, Branch, Catch, Constant, ExpressionKind, Loop, Statement, StatementKind, Switch};
use super::state::State;
use super::{Flow, Jump, Reach, messages};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SwitchUse {
    Statement,
    Expression,
}

impl Flow<'_> {
    pub(super) fn statements(&mut self, statements: &[Statement]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, statement: &Statement) {
        if self.reach == Reach::Dead {
            self.problems.push(messages::unreachable_statement().at(statement.span));
            self.reach = Reach::Excused;
        }
        match &statement.kind {
            StatementKind::Expression(expression) => self.expression(expression),
            StatementKind::Declare(local, value) => {
                self.declare(local.index());
                if let Some(value) = value {
                    self.expression(value);
                    self.state.assign(local.index());
                }
            }
            StatementKind::Block(block) => self.statements(&block.statements),
            StatementKind::If { branches, otherwise } => self.branch(branches, otherwise.as_deref()),
            StatementKind::Loop(repetition) => self.repeat(repetition),
            StatementKind::Labelled(target, body) => {
                let since = self.jumps.len();
                self.statement(body);
                self.land(since, Jump::Break(*target));
            }
            StatementKind::Switch(switch) => self.switch(switch, SwitchUse::Statement),
            StatementKind::Break(target) => self.jump(Jump::Break(*target)),
            StatementKind::Continue(target) => self.jump(Jump::Continue(*target)),
            StatementKind::Yield(target, value) => {
                let when_false = self.condition(value);
                self.jumps.push((Jump::Yield(*target, false), when_false));
                self.jump(Jump::Yield(*target, true));
            }
            StatementKind::Return(value) => {
                self.expressions(value);
                self.jump(Jump::Return);
            }
            StatementKind::Throw(exception) => {
                self.expression(exception);
                self.leave();
            }
            StatementKind::Try { body, catches, finally } => self.attempt(body, catches, finally.as_ref()),
            StatementKind::Synchronized { lock, body } => {
                self.expression(lock);
                self.statements(&body.statements);
            }
            StatementKind::Captures(captures) => self.capture(captures),
            StatementKind::Closes(resource) => self.resources.push(*resource),
        }
    }

    /// All branches count as reachable even if the condition is a constant.
    fn branch(&mut self, branches: &[Branch], otherwise: Option<&Statement>) {
        let (mut end, mut end_reach) = (self.state.vacuous(), Reach::Dead);
        for Branch { condition, then, .. } in branches {
            let when_false = self.condition(condition);
            let reach = self.reach;
            self.statement(then);
            end.join(&replace(&mut self.state, when_false));
            end_reach = end_reach.max(replace(&mut self.reach, reach));
        }
        if let Some(otherwise) = otherwise {
            self.statement(otherwise);
        }
        self.join(&end, end_reach);
    }

    fn join(&mut self, state: &State, reach: Reach) {
        self.state.join(state);
        self.reach = self.reach.max(reach);
    }

    fn repeat(&mut self, repetition: &Loop) {
        let (jumps, assignments) = (self.jumps.len(), self.first_assignments.len());
        self.open_loops += 1;
        let exit = repetition.tests_first.then(|| self.test(repetition));
        if repetition.tests_first && constant_condition(repetition) == Some(false) {
            self.problems.push(messages::loop_never_runs().at(repetition.body.span));
            self.reach = Reach::Excused;
        }
        self.statement(&repetition.body);
        self.land(jumps, Jump::Continue(repetition.target));
        self.expressions(&repetition.update);
        let exit = exit.unwrap_or_else(|| self.test(repetition));
        self.come_round(assignments);
        self.open_loops -= 1;
        (self.state, self.reach) = exit;
        self.land(jumps, Jump::Break(repetition.target));
    }

    /// Goes on into the loop's body, and gives the way out.
    fn test(&mut self, repetition: &Loop) -> (State, Reach) {
        let when_false = match &repetition.condition {
            Some(condition) => self.condition(condition),
            None => self.state.vacuous(),
        };
        (when_false, if constant_condition(repetition) == Some(true) { Reach::Dead } else { self.reach })
    }

    /// At the end of a round, finds the assignments from index `since` on that the next round would repeat.
    fn come_round(&mut self, since: usize) {
        for index in since..self.first_assignments.len() {
            let (variable, span) = self.first_assignments[index];
            let outlives_round = self.histories[variable].loops_around_declaration < self.open_loops;
            if outlives_round && !self.state.is_unassigned(variable) {
                self.assign_again(variable, span);
            }
        }
    }

    pub(super) fn switch(&mut self, switch: &Switch, usage: SwitchUse) {
        self.expression(&switch.selector);
        let (since, entry_reach) = (self.jumps.len(), self.reach);
        let entry = self.leave();
        for (index, arm) in switch.arms.iter().enumerate() {
            self.join(&entry, entry_reach);
            arm.bindings.iter().for_each(|binding| self.define(binding.index()));
            self.statements(&arm.body);
            let ends_switch = !arm.falls_through || index + 1 == switch.arms.len();
            if ends_switch && usage == SwitchUse::Expression {
                if self.reach == Reach::Alive {
                    self.problems.push(messages::case_without_value().at(arm.span));
                }
                self.leave();
            } else if ends_switch && self.reach != Reach::Dead {
                self.jump(Jump::Break(switch.target));
            }
        }
        if usage == SwitchUse::Statement && !switch.arms.iter().any(|arm| arm.labels.is_empty()) {
            self.join(&entry, entry_reach);
        }
        self.land(since, Jump::Break(switch.target));
    }

    fn attempt(&mut self, body: &Block, catches: &[Catch], finally: Option<&Block>) {
        let (jumps, assignments) = (self.jumps.len(), self.first_assignments.len());
        let (entry, entry_reach) = (self.state.clone(), self.reach);
        self.statements(&body.statements);
        let on_exception = self.interrupted(&entry, assignments);
        for catch in catches {
            let (state, reach) =
                (replace(&mut self.state, on_exception.clone()), replace(&mut self.reach, entry_reach));
            self.define(catch.local.index());
            self.statements(&catch.body.statements);
            self.join(&state, reach);
        }
        let Some(finally) = finally else { return };
        let at_any_time = self.interrupted(&entry, assignments);
        let (mut end, end_reach) = (replace(&mut self.state, at_any_time), replace(&mut self.reach, entry_reach));
        let passing = self.jumps.split_off(jumps);
        self.statements(&finally.statements);
        if self.reach != Reach::Dead {
            for (jump, mut state) in passing {
                state.pass_through(&self.state);
                self.jumps.push((jump, state));
            }
            end.pass_through(&self.state);
            (self.state, self.reach) = (end, end_reach);
        }
    }

    /// The state after `entry`, if any of the assignments from index `since` on may or may not have happened.
    fn interrupted(&self, entry: &State, since: usize) -> State {
        let mut state = entry.clone();
        self.first_assignments[since..].iter().for_each(|(variable, _)| state.assign_perhaps(*variable));
        state
    }
}

fn constant_condition(repetition: &Loop) -> Option<bool> {
    match repetition.condition.as_ref().map(|condition| &condition.kind) {
        None => Some(true),
        Some(ExpressionKind::Constant(Constant::Boolean(value))) => Some(*value),
        Some(_) => None,
    }
}
