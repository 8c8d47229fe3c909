//! Help while writing, with the offsets of the page's editor.

use super::Bench;
use super::text::{bytes, units};
use crate::page::{Lang, answers, requests};
use crate::workbench::help::{Completions, Hover, ParameterHint, ReferenceChapter};

requests! {
    pub(super) struct CompletionRequest {
        caret: usize,
        /// By Ctrl+Space, and not merely by typing.
        is_asked: bool,
    }

    pub(super) struct ReferenceRequest {
        caret: Option<usize>,
        lang: Lang,
    }
}

answers! {
    pub(super) struct ReferenceBook {
        chapters: Vec<ReferenceChapter>,
        /// The chapter and the topic for the word at the caret.
        place: Option<(usize, usize)>,
    }
}

impl Bench {
    fn text_in_front(&self) -> Option<&str> {
        Some(self.workbench.code()?.buffer.text())
    }

    pub(super) fn complete(&mut self, CompletionRequest { caret, is_asked }: CompletionRequest) -> Option<Completions> {
        let mut found = self.workbench.completions(bytes(self.text_in_front()?, caret), is_asked)?;
        let text = self.text_in_front()?;
        (found.from, found.to) = (units(text, found.from), units(text, found.to));
        found.entries.iter_mut().for_each(|entry| entry.caret = units(&entry.insert, entry.caret));
        Some(found)
    }

    pub(super) fn parameter_hint(&mut self, caret: usize) -> Option<ParameterHint> {
        self.workbench.parameter_hint(bytes(self.text_in_front()?, caret))
    }

    pub(super) fn hover(&mut self, offset: usize) -> Option<Hover> {
        let hover = self.workbench.hover(bytes(self.text_in_front()?, offset))?;
        let text = self.text_in_front()?;
        Some(Hover { from: units(text, hover.from), to: units(text, hover.to), ..hover })
    }

    pub(super) fn reference(&mut self, ReferenceRequest { caret, lang }: ReferenceRequest) -> ReferenceBook {
        self.workbench.speak(lang.into());
        let offset = self.text_in_front().zip(caret).map(|(text, caret)| bytes(text, caret));
        let place = offset.and_then(|offset| self.workbench.topic_at(offset));
        ReferenceBook { chapters: self.workbench.reference(), place }
    }
}
