//! What each instruction does when all goes well. With `None` it has done nothing, and is left to `step`.

use std::ops::ControlFlow;

use super::super::heap::Ref;
use super::super::objects::{BOX_WORDS, FIRST_FIELD, integer_slot};
use super::super::step::STEPS_PER_LOCK;
use super::cursor::Cursor;
use super::sequences::Visitor;
use super::{Handler, costly, handler};
use crate::java::bytecode::{Cases, Instruction, LENGTH, Shape};

pub(super) enum Flow {
    Onwards,
    /// It has jumped, which ends a sequence.
    Elsewhere,
}

/// A kind of instruction as a type.
pub(super) trait Operation {
    const KIND: Kind;
    const STEPS: u64;

    fn run<const WIDE: bool>(cursor: &mut Cursor<'_, '_, WIDE>, instruction: &Instruction) -> Option<Flow>;
}

#[inline(always)]
fn require(condition: bool) -> Option<Flow> {
    condition.then_some(Flow::Onwards)
}

#[inline(always)]
fn present(object: Option<&Ref>) -> Option<Ref> {
    object.copied().filter(|object| object.0 != 0)
}

/// Makes an [`Operation`] of each arm, under the instruction's name. One that costs further steps has them in brackets.
macro_rules! operations {
    ($cursor:ident; $($name:ident $(($($operand:pat),*))? $([+ $more:expr])? => $body:expr,)*) => {
        $(
            pub(super) struct $name;

            impl Operation for $name {
                const KIND: Kind = Kind::$name;
                const STEPS: u64 = 1 $(+ $more)?;

                #[inline(always)]
                fn run<const WIDE: bool>($cursor: &mut Cursor<'_, '_, WIDE>, instruction: &Instruction) -> Option<Flow> {
                    let Instruction::$name $(($($operand),*))? = *instruction else { return None };
                    $body
                }
            }
        )*

        #[derive(Clone, Copy)]
        pub(super) enum Kind {
            $($name,)*
        }

        pub(super) fn kind_of(instruction: &Instruction) -> Option<Kind> {
            match instruction {
                $(Instruction::$name { .. } => Some(Kind::$name),)*
                _ => None,
            }
        }

        #[inline(always)]
        pub(super) fn visit_singles<V: Visitor>(visitor: &mut V) -> ControlFlow<V::Found> {
            $(visitor.visit::<($name, ())>()?;)*
            ControlFlow::Continue(())
        }

        /// The handler that runs only this instruction.
        pub(super) fn single<const WIDE: bool>(instruction: &Instruction) -> Handler {
            match instruction {
                $(Instruction::$name { .. } => handler::<($name, ()), WIDE>,)*
                _ => costly::choose(instruction),
            }
        }
    };
}

