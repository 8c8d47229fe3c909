//! Arithmetic and conversions.

use super::emitter::Emitter;
use super::expressions::{Into, kind};
use crate::java::bytecode::{Instruction, Kind, Primitive, Register};
use crate::java::check::typed::{BinaryOperator, Constant, Expression, ExpressionKind, Type, UnaryOperator};
use crate::source::Span;

type Conversion = fn(Register, Register) -> Instruction;

/// What a register holds for a constant that is no string.
pub(super) fn constant_bits(expression: &Expression) -> Option<u64> {
    match expression.kind {
        ExpressionKind::Null => Some(0),
        ExpressionKind::Constant(Constant::Boolean(value)) => Some(value.into()),
        ExpressionKind::Constant(Constant::Int(value)) => Some(u64::from(value as u32)),
        ExpressionKind::Constant(Constant::Long(value)) => Some(value as u64),
        ExpressionKind::Constant(Constant::Float(value)) => Some(value.to_bits().into()),
        ExpressionKind::Constant(Constant::Double(value)) => Some(value.to_bits()),
        _ => None,
    }
}

/// What the value of an `Update` adds to an `int`, if that is all it does.
pub(super) fn increment(value: &Expression) -> Option<i32> {
    let ExpressionKind::Binary(operator, left, right) = &value.kind else { return None };
    match (operator, &left.kind, &right.kind) {
        _ if value.ty != Type::INT => None,
        (BinaryOperator::Add, ExpressionKind::Previous, ExpressionKind::Constant(Constant::Int(amount))) => {
            Some(*amount)
        }
        (BinaryOperator::Subtract, ExpressionKind::Previous, ExpressionKind::Constant(Constant::Int(amount))) => {
            Some(amount.wrapping_neg())
        }
        _ => None,
    }
}

/// The instruction for an operator whose right operand is the constant `bits`, if there is one.
fn with_constant(operator: BinaryOperator, kind: Kind, to: Register, a: Register, bits: u64) -> Option<Instruction> {
    use BinaryOperator::*;
    use Instruction::*;
    let (int, long) = (bits as i32, bits as i64);
    Some(match (kind, operator) {
        (Kind::Primitive(Primitive::Float | Primitive::Double), _) => return None,
        (_, BitAnd) => AndConstant(to, a, bits),
        (_, BitXor) => XorConstant(to, a, bits),
        (Kind::Primitive(Primitive::Long), Add) => AddLongConstant(to, a, long),
        (Kind::Primitive(Primitive::Long), Subtract) => AddLongConstant(to, a, long.wrapping_neg()),
        (Kind::Primitive(Primitive::Long), Multiply) => MultiplyLongConstant(to, a, long),
        (Kind::Primitive(Primitive::Long), Remainder) if long > 0 => RemainderLongConstant(to, a, long),
        (Kind::Primitive(Primitive::Long), _) => return None,
        (_, Add) => AddIntConstant(to, a, int),
        (_, Subtract) => AddIntConstant(to, a, int.wrapping_neg()),
        (_, Multiply) => MultiplyIntConstant(to, a, int),
        (_, Divide) if int > 0 => DivideIntConstant(to, a, int),
        (_, Remainder) if int > 0 => RemainderIntConstant(to, a, int),
        (_, ShiftLeft) => ShiftLeftIntConstant(to, a, bits as u32),
        (_, ShiftRight) => ShiftRightIntConstant(to, a, bits as u32),
        (_, ShiftRightUnsigned) => ShiftUnsignedIntConstant(to, a, bits as u32),
        _ => return None,
    })
}

fn with_registers(operator: BinaryOperator, kind: Kind) -> fn(Register, Register, Register) -> Instruction {
    use BinaryOperator::*;
    use Instruction::*;
    let pick = |int, long, double| match kind {
        Kind::Primitive(Primitive::Float | Primitive::Double) => double,
        Kind::Primitive(Primitive::Long) => long,
        _ => int,
    };
    let pick_integral = |int, long| pick(int, long, long);
    match operator {
        BitAnd => Instruction::And,
        BitOr => Instruction::Or,
        BitXor => Xor,
        Add => pick(AddInt as fn(_, _, _) -> _, AddLong as fn(_, _, _) -> _, AddDouble as fn(_, _, _) -> _),
        Subtract => pick(SubtractInt, SubtractLong, SubtractDouble),
        Multiply => pick(MultiplyInt, MultiplyLong, MultiplyDouble),
        Divide => pick(DivideInt, DivideLong, DivideDouble),
        Remainder => pick(RemainderInt, RemainderLong, RemainderDouble),
        ShiftLeft => pick_integral(ShiftLeftInt, ShiftLeftLong),
        ShiftRight => pick_integral(ShiftRightInt, ShiftRightLong),
        ShiftRightUnsigned => pick_integral(ShiftUnsignedInt, ShiftUnsignedLong),
        _ => unreachable!("{operator:?} is a test"),
    }
}

