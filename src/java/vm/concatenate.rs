//! String concatenation: measures all parts, allocates once, and copies each part once.

use super::Machine;
use super::float_text::{double_text, float_text};
use super::heap::{HeapFull, Ref};
use crate::java::bytecode::{Kind, Part, Primitive, Program};

const STEPS_PER_PART: u64 = 10;
const STEPS_PER_FRACTION: u64 = 100;
const CHARACTERS_PER_STEP: u64 = 16;

/// Appends a value as `String.valueOf` writes it.
pub(super) fn push_primitive(text: &mut Vec<u16>, primitive: Primitive, bits: u64) {
    match primitive {
        Primitive::Boolean => text.extend((if bits == 0 { "false" } else { "true" }).encode_utf16()),
        Primitive::Char => text.push(bits as u16),
        Primitive::Byte | Primitive::Short | Primitive::Int => push_integer(text, i64::from(bits as i32)),
        Primitive::Long => push_integer(text, bits as i64),
        Primitive::Float => text.extend(float_text(f32::from_bits(bits as u32)).encode_utf16()),
        Primitive::Double => text.extend(double_text(f64::from_bits(bits)).encode_utf16()),
    }
}

fn push_integer(text: &mut Vec<u16>, value: i64) {
    text.extend((value < 0).then_some(u16::from(b'-')));
    let (start, mut rest) = (text.len(), value.unsigned_abs());
    loop {
        text.push(u16::from(b'0') + (rest % 10) as u16);
        rest /= 10;
        if rest == 0 {
            return text[start..].reverse();
        }
    }
}

impl Machine {
    pub(super) fn concatenate(&mut self, program: &Program, parts: &[Part]) -> Result<Ref, HeapFull> {
        let Self { heap, digits, steps, threads, .. } = self;
        let string_in = |register| Some(Ref(threads.current.get(register) as u32)).filter(|string| !string.is_null());

        // What is no string yet is written to `digits`, each behind its length.
        digits.clear();
        let mut length = 0;
        for part in parts {
            length += match *part {
                Part::Text(ref text) => text.len(),
                Part::Value(Kind::Reference, register) if let Some(string) = string_in(register) => {
                    heap.string(string).len()
                }
                Part::Value(kind, register) => {
                    let start = digits.len();
                    digits.push(0);
                    match kind {
                        Kind::Primitive(primitive) => push_primitive(digits, primitive, threads.current.get(register)),
                        Kind::Reference => digits.extend("null".encode_utf16()),
                    }
                    if let Kind::Primitive(Primitive::Float | Primitive::Double) = kind {
                        *steps += STEPS_PER_FRACTION;
                    }
                    digits[start] = (digits.len() - start - 1) as u16;
                    usize::from(digits[start])
                }
            };
        }

        let characters = heap.allocate_array(program.known.chars, 2, length)?;
        let (mut at, mut digits) = (0, &digits[..]);
        for part in parts {
            let text = match *part {
                Part::Text(ref text) => &text[..],
                Part::Value(Kind::Reference, register) if let Some(string) = string_in(register) => {
                    let length = heap.string(string).len();
                    heap.copy_elements(2, heap.characters(string), 0..length, characters, at);
                    at += length;
                    continue;
                }
                Part::Value(..) => {
                    let text;
                    (text, digits) = digits[1..].split_at(usize::from(digits[0]));
                    text
                }
            };
            heap.elements_mut(characters)[at..at + text.len()].copy_from_slice(text);
            at += text.len();
        }
        *steps += parts.len() as u64 * STEPS_PER_PART + length as u64 / CHARACTERS_PER_STEP;
        heap.wrap_string(program, characters)
    }
}
