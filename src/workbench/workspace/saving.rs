//! Making and saving files. Every failure becomes a notice and leaves the open files as they were.

use std::io;
use std::path::{Path, PathBuf};

use super::Workspace;
use crate::diagnostic::{text, write_failure};
use crate::source::decode;
use crate::territory::Territory;
use crate::visual::blocks::Blocks;
use crate::workbench::NewFile;
use crate::workbench::code::Kind;
use crate::workbench::notices::Notice;
use crate::workbench::storage::names::{self, Category};
use crate::workbench::storage::{SaveStyle, Saved};

/// So many files of a folder are asked for their package.
const MOST_NEIGHBOURS: usize = 20;

impl Workspace {
    /// Tells whether everything is saved now.
    pub fn save_all(&mut self) -> bool {
        self.save_within(Path::new(""))
    }

    /// Saves a file, or all files in a folder, and tells whether that worked.
    pub(super) fn save_within(&mut self, place: &Path) -> bool {
        self.watch();
        let paths: Vec<_> = self.unsaved().filter(|path| path.starts_with(place)).map(PathBuf::from).collect();
        paths.iter().filter(|path| !self.save(path)).count() == 0
    }

    fn style(&self) -> SaveStyle {
        let other_label = self.language.pick("andere_Fassung", "other_version");
        SaveStyle { other_label, prefers_windows_1252: self.prefers_windows_1252 }
    }

    pub fn save(&mut self, path: &Path) -> bool {
        let style = self.style();
        self.document_mut(path).map(|document| document.save(style)).is_some_and(|result| self.tell(path, result))
    }

    /// A program takes a copy of its own territory along, so that it runs the same under its new name.
    /// A file that is replaced goes to the bin.
    pub fn save_as(&mut self, path: &Path, target: &Path) {
        if path == target {
            self.save(path);
            return;
        }
        if self.document(path).is_none() || !self.make_room(target) {
            return;
        }
        let own_territory = Territory::file_beside(path, &*self.store);
        let style = self.style();
        let Some(result) = self.document_mut(path).map(|document| document.save_as(target, style)) else { return };
        if !self.tell(path, result) {
            return;
        }
        self.follow(path, target);
        let copy = names::with_ending(target, "ter");
        let Some(own) = own_territory else { return };
        if self.is_taken(&copy) || Territory::file_beside(target, &*self.store).is_some() {
            return;
        }
        if self.is_unsaved(&own) {
            self.save_as(&own, &copy);
        } else if self.copy(&own, &copy) {
            self.open(&copy);
        }
    }

    /// Frees a name for a file that replaces what is there. Unsaved work and folders do not give way.
    pub fn make_room(&mut self, target: &Path) -> bool {
        if self.is_unsaved(target) || self.store.is_folder(target) {
            return self.is_free(target);
        }
        if self.store.exists(target) && !self.copy_to_bin(target) {
            return false;
        }
        self.forget(target);
        true
    }

    /// Says so if the name is taken. An empty territory that has no file yet gives way.
    pub(super) fn is_free(&mut self, target: &Path) -> bool {
        self.watch();
        if self.is_taken(target) {
            let name = names::file_name(target);
            self.notify(Notice::error(text!("{name} gibt es dort schon.", "{name} is there already.")));
            return false;
        }
        self.forget(target);
        true
    }

    fn tell(&mut self, path: &Path, result: io::Result<Saved>) -> bool {
        self.notices.forget_about(path);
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
                self.notify(Notice::error(advice).about_unsaved(path));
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

    /// Writes a file that is not open.
    pub fn write(&mut self, path: &Path, bytes: &[u8]) -> bool {
        let written = self.store.write(path, bytes);
        self.report(path, written)
    }

    /// Tells whether it worked.
    pub(super) fn report(&mut self, path: &Path, result: io::Result<()>) -> bool {
        if let Err(error) = &result {
            self.notify(Notice::of(&write_failure(path, error)));
        }
        result.is_ok()
    }

    pub fn create(&mut self, kind: NewFile, path: &Path) {
        if !self.is_free(path) {
            return;
        }
        match kind {
            NewFile::Code(kind) => self.create_program(path, kind),
            NewFile::Blocks | NewFile::Territory => {
                let text =
                    if kind == NewFile::Blocks { Blocks::empty_file() } else { Territory::default().to_string() };
                if self.write(path, text.as_bytes()) {
                    self.open(path);
                }
            }
            NewFile::Folder => {
                let made = self.store.create_folder(path);
                self.report(path, made);
            }
        }
    }

    /// The caret waits where the first line of the user's own goes.
    fn create_program(&mut self, path: &Path, kind: Kind) {
        let before = match kind {
            Kind::Imperative => "void main() {\n    ".to_owned(),
            Kind::ObjectOriented => "void main() {\n    Hamster paul = Hamster.getStandardHamster();\n    ".to_owned(),
            Kind::Class => {
                let package = self.package_of(names::folder_of(path));
                let head = package.map(|name| format!("package {name};\n\npublic ")).unwrap_or_default();
                format!("{head}class {} extends Hamster {{\n    ", names::stem(path))
            }
        };
        let text = [kind.marker(), &before, "\n}\n"].concat();
        if self.write(path, &self.style().encode_new(path, &text)) {
            self.open(path);
            self.place_caret(path, before.len());
        }
    }

    /// The package that a folder's classes name. Without any, a folder within the open one is a package unless it
    /// holds programs, which name none.
    fn package_of(&self, folder: &Path) -> Option<String> {
        let entries = names::listing(folder, &*self.store).into_iter().map(|entry| entry.path);
        let sources = entries.filter(|path| Category::of(path) == Some(Category::Program)).take(MOST_NEIGHBOURS);
        let texts: Vec<_> =
            sources.filter_map(|path| self.store.read(&path).ok()).map(|bytes| decode(&bytes)).collect();
        if !texts.is_empty() {
            return texts.iter().find_map(|text| declared_package(text));
        }
        let parts: Vec<_> = folder.strip_prefix(&self.folder).ok()?.iter().map(|part| part.to_string_lossy()).collect();
        (!parts.is_empty() && parts.iter().all(|part| names::is_identifier(part))).then(|| parts.join("."))
    }

    /// Copies built-in files into a folder. What is there already may hold the user's work, and stays.
    pub fn unpack<'a>(&mut self, folder: &Path, files: impl IntoIterator<Item = (&'a Path, &'a [u8])>) -> bool {
        files.into_iter().all(|(name, bytes)| {
            let path = folder.join(name);
            self.is_taken(&path) || self.write_new(&path, bytes)
        })
    }

    fn write_new(&mut self, path: &Path, bytes: &[u8]) -> bool {
        self.forget(path);
        match str::from_utf8(bytes) {
            Ok(text) => self.write(path, &self.style().encode_new(path, text)),
            Err(_) => self.write(path, bytes),
        }
    }

    /// Gives a file this text again. What it held goes to the bin.
    pub fn restore(&mut self, path: &Path, text: &str) -> bool {
        self.save_within(path)
            && (self.store.read(path).is_ok_and(|bytes| decode(&bytes) == text)
                || self.make_room(path) && self.write_new(path, text.as_bytes()))
    }
}

fn declared_package(text: &str) -> Option<String> {
    let name = text.lines().find_map(|line| line.rsplit("*/").next()?.trim_start().strip_prefix("package "))?;
    Some(name.split_once(';')?.0.trim().to_owned())
}
