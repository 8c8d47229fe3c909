//! The words and signs of a text, for those who read a program without its tree.

use std::ops::Range;

use super::lexer::Lexer;
use super::token::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WordKind {
    Keyword,
    Name,
    Number,
    /// A string or a character.
    Text,
    Sign,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Word<'a> {
    pub kind: WordKind,
    pub text: &'a str,
    pub start: usize,
}

impl Word<'_> {
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

/// All but comments, in order. Any text will do.
pub(crate) fn words(text: &str) -> Vec<Word<'_>> {
    let words = Lexer::new(text, 0..text.len()).filter_map(|token| {
        let kind = match token.kind {
            Kind::Comment | Kind::UnclosedComment => return None,
            Kind::Identifier => WordKind::Name,
            Kind::Number => WordKind::Number,
            Kind::Character | Kind::String | Kind::TextBlock => WordKind::Text,
            Kind::UnclosedQuote | Kind::UnclosedTextBlock | Kind::CurlyQuoted => WordKind::Text,
            kind if kind.is_keyword() => WordKind::Keyword,
            _ => WordKind::Sign,
        };
        Some(Word { kind, text: &text[token.range()], start: token.start as usize })
    });
    words.collect()
}

pub(crate) fn keywords() -> impl Iterator<Item = &'static str> {
    Kind::KEYWORDS.iter().map(|keyword| keyword.spelling())
}
