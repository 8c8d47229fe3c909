//! The message for a slip of one key.

use std::ops::Range;

use super::keyboard::{Slip, Undo, is_in_word};
use crate::diagnostic::Problem;
use crate::java::syntax::messages;
use crate::source::{FileId, Span};

/// The range, with the rest of the words that it touches.
fn with_words(text: &str, range: &Range<usize>) -> Range<usize> {
    text[..range.start].trim_end_matches(is_in_word).len()
        ..text.len() - text[range.end..].trim_start_matches(is_in_word).len()
}

pub(super) fn problem(text: &str, undo: &Undo) -> Problem {
    let span = |range: &Range<usize>| Span::new(FileId(0), range.clone());
    let Undo { slip, range, meant } = undo;
    let (found, whole) = (&text[range.clone()], with_words(text, range));
    let (before, behind) = (&text[whole.start..range.start], &text[range.end..whole.end]);
    let rewritten = format!("{before}{meant}{behind}");
    let message = match slip {
        Slip::SpaceInWord if rewritten.starts_with(|sign: char| sign.is_ascii_digit()) => messages::extra_space(),
        Slip::SpaceInWord => return messages::space_in_name(&rewritten).at(span(&whole)).fix(span(&whole), rewritten),
        Slip::Swapped => {
            return messages::wrong_token(&text[whole.clone()], &rewritten)
                .at(span(&whole))
                .fix(span(&whole), rewritten);
        }
        Slip::SpaceInSign => messages::extra_space(),
        Slip::WrongKey => messages::wrong_token(found, meant),
        Slip::Doubled | Slip::Stray => messages::extra_token(found),
        Slip::LeftOut if meant == " " => messages::missing_space(before, behind),
        Slip::LeftOut if meant == ";" => messages::missing_semicolon(),
        Slip::LeftOut => messages::missing_token(meant),
    };
    message.at(span(range)).fix(span(range), meant)
}
