//! What the user can ask for. Views only collect commands; the workbench obeys them at the end of the frame.

use std::path::PathBuf;

use egui::{Key, KeyboardShortcut, Modifiers, Ui};

use super::code::Kind;
use super::notices::Notice;
use crate::diagnostic::Place;

/// What "New" can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Novelty {
    Code(Kind),
    Territory,
    Folder,
}

#[derive(Clone, Debug)]
pub(super) enum Command {
    Welcome,
    AskNew(Novelty),
    AskOpen,
    AskSaveAs(PathBuf),
    AskRename(PathBuf),
    AskExport,
    Create(Novelty, PathBuf),
    /// Makes this the folder to work in.
    Enter(PathBuf),
    Open(PathBuf),
    /// Opens a file, and enters its folder unless the tree shows it already.
    Visit(PathBuf),
    /// An index into the built-in examples.
    OpenExample(usize),
    /// An index into the built-in exercises.
    OpenExercise(usize),
    SaveAll,
    Save(PathBuf),
    SaveAs {
        from: PathBuf,
        to: PathBuf,
    },
    SaveAndClose(PathBuf),
    Rename {
        from: PathBuf,
        to: PathBuf,
    },
    Export(PathBuf),
    Revert(PathBuf),
    /// Asks first if there are unsaved changes.
    Close(PathBuf),
    Discard(PathBuf),
    Dismiss(Notice),
    NextTab,
    Undo,
    Redo,
    Find,
    Reindent,
    FontSize(i8),
    Jump(Place),
    Repair(Vec<(Place, String)>),
    Run,
    /// Goes one line on, in a new run unless one is under way.
    RunStepwise,
    LeaveRun,
    CheckExercise,
    /// Shows the exercise's case with this index: its failed run, or else its territory.
    ShowCase(usize),
}

/// The commands whose keys were pressed. `front` is the file that the keys mean.
pub(super) fn from_keys(ui: &Ui, front: Option<PathBuf>) -> Vec<Command> {
    let (command, shifted) = (Modifiers::COMMAND, Modifiers::COMMAND | Modifiers::SHIFT);
    // Shift is ignored where it is not asked for, so those keys that ask come first.
    let keys = [
        (shifted, Key::S, front.clone().map(Command::AskSaveAs)),
        (command, Key::S, Some(Command::SaveAll)),
        (command, Key::N, Some(Command::AskNew(Novelty::Code(Kind::Imperative)))),
        (command, Key::O, Some(Command::AskOpen)),
        (command, Key::W, front.clone().map(Command::Close)),
        (Modifiers::NONE, Key::F2, front.map(Command::AskRename)),
        (command, Key::F, Some(Command::Find)),
        (command, Key::H, Some(Command::Find)),
        (Modifiers::CTRL, Key::Tab, Some(Command::NextTab)),
        (command, Key::Plus, Some(Command::FontSize(1))),
        (command, Key::Equals, Some(Command::FontSize(1))),
        (command, Key::Minus, Some(Command::FontSize(-1))),
        (command, Key::R, Some(Command::Run)),
        (command, Key::Enter, Some(Command::Run)),
    ];
    let was_pressed =
        |modifiers, key| ui.input_mut(|input| input.consume_shortcut(&KeyboardShortcut::new(modifiers, key)));
    keys.into_iter().filter_map(|(modifiers, key, command)| command.filter(|_| was_pressed(modifiers, key))).collect()
}
