//! Reads one learner's files into memory, within limits, and tells programs from everything else.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::MAX_UNPACKED_BYTES;
use super::document::{code_in, is_document};
use super::item::{Item, unreadable};
use crate::diagnostic::{Text, text};
use crate::grade::Sheet;
use crate::grade::entrant::Shape;
use crate::grade::output::abridged;
use crate::java::syntax::{FileKind, file_kind};
use crate::source::names::stem_before;
use crate::source::{MemoryFiles, decode};

pub(super) const MAX_SOURCE_BYTES: usize = 4 << 20;
/// The most files that are looked into.
const MAX_FILES: usize = 500;
/// The most zips that lie in each other.
const MAX_ZIP_DEPTH: usize = 4;
const MAX_NOTES: usize = 5;
const MAX_CLASSPATH: usize = 50;

/// These may quote a program or be zips inside, but are no use. Above all, a learner's territory never counts.
const IGNORED: &[&str] = &[
    "ter", "class", "jar", "pdf", "doc", "pages", "pptx", "xlsx", "ods", "odp", "html", "htm", "md", "png", "jpg",
    "jpeg", "heic", "gif", "mp4", "mov", "toml", "json", "csv",
];
const OTHER_ARCHIVES: &[&str] = &["rar", "7z", "gz", "tgz", "tar", "xz", "bz2"];
/// The original simulator leaves a `.java` file beside each program, which may be long out of date.
const GENERATED_MARK: &str = "de.hamster.model.HamsterProgram";

/// How surely a file is the program that was meant, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::grade) enum Likelihood {
    Program,
    /// It has a `main` but another extension, as a backup has, or stands in a document.
    Misnamed,
    /// What the original simulator made of a program.
    Generated,
    /// A `.ham` file without a `main`, or methods that a case calls.
    Fragment,
}

pub(in crate::grade) struct Candidate {
    pub likelihood: Likelihood,
    pub path: PathBuf,
    /// Its text was taken out of a document.
    pub is_extracted: bool,
    /// It is a class and no program, so it serves only a task that calls it.
    pub is_class: bool,
}

#[derive(Default)]
pub(in crate::grade) struct Unpacked {
    pub files: MemoryFiles,
    pub programs: Vec<Candidate>,
    /// The folders with class files, and their parents, in which packages may start.
    class_folders: BTreeSet<PathBuf>,
    pub has_package: bool,
    /// What could not be read, and why.
    pub notes: Vec<Text>,
    /// The first few names, to say what came in place of a program.
    pub names: Vec<String>,
    /// The download itself is damaged where this learner's files lie.
    pub is_damaged: bool,
    files_read: usize,
}

impl Unpacked {
    pub(super) fn of(items: &[Item], sheet: &Sheet) -> Self {
        Self::within(items, sheet, MAX_UNPACKED_BYTES)
    }

    pub(super) fn within(items: &[Item], sheet: &Sheet, mut bytes: usize) -> Self {
        let mut unpacked = Self::default();
        unpacked.add_all(items, sheet, 0, &mut bytes);
        unpacked
    }

    pub fn classpath(&self) -> Vec<PathBuf> {
        let mut folders: Vec<_> = self.class_folders.iter().cloned().collect();
        folders.sort_by_key(|folder| folder.components().count());
        folders.truncate(MAX_CLASSPATH);
        folders.sort();
        folders
    }

