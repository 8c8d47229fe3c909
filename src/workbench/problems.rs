//! Checks the file in front whenever typing pauses, and lists what was found.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::jobs::{Jobs, Pending};
use super::storage::names::Category;
use super::view::{Choice, ProblemView, Tone};
use super::workspace::{Overlay, Workspace};
use super::{Command, Workbench};
use crate::diagnostic::{Diagnostic, Severity};
use crate::territory::Territory;

/// Long enough that a line being typed is not flagged as wrong.
const PAUSE_SECONDS: f64 = 0.6;
const MOST_LISTED: usize = 30;

#[derive(Default)]
struct Findings {
    diagnostics: Vec<Diagnostic>,
    /// The user's files that the checked one uses.
    used: Vec<PathBuf>,
    is_without_hamster: bool,
}

#[derive(Default)]
pub(super) struct Problems {
    /// The file that `diagnostics` are the result of checking.
    subject: Option<PathBuf>,
    pub diagnostics: Vec<Diagnostic>,
    text_version: u64,
    /// When to check.
    due: Option<f64>,
    check: Pending<Findings>,
    /// Programs whose classes have been opened once, and which the user may then close for good.
    accompanied: Vec<PathBuf>,
    /// Files of ordinary Java, as far as their last check has shown.
    without_hamster: HashSet<PathBuf>,
}

impl Problems {
    pub fn is_checking(&self) -> bool {
        self.due.is_some() || self.check.is_busy()
    }

    /// Gives the seconds until the next check.
    pub fn update(&mut self, now: f64, workspace: &mut Workspace, jobs: &mut Jobs) -> Option<f64> {
        let version = workspace.text_version();
        let was_edited = std::mem::replace(&mut self.text_version, version) != version;
        let front = workspace.front_path().map(PathBuf::from);
        if front != self.subject {
            (self.subject, self.due, self.check) = (front, Some(now), Pending::default());
            self.diagnostics.clear();
        } else if was_edited {
            self.due = Some(now + PAUSE_SECONDS);
        }
        if let Some(findings) = self.check.finished() {
            self.open_classes(workspace, &findings.used);
            self.without_hamster.retain(|path| Some(path) != self.subject.as_ref());
            self.without_hamster.extend(self.subject.clone().filter(|_| findings.is_without_hamster));
            // What was found in an older text would point to the wrong places.
            if self.due.is_none() {
                self.show(workspace, findings.diagnostics);
            }
        }
        match (self.due, self.subject.clone()) {
            (Some(due), Some(_)) if due > now => return Some(due - now),
            (Some(_), Some(path)) if !self.check.is_busy() => {
                let files = workspace.overlay();
                self.check = jobs.start(move || check(&path, &files));
                self.due = None;
            }
            (_, None) => self.due = None,
            _ => {}
        }
        None
    }

    fn open_classes(&mut self, workspace: &mut Workspace, used: &[PathBuf]) {
        let Some(subject) = self.subject.clone() else { return };
        if used.is_empty() || self.accompanied.contains(&subject) {
            return;
        }
        for class in used.iter().filter(|class| class.parent() == subject.parent()) {
            workspace.add_tab(class).ok();
        }
        self.accompanied.push(subject);
    }

    /// Takes the result of checking the file in front.
    pub fn show(&mut self, workspace: &mut Workspace, mut diagnostics: Vec<Diagnostic>) {
        diagnostics.retain(concerns_pupils);
        diagnostics.sort_by_key(|found| found.severity == Severity::Warning);
        for tab in &mut workspace.tabs {
            let path = tab.document.path().to_owned();
            tab.document.content.show(diagnostics.iter().filter(|found| found.place.file.path() == path));
        }
        self.subject = workspace.front_path().map(PathBuf::from);
        self.diagnostics = diagnostics;
    }
}

/// Warnings about what the original simulator cannot do are left to the command line.
pub(super) fn concerns_pupils(diagnostic: &Diagnostic) -> bool {
    const QUIRKS: [&str; 5] =
        ["main-has-modifier", "own-start-or-stop", "unportable-name", "unportable-encoding", "hamster-needs-marker"];
    diagnostic.severity != Severity::Warning || !QUIRKS.contains(&diagnostic.code())
}

impl Workbench {
    /// Errors first.
    pub fn problems(&self) -> Vec<ProblemView> {
        let view = |(index, found): (usize, &Diagnostic)| {
            let (tone, kind) = match found.severity {
                Severity::Error => (Tone::Error, self.say("Fehler", "Error")),
                Severity::Unsupported => (Tone::Warning, self.say("Nicht unterstützt", "Unsupported")),
                Severity::Warning => (Tone::Warning, self.say("Warnung", "Warning")),
            };
            let is_elsewhere = self.problems.subject.as_deref() != Some(found.place.file.path());
            let file = if is_elsewhere { format!("{}, ", found.file()) } else { String::new() };
            let repair = Choice::new(self.say("Beheben", "Mend it"), Command::Repair(index));
            ProblemView {
                tone,
                heading: match found.place.file.translation() {
                    Some(_) => kind.to_owned(),
                    None => format!("{kind} in {file}{} {}", self.say("Zeile", "line"), found.line()),
                },
                message: found.message(self.language).to_owned(),
                help: found.help(self.language).map(str::to_owned),
                show: Command::ShowProblem(index),
                repair: mended_line(found).map(|line| repair.hint(line)),
            }
        };
        self.problems.diagnostics.iter().take(MOST_LISTED).enumerate().map(view).collect()
    }

    /// What stands in the territory's place until a program without a hamster is run. A territory of the user's stays.
    pub fn output_placeholder(&self) -> Option<&'static str> {
        let is_ordinary = self.problems.without_hamster.contains(self.workspace.program()?);
        let shown = self.workspace.territory()?;
        (is_ordinary && !shown.is_modified() && !self.store.exists(shown.path())).then(|| {
            self.say("Drücke Start. Hier erscheint dann die Ausgabe.", "Press Run. The output will appear here.")
        })
    }

    /// Whether something keeps the file in front from running.
    pub fn has_errors(&self) -> bool {
        self.problems.diagnostics.iter().any(|found| found.severity != Severity::Warning)
    }
}

/// The first line that a repair changes, as it will read.
fn mended_line(found: &Diagnostic) -> Option<String> {
    let (place, code) = found.fixes.first()?;
    let (before, after) = (place.file.text().get(..place.range.start), place.file.text().get(place.range.end..));
    let before = before.and_then(|text| text.rsplit('\n').next()).unwrap_or_default();
    let before = &before[crate::java::syntax::marker_range(before).map_or(0, |marker| marker.end)..];
    Some(format!("{before}{code}{}", after.and_then(|text| text.lines().next()).unwrap_or_default()).trim().to_owned())
}

fn check(path: &Path, files: &Overlay) -> Findings {
    match Category::of(path) {
        Some(Category::Program) => {
            let compilation = crate::java::compile(path, &[], files);
            let used = compilation.outline.methods.iter().map(|method| method.place.file.path().to_owned());
            Findings {
                used: used.collect(),
                diagnostics: compilation.diagnostics,
                is_without_hamster: !compilation.uses_hamster,
            }
        }
        Some(Category::Territory) => {
            let diagnostics =
                Territory::read_from(path, files).map_or_else(|error| vec![error], |(_, warnings)| warnings);
            Findings { diagnostics, ..Findings::default() }
        }
        Some(Category::Note) | None => Findings::default(),
    }
}
