//! The workbench in a Worker. A step takes in what the user did, works for a moment, and gives all there is to draw.

mod arrivals;
mod diagram;
mod help;
mod mirror;
mod sharing;
mod stopwatch;
#[cfg(test)]
mod tests;
mod text;
mod view;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::stage::{Frame, Gesture, Room, Stage};
use super::{Bytes, HISTORY_BYTES, Lang, Routes, answers, requests};
use crate::Position;
use crate::source::{MemoryStore, Store};
use crate::workbench::{Command, Effect, FileDialogs, Home, Platform, TerritoryEdit, Workbench};
use arrivals::Arrival;
use mirror::Change;
use view::View;

/// How long a step goes on while there is work, which is how long Stop may have to wait.
const STEP_SECONDS: f64 = 0.02;
const FRAME_SECONDS: f64 = 1.0 / 60.0;
/// Cheap ticks never use up the stopwatch, which counts the machine's work.
const MOST_TICKS: usize = 4;

requests! {
    struct Opening {
        files: Vec<Change>,
        seed: u64,
        lang: Lang,
        /// The file that this tab was last showing.
        front: Option<PathBuf>,
    }

    enum Input {
        Command(Command),
        /// The editor's whole text. `is_rival` if another tab has changed the file since it was typed.
        Typed { path: PathBuf, text: String, is_rival: bool },
        /// Done by another tab.
        Outside(Vec<Change>),
        Arrival(Arrival),
        Gesture(Gesture),
    }

    /// What the page has in sight.
    #[derive(Default)]
    struct Sight {
        stage: Option<Room>,
        goal: Option<Room>,
        /// The tile that the pointer or the keyboard is on.
        cursor: Option<Position>,
        marks_cursor: bool,
        shows_trail: bool,
    }

    struct StepRequest {
        inputs: Vec<Input>,
        sight: Sight,
        lang: Lang,
        /// In seconds.
        now: f64,
        /// How long the last step took.
        last_seconds: f64,
        /// Without it nothing is checked or run, but what was typed is saved.
        works: bool,
    }
}

answers! {
    struct Update {
        view: View,
        /// The text in front, unless the page has it already.
        text: Option<String>,
        frame: Option<Frame>,
        goal_frame: Option<Frame>,
        /// For the page to store.
        changes: Vec<Change>,
        outcomes: Vec<Outcome>,
        /// The seconds until the next step is due.
        wait: Option<f64>,
    }

    /// What only the page can do.
    enum Outcome {
        FocusCode,
        Select { anchor: usize, caret: usize },
        Download { name: String, bytes: Bytes },
        DownloadAsPng { name: String, svg: String },
        /// These files were not taken in.
        LeftOut(Vec<String>),
    }
}

pub(super) fn add(routes: &mut Routes) {
    routes
        .group(None)
        .add("open", |bench: &mut Option<Bench>, opening| *bench = Some(Bench::open(opening)))
        .add("step", |bench, request| opened(bench).step(request))
        .add("complete", |bench, request| opened(bench).complete(request))
        .add("diagram", |bench, request| opened(bench).diagram(request))
        .add("parameter_hint", |bench, caret| opened(bench).parameter_hint(caret))
        .add("hover", |bench, offset| opened(bench).hover(offset))
        .add("reference", |bench, request| opened(bench).reference(request))
        .add("file_menu", |bench, path: PathBuf| opened(bench).workbench.file_menu(&path))
        .add("output", |bench, ()| opened(bench).whole_output())
        .add("parcel", |bench, request| opened(bench).parcel(request));
}

fn opened(bench: &mut Option<Bench>) -> &mut Bench {
    bench.as_mut().expect("`open` is the page's first request")
}

/// The page knows these folders too: `web/src/workbench/home.ts`.
fn home() -> Home {
    Home::within("/".into())
}

struct Bench {
    workbench: Workbench,
    store: Arc<MemoryStore>,
    stage: Stage,
    goal: Stage,
    /// The text that the page has, and its file.
    shown_text: Option<(PathBuf, String)>,
    outcomes: Vec<Outcome>,
}

