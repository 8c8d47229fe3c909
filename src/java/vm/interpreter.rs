//! The inner loop. It runs the instructions that cannot fail, block or grow anything, and calls no function,
//! so that its state stays in the processor's registers. Whatever else turns up it leaves, untouched, to `step`.

use std::hint::cold_path;

use super::Machine;
use super::heap::{ARRAY_HEADER, Nursery, Ref, array_words};
use super::objects::{BOX_WORDS, FIRST_FIELD, integer_slot};
use super::stack::{Link, NARROW_FRAME};
use crate::java::bytecode::{Cases, Instruction, Operands, Program, Register, Shape};

/// The registers of the running method.
trait Frame {
    /// The frame that starts at `base`, if the stack has room for the program's largest there.
    fn at(stack: &mut [u64], base: usize, largest: usize) -> Option<&mut Self>;
    fn get(&self, register: Register) -> u64;
    fn set(&mut self, register: Register, bits: u64);

    #[inline(always)]
    fn int(&self, register: Register) -> i32 {
        self.get(register) as i32
    }

    #[inline(always)]
    fn long(&self, register: Register) -> i64 {
        self.get(register) as i64
    }

    #[inline(always)]
    fn double(&self, register: Register) -> f64 {
        f64::from_bits(self.get(register))
    }

    #[inline(always)]
    fn reference(&self, register: Register) -> Ref {
        Ref(self.get(register) as u32)
    }

    #[inline(always)]
    fn set_word(&mut self, register: Register, word: u32) {
        self.set(register, u64::from(word));
    }

    #[inline(always)]
    fn set_int(&mut self, register: Register, value: i32) {
        self.set_word(register, value as u32);
    }

    #[inline(always)]
    fn set_long(&mut self, register: Register, value: i64) {
        self.set(register, value as u64);
    }

    #[inline(always)]
    fn set_double(&mut self, register: Register, value: f64) {
        self.set(register, value.to_bits());
    }
}

/// Where every register's number fits a byte, as in nearly all programs, no access needs a bounds check.
impl Frame for [u64; NARROW_FRAME] {
    #[inline(always)]
    fn at(stack: &mut [u64], base: usize, _: usize) -> Option<&mut Self> {
        let base = base as u32 as usize;
        stack.get_mut(base..base + NARROW_FRAME)?.try_into().ok()
    }

    #[inline(always)]
    fn get(&self, register: Register) -> u64 {
        self[usize::from(register as u8)]
    }

    #[inline(always)]
    fn set(&mut self, register: Register, bits: u64) {
        self[usize::from(register as u8)] = bits;
    }
}

impl Frame for [u64] {
    #[inline(always)]
    fn at(stack: &mut [u64], base: usize, largest: usize) -> Option<&mut Self> {
        stack.get_mut(base..base + largest)
    }

    #[inline(always)]
    fn get(&self, register: Register) -> u64 {
        self[usize::from(register)]
    }

    #[inline(always)]
    fn set(&mut self, register: Register, bits: u64) {
        self[usize::from(register)] = bits;
    }
}

/// The index of an element among the heap's units of `bytes`, unless the array is null or too short.
#[inline(always)]
fn element(words: &[u32], array: Ref, index: i32, bytes: usize) -> Option<usize> {
    let index = index as u32;
    let is_inside = index < *words.get(array.word(1))?;
    let start = array.word(ARRAY_HEADER);
    is_inside.then(|| if bytes == 8 { start + 2 * index as usize } else { start * (4 / bytes) + index as usize })
}

#[inline(always)]
fn read_wide(words: &[u32], index: usize) -> Option<u64> {
    let pair = words.get(index..index.wrapping_add(2))?;
    Some(bytemuck::cast([pair[0].to_le(), pair[1].to_le()])).map(u64::from_le)
}

#[inline(always)]
fn write_wide(words: &mut [u32], index: usize, bits: u64) -> Option<()> {
    words.get_mut(index..index.wrapping_add(2))?.copy_from_slice(&[bits as u32, (bits >> 32) as u32]);
    Some(())
}

#[inline(always)]
fn read_char(words: &[u32], array: Ref, index: i32) -> Option<u32> {
    let unit: &u16 = bytemuck::cast_slice(words).get(element(words, array, index, 2)?)?;
    Some(u32::from(*unit))
}

/// An object of `size` words whose first words are `header`.
#[inline(always)]
fn allocate<const N: usize>(words: &mut [u32], nursery: &mut Nursery, size: usize, header: [u32; N]) -> Option<Ref> {
    let start = nursery.take(size)?;
    words[start..start + N].copy_from_slice(&header);
    Some(Ref::at(start))
}

