//! Making, saving and renaming files. Every failure becomes a notice and leaves the open files as they were.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{Workspace, absolute};
use crate::Language;
use crate::diagnostic::{text, write_failure};
use crate::source::{Disk, Files, write_atomically};
use crate::territory::Territory;
use crate::window::workbench::code::Kind;
use crate::window::workbench::notices::Notice;
use crate::window::workbench::storage::{Saved, names};

impl Workspace {
    /// Tells whether everything is saved now.
    pub fn save_all(&mut self, language: Language) -> bool {
        self.note_edits();
        let modified = self.documents().filter(|document| document.is_modified());
        let paths: Vec<_> = modified.map(|document| document.path().to_owned()).collect();
        paths.iter().filter(|path| !self.save(path, language)).count() == 0
    }

    pub fn save(&mut self, path: &Path, language: Language) -> bool {
        let label = language.pick("andere_Fassung", "other_version");
        self.change(path, |document| document.save(label)).is_some_and(|result| self.tell(path, result))
    }

    /// A program takes a copy of its own territory along, so that it runs the same under its new name.
    pub fn save_as(&mut self, path: &Path, target: &Path) {
        let target = absolute(target);
        // An empty territory that has no file yet gives way.
        self.territories.retain(|document| document.path() != target || path == target);
        let own_territory =
            Territory::file_beside(path, &Disk).filter(|_| Territory::file_beside(&target, &Disk).is_none());
        if !self.change(path, |document| document.save_as(&target)).is_some_and(|result| self.tell(&target, result)) {
            return;
        }
        self.drafts.keep(path, None);
        self.notices.retain(|notice| !notice.concerns(path));
        self.follow(path, &target);
        let copy = names::with_ending(&target, "ter");
        if let Some(own) = own_territory.filter(|own| Disk.read(own).is_ok_and(|bytes| self.write(&copy, &bytes))) {
            match self.document(&own).is_some_and(|document| document.is_modified()) {
                true => self.save_as(&own, &copy),
                false => self.open(&copy),
            }
        }
    }

    fn tell(&mut self, path: &Path, result: io::Result<Saved>) -> bool {
        self.notices.retain(|notice| !notice.concerns(path));
        let name = names::file_name(path);
        let saved = match result {
            Ok(saved) => saved,
            Err(error) => {
                let failure = write_failure(Path::new(&name), &error).message.text;
                let advice = text!(
                    "{failure} Deine Arbeit ist noch da. Mit „Speichern unter“ legst du sie woanders ab.",
                    "{failure} Your work is still here. “Save as” puts it somewhere else.";
                    failure
                );
                self.notify(Notice::error(advice).about(path));
                return false;
            }
        };
        if let Some(copy) = saved.other_version.as_deref().map(names::file_name) {
            self.notify(Notice::information(text!(
                "Deine Fassung steht in {name}, die des anderen Programms in {copy}.",
                "Your version is in {name}, and the other program's in {copy}."
            )));
        }
        if saved.became_utf8 {
            self.notify(Notice::information(text!(
                "{name} ist jetzt in UTF-8 gespeichert, weil ein Zeichen nicht in die alte Kodierung passt.",
                "{name} is now saved as UTF-8, since a character does not fit its old encoding."
            )));
        }
        true
    }

    /// Writes a file that is not open, and the folders above it.
    pub fn write(&mut self, path: &Path, bytes: &[u8]) -> bool {
        let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| write_atomically(path, bytes));
        self.report(path, written)
    }

    fn report(&mut self, path: &Path, result: io::Result<()>) -> bool {
        result.map_err(|error| self.notify(Notice::of(&write_failure(path, &error)))).is_ok()
    }

    pub fn create_folder(&mut self, path: &Path) {
        self.report(path, fs::create_dir_all(path));
    }

    pub fn create_territory(&mut self, path: &Path) {
        if self.write(path, Territory::default().to_string().as_bytes()) {
            self.open(path);
        }
    }

    /// The caret waits where the first line of the user's own goes.
    pub fn create_program(&mut self, path: &Path, kind: Kind) {
        let (before, after) = match kind {
            Kind::Imperative => ("void main() {\n    ".to_owned(), "\n}\n"),
            Kind::ObjectOriented => {
                ("void main() {\n    Hamster paul = Hamster.getStandardHamster();\n    ".into(), "\n}\n")
            }
            Kind::Class => (format!("class {} extends Hamster {{\n    ", names::stem(path)), "\n}\n"),
        };
        if self.write(path, [kind.marker(), &before, after].concat().as_bytes()) {
            self.open(path);
            if let Some(tab) = self.tab_mut(&absolute(path)) {
                tab.editor.jump_to(&mut tab.document.content, before.len());
            }
        }
    }

    /// Copies built-in files into a folder. What is there already may hold the user's work, and stays.
    pub fn unpack<'a>(&mut self, folder: &Path, files: impl IntoIterator<Item = (&'a Path, &'a [u8])>) -> bool {
        files.into_iter().all(|(name, bytes)| folder.join(name).exists() || self.write(&folder.join(name), bytes))
    }

    /// A program's own territory is renamed with it. `target` must be free.
    pub fn rename(&mut self, path: &Path, target: &Path) {
        let territory = Territory::file_beside(path, &Disk);
        if path.exists() && !self.report(target, fs::rename(path, target)) {
            return;
        }
        self.follow(path, target);
        let renamed = names::with_ending(target, "ter");
        match territory {
            _ if renamed.exists() || target.is_dir() => {}
            Some(territory) => self.rename(&territory, &renamed),
            None => self.follow(&names::with_ending(path, "ter"), &renamed),
        }
    }

    /// Moves everything that names `old`, or a file below it, to `new`.
    fn follow(&mut self, old: &Path, new: &Path) {
        let moved =
            |path: &Path| Some(new.components().chain(path.strip_prefix(old).ok()?.components()).collect::<PathBuf>());
        let mut vacated = Vec::new();
        self.change_each(|document| {
            let Some(target) = moved(document.path()).filter(|_| old != new) else { return false };
            vacated.push(document.path().to_owned());
            document.moved_to(target);
            true
        });
        vacated.iter().for_each(|path| self.drafts.keep(path, None));
        let remembered = self.tabs.iter_mut().map(|tab| &mut tab.territory);
        for path in remembered.chain([&mut self.front, &mut self.program, &mut self.shown]).flatten() {
            if let Some(target) = moved(path) {
                *path = target;
            }
        }
    }
}
