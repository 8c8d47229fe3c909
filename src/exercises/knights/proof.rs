//! Checks the two halves of the result against the rules alone, trusting nothing of how they were found.

use std::collections::TryReserveError;

use super::board::Ply;
use super::graph::{Graph, Node};
use super::{Ending, table};

/// The most plies that any game has, if the potentials (of a position as a row, and as a column) prove a bound.
///
/// A game assigns to each of its positions the next, to its last the start, and to every other position itself.
/// That costs one for each position left out, and at least the sum of all potentials if no arc costs less than its two.
pub(super) fn upper_bound(graph: &Graph, potentials: impl Fn(Node) -> (i64, i64)) -> Option<usize> {
    let start_column = potentials(graph.start).1;
    let mut bound = 0;
    for node in graph.nodes() {
        let (row, column) = potentials(node);
        let holds = graph.moves(node).all(|next| graph.is_reachable(next) && row + potentials(next).1 <= 0)
            && row + start_column <= 0
            && row + column <= 1;
        if !holds {
            return None;
        }
        bound += 1 - row - column;
    }
    usize::try_from(bound).ok().filter(|_| graph.is_reachable(graph.start))
}

/// Plays from the start, along `route` as far as that is legal and new, and on until the game is over.
pub(super) fn play(graph: &Graph, route: &[Node]) -> Result<(Vec<Ply>, Ending), TryReserveError> {
    let mut seen = table(graph.size(), false)?;
    let mut plies = Vec::new();
    plies.try_reserve_exact(route.len())?;
    let mut node = graph.start;
    loop {
        seen[node as usize] = true;
        let wanted = route.get(plies.len() + 1).copied();
        let is_new = |next: Option<Node>| next.is_some_and(|next| !seen[next as usize]);
        let (ply, next) = graph
            .plies(node)
            .find(|&(_, next)| next == wanted && is_new(next))
            .or_else(|| graph.plies(node).max_by_key(|&(_, next)| is_new(next)))
            .expect("each side can leave its first rank, and later take its last ply back");
        plies.push(ply);
        match next {
            None => return Ok((plies, Ending::Capture)),
            Some(next) if seen[next as usize] => return Ok((plies, Ending::Repetition)),
            Some(next) => node = next,
        }
    }
}
