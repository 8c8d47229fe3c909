//! The questions that the workbench asks about files. An answer is a command.

mod browser;

use std::path::{Path, PathBuf};

use egui::{Align, Button, Id, Key, Layout, Modal, RichText, TextEdit, Ui};

use super::code::Kind;
use super::command::{Command, Novelty};
use super::storage::names;
use super::widgets::focus_and_select;
use super::workspace::Workspace;
use crate::diagnostic::{Text, text};
use crate::window::theme::{self, Themed};
use browser::Browser;

enum Question {
    New { novelty: Novelty, folder: PathBuf },
    Open(Browser),
    SaveAs { from: PathBuf, browser: Browser },
    Export { as_svg: bool, browser: Browser },
    Rename(PathBuf),
    Close(PathBuf),
}

pub(super) enum Answer {
    Pending,
    Cancelled,
    Given(Command),
}

pub(super) struct Dialog {
    question: Question,
    name: String,
    /// The name is to be selected, ready to be typed over.
    wants_focus: bool,
}

impl Dialog {
    fn asking(question: Question, name: String) -> Self {
        Self { question, name, wants_focus: true }
    }

    pub fn new_file(novelty: Novelty, folder: &Path, name: String) -> Self {
        Self::asking(Question::New { novelty, folder: folder.to_owned() }, name)
    }

    pub fn open(folder: &Path) -> Self {
        Self::asking(Question::Open(Browser::at(folder)), String::new())
    }

    pub fn save_as(from: PathBuf) -> Self {
        let (browser, name) = (Browser::at(from.parent().unwrap_or(&from)), names::stem(&names::unused(&from)));
        Self::asking(Question::SaveAs { from, browser }, name)
    }

    pub fn export(territory: &Path) -> Self {
        let browser = Browser::at(territory.parent().unwrap_or(territory));
        Self::asking(Question::Export { as_svg: false, browser }, names::stem(territory))
    }

    pub fn rename(path: PathBuf) -> Self {
        let name = if path.is_dir() { names::file_name(&path) } else { names::stem(&path) };
        Self::asking(Question::Rename(path), name)
    }

    pub fn close(path: PathBuf) -> Self {
        Self::asking(Question::Close(path), String::new())
    }

    pub fn ui(&mut self, ui: &Ui, workspace: &Workspace) -> Answer {
        let frame = egui::Frame::popup(ui.style()).inner_margin(18);
        let modal = Modal::new(Id::unique("dialog")).frame(frame).show(ui.ctx(), |ui| {
            ui.set_width(480.0);
            ui.label(RichText::new(self.title().get(ui.language())).font(theme::bold(18.0)));
            ui.add_space(4.0);
            self.contents(ui, workspace)
        });
        if modal.should_close() { Answer::Cancelled } else { modal.inner }
    }

    fn title(&self) -> Text {
        match &self.question {
            Question::New { .. } => text!("Was möchtest du anlegen?", "What would you like to make?"),
            Question::Open(_) => text!("Datei oder Ordner öffnen", "Open a file or a folder"),
            Question::SaveAs { .. } => text!("Speichern unter", "Save as"),
            Question::Export { .. } => text!("Territorium als Bild speichern", "Save the territory as a picture"),
            Question::Rename(path) => {
                let name = names::file_name(path);
                text!("{name} umbenennen", "Rename {name}")
            }
            Question::Close(path) => {
                let name = names::file_name(path);
                text!("Änderungen an {name} speichern?", "Save the changes to {name}?")
            }
        }
    }

    fn contents(&mut self, ui: &mut Ui, workspace: &Workspace) -> Answer {
        match &mut self.question {
            Question::Close(path) => {
                let discard = (ui.say("Nicht speichern", "Don't save"), Some(Command::Discard(path.clone())));
                buttons(
                    ui,
                    (ui.say("Speichern und schließen", "Save and close"), Some(Command::SaveAndClose(path.clone()))),
                    Some(discard),
                )
            }
            Question::Open(browser) => {
                let (file, folder) = (browser.ui(ui), Command::Enter(browser.folder().to_owned()));
                let answer = buttons(ui, (ui.say("Diesen Ordner öffnen", "Open this folder"), Some(folder)), None);
                file.map_or(answer, |file| Answer::Given(Command::Visit(file)))
            }
            Question::New { novelty, .. } => {
                self.wants_focus |= choose_novelty(ui, novelty);
                self.ask_name(ui, workspace, ui.say("Anlegen", "Create"))
            }
            Question::SaveAs { browser, .. } | Question::Export { browser, .. } => {
                if let Some(file) = browser.ui(ui) {
                    self.name = names::stem(&file);
                }
                self.ask_name(ui, workspace, ui.say("Hier speichern", "Save here"))
            }
            Question::Rename(_) => self.ask_name(ui, workspace, ui.say("Umbenennen", "Rename")),
        }
    }

