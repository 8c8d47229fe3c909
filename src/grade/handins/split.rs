//! Tells the learners apart in one folder or zip. Where that can be read in two ways, it says so.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex_lite::Regex;

use super::entry::Entry;
use super::item::Item;
use super::platforms::{ilias_id, last_version, moodle_learners};
use super::{HandIn, messages, quoted};
use crate::diagnostic::{Message, Text, text};
use crate::grade::Sheet;

/// The most folders and zips that may be wrapped around a class.
const MAX_WRAPPINGS: usize = 8;

/// Such as `7a`, `10 b`, `Q1` or `Klasse 9`.
static CLASS_NAME: LazyLock<Regex> = LazyLock::new(|| {
    let pattern =
        r"(?i)^(\d\d?[ ._-]?[a-z]\d?|ef|q[1-4]|(klasse|class|kurs|course|jahrgang|year|inf|gk|lk)[ ._-]*(\d.*|[a-z]))$";
    Regex::new(pattern).expect("the pattern is valid")
});

pub(super) struct Splitter<'a> {
    pub sheet: &'a Sheet,
    pub found: Vec<HandIn>,
    /// How they were told apart.
    pub layout: Text,
    pub warnings: Vec<Message>,
}

/// The one folder or zip among the entries, if beside it lie only lists.
pub(super) fn only_container(entries: &[Entry]) -> Option<&Entry> {
    let mut others = entries.iter().filter(|entry| !entry.is_accessory());
    others.next().filter(|entry| others.next().is_none() && entry.is_container())
}

/// The pattern that matches each entry of a folder.
pub(super) fn each_in(folder: &Entry) -> String {
    folder.path.iter().map(|part| format!("{}/", part.replace('[', "?"))).collect::<String>() + "*"
}

/// Such as `Anna Albers`, `Albers, Anna` or `anna.albers`.
fn is_persons_name(name: &str) -> bool {
    let mut words = name.split([' ', ',', '.', '_']).filter(|word| !word.is_empty());
    words.clone().count() >= 2
        && words.all(|word| word.chars().count() > 1 && !word.contains(|it: char| it.is_ascii_digit()))
}

