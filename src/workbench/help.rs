//! Help while writing the text in front: completion, hints, declarations, renaming and the reference.
//! Offsets are those of the editor's text. What stands between backticks in a sentence is code.

use std::path::PathBuf;

use serde::Serialize;

use super::Workbench;
use super::code::{Code, Selection};
use super::notices::Notice;
use super::storage::Content;
use crate::diagnostic::{Text, text};
pub(crate) use crate::java::analysis::OfferKind;
use crate::java::analysis::{self, Analysis, Subject, reference};

/// What could take the place of the text from `from` to `to`, the likeliest first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct Completions {
    pub from: usize,
    pub to: usize,
    pub entries: Vec<Completion>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct Completion {
    pub label: String,
    /// Stands directly behind the label: the parameters and the type.
    pub detail: String,
    pub purpose: String,
    pub kind: OfferKind,
    pub insert: String,
    /// The offset in `insert` at which the caret then stands.
    pub caret: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct ParameterHint {
    pub forms: Vec<CallForm>,
    pub purpose: String,
}

/// One overload's declaration, cut around the parameter at the caret.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct CallForm {
    pub before: String,
    pub current: String,
    pub after: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct Hover {
    pub from: usize,
    pub to: usize,
    pub code: String,
    pub purpose: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct ReferenceChapter {
    pub title: String,
    pub topics: Vec<ReferenceTopic>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct ReferenceTopic {
    pub title: String,
    pub explanation: String,
    pub example: String,
}

/// The answers for one version of the texts, since a view may ask at every frame.
#[derive(Default)]
pub(super) struct Answers {
    version: (PathBuf, u64),
    analysis: Option<Analysis>,
    hint: Option<(usize, Option<analysis::Hint>)>,
    hover: Option<(usize, Option<analysis::Explanation>)>,
}

impl Code {
    pub fn accept(&mut self, completions: &Completions, index: usize) {
        let (word, entry) = (completions.from..completions.to, completions.entries.get(index));
        if let Some(entry) = entry.filter(|_| self.buffer.text().get(word.clone()).is_some()) {
            self.buffer.replace(word, &entry.insert);
            self.buffer.select(Selection::at(completions.from + entry.caret));
        }
    }
}

impl Workbench {
    /// The length of the hidden marker, if Java is in front. Forgets the answers for other texts.
    fn prepare_answers(&mut self) -> Option<usize> {
        let version = (self.workspace.front_path()?.to_owned(), self.workspace.text_version());
        if self.answers.version != version {
            self.answers = Answers { version, ..Answers::default() };
        }
        let code = self.code()?;
        code.kind().map(|_| code.marker_length())
    }

    fn ask_about_text<T>(&mut self, question: impl FnOnce(Subject, &mut Answers) -> Option<T>) -> Option<T> {
        let (document, files) = (&self.workspace.front()?.document, self.workspace.overlay());
        question(Subject { path: document.path(), text: &document.content.to_text(), files: &files }, &mut self.answers)
    }

    fn ask_analysis<T>(&mut self, question: impl FnOnce(&Analysis, Subject) -> Option<T>) -> Option<T> {
        self.ask_about_text(|subject, answers| {
            question(answers.analysis.get_or_insert_with(|| Analysis::of(subject)), subject)
        })
    }

    /// Unless `is_asked`, nothing is offered where a list would get in the way.
    pub fn completions(&mut self, caret: usize, is_asked: bool) -> Option<Completions> {
        let hidden = self.prepare_answers()?;
        let (word, offers) = self.ask_about_text(|subject, _| analysis::complete(subject, hidden + caret, is_asked))?;
        let entries = offers.into_iter().map(|offer| Completion {
            purpose: offer.purpose.get(self.language).to_owned(),
            label: offer.label,
            detail: offer.detail,
            kind: offer.kind,
            insert: offer.insert,
            caret: offer.caret,
        });
        Some(Completions { from: word.start - hidden, to: word.end - hidden, entries: entries.collect() })
    }

    pub fn parameter_hint(&mut self, caret: usize) -> Option<ParameterHint> {
        let hidden = self.prepare_answers()?;
        if self.answers.hint.as_ref().is_none_or(|(asked, _)| *asked != caret) {
            self.answers.hint =
                Some((caret, self.ask_about_text(|subject, _| analysis::parameter_hint(subject, hidden + caret))));
        }
        let hint = self.answers.hint.as_ref()?.1.as_ref()?;
        let forms = hint.forms.iter().cloned().map(|[before, current, after]| CallForm { before, current, after });
        Some(ParameterHint { forms: forms.collect(), purpose: hint.purpose.get(self.language).to_owned() })
    }

    pub fn hover(&mut self, offset: usize) -> Option<Hover> {
        let hidden = self.prepare_answers()?;
        if self.answers.hover.as_ref().is_none_or(|(asked, _)| *asked != offset) {
            self.answers.hover =
                Some((offset, self.ask_analysis(|analysis, subject| analysis.explain(subject, hidden + offset))));
        }
        let analysis::Explanation { range, code, purpose } = self.answers.hover.as_ref()?.1.as_ref()?;
        Some(Hover {
            from: range.start - hidden,
            to: range.end - hidden,
            code: code.clone(),
            purpose: purpose.get(self.language).to_owned(),
        })
    }

    pub fn reference(&self) -> Vec<ReferenceChapter> {
        let say = |[german, english]: [&str; 2]| self.say(german, english).to_owned();
        let topic = |topic: &reference::Topic| ReferenceTopic {
            title: say(topic.title),
            explanation: say(topic.explanation),
            example: say(topic.example),
        };
        let chapters = reference::CHAPTERS.iter();
        chapters
            .map(|chapter| ReferenceChapter {
                title: say(chapter.title),
                topics: chapter.topics.iter().map(topic).collect(),
            })
            .collect()
    }

    /// The chapter and the topic of the reference for the word at this offset.
    pub fn topic_at(&mut self, offset: usize) -> Option<(usize, usize)> {
        let hidden = self.prepare_answers()?;
        self.ask_about_text(|subject, _| analysis::topic_at(subject, hidden + offset))
    }

    pub(super) fn go_to_declaration(&mut self, offset: usize) {
        let Some(hidden) = self.prepare_answers() else { return };
        if let Some(place) = self.ask_analysis(|analysis, _| analysis.declaration(hidden + offset)) {
            self.jump(&place);
        } else if let Some(Hover { code, .. }) = self.hover(offset) {
            self.workspace.notify(Notice::information(text!(
                "`{code}` gehört zu Java oder zum Hamster und steht in keiner deiner Dateien.",
                "`{code}` belongs to Java or to the hamster, and is in none of your files."
            )));
        }
    }

    /// If the name at this offset cannot be renamed, a notice says why.
    pub(super) fn name_to_rename(&mut self, offset: usize) -> Option<String> {
        let hidden = self.prepare_answers()?;
        let name =
            self.ask_analysis(|analysis, _| Some(analysis.name_to_rename(hidden + offset).map(str::to_owned)))?;
        name.map_err(|reason| self.workspace.notify(Notice::information(reason))).ok()
    }

    /// Each file that changes gets a tab, in which the change can be undone.
    pub(super) fn rename_name(&mut self, offset: usize, name: &str) -> Result<(), Text> {
        let (hidden, folder) = (self.prepare_answers().unwrap_or(0), self.workspace.folder().to_owned());
        let compute = |bench: &mut Self| {
            bench
                .ask_about_text(|subject, _| Some(analysis::rename(subject, hidden + offset, name, &folder)))
                .transpose()
        };
        let Some(draft) = compute(self)? else { return Ok(()) };
        for path in draft.edits.keys() {
            self.workspace.add_tab(&self.store.resolve(path)).map_err(|trouble| trouble.message.text.clone())?;
        }
        // Opening a file may have brought back unsaved work, so its text can be another now.
        let Some(renaming) = compute(self)? else { return Ok(()) };
        let paths: Vec<_> = renaming.edits.keys().map(|path| self.store.resolve(path)).collect();
        for (path, ranges) in paths.iter().zip(renaming.edits.values()) {
            if let Some(code) = self.workspace.tab_mut(path).map(|tab| &mut tab.document.content) {
                let hidden = code.marker_length();
                code.buffer.replace_each(ranges.iter().map(|range| (range.start - hidden..range.end - hidden, name)));
            }
        }
        // A file's new name takes effect at once, so the texts that go with it are saved too.
        if let Some((from, to)) = renaming.moved {
            self.workspace.note_edits();
            paths.iter().for_each(|path| _ = self.workspace.save(path));
            self.move_file(&self.store.resolve(&from), &self.store.resolve(&to));
        }
        Ok(())
    }
}
