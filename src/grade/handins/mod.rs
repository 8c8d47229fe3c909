//! Finds the learners in the files, folders and zips that a teacher names. Each learner's files stay apart.

mod document;
mod entry;
mod item;
pub(super) mod messages;
mod moodle;
mod naming;
mod pattern;
mod platforms;
mod share;
mod split;
mod unpack;

use std::collections::{HashMap, HashSet};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use entry::{Entry, stem};
use item::{Item, is_litter, list_folder};
use moodle::MoodleName;
use pattern::Pattern;
use serde::{Deserialize, Serialize};
use split::Splitter;
pub(super) use unpack::{Candidate, Likelihood, Unpacked};

use super::Sheet;
use super::names::sort_key;
use super::output::abridged;
use super::verdict::join;
use crate::diagnostic::{Diagnostic, Message, Text, read_file, steers_terminal, text};
use crate::source::{Disk, Files, MemoryFiles};

/// The most that one hand-in may unpack to.
const MAX_UNPACKED_BYTES: usize = 64 << 20;
/// The most names that a message lists.
const MAX_QUOTED: usize = 8;

/// What a folder or zip holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Grouping {
    /// What its layout suggests, with a warning if another reading is plausible.
    #[default]
    Guess,
    /// One learner's files, unless they have Moodle's names.
    Single,
    /// A learner for each folder or file that matches, as with `7*/*`.
    Each(String),
}

/// What one learner has handed in.
pub(crate) struct HandIn {
    /// One line of text.
    pub name: String,
    /// The platform's number for this learner. On a share, where names repeat, the path.
    pub id: Option<String>,
    /// The folder under which Moodle takes feedback for this learner.
    pub moodle_folder: Option<String>,
    /// Where it lies in the download.
    place: String,
    pub(super) notes: Vec<Text>,
    pub(super) content: Content,
}

pub(super) enum Content {
    /// The model solution of each task.
    Solutions,
    /// A program that was named itself. It uses the classes beside it, as it does in `hamster run`.
    Program(PathBuf),
    Files(Bundle),
}

#[derive(Default)]
pub(super) struct Bundle {
    own: Vec<Item>,
    /// Class files that lie loose beside the learners, and so have no owner.
    shared: Arc<[Item]>,
}

impl Bundle {
    pub fn unpack(&self, sheet: &Sheet) -> Unpacked {
        Unpacked::of(&self.own, sheet)
    }

    pub fn unpack_shared(&self, sheet: &Sheet) -> Unpacked {
        Unpacked::of(&self.shared, sheet)
    }
}

impl HandIn {
    /// Named as the model solution is.
    pub fn of_solutions(sheet: &Sheet) -> Self {
        let path = sheet.tasks[0].exercise.solution.as_deref().filter(|_| !sheet.has_tasks);
        Self::new(
            stem(&path.and_then(Path::file_name).map_or("solution".into(), |name| name.to_string_lossy())),
            Content::Solutions,
        )
    }

    fn of_items(name: &str, own: Vec<Item>) -> Self {
        Self::new(name, Content::Files(Bundle { own, ..Bundle::default() }))
    }

    fn of_moodles(entry: &Entry) -> Option<Self> {
        let moodle = entry.moodle()?;
        let own_name = Some(moodle.rest.to_owned()).filter(|rest| !matches!(&**rest, "" | "." | ".."));
        let renamed = |item: &Item| {
            let mut item = item.below(1);
            item.path.splice(0..0, own_name.clone());
            item
        };
        Some(Self {
            id: moodle.id.map(str::to_owned),
            moodle_folder: Some(moodle.prefix.to_owned()),
            ..Self::of_items(moodle.learner, entry.items.iter().map(renamed).collect())
        })
    }

    fn new(name: &str, content: Content) -> Self {
        let (name, place) = (one_line(name), String::new());
        Self { name, id: None, moodle_folder: None, place, notes: Vec::new(), content }
    }

    /// Files that would replace earlier ones go into a folder of their own.
    fn add(&mut self, items: impl IntoIterator<Item = Item>) {
        let Content::Files(Bundle { own, .. }) = &mut self.content else { return };
        let mut items: Vec<Item> = items.into_iter().collect();
        let replaces = |item: &Item| !item.is_folder() && own.iter().take(1000).any(|old| old.path == item.path);
        if items.iter().any(replaces) {
            items.iter_mut().for_each(|item| item.path.insert(0, (own.len() + 1).to_string()));
        }
        own.extend(items);
    }

