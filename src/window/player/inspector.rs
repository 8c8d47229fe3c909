//! The inside of a Java program: its calls, their variables, and its threads.

use egui::{Id, Panel, RichText, Ui, Vec2};
use rustc_hash::FxHashMap;

use super::panes::{ROW, list, note, row};
use crate::diagnostic::harmless;
use crate::java::vm::{CallSite, Machine, ThreadId, ThreadView, Variable};
use crate::run::history::History;
use crate::run::java::{method_name, thread_state};
use crate::window::code::with_code;
use crate::window::icons::{Drawing, Icon};
use crate::window::stage::swatch;
use crate::window::theme::Themed;

/// How many elements of an array are shown at first, and how many more for each click.
const PAGE: usize = 100;
const INDENT: f32 = 14.0;

#[derive(Default)]
pub(super) struct Inspector {
    /// The time to which the choices and lists belong, whether that is before a line, and whether it is the end.
    moment: Option<(u64, bool, bool)>,
    /// Nothing for the thread that ran last.
    thread: Option<ThreadId>,
    /// Counted from the innermost.
    call: usize,
    /// Kept for the moment, since a stack can be very deep.
    calls: Option<Vec<CallSite>>,
    threads: Vec<ThreadView>,
    /// For each unfolded variable, by its path of names, how many members it shows.
    unfolded: FxHashMap<Id, usize>,
}

/// A line of the tree of variables.
enum Node {
    Variable { variable: Variable, path: Id, depth: usize },
    More { path: Id, depth: usize },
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

    pub fn has_choice(&self) -> bool {
        self.thread.is_some() || self.call > 0
    }

    pub fn thread_count(&self) -> usize {
        self.threads.len()
    }

    /// Where the chosen call stands.
    pub fn site(&self, machine: &Machine) -> Option<CallSite> {
        match &self.calls {
            Some(calls) if self.has_choice() => calls.get(self.call).cloned(),
            _ => machine.location(),
        }
    }

    pub fn variables(&mut self, ui: &mut Ui, history: &History) {
        let Some(machine) = history.machine() else { return };
        let thread = self.thread.unwrap_or(machine.current_thread());
        let calls = self.calls.get_or_insert_with(|| machine.calls(thread));
        if calls.is_empty() {
            return note(ui, ui.say("Gerade läuft keine Methode.", "No method is running at the moment."));
        }
        let frame = egui::Frame::new().inner_margin(egui::Margin { right: 6, ..Default::default() });
        let panel = Panel::left("calls").frame(frame).resizable(false).exact_size(ui.available_width() * 0.42);
        panel.show(ui, |ui| {
            list().show_rows(ui, ROW, calls.len(), |ui, rows| {
                for index in rows {
                    let contents = |ui: &mut Ui| {
                        ui.monospace(method_name(&calls[index]).get(ui.language()));
                        ui.label(
                            RichText::new(format!("{} {}", ui.say("Zeile", "line"), calls[index].line)).small().weak(),
                        );
                    };
                    if row(ui, index == self.call, contents).clicked() {
                        self.call = index;
                        ui.request_repaint();
                    }
                }
            });
        });

        let mut nodes = Vec::new();
        self.unfold(machine, machine.variables(thread, self.call), Id::NULL, 0, &mut nodes);
        self.unfold(machine, machine.static_variables(), Id::NULL.with("static"), 0, &mut nodes);
        if nodes.is_empty() {
            ui.horizontal(|ui| {
                ui.add_space(12.0);
                ui.weak(ui.say("Keine Variablen", "No variables"));
            });
        }
        list().show_rows(ui, ROW, nodes.len(), |ui, rows| nodes[rows].iter().for_each(|node| self.node(ui, node)));
    }

    fn unfold(&self, machine: &Machine, variables: Vec<Variable>, parent: Id, depth: usize, nodes: &mut Vec<Node>) {
        for variable in variables {
            let path = parent.with(&variable.name);
            let open = variable.object.zip(self.unfolded.get(&path));
            nodes.push(Node::Variable { variable, path, depth });
            if let Some((object, &shown)) = open {
                let mut members = machine.members(object, shown + 1);
                let has_more = members.len() > shown;
                members.truncate(shown);
                self.unfold(machine, members, path, depth + 1, nodes);
                nodes.extend(has_more.then_some(Node::More { path, depth: depth + 1 }));
            }
        }
    }

    fn node(&mut self, ui: &mut Ui, node: &Node) {
        let (Node::Variable { path, depth, .. } | Node::More { path, depth }) = *node;
        let (palette, is_unfolded) = (ui.palette(), self.unfolded.contains_key(&path));
        let response = row(ui, false, |ui| {
            ui.add_space(depth as f32 * INDENT);
            let (_, arrow) = ui.allocate_space(Vec2::splat(INDENT));
            let Node::Variable { variable, .. } = node else {
                ui.colored_label(palette.accent, ui.say("Mehr zeigen", "Show more"));
                return;
            };
            if variable.object.is_some() {
                (if is_unfolded { Icon::Unfolded } else { Icon::Folded }).paint(ui.painter(), arrow, palette.weak);
            }
            let ink = match variable.text.chars().next() {
                Some('"' | '\'') => palette.string,
                Some('0'..='9' | '-') => palette.number,
                _ if matches!(variable.text.as_str(), "true" | "false" | "null") => palette.keyword,
                _ => palette.type_name,
            };
            ui.monospace(&variable.name);
            ui.weak("=");
            ui.label(RichText::new(&variable.text).monospace().color(ink));
        });
        let response = match node {
            Node::Variable { variable: Variable { name, type_name, text, .. }, .. } => {
                response.on_hover_text(RichText::new(format!("{type_name} {name} = {text}").trim_start()).monospace())
            }
            Node::More { .. } => response,
        };
        if response.clicked() {
            match node {
                Node::Variable { .. } if is_unfolded => drop(self.unfolded.remove(&path)),
                _ => *self.unfolded.entry(path).or_default() += PAGE,
            }
            ui.request_repaint();
        }
    }

    pub fn threads(&mut self, ui: &mut Ui, history: &History) {
        let Some(machine) = history.machine() else { return };
        if self.threads.is_empty() {
            return note(ui, ui.say("Alle Threads sind zu Ende.", "All threads have ended."));
        }
        let (chosen, hamsters) = (self.thread.unwrap_or(machine.current_thread()), machine.territory().hamsters());
        list().show_rows(ui, ROW, self.threads.len(), |ui, rows| {
            for thread in &self.threads[rows] {
                let state = thread_state(thread, &self.threads);
                let contents = |ui: &mut Ui| {
                    match thread.hamster.and_then(|index| hamsters.get(index)) {
                        Some(hamster) => swatch(ui, hamster.colour),
                        None => drop(ui.allocate_space(Vec2::splat(12.0))),
                    }
                    ui.monospace(harmless(&thread.name));
                    ui.label(with_code(ui, &harmless(state.get(ui.language())), egui::FontId::proportional(13.0)));
                };
                if row(ui, thread.id == chosen, contents).on_hover_text(harmless(state.get(ui.language()))).clicked() {
                    (self.thread, self.call, self.calls) = (Some(thread.id), 0, Some(machine.calls(thread.id)));
                    ui.request_repaint();
                }
            }
        });
    }
}
