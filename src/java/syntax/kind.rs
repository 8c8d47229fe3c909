//! The comment at the start of a `.ham` file that says what kind of file it is.

use std::ops::Range;

use super::lexer::is_space;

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

const XML_ROOTS: [(&str, &str); 3] = [("<SCRATCHPROGRAM", "Scratch"), ("<FSM", "FSM"), ("<FLOWCHART", "Flowchart")];

/// A file without a marker is an imperative program.
pub(crate) fn file_kind(text: &str) -> FileKind {
    if let Some((_, kind)) = marker(text) {
        return kind;
    }
    let is_xml = text.trim_start_matches(is_space).starts_with('<');
    let root = XML_ROOTS.iter().find(|(root, _)| is_xml && text.contains(root));
    root.map_or(FileKind::Imperative, |(_, name)| FileKind::Other(name))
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