    fn share(&mut self, classes: Arc<[Item]>) {
        if let Content::Files(bundle) = &mut self.content {
            bundle.shared = classes;
        }
    }
}

pub(super) fn one_line(name: &str) -> String {
    abridged(name.replace(|character: char| character.is_control() || steers_terminal(character), " ").trim())
}

pub(super) fn quoted(names: impl IntoIterator<Item = impl Display>) -> String {
    let mut names = names.into_iter();
    let mut list: Vec<String> =
        names.by_ref().take(MAX_QUOTED).map(|name| format!("`{}`", one_line(&name.to_string()))).collect();
    list.extend(names.next().map(|_| "…".to_owned()));
    list.join(", ")
}

/// A file, folder or zip that the teacher names.
pub(crate) struct Input {
    /// For messages.
    path: PathBuf,
    name: String,
    /// Their paths start with `name`.
    items: Vec<Item>,
    is_on_disk: bool,
}

impl Input {
    /// What lies at a path in `left_out`, which are canonical, is no part of it.
    pub fn on_disk(path: &Path, left_out: &[PathBuf]) -> Result<Self, Diagnostic> {
        let named = if path.file_name().is_some() { path.to_owned() } else { Disk.absolute(path) };
        let name = named.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut items = vec![Item::on_disk(path, vec![name.clone()])];
        if path.is_dir() {
            items[0].path.push(String::new());
            let listed = list_folder(&Disk.absolute(path), std::slice::from_ref(&name), left_out, &mut items);
            listed.map_err(|cause| messages::unreadable_hand_ins(path.display(), cause).about(path))?;
        } else if !path.exists() {
            read_file(path, &Disk)?;
        }
        Ok(Self { path: path.to_owned(), name, items, is_on_disk: true })
    }

    /// The one file or folder at the top of `files`, or else all of them as a folder called `name`.
    pub fn in_memory(name: &str, files: &MemoryFiles) -> Self {
        let parts = |path: &Path| -> Vec<String> {
            let parts = path.iter().map(|part| part.to_string_lossy().replace('\\', "_"));
            parts.filter(|part| !matches!(&**part, "/" | "." | "..")).collect()
        };
        let mut items: Vec<Item> = files.iter().map(|(path, bytes)| Item::in_memory(bytes, parts(path))).collect();
        items.retain(|item| !item.path.is_empty() && !item.path.iter().any(|part| is_litter(part)));
        let top =
            items.first().map(|item| item.path[0].clone()).filter(|top| items.iter().all(|item| item.path[0] == *top));
        if top.is_none() {
            items.iter_mut().for_each(|item| item.path.insert(0, name.to_owned()));
        }
        let name = top.unwrap_or_else(|| name.to_owned());
        Self { path: PathBuf::from(&name), name, items, is_on_disk: false }
    }

    fn split(self, grouping: &Grouping, splitter: &mut Splitter) -> Result<(), Message> {
        let root = Entry::root(&self.name, self.items);
        if let Some(hand_in) = HandIn::of_moodles(&root) {
            splitter.found.push(hand_in);
            return Ok(());
        }
        let name = root.stem().to_owned();
        let root = match root.file() {
            None => root,
            Some(file)
                if self.is_on_disk && !self.path.is_file()
                    || document::is_document(file)
                    || !(root.is_zip() || file.is_zip()) =>
            {
                let is_program = self.is_on_disk
                    && (!self.path.is_file() || !document::is_document(file) && !unpack::is_never_a_program(file));
                let program = || HandIn::new(&name, Content::Program(self.path.clone()));
                let hand_in = if is_program { program() } else { HandIn::of_items(&name, root.items.clone()) };
                splitter.found.push(HandIn { place: self.path.display().to_string(), ..hand_in });
                return Ok(());
            }
            Some(zip) => match zip.open_zip(&mut 0) {
                // As one learner's hand-in, a broken zip is noted and does not end the grading.
                Err(_) if *grouping == Grouping::Single => {
                    splitter.as_one(&name, root.items.clone());
                    return Ok(());
                }
                Err(cause) => return Err(messages::unreadable_hand_ins(self.path.display(), cause)),
                Ok(mut items) => {
                    items.iter_mut().for_each(|item| item.is_downloaded = true);
                    Entry::root(&self.name, items)
                }
            },
        };
        match grouping {
            Grouping::Each(pattern) => splitter.by_pattern(&root, &Pattern::new(pattern))?,
            _ => splitter.guess(&name, &root, *grouping == Grouping::Single)?,
        }
        for hand_in in splitter.found.iter_mut().filter(|hand_in| hand_in.place.is_empty()) {
            hand_in.place = self.path.display().to_string();
        }
        Ok(())
    }
}

