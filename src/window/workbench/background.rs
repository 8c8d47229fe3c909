//! Work that is too slow for a frame, such as compiling, done on a thread of its own.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use egui::Context;

use crate::source::{Disk, Files, FolderEntry};

const STACK_BYTES: usize = 16 << 20;

/// At most one piece of work at a time. Starting another drops the result of the first.
pub(super) struct Background<T>(Option<Receiver<T>>);

impl<T> Default for Background<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Background<T> {
    pub fn start(&mut self, context: &Context, work: impl FnOnce() -> T + Send + 'static) {
        let ((sender, receiver), context) = (channel(), context.clone());
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            sender.send(work()).ok();
            context.request_repaint();
        });
        self.0 =
            thread.inspect_err(|error| log::error!("no thread for background work: {error}")).ok().map(|_| receiver);
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    pub fn finished(&mut self) -> Option<T> {
        let result = self.0.as_ref()?.try_recv();
        if !matches!(result, Err(TryRecvError::Empty)) {
            self.0 = None;
        }
        result.ok()
    }
}

/// The disk, with the editors' texts laid over it.
pub(super) struct Overlay(pub HashMap<PathBuf, String>);

impl Files for Overlay {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match self.0.get(path).or_else(|| self.0.get(&Disk.absolute(path))) {
            Some(text) => Ok(text.clone().into_bytes()),
            None => Disk.read(path),
        }
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        let here = self.0.keys().filter(|path| path.parent() == Some(folder));
        let mut entries = Disk.list(folder);
        entries.extend(here.map(|path| FolderEntry { path: path.clone(), is_folder: false }));
        entries.sort();
        entries.dedup();
        entries
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        Disk.absolute(path)
    }
}