impl Bench {
    fn open(Opening { files, seed, lang, front }: Opening) -> Self {
        let store = Arc::new(MemoryStore::default());
        mirror::take_in(&store, files);
        let platform = Platform {
            store: store.clone(),
            home: home(),
            stopwatch: stopwatch::read,
            spawn: None,
            seed,
            language: lang.into(),
            file_dialogs: FileDialogs::Downloads,
            prefers_windows_1252: false,
            history_bytes: HISTORY_BYTES,
        };
        let (stage, goal, workbench) = (Stage::default(), Stage::default(), Workbench::new(platform, None));
        let mut bench = Self { workbench, store, stage, goal, shown_text: None, outcomes: Vec::new() };
        bench.workbench.offer_block_editor();
        if let Some(front) = front.filter(|front| bench.store.exists(front)) {
            bench.bring_to_front(&front);
        }
        bench
    }

    fn step(&mut self, StepRequest { inputs, sight, lang, now, last_seconds, works }: StepRequest) -> Update {
        stopwatch::calibrate(last_seconds);
        self.workbench.speak(lang.into());
        let mut changes = Vec::new();
        for input in inputs {
            if matches!(input, Input::Outside(_)) {
                changes.extend(mirror::changes(&self.store));
            }
            self.take_in(input);
        }
        let wait = if works { self.work(now) } else { None };
        self.note_effects();
        changes.extend(mirror::changes(&self.store));
        let (frame, goal_frame) = self.frames(&sight, now);
        Update {
            view: self.view(&sight),
            text: self.new_text(),
            frame,
            goal_frame,
            changes,
            outcomes: std::mem::take(&mut self.outcomes),
            wait: wait.into_iter().chain(self.stage.glided.map(|_| FRAME_SECONDS)).reduce(f64::min),
        }
    }

    fn take_in(&mut self, input: Input) {
        match input {
            // Until the stroke ends, the drafts keep the territory.
            Input::Command(stroke @ Command::Territory(TerritoryEdit::Press { .. } | TerritoryEdit::Drag(_))) => {
                return self.workbench.obey(stroke);
            }
            Input::Command(command) => self.workbench.obey(command),
            Input::Typed { path, text, is_rival } => self.retype(&path, text, is_rival),
            Input::Outside(changes) => {
                mirror::take_in(&self.store, changes);
                self.workbench.obey(Command::FilesChanged);
            }
            Input::Arrival(arrival) => self.receive(arrival),
            Input::Gesture(gesture) => return self.stage.obey(gesture),
        }
        // The page has no Save.
        self.workbench.obey(Command::SaveAll);
    }

    fn work(&mut self, now: f64) -> Option<f64> {
        let start = stopwatch::read();
        let mut wait = self.workbench.tick(now);
        for _ in 1..MOST_TICKS {
            if wait != Some(0.0) || self.workbench.has_waiting_job() || stopwatch::read() - start > STEP_SECONDS {
                break;
            }
            wait = self.workbench.tick(now);
        }
        wait
    }

    fn note_effects(&mut self) {
        for effect in self.workbench.take_effects() {
            let outcome = match effect {
                Effect::FocusCode => Some(Outcome::FocusCode),
                Effect::RevealCaret => self.selection(),
                Effect::Download { name, bytes } => Some(Outcome::Download { name, bytes: Bytes(bytes) }),
                Effect::DownloadAsPng { name, svg } => Some(Outcome::DownloadAsPng { name, svg }),
                Effect::PickFile(_) | Effect::ShowInFileManager(_) | Effect::OpenPage(_) | Effect::Quit => None,
            };
            self.outcomes.extend(outcome);
        }
    }

    fn front(&self) -> Option<PathBuf> {
        self.workbench.code_view().map(|code| code.path)
    }

    fn bring_to_front(&mut self, path: &Path) {
        if self.front().as_deref() != Some(path) {
            self.workbench.obey(Command::Visit(path.to_owned()));
        }
    }
}
