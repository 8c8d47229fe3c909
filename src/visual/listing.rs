//! Java in the making, with the part of the picture that each line stands for.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::diagnostic::{Language, Text};
use crate::source::PartName;

/// Names a block, a state, a label or a box within its picture.
pub(crate) type PartId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Every part that runs has a line of its own, where a debugger can stop.
    Running,
    /// As a person would write it, with names in this language.
    Reading(Language),
}

/// Where a part lies in the Java.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    /// The first of its lines where a debugger stops.
    pub line: Option<u32>,
    /// From its first line to its last.
    pub bytes: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tie {
    None,
    /// Messages about the line name this part.
    Within(PartId),
    /// A debugger also stops here.
    Step(PartId),
}

#[derive(Debug)]
pub(crate) struct Listing {
    pub(super) purpose: Purpose,
    text: String,
    depth: usize,
    /// One for each line.
    ties: Vec<Tie>,
    spots: FxHashMap<PartId, Spot>,
    names: FxHashMap<PartId, Text>,
}

impl Listing {
    pub(super) fn new(purpose: Purpose) -> Self {
        let (spots, names) = Default::default();
        Self { purpose, text: String::new(), depth: 0, ties: Vec::new(), spots, names }
    }

    /// What runs is German, as the hamster's commands are, since a program must not depend on the user's language.
    pub(super) fn pick(&self, german: &'static str, english: &'static str) -> &'static str {
        match self.purpose {
            Purpose::Running => german,
            Purpose::Reading(language) => language.pick(german, english),
        }
    }

    /// What messages call a part.
    pub(super) fn name(&mut self, part: PartId, name: Text) {
        self.names.insert(part, name);
    }

    /// A line of code. Its braces decide the indentation.
    pub(super) fn line(&mut self, tie: Tie, code: &str) {
        self.depth -= usize::from(code.starts_with('}'));
        self.push(tie, code);
        self.depth += usize::from(code.ends_with('{'));
    }

    pub(super) fn plain(&mut self, code: &str) {
        code.split('\n').for_each(|line| self.line(Tie::None, line.trim()));
    }

    pub(super) fn open_case(&mut self, tie: Tie, label: &str) {
        self.push(tie, &format!("case {label}:"));
        self.depth += 1;
    }

    pub(super) fn close_case(&mut self) {
        self.depth -= 1;
    }

    /// A blank line between two members.
    pub(super) fn gap(&mut self) {
        if !self.text.is_empty() {
            self.push(Tie::None, "");
        }
    }

    pub(super) fn comment(&mut self, text: &str) {
        for line in text.trim().lines() {
            // Java reads `\u` as an escape even in a comment.
            let line = line.replace(char::is_control, " ").replace("\\u", "\\ u");
            self.push(Tie::None, format!("// {line}").trim_end());
        }
    }

    pub(super) fn declare_exception(&mut self, class: &str) {
        let place = self.pick("ort", "place");
        self.gap();
        self.plain(&format!(
            "class {class} extends RuntimeException {{\n{class}(String {place}) {{\nsuper({place});\n}}\n}}"
        ));
    }

    fn push(&mut self, tie: Tie, line: &str) {
        let start = self.text.len();
        if !line.is_empty() {
            self.text.extend(std::iter::repeat_n("    ", self.depth).chain([line]));
        }
        self.ties.push(tie);
        if let Tie::Within(part) | Tie::Step(part) = tie {
            let spot = self.spots.entry(part).or_insert(Spot { line: None, bytes: start..start });
            spot.bytes.end = self.text.len();
            spot.line = spot.line.or((tie == Tie::Step(part)).then_some(self.ties.len() as u32));
        }
        self.text.push('\n');
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// None for a part that never runs.
    pub fn spot(&self, part: PartId) -> Option<Spot> {
        self.spots.get(&part).cloned()
    }

    /// Whether a debugger stops at this line, which is counted from 1.
    pub fn is_step(&self, line: u32) -> bool {
        matches!(self.ties.get(line as usize - 1), Some(Tie::Step(_)))
    }

    pub(super) fn part_names(&self) -> BTreeMap<u32, PartName> {
        let name = |tie: &Tie| match tie {
            Tie::None => None,
            Tie::Within(part) | Tie::Step(part) => self.names.get(part).cloned(),
        };
        let named = (1..).zip(&self.ties).filter_map(|(line, tie)| Some((line, name(tie)?)));
        named.map(|(line, Text { german, english })| (line, PartName { german, english })).collect()
    }
}
