//! What a handler works on: the running method's registers, the place in the code, and the heap.
//! Whatever can go wrong gives `None` and changes nothing.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use super::super::heap::{ARRAY_HEADER, Heap, Ref};
use super::super::initialisation::Classes;
use super::super::monitors::BriefLocks;
use super::super::natives::Found;
use super::super::objects::Constants;
use super::super::stack::Link;
use super::super::world::World;
use super::Slot;
use super::operations::Flow;
use crate::java::bytecode::{Address, ClassIndex, LENGTH, Offset, Operands, Program, Register};

/// In a method with no more registers than this, their numbers fit a byte and need no bounds check.
pub(super) const NARROW_FRAME: usize = 256;

/// The first registers of the running method.
pub(super) type Window<'a> = &'a [Cell<u64>; NARROW_FRAME];

/// How many registers a stack must have from the start of any frame on.
pub(in crate::java::vm) fn headroom(program: &Program) -> usize {
    program.largest_frame.max(NARROW_FRAME)
}

/// The parts of the machine that handlers reach through one pointer.
pub(super) struct Core<'a> {
    pub code: &'a [Slot],
    /// How much of the code lay ahead when the last handler stopped.
    pub remaining: usize,
    pub stack: &'a [Cell<u64>],
    /// The part of the stack in which a window leaves room for the program's largest frame.
    pub windows: &'a [Cell<u64>],
    pub base: usize,
    /// Moved here for the while, which spares each access a pointer.
    pub heap: Heap,
    /// The steps by which the last instruction has cost more than there was fuel.
    pub overdraft: u64,
    pub locks: BriefLocks<'a>,
    pub natives: &'a [Found],
    pub hashes: &'a FxHashMap<Ref, i32>,
    pub digits: &'a mut Vec<u16>,
    pub program: &'a Program,
    pub constants: &'a Constants,
    pub classes: &'a Classes,
    pub world: &'a mut World,
}

impl<'a> Core<'a> {
    /// The code from where the last handler stopped.
    #[inline(always)]
    pub fn rest(&self) -> &'a [Slot] {
        &self.code[self.code.len() - self.remaining..]
    }

    #[inline(always)]
    pub fn window_at(&self, base: usize) -> Option<Window<'a>> {
        let base = base as u32 as usize;
        self.windows.get(base..base + NARROW_FRAME)?.first_chunk()
    }
}

/// What handlers pass on in the processor's registers. `WIDE` is for methods that outgrow the window.
pub(super) struct Cursor<'c, 'a, const WIDE: bool> {
    pub core: &'c mut Core<'a>,
    pub window: Window<'a>,
    /// The code after the instruction that is running.
    pub rest: &'a [Slot],
}

/// A type that a register can hold.
pub(super) trait Held: Copy {
    fn from_bits(bits: u64) -> Self;
    fn into_bits(self) -> u64;
}

macro_rules! held {
    ($($ty:ty: $from:expr, $into:expr;)*) => {$(
        impl Held for $ty {
            #[inline(always)]
            fn from_bits(bits: u64) -> Self {
                $from(bits)
            }

            #[inline(always)]
            fn into_bits(self) -> u64 {
                $into(self)
            }
        }
    )*};
}

held! {
    u64: u64::from, u64::from;
    u32: |bits| bits as u32, u64::from;
    i32: |bits| bits as i32, |value| u64::from(value as u32);
    i64: u64::cast_signed, i64::cast_unsigned;
    f32: |bits| f32::from_bits(bits as u32), |value: f32| u64::from(value.to_bits());
    f64: f64::from_bits, f64::to_bits;
    Ref: |bits| Ref(bits as u32), |object: Ref| u64::from(object.0);
}

impl<const WIDE: bool> Cursor<'_, '_, WIDE> {
    #[inline(always)]
    fn register(&self, register: Register) -> &Cell<u64> {
        if WIDE {
            &self.core.stack[self.core.base + usize::from(register)]
        } else {
            &self.window[usize::from(register as u8)]
        }
    }

    #[inline(always)]
    pub fn get<T: Held>(&self, register: Register) -> T {
        T::from_bits(self.register(register).get())
    }

    #[inline(always)]
    pub fn set(&self, register: Register, value: impl Held) -> Option<Flow> {
        self.register(register).set(value.into_bits());
        Some(Flow::Onwards)
    }

    #[inline(always)]
    pub fn map<A: Held, R: Held>(&self, to: Register, a: Register, operator: impl FnOnce(A) -> R) -> Option<Flow> {
        self.set(to, operator(self.get(a)))
    }

