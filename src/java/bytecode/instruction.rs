//! The instruction set. Where an instruction gives a value, its register comes first.
//!
//! A register holds 64 bits. `int` and the smaller types, `float` and references fill the lower half
//! and leave the upper half zero, so that equality and the bitwise operators need no type.

use super::ClassIndex;
use crate::territory::Action;

/// Counted from the start of a frame. Register 0 links to the caller; the arguments follow it.
pub(crate) type Register = u16;
/// An index into the program's code.
pub(crate) type Address = u32;
/// A field's distance from the start of its object, or a static field's from the start of the heap, in words.
pub(crate) type Offset = u32;

/// An array's length is read as a field.
pub(crate) const LENGTH: Offset = 1;

/// How many arguments a call copies by itself. Any others already stand where the callee expects them.
pub(crate) const COPIED_ARGUMENTS: usize = 3;

/// The operands of a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Operands {
    pub result: Register,
    /// The caller's register that becomes the callee's register 0.
    pub window: Register,
    pub arguments: [Register; COPIED_ARGUMENTS],
}

/// Some `int`s in a row, which may wrap around from the greatest to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Interval {
    first: i32,
    /// How many follow the first.
    further: u32,
}

impl Interval {
    pub fn new(first: i32, last: i32) -> Self {
        Self { first, further: last.wrapping_sub(first) as u32 }
    }

    /// All but this one.
    pub fn without(value: i32) -> Self {
        Self::new(value.wrapping_add(1), value.wrapping_sub(1))
    }

    /// All that it lacks, of which there must be some.
    pub fn complement(self) -> Self {
        Self::new(self.first.wrapping_add_unsigned(self.further).wrapping_add(1), self.first.wrapping_sub(1))
    }

