//! Finds the learners in the files, folders and zips that a teacher names. Each learner's files stay apart.

mod item;
mod moodle;
mod unpack;

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use item::{Item, list_folder};
use moodle::MoodleName;
pub(super) use unpack::{Likelihood, Unpacked};

use super::exercise::SETTINGS_FILE;
use super::output::abridged;
use crate::diagnostic::{Diagnostic, catalogue, read_file, steers_terminal};
use crate::source::{Disk, Files};

/// The most that one hand-in may unpack to, and that the zips around the learners' folders may.
const MAX_UNPACKED_BYTES: usize = 64 << 20;
/// The most zips that may be wrapped around a class.
const MAX_WRAPPINGS: usize = 3;

catalogue! {
    unreadable_hand_ins(path, cause) {
        "`{path}` lässt sich nicht öffnen: {cause}.", "`{path}` cannot be opened: {cause}."
    }
}

/// What a folder or zip without Moodle's names holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Grouping {
    /// A class, if two or more of its entries hold a program. Otherwise one learner's files.
    Guess,
    /// One learner's files.
    Single,
}

/// What one learner has handed in.
pub(crate) struct HandIn {
    /// One line of text.
    pub name: String,
    /// The folder under which Moodle takes feedback for this learner.
    pub moodle_folder: Option<String>,
    pub(super) content: Content,
}

pub(super) enum Content {
    /// A program that was named itself. It uses the classes beside it, as it does in `hamster run`.
    Program(PathBuf),
    Files(Bundle),
}

#[derive(Default)]
pub(super) struct Bundle(Vec<Item>);

impl Bundle {
    pub fn unpack(&self) -> Unpacked {
        Unpacked::of(&self.0)
    }
}

impl HandIn {
    pub fn of_program(path: &Path) -> Self {
        Self::new(stem(&path.file_name().unwrap_or_default().to_string_lossy()), Content::Program(path.to_owned()))
    }

    fn of_items(name: &str, items: Vec<Item>) -> Self {
        Self::new(name, Content::Files(Bundle(items)))
    }

    fn new(name: &str, content: Content) -> Self {
        let name = name.replace(|character: char| character.is_control() || steers_terminal(character), " ");
        Self { name: abridged(name.trim()), moodle_folder: None, content }
    }
}

/// The hand-ins in the order of `paths`, and within each by name.
pub(crate) fn collect(paths: &[PathBuf], grouping: Grouping) -> Result<Vec<HandIn>, Diagnostic> {
    let mut roster = Roster::default();
    for path in paths {
        let first = roster.hand_ins.len();
        roster.add(path, grouping)?;
        roster.order.extend(first..roster.hand_ins.len());
        roster.order[first..].sort_by_cached_key(|&index| sort_key(&roster.hand_ins[index].name));
    }
    let mut hand_ins: Vec<Option<HandIn>> = roster.hand_ins.into_iter().map(Some).collect();
    Ok(roster.order.into_iter().filter_map(|index| hand_ins[index].take()).collect())
}

#[derive(Default)]
struct Roster {
    hand_ins: Vec<HandIn>,
    /// Indices into `hand_ins`, as they are to be listed.
    order: Vec<usize>,
    /// By Moodle's name and ID, since a learner's files may come through several paths.
    known: HashMap<(String, String), usize>,
}

impl Roster {
    fn add(&mut self, path: &Path, grouping: Grouping) -> Result<(), Diagnostic> {
        let refuse = |cause| unreadable_hand_ins(path.display(), cause).about(path);
        let named = if path.file_name().is_some() { path.to_owned() } else { Disk.absolute(path) };
        let name = named.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let whole = Item::on_disk(path, vec![name.clone()]);
        let mut items = Vec::new();
        if path.is_dir() {
            items.push(Item::on_disk(path, vec![name.clone(), String::new()]));
            list_folder(path, &whole.path, &mut items).map_err(refuse)?;
        } else if path.is_file() && (whole.extension() == "zip" || whole.is_zip()) {
            match whole.open_zip(&mut 0) {
                Ok(zipped) if MoodleName::parse(&name).is_none() => items = zipped,
                // As one learner's hand-in, a broken zip is noted and does not end the grading.
                _ => items.push(whole),
            }
        } else if MoodleName::parse(&name).is_some() && path.is_file() {
            items.push(whole);
        } else {
            if !path.exists() {
                read_file(path, &Disk)?;
            }
            self.hand_ins.push(HandIn::of_program(path));
            return Ok(());
        }
        self.sort_out(if path.is_dir() { &name } else { stem(&name) }, unwrap(items), grouping);
        Ok(())
    }

    fn sort_out(&mut self, name: &str, items: Vec<Item>, grouping: Grouping) {
        let (moodles, others): (Vec<_>, Vec<_>) = items.into_iter().partition(is_moodles);
        let is_class = !moodles.is_empty();
        moodles.into_iter().for_each(|item| self.add_moodles(item));
        let entries = Entry::all(&others);
        let with_program = entries.iter().filter(|entry| entry.has_program && entry.has_main).count();
        // A pack that comes back holds a checker or a starter beside the learner's program.
        let is_pack = others.iter().any(|item| item.path == [SETTINGS_FILE]);
        if !is_class && (grouping == Grouping::Single || is_pack || with_program < 2) {
            return self.hand_ins.push(HandIn::of_items(name, others));
        }

        // Classes that lie loose beside loose programs have no other owner.
        let has_loose_program = entries.iter().any(|entry| entry.has_program && entry.is_loose);
        let (shared, own): (Vec<_>, Vec<_>) = entries
            .into_iter()
            .partition(|entry| !entry.has_program && (entry.is_loose || entry.has_package && has_loose_program));
        let shared: Vec<Item> =
            shared.into_iter().filter(|entry| entry.has_source).flat_map(|entry| entry.items).collect();
        for mut entry in own.into_iter().filter(|entry| entry.has_program || !is_class) {
            if entry.is_loose {
                entry.items.extend(shared.iter().cloned());
            }
            self.hand_ins.push(HandIn::of_items(&entry.name, entry.items));
        }
    }

