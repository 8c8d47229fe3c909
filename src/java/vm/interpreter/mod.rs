//! The inner loop. It runs the instructions that do not fail, block, collect or grow a stack. Whatever else turns up
//! it leaves, untouched, to `step`.
//!
//! Each instruction is stored with a handler, which ends by calling the next one's. The optimiser makes those
//! calls jumps; where it does not, [`BURST`] bounds the stack. Since such a jump costs more than most instructions,
//! one handler runs a whole sequence of them, with the same effect as if each ran by itself.
//! In the page, [`switch`] runs the sequences instead.

mod costly;
mod cursor;
mod operations;
mod sequences;
mod switch;

use std::cell::Cell;
use std::hint::cold_path;
use std::sync::Arc;

use super::Machine;
use super::heap::Heap;
use super::monitors::BriefLocks;
use crate::java::bytecode::{Address, Instruction, Program};
pub(super) use cursor::headroom;
use cursor::{Core, Cursor, Window};
use operations::{Flow, Operation};
use switch::{Arm, ArmBody};

/// The most instructions between two returns to `interpret`. Without optimisation the handlers' calls stay calls.
/// The switch returns only so that a browser can exchange its first translation for a faster one.
const BURST: u64 = match (switch::IS_USED, cfg!(debug_assertions)) {
    (true, _) => 16_384,
    (false, true) => 64,
    (false, false) => 1024,
};

/// Runs the code that starts with its own instruction, and gives the fuel that is left.
type Handler = for<'a> fn(&mut Core<'a>, Window<'a>, &'a [Slot], u64) -> u64;

#[derive(Clone, Copy, Debug)]
struct Slot {
    handler: Handler,
    arm: Arm,
    instruction: Instruction,
}

const PAUSE: Slot = Slot { handler: leave, arm: Arm::NONE, instruction: Instruction::Pause };

/// A program's instructions, ready to run.
#[derive(Clone, Debug)]
pub(super) struct Code(Arc<[Slot]>);

impl Code {
    /// `instructions` are the program's own, perhaps with pauses.
    pub fn new(program: &Program, instructions: &[Instruction]) -> Self {
        let slots = instructions.iter().enumerate().map(|(address, &instruction)| {
            let is_wide = program.largest_frame > cursor::NARROW_FRAME
                && usize::from(program.method_at(address as Address).frame) > cursor::NARROW_FRAME;
            let code = &instructions[address..];
            let (handler, arm) = if is_wide {
                (operations::single::<true>(&instruction), Arm::NONE)
            } else if switch::IS_USED {
                (operations::single::<false>(&instruction), Arm::choose(code))
            } else {
                (sequences::choose(code), Arm::NONE)
            };
            Slot { handler, arm, instruction }
        });
        // Every instruction has a successor, even the last.
        Self(slots.chain([PAUSE]).collect())
    }

    /// A copy that stops before these instructions. A sequence that meets a pause leaves there, so it can stay.
    pub fn with_pauses(&self, addresses: impl IntoIterator<Item = Address>) -> Self {
        let mut slots: Arc<[Slot]> = Arc::from(&*self.0);
        let own = Arc::get_mut(&mut slots).expect("it has just been made");
        for address in addresses {
            own[address as usize] = PAUSE;
        }
        Self(slots)
    }

    pub fn pauses_at(&self, address: Address) -> bool {
        matches!(self.0[address as usize].instruction, Instruction::Pause)
    }
}

/// Operations to run one after the other: `()`, or an operation paired with a further sequence.
trait Sequence: ArmBody {
    const LENGTH: usize;
    const STEPS: u64;
    /// The same without all that follows its first operation.
    type First: Sequence;

    /// There must be fuel for all of it, and code beyond it.
    fn run<const WIDE: bool>(cursor: Cursor<'_, '_, WIDE>, fuel: u64) -> u64;
}

impl Sequence for () {
    const LENGTH: usize = 0;
    const STEPS: u64 = 0;
    type First = ();

    #[inline(always)]
    fn run<const WIDE: bool>(cursor: Cursor<'_, '_, WIDE>, fuel: u64) -> u64 {
        proceed(cursor.core, cursor.window, cursor.rest, fuel)
    }
}

