//! A chart's flow of control, in which every path ends properly.

use super::{NO, YES};
use crate::visual::Condition;
use crate::visual::listing::Tie;

/// A longer condition would be harder to read than the boxes that it stands for.
const MOST_JOINED_TESTS: usize = 6;

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub tie: Tie,
    pub work: Work,
    /// None behind an end, at `YES` and `NO` behind a test, and else one.
    pub next: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Work {
    /// Lines of Java.
    Do(Vec<String>),
    Test(Condition),
    Return,
    Throw(String),
}

/// What can be reached from `start`, in reverse postorder: only an arrow that closes a loop leads backwards.
pub(super) fn in_flow_order<'a>(start: usize, next: impl Fn(usize) -> &'a [usize], count: usize) -> Vec<usize> {
    let (mut order, mut is_seen) = (Vec::new(), vec![false; count]);
    let mut path = vec![(start, next(start).iter().rev())];
    is_seen[start] = true;
    while let Some((node, rest)) = path.last_mut() {
        match rest.next() {
            Some(&target) if !std::mem::replace(&mut is_seen[target], true) => {
                path.push((target, next(target).iter().rev()));
            }
            Some(_) => {}
            None => {
                order.push(*node);
                path.pop();
            }
        }
    }
    order.reverse();
    order
}

/// Only what can be reached, numbered in flow order. So the start is 0.
pub(super) fn renumbered(nodes: &[Node], start: usize) -> Vec<Node> {
    let order = in_flow_order(start, |index| &nodes[index].next, nodes.len());
    let mut numbers = vec![0; nodes.len()];
    order.iter().enumerate().for_each(|(number, &index)| numbers[index] = number);
    let moved = |node: &Node| Node { next: node.next.iter().map(|&to| numbers[to]).collect(), ..node.clone() };
    order.iter().map(|&index| moved(&nodes[index])).collect()
}

pub(super) fn predecessors(nodes: &[Node]) -> Vec<Vec<usize>> {
    let mut predecessors = vec![Vec::new(); nodes.len()];
    for (from, node) in nodes.iter().enumerate() {
        node.next.iter().for_each(|&to| predecessors[to].push(from));
    }
    predecessors
}

/// Joins a test that only another leads to with that one, by `&&` or `||`, where the two share an exit.
pub(super) fn join_tests(nodes: &mut [Node]) {
    let mut entries: Vec<_> = predecessors(nodes).iter().map(Vec::len).collect();
    entries[0] += 1;
    let mut sizes = vec![1; nodes.len()];
    for first in (0..nodes.len()).rev() {
        while let Some((second, shared)) = [YES, NO].into_iter().find_map(|exit| {
            let second = *nodes[first].next.get(exit)?;
            let can_join = second > first && entries[second] == 1 && sizes[first] + sizes[second] <= MOST_JOINED_TESTS;
            let (joined, shared) = joined(&nodes[first], exit, nodes.get(second).filter(|_| can_join)?)?;
            nodes[first] = joined;
            Some((second, shared))
        }) {
            sizes[first] += sizes[second];
            entries[shared] -= 1;
        }
    }
}

/// One test for `first` and for `second`, which lies at its `exit`; and the exit that they share.
fn joined(first: &Node, exit: usize, second: &Node) -> Option<(Node, usize)> {
    let (Work::Test(one), Work::Test(other)) = (&first.work, &second.work) else { return None };
    let shared = first.next[1 - exit];
    let own = 1 - second.next.iter().position(|&to| to == shared)?;
    let towards = |test: &Condition, exit| if exit == YES { test.clone() } else { test.clone().negated() };
    let both = towards(one, exit).and(towards(other, own));
    let (test, next) =
        if exit == YES { (both, [second.next[own], shared]) } else { (both.negated(), [shared, second.next[own]]) };
    Some((Node { tie: first.tie, work: Work::Test(test), next: next.into() }, shared))
}

/// Gives each arrow into a `return` one of its own, so that no path has to jump to it.
pub(super) fn split_returns(nodes: &mut Vec<Node>) {
    for from in 0..nodes.len() {
        for exit in 0..nodes[from].next.len() {
            let target = &nodes[nodes[from].next[exit]];
            if target.work == Work::Return {
                nodes.push(target.clone());
                nodes[from].next[exit] = nodes.len() - 1;
            }
        }
    }
}
