//! The natives of `Character`: what Unicode says about a code point.

use super::{HeapCall, HeapNative, Value};

/// The zero of each script's decimal digits in the basic plane.
const ZEROS: [u32; 37] = [
    0x30, 0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66, 0xDE6, 0xE50, 0xED0,
    0xF20, 0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80, 0x1A90, 0x1B50, 0x1BB0, 0x1C40, 0x1C50, 0xA620,
    0xA8D0, 0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0, 0xFF10,
];

pub(super) fn find(method: &str) -> Option<HeapNative> {
    Some(match method {
        "letter$" => |call| Ok(holds(call, |c| c.is_alphabetic() && !c.is_numeric())),
        "upperCase$" => |call| Ok(holds(call, char::is_uppercase)),
        "lowerCase$" => |call| Ok(holds(call, char::is_lowercase)),
        "space$" => |call| Ok(holds(call, |c| c.is_whitespace() && !c.is_control())),
        "digitValue$" => |call| Ok(digit_value(call.int(0) as u32).into()),
        "upper$" => |call| Ok(changed(call, char::to_uppercase)),
        "lower$" => |call| Ok(changed(call, |c| c.to_lowercase().take(1))),
        _ => return None,
    })
}

fn character(call: &HeapCall) -> Option<char> {
    char::from_u32(call.int(0) as u32)
}

fn holds(call: &HeapCall, property: impl Fn(char) -> bool) -> Value {
    character(call).is_some_and(property).into()
}

fn digit_value(code_point: u32) -> i32 {
    let zero = ZEROS.iter().take_while(|&&zero| zero <= code_point).last();
    zero.map(|zero| code_point - zero).filter(|&value| value < 10).map_or(-1, |value| value as i32)
}

/// A character that would become several, as ß does, stays as it is.
fn changed<I: ExactSizeIterator<Item = char>>(call: &HeapCall, change: impl Fn(char) -> I) -> Value {
    let single = character(call).map(change).filter(|all| all.len() == 1).and_then(|mut all| all.next());
    single.map_or(call.int(0), |c| c as i32).into()
}
