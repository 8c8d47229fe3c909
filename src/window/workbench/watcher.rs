//! Notices that files or folders have changed, without drawing a frame to look.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use egui::Context;

use crate::source::{Disk, Store};

/// Polling also works on a school's network drive, where notifications do not.
const INTERVAL: Duration = Duration::from_millis(500);

#[derive(Default)]
struct Shared {
    paths: Mutex<Vec<PathBuf>>,
    has_changed: AtomicBool,
}

#[derive(Default)]
pub(super) struct Watcher(Option<Arc<Shared>>);

impl Watcher {
    /// Watches these paths from now on, and tells whether any may have changed since the last call.
    pub fn poll(&mut self, context: &Context, paths: Vec<PathBuf>) -> bool {
        let shared = self.0.get_or_insert_with(|| {
            let shared = Arc::default();
            let (weak, context) = (Arc::downgrade(&shared), context.clone());
            std::thread::spawn(move || keep_watch(&weak, &context));
            shared
        });
        *shared.paths.lock().unwrap_or_else(PoisonError::into_inner) = paths;
        shared.has_changed.swap(false, Ordering::Relaxed)
    }
}

fn keep_watch(shared: &Weak<Shared>, context: &Context) {
    let mut seen = Vec::new();
    while let Some(shared) = shared.upgrade() {
        let paths = shared.paths.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let stamps: Vec<_> = paths.iter().map(|path| Disk.stamp(path)).collect();
        if stamps != seen {
            seen = stamps;
            shared.has_changed.store(true, Ordering::Relaxed);
            context.request_repaint();
        }
        std::thread::sleep(INTERVAL);
    }
}
