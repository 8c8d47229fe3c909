//! The relaxed problem: every position picks a successor that no other picks, and as few as possible pick themselves.
//!
//! A position appears twice: as a *row* that picks and as a *column* that is picked. A move costs 0, and so does
//! picking the start, which ends the game. Picking oneself means staying unused, and costs 1. Rows and columns carry
//! potentials whose sum never exceeds the cost of an arc between them; an arc is *tight* where the two are equal.

use std::collections::TryReserveError;

use fastrand::Rng;

use super::graph::{Graph, Node};
use super::{Progress, table};

const NOBODY: Node = Node::MAX;
/// Sixteen moves, the start and the position itself.
const MOST_ARCS: usize = 18;

/// All that a search reads of a column, in one cache line.
#[derive(Clone, Copy)]
struct Column {
    picked_by: Node,
    potential: i16,
    /// The last search that came here.
    mark: u16,
}

/// Columns, without an allocation.
#[derive(Default)]
pub(super) struct Columns {
    nodes: [Node; MOST_ARCS],
    count: usize,
}

impl Columns {
    #[inline]
    fn push_if(&mut self, node: Node, wanted: bool) {
        self.nodes[self.count] = node;
        self.count += usize::from(wanted);
    }

    pub fn as_slice(&self) -> &[Node] {
        &self.nodes[..self.count]
    }

    fn choose(&self, rng: &mut Rng) -> Option<Node> {
        (self.count > 0).then(|| self.nodes[rng.usize(..self.count)])
    }
}

pub(super) struct Assignment<'a> {
    pub graph: &'a Graph,
    picks: Vec<Node>,
    row_potentials: Vec<i16>,
    columns: Vec<Column>,
    search: u16,
}

impl<'a> Assignment<'a> {
    /// Nothing is picked yet. The potentials express that a game visits the four layers in turn,
    /// so that the smallest one limits its length.
    pub fn new(graph: &'a Graph) -> Result<Self, TryReserveError> {
        let mut row_potentials = table(graph.size(), 0)?;
        let mut columns = table(graph.size(), Column { picked_by: NOBODY, potential: 0, mark: 0 })?;
        let mut sizes = [0_usize; 4];
        graph.nodes().for_each(|node| sizes[graph.layer(node)] += 1);
        let smallest = (0..4).min_by_key(|&layer| sizes[layer]).unwrap_or(0);
        for node in graph.nodes() {
            let distance = ((graph.layer(node) + 4 - smallest) % 4) as i16;
            row_potentials[node as usize] = distance;
            columns[node as usize].potential = if distance == 0 || node == graph.start { -3 } else { 1 - distance };
        }
        Ok(Self { graph, picks: table(graph.size(), NOBODY)?, row_potentials, columns, search: 0 })
    }

    pub fn pick_of(&self, row: Node) -> Node {
        self.picks[row as usize]
    }

    pub fn picker_of(&self, column: Node) -> Node {
        self.columns[column as usize].picked_by
    }

    pub fn pick(&mut self, row: Node, column: Node) {
        self.picks[row as usize] = column;
        self.columns[column as usize].picked_by = row;
    }

    /// The potentials of a position as a row and as a column.
    pub fn potentials(&self, node: Node) -> (i64, i64) {
        (self.row_potentials[node as usize].into(), self.columns[node as usize].potential.into())
    }

    /// Calls `visit` with each column that `row` may pick, and by how much that arc fails to be tight.
    #[inline]
    fn for_each_arc(&self, row: Node, mut visit: impl FnMut(Node, Column, i16)) {
        let start = self.graph.start;
        let potential = self.row_potentials[row as usize];
        let mut arc = |node: Node, cost: i16| {
            let column = self.columns[node as usize];
            visit(node, column, cost - potential - column.potential);
        };
        self.graph.moves(row).filter(|&next| next != start).for_each(|next| arc(next, 0));
        arc(start, 0);
        if row != start {
            arc(row, 1);
        }
    }

