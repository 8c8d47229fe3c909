//! Exercises, hand-ins, verdicts and reports. Verdicts depend on counted steps and seeds, never on the clock.
//! Knows nothing of terminals or windows.

mod archive;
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
mod names;
mod output;
mod provided;
pub(crate) mod report;
mod rules;
mod scale;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use archive::{unzip, zip};
pub(crate) use class::{Assessment, Grade, Grader, Marks, Results, Roster, Wanted, read_number};
pub(crate) use comparison::{Answer, Aspect};
pub(crate) use course::{Chapter, Shipped, Step};
pub(crate) use exercise::{
    Case, Editor, Exercise, SETTINGS_FILE, Sheet, Task, Trial, is_exercise, is_settings, is_solution, pack,
};
pub(crate) use handins::{Class, Grouping, HandIn, Input, is_report};
pub(crate) use provided::SharedClasses;
pub(crate) use verdict::{CaseResult, Failure, Judgement, Verdict};
