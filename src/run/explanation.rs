//! What went wrong in a run: the message, where it happened, and the calls that led there.

use std::fmt::Write;
use std::panic::Location;

use crate::diagnostic::{Diagnostic, Language, Message, Place, Text, harmless, text};
use crate::territory::{ActionError, HamsterState, MAX_GRAINS, Position};

use super::messages;

/// A method that was running, and the line that it had reached.
#[derive(Clone, Debug)]
pub(crate) struct Call {
    pub method: String,
    pub place: Place,
    /// How often it stands in the stack at this point; more than once in recursion.
    pub repeats: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    /// Its file has no text if no line of the user's can be blamed, as in a Rust program.
    pub diagnostic: Diagnostic,
    /// The tile to mark. It may lie in the wall around the grid.
    pub tile: Option<Position>,
    /// Further facts, a line each.
    pub notes: Vec<Text>,
    /// Innermost first.
    pub calls: Vec<Call>,
    pub rust_location: Option<&'static Location<'static>>,
}

impl Explanation {
    pub fn new(diagnostic: Diagnostic) -> Self {
        Self { diagnostic, tile: None, notes: Vec::new(), calls: Vec::new(), rust_location: None }
    }

    pub fn render(&self, language: Language) -> String {
        self.diagnostic.render(language) + &self.details(language)
    }

    /// The notes and the calls, each line with a line end in front of it.
    pub fn details(&self, language: Language) -> String {
        let mut lines: Vec<Text> = self.notes.clone();
        lines.extend(self.rust_location.map(|at| text!("Der Aufruf steht in {at}.", "The call is at {at}.")));
        if self.calls.len() > 1 {
            lines.push(text!("So kam das Programm dorthin:", "How the program got there:"));
            lines.extend(self.calls.iter().rev().map(Call::line));
        }
        lines.iter().fold(String::new(), |mut details, line| {
            write!(details, "\n{}", harmless(line.get(language))).expect("writing to a string cannot fail");
            details
        })
    }
}

impl Call {
    fn line(&self) -> Text {
        let Call { method, place, repeats } = self;
        let (file, line) = (place.file.name(), place.line());
        let times = if *repeats > 1 { text!(", {repeats}-mal", ", {repeats} times") } else { Text::default() };
        text!("  {method} in {file}, Zeile {line}{times}", "  {method} in {file}, line {line}{times}"; times)
    }
}

/// How a failed action appears to the user.
pub(super) struct Mishap {
    /// The class that Java throws for it.
    pub class: &'static str,
    pub message: Message,
    pub tile: Position,
}

impl Mishap {
    pub fn new(error: ActionError, hamster: usize, state: &HamsterState) -> Self {
        let who = hamster_name(hamster);
        let (here, facing) = (state.position, state.direction.name());
        let (class, message, tile) = match error {
            ActionError::WallInFront(wall) => {
                ("MauerDaException", messages::wall_in_front(who, here, facing, wall), wall)
            }
            ActionError::TileEmpty(tile) => ("KachelLeerException", messages::tile_empty(who, here, facing), tile),
            ActionError::MouthEmpty => ("MaulLeerException", messages::mouth_empty(who, here, facing), here),
            ActionError::TooManyGrains => ("ArithmeticException", messages::too_many_grains(MAX_GRAINS), here),
            ActionError::StartOnWall(wall) => ("HamsterInitialisierungsException", messages::start_on_wall(wall), wall),
        };
        Self { class, message, tile }
    }
}

/// For the start of a sentence.
pub(super) fn hamster_name(index: usize) -> Text {
    match index {
        0 => text!("Der Hamster", "The hamster"),
        _ => text!("Hamster Nr. {index}", "Hamster no. {index}"),
    }
}
