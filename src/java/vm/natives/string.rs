//! The natives of `String` and `Charset`. The Java side checks bounds and words the exceptions.

use super::super::fault::Fault;
use super::super::heap::Ref;
use super::super::objects::STRING_HASH;
use super::{HeapCall, HeapNative, Value};

/// Keeps the copies that the rule for Greek word endings needs small.
const LONGEST_WITH_FINAL_SIGMA: usize = 1 << 20;

/// A part up to this length is simply compared at every start.
const SHORT_PART: usize = 8;

pub(super) fn find(method: &str) -> Option<HeapNative> {
    Some(match method {
        "fromChars$" => |call| Ok(call.new_substring(0, index(call, 1)..index(call, 2))?.into()),
        "find$" => find_part,
        "findLast$" => find_last_part,
        "findChar$" => find_char,
        "hasAt$" => starts_with,
        "equals" => equals,
        "compareTo" => compare,
        "hash$" => |call| Ok(hash_of(call, call.reference(0)).into()),
        "copyTo$" => copy_to,
        "repeat$" => repeat,
        "replace$" => replace,
        "upper$" => |call| change_case(call, u8::to_ascii_uppercase, char::to_uppercase),
        "lower$" => lower_case,
        "toUtf8$" => to_utf8,
        "fromUtf8$" => from_utf8,
        _ => return None,
    })
}

/// An `int` argument, with 0 for a negative one.
fn index(call: &HeapCall, argument: usize) -> usize {
    usize::try_from(call.int(argument)).unwrap_or(0)
}

fn index_or_minus_one(found: Option<usize>) -> Value {
    found.map_or(-1, |index| index as i32).into()
}

fn common_length(first: &[u16], second: &[u16]) -> usize {
    first.iter().zip(second).take_while(|(a, b)| a == b).count()
}

/// Looks for a part in linear time. Comparing a long one at every start could take hours within a single step.
struct Search<'a> {
    part: &'a [u16],
    /// How many units were compared.
    effort: usize,
}

impl Search<'_> {
    fn first(&mut self, text: &[u16]) -> Option<usize> {
        let part = self.part;
        self.run(text.len(), |at| text[at], |at| part[at])
    }

    fn last(&mut self, text: &[u16]) -> Option<usize> {
        let part = self.part;
        let found = self.run(text.len(), |at| text[text.len() - 1 - at], |at| part[part.len() - 1 - at]);
        found.map(|from_end| text.len() - from_end - part.len())
    }

    fn run(&mut self, length: usize, text: impl Fn(usize) -> u16, part: impl Fn(usize) -> u16) -> Option<usize> {
        let size = self.part.len();
        let last_start = length.checked_sub(size)?;
        let found = if size <= SHORT_PART {
            (0..=last_start).find(|start| (0..size).all(|at| text(start + at) == part(at)))
        } else {
            search_with_borders(length, text, size, part)
        };
        self.effort += found.map_or(length, |start| start + size);
        found
    }
}

/// Knuth, Morris and Pratt: after a mismatch, go on with the longest end of what matched that also starts the part.
fn search_with_borders(
    length: usize,
    text: impl Fn(usize) -> u16,
    size: usize,
    part: impl Fn(usize) -> u16,
) -> Option<usize> {
    let extend = |borders: &[u32], mut matched: usize, unit: u16| {
        while matched > 0 && part(matched) != unit {
            matched = borders[matched - 1] as usize;
        }
        matched + usize::from(part(matched) == unit)
    };
    let mut borders = Vec::with_capacity(size);
    borders.push(0);
    for at in 1..size {
        borders.push(extend(&borders, borders[at - 1] as usize, part(at)) as u32);
    }
    let mut matched = 0;
    let end = (0..length).find(|&at| {
        matched = extend(&borders, matched, text(at));
        matched == size
    })?;
    Some(end + 1 - size)
}

/// The text and the part that `find$` and `findLast$` are given.
fn text_and_search<'a>(call: &'a HeapCall) -> Result<(&'a [u16], Search<'a>), Fault> {
    let (chars, part) = (call.chars(0)?, call.string(2)?);
    call.reserve(part.len() * size_of::<u32>())?;
    Ok((&chars[..index(call, 1).min(chars.len())], Search { part, effort: 0 }))
}

