//! The single keystrokes by which a line can differ from what was meant, on a German keyboard.

use std::ops::Range;

/// Each row of keys: plain, with Shift and with AltGr. A blank is a key without such a sign.
const ROWS: [[&str; 3]; 4] = [
    ["1234567890ß", "!\"§$%&/()=?", " ²³   {[]}\\"],
    ["qwertzuiopü+", "QWERTZUIOPÜ*", "@ €        ~"],
    ["asdfghjklöä#", "ASDFGHJKLÖÄ'", ""],
    ["<yxcvbnm,.-", ">YXCVBNM;:_", "|      µ"],
];

/// Operators are left out, since several would fit and only one is right.
const OFTEN_LEFT_OUT: &str = ");(}{][,.=\"";
const LEFT_OUT_INSIDE_WORDS: &str = " .(,";
/// These are often meant twice.
const PAIRED: &str = "+-&|=/";

/// The sign `step` keys further in the row, on the level that `level` makes of the sign's own.
pub(in crate::java) fn other_sign(sign: char, step: isize, level: impl Fn(usize) -> usize) -> Option<char> {
    let found = ROWS.iter().find_map(|row| {
        let (own, key) =
            row.iter().enumerate().find_map(|(own, keys)| Some((own, keys.chars().position(|it| it == sign)?)))?;
        row[level(own)].chars().nth(key.checked_add_signed(step)?)
    });
    found.filter(|&other| other != ' ' && sign != ' ')
}

/// The likeliest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Slip {
    SpaceInWord,
    Doubled,
    SpaceInSign,
    WrongKey,
    Swapped,
    LeftOut,
    Stray,
}

/// The change that undoes a slip.
pub(super) struct Undo {
    pub slip: Slip,
    pub range: Range<usize>,
    pub meant: String,
}

pub(super) fn is_in_word(sign: char) -> bool {
    sign.is_alphanumeric() || sign == '_' || sign == '$'
}

/// What undoes a slip at `place`, which ends at the end of its line at the latest.
/// Slips among the letters of one name are left to the search for near names.
pub(super) fn undos(text: &str, place: Range<usize>) -> Vec<Undo> {
    let mut undos = Vec::new();
    let offsets = text[place.clone()].char_indices().map(|(at, _)| place.start + at).chain([place.end]);
    for at in offsets {
        let mut rest = text[at..].chars();
        let [before, sign, next] =
            [text[..at].chars().next_back(), rest.next(), rest.next()].map(|each| each.unwrap_or('\n'));
        let mut add = |slip, length, meant: String| undos.push(Undo { slip, range: at..at + length, meant });
        if is_in_word(before) && is_in_word(sign) {
            LEFT_OUT_INSIDE_WORDS.chars().for_each(|meant| add(Slip::LeftOut, 0, meant.into()));
        } else if !before.is_whitespace()
            || (!sign.is_whitespace() && text[..at].trim_end_matches([' ', '\t']).ends_with('\n'))
        {
            let twin = PAIRED.contains(before).then_some(before);
            twin.into_iter().chain(OFTEN_LEFT_OUT.chars()).for_each(|meant| add(Slip::LeftOut, 0, meant.into()));
        }
        if sign == '\n' {
            continue;
        }
        let length = sign.len_utf8();
        match sign {
            ' ' if is_in_word(before) && is_in_word(next) => add(Slip::SpaceInWord, length, String::new()),
            ' ' if !before.is_whitespace() && !next.is_whitespace() => add(Slip::SpaceInSign, length, String::new()),
            _ if sign.is_alphabetic() && ");".contains(before) && !is_in_word(next) => {
                add(Slip::Stray, length, String::new());
            }
            _ if sign.is_whitespace() || sign.is_alphabetic() => {}
            _ => add(if sign == before { Slip::Doubled } else { Slip::Stray }, length, String::new()),
        }
        // Nobody holds AltGr by accident, so a `{` was never meant as a `7`.
        let needs_alt_gr = ROWS.iter().any(|[.., with_alt_gr]| with_alt_gr.contains(sign));
        let same_key = (usize::from(needs_alt_gr)..3).filter_map(|level| other_sign(sign, 0, |_| level));
        let next_keys = [-1, 1].into_iter().filter_map(|step| other_sign(sign, step, |level| level));
        for meant in
            same_key.chain(next_keys).filter(|&meant| meant != sign && !(sign.is_alphabetic() && meant.is_alphabetic()))
        {
            add(Slip::WrongKey, length, meant.into());
        }
        if sign != next && next != '\n' && !(is_in_word(sign) && is_in_word(next)) {
            add(Slip::Swapped, length + next.len_utf8(), format!("{next}{sign}"));
        }
    }
    undos.retain(|undo| !hides_a_mistake(text, undo));
    undos
}

/// Whether the change would make a valid program of a mistake in thinking, and one that nobody meant.
fn hides_a_mistake(text: &str, Undo { slip, range, meant }: &Undo) -> bool {
    let (before, found, behind) = (&text[..range.start], &text[range.clone()], &text[range.end..]);
    let is_digit = |code: &str| code.starts_with(|sign: char| sign.is_ascii_digit());
    match (slip, meant.as_str()) {
        // `2a`, `2(a + 1)` and `int 2mal`
        (Slip::Stray, _) => is_digit(found) && !before.trim_end().ends_with([')', ';', '{', '}']),
        // `2(3 + 4)`
        (Slip::Swapped, _) => is_digit(found) && found.ends_with('(') && !before.ends_with(is_in_word),
        // `a > 0 && < 3`
        (Slip::WrongKey, _) => {
            is_digit(meant) && PAIRED.contains(found) && (before.ends_with(found) || behind.starts_with(found))
        }
        // `a = a + ;`
        (Slip::LeftOut, "+" | "-") => {
            before.trim_end_matches(['+', '-']).ends_with(' ') && !behind.starts_with(is_in_word)
        }
        // `c = a b;`
        (Slip::LeftOut, "=") => {
            let statement = before.rsplit([';', '(', '{', ',', '\n']).next().unwrap_or_default();
            before.ends_with(is_in_word) && !behind.starts_with('=') && statement.contains('=')
        }
        _ => false,
    }
}
