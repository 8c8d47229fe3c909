//! Where the caret goes, and how offsets relate to the columns on screen.

use std::ops::Range;

use super::buffer::Buffer;

pub const TAB_WIDTH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Left,
    Right,
    WordLeft,
    WordRight,
    /// So many lines down or up, as near to the column as they allow.
    Lines {
        down: isize,
        column: usize,
    },
    /// To the line's first word, and from there to its very start.
    LineStart,
    LineEnd,
    TextStart,
    TextEnd,
}

impl Motion {
    pub fn target(self, buffer: &Buffer) -> usize {
        let (text, caret) = (buffer.text(), buffer.caret());
        let line = buffer.line_around(caret);
        match self {
            Motion::Left => text.floor_char_boundary(caret.saturating_sub(1)),
            Motion::Right => text.ceil_char_boundary(caret + 1),
            Motion::WordLeft => caret - word_length(text[..caret].chars().rev()),
            Motion::WordRight => caret + word_length(text[caret..].chars()),
            Motion::Lines { down, column } => match buffer.line_of(caret).checked_add_signed(down) {
                None => 0,
                Some(target) if target >= buffer.line_count() => text.len(),
                Some(target) => offset_at(buffer, target, column as f32),
            },
            Motion::LineStart => {
                let first_word = line.start + indentation(&text[line.clone()]).len();
                if caret == first_word { line.start } else { first_word }
            }
            Motion::LineEnd => line.end,
            Motion::TextStart => 0,
            Motion::TextEnd => text.len(),
        }
    }
}

pub fn is_word_character(sign: char) -> bool {
    sign.is_alphanumeric() || sign == '_' || sign == '$'
}

/// The bytes up to the end of the next word, run of punctuation or line end.
fn word_length(signs: impl Iterator<Item = char>) -> usize {
    let mut signs = signs.peekable();
    let blanks = std::iter::from_fn(|| signs.next_if(|&sign| sign == ' ' || sign == '\t')).count();
    let Some(first) = signs.next() else { return blanks };
    if first == '\n' {
        return blanks.max(1);
    }
    let alike = |sign: &char| !sign.is_whitespace() && is_word_character(*sign) == is_word_character(first);
    blanks + first.len_utf8() + signs.take_while(alike).map(char::len_utf8).sum::<usize>()
}

pub fn word_around(text: &str, offset: usize) -> Range<usize> {
    let start = text[..offset].trim_end_matches(is_word_character).len();
    start..text.len() - text[offset..].trim_start_matches(is_word_character).len()
}

pub fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// The column behind a character that starts in `column`.
pub fn column_after(column: usize, sign: char) -> usize {
    if sign == '\t' { (column / TAB_WIDTH + 1) * TAB_WIDTH } else { column + 1 }
}

pub fn column_of(buffer: &Buffer, offset: usize) -> usize {
    let offset = buffer.text().floor_char_boundary(offset);
    buffer.text()[buffer.line_around(offset).start..offset].chars().fold(0, column_after)
}

/// The gap between characters that is nearest to a column of a line.
pub fn offset_at(buffer: &Buffer, line: usize, column: f32) -> usize {
    let range = buffer.line_range(line);
    let mut left = 0;
    for (at, sign) in buffer.text()[range.clone()].char_indices() {
        let right = column_after(left, sign);
        if column <= (left + right) as f32 / 2.0 {
            return range.start + at;
        }
        left = right;
    }
    range.end
}
