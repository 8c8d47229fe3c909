//! The ways through expressions, which part at `&&`, `||`, `?:` and `switch`.

use std::mem::{replace, swap};

use super::super::typed::{BinaryOperator, Constant, Expression, ExpressionKind, Switch, UnaryOperator};
use super::state::{State, Variable};
use super::statements::SwitchUse;
use super::{Flow, Jump};

impl Flow<'_> {
    pub(super) fn expressions<'e>(&mut self, expressions: impl IntoIterator<Item = &'e Expression>) {
        expressions.into_iter().for_each(|expression| self.expression(expression));
    }

    pub(super) fn expression(&mut self, expression: &Expression) {
        use ExpressionKind::*;
        match &expression.kind {
            Constant(_) | Null | This | Previous | ClassLiteral(_) => {}
            Local(_) | Field(..) | Element { .. } => {
                if let Some(variable) = self.place(expression) {
                    self.read(variable, expression.span);
                }
            }
            Assign { target, value } => {
                let variable = self.place(target);
                self.expression(value);
                variable.into_iter().for_each(|variable| self.assign(variable, target.span));
            }
            Update { target, value, .. } => {
                let variable = self.place(target);
                variable.into_iter().for_each(|variable| self.read(variable, target.span));
                self.expression(value);
                variable.into_iter().for_each(|variable| self.assign(variable, target.span));
            }
            Binary(BinaryOperator::And | BinaryOperator::Or, ..) | Conditional { .. } | Switch(_) => {
                let when_false = self.condition(expression);
                self.state.join(&when_false);
            }
            Binary(_, first, second) | Sequence(first, second) => self.expressions([&**first, second]),
            Length(operand) | Unary(_, operand) | Convert(operand) | Cast(operand, _) | CloneArray(operand) => {
                self.expression(operand);
            }
            InstanceOf { operand, binding, .. } => {
                self.expression(operand);
                // A binding is only in scope where it has its value.
                binding.iter().for_each(|binding| self.define(binding.index()));
            }
            Bind(local, value) => {
                self.expression(value);
                self.define(local.index());
            }
            Concatenate(parts) | NewArray { lengths: parts, .. } | ArrayValues { values: parts, .. } => {
                self.expressions(parts);
            }
            Call(call) => self.expressions(call.receiver.iter().chain(&call.arguments)),
            New(new) => {
                let presets = new.presets.iter().map(|(_, value)| value);
                self.expressions(presets.filter(|value| !matches!(value.kind, Local(_))).chain(&new.arguments));
                self.capture(&new.captures);
            }
        }
    }

    /// Evaluates the parts of something that can be assigned to, and gives its variable if that is one we follow.
    fn place(&mut self, place: &Expression) -> Option<Variable> {
        match &place.kind {
            ExpressionKind::Local(local) => Some(local.index()),
            ExpressionKind::Field(Some(object), _) if !matches!(object.kind, ExpressionKind::This) => {
                self.expression(object);
                None
            }
            ExpressionKind::Field(_, field) => {
                let index = self.duties.blank_finals.iter().position(|each| each.field == *field)?;
                Some(self.body.locals.len() + index)
            }
            ExpressionKind::Element { array, index } => {
                self.expressions([&**array, index]);
                None
            }
            _ => {
                self.expression(place);
                None
            }
        }
    }

    /// Goes on along the way where the condition is true, and gives the state where it is false.
    pub(super) fn condition(&mut self, condition: &Expression) -> State {
        match &condition.kind {
            ExpressionKind::Constant(Constant::Boolean(value)) => {
                let impossible = self.state.vacuous();
                if *value { impossible } else { replace(&mut self.state, impossible) }
            }
            ExpressionKind::Unary(UnaryOperator::Not, operand) => {
                let when_false = self.condition(operand);
                replace(&mut self.state, when_false)
            }
            ExpressionKind::Binary(BinaryOperator::And, left, right) => {
                let mut when_false = self.condition(left);
                when_false.join(&self.condition(right));
                when_false
            }
            ExpressionKind::Binary(BinaryOperator::Or, left, right) => {
                let left_false = self.condition(left);
                let left_true = replace(&mut self.state, left_false);
                let when_false = self.condition(right);
                self.state.join(&left_true);
                when_false
            }
            ExpressionKind::Conditional { condition, then, otherwise } => {
                let mut other_way = self.condition(condition);
                let mut when_false = self.condition(then);
                swap(&mut self.state, &mut other_way);
                when_false.join(&self.condition(otherwise));
                self.state.join(&other_way);
                when_false
            }
            ExpressionKind::Switch(switch) => self.switch_condition(switch),
            _ => {
                self.expression(condition);
                self.state.clone()
            }
        }
    }

    fn switch_condition(&mut self, switch: &Switch) -> State {
        let (since, reach) = (self.jumps.len(), self.reach);
        self.switch(switch, SwitchUse::Expression);
        self.land(since, Jump::Yield(switch.target, false));
        let when_false = self.leave();
        self.land(since, Jump::Yield(switch.target, true));
        self.reach = reach;
        when_false
    }
}
