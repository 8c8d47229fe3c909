//! The inner loop as one switch with an arm for each sequence, for the page. WebAssembly has no tail calls on older
//! iPads, and a call from one handler to the next costs more there than the instructions themselves.

use std::hint::cold_path;
use std::ops::ControlFlow;

use super::cursor::{Core, Cursor, Window};
use super::operations::{Flow, Operation, kind_of};
use super::sequences::{Visitor, visit_all};
use super::{Sequence, Slot};
use crate::java::bytecode::Instruction;

/// It takes the optimiser to make a switch of the comparisons in [`Runner`].
pub(super) const IS_USED: bool = cfg!(all(target_family = "wasm", not(debug_assertions)));

/// No sequence has more instructions, or costs more steps. So one check serves for all arms.
const LONGEST: usize = 5;
const MOST_STEPS: u32 = 32;

/// A sequence's place in the order of [`visit_all`]. Where the switch is not used, it takes no room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Arm([u16; IS_USED as usize]);

impl Arm {
    /// For an instruction that is left to its handler.
    pub const NONE: Self = Self([u16::MAX; _]);

    /// That of the longest sequence with which this code starts.
    pub fn choose(code: &[Instruction]) -> Self {
        let (mut key, mut arm) = (0, Self::NONE);
        for (index, kind) in code.iter().take(LONGEST).map_while(kind_of).enumerate() {
            key |= (kind as u64 + 1) << (8 * index);
            arm = visit_all(&mut Search { key, place: 0 }).break_value().unwrap_or(arm);
        }
        arm
    }
}

/// A sequence as the body of an arm.
pub(super) trait ArmBody {
    /// The kinds of its instructions, a byte for each.
    const KEY: u64;

    /// False if it has stopped before an instruction that it cannot run.
    fn advance(cursor: &mut Cursor<'_, '_, false>, fuel: &mut u32) -> bool;
}

impl ArmBody for () {
    const KEY: u64 = 0;

    #[inline(always)]
    fn advance(_: &mut Cursor<'_, '_, false>, _: &mut u32) -> bool {
        true
    }
}

impl<First: Operation, Others: ArmBody> ArmBody for (First, Others) {
    const KEY: u64 = Others::KEY << 8 | (First::KIND as u64 + 1);

    #[inline(always)]
    fn advance(cursor: &mut Cursor<'_, '_, false>, fuel: &mut u32) -> bool {
        let here = cursor.rest;
        cursor.rest = &here[1..];
        let Some(flow) = First::run(cursor, &here[0].instruction) else {
            cold_path();
            cursor.rest = here;
            return false;
        };
        *fuel -= First::STEPS as u32;
        matches!(flow, Flow::Elsewhere) || Others::advance(cursor, fuel)
    }
}

/// Finds the arm of the sequence with this key.
struct Search {
    key: u64,
    place: u16,
}

impl Visitor for Search {
    type Found = Arm;

    #[inline(always)]
    fn visit<S: Sequence>(&mut self) -> ControlFlow<Arm> {
        if S::KEY == self.key {
            return ControlFlow::Break(Arm([self.place; _]));
        }
        self.place += 1;
        ControlFlow::Continue(())
    }
}

/// Runs the wanted arm.
struct Runner<'c, 'a> {
    cursor: Cursor<'c, 'a, false>,
    fuel: u32,
    wanted: Arm,
    place: u16,
}

impl Visitor for Runner<'_, '_> {
    type Found = bool;

    #[inline(always)]
    fn visit<S: Sequence>(&mut self) -> ControlFlow<bool> {
        const { assert!(S::LENGTH <= LONGEST && S::STEPS <= MOST_STEPS as u64) };
        if self.wanted == Arm([self.place; _]) {
            return ControlFlow::Break(S::advance(&mut self.cursor, &mut self.fuel));
        }
        self.place += 1;
        ControlFlow::Continue(())
    }
}

/// Does what a chain of handlers would. What no arm can run, and the last of the fuel, goes to them one by one.
#[inline(never)]
pub(super) fn run<'a>(core: &mut Core<'a>, window: Window<'a>, rest: &'a [Slot], burst: u64) -> u64 {
    let mut runner = Runner { cursor: Cursor { core, window, rest }, fuel: burst as u32, wanted: Arm::NONE, place: 0 };
    loop {
        if runner.fuel >= MOST_STEPS && runner.cursor.rest.len() > LONGEST {
            (runner.wanted, runner.place) = (runner.cursor.rest[0].arm, 0);
            if visit_all(&mut runner) == ControlFlow::Break(true) {
                continue;
            }
        }
        cold_path();
        let (Cursor { core, window, rest }, fuel) = (&mut runner.cursor, u64::from(runner.fuel));
        let left = (rest[0].handler)(core, window, rest, fuel);
        match core.window_at(core.base) {
            Some(next) if 0 < left && left < fuel => (*window, *rest, runner.fuel) = (next, core.rest(), left as u32),
            _ => return left,
        }
    }
}
