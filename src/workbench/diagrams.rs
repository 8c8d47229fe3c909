//! The diagram of the file in front: beside its Java, or for a picture program in place of its text.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::jobs::Pending;
use super::storage::names;
use super::view::{Choice, RunningLine};
use super::workspace::Overlay;
use super::{Command, Edit, Export, Question, Workbench};
use crate::diagnostic::Language;
use crate::grade::Editor;
use crate::java::sketch::sketch;
use crate::render::diagram::{self, Diagram, Frame, Item, Part, Point};
use crate::source::{Files, SourceFile, decode};
use crate::visual::{self, blocks::Blocks};

const PAUSE_SECONDS: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) enum DiagramKind {
    Structure,
    Classes,
    /// Of the run on show.
    Objects,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) enum DiagramOrder {
    /// Beside Java programs, from now on.
    Show(Option<DiagramKind>),
    /// Sets or clears a breakpoint on the part there. In a class diagram it leads to the declaration.
    Press(Point),
}

/// What stands around [`Workbench::diagram`] and its [`Workbench::diagram_marks`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct DiagramView {
    /// For screen readers.
    pub name: String,
    /// Changes with the diagram.
    pub serial: u64,
    /// The file is a picture program, whose text is never shown.
    pub replaces_text: bool,
    /// A block editor stands in the diagram's place.
    pub edits_blocks: bool,
    pub kinds: Vec<Choice>,
    pub to_java: Option<Choice>,
    pub save: Choice,
    pub remark: Option<String>,
    /// What pressing a part does.
    pub part_hint: String,
    /// The line of the part at which a run stands.
    pub running: Option<RunningLine>,
    /// Where that part is, to be scrolled into view.
    pub focus: Option<Frame>,
}

#[derive(Clone, PartialEq)]
struct Subject {
    path: PathBuf,
    /// None for a picture program.
    kind: Option<DiagramKind>,
    language: Language,
}

#[derive(Default)]
struct Drawn {
    /// None if the text is too faulty.
    diagram: Option<Diagram>,
    /// As they were when it was drawn.
    files: Vec<Arc<SourceFile>>,
    is_editable: bool,
}

#[derive(Default)]
pub(super) struct Diagrams {
    shown: Option<DiagramKind>,
    subject: Option<Subject>,
    text_version: u64,
    due: Option<f64>,
    drawing: Pending<Drawn>,
    drawn: Drawn,
    /// The latest text could not be drawn.
    has_failed: bool,
    serial: u64,
}

impl Workbench {
    /// Gives the seconds until it will be drawn anew.
    pub(super) fn update_diagram(&mut self, now: f64) -> Option<f64> {
        let (subject, version) = (self.diagram_subject(), self.workspace.text_version());
        let state = &mut self.diagrams;
        if subject != state.subject {
            let (due, serial) = (subject.as_ref().map(|_| now), state.serial + 1);
            *state =
                Diagrams { shown: state.shown, subject, text_version: version, due, serial, ..Diagrams::default() };
        } else if std::mem::replace(&mut state.text_version, version) != version {
            state.due = Some(now + PAUSE_SECONDS);
        }
        let subject = state.subject.clone()?;
        if subject.kind == Some(DiagramKind::Objects) {
            self.draw_objects();
            return None;
        }
        if let Some(drawn) = state.drawing.finished() {
            state.has_failed = drawn.diagram.is_none();
            // While a line is being typed, the last diagram stays.
            if !state.has_failed || subject.kind.is_none() {
                (state.drawn, state.serial) = (drawn, state.serial + 1);
            }
        }
        if let Some(due) = state.due.filter(|&due| due > now) {
            return Some(due - now);
        }
        if !state.drawing.is_busy() && state.due.take().is_some() {
            let (files, program) = (self.workspace.overlay(), self.workspace.program().map(PathBuf::from));
            state.drawing = self.jobs.start(move || draw(&subject, program.as_deref(), &files));
        }
        None
    }

    /// It follows the run, and is small enough to be drawn in every tick.
    fn draw_objects(&mut self) {
        let diagram = self.playback().and_then(|playback| playback.object_diagram(self.language));
        let state = &mut self.diagrams;
        state.has_failed = diagram.is_none();
        if state.drawn.diagram != diagram {
            (state.drawn.diagram, state.serial) = (diagram, state.serial + 1);
        }
    }

    fn diagram_subject(&self) -> Option<Subject> {
        let document = &self.workspace.front()?.document;
        let kind = match document.content.is_picture() {
            true => None,
            false => Some(document.content.kind().and(self.diagrams.shown)?),
        };
        Some(Subject { path: document.path().to_owned(), kind, language: self.language })
    }

    pub(super) fn obey_diagram(&mut self, order: DiagramOrder) {
        match order {
            DiagramOrder::Show(kind) => self.diagrams.shown = kind,
            DiagramOrder::Press(point) => {
                let Some(Part { file, line, .. }) = self.diagram().and_then(|it| it.part_at(point)).cloned() else {
                    return;
                };
                if self.shows_classes() {
                    self.jump_to_line(&file, line);
                } else if !self.diagrams.has_failed {
                    self.carry_out(Command::Edit { path: file, edit: Edit::ToggleBreakpoint(line) });
                }
            }
        }
    }

    fn shows_classes(&self) -> bool {
        self.diagrams.subject.as_ref().is_some_and(|subject| subject.kind == Some(DiagramKind::Classes))
    }

