//! The grid, its hamsters and the rules of the four actions, for Rust and Java programs alike.
//! Knows nothing of programs.

mod drawing;
mod editing;
mod geometry;
mod messages;
mod read;
mod rules;
#[cfg(test)]
pub(crate) mod tests;
mod write;

pub(crate) use drawing::Drawing;
pub use editing::EditError;
pub use geometry::{Direction, Position};
pub use rules::ActionError;
pub(crate) use rules::{Action, Sensor};

/// The most rows, and the most columns.
pub(crate) const MAX_SIDE: usize = 1000;
/// The most hamsters beside the standard one.
pub(crate) const MAX_HAMSTERS: usize = 10_000;
/// Counts are Java `int`s.
pub(crate) const MAX_GRAINS: u32 = i32::MAX as u32;
/// What a wall's tile holds in place of a count.
const WALL: u32 = u32::MAX;

/// A hamster's colour, in the order of the Java constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// `Hamster.BLAU`
    Blue,
    /// `Hamster.ROT`
    Red,
    /// `Hamster.GRUEN`
    Green,
    /// `Hamster.GELB`
    Yellow,
    /// `Hamster.CYAN`
    Cyan,
    /// `Hamster.MAGENTA`
    Magenta,
    /// `Hamster.ORANGE`
    Orange,
    /// `Hamster.PINK`
    Pink,
    /// `Hamster.GRAU`
    Grey,
    /// `Hamster.WEISS`
    White,
}

impl Colour {
    pub(crate) const ALL: [Colour; 10] = {
        use Colour::*;
        [Blue, Red, Green, Yellow, Cyan, Magenta, Orange, Pink, Grey, White]
    };
}

/// Where a hamster stands, where it looks and what it carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct HamsterState {
    /// The tile that it stands on.
    pub position: Position,
    /// Where it looks.
    pub direction: Direction,
    /// The grains in its mouth.
    pub grains: u32,
    /// Blue for the standard hamster.
    pub colour: Colour,
}

/// A grid of walls and grains, with the standard hamster and any others.
///
/// It is loaded from a `.ter` file, parsed from such text, or built:
///
/// ```
/// use hamster::{Direction, Position, Territory};
///
/// let mut territory = Territory::new(1, 4).unwrap();
/// territory.set_grains(Position::new(0, 0), 3);
/// territory.set_wall(Position::new(0, 3));
/// territory.place_hamster(Position::new(0, 2), Direction::West, 5);
/// assert_eq!(territory.to_string(), "4\n1\n* <#\n3\n0\n5\n");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Territory {
    rows: usize,
    columns: usize,
    /// Row by row: a count of grains, or [`WALL`].
    tiles: Vec<u32>,
    /// The standard hamster first, then the others in order of creation.
    hamsters: Vec<HamsterState>,
}

impl Default for Territory {
    /// The territory of a program that is given none.
    fn default() -> Self {
        Self::empty(10, 14)
    }
}

impl Territory {
    /// An empty territory with the hamster at the top left, facing east. `None` unless both sides are 1 to 1000.
    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        [rows, columns].iter().all(|side| (1..=MAX_SIDE).contains(side)).then(|| Self::empty(rows, columns))
    }

    /// Both sides must be in `1..=MAX_SIDE`.
    pub(crate) fn empty(rows: usize, columns: usize) -> Self {
        let standard =
            HamsterState { position: Position::new(0, 0), direction: Direction::East, grains: 0, colour: Colour::Blue };
        Self { rows, columns, tiles: vec![0; rows * columns], hamsters: vec![standard] }
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn columns(&self) -> usize {
        self.columns
    }

    #[inline]
    fn index(&self, tile: Position) -> Option<usize> {
        let (row, column) = (tile.row as usize, tile.column as usize);
        (row < self.rows && column < self.columns).then(|| row * self.columns + column)
    }

    /// Everything outside the grid is wall.
    #[inline]
    pub fn is_wall(&self, tile: Position) -> bool {
        self.index(tile).is_none_or(|index| self.tiles[index] == WALL)
    }

    /// The grains on a tile; none on a wall.
    #[inline]
    pub fn grains_at(&self, tile: Position) -> u32 {
        self.index(tile).map(|index| self.tiles[index]).filter(|&count| count != WALL).unwrap_or(0)
    }

    /// The grains on all tiles, without those in mouths.
    pub fn total_grains(&self) -> u64 {
        self.tiles.iter().filter(|&&count| count != WALL).map(|&count| u64::from(count)).sum()
    }

    /// Every tile, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let columns = self.columns as i32;
        (0..self.rows as i32).flat_map(move |row| (0..columns).map(move |column| Position::new(row, column)))
    }

    /// The standard hamster first, then the others in order of creation.
    #[inline]
    pub fn hamsters(&self) -> &[HamsterState] {
        &self.hamsters
    }

    /// The standard hamster.
    pub fn hamster(&self) -> &HamsterState {
        &self.hamsters[0]
    }

    /// Adds a hamster and gives its index, or nothing if the tile is a wall.
    /// Without a colour it takes the next one, and white from the tenth on.
    pub(crate) fn add_hamster(
        &mut self,
        position: Position,
        direction: Direction,
        grains: u32,
        colour: Option<Colour>,
    ) -> Option<usize> {
        if self.is_wall(position) {
            return None;
        }
        let index = self.hamsters.len();
        let colour = colour.or(Colour::ALL.get(index).copied()).unwrap_or(Colour::White);
        self.hamsters.push(HamsterState { position, direction, grains: grains.min(MAX_GRAINS), colour });
        Some(index)
    }
}
