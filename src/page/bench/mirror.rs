//! The Worker's files are a copy of the page's, and each side tells the other its changes.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::page::Bytes;
use crate::source::{Files, MemoryStore, Store};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
#[serde(tag = "kind")]
pub(super) enum Change {
    File { path: PathBuf, bytes: Bytes },
    Folder { path: PathBuf },
    Removed { path: PathBuf },
}

/// The Worker's own changes must have been taken before.
pub(super) fn take_in(store: &MemoryStore, changes: Vec<Change>) {
    for change in changes {
        // It fails only if two tabs have given a file and a folder the same name. The page still has both.
        let _ = match change {
            Change::File { path, bytes } => store.write(&path, &bytes.0),
            Change::Folder { path } => store.create_folder(&path),
            Change::Removed { path } => store.remove(&path),
        };
    }
    store.take_changes();
}

pub(super) fn changes(store: &MemoryStore) -> Vec<Change> {
    let change = |path: PathBuf| match store.read(&path) {
        Ok(bytes) => Change::File { path, bytes: Bytes(bytes) },
        Err(_) if store.is_folder(&path) => Change::Folder { path },
        Err(_) => Change::Removed { path },
    };
    store.take_changes().into_iter().map(change).collect()
}
