//! The schedules that are still to be tried. Each is an earlier one with one more departure from the default order.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::execution::Decision;

/// Beyond so many schedules or states, further ones are left out, to bound the memory.
const MOST_ENTRIES: usize = 2_000_000;
/// What a departure weighs. The lightest schedules come first, so those with few preemptions do.
const PREEMPTION: u32 = 3;
const OTHER_DEPARTURE: u32 = 1;

/// At the decision with this number, the choice with this index is made.
#[derive(Clone, Copy)]
pub(super) struct Departure {
    pub decision: u32,
    pub choice: u32,
}

/// A schedule to try.
#[derive(Default)]
pub(super) struct Plan {
    /// The last comes first.
    pub departures: Vec<Departure>,
    node: Option<u32>,
    weight: u32,
}

#[derive(Default)]
pub(super) struct Frontier {
    /// Each with the node that it departs from.
    nodes: Vec<(Departure, Option<u32>)>,
    /// The weights and nodes of those that have not been tried.
    open: BinaryHeap<Reverse<(u32, u32)>>,
    states: FxHashSet<u64>,
    has_begun: bool,
    pub has_left_some_out: bool,
}

impl Frontier {
    /// The default order comes first. None when all have been tried.
    pub fn next_plan(&mut self) -> Option<Plan> {
        if !std::mem::replace(&mut self.has_begun, true) {
            return Some(Plan::default());
        }
        let Reverse((weight, node)) = self.open.pop()?;
        let way =
            std::iter::successors(Some(self.nodes[node as usize]), |(_, parent)| Some(self.nodes[(*parent)? as usize]));
        Some(Plan { departures: way.map(|(departure, _)| departure).collect(), node: Some(node), weight })
    }

    pub fn is_exhausted(&self) -> bool {
        self.has_begun && self.open.is_empty()
    }

    /// Notes the other choices of a decision beyond the plan. False if another run has been in this state, and has.
    pub fn branch(&mut self, plan: &Plan, number: u32, decision: &Decision) -> bool {
        if self.nodes.len() >= MOST_ENTRIES {
            self.has_left_some_out = true;
            return !self.states.contains(&decision.state);
        }
        if !self.states.insert(decision.state) {
            return false;
        }
        let weight = plan.weight + if decision.would_preempt { PREEMPTION } else { OTHER_DEPARTURE };
        for choice in 1..decision.choices.len() as u32 {
            self.open.push(Reverse((weight, self.nodes.len() as u32)));
            self.nodes.push((Departure { decision: number, choice }, plan.node));
        }
        true
    }
}