    fn add_all(&mut self, items: &[Item], sheet: &Sheet, depth: usize, budget: &mut usize) {
        let mut items: Vec<&Item> = items.iter().filter(|item| !item.is_folder()).collect();
        // Should a limit be reached, the files that matter most have been read.
        items.sort_by_cached_key(|item| {
            (!sheet.asks_for(item.name().as_ref()), item.path.len(), item.extension() != "ham")
        });
        for item in items {
            if self.names.len() <= MAX_NOTES {
                self.names.push(if self.names.len() < MAX_NOTES { abridged(item.name()) } else { "…".to_owned() });
            }
            if is_never_a_program(item) {
                continue;
            }
            self.files_read += 1;
            if self.files_read > MAX_FILES {
                let cause =
                    text!("Die Abgabe hat mehr als {MAX_FILES} Dateien", "the hand-in has more than {MAX_FILES} files");
                return self.note(item, cause);
            }
            if let Err(cause) = self.add(item, sheet, depth, budget) {
                self.is_damaged |= item.is_downloaded && item.read(MAX_UNPACKED_BYTES).is_err();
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

    fn add(&mut self, item: &Item, sheet: &Sheet, depth: usize, budget: &mut usize) -> Result<(), Text> {
        let extension = item.extension();
        if OTHER_ARCHIVES.contains(&extension.as_str()) {
            return Err(text!("Nur Zip-Archive lassen sich öffnen", "only zip archives can be opened"));
        }
        let is_extracted = is_document(item);
        if !is_extracted && (extension == "zip" || item.is_zip()) {
            if depth == MAX_ZIP_DEPTH {
                return Err(text!(
                    "Mehr als {MAX_ZIP_DEPTH} Zips stecken ineinander",
                    "more than {MAX_ZIP_DEPTH} zips lie in each other"
                ));
            }
            let items = item.open_zip(budget)?;
            self.add_all(&items, sheet, depth + 1, budget);
            return Ok(());
        }
        let bytes = match is_extracted {
            true => code_in(item, budget)?.into_bytes(),
            false => item.read(MAX_SOURCE_BYTES.min(*budget) + 1).map_err(|error| unreadable(&error))?,
        };
        if bytes.len() > MAX_SOURCE_BYTES.min(*budget) {
            *budget = budget.saturating_sub(bytes.len());
            let (one, all) = (MAX_SOURCE_BYTES >> 20, MAX_UNPACKED_BYTES >> 20);
            return Err(text!(
                "Eine Datei darf {one} MiB haben, eine Abgabe {all} MiB",
                "the limit is {one} MiB for a file and {all} MiB for a hand-in"
            ));
        }
        *budget -= bytes.len();
        self.add_source(item.path.iter().collect(), bytes, is_extracted, sheet);
        Ok(())
    }

    fn add_source(&mut self, path: PathBuf, mut bytes: Vec<u8>, is_extracted: bool, sheet: &Sheet) {
        let text = decode(&bytes);
        let (is_ham, is_java) = (stem_before(&path, ".ham").is_some(), stem_before(&path, ".java").is_some());
        let is_called = || sheet.tasks.iter().any(|task| task.exercise.calls_into(&text));
        let (kind, mut is_class) = (file_kind(&text), false);
        let likelihood = match (kind, has_main(&text)) {
            _ if is_java && text.contains(GENERATED_MARK) => {
                let Some(program) = unwrapped(&text) else { return };
                bytes = program.into_bytes();
                Some(Likelihood::Generated)
            }
            (FileKind::Other(_), _) => is_ham.then_some(Likelihood::Program),
            // As with a misspelt `main`, which deserves the compiler's message.
            (_, false) if is_java && kind != FileKind::Class && Shape::of(&text).has_methods => {
                self.add_class(&path, &text);
                Some(Likelihood::Fragment)
            }
            (FileKind::Class, _) | (_, false) if kind == FileKind::Class || is_java => {
                self.add_class(&path, &text);
                is_class = true;
                is_called().then_some(Likelihood::Fragment)
            }
            (_, true) => {
                if is_java && Shape::of(&text).is_of_classes() {
                    self.add_class(&path, &text);
                }
                Some(if is_ham { Likelihood::Program } else { Likelihood::Misnamed })
            }
            (_, false) => (is_ham || is_called()).then_some(Likelihood::Fragment),
        };
        if likelihood.is_some() || is_class {
            self.files.insert(&path, bytes);
        }
        self.programs.extend(likelihood.map(|likelihood| Candidate { likelihood, path, is_extracted, is_class }));
    }

    fn add_class(&mut self, path: &Path, text: &str) {
        self.class_folders.extend(path.ancestors().skip(1).map(Path::to_owned));
        self.has_package |= text
            .lines()
            .any(|line| line.rsplit("*/").next().is_some_and(|code| code.trim_start().starts_with("package ")));
    }
}

pub(super) fn is_never_a_program(item: &Item) -> bool {
    IGNORED.contains(&item.extension().as_str()) && !is_document(item)
}

/// In any case of letters, since a word processor begins a line with a capital.
fn has_main(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let mut behind_void = text.split("void").skip(1);
    behind_void
        .any(|rest| rest.trim_start().strip_prefix("main").is_some_and(|rest| rest.trim_start().starts_with('(')))
}

/// The program inside the class that the original simulator wraps around it.
fn unwrapped(java: &str) -> Option<String> {
    let mark = java.find(GENERATED_MARK)?;
    let (head, body) = (java[..mark].rfind("public class ")?, mark + java[mark..].find('{')? + 1);
    let kind = if java[head..mark].contains("IHamster") { "" } else { "/*object-oriented program*/" };
    Some(format!("{kind}{}{}", &java[..head], java.get(body..java.rfind('}')?)?))
}
