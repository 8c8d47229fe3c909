//! The four actions and the three sensors. Hamsters are named by their index.

use std::fmt;

use super::{MAX_GRAINS, Position, Territory};

/// What a hamster can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub(crate) enum Action {
    Vor,
    LinksUm,
    Nimm,
    Gib,
}

impl Action {
    /// The command's name in Java and in a trace.
    pub fn name(self) -> &'static str {
        match self {
            Action::Vor => "vor",
            Action::LinksUm => "linksUm",
            Action::Nimm => "nimm",
            Action::Gib => "gib",
        }
    }
}

/// What a hamster can ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sensor {
    VornFrei,
    KornDa,
    MaulLeer,
}

impl Sensor {
    /// The command's name in Java.
    pub fn name(self) -> &'static str {
        match self {
            Sensor::VornFrei => "vornFrei",
            Sensor::KornDa => "kornDa",
            Sensor::MaulLeer => "maulLeer",
        }
    }
}

/// Why an action failed. A failed action changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ActionError {
    /// `vor` met a wall on this tile.
    WallInFront(Position),
    /// `nimm` found no grain on this tile.
    TileEmpty(Position),
    /// `gib` found no grain in the mouth.
    MouthEmpty,
    /// The tile or the mouth already holds the most grains that a Java `int` can count.
    TooManyGrains,
    /// A new hamster was to start on this tile, which is a wall.
    StartOnWall(Position),
}

impl fmt::Display for ActionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ActionError::WallInFront(tile) => write!(f, "a wall is in front of the hamster, on {tile}"),
            ActionError::TileEmpty(tile) => write!(f, "there is no grain on {tile}"),
            ActionError::MouthEmpty => write!(f, "the hamster's mouth is empty"),
            ActionError::TooManyGrains => write!(f, "a tile or a mouth holds at most {MAX_GRAINS} grains"),
            ActionError::StartOnWall(tile) => write!(f, "a hamster cannot start on the wall on {tile}"),
        }
    }
}

impl std::error::Error for ActionError {}

impl Territory {
    #[inline]
    pub(crate) fn act(&mut self, hamster: usize, action: Action) -> Result<(), ActionError> {
        let state = self.hamsters[hamster];
        let tile = state.position.row as usize * self.columns + state.position.column as usize;
        match action {
            Action::Vor => {
                let ahead = state.position.neighbour(state.direction);
                if self.is_wall(ahead) {
                    return Err(ActionError::WallInFront(ahead));
                }
                self.hamsters[hamster].position = ahead;
                Ok(())
            }
            Action::LinksUm => {
                self.hamsters[hamster].direction = state.direction.left();
                Ok(())
            }
            Action::Nimm => {
                let empty = ActionError::TileEmpty(state.position);
                carry_grain(&mut self.tiles[tile], &mut self.hamsters[hamster].grains, empty)
            }
            Action::Gib => {
                carry_grain(&mut self.hamsters[hamster].grains, &mut self.tiles[tile], ActionError::MouthEmpty)
            }
        }
    }

    #[inline]
    pub(crate) fn sense(&self, hamster: usize, sensor: Sensor) -> bool {
        match sensor {
            Sensor::VornFrei => self.front_is_clear(hamster),
            Sensor::KornDa => self.grain_available(hamster),
            Sensor::MaulLeer => self.mouth_empty(hamster),
        }
    }

    #[inline]
    pub(crate) fn front_is_clear(&self, hamster: usize) -> bool {
        let state = &self.hamsters[hamster];
        !self.is_wall(state.position.neighbour(state.direction))
    }

    #[inline]
    pub(crate) fn grain_available(&self, hamster: usize) -> bool {
        self.grains_at(self.hamsters[hamster].position) > 0
    }

    #[inline]
    pub(crate) fn mouth_empty(&self, hamster: usize) -> bool {
        self.hamsters[hamster].grains == 0
    }
}

#[inline]
fn carry_grain(from: &mut u32, to: &mut u32, if_none: ActionError) -> Result<(), ActionError> {
    if *from == 0 {
        return Err(if_none);
    }
    if *to >= MAX_GRAINS {
        return Err(ActionError::TooManyGrains);
    }
    *from -= 1;
    *to += 1;
    Ok(())
}
