//! What history needs of a running program, whether Java or Rust.

use std::time::Duration;

use super::console::Voice;
use crate::java::vm::{Machine, Watch};
use crate::run::Report;
use crate::territory::{Action, Sensor, Territory};

/// A command, as the log shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Acted(Action),
    Failed(Action),
    Sensed(Sensor, bool),
    Created,
}

/// Why an engine has stopped running.
pub(super) enum Happening {
    OutOfFuel,
    /// A Rust program has not made its next call yet.
    Pending,
    Command {
        hamster: usize,
        deed: Deed,
    },
    Output(Voice, String),
    /// A watched line is about to run.
    Line,
    Slept(Duration),
    /// With the prompt. Repeats until input has been given.
    NeedsInput(String),
    Ended,
}

/// A run that can be resumed and copied. Given the same input, a copy does exactly what the original did.
pub(super) trait Engine: Send {
    /// A copy, which can only replay what the original has done.
    fn fork(&self) -> Box<dyn Engine>;

    /// Runs for about `fuel` steps at most.
    fn run(&mut self, fuel: u64, watch: &Watch) -> Happening;

    /// Nothing stands for the end of the input.
    fn give_input(&mut self, line: Option<&str>);

    /// The steps so far: the time on the timeline.
    fn steps(&self) -> u64;

    fn territory(&self) -> &Territory;

    /// The bytes that a copy takes.
    fn memory_size(&self) -> usize;

    /// The result, once. Only the original has one, after it has ended.
    fn take_report(&mut self) -> Option<Report>;

    fn machine(&self) -> Option<&Machine> {
        None
    }

    /// The bytes that all copies share.
    fn shared_size(&self) -> usize {
        0
    }

    /// No copy will be at an earlier time again.
    fn forget_before(&mut self, _time: u64) {}
}