    #[inline(always)]
    pub fn contains(self, value: i32) -> bool {
        value.wrapping_sub(self.first) as u32 <= self.further
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Instruction {
    Move(Register, Register),
    Constant(Register, u64),
    /// By its index in the program's strings.
    LoadString(Register, u32),
    LoadClass(Register, ClassIndex),

    And(Register, Register, Register),
    Or(Register, Register, Register),
    Xor(Register, Register, Register),
    AndConstant(Register, Register, u64),
    XorConstant(Register, Register, u64),

    AddInt(Register, Register, Register),
    SubtractInt(Register, Register, Register),
    MultiplyInt(Register, Register, Register),
    DivideInt(Register, Register, Register),
    RemainderInt(Register, Register, Register),
    ShiftLeftInt(Register, Register, Register),
    ShiftRightInt(Register, Register, Register),
    ShiftUnsignedInt(Register, Register, Register),
    MinimumInt(Register, Register, Register),
    MaximumInt(Register, Register, Register),
    /// Gives -1, 0 or 1.
    CompareInt(Register, Register, Register),
    AddIntConstant(Register, Register, i32),
    MultiplyIntConstant(Register, Register, i32),
    /// The divisor is positive, here and in the next.
    DivideIntConstant(Register, Register, i32),
    RemainderIntConstant(Register, Register, i32),
    ShiftLeftIntConstant(Register, Register, u32),
    ShiftRightIntConstant(Register, Register, u32),
    ShiftUnsignedIntConstant(Register, Register, u32),

    AddLong(Register, Register, Register),
    SubtractLong(Register, Register, Register),
    MultiplyLong(Register, Register, Register),
    DivideLong(Register, Register, Register),
    RemainderLong(Register, Register, Register),
    ShiftLeftLong(Register, Register, Register),
    ShiftRightLong(Register, Register, Register),
    ShiftUnsignedLong(Register, Register, Register),
    AddLongConstant(Register, Register, i64),
    MultiplyLongConstant(Register, Register, i64),
    /// The divisor is positive.
    RemainderLongConstant(Register, Register, i64),

    /// `float` is computed as `double` and then rounded, which gives the same for these operators.
    AddDouble(Register, Register, Register),
    SubtractDouble(Register, Register, Register),
    MultiplyDouble(Register, Register, Register),
    DivideDouble(Register, Register, Register),
    RemainderDouble(Register, Register, Register),
    SquareRoot(Register, Register),

    IntToByte(Register, Register),
    IntToShort(Register, Register),
    IntToLong(Register, Register),
    IntToDouble(Register, Register),
    LongToFloat(Register, Register),
    LongToDouble(Register, Register),
    FloatToDouble(Register, Register),
    DoubleToInt(Register, Register),
    DoubleToLong(Register, Register),
    DoubleToFloat(Register, Register),

    Jump(Address),
    /// Jumps when the comparison gives the `bool`.
    IfEqual(bool, Register, Register, Address),
    /// Any comparison of an `int`, a `boolean` or a reference with a constant.
    IfWithin(Register, Interval, Address),
    /// With 1 for `<`, and 0 for `<=`: jumps if the first operand plus that is at most the second.
    IfBelowInt(u8, Register, Register, Address),
    IfBelowLong(u8, Register, Register, Address),
    IfEqualDouble(bool, Register, Register, Address),
    IfLessDouble(bool, Register, Register, Address),
    IfAtMostDouble(bool, Register, Register, Address),
    /// The end of a counting loop: adds 1 to the first register, then compares.
    IncrementIfLess(Register, Register, Address),
    IncrementIfLessConstant(Register, i32, Address),
    /// By the index of its table.
    Switch(Register, u32),
    SwitchOnString(Register, u32),
    /// Jumps, and leaves the address of the next instruction in the register.
    EnterFinally(Register, Address),
    LeaveFinally(Register),

    GetField(Register, Register, Offset),
    GetWideField(Register, Register, Offset),
    /// The object, then the value.
    PutField(Register, Register, Offset),
    PutWideField(Register, Register, Offset),
    AddToField(Register, Offset, i32),
    GetStatic(Register, Offset),
    GetWideStatic(Register, Offset),
    PutStatic(Register, Offset),
    PutWideStatic(Register, Offset),

    /// The result, the array, the index.
    GetByte(Register, Register, Register),
    GetChar(Register, Register, Register),
    GetWord(Register, Register, Register),
    GetWide(Register, Register, Register),
    /// The value, the array, the index.
    PutByte(Register, Register, Register),
    PutChar(Register, Register, Register),
    PutWord(Register, Register, Register),
    PutWide(Register, Register, Register),
    PutReference(Register, Register, Register),

    /// With the object's size in words.
    New(Register, ClassIndex, u32),
    /// With the bytes of one element, and the register of the length.
    NewArray(u8, Register, Register, ClassIndex),
    /// With how many lengths there are, and the first of their registers.
    NewNestedArray(u8, Register, Register, ClassIndex),
    CloneArray(Register, Register),
    InstanceOf(Register, Register, ClassIndex),
    Cast(Register, ClassIndex),
    NullCheck(Register),
    /// By the index of its parts.
    Concatenate(Register, u32),
    /// `getClass()`.
    ClassOf(Register, Register),
    StringLength(Register, Register),
    CharAt(Register, Register, Register),
    BoxInt(Register, Register),

    /// The `bool` says that the first argument must not be null.
    Call(bool, Operands, Address),
    /// With the method's row in the dispatch table.
    CallVirtual(Operands, u32),
    /// By its index in the program's natives.
    CallNative(bool, Operands, u32),
    Return(Register),
    ReturnConstant(u64),
    ReturnVoid,
    Throw(Register),
    /// Stands for a method that has more variables than a frame can hold.
    Overflow,

    /// Calls the class's initialiser unless it has run.
    Initialise(ClassIndex),
    /// Ends a class's initialiser, with whether it succeeded.
    Initialised(bool, ClassIndex),
    Lock(Register),
    Unlock(Register),
    /// The result, then the hamster.
    Hamster(HamsterMethod, Register, Register),
    EndThread,
    /// Only in a debugger's copy of the code, where it replaces the first instruction of a line.
    Pause,
}

/// A method of a hamster that is one instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HamsterMethod {
    Vor,
    LinksUm,
    Nimm,
    Gib,
    VornFrei,
    KornDa,
    MaulLeer,
    Row,
    Column,
    Direction,
    Grains,
}

impl HamsterMethod {
    #[inline]
    pub fn action(self) -> Option<Action> {
        match self {
            Self::Vor => Some(Action::Vor),
            Self::LinksUm => Some(Action::LinksUm),
            Self::Nimm => Some(Action::Nimm),
            Self::Gib => Some(Action::Gib),
            _ => None,
        }
    }
}

// A variant with more operands would make all code larger.
const _: () = assert!(size_of::<Instruction>() == 16);
