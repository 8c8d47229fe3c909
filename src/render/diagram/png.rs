//! A diagram as PNG. It needs a font, so a browser makes its own from the SVG.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use super::scene::{Diagram, Frame, Item, Pen, Point, Tint};
use super::text::{BASELINE, COLUMN_WIDTH, FONT_SIZE, columns_of};
use crate::diagnostic::{Text, text};
use crate::render::canvas::encode_png;
use crate::render::shape::{Rgb, Shape};

/// Sharp enough for print, and else at least readable.
const SCALES: [f32; 2] = [2.0, 1.0];
const MOST_PIXELS: f32 = 64e6;
/// How much a bold letter's outline is thickened.
const BOLDNESS: f32 = 0.55;

impl Diagram {
    /// The bytes of a PNG file, or why there is none.
    pub fn png(&self) -> Result<Vec<u8>, Text> {
        let [width, height] = self.size;
        let too_large = || {
            text!(
                "Das Diagramm ist mit {width} × {height} Pixeln zu groß für ein PNG. Speichere es als SVG.",
                "At {width} × {height} pixels the diagram is too large for a PNG. Save it as SVG."
            )
        };
        let scale = SCALES.into_iter().find(|scale| width * height * scale * scale <= MOST_PIXELS);
        let scale = scale.ok_or_else(too_large)?;
        let size = self.size.map(|side| (side * scale) as u32);
        let mut pixmap = Pixmap::new(size[0], size[1]).ok_or_else(too_large)?;
        pixmap.fill(tiny_skia::Color::WHITE);
        let font = FontRef::new(epaint_default_fonts::HACK_REGULAR).expect("the embedded font is sound");
        let mut painter = Painter { pixmap, font, transform: Transform::from_scale(scale, scale) };
        self.items.iter().for_each(|item| painter.draw(item));

        let pixels = painter.pixmap.data().as_chunks::<4>().0;
        let opaque: Vec<_> = pixels.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        encode_png(size, &opaque).map_err(|_| too_large())
    }
}

struct Painter {
    pixmap: Pixmap,
    font: FontRef<'static>,
    transform: Transform,
}

impl Painter {
    fn draw(&mut self, item: &Item) {
        match item {
            Item::Rectangle { frame: Frame { left, top, right, bottom }, radius, fill, edge } => {
                self.paint(Some(Shape::rounded([*left, *top, *right, *bottom], *radius).path), *fill, *edge, None);
            }
            Item::Polygon { corners, fill, edge } => {
                let mut path = through(corners);
                path.close();
                self.paint(path.finish(), Some(*fill), *edge, None);
            }
            Item::Line { points, pen, is_dashed } => {
                let dash = if *is_dashed { StrokeDash::new(vec![6.0, 4.0], 0.0) } else { None };
                self.paint(through(points).finish(), None, Some(*pen), dash);
            }
            Item::Text { frame, text, ink, is_bold } => {
                let edge = is_bold.then_some(Pen { tint: *ink, width: BOLDNESS });
                self.paint(self.letters([frame.left, frame.top + BASELINE], text), Some(*ink), edge, None);
            }
        }
    }

    fn letters(&self, origin: Point, text: &str) -> Option<Path> {
        let (characters, glyphs) = (self.font.charmap(), self.font.outline_glyphs());
        let mut pen = LetterPen { path: PathBuilder::new(), origin };
        for character in text.chars() {
            if let Some(glyph) = glyphs.get(characters.map(character).unwrap_or_default()) {
                let _ = glyph.draw(DrawSettings::unhinted(Size::new(FONT_SIZE), LocationRef::default()), &mut pen);
            }
            pen.origin[0] += columns_of(character) as f32 * COLUMN_WIDTH;
        }
        pen.path.finish()
    }

    fn paint(&mut self, path: Option<Path>, fill: Option<Tint>, edge: Option<Pen>, dash: Option<StrokeDash>) {
        let Some(path) = path else { return };
        let paint = |tint: Tint| {
            let (Rgb([red, green, blue]), mut paint) = (tint.rgb(false), Paint::default());
            paint.set_color_rgba8(red, green, blue, u8::MAX);
            paint
        };
        if let Some(tint) = fill {
            self.pixmap.fill_path(&path, &paint(tint), FillRule::Winding, self.transform, None);
        }
        if let Some(Pen { tint, width }) = edge {
            let stroke = Stroke { width, dash, line_join: LineJoin::Round, ..Stroke::default() };
            self.pixmap.stroke_path(&path, &paint(tint), &stroke, self.transform, None);
        }
    }
}

fn through(points: &[Point]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for &[x, y] in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}

/// A font's y points up.
struct LetterPen {
    path: PathBuilder,
    origin: Point,
}

impl OutlinePen for LetterPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.origin[0] + x, self.origin[1] - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.origin[0] + x, self.origin[1] - y);
    }

    fn quad_to(&mut self, via_x: f32, via_y: f32, x: f32, y: f32) {
        let [left, base] = self.origin;
        self.path.quad_to(left + via_x, base - via_y, left + x, base - y);
    }

    fn curve_to(&mut self, first_x: f32, first_y: f32, second_x: f32, second_y: f32, x: f32, y: f32) {
        let [left, base] = self.origin;
        self.path.cubic_to(left + first_x, base - first_y, left + second_x, base - second_y, left + x, base - y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