fn find_part(call: &mut HeapCall) -> Result<Value, Fault> {
    let (text, mut search) = text_and_search(call)?;
    let from = index(call, 3).min(text.len());
    let found = search.first(&text[from..]);
    call.pay(search.effort);
    Ok(index_or_minus_one(found.map(|at| from + at)))
}

fn find_last_part(call: &mut HeapCall) -> Result<Value, Fault> {
    let (text, mut search) = text_and_search(call)?;
    let end = (index(call, 3) + search.part.len()).min(text.len());
    let found = search.last(&text[..end]).filter(|_| call.int(3) >= 0);
    call.pay(search.effort);
    Ok(index_or_minus_one(found))
}

fn find_char(call: &mut HeapCall) -> Result<Value, Fault> {
    let (wanted, from) = (call.int(1), index(call, 2));
    let rest = call.string(0)?.get(from..).unwrap_or_default();
    let found = rest.iter().position(|&unit| i32::from(unit) == wanted);
    call.pay(found.unwrap_or(rest.len()));
    Ok(index_or_minus_one(found.map(|at| from + at)))
}

fn starts_with(call: &mut HeapCall) -> Result<Value, Fault> {
    let (text, prefix) = (call.string(0)?, call.string(1)?);
    let rest = usize::try_from(call.int(2)).ok().and_then(|at| text.get(at..));
    let common = rest.map(|rest| common_length(rest, prefix));
    let does_start = common == Some(prefix.len());
    call.pay(common.unwrap_or(0));
    Ok(does_start.into())
}

fn equals(call: &mut HeapCall) -> Result<Value, Fault> {
    let (heap, other) = (call.heap(), call.reference(1));
    if other.is_null() || heap.class_of(other) != call.program.known.string {
        return Ok(false.into());
    }
    let (own, other) = (call.string(0)?, heap.string(other));
    let (is_equal, compared) = (own == other, if own.len() == other.len() { own.len() } else { 0 });
    call.pay(compared);
    Ok(is_equal.into())
}

/// Copies all characters into an array, at an index. The caller has made room, unless another thread has taken it.
fn copy_to(call: &mut HeapCall) -> Result<Value, Fault> {
    let (from, to, at) = (call.heap().characters(call.reference(0)), call.object(1)?, index(call, 2));
    let (count, room) = (call.heap().length(from), call.heap().length(to));
    if at + count > room {
        return Err(Fault::index((at + count) as i32, room));
    }
    call.heap_mut().copy_elements(2, from, 0..count, to, at);
    call.pay(count / 8);
    Ok(Value::VOID)
}

fn compare(call: &mut HeapCall) -> Result<Value, Fault> {
    let (own, other) = (call.string(0)?, call.string(1)?);
    let common = common_length(own, other);
    let difference = match (own.get(common), other.get(common)) {
        (Some(&a), Some(&b)) => i32::from(a) - i32::from(b),
        _ => own.len() as i32 - other.len() as i32,
    };
    call.pay(common);
    Ok(difference.into())
}

/// A string's `hashCode`, which it keeps.
#[inline(always)]
pub(super) fn hash_of(call: &mut HeapCall, string: Ref) -> i32 {
    if call.heap().get(string, STRING_HASH) == 0 {
        let text = call.heap().string(string);
        let hash = text.iter().fold(0u32, |hash, &unit| hash.wrapping_mul(31).wrapping_add(unit.into()));
        call.pay(text.len());
        call.heap_mut().set(string, STRING_HASH, hash);
    }
    call.heap().get(string, STRING_HASH) as i32
}

fn reserve_units(call: &HeapCall, units: usize) -> Result<(), Fault> {
    call.reserve(units.saturating_mul(size_of::<u16>()))
}

fn repeat(call: &mut HeapCall) -> Result<Value, Fault> {
    let (text, count) = (call.string(0)?, index(call, 1));
    reserve_units(call, text.len().saturating_mul(count))?;
    let repeated = text.repeat(count);
    Ok(call.new_string(&repeated)?.into())
}

