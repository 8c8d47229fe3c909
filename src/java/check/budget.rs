//! Bounds the work and the memory of compiling. Both are counted, not measured, so every machine refuses the same.

use super::{Checker, messages};
use crate::diagnostic::Problem;
use crate::java::syntax::{self, MOST_MEBIBYTES};
use crate::source::Span;

/// A step is about one question about two types.
const MOST_STEPS: usize = 40_000_000;

/// What the tables and the code take for each of these, beyond what the tokens have paid for.
pub(super) const CLASS_BYTES: usize = 1500;
pub(super) const METHOD_BYTES: usize = 300;
pub(super) const TYPE_VARIABLE_BYTES: usize = 160;
pub(super) const NODE_BYTES: usize = 200;

pub(super) struct Budget {
    steps: usize,
    bytes: usize,
    /// The user's code at which the checker first noticed that nothing was left.
    ended_at: Option<Span>,
    /// The library's bodies, which the code generator asks for, are checked whatever is left.
    is_binding: bool,
}

impl Default for Budget {
    fn default() -> Self {
        Self { steps: MOST_STEPS, bytes: MOST_MEBIBYTES << 20, ended_at: None, is_binding: true }
    }
}

impl Checker<'_> {
    pub(super) fn spend(&mut self, steps: usize) {
        self.budget.steps = self.budget.steps.saturating_sub(steps);
    }

    pub(super) fn occupy(&mut self, bytes: usize) {
        self.budget.bytes = self.budget.bytes.saturating_sub(bytes);
    }

    pub(super) fn has_budget(&self) -> bool {
        !self.budget.is_binding || (self.budget.steps > 0 && self.budget.bytes > 0)
    }

    /// Whether checking has cost far more than a pupil's program does.
    pub fn has_worked_hard(&self) -> bool {
        self.budget.steps < MOST_STEPS - MOST_STEPS / 50 || self.budget.bytes < (MOST_MEBIBYTES << 20) / 10 * 9
    }

    /// Whether the code at `span` is still to be checked.
    pub(super) fn has_budget_at(&mut self, span: Span) -> bool {
        if !self.has_budget() && !self.is_library_code(span) {
            self.budget.ended_at.get_or_insert(span);
        }
        self.has_budget()
    }

    /// Ends the checking of the user's code, and gives the bytes that are left for generating code.
    pub fn hand_over_budget(&mut self) -> usize {
        self.budget.is_binding = false;
        self.budget.bytes
    }

    pub(super) fn refusal(&self) -> Option<Problem> {
        let message = match self.budget.bytes {
            _ if self.has_budget() => return None,
            0 => syntax::messages::program_too_large(MOST_MEBIBYTES),
            _ => messages::program_too_intricate(MOST_STEPS / 1_000_000),
        };
        Some(message.at(self.budget.ended_at.unwrap_or_default()))
    }
}
