//! The one scene: what goes where, for every kind of surface. The work is proportional to what can be seen.

use std::collections::BTreeMap;
use std::ops::Range;

use super::artwork::{self, BADGE_TEXT, BRICK, CREAM, DIGIT_ADVANCE, Figure, GRAIN, MOST_GRAINS_DRAWN, Mark};
use super::picture::{Picture, Pose, Viewport};
use super::shape::Rgb;
use crate::Position;

/// Below this side of a tile, numbers on it could not be read.
const LEAST_NUMBERED_TILE: f32 = 18.0;
/// Hamsters and marks stay this large, so that they can be found on any territory.
const LEAST_FIGURE: f32 = 22.0;
const EDGE: f32 = 3.0;
const RULER_TEXT: f32 = 10.0;

/// Something to draw on. Places are in pixels, as `[x, y]`.
pub(super) trait Surface {
    fn rectangle(&mut self, from: [f32; 2], to: [f32; 2], colour: Rgb);

    /// Draws a figure whose square has the side `size`, turned clockwise by `degrees`.
    fn figure(&mut self, figure: Figure, centre: [f32; 2], size: f32, degrees: f32);

    /// Writes digits, and perhaps `×`.
    fn number(&mut self, text: &str, centre: [f32; 2], height: f32, ink: Rgb);
}

pub(super) fn draw(picture: &Picture, view: &Viewport, surface: &mut impl Surface) {
    let (rows, columns) = (view.visible(1, picture.territory.rows()), view.visible(0, picture.territory.columns()));
    let mut scene = Scene { picture, view, surface, rows, columns };
    scene.ground();
    if view.tile >= Viewport::LEAST_DETAILED_TILE {
        scene.tiles();
        scene.trail();
        scene.grains();
    } else {
        scene.overview();
        scene.trail();
    }
    scene.hamsters();
    scene.rulers();
    scene.marks();
    if view.tile >= LEAST_NUMBERED_TILE {
        scene.counts();
    }
}

struct Scene<'a, S> {
    picture: &'a Picture<'a>,
    view: &'a Viewport,
    surface: &'a mut S,
    rows: Range<i32>,
    columns: Range<i32>,
}

