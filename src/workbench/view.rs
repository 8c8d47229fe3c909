//! What the views read, as plain data in the user's language. What stands between backticks in a sentence is code.

use std::path::PathBuf;

use serde::Serialize;

use super::code::Kind;
use super::command::{Command, Tool};
use super::storage::names::Category;
use crate::territory::{Direction, Position};

/// A button, or an entry of a menu.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct Choice {
    pub label: String,
    /// For a tooltip; often empty.
    pub hint: String,
    pub command: Command,
    pub is_enabled: bool,
    /// It is the chosen one of several.
    pub is_on: bool,
}

impl Choice {
    pub fn new(label: impl Into<String>, command: Command) -> Self {
        Self { label: label.into(), hint: String::new(), command, is_enabled: true, is_on: false }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn on(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }
}

/// What a colour should say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) enum Tone {
    Neutral,
    Information,
    Success,
    Warning,
    Error,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct Toolbar {
    /// For the window's title bar.
    pub title: String,
    pub start_page: Choice,
    pub new: Choice,
    pub open: Choice,
    pub save: Choice,
    pub hand_in: Choice,
    pub run: Choice,
    pub step: Choice,
    pub is_compiling: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct StartPage {
    pub heading: String,
    pub advice: String,
    pub new_program: Choice,
    pub new_territory: Choice,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct Section {
    pub heading: String,
    pub cards: Vec<Card>,
}

/// An example, an exercise or a recent folder.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct Card {
    pub name: String,
    pub topic: String,
    /// The text of a territory to show on it.
    pub picture: Option<String>,
    pub is_solved: bool,
    pub command: Command,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct FileTree {
    pub folder: PathBuf,
    pub name: String,
    pub menu: Vec<Choice>,
    /// [`Command::Open`] is for a click on a row, and [`Workbench::file_menu`](super::Workbench::file_menu) its menu.
    pub rows: Vec<FileRow>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct FileRow {
    pub path: PathBuf,
    pub name: String,
    /// None for a folder.
    pub category: Option<Category>,
    pub depth: usize,
    pub is_unfolded: bool,
    /// It is in front, or the folder that new files go into.
    pub is_selected: bool,
    pub is_unsaved: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct TabView {
    /// It stays the same when the file is renamed.
    pub id: u64,
    pub path: PathBuf,
    pub name: String,
    /// As much of its folder as tells it from another tab of the same name; mostly empty.
    pub folder: String,
    pub is_front: bool,
    pub is_unsaved: bool,
}

/// The file in front. Its text is in [`Workbench::code`](super::Workbench::code).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct CodeView {
    pub id: u64,
    pub path: PathBuf,
    /// None for a file that is not in Java.
    pub kind: Option<Kind>,
    /// Its diagram stands in the place of its text.
    pub is_picture: bool,
    pub kinds: Vec<Choice>,
    /// The line at which a run stands.
    pub running_line: Option<RunningLine>,
    /// "No mistakes", once that is known.
    pub verdict: Option<String>,
    pub menu: Vec<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct RunningLine {
    pub line: u32,
    pub is_error: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct ProblemView {
    pub tone: Tone,
    /// Such as "Error in line 3".
    pub heading: String,
    pub message: String,
    pub help: Option<String>,
    pub show: Command,
    /// Its hint is the mended line.
    pub repair: Option<Choice>,
}

/// Tells what happened to the user's files, without stopping their work.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct NoticeView {
    pub tone: Tone,
    pub text: String,
    pub answers: Vec<Choice>,
}

/// Every question has this one form. The parts that it does not need are empty.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct DialogView {
    pub title: String,
    pub text: String,
    /// To choose one from.
    pub kinds: Vec<Choice>,
    pub browser: Option<BrowserView>,
    pub name: Option<NameField>,
    /// Why the name will not do, or what it would replace.
    pub objection: String,
    /// The main one first, Cancel last.
    pub buttons: Vec<Choice>,
}

/// A click on a row is [`Reply::Browse`](super::Reply::Browse).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct BrowserView {
    pub folder: PathBuf,
    pub up: Choice,
    pub rows: Vec<FileRow>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct NameField {
    pub label: String,
    pub text: String,
    /// One, or several to choose from.
    pub endings: Vec<Choice>,
}

/// The territory editor. What it draws is in [`Workbench::territory`](super::Workbench::territory).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct TerritoryView {
    pub path: PathBuf,
    pub name: String,
    pub is_unsaved: bool,
    /// It is a case of an exercise: tools and numbers are not shown.
    pub is_read_only: bool,
    /// Ways to edit it all the same, in place of the tools.
    pub unlocking: Vec<Choice>,
    pub tools: Vec<(Tool, Choice)>,
    pub grains: u32,
    pub rows: usize,
    pub columns: usize,
    pub mouth: u32,
    pub facing: Direction,
    pub facings: Vec<Choice>,
    pub undo: Choice,
    pub redo: Choice,
    pub steering: Vec<Choice>,
    /// To be laid over the territory: that steering is only play, why it failed, or which territory to use instead.
    pub remark: Option<NoticeView>,
    /// The tile at which steering failed.
    pub error_tile: Option<Position>,
    pub menu: Vec<Choice>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct ExerciseView {
    pub title: String,
    /// Markdown. Its pictures are in [`Workbench::task_pictures`](super::Workbench::task_pictures).
    pub task: String,
    /// The same as HTML that can do no harm, with the pictures inside.
    pub task_html: String,
    /// Those that have been unfolded, in both forms.
    pub hints: Vec<String>,
    pub hints_html: Vec<String>,
    pub more_hint: Option<Choice>,
    /// These two lead through the course. `next` comes once the exercise is solved.
    pub lesson: Option<Choice>,
    pub next: Option<Choice>,
    /// The share of the points that the last check gave, from 0 to 1.
    pub score: Option<f64>,
    /// Of a lesson, it runs the example.
    pub check: Choice,
    /// It is being loaded or checked.
    pub is_busy: bool,
    /// Such as "1 of 2 correct".
    pub summary: Option<(Tone, String)>,
    pub cases: Vec<CaseView>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct CaseView {
    pub choice: Choice,
    /// None before the first check.
    pub is_passed: Option<bool>,
    pub is_outdated: bool,
    /// These three are set for the chosen case, if it failed.
    pub reason: Option<String>,
    pub help: Option<String>,
    pub show: Option<Choice>,
}

/// What stands around a run. The run itself is in [`Workbench::playback`](super::Workbench::playback).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct RunView {
    /// The name of the territory or the case.
    pub name: String,
    /// Says that the program has been edited since.
    pub remark: Option<String>,
    pub leave: Choice,
    /// The heading for [`Workbench::goal`](super::Workbench::goal).
    pub goal_heading: String,
}

/// The state of a run, its buttons and its timeline.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct Controls {
    pub state: String,
    pub tone: Tone,
    pub is_playing: bool,
    pub is_at_breakpoint: bool,
    /// Play, pause, continue or again.
    pub main: Choice,
    /// At the end of a run, beside `main`.
    pub repeat: Option<Choice>,
    /// Stop and reset; actions; and for Java, lines.
    pub groups: Vec<Vec<Choice>>,
    /// From 0 to 1.
    pub share: f64,
    /// How the run ends, once that is known.
    pub ending: Option<Tone>,
    /// Such as "Action 3 of 12".
    pub count: String,
    pub speed: usize,
    pub fastest: usize,
    pub speed_name: String,
    /// How long a hamster takes from tile to tile; 0 if that would be too short to see.
    pub glide_seconds: f32,
    pub prompt: Option<Prompt>,
}

/// The program waits for [`Order::Input`](super::Order::Input).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct Prompt {
    pub text: String,
    /// Tells one request from the next.
    pub time: u64,
    /// Offered where the program can notice the end of its input.
    pub end: Option<Choice>,
}

/// An error of a run, or a warning.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct Banner {
    pub tone: Tone,
    /// The file and the line.
    pub place: Option<String>,
    pub message: String,
    pub notes: Vec<String>,
    pub tile: Option<Position>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct LogRow {
    /// For [`Order::Seek`](super::Order::Seek).
    pub time: u64,
    /// Set for an action that worked.
    pub number: Option<u64>,
    pub hamster: usize,
    pub command: String,
    /// A sensor's answer, or that it failed.
    pub result: Option<(Tone, String)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct CallRow {
    pub method: String,
    pub line: String,
    pub is_chosen: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct VariableRow {
    /// For [`Order::Unfold`](super::Order::Unfold) and [`Order::Fold`](super::Order::Fold).
    pub path: String,
    pub depth: usize,
    pub name: String,
    pub type_name: String,
    pub value: String,
    pub shape: VariableShape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) enum VariableShape {
    Plain,
    Folded,
    Unfolded,
    /// Not a variable, but the row that shows more of an array.
    More,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct ThreadRow {
    pub id: u32,
    pub name: String,
    pub state: String,
    pub hamster: Option<usize>,
    pub is_chosen: bool,
}
