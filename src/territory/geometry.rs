//! Tiles and the four directions.

use std::fmt;

use crate::diagnostic::{Text, text};

/// A tile. Rows and columns count from 0, top left; the wall outside the grid has positions too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub struct Position {
    /// Grows to the south.
    pub row: i32,
    /// Grows to the east.
    pub column: i32,
}

impl Position {
    /// The row comes first, as in Java.
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// The next tile in that direction.
    #[inline]
    #[must_use]
    pub fn neighbour(self, direction: Direction) -> Self {
        let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][direction as usize];
        Self { row: self.row.wrapping_add(down), column: self.column.wrapping_add(right) }
    }
}

impl fmt::Display for Position {
    /// `(row, column)`
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

/// Where a hamster looks, in the order of the Java constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub enum Direction {
    /// `Hamster.NORD`: up.
    North,
    /// `Hamster.OST`: right.
    East,
    /// `Hamster.SUED`: down.
    South,
    /// `Hamster.WEST`: left.
    West,
}

impl Direction {
    /// Clockwise from north.
    pub const ALL: [Direction; 4] = [Direction::North, Direction::East, Direction::South, Direction::West];

    /// The direction after a left turn.
    #[inline]
    #[must_use]
    pub fn left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// The direction after a right turn.
    #[inline]
    #[must_use]
    pub fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The hamster's sign in a `.ter` file.
    pub(crate) fn arrow(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }

    pub(crate) fn name(self) -> Text {
        match self {
            Direction::North => text!("Norden", "north"),
            Direction::East => text!("Osten", "east"),
            Direction::South => text!("Süden", "south"),
            Direction::West => text!("Westen", "west"),
        }
    }
}
