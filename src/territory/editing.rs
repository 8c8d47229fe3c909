//! Changes to a territory that are no actions of a hamster.

use std::fmt;

use super::{Direction, HamsterState, MAX_GRAINS, Position, Territory, WALL};

/// Why a territory could not be changed. It is then as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EditError {
    /// This tile is outside the grid.
    Outside(Position),
    /// The hamster was to stand on this tile, which is a wall.
    Wall(Position),
    /// A wall was to be built on this tile, where a hamster stands.
    Occupied(Position),
    /// A tile or a mouth holds at most `i32::MAX` grains.
    TooManyGrains,
}

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            EditError::Outside(tile) => write!(f, "{tile} is outside the territory"),
            EditError::Wall(tile) => write!(f, "there is a wall on {tile}"),
            EditError::Occupied(tile) => write!(f, "a hamster stands on {tile}"),
            EditError::TooManyGrains => write!(f, "a tile or a mouth holds at most {MAX_GRAINS} grains"),
        }
    }
}

impl std::error::Error for EditError {}

fn checked(grains: u32) -> Result<u32, EditError> {
    if grains <= MAX_GRAINS { Ok(grains) } else { Err(EditError::TooManyGrains) }
}

impl Territory {
    /// Makes the tile a floor with this many grains.
    pub fn try_set_grains(&mut self, tile: Position, grains: u32) -> Result<(), EditError> {
        let index = self.index(tile).ok_or(EditError::Outside(tile))?;
        self.tiles[index] = checked(grains)?;
        Ok(())
    }

    /// Builds a wall, in place of any grains.
    ///
    /// ```
    /// use hamster::{EditError, Position, Territory};
    ///
    /// let (mut territory, start) = (Territory::default(), Position::new(0, 0));
    /// assert_eq!(territory.try_set_wall(Position::new(0, 1)), Ok(()));
    /// assert_eq!(territory.try_set_wall(start), Err(EditError::Occupied(start)));
    /// ```
    pub fn try_set_wall(&mut self, tile: Position) -> Result<(), EditError> {
        let index = self.index(tile).ok_or(EditError::Outside(tile))?;
        if self.hamsters.iter().any(|each| each.position == tile) {
            return Err(EditError::Occupied(tile));
        }
        self.tiles[index] = WALL;
        Ok(())
    }

    /// Moves the standard hamster and fills its mouth.
    pub fn try_place_hamster(
        &mut self,
        position: Position,
        direction: Direction,
        grains: u32,
    ) -> Result<(), EditError> {
        if self.tiles[self.index(position).ok_or(EditError::Outside(position))?] == WALL {
            return Err(EditError::Wall(position));
        }
        self.hamsters[0] = HamsterState { position, direction, grains: checked(grains)?, ..self.hamsters[0] };
        Ok(())
    }

    /// Like [`try_set_grains`](Self::try_set_grains), but takes `i32::MAX` for more, and does nothing outside the grid.
    pub fn set_grains(&mut self, tile: Position, grains: u32) {
        self.try_set_grains(tile, grains.min(MAX_GRAINS)).ok();
    }

    /// Like [`try_set_wall`](Self::try_set_wall), but does nothing where that fails.
    pub fn set_wall(&mut self, tile: Position) {
        self.try_set_wall(tile).ok();
    }

    /// Like [`try_place_hamster`](Self::try_place_hamster), but takes `i32::MAX` for more, and does nothing on a wall.
    pub fn place_hamster(&mut self, position: Position, direction: Direction, grains: u32) {
        self.try_place_hamster(position, direction, grains.min(MAX_GRAINS)).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_change_says_why_and_changes_nothing() {
        let before: Territory = "2\n1\n>#\n0\n0\n".parse().unwrap();
        let (mut territory, [start, wall, outside]) =
            (before.clone(), [0, 1, 2].map(|column| Position::new(0, column)));
        assert_eq!(territory.try_set_grains(outside, 1), Err(EditError::Outside(outside)));
        assert_eq!(territory.try_set_grains(wall, u32::MAX), Err(EditError::TooManyGrains));
        assert_eq!(territory.try_set_wall(outside), Err(EditError::Outside(outside)));
        assert_eq!(territory.try_set_wall(start), Err(EditError::Occupied(start)));
        assert_eq!(territory.try_place_hamster(outside, Direction::West, 0), Err(EditError::Outside(outside)));
        assert_eq!(territory.try_place_hamster(wall, Direction::West, 0), Err(EditError::Wall(wall)));
        assert_eq!(territory.try_place_hamster(start, Direction::West, u32::MAX), Err(EditError::TooManyGrains));
        assert_eq!(territory, before);
    }
}
