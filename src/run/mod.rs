//! One run of either kind of program: its limits, its result, and the explanation of a bad end.
//! Touches no clock and no terminal: input and observers come through [`Host`].

mod builder;
mod built_in;
#[cfg(any(feature = "window", test))]
mod examples;
mod explanation;
#[cfg(feature = "window")]
pub(crate) mod history;
pub(crate) mod java;
mod json;
mod messages;
mod program;
mod report;
mod rust;
#[cfg(test)]
mod tests;

use crate::api::Host;
use crate::territory::Territory;

pub use builder::Run;
pub(crate) use builder::Streams;
pub(crate) use built_in::{BUILT_IN, BuiltIn};
#[cfg(feature = "window")]
pub(crate) use examples::EXAMPLES;
#[cfg(feature = "window")]
pub(crate) use explanation::Mishap;
use explanation::abridged;
pub(crate) use explanation::{Call, Explanation, internal_error};
pub(crate) use json::{DiagnosticJson, to_json};
pub use program::Program;
pub(crate) use program::{Code, RustProgram};
pub use report::{Exception, Outcome, Report};
pub(crate) use rust::execute_rust;

/// Ends an endless loop within about ten seconds.
pub(crate) const DEFAULT_MAX_STEPS: u64 = 2_000_000_000;

/// What fixes a run, beside its program, territory and input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Options {
    /// Fixes the schedule of threads and all randomness.
    pub seed: i64,
    pub max_actions: Option<u64>,
    pub max_steps: Option<u64>,
}

impl Default for Options {
    fn default() -> Self {
        Self { seed: 0, max_actions: None, max_steps: Some(DEFAULT_MAX_STEPS) }
    }
}

/// Runs a program to its end. For input that is known in advance, `host` is `&mut input.lines()`.
pub(crate) fn execute(program: &Program, territory: Territory, options: &Options, host: &mut dyn Host) -> Report {
    let mut report = match &program.code {
        Code::Java(bytecode) => java::execute(bytecode, territory, options, host),
        Code::Rust(function) => execute_rust(*function, territory, options, host),
    };
    report.warnings.splice(0..0, program.warnings.iter().cloned());
    report
}
