//! What is to be drawn, and which part of it is seen how large.

use std::ops::Range;

use super::artwork::Mark;
use super::shape::Rgb;
use crate::{Colour, HamsterState, Position, Territory};

/// A territory and what is pointed out in it.
#[derive(Clone, Debug)]
pub(crate) struct Picture<'a> {
    pub territory: &'a Territory,
    /// Where each hamster is drawn, which may be between two tiles.
    pub poses: Vec<Pose>,
    pub marks: Vec<(Position, Mark)>,
    /// The oldest step first.
    pub trail: &'a [Stride],
    pub scheme: Scheme,
}

impl<'a> Picture<'a> {
    pub fn of(territory: &'a Territory) -> Self {
        let poses = territory.hamsters().iter().map(Pose::of).collect();
        Self { territory, poses, marks: Vec::new(), trail: &[], scheme: Scheme::PAPER }
    }

    /// Marks these tiles as wrong.
    pub fn marked(mut self, tiles: impl IntoIterator<Item = Position>) -> Self {
        self.marks.extend(tiles.into_iter().map(|tile| (tile, Mark::Error)));
        self
    }
}

/// The colours around the artwork.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scheme {
    pub backdrop: Rgb,
    /// The two colours of the chequered floor.
    pub floor: [Rgb; 2],
    pub edge: Rgb,
    pub numbers: Rgb,
}

impl Scheme {
    pub const PAPER: Scheme = Scheme {
        backdrop: Rgb::WHITE,
        floor: [Rgb::hex(0xe9f3d6), Rgb::hex(0xd6e7bb)],
        edge: Rgb::hex(0x6f3a2b),
        numbers: Rgb::hex(0x62646a),
    };

    /// In the window and on the page.
    pub fn on_screen(is_dark: bool) -> Self {
        if is_dark {
            let floor = [Rgb::hex(0x46583f), Rgb::hex(0x3d4e38)];
            Self { backdrop: Rgb::hex(0x17191e), floor, numbers: Rgb::hex(0x9ca1ab), ..Self::PAPER }
        } else {
            Self { backdrop: Rgb::hex(0xf5f2ea), numbers: Rgb::hex(0x6b6c70), ..Self::PAPER }
        }
    }
}

/// One `vor` of a hamster.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stride {
    pub from: Position,
    pub to: Position,
    pub colour: Colour,
}

/// A hamster's place and facing, in fractions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub row: f32,
    pub column: f32,
    /// Quarter turns clockwise from north.
    pub facing: f32,
}

impl Pose {
    pub fn of(hamster: &HamsterState) -> Self {
        let Position { row, column } = hamster.position;
        Self { row: row as f32, column: column as f32, facing: f32::from(hamster.direction as u8) }
    }

    /// The short way round to the facing of `other`.
    fn turn_to(self, other: Pose) -> f32 {
        (other.facing - self.facing + 2.0).rem_euclid(4.0) - 2.0
    }

    /// How many actions' worth of movement lie between the two.
    pub fn distance(self, other: Pose) -> f32 {
        ((other.row - self.row).abs() + (other.column - self.column).abs()).max(self.turn_to(other).abs())
    }

    /// The pose after this much movement on the way to `goal`.
    pub fn towards(self, goal: Pose, movement: f32) -> Self {
        if movement >= self.distance(goal) {
            return goal;
        }
        let share = movement / self.distance(goal);
        Self {
            row: self.row + (goal.row - self.row) * share,
            column: self.column + (goal.column - self.column) * share,
            facing: self.facing + self.turn_to(goal) * share,
        }
    }
}

/// Where the grid lies on a surface. Everything is in pixels, as `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    pub size: [f32; 2],
    /// The top left corner of tile (0, 0).
    pub origin: [f32; 2],
    /// The side of a tile.
    pub tile: f32,
    /// How much larger than usual the numbers around the grid are.
    pub scale: f32,
}

impl Viewport {
    /// Below this side, tiles are plain colours.
    pub const LEAST_DETAILED_TILE: f32 = 8.0;
    /// The room for the numbers to the left of the grid and above it, at a scale of 1.
    pub const RULERS: [f32; 2] = [34.0, 24.0];

    /// The pixel at a fractional row and column.
    pub fn point(&self, row: f32, column: f32) -> [f32; 2] {
        [self.origin[0] + column * self.tile, self.origin[1] + row * self.tile]
    }

    /// Those of `count` columns (axis 0) or rows (axis 1) that can be seen.
    pub(super) fn visible(&self, axis: usize, count: usize) -> Range<i32> {
        let index = |pixel: f32| ((pixel - self.origin[axis]) / self.tile).clamp(0.0, count as f32);
        index(0.0).floor() as i32..index(self.size[axis]).ceil() as i32
    }
}
