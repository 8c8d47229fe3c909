//! The inside of a Java program: its calls, their variables, and its threads.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;

use super::Playback;
use crate::Language;
use crate::diagnostic::Place;
use crate::diagnostic::harmless;
use crate::java::vm::{CallSite, Machine, ThreadId, ThreadView, Variable};
use crate::run::history::History;
use crate::run::java::{call_with_arguments, thread_state};
use crate::workbench::view::{CallRow, ThreadRow, VariableRow, VariableShape};

/// How many elements of an array are shown at first, and how many more for each click.
const PAGE: usize = 100;

#[derive(Default)]
pub(super) struct Inspector {
    /// The time to which the choices and lists belong, whether that is before a line, and whether it is the end.
    moment: Option<(u64, bool, bool)>,
    /// Nothing for the thread that ran last.
    thread: Option<ThreadId>,
    /// Counted from the innermost.
    call: usize,
    /// Listed when first asked for and then kept for the moment, since a stack can be very deep.
    calls: OnceCell<Vec<CallSite>>,
    threads: Vec<ThreadView>,
    /// For each unfolded variable, by its path of names, how many members it shows.
    unfolded: HashMap<String, usize>,
}

impl Inspector {
    /// Returns to the innermost call whenever the program has moved.
    pub fn follow(&mut self, history: &History) {
        let moment = Some((history.now().time(), history.is_before_line(), history.report().is_some()));
        if self.moment != moment {
            let threads = history.machine().map(Machine::threads).unwrap_or_default();
            *self = Self { moment, threads, unfolded: std::mem::take(&mut self.unfolded), ..Self::default() };
        }
    }

    pub fn choose_call(&mut self, index: usize) {
        if self.calls.get().is_some_and(|calls| index < calls.len()) {
            self.call = index;
        }
    }

    pub fn choose_thread(&mut self, id: u32) {
        if self.threads.iter().any(|thread| thread.id == ThreadId(id)) {
            (self.thread, self.call, self.calls) = (Some(ThreadId(id)), 0, OnceCell::new());
        }
    }

    pub fn unfold(&mut self, path: String) {
        *self.unfolded.entry(path).or_default() += PAGE;
    }

    pub fn fold(&mut self, path: &str) {
        self.unfolded.remove(path);
    }

    pub fn has_choice(&self) -> bool {
        self.thread.is_some() || self.call > 0
    }

    pub fn thread(&self, machine: &Machine) -> ThreadId {
        self.thread.unwrap_or(machine.current_thread())
    }

    fn calls(&self, machine: &Machine) -> &[CallSite] {
        self.calls.get_or_init(|| machine.calls(self.thread(machine)))
    }

    /// Where the chosen call stands.
    pub fn site(&self, machine: &Machine) -> Option<CallSite> {
        if self.has_choice() { self.calls(machine).get(self.call).cloned() } else { machine.location() }
    }

    fn add_rows(&self, tree: &mut VariableTree, variables: Vec<Variable>, parent: &str, depth: usize) {
        for Variable { name, type_name, text, object, .. } in variables {
            let path = format!("{parent}/{name}");
            let shown = self.unfolded.get(&path).copied();
            let shape = match (object, shown) {
                (None, _) => VariableShape::Plain,
                (Some(_), None) => VariableShape::Folded,
                (Some(_), Some(_)) => VariableShape::Unfolded,
            };
            tree.rows.push(VariableRow { path: path.clone(), depth, name, type_name, value: text, shape });
            let Some((object, shown)) = object.zip(shown) else { continue };
            let mut members = tree.machine.members(object, shown + 1);
            let has_more = members.len() > shown;
            members.truncate(shown);
            self.add_rows(tree, members, &path, depth + 1);
            if has_more {
                let (name, shape) = (tree.language.pick("Mehr zeigen", "Show more").to_owned(), VariableShape::More);
                let (type_name, value) = Default::default();
                tree.rows.push(VariableRow { path, depth: depth + 1, name, type_name, value, shape });
            }
        }
    }
}

struct VariableTree<'a> {
    machine: &'a Machine,
    language: Language,
    rows: Vec<VariableRow>,
}

impl Playback {
    /// At the end of a run, the machine as it was when it still had its variables.
    pub(super) fn inspected(&self) -> Option<&Machine> {
        self.history.last_variables().or(self.history.machine())
    }

    fn call_sites(&self) -> &[CallSite] {
        self.inspected().map_or(&[], |machine| self.inspector.calls(machine))
    }

    pub fn call_count(&self) -> usize {
        self.call_sites().len()
    }

    /// Some of the chosen thread's calls, innermost first.
    pub fn calls(&self, language: Language, rows: Range<usize>) -> Vec<CallRow> {
        let Some(machine) = self.inspected() else { return Vec::new() };
        let arguments = machine.arguments(self.inspector.thread(machine), rows.clone());
        let row = |((index, site), arguments): ((usize, &CallSite), Vec<String>)| CallRow {
            method: call_with_arguments(site, &arguments).get(language).to_owned(),
            line: match self.history.sources().and_then(|sources| Place::of(site.span, sources).part_name()) {
                _ if self.history.last_variables().is_some() => language.pick("zu Ende", "ended").to_owned(),
                Some(part) => part.get(language).replace('`', ""),
                None => format!("{} {}", language.pick("Zeile", "line"), site.line),
            },
            is_chosen: index == self.inspector.call,
        };
        self.call_sites().iter().enumerate().skip(rows.start).zip(arguments).map(row).collect()
    }

    /// Those of the chosen hamster, of the chosen call, and then the static ones.
    pub fn variables(&self, language: Language) -> Vec<VariableRow> {
        let Some(machine) = self.inspected() else { return Vec::new() };
        let (inspector, mut tree) = (&self.inspector, VariableTree { machine, language, rows: Vec::new() });
        if let Some((hamster, members)) = self.hamster_variables(language) {
            inspector.add_rows(&mut tree, vec![hamster], "chosen", 0);
            inspector.add_rows(&mut tree, members, "hamster", 1);
        }
        if self.call_count() > 0 {
            inspector.add_rows(&mut tree, machine.variables(inspector.thread(machine), inspector.call), "", 0);
        }
        inspector.add_rows(&mut tree, machine.static_variables(), "static", 0);
        tree.rows
    }

    pub fn thread_count(&self) -> usize {
        self.inspector.threads.len()
    }

    pub fn threads(&self, language: Language, rows: Range<usize>) -> Vec<ThreadRow> {
        let (all, chosen) = (&self.inspector.threads, self.history.machine().map(|each| self.inspector.thread(each)));
        let row = |thread: &ThreadView| ThreadRow {
            id: thread.id.0,
            name: harmless(&thread.name).into_owned(),
            state: harmless(thread_state(thread, all).get(language)).into_owned(),
            hamster: thread.hamster,
            is_chosen: Some(thread.id) == chosen,
        };
        all.iter().skip(rows.start).take(rows.len()).map(row).collect()
    }
}
