//! Exercises, hand-ins, verdicts and reports. Verdicts depend on counted steps and seeds, never on the clock.
//! Knows nothing of terminals or windows.

mod attempt;
mod checker;
mod class;
mod comparison;
mod course;
mod entrant;
mod exercise;
mod handins;
mod judge;
pub(crate) mod markdown;
mod output;
mod provided;
pub(crate) mod report;
mod rules;
mod scale;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use class::{Assessment, Grade, assess};
pub(crate) use course::{Chapter, Shipped, Step};
pub(crate) use exercise::is_exercise;
pub(crate) use exercise::{Case, Exercise, Trial, pack};
pub(crate) use handins::{Grouping, HandIn, collect};
pub(crate) use verdict::{CaseResult, Failure, Judgement, Verdict};
