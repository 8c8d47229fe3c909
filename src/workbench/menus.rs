//! The toolbar, the tabs and the menus of files.

use std::path::{Path, PathBuf};

use super::code::Kind;
use super::storage::names;
use super::view::{Choice, CodeView, TabView, Toolbar};
use super::{Command, Edit, Export, FileDialogs, NewFile, Question, Workbench};

const NAME: &str = "Hamster";

impl Workbench {
    pub(super) fn choice(&self, german: &str, english: &str, command: Command) -> Choice {
        Choice::new(self.say(german, english), command)
    }

    fn asking(&self, german: &str, english: &str, question: Question) -> Choice {
        self.choice(german, english, Command::Ask(question))
    }

    pub fn toolbar(&self) -> Toolbar {
        let workspace = &self.workspace;
        let has_program = workspace.program().is_some();
        let shown = workspace.front_path().or(workspace.territory_path()).map(names::file_name);
        let star = if workspace.unsaved().next().is_some() { "*" } else { "" };
        let run_hint = match has_program {
            true => {
                self.say("Speichert, prüft und startet von vorn (F5)", "Saves, checks and runs from the start (F5)")
            }
            false => self.say("Öffne zuerst ein Programm.", "Open a program first."),
        };
        let hand_in_hint = self.say("Packt deine Arbeit in eine Zip-Datei", "Packs your work into one zip file");
        Toolbar {
            title: shown.as_ref().map_or(NAME.to_owned(), |name| format!("{star}{name} - {NAME}")),
            start_page: self.choice("Startseite", "Start page", Command::ToggleStartPage).on(self.shows_start_page),
            new: self.asking("Neu", "New", Question::New { kind: NewFile::Code(Kind::Imperative), folder: None }),
            open: self.asking("Öffnen", "Open", Question::Open),
            save: self.choice("Speichern", "Save", Command::SaveAll),
            hand_in: self
                .asking("Abgeben", "Hand in", Question::Export(Export::HandIn))
                .hint(hand_in_hint)
                .enabled(shown.is_some()),
            run: self.choice("Start", "Run", Command::Run).hint(run_hint).enabled(has_program),
            step: self.choice("Schritt für Schritt", "Step by step", Command::RunStepwise).enabled(has_program),
            is_compiling: self.runner.is_compiling(),
        }
    }

    pub fn tabs(&self) -> Vec<TabView> {
        let paths: Vec<_> = self.workspace.tabs.iter().map(|tab| tab.document.path()).collect();
        let views = self.workspace.tabs.iter().map(|tab| TabView {
            id: tab.document.id(),
            path: tab.document.path().to_owned(),
            name: tab.document.name(),
            folder: telling_folder(tab.document.path(), &paths),
            is_front: Some(tab.document.path()) == self.workspace.front_path(),
            is_unsaved: tab.document.is_modified(),
        });
        views.collect()
    }

    pub fn code_view(&self) -> Option<CodeView> {
        let tab = self.workspace.front()?;
        let (path, kind) = (|| tab.document.path().to_owned(), tab.document.content.kind());
        let edit = |edit| Command::Edit { path: path(), edit };
        let set_kind =
            |each: Kind| Choice::new(each.name(self.language), edit(Edit::SetKind(each))).on(kind == Some(each));
        let is_picture = tab.document.content.is_picture();
        let is_clean =
            (kind.is_some() || is_picture) && self.problems.diagnostics.is_empty() && !self.problems.is_checking();
        // Only a `.ham` file says in a marker what it is.
        let kind = kind.filter(|_| !names::ending(&path()).eq_ignore_ascii_case(".java"));
        let mut menu = vec![
            self.asking("Speichern unter …", "Save as …", Question::SaveAs(path())),
            self.asking("Als Seite zum Drucken …", "As a page to print …", Question::Export(Export::Page)),
        ];
        menu.extend((!is_picture).then(|| self.choice("Alles einrücken", "Indent everything", edit(Edit::Reindent))));
        menu.extend(self.filing(&path()));
        menu.push(self.choice("Schließen", "Close", Command::Close(path())));
        Some(CodeView {
            id: tab.document.id(),
            path: path(),
            kind,
            is_picture,
            kinds: if is_picture { Vec::new() } else { Kind::ALL.map(set_kind).into() },
            running_line: self.running_line(tab),
            verdict: is_clean.then(|| self.say("Keine Fehler", "No mistakes").to_owned()),
            menu,
        })
    }

    /// For a row of the tree.
    pub fn file_menu(&self, path: &Path) -> Vec<Choice> {
        let mut menu = Vec::new();
        if self.store.is_folder(path) {
            menu.push(self.new_in(path));
            menu.push(self.choice("In diesem Ordner arbeiten", "Work in this folder", Command::Enter(path.into())));
        }
        menu.extend(self.filing(path));
        menu
    }

    fn new_in(&self, folder: &Path) -> Choice {
        let question = Question::New { kind: NewFile::Code(Kind::Imperative), folder: Some(folder.into()) };
        self.asking("Neu in diesem Ordner …", "New in this folder …", question)
    }

    fn filing(&self, path: &Path) -> Vec<Choice> {
        let mut menu = vec![
            self.asking("Umbenennen …", "Rename …", Question::Rename(path.into())),
            self.asking("Verschieben …", "Move …", Question::Move(path.into())),
            self.asking("Kopieren …", "Copy …", Question::Copy(path.into())),
        ];
        if !path.starts_with(self.home.bin()) {
            menu.push(self.choice("Löschen", "Delete", Command::Delete(path.into())));
        }
        menu.extend(self.restoring(path).into_iter().chain(self.showing(path)));
        menu
    }

    fn showing(&self, path: &Path) -> Option<Choice> {
        let command = Command::ShowInFileManager(path.into());
        (self.file_dialogs != FileDialogs::Downloads)
            .then(|| self.choice("Im Dateimanager zeigen", "Show in the file manager", command))
    }

    /// For the open folder.
    pub(super) fn folder_menu(&self) -> Vec<Choice> {
        let folder = self.workspace.folder();
        let mut menu =
            vec![self.new_in(folder), self.asking("Ordner wechseln …", "Change folder …", Question::OpenFolder)];
        if folder != self.home.programs {
            menu.push(self.choice("Zu meinem Ordner", "To my own folder", Command::Enter(self.home.programs.clone())));
        }
        menu.push(self.choice("Papierkorb öffnen", "Open the bin", Command::Enter(self.home.bin())));
        menu.extend(self.showing(folder));
        menu
    }
}

/// The shortest end of its folder's path that tells a file from the others of its name.
fn telling_folder(path: &Path, all: &[&Path]) -> String {
    let parts: Vec<_> = path.iter().collect();
    let is_unique = |start: &usize| {
        let tail = PathBuf::from_iter(&parts[*start..]);
        all.iter().all(|other| *other == path || !other.ends_with(&tail))
    };
    let start = (0..parts.len()).rev().find(is_unique).unwrap_or(0);
    PathBuf::from_iter(&parts[start..parts.len().saturating_sub(1)]).display().to_string()
}
