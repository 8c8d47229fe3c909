//! The natives that copy, fill and sort arrays.

use std::ops::Range;

use super::super::fault::Fault;
use super::super::heap::{ARRAY_HEADER, Ref};
use super::{HeapCall, HeapNative, Value};
use crate::java::bytecode::{ClassIndex, Kind, Primitive, Shape, Thrown};

/// Copying memory is much quicker than working on it.
const BYTES_PER_ELEMENT_PAID: usize = 16;

pub(super) fn find(method: &str) -> Option<HeapNative> {
    Some(match method {
        "sort" => sort,
        "arraycopy" => copy,
        "repeatFirst" => repeat_first,
        _ => return None,
    })
}

/// Fills a range with its first element. The caller has checked the range, and stored that element.
fn repeat_first(call: &mut HeapCall) -> Result<Value, Fault> {
    let Side { array, element, start, .. } = Side::read(call, 0, "source")?;
    let (start, count) = (start as usize, (call.int(2) - start) as usize);
    let mut done = 1;
    while done < count {
        let more = done.min(count - done);
        call.heap_mut().copy_elements(element.bytes(), array, start..start + more, array, start + done);
        done += more;
    }
    call.pay(count * usize::from(element.bytes()) / BYTES_PER_ELEMENT_PAID);
    Ok(Value::VOID)
}

/// The caller has checked the range.
fn sort(call: &mut HeapCall) -> Result<Value, Fault> {
    let array = call.object(0)?;
    let range = call.int(1) as usize..call.int(2) as usize;
    call.pay(range.len() * range.len().max(1).ilog2() as usize);
    let (program, heap) = (call.program, call.heap_mut());
    let Shape::Array { element: Kind::Primitive(element), .. } = program.class(heap.class_of(array)).shape else {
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

/// One side of `arraycopy`.
struct Side {
    array: Ref,
    element: Kind,
    component: ClassIndex,
    start: i32,
}

impl Side {
    #[inline]
    fn read(call: &HeapCall, argument: usize, role: &str) -> Result<Self, Fault> {
        let array = call.object(argument)?;
        let class = call.program.class(call.heap().class_of(array));
        match class.shape {
            Shape::Array { element, component } => {
                Ok(Self { array, element, component, start: call.int(argument + 1) })
            }
            _ => Err(Fault::new(Thrown::ArrayStore, format!("arraycopy: {role} type {} is not an array", class.name))),
        }
    }

    fn element_name(&self) -> &'static str {
        if let Kind::Primitive(primitive) = self.element { primitive.keyword() } else { "object array" }
    }

    #[inline]
    fn check_range(&self, call: &HeapCall, count: i32, role: &str) -> Result<(), Fault> {
        let (length, end) = (call.heap().length(self.array) as i64, i64::from(self.start) + i64::from(count));
        if self.start >= 0 && end <= length {
            return Ok(());
        }
        let (which, index) = if self.start < 0 { ("", self.start.into()) } else { ("last ", end) };
        let message =
            format!("arraycopy: {which}{role} index {index} out of bounds for {}[{length}]", self.element_name());
        Err(Fault::new(Thrown::ArrayIndex, message))
    }
}

fn copy(call: &mut HeapCall) -> Result<Value, Fault> {
    let (from, to, count) = (Side::read(call, 0, "source")?, Side::read(call, 2, "destination")?, call.int(4));
    if from.element != to.element {
        let (from, to) = (from.element_name(), to.element_name());
        return Err(Fault::new(
            Thrown::ArrayStore,
            format!("arraycopy: type mismatch: can not copy {from}[] into {to}[]"),
        ));
    }
    if count < 0 {
        return Err(Fault::new(Thrown::ArrayIndex, format!("arraycopy: length {count} is negative")));
    }
    from.check_range(call, count, "source")?;
    to.check_range(call, count, "destination")?;

    let (start, mut fitting) = (from.start as usize, count as usize);
    if !call.program.is_subtype(from.component, to.component) {
        let heap = call.heap();
        let fits = |&&object: &&u32| object == 0 || call.program.is_subtype(heap.class_of(Ref(object)), to.component);
        fitting = heap.elements(from.array)[start..start + fitting].iter().take_while(fits).count();
        call.pay(fitting * 4);
    }
    let bytes = from.element.bytes();
    call.heap_mut().copy_elements(bytes, from.array, start..start + fitting, to.array, to.start as usize);
    call.pay(fitting * usize::from(bytes) / BYTES_PER_ELEMENT_PAID);
    if fitting < count as usize {
        return Err(Fault::new(Thrown::ArrayStore, "arraycopy: element type mismatch"));
    }
    Ok(Value::VOID)
}
