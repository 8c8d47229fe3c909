//! `--each`: the teacher says which folders and files are the learners.

use regex_lite::{Regex, RegexBuilder};

use super::entry::Entry;
use super::platforms::last_version;
use super::split::Splitter;
use super::{HandIn, messages, quoted};
use crate::diagnostic::{Message, text};

/// Names between `/`, in which `*`, `?` and `[a-c]` are as in a shell. The case of letters does not count.
pub(super) struct Pattern {
    text: String,
    /// Each with whether it has a wildcard.
    parts: Vec<(Regex, bool)>,
}

impl Pattern {
    pub fn new(text: &str) -> Self {
        // The command prompt of Windows passes single quotation marks on.
        let text = text.trim_matches('\'').replace('\\', "/");
        let parts = text.split('/').filter(|part| !matches!(*part, "" | "."));
        Self { parts: parts.map(|part| (regex(part), part.contains(['*', '?', '[']))).collect(), text }
    }

    fn fits(&self, depth: usize, entry: &Entry) -> bool {
        let (regex, _) = &self.parts[depth];
        // A zip counts as a folder, also under its bare name.
        regex.is_match(&entry.name) || entry.is_zip() && regex.is_match(entry.stem())
    }

    /// The learner is named by the last wildcard, so that `*/Task 1` gives the pupils' names.
    fn naming_depth(&self) -> usize {
        self.parts.iter().rposition(|(_, is_wild)| *is_wild).unwrap_or(self.parts.len() - 1)
    }

    /// What the parts from `depth` up to `last` match among the entries and below them. `missed` gets the rest.
    fn matches<'e>(
        &self,
        entries: &'e [Entry],
        depth: usize,
        last: usize,
        missed: &mut Vec<&'e Entry>,
    ) -> Vec<&'e Entry> {
        let (fitting, others): (Vec<_>, Vec<_>) = entries.iter().partition(|entry| self.fits(depth, entry));
        missed.extend(others);
        if depth == last {
            return fitting;
        }
        missed.extend(fitting.iter().filter(|entry| entry.children().is_empty()));
        fitting.into_iter().flat_map(|entry| self.matches(entry.children(), depth + 1, last, missed)).collect()
    }
}

fn regex(glob: &str) -> Regex {
    let (mut pattern, mut rest) = (String::from("^"), glob);
    while let Some(first) = rest.chars().next() {
        let class = rest.strip_prefix('[').and_then(|inside| inside.split_once(']')).map(|(class, _)| class);
        let class =
            class.filter(|class| !class.is_empty() && class.chars().all(|it| it.is_alphanumeric() || it == '-'));
        let cases: String = first.to_lowercase().chain(first.to_uppercase()).collect();
        pattern += &match (first, class) {
            ('*', _) => ".*".to_owned(),
            ('?', _) => ".".to_owned(),
            (_, Some(class)) => format!("[{class}]"),
            // The library folds the case of ASCII only.
            _ if first.is_alphabetic() => format!("[{first}{cases}]"),
            _ => regex_lite::escape(&first.to_string()),
        };
        rest = &rest[class.map_or(first.len_utf8(), |class| class.len() + 2)..];
    }
    let build = |pattern: &str| RegexBuilder::new(pattern).case_insensitive(true).build();
    // A range such as `[z-a]` is taken for letters.
    build(&(pattern + "$"))
        .or_else(|_| build(&format!("^{}$", regex_lite::escape(glob))))
        .or_else(|_| build("$."))
        .expect("the last pattern is valid")
}

impl Splitter<'_> {
    /// The pattern starts inside `root`, or else at its name, or else inside the folders that hold everything.
    pub(super) fn by_pattern(&mut self, root: &Entry, pattern: &Pattern) -> Result<(), Message> {
        let wrapped = std::iter::successors(Some(root), |entry| super::split::only_container(entry.children())).skip(1);
        let starts = [root.children(), std::slice::from_ref(root)].into_iter().chain(wrapped.map(Entry::children));
        for entries in starts.filter(|_| !pattern.parts.is_empty()) {
            let (depth, last, mut missed) = (pattern.naming_depth(), pattern.parts.len() - 1, Vec::new());
            if pattern.matches(entries, 0, last, &mut Vec::new()).is_empty() {
                continue;
            }
            let mut learners = pattern.matches(entries, 0, depth, &mut missed);
            learners.retain(|entry| !entry.is_accessory() || entry.is_by_product(self.sheet));
            if depth == last {
                self.add_entries(&learners, &missed);
            }
            for learner in learners.into_iter().filter(|_| depth < last) {
                let own = pattern.matches(learner.children(), depth + 1, last, &mut Vec::new());
                let items = own.into_iter().flat_map(last_version).collect();
                self.found.push(HandIn { place: learner.path.join("/"), ..HandIn::of_items(learner.stem(), items) });
            }
            missed.retain(|entry| entry.contents(self.sheet).has_program);
            if !missed.is_empty() {
                self.warnings
                    .push(messages::unmatched_programs(quoted(missed.iter().map(|entry| entry.path.join("/")))));
            }
            let text = &pattern.text;
            self.layout = text!("eine für jeden Treffer von `{text}`", "one for each match of `{text}`");
            return Ok(());
        }
        Err(messages::nothing_matches(
            &pattern.text,
            &root.name,
            quoted(root.children().iter().map(|entry| &entry.name)),
        ))
    }
}
