//! The values of literals, and of names that hold escapes.

use std::ops::Range;

use super::token::Kind;
use super::tree::{Literal, Name, Primitive};

/// Why a literal has no value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    NotANumber,
    /// An 8 or a 9 behind a leading zero.
    NotOctal,
    OutOfRange(Primitive),
    /// The range counts from the start of the text that was decoded.
    UnknownEscape(Range<usize>),
    NotOneCharacter,
}

/// With `is_negated`, the smallest `int` and `long` are allowed, and come out negative.
pub(super) fn value(kind: Kind, text: &str, is_negated: bool) -> Result<Literal, Flaw> {
    let inside = || text.get(1..text.len().saturating_sub(1)).unwrap_or_default();
    match kind {
        Kind::True | Kind::False => Ok(Literal::Boolean(kind == Kind::True)),
        Kind::Number => number(text, is_negated),
        Kind::String => unescape(inside()).map(Literal::String),
        Kind::TextBlock => unescape(&strip_indentation(text)).map(Literal::String),
        Kind::Character => match unescape(inside())?[..] {
            [unit] => Ok(Literal::Char(unit)),
            _ => Err(Flaw::NotOneCharacter),
        },
        _ => Ok(Literal::Null),
    }
}

pub(super) fn name(text: &str) -> Name {
    match text.contains('\\').then(|| unescape(text)) {
        Some(Ok(units)) => String::from_utf16_lossy(&units).into(),
        _ => text.into(),
    }
}

fn number(text: &str, is_negated: bool) -> Result<Literal, Flaw> {
    let text = text.to_ascii_lowercase();
    let (radix, digits) = match text.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0b", digits)) => (2, digits),
        _ => (10, text.as_str()),
    };
    let is_digit = |each: char| each.is_digit(radix);
    let pieces: Vec<_> = digits.split('_').collect();
    let joins_digits = |pair: &[&str]| {
        (pair[0].is_empty() || pair[0].ends_with(is_digit)) && (pair[1].is_empty() || pair[1].starts_with(is_digit))
    };
    if digits.starts_with('_') || digits.ends_with('_') || !pieces.windows(2).all(joins_digits) {
        return Err(Flaw::NotANumber);
    }
    let digits = pieces.concat();
    match radix {
        16 if digits.contains('p') => floating(&digits, true),
        10 if digits.contains(['.', 'e', 'f', 'd']) => floating(&digits, false),
        10 if digits.starts_with('0') => integer(&digits, 8, is_negated),
        _ => integer(&digits, radix, is_negated),
    }
}

fn integer(text: &str, radix: u32, is_negated: bool) -> Result<Literal, Flaw> {
    let (digits, ty, bits) = match text.strip_suffix('l') {
        Some(digits) => (digits, Primitive::Long, 64),
        None => (text, Primitive::Int, 32),
    };
    if digits.is_empty() || !digits.chars().all(|each| each.is_digit(radix)) {
        let is_decimal = radix == 8 && digits.bytes().all(|each| each.is_ascii_digit());
        return Err(if is_decimal { Flaw::NotOctal } else { Flaw::NotANumber });
    }
    let limit = if radix == 10 { (1 << (bits - 1)) + u128::from(is_negated) } else { 1 << bits };
    match u128::from_str_radix(digits, radix) {
        Ok(value) if value < limit && ty == Primitive::Int => Ok(Literal::Int(value as i32)),
        Ok(value) if value < limit => Ok(Literal::Long(value as i64)),
        _ => Err(Flaw::OutOfRange(ty)),
    }
}

fn floating(text: &str, is_hex: bool) -> Result<Literal, Flaw> {
    let digits = text.strip_suffix(['f', 'd']).unwrap_or(text);
    let wide = if is_hex { hex_floating(digits) } else { digits.parse().ok() }.ok_or(Flaw::NotANumber)?;
    let (literal, value, ty) = if text.ends_with('f') {
        // Rounding a decimal twice could miss the nearest `float`.
        let narrow = digits.parse().unwrap_or(wide as f32);
        (Literal::Float(narrow), f64::from(narrow), Primitive::Float)
    } else {
        (Literal::Double(wide), wide, Primitive::Double)
    };
    let mantissa = digits.split(if is_hex { 'p' } else { 'e' }).next().unwrap_or_default();
    let vanishes = value == 0.0 && mantissa.contains(|each| each != '0' && each != '.');
    if value.is_infinite() || vanishes { Err(Flaw::OutOfRange(ty)) } else { Ok(literal) }
}

fn hex_floating(text: &str) -> Option<f64> {
    let (mantissa, exponent) = text.split_once('p')?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = u128::from_str_radix(&format!("{whole}{fraction}"), 16).ok()?;
    let exponent = exponent.parse::<i32>().ok()?.checked_sub(i32::try_from(fraction.len() * 4).ok()?)?;
    Some(libm::scalbn(digits as f64, exponent))
}

/// A text block's lines without their common indentation and trailing spaces.
fn strip_indentation(block: &str) -> String {
    let content = block.split_once('\n').and_then(|(_, rest)| rest.strip_suffix("\"\"\"")).unwrap_or_default();
    let lines: Vec<_> = content.split('\n').collect();
    let counted = lines.iter().enumerate().filter(|(at, line)| at + 1 == lines.len() || !line.trim_ascii().is_empty());
    let indentation = counted.map(|(_, line)| line.len() - line.trim_ascii_start().len()).min().unwrap_or(0);
    lines.iter().map(|line| line.get(indentation..).unwrap_or_default().trim_ascii_end()).collect::<Vec<_>>().join("\n")
}

fn unescape(text: &str) -> Result<Vec<u16>, Flaw> {
    let mut units = Vec::with_capacity(text.len());
    let mut rest = text;
    while let Some((plain, escaped)) = rest.split_once('\\') {
        units.extend(plain.encode_utf16());
        let start = text.len() - escaped.len() - 1;
        let unknown = || Flaw::UnknownEscape(start..start + 1 + escaped.chars().next().map_or(0, char::len_utf8));
        let (unit, length) = escape(escaped).ok_or_else(unknown)?;
        units.extend(unit);
        rest = &escaped[length..];
    }
    units.extend(rest.encode_utf16());
    Ok(units)
}

/// What the text behind a backslash stands for, and how many of its bytes say so.
fn escape(text: &str) -> Option<(Option<u16>, usize)> {
    let unit = match *text.as_bytes().first()? {
        b'\n' => return Some((None, 1)),
        b'u' => {
            let marks = text.bytes().take_while(|&byte| byte == b'u').count();
            let digits = text.get(marks..marks + 4).filter(|digits| !digits.starts_with('+'))?;
            return Some((Some(u16::from_str_radix(digits, 16).ok()?), marks + 4));
        }
        first @ b'0'..=b'7' => {
            let most = if first <= b'3' { 3 } else { 2 };
            let length = text.bytes().take(most).take_while(|byte| (b'0'..=b'7').contains(byte)).count();
            return Some((u16::from_str_radix(&text[..length], 8).ok(), length));
        }
        b'b' => 0x08,
        b'f' => 0x0C,
        b'n' => b'\n',
        b'r' => b'\r',
        b's' => b' ',
        b't' => b'\t',
        itself @ (b'"' | b'\'' | b'\\') => itself,
        _ => return None,
    };
    Some((Some(unit.into()), 1))
}
