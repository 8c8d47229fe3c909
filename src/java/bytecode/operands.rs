//! What an instruction reads, writes and jumps to, for code that rearranges instructions.

use super::Instruction::{self, *};
use super::{Address, Register};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Read,
    Written,
}

impl Instruction {
    /// Where it jumps to within its method.
    pub fn target_mut(&mut self) -> Option<&mut Address> {
        match self {
            Jump(target)
            | IfEqual(.., target)
            | IfWithin(.., target)
            | IfBelowInt(.., target)
            | IfBelowLong(.., target)
            | IfEqualDouble(.., target)
            | IfLessDouble(.., target)
            | IfAtMostDouble(.., target)
            | IncrementIfLess(.., target)
            | IncrementIfLessConstant(.., target)
            | EnterFinally(_, target) => Some(target),
            _ => None,
        }
    }

    pub fn target(mut self) -> Option<Address> {
        self.target_mut().copied()
    }

    pub fn is_return(&self) -> bool {
        matches!(self, Return(_) | ReturnConstant(_) | ReturnVoid)
    }

    /// Whether the next instruction can follow it.
    pub fn falls_through(&self) -> bool {
        !self.is_return()
            && !matches!(self, Jump(_) | Switch(..) | SwitchOnString(..) | LeaveFinally(_) | Throw(_) | EndThread)
    }

    /// The test that jumps to `target` just when this one goes on.
    pub fn inverted(self, target: Address) -> Option<Self> {
        Some(match self {
            IfEqual(when, a, b, _) => IfEqual(!when, a, b, target),
            IfWithin(a, interval, _) => IfWithin(a, interval.complement(), target),
            IfBelowInt(gap, a, b, _) => IfBelowInt(1 - gap, b, a, target),
            IfBelowLong(gap, a, b, _) => IfBelowLong(1 - gap, b, a, target),
            IfEqualDouble(when, a, b, _) => IfEqualDouble(!when, a, b, target),
            IfLessDouble(when, a, b, _) => IfLessDouble(!when, a, b, target),
            IfAtMostDouble(when, a, b, _) => IfAtMostDouble(!when, a, b, target),
            _ => return None,
        })
    }

    /// Visits each register that it names. Those of a concatenation's parts stand in the program's table.
    pub fn visit_registers(&mut self, mut visit: impl FnMut(&mut Register, Access)) {
        let mut visit = |written: Option<&mut Register>, read: &mut [&mut Register]| {
            read.iter_mut().for_each(|register| visit(register, Access::Read));
            written.into_iter().for_each(|register| visit(register, Access::Written));
        };
        match self {
            Constant(to, _)
            | LoadString(to, _)
            | LoadClass(to, _)
            | GetStatic(to, _)
            | GetWideStatic(to, _)
            | New(to, ..)
            | Concatenate(to, _)
            | EnterFinally(to, _)
            | IncrementIfLessConstant(to, ..) => visit(Some(to), &mut []),
            Move(to, a)
            | SquareRoot(to, a)
            | IntToByte(to, a)
            | IntToShort(to, a)
            | IntToLong(to, a)
            | IntToDouble(to, a)
            | LongToFloat(to, a)
            | LongToDouble(to, a)
            | FloatToDouble(to, a)
            | DoubleToInt(to, a)
            | DoubleToLong(to, a)
            | DoubleToFloat(to, a)
            | CloneArray(to, a)
            | ClassOf(to, a)
            | StringLength(to, a)
            | BoxInt(to, a)
            | AndConstant(to, a, _)
            | XorConstant(to, a, _)
            | AddIntConstant(to, a, _)
            | MultiplyIntConstant(to, a, _)
            | DivideIntConstant(to, a, _)
            | RemainderIntConstant(to, a, _)
            | ShiftLeftIntConstant(to, a, _)
            | ShiftRightIntConstant(to, a, _)
            | ShiftUnsignedIntConstant(to, a, _)
            | AddLongConstant(to, a, _)
            | MultiplyLongConstant(to, a, _)
            | RemainderLongConstant(to, a, _)
            | GetField(to, a, _)
            | GetWideField(to, a, _)
            | InstanceOf(to, a, _)
            | IncrementIfLess(to, a, _)
            | NewArray(_, to, a, _)
            | NewNestedArray(_, to, a, _)
            | Hamster(_, to, a) => visit(Some(to), &mut [a]),
            And(to, a, b)
            | Or(to, a, b)
            | Xor(to, a, b)
            | AddInt(to, a, b)
            | SubtractInt(to, a, b)
            | MultiplyInt(to, a, b)
            | DivideInt(to, a, b)
            | RemainderInt(to, a, b)
            | ShiftLeftInt(to, a, b)
            | ShiftRightInt(to, a, b)
            | ShiftUnsignedInt(to, a, b)
            | MinimumInt(to, a, b)
            | MaximumInt(to, a, b)
            | CompareInt(to, a, b)
            | AddLong(to, a, b)
            | SubtractLong(to, a, b)
            | MultiplyLong(to, a, b)
            | DivideLong(to, a, b)
            | RemainderLong(to, a, b)
            | ShiftLeftLong(to, a, b)
            | ShiftRightLong(to, a, b)
            | ShiftUnsignedLong(to, a, b)
            | AddDouble(to, a, b)
            | SubtractDouble(to, a, b)
            | MultiplyDouble(to, a, b)
            | DivideDouble(to, a, b)
            | RemainderDouble(to, a, b)
            | GetByte(to, a, b)
            | GetChar(to, a, b)
            | GetWord(to, a, b)
            | GetWide(to, a, b)
            | CharAt(to, a, b) => visit(Some(to), &mut [a, b]),
            IfWithin(a, ..)
            | Switch(a, _)
            | SwitchOnString(a, _)
            | LeaveFinally(a)
            | AddToField(a, ..)
            | PutStatic(a, _)
            | PutWideStatic(a, _)
            | Cast(a, _)
            | NullCheck(a)
            | Return(a)
            | Throw(a)
            | Lock(a)
            | Unlock(a) => visit(None, &mut [a]),
            IfEqual(_, a, b, _)
            | IfBelowInt(_, a, b, _)
            | IfBelowLong(_, a, b, _)
            | IfEqualDouble(_, a, b, _)
            | IfLessDouble(_, a, b, _)
            | IfAtMostDouble(_, a, b, _)
            | PutField(a, b, _)
            | PutWideField(a, b, _) => visit(None, &mut [a, b]),
            PutByte(a, b, c) | PutChar(a, b, c) | PutWord(a, b, c) | PutWide(a, b, c) | PutReference(a, b, c) => {
                visit(None, &mut [a, b, c])
            }
            Call(_, operands, _) | CallVirtual(operands, _) | CallNative(_, operands, _) => {
                let [a, b, c] = &mut operands.arguments;
                visit(Some(&mut operands.result), &mut [&mut operands.window, a, b, c]);
            }
            Jump(_) | ReturnConstant(_) | ReturnVoid | Overflow | Initialise(_) | Initialised(..) | EndThread
            | Pause => {}
        }
    }
}
