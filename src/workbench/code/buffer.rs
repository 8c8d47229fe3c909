//! Text with a selection and a history. Positions are byte offsets, and lines count from 0.

use std::ops::Range;

/// The caret, and where the selection began. They are equal when nothing is selected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub anchor: usize,
    pub caret: usize,
}

impl Selection {
    pub fn at(offset: usize) -> Self {
        Self { anchor: offset, caret: offset }
    }

    pub fn of(range: Range<usize>) -> Self {
        Self { anchor: range.start, caret: range.end }
    }

    pub fn range(self) -> Range<usize> {
        self.anchor.min(self.caret)..self.anchor.max(self.caret)
    }
}

/// One replacement, for whoever keeps places in the text.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    at: usize,
    removed: usize,
    inserted: usize,
}

impl Change {
    /// Where the character that stood at `offset` is now.
    pub fn moved(self, offset: usize) -> usize {
        if offset >= self.at + self.removed { offset - self.removed + self.inserted } else { offset.min(self.at) }
    }

    /// The part of the new text outside which these changes have left all as it was.
    pub fn extent(changes: &[Change]) -> Option<Range<usize>> {
        changes.iter().fold(None, |earlier, change| {
            let Range { start, end } = earlier.unwrap_or(change.at..change.at);
            Some(start.min(change.at)..change.moved(end).max(change.at + change.inserted))
        })
    }
}

/// What one undo takes back.
struct Step {
    at: usize,
    removed: String,
    inserted: String,
    selection_before: Selection,
}

#[derive(Default)]
pub struct Buffer {
    text: String,
    line_starts: Vec<usize>,
    selection: Selection,
    undo: Vec<Step>,
    redo: Vec<Step>,
    /// The last step was one keystroke or a run of them, and the caret has not been moved since.
    is_typing: bool,
    revision: u64,
    changes: Vec<Change>,
}

impl Buffer {
    pub fn new(text: &str) -> Self {
        let line_starts = [0].into_iter().chain(further_lines(text)).collect();
        Self { text: text.to_owned(), line_starts, ..Self::default() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn selection(&self) -> Selection {
        self.selection
    }

    pub fn caret(&self) -> usize {
        self.selection.caret
    }

    pub fn selected(&self) -> &str {
        &self.text[self.selection.range()]
    }

    pub fn select(&mut self, selection: Selection) {
        let inside = |offset| self.text.floor_char_boundary(offset);
        self.selection = Selection { anchor: inside(selection.anchor), caret: inside(selection.caret) };
        self.is_typing = false;
    }

    pub fn line_count(&self) -> usize {
        self.line_starts.len()
    }

    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) - 1
    }

    /// Without the line's end. Lines past the last give the last.
    pub fn line_range(&self, line: usize) -> Range<usize> {
        let line = line.min(self.line_count() - 1);
        self.line_starts[line]..self.line_starts.get(line + 1).map_or(self.text.len(), |next| next - 1)
    }

    pub fn line_around(&self, offset: usize) -> Range<usize> {
        self.line_range(self.line_of(offset))
    }

    /// Replaces the selection.
    pub fn insert(&mut self, text: &str) {
        self.replace(self.selection.range(), text);
    }

    /// Replaces a range and puts the caret behind the new text. Keystrokes within a word are undone together.
    pub fn replace(&mut self, range: Range<usize>, text: &str) {
        if range.is_empty() && text.is_empty() {
            return;
        }
        let removed = self.text[range.clone()].to_owned();
        let is_keystroke = removed.chars().chain(text.chars()).count() == 1 && !text.contains('\n');
        let begins_word = |last: &Step| last.inserted.ends_with(' ') && text != " ";
        let extends = |last: &Step| last.removed.is_empty() && range.start == last.at + last.inserted.len();
        let continued = if self.is_typing && is_keystroke { self.undo.last_mut() } else { None };
        match continued {
            Some(last) if removed.is_empty() && extends(last) && !begins_word(last) => last.inserted += text,
            Some(last) if text.is_empty() && last.inserted.is_empty() && range.end == last.at => {
                last.at = range.start;
                last.removed.insert_str(0, &removed);
            }
            _ => {
                self.undo.push(Step {
                    at: range.start,
                    removed,
                    inserted: text.into(),
                    selection_before: self.selection,
                });
            }
        }
        self.redo.clear();
        self.splice(range, text);
        self.is_typing = is_keystroke;
    }