    pub fn tight_columns(&self, row: Node) -> Columns {
        let mut tight = Columns::default();
        self.for_each_arc(row, |node, _, slack| tight.push_if(node, slack == 0));
        tight
    }

    /// Forgets where earlier searches have been.
    pub fn begin_search(&mut self) {
        if self.search == u16::MAX {
            self.columns.iter_mut().for_each(|column| column.mark = 0);
            self.search = 0;
        }
        self.search += 1;
    }

    /// Whether the present search comes to this column for the first time.
    pub fn visit(&mut self, column: Node) -> bool {
        std::mem::replace(&mut self.columns[column as usize].mark, self.search) != self.search
    }

    /// Gives every row a column over a tight arc, which makes the cost the least possible.
    pub fn solve(&mut self, rng: &mut Rng, report: &mut dyn FnMut(Progress)) -> Result<(), TryReserveError> {
        let mut reached_from = table(self.graph.size(), NOBODY)?;
        let mut waiting: Vec<Node> = self.graph.nodes().collect();
        while !waiting.is_empty() {
            report(Progress::Assigning { positions_left: waiting.len() });
            self.augment(&waiting, &mut reached_from, rng);
            let before = waiting.len();
            waiting.retain(|&row| self.pick_of(row) == NOBODY);
            waiting.shrink_to_fit();
            if waiting.len() == before {
                self.tighten(&waiting);
            }
        }
        Ok(())
    }

    /// Grows a tree from each waiting row, until it has a chain of rows that can each pass their column on,
    /// with a free column at its end. The trees share their marks, so a round reads the graph at most once.
    fn augment(&mut self, waiting: &[Node], reached_from: &mut [Node], rng: &mut Rng) {
        self.begin_search();
        let mut leaves: Vec<(Node, Node)> = waiting.iter().map(|&root| (root, root)).collect();
        while !leaves.is_empty() {
            let mut next_leaves = Vec::new();
            for (row, root) in leaves {
                if self.pick_of(root) != NOBODY {
                    continue;
                }
                let (mut free, mut unseen) = (Columns::default(), Columns::default());
                self.for_each_arc(row, |node, column, slack| {
                    free.push_if(node, (slack == 0) & (column.picked_by == NOBODY));
                    unseen.push_if(node, (slack == 0) & (column.mark != self.search));
                });
                if let Some(column) = free.choose(rng) {
                    self.visit(column);
                    let parent = |&row: &Node| (row != root).then(|| reached_from[self.pick_of(row) as usize]);
                    let chain: Vec<Node> = std::iter::successors(Some(row), parent).collect();
                    self.pass_on(chain.into_iter(), column);
                    continue;
                }
                for &column in unseen.as_slice() {
                    self.visit(column);
                    reached_from[column as usize] = row;
                    next_leaves.push((self.picker_of(column), root));
                }
            }
            // Neighbouring rows have neighbouring columns, so this order is kind to the cache.
            next_leaves.sort_unstable();
            leaves = next_leaves;
        }
    }

    /// The first of `rows` picks `column`, and each further one what the one before it has given up.
    pub fn pass_on(&mut self, rows: impl Iterator<Item = Node>, mut column: Node) {
        for row in rows {
            let given_up = self.pick_of(row);
            self.pick(row, column);
            column = given_up;
        }
    }

    /// The step of the Hungarian method, after a round in which every search failed:
    /// shifts the potentials of all that the round has seen until a further arc is tight.
    fn tighten(&mut self, waiting: &[Node]) {
        let search = self.search;
        let seen_rows = self.columns.iter().filter(|column| column.mark == search).map(|column| column.picked_by);
        let seen_rows = seen_rows.chain(waiting.iter().copied());
        let mut shift = i16::MAX;
        for row in seen_rows.clone() {
            self.for_each_arc(row, |_, column, slack| {
                if column.mark != search {
                    shift = shift.min(slack);
                }
            });
            if shift == 1 {
                break;
            }
        }
        seen_rows.for_each(|row| self.row_potentials[row as usize] += shift);
        self.columns.iter_mut().filter(|column| column.mark == search).for_each(|column| column.potential -= shift);
    }
}