#[inline(always)]
fn can_store(program: &Program, words: &[u32], array: Ref, value: Ref) -> Option<bool> {
    let Shape::Array { component, .. } = program.class(*words.get(array.word(0))?).shape else {
        return None;
    };
    let is_instance = |&class: &u32| program.is_subtype(class, component);
    Some(component == program.known.object || words.get(value.word(0)).is_none_or(is_instance))
}

impl Machine {
    /// Runs the current thread for up to `fuel` instructions, and gives how much fuel is left.
    /// If any is, the next instruction is one for `step`.
    pub(super) fn interpret(&mut self, program: &Program, code: &[Instruction], fuel: u64) -> u64 {
        if program.largest_frame <= NARROW_FRAME {
            self.interpret_with::<[u64; NARROW_FRAME]>(program, code, fuel)
        } else {
            self.interpret_with::<[u64]>(program, code, fuel)
        }
    }

    #[inline(never)]
    fn interpret_with<F: Frame + ?Sized>(&mut self, program: &Program, code: &[Instruction], mut fuel: u64) -> u64 {
        use Instruction::*;

        let thread = &mut self.threads.current;
        let (words, nursery) = (&mut self.heap.words[..], &mut self.heap.nursery);
        let mut next = thread.address as usize;
        let Some(mut frame) = F::at(&mut thread.stack, thread.base, program.largest_frame) else { return fuel };

        /// Unwraps, or leaves the instruction to `step`.
        macro_rules! or_leave {
            ($option:expr) => {
                match $option {
                    Some(value) => value,
                    None => {
                        cold_path();
                        break;
                    }
                }
            };
        }
        macro_rules! require {
            ($condition:expr) => {
                or_leave!($condition.then_some(()))
            };
        }
        macro_rules! jump_if {
            ($condition:expr, $target:expr) => {
                if $condition {
                    next = $target as usize;
                } else {
                    // Not cold at all, but the hint keeps this a branch, which the processor can run ahead of.
                    cold_path();
                }
            };
        }
        macro_rules! call {
            ($operands:expr, $entry:expr) => {{
                let Operands { result, window, arguments: [a, b, c] } = $operands;
                let link = Link { address: next as u32, window, result };
                let start = [link.pack(), frame.get(a), frame.get(b), frame.get(c)];
                let base = thread.base + usize::from(window);
                frame = or_leave!(F::at(&mut thread.stack, base, program.largest_frame));
                (0..).zip(start).for_each(|(register, bits)| frame.set(register, bits));
                thread.base = base;
                next = $entry as usize;
            }};
        }
        /// Goes back to the caller, and gives the register for the result.
        macro_rules! leave_method {
            () => {{
                let link = Link::unpack(frame.get(0));
                thread.base -= usize::from(link.window);
                frame = or_leave!(F::at(&mut thread.stack, thread.base, program.largest_frame));
                next = link.address as usize;
                link.result
            }};
        }

        loop {
            let (Some(instruction), 1..) = (code.get(next), fuel) else {
                cold_path();
                thread.address = next as u32;
                return fuel;
            };
            fuel -= 1;
            next += 1;
            match *instruction {
                Move(to, from) => frame.set(to, frame.get(from)),
                Constant(to, bits) => frame.set(to, bits),
                LoadString(to, index) => {
                    let string = self.constants.strings.get(index as usize);
                    frame.set_word(to, or_leave!(string.filter(|string| !string.is_null())).0);
                }
                LoadClass(to, class) => {
                    let object = self.constants.classes.get(class as usize);
                    frame.set_word(to, or_leave!(object.filter(|object| !object.is_null())).0);
                }

                And(to, a, b) => frame.set(to, frame.get(a) & frame.get(b)),
                Or(to, a, b) => frame.set(to, frame.get(a) | frame.get(b)),
                Xor(to, a, b) => frame.set(to, frame.get(a) ^ frame.get(b)),
                AndConstant(to, a, bits) => frame.set(to, frame.get(a) & bits),
                XorConstant(to, a, bits) => frame.set(to, frame.get(a) ^ bits),

                AddInt(to, a, b) => frame.set_int(to, frame.int(a).wrapping_add(frame.int(b))),
                SubtractInt(to, a, b) => frame.set_int(to, frame.int(a).wrapping_sub(frame.int(b))),
                MultiplyInt(to, a, b) => frame.set_int(to, frame.int(a).wrapping_mul(frame.int(b))),
                DivideInt(to, a, b) => frame.set_int(to, or_leave!(frame.int(a).checked_div(frame.int(b)))),
                RemainderInt(to, a, b) => frame.set_int(to, or_leave!(frame.int(a).checked_rem(frame.int(b)))),
                ShiftLeftInt(to, a, b) => frame.set_int(to, frame.int(a).wrapping_shl(frame.int(b) as u32)),
                ShiftRightInt(to, a, b) => frame.set_int(to, frame.int(a).wrapping_shr(frame.int(b) as u32)),
                ShiftUnsignedInt(to, a, b) => {
                    frame.set_word(to, (frame.get(a) as u32).wrapping_shr(frame.get(b) as u32))
                }
                AddIntConstant(to, a, b) => frame.set_int(to, frame.int(a).wrapping_add(b)),
                MultiplyIntConstant(to, a, b) => frame.set_int(to, frame.int(a).wrapping_mul(b)),
                DivideIntConstant(to, a, b) => frame.set_int(to, frame.int(a) / b.max(1)),
                RemainderIntConstant(to, a, b) => frame.set_int(to, frame.int(a) % b.max(1)),
                ShiftLeftIntConstant(to, a, b) => frame.set_int(to, frame.int(a).wrapping_shl(b)),
                ShiftRightIntConstant(to, a, b) => frame.set_int(to, frame.int(a).wrapping_shr(b)),
                ShiftUnsignedIntConstant(to, a, b) => frame.set_word(to, (frame.get(a) as u32).wrapping_shr(b)),

                AddLong(to, a, b) => frame.set_long(to, frame.long(a).wrapping_add(frame.long(b))),
                SubtractLong(to, a, b) => frame.set_long(to, frame.long(a).wrapping_sub(frame.long(b))),
                MultiplyLong(to, a, b) => frame.set_long(to, frame.long(a).wrapping_mul(frame.long(b))),
                DivideLong(to, a, b) => frame.set_long(to, or_leave!(frame.long(a).checked_div(frame.long(b)))),
                RemainderLong(to, a, b) => frame.set_long(to, or_leave!(frame.long(a).checked_rem(frame.long(b)))),
                ShiftLeftLong(to, a, b) => frame.set_long(to, frame.long(a).wrapping_shl(frame.int(b) as u32)),
                ShiftRightLong(to, a, b) => frame.set_long(to, frame.long(a).wrapping_shr(frame.int(b) as u32)),
                ShiftUnsignedLong(to, a, b) => frame.set(to, frame.get(a).wrapping_shr(frame.int(b) as u32)),
                AddLongConstant(to, a, b) => frame.set_long(to, frame.long(a).wrapping_add(b)),
                MultiplyLongConstant(to, a, b) => frame.set_long(to, frame.long(a).wrapping_mul(b)),
                RemainderLongConstant(to, a, b) => frame.set_long(to, frame.long(a) % b.max(1)),

                AddDouble(to, a, b) => frame.set_double(to, frame.double(a) + frame.double(b)),
                SubtractDouble(to, a, b) => frame.set_double(to, frame.double(a) - frame.double(b)),
                MultiplyDouble(to, a, b) => frame.set_double(to, frame.double(a) * frame.double(b)),
                DivideDouble(to, a, b) => frame.set_double(to, frame.double(a) / frame.double(b)),

                IntToByte(to, a) => frame.set_int(to, i32::from(frame.int(a) as i8)),
                IntToShort(to, a) => frame.set_int(to, i32::from(frame.int(a) as i16)),
                IntToLong(to, a) => frame.set_long(to, i64::from(frame.int(a))),
                IntToDouble(to, a) => frame.set_double(to, f64::from(frame.int(a))),
                LongToFloat(to, a) => frame.set_word(to, (frame.long(a) as f32).to_bits()),
                LongToDouble(to, a) => frame.set_double(to, frame.long(a) as f64),
                FloatToDouble(to, a) => frame.set_double(to, f64::from(f32::from_bits(frame.get(a) as u32))),
                DoubleToInt(to, a) => frame.set_int(to, frame.double(a) as i32),
                DoubleToLong(to, a) => frame.set_long(to, frame.double(a) as i64),
                DoubleToFloat(to, a) => frame.set_word(to, (frame.double(a) as f32).to_bits()),

                Jump(target) => next = target as usize,
                IfEqual(a, b, target) => jump_if!(frame.get(a) == frame.get(b), target),
                IfNotEqual(a, b, target) => jump_if!(frame.get(a) != frame.get(b), target),
                IfEqualConstant(a, b, target) => jump_if!(frame.get(a) as u32 == b, target),
                IfNotEqualConstant(a, b, target) => jump_if!(frame.get(a) as u32 != b, target),
                IfLessInt(a, b, target) => jump_if!(frame.int(a) < frame.int(b), target),
                IfAtMostInt(a, b, target) => jump_if!(frame.int(a) <= frame.int(b), target),
                IfLessConstant(a, b, target) => jump_if!(frame.int(a) < b, target),
                IfGreaterConstant(a, b, target) => jump_if!(frame.int(a) > b, target),
                IfLessLong(a, b, target) => jump_if!(frame.long(a) < frame.long(b), target),
                IfAtMostLong(a, b, target) => jump_if!(frame.long(a) <= frame.long(b), target),
                IfEqualDouble(when, a, b, target) => jump_if!((frame.double(a) == frame.double(b)) == when, target),
                IfLessDouble(when, a, b, target) => jump_if!((frame.double(a) < frame.double(b)) == when, target),
                IfAtMostDouble(when, a, b, target) => jump_if!((frame.double(a) <= frame.double(b)) == when, target),
                IncrementIfLess(counter, end, target) => {
                    let count = frame.int(counter).wrapping_add(1);
                    frame.set_int(counter, count);
                    jump_if!(count < frame.int(end), target);
                }
                IncrementIfLessConstant(counter, end, target) => {
                    let count = frame.int(counter).wrapping_add(1);
                    frame.set_int(counter, count);
                    jump_if!(count < end, target);
                }
                Switch(selector, table) => {
                    let (table, value) = (&program.switches[table as usize], frame.int(selector));
                    let target = match &table.cases {
                        Cases::Dense { first, targets } => targets.get(value.wrapping_sub(*first) as u32 as usize),
                        Cases::Sparse(cases) => {
                            cases.binary_search_by_key(&value, |case| case.0).ok().map(|index| &cases[index].1)
                        }
                        Cases::Strings(_) => break,
                    };
                    next = *target.unwrap_or(&table.otherwise) as usize;
                }
                EnterFinally(link, target) => {
                    frame.set(link, next as u64);
                    next = target as usize;
                }
                LeaveFinally(link) => next = frame.get(link) as u32 as usize,

                GetField(to, object, field) => {
                    frame.set_word(to, *or_leave!(words.get(frame.reference(object).word(field as usize))));
                }
                GetWideField(to, object, field) => {
                    frame.set(to, or_leave!(read_wide(words, frame.reference(object).word(field as usize))));
                }
                PutField(object, value, field) => {
                    *or_leave!(words.get_mut(frame.reference(object).word(field as usize))) = frame.get(value) as u32;
                }
                PutWideField(object, value, field) => {
                    or_leave!(write_wide(words, frame.reference(object).word(field as usize), frame.get(value)));
                }
                AddToField(object, field, amount) => {
                    let word = or_leave!(words.get_mut(frame.reference(object).word(field as usize)));
                    *word = word.wrapping_add_signed(amount);
                }
                GetStatic(to, field) => frame.set_word(to, *or_leave!(words.get(field as usize))),
                GetWideStatic(to, field) => frame.set(to, or_leave!(read_wide(words, field as usize))),
                PutStatic(value, field) => *or_leave!(words.get_mut(field as usize)) = frame.get(value) as u32,
                PutWideStatic(value, field) => or_leave!(write_wide(words, field as usize, frame.get(value))),

                Length(to, array) => frame.set_word(to, *or_leave!(words.get(frame.reference(array).word(1)))),
                GetByte(to, array, index) => {
                    let index = or_leave!(element(words, frame.reference(array), frame.int(index), 1));
                    frame.set_int(to, i32::from(*or_leave!(bytemuck::cast_slice::<_, i8>(words).get(index))));
                }
                GetChar(to, array, index) => {
                    frame.set_word(to, or_leave!(read_char(words, frame.reference(array), frame.int(index))));
                }
                GetWord(to, array, index) => {
                    let index = or_leave!(element(words, frame.reference(array), frame.int(index), 4));
                    frame.set_word(to, *or_leave!(words.get(index)));
                }
                GetWide(to, array, index) => {
                    let index = or_leave!(element(words, frame.reference(array), frame.int(index), 8));
                    frame.set(to, or_leave!(read_wide(words, index)));
                }
                PutByte(value, array, index) => {
                    let index = or_leave!(element(words, frame.reference(array), frame.int(index), 1));
                    *or_leave!(bytemuck::cast_slice_mut(words).get_mut(index)) = frame.get(value) as u8;
                }
                PutChar(value, array, index) => {
                    let index = or_leave!(element(words, frame.reference(array), frame.int(index), 2));
                    *or_leave!(bytemuck::cast_slice_mut(words).get_mut(index)) = frame.get(value) as u16;
                }
                PutWord(value, array, index) => {
                    let index = or_leave!(element(words, frame.reference(array), frame.int(index), 4));
                    *or_leave!(words.get_mut(index)) = frame.get(value) as u32;
                }
                PutWide(value, array, index) => {
                    let index = or_leave!(element(words, frame.reference(array), frame.int(index), 8));
                    or_leave!(write_wide(words, index, frame.get(value)));
                }
                PutReference(value, array, index) => {
                    let (array, value) = (frame.reference(array), frame.reference(value));
                    let index = or_leave!(element(words, array, frame.int(index), 4));
                    require!(can_store(program, words, array, value) == Some(true));
                    *or_leave!(words.get_mut(index)) = value.0;
                }

                New(to, class, size) => {
                    frame.set_word(to, or_leave!(allocate(words, nursery, size as usize, [class])).0)
                }
                NewArray(bytes, to, length, class) => {
                    // Long arrays cost extra steps, which is for `step` to charge.
                    let length = frame.get(length) as u32;
                    require!(length < super::step::ELEMENTS_ZEROED_PER_STEP);
                    let size = array_words(bytes, length as usize);
                    frame.set_word(to, or_leave!(allocate(words, nursery, size, [class, length])).0);
                }
                InstanceOf(to, object, wanted) => {
                    let class = words.get(frame.reference(object).word(0));
                    frame.set(to, u64::from(class.is_some_and(|&class| program.is_subtype(class, wanted))));
                }
                Cast(object, wanted) => {
                    let class = words.get(frame.reference(object).word(0));
                    require!(class.is_none_or(|&class| program.is_subtype(class, wanted)));
                }
                NullCheck(object) => require!(!frame.reference(object).is_null()),
                StringLength(to, string) => {
                    let characters = Ref(*or_leave!(words.get(frame.reference(string).word(FIRST_FIELD as usize))));
                    frame.set_word(to, *or_leave!(words.get(characters.word(1))));
                }
                CharAt(to, string, index) => {
                    let characters = Ref(*or_leave!(words.get(frame.reference(string).word(FIRST_FIELD as usize))));
                    frame.set_word(to, or_leave!(read_char(words, characters, frame.int(index))));
                }
                BoxInt(to, value) => {
                    let value = frame.int(value);
                    let object = match self.constants.integers.get(integer_slot(value)) {
                        Some(&shared) => Some(shared).filter(|shared| !shared.is_null()),
                        None => allocate(words, nursery, BOX_WORDS, [program.known.integer, value as u32]),
                    };
                    frame.set_word(to, or_leave!(object).0);
                }

                Call(has_receiver, operands, entry) => {
                    require!(frame.get(operands.arguments[0]) != 0 || !has_receiver);
                    call!(operands, entry);
                }
                CallVirtual(operands, row) => {
                    let class = *or_leave!(words.get(frame.reference(operands.arguments[0]).word(0)));
                    let entry = *or_leave!(program.dispatch.get(row.wrapping_add(class) as usize));
                    call!(operands, entry);
                }
                Return(value) => {
                    let bits = frame.get(value);
                    let result = leave_method!();
                    frame.set(result, bits);
                }
                ReturnConstant(bits) => {
                    let result = leave_method!();
                    frame.set(result, bits);
                }
                ReturnVoid => _ = leave_method!(),

                Initialise(class) => require!(self.classes.is_ready(class)),
                Hamster(method, to, hamster) => {
                    let index = words.get(frame.reference(hamster).word(program.known.hamster_index as usize));
                    frame.set_word(to, or_leave!(self.world.perform_unobserved(method, *or_leave!(index))));
                }

                RemainderDouble(..) | NewNestedArray(..) | CloneArray(..) | Concatenate(..) | CallNative(..)
                | Throw(_) | Overflow | Initialised(..) | Lock(_) | Unlock(_) | EndThread | Pause => break,
            }
        }
        thread.address = next as u32 - 1;
        fuel + 1
    }
}
