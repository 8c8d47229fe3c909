//! One file's text with what clings to it: selection, undo, colours, marks and breakpoints.

mod buffer;
mod editing;
pub(crate) mod motion;
mod search;
mod structure;

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::command::Edit;
use super::storage::names::Category;
use super::storage::{Content, Trouble};
use crate::diagnostic::{Diagnostic, Place, Severity, Text};
use crate::java::syntax::{FileKind, file_kind, marker_range};
use crate::source::decode;
use crate::visual;
use buffer::Change;
pub(crate) use buffer::{Buffer, Selection};
pub(crate) use search::Query;
use structure::Structure;

/// The kinds of Java file that a marker can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) enum Kind {
    Imperative,
    ObjectOriented,
    Class,
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Imperative, Kind::ObjectOriented, Kind::Class];

    pub fn marker(self) -> &'static str {
        match self {
            Kind::Imperative => "/*imperative program*/",
            Kind::ObjectOriented => "/*object-oriented program*/",
            Kind::Class => "/*class*/",
        }
    }

    pub fn name(self, language: crate::Language) -> &'static str {
        match self {
            Kind::Imperative => language.pick("Imperatives Programm", "Imperative program"),
            Kind::ObjectOriented => language.pick("Objektorientiertes Programm", "Object-oriented program"),
            Kind::Class => language.pick("Klasse", "Class"),
        }
    }
}

/// A message at its place, which moves along while the user types.
pub(crate) struct Mark {
    pub range: Range<usize>,
    pub severity: Severity,
    pub message: Text,
}

pub(crate) struct Code {
    pub buffer: Buffer,
    /// The comment in front of the buffer's text that gives the file's kind. The user never sees it.
    marker: String,
    marker_changes: u64,
    is_java: bool,
    /// This and the marks are as of the last [`Code::catch_up`].
    pub structure: Structure,
    pub marks: Vec<Mark>,
    /// An offset in each line that has one.
    breakpoints: Vec<usize>,
    /// Those of a picture program, as lines of the Java that runs in its place.
    picture_breakpoints: BTreeSet<u32>,
}

impl Code {
    pub fn new(path: &Path, text: &str) -> Self {
        let is_java = Category::of(path) == Some(Category::Program);
        let (marker, shown) = split_marker(text, is_java);
        let buffer = Buffer::new(shown);
        Self {
            structure: Structure::of(&buffer, is_java),
            buffer,
            marker: marker.to_owned(),
            marker_changes: 0,
            is_java,
            marks: Vec::new(),
            breakpoints: Vec::new(),
            picture_breakpoints: BTreeSet::new(),
        }
    }

    /// `None` for a file that is not in Java.
    pub fn kind(&self) -> Option<Kind> {
        match file_kind(if self.marker.is_empty() { self.buffer.text() } else { &self.marker }) {
            _ if !self.is_java => None,
            FileKind::Imperative => Some(Kind::Imperative),
            FileKind::ObjectOriented => Some(Kind::ObjectOriented),
            FileKind::Class => Some(Kind::Class),
            FileKind::Other(_) => None,
        }
    }

    /// Blocks, an automaton or a flowchart. Nobody sees or types their text.
    pub fn is_picture(&self) -> bool {
        self.is_java && self.marker.is_empty() && visual::Kind::of(self.buffer.text()).is_some()
    }

    pub fn apply(&mut self, edit: &Edit) {
        match edit {
            Edit::Replace(all) => {
                let text = self.buffer.text();
                if all.iter().all(|each| text.get(each.from..each.to).is_some()) {
                    self.buffer.replace_each(all.iter().map(|each| (each.from..each.to, each.text.as_str())));
                }
            }
            Edit::ToggleBreakpoint(line) => self.toggle_breakpoint(line.saturating_sub(1) as usize),
            Edit::SetBreakpoints(lines) => self.set_breakpoints(lines.iter().copied().collect()),
            _ if self.is_picture() => {}
            &Edit::Select { anchor, caret } => self.buffer.select(Selection { anchor, caret }),
            Edit::Type(sign) => self.type_character(*sign),
            Edit::BreakLine => self.break_line(),
            Edit::Indent => self.indent(),
            Edit::Outdent => self.outdent(),
            Edit::ToggleComment => self.toggle_comment(),
            Edit::Reindent => self.reindent(),
            Edit::Undo => self.buffer.undo(),
            Edit::Redo => self.buffer.redo(),
            Edit::SetKind(kind) => self.set_marker(kind.marker()),
        }
        self.catch_up();
    }

    fn set_marker(&mut self, marker: &str) {
        self.marker_changes += u64::from(self.marker != marker);
        self.marker = marker.to_owned();
    }

    /// By how much the file's offsets are ahead of the buffer's.
    pub fn marker_length(&self) -> usize {
        self.marker.len()
    }

    /// Whether this is the file's whole text.
    pub fn reads(&self, text: &str) -> bool {
        text.strip_prefix(&self.marker) == Some(self.buffer.text())
    }

    /// Where a place in the file is in the buffer, or nothing if the text has changed since.
    pub fn locate(&self, place: &Place) -> Option<Range<usize>> {
        let shown = |offset: usize| self.buffer.text().floor_char_boundary(offset.saturating_sub(self.marker.len()));
        self.reads(place.file.text()).then(|| shown(place.range.start)..shown(place.range.end))
    }

