//! Renaming, moving, copying and deleting. Nothing is replaced, and nothing removed before it is safe elsewhere.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::Workspace;
use crate::diagnostic::text;
use crate::source::Store;
use crate::territory::Territory;
use crate::workbench::Command;
use crate::workbench::notices::Notice;
use crate::workbench::storage::names;

/// A link can make a folder contain itself.
const DEEPEST_COPY: usize = 32;

impl Workspace {
    /// A program's own territory goes with it.
    pub fn move_with_territory(&mut self, path: &Path, target: &Path) -> bool {
        let territory = Territory::file_beside(path, &*self.store).unwrap_or_else(|| names::with_ending(path, "ter"));
        let is_program = names::Category::of(path) == Some(names::Category::Program) && !self.store.is_folder(path);
        if !self.move_to(path, target) {
            return false;
        }
        let beside = names::with_ending(target, "ter");
        if is_program && (!self.is_taken(&beside) || self.is_other_case(&territory, &beside)) {
            self.move_to(&territory, &beside);
        }
        true
    }

    /// Where case does not count, a file itself answers to `lauf.ham` when it is to be renamed from `Lauf.ham`.
    pub fn is_other_case(&self, path: &Path, target: &Path) -> bool {
        let lower = |path: &Path| path.to_string_lossy().to_lowercase();
        let is_listed = || self.store.list(names::folder_of(target)).iter().any(|entry| entry.path == target);
        lower(path) == lower(target) && !is_listed() && !self.is_unsaved(target)
    }

    fn move_to(&mut self, path: &Path, target: &Path) -> bool {
        if path == target {
            return true;
        }
        if !self.is_outside(path, target) || !self.is_other_case(path, target) && !self.is_free(target) {
            return false;
        }
        if self.store.exists(path) {
            let moved = move_all(&*self.store, path, target);
            if !self.report(target, moved) {
                return false;
            }
        }
        self.follow(path, target);
        true
    }

    fn is_outside(&mut self, folder: &Path, target: &Path) -> bool {
        let is_inside = target.starts_with(folder) && target != folder;
        if is_inside {
            self.notify(Notice::error(text!(
                "Ein Ordner kann nicht in sich selbst liegen.",
                "A folder cannot go into itself."
            )));
        }
        !is_inside
    }

    /// What is unsaved is saved first, so that the copy is what the user sees. A program's own territory is copied too.
    pub fn copy_with_territory(&mut self, path: &Path, target: &Path) {
        let beside = names::with_ending(target, "ter");
        if self.copy(path, target)
            && !self.is_taken(&beside)
            && let Some(territory) = Territory::file_beside(path, &*self.store)
        {
            self.copy(&territory, &beside);
        }
    }

    pub(super) fn copy(&mut self, path: &Path, target: &Path) -> bool {
        if !(self.is_outside(path, target) && self.save_within(path) && self.is_free(target)) {
            return false;
        }
        let copied = copy_all(&*self.store, path, target, DEEPEST_COPY);
        self.report(target, copied)
    }

    fn place_in_bin(&self, path: &Path) -> PathBuf {
        self.unused(&self.bin.join(names::file_name(path)))
    }

    pub(super) fn copy_to_bin(&mut self, path: &Path) -> bool {
        let place = self.place_in_bin(path);
        let copied = copy_all(&*self.store, path, &place, DEEPEST_COPY);
        self.report(&place, copied)
    }

    /// Moves a file or a folder to the bin, with its unsaved changes, and offers to bring it back.
    pub fn delete(&mut self, path: &Path) {
        if self.bin.starts_with(path) || path.starts_with(&self.bin) || !self.save_within(path) {
            return;
        }
        let place = self.place_in_bin(path);
        let moved = move_all(&*self.store, path, &place);
        if !self.report(path, moved) {
            return;
        }
        self.discard(path);
        let name = names::file_name(path);
        let notice = Notice::information(text!("{name} liegt jetzt im Papierkorb.", "{name} is now in the bin."));
        let back = Command::Move { from: place.clone(), to: path.to_owned() };
        self.notify(notice.about(&place).offering(text!("Zurückholen", "Bring it back"), back));
    }

    /// Moves everything that names `old`, or a file below it, to `new`.
    pub(super) fn follow(&mut self, old: &Path, new: &Path) {
        self.notices.forget_about(old);
        for document in self.documents_mut() {
            if let Some(target) = names::moved(document.path(), old, new) {
                document.moved_to(target);
            }
        }
        let remembered = self.tabs.iter_mut().map(|tab| &mut tab.territory);
        for path in remembered.chain([&mut self.front, &mut self.program, &mut self.shown]).flatten() {
            if let Some(target) = names::moved(path, old, new) {
                *path = target;
            }
        }
    }
}

fn move_all(store: &dyn Store, from: &Path, to: &Path) -> io::Result<()> {
    store.create_folder(names::folder_of(to))?;
    match store.rename(from, to) {
        Err(error) if error.kind() == ErrorKind::CrossesDevices => {
            copy_all(store, from, to, DEEPEST_COPY)?;
            store.remove(from)
        }
        result => result,
    }
}

fn copy_all(store: &dyn Store, from: &Path, to: &Path, levels: usize) -> io::Result<()> {
    if !store.is_folder(from) {
        return store.write(to, &store.read(from)?);
    }
    let levels = levels.checked_sub(1).ok_or(ErrorKind::InvalidFilename)?;
    store.create_folder(to)?;
    let name = |path: &Path| to.join(path.file_name().unwrap_or_default());
    store.list(from).iter().try_for_each(|entry| copy_all(store, &entry.path, &name(&entry.path), levels))
}