    /// Makes several replacements, given in the order of the text, as one step. The selection moves with its text.
    pub fn replace_each<'a>(&mut self, edits: impl IntoIterator<Item = (Range<usize>, &'a str)>) {
        let (mut text, mut copied, mut changes) = (String::new(), 0, Vec::new());
        for (range, replacement) in edits {
            let Some(between) = self.text.get(copied..range.start) else { continue };
            text += between;
            changes.push(Change { at: text.len(), removed: range.len(), inserted: replacement.len() });
            text += replacement;
            copied = range.end;
        }
        text += &self.text[copied..];
        let moved = |offset| changes.iter().fold(offset, |offset, change| change.moved(offset));
        let selection = Selection { anchor: moved(self.selection.anchor), caret: moved(self.selection.caret) };
        let earlier_changes = self.changes.len();
        self.set_text(&text);
        self.select(selection);
        // Told one by one, they spare the breakpoints in between.
        self.changes.splice(earlier_changes.., changes);
    }

    /// Makes the whole text `text` in one step, touching only the part that differs.
    pub fn set_text(&mut self, text: &str) {
        let same = |(old, new): &(char, char)| old == new;
        let size = |(sign, _): (char, char)| sign.len_utf8();
        let head: usize = self.text.chars().zip(text.chars()).take_while(same).map(size).sum();
        let backwards = self.text[head..].chars().rev().zip(text[head..].chars().rev());
        let tail: usize = backwards.take_while(same).map(size).sum();
        let (range, middle) = (head..self.text.len() - tail, &text[head..text.len() - tail]);
        let caret = Change { at: head, removed: range.len(), inserted: middle.len() }.moved(self.caret());
        self.is_typing = false;
        self.replace(range, middle);
        self.select(Selection::at(caret));
    }

    /// The offset behind the text that was inserted last.
    pub fn last_edit(&self) -> Option<usize> {
        self.undo.last().map(|step| step.at + step.inserted.len())
    }

    pub fn undo(&mut self) {
        if let Some(step) = self.undo.pop() {
            self.splice(step.at..step.at + step.inserted.len(), &step.removed);
            self.select(step.selection_before);
            self.redo.push(step);
        }
    }

    pub fn redo(&mut self) {
        if let Some(step) = self.redo.pop() {
            self.splice(step.at..step.at + step.removed.len(), &step.inserted);
            self.is_typing = false;
            self.undo.push(step);
        }
    }

    /// The replacements since the last call, oldest first.
    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    fn splice(&mut self, range: Range<usize>, text: &str) {
        let change = Change { at: range.start, removed: range.len(), inserted: text.len() };
        let removed_lines = self.line_of(range.start) + 1..self.line_of(range.end) + 1;
        self.line_starts[removed_lines.end..].iter_mut().for_each(|start| *start = change.moved(*start));
        self.line_starts.splice(removed_lines, further_lines(text).map(|start| range.start + start));
        self.changes.push(change);
        self.selection = Selection::at(range.start + text.len());
        self.text.replace_range(range, text);
        self.revision += 1;
    }
}

/// Where the lines after the first start.
fn further_lines(text: &str) -> impl Iterator<Item = usize> {
    text.match_indices('\n').map(|(at, _)| at + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_is_undone_word_by_word() {
        let mut buffer = Buffer::new("");
        "int größe".chars().for_each(|sign| buffer.insert(&sign.to_string()));
        buffer.undo();
        assert_eq!((buffer.text(), buffer.caret()), ("int ", 4));
        buffer.undo();
        assert_eq!(buffer.text(), "");
        buffer.redo();
        buffer.redo();
        assert_eq!(buffer.text(), "int größe");
    }

    #[test]
    fn a_new_text_keeps_the_caret_with_its_word() {
        let mut buffer = Buffer::new("ä\nvor();");
        buffer.select(Selection::at(6));
        buffer.set_text("ö ö\nvor();");
        assert_eq!(&buffer.text()[buffer.caret()..], "();");
    }

    #[test]
    fn keystrokes_in_two_places_are_undone_one_by_one() {
        let mut buffer = Buffer::new("äö");
        buffer.replace(0..0, "1");
        buffer.replace(5..5, "2");
        assert_eq!([(); 2].map(|()| (buffer.undo(), buffer.text().to_owned()).1), ["1äö", "äö"]);
    }
}
