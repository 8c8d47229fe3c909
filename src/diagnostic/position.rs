//! Where a diagnostic and its repairs lie, in the terms of an editor.

use std::ops::Range;

use super::{Diagnostic, Place};

/// A point in a text, in front of a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TextPosition {
    /// Counted from 1.
    pub line: u32,
    /// In characters, counted from 1.
    pub column: u32,
}

/// One replacement of text. An empty range inserts, and an empty replacement deletes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// The file's name, without its folder.
    pub file: String,
    /// What is replaced.
    pub range: Range<TextPosition>,
    /// What takes its place.
    pub replacement: String,
}

impl Place {
    fn positions(&self) -> Range<TextPosition> {
        let at = |offset| TextPosition { line: self.file.line_of(offset), column: self.file.column_of(offset) };
        at(self.range.start)..at(self.range.end)
    }
}

impl Diagnostic {
    /// The text that it marks. It is empty where something is missing, and for a file that has no line to show.
    pub fn range(&self) -> Range<TextPosition> {
        self.place.positions()
    }

    /// The replacements that together mend it; none if no repair is known. All refer to the text as it was.
    ///
    /// ```
    /// use hamster::{Program, Severity, TextPosition};
    ///
    /// let error = "void main() { vor() }".parse::<Program>().unwrap_err();
    /// let diagnostic = &error.diagnostics()[0];
    /// assert_eq!(diagnostic.severity(), Severity::Error);
    /// let repair = &diagnostic.repairs()[0];
    /// assert_eq!((repair.range.start, &*repair.replacement), (TextPosition { line: 1, column: 20 }, ";"));
    /// ```
    pub fn repairs(&self) -> Vec<Repair> {
        let repair = |(place, replacement): &(Place, String)| Repair {
            file: place.file.name().into_owned(),
            range: place.positions(),
            replacement: replacement.clone(),
        };
        self.fixes.iter().map(repair).collect()
    }
}