impl<First: Operation, Others: Sequence> Sequence for (First, Others) {
    const LENGTH: usize = 1 + Others::LENGTH;
    const STEPS: u64 = First::STEPS + Others::STEPS;
    type First = (First, ());

    #[inline(always)]
    fn run<const WIDE: bool>(mut cursor: Cursor<'_, '_, WIDE>, fuel: u64) -> u64 {
        let here = cursor.rest;
        cursor.rest = &here[1..];
        match First::run(&mut cursor, &here[0].instruction) {
            Some(Flow::Onwards) => Others::run(cursor, fuel - First::STEPS),
            Some(Flow::Elsewhere) => <()>::run(cursor, fuel - First::STEPS),
            None => {
                cold_path();
                leave(cursor.core, cursor.window, here, fuel)
            }
        }
    }
}

#[inline(never)]
fn handler<'a, S: Sequence, const WIDE: bool>(
    core: &mut Core<'a>,
    window: Window<'a>,
    rest: &'a [Slot],
    fuel: u64,
) -> u64 {
    if fuel >= S::STEPS && rest.len() > S::LENGTH {
        return S::run(Cursor::<WIDE> { core, window, rest }, fuel);
    }
    cold_path();
    if S::LENGTH > 1 { handler::<S::First, WIDE>(core, window, rest, fuel) } else { leave(core, window, rest, fuel) }
}

/// How a handler ends: in the next one, or back in the switch.
#[inline(always)]
fn proceed<'a>(core: &mut Core<'a>, window: Window<'a>, rest: &'a [Slot], fuel: u64) -> u64 {
    if switch::IS_USED { leave(core, window, rest, fuel) } else { (rest[0].handler)(core, window, rest, fuel) }
}

/// The handler that stops before its instruction.
#[inline(always)]
fn leave<'a>(core: &mut Core<'a>, _: Window<'a>, rest: &'a [Slot], fuel: u64) -> u64 {
    core.remaining = rest.len();
    fuel
}

impl Machine {
    /// Runs the current thread for up to `fuel` instructions, and gives how much fuel is left.
    /// If any is, the next instruction is one for `step`. What the last one costs beyond the fuel is added to the steps.
    #[inline(always)]
    pub(super) fn interpret(&mut self, program: &Program, with_pauses: Option<&Code>, mut fuel: u64) -> u64 {
        let code = with_pauses.unwrap_or(&self.code);
        let thread = &mut self.threads.current;
        let stack = Cell::from_mut(&mut thread.stack[..]).as_slice_of_cells();
        let mut core = Core {
            code: &code.0,
            remaining: code.0.len() - thread.address as usize,
            stack,
            windows: &stack[..stack.len() + cursor::NARROW_FRAME - headroom(program)],
            base: thread.base,
            heap: Heap::default(),
            overdraft: 0,
            locks: BriefLocks::new(&mut self.monitors, thread.id),
            natives: &self.natives,
            hashes: &self.hashes,
            digits: &mut self.digits,
            program,
            constants: &self.constants,
            classes: &self.classes,
            world: &mut self.world,
        };
        std::mem::swap(&mut core.heap, &mut self.heap);
        while let (Some(window), 1..) = (core.window_at(core.base), fuel) {
            let (rest, burst) = (core.rest(), fuel.min(BURST));
            let start = if switch::IS_USED { switch::run } else { rest[0].handler };
            let left = start(&mut core, window, rest, burst);
            let cost = burst - left + std::mem::take(&mut core.overdraft);
            self.steps += cost.saturating_sub(fuel);
            fuel = fuel.saturating_sub(cost);
            if left > 0 {
                break;
            }
        }
        (thread.address, thread.base) = ((core.code.len() - core.remaining) as Address, core.base);
        core.locks.settle();
        std::mem::swap(&mut core.heap, &mut self.heap);
        // The stand-in owns nothing. A watched run gets here after each command, and would feel its drop.
        std::mem::forget(core.heap);
        fuel
    }
}
