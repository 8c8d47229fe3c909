//! Checks the file in front whenever typing pauses, and lists what was found.

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Align, Color32, Context, Frame, Layout, Margin, RichText, Sense, Ui, UiBuilder};

use super::background::{Background, Overlay};
use super::command::Command;
use super::storage::names::Category;
use super::widgets::prose;
use super::workspace::Workspace;
use crate::diagnostic::{Diagnostic, Severity};
use crate::territory::Territory;
use crate::window::theme::{self, RADIUS, Themed};

/// Long enough that a line being typed is not flagged as wrong.
const PAUSE_SECONDS: f64 = 0.6;
const MOST_LISTED: usize = 30;

#[derive(Default)]
struct Findings {
    diagnostics: Vec<Diagnostic>,
    /// The user's files that the checked one uses.
    used: Vec<PathBuf>,
}

#[derive(Default)]
pub(super) struct Problems {
    /// The file that `diagnostics` are the result of checking.
    subject: Option<PathBuf>,
    diagnostics: Vec<Diagnostic>,
    /// When to check, in egui's time.
    due: Option<f64>,
    check: Background<Findings>,
    /// Programs whose classes have been opened once, and which the user may then close for good.
    accompanied: Vec<PathBuf>,
}

impl Problems {
    pub fn is_empty(&self) -> bool {
        self.diagnostics.is_empty()
    }

    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(|found| found.severity != Severity::Warning)
    }

    pub fn is_checking(&self) -> bool {
        self.due.is_some() || self.check.is_busy()
    }

    pub fn update(&mut self, context: &Context, workspace: &mut Workspace, files_changed: bool) {
        let now = context.input(|input| input.time);
        let front = workspace.front().map(|tab| tab.document.path().to_owned());
        if front != self.subject {
            (self.subject, self.due, self.check) = (front, Some(now), Background::default());
            self.diagnostics.clear();
        } else if files_changed {
            self.due = Some(now + PAUSE_SECONDS);
        }
        if let Some(findings) = self.check.finished() {
            self.open_classes(workspace, &findings.used);
            // What was found in an older text would point to the wrong places.
            if self.due.is_none() {
                self.show(workspace, findings.diagnostics);
            }
        }
        match (self.due, self.subject.clone()) {
            (Some(due), Some(_)) if due > now => context.request_repaint_after(Duration::from_secs_f64(due - now)),
            (Some(_), Some(path)) if !self.check.is_busy() => {
                let files = workspace.overlay();
                self.check.start(context, move || check(&path, &files));
                self.due = None;
            }
            (_, None) => self.due = None,
            _ => {}
        }
    }

    fn open_classes(&mut self, workspace: &mut Workspace, used: &[PathBuf]) {
        let Some(subject) =
            self.subject.clone().filter(|subject| !used.is_empty() && !self.accompanied.contains(subject))
        else {
            return;
        };
        for class in used.iter().filter(|class| class.parent() == subject.parent()) {
            workspace.add_tab(class).ok();
        }
        self.accompanied.push(subject);
    }

    /// Takes the result of checking the file in front.
    pub fn show(&mut self, workspace: &mut Workspace, mut diagnostics: Vec<Diagnostic>) {
        diagnostics.sort_by_key(|found| found.severity == Severity::Warning);
        for tab in &mut workspace.tabs {
            let path = tab.document.path().to_owned();
            tab.document.content.show(diagnostics.iter().filter(|found| found.place.file.path() == path));
        }
        self.subject = workspace.front().map(|tab| tab.document.path().to_owned());
        self.diagnostics = diagnostics;
    }

    pub fn ui(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        ui.style_mut().interaction.selectable_labels = false;
        for found in self.diagnostics.iter().take(MOST_LISTED) {
            let card = ui.scope_builder(UiBuilder::new().sense(Sense::CLICK), |ui| {
                let frame = Frame::new().fill(severity_colours(ui, found.severity).1).corner_radius(RADIUS);
                frame.inner_margin(Margin::symmetric(10, 6)).show(ui, |ui| self.card(ui, found, commands));
            });
            commands.extend(card.response.clicked().then(|| Command::Jump(found.place.clone())));
        }
    }

    fn card(&self, ui: &mut Ui, found: &Diagnostic, commands: &mut Vec<Command>) {
        let kind = match found.severity {
            Severity::Error => ui.say("Fehler", "Error"),
            Severity::Unsupported => ui.say("Nicht unterstützt", "Unsupported"),
            Severity::Warning => ui.say("Warnung", "Warning"),
        };
        let is_elsewhere = self.subject.as_deref() != Some(found.place.file.path());
        let file = if is_elsewhere { format!("{}, ", found.file()) } else { String::new() };
        let heading = format!("{kind} in {file}{} {}", ui.say("Zeile", "line"), found.line());
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            if !found.fixes.is_empty()
                && ui.button(ui.say("Beheben", "Mend it")).on_hover_text(repair(ui, found)).clicked()
            {
                commands.push(Command::Repair(found.fixes.clone()));
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(RichText::new(heading).font(theme::bold(13.0)).color(severity_colours(ui, found.severity).0));
                prose(ui, found.message(ui.language()), ui.palette().text);
                found.help(ui.language()).inspect(|help| prose(ui, help, ui.palette().weak));
            });
        });
    }
}

/// The first line that a repair changes, as it will read.
fn repair(ui: &Ui, found: &Diagnostic) -> RichText {
    let mended = found.fixes.first().map(|(place, code)| {
        let (before, after) = (place.file.text().get(..place.range.start), place.file.text().get(place.range.end..));
        let before = before.and_then(|text| text.rsplit('\n').next()).unwrap_or_default();
        let before = &before[crate::java::syntax::marker_range(before).map_or(0, |marker| marker.end)..];
        format!("{before}{code}{}", after.and_then(|text| text.lines().next()).unwrap_or_default())
    });
    RichText::new(mended.unwrap_or_default().trim()).monospace().color(ui.palette().success)
}

fn check(path: &Path, files: &Overlay) -> Findings {
    match Category::of(path) {
        Some(Category::Program) => {
            let compilation = crate::java::compile(path, &[], files);
            let used = compilation.outline.methods.iter().map(|method| method.place.file.path().to_owned());
            Findings { used: used.collect(), diagnostics: compilation.diagnostics }
        }
        Some(Category::Territory) => {
            let diagnostics =
                Territory::read_from(path, files).map_or_else(|error| vec![error], |(_, warnings)| warnings);
            Findings { diagnostics, used: Vec::new() }
        }
        Some(Category::Note) | None => Findings::default(),
    }
}

/// For text and for the area behind it.
pub(super) fn severity_colours(ui: &Ui, severity: Severity) -> (Color32, Color32) {
    match severity {
        Severity::Error => (ui.palette().error, ui.palette().error_fill),
        Severity::Unsupported | Severity::Warning => (ui.palette().warning, ui.palette().warning_fill),
    }
}
