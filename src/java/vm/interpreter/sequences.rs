//! The sequences of instructions that have a handler of their own. They only save time: any choice gives the same runs.

use std::ops::ControlFlow;

use super::operations::{self, Operation, single};
use super::{Handler, Sequence, handler};
use crate::java::bytecode::Instruction;

/// The handler for the first of these instructions.
pub(super) fn choose(code: &[Instruction]) -> Handler {
    listed(code).or_else(|| common_pair(code)).unwrap_or_else(|| single::<false>(&code[0]))
}

/// Looks at sequences until it has found what it wants.
pub(super) trait Visitor {
    type Found;

    fn visit<S: Sequence>(&mut self) -> ControlFlow<Self::Found>;
}

/// Every sequence, always in the same order.
#[inline(always)]
pub(super) fn visit_all<V: Visitor>(visitor: &mut V) -> ControlFlow<V::Found> {
    operations::visit_singles(visitor)?;
    visit_common_pairs(visitor)?;
    visit_listed(visitor)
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

        #[inline(always)]
        fn visit_common_pairs<V: Visitor>(visitor: &mut V) -> ControlFlow<V::Found> {
            $(visit_pairs_with::<operations::$first, V>(visitor)?;)*
            ControlFlow::Continue(())
        }

        #[inline(always)]
        fn visit_pairs_with<First: Operation, V: Visitor>(visitor: &mut V) -> ControlFlow<V::Found> {
            $(visitor.visit::<(First, sequence!($second))>()?;)*
            ControlFlow::Continue(())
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

        #[inline(always)]
        fn visit_listed<V: Visitor>(visitor: &mut V) -> ControlFlow<V::Found> {
            $(visitor.visit::<sequence!($($name)+)>()?;)*
            ControlFlow::Continue(())
        }
    };
}