    /// Marks the places of these diagnostics, errors first, in place of the earlier marks.
    pub fn show<'a>(&mut self, diagnostics: impl Iterator<Item = &'a Diagnostic>) {
        self.catch_up();
        let mark = |found: &Diagnostic| {
            Some(Mark {
                range: self.locate(&found.place)?,
                severity: found.severity,
                message: found.message.text.clone(),
            })
        };
        self.marks = diagnostics.filter_map(mark).collect();
        self.marks.sort_by_key(|mark| mark.severity == Severity::Warning);
    }

    /// Makes the replacements that a diagnostic proposes, unless the text has changed since.
    pub fn repair(&mut self, fixes: &[(Place, String)]) {
        let edits: Option<Vec<_>> =
            fixes.iter().map(|(place, code)| Some((self.locate(place)?, code.as_str()))).collect();
        let mut edits = edits.unwrap_or_default();
        edits.sort_by_key(|(range, _)| range.start);
        self.buffer.replace_each(edits);
    }

    /// Counted from 1.
    pub fn breakpoint_lines(&self) -> BTreeSet<u32> {
        if self.is_picture() {
            return self.picture_breakpoints.clone();
        }
        self.breakpoints.iter().map(|&offset| self.buffer.line_of(offset) as u32 + 1).collect()
    }

    /// Here the line counts from 0, as in the buffer.
    pub fn toggle_breakpoint(&mut self, line: usize) {
        if self.is_picture() {
            self.picture_breakpoints = &self.picture_breakpoints ^ &BTreeSet::from([line as u32 + 1]);
            return;
        }
        self.catch_up();
        let count = self.breakpoints.len();
        self.breakpoints.retain(|&offset| self.buffer.line_of(offset) != line);
        if self.breakpoints.len() == count && line < self.buffer.line_count() {
            let range = self.buffer.line_range(line);
            self.breakpoints.push(range.start + motion::indentation(&self.buffer.text()[range]).len());
        }
    }

    /// Moves each breakpoint to the line that `nearest` gives for it. Lines count from 1.
    pub fn move_breakpoints(&mut self, nearest: impl Fn(u32) -> Option<u32>) {
        self.set_breakpoints(self.breakpoint_lines().into_iter().map(|line| nearest(line).unwrap_or(line)).collect());
    }

    fn set_breakpoints(&mut self, lines: BTreeSet<u32>) {
        (self.breakpoints, self.picture_breakpoints) = Default::default();
        for line in lines {
            self.toggle_breakpoint(line.saturating_sub(1) as usize);
        }
    }

    /// Brings the colours, the marks and the breakpoints in line with the buffer.
    pub fn catch_up(&mut self) {
        let changes = self.buffer.take_changes();
        for change in &changes {
            self.breakpoints.iter_mut().for_each(|offset| *offset = change.moved(*offset));
            for mark in &mut self.marks {
                mark.range = change.moved(mark.range.start)..change.moved(mark.range.end);
            }
        }
        if let Some(changed) = Change::extent(&changes) {
            self.structure.update(&self.buffer, changed, self.is_java);
        }
    }

    fn structure(&mut self) -> &Structure {
        self.catch_up();
        &self.structure
    }

    /// A program in which `|` is the caret, and `^` the other end of a selection.
    #[cfg(test)]
    fn marked(marked: &str) -> Self {
        let mut code = Self::new(Path::new("Test.ham"), &marked.replace(['|', '^'], ""));
        let caret = marked.replace('^', "").find('|').unwrap();
        code.buffer.select(Selection { anchor: marked.replace('|', "").find('^').unwrap_or(caret), caret });
        code
    }
}

/// A marker below the first line stays in sight, since hiding it would shift the lines' numbers.
fn split_marker(text: &str, is_java: bool) -> (&str, &str) {
    let hidden = marker_range(text).filter(|range| is_java && !text[range.clone()].contains('\n'));
    text.split_at(hidden.map_or(0, |range| range.end))
}

impl Content for Code {
    fn read(path: &Path, bytes: &[u8]) -> Result<Self, Trouble> {
        Ok(Self::new(path, &decode(bytes)))
    }

    fn to_text(&self) -> String {
        [&self.marker, self.buffer.text()].concat()
    }

    fn reread(&mut self, _: &Path, bytes: &[u8]) -> Result<(), Trouble> {
        let text = decode(bytes);
        let (marker, shown) = split_marker(&text, self.is_java);
        self.set_marker(marker);
        self.buffer.set_text(shown);
        Ok(())
    }

    fn revision(&self) -> u64 {
        self.buffer.revision() + self.marker_changes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn breakpoints_stay_with_their_lines() {
        let mut code = Code::marked("|a {\nb;\n}");
        code.toggle_breakpoint(1);
        code.break_line();
        code.reindent();
        code.catch_up();
        assert_eq!((code.buffer.text(), code.breakpoint_lines()), ("\na {\n    b;\n}", BTreeSet::from([3])));
        code.toggle_breakpoint(2);
        assert!(code.breakpoint_lines().is_empty());
    }

    #[test]
    fn changing_the_kind_changes_the_file_but_not_the_text_shown() {
        let mut code = Code::marked("|void main() {}");
        code.apply(&Edit::SetKind(Kind::ObjectOriented));
        assert_eq!((code.buffer.text(), code.revision()), ("void main() {}", 1));
        assert_eq!(code.to_text(), "/*object-oriented program*/void main() {}");
    }
}
