//! The scene as pixels. Each figure is rasterised once for a size and then copied.

use std::io;

use rustc_hash::FxHashMap;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Pixmap, Stroke, Transform};

use super::artwork::{DIGIT_ADVANCE, Figure, Mark};
use super::picture::{Picture, Pose, Scheme, Stride, Viewport};
use super::scene::Surface;
use super::shape::Rgb;
use super::sheet::{Format, Sheet};
use crate::{Position, Territory};

/// Sharp enough for print.
const PRINT: Format = Format { tile: 96.0, grid: 4000.0, scale: 2.0 };
/// Turning hamsters are drawn in steps of this many degrees.
const TURN_STEP: f32 = 6.0;
const MOST_SPRITE_PIXELS: usize = 8 << 20;

/// The picture as a PNG file.
pub(crate) fn png(picture: &Picture) -> io::Result<Vec<u8>> {
    let (sheet, mut canvas) = (Sheet::new(picture, PRINT), Canvas::default());
    let [width, height] = sheet.size();
    canvas.resize([width as usize, height as usize]);
    sheet.draw(picture, &mut canvas);
    encode_png([width, height], &canvas.pixels)
}

pub(super) fn encode_png([width, height]: [u32; 2], pixels: &[[u8; 3]]) -> io::Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    writer.finish()?;
    Ok(file)
}

#[derive(Default)]
pub(crate) struct Canvas {
    size: [usize; 2],
    /// Red, green and blue, row by row.
    pixels: Vec<[u8; 3]>,
    sprites: FxHashMap<(Figure, u32, u32), Sprite>,
    sprite_pixels: usize,
    refreshed: Option<Subject>,
}

/// All that a picture was made from.
struct Subject {
    territory: Territory,
    poses: Vec<Pose>,
    marks: Vec<(Position, Mark)>,
    trail: Vec<Stride>,
    scheme: Scheme,
    view: Viewport,
}

impl Canvas {
    pub fn paint(&mut self, picture: &Picture, view: &Viewport) {
        self.resize(view.size.map(|side| side as usize));
        super::scene::draw(picture, view, self);
    }

    /// Paints unless the last refresh was for the same, and tells whether it has.
    pub fn refresh(&mut self, picture: Picture, view: Viewport) -> bool {
        let is_same = |old: &Subject| {
            (old.view, old.scheme) == (view, picture.scheme)
                && (&old.poses, &old.marks, &old.trail[..]) == (&picture.poses, &picture.marks, picture.trail)
                && old.territory == *picture.territory
        };
        if self.refreshed.as_ref().is_some_and(is_same) {
            return false;
        }
        self.paint(&picture, &view);
        let Picture { territory, poses, marks, trail, scheme } = picture;
        self.refreshed =
            Some(Subject { territory: territory.clone(), poses, marks, trail: trail.to_vec(), scheme, view });
        true
    }

    pub fn pixels(&self) -> &[[u8; 3]] {
        &self.pixels
    }

    pub(super) fn resize(&mut self, size: [usize; 2]) {
        self.size = size;
        self.pixels.resize(size[0] * size[1], [0; 3]);
    }
}

impl Surface for Canvas {
    fn rectangle(&mut self, from: [f32; 2], to: [f32; 2], colour: Rgb) {
        let snap = |point: [f32; 2], axis: usize| ((point[axis] + 0.5) as usize).min(self.size[axis]);
        let (left, right) = (snap(from, 0), snap(to, 0).max(snap(from, 0)));
        for row in snap(from, 1)..snap(to, 1) {
            self.pixels[row * self.size[0]..][left..right].fill(colour.0);
        }
    }

    fn figure(&mut self, figure: Figure, centre: [f32; 2], size: f32, degrees: f32) {
        if self.sprite_pixels > MOST_SPRITE_PIXELS {
            self.sprites.clear();
            self.sprite_pixels = 0;
        }
        let (size, turn) = (size.round().max(1.0), (degrees.rem_euclid(360.0) / TURN_STEP).round());
        let sprite = self.sprites.entry((figure, size as u32, turn as u32)).or_insert_with(|| {
            let sprite = Sprite::new(figure, size, turn * TURN_STEP);
            self.sprite_pixels += sprite.pixels.len();
            sprite
        });
        let corner = [0, 1].map(|axis| (centre[axis] - size / 2.0 + 0.5).floor() as isize - sprite.margin[axis]);
        let inside = |axis: usize| {
            (-corner[axis]).max(0)..(self.size[axis] as isize - corner[axis]).min(sprite.size[axis] as isize)
        };
        let columns = inside(0);
        if columns.is_empty() {
            return;
        }
        for row in inside(1) {
            let source = &sprite.pixels[row as usize * sprite.size[0]..][columns.start as usize..columns.end as usize];
            let start = (corner[1] + row) as usize * self.size[0] + (corner[0] + columns.start) as usize;
            for (pixel, &[red, green, blue, alpha]) in self.pixels[start..].iter_mut().zip(source) {
                if alpha == u8::MAX {
                    *pixel = [red, green, blue];
                } else if alpha > 0 {
                    let over = |top: u8, below: u8| top + (u16::from(below) * u16::from(u8::MAX - alpha) / 255) as u8;
                    *pixel = [over(red, pixel[0]), over(green, pixel[1]), over(blue, pixel[2])];
                }
            }
        }
    }

    fn number(&mut self, text: &str, [x, y]: [f32; 2], height: f32, ink: Rgb) {
        let advance = (height * DIGIT_ADVANCE).round();
        let first = x - (text.chars().count() as f32 - 1.0) * advance / 2.0;
        for (index, character) in text.chars().enumerate() {
            self.figure(Figure::Character(character, ink), [first + index as f32 * advance, y], height, 0.0);
        }
    }
}

struct Sprite {
    size: [usize; 2],
    /// How far it reaches beyond the figure's square on each side.
    margin: [isize; 2],
    /// With premultiplied alpha.
    pixels: Vec<[u8; 4]>,
}

impl Sprite {
    fn new(figure: Figure, side: f32, degrees: f32) -> Self {
        let (shapes, unit) = (figure.shapes(), side / 100.0);
        let overhang = shapes.iter().map(|shape| -shape.path.bounds().left()).fold(0.0, f32::max);
        let spill = if matches!(figure, Figure::Wall | Figure::Grains(_)) { 0.0 } else { 10.0 };
        let margin = [overhang + spill, spill].map(|units| (units * unit).ceil());
        let size = margin.map(|margin| (side + 2.0 * margin) as usize);
        let mut pixmap = Pixmap::new(size[0] as u32, size[1] as u32).expect("a figure is at least a pixel large");
        let place = Transform::from_row(unit, 0.0, 0.0, unit, margin[0], margin[1])
            .pre_concat(Transform::from_rotate_at(degrees, 50.0, 50.0));
        for shape in shapes {
            let paint = |Rgb([red, green, blue]): Rgb| {
                let mut paint = Paint::default();
                paint.set_color_rgba8(red, green, blue, (shape.opacity * 255.0) as u8);
                paint
            };
            if let Some(colour) = shape.fill {
                pixmap.fill_path(&shape.path, &paint(colour), FillRule::Winding, place, None);
            }
            if let Some((colour, width)) = shape.stroke {
                let stroke =
                    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
                pixmap.stroke_path(&shape.path, &paint(colour), &stroke, place, None);
            }
        }
        Self { size, margin: margin.map(|margin| margin as isize), pixels: pixmap.data().as_chunks().0.to_vec() }
    }
}
