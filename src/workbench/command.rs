//! What goes into the workbench and what comes out of it, as plain data.
//!
//! Offsets count UTF-8 bytes of the text that an editor shows, which lacks the marker of the file's kind.
//! Lines count from 1.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::DiagramOrder;
use super::code::Kind;
use super::storage::WindowState;
use crate::run::history::Step;
use crate::territory::{Action, Direction, Position};

/// What the user can ask for. Views offer most commands ready-made, in a [`Choice`](super::view::Choice).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) enum Command {
    /// Lays the start page over the open files, or takes it away.
    ToggleStartPage,
    /// Opens a dialog.
    Ask(Question),
    /// Answers the open dialog.
    Reply(Reply),
    /// Makes this the folder to work in.
    Enter(PathBuf),
    /// Brings a file to the front; folds or unfolds a folder of the tree.
    Open(PathBuf),
    /// Opens a file or a folder from anywhere, such as one that was dropped on the window.
    Visit(PathBuf),
    /// By the name of a built-in example.
    OpenExample(String),
    /// Puts the example of this name back as it was shipped.
    RestoreExample(String),
    /// By the name of a built-in exercise, or of a chapter of the course for its lesson.
    OpenExercise(String),
    Create(NewFile, PathBuf),
    SaveAll,
    Save(PathBuf),
    SaveAs {
        from: PathBuf,
        to: PathBuf,
    },
    /// Renames or moves a file or a folder.
    Move {
        from: PathBuf,
        to: PathBuf,
    },
    Copy {
        from: PathBuf,
        to: PathBuf,
    },
    /// Moves a file or a folder to the bin.
    Delete(PathBuf),
    Export(Export, PathBuf),
    ShowInFileManager(PathBuf),
    /// Goes back to the saved file.
    Revert(PathBuf),
    /// Asks first if there are unsaved changes.
    Close(PathBuf),
    /// Closes a file and forgets its unsaved changes.
    Discard(PathBuf),
    /// Asks first if there is unsaved work. [`Effect::Quit`] follows unless the user cancels.
    Quit,
    /// Something in [`Workbench::watched`](super::Workbench::watched) may have been changed from outside.
    FilesChanged,
    /// Takes away the notice with this id.
    Dismiss(u64),
    NextTab,
    Edit {
        path: PathBuf,
        edit: Edit,
    },
    /// Of the name at this offset of the text in front.
    GoToDeclaration(usize),
    Territory(TerritoryEdit),
    /// Leads to the problem with this index.
    ShowProblem(usize),
    /// Applies the repair of the problem with this index.
    Repair(usize),
    Run,
    /// Goes one line on, in a new run unless one is under way.
    RunStepwise,
    Playback(Order),
    LeaveRun,
    Diagram(DiagramOrder),
    /// Opens a copy in Java of the picture program in front.
    ConvertToJava,
    /// Or Java, for the exercise or the lesson at hand.
    UseBlocks(bool),
    CheckExercise,
    /// Unfolds the exercise's next hint.
    ShowHint,
    /// Shows the exercise's case with this index: its failed run, or else its territory.
    ShowCase(usize),
    Set(Setting),
}

/// What "New" can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) enum NewFile {
    Code(Kind),
    Blocks,
    Territory,
    Folder,
}

/// What the workbench can make of the user's work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) enum Export {
    /// The territory, as PNG or SVG by the file's ending.
    Picture,
    /// The diagram on show, in the same way.
    Diagram,
    /// The trace table of the run on show, as CSV.
    Table,
    /// The program and its territory, as an HTML page to print.
    Page,
    /// One zip file of the work.
    HandIn,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) enum Question {
    /// Without a folder, the one that was last chosen in the tree.
    New {
        kind: NewFile,
        folder: Option<PathBuf>,
    },
    Open,
    OpenFolder,
    SaveAs(PathBuf),
    Rename(PathBuf),
    /// The name at this offset of the text in front, wherever it is used.
    RenameName(usize),
    Move(PathBuf),
    Copy(PathBuf),
    Export(Export),
    Close(PathBuf),
    Quit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) enum Reply {
    /// The text of the field for the name.
    Name(String),
    Kind(NewFile),
    /// With its dot.
    Ending(String),
    /// A folder to look into, or a file that was clicked.
    Browse(PathBuf),
    /// The answer to [`Effect::PickFile`].
    Picked(PathBuf),
    /// The Enter key. Unlike `Confirm`, it never replaces a file.
    Enter,
    Confirm,
    /// Go on without saving.
    Discard,
    Cancel,
}