    fn ask_name(&mut self, ui: &mut Ui, workspace: &Workspace, verb: &str) -> Answer {
        let row = ui.horizontal(|ui| {
            let label = ui.label("Name");
            let mut field = TextEdit::singleline(&mut self.name).char_limit(100).desired_width(280.0).show(ui);
            // A dialog's first frame only measures it, and cannot hold the focus.
            if self.wants_focus && !ui.is_sizing_pass() {
                self.wants_focus = false;
                focus_and_select(ui, &mut field, &self.name);
            }
            match &mut self.question {
                Question::Export { as_svg, .. } => {
                    ui.selectable_value(as_svg, false, ".png") | ui.selectable_value(as_svg, true, ".svg")
                }
                _ => ui.weak(self.place().1),
            };
            field.response.response.labelled_by(label.id)
        });
        let target = self.target(workspace);
        let replaces = target.as_ref().is_ok_and(|path| path.exists()) && !matches!(self.question, Question::Rename(_));
        let remark = match &target {
            Err(objection) => objection.get(ui.language()),
            Ok(_) if replaces => ui.say("Diese Datei gibt es schon.", "This file exists already."),
            Ok(_) => "",
        };
        ui.colored_label(ui.palette().error, remark);
        let command = target.ok().and_then(|path| self.command(path));
        if row.inner.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            // Replacing a file takes a click on a button that says so.
            match command.clone().filter(|_| !replaces) {
                Some(command) => return Answer::Given(command),
                None => row.inner.request_focus(),
            }
        }
        buttons(ui, (if replaces { ui.say("Ersetzen", "Replace") } else { verb }, command), None)
    }

    /// The folder that the name is for, and the ending that it gets.
    fn place(&self) -> (&Path, String) {
        match &self.question {
            Question::New { novelty: Novelty::Code(_), folder } => (folder, ".ham".into()),
            Question::New { novelty: Novelty::Territory, folder } => (folder, ".ter".into()),
            Question::New { novelty: Novelty::Folder, folder } => (folder, String::new()),
            Question::Open(browser) => (browser.folder(), String::new()),
            Question::SaveAs { from, browser } => (browser.folder(), names::ending(from)),
            Question::Export { as_svg, browser } => (browser.folder(), if *as_svg { ".svg" } else { ".png" }.into()),
            Question::Rename(path) | Question::Close(path) => {
                (path.parent().unwrap_or(path), if path.is_dir() { String::new() } else { names::ending(path) })
            }
        }
    }

    fn target(&self, workspace: &Workspace) -> Result<PathBuf, Text> {
        let (folder, ending) = self.place();
        let path = names::typed(folder, &self.name, &ending)?;
        let is_open = workspace.document(&path).is_some_and(|document| document.is_modified() || path.exists());
        let is_taken = match &self.question {
            Question::SaveAs { from, .. } => is_open && path != *from,
            Question::Export { .. } => false,
            // Where case does not count, the file itself answers to `lauf.ham` when it is renamed from `Lauf.ham`.
            Question::Rename(from) => (is_open || path.exists()) && !names::is_same_file(from, &path),
            _ => is_open || path.exists(),
        };
        let stem = names::stem(&path);
        let is_identifier =
            !stem.starts_with(char::is_numeric) && stem.chars().all(|sign| sign.is_alphanumeric() || sign == '_');
        match self.question {
            _ if is_taken => Err(text!("Diesen Namen gibt es schon.", "This name is taken.")),
            Question::New { novelty: Novelty::Code(Kind::Class), .. } if !is_identifier => Err(text!(
                "Der Name einer Klasse beginnt mit einem Buchstaben und hat keine Leer- oder Satzzeichen.",
                "The name of a class begins with a letter and has no spaces or punctuation."
            )),
            _ => Ok(path),
        }
    }

    fn command(&self, to: PathBuf) -> Option<Command> {
        match &self.question {
            Question::New { novelty, .. } => Some(Command::Create(*novelty, to)),
            Question::SaveAs { from, .. } => Some(Command::SaveAs { from: from.clone(), to }),
            Question::Export { .. } => Some(Command::Export(to)),
            Question::Rename(from) => Some(Command::Rename { from: from.clone(), to }),
            Question::Open(_) | Question::Close(_) => None,
        }
    }
}

/// Tells whether one was clicked.
fn choose_novelty(ui: &mut Ui, chosen: &mut Novelty) -> bool {
    let code = |kind: Kind, purpose| (Novelty::Code(kind), kind.name(ui.language()), purpose);
    let novelties = [
        code(Kind::Imperative, ui.say("für den Anfang", "to begin with")),
        code(Kind::ObjectOriented, ui.say("mehrere Hamster", "several hamsters")),
        code(Kind::Class, ui.say("ein Baustein für Programme", "a building block for programs")),
        (
            Novelty::Territory,
            ui.say("Territorium", "Territory"),
            ui.say("die Welt des Hamsters", "the hamster's world"),
        ),
        (Novelty::Folder, ui.say("Ordner", "Folder"), ""),
    ];
    let mut clicked = false;
    for (novelty, name, purpose) in novelties {
        ui.horizontal(|ui| {
            clicked |= ui.radio_value(chosen, novelty, name).clicked();
            ui.weak(purpose);
        });
    }
    ui.add_space(4.0);
    clicked
}

/// A button's label and its command, without which it is disabled.
type Choice<'a> = (&'a str, Option<Command>);

fn buttons(ui: &mut Ui, main: Choice, other: Option<Choice>) -> Answer {
    let row = |ui: &mut Ui| {
        let filled = Button::new(RichText::new(main.0).color(ui.palette().on_accent)).fill(ui.palette().accent);
        let mut answer = Answer::Pending;
        for (button, command) in
            std::iter::once((filled, main.1)).chain(other.map(|(label, command)| (Button::new(label), command)))
        {
            if let (true, Some(command)) = (ui.add_enabled(command.is_some(), button).clicked(), command) {
                answer = Answer::Given(command);
            }
        }
        if ui.button(ui.say("Abbrechen", "Cancel")).clicked() { Answer::Cancelled } else { answer }
    };
    ui.with_layout(Layout::right_to_left(Align::Min), row).inner
}
