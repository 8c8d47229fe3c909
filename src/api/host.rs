//! What a running program, Rust or Java, needs from outside: someone who listens, and lines of input.

use std::ops::ControlFlow;

use crate::territory::{Action, ActionError, Sensor, Territory};

/// `System.out` or `System.err`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stream {
    Out,
    Err,
}

/// Something that a program has just done. Hamsters are named by their index in the territory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event<'a> {
    Acted {
        hamster: usize,
        action: Action,
    },
    /// Rust programs only.
    Failed {
        hamster: usize,
        action: Action,
        error: ActionError,
    },
    /// Rust programs only.
    Sensed {
        hamster: usize,
        sensor: Sensor,
        answer: bool,
    },
    /// Rust programs only.
    Added {
        hamster: usize,
    },
    /// Rust programs only: the first line that was read as a number but held none.
    NotANumber {
        line: &'a str,
    },
    /// Any other call of the Rust API, or some milliseconds of Java: a chance to stop the program.
    Asked,
    /// One `schreib`.
    Wrote {
        text: &'a str,
    },
    Printed {
        stream: Stream,
        text: &'a str,
    },
}

/// The world outside a run. Its methods are called on the program's thread, and may block.
pub(crate) trait Host {
    /// Whether [`Host::observe`] wants every event. If not, it gets only output, and the run is much faster.
    fn is_watching(&self) -> bool {
        false
    }

    /// Whether a loop that is proved endless ends the run at once, even if it acts or writes.
    fn stops_endless_loops(&self) -> bool {
        false
    }

    /// Hears of an event, with the territory as it is afterwards. `Break` stops the program.
    fn observe(&mut self, _event: Event<'_>, _territory: &Territory) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// Output that was held back for speed is due now.
    fn flush(&mut self) {}

    /// The next line of input without its end, or nothing at the end of the input.
    fn read_line(&mut self, prompt: &str) -> Option<String>;
}

/// Input that is known in advance, with nobody watching.
impl Host for std::str::Lines<'_> {
    fn read_line(&mut self, _: &str) -> Option<String> {
        self.next().map(str::to_owned)
    }
}
