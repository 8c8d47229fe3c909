//! Exercises, hand-ins, verdicts and reports. Verdicts depend on counted steps and seeds, never on the clock.
//! Knows nothing of terminals or windows.

mod checker;
mod class;
mod comparison;
mod exercise;
mod handins;
mod judge;
mod provided;
pub(crate) mod report;
mod rules;
mod shipped;
#[cfg(test)]
mod tests;

pub(crate) use class::{Assessment, Grade, assess};
#[cfg(feature = "window")]
pub(crate) use exercise::is_exercise;
pub(crate) use exercise::{Case, Exercise, Trial, pack};
pub(crate) use handins::{Grouping, HandIn, collect};
pub(crate) use judge::{CaseResult, Failure, Verdict};
pub(crate) use shipped::{SHIPPED, Shipped};
