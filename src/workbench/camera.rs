//! Which part of a territory is seen, and where its hamsters are on their way from tile to tile.
//! Places and sizes are `[x, y]` in points, from the corner of the area that shows it.

use crate::Territory;
use crate::render::{Pose, Viewport};

/// Right of the grid and below it.
const MARGIN: [f32; 2] = [14.0, 4.0];
const SMALLEST_TILE: f32 = 0.05;
const LARGEST_FITTED_TILE: f32 = 110.0;
const LARGEST_TILE: f32 = 200.0;
const ZOOM_STEP: f32 = 1.4;
/// A hamster further than this from its pose has jumped in time, and does not glide there.
const LONGEST_GLIDE: f32 = 2.0;

#[derive(Default)]
pub(crate) struct Camera {
    size: [f32; 2],
    /// The territory's columns and rows.
    extent: [f32; 2],
    /// Nothing while the whole territory is fitted.
    closeup: Option<Shot>,
    poses: Vec<Pose>,
}

#[derive(Clone, Copy)]
struct Shot {
    /// The column and row in the middle of the view.
    centre: [f32; 2],
    /// The side of a tile.
    tile: f32,
}

fn by_axis(value: impl Fn(usize) -> f32) -> [f32; 2] {
    [value(0), value(1)]
}

impl Camera {
    /// A territory of another size is shown whole.
    pub fn aim(&mut self, territory: &Territory, size: [f32; 2]) {
        let extent = [territory.columns() as f32, territory.rows() as f32];
        if extent != self.extent {
            self.fit();
        }
        (self.size, self.extent) = (size, extent);
        self.keep_on_grid();
    }

    pub fn fit(&mut self) {
        self.closeup = None;
    }

    /// What lies at `anchor` stays there.
    pub fn zoom(&mut self, factor: f32, anchor: [f32; 2]) {
        let (before, middle) = (self.shot(), self.middle());
        let tile = (before.tile * factor).min(LARGEST_TILE);
        let centre =
            by_axis(|axis| before.centre[axis] + (anchor[axis] - middle[axis]) * (1.0 / before.tile - 1.0 / tile));
        self.closeup = (tile > self.fitted().tile * 1.001).then_some(Shot { centre, tile });
        self.keep_on_grid();
    }

    /// One step towards the standard hamster.
    pub fn zoom_in(&mut self) {
        let (Shot { centre, tile }, middle) = (self.shot(), self.middle());
        let hamster = self.poses.first().map_or(centre, |&pose| centre_of(pose));
        self.zoom(ZOOM_STEP, by_axis(|axis| middle[axis] + (hamster[axis] - centre[axis]) * tile));
    }

    pub fn zoom_out(&mut self) {
        self.zoom(1.0 / ZOOM_STEP, self.middle());
    }

    pub fn pan(&mut self, by: [f32; 2]) {
        if let Some(shot) = &mut self.closeup {
            shot.centre = by_axis(|axis| shot.centre[axis] - by[axis] / shot.tile);
        }
        self.keep_on_grid();
    }

    /// Moves the hamsters on for `elapsed` seconds, and says whether any is still on its way.
    /// An action takes `seconds`; at 0 they jump.
    pub fn glide(&mut self, territory: &Territory, elapsed: f32, seconds: f32) -> bool {
        let goals = territory.hamsters().iter().map(Pose::of);
        self.poses.truncate(goals.len());
        self.poses.extend(goals.clone().skip(self.poses.len()));
        // The view follows a hamster that walks out of it, but not once the user has looked elsewhere.
        if self.sees(centre_of(self.poses[0])) {
            self.bring_into_view(centre_of(Pose::of(territory.hamster())));
        }
        let mut is_gliding = false;
        for (pose, goal) in self.poses.iter_mut().zip(goals) {
            let distance = pose.distance(goal);
            let jumps = seconds <= 0.0 || distance > LONGEST_GLIDE;
            *pose = if jumps { goal } else { pose.towards(goal, elapsed / seconds * distance.max(1.0)) };
            is_gliding |= *pose != goal;
        }
        is_gliding
    }

    /// `place` is a fractional column and row.
    pub fn bring_into_view(&mut self, place: [f32; 2]) {
        if !self.sees(place) {
            self.closeup = self.closeup.map(|shot| Shot { centre: place, ..shot });
            self.keep_on_grid();
        }
    }

    pub fn poses(&self) -> &[Pose] {
        &self.poses
    }

    /// `scale` is the pixels to a point.
    pub fn viewport(&self, scale: f32) -> Viewport {
        let (shot, middle) = (self.shot(), self.middle());
        // Artwork is sharp only on whole pixels.
        let tile = shot.tile * scale;
        let tile = if tile >= Viewport::LEAST_DETAILED_TILE { tile.floor() } else { tile };
        let origin = by_axis(|axis| (middle[axis] * scale - shot.centre[axis] * tile).round());
        Viewport { size: self.size.map(|side| (side * scale).round()), origin, tile, scale }
    }

    /// The room for the grid, beside its numbers.
    fn room(&self) -> [f32; 2] {
        let [left, top] = Viewport::RULERS;
        [self.size[0] - left - MARGIN[0], self.size[1] - top - 6.0 - MARGIN[1]]
    }

    fn middle(&self) -> [f32; 2] {
        by_axis(|axis| self.size[axis] - MARGIN[axis] - self.room()[axis] / 2.0)
    }

    fn fitted(&self) -> Shot {
        let [across, down] = by_axis(|axis| self.room()[axis] / self.extent[axis].max(1.0));
        Shot {
            centre: self.extent.map(|tiles| tiles / 2.0),
            tile: across.min(down).clamp(SMALLEST_TILE, LARGEST_FITTED_TILE),
        }
    }

    fn shot(&self) -> Shot {
        self.closeup.unwrap_or_else(|| self.fitted())
    }

    fn sees(&self, place: [f32; 2]) -> bool {
        let Shot { centre, tile } = self.shot();
        (0..2).all(|axis| (place[axis] - centre[axis]).abs() * tile < self.room()[axis] / 2.0)
    }

    /// Moves the view so that it holds as much of the grid as it can.
    fn keep_on_grid(&mut self) {
        let (room, extent) = (self.room(), self.extent);
        let Some(shot) = &mut self.closeup else { return };
        shot.centre = by_axis(|axis| {
            let leeway = ((extent[axis] - room[axis] / shot.tile) / 2.0).max(0.0);
            shot.centre[axis].clamp(extent[axis] / 2.0 - leeway, extent[axis] / 2.0 + leeway)
        });
    }
}

fn centre_of(pose: Pose) -> [f32; 2] {
    [pose.column + 0.5, pose.row + 0.5]
}
