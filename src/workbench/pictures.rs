//! From a picture program on to Java.

use std::path::{Path, PathBuf};

use super::Workbench;
use super::editors::blocks_label;
use super::notices::Notice;
use super::storage::names;
use crate::source::names::stem;
use crate::visual;

impl Workbench {
    pub(super) fn go_on_in_java(&mut self) {
        if self.editors().len() > 1 {
            self.change_settings(|settings| settings.prefers_blocks = Some(false));
        }
        if let Some(front) = self.workspace.front_path().map(PathBuf::from) {
            self.convert_to_java(&front);
        }
    }

    /// The picture stays as it is.
    pub(super) fn convert_to_java(&mut self, path: &Path) {
        let java = match visual::convert(path, &self.text_of(path), self.language) {
            Ok(java) => java,
            Err(error) => return self.workspace.notify(Notice::of(&error)),
        };
        let name = stem(path);
        let plain = name.strip_suffix(&format!("_{}", blocks_label(self.language))).unwrap_or(&name);
        let copy = self.workspace.unused(&path.with_file_name(format!("{plain}_Java.ham")));
        let mut files = vec![(copy.clone(), java)];
        let mut territory = self.workspace.territory_path().map(PathBuf::from);
        // So that the copy has its territory wherever it goes.
        let is_own = territory == Some(names::with_ending(path, "ter")) && self.exercise.is_none();
        if let Some(shown) = self.workspace.territory().filter(|_| is_own) {
            territory = Some(names::with_ending(&copy, "ter"));
            files.extend(territory.clone().map(|path| (path, shown.content.territory().to_string())));
        }
        if self.workspace.unpack(names::folder_of(path), files.iter().map(|(path, text)| (&**path, text.as_bytes()))) {
            self.open_with(&copy, territory);
        }
    }

    pub(super) fn open_with(&mut self, program: &Path, territory: Option<PathBuf>) {
        self.open(program);
        if let Some(territory) = territory.filter(|path| self.workspace.is_taken(path)) {
            self.open(&territory);
        }
    }
}
