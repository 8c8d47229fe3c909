//! Unsaved work on its way into drafts, and back from those of earlier windows.

use std::path::{Path, PathBuf};

use super::{Tab, Workspace, all_documents};
use crate::diagnostic::text;
use crate::workbench::Stopwatch;
use crate::workbench::code::Code;
use crate::workbench::notices::Notice;
use crate::workbench::storage::{Document, Draft, names};

/// Writing drafts to a slow network drive may take one part in so many of the time.
const REST_FACTOR: f64 = 10.0;
/// A write that is quicker than this is not felt, and needs no rest.
const QUICK_SECONDS: f64 = 0.004;
const LONGEST_REST_SECONDS: f64 = 2.0;

impl Workspace {
    /// Writes drafts of what was edited. Gives the seconds until it has to be called again.
    pub fn keep_drafts(&mut self, now: f64, stopwatch: Stopwatch) -> Option<f64> {
        self.note_edits();
        if self.drafts.are_kept(self.documents()) {
            return None;
        }
        if now < self.drafts_rest_until {
            return Some(self.drafts_rest_until - now);
        }
        let started = stopwatch();
        let are_kept = self.write_drafts();
        let rest = match stopwatch() - started {
            _ if !are_kept => LONGEST_REST_SECONDS,
            seconds if seconds < QUICK_SECONDS => 0.0,
            seconds => (seconds * REST_FACTOR).min(LONGEST_REST_SECONDS),
        };
        self.drafts_rest_until = now + rest;
        (!are_kept).then_some(rest)
    }

    /// Tells whether all unsaved work would now survive the process.
    pub fn write_drafts(&mut self) -> bool {
        self.note_edits();
        let result = self.drafts.keep(all_documents(&self.tabs, &self.territories));
        self.drafts_fail = result.map_err(|error| log::warn!("a draft was not written: {error}")).is_err();
        !self.drafts_fail
    }

    pub fn draft_warning(&self) -> Option<Notice> {
        (self.drafts_fail && self.unsaved().next().is_some()).then(|| {
            Notice::warning(text!(
                "Ungespeicherte Arbeit lässt sich gerade nicht sichern. Speichere, bevor du das Fenster schließt.",
                "Unsaved work cannot be backed up at the moment. Save before you close the window."
            ))
        })
    }

    /// The files that have unsaved work from an earlier window, which has not been opened yet.
    pub fn waiting_drafts(&self) -> Vec<PathBuf> {
        self.drafts.waiting().map(Path::to_owned).collect()
    }

    pub(super) fn only_a_draft_is_left(&self, path: &Path) -> bool {
        self.drafts.waiting().any(|waiting| waiting == path) && self.store.read(path).is_err()
    }

    /// A document that has just been opened takes the newest draft of its file. Any other draft opens as a copy
    /// beside it, so that no version ever replaces another.
    pub(super) fn recover(&mut self, path: &Path, is_new: bool) {
        if is_new
            && let Some(draft) = self.drafts.newest(path)
            && self.document_mut(path).is_some_and(|document| document.recover(&draft).is_ok())
        {
            self.drafts.take(&draft);
            if let Some(offset) = self.tab(path).and_then(|tab| tab.document.content.buffer.last_edit()) {
                self.place_caret(path, offset);
            }
        }
        while let Some(draft) = self.drafts.newest(path) {
            if self.document(path).is_none_or(|document| document.content.to_text() != draft.text) {
                self.open_as_copy(&draft);
            }
            self.drafts.take(&draft);
        }
    }

    fn open_as_copy(&mut self, draft: &Draft) {
        let wanted = names::labelled(&draft.path, self.language.pick("Entwurf", "draft"));
        let is_taken = |path: &Path| {
            self.is_taken(path) || self.document(path).is_some() || self.drafts.waiting().any(|other| other == path)
        };
        let path = names::unused(&wanted, is_taken);
        let mut document = Document::unwritten(&self.store, &path, Code::new(&path, ""));
        // Any text can be read as code.
        document.recover(draft).ok();
        self.tabs.push(Tab::new(document));
    }
}
