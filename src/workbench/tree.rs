//! The files of the open folder, as a tree.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::Workbench;
use super::storage::names::{self, Category};
use super::view::{FileRow, FileTree};
use crate::source::{Files, FolderEntry};

#[derive(Default)]
pub(super) struct Tree {
    root: PathBuf,
    pub unfolded: BTreeSet<PathBuf>,
    /// The folder that was last clicked, unless a file has been opened since.
    pub chosen: Option<PathBuf>,
    /// Each entry in sight, with its depth.
    rows: Vec<(usize, FolderEntry)>,
}

impl Tree {
    pub fn refresh(&mut self, root: &Path, files: &dyn Files) {
        self.root = root.to_owned();
        self.unfolded.retain(|folder| folder.starts_with(root));
        self.rows.clear();
        self.add_rows(root, 0, files);
        let rows = &self.rows;
        self.chosen.take_if(|chosen| rows.iter().all(|(_, entry)| entry.path != *chosen));
    }

    fn add_rows(&mut self, folder: &Path, depth: usize, files: &dyn Files) {
        for entry in names::listing(folder, files) {
            self.rows.push((depth, entry.clone()));
            if self.unfolded.contains(&entry.path) {
                self.add_rows(&entry.path, depth + 1, files);
            }
        }
    }

    /// A folder that is folded again is no longer the chosen one.
    pub fn toggle(&mut self, folder: &Path) {
        self.chosen = None;
        if !self.unfolded.remove(folder) {
            self.unfolded.insert(folder.to_owned());
            self.chosen = Some(folder.to_owned());
        }
    }

    /// Unfolds the folders above a file.
    pub fn reveal(&mut self, path: &Path) {
        let above =
            path.ancestors().skip(1).take_while(|folder| folder.starts_with(&self.root) && *folder != self.root);
        self.unfolded.extend(above.map(PathBuf::from));
    }

    /// The folders whose entries are in sight.
    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        std::iter::once(&self.root).chain(&self.unfolded).map(PathBuf::as_path)
    }
}

impl FileRow {
    pub(super) fn of(entry: &FolderEntry) -> Self {
        Self {
            path: entry.path.clone(),
            name: names::file_name(&entry.path),
            category: if entry.is_folder { None } else { Category::of(&entry.path) },
            depth: 0,
            is_unfolded: false,
            is_selected: false,
            is_unsaved: false,
        }
    }
}

impl Workbench {
    pub fn file_tree(&self) -> FileTree {
        let (workspace, tree) = (&self.workspace, &self.tree);
        let selected = [workspace.front_path(), workspace.territory_path(), tree.chosen.as_deref()];
        let row = |(depth, entry): &(usize, FolderEntry)| FileRow {
            depth: *depth,
            is_unfolded: tree.unfolded.contains(&entry.path),
            is_selected: selected.contains(&Some(&entry.path)),
            is_unsaved: workspace.is_unsaved(&entry.path),
            ..FileRow::of(entry)
        };
        FileTree {
            folder: workspace.folder().to_owned(),
            name: self.folder_name(workspace.folder()),
            menu: self.folder_menu(),
            rows: tree.rows.iter().map(row).collect(),
        }
    }

    pub(super) fn folder_name(&self, folder: &Path) -> String {
        if folder == self.home.bin() { self.say("Papierkorb", "Bin").to_owned() } else { names::file_name(folder) }
    }

    /// Where new files go: into the folder that was clicked last, else beside the file in front.
    pub(super) fn chosen_folder(&self) -> PathBuf {
        let workspace = &self.workspace;
        let beside = workspace.front_path().or(workspace.territory_path()).map(names::folder_of);
        let beside = beside.filter(|folder| folder.starts_with(workspace.folder()));
        self.tree.chosen.as_deref().or(beside).unwrap_or(workspace.folder()).to_owned()
    }
}
