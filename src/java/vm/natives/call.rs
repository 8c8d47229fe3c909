//! What a native method sees: its arguments, the heap, and ways to pay and to throw.
//!
//! A native is a leaf: it never calls Java. Nothing is collected while it runs. If the heap is full it is
//! run again after a collection, so it must allocate before it changes anything.

use std::ops::Range;

use super::super::Machine;
use super::super::fault::Fault;
use super::super::heap::{HeapFull, Ref, WORDS_PER_ENTRY};
use crate::java::bytecode::{COPIED_ARGUMENTS, Program};

/// How many elements a native may touch for one step.
const ELEMENTS_PER_STEP: usize = 4;

pub(in crate::java::vm) type Native = fn(&mut Call) -> Result<Value, Fault>;

/// What a register holds.
#[derive(Clone, Copy, Debug)]
pub(in crate::java::vm) struct Value(pub u64);

impl Value {
    pub const VOID: Value = Value(0);
}

macro_rules! values {
    ($($ty:ty => $bits:expr),* $(,)?) => {$(
        impl From<$ty> for Value {
            fn from(value: $ty) -> Self {
                Value($bits(value))
            }
        }
    )*};
}

values!(
    () => |()| 0,
    bool => u64::from,
    u16 => u64::from,
    i32 => |value| u64::from(value as u32),
    i64 => |value| value as u64,
    f32 => |value: f32| u64::from(value.to_bits()),
    f64 => f64::to_bits,
    Ref => |value: Ref| u64::from(value.0),
);

/// Arguments count from 0; in an instance method the first is `this`.
pub(in crate::java::vm) struct Call<'a> {
    pub machine: &'a mut Machine,
    pub program: &'a Program,
    pub arguments: [u64; COPIED_ARGUMENTS],
    /// Where the first argument would stand in the current thread's stack. Only further ones do.
    pub start: usize,
}

impl Call<'_> {
    #[inline]
    fn bits(&self, argument: usize) -> u64 {
        self.arguments
            .get(argument)
            .copied()
            .unwrap_or_else(|| self.machine.threads.current.stack[self.start + argument])
    }

    pub fn boolean(&self, argument: usize) -> bool {
        self.bits(argument) != 0
    }

    pub fn int(&self, argument: usize) -> i32 {
        self.bits(argument) as i32
    }

    pub fn long(&self, argument: usize) -> i64 {
        self.bits(argument) as i64
    }

    pub fn float(&self, argument: usize) -> f32 {
        f32::from_bits(self.bits(argument) as u32)
    }

    pub fn double(&self, argument: usize) -> f64 {
        f64::from_bits(self.bits(argument))
    }

    pub fn reference(&self, argument: usize) -> Ref {
        Ref(self.bits(argument) as u32)
    }

    /// A reference that throws if it is null, as all the following do.
    #[inline]
    pub fn object(&self, argument: usize) -> Result<Ref, Fault> {
        Some(self.reference(argument)).filter(|object| !object.is_null()).ok_or_else(Fault::null_argument)
    }

    #[inline]
    pub fn string(&self, argument: usize) -> Result<&[u16], Fault> {
        Ok(self.machine.heap.string(self.object(argument)?))
    }

    /// A string as Rust's, with U+FFFD for half a surrogate pair.
    pub fn text(&self, argument: usize) -> Result<String, Fault> {
        self.string(argument).map(String::from_utf16_lossy)
    }

    #[inline]
    pub fn chars(&self, argument: usize) -> Result<&[u16], Fault> {
        Ok(self.machine.heap.elements(self.object(argument)?))
    }

    pub fn bytes(&self, argument: usize) -> Result<&[u8], Fault> {
        Ok(self.machine.heap.elements(self.object(argument)?))
    }

    pub fn new_string(&mut self, units: &[u16]) -> Result<Ref, Fault> {
        self.pay(units.len());
        Ok(self.machine.heap.new_string(self.program, units)?)
    }

    pub fn new_text(&mut self, text: &str) -> Result<Ref, Fault> {
        self.new_string(&text.encode_utf16().collect::<Vec<_>>())
    }

    pub fn new_bytes(&mut self, bytes: &[u8]) -> Result<Ref, Fault> {
        self.pay(bytes.len());
        Ok(self.machine.heap.new_array(self.program.known.bytes, bytes)?)
    }

    /// The characters of an argument that is a `String` or a `char[]`, which must have this range.
    #[inline]
    fn characters(&self, argument: usize, range: &Range<usize>) -> Result<Ref, Fault> {
        let (object, heap) = (self.object(argument)?, &self.machine.heap);
        let array = if heap.class_of(object) == self.program.known.string { heap.characters(object) } else { object };
        if range.start > range.end || range.end > heap.length(array) {
            return Err(Fault::index(range.end as i32, heap.length(array)));
        }
        Ok(array)
    }

    /// A new string from part of a `String` or a `char[]`.
    pub fn new_substring(&mut self, argument: usize, range: Range<usize>) -> Result<Ref, Fault> {
        let from = self.characters(argument, &range)?;
        self.pay(range.len());
        let heap = &mut self.machine.heap;
        let characters = heap.allocate_array(self.program.known.chars, 2, range.len())?;
        heap.copy_elements(2, from, range, characters, 0);
        Ok(heap.wrap_string(self.program, characters)?)
    }

    pub fn intern(&mut self, argument: usize) -> Result<Ref, Fault> {
        let string = self.object(argument)?;
        self.pay(self.machine.heap.string(string).len() + WORDS_PER_ENTRY * ELEMENTS_PER_STEP);
        Ok(self.machine.constants.intern(&mut self.machine.heap, string))
    }

    /// Charges steps for touching this many elements. The methods that allocate or copy do so by themselves.
    #[inline]
    pub fn pay(&mut self, elements: usize) {
        self.machine.steps += (elements / ELEMENTS_PER_STEP) as u64;
    }

    /// Fails unless the heap could take this many bytes. Ask before building a large buffer.
    pub fn reserve(&self, bytes: usize) -> Result<(), Fault> {
        if self.machine.heap.has_room(bytes / 4) { Ok(()) } else { Err(HeapFull.into()) }
    }

    /// The run's seed.
    pub fn seed(&mut self) -> i64 {
        self.machine.has_used_seed = true;
        self.machine.settings.seed
    }

    /// Another number each time, fixed by the run's seed.
    pub fn fresh_seed(&mut self) -> i64 {
        self.machine.has_used_seed = true;
        self.machine.fresh_seeds.i64(..)
    }
}
