//! What the user is told about their files, without stopping their work.

use std::path::{Path, PathBuf};

use super::storage::{DiskState, names};
use super::view::{Choice, NoticeView, Tone};
use super::{Command, Question, Workbench};
use crate::Language;
use crate::diagnostic::{Diagnostic, Text, text};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Notice {
    tone: Tone,
    text: Text,
    /// The notice goes once this file has been saved or moved.
    subject: Option<PathBuf>,
    answers: Vec<(Text, Command)>,
}

impl Notice {
    fn new(tone: Tone, text: Text) -> Self {
        Self { tone, text, subject: None, answers: Vec::new() }
    }

    pub fn information(text: Text) -> Self {
        Self::new(Tone::Information, text)
    }

    pub fn warning(text: Text) -> Self {
        Self::new(Tone::Warning, text)
    }

    pub fn error(text: Text) -> Self {
        Self::new(Tone::Error, text)
    }

    pub fn of(diagnostic: &Diagnostic) -> Self {
        let (message, help) = (&diagnostic.message.text, diagnostic.message.help.clone().unwrap_or_default());
        let (message, file, line) = (message.clone(), diagnostic.file(), diagnostic.line());
        Self::error(match diagnostic.place.file.text() {
            "" => text!("{message} {help}", "{message} {help}"; message, help),
            _ => text!("{file}, Zeile {line}: {message}", "{file}, line {line}: {message}"; message),
        })
    }

    pub fn about(self, subject: &Path) -> Self {
        Self { subject: Some(subject.to_owned()), ..self }
    }

    /// For a file that could not be saved.
    pub fn about_unsaved(self, path: &Path) -> Self {
        let elsewhere = Command::Ask(Question::SaveAs(path.to_owned()));
        self.about(path).offering(text!("Speichern unter …", "Save as …"), elsewhere)
    }

    pub fn offering(mut self, label: Text, command: Command) -> Self {
        self.answers.push((label, command));
        self
    }

    pub fn view(&self, language: Language) -> NoticeView {
        let answers = self.answers.iter().map(|(label, command)| Choice::new(label.get(language), command.clone()));
        NoticeView { tone: self.tone, text: self.text.get(language).to_owned(), answers: answers.collect() }
    }
}

/// What the user has yet to dismiss, each with its id.
#[derive(Default)]
pub(super) struct Notices {
    told: Vec<(u64, Notice)>,
    last_id: u64,
}

impl Notices {
    /// Mere information gives way to the next.
    pub fn add(&mut self, notice: Notice) {
        let is_replaced = |older: &Notice| older.tone == Tone::Information && notice.tone == Tone::Information;
        self.told.retain(|(_, older)| *older != notice && !is_replaced(older));
        self.last_id += 1;
        self.told.push((self.last_id, notice));
    }

    pub fn dismiss(&mut self, id: u64) {
        self.told.retain(|(other, _)| *other != id);
    }

    pub fn forget_about(&mut self, path: &Path) {
        self.told.retain(|(_, notice)| notice.subject.as_deref() != Some(path));
    }
}

impl Workbench {
    /// The most urgent first.
    pub fn notices(&self) -> Vec<NoticeView> {
        let workspace = &self.workspace;
        let dismissible =
            |(id, notice): &(u64, Notice)| notice.clone().offering(text!("OK", "OK"), Command::Dismiss(*id));
        let told = workspace.notices.told.iter().rev().map(dismissible);
        let undecided = workspace.needing_attention().map(|document| decision(document.path(), document.disk_state()));
        let waiting = workspace.waiting_drafts().into_iter().take(1).map(|path| {
            let name = names::file_name(&path);
            let text =
                text!("Von {name} gibt es noch ungespeicherte Arbeit.", "There is still unsaved work on {name}.");
            Notice::information(text).offering(text!("Anzeigen", "Show it"), Command::Open(path))
        });
        let all = workspace.draft_warning().into_iter().chain(told).chain(undecided).chain(waiting);
        all.map(|notice| notice.view(self.language)).collect()
    }
}

fn decision(path: &Path, state: DiskState) -> Notice {
    let name = names::file_name(path);
    let notice = match state {
        DiskState::Same => Notice::information(text!(
            "Deine ungespeicherte Arbeit an {name} ist wieder da.",
            "Your unsaved work on {name} is back."
        )),
        DiskState::Conflict => Notice::warning(text!(
            "Ein anderes Programm hat {name} geändert. Hier siehst du noch deine Fassung.",
            "Another program has changed {name}. What you see here is still your version."
        )),
        DiskState::Removed => Notice::warning(text!(
            "Die Datei {name} wurde gelöscht oder verschoben.",
            "The file {name} has been removed or moved."
        )),
    };
    let (keep, drop) = match state {
        DiskState::Conflict => (text!("Beide behalten", "Keep both"), text!("Die andere laden", "Load the other")),
        _ => (text!("Speichern", "Save it"), text!("Verwerfen", "Discard it")),
    };
    notice.offering(keep, Command::Save(path.to_owned())).offering(drop, Command::Revert(path.to_owned()))
}
