//! Coloured strips that tell the user what happened to their files, without stopping their work.

use std::path::{Path, PathBuf};

use egui::{Align, Color32, Frame, Layout, Margin, Panel, Ui};

use super::command::Command;
use super::storage::{DiskState, names};
use super::widgets::prose;
use super::workspace::Workspace;
use crate::diagnostic::{Diagnostic, Text, text};
use crate::window::theme::Themed;

/// More would push the editor out of the window. The rest follow as these are answered.
const MOST_SHOWN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tone {
    Information,
    Warning,
    Error,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Notice {
    tone: Tone,
    text: Text,
    /// The file that could not be saved.
    unsaved: Option<PathBuf>,
}

impl Notice {
    pub fn information(text: Text) -> Self {
        Self { tone: Tone::Information, text, unsaved: None }
    }

    pub fn warning(text: Text) -> Self {
        Self { tone: Tone::Warning, text, unsaved: None }
    }

    pub fn error(text: Text) -> Self {
        Self { tone: Tone::Error, text, unsaved: None }
    }

    pub fn of(diagnostic: &Diagnostic) -> Self {
        let (message, help) = (&diagnostic.message.text, diagnostic.message.help.clone().unwrap_or_default());
        let (message, file, line) = (message.clone(), diagnostic.file(), diagnostic.line());
        Self::error(match diagnostic.place.file.text() {
            "" => text!("{message} {help}", "{message} {help}"; message, help),
            _ => text!("{file}, Zeile {line}: {message}", "{file}, line {line}: {message}"; message),
        })
    }

    pub fn about(self, unsaved: &Path) -> Self {
        Self { unsaved: Some(unsaved.to_owned()), ..self }
    }

    pub fn concerns(&self, path: &Path) -> bool {
        self.unsaved.as_deref() == Some(path)
    }
}

/// A notice with its buttons.
struct Strip {
    notice: Notice,
    answers: Vec<(Text, Command)>,
}

pub(super) fn ui(ui: &mut Ui, workspace: &Workspace, commands: &mut Vec<Command>) {
    for (index, Strip { notice, answers }) in strips(workspace).into_iter().take(MOST_SHOWN).enumerate() {
        let frame = Frame::new().fill(fill(ui, notice.tone)).inner_margin(Margin::symmetric(12, 6));
        Panel::top(("notice", index)).frame(frame).show(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                for (label, command) in answers.into_iter().rev() {
                    commands.extend(ui.button(label.get(ui.language())).clicked().then_some(command));
                }
                ui.vertical(|ui| {
                    ui.add_space(4.0);
                    prose(ui, notice.text.get(ui.language()), ui.palette().text);
                });
            });
        });
    }
}

fn fill(ui: &Ui, tone: Tone) -> Color32 {
    match tone {
        Tone::Information => ui.palette().selection,
        Tone::Warning => ui.palette().warning_fill,
        Tone::Error => ui.palette().error_fill,
    }
}

fn strips(workspace: &Workspace) -> Vec<Strip> {
    let told = workspace.notices.iter().rev().map(|notice| {
        let elsewhere = |path| (text!("Speichern unter …", "Save as …"), Command::AskSaveAs(path));
        let dismiss = (text!("OK", "OK"), Command::Dismiss(notice.clone()));
        Strip {
            notice: notice.clone(),
            answers: notice.unsaved.clone().map(elsewhere).into_iter().chain([dismiss]).collect(),
        }
    });
    let undecided = workspace.needing_attention().map(|document| {
        let name = document.name();
        let (keep, drop) = (text!("Speichern", "Save it"), text!("Verwerfen", "Discard it"));
        let (notice, keep, drop) = match document.disk_state() {
            DiskState::Same => (
                Notice::information(text!(
                    "Deine ungespeicherte Arbeit an {name} ist wieder da.",
                    "Your unsaved work on {name} is back."
                )),
                keep,
                drop,
            ),
            DiskState::Conflict => (
                Notice::warning(text!(
                    "Ein anderes Programm hat {name} geändert. Hier siehst du noch deine Fassung.",
                    "Another program has changed {name}. What you see here is still your version."
                )),
                text!("Beide behalten", "Keep both"),
                text!("Die andere laden", "Load the other"),
            ),
            DiskState::Removed => (
                Notice::warning(text!(
                    "Die Datei {name} wurde gelöscht oder verschoben.",
                    "The file {name} has been removed or moved."
                )),
                keep,
                drop,
            ),
        };
        let path = || document.path().to_owned();
        Strip { notice, answers: vec![(keep, Command::Save(path())), (drop, Command::Revert(path()))] }
    });
    let waiting = workspace.waiting_drafts().into_iter().take(1).map(|path| {
        let name = names::file_name(&path);
        let notice = text!("Von {name} gibt es noch ungespeicherte Arbeit.", "There is still unsaved work on {name}.");
        Strip {
            notice: Notice::information(notice),
            answers: vec![(text!("Anzeigen", "Show it"), Command::Open(path))],
        }
    });
    told.chain(undecided).chain(waiting).collect()
}
