//! The instructions whose cost in steps shows only as they run. They need nothing but the heap, so they stay in the
//! inner loop. One that fails, or meets a heap that is due to be collected, is left to `step`, at the same cost.

use super::super::heap::Ref;
use super::super::natives::{self, Call, Found, STEPS_PER_NATIVE};
use super::super::step::steps_of_array;
use super::cursor::{Core, Window};
use super::{Handler, Slot, leave, proceed};
use crate::java::bytecode::{Cases, Instruction, Register};

/// Runs the instruction, and gives the steps that it costs beyond the first. It may move `core.remaining`.
trait Work {
    fn run(core: &mut Core, instruction: &Instruction) -> Option<u64>;
}

fn handler<'a, W: Work>(core: &mut Core<'a>, window: Window<'a>, rest: &'a [Slot], fuel: u64) -> u64 {
    core.remaining = rest.len() - 1;
    let further = if fuel == 0 { None } else { W::run(core, &rest[0].instruction) };
    let Some(further) = further else { return leave(core, window, rest, fuel) };
    if further >= fuel {
        core.overdraft = further + 1 - fuel;
        return 0;
    }
    proceed(core, window, core.rest(), fuel - 1 - further)
}

impl Core<'_> {
    #[inline(always)]
    fn get(&self, register: Register) -> u64 {
        self.stack[self.base + usize::from(register)].get()
    }

    #[inline(always)]
    fn object(&self, register: Register) -> Option<Ref> {
        Some(Ref(self.get(register) as u32)).filter(|object| !object.is_null())
    }

    #[inline(always)]
    fn set(&self, register: Register, bits: impl Into<u64>) {
        self.stack[self.base + usize::from(register)].set(bits.into());
    }

    #[inline(always)]
    fn may_allocate(&self) -> Option<()> {
        (!self.heap.is_collection_due()).then_some(())
    }
}

/// Makes a [`Work`] of each arm, under the instruction's name.
macro_rules! works {
    ($core:ident; $($name:ident($($operand:pat),*) => $body:expr,)*) => {
        $(
            struct $name;

            impl Work for $name {
                // Its locals would keep the handler's last call from being a jump.
                #[inline(never)]
                fn run($core: &mut Core, instruction: &Instruction) -> Option<u64> {
                    let Instruction::$name($($operand),*) = *instruction else { return None };
                    $body
                }
            }
        )*

        pub(super) fn choose(instruction: &Instruction) -> Handler {
            match instruction {
                $(Instruction::$name { .. } => handler::<$name>,)*
                _ => leave,
            }
        }
    };
}

works! { core;
    NewArray(bytes, to, length, class) => {
        core.may_allocate()?;
        let length = usize::try_from(core.get(length) as i32).ok()?;
        let array = core.heap.allocate_array(class, bytes, length).ok()?;
        core.set(to, array.0);
        Some(steps_of_array(length))
    },
    CloneArray(to, array) => {
        core.may_allocate()?;
        let copy = core.heap.duplicate(core.program, core.object(array)?).ok()?;
        core.set(to, copy.0);
        Some(STEPS_PER_NATIVE + steps_of_array(core.heap.length(copy)))
    },
    Concatenate(to, parts) => {
        core.may_allocate()?;
        let (parts, registers) = (&core.program.concatenations[parts as usize], &core.stack[core.base..]);
        let register = |register| registers[usize::from(register)].get();
        let (string, steps) = core.heap.concatenate(core.program, parts, register, core.digits).ok()?;
        core.set(to, string.0);
        Some(steps)
    },
    CallNative(has_receiver, operands, index) => {
        let native = match core.natives[index as usize] {
            Found::OnHeap(native) => native,
            Found::IdentityHash => {
                core.set(operands.result, *core.hashes.get(&core.object(operands.arguments[0])?)? as u32);
                return Some(STEPS_PER_NATIVE);
            }
            Found::OnMachine(_) | Found::Missing => return None,
        };
        core.may_allocate()?;
        let registers = &core.stack[core.base..];
        let arguments = natives::arguments(operands, |register| Some(registers.get(register)?.get()));
        if has_receiver && arguments[0] == 0 {
            return None;
        }
        let (result, paid) = Call::new(&mut core.heap, core.program, arguments).run(native);
        core.set(operands.result, result.ok()?.0);
        Some(STEPS_PER_NATIVE + paid)
    },
    SwitchOnString(selector, table) => {
        let table = &core.program.switches[table as usize];
        let Cases::Strings(cases) = &table.cases else { return None };
        let text = core.heap.string(core.object(selector)?);
        let found = cases.binary_search_by(|(label, _)| label[..].cmp(text));
        core.remaining = core.code.len() - found.map_or(table.otherwise, |index| cases[index].1) as usize;
        Some(STEPS_PER_NATIVE + steps_of_array(text.len()))
    },
}
