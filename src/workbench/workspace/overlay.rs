//! The files as the user sees them, saved or not.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::source::{Files, FolderEntry, Store};

/// The store, with the editors' texts laid over it.
pub struct Overlay {
    pub(super) store: Arc<dyn Store>,
    pub(super) texts: HashMap<PathBuf, String>,
}

impl Files for Overlay {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match self.texts.get(path).or_else(|| self.texts.get(&self.store.absolute(path))) {
            Some(text) => Ok(text.clone().into_bytes()),
            None => self.store.read(path),
        }
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        let here = self.texts.keys().filter(|path| path.parent() == Some(folder));
        let mut entries = self.store.list(folder);
        entries.extend(here.map(|path| FolderEntry { path: path.clone(), is_folder: false }));
        entries.sort();
        entries.dedup();
        entries
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        self.store.absolute(path)
    }
}