    #[inline(always)]
    pub fn combine<A: Held, B: Held>(
        &self,
        to: Register,
        a: Register,
        b: Register,
        operator: impl FnOnce(A, B) -> A,
    ) -> Option<Flow> {
        self.set(to, operator(self.get(a), self.get(b)))
    }

    /// That of the next instruction.
    #[inline(always)]
    pub fn address(&self) -> Address {
        (self.core.code.len() - self.rest.len()) as Address
    }

    #[inline(always)]
    pub fn jump(&mut self, target: Address) -> Option<Flow> {
        self.core.code.get(target as usize)?;
        self.rest = &self.core.code[target as usize..];
        Some(Flow::Elsewhere)
    }

    #[inline(always)]
    pub fn jump_if(&mut self, condition: bool, target: Address) -> Option<Flow> {
        if condition { self.jump(target) } else { Some(Flow::Onwards) }
    }

    #[inline(always)]
    pub fn call(&mut self, operands: Operands, entry: Address) -> Option<Flow> {
        let Operands { result, window: distance, arguments: [a, b, c] } = operands;
        let link = Link { address: self.address(), window: distance, result };
        let [a, b, c] = [self.get(a), self.get(b), self.get(c)];
        let base = self.core.base + usize::from(distance);
        let window = self.core.window_at(base)?;
        self.jump(entry)?;
        (self.window, self.core.base) = (window, base);
        window[0].set(link.pack());
        window[1].set(a);
        window[2].set(b);
        window[3].set(c);
        Some(Flow::Elsewhere)
    }

    #[inline(always)]
    pub fn go_back(&mut self, result: Option<u64>) -> Option<Flow> {
        let link = Link::unpack(self.window[0].get());
        let base = self.core.base.wrapping_sub(link.window.into());
        self.window = self.core.window_at(base)?;
        self.jump(link.address)?;
        self.core.base = base;
        if let Some(bits) = result {
            // The caller may be wide where the callee is not.
            let result = usize::from(link.result);
            self.window.get(result).or_else(|| self.core.stack.get(base + result))?.set(bits);
        }
        Some(Flow::Elsewhere)
    }

    /// The index in the heap of a field of the object in this register.
    #[inline(always)]
    pub fn field(&self, object: Register, field: Offset) -> usize {
        self.get::<Ref>(object).word(field as usize)
    }

    #[inline(always)]
    pub fn class_of(&self, object: Register) -> Option<ClassIndex> {
        self.read(self.field(object, 0))
    }

    /// The index of an element, if the heap is counted in `T`s.
    #[inline(always)]
    pub fn element<T>(&self, array: Ref, index: Register) -> Option<usize> {
        let index = self.get::<u32>(index);
        let is_inside = index < self.read(array.word(LENGTH as usize))?;
        let (start, index) = (array.word(ARRAY_HEADER), index as usize);
        is_inside.then(|| if size_of::<T>() == 8 { start + 2 * index } else { start * (4 / size_of::<T>()) + index })
    }

    /// From the heap counted in `T`s, which are at most a word.
    #[inline(always)]
    pub fn read<T: bytemuck::Pod>(&self, index: usize) -> Option<T> {
        bytemuck::cast_slice(&self.core.heap.words).get(index).copied()
    }

    #[inline(always)]
    pub fn write<T: bytemuck::Pod>(&mut self, index: usize, value: T) -> Option<Flow> {
        *bytemuck::cast_slice_mut(&mut self.core.heap.words).get_mut(index)? = value;
        Some(Flow::Onwards)
    }

    /// From the two words at this index.
    #[inline(always)]
    pub fn read_wide(&self, index: usize) -> Option<u64> {
        let &[low, high] = self.core.heap.words.get(index..)?.first_chunk()?;
        Some(u64::from(low) | u64::from(high) << 32)
    }

    #[inline(always)]
    pub fn write_wide(&mut self, index: usize, value: Register) -> Option<Flow> {
        let words = bytemuck::cast::<_, [u32; 2]>(self.get::<u64>(value).to_le()).map(u32::from_le);
        *self.core.heap.words.get_mut(index..)?.first_chunk_mut()? = words;
        Some(Flow::Onwards)
    }

    /// An object of `size` words that starts with `header`.
    #[inline(always)]
    pub fn allocate<const N: usize>(&mut self, size: usize, header: [u32; N]) -> Option<Ref> {
        let start = self.core.heap.nursery.take(size)?;
        *self.core.heap.words.get_mut(start..)?.first_chunk_mut()? = header;
        Some(Ref::at(start))
    }
}
