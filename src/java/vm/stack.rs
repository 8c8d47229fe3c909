//! A thread's stack: the registers of all its calls in one vector. Frames overlap, so that arguments are
//! passed in place, and each starts with the link to its caller.

use super::threads::Thread;
use crate::java::bytecode::{Address, Program, Register};

/// A stack that has grown to this many calls grows no further.
pub(super) const MAX_CALLS: usize = 130_000;
/// The most registers of all threads together.
pub(super) const MAX_STACK_SLOTS: usize = (128 << 20) / 8;

/// What register 0 holds in every frame but a thread's first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    /// The instruction after the call.
    pub address: Address,
    /// How far the frame lies above the caller's.
    pub window: Register,
    pub result: Register,
}

impl Link {
    #[inline(always)]
    pub fn pack(self) -> u64 {
        u64::from(self.address) << 32 | u64::from(self.window) << 16 | u64::from(self.result)
    }

    #[inline(always)]
    pub fn unpack(bits: u64) -> Self {
        Self { address: (bits >> 32) as Address, window: (bits >> 16) as Register, result: bits as Register }
    }
}

/// A call that has not returned.
#[derive(Clone, Copy, Debug)]
pub(super) struct Activation {
    pub base: usize,
    /// The next instruction of the innermost, and the pending call of every other.
    pub address: Address,
}

impl Thread {
    pub fn get(&self, register: Register) -> u64 {
        self.stack[self.base + usize::from(register)]
    }

    pub fn set(&mut self, register: Register, bits: u64) {
        self.stack[self.base + usize::from(register)] = bits;
    }

    /// Innermost first.
    pub fn activations(&self) -> impl Iterator<Item = Activation> {
        std::iter::successors(Some(Activation { base: self.base, address: self.address }), |callee| {
            let link = (callee.base > 0).then(|| Link::unpack(self.stack[callee.base]))?;
            Some(Activation { base: callee.base - usize::from(link.window), address: link.address - 1 })
        })
    }

    pub fn used_registers(&self, program: &Program) -> &[u64] {
        &self.stack[..self.base + usize::from(program.method_at(self.address).frame)]
    }
}
