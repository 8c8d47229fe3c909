//! The files of the open folder, as a tree.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use egui::{ScrollArea, Ui};

use super::command::Command;
use super::storage::names::{self, Category};
use super::symbols::Symbol;
use super::widgets::{ROW_HEIGHT, Row};
use super::workspace::Workspace;
use crate::source::{Disk, Files, FolderEntry};
use crate::window::icons::Icon;
use crate::window::theme::Themed;

#[derive(Default)]
pub(super) struct Tree {
    root: PathBuf,
    unfolded: BTreeSet<PathBuf>,
    /// Each entry in sight, with its depth.
    rows: Vec<(usize, FolderEntry)>,
}

impl Tree {
    pub fn refresh(&mut self, root: &Path) {
        self.root = root.to_owned();
        self.rows.clear();
        self.add_rows(root, 0);
    }

    fn add_rows(&mut self, folder: &Path, depth: usize) {
        for entry in listing(folder) {
            self.rows.push((depth, entry.clone()));
            if self.unfolded.contains(&entry.path) {
                self.add_rows(&entry.path, depth + 1);
            }
        }
    }

    /// The folders whose entries are in sight.
    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        std::iter::once(&self.root).chain(&self.unfolded).map(PathBuf::as_path)
    }

    pub fn ui(&mut self, ui: &mut Ui, workspace: &Workspace, commands: &mut Vec<Command>) {
        if self.rows.is_empty() {
            ui.weak(
                ui.say(
                    "Hier erscheinen deine Programme und Territorien.",
                    "Your programs and territories appear here.",
                ),
            );
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut toggled = None;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, self.rows.len(), |ui, in_view| {
            for (depth, entry) in &self.rows[in_view] {
                match (self.row(ui, *depth, entry, workspace, commands), entry.is_folder) {
                    (true, true) => toggled = Some(entry.path.clone()),
                    (true, false) => commands.push(Command::Open(entry.path.clone())),
                    (false, _) => {}
                }
            }
        });
        if let Some(folder) = toggled {
            if !self.unfolded.remove(&folder) {
                self.unfolded.insert(folder);
            }
            self.refresh(workspace.folder());
        }
    }

    /// Tells whether it was clicked.
    fn row(
        &self,
        ui: &mut Ui,
        depth: usize,
        entry: &FolderEntry,
        workspace: &Workspace,
        commands: &mut Vec<Command>,
    ) -> bool {
        let path = entry.path.as_path();
        let in_front =
            [workspace.front().map(|tab| tab.document.path()), workspace.territory().map(|shown| shown.path())];
        let row = Row {
            label: &names::file_name(path),
            depth,
            is_selected: in_front.contains(&Some(path)),
            is_unsaved: workspace.document(path).is_some_and(|document| document.is_modified()),
        };
        let response = match entry.is_folder {
            true => row.show(
                ui,
                if self.unfolded.contains(path) { Icon::Unfolded } else { Icon::Folded },
                ui.palette().weak,
            ),
            false => file_row(ui, row, path),
        };
        response.context_menu(|ui| {
            if ui.button(ui.say("Umbenennen …", "Rename …")).clicked() {
                commands.push(Command::AskRename(path.to_owned()));
            }
            if entry.is_folder && ui.button(ui.say("In diesem Ordner arbeiten", "Work in this folder")).clicked() {
                commands.push(Command::Enter(path.to_owned()));
            }
        });
        response.clicked()
    }
}

pub(super) fn file_row(ui: &mut Ui, row: Row, path: &Path) -> egui::Response {
    let (symbol, colour) = match Category::of(path) {
        Some(Category::Program) => (Symbol::Program, ui.palette().accent),
        Some(Category::Territory) => (Symbol::Territory, ui.palette().success),
        Some(Category::Note) | None => (Symbol::Note, ui.palette().weak),
    };
    row.show(ui, symbol, colour)
}

/// The entries that matter to a user: folders first, and `Aufgabe2` before `aufgabe10`.
pub(super) fn listing(folder: &Path) -> Vec<FolderEntry> {
    let is_wanted = |entry: &FolderEntry| {
        let name = names::file_name(&entry.path);
        // The original leaves a generated `.java` beside each `.ham`.
        let is_generated = name.ends_with(".java") && entry.path.with_extension("ham").exists();
        let is_hidden = name.starts_with('.') || name == "__MACOSX";
        !is_hidden && !is_generated && (entry.is_folder || Category::of(&entry.path).is_some())
    };
    let mut entries: Vec<_> = Disk.list(folder).into_iter().filter(is_wanted).collect();
    entries.sort_by_cached_key(|entry| (!entry.is_folder, sort_key(&names::file_name(&entry.path))));
    entries
}

fn sort_key(name: &str) -> String {
    let name: Vec<char> = name.to_lowercase().replace('ä', "a").replace('ö', "o").replace('ü', "u").chars().collect();
    let padded = |run: &[char]| match String::from_iter(run) {
        digits if run[0].is_ascii_digit() => format!("{digits:0>12}"),
        letters => letters,
    };
    name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(padded).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_listing_is_in_a_readers_order_and_hides_what_the_original_generates() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("zuletzt")).unwrap();
        for name in ["b10.ham", "B2.ham", "B2.java", "B2.class", "Ärger.ter", ".tmp.ham", "Hilfe.java"] {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        let listed: Vec<_> = listing(folder.path()).iter().map(|entry| names::file_name(&entry.path)).collect();
        assert_eq!(listed, ["zuletzt", "Ärger.ter", "B2.ham", "b10.ham", "Hilfe.java"]);
    }
}
