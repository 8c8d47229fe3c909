//! What a running program tells whoever moves it on, be that a batch run or the history.

use std::time::Duration;

use crate::territory::{Action, Sensor};

/// A command that a hamster was given, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HamsterCommand {
    Acted(Action),
    Failed(Action),
    Sensed(Sensor, bool),
    Created,
}

/// Who says a piece of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) enum Voice {
    /// `schreib`
    Hamster,
    Out,
    Err,
    Prompt,
    /// What was typed.
    Answer,
}

impl Voice {
    /// What follows each of its texts.
    pub(super) fn ending(self) -> &'static str {
        if matches!(self, Voice::Out | Voice::Err) { "" } else { "\n" }
    }
}

/// Why a program has stopped running for now.
pub(super) enum StopReason {
    OutOfFuel,
    /// A Rust program has not made its next call yet.
    Pending,
    Command {
        hamster: usize,
        command: HamsterCommand,
    },
    Output(Voice, String),
    /// A watched line is about to run.
    Line,
    Slept(Duration),
    /// With the prompt. Repeats until input has been given.
    NeedsInput(String),
    Ended,
}
