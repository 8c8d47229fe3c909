//! Pieces of a file as a diagram quotes them: on one line, and without comments.

use std::ops::Range;
use std::sync::Arc;

use crate::diagnostic::Place;
use crate::java::syntax::{TokenClass, highlight};
use crate::source::{SourceFile, Span};

pub(super) struct Excerpts<'a> {
    pub file: &'a Arc<SourceFile>,
    /// The comments and the literals, in order.
    special: Vec<(Range<usize>, TokenClass)>,
}

impl<'a> Excerpts<'a> {
    pub fn new(file: &'a Arc<SourceFile>) -> Self {
        let mut special = highlight(file.text());
        special.retain(|(_, class)| matches!(class, TokenClass::Comment | TokenClass::Text));
        Self { file, special }
    }

    pub fn place(&self, span: Span) -> Place {
        Place { file: self.file.clone(), range: span.range() }
    }

    /// Without a final semicolon.
    pub fn code(&self, span: Span) -> String {
        let (text, end) = (self.file.text(), span.end as usize);
        let (mut code, mut at) = (String::new(), span.start as usize);
        let first = self.special.partition_point(|(range, _)| range.start < at);
        for (range, class) in self.special[first..].iter().take_while(|(range, _)| range.end <= end) {
            push_tidily(&mut code, &text[at..range.start]);
            match class {
                TokenClass::Comment => push_tidily(&mut code, " "),
                _ => code.push_str(&text[range.clone()]),
            }
            at = range.end;
        }
        push_tidily(&mut code, text.get(at..end).unwrap_or_default());
        code.trim_end_matches([';', ' ']).trim_start().to_owned()
    }
}

/// Each run of white space becomes one space, or none before the dot of a call.
fn push_tidily(code: &mut String, piece: &str) {
    for character in piece.chars() {
        if character == '.'
            && code.ends_with(' ')
            && code.trim_end().ends_with(|last: char| last.is_alphabetic() || last == ')')
        {
            code.pop();
        }
        if !character.is_whitespace() {
            code.push(character);
        } else if !code.ends_with(' ') {
            code.push(' ');
        }
    }
}