/// A change to a text or to what clings to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) enum Edit {
    /// Ranges of the text as it is now, in order. For an editor that owns its caret and its undo.
    Replace(Vec<Replacement>),
    Select {
        anchor: usize,
        caret: usize,
    },
    /// Typed at the caret, with automatic indentation.
    Type(char),
    BreakLine,
    Indent,
    Outdent,
    ToggleComment,
    Reindent,
    Undo,
    Redo,
    ToggleBreakpoint(u32),
    /// For a block editor, which knows where its blocks have gone.
    SetBreakpoints(Vec<u32>),
    SetKind(Kind),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct Replacement {
    pub from: usize,
    pub to: usize,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) enum Tool {
    Wall,
    Grains,
    Hamster,
    Eraser,
}

/// What can be done with the territory that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) enum TerritoryEdit {
    /// Without a tool, pressing a tile changes nothing.
    Tool(Option<Tool>),
    /// How many grains the tool lays on a tile.
    Grains(u32),
    /// Begins a stroke. `erases` is the right mouse button.
    Press {
        tile: Position,
        erases: bool,
    },
    Drag(Position),
    Resize {
        rows: usize,
        columns: usize,
    },
    Mouth(u32),
    /// Ends a stroke, or a series of `Resize` or `Mouth`, which makes it one step to undo.
    Release,
    Face(Direction),
    Clear,
    Undo,
    Redo,
    /// Steers the hamster by hand, on a copy that is never saved.
    Steer(#[cfg_attr(target_family = "wasm", ts(type = "string"))] Action),
    StopSteering,
    /// Keeps the empty territory, although the folder has another.
    DeclineOffer,
    /// Lets the author of an exercise edit its cases.
    Unlock,
}

/// What can be done with a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) enum Order {
    /// At the end, it plays a new run with new random numbers.
    PlayOrPause,
    /// Plays the same run again, with the same random numbers and input.
    Repeat,
    Stop,
    Reset,
    Step(Step),
    Seek(u64),
    /// To a share from 0 to 1 of the timeline.
    Scrub(f64),
    SkipToEnd,
    /// A place on the slider.
    Speed(usize),
    ChangeSpeed(isize),
    /// The slowest speed at which the whole run takes a minute at most.
    FitIntoMinute,
    /// A line for the program to read. Nothing ends the input.
    Input(Option<String>),
    /// Counted from the innermost.
    ChooseCall(usize),
    ChooseThread(u32),
    /// Unfolds the variable with this path, or shows more of its members.
    Unfold(String),
    Fold(String),
    /// Shows the object and the variables of a hamster on this tile.
    ChooseHamsterOn(Position),
    /// The trace table is written only while a view asks for it.
    ShowTable(bool),
    /// Begins a search of the threads' schedules.
    Search,
    EndSearch,
    PlayFinding(usize),
}

/// A choice that is kept for the next start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) enum Setting {
    German(bool),
    Dark(bool),
    Zoom(f32),
    /// Larger or smaller by so many steps.
    FontSize(i8),
    /// A size or a share, under a name that the views choose.
    Pane(String, f32),
    Window(WindowState),
}

/// What only the platform or the views can do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) enum Effect {
    /// The keyboard goes to the text in front.
    FocusCode,
    /// The same, and its caret is scrolled into view.
    RevealCaret,
    /// To be answered with [`Reply::Picked`] or [`Reply::Cancel`]. Only with [`FileDialogs::System`](super::FileDialogs).
    PickFile(FileRequest),
    /// Only with [`FileDialogs::Downloads`](super::FileDialogs).
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    /// The same, for a picture with text, which the browser paints with its own fonts.
    DownloadAsPng {
        name: String,
        svg: String,
    },
    ShowInFileManager(PathBuf),
    /// Opens a page to print in the system's browser.
    OpenPage(PathBuf),
    /// All work is saved or discarded: the window may close.
    Quit,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct FileRequest {
    pub pick: Pick,
    pub title: String,
    pub folder: PathBuf,
    /// The name to propose for saving, with its ending.
    pub name: String,
    /// Without their dots.
    pub endings: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) enum Pick {
    File,
    Folder,
    FileToSave,
}
