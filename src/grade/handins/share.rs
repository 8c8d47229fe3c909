//! A share or another platform: an entry for each learner, perhaps in folders for the classes or the tasks.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::entry::Entry;
use super::item::Item;
use super::naming::{is_class_name, is_parts_name, is_persons_name, is_task_name};
use super::platforms::{ilias_id, last_version, moodle_learners, within};
use super::split::{MAX_WRAPPINGS, Splitter, each_in, is_mostly};
use super::{HandIn, messages, quoted};
use crate::diagnostic::text;

/// How many entries of a folder are looked into to tell whether it is a class.
const MAX_GLANCES: usize = 50;

fn is_person(entry: &Entry) -> bool {
    is_persons_name(entry.stem())
}

fn lower_stem(entry: &Entry) -> String {
    entry.stem().to_lowercase()
}

/// Whether most of what lies in it has a person's name.
fn has_persons(folder: &Entry) -> bool {
    let entries = folder.work();
    entries.len() > 1 && is_mostly(&entries, |entry| is_person(entry) && !is_parts_name(entry.stem()))
}

impl Splitter<'_> {
    /// A learner for each entry, or for each entry in those that are the folders of classes.
    pub(super) fn add_share(&mut self, folder: &Entry) {
        let (containers, loose): (Vec<&Entry>, Vec<&Entry>) =
            folder.children().iter().partition(|it| it.is_container());
        let is_named = |entry: &Entry| is_class_name(entry.stem());
        let is_class = |entry: &Entry| is_named(entry) || !is_person(entry) && has_persons(entry);
        let are_classes = is_mostly(&containers, is_named) && containers.iter().any(|it| it.work().len() > 1)
            || containers.len() > 1 && containers.iter().all(|it| is_class(it));
        if !are_classes || folder.path.len() > MAX_WRAPPINGS {
            self.warn_of_classes(&containers, folder);
            self.add_class(folder.children().iter().collect(), folder, false);
            self.layout = text!(
                "eine für jeden Ordner, jedes Zip und jede lose Datei",
                "one for each folder, zip and loose file"
            );
            return;
        }
        let (classes, others): (Vec<&Entry>, Vec<&Entry>) = containers.iter().partition(|it| is_class(it));
        self.warnings.push(messages::maybe_learners(quoted(classes.iter().map(|it| &it.name)), each_in(folder)));
        for class in classes {
            if !self.by_platform(class) {
                self.add_share(class);
            }
        }
        self.add_class([others, loose].concat(), folder, false);
        self.layout =
            text!("eine für jeden Eintrag in den Ordnern der Klassen", "one for each entry in the classes' folders");
    }

    /// The entries of a folder that could each be a learner's, if the programs of one of them are among them.
    fn members<'e>(&self, folder: &'e Entry) -> Vec<&'e Entry> {
        let sheet = self.sheet;
        let is_given = |entry: &Entry| self.is_given(entry) || is_parts_name(entry.stem());
        let mut members: Vec<&Entry> = folder.work().into_iter().filter(|it| !is_given(it)).take(MAX_GLANCES).collect();
        if members.len() < 2 {
            return Vec::new();
        }
        members.retain(|it| it.is_container() || is_person(it) || it.may_hold_program(sheet));
        if members.iter().any(|it| it.may_hold_program(sheet)) { members } else { Vec::new() }
    }

    /// Pupils who were given the same tasks name their files alike. The pupils of two classes do not.
    fn warn_of_classes(&mut self, containers: &[&Entry], folder: &Entry) {
        let mut holders: BTreeMap<String, usize> = BTreeMap::new();
        for container in containers {
            let stems: BTreeSet<String> = container.work().into_iter().map(lower_stem).collect();
            stems.into_iter().for_each(|stem| *holders.entry(stem).or_default() += 1);
        }
        let could_be_class = |entry: &&&Entry| {
            let is_likely_a_learner = is_person(entry) || containers.len() > 12;
            let stands_out = |it: &&Entry| (it.is_container() || is_person(it)) && holders[&lower_stem(it)] == 1;
            let members = self.members(entry).into_iter().filter(|it| !is_likely_a_learner || stands_out(it));
            is_class_name(entry.stem())
                || moodle_learners(entry).len() > 1
                || members.map(lower_stem).collect::<BTreeSet<_>>().len() > 1
        };
        let doubtful = quoted(containers.iter().filter(could_be_class).map(|entry| &entry.name));
        if !doubtful.is_empty() {
            self.warnings.push(messages::maybe_classes(doubtful, each_in(folder)));
        }
    }

    /// Whether `folder` has a folder for each task with the learners inside, who are then added.
    pub(super) fn by_tasks(&mut self, root: &Entry, folder: &Entry) -> bool {
        let tasks: Vec<&Entry> = folder.work().into_iter().filter(|entry| entry.is_container()).collect();
        let is_task = |entry: &&Entry| self.is_given(entry) || is_task_name(entry.stem());
        if tasks.len() < 2 || !tasks.iter().all(is_task) {
            return false;
        }
        let mut seen = BTreeSet::new();
        let stems = tasks.iter().flat_map(|task| BTreeSet::from_iter(self.members(task).into_iter().map(lower_stem)));
        let recurring: BTreeSet<String> = stems.filter(|stem| !seen.insert(stem.clone())).collect();
        if !tasks.iter().any(|task| has_persons(task)) {
            if recurring.len() < 2 {
                if tasks.iter().any(|task| self.is_given(task) && self.members(task).len() > 1) {
                    self.warnings.push(messages::maybe_a_class(&root.name, each_in(folder) + "/*"));
                }
                return false;
            }
            self.warnings.push(messages::maybe_not_tasks(&root.name, each_in(folder)));
        }
        let names = tasks.iter().map(|task| task.stem()).collect();
        let chosen = self.choose_assignments(names, |task| each_in(folder).replace('*', task) + "/*");
        let mut learners: BTreeMap<String, HandIn> = BTreeMap::new();
        for task in &tasks {
            for member in task.work() {
                let name = member.moodle().map_or(member.stem(), |moodle| moodle.learner);
                let hand_in = learners.entry(name.to_lowercase()).or_insert_with(|| HandIn::of_items(name, Vec::new()));
                if chosen.contains(task.stem()) {
                    hand_in.add(within(task.stem(), member.own_items()));
                }
            }
        }
        self.found.extend(learners.into_values());
        self.add_class(folder.children().iter().filter(|entry| !entry.is_container()).collect(), folder, true);
        let names = quoted(&chosen);
        self.layout = text!("eine für jeden Namen in {names}", "one for each name in {names}");
        true
    }

    /// The entries of one class. On a platform, what lies loose beside the learners' folders is not a learner's.
    pub(super) fn add_class(&mut self, mut entries: Vec<&Entry>, folder: &Entry, is_platform: bool) {
        let sheet = self.sheet;
        let is_loose = |entry: &Entry| entry.moodle().is_none() && !entry.is_container();
        let has_loose_work = entries.iter().any(|entry| is_loose(entry) && entry.contents(sheet).has_work);
        // Where learners hand in loose files, one of them may have picked the wrong file.
        let is_mistaken = |entry: &Entry| has_loose_work && !is_platform && entry.is_by_product(sheet);
        entries.retain(|it| match it.is_accessory() {
            true => is_mistaken(it),
            false => it.is_container() || !sheet.is_teachers(it.name.as_ref()),
        });
        let is_own = |entry: &&Entry| match entry.moodle().map_or_else(|| Some(entry.contents(sheet)), |_| None) {
            None => true,
            Some(_) if !is_platform && is_person(entry) => true,
            Some(_) if entry.is_accessory() => false,
            Some(contents) if contents.has_only_classes => {
                entry.is_container() && !(contents.has_package && has_loose_work)
            }
            Some(contents) => contents.has_work || entry.is_container() || !is_platform && has_loose_work,
        };
        let (own, rest): (Vec<&Entry>, Vec<&Entry>) = entries.into_iter().partition(is_own);
        let stems: BTreeSet<String> = own.iter().map(|entry| lower_stem(entry)).collect();
        let is_attached = |it: &&Entry| !it.contents(sheet).has_only_classes && stems.contains(&lower_stem(it));
        let (attached, rest): (Vec<&Entry>, Vec<&Entry>) = rest.into_iter().partition(is_attached);
        if !rest.is_empty() {
            let names = quoted(rest.iter().map(|entry| entry.path.join("/")));
            self.warnings.push(messages::nobodys_files(names, each_in(folder)));
        }
        self.add_entries(&[own, attached].concat(), &rest);
    }

    /// A learner for each, but one for `Kim.ham`, `Kim.pdf` and `Kim/` in the same folder. The classes among
    /// `ownerless` serve them all.
    pub(super) fn add_entries(&mut self, entries: &[&Entry], ownerless: &[&Entry]) {
        let classes = ownerless.iter().filter(|entry| entry.contents(self.sheet).has_only_classes);
        let shared: Arc<[Item]> = classes.flat_map(|entry| entry.items.clone()).collect();
        let mut learners: BTreeMap<(&[String], &str), HandIn> = BTreeMap::new();
        let mut spellings: BTreeMap<(&[String], String), &str> = BTreeMap::new();
        // Only `Kim.ham` and `kim.ham` are two learners, and not `Kim.ham` and `kim.ter`.
        let (main, beside): (Vec<&Entry>, Vec<&Entry>) = entries.iter().partition(|entry| !entry.is_accessory());
        for entry in main.into_iter().chain(beside) {
            if let Some(mut hand_in) = HandIn::of_moodles(entry) {
                hand_in.share(shared.clone());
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
            let first = *spellings.entry((folder, lower_stem(entry))).or_insert(entry.stem());
            let name = if entry.is_accessory() { first } else { entry.stem() };
            let is_versioned =
                entry.file().is_none() && entry.children().iter().all(|it| it.name.starts_with("Version "));
            let items = if is_versioned { last_version(entry) } else { entry.own_items() };
            learners.entry((folder, name)).or_insert_with(new).add(items);
        }
        self.found.extend(learners.into_values());
    }
}
