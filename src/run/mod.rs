//! One run of either kind of program: its limits, its result, and the explanation of a bad end.
//! Touches no clock and no terminal: input and observers come through [`Host`].

mod builder;
mod built_in;
mod examples;
mod explanation;
pub(crate) mod explore;
pub(crate) mod history;
pub(crate) mod java;
mod json;
mod messages;
mod program;
mod report;
mod rust;
mod stop_reason;
pub(crate) mod table;
#[cfg(test)]
mod tests;
mod transcript;

use crate::api::Host;
use crate::territory::Territory;

pub use builder::Run;
pub(crate) use builder::Streams;
pub(crate) use built_in::{BUILT_IN, BuiltIn};
pub(crate) use examples::{EXAMPLES, Example};
pub(crate) use explanation::ActionFailure;
pub use explanation::Explanation;
use explanation::abridged;
pub(crate) use explanation::{Call, internal_error};
pub(crate) use json::{DiagnosticJson, to_json};
pub use program::Program;
pub(crate) use program::{Code, RustProgram};
pub use report::{Endless, Exception, Outcome, Report};
pub(crate) use rust::execute_rust;
use stop_reason::StopReason;
pub(crate) use stop_reason::{HamsterCommand, Voice};
use table::TraceTable;
use transcript::Transcript;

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
    execute_with_table(program, territory, options, host, 0).0
}

/// The same, with a trace table of up to `most_rows`. There is none without rows, and none of a Rust program.
pub(crate) fn execute_with_table(
    program: &Program,
    territory: Territory,
    options: &Options,
    host: &mut dyn Host,
    most_rows: usize,
) -> (Report, Option<TraceTable>) {
    match &program.code {
        Code::Java(code) => {
            let driver = java::Driver::start(code, territory, *options, program.schedule.as_ref());
            let mut table = (most_rows > 0).then(|| TraceTable::new(code, most_rows));
            (java::execute(driver, &program.warnings, table.as_mut(), host), table)
        }
        Code::Rust(function) => {
            let report = execute_rust(*function, territory, options, host);
            (Report { warnings: [&program.warnings[..], &report.warnings].concat(), ..report }, None)
        }
    }
}
