//! What went wrong in a run: the message, where it happened, and the calls that led there.

use std::panic::Location;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Language, Message, Place, Text, harmless, text};
use crate::territory::{ActionError, HamsterState, MAX_GRAINS, Position};

use super::messages;

const LONGEST_CIRCLE: usize = 8;
const MOST_CALL_LINES: usize = 16;

/// A method that was running, and the line that it had reached.
#[derive(Clone, Debug)]
pub(crate) struct Call {
    pub method: Text,
    pub place: Place,
    /// How often it stands in the stack at this point; more than once in recursion.
    pub repeats: usize,
}

/// Why a run did not finish, in the words that a learner gets.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// Its file has no text if no line of the user's can be blamed, as in a Rust program.
    pub(crate) diagnostic: Diagnostic,
    /// The tile to mark. It may lie in the wall around the grid.
    pub(crate) tile: Option<Position>,
    /// Further facts, a line each.
    pub(crate) notes: Vec<Text>,
    /// Innermost first.
    pub(crate) calls: Vec<Call>,
    pub(crate) rust_location: Option<&'static Location<'static>>,
}

impl Explanation {
    pub(crate) fn new(diagnostic: Diagnostic) -> Self {
        Self { diagnostic, tile: None, notes: Vec::new(), calls: Vec::new(), rust_location: None }
    }

    /// The message and its help, with the place in a `.ham` program.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.diagnostic
    }

    /// The tile at which an action failed. It may lie in the wall around the grid.
    pub fn tile(&self) -> Option<Position> {
        self.tile
    }

    /// Further facts, such as what each thread of a deadlock waits for.
    pub fn notes(&self, language: Language) -> impl Iterator<Item = &str> {
        self.notes.iter().map(move |note| note.get(language))
    }

    /// All of it as `hamster run` prints it: the message with its line, the notes, and the calls that led there.
    pub fn render(&self, language: Language) -> String {
        self.diagnostic.render(language) + &self.details(language)
    }

    /// The notes and the calls, each line with a line end in front of it.
    pub(crate) fn details(&self, language: Language) -> String {
        let mut lines: Vec<Text> = self.notes.clone();
        lines.extend(self.rust_location.map(|at| text!("Der Aufruf steht in {at}.", "The call is at {at}.")));
        if self.calls.len() > 1 {
            lines.push(text!("So kam das Programm dorthin:", "How the program got there:"));
            lines.extend(call_lines(&self.calls.iter().rev().collect::<Vec<_>>()));
        }
        lines.iter().flat_map(|line| ["\n".into(), harmless(line.get(language))]).collect()
    }
}

/// A line for each call, outermost first. Methods that call each other in a circle are shown once.
fn call_lines(calls: &[&Call]) -> Vec<Text> {
    let mut lines = Vec::new();
    let mut rest = calls;
    while !rest.is_empty() {
        let circle = (2..=LONGEST_CIRCLE).map(|length| (length, rounds(rest, length))).find(|&(_, rounds)| rounds > 2);
        let (length, rounds) = circle.unwrap_or((1, 1));
        lines.extend(rest[..length].iter().map(|call| call.line()));
        if circle.is_some() {
            lines.push(text!("  … diese {length} Aufrufe wiederholen sich", "  … these {length} calls repeat"));
        }
        rest = &rest[length * rounds..];
    }
    if lines.len() > MOST_CALL_LINES {
        lines.splice(MOST_CALL_LINES / 2..lines.len() - MOST_CALL_LINES / 2, [text!("  …", "  …")]);
    }
    lines
}

/// How many times in a row the first `length` calls stand at the start.
fn rounds(calls: &[&Call], length: usize) -> usize {
    let is_like_first = |round: &&[&Call]| round.iter().zip(calls).all(|(call, first)| call.is_at(&first.place));
    calls.chunks_exact(length).take_while(is_like_first).count()
}

impl Call {
    fn is_at(&self, place: &Place) -> bool {
        Arc::ptr_eq(&self.place.file, &place.file) && self.place.range == place.range
    }

    fn line(&self) -> Text {
        let Call { method, place, repeats } = self;
        let (method, file, line) = (method.clone(), place.file.name(), place.line());
        let times = if *repeats > 1 { text!(", {repeats}-mal", ", {repeats} times") } else { Text::default() };
        if let Some(part) = place.part_name() {
            return text!("  {part}{times}", "  {part}{times}"; part, times);
        }
        text!("  {method} in {file}, Zeile {line}{times}", "  {method} in {file}, line {line}{times}"; method, times)
    }
}

/// The user's text on one line, and short enough for a message.
pub(super) fn abridged(text: &str) -> String {
    const MOST_CHARACTERS: usize = 300;
    let (kept, cut) = text.split_at(text.char_indices().nth(MOST_CHARACTERS).map_or(text.len(), |(at, _)| at));
    kept.lines().map(str::trim).collect::<Vec<_>>().join(" ") + if cut.is_empty() { "" } else { "…" }
}

/// The message for a bug in hamster itself.
pub(crate) fn internal_error(detail: &str) -> Message {
    messages::internal_error(env!("CARGO_PKG_VERSION"), abridged(detail))
}

/// Proposes ten times as many.
pub(super) fn step_limit(steps: u64) -> Message {
    messages::step_limit(steps, steps.saturating_mul(10))
}

/// How a failed action appears to the user.
pub(crate) struct ActionFailure {
    /// The class that Java throws for it.
    pub class: &'static str,
    pub message: Message,
    pub tile: Position,
}

impl ActionFailure {
    pub fn new(error: ActionError, hamster: usize, state: &HamsterState) -> Self {
        Self::of_command_to("", error, hamster, state)
    }

    /// `receiver` is what stands before the command, such as `paul.`. The help repeats it.
    pub fn of_command_to(receiver: &str, error: ActionError, hamster: usize, state: &HamsterState) -> Self {
        let who = hamster_name(hamster);
        let (here, facing) = (state.position, state.direction.name());
        let (class, message, tile) = match error {
            ActionError::WallInFront(wall) => {
                ("MauerDaException", messages::wall_in_front(who, here, facing, wall, receiver), wall)
            }
            ActionError::TileEmpty(tile) => {
                ("KachelLeerException", messages::tile_empty(who, here, facing, receiver), tile)
            }
            ActionError::MouthEmpty => ("MaulLeerException", messages::mouth_empty(who, here, facing, receiver), here),
            ActionError::TooManyGrains => ("ArithmeticException", messages::too_many_grains(MAX_GRAINS), here),
            ActionError::StartOnWall(wall) => ("HamsterInitialisierungsException", messages::start_on_wall(wall), wall),
        };
        Self { class, message, tile }
    }
}

/// For the start of a sentence.
fn hamster_name(index: usize) -> Text {
    match index {
        0 => text!("Der Hamster", "The hamster"),
        _ => text!("Hamster Nr. {index}", "Hamster no. {index}"),
    }
}
