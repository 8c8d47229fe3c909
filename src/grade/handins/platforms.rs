//! The layouts of Moodle, ILIAS and Microsoft Teams. Each is known by names that the platform gives, and only at a
//! level where most entries have them, so that no learner's own folders can regroup the class.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::Entry;
use super::item::Item;
use super::moodle::is_number;
use super::naming::{is_class_name, is_downloads_name, is_persons_name};
use super::split::{Splitter, each_in, is_mostly, only_container};
use super::{HandIn, messages, quoted};
use crate::diagnostic::text;
use crate::grade::names::plain_words;

const SUBMITTED: [&str; 4] = ["submitted files", "übermittelte dateien", "eingereichte dateien", "abgegebene dateien"];
const WORKING: [&str; 2] = ["working files", "arbeitsdateien"];

fn is_one_of(names: &[&str], entry: &Entry) -> bool {
    names.contains(&&*entry.stem().to_lowercase())
}

fn containers(entries: &[Entry]) -> Vec<&Entry> {
    entries.iter().filter(|entry| entry.is_container()).collect()
}

/// The entries inside the folders and zips that hold everything else.
fn unwrapped(entry: &Entry) -> &[Entry] {
    let inner =
        std::iter::successors(Some(entry), |outer| only_container(outer.children()).filter(|it| it.moodle().is_none()));
    inner.take(8).last().map_or(&[], Entry::children)
}

/// The names and IDs of those whose folders or files Moodle has put into this one.
pub(super) fn moodle_learners(entry: &Entry) -> BTreeSet<(&str, Option<&str>)> {
    unwrapped(entry).iter().filter_map(Entry::moodle).map(|name| (name.learner, name.id)).collect()
}

/// The ID in `Last_First_login_id`.
pub(super) fn ilias_id(entry: &Entry) -> Option<&str> {
    let (front, id) = entry.name.rsplit_once('_')?;
    (entry.file().is_none() && is_number(id) && front.matches('_').count() >= 2).then_some(id)
}

fn is_ilias_team(entry: &Entry) -> bool {
    entry.name.strip_prefix("Team ").is_some_and(is_number)
}

/// The folder `Abgaben` of a task's folder.
fn ilias_submissions(task: &Entry) -> Option<&Entry> {
    only_container(task.children())
        .filter(|inner| is_one_of(&["abgaben", "submissions"], inner) && is_ilias_class(inner))
}

fn is_ilias_class(folder: &Entry) -> bool {
    let entries = containers(folder.children());
    let is_team = |entry: &Entry| is_ilias_team(entry) && entry.children().iter().any(|it| ilias_id(it).is_some());
    entries.iter().filter(|entry| ilias_id(entry).is_some() || is_team(entry)).count() * 2 > entries.len()
}

fn version(entry: &Entry) -> Option<u32> {
    entry.name.strip_prefix("Version ").filter(|_| entry.file().is_none())?.parse().ok()
}

/// The files of an assignment's last version, or all of them if it has none.
pub(super) fn last_version(assignment: &Entry) -> Vec<Item> {
    let versions = if assignment.file().is_some() { &[] } else { assignment.children() };
    versions
        .iter()
        .filter(|entry| version(entry).is_some())
        .max_by_key(|entry| version(entry))
        .unwrap_or(assignment)
        .own_items()
}

fn has_versions(learner: &Entry) -> bool {
    learner.file().is_none()
        && learner
            .children()
            .iter()
            .any(|task| task.file().is_none() && task.children().iter().any(|it| version(it).is_some()))
}

pub(super) fn within(folder: &str, items: Vec<Item>) -> impl Iterator<Item = Item> {
    items.into_iter().map(move |mut item| {
        item.path.insert(0, folder.to_owned());
        item
    })
}