operations! { it;
    Move(to, from) => it.set(to, it.get::<u64>(from)),
    Constant(to, bits) => it.set(to, bits),
    LoadString(to, index) => it.set(to, present(it.core.constants.strings.get(index as usize))?),
    LoadClass(to, class) => it.set(to, present(it.core.constants.classes.get(class as usize))?),

    And(to, a, b) => it.combine(to, a, b, |a: u64, b: u64| a & b),
    Or(to, a, b) => it.combine(to, a, b, |a: u64, b: u64| a | b),
    Xor(to, a, b) => it.combine(to, a, b, |a: u64, b: u64| a ^ b),
    AndConstant(to, a, bits) => it.map(to, a, |a: u64| a & bits),
    XorConstant(to, a, bits) => it.map(to, a, |a: u64| a ^ bits),

    AddInt(to, a, b) => it.combine(to, a, b, i32::wrapping_add),
    SubtractInt(to, a, b) => it.combine(to, a, b, i32::wrapping_sub),
    MultiplyInt(to, a, b) => it.combine(to, a, b, i32::wrapping_mul),
    DivideInt(to, a, b) => it.set(to, it.get::<i32>(a).checked_div(it.get(b))?),
    RemainderInt(to, a, b) => it.set(to, it.get::<i32>(a).checked_rem(it.get(b))?),
    ShiftLeftInt(to, a, b) => it.combine(to, a, b, i32::wrapping_shl),
    ShiftRightInt(to, a, b) => it.combine(to, a, b, i32::wrapping_shr),
    ShiftUnsignedInt(to, a, b) => it.combine(to, a, b, u32::wrapping_shr),
    MinimumInt(to, a, b) => it.combine(to, a, b, i32::min),
    MaximumInt(to, a, b) => it.combine(to, a, b, i32::max),
    CompareInt(to, a, b) => it.combine(to, a, b, |a: i32, b: i32| a.cmp(&b) as i32),
    AddIntConstant(to, a, b) => it.map(to, a, |a: i32| a.wrapping_add(b)),
    MultiplyIntConstant(to, a, b) => it.map(to, a, |a: i32| a.wrapping_mul(b)),
    DivideIntConstant(to, a, b) => it.map(to, a, |a: i32| a / b.max(1)),
    RemainderIntConstant(to, a, b) => it.map(to, a, |a: i32| a % b.max(1)),
    ShiftLeftIntConstant(to, a, b) => it.map(to, a, |a: i32| a.wrapping_shl(b)),
    ShiftRightIntConstant(to, a, b) => it.map(to, a, |a: i32| a.wrapping_shr(b)),
    ShiftUnsignedIntConstant(to, a, b) => it.map(to, a, |a: u32| a.wrapping_shr(b)),

    AddLong(to, a, b) => it.combine(to, a, b, i64::wrapping_add),
    SubtractLong(to, a, b) => it.combine(to, a, b, i64::wrapping_sub),
    MultiplyLong(to, a, b) => it.combine(to, a, b, i64::wrapping_mul),
    DivideLong(to, a, b) => it.set(to, it.get::<i64>(a).checked_div(it.get(b))?),
    RemainderLong(to, a, b) => it.set(to, it.get::<i64>(a).checked_rem(it.get(b))?),
    ShiftLeftLong(to, a, b) => it.combine(to, a, b, i64::wrapping_shl),
    ShiftRightLong(to, a, b) => it.combine(to, a, b, i64::wrapping_shr),
    ShiftUnsignedLong(to, a, b) => it.combine(to, a, b, u64::wrapping_shr),
    AddLongConstant(to, a, b) => it.map(to, a, |a: i64| a.wrapping_add(b)),
    MultiplyLongConstant(to, a, b) => it.map(to, a, |a: i64| a.wrapping_mul(b)),
    RemainderLongConstant(to, a, b) => it.map(to, a, |a: i64| a % b.max(1)),

    AddDouble(to, a, b) => it.combine(to, a, b, |a: f64, b: f64| a + b),
    SubtractDouble(to, a, b) => it.combine(to, a, b, |a: f64, b: f64| a - b),
    MultiplyDouble(to, a, b) => it.combine(to, a, b, |a: f64, b: f64| a * b),
    DivideDouble(to, a, b) => it.combine(to, a, b, |a: f64, b: f64| a / b),
    SquareRoot(to, a) => it.map(to, a, f64::sqrt),

    IntToByte(to, a) => it.map(to, a, |a: i32| i32::from(a as i8)),
    IntToShort(to, a) => it.map(to, a, |a: i32| i32::from(a as i16)),
    IntToLong(to, a) => it.map(to, a, |a: i32| i64::from(a)),
    IntToDouble(to, a) => it.map(to, a, |a: i32| f64::from(a)),
    LongToFloat(to, a) => it.map(to, a, |a: i64| a as f32),
    LongToDouble(to, a) => it.map(to, a, |a: i64| a as f64),
    FloatToDouble(to, a) => it.map(to, a, |a: f32| f64::from(a)),
    DoubleToInt(to, a) => it.map(to, a, |a: f64| a as i32),
    DoubleToLong(to, a) => it.map(to, a, |a: f64| a as i64),
    DoubleToFloat(to, a) => it.map(to, a, |a: f64| a as f32),

    Jump(target) => it.jump(target),
    IfEqual(when, a, b, target) => it.jump_if((it.get::<u64>(a) == it.get::<u64>(b)) == when, target),
    IfWithin(a, interval, target) => it.jump_if(interval.contains(it.get(a)), target),
    IfBelowInt(gap, a, b, target) => it.jump_if(i64::from(it.get::<i32>(a)) + i64::from(gap) <= it.get::<i32>(b).into(), target),
    IfBelowLong(gap, a, b, target) => it.jump_if(i128::from(it.get::<i64>(a)) + i128::from(gap) <= it.get::<i64>(b).into(), target),
    IfEqualDouble(when, a, b, target) => it.jump_if((it.get::<f64>(a) == it.get::<f64>(b)) == when, target),
    IfLessDouble(when, a, b, target) => it.jump_if((it.get::<f64>(a) < it.get(b)) == when, target),
    IfAtMostDouble(when, a, b, target) => it.jump_if((it.get::<f64>(a) <= it.get(b)) == when, target),
    IncrementIfLess(counter, end, target) => {
        let count = it.get::<i32>(counter).wrapping_add(1);
        it.set(counter, count);
        it.jump_if(count < it.get(end), target)
    },
    IncrementIfLessConstant(counter, end, target) => {
        let count = it.get::<i32>(counter).wrapping_add(1);
        it.set(counter, count);
        it.jump_if(count < end, target)
    },
    Switch(selector, table) => {
        let (table, value) = (it.core.program.switches.get(table as usize)?, it.get::<i32>(selector));
        let target = match &table.cases {
            Cases::Dense { first, targets } => targets.get(value.wrapping_sub(*first) as u32 as usize),
            Cases::Sparse(cases) => cases.binary_search_by_key(&value, |case| case.0).ok().map(|at| &cases[at].1),
            Cases::Strings(_) => None,
        };
        it.jump(*target.unwrap_or(&table.otherwise))
    },
    EnterFinally(link, target) => {
        it.set(link, it.address());
        it.jump(target)
    },
    LeaveFinally(link) => it.jump(it.get(link)),

    GetField(to, object, field) => it.set(to, it.read::<u32>(it.field(object, field))?),
    GetWideField(to, object, field) => it.set(to, it.read_wide(it.field(object, field))?),
    PutField(object, value, field) => it.write(it.field(object, field), it.get::<u32>(value)),
    PutWideField(object, value, field) => it.write_wide(it.field(object, field), value),
    AddToField(object, field, amount) => {
        let index = it.field(object, field);
        it.write(index, it.read::<i32>(index)?.wrapping_add(amount))
    },
    GetStatic(to, field) => it.set(to, it.read::<u32>(field as usize)?),
    GetWideStatic(to, field) => it.set(to, it.read_wide(field as usize)?),
    PutStatic(value, field) => it.write(field as usize, it.get::<u32>(value)),
    PutWideStatic(value, field) => it.write_wide(field as usize, value),

    GetByte(to, array, index) => it.set(to, i32::from(it.read::<i8>(it.element::<i8>(it.get(array), index)?)?)),
    GetChar(to, array, index) => it.set(to, u32::from(it.read::<u16>(it.element::<u16>(it.get(array), index)?)?)),
    GetWord(to, array, index) => it.set(to, it.read::<u32>(it.element::<u32>(it.get(array), index)?)?),
    GetWide(to, array, index) => it.set(to, it.read_wide(it.element::<u64>(it.get(array), index)?)?),
    PutByte(value, array, index) => it.write(it.element::<u8>(it.get(array), index)?, it.get::<u32>(value) as u8),
    PutChar(value, array, index) => it.write(it.element::<u16>(it.get(array), index)?, it.get::<u32>(value) as u16),
    PutWord(value, array, index) => it.write(it.element::<u32>(it.get(array), index)?, it.get::<u32>(value)),
    PutWide(value, array, index) => it.write_wide(it.element::<u64>(it.get(array), index)?, value),
    PutReference(value, array, index) => {
        let (program, index) = (it.core.program, it.element::<u32>(it.get(array), index)?);
        let class = it.class_of(array)?;
        if let (false, Some(stored)) = (class == program.known.objects, it.class_of(value)) {
            let Shape::Array { component, .. } = program.classes.get(class as usize)?.shape else { return None };
            require(program.is_subtype(stored, component))?;
        }
        it.write(index, it.get::<u32>(value))
    },

    New(to, class, size) => {
        let object = it.allocate(size as usize, [class])?;
        it.set(to, object)
    },
    InstanceOf(to, object, wanted) => {
        it.set(to, u32::from(it.class_of(object).is_some_and(|class| it.core.program.is_subtype(class, wanted))))
    },
    Cast(object, wanted) => require(it.class_of(object).is_none_or(|class| it.core.program.is_subtype(class, wanted))),
    NullCheck(object) => require(it.get::<u32>(object) != 0),
    ClassOf(to, object) => it.set(to, present(it.core.constants.classes.get(it.class_of(object)? as usize))?),
    StringLength(to, string) => it.set(to, it.read::<u32>(Ref(it.read(it.field(string, FIRST_FIELD))?).word(LENGTH as usize))?),
    CharAt(to, string, index) => {
        let characters = Ref(it.read(it.field(string, FIRST_FIELD))?);
        it.set(to, u32::from(it.read::<u16>(it.element::<u16>(characters, index)?)?))
    },
    BoxInt(to, value) => {
        let object = match it.core.constants.integers.get(integer_slot(it.get(value))) {
            None => it.allocate(BOX_WORDS, [it.core.program.known.integer, it.get(value)])?,
            shared => present(shared)?,
        };
        it.set(to, object)
    },

    Call(has_receiver, operands, entry) => {
        require(u64::from(has_receiver) <= it.get(operands.arguments[0]))?;
        it.call(operands, entry)
    },
    CallVirtual(operands, row) => {
        let class = it.class_of(operands.arguments[0])?;
        it.call(operands, *it.core.program.dispatch.get(row.wrapping_add(class) as usize)?)
    },
    Return(value) => it.go_back(Some(it.get(value))),
    ReturnConstant(bits) => it.go_back(Some(bits)),
    ReturnVoid => it.go_back(None),

    Initialise(class) => require(it.core.classes.is_ready(class)),
    Lock(object) [+ STEPS_PER_LOCK] => require(it.core.locks.take(it.get(object))),
    Unlock(object) => require(it.core.locks.release(it.get(object))),
    Hamster(method, to, hamster) => {
        let index = it.read(it.field(hamster, it.core.program.known.hamster_index))?;
        let result = it.core.world.perform_unobserved(method, index)?;
        it.set(to, result)
    },
}
