//! The sequences of instructions that have a handler of their own. They only save time: any choice gives the same runs.

use super::operations::{self, Operation, single};
use super::{Handler, handler};
use crate::java::bytecode::Instruction;

/// The handler for the first of these instructions.
pub(super) fn choose(code: &[Instruction]) -> Handler {
    listed(code).or_else(|| common_pair(code)).unwrap_or_else(|| single::<false>(&code[0]))
}

macro_rules! sequence {
    () => { () };
    ($first:ident $($others:ident)*) => { (operations::$first, sequence!($($others)*)) };
}

/// Pairs each instruction of the first list with each of the second.
macro_rules! common_pairs {
    ([$($first:ident)*] [$($second:ident)*]) => {
        fn common_pair(code: &[Instruction]) -> Option<Handler> {
            match code {
                $([Instruction::$first { .. }, second, ..] => followed_by::<operations::$first>(second),)*
                _ => None,
            }
        }

        fn followed_by<First: Operation>(second: &Instruction) -> Option<Handler> {
            match second {
                $(Instruction::$second { .. } => Some(handler::<(First, sequence!($second)), false>),)*
                _ => None,
            }
        }
    };
}

common_pairs! {
    [
        GetField Constant Move AddInt AddIntConstant SubtractInt GetWord PutField PutWord IfWithin IfBelowInt
    ] [
        GetField Constant Move AddInt AddIntConstant SubtractInt GetWord PutField PutWord IfWithin IfBelowInt
        GetByte GetWide GetWideField IfEqual MultiplyInt Call Return ReturnVoid Jump IncrementIfLess
    ]
}

/// The first that fits is taken, so the longest come first.
macro_rules! listed {
    ($($($name:ident)+,)*) => {
        fn listed(code: &[Instruction]) -> Option<Handler> {
            match code {
                $([$(Instruction::$name { .. },)+ ..] => Some(handler::<sequence!($($name)+), false>),)*
                _ => None,
            }
        }
    };
}

