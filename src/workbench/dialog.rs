//! The questions that the workbench asks about files. An answer becomes a command.

use std::path::{Path, PathBuf};

use super::code::Kind;
use super::storage::names;
use super::view::{BrowserView, Choice, DialogView, FileRow, NameField};
use super::{Command, Effect, Export, FileDialogs, FileRequest, NewFile, Pick, Question, Reply, Workbench};
use crate::diagnostic::{Text, text};
use crate::source::FolderEntry;

pub(super) struct Dialog {
    question: Question,
    /// Where the name is for, or what is being browsed.
    folder: PathBuf,
    /// Set if the user can choose the folder.
    entries: Option<Vec<FolderEntry>>,
    /// Set if a name is asked for.
    name: Option<String>,
    /// With its dot; empty for a folder.
    ending: String,
    /// The system's dialog asks in its place.
    is_hidden: bool,
    /// The files to be handed in.
    work: Vec<PathBuf>,
    /// Why the name that was confirmed cannot be used.
    refusal: Option<Text>,
}

impl Dialog {
    fn endings(&self) -> Vec<String> {
        match self.question {
            Question::Export(Export::Picture | Export::Diagram) => vec![".png".into(), ".svg".into()],
            _ => vec![self.ending.clone()],
        }
    }

    fn may_replace(&self) -> bool {
        matches!(self.question, Question::SaveAs(_) | Question::Export(_))
    }

    fn title(&self) -> Text {
        let name = match &self.question {
            Question::Rename(path) | Question::Move(path) | Question::Copy(path) | Question::Close(path) => {
                names::file_name(path)
            }
            _ => String::new(),
        };
        match self.question {
            Question::New { .. } => text!("Was möchtest du anlegen?", "What would you like to make?"),
            Question::Open => text!("Datei oder Ordner öffnen", "Open a file or a folder"),
            Question::OpenFolder => text!("Ordner öffnen", "Open a folder"),
            Question::SaveAs(_) => text!("Speichern unter", "Save as"),
            Question::Export(Export::Picture) => {
                text!("Territorium als Bild speichern", "Save the territory as a picture")
            }
            Question::Export(Export::Diagram) => text!("Diagramm als Bild speichern", "Save the diagram as a picture"),
            Question::Export(Export::Table) => text!("Ablauftabelle speichern", "Save the trace table"),
            Question::Export(Export::Page) => text!("Als Seite zum Drucken speichern", "Save as a page to print"),
            Question::Export(Export::HandIn) => text!("Abgeben", "Hand in"),
            Question::Rename(_) => text!("{name} umbenennen", "Rename {name}"),
            Question::RenameName(_) => text!("Überall umbenennen", "Rename everywhere"),
            Question::Move(_) => text!("Wohin soll {name}?", "Where should {name} go?"),
            Question::Copy(_) => text!("{name} kopieren", "Copy {name}"),
            Question::Close(_) => text!("Änderungen an {name} speichern?", "Save the changes to {name}?"),
            Question::Quit => text!("Vor dem Schließen speichern?", "Save before closing?"),
        }
    }

    fn verb(&self) -> Text {
        match self.question {
            Question::New { .. } => text!("Anlegen", "Create"),
            Question::Open | Question::OpenFolder => text!("Diesen Ordner öffnen", "Open this folder"),
            Question::Export(Export::HandIn) => text!("Zip-Datei erstellen", "Make the zip file"),
            Question::Export(_) if self.entries.is_none() => text!("Herunterladen", "Download"),
            Question::SaveAs(_) | Question::Export(_) => text!("Hier speichern", "Save here"),
            Question::Rename(_) | Question::RenameName(_) => text!("Umbenennen", "Rename"),
            Question::Move(_) => text!("Hierher verschieben", "Move here"),
            Question::Copy(_) => text!("Hierher kopieren", "Copy here"),
            Question::Close(_) | Question::Quit => text!("Speichern und schließen", "Save and close"),
        }
    }
}

fn ending_of(kind: NewFile) -> &'static str {
    match kind {
        NewFile::Code(_) | NewFile::Blocks => ".ham",
        NewFile::Territory => ".ter",
        NewFile::Folder => "",
    }
}