/// The pieces between the occurrences of a part. An empty part occurs before and after each unit.
fn pieces<'a>(text: &'a [u16], part: &'a [u16]) -> impl Iterator<Item = &'a [u16]> {
    let mut search = Search { part, effort: 0 };
    let mut start = Some(0);
    let mut skip = 0;
    std::iter::from_fn(move || {
        let rest = &text[start?..];
        let end = rest.get(skip..).and_then(|later| search.first(later)).map(|at| at + skip);
        skip = usize::from(part.is_empty());
        start = start.zip(end).map(|(start, end)| start + end + part.len());
        Some(&rest[..end.unwrap_or(rest.len())])
    })
}

fn replace(call: &mut HeapCall) -> Result<Value, Fault> {
    let (text, target, replacement) = (call.string(0)?, call.string(1)?, call.string(2)?);
    let count = pieces(text, target).count() - 1;
    let length = (text.len() - count * target.len()).saturating_add(count.saturating_mul(replacement.len()));
    reserve_units(call, length)?;
    let mut replaced = Vec::with_capacity(length);
    for (number, piece) in pieces(text, target).enumerate() {
        replaced.extend_from_slice(if number == 0 { &[] } else { replacement });
        replaced.extend_from_slice(piece);
    }
    call.pay(text.len() * 4);
    Ok(call.new_string(&replaced)?.into())
}

/// Only a capital sigma depends on its neighbours, so other texts need no copy in UTF-8.
fn lower_case(call: &mut HeapCall) -> Result<Value, Fault> {
    let text = call.string(0)?;
    if text.len() > LONGEST_WITH_FINAL_SIGMA || !text.contains(&('Σ' as u16)) {
        return change_case(call, u8::to_ascii_lowercase, char::to_lowercase);
    }
    let changed = String::from_utf16_lossy(text).to_lowercase();
    Ok(call.new_text(&changed)?.into())
}

fn change_case<I: Iterator<Item = char>>(
    call: &mut HeapCall,
    change_ascii: impl Fn(&u8) -> u8,
    change: impl Fn(char) -> I,
) -> Result<Value, Fault> {
    /// The most that a character grows by, as ΐ does in upper case.
    const GROWTH: usize = 3;
    let text = call.string(0)?;
    reserve_units(call, text.len() + (GROWTH - 1) * text.iter().filter(|&&unit| unit >= 0x80).count())?;
    let mut changed = Vec::with_capacity(text.len());
    for decoded in char::decode_utf16(text.iter().copied()) {
        match decoded {
            Ok(c) if c.is_ascii() => changed.push(change_ascii(&(c as u8)).into()),
            Ok(c) => change(c).for_each(|part| changed.extend_from_slice(part.encode_utf16(&mut [0; 2]))),
            Err(half) => changed.push(half.unpaired_surrogate()),
        }
    }
    Ok(call.new_string(&changed)?.into())
}

fn to_utf8(call: &mut HeapCall) -> Result<Value, Fault> {
    let text = call.string(0)?;
    let characters = || char::decode_utf16(text.iter().copied()).map(|decoded| decoded.unwrap_or('?'));
    call.reserve(characters().map(char::len_utf8).sum())?;
    let encoded: String = characters().collect();
    Ok(call.new_bytes(encoded.as_bytes())?.into())
}

fn from_utf8(call: &mut HeapCall) -> Result<Value, Fault> {
    let bytes = call.bytes(0)?.get(index(call, 1)..index(call, 2)).unwrap_or_default();
    reserve_units(call, bytes.len())?;
    let mut units = Vec::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        units.extend(chunk.valid().encode_utf16());
        units.extend((!chunk.invalid().is_empty()).then_some(char::REPLACEMENT_CHARACTER as u16));
    }
    Ok(call.new_string(&units)?.into())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn searches_and_splits_as_rust_does(text in "(a{1,9}b?){0,8}", part in "(a{0,7}b?){0,3}") {
            let (units, part_units): (Vec<u16>, Vec<u16>) = (text.encode_utf16().collect(), part.encode_utf16().collect());
            let mut search = Search { part: &part_units, effort: 0 };
            prop_assert_eq!(search.first(&units), text.find(&part));
            prop_assert_eq!(search.last(&units), text.rfind(&part));
            let found: Vec<String> = pieces(&units, &part_units).map(String::from_utf16_lossy).collect();
            prop_assert_eq!(found, text.split(&part).collect::<Vec<_>>());
        }
    }
}