    pub fn diagram(&self) -> Option<&Diagram> {
        self.diagrams.drawn.diagram.as_ref()
    }

    /// Nothing in a file that has been edited since the run began.
    fn running_part(&self) -> Option<(&Part, RunningLine)> {
        let current = self.playback()?.current_line()?;
        let text = current.file.translation().map_or(current.file.text(), |translation| &translation.original);
        self.diagrams.drawn.files.iter().find(|file| file.path() == current.file.path() && file.text() == text)?;
        let part = self.diagram()?.part_of(current.file.path(), current.offset)?;
        Some((part, RunningLine { line: part.line, ..current.at }))
    }

    /// To be drawn over the diagram.
    pub fn diagram_marks(&self) -> Vec<Item> {
        let mut marks = Vec::from_iter(self.running_part().map(|(part, at)| part.mark(at.is_error)));
        if let (Some(diagram), Some(code)) = (self.diagram(), self.code())
            && !self.shows_classes()
            && !self.diagrams.has_failed
        {
            marks.extend(diagram.breakpoints(code.breakpoint_lines()));
        }
        marks
    }

    /// Shows or hides the diagram beside a Java file.
    pub fn diagram_toggle(&self) -> Option<Choice> {
        self.code()?.kind()?;
        let is_shown = self.diagrams.shown.is_some();
        let order = DiagramOrder::Show((!is_shown).then_some(DiagramKind::Structure));
        let hint = self.say("Struktogramm, Klassen- und Objektdiagramm", "Struktogramm, class and object diagram");
        Some(self.choice("Diagramm", "Diagram", Command::Diagram(order)).hint(hint).on(is_shown))
    }

    pub fn diagram_view(&self) -> Option<DiagramView> {
        let (Subject { kind, path, .. }, running) = (self.diagram_subject()?, self.running_part());
        let show = |(each, german, english)| {
            self.choice(german, english, Command::Diagram(DiagramOrder::Show(Some(each)))).on(kind == Some(each))
        };
        let kinds = [
            (DiagramKind::Structure, "Struktogramm", "Struktogramm"),
            (DiagramKind::Classes, "Klassen", "Classes"),
            (DiagramKind::Objects, "Objekte", "Objects"),
        ];
        let remark = match kind {
            Some(DiagramKind::Objects) => self.say(
                "Hier erscheinen die Variablen und Objekte eines Laufs. Starte das Programm.",
                "The variables and objects of a run appear here. Start the program.",
            ),
            Some(_) => self.say(
                "Das Diagramm folgt, sobald der Fehler behoben ist.",
                "The diagram will follow once the mistake is mended.",
            ),
            None => self.say("Dieses Programm lässt sich nicht zeichnen.", "This program cannot be drawn."),
        };
        let part_hint = match self.shows_classes() {
            true => self.say("Im Programm zeigen", "Show in the program"),
            false => self.say("Haltepunkt an oder aus", "Breakpoint on or off"),
        };
        let to_java = self.choice("Weiter in Java", "Go on in Java", Command::ConvertToJava);
        let copy = self
            .say("Legt eine Kopie in Java an. Dieses Programm bleibt.", "Makes a copy in Java. This program stays.");
        let save =
            self.choice("Als Bild speichern …", "Save as a picture …", Command::Ask(Question::Export(Export::Diagram)));
        Some(DiagramView {
            name: format!("{} {}", self.say("Diagramm von", "Diagram of"), names::file_name(&path)),
            serial: self.diagrams.serial,
            replaces_text: kind.is_none(),
            edits_blocks: self.has_block_editor && self.diagrams.drawn.is_editable,
            kinds: kind.map(|_| kinds.map(show).into()).unwrap_or_default(),
            to_java: (kind.is_none() && self.editors() != [Editor::Blocks])
                .then(|| to_java.hint(copy).enabled(!self.diagrams.has_failed)),
            save: save.enabled(self.diagram().is_some()),
            remark: self.diagrams.has_failed.then(|| remark.to_owned()),
            part_hint: part_hint.to_owned(),
            running: running.map(|(_, at)| at),
            focus: running.map(|(part, _)| part.frame),
        })
    }
}

fn draw(Subject { path, kind, language }: &Subject, program: Option<&Path>, files: &Overlay) -> Drawn {
    let own = Arc::new(SourceFile::new(path, decode(&files.read(path).unwrap_or_default())));
    let mut drawn = Drawn { files: vec![own.clone()], ..Drawn::default() };
    drawn.diagram = match kind {
        None => {
            let blocks =
                (visual::Kind::of(own.text()) == Some(visual::Kind::Blocks)).then(|| Blocks::read(path, own.text()));
            drawn.is_editable = matches!(blocks, Some(Ok(read)) if read.is_editable());
            diagram::picture(path, own.text(), *language).ok()
        }
        Some(DiagramKind::Structure) => sketch(&own).map(|sketch| diagram::structures(&sketch.routines, *language)),
        Some(DiagramKind::Objects) => None,
        Some(DiagramKind::Classes) => {
            // A class is shown among those of the program that uses it.
            let mut lists =
                program.into_iter().chain([&**path]).map(|root| crate::java::compile(root, &[], files).files);
            drawn.files = lists.find(|list| list.iter().any(|file| file.path() == path)).unwrap_or(drawn.files);
            let classes: Vec<_> = drawn.files.iter().filter_map(sketch).flat_map(|sketch| sketch.classes).collect();
            sketch(&own).map(|_| diagram::classes(&classes, *language))
        }
    };
    drawn
}
