//! The eight queens, by backtracking. The task is D. Boles's (2000).
//!
//! The hamster puts one grain into each row of an empty square, so that no two share a column or a diagonal.
//! Where a row has no safe tile left, it goes back, picks up the grain before, and tries that one further on.

use hamster::{ActionError, Direction, Hamster, Position};

/// A large board has millions of solutions.
const MOST_PRINTED: u64 = 1000;

/// `hamster run queens`: leaves the first solution on the board.
pub fn first(hamster: &mut Hamster) -> Result<(), ActionError> {
    if let Some(mut board) = Board::inspect(hamster) {
        let solved = board.fill(hamster, 1)? == 1;
        hamster.schreib(if solved { "Geschafft! / Solved!" } else { "Es gibt keine Lösung. / There is no solution." });
    }
    Ok(())
}

/// `hamster run queens-all`: lays out and prints every solution in turn, and writes how many there are.
pub fn all(hamster: &mut Hamster) -> Result<(), ActionError> {
    if let Some(mut board) = Board::inspect(hamster) {
        board.prints = true;
        let solutions = board.fill(hamster, u64::MAX)?;
        hamster.schreib(solutions);
    }
    Ok(())
}

struct Board {
    /// The top left tile. Walls may frame the board.
    corner: Position,
    size: i32,
    /// The queens that lie on the board, from the top row down.
    queens: Vec<Position>,
    /// How many solutions have lain on the board.
    solutions: u64,
    prints: bool,
}

impl Board {
    /// Fills the empty rows in every possible way, and counts the solutions.
    /// Once it has found the `wanted` number, it leaves the last one lying. Otherwise those rows end up empty again.
    fn fill(&mut self, hamster: &mut Hamster, wanted: u64) -> Result<u64, ActionError> {
        let row = self.queens.len() as i32;
        if row == self.size {
            self.print(hamster);
            return Ok(1);
        }
        let mut found = 0;
        for column in 0..self.size {
            let tile = Position::new(self.corner.row + row, self.corner.column + column);
            if self.is_safe(tile) {
                walk_to(hamster, tile)?;
                hamster.gib()?;
                self.queens.push(tile);

                found += self.fill(hamster, wanted - found)?;
                if found == wanted {
                    break;
                }

                walk_to(hamster, tile)?;
                hamster.nimm()?;
                self.queens.pop();
            }
        }
        Ok(found)
    }

    fn print(&mut self, hamster: &Hamster) {
        self.solutions += 1;
        if self.prints && self.solutions <= MOST_PRINTED {
            let tiles: Vec<String> = self.queens.iter().map(Position::to_string).collect();
            hamster.println(format!("{}. {}", self.solutions, tiles.join(" ")));
        }
    }

    fn is_safe(&self, tile: Position) -> bool {
        self.queens.iter().all(|queen| {
            let sideways = (tile.column - queen.column).abs();
            sideways != 0 && sideways != tile.row - queen.row
        })
    }

    /// The board that the free tiles form. If the territory does not fit, the hamster writes why.
    fn inspect(hamster: &Hamster) -> Option<Board> {
        let territory = hamster.territory();
        let floor: Vec<Position> = territory.positions().filter(|&tile| !territory.is_wall(tile)).collect();
        let (corner, size) = (floor[0], floor.len().isqrt() as i32);
        let square = (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
        let is_square = floor.iter().map(|tile| (tile.row - corner.row, tile.column - corner.column)).eq(square);

        if !is_square || territory.total_grains() > 0 {
            hamster.schreib(
                "Das Territorium passt nicht: Es muss ein leeres Quadrat sein. / \
                 The territory does not fit: it must be an empty square.",
            );
            None
        } else if hamster.grains() < size as u32 {
            hamster.schreib(format!(
                "Das Territorium passt nicht: Ich brauche {size} Körner im Maul. / \
                 The territory does not fit: I need {size} grains in my mouth."
            ));
            None
        } else {
            Some(Board { corner, size, queens: Vec::new(), solutions: 0, prints: false })
        }
    }
}

fn walk_to(hamster: &mut Hamster, goal: Position) -> Result<(), ActionError> {
    let here = hamster.position();
    walk(hamster, goal.row - here.row, Direction::South, Direction::North)?;
    walk(hamster, goal.column - here.column, Direction::East, Direction::West)
}

fn walk(hamster: &mut Hamster, distance: i32, forwards: Direction, backwards: Direction) -> Result<(), ActionError> {
    let direction = if distance > 0 { forwards } else { backwards };
    for _ in 0..distance.abs() {
        while hamster.direction() != direction {
            hamster.links_um()?;
        }
        hamster.vor()?;
    }
    Ok(())
}
