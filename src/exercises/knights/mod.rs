//! The longest game of four knights, with a proof that none is longer. The task is hollst's (2017).
//!
//! Only the four knights stand on the board, and White begins. The game ends with a capture,
//! or with a ply that repeats a position. `docs/knights.md` explains the method.
//!
//! ```
//! use hamster::exercises::knights::{Board, longest_game};
//!
//! let game = longest_game(Board::new(4, 3)?, 0, |_| {})?;
//! assert_eq!(game.plies.len(), 2475);
//! assert!(game.is_proved_longest());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assignment;
mod board;
mod cycles;
mod graph;
mod proof;
#[cfg(test)]
mod tests;

use std::collections::TryReserveError;

use assignment::Assignment;
pub use board::{Board, BoardError, Ply, Square};
use graph::Graph;

/// A whole legal game, and how long one can be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Game {
    /// With the ply that ends the game.
    pub plies: Vec<Ply>,
    /// What its last ply does.
    pub ending: Ending,
    /// No game has more plies. The certificate for this has been checked.
    pub upper_bound: usize,
    /// How many positions games can reach.
    pub positions: usize,
}

impl Game {
    /// Whether it reaches the upper bound.
    pub fn is_proved_longest(&self) -> bool {
        self.plies.len() == self.upper_bound
    }
}

/// What the last ply does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It takes a knight.
    Capture,
    /// It leads to a position that has been there before.
    Repetition,
}

/// What the search is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// Finding the positions that games can reach.
    Exploring,
    /// Giving each position a successor.
    Assigning {
        /// Those that have none yet.
        positions_left: usize,
    },
    /// Joining the successors' cycles into one game.
    Joining {
        /// Those that are still apart.
        cycles_left: usize,
    },
    /// Checking the game and the bound.
    Checking,
}

/// Searches for a longest game. Other seeds give other games. It fails only if the memory does not suffice.
pub fn longest_game(board: Board, seed: u64, mut report: impl FnMut(Progress)) -> Result<Game, TryReserveError> {
    let mut rng = fastrand::Rng::with_seed(seed);
    report(Progress::Exploring);
    let graph = Graph::new(board)?;
    let mut assignment = Assignment::new(&graph)?;
    assignment.solve(&mut rng, &mut report)?;
    let route = cycles::join(&mut assignment, &mut rng, &mut report)?;

    report(Progress::Checking);
    let positions = graph.nodes().count();
    // Without a valid certificate, all that is known is that no position comes twice.
    let upper_bound = proof::upper_bound(&graph, |node| assignment.potentials(node)).unwrap_or(positions);
    drop(assignment);
    let (plies, ending) = proof::play(&graph, &route)?;
    Ok(Game { plies, ending, upper_bound, positions })
}

/// `vec![value; length]`, but with an error in place of an abort.
fn table<T: Clone>(length: usize, value: T) -> Result<Vec<T>, TryReserveError> {
    let mut table = Vec::new();
    table.try_reserve_exact(length)?;
    table.resize(length, value);
    Ok(table)
}
