//! Between the page's editor, which counts UTF-16 units, and the workbench's text, which counts bytes.

use std::path::Path;

use super::{Bench, Outcome};
use crate::source::{Files, Store};
use crate::workbench::storage::names;
use crate::workbench::{Command, Edit, Replacement};

pub(super) fn units(text: &str, bytes: usize) -> usize {
    text[..text.floor_char_boundary(bytes)].encode_utf16().count()
}

pub(super) fn bytes(text: &str, units: usize) -> usize {
    let mut passed = 0;
    let is_beyond = |character: char| {
        passed += character.len_utf16();
        passed > units
    };
    text.find(is_beyond).unwrap_or(text.len())
}

/// What makes `new` of `old`. If no line comes or goes, each changes by itself, so that breakpoints between them stay.
fn replacements(old: &str, new: &str) -> Vec<Replacement> {
    if old.matches('\n').count() != new.matches('\n').count() {
        return Vec::from_iter(replacement(0, old, new));
    }
    let mut end = 0;
    let of_line = |(old, new): (&str, &str)| {
        end += old.len() + 1;
        replacement(end - old.len() - 1, old, new)
    };
    old.split('\n').zip(new.split('\n')).filter_map(of_line).collect()
}

fn replacement(start: usize, old: &str, new: &str) -> Option<Replacement> {
    fn shared_bytes(pairs: impl Iterator<Item = (char, char)>) -> usize {
        pairs.take_while(|(one, other)| one == other).map(|(each, _)| each.len_utf8()).sum()
    }
    if old == new {
        return None;
    }
    let head = shared_bytes(old.chars().zip(new.chars()));
    let tail = shared_bytes(old[head..].chars().rev().zip(new[head..].chars().rev()));
    Some(Replacement { from: start + head, to: start + old.len() - tail, text: new[head..new.len() - tail].to_owned() })
}

impl Bench {
    /// Typed text is never dropped, even if its file has been closed, deleted or changed meanwhile.
    pub(super) fn retype(&mut self, path: &Path, text: String, is_rival: bool) {
        if !self.store.exists(path) && self.front().as_deref() != Some(path) {
            self.store.write(path, text.as_bytes()).ok();
        }
        self.bring_to_front(path);
        let is_in_front = self.front().as_deref() == Some(path);
        let Some(code) = self.workbench.code().filter(|_| is_in_front) else {
            return self.keep_beside(path, text.as_bytes());
        };
        let edits = replacements(code.buffer.text(), &text);
        if is_rival && !edits.is_empty() {
            self.keep_beside(path, &self.store.read(path).unwrap_or_default());
        }
        self.workbench.obey(Command::Edit { path: path.to_owned(), edit: Edit::Replace(edits) });
        self.shown_text = Some((path.to_owned(), text));
    }

    fn keep_beside(&mut self, path: &Path, bytes: &[u8]) {
        let label = self.workbench.language().pick("andere_Fassung", "other_version");
        self.store.write(&names::unused(&names::labelled(path, label), |path| self.store.exists(path)), bytes).ok();
        self.workbench.obey(Command::FilesChanged);
    }

    pub(super) fn new_text(&mut self) -> Option<String> {
        let front = self.front().zip(self.workbench.code().map(|code| code.buffer.text().to_owned()));
        if front == self.shown_text {
            return None;
        }
        self.shown_text.clone_from(&front);
        front.map(|(_, text)| text)
    }

    pub(super) fn selection(&self) -> Option<Outcome> {
        let buffer = &self.workbench.code()?.buffer;
        let (text, selection) = (buffer.text(), buffer.selection());
        Some(Outcome::Select { anchor: units(text, selection.anchor), caret: units(text, selection.caret) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replacements_make_the_new_text_and_offsets_come_back() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut any_text =
            || -> String { (0..random.u8(0..8)).filter_map(|_| random.choice(['a', 'ä', '🐹', '\n'])).collect() };
        for _ in 0..2000 {
            let (mut text, new) = (any_text(), any_text());
            for Replacement { from, to, text: insert } in replacements(&text, &new).into_iter().rev() {
                text.replace_range(from..to, &insert);
            }
            assert_eq!(text, new);
            assert!(text.char_indices().all(|(offset, _)| bytes(&text, units(&text, offset)) == offset));
        }
    }
}