impl<S: Surface> Scene<'_, S> {
    fn visible_tiles(&self) -> impl Iterator<Item = Position> + use<S> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |row| columns.clone().map(move |column| Position::new(row, column)))
    }

    /// The pixel at these fractions of a tile's side, down and right from its corner.
    fn within(&self, tile: Position, down: f32, right: f32) -> [f32; 2] {
        self.view.point(tile.row as f32 + down, tile.column as f32 + right)
    }

    fn is_seen(&self, point: [f32; 2], reach: f32) -> bool {
        (0..2).all(|axis| (-reach..self.view.size[axis] + reach).contains(&point[axis]))
    }

    /// Whether a point lies under neither of the rulers.
    fn is_clear_of_rulers(&self, point: [f32; 2]) -> bool {
        (0..2).all(|axis| point[axis] >= self.ruler_end(axis) || self.view.origin[axis] > self.ruler_end(axis))
    }

    fn ground(&mut self) {
        let Picture { territory, scheme, .. } = self.picture;
        let (from, to) = (self.view.origin, self.view.point(territory.rows() as f32, territory.columns() as f32));
        let edge = (EDGE * self.view.scale).round();
        self.surface.rectangle([0.0, 0.0], self.view.size, scheme.backdrop);
        self.surface.rectangle(from.map(|at| at - edge), to.map(|at| at + edge), scheme.edge);
        self.surface.rectangle(from, to, scheme.floor[0]);
    }

    fn tiles(&mut self) {
        for tile in self.visible_tiles() {
            if self.picture.territory.is_wall(tile) {
                self.surface.figure(Figure::Wall, self.within(tile, 0.5, 0.5), self.view.tile, 0.0);
            } else if (tile.row + tile.column) % 2 == 1 {
                let floor = self.picture.scheme.floor[1];
                self.surface.rectangle(self.within(tile, 0.0, 0.0), self.within(tile, 1.0, 1.0), floor);
            }
        }
    }

    fn grains(&mut self) {
        for tile in self.visible_tiles() {
            let count = self.picture.territory.grains_at(tile).min(MOST_GRAINS_DRAWN);
            if count > 0 {
                self.surface.figure(Figure::Grains(count), self.within(tile, 0.5, 0.5), self.view.tile, 0.0);
            }
        }
    }

    /// Tiles as plain colours. Where several share a pixel, it has their mean.
    fn overview(&mut self) {
        let block = (1.0 / self.view.tile).ceil() as i32;
        let aligned = |range: &Range<i32>| (range.start / block * block..range.end).step_by(block as usize);
        let floor = self.picture.scheme.floor[0];
        for row in aligned(&self.rows) {
            let bottom = (row + block).min(self.rows.end) as f32;
            let mut run = (0, floor);
            for column in aligned(&self.columns).chain([self.columns.end]) {
                let colour = self.mean_colour(row..row + block, column..column + block).unwrap_or(floor);
                if colour != run.1 {
                    if run.1 != floor {
                        let (from, to) =
                            (self.view.point(row as f32, run.0 as f32), self.view.point(bottom, column as f32));
                        self.surface.rectangle(from, to, run.1);
                    }
                    run = (column, colour);
                }
            }
        }
    }

    /// Nothing for bare floor.
    fn mean_colour(&self, rows: Range<i32>, columns: Range<i32>) -> Option<Rgb> {
        let (mut tiles, mut walls, mut grains) = (0, 0, 0);
        for row in rows.start..rows.end.min(self.rows.end) {
            for tile in (columns.start..columns.end.min(self.columns.end)).map(|column| Position::new(row, column)) {
                tiles += 1;
                walls += u32::from(self.picture.territory.is_wall(tile));
                grains += u32::from(self.picture.territory.grains_at(tile) > 0);
            }
        }
        let (floor, grain) = (self.picture.scheme.floor[0].0, GRAIN.mix(BRICK, 0.12).0);
        let channel = |i: usize| {
            let sum = walls * u32::from(BRICK.0[i]) + grains * u32::from(grain[i]);
            ((sum + (tiles - walls - grains) * u32::from(floor[i])) / tiles) as u8
        };
        (walls + grains > 0).then(|| Rgb([channel(0), channel(1), channel(2)]))
    }

    fn trail(&mut self) {
        let reach = (self.view.tile * 0.06).max(1.0);
        for (index, stride) in self.picture.trail.iter().enumerate() {
            let strength = 0.25 + 0.5 * (index + 1) as f32 / self.picture.trail.len() as f32;
            let colour = self.picture.scheme.floor[1].mix(artwork::jumper(stride.colour), strength);
            let from = self.within(stride.from.min(stride.to), 0.5, 0.5).map(|at| at - reach);
            let to = self.within(stride.from.max(stride.to), 0.5, 0.5).map(|at| at + reach);
            self.surface.rectangle(from, to, colour);
        }
    }

    fn hamsters(&mut self) {
        // The centres of up to four hamsters that share a tile.
        const SEATS: [[f32; 2]; 4] = [[0.29, 0.29], [0.71, 0.71], [0.29, 0.71], [0.71, 0.29]];
        let mut crowds = BTreeMap::<Position, Vec<usize>>::new();
        for (index, Pose { row, column, .. }) in self.picture.poses.iter().enumerate() {
            if self.is_seen(self.view.point(*row, *column), self.view.tile + LEAST_FIGURE) {
                crowds.entry(Position::new(row.round() as i32, column.round() as i32)).or_default().push(index);
            }
        }
        for (tile, crowd) in crowds {
            for (&index, seat) in crowd.iter().zip(SEATS) {
                let (seat, share) = if crowd.len() == 1 { ([0.5, 0.5], 1.0) } else { (seat, 0.6) };
                self.hamster(index, seat, share);
            }
            if crowd.len() > SEATS.len() && self.view.tile >= LEAST_NUMBERED_TILE {
                self.badge(&format!("×{}", crowd.len()), self.within(tile, 0.5, 0.5), 0.0, Rgb::WHITE);
            }
        }
    }

    fn hamster(&mut self, index: usize, [down, right]: [f32; 2], share: f32) {
        let (state, pose) = (self.picture.territory.hamsters()[index], self.picture.poses[index]);
        let is_overview = self.view.tile < Viewport::LEAST_DETAILED_TILE;
        let size = share * if is_overview { LEAST_FIGURE * self.view.scale } else { self.view.tile };
        let centre = self.view.point(pose.row + down, pose.column + right);
        self.surface.figure(Figure::Hamster(state.colour), centre, size, (pose.facing - 2.0) * 90.0);
        if state.grains > 0 && size >= 2.0 * LEAST_NUMBERED_TILE && share == 1.0 {
            let corner = self.view.point(pose.row + 0.16, pose.column);
            self.badge(&state.grains.to_string(), corner, 1.0, artwork::jumper(state.colour));
        }
    }

    /// The true count on every tile whose picture could leave a doubt.
    fn counts(&mut self) {
        let mut occupied: Vec<Position> = self.picture.territory.hamsters().iter().map(|each| each.position).collect();
        occupied.sort_unstable();
        for tile in self.visible_tiles() {
            let count = self.picture.territory.grains_at(tile);
            let is_in_doubt = count > 1 || count == 1 && occupied.binary_search(&tile).is_ok();
            if is_in_doubt && self.is_clear_of_rulers(self.within(tile, 0.6, 0.5)) {
                self.badge(&count.to_string(), self.within(tile, 0.8, 0.97), -1.0, GRAIN.mix(CREAM, 0.7));
            }
        }
    }

    /// A number on a plate no wider than a tile, that lies to the left (-1) or right (1) of `anchor`, or on it (0).
    fn badge(&mut self, text: &str, [x, y]: [f32; 2], side: f32, fill: Rgb) {
        let (tile, length) = (self.view.tile, text.chars().count());
        let usual = (tile * 0.32).max((15.0 * self.view.scale).min(tile * 0.55));
        let height = usual.min(tile * 0.96 / artwork::badge_width(length)).round();
        let centre = [x + side * height * artwork::badge_width(length) / 2.0, y].map(f32::round);
        self.surface.figure(Figure::Badge { length, fill }, centre, height, 0.0);
        self.surface.number(text, centre, height * BADGE_TEXT, artwork::ink_on(fill));
    }

    fn marks(&mut self) {
        let is_overview = self.view.tile < Viewport::LEAST_DETAILED_TILE;
        let size = if is_overview { LEAST_FIGURE * self.view.scale } else { self.view.tile };
        let (rows, columns) = (self.picture.territory.rows() as f32, self.picture.territory.columns() as f32);
        for &(tile, mark) in &self.picture.marks {
            let (row, column) = (tile.row as f32 + 0.5, tile.column as f32 + 0.5);
            // The wall around the grid has no tiles to mark, so its mark sits on the edge.
            let (shown_row, shown_column) = (row.clamp(0.0, rows), column.clamp(0.0, columns));
            let centre = self.view.point(shown_row, shown_column);
            let sign = (size * 0.36).max(14.0 * self.view.scale);
            if (shown_row, shown_column) != (row, column) {
                self.surface.figure(Figure::Alarm, centre, (sign * 1.3).min(26.0 * self.view.scale), 0.0);
            } else if self.is_seen(centre, size) && self.is_clear_of_rulers(centre) {
                self.surface.figure(Figure::Mark(mark), centre, size, 0.0);
                if mark == Mark::Error {
                    self.surface.figure(Figure::Alarm, [centre[0] + size * 0.36, centre[1] - size * 0.36], sign, 0.0);
                }
            }
        }
    }

    /// Where the row numbers (axis 0) or column numbers (axis 1) end. They stay in sight when the grid's edge does not.
    fn ruler_end(&self, axis: usize) -> f32 {
        let edge = (EDGE * self.view.scale).round();
        (self.view.origin[axis] - edge).max((Viewport::RULERS[axis] * self.view.scale).round() - edge)
    }

    fn rulers(&mut self) {
        let (view, scheme) = (self.view, self.picture.scheme);
        let (left, top) = (self.ruler_end(0), self.ruler_end(1));
        for (axis, end, corner) in [(0, left, [left, view.size[1]]), (1, top, [view.size[0], top])] {
            if view.origin[axis] < end {
                self.surface.rectangle([0.0, 0.0], corner, scheme.backdrop);
            }
        }
        let has_three_digits = self.rows.end > 100;
        let largest = if has_three_digits { RULER_TEXT } else { 1.25 * RULER_TEXT };
        let height = (view.tile * 0.25).clamp(RULER_TEXT * view.scale, largest * view.scale).round();
        let width = |number: i32| (number.max(1).ilog10() + 1) as f32 * height * DIGIT_ADVANCE;
        let every = |room: f32| [1, 2, 5, 10, 20, 50, 100, 200].into_iter().find(|&n| n as f32 * view.tile >= room);
        let every_column = every(width(self.columns.end - 1) + height * 0.6).unwrap_or(500);
        for column in self.columns.clone().filter(|column| column % every_column == 0) {
            let [x, _] = view.point(0.0, column as f32 + 0.5);
            if x > left {
                self.surface.number(&column.to_string(), [x, top - height], height, scheme.numbers);
            }
        }
        let every_row = every(height * 1.6).unwrap_or(500);
        for row in self.rows.clone().filter(|row| row % every_row == 0) {
            let [_, y] = view.point(row as f32 + 0.5, 0.0);
            if y > top {
                self.surface.number(&row.to_string(), [left - (height + width(row)) / 2.0, y], height, scheme.numbers);
            }
        }
    }
}