impl Workbench {
    pub(super) fn ask(&mut self, question: Question) {
        let old_name = if let Question::RenameName(offset) = question { self.name_to_rename(offset) } else { None };
        let workspace = &self.workspace;
        let (proposal, browses) = match &question {
            Question::New { kind, folder } => {
                (Some(self.new_name(*kind, &folder.clone().unwrap_or_else(|| self.chosen_folder()))), false)
            }
            Question::Open | Question::OpenFolder => (None, true),
            Question::SaveAs(path) | Question::Copy(path) => (Some(workspace.unused(path)), true),
            Question::Rename(path) => (Some(path.clone()), false),
            Question::Move(path) => (Some(path.clone()), true),
            Question::Export(export) => match self.export_name(*export) {
                Some(path) => (Some(path), *export != Export::HandIn && self.file_dialogs != FileDialogs::Downloads),
                None => return,
            },
            Question::RenameName(_) if old_name.is_none() => return,
            Question::RenameName(_) | Question::Close(_) | Question::Quit => (None, false),
        };
        let is_folder = matches!(&question, Question::Rename(path) | Question::Move(path) | Question::Copy(path)
            if self.store.is_folder(path));
        let folder = proposal.as_deref().map_or(workspace.folder(), names::folder_of).to_owned();
        let mut dialog = Dialog {
            entries: browses.then(|| names::listing(&folder, &*self.store)),
            folder,
            name: proposal.as_deref().map(if is_folder { names::file_name } else { names::stem }).or(old_name),
            ending: if is_folder { String::new() } else { proposal.as_deref().map(names::ending).unwrap_or_default() },
            work: if question == Question::Export(Export::HandIn) { self.work() } else { Vec::new() },
            question,
            is_hidden: false,
            refusal: None,
        };
        if let Some(request) = self.system_request(&dialog) {
            dialog.is_hidden = true;
            self.effects.push(Effect::PickFile(request));
        }
        self.dialog = Some(dialog);
    }

    /// A program for a territory that has none is offered that territory's name, so that the two stay together.
    fn new_name(&self, kind: NewFile, folder: &Path) -> PathBuf {
        let shown = self.workspace.territory_path().map(|shown| names::with_ending(shown, "ham"));
        let orphan = shown.filter(|program| program.parent() == Some(folder) && !self.workspace.is_taken(program));
        self.workspace.unused(&match (kind, orphan) {
            (NewFile::Code(_) | NewFile::Blocks, Some(program)) => program,
            (NewFile::Code(_) | NewFile::Blocks, None) => folder.join(self.say("Programm.ham", "Program.ham")),
            (NewFile::Territory, _) => folder.join(self.say("Territorium.ter", "Territory.ter")),
            (NewFile::Folder, _) => folder.join(self.say("Ordner", "Folder")),
        })
    }

    fn system_request(&self, dialog: &Dialog) -> Option<FileRequest> {
        if self.file_dialogs != FileDialogs::System || dialog.entries.is_none() {
            return None;
        }
        let (pick, endings) = match dialog.question {
            Question::Open => (Pick::File, [".ham", ".ter", ".java", ".txt", ".toml"].map(String::from).into()),
            Question::OpenFolder => (Pick::Folder, Vec::new()),
            Question::SaveAs(_) | Question::Export(_) => (Pick::FileToSave, dialog.endings()),
            _ => return None,
        };
        Some(FileRequest {
            pick,
            title: dialog.title().get(self.language).to_owned(),
            folder: names::readable(&dialog.folder).into(),
            name: format!("{}{}", dialog.name.as_deref().unwrap_or_default(), dialog.ending),
            endings: endings.iter().map(|ending| ending.trim_start_matches('.').to_owned()).collect(),
        })
    }

