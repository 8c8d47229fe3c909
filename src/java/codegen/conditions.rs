//! Boolean expressions as jumps.

use super::emitter::{Emitter, Label};
use super::expressions::kind;
use super::operators::{constant_bits, increment};
use crate::java::bytecode::{Instruction, Interval, Kind, Primitive};
use crate::java::check::typed::{BinaryOperator, Expression, ExpressionKind, UnaryOperator};
use crate::source::Span;
use BinaryOperator::{And, Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual, Or};

/// Whether it is computed by jumping.
pub(super) fn is_test(expression: &Expression) -> bool {
    match &expression.kind {
        ExpressionKind::Binary(operator, ..) => {
            matches!(operator, And | Or | Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual)
        }
        ExpressionKind::Unary(UnaryOperator::Not, operand) => is_test(operand),
        _ => false,
    }
}

fn negated(comparison: BinaryOperator) -> BinaryOperator {
    match comparison {
        Equal => NotEqual,
        NotEqual => Equal,
        Less => GreaterOrEqual,
        LessOrEqual => Greater,
        Greater => LessOrEqual,
        _ => Less,
    }
}

/// The same comparison with its operands swapped.
fn mirrored(comparison: BinaryOperator) -> BinaryOperator {
    match comparison {
        Less => Greater,
        LessOrEqual => GreaterOrEqual,
        Greater => Less,
        GreaterOrEqual => LessOrEqual,
        other => other,
    }
}

/// Whether a loop's bound can be read before its counter moves, with the same result.
fn is_plain_bound(bound: &Expression) -> bool {
    match &bound.kind {
        ExpressionKind::This | ExpressionKind::Local(_) => true,
        ExpressionKind::Field(Some(object), _) | ExpressionKind::Length(object) => is_plain_bound(object),
        _ => false,
    }
}

impl Emitter<'_, '_> {
    /// Jumps to `target` if the condition's value is `when`, and otherwise goes on.
    pub fn branch(&mut self, condition: &Expression, when: bool, target: Label) {
        let (top, span) = (self.top, condition.span);
        match &condition.kind {
            ExpressionKind::Constant(_) => {
                if constant_bits(condition) == Some(when.into()) {
                    self.emit(Instruction::Jump(target), span);
                }
            }
            ExpressionKind::Unary(UnaryOperator::Not, operand) => self.branch(operand, !when, target),
            ExpressionKind::Binary(operator @ (And | Or), left, right) => {
                let deciding = *operator == Or;
                let end = self.label();
                self.branch(left, deciding, if deciding == when { target } else { end });
                self.branch(right, when, target);
                self.bind(end);
            }
            ExpressionKind::Binary(operator, left, right) if is_test(condition) => {
                if constant_bits(left).is_some() {
                    self.compare(mirrored(*operator), right, left, when, target, span);
                } else {
                    self.compare(*operator, left, right, when, target, span);
                }
            }
            _ => {
                let value = self.value(condition);
                self.emit(Instruction::IfWithin(value, Interval::new(when.into(), when.into()), target), span);
            }
        }
        self.top = top;
    }

    fn compare(
        &mut self,
        operator: BinaryOperator,
        left: &Expression,
        right: &Expression,
        when: bool,
        target: Label,
        span: Span,
    ) {
        use Instruction::*;
        let exact = if when { operator } else { negated(operator) };
        // Adding or taking 1 must not overflow.
        let constant = constant_bits(right).map(|bits| bits as i32).filter(|&it| it != i32::MIN && it != i32::MAX);
        let instruction = match (kind(left), constant) {
            (Kind::Primitive(Primitive::Float | Primitive::Double), _) => {
                let (a, b) = self.widened_operands(left, right);
                match operator {
                    Equal => IfEqualDouble(when, a, b, target),
                    NotEqual => IfEqualDouble(!when, a, b, target),
                    Less => IfLessDouble(when, a, b, target),
                    LessOrEqual => IfAtMostDouble(when, a, b, target),
                    Greater => IfLessDouble(when, b, a, target),
                    _ => IfAtMostDouble(when, b, a, target),
                }
            }
            (kind, Some(constant)) if !kind.is_wide() => {
                let interval = match exact {
                    Equal => Interval::new(constant, constant),
                    NotEqual => Interval::without(constant),
                    Less => Interval::new(i32::MIN, constant - 1),
                    LessOrEqual => Interval::new(i32::MIN, constant),
                    Greater => Interval::new(constant + 1, i32::MAX),
                    _ => Interval::new(constant, i32::MAX),
                };
                IfWithin(self.value(left), interval, target)
            }
            (kind, _) => {
                let (a, b) = self.operands(left, right);
                let below = if kind.is_wide() { IfBelowLong } else { IfBelowInt };
                match exact {
                    Equal | NotEqual => IfEqual(exact == Equal, a, b, target),
                    Less => below(1, a, b, target),
                    LessOrEqual => below(0, a, b, target),
                    Greater => below(1, b, a, target),
                    _ => below(0, b, a, target),
                }
            }
        };
        self.emit(instruction, span);
    }

    /// Emits the end of a loop like `i++` and `i < n` as one jump, if it is one.
    pub fn count_up(&mut self, step: &Expression, test: &Expression, start: Label) -> bool {
        use ExpressionKind::{Binary, Local, Update};
        let (Update { target, value, .. }, Binary(Less, tested, bound)) = (&step.kind, &test.kind) else {
            return false;
        };
        let counter = match (&target.kind, &tested.kind, increment(value)) {
            (Local(counted), Local(tested), Some(1)) if counted == tested => self.registers[counted.index()],
            _ => return false,
        };
        let instruction = match constant_bits(bound) {
            Some(bits) => Instruction::IncrementIfLessConstant(counter, bits as i32, start),
            None if is_plain_bound(bound) => Instruction::IncrementIfLess(counter, self.value(bound), start),
            None => return false,
        };
        self.emit(instruction, step.span);
        true
    }
}
