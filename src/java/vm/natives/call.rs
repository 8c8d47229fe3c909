//! What a native method sees: its arguments, the heap, and ways to pay and to throw.
//!
//! A native is a leaf: it never calls Java. Nothing is collected while it runs. If the heap is full it is
//! run again after a collection, so it must allocate before it changes anything.
//!
//! One that needs only the heap runs inside the inner loop. If it fails there, it is run again to throw.

use std::ops::Range;

use super::super::Machine;
use super::super::fault::Fault;
use super::super::heap::{Heap, HeapFull, Ref, WORDS_PER_ENTRY};
use crate::java::bytecode::{COPIED_ARGUMENTS, Operands, Program};

/// How many elements a native may touch for one step.
const ELEMENTS_PER_STEP: usize = 4;

/// What a call of a native costs before it pays for any work.
pub(in crate::java::vm) const STEPS_PER_NATIVE: u64 = 6;
/// No native has more, counting `this`.
const MOST_ARGUMENTS: usize = 6;

pub(in crate::java::vm) type Native = fn(&mut Call) -> Result<Value, Fault>;
pub(in crate::java::vm) type HeapCall<'a> = Call<'a, Heap>;
pub(in crate::java::vm) type HeapNative = fn(&mut HeapCall) -> Result<Value, Fault>;

/// As much of the machine as a native may touch.
pub(in crate::java::vm) trait Reach {
    fn heap(&self) -> &Heap;
    fn heap_mut(&mut self) -> &mut Heap;
}

impl Reach for Heap {
    fn heap(&self) -> &Heap {
        self
    }

    fn heap_mut(&mut self) -> &mut Heap {
        self
    }
}

impl Reach for Machine {
    fn heap(&self) -> &Heap {
        &self.heap
    }

    fn heap_mut(&mut self) -> &mut Heap {
        &mut self.heap
    }
}

/// A call's arguments, from the caller's registers by their number.
#[inline(always)]
pub(in crate::java::vm) fn arguments(call: Operands, register: impl Fn(usize) -> Option<u64>) -> [u64; MOST_ARGUMENTS] {
    let number = |index: usize| {
        if index < COPIED_ARGUMENTS { call.arguments[index].into() } else { usize::from(call.window) + 1 + index }
    };
    std::array::from_fn(|index| register(number(index)).unwrap_or(0))
}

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
pub(in crate::java::vm) struct Call<'a, R = Machine> {
    pub machine: &'a mut R,
    pub program: &'a Program,
    arguments: [u64; MOST_ARGUMENTS],
    /// The steps that its work has cost so far.
    pub paid: u64,
}

impl<'a, R: Reach> Call<'a, R> {
    #[inline(always)]
    pub fn new(machine: &'a mut R, program: &'a Program, arguments: [u64; MOST_ARGUMENTS]) -> Self {
        Self { machine, program, arguments, paid: 0 }
    }

    /// The native's result, and the steps that it has paid.
    #[inline(always)]
    pub fn run(mut self, native: fn(&mut Self) -> Result<Value, Fault>) -> (Result<Value, Fault>, u64) {
        (native(&mut self), self.paid)
    }

    #[inline]
    pub fn heap(&self) -> &Heap {
        self.machine.heap()
    }

    #[inline]
    pub fn heap_mut(&mut self) -> &mut Heap {
        self.machine.heap_mut()
    }

    #[inline]
    fn bits(&self, argument: usize) -> u64 {
        self.arguments[argument]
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

    #[inline(always)]
    pub fn string(&self, argument: usize) -> Result<&[u16], Fault> {
        Ok(self.heap().string(self.object(argument)?))
    }

    /// A string as Rust's, with U+FFFD for half a surrogate pair.
    pub fn text(&self, argument: usize) -> Result<String, Fault> {
        self.string(argument).map(String::from_utf16_lossy)
    }

    #[inline]
    pub fn chars(&self, argument: usize) -> Result<&[u16], Fault> {
        Ok(self.heap().elements(self.object(argument)?))
    }

    pub fn bytes(&self, argument: usize) -> Result<&[u8], Fault> {
        Ok(self.heap().elements(self.object(argument)?))
    }

    pub fn new_string(&mut self, units: &[u16]) -> Result<Ref, Fault> {
        self.pay(units.len());
        Ok(self.machine.heap_mut().new_string(self.program, units)?)
    }

    pub fn new_text(&mut self, text: &str) -> Result<Ref, Fault> {
        self.new_string(&text.encode_utf16().collect::<Vec<_>>())
    }

    pub fn new_bytes(&mut self, bytes: &[u8]) -> Result<Ref, Fault> {
        self.pay(bytes.len());
        Ok(self.machine.heap_mut().new_array(self.program.known.bytes, bytes)?)
    }

    /// The characters of an argument that is a `String` or a `char[]`, which must have this range.
    #[inline]
    fn characters(&self, argument: usize, range: &Range<usize>) -> Result<Ref, Fault> {
        let (object, heap) = (self.object(argument)?, self.heap());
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
        let heap = self.machine.heap_mut();
        let characters = heap.allocate_array(self.program.known.chars, 2, range.len())?;
        heap.copy_elements(2, from, range, characters, 0);
        Ok(heap.wrap_string(self.program, characters)?)
    }

    /// Charges steps for touching this many elements. The methods that allocate or copy do so by themselves.
    #[inline]
    pub fn pay(&mut self, elements: usize) {
        self.paid += (elements / ELEMENTS_PER_STEP) as u64;
    }

    /// Fails unless the heap could take this many bytes. Ask before building a large buffer.
    pub fn reserve(&self, bytes: usize) -> Result<(), Fault> {
        if self.heap().has_room(bytes / 4) { Ok(()) } else { Err(HeapFull.into()) }
    }
}

impl Call<'_> {
    pub fn intern(&mut self, argument: usize) -> Result<Ref, Fault> {
        let string = self.object(argument)?;
        self.pay(self.machine.heap.string(string).len() + WORDS_PER_ENTRY * ELEMENTS_PER_STEP);
        Ok(self.machine.constants.intern(&mut self.machine.heap, string))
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