/// The files in a zip, within the limits of a hand-in.
pub(super) fn files_in_zip(bytes: &[u8]) -> Result<MemoryFiles, Text> {
    let (mut files, mut budget) = (MemoryFiles::default(), MAX_UNPACKED_BYTES);
    for item in Item::in_memory(bytes, Vec::new()).open_zip(&mut budget)?.iter().filter(|item| !item.is_folder()) {
        files.insert(item.path.iter().collect::<PathBuf>(), item.read_within(&mut budget)?);
    }
    Ok(files)
}

/// Whether the file at this path is a report of an earlier grading.
pub(crate) fn is_report(path: &Path) -> bool {
    Item::on_disk(path, vec![String::new()]).is_report()
}

/// The learners, and how they were found.
#[derive(Default)]
pub(crate) struct Class {
    /// In the order of the inputs, and within each by name.
    pub hand_ins: Vec<HandIn>,
    /// One line. It is empty where only programs were named.
    pub split: Text,
    /// Other readings that are plausible, each with the option that chooses it.
    pub warnings: Vec<Message>,
}

impl Class {
    pub fn of(inputs: Vec<Input>, grouping: &Grouping, sheet: &Sheet) -> Result<Self, Diagnostic> {
        let (mut class, mut lines) = (Self::default(), Vec::new());
        // By Moodle's name and ID, since a learner's files may come through several paths.
        let mut known: HashMap<(String, Option<String>), usize> = HashMap::new();
        for input in inputs {
            let mut splitter = Splitter { sheet, found: Vec::new(), layout: Text::default(), warnings: Vec::new() };
            let (path, before) = (input.path.clone(), class.hand_ins.len());
            input.split(grouping, &mut splitter).map_err(|message| message.about(&path))?;
            let Splitter { mut found, layout, warnings, .. } = splitter;
            found.sort_by_cached_key(|hand_in| sort_key(&hand_in.name));
            for hand_in in found {
                let next = class.hand_ins.len();
                let key = hand_in.moodle_folder.as_ref().map(|_| (hand_in.name.clone(), hand_in.id.clone()));
                match key.map_or(next, |key| *known.entry(key).or_insert(next)) {
                    index if index == next => class.hand_ins.push(hand_in),
                    index => class.hand_ins[index].merge(hand_in),
                }
            }
            class.warnings.extend(warnings);
            if layout != Text::default() {
                let (name, count) = (one_line(&path.display().to_string()), class.hand_ins.len() - before);
                let count = if count == 1 {
                    text!("1 Abgabe", "1 hand-in")
                } else {
                    text!("{count} Abgaben", "{count} hand-ins")
                };
                lines.push(text!("`{name}`: {count}, {layout}.", "`{name}`: {count}, {layout}."; count, layout));
            }
        }
        class.split = join(&lines);
        class.tell_namesakes_apart();
        Ok(class)
    }

    fn tell_namesakes_apart(&mut self) {
        let mut seen = HashSet::new();
        let repeated: HashSet<String> =
            self.hand_ins.iter().map(|it| it.name.clone()).filter(|name| !seen.insert(name.clone())).collect();
        for hand_in in self.hand_ins.iter_mut().filter(|it| it.id.is_none() && repeated.contains(&it.name)) {
            hand_in.id = Some(one_line(&hand_in.place)).filter(|place| !place.is_empty());
        }
    }
}

impl HandIn {
    /// Adds another of Moodle's folders or files of the same learner.
    fn merge(&mut self, other: HandIn) {
        if other.moodle_folder.as_deref().and_then(MoodleName::parse).is_some_and(|name| name.is_of_files()) {
            self.moodle_folder = other.moodle_folder;
        }
        if let Content::Files(bundle) = other.content {
            self.add(bundle.own);
        }
    }
}