// Those that saved the most jumps in traces of the benchmarks, the examples and the language tests.
listed! {
    AddDouble AddIntConstant GetField IfBelowInt, AddIntConstant Move Move Call, Constant Constant GetWord IfWithin,
    Constant GetWord AddInt Call, Constant PutByte AddInt IfBelowInt, Constant PutByte PutByte PutByte,
    GetField AddInt GetByte IfWithin, GetField AddIntConstant SubtractInt IfBelowInt,
    GetField GetField AddIntConstant And, GetField GetField GetField IfEqual, GetField GetWord GetWord IfWithin,
    GetField IfBelowInt GetField Call, GetField IfEqual GetField IfEqual,
    GetField MultiplyIntConstant AddIntConstant PutField, GetField MultiplyIntConstant GetField AddInt,
    GetField PutWord AddIntConstant Call, GetField SubtractInt GetField AddInt, GetStatic GetWord GetWord IfEqual,
    GetWord AddIntConstant GetWord IfBelowInt, GetWord GetWide GetWord GetWide, GetWord New GetField GetField,
    IfBelowInt GetWord GetWord PutWord, Move Move AddIntConstant GetWord,
    MultiplyDouble AddDouble PutWide IncrementIfLess, New GetWideField GetWideField AddDouble,
    PutWord AddIntConstant AddIntConstant IfBelowInt, PutWord AddIntConstant PutWord AddIntConstant,

    AddInt GetWord IfEqual, AddInt PutField ReturnVoid, AddIntConstant AddIntConstant IfWithin,
    AddIntConstant GetField Call, AddIntConstant GetField IfBelowInt, AddIntConstant GetStatic IfBelowInt,
    AddIntConstant GetWord IfBelowInt, AddIntConstant GetWord RemainderIntConstant, AddIntConstant MinimumInt PutWord,
    AddIntConstant PutField Jump, AddIntConstant StringLength IfBelowInt, AddLongConstant Constant IfEqual,
    AndConstant IfWithin Hamster, AndConstant PutWideField GetWideField, Cast Cast Jump, CharAt IfWithin IfWithin,
    Constant CharAt IfWithin, Constant Constant Call, Constant DivideLong Jump, Constant GetField IfBelowInt,
    Constant GetStatic IfBelowInt, Constant GetWord AddInt, Constant MultiplyDouble AddDouble,
    Constant MultiplyDouble Call, Constant ShiftLeftLong Xor, Constant SquareRoot MultiplyDouble,
    DivideDouble GetWideField GetWideField, GetChar PutChar GetField, GetField AddIntConstant And,
    GetField AddIntConstant PutField, GetField Constant GetField, GetField GetByte IfWithin, GetField GetField AddInt,
    GetField GetField AddIntConstant, GetField GetField Call, GetField GetField CallVirtual, GetField GetField GetWord,
    GetField GetField IfBelowInt, GetField GetField IfEqual, GetField GetField IncrementIfLess,
    GetField GetWord IfWithin, GetField GetWord Return, GetField IfEqual ReturnConstant, GetField IfWithin IfWithin,
    GetField IfWithin ReturnConstant, GetField IncrementIfLess Return, GetField LoadString Call,
    GetField StringLength AddInt, GetStatic AddInt GetWord, GetStatic New AddIntConstant,
    GetWideField GetWideField AddDouble, GetWideField GetWideField SubtractDouble, GetWideField MultiplyDouble Call,
    GetWord AddIntConstant GetWord, GetWord GetField Call, GetWord GetWideField GetWideField, Hamster IfWithin GetField,
    Hamster IfWithin Hamster, IfWithin Cast CallVirtual, IfWithin GetField CallVirtual, IfWithin GetField IfBelowInt,
    IfWithin GetField IfWithin, IfWithin GetWord PutReference, IfWithin MultiplyIntConstant Return,
    IfWithin SubtractInt IfEqual, Initialise GetStatic Call, InstanceOf IfWithin Cast, IntToLong AddLong Call,
    Move Constant Call, Move Move Call, MultiplyDouble MultiplyDouble AddDouble,
    MultiplyDouble MultiplyDouble SubtractDouble, MultiplyInt IntToDouble Return,
    MultiplyInt RemainderIntConstant Return, MultiplyLongConstant IntToLong AddLong, New AddIntConstant Call,
    New Constant Call, New GetWideField MultiplyDouble, New PutField PutField, PutField GetField AddIntConstant,
    PutField NullCheck Return, PutField PutChar Return, PutField PutField ReturnVoid,
    PutReference IfBelowInt IfBelowInt, PutReference Move Jump, PutWideField GetField IncrementIfLess,
    PutWideField GetWideField GetWideField, PutWideField PutWideField ReturnVoid, PutWord AddIntConstant IfWithin,
    PutWord GetField IncrementIfLess, RemainderInt SubtractInt AddInt, RemainderLongConstant Constant IfEqual,
    SubtractInt StringLength IfEqual,

    AddInt ShiftUnsignedIntConstant, AddIntConstant And, AddIntConstant ShiftRightIntConstant, AddLongConstant Call,
    AddLongConstant Jump, AddToField GetField, AndConstant IfWithin, BoxInt Call, Cast Call, Cast CallVirtual,
    Cast Cast, Cast GetField, Cast Jump, CharAt IfWithin, Constant IfBelowLong, Constant PutByte, Constant PutReference,
    DivideIntConstant GetWord, GetByte IfWithin, GetField And, GetField CallVirtual, GetField GetChar, GetField Hamster,
    GetField MultiplyIntConstant, GetField RemainderInt, GetField RemainderIntConstant,
    GetField ShiftUnsignedIntConstant, GetField StringLength, GetStatic GetWord, GetStatic IfBelowInt,
    GetWideField GetWideField, GetWideField MultiplyDouble, GetWideField Return, GetWord CallVirtual, GetWord New,
    GetWord PutReference, Hamster Call, Hamster Hamster, Hamster IfWithin, Hamster IncrementIfLess,
    Hamster IncrementIfLessConstant, Hamster ReturnVoid, IfBelowInt ReturnConstant, IfEqual GetField,
    IfEqual ReturnConstant, IfWithin New, IfWithin ReturnConstant, IncrementIfLessConstant IncrementIfLessConstant,
    Initialise GetStatic, InstanceOf IfWithin, IntToLong AddLong, IntToLong Call, LoadString Call,
    Move MultiplyIntConstant, MultiplyDouble AddDouble, MultiplyDouble Return, MultiplyLongConstant AddLongConstant,
    New Call, NullCheck ReturnConstant, PutByte PutByte, PutField AddToField, PutReference IncrementIfLessConstant,
    PutReference Return, PutReference ReturnVoid, PutStatic New, PutWide IncrementIfLess, PutWideField ReturnVoid,
    RemainderInt Return, RemainderLongConstant IncrementIfLessConstant, ShiftUnsignedIntConstant Xor,
    ShiftUnsignedLong AndConstant, StringLength IfBelowInt, XorConstant Jump,
}