impl Splitter<'_> {
    pub fn as_one(&mut self, name: &str, items: Vec<Item>) {
        self.found.push(HandIn::of_items(name, items));
        self.layout = text!("alles zusammen ist eine", "all of it is one");
    }

    /// With `is_single`, only Moodle's names make a class.
    pub fn guess(&mut self, name: &str, root: &Entry, is_single: bool) -> Result<(), Message> {
        let mut folder = root;
        for _ in 0..MAX_WRAPPINGS {
            let may_split = !is_single || folder.children().iter().any(|entry| entry.moodle().is_some());
            if may_split && self.by_platform(folder) {
                return Ok(());
            }
            let Some(inner) = only_container(folder.children()) else { break };
            if inner.children().is_empty() {
                let damage = inner
                    .file()
                    .filter(|_| inner.is_zip() && !is_single)
                    .and_then(|zip| zip.open_zip(&mut { super::MAX_UNPACKED_BYTES }).err());
                damage.map_or(Ok(()), |cause| Err(messages::unreadable_hand_ins(&inner.name, cause)))?;
                break;
            }
            folder = inner;
        }
        let entries: Vec<&Entry> = folder.children().iter().filter(|entry| !entry.is_accessory()).collect();
        let (is_class, is_doubtful) = if is_single { (false, false) } else { self.is_class(folder, &entries) };
        if is_doubtful {
            let (path, pattern) = (&root.name, each_in(folder));
            self.warnings.push(if is_class {
                messages::maybe_one_learner(path, pattern)
            } else {
                messages::maybe_a_class(path, pattern)
            });
        }
        if is_class {
            self.add_share(folder, entries);
        } else {
            self.as_one(name, folder.children().iter().flat_map(|entry| entry.items.clone()).collect());
        }
        Ok(())
    }

    /// Whether the entries are several learners', and whether the opposite is plausible too.
    fn is_class(&self, folder: &Entry, entries: &[&Entry]) -> (bool, bool) {
        let sheet = self.sheet;
        // The name that the exercise asks for, or that of one of its tasks, is no person's.
        let is_given = |entry: &Entry| {
            sheet.asks_for(entry.name.as_ref())
                || sheet.has_tasks && sheet.tasks.iter().any(|task| task.name == entry.name)
        };
        let (given, own): (Vec<&Entry>, Vec<&Entry>) = entries.iter().partition(|entry| is_given(entry));
        let stems =
            |entries: &[&Entry]| entries.iter().map(|entry| entry.stem().to_lowercase()).collect::<BTreeSet<_>>().len();
        let with_program: Vec<&Entry> = own.iter().copied().filter(|entry| entry.contents(sheet).has_program).collect();
        let is_pack =
            ["exercise.toml", "cases.json"].map(|name| folder.children().iter().any(|it| it.name == name)) == [true; 2];
        let are_numbered = |entries: &[&Entry]| {
            let fronts = entries.iter().map(|entry| {
                entry.stem().split_once(|it: char| it.is_ascii_digit()).map(|(front, _)| front.to_lowercase())
            });
            let fronts: BTreeSet<_> = fronts.collect();
            let is_tasks = |front: &str| {
                matches!(
                    front.trim_end_matches([' ', '_', '-']),
                    "a" | "aufgabe"
                        | "task"
                        | "übung"
                        | "woche"
                        | "week"
                        | "blatt"
                        | "version"
                        | "v"
                        | "lauf"
                        | "exercise"
                )
            };
            fronts.len() == 1 && fronts.first().and_then(Option::as_deref).is_some_and(is_tasks)
        };
        let others: Vec<&Entry> = own
            .iter()
            .copied()
            .filter(|entry| !entry.contents(sheet).has_only_classes && !sheet.is_teachers(entry.name.as_ref()))
            .collect();
        match stems(&with_program) {
            count if is_pack => (false, count > 1),
            2.. => (true, !given.is_empty() || are_numbered(&with_program)),
            count if !given.is_empty() => (
                false,
                count == 1 && with_program.iter().all(|entry| !given.iter().any(|it| it.stem() == entry.stem())),
            ),
            _ if stems(&others) < 2 => (false, false),
            _ => {
                let persons = others.iter().filter(|entry| is_persons_name(entry.stem())).count();
                let are_classes = others.iter().all(|entry| entry.is_container() && CLASS_NAME.is_match(entry.stem()));
                (persons * 2 > others.len() || are_classes, true)
            }
        }
    }

    /// A learner for each entry, or for each entry in those if they are the folders of classes.
    fn add_share(&mut self, folder: &Entry, entries: Vec<&Entry>) {
        let sheet = self.sheet;
        let (containers, loose): (Vec<&Entry>, Vec<&Entry>) = entries.iter().partition(|entry| entry.is_container());
        let members = |class: &Entry| -> Vec<String> {
            let with_program = class.children().iter().filter(|it| it.contents(sheet).has_program);
            with_program.map(|it| it.stem().to_lowercase()).collect()
        };
        let is_named_class = |entry: &&Entry| CLASS_NAME.is_match(entry.stem());
        let is_crowded = |entry: &&Entry| {
            entry.children().iter().filter(|it| it.is_container() || is_persons_name(it.stem())).count() > 1
        };
        let has_persons = |entry: &&Entry| {
            let persons = entry.children().iter().filter(|it| is_persons_name(it.stem())).count();
            !is_persons_name(entry.stem()) && persons > 1 && persons * 2 > entry.children().len()
        };
        let has_several = |entry: &&Entry| entry.children().iter().filter(|it| !it.is_accessory()).count() > 1;
        let most = |is_so: &dyn Fn(&&Entry) -> bool| {
            containers.iter().filter(|entry| is_so(entry)).count() * 2 > containers.len()
        };
        let pattern = each_in(folder);
        if most(&is_named_class) && containers.iter().any(has_several)
            || containers.len() > 1 && containers.iter().all(has_persons)
        {
            let (classes, others): (Vec<&Entry>, Vec<&Entry>) =
                containers.iter().partition(|it| is_named_class(it) || has_persons(it));
            self.warnings.push(messages::maybe_learners(quoted(classes.iter().map(|class| &class.name)), pattern));
            for class in classes {
                if !self.by_platform(class) {
                    self.add_class(class.children().iter().collect(), class, false);
                }
            }
            self.add_class([others, loose].concat(), folder, false);
            self.layout = text!(
                "eine für jeden Eintrag in den Ordnern der Klassen",
                "one for each entry in the classes' folders"
            );
            return;
        }
        // Pupils who were given the same tasks name their files alike. The pupils of two classes do not.
        let could_be_class = |entry: &&Entry| {
            moodle_learners(entry).len() > 1
                || is_named_class(entry)
                || !is_persons_name(entry.stem())
                    && (is_crowded(entry) || containers.len() <= 12)
                    && members(entry).iter().filter(|name| !sheet.asks_for(format!("{name}.ham").as_ref())).count() > 1
        };
        let doubtful: Vec<&Entry> = containers.iter().copied().filter(could_be_class).collect();
        if !doubtful.is_empty() {
            self.warnings.push(messages::maybe_classes(quoted(doubtful.iter().map(|entry| &entry.name)), pattern));
        }
        self.add_class(entries, folder, false);
        self.layout =
            text!("eine für jeden Ordner, jedes Zip und jede lose Datei", "one for each folder, zip and loose file");
    }

    /// The entries of one class. On a platform, what lies loose beside the learners' folders is not a learner's.
    pub fn add_class(&mut self, mut entries: Vec<&Entry>, folder: &Entry, is_platform: bool) {
        let sheet = self.sheet;
        entries
            .retain(|entry| !entry.is_accessory() && (entry.is_container() || !sheet.is_teachers(entry.name.as_ref())));
        let is_loose = |entry: &Entry| entry.moodle().is_none() && !entry.is_container();
        let has_loose_work = entries.iter().any(|entry| is_loose(entry) && entry.contents(sheet).has_work);
        let is_own = |entry: &&Entry| match entry.moodle().map_or_else(|| Some(entry.contents(sheet)), |_| None) {
            None => true,
            Some(contents) if contents.has_only_classes => {
                entry.is_container() && !(contents.has_package && has_loose_work)
            }
            Some(contents) => {
                contents.has_work
                    || entry.is_container()
                    || !is_platform && (has_loose_work || is_persons_name(entry.stem()))
            }
        };
        let (own, rest): (Vec<&Entry>, Vec<&Entry>) = entries.into_iter().partition(is_own);
        let stems: BTreeSet<String> = own.iter().map(|entry| entry.stem().to_lowercase()).collect();
        let is_attached =
            |entry: &&Entry| !entry.contents(sheet).has_only_classes && stems.contains(&entry.stem().to_lowercase());
        let (attached, rest): (Vec<&Entry>, Vec<&Entry>) = rest.into_iter().partition(is_attached);
        if !rest.is_empty() {
            self.warnings
                .push(messages::nobodys_files(quoted(rest.iter().map(|entry| entry.path.join("/"))), each_in(folder)));
        }
        let shared =
            rest.iter().filter(|entry| entry.contents(sheet).has_only_classes).flat_map(|entry| entry.items.clone());
        self.add_entries(&[own, attached].concat(), &shared.collect::<Vec<_>>());
    }

    /// A learner for each, but one for `Kim.ham`, `Kim.pdf` and `Kim/` in the same folder.
    pub fn add_entries(&mut self, entries: &[&Entry], shared: &[Item]) {
        let shared: std::sync::Arc<[Item]> = shared.into();
        let mut learners: BTreeMap<(&[String], &str), HandIn> = BTreeMap::new();
        for entry in entries {
            if let Some(hand_in) = HandIn::of_moodles(entry) {
                self.found.push(hand_in);
                continue;
            }
            let new = || {
                let mut hand_in = HandIn::of_items(entry.stem(), Vec::new());
                (hand_in.id, hand_in.place) = (ilias_id(entry).map(str::to_owned), entry.path.join("/"));
                hand_in.share(shared.clone());
                hand_in
            };
            let folder = &entry.path[..entry.path.len().saturating_sub(1)];
            let is_versioned =
                entry.file().is_none() && entry.children().iter().all(|it| it.name.starts_with("Version "));
            learners.entry((folder, entry.stem())).or_insert_with(new).add(if is_versioned {
                last_version(entry)
            } else {
                entry.own_items()
            });
        }
        self.found.extend(learners.into_values());
    }
}
