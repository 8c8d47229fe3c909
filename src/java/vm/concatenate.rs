//! String concatenation: gathers the short parts in a buffer, allocates once, and copies long parts once.

use super::float_text::{double_text, float_text};
use super::heap::{ARRAY_HEADER, Heap, HeapFull, Ref};
use super::objects::FIRST_FIELD;
use crate::java::bytecode::{Kind, Part, Primitive, Program, Register};

const STEPS_PER_PART: u64 = 10;
const STEPS_PER_FRACTION: u64 = 100;
const CHARACTERS_PER_STEP: u64 = 16;
/// A longer string is copied straight to its place. A shorter one is quicker by way of the buffer.
const SHORT_STRING: usize = 64;

/// Appends a value as `String.valueOf` writes it.
#[inline]
pub(super) fn push_primitive(text: &mut Vec<u16>, primitive: Primitive, bits: u64) {
    match primitive {
        Primitive::Char => text.push(bits as u16),
        Primitive::Byte | Primitive::Short | Primitive::Int => push_integer(text, i64::from(bits as i32)),
        Primitive::Long => push_integer(text, bits as i64),
        Primitive::Boolean => push_text(text, if bits == 0 { "false" } else { "true" }),
        Primitive::Float => push_text(text, &float_text(f32::from_bits(bits as u32))),
        Primitive::Double => push_text(text, &double_text(f64::from_bits(bits))),
    }
}

#[inline(never)]
fn push_text(text: &mut Vec<u16>, more: &str) {
    text.extend(more.encode_utf16());
}

#[inline]
fn push_integer(text: &mut Vec<u16>, value: i64) {
    if value < 0 {
        text.push(u16::from(b'-'));
    }
    let (start, mut rest) = (text.len(), value.unsigned_abs());
    loop {
        text.push(u16::from(b'0') + (rest % 10) as u16);
        rest /= 10;
        if rest == 0 {
            return text[start..].reverse();
        }
    }
}

#[inline]
fn push_units(text: &mut Vec<u16>, units: &[u16]) {
    match units {
        &[only] => text.push(only),
        _ => text.extend_from_slice(units),
    }
}

impl Heap {
    /// The string, and the steps that it costs.
    #[inline]
    pub fn concatenate(
        &mut self,
        program: &Program,
        parts: &[Part],
        register: impl Fn(Register) -> u64,
        buffer: &mut Vec<u16>,
    ) -> Result<(Ref, u64), HeapFull> {
        let mut steps = parts.len() as u64 * STEPS_PER_PART;
        // Each long string's characters, with how much of the buffer comes before them.
        let mut long_strings = Vec::new();
        buffer.clear();
        for part in parts {
            match *part {
                Part::Text(ref text) => push_units(buffer, text),
                Part::Value(Kind::Primitive(primitive), value) => {
                    steps += STEPS_PER_FRACTION * u64::from(matches!(primitive, Primitive::Float | Primitive::Double));
                    push_primitive(buffer, primitive, register(value));
                }
                Part::Value(Kind::Reference, value) => match Ref(register(value) as u32) {
                    Ref::NULL => push_text(buffer, "null"),
                    boxed if self.class_of(boxed) != program.known.string => {
                        push_primitive(buffer, Primitive::Int, self.get(boxed, FIRST_FIELD).into());
                    }
                    string => match self.string(string) {
                        units if units.len() <= SHORT_STRING => push_units(buffer, units),
                        _ => long_strings.push((buffer.len(), self.characters(string))),
                    },
                },
            }
        }
        let length = long_strings.iter().fold(buffer.len(), |sum, &(_, it)| sum.saturating_add(self.length(it)));
        let characters = self.allocate_array(program.known.chars, 2, length)?;
        let (mut taken, mut at) = (0, 0);
        for (before, long) in long_strings {
            at = self.put_units(characters, at, &buffer[taken..before]);
            self.copy_elements(2, long, 0..self.length(long), characters, at);
            (taken, at) = (before, at + self.length(long));
        }
        self.put_units(characters, at, &buffer[taken..]);
        Ok((self.wrap_string(program, characters)?, steps + length as u64 / CHARACTERS_PER_STEP))
    }

    /// Gives the index behind them.
    #[inline]
    fn put_units(&mut self, characters: Ref, at: usize, units: &[u16]) -> usize {
        let elements: &mut [u16] = bytemuck::cast_slice_mut(&mut self.words[characters.word(ARRAY_HEADER)..]);
        elements[at..at + units.len()].copy_from_slice(units);
        at + units.len()
    }
}
