//! Tells the learners apart in one folder or zip. Where that can be read in two ways, it says so.

use std::collections::BTreeSet;

use super::entry::{Entry, stem};
use super::item::Item;
use super::naming::{is_class_name, is_parts_name, is_persons_name};
use super::{HandIn, messages};
use crate::diagnostic::{Message, Text, text};
use crate::grade::Sheet;

/// The most folders and zips that may be wrapped around a class.
pub(super) const MAX_WRAPPINGS: usize = 8;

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

pub(super) fn is_mostly(entries: &[&Entry], is_so: impl Fn(&Entry) -> bool) -> bool {
    entries.iter().filter(|entry| is_so(entry)).count() * 2 > entries.len()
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
        if !is_single && self.by_tasks(root, folder) {
            return Ok(());
        }
        let (is_class, is_doubtful) = if is_single { (false, false) } else { self.is_class(folder) };
        if is_doubtful {
            let (path, pattern) = (&root.name, each_in(folder));
            self.warnings.push(if is_class {
                messages::maybe_one_learner(path, pattern)
            } else {
                messages::maybe_a_class(path, pattern)
            });
        }
        if is_class {
            self.add_share(folder);
        } else {
            // The only learner of a class.
            let person = folder.path.iter().map(|part| stem(part)).find(|part| is_persons_name(part));
            let name = person.filter(|_| !is_single && is_class_name(name)).unwrap_or(name);
            self.as_one(name, folder.children().iter().flat_map(|entry| entry.items.clone()).collect());
        }
        Ok(())
    }

    /// Whether it has the name that the exercise asks for, or that of one of its tasks, and so is no person's.
    pub fn is_given(&self, entry: &Entry) -> bool {
        let sheet = self.sheet;
        sheet.asks_for(entry.name.as_ref()) || sheet.has_tasks && sheet.tasks.iter().any(|task| task.name == entry.name)
    }

    /// Whether the entries are several learners', and whether the opposite is plausible too.
    fn is_class(&self, folder: &Entry) -> (bool, bool) {
        let sheet = self.sheet;
        let is_person = |entry: &Entry| is_persons_name(entry.stem());
        let stems =
            |entries: &[&Entry]| entries.iter().map(|entry| entry.stem().to_lowercase()).collect::<BTreeSet<_>>().len();
        let (given, mut own): (Vec<&Entry>, Vec<&Entry>) = folder.work().into_iter().partition(|it| self.is_given(it));
        let with_program: Vec<&Entry> = own.iter().copied().filter(|entry| entry.contents(sheet).has_program).collect();
        own.retain(|it| is_person(it) || !it.contents(sheet).has_only_classes && !sheet.is_teachers(it.name.as_ref()));
        let is_pack =
            ["exercise.toml", "cases.json"].iter().all(|name| folder.children().iter().any(|it| it.name == *name));
        match stems(&with_program) {
            count if is_pack => (false, count > 1),
            2.. => {
                let is_ones_folder = is_person(folder) && !is_mostly(&with_program, is_person);
                (true, !given.is_empty() || is_ones_folder || is_mostly(&with_program, |it| is_parts_name(it.stem())))
            }
            count if !given.is_empty() => (
                false,
                count == 1 && with_program.iter().all(|entry| !given.iter().any(|it| it.stem() == entry.stem())),
            ),
            _ if stems(&own) < 2 => (false, false),
            _ => {
                let are_folders = own.iter().all(|entry| entry.is_container() && !is_parts_name(entry.stem()));
                (is_mostly(&own, is_person) || are_folders, true)
            }
        }
    }
}
