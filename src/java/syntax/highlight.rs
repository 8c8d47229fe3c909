//! What an editor colours.

use std::ops::Range;

use super::lexer::Lexer;
use super::token::{COMMANDS, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenClass {
    Keyword,
    /// One of the hamster's own commands and questions.
    Command,
    Number,
    /// A string or a character.
    Text,
    Comment,
    Invalid,
}

/// The byte ranges that deserve a colour, in order. Any text will do.
pub(crate) fn highlight(text: &str) -> Vec<(Range<usize>, TokenClass)> {
    highlight_from(text, 0).collect()
}

/// The same from an offset on, which must not lie inside a token.
pub(crate) fn highlight_from(text: &str, start: usize) -> impl Iterator<Item = (Range<usize>, TokenClass)> {
    Lexer::new(text, start..text.len()).filter_map(|token| {
        let class = match token.kind {
            Kind::Identifier if COMMANDS.contains(&&text[token.range()]) => TokenClass::Command,
            Kind::Number => TokenClass::Number,
            Kind::Character | Kind::String | Kind::TextBlock => TokenClass::Text,
            Kind::UnclosedQuote | Kind::UnclosedTextBlock => TokenClass::Text,
            Kind::Comment | Kind::UnclosedComment => TokenClass::Comment,
            Kind::CurlyQuoted | Kind::Stray => TokenClass::Invalid,
            kind if kind.is_keyword() => TokenClass::Keyword,
            _ => return None,
        };
        Some((token.range(), class))
    })
}
