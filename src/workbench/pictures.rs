//! The ways between blocks and Java: converting a picture program, and choosing how to solve an exercise.

use std::path::{Path, PathBuf};

use super::Workbench;
use super::notices::Notice;
use super::storage::names;
use crate::visual;

impl Workbench {
    /// For a platform that has an editor for blocks. Without one they are only shown and run.
    pub fn offer_block_editor(&mut self) {
        self.has_block_editor = true;
    }

    /// The picture in front stays as it is.
    pub(super) fn convert_to_java(&mut self) {
        let Some((path, code)) = self.workspace.front_path().map(PathBuf::from).zip(self.code()) else { return };
        let java = match visual::convert(&path, code.buffer.text(), self.language) {
            Ok(java) => java,
            Err(error) => return self.workspace.notify(Notice::of(&error)),
        };
        let copy = self.workspace.unused(&names::labelled(&path, "Java"));
        let mut files = vec![(copy.clone(), java)];
        let mut territory = self.workspace.territory_path().map(PathBuf::from);
        // So that the copy has its territory wherever it goes.
        let is_own = territory == Some(names::with_ending(&path, "ter")) && self.exercise.is_none();
        if let Some(shown) = self.workspace.territory().filter(|_| is_own) {
            territory = Some(names::with_ending(&copy, "ter"));
            files.extend(territory.clone().map(|path| (path, shown.content.territory().to_string())));
        }
        if self.workspace.unpack(names::folder_of(&path), files.iter().map(|(path, text)| (&**path, text.as_bytes()))) {
            self.open_with(&copy, territory);
        }
    }

    fn open_with(&mut self, program: &Path, territory: Option<PathBuf>) {
        self.open(program);
        if let Some(territory) = territory.filter(|path| self.workspace.is_taken(path)) {
            self.open(&territory);
        }
    }
}
