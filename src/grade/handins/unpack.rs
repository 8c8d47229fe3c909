//! Reads one learner's files into memory, within limits, and tells programs from everything else.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::MAX_UNPACKED_BYTES;
use super::item::{Item, unreadable};
use crate::diagnostic::{Text, text};
use crate::grade::output::abridged;
use crate::java::syntax::{FileKind, file_kind};
use crate::source::names::stem_before;
use crate::source::{MemoryFiles, decode};

const MAX_SOURCE_BYTES: usize = 4 << 20;
/// The most files that are looked into.
const MAX_FILES: usize = 500;
/// The most zips that lie in each other.
const MAX_ZIP_DEPTH: usize = 4;
const MAX_NOTES: usize = 5;
const MAX_CLASSPATH: usize = 50;

/// These may quote a program or be zips inside, but are no use. Above all, a learner's territory never counts.
const IGNORED: &[&str] = &[
    "ter", "class", "jar", "pdf", "doc", "docx", "odt", "pages", "pptx", "xlsx", "rtf", "html", "htm", "md", "png",
    "jpg", "jpeg", "gif", "mp4", "mov", "toml", "json",
];
const OTHER_ARCHIVES: &[&str] = &["rar", "7z", "gz", "tgz", "tar", "xz", "bz2"];

/// How surely a file is the program that was meant, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::grade) enum Likelihood {
    Program,
    /// It has a `main` but another extension, as a backup has.
    Misnamed,
    /// A `.ham` file without a `main`.
    Fragment,
}

#[derive(Default)]
pub(in crate::grade) struct Unpacked {
    pub files: MemoryFiles,
    pub programs: Vec<(Likelihood, PathBuf)>,
    /// The folders with class files, and their parents, in which packages may start.
    class_folders: BTreeSet<PathBuf>,
    pub has_package: bool,
    /// What could not be read, and why.
    pub notes: Vec<Text>,
    /// The first few names, to say what came in place of a program.
    pub names: Vec<String>,
    files_read: usize,
}

impl Unpacked {
    pub(super) fn of(items: &[Item]) -> Self {
        let mut unpacked = Self::default();
        unpacked.add_all(items, 0, &mut { MAX_UNPACKED_BYTES });
        unpacked
    }

    pub fn classpath(&self) -> Vec<PathBuf> {
        self.class_folders.iter().take(MAX_CLASSPATH).cloned().collect()
    }

    fn add_all(&mut self, items: &[Item], depth: usize, budget: &mut usize) {
        let mut items: Vec<&Item> = items.iter().filter(|item| !item.name().is_empty()).collect();
        // Should a limit be reached, the files that matter most have been read.
        items.sort_by_cached_key(|item| item.extension() != "ham");
        for item in items {
            if self.names.len() < MAX_NOTES {
                self.names.push(abridged(item.name()));
            }
            if IGNORED.contains(&item.extension().as_str()) {
                continue;
            }
            self.files_read += 1;
            if self.files_read > MAX_FILES {
                let cause =
                    text!("Die Abgabe hat mehr als {MAX_FILES} Dateien", "the hand-in has more than {MAX_FILES} files");
                return self.note(item, cause);
            }
            if let Err(cause) = self.add(item, depth, budget) {
                self.note(item, cause);
            }
        }
    }

    fn note(&mut self, item: &Item, cause: Text) {
        let name = abridged(item.name());
        if self.notes.len() < MAX_NOTES {
            self.notes.push(text!("`{name}` wurde nicht gelesen: {cause}.", "`{name}` was not read: {cause}."; cause));
        }
    }

    fn add(&mut self, item: &Item, depth: usize, budget: &mut usize) -> Result<(), Text> {
        let extension = item.extension();
        if OTHER_ARCHIVES.contains(&extension.as_str()) {
            return Err(text!("Nur Zip-Archive lassen sich öffnen", "only zip archives can be opened"));
        }
        if extension == "zip" || item.is_zip() {
            if depth == MAX_ZIP_DEPTH {
                return Err(text!(
                    "Mehr als {MAX_ZIP_DEPTH} Zips stecken ineinander",
                    "more than {MAX_ZIP_DEPTH} zips lie in each other"
                ));
            }
            let items = item.open_zip(budget)?;
            self.add_all(&items, depth + 1, budget);
            return Ok(());
        }
        let bytes = item.read(MAX_SOURCE_BYTES.min(*budget) + 1).map_err(|error| unreadable(&error))?;
        if bytes.len() > MAX_SOURCE_BYTES.min(*budget) {
            *budget = budget.saturating_sub(bytes.len());
            let (one, all) = (MAX_SOURCE_BYTES >> 20, MAX_UNPACKED_BYTES >> 20);
            return Err(text!(
                "Eine Datei darf {one} MiB haben, eine Abgabe {all} MiB",
                "the limit is {one} MiB for a file and {all} MiB for a hand-in"
            ));
        }
        *budget -= bytes.len();
        self.add_source(item.path.iter().collect(), &extension, bytes);
        Ok(())
    }

    fn add_source(&mut self, path: PathBuf, extension: &str, bytes: Vec<u8>) {
        let text = decode(&bytes);
        let is_ham = stem_before(&path, ".ham").is_some();
        let has_main = text
            .split("void")
            .skip(1)
            .any(|rest| rest.trim_start().strip_prefix("main").is_some_and(|rest| rest.trim_start().starts_with('(')));
        // The original simulator leaves a `.java` file beside each program, which may be long out of date.
        if extension == "java" && text.contains("de.hamster.model.HamsterProgram") {
            return;
        }
        match (file_kind(&text), is_ham, has_main) {
            (FileKind::Class, ..) => self.add_class(&path, &text),
            (_, false, false) if extension == "java" => self.add_class(&path, &text),
            (FileKind::Other(_), true, _) | (_, true, true) => self.programs.push((Likelihood::Program, path.clone())),
            (_, false, true) => self.programs.push((Likelihood::Misnamed, path.clone())),
            (_, true, false) => self.programs.push((Likelihood::Fragment, path.clone())),
            (_, false, false) => return,
        }
        self.files.insert(path, bytes);
    }

    fn add_class(&mut self, path: &Path, text: &str) {
        self.class_folders.extend(path.ancestors().skip(1).map(Path::to_owned));
        self.has_package |= text
            .lines()
            .any(|line| line.rsplit("*/").next().is_some_and(|code| code.trim_start().starts_with("package ")));
    }
}
