//! Where on a timeline each moment of a run lies.
//!
//! By steps alone, a program that computes for long and then acts would have all its actions in one pixel. By actions
//! alone, no point between two of them could be reached. So both count, and actions most.

use crate::run::Outcome;

/// How many times as much of the timeline goes to actions as to steps.
const WEIGHT_OF_ACTIONS: u64 = 9;

/// How far a run has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Point {
    pub time: u64,
    pub actions: u64,
}

impl Point {
    /// Its distance from the start in steps, where each action counts as `per_action` more.
    pub(super) fn place(self, per_action: u64) -> u64 {
        self.time + self.actions * per_action
    }
}

/// The part of a run that can be reached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Timeline {
    pub start: Point,
    pub end: Point,
    /// Set if `end` is the end of the run.
    pub outcome: Option<Outcome>,
}

impl Timeline {
    pub(super) fn per_action(&self) -> u64 {
        (WEIGHT_OF_ACTIONS * self.end.time).checked_div(self.end.actions).unwrap_or(0)
    }

    fn bounds(&self) -> (u64, f64) {
        let [start, end] = [self.start, self.end].map(|point| point.place(self.per_action()));
        (start, end.saturating_sub(start) as f64)
    }

    /// From 0 at the start to 1 at the end.
    pub fn share_of(&self, point: Point) -> f64 {
        let (start, length) = self.bounds();
        (point.place(self.per_action()).saturating_sub(start) as f64 / length.max(1.0)).min(1.0)
    }

    pub(super) fn place_at(&self, share: f64) -> u64 {
        let (start, length) = self.bounds();
        start + (share.clamp(0.0, 1.0) * length).round() as u64
    }
}