    fn add_moodles(&mut self, mut item: Item) {
        let path = std::mem::take(&mut item.path);
        let Some((depth, moodle)) = MoodleName::find(&path) else { return };
        let index = *self.known.entry((moodle.learner.to_owned(), moodle.id.to_owned())).or_insert_with(|| {
            self.hand_ins.push(HandIn::of_items(moodle.learner, Vec::new()));
            self.hand_ins.len() - 1
        });
        let hand_in = &mut self.hand_ins[index];
        if moodle.is_of_files() || hand_in.moodle_folder.is_none() {
            hand_in.moodle_folder = Some(moodle.prefix.to_owned());
        }
        let own_name = Some(moodle.rest.to_owned()).filter(|rest| !matches!(&**rest, "" | "." | ".."));
        item.path = own_name.into_iter().chain(path[depth + 1..].iter().cloned()).collect();
        if let Content::Files(bundle) = &mut hand_in.content {
            bundle.0.push(item);
        }
    }
}

/// A file, folder or zip at the top of what may be a class.
struct Entry {
    name: String,
    items: Vec<Item>,
    /// A file that is no archive.
    is_loose: bool,
    has_program: bool,
    has_main: bool,
    has_source: bool,
    has_package: bool,
}

impl Entry {
    fn all(items: &[Item]) -> Vec<Entry> {
        let mut groups: BTreeMap<&str, Vec<Item>> = BTreeMap::new();
        for item in items.iter().filter(|item| !item.path[0].is_empty()) {
            groups.entry(&item.path[0]).or_default().push(item.clone());
        }
        let entry = |(name, items): (&str, Vec<Item>)| {
            let unpacked = Unpacked::of(&items);
            let is_file = items[0].path.len() == 1;
            Entry {
                name: if is_file { stem(name) } else { name }.to_owned(),
                is_loose: is_file && unpacked.notes.is_empty() && !items[0].is_zip(),
                // A backup or a stale copy beside a program is no second learner.
                has_program: unpacked.programs.iter().any(|(likelihood, _)| {
                    *likelihood != Likelihood::Misnamed || !is_file || !has_original(name, &groups)
                }),
                has_main: unpacked.programs.iter().any(|(likelihood, _)| *likelihood != Likelihood::Fragment),
                has_source: unpacked.programs.is_empty() && unpacked.files.iter().next().is_some(),
                has_package: unpacked.has_package,
                items,
            }
        };
        groups.iter().map(|(name, items)| entry((name, items.clone()))).collect()
    }
}

fn has_original(copy: &str, names: &BTreeMap<&str, Vec<Item>>) -> bool {
    let front = copy.split('.').next().unwrap_or(copy);
    names.contains_key(format!("{front}.ham").as_str())
}

fn is_moodles(item: &Item) -> bool {
    MoodleName::find(&item.path).is_some()
}

/// Opens the zips that hold a class, and drops the folders that hold everything.
fn unwrap(mut items: Vec<Item>) -> Vec<Item> {
    let mut budget = MAX_UNPACKED_BYTES;
    for _ in 0..MAX_WRAPPINGS {
        drop_common_folders(&mut items);
        let is_alone = items.iter().filter(|item| !item.path[0].is_empty()).count() == 1;
        let mut open = |item: &Item| {
            let zipped =
                (item.extension() == "zip" && !is_moodles(item)).then(|| item.open_zip(&mut budget).ok())??;
            (is_alone && !zipped.is_empty() || zipped.iter().any(is_moodles)).then_some(zipped)
        };
        items = items.into_iter().flat_map(|item| open(&item).unwrap_or_else(|| vec![item])).collect();
    }
    drop_common_folders(&mut items);
    items
}

fn drop_common_folders(items: &mut Vec<Item>) {
    loop {
        items.retain(|item| !item.path[0].is_empty());
        let Some(first) = items.first().map(|item| item.path[0].clone()) else { return };
        if MoodleName::parse(&first).is_some() || items.iter().any(|item| item.path.len() < 2 || item.path[0] != first)
        {
            return;
        }
        items.iter_mut().for_each(|item| drop(item.path.remove(0)));
    }
}

/// A file's name without its extension, or both of `.ham.txt`.
fn stem(name: &str) -> &str {
    let shorter = |name: &'_ str| name.rfind('.').filter(|&dot| dot > 0).unwrap_or(name.len());
    let once = &name[..shorter(name)];
    if once.to_lowercase().ends_with(".ham") { &once[..shorter(once)] } else { once }
}

/// As in a German class list.
fn sort_key(name: &str) -> String {
    let plain = [("ä", "a"), ("ö", "o"), ("ü", "u"), ("ß", "ss"), ("é", "e"), ("ç", "c"), ("ş", "s"), ("\u{308}", "")];
    plain.iter().fold(name.to_lowercase(), |name, (letter, base)| name.replace(letter, base))
}
