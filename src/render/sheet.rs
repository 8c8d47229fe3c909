//! The layout of a picture that stands alone: the grid with its numbers, and below it the hamster's mouth.

use super::artwork::{DIGIT_ADVANCE, Figure, INK};
use super::picture::{Picture, Viewport};
use super::scene::{self, Surface};

const MARGIN: f32 = 14.0;
const CAPTION: f32 = 44.0;
const CAPTION_TEXT: f32 = 13.0;
/// Room for the caption with the largest count.
const LEAST_WIDTH: f32 = 210.0;
/// A marked territory with more rows or columns than this is cropped around its first mark.
const CROPPED_SIDE: usize = 24;

/// The most pixels for a tile, and for the longer side of the grid.
#[derive(Clone, Copy)]
pub(super) struct Format {
    pub tile: f32,
    pub grid: f32,
    pub scale: f32,
}

pub(super) struct Sheet {
    view: Viewport,
    /// Where the visible part of the grid ends.
    grid_end: [f32; 2],
}

impl Sheet {
    pub fn new(picture: &Picture, format: Format) -> Self {
        let whole = [picture.territory.columns(), picture.territory.rows()];
        let focus = picture.marks.first().map(|(tile, _)| [tile.column, tile.row]);
        let shown = whole.map(|count| if focus.is_some() { count.min(CROPPED_SIDE) } else { count });
        let tile = (format.grid / shown[0].max(shown[1]) as f32).min(format.tile);
        let tile = if tile >= 1.0 { tile.floor() } else { tile };
        let corner = Viewport::RULERS.map(|room| (room * format.scale).round());
        let origin = [0, 1].map(|axis| {
            let first = focus.map_or(0, |focus| focus[axis].max(0) as usize).saturating_sub(shown[axis] / 2);
            corner[axis] - first.min(whole[axis] - shown[axis]) as f32 * tile
        });
        let grid_end = [0, 1].map(|axis| corner[axis] + (shown[axis] as f32 * tile).ceil());
        let width = (grid_end[0] + MARGIN * format.scale).max(LEAST_WIDTH * format.scale);
        let size = [width, grid_end[1] + CAPTION * format.scale].map(f32::ceil);
        Self { view: Viewport { size, origin, tile, scale: format.scale }, grid_end }
    }

    pub fn size(&self) -> [u32; 2] {
        self.view.size.map(|side| side as u32)
    }

    pub fn draw(&self, picture: &Picture, surface: &mut impl Surface) {
        surface.rectangle([0.0, 0.0], self.view.size, picture.scheme.backdrop);
        scene::draw(picture, &Viewport { size: self.grid_end, ..self.view }, surface);

        let (hamster, scale) = (picture.territory.hamster(), self.view.scale);
        let at = |x: f32| [(Viewport::RULERS[0] + x) * scale, self.grid_end[1] + (CAPTION / 2.0 + 2.0) * scale];
        let count = format!("×{}", hamster.grains);
        let half_width = count.chars().count() as f32 * CAPTION_TEXT * DIGIT_ADVANCE / 2.0;
        surface.figure(Figure::Hamster(hamster.colour), at(12.0), 30.0 * scale, 0.0);
        surface.figure(Figure::Grains(1), at(38.0), 34.0 * scale, 0.0);
        surface.number(&count, at(49.0 + half_width), CAPTION_TEXT * scale, INK);
    }
}
