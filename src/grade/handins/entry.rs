//! A file, folder or zip at one level of a download. A zip counts as a folder.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::MAX_UNPACKED_BYTES;
use super::item::Item;
use super::moodle::MoodleName;
use super::unpack::{Candidate, Likelihood, Unpacked};
use crate::grade::Sheet;

/// What the zips around the learners' files may unpack to, all together.
pub(super) type Budget = Rc<std::cell::Cell<usize>>;
const MAX_OPENED_BYTES: usize = 8 * MAX_UNPACKED_BYTES;
const MAX_GLANCED_BYTES: usize = 1 << 20;

pub(super) struct Entry {
    pub name: String,
    /// The folders and zips above it and its own name, as `--each` would match it.
    pub path: Vec<String>,
    /// Their paths start with `name`.
    pub items: Vec<Item>,
    children: OnceCell<Vec<Entry>>,
    contents: OnceCell<Contents>,
    budget: Budget,
}

/// What an entry holds, as far as that tells whose it is.
#[derive(Clone, Copy)]
pub(super) struct Contents {
    /// Anything that would be graded.
    pub has_work: bool,
    /// A program, as opposed to an empty or stray `.ham` file.
    pub has_program: bool,
    /// Classes that serve programs, and nothing else.
    pub has_only_classes: bool,
    pub has_package: bool,
}

impl Entry {
    /// The items' paths start with `name`.
    pub fn root(name: &str, items: Vec<Item>) -> Self {
        Self::new(name, Vec::new(), items, Rc::new(MAX_OPENED_BYTES.into()))
    }

    fn new(name: &str, path: Vec<String>, items: Vec<Item>, budget: Budget) -> Self {
        Self { name: name.to_owned(), path, items, children: OnceCell::new(), contents: OnceCell::new(), budget }
    }

    pub fn file(&self) -> Option<&Item> {
        self.items.first().filter(|item| item.path.len() == 1)
    }

    pub fn is_zip(&self) -> bool {
        self.file().is_some_and(|file| file.extension() == "zip")
    }

    /// A folder or a zip.
    pub fn is_container(&self) -> bool {
        self.file().is_none_or(|file| matches!(&*file.extension(), "zip" | "rar" | "7z" | "gz" | "tgz" | "tar"))
    }

    /// Without a file's extension, or both of `.ham.txt`.
    pub fn stem(&self) -> &str {
        if self.file().is_some() { stem(&self.name) } else { &self.name }
    }

    pub fn moodle(&self) -> Option<MoodleName<'_>> {
        MoodleName::parse(&self.name)
    }

    /// By name, without the reports of an earlier grading. None in a plain file or a damaged zip.
    pub fn children(&self) -> &[Entry] {
        self.children.get_or_init(|| {
            let mut groups: BTreeMap<String, Vec<Item>> = BTreeMap::new();
            for item in self.inside().into_iter().filter(|item| !item.path[0].is_empty()) {
                groups.entry(item.path[0].clone()).or_default().push(item);
            }
            let child = |(name, items): (String, Vec<Item>)| {
                Self::new(&name, [&self.path[..], std::slice::from_ref(&name)].concat(), items, self.budget.clone())
            };
            let may_be_report = |file: &&Item| matches!(&*file.extension(), "zip" | "html" | "htm" | "csv" | "xml");
            let is_report = |entry: &Entry| {
                entry.moodle().is_none() && entry.file().filter(may_be_report).is_some_and(Item::is_report)
            };
            groups.into_iter().map(child).filter(|entry| !is_report(entry)).collect()
        })
    }

    fn inside(&self) -> Vec<Item> {
        let Some(file) = self.file() else {
            return self.items.iter().filter(|item| item.path.len() > 1).map(|item| item.below(1)).collect();
        };
        // A learner's bomb takes no more of the budget than a hand-in may.
        let allowed =
            self.budget.get().min(if self.path.len() > 1 { MAX_UNPACKED_BYTES } else { 2 * MAX_UNPACKED_BYTES });
        let mut left = allowed;
        let zipped = if self.is_zip() { file.open_zip(&mut left).unwrap_or_default() } else { Vec::new() };
        self.budget.set(self.budget.get() - if zipped.is_empty() { 0 } else { allowed - left });
        zipped.iter().map(|item| item.below(1)).collect()
    }

    /// The files that count as those of a learner who is this entry.
    pub fn own_items(&self) -> Vec<Item> {
        if self.file().is_some() { self.items.clone() } else { self.inside() }
    }

    pub fn contents(&self, sheet: &Sheet) -> Contents {
        *self.contents.get_or_init(|| {
            let unpacked = Unpacked::of(&self.items, sheet);
            let mut work = unpacked.programs.iter().filter(|program| !sheet.is_teachers(&program.path)).peekable();
            let has_work = work.peek().is_some();
            Contents {
                has_work,
                has_program: work.any(|program| sheet.has_calls() || program.likelihood != Likelihood::Fragment),
                has_only_classes: unpacked.programs.is_empty() && unpacked.files.iter().next().is_some(),
                has_package: unpacked.has_package,
            }
        })
    }

    /// A quick look, since a folder may have many entries. What is too large for it may hold one.
    pub fn may_hold_program(&self, sheet: &Sheet) -> bool {
        let unpacked = Unpacked::within(&self.items, sheet, MAX_GLANCED_BYTES);
        let is_program =
            |it: &Candidate| it.likelihood != Likelihood::Fragment || sheet.has_calls() && self.is_container();
        !unpacked.notes.is_empty() || unpacked.programs.iter().any(is_program)
    }

    /// Its children without the accessories.
    pub fn work(&self) -> Vec<&Entry> {
        self.children().iter().filter(|entry| !entry.is_accessory()).collect()
    }

    /// A file that the simulator leaves beside a program, other than a territory of the exercise.
    pub fn is_by_product(&self, sheet: &Sheet) -> bool {
        let is_the_exercises = || sheet.cases().any(|(_, case)| case.territory.as_ref() == Some(&self.name));
        self.file().is_some_and(|file| matches!(&*file.extension(), "ter" | "class"))
            && !self.name.starts_with('.')
            && !is_the_exercises()
            && !sheet.asks_for(self.name.as_ref())
    }

    /// A list, a setting or a territory, which platforms and teachers put beside the learners.
    pub fn is_accessory(&self) -> bool {
        const EXTENSIONS: [&str; 13] =
            ["xlsx", "xls", "ods", "csv", "xml", "json", "toml", "ter", "class", "ini", "db", "lnk", "url"];
        self.moodle().is_none()
            && self.file().is_some_and(|file| EXTENSIONS.contains(&&*file.extension()) || self.name.starts_with('.'))
    }
}

/// A file's name without its extension, or both of `.ham.txt`.
pub(super) fn stem(name: &str) -> &str {
    let shorter = |name: &'_ str| name.rfind('.').filter(|&dot| dot > 0).unwrap_or(name.len());
    let once = &name[..shorter(name)];
    if [".ham", ".java", ".tar"].iter().any(|inner| once.to_lowercase().ends_with(inner)) {
        &once[..shorter(once)]
    } else {
        once
    }
}
