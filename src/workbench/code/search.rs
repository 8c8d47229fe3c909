//! Finding and replacing plain text.

use std::ops::Range;

use super::buffer::{Buffer, Selection};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub text: String,
    pub match_case: bool,
}

impl Query {
    /// In order, and without overlaps.
    pub fn matches(&self, text: &str) -> Vec<Range<usize>> {
        let mut found: Vec<Range<usize>> = Vec::new();
        for (start, _) in text.char_indices() {
            if found.last().is_none_or(|last| last.end <= start) {
                found.extend(self.length_at_start_of(&text[start..]).map(|length| start..start + length));
            }
        }
        found
    }

    fn length_at_start_of(&self, text: &str) -> Option<usize> {
        let mut signs = text.chars();
        let same = |a: char, b: char| a == b || !self.match_case && a.to_lowercase().eq(b.to_lowercase());
        let matches = self.text.chars().all(|wanted| signs.next().is_some_and(|sign| same(sign, wanted)));
        (matches && !self.text.is_empty()).then(|| text.len() - signs.as_str().len())
    }

    /// Selects the first match from `offset` on, going round at the end.
    pub fn select_from(&self, buffer: &mut Buffer, offset: usize) {
        let matches = self.matches(buffer.text());
        if let Some(next) = matches.iter().find(|found| found.start >= offset).or(matches.first()) {
            buffer.select(Selection::of(next.clone()));
        }
    }

    pub fn select_next(&self, buffer: &mut Buffer) {
        self.select_from(buffer, buffer.selection().range().end);
    }

    pub fn select_previous(&self, buffer: &mut Buffer) {
        let (matches, before) = (self.matches(buffer.text()), buffer.selection().range().start);
        if let Some(previous) = matches.iter().rfind(|found| found.start < before).or(matches.last()) {
            buffer.select(Selection::of(previous.clone()));
        }
    }

    /// Replaces the selection if it is a match, and goes on to the next.
    pub fn replace_selected(&self, buffer: &mut Buffer, replacement: &str) {
        if self.length_at_start_of(buffer.selected()) == Some(buffer.selected().len()) {
            buffer.insert(replacement);
        }
        self.select_next(buffer);
    }

    pub fn replace_all(&self, buffer: &mut Buffer, replacement: &str) {
        let edits = self.matches(buffer.text()).into_iter().map(|found| (found, replacement));
        buffer.replace_each(edits);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_umlauts_in_either_case_and_goes_round() {
        let query = Query { text: "ärger".into(), match_case: false };
        let mut buffer = Buffer::new("Ärger, ärger");
        query.select_previous(&mut buffer);
        assert_eq!(buffer.selected(), "ärger");
        query.select_next(&mut buffer);
        assert_eq!(buffer.selected(), "Ärger");
        assert_eq!(Query { match_case: true, ..query }.matches(buffer.text()).len(), 1);
    }

    #[test]
    fn replacing_all_is_one_step() {
        let mut buffer = Buffer::new("aaa b aa");
        Query { text: "aa".into(), match_case: true }.replace_all(&mut buffer, "aaö");
        assert_eq!(buffer.text(), "aaöa b aaö");
        buffer.undo();
        assert_eq!(buffer.text(), "aaa b aa");
    }
}