impl Splitter<'_> {
    /// Whether the entries of `folder` are those of a platform, which are then added.
    pub(super) fn by_platform(&mut self, folder: &Entry) -> bool {
        let (entries, inner) = (folder.children(), containers(folder.children()));
        let submitted = inner.iter().find(|entry| is_one_of(&SUBMITTED, entry));
        if entries.iter().any(|entry| entry.moodle().is_some()) {
            self.add_class(entries.iter().collect(), folder, true);
            self.layout = text!("nach Moodles Namen", "by Moodle's names");
        } else if is_ilias_class(folder) {
            self.add_ilias(&[(folder, folder)]);
        } else if inner.len() > 1
            && let Some(tasks) =
                inner.iter().map(|&task| Some((task, ilias_submissions(task)?))).collect::<Option<Vec<_>>>()
        {
            self.add_ilias(&tasks);
        } else if let Some(submitted) =
            submitted.filter(|_| inner.iter().all(|it| is_one_of(&SUBMITTED, it) || is_one_of(&WORKING, it)))
        {
            self.add_teams(submitted, inner.iter().copied().find(|entry| is_one_of(&WORKING, entry)));
        } else if is_one_of(&SUBMITTED, folder)
            || inner.iter().filter(|entry| has_versions(entry)).count() * 2 > inner.len()
        {
            self.add_teams(folder, None);
        } else if inner.len() > 1 && are_moodle_downloads(&inner) {
            let (downloads, others): (Vec<&Entry>, Vec<_>) =
                inner.into_iter().partition(|it| !moodle_learners(it).is_empty());
            if !downloads.iter().all(|it| is_downloads_name(it.stem())) {
                let names = quoted(downloads.iter().map(|it| &it.name));
                self.warnings.push(messages::maybe_learners(names, each_in(folder)));
            }
            for download in downloads {
                self.add_class(unwrapped(download).iter().collect(), download, true);
            }
            let loose = entries.iter().filter(|entry| !entry.is_container());
            self.add_class(others.into_iter().chain(loose).collect(), folder, true);
            self.layout = text!("nach Moodles Namen", "by Moodle's names");
        } else {
            return false;
        }
        true
    }

    /// Each task's folder with its folder of submissions.
    fn add_ilias(&mut self, tasks: &[(&Entry, &Entry)]) {
        let example = each_in(tasks[0].1);
        let chosen = self.choose_assignments(tasks.iter().map(|(task, _)| &*task.name).collect(), |_| example.clone());
        let mut learners: BTreeMap<&str, HandIn> = BTreeMap::new();
        for &(task, submissions) in tasks {
            let members = containers(submissions.children()).into_iter().flat_map(|entry| {
                let is_team = is_ilias_team(entry)
                    && entry.children().iter().all(|it| it.is_accessory() || ilias_id(it).is_some());
                if is_team && !entry.children().is_empty() { containers(entry.children()) } else { vec![entry] }
            });
            for member in members {
                let new = || HandIn {
                    id: ilias_id(member).map(str::to_owned),
                    ..HandIn::of_items(member.stem(), Vec::new())
                };
                let hand_in = learners.entry(&member.name).or_insert_with(new);
                match chosen.len() {
                    _ if !chosen.contains(&*task.name) => {}
                    1 => hand_in.add(member.own_items()),
                    _ => hand_in.add(within(&task.name, member.own_items())),
                }
            }
            self.add_class(
                submissions.children().iter().filter(|entry| !entry.is_container()).collect(),
                submissions,
                true,
            );
        }
        self.found.extend(learners.into_values());
        self.layout = text!("nach den Ordnern von ILIAS", "by the folders of ILIAS");
    }

    fn add_teams(&mut self, submitted: &Entry, working: Option<&Entry>) {
        let learners = containers(submitted.children());
        let names = learners.iter().flat_map(|learner| learner.children()).filter(|task| task.file().is_none());
        let chosen = self.choose_assignments(names.map(|task| &*task.name).collect(), |task| {
            format!("{}/{task}", each_in(submitted))
        });
        for learner in &learners {
            let mut hand_in = HandIn::of_items(learner.stem(), Vec::new());
            for entry in
                learner.children().iter().filter(|entry| entry.file().is_some() || chosen.contains(&*entry.name))
            {
                match chosen.len() {
                    0 | 1 => hand_in.add(last_version(entry)),
                    _ => hand_in.add(within(&entry.name, last_version(entry))),
                }
            }
            self.found.push(hand_in);
        }
        let idle = working.into_iter().flat_map(|working| containers(working.children()));
        for learner in idle.filter(|learner| learners.iter().all(|other| other.name != learner.name)) {
            let note = text!(
                "Es gibt nur Arbeitsdateien, die nicht abgegeben wurden.",
                "There are only working files, which were not handed in."
            );
            self.found.push(HandIn { notes: vec![note], ..HandIn::of_items(learner.stem(), Vec::new()) });
        }
        let names = quoted(&chosen);
        self.layout = text!(
            "nach den Ordnern von Teams, mit der letzten Version von {names}",
            "by the folders of Teams, with the last version of {names}"
        );
    }

    /// Those that are named as the exercise is. Failing that all, with a warning whose pattern would choose one.
    pub(super) fn choose_assignments<'e>(
        &mut self,
        all: BTreeSet<&'e str>,
        pattern: impl Fn(&str) -> String,
    ) -> BTreeSet<&'e str> {
        let wanted: Vec<Vec<String>> =
            self.sheet.names().iter().map(|name| plain_words(name)).filter(|it| !it.is_empty()).collect();
        let holds = |long: &[String], short: &[String]| {
            !short.is_empty() && long.windows(short.len()).any(|part| part == short)
        };
        let having = |is_alike: &dyn Fn(&[String], &[String]) -> bool| -> BTreeSet<&'e str> {
            all.iter().copied().filter(|name| wanted.iter().any(|it| is_alike(&plain_words(name), it))).collect()
        };
        let (same, similar) =
            (having(&|name, it| name.concat() == it.concat()), having(&|name, it| holds(name, it) || holds(it, name)));
        if all.len() <= 1 {
            all
        } else if self.sheet.has_tasks && (1..=self.sheet.tasks.len()).contains(&similar.len()) {
            similar
        } else if !same.is_empty() {
            same
        } else if similar.len() == 1 {
            similar
        } else {
            self.warnings.push(messages::several_assignments(quoted(&all), pattern(all.first().unwrap_or(&""))));
            all
        }
    }
}

/// Whether these are downloads, as of several classes, and not learners with Moodle's names among their own files.
fn are_moodle_downloads(entries: &[&Entry]) -> bool {
    let learners: Vec<_> = entries.iter().map(|entry| moodle_learners(entry)).collect();
    let with = |least: usize| learners.iter().filter(|each| each.len() >= least).count();
    let are_distinct =
        learners.iter().flatten().collect::<BTreeSet<_>>().len() == learners.iter().map(BTreeSet::len).sum::<usize>();
    let is_named_so = |entry: &&Entry| is_downloads_name(entry.stem()) || is_class_name(entry.stem());
    let is_plausible = with(2) > 0 || entries.iter().all(is_named_so);
    !is_mostly(entries, |entry| is_persons_name(entry.stem()))
        && (with(2) * 2 > entries.len()
            || with(5) * 2 >= entries.len()
            || with(1) == entries.len() && are_distinct && is_plausible)
}
