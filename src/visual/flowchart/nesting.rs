//! Finds the loops and branches in a chart's arrows.
//!
//! A node that only one arrow leads to stands where that arrow starts. Any other is a *follower*: it stands behind a
//! block around the last node that all paths to it pass, or around the loop that it leaves. Every arrow then is a
//! `break` or a `continue`, most of which `tidying` removes.

use super::graph::{Node, Work, predecessors};
use crate::visual::Condition;

/// A chart that nests more deeply is left as a `switch`.
const MOST_LEVELS: usize = 100;

/// Each number is a node's.
#[derive(Debug, PartialEq)]
pub(super) enum Statement {
    /// Anything but a test.
    Work(usize),
    If {
        test: usize,
        condition: Condition,
        then: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    Loop {
        head: usize,
        test: LoopTest,
        body: Vec<Statement>,
    },
    Block {
        follower: usize,
        body: Vec<Statement>,
    },
    Jump(Jump),
}

#[derive(Debug, PartialEq)]
pub(super) enum LoopTest {
    None,
    First(usize, Condition),
    Last(usize, Condition),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Jump {
    ToFollower(usize),
    Continue(usize),
    /// Out of the loop with this head.
    Break(usize),
}

/// None if a loop can be entered in two places, or the nesting is too deep. The nodes are in flow order.
pub(super) fn nest(nodes: &[Node]) -> Option<Vec<Statement>> {
    let predecessors = predecessors(nodes);
    let loops = Loops::find(&predecessors)?;
    let mut nesting = Nesting {
        nodes,
        is_head: (0..nodes.len()).map(|node| loops.innermost[node] == Some(node)).collect(),
        is_follower: vec![false; nodes.len()],
        behind_node: vec![Vec::new(); nodes.len()],
        behind_loop: vec![Vec::new(); nodes.len()],
    };
    let (dominators, main_exits) = (dominators(&predecessors), loops.main_exits(nodes, &predecessors));
    for node in 1..nodes.len() {
        let is_junction = predecessors[node].iter().filter(|&&from| from < node).count() > 1;
        let left = loops.around(dominators[node]).filter(|&head| !loops.contains(head, node));
        match left.filter(|&head| is_junction || main_exits[head] == Some(node)).last() {
            Some(head) => nesting.behind_loop[head].push(node),
            None if is_junction => nesting.behind_node[dominators[node]].push(node),
            None => continue,
        }
        nesting.is_follower[node] = true;
    }
    nesting.sequence(0, false, 0)
}

/// For each node the last one that all paths to it pass.
fn dominators(predecessors: &[Vec<usize>]) -> Vec<usize> {
    let mut dominators = vec![0; predecessors.len()];
    for node in 1..predecessors.len() {
        let common = |mut one: usize, mut other: usize| {
            while one != other {
                (one, other) = (dominators[one.max(other)], one.min(other));
            }
            one
        };
        dominators[node] = predecessors[node].iter().copied().filter(|&from| from < node).reduce(common).unwrap_or(0);
    }
    dominators
}

/// A loop is named by its head.
struct Loops {
    innermost: Vec<Option<usize>>,
    /// For each head, the loop around its own.
    outer: Vec<Option<usize>>,
}

impl Loops {
    fn find(predecessors: &[Vec<usize>]) -> Option<Self> {
        let mut loops = Self { innermost: vec![None; predecessors.len()], outer: vec![None; predecessors.len()] };
        for head in 0..predecessors.len() {
            let mut waiting: Vec<_> = predecessors[head].iter().copied().filter(|&from| from >= head).collect();
            if !waiting.is_empty() {
                loops.outer[head] = loops.innermost[head].replace(head);
            }
            while let Some(node) = waiting.pop() {
                // Going back from the loop's end has led round its head: there is a second way in.
                if node < head {
                    return None;
                }
                if loops.innermost[node].replace(head) != Some(head) {
                    waiting.extend(&predecessors[node]);
                }
            }
            if loops.around(head).count() > MOST_LEVELS {
                return None;
            }
        }
        Some(loops)
    }

    /// From the inside out.
    fn around(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.innermost[node], |&head| self.outer[head])
    }

    fn contains(&self, head: usize, node: usize) -> bool {
        self.around(node).any(|each| each == head)
    }

    /// For each head, where its loop goes on when it ends in the usual way: by a test at its start, else by one at its
    /// end, else by the first in it.
    fn main_exits(&self, nodes: &[Node], predecessors: &[Vec<usize>]) -> Vec<Option<usize>> {
        let exit = |head: usize, from: usize| nodes[from].next.iter().copied().find(|&to| !self.contains(head, to));
        let mut exits = vec![None; nodes.len()];
        for node in 0..nodes.len() {
            let Some(head) = self.innermost[node] else { continue };
            let ends = predecessors[head].iter().filter(|&&from| node == head && from > head);
            let at_end = || ends.filter_map(|&from| exit(head, from)).next_back();
            exits[head] = exits[head].or(exit(head, node)).or_else(at_end);
        }
        exits
    }
}

struct Nesting<'a> {
    nodes: &'a [Node],
    is_head: Vec<bool>,
    is_follower: Vec<bool>,
    /// The followers of each node and of each loop, in flow order.
    behind_node: Vec<Vec<usize>>,
    behind_loop: Vec<Vec<usize>>,
}

impl Nesting<'_> {
    /// The code of a node, and of all that only it leads to. `is_in_own_loop` says that its loop is already open.
    fn sequence(&self, mut node: usize, mut is_in_own_loop: bool, depth: usize) -> Option<Vec<Statement>> {
        let mut statements = Vec::new();
        loop {
            let opens_loop = self.is_head[node] && !std::mem::take(&mut is_in_own_loop);
            let followers = if opens_loop { &self.behind_loop[node] } else { &self.behind_node[node] };
            let (Node { work, next, .. }, inner) = (&self.nodes[node], depth + followers.len().max(1));
            if inner > MOST_LEVELS {
                return None;
            }
            let statement = match work {
                _ if opens_loop => {
                    Statement::Loop { head: node, test: LoopTest::None, body: self.sequence(node, true, inner)? }
                }
                Work::Test(condition) => {
                    let (then, otherwise) = (self.branch(node, next[0], inner)?, self.branch(node, next[1], inner)?);
                    Statement::If { test: node, condition: condition.clone(), then, otherwise }
                }
                // With one exit at most, it has no followers.
                _ => {
                    if *work != Work::Do(Vec::new()) {
                        statements.push(Statement::Work(node));
                    }
                    match next.first().map(|&to| (to, self.jump(node, to))) {
                        None => return Some(statements),
                        Some((_, Some(jump))) => Statement::Jump(jump),
                        Some((to, None)) => {
                            node = to;
                            continue;
                        }
                    }
                }
            };
            let Some((&last, earlier)) = followers.split_last() else {
                statements.push(statement);
                return Some(statements);
            };
            let mut body = vec![statement];
            for &follower in earlier {
                body = vec![Statement::Block { follower, body }];
                body.extend(self.sequence(follower, false, inner)?);
            }
            statements.push(Statement::Block { follower: last, body });
            node = last;
        }
    }

    fn branch(&self, from: usize, to: usize, depth: usize) -> Option<Vec<Statement>> {
        match self.jump(from, to) {
            Some(jump) => Some(vec![Statement::Jump(jump)]),
            None => self.sequence(to, false, depth),
        }
    }

    fn jump(&self, from: usize, to: usize) -> Option<Jump> {
        if to <= from { Some(Jump::Continue(to)) } else { self.is_follower[to].then_some(Jump::ToFollower(to)) }
    }
}