// Those that saved the most jumps in traces of the examples, the language tests and programs for tuning.
listed! {
    AddIntConstant GetWord IfBelowInt GetWord IfWithin, AddToField GetField GetField GetField IfBelowInt,
    AddToField GetField GetField GetField IfEqual, AndConstant PutWideField GetWideField Constant SubtractInt,
    Cast GetField GetField BoxInt Return, Cast GetField GetField CompareInt Return,
    Cast GetField GetField IfEqual ReturnConstant, Constant GetField GetField GetField IfEqual,
    Constant GetWord AddInt GetField GetField, Constant Lock GetWideField MultiplyLongConstant AddLongConstant,
    Constant Move Constant GetField IfBelowInt, Constant PutReference AddIntConstant IfWithin Return,
    GetByte IfWithin GetField GetField AddInt, GetField AddIntConstant And PutReference ReturnConstant,
    GetField BoxInt Constant PutReference IfWithin, GetField GetField AddIntConstant PutField PutField,
    GetField GetField GetField IfEqual ReturnConstant, GetField IfWithin GetField IfWithin GetField,
    GetField IfWithin IfWithin Constant PutField, GetField IfWithin IfWithin InstanceOf IfWithin,
    GetField LoadString NullCheck Constant Call, GetField Move GetField GetField IfWithin,
    GetField MultiplyIntConstant AddInt AddInt RemainderIntConstant,
    GetField MultiplyIntConstant AddIntConstant PutField Jump, GetField MultiplyIntConstant GetField AddInt Return,
    GetField PutReference AddIntConstant PutField ReturnConstant, GetField StringLength AddInt GetField GetField,
    GetWideField AddDouble Lock GetField IfWithin, GetWord Unlock Move GetField AddIntConstant,
    Hamster IfWithin GetField AndConstant IfWithin, IfWithin AddInt PutReference Move Jump,
    IfWithin GetField GetField GetField CallVirtual, IfWithin Initialise GetStatic GetWord Jump,
    IfWithin Move Move GetWord IfWithin, IfWithin New Constant Constant Call, IfWithin New GetField AddIntConstant Call,
    IntToLong DivideLong IfBelowLong IntToLong MultiplyLong,
    IntToLong SubtractLong AddIntConstant StringLength IfBelowInt, Lock IfWithin GetField IfBelowInt Move,
    Move AddIntConstant GetField IfWithin IfWithin, Move AddIntConstant LoadString IntToLong MultiplyLong,
    Move AddIntConstant PutField SubtractInt IfWithin, Move Constant BoxInt New CallVirtual,
    Move Move GetWord Move IfBelowInt, MultiplyIntConstant GetField AddInt MultiplyIntConstant GetField,
    New Constant PutField PutField GetField, NullCheck IfWithin AddIntConstant And IfWithin,
    NullCheck IfWithin GetField IfBelowInt GetField, NullCheck IfWithin IfBelowInt StringLength IfBelowInt,
    PutField PutField AddToField AddToField ReturnConstant, PutField PutField PutField Move PutReference,
    PutReference Move AddToField Constant Jump, ShiftUnsignedIntConstant Xor GetField AddIntConstant And,
    SubtractLong AndConstant CharAt PutChar Move,

    AddDouble AddIntConstant GetField IfBelowInt, AddInt AddIntConstant GetField IfBelowInt,
    AddInt GetField GetField AddInt, AddInt PutField Move Jump, AddInt RemainderIntConstant BoxInt Lock,
    AddInt ShiftUnsignedIntConstant GetWord IfWithin, AddIntConstant AddIntConstant GetField IfBelowInt,
    AddIntConstant Constant NullCheck IfWithin, AddIntConstant GetField IfBelowInt CallVirtual,
    AddIntConstant IfWithin RemainderInt Jump, AddIntConstant Move Move Call,
    AddIntConstant ShiftRightIntConstant GetWord IfWithin, AddToField GetField AddIntConstant PutField,
    BoxInt NullCheck Constant Call, Cast Cast Constant GetWord, Cast GetWideField Constant IfLessDouble,
    Constant Constant GetWord IfWithin, Constant GetWord AddInt Call, Constant GetWord SubtractInt Return,
    Constant PutByte AddInt IfBelowInt, Constant PutByte PutByte PutByte, Constant Unlock Move Jump,
    GetField AddInt GetByte IfWithin, GetField AddIntConstant PutField GetWord,
    GetField AddIntConstant PutField ReturnVoid, GetField AddIntConstant SubtractInt IfBelowInt,
    GetField And IfWithin IfWithin, GetField BoxInt Constant PutReference, GetField GetByte IfWithin CallVirtual,
    GetField GetChar AndConstant IfWithin, GetField GetChar GetField GetField, GetField GetField AddIntConstant And,
    GetField GetField AddIntConstant PutField, GetField GetField Constant PutReference,
    GetField GetField GetField IfEqual, GetField GetField GetField IfWithin, GetField GetField IfEqual GetField,
    GetField GetField IfWithin IfWithin, GetField GetField SubtractInt Return,
    GetField GetWord AddIntConstant AddToField, GetField GetWord GetWord IfWithin, GetField IfBelowInt GetField Call,
    GetField IfBelowInt NullCheck ReturnConstant, GetField IfEqual GetField IfEqual, GetField IfWithin GetField Return,
    GetField MultiplyIntConstant AddIntConstant PutField, GetField MultiplyIntConstant GetField AddInt,
    GetField New PutField PutField, GetField NullCheck Cast Call, GetField PutReference AddIntConstant PutField,
    GetField PutWord AddIntConstant Call, GetField ShiftUnsignedIntConstant RemainderInt Return,
    GetField SubtractInt GetField AddInt, GetStatic GetWord GetWord IfEqual,
    GetWideField AddLongConstant PutWideField CallVirtual, GetWord AddIntConstant GetWord IfBelowInt,
    GetWord GetWide GetWord GetWide, GetWord IfWithin Constant Call, GetWord New GetField GetField,
    GetWord NullCheck Move IfWithin, Hamster GetField AddIntConstant PutField, IfBelowInt GetField GetByte IfWithin,
    IfBelowInt GetWord GetWord PutWord, IfEqual Cast Move Jump, IfWithin ClassOf ClassOf IfEqual,
    IfWithin Constant PutField IncrementIfLess, IfWithin IfBelowInt StringLength IfBelowInt,
    IfWithin PutReference Move IfBelowInt, IfWithin PutReference Move IfWithin, Lock Lock GetField IfWithin,
    Move AddIntConstant GetField IfWithin, Move AddIntConstant GetWord Jump, Move GetField GetField GetField,
    Move IfWithin GetField Jump, Move Move AddIntConstant GetWord, MultiplyDouble AddDouble PutWide IncrementIfLess,
    New GetWideField GetWideField AddDouble, New Move Move PutField, NullCheck Cast Cast Call,
    PutChar AddIntConstant AddIntConstant IfBelowInt, PutField GetField Constant GetWord,
    PutField PutField PutField Move, PutWord AddIntConstant AddIntConstant IfBelowInt,
    PutWord AddIntConstant PutWord AddIntConstant, ShiftRightIntConstant IfBelowInt AddInt AddIntConstant,
    ShiftUnsignedIntConstant Xor GetField IfWithin, ShiftUnsignedLong AndConstant Unlock Move, Unlock Unlock Move Jump,

    AddInt GetWord IfEqual, AddInt PutField Jump, AddInt PutField ReturnVoid, AddIntConstant AddIntConstant IfWithin,
    AddIntConstant GetField Call, AddIntConstant GetField IfBelowInt, AddIntConstant GetStatic IfBelowInt,
    AddIntConstant GetWord IfBelowInt, AddIntConstant GetWord RemainderIntConstant, AddIntConstant MinimumInt PutWord,
    AddIntConstant PutField Jump, AddIntConstant StringLength IfBelowInt, AddLongConstant Constant IfEqual,
    AndConstant IfWithin Hamster, AndConstant PutWideField GetWideField, Cast Cast Jump, Cast GetField AddIntConstant,
    Cast GetField CallVirtual, Cast GetField Return, CharAt IfWithin IfWithin, Constant CharAt IfWithin,
    Constant Constant Call, Constant Constant GetField, Constant DivideLong Jump, Constant GetField IfBelowInt,
    Constant GetStatic IfBelowInt, Constant GetWord AddInt, Constant MultiplyDouble AddDouble,
    Constant MultiplyDouble Call, Constant PutField IfWithin, Constant ShiftLeftLong Xor,
    Constant SquareRoot MultiplyDouble, DivideDouble GetWideField GetWideField, GetChar PutChar GetField,
    GetField AddIntConstant And, GetField AddIntConstant PutField, GetField Constant GetField,
    GetField Constant PutReference, GetField GetByte IfWithin, GetField GetField AddInt,
    GetField GetField AddIntConstant, GetField GetField Call, GetField GetField CallVirtual, GetField GetField GetField,
    GetField GetField GetWord, GetField GetField IfBelowInt, GetField GetField IfEqual, GetField GetField IfWithin,
    GetField GetField IncrementIfLess, GetField GetWord IfWithin, GetField GetWord Return, GetField IfEqual GetField,
    GetField IfEqual IfWithin, GetField IfEqual ReturnConstant, GetField IfWithin IfWithin,
    GetField IfWithin ReturnConstant, GetField IncrementIfLess Return, GetField LoadString Call,
    GetField PutField GetField, GetField StringLength AddInt, GetStatic AddInt GetWord, GetStatic New AddIntConstant,
    GetWideField GetWideField AddDouble, GetWideField GetWideField SubtractDouble, GetWideField MultiplyDouble Call,
    GetWord AddIntConstant GetWord, GetWord GetField Call, GetWord GetWideField GetWideField,
    GetWord MultiplyIntConstant IfWithin, Hamster IfWithin GetField, Hamster IfWithin Hamster,
    IfWithin AddIntConstant Jump, IfWithin Cast CallVirtual, IfWithin GetField CallVirtual, IfWithin GetField GetField,
    IfWithin GetField IfBelowInt, IfWithin GetField IfWithin, IfWithin GetWord PutReference, IfWithin IntToLong AddLong,
    IfWithin Move Constant, IfWithin Move Jump, IfWithin MultiplyIntConstant Return, IfWithin SubtractInt IfEqual,
    Initialise GetStatic Call, InstanceOf IfWithin Cast, IntToLong AddLong Call, Move Cast GetField, Move Constant Call,
    Move InstanceOf IfWithin, Move Move Call, Move PutField CallVirtual, MultiplyDouble MultiplyDouble AddDouble,
    MultiplyDouble MultiplyDouble SubtractDouble, MultiplyInt IntToDouble Return,
    MultiplyInt RemainderIntConstant Return, MultiplyLongConstant IntToLong AddLong, New AddIntConstant Call,
    New Constant Call, New GetWideField MultiplyDouble, New PutField PutField, New StringLength AddIntConstant,
    NullCheck Constant IfWithin, PutChar Move Jump, PutField GetField AddIntConstant, PutField Move IfWithin,
    PutField Move Jump, PutField NullCheck Return, PutField PutChar Return, PutField PutField ReturnVoid,
    PutReference AddIntConstant IncrementIfLess, PutReference IfBelowInt IfBelowInt, PutReference Move IfEqual,
    PutReference Move Jump, PutWideField GetField IncrementIfLess, PutWideField GetWideField GetWideField,
    PutWideField PutWideField ReturnVoid, PutWord AddIntConstant IfWithin, PutWord GetField IncrementIfLess,
    RemainderInt SubtractInt AddInt, RemainderLongConstant Constant IfEqual, SubtractInt StringLength IfEqual,
    Unlock Move Jump,

    AddInt CallVirtual, AddInt ShiftUnsignedIntConstant, AddIntConstant And, AddIntConstant AndConstant,
    AddIntConstant CallVirtual, AddIntConstant ShiftRightIntConstant, AddLongConstant Call, AddLongConstant Jump,
    AddToField AddToField, AddToField GetField, And IfWithin, AndConstant IfWithin, BoxInt Call, BoxInt CallVirtual,
    BoxInt NullCheck, BoxInt Return, Cast Call, Cast CallVirtual, Cast Cast, Cast GetField, Cast Jump,
    Cast RemainderIntConstant, CharAt IfWithin, CompareInt Return, Constant BoxInt, Constant CallVirtual,
    Constant IfBelowLong, Constant PutByte, Constant PutReference, DivideIntConstant GetWord, GetByte IfWithin,
    GetField And, GetField CallVirtual, GetField Cast, GetField GetChar, GetField Hamster, GetField MultiplyIntConstant,
    GetField NullCheck, GetField RemainderInt, GetField RemainderIntConstant, GetField ShiftUnsignedIntConstant,
    GetField StringLength, GetStatic GetWord, GetStatic IfBelowInt, GetWideField GetWideField,
    GetWideField MultiplyDouble, GetWideField Return, GetWord CallVirtual, GetWord New, GetWord NullCheck,
    GetWord PutReference, Hamster Call, Hamster Hamster, Hamster IfWithin, Hamster IncrementIfLess,
    Hamster IncrementIfLessConstant, Hamster ReturnVoid, IfBelowInt ReturnConstant, IfEqual GetField,
    IfEqual ReturnConstant, IfWithin CallVirtual, IfWithin New, IfWithin ReturnConstant,
    IncrementIfLessConstant IncrementIfLessConstant, Initialise GetStatic, InstanceOf IfWithin, IntToLong AddLong,
    IntToLong Call, IntToLong DivideLong, LoadString Call, Move MultiplyIntConstant, MultiplyDouble AddDouble,
    MultiplyDouble Return, MultiplyIntConstant IfWithin, MultiplyLongConstant AddLongConstant, New Call,
    New CallVirtual, New Constant, NullCheck ReturnConstant, PutByte PutByte, PutChar Jump, PutField AddToField,
    PutField ReturnConstant, PutReference IncrementIfLessConstant, PutReference Return, PutReference ReturnVoid,
    PutStatic New, PutWide IncrementIfLess, PutWideField ReturnVoid, RemainderInt Return, RemainderIntConstant BoxInt,
    RemainderIntConstant IfWithin, RemainderLongConstant IncrementIfLessConstant, ShiftUnsignedIntConstant Xor,
    ShiftUnsignedLong AndConstant, StringLength IfBelowInt, Unlock Jump, Unlock Move, XorConstant Jump,
}