    pub(super) fn reply(&mut self, reply: Reply) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let is_answered = match reply {
            Reply::Name(name) => {
                (dialog.name, dialog.refusal) = (dialog.name.and(Some(name)), None);
                false
            }
            Reply::Kind(chosen) => {
                if let Question::New { kind, .. } = &mut dialog.question {
                    (*kind, dialog.ending) = (chosen, ending_of(chosen).to_owned());
                }
                false
            }
            Reply::Ending(ending) => {
                if dialog.endings().contains(&ending) {
                    dialog.ending = ending;
                }
                false
            }
            Reply::Browse(path) => self.browse(&mut dialog, &path),
            Reply::Picked(path) => {
                let has_ending =
                    dialog.name.is_none() || dialog.endings().contains(&names::ending(&path).to_lowercase());
                let named = || path.with_file_name(names::file_name(&path) + &dialog.ending);
                self.answer(&dialog.question, if has_ending { path.clone() } else { named() });
                true
            }
            Reply::Enter | Reply::Confirm if let Question::RenameName(offset) = dialog.question => {
                dialog.refusal = self.rename_name(offset, dialog.name.as_deref().unwrap_or_default().trim()).err();
                dialog.refusal.is_none()
            }
            Reply::Enter | Reply::Confirm => match self.target(&dialog) {
                Ok(path) if reply == Reply::Confirm || !self.replaces(&dialog, &path) => {
                    self.answer(&dialog.question, path);
                    true
                }
                _ => false,
            },
            Reply::Discard => {
                self.go_on_without_saving(&dialog.question);
                true
            }
            Reply::Cancel => true,
        };
        if is_answered {
            self.effects.push(Effect::FocusCode);
        } else {
            self.dialog = Some(dialog);
        }
    }

    /// Tells whether that answers the question.
    fn browse(&mut self, dialog: &mut Dialog, path: &Path) -> bool {
        let path = self.store.resolve(path);
        if dialog.entries.is_some() && self.store.is_folder(&path) {
            (dialog.entries, dialog.folder) = (Some(names::listing(&path, &*self.store)), path);
        } else if let Some(name) = &mut dialog.name {
            *name = names::stem(&path);
        } else if dialog.entries.is_some() {
            self.visit(&path);
            return true;
        }
        false
    }

    fn answer(&mut self, question: &Question, to: PathBuf) {
        let command = match question.clone() {
            Question::New { kind, .. } => Command::Create(kind, to),
            Question::Open | Question::OpenFolder => Command::Visit(to),
            Question::SaveAs(from) => Command::SaveAs { from, to },
            Question::Rename(from) | Question::Move(from) => Command::Move { from, to },
            Question::Copy(from) => Command::Copy { from, to },
            Question::Export(export) => Command::Export(export, to),
            Question::Close(path) if self.workspace.save(&path) => Command::Close(path),
            Question::Quit if self.workspace.save_all() => Command::Quit,
            Question::RenameName(_) | Question::Close(_) | Question::Quit => return,
        };
        self.carry_out(command);
    }

    fn go_on_without_saving(&mut self, question: &Question) {
        match question {
            Question::Close(path) => self.carry_out(Command::Discard(path.clone())),
            Question::Quit => {
                self.workspace.discard_unsaved();
                self.quit();
            }
            _ => {}
        }
    }

    fn replaces(&self, dialog: &Dialog, target: &Path) -> bool {
        let is_download = matches!(dialog.question, Question::Export(_)) && self.file_dialogs == FileDialogs::Downloads;
        dialog.may_replace() && !is_download && self.store.exists(target)
    }

    fn target(&self, dialog: &Dialog) -> Result<PathBuf, Text> {
        if let Question::RenameName(_) = dialog.question {
            return dialog.refusal.clone().map_or_else(|| Ok(dialog.folder.clone()), Err);
        }
        let Some(name) = &dialog.name else { return Ok(dialog.folder.clone()) };
        let (path, workspace) = (names::typed(&dialog.folder, name, &dialog.ending)?, &self.workspace);
        let is_taken = match &dialog.question {
            Question::SaveAs(from) => *from != path && (workspace.is_unsaved(&path) || self.store.is_folder(&path)),
            Question::Export(_) => self.store.is_folder(&path),
            Question::Rename(from) | Question::Move(from) => {
                *from != path && workspace.is_taken(&path) && !workspace.is_other_case(from, &path)
            }
            _ => workspace.is_taken(&path),
        };
        match dialog.question {
            _ if is_taken => Err(text!("Diesen Namen gibt es schon.", "This name is taken.")),
            Question::New { kind: NewFile::Code(Kind::Class), .. } if !names::is_identifier(&names::stem(&path)) => {
                Err(text!(
                    "Der Name einer Klasse beginnt mit einem Buchstaben und hat keine Leer- oder Satzzeichen.",
                    "The name of a class begins with a letter and has no spaces or punctuation."
                ))
            }
            _ => Ok(path),
        }
    }

    pub fn dialog(&self) -> Option<DialogView> {
        let dialog = self.dialog.as_ref().filter(|dialog| !dialog.is_hidden)?;
        let reply = |german, english, reply| self.choice(german, english, Command::Reply(reply));
        let target = self.target(dialog);
        let replaces = target.as_ref().is_ok_and(|path| self.replaces(dialog, path));
        let verb = if replaces { text!("Ersetzen", "Replace") } else { dialog.verb() };
        let mut buttons =
            vec![Choice::new(verb.get(self.language), Command::Reply(Reply::Confirm)).enabled(target.is_ok())];
        if matches!(dialog.question, Question::Close(_) | Question::Quit) {
            buttons.push(reply("Nicht speichern", "Don't save", Reply::Discard));
        }
        buttons.push(reply("Abbrechen", "Cancel", Reply::Cancel));
        let ending = |ending: String| {
            Choice::new(&ending, Command::Reply(Reply::Ending(ending.clone()))).on(ending == dialog.ending)
        };
        let up = Reply::Browse(names::folder_of(&dialog.folder).to_owned());
        Some(DialogView {
            title: dialog.title().get(self.language).to_owned(),
            text: self.dialog_text(dialog).get(self.language).to_owned(),
            kinds: match dialog.question {
                Question::New { kind, .. } => self.kinds(kind),
                _ => Vec::new(),
            },
            browser: dialog.entries.as_ref().map(|entries| BrowserView {
                folder: dialog.folder.clone(),
                up: reply("Einen Ordner höher", "Up one folder", up),
                rows: entries.iter().map(FileRow::of).collect(),
            }),
            name: dialog.name.clone().map(|text| NameField {
                label: "Name".to_owned(),
                text,
                endings: dialog.endings().into_iter().map(ending).collect(),
            }),
            objection: match target {
                Err(objection) => objection.get(self.language).to_owned(),
                Ok(_) if replaces => self.say("Diese Datei gibt es schon.", "This file exists already.").to_owned(),
                Ok(_) => String::new(),
            },
            buttons,
        })
    }

    fn dialog_text(&self, dialog: &Dialog) -> Text {
        let list = |paths: Vec<&Path>| paths.into_iter().map(names::file_name).collect::<Vec<_>>().join(", ");
        match dialog.question {
            Question::New { .. } => {
                let inside = dialog.folder.strip_prefix(names::folder_of(self.workspace.folder()));
                let folder = names::readable(inside.unwrap_or(&dialog.folder));
                text!("Im Ordner {folder}", "In the folder {folder}")
            }
            Question::Quit => {
                let files = list(self.workspace.unsaved().collect());
                text!("Noch nicht gespeichert: {files}", "Not saved yet: {files}")
            }
            Question::Export(Export::HandIn) => {
                let files = list(dialog.work.iter().map(PathBuf::as_path).collect());
                text!(
                    "Benenne die Datei nach dir. Hinein kommen: {files}",
                    "Name the file after yourself. It will hold: {files}"
                )
            }
            _ => Text::default(),
        }
    }

    fn kinds(&self, chosen: NewFile) -> Vec<Choice> {
        let code = |kind: Kind, purpose| (NewFile::Code(kind), kind.name(self.language), purpose);
        let world = self.say("die Welt des Hamsters", "the hamster's world");
        let kinds = [
            (NewFile::Blocks, self.say("Blöcke", "Blocks"), self.say("bauen statt tippen", "build instead of typing")),
            code(Kind::Imperative, self.say("für den Anfang", "to begin with")),
            code(Kind::ObjectOriented, self.say("mehrere Hamster", "several hamsters")),
            code(Kind::Class, self.say("ein Baustein für Programme", "a building block for programs")),
            (NewFile::Territory, self.say("Territorium", "Territory"), world),
            (NewFile::Folder, self.say("Ordner", "Folder"), ""),
        ];
        let choice = |(kind, name, purpose): (NewFile, &str, &str)| {
            Choice::new(name, Command::Reply(Reply::Kind(kind))).hint(purpose).on(kind == chosen)
        };
        kinds.into_iter().filter(|(kind, ..)| *kind != NewFile::Blocks || self.has_block_editor).map(choice).collect()
    }
}
