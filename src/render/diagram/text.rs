//! The measures of text in a diagram.

use unicode_width::UnicodeWidthChar;

use crate::diagnostic::steers_terminal;

pub(crate) const FONT_SIZE: f32 = 14.0;
/// The usual monospaced fonts are at most this wide.
pub(crate) const COLUMN_WIDTH: f32 = FONT_SIZE * 0.602;
pub(crate) const LINE_HEIGHT: f32 = 19.0;
/// How far below the top of a line its letters stand.
pub(crate) const BASELINE: f32 = 14.5;

/// XML allows neither control characters nor the last two of the plane.
pub(super) fn printable(character: char) -> char {
    match character {
        '\t' | '\n' => ' ',
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ if steers_terminal(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

pub(super) fn columns_of(character: char) -> usize {
    printable(character).width().unwrap_or(1)
}

pub(crate) fn text_width(text: &str) -> f32 {
    text.chars().map(columns_of).sum::<usize>() as f32 * COLUMN_WIDTH
}

/// The width of the longest line, and the height of all.
pub(super) fn extent(lines: &[impl AsRef<str>]) -> [f32; 2] {
    [lines.iter().map(|line| text_width(line.as_ref())).fold(0.0, f32::max), lines.len() as f32 * LINE_HEIGHT]
}

/// Lines of at most `columns`, broken at spaces, else behind punctuation, else anywhere. There is at least one.
pub(super) fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for mut rest in text.split('\n') {
        while let Some(end) = first_overflow(rest, columns) {
            let is_late = |&at: &usize| at > end / 3;
            let space = if rest[end..].starts_with(' ') { Some(end) } else { rest[..end].rfind(' ') };
            let sign = || rest[..end].rfind(['.', ',', '(']).map(|at| at + 1).filter(is_late);
            let (line, next) = rest.split_at(space.filter(is_late).or_else(sign).unwrap_or(end));
            lines.push(line.to_owned());
            rest = next.trim_start_matches(' ');
        }
        lines.push(rest.to_owned());
    }
    lines
}

/// Where the first character starts that does not fit.
fn first_overflow(text: &str, columns: usize) -> Option<usize> {
    let mut used = 0;
    text.char_indices().find_map(|(at, character)| {
        used += columns_of(character);
        (used > columns && at > 0).then_some(at)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_then_behind_punctuation_then_anywhere() {
        assert_eq!(wrap("eins zwei drei", 9), ["eins zwei", "drei"]);
        assert_eq!(wrap("paul.vornFrei()", 10), ["paul.", "vornFrei()"]);
        assert_eq!(wrap("ääääää\n仓鼠仓", 4), ["ääää", "ää", "仓鼠", "仓"]);
        assert_eq!(wrap("", 4), [""]);
    }
}