/// The instructions that turn one numeric type into another, in order.
fn conversions(from: Primitive, to: Primitive) -> Vec<Conversion> {
    use Instruction::*;
    use Primitive::*;
    let mut steps: Vec<Conversion> = Vec::new();
    if from == to {
        return steps;
    }
    if from == Float {
        steps.push(FloatToDouble);
    }
    match (from, to) {
        (Float | Double, Float | Double) => {}
        (Float | Double, Long) => steps.push(DoubleToLong),
        (Float | Double, _) => steps.push(DoubleToInt),
        (Long, Float) => steps.push(LongToFloat),
        (Long, Double) => steps.push(LongToDouble),
        (Long, _) => steps.push(|to, from| AndConstant(to, from, u32::MAX.into())),
        (_, Long) => steps.push(IntToLong),
        (_, Float | Double) => steps.push(IntToDouble),
        _ => {}
    }
    match to {
        Byte => steps.push(IntToByte),
        Short => steps.push(IntToShort),
        Char => steps.push(|to, from| AndConstant(to, from, u16::MAX.into())),
        Float if from != Long => steps.push(DoubleToFloat),
        _ => {}
    }
    steps
}

impl Emitter<'_, '_> {
    pub fn unary(&mut self, operator: UnaryOperator, operand: &Expression, into: Into, span: Span) -> Register {
        use Instruction::*;
        let top = self.top;
        let a = self.value(operand);
        self.produce(into, top, span, |to| match (operator, operand.ty.primitive()) {
            (UnaryOperator::Plus, _) => Move(to, a),
            (UnaryOperator::Not, _) => XorConstant(to, a, 1),
            (UnaryOperator::Complement, Some(Primitive::Long)) => XorConstant(to, a, u64::MAX),
            (UnaryOperator::Complement, _) => XorConstant(to, a, u32::MAX.into()),
            (UnaryOperator::Negate, Some(Primitive::Double)) => XorConstant(to, a, 1 << 63),
            (UnaryOperator::Negate, Some(Primitive::Float)) => XorConstant(to, a, 1 << 31),
            (UnaryOperator::Negate, Some(Primitive::Long)) => MultiplyLongConstant(to, a, -1),
            (UnaryOperator::Negate, _) => MultiplyIntConstant(to, a, -1),
        })
    }

    pub fn binary(
        &mut self,
        operator: BinaryOperator,
        left: &Expression,
        right: &Expression,
        into: Into,
        span: Span,
    ) -> Register {
        use BinaryOperator::*;
        let (top, kind) = (self.top, kind(left));
        let is_swapped = matches!(operator, Add | Multiply | BitAnd | BitXor) && constant_bits(left).is_some();
        let (left, right) = if is_swapped { (right, left) } else { (left, right) };
        if let Some(bits) = constant_bits(right).filter(|&bits| with_constant(operator, kind, 0, 0, bits).is_some()) {
            let a = self.value(left);
            let to = self.destination(into, top);
            with_constant(operator, kind, to, a, bits).into_iter().for_each(|instruction| self.emit(instruction, span));
            return to;
        }
        let (a, b) = self.widened_operands(left, right);
        let to = self.destination(into, top);
        if let Divide | Remainder = operator {
            self.blame(right.span, None);
        }
        self.emit(with_registers(operator, kind)(to, a, b), span);
        if kind == Kind::Primitive(Primitive::Float) {
            self.emit(Instruction::DoubleToFloat(to, to), span);
        }
        to
    }

    /// Two operands, as `double`s if they are `float`s.
    pub fn widened_operands(&mut self, left: &Expression, right: &Expression) -> (Register, Register) {
        if kind(left) != Kind::Primitive(Primitive::Float) {
            return self.operands(left, right);
        }
        let mut widen =
            |operand: &Expression| self.convert(operand, Kind::Primitive(Primitive::Double), Into::Any, operand.span);
        (widen(left), widen(right))
    }

    pub fn convert(&mut self, operand: &Expression, to: Kind, into: Into, span: Span) -> Register {
        let steps = match (kind(operand), to) {
            (Kind::Primitive(from), Kind::Primitive(to)) => conversions(from, to),
            _ => Vec::new(),
        };
        if steps.is_empty() {
            return self.compute(operand, into);
        }
        let top = self.top;
        let value = self.value(operand);
        steps.into_iter().fold(value, |from, step| self.produce(into, top, span, |to| step(to, from)))
    }
}
