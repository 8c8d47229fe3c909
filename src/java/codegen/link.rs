//! Turns the numbers in calls into addresses, once all code is there. A virtual call with only one possible
//! target becomes a direct one, and a direct call of a library method that is one instruction becomes that.

use super::dispatch::Selector;
use super::{Compiled, Generator, Room, Routine, RoutineNumber};
use crate::java::bytecode::{Address, HamsterMethod, Instruction, Offset, Operands, Program, Register, Subtypes};

/// The one instruction that does all that a method does.
#[derive(Clone, Copy, Debug)]
pub(super) enum Shortcut {
    Getter(Offset),
    Native(u32),
    Hamster(HamsterMethod),
    Unary(fn(Register, Register) -> Instruction),
    Binary(fn(Register, Register, Register) -> Instruction),
    /// An instance method with an empty body.
    Nothing,
}

impl Shortcut {
    pub fn instruction(self, has_receiver: bool, operands: Operands) -> Instruction {
        let Operands { result, arguments: [first, second, _], .. } = operands;
        match self {
            Self::Getter(field) => Instruction::GetField(result, first, field),
            Self::Native(index) => Instruction::CallNative(has_receiver, operands, index),
            Self::Hamster(method) => Instruction::Hamster(method, result, first),
            Self::Unary(make) => make(result, first),
            Self::Binary(make) => make(result, first, second),
            Self::Nothing => Instruction::NullCheck(first),
        }
    }
}

/// How the calls of one selector are made.
#[derive(Clone, Copy)]
enum Binding {
    /// No object has the method, so the receiver can only be null.
    Nothing,
    Direct(RoutineNumber),
    Row(u32),
}

/// Adds a row to the dispatch table if the selector needs one.
fn bind(selector: &Selector, compiled: &[Compiled], table: &mut Vec<Address>, room: &mut Room) -> Binding {
    let Some(&(first_class, first_routine)) = selector.targets.iter().min() else { return Binding::Nothing };
    if selector.targets.iter().all(|&(_, routine)| routine == first_routine) {
        return Binding::Direct(first_routine);
    }
    let row = (table.len() as u32).wrapping_sub(first_class);
    for &(class, routine) in &selector.targets {
        let index = row.wrapping_add(class) as usize;
        if !room.take(size_of::<Address>() * (index + 1).saturating_sub(table.len())) {
            break;
        }
        table.resize(table.len().max(index + 1), 0);
        table[index] = compiled[routine as usize].entry;
    }
    Binding::Row(row)
}

impl Generator<'_> {
    pub fn link(mut self) -> Option<Program> {
        self.complete_array_supertypes();
        let Generator { checked, mut room, mut program, dispatch, routines, compiled, numbers, .. } = self;
        let bindings: Vec<Binding> = dispatch
            .selectors
            .iter()
            .map(|selector| bind(selector, &compiled, &mut program.dispatch, &mut room))
            .collect();
        let direct = |has_receiver, operands, routine: RoutineNumber| match compiled[routine as usize] {
            Compiled { shortcut: Some(shortcut), .. } => shortcut.instruction(has_receiver, operands),
            Compiled { entry, .. } => Instruction::Call(has_receiver, operands, entry),
        };
        for instruction in &mut program.code {
            *instruction = match *instruction {
                Instruction::Call(has_receiver, operands, routine) => direct(has_receiver, operands, routine),
                Instruction::CallVirtual(operands, selector) => match bindings[selector as usize] {
                    Binding::Nothing => Instruction::NullCheck(operands.arguments[0]),
                    Binding::Direct(routine) => direct(true, operands, routine),
                    Binding::Row(row) => Instruction::CallVirtual(operands, row),
                },
                other => other,
            };
        }
        for (routine, &Compiled { entry, .. }) in routines.into_iter().zip(&compiled) {
            match routine {
                Routine::Method(_) => {}
                Routine::Bridge { target, .. } => {
                    let target = compiled[numbers[&Routine::Method(target)] as usize].entry;
                    let mut code = program.code[entry as usize..].iter_mut();
                    *code.find_map(Instruction::target_mut).expect("a bridge ends with a jump") = target;
                }
                Routine::Initialiser(class) => program.classes[class as usize].initialiser = Some(entry),
                Routine::Main => program.main = entry,
                Routine::ThreadStart => program.thread_start = entry,
            }
        }
        super::inline::inline(&mut program);
        program.subtypes = Subtypes::of(&program.classes, |bytes| room.take(bytes))?;
        program.sources = checked.sources().clone();
        (!room.is_full()).then_some(program)
    }
}
