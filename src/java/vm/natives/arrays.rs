//! Sorts arrays of numbers for `java.util.Arrays`.

use std::ops::Range;

use super::super::fault::Fault;
use super::super::heap::ARRAY_HEADER;
use super::{Call, Native, Value};
use crate::java::bytecode::{Kind, Primitive, Shape};

pub(super) fn find(method: &str) -> Option<Native> {
    (method == "sort").then_some(sort)
}

/// The caller has checked the range.
fn sort(call: &mut Call) -> Result<Value, Fault> {
    let array = call.object(0)?;
    let range = call.int(1) as usize..call.int(2) as usize;
    call.pay(range.len() * range.len().max(1).ilog2() as usize);
    let heap = &mut call.machine.heap;
    let Shape::Array { element: Kind::Primitive(element), .. } = call.program.class(heap.class_of(array)).shape else {
        return Ok(Value::VOID);
    };
    match element {
        Primitive::Boolean | Primitive::Byte => heap.elements_mut::<i8>(array)[range].sort_unstable(),
        Primitive::Short => heap.elements_mut::<i16>(array)[range].sort_unstable(),
        Primitive::Char => heap.elements_mut::<u16>(array)[range].sort_unstable(),
        Primitive::Int => heap.elements_mut::<i32>(array)[range].sort_unstable(),
        Primitive::Float => heap.elements_mut::<f32>(array)[range].sort_unstable_by_key(|&x| rank(f64::from(x))),
        Primitive::Long => {
            wide_elements(&mut heap.words, array.word(ARRAY_HEADER), range).sort_unstable_by_key(|x| bits(x) as i64);
        }
        Primitive::Double => wide_elements(&mut heap.words, array.word(ARRAY_HEADER), range)
            .sort_unstable_by_key(|x| rank(f64::from_bits(bits(x)))),
    }
    Ok(Value::VOID)
}

/// Elements of 64 bits are pairs of words, which need not be aligned.
fn wide_elements(words: &mut [u32], first: usize, range: Range<usize>) -> &mut [[u32; 2]] {
    &mut words[first..].as_chunks_mut().0[range]
}

fn bits(&[low, high]: &[u32; 2]) -> u64 {
    u64::from(low) | u64::from(high) << 32
}

/// The order of `Double.compare`: -0.0 comes before 0.0, and any NaN last.
fn rank(value: f64) -> i64 {
    let magnitude = value.abs().to_bits() as i64;
    if value.is_sign_negative() && !value.is_nan() { !magnitude } else { magnitude }
}
