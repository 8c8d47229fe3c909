//! What kind of file a text is: by the comment at the start of a `.ham` file, and by the shape of a `.java` file.

use std::ops::Range;

use super::lexer::{Lexer, is_space};
use super::token::{COMMANDS, Kind};
use crate::visual;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Imperative,
    ObjectOriented,
    Class,
    /// Not Java, but the language of this name.
    Other(&'static str),
}

const MARKERS: [(&str, FileKind); 9] = [
    ("imperative program", FileKind::Imperative),
    ("object-oriented program", FileKind::ObjectOriented),
    ("class", FileKind::Class),
    ("python program", FileKind::Other("Python")),
    ("ruby program", FileKind::Other("Ruby")),
    ("javascript program", FileKind::Other("JavaScript")),
    ("prolog program", FileKind::Other("Prolog")),
    ("scheme program", FileKind::Other("Scheme")),
    ("lego program", FileKind::Other("Lego")),
];

/// A file without a marker is an imperative program.
pub(crate) fn file_kind(text: &str) -> FileKind {
    if let Some((_, kind)) = marker(text) {
        return kind;
    }
    if visual::Kind::of(text).is_some() { FileKind::Other("XML") } else { FileKind::Imperative }
}

/// A `.java` file holds classes, unless `void main(…)` stands outside them. Such a compact file is read as an
/// imperative program if it calls a command of the hamster that it does not declare.
pub(crate) fn java_file_kind(text: &str) -> FileKind {
    let (mut depth, mut has_main, mut has_class) = (0isize, false, false);
    let (mut called, mut declared) = ([false; COMMANDS.len()], [false; COMMANDS.len()]);
    let mut recent = [(Kind::End, ""); 2];
    for token in Lexer::new(text, 0..text.len()).filter(|token| token.kind != Kind::Comment) {
        let [(before, _), (_, name)] = recent;
        match token.kind {
            Kind::OpenBrace => depth += 1,
            Kind::CloseBrace => depth -= 1,
            Kind::Class if depth == 0 => has_class = true,
            Kind::OpenParen if name == "main" => has_main |= depth == 0 && before == Kind::Void,
            Kind::OpenParen if before != Kind::Dot => {
                let is_declared =
                    matches!(before, Kind::Void | Kind::Identifier) || super::grammar::is_primitive(before);
                if let Some(index) = COMMANDS.iter().position(|command| *command == name) {
                    *if is_declared { &mut declared[index] } else { &mut called[index] } = true;
                }
            }
            _ => {}
        }
        recent = [recent[1], (token.kind, &text[token.range()])];
    }
    // One `}` too many has pushed `main` out of its class.
    if !has_main || (has_class && depth < 0) {
        return FileKind::Class;
    }
    let commands_hamster = called.into_iter().zip(declared).any(|(called, declared)| called && !declared);
    match marker(text) {
        Some((_, kind @ (FileKind::Imperative | FileKind::ObjectOriented))) => kind,
        _ if commands_hamster => FileKind::Imperative,
        _ => FileKind::ObjectOriented,
    }
}

/// Whether `void main(` stands in the text. It is quick, for views that ask at every frame.
pub(crate) fn seems_to_have_main(text: &str) -> bool {
    text.match_indices("main").any(|(at, name)| {
        text[..at].trim_end().ends_with("void") && text[at + name.len()..].trim_start().starts_with('(')
    })
}

/// The bytes of the marker, with any space in front of it.
pub(crate) fn marker_range(text: &str) -> Option<Range<usize>> {
    marker(text).map(|(range, _)| range)
}

fn marker(text: &str) -> Option<(Range<usize>, FileKind)> {
    let (words, rest) = text.trim_start_matches(is_space).strip_prefix("/*")?.split_once("*/")?;
    let (_, kind) = MARKERS.iter().find(|(marker, _)| words.trim().eq_ignore_ascii_case(marker))?;
    Some((0..text.len() - rest.len(), *kind))
}
