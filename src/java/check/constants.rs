//! Java's arithmetic on constants. What would throw at run time is no constant.

use std::rc::Rc;

use super::typed::{BinaryOperator, Constant, Primitive, UnaryOperator};

/// The JVM's limit for a constant. It also ends a text that doubles from constant to constant.
const LONGEST_STRING: usize = 65_535;

pub(super) fn convert(constant: &Constant, to: Primitive) -> Constant {
    let (int, long, float, double) = match *constant {
        Constant::Int(value) => (value, i64::from(value), value as f32, f64::from(value)),
        Constant::Long(value) => (value as i32, value, value as f32, value as f64),
        Constant::Float(value) => (value as i32, value as i64, value, f64::from(value)),
        Constant::Double(value) => (value as i32, value as i64, value as f32, value),
        Constant::Boolean(_) | Constant::String(_) => return constant.clone(),
    };
    match to {
        Primitive::Boolean => constant.clone(),
        Primitive::Byte => Constant::Int((int as i8).into()),
        Primitive::Short => Constant::Int((int as i16).into()),
        Primitive::Char => Constant::Int((int as u16).into()),
        Primitive::Int => Constant::Int(int),
        Primitive::Long => Constant::Long(long),
        Primitive::Float => Constant::Float(float),
        Primitive::Double => Constant::Double(double),
    }
}

pub(super) fn unary(operator: UnaryOperator, operand: &Constant) -> Option<Constant> {
    Some(match (operator, operand) {
        (UnaryOperator::Not, Constant::Boolean(value)) => Constant::Boolean(!value),
        (UnaryOperator::Complement, Constant::Int(value)) => Constant::Int(!value),
        (UnaryOperator::Complement, Constant::Long(value)) => Constant::Long(!value),
        (UnaryOperator::Negate, Constant::Int(value)) => Constant::Int(value.wrapping_neg()),
        (UnaryOperator::Negate, Constant::Long(value)) => Constant::Long(value.wrapping_neg()),
        (UnaryOperator::Negate, Constant::Float(value)) => Constant::Float(-value),
        (UnaryOperator::Negate, Constant::Double(value)) => Constant::Double(-value),
        _ => return None,
    })
}

pub(super) fn binary(operator: BinaryOperator, left: &Constant, right: &Constant) -> Option<Constant> {
    use BinaryOperator::{And, BitAnd, BitOr, BitXor, Or, ShiftLeft, ShiftRight, ShiftRightUnsigned};
    Some(match (operator, left, right) {
        (ShiftLeft, &Constant::Int(value), &Constant::Int(by)) => Constant::Int(value.wrapping_shl(by as u32)),
        (ShiftLeft, &Constant::Long(value), &Constant::Int(by)) => Constant::Long(value.wrapping_shl(by as u32)),
        (ShiftRight, &Constant::Int(value), &Constant::Int(by)) => Constant::Int(value.wrapping_shr(by as u32)),
        (ShiftRight, &Constant::Long(value), &Constant::Int(by)) => Constant::Long(value.wrapping_shr(by as u32)),
        (ShiftRightUnsigned, &Constant::Int(value), &Constant::Int(by)) => {
            Constant::Int((value as u32).wrapping_shr(by as u32) as i32)
        }
        (ShiftRightUnsigned, &Constant::Long(value), &Constant::Int(by)) => {
            Constant::Long((value as u64).wrapping_shr(by as u32) as i64)
        }
        (And | BitAnd, Constant::Boolean(left), Constant::Boolean(right)) => Constant::Boolean(left & right),
        (Or | BitOr, Constant::Boolean(left), Constant::Boolean(right)) => Constant::Boolean(left | right),
        (BitXor, Constant::Boolean(left), Constant::Boolean(right)) => Constant::Boolean(left ^ right),
        (_, Constant::Boolean(left), Constant::Boolean(right)) => compare(operator, left, right)?,
        (_, Constant::String(left), Constant::String(right)) => compare(operator, left, right)?,
        (_, &Constant::Int(left), &Constant::Int(right)) => {
            convert(&whole(operator, left.into(), right.into())?, Primitive::Int)
        }
        (_, &Constant::Long(left), &Constant::Long(right)) => whole(operator, left, right)?,
        // A double has enough digits that rounding twice gives what float arithmetic gives.
        (_, &Constant::Float(left), &Constant::Float(right)) => {
            convert(&floating(operator, left.into(), right.into())?, Primitive::Float)
        }
        (_, &Constant::Double(left), &Constant::Double(right)) => floating(operator, left, right)?,
        _ => return None,
    })
}

fn whole(operator: BinaryOperator, left: i64, right: i64) -> Option<Constant> {
    Some(Constant::Long(match operator {
        BinaryOperator::Add => left.wrapping_add(right),
        BinaryOperator::Subtract => left.wrapping_sub(right),
        BinaryOperator::Multiply => left.wrapping_mul(right),
        BinaryOperator::Divide if right != 0 => left.wrapping_div(right),
        BinaryOperator::Remainder if right != 0 => left.wrapping_rem(right),
        BinaryOperator::BitAnd => left & right,
        BinaryOperator::BitOr => left | right,
        BinaryOperator::BitXor => left ^ right,
        _ => return compare(operator, &left, &right),
    }))
}

fn floating(operator: BinaryOperator, left: f64, right: f64) -> Option<Constant> {
    Some(Constant::Double(match operator {
        BinaryOperator::Add => left + right,
        BinaryOperator::Subtract => left - right,
        BinaryOperator::Multiply => left * right,
        BinaryOperator::Divide => left / right,
        BinaryOperator::Remainder => left % right,
        _ => return compare(operator, &left, &right),
    }))
}

fn compare<T: PartialOrd>(operator: BinaryOperator, left: &T, right: &T) -> Option<Constant> {
    Some(Constant::Boolean(match operator {
        BinaryOperator::Equal => left == right,
        BinaryOperator::NotEqual => left != right,
        BinaryOperator::Less => left < right,
        BinaryOperator::LessOrEqual => left <= right,
        BinaryOperator::Greater => left > right,
        BinaryOperator::GreaterOrEqual => left >= right,
        _ => return None,
    }))
}

/// A constant as `+` writes it into a string. Floating numbers are left to the machine.
pub(super) fn text(constant: &Constant, ty: Option<Primitive>) -> Option<Rc<[u16]>> {
    let written = match constant {
        Constant::String(text) => return Some(text.clone()),
        Constant::Int(unit) if ty == Some(Primitive::Char) => return Some(Rc::new([*unit as u16])),
        Constant::Boolean(value) => value.to_string(),
        Constant::Int(value) => value.to_string(),
        Constant::Long(value) => value.to_string(),
        Constant::Float(_) | Constant::Double(_) => return None,
    };
    Some(written.encode_utf16().collect())
}

pub(super) fn concatenate(left: &[u16], right: &[u16]) -> Option<Constant> {
    (left.len() + right.len() <= LONGEST_STRING).then(|| Constant::String([left, right].concat().into()))
}
