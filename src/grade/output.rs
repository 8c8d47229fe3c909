//! The ways to compare what programs write and return: by lines, by words, by numbers.

use crate::diagnostic::{Text, text};

/// The most characters of a line of output that a message or a report repeats.
const MAX_QUOTED: usize = 200;
/// The most lines of output that a report repeats.
const MAX_QUOTED_LINES: usize = 30;
/// Fractions are compared to this many digits.
const DIGITS: i32 = 9;
/// What rounding leaves of a sum that should be zero.
const NOISE: f64 = 1e-14;

/// Output as it is compared: spaces at the end of a line and empty lines at the very end do not count.
pub(super) fn lines_of(output: &str) -> impl Iterator<Item = &str> + Clone {
    output.trim_end().lines().map(str::trim_end)
}

pub(super) fn abridged(line: &str) -> String {
    cut(line, MAX_QUOTED)
}

pub(super) fn cut(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// The start of an output, for a report.
pub(super) fn excerpt<'a>(mut lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut excerpt: Vec<String> = lines.by_ref().take(MAX_QUOTED_LINES).map(abridged).collect();
    excerpt.extend(lines.next().map(|_| "…".to_owned()));
    excerpt
}

pub(super) fn difference_in_lines(expected: &[String], actual: &str) -> Option<Text> {
    let index = expected.iter().zip(lines_of(actual)).take_while(|(one, other)| one == other).count();
    let line = index + 1;
    Some(match (expected.get(index).map(|line| abridged(line)), lines_of(actual).nth(index).map(abridged)) {
        (None, None) => return None,
        (Some(should), Some(is)) => text!(
            "Zeile {line} der Ausgabe ist `{is}` statt `{should}`.",
            "Line {line} of the output is `{is}` instead of `{should}`."
        ),
        (Some(should), None) => {
            text!("In der Ausgabe fehlt Zeile {line}: `{should}`.", "The output lacks line {line}: `{should}`.")
        }
        (None, Some(is)) => {
            text!("Zeile {line} der Ausgabe ist zu viel: `{is}`.", "Line {line} of the output is one too many: `{is}`.")
        }
    })
}

pub(super) fn difference_in_words(expected: &[String], actual: &str) -> Option<Text> {
    /// Each letter in lower case, with its line. `ß` counts as `ss`, since its capital form is `SS`.
    fn letters<'a>(lines: impl Iterator<Item = &'a str>) -> impl Iterator<Item = (char, &'a str)> {
        lines.flat_map(|line| {
            let letters = line.chars().filter(|letter| !letter.is_whitespace());
            letters.flat_map(char::to_uppercase).flat_map(char::to_lowercase).map(move |letter| (letter, line))
        })
    }
    let (mut wanted, mut found) = (letters(expected.iter().map(String::as_str)), letters(actual.lines()));
    let quoted = |line: &str| abridged(line.trim());
    loop {
        return Some(match (wanted.next(), found.next()) {
            (None, None) => return None,
            (Some((one, _)), Some((other, _))) if one == other => continue,
            (Some((_, should)), Some((_, is))) => {
                let (should, is) = (quoted(should), quoted(is));
                text!("Die Ausgabe sagt `{is}` statt `{should}`.", "The output says `{is}` instead of `{should}`.")
            }
            (Some((_, should)), None) => {
                let should = quoted(should);
                text!(
                    "Die Ausgabe endet zu früh. Erwartet ist `{should}`.",
                    "The output ends too early. Expected is `{should}`."
                )
            }
            (None, Some((_, is))) => {
                let is = quoted(is);
                text!(
                    "Die Ausgabe sagt in `{is}` mehr als erwartet.",
                    "In `{is}` the output says more than is expected."
                )
            }
        });
    }
}

pub(super) fn difference_in_numbers(expected: &[String], actual: &str) -> Option<Text> {
    let (mut wanted, mut found) = (expected.iter().flat_map(|line| numbers(line)), numbers(actual));
    (1_usize..).find_map(|index| match (wanted.next(), found.next()) {
        (None, None) => Some(None),
        (Some(should), Some(is)) if is_same_number(should, is) => None,
        (should, is) => Some(Some(match (should.map(abridged), is.map(abridged)) {
            (Some(should), Some(is)) => text!(
                "Die {index}. Zahl der Ausgabe ist {is} statt {should}.",
                "Number {index} in the output is {is} instead of {should}."
            ),
            (Some(should), None) => {
                text!("In der Ausgabe fehlt die {index}. Zahl: {should}.", "The output lacks number {index}: {should}.")
            }
            (None, is) => {
                let is = is.unwrap_or_default();
                text!(
                    "Die {index}. Zahl der Ausgabe ist zu viel: {is}.",
                    "Number {index} in the output is one too many: {is}."
                )
            }
        })),
    })?
}

