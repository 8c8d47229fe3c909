//! Turns a cheapest assignment, which falls into many cycles, into one whose used positions form a single cycle.
//! Only tight arcs are exchanged, so the cost stays the least possible.

use std::collections::TryReserveError;

use fastrand::Rng;

use super::assignment::Assignment;
use super::graph::Node;
use super::{Progress, table};

const UNUSED: u32 = u32::MAX;
/// Rounds without a new record after which the cycles are taken to be inseparable.
const PATIENCE: usize = 200;
/// The rows that the search for one detour may look at, in a round that follows a new record.
const DETOUR_BUDGET: usize = 2000;

/// The cycles of an assignment, as sets that can be united.
struct Cycles {
    /// For each position, the cycle that it lay on when they were counted.
    labels: Vec<u32>,
    parents: Vec<u32>,
    /// A position of each cycle, and how many it has.
    members: Vec<(Node, usize)>,
}

impl Cycles {
    fn count(&mut self, assignment: &Assignment) {
        self.labels.fill(UNUSED);
        self.parents.clear();
        self.members.clear();
        let start = assignment.graph.start;
        for first in assignment.graph.nodes() {
            if self.labels[first as usize] == UNUSED && (assignment.pick_of(first) != first || first == start) {
                let label = self.parents.len() as u32;
                let size = cycle_from(assignment, first).map(|node| self.labels[node as usize] = label).count();
                self.parents.push(label);
                self.members.push((first, size));
            }
        }
    }

    fn of(&mut self, node: Node) -> u32 {
        let mut label = self.labels[node as usize];
        while label != UNUSED && self.parents[label as usize] != label {
            let grandparent = self.parents[self.parents[label as usize] as usize];
            self.parents[label as usize] = grandparent;
            label = grandparent;
        }
        label
    }

    fn unite(&mut self, one: u32, other: u32) {
        let size = |label: u32| self.members[label as usize].1;
        let (small, large) = if size(one) < size(other) { (one, other) } else { (other, one) };
        self.parents[small as usize] = large;
        self.members[large as usize].1 += self.members[small as usize].1;
    }

    /// The label, a position and the size of each cycle.
    fn all(&self) -> impl Iterator<Item = (u32, Node, usize)> {
        let labelled = (0..).zip(&self.members).map(|(label, &(node, size))| (label, node, size));
        labelled.filter(|&(label, ..)| self.parents[label as usize] == label)
    }

    fn largest(&self) -> u32 {
        self.all().max_by_key(|&(.., size)| size).map_or(UNUSED, |(label, ..)| label)
    }
}

/// The positions of the cycle through `first`, beginning there.
pub(super) fn cycle_from<'a>(assignment: &'a Assignment, first: Node) -> impl Iterator<Item = Node> + 'a {
    std::iter::successors(Some(first), move |&node| Some(assignment.pick_of(node)).filter(|&next| next != first))
}

/// The longest cycle through the start that could be made, beginning there.
pub(super) fn join(
    assignment: &mut Assignment,
    rng: &mut Rng,
    report: &mut dyn FnMut(Progress),
) -> Result<Vec<Node>, TryReserveError> {
    let start = assignment.graph.start;
    let mut cycles = Cycles { labels: table(assignment.graph.size(), UNUSED)?, parents: vec![], members: vec![] };
    let mut best = Vec::new();
    let (mut fewest, mut idle_rounds) = (usize::MAX, 0);
    loop {
        cycles.count(assignment);
        while swap_all(assignment, &mut cycles) {}
        let left = cycles.all().count();
        report(Progress::Joining { cycles_left: left });
        (fewest, idle_rounds) = if left < fewest { (left, 0) } else { (fewest, idle_rounds + 1) };

        // Walking the game is slow, so it is kept only when no better one may come.
        let game = cycles.of(start);
        if (left == 1 || idle_rounds > PATIENCE / 2) && cycles.members[game as usize].1 > best.len() {
            best.clear();
            best.try_reserve_exact(cycles.members[game as usize].1)?;
            best.extend(cycle_from(assignment, start));
        }
        if left == 1 || idle_rounds == PATIENCE {
            return Ok(best);
        }

        let largest = cycles.largest();
        let strays = cycles.all().filter(|&(label, ..)| label != largest);
        let strays: Vec<Vec<Node>> = strays.map(|(_, node, _)| cycle_from(assignment, node).collect()).collect();
        for mut stray in strays {
            rng.shuffle(&mut stray);
            let budget = DETOUR_BUDGET << idle_rounds.min(10);
            stray.into_iter().take(16).any(|row| detour(assignment, &mut cycles, row, budget, rng));
        }
    }
}

/// Where `u` picks `a` and `v` picks `b` on another cycle, lets `u` pick `b` and `v` pick `a`, which unites the two.
/// Tells whether it found such a swap.
fn swap_all(assignment: &mut Assignment, cycles: &mut Cycles) -> bool {
    let mut largest = cycles.largest();
    let mut swapped = false;
    for u in assignment.graph.nodes() {
        let own = cycles.of(u);
        // A swap involves two cycles, so the smaller one finds it.
        if own == UNUSED || own == largest {
            continue;
        }
        for &b in assignment.tight_columns(u).as_slice() {
            let (own, other) = (cycles.of(u), cycles.of(b));
            if other == UNUSED || other == own {
                continue;
            }
            let (a, v) = (assignment.pick_of(u), assignment.picker_of(b));
            if assignment.tight_columns(v).as_slice().contains(&a) {
                assignment.pick(u, b);
                assignment.pick(v, a);
                cycles.unite(own, other);
                swapped = true;
                if other == largest {
                    largest = cycles.of(u);
                    break;
                }
            }
        }
    }
    swapped
}

/// Lets `first` pick a position off its cycle, and repairs that along a shortest chain of tight arcs.
/// This may split other cycles, but mostly in places where a swap unites them again.
fn detour(assignment: &mut Assignment, cycles: &mut Cycles, first: Node, budget: usize, rng: &mut Rng) -> bool {
    let (given_up, own) = (assignment.pick_of(first), cycles.of(first));
    assignment.begin_search();
    // Rows in the order of their distance, each with the index of the row that takes its column.
    let mut queue = vec![(first, 0)];
    let mut next = 0;
    while next < queue.len().min(budget) {
        let mut columns = assignment.tight_columns(queue[next].0).as_slice().to_vec();
        if next == 0 {
            columns.retain(|&column| column != given_up && cycles.of(column) != own);
        } else if columns.contains(&given_up) {
            let chain = std::iter::successors(Some(next), |&index| (index > 0).then(|| queue[index].1));
            assignment.pass_on(chain.map(|index| queue[index].0), given_up);
            return true;
        }
        rng.shuffle(&mut columns);
        for column in columns {
            if assignment.visit(column) {
                queue.push((assignment.picker_of(column), next));
            }
        }
        next += 1;
    }
    false
}
