//! The positions of the game and the moves between them. Moves are computed, not stored.

use std::collections::{HashMap, TryReserveError};

use super::board::{Board, Ply, Square};
use super::table;

/// A position: the index of White's pair of squares times the number of pairs, plus that of Black's.
/// Who is to move follows from the squares' colours, since every ply changes one of them.
pub(super) type Node = u32;

/// Two squares for the knights of one side.
struct Pair {
    squares: [Square; 2],
    on_one_colour: bool,
    /// Each move of either knight, with the pair that it gives.
    steps: Vec<(Ply, u32)>,
}

pub(super) struct Graph {
    pairs: Vec<Pair>,
    start_colours: (bool, bool),
    pub start: Node,
    reachable: Vec<bool>,
}

impl Graph {
    pub fn new(board: Board) -> Result<Self, TryReserveError> {
        let squares = board.squares();
        let all: Vec<[Square; 2]> =
            squares.clone().flat_map(|a| squares.clone().filter(move |&b| a < b).map(move |b| [a, b])).collect();
        let numbers: HashMap<[Square; 2], u32> = all.iter().copied().zip(0..).collect();
        let number = |a: Square, b: Square| numbers[&[a.min(b), a.max(b)]];
        let steps = |from: Square, partner: Square| {
            board.leaps(from).filter(move |&to| to != partner).map(move |to| (Ply { from, to }, number(to, partner)))
        };
        let pair = |&[a, b]: &[Square; 2]| Pair {
            squares: [a, b],
            on_one_colour: a.is_dark() == b.is_dark(),
            steps: steps(a, b).chain(steps(b, a)).collect(),
        };
        let pairs: Vec<Pair> = all.iter().map(pair).collect();

        let [white, black] = board.start().map(|[a, b]| number(a, b));
        let mut graph = Self {
            start_colours: (pairs[white as usize].on_one_colour, pairs[black as usize].on_one_colour),
            start: white * pairs.len() as u32 + black,
            reachable: Vec::new(),
            pairs,
        };
        graph.reachable = graph.explore()?;
        Ok(graph)
    }

    /// Sweeps in the order of the nodes, which is much kinder to the cache than a queue.
    fn explore(&self) -> Result<Vec<bool>, TryReserveError> {
        let (mut reached, mut expanded) = (table(self.size(), false)?, table(self.size(), false)?);
        reached[self.start as usize] = true;
        let mut grew = true;
        while std::mem::take(&mut grew) {
            for node in 0..self.size() {
                if reached[node] && !std::mem::replace(&mut expanded[node], true) {
                    self.moves(node as Node).for_each(|next| reached[next as usize] = true);
                    grew = true;
                }
            }
        }
        Ok(reached)
    }

    /// The length of a table that is indexed by nodes.
    pub fn size(&self) -> usize {
        self.pairs.len() * self.pairs.len()
    }

    pub fn is_reachable(&self, node: Node) -> bool {
        self.reachable[node as usize]
    }

    /// The positions that some game reaches.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        (0..self.size() as Node).filter(|&node| self.is_reachable(node))
    }

    fn sides(&self, node: Node) -> (u32, u32) {
        let pairs = self.pairs.len() as u32;
        (node / pairs, node % pairs)
    }

    /// The number of plies that lead here, modulo 4.
    pub fn layer(&self, node: Node) -> usize {
        let (white, black) = self.sides(node);
        let white_moved = self.pairs[white as usize].on_one_colour != self.start_colours.0;
        let black_moved = self.pairs[black as usize].on_one_colour != self.start_colours.1;
        [[0, 3], [1, 2]][usize::from(white_moved)][usize::from(black_moved)]
    }

    /// Every legal ply with the position that it gives; none for a capture.
    #[inline]
    pub fn plies(&self, node: Node) -> impl Iterator<Item = (Ply, Option<Node>)> {
        let (white, black) = self.sides(node);
        let pairs = self.pairs.len() as u32;
        let (mover, other, base, stride) = if self.layer(node).is_multiple_of(2) {
            (white, black, black, pairs)
        } else {
            (black, white, white * pairs, 1)
        };
        let [first, second] = self.pairs[other as usize].squares;
        let steps = self.pairs[mover as usize].steps.iter();
        steps.map(move |&(ply, pair)| (ply, (ply.to != first && ply.to != second).then_some(base + pair * stride)))
    }

    /// The positions after the plies that capture nothing.
    #[inline]
    pub fn moves(&self, node: Node) -> impl Iterator<Item = Node> {
        self.plies(node).filter_map(|(_, next)| next)
    }
}