/// The numbers in a text, as they are written. `1,5` is one, and `1,2,3` are three.
pub(super) fn numbers(text: &str) -> impl Iterator<Item = &str> {
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let behind_digits = move |at: usize| (at..).find(|&at| !is_digit(at)).unwrap_or(at);
    let is_joined_by = move |at: usize, sign: u8| bytes.get(at) == Some(&sign) && is_digit(at + 1);
    let mut end = 0;
    std::iter::from_fn(move || {
        let first = (end..bytes.len()).find(|&at| is_digit(at))?;
        let continues_list = end > 0 && first == end + 1 && bytes[end] == b',';
        // In `5-3` and `Feld-3` the dash is no sign.
        let is_signed = text[end..first]
            .strip_suffix('-')
            .is_some_and(|before| !text[..end + before.len()].ends_with(char::is_alphanumeric));
        end = behind_digits(first);
        let ends_alone = |fraction| !is_joined_by(fraction, b',') && !is_joined_by(fraction, b'.');
        if is_joined_by(end, b'.') || is_joined_by(end, b',') && !continues_list && ends_alone(behind_digits(end + 1)) {
            end = behind_digits(end + 1);
        }
        if matches!(bytes.get(end), Some(b'E' | b'e')) {
            let digits = end + 1 + usize::from(matches!(bytes.get(end + 1), Some(b'-' | b'+')));
            end = if is_digit(digits) { behind_digits(digits) } else { end };
        }
        Some(&text[first - usize::from(is_signed)..end])
    })
}

/// Whole numbers must be equal. Fractions may differ from the tenth digit on.
fn is_same_number(one: &str, other: &str) -> bool {
    fn whole(number: &str) -> Option<(bool, &str)> {
        let digits = number.trim_start_matches('-').trim_start_matches('0');
        digits
            .bytes()
            .all(|byte| byte.is_ascii_digit())
            .then(|| (number.starts_with('-') && !digits.is_empty(), digits))
    }
    if let (Some(one), Some(other)) = (whole(one), whole(other)) {
        return one == other;
    }
    let [Ok(one), Ok(other)] = [one, other].map(|number| number.replace(',', ".").parse::<f64>()) else { return false };
    let larger = one.abs().max(other.abs());
    if one == other || one == 0.0 || other == 0.0 {
        return one == other || larger < NOISE;
    }
    let last_digit = libm::pow(10.0, libm::log10(larger).floor() - f64::from(DIGITS - 1));
    larger.is_finite() && (one - other).abs() <= last_digit / 2.0
}

/// Whether two values, as a call shows them, are the same: `[8, "a"]` and `[8.0, "a"]` are.
pub(super) fn is_same_value(one: &str, other: &str) -> bool {
    let (mut ones, mut others) = (parts(one), parts(other));
    let is_number = |part: &str| part.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit());
    loop {
        match (ones.next(), others.next()) {
            (None, None) => return true,
            (Some(one), Some(other))
                if one == other || is_number(one) && is_number(other) && is_same_number(one, other) => {}
            _ => return false,
        }
    }
}

/// A quoted text, a number or word, or a single sign at a time.
fn parts(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let is_in_word = |each: char| each.is_alphanumeric() || matches!(each, '.' | '-');
        let length = if first == '"' {
            let mut is_escaped = false;
            let closes = |each: char| {
                let was_escaped = std::mem::replace(&mut is_escaped, false);
                is_escaped = each == '\\' && !was_escaped;
                each == '"' && !was_escaped
            };
            rest[1..].find(closes).map_or(rest.len(), |end| end + 2)
        } else if is_in_word(first) {
            rest.find(|each| !is_in_word(each)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        let part;
        (part, rest) = rest.split_at(length);
        Some(part)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_told_from_lists_and_dashes() {
        for (text, wanted) in [
            ("Wert: 1000,0 Rest: 2.", &["1000,0", "2"][..]),
            ("[1,2,3,4]", &["1", "2", "3", "4"]),
            ("1.5,2.5 und 1,2.5", &["1.5", "2.5", "1", "2.5"]),
            ("5-3 = 2, x=-4 -1.0E-5 3 Eier 3e", &["5", "3", "2", "-4", "-1.0E-5", "3", "3"]),
            ("größe-7 ä", &["7"]),
        ] {
            assert_eq!(numbers(text).collect::<Vec<_>>(), wanted, "{text}");
        }
    }

    #[test]
    fn nine_digits_count_and_all_of_a_whole_number() {
        let same = [("999.9999999999998", "1000,0"), ("0.333333333", "0.3333333333333333"), ("007", "7"), ("-0", "0")];
        assert!(same.into_iter().chain([("0", "5.5E-17")]).all(|(one, other)| is_same_number(one, other)));
        let different = [("9.00000001", "9.00000002"), ("1234567890123", "1234567890124"), ("0", "1E-12"), ("-1", "1")];
        assert!(different.into_iter().chain([("1E999", "1")]).all(|(one, other)| !is_same_number(one, other)));
    }

    #[test]
    fn numbers_inside_a_text_are_text() {
        assert!(is_same_value(r#"[8, "a\"b", NaN]"#, r#"[8.0, "a\"b", NaN]"#));
        assert!(
            !is_same_value(r#""\" 8""#, r#""\" 8.0""#)
                && !is_same_value("[1]", "[1, 2]")
                && !is_same_value("1", "\"1\"")
        );
    }
}
