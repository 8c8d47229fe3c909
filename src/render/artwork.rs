//! The hamster, walls, grains, marks and digits, each drawn in a square of 100 by 100 units.

use tiny_skia::Transform;

use super::shape::{Rgb, Shape};
use crate::Colour;

pub(super) const INK: Rgb = Rgb::hex(0x3a2415);
pub(super) const GRAIN: Rgb = Rgb::hex(0xf9c22e);
pub(super) const BRICK: Rgb = Rgb::hex(0xb4553a);
pub(super) const CREAM: Rgb = Rgb::hex(0xfff6e4);
const FUR: Rgb = Rgb::hex(0xe9a04c);
const SKIN: Rgb = Rgb::hex(0xf5a3a0);
const MORTAR: Rgb = Rgb::hex(0x6f3a2b);
const ALARM: Rgb = Rgb::hex(0xe0201b);

/// The most grains that are drawn one by one; a number says how many there are.
pub(super) const MOST_GRAINS_DRAWN: u32 = 6;
/// A digit's share of a line, where its height is 1.
pub(super) const DIGIT_ADVANCE: f32 = 0.76;
/// The height of the digits in a [`Figure::Badge`], where its own is 1.
pub(super) const BADGE_TEXT: f32 = 0.56;

/// Why a tile is pointed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    /// An action failed here, or the result differs here.
    Error,
    /// The tile that is being edited.
    Selected,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Figure {
    /// Seen from above, looking south.
    Hamster(Colour),
    Wall,
    /// From 1 to [`MOST_GRAINS_DRAWN`].
    Grains(u32),
    Mark(Mark),
    /// A sign as well as a colour, for printing in grey.
    Alarm,
    /// The plate behind a number of this many characters.
    Badge {
        length: usize,
        fill: Rgb,
    },
    /// A digit or `×`.
    Character(char, Rgb),
}

impl Figure {
    pub fn shapes(self) -> Vec<Shape> {
        match self {
            Figure::Hamster(colour) => hamster(jumper(colour)),
            Figure::Wall => wall(),
            Figure::Grains(count) => grains(count),
            Figure::Mark(kind) => mark(kind),
            Figure::Alarm => vec![
                Shape::circle(50.0, 50.0, 47.0).fill(ALARM).stroke(Rgb::WHITE, 9.0),
                Shape::path("M 50 25 L 50 52 M 50 75 L 50 75.1").stroke(Rgb::WHITE, 15.0),
            ],
            Figure::Badge { length, fill } => {
                let half = 50.0 * badge_width(length);
                vec![Shape::rounded([50.0 - half, 0.0, 50.0 + half, 100.0], 50.0).fill(fill).stroke(INK, 6.0)]
            }
            Figure::Character(character, ink) => {
                let centred = Transform::from_translate(20.0, 0.0);
                vec![Shape::path(strokes_of(character)).transformed(centred).stroke(ink, 17.0)]
            }
        }
    }
}

/// The width of a [`Figure::Badge`], where its height is 1.
pub(super) fn badge_width(length: usize) -> f32 {
    (length as f32 * DIGIT_ADVANCE * BADGE_TEXT + 0.45).max(1.0)
}

/// What a hamster of this colour wears.
pub(crate) fn jumper(colour: Colour) -> Rgb {
    Rgb::hex(match colour {
        Colour::Blue => 0x2563d4,
        Colour::Red => 0xd92b2b,
        Colour::Green => 0x1c8c43,
        Colour::Yellow => 0xffe226,
        Colour::Cyan => 0x35d3e6,
        Colour::Magenta => 0xc125c9,
        Colour::Orange => 0xf76b0c,
        Colour::Pink => 0xffa8cd,
        Colour::Grey => 0x72777f,
        Colour::White => 0xffffff,
    })
}

/// White or dark, whichever can be read on `ground`.
pub(super) fn ink_on(ground: Rgb) -> Rgb {
    if ground.brightness() > 150.0 { INK } else { Rgb::WHITE }
}

fn hamster(jumper: Rgb) -> Vec<Shape> {
    let outlined = |shape: Shape, colour| shape.fill(colour).stroke(INK, 2.2);
    let head = "M 50 38 C 64 38 73 45 75 56 C 87 62 85 81 70 85 C 62 87 58 94 50 94 \
                C 42 94 38 87 30 85 C 15 81 13 62 25 56 C 27 45 36 38 50 38 Z";
    let cheeks = "M 50 52 C 54 58 53 70 60 73 C 68 76 74 66 81 68 C 82 75 78 82 70 84 C 62 86 58 93 50 93 \
                  C 42 93 38 86 30 84 C 22 82 18 75 19 68 C 26 66 32 76 40 73 C 47 70 46 58 50 52 Z";
    let mut shapes = vec![outlined(Shape::ellipse(50.0, 7.5, 4.5, 4.5), CREAM)];
    shapes.extend(outlined(Shape::ellipse(23.0, 20.0, 6.5, 4.8), SKIN).pair());
    shapes.push(outlined(Shape::ellipse(50.0, 38.0, 30.0, 29.0), jumper));
    shapes.push(Shape::path("M 39 20 L 50 30 L 61 20").stroke(ink_on(jumper), 6.0));
    shapes.extend(outlined(Shape::circle(27.0, 45.0, 10.0), FUR).pair());
    shapes.extend(Shape::circle(27.0, 45.5, 5.5).fill(SKIN).pair());
    shapes.extend([Shape::path(head).fill(FUR), Shape::path(cheeks).fill(CREAM), Shape::path(head).stroke(INK, 2.2)]);
    shapes.extend(Shape::ellipse(28.0, 77.0, 4.6, 3.2).fill(SKIN).opacity(0.7).pair());
    shapes.extend(Shape::ellipse(37.5, 64.0, 4.6, 5.2).fill(Rgb::hex(0x1e120a)).pair());
    shapes.extend([36.2, 61.2].map(|x| Shape::circle(x, 62.0, 1.6).fill(Rgb::WHITE)));
    shapes.extend(Shape::path("M 36 82 L 15 88 M 38 85 L 23 95").stroke(INK, 1.1).pair());
    shapes.extend(Shape::path("M 50 81 L 50 84 Q 47 89 43 85.5").stroke(INK, 1.5).pair());
    let nose = "M 45 77 Q 50 74.5 55 77 Q 54 81.5 50 82.5 Q 46 81.5 45 77 Z";
    shapes.push(Shape::path(nose).fill(Rgb::hex(0xe8747c)).stroke(INK, 1.2));
    shapes
}

/// Four courses of bricks that join up with the neighbouring tiles.
fn wall() -> Vec<Shape> {
    const JOINT: f32 = 1.6;
    let mut shapes = vec![Shape::rectangle([0.0, 0.0, 100.0, 100.0]).fill(MORTAR)];
    for (course, shades) in [[0.0, 0.09], [0.13, 0.03], [0.06, 0.0], [0.0, 0.11]].into_iter().enumerate() {
        let top = course as f32 * 25.0;
        for brick in 0..2 + course % 2 {
            let left = brick as f32 * 50.0 - (course % 2) as f32 * 25.0;
            let (left, right) = ((left + JOINT).max(0.0), (left + 50.0 - JOINT).min(100.0));
            let colour = BRICK.mix(Rgb::hex(0xf2b284), shades[brick % 2]);
            shapes.push(Shape::rectangle([left, top + JOINT, right, top + 25.0 - JOINT]).fill(colour));
            shapes.push(Shape::rectangle([left, top + JOINT, right, top + 4.5]).fill(colour.mix(CREAM, 0.16)));
        }
    }
    shapes
}

fn grains(count: u32) -> Vec<Shape> {
    // The size of each grain, and for each its place and tilt.
    let (size, places): (f32, &[[f32; 3]]) = match count {
        1 => (1.3, &[[50.0, 50.0, 30.0]]),
        2 => (1.0, &[[33.0, 47.0, -18.0], [62.0, 42.0, 24.0]]),
        3 => (0.88, &[[47.0, 29.0, 8.0], [28.0, 59.0, -30.0], [63.0, 56.0, 35.0]]),
        4 => (0.8, &[[33.0, 29.0, -22.0], [64.0, 28.0, 24.0], [26.0, 64.0, -32.0], [54.0, 60.0, 14.0]]),
        5 => (
            0.72,
            &[[34.0, 25.0, -20.0], [62.0, 24.0, 22.0], [21.0, 58.0, -34.0], [73.0, 52.0, 36.0], [46.0, 59.0, 0.0]],
        ),
        _ => (
            0.72,
            &[
                [48.0, 24.0, 4.0],
                [34.0, 41.0, -28.0],
                [63.0, 40.0, 30.0],
                [22.0, 65.0, -48.0],
                [74.0, 60.0, 50.0],
                [47.0, 63.0, -4.0],
            ],
        ),
    };
    let grain = |&[x, y, tilt]: &[f32; 3]| {
        let place = Transform::from_translate(x, y).pre_rotate(tilt).pre_scale(size, size);
        let husk = "M 0 -21 C 8 -14 13 -4 13 6 C 13 15 7 20 0 20 C -7 20 -13 15 -13 6 C -13 -4 -8 -14 0 -21 Z";
        [
            Shape::path(husk).fill(GRAIN).stroke(Rgb::hex(0x7a4a08), 2.4),
            Shape::path("M 0.5 -9 Q 3 3 0.5 13").stroke(Rgb::hex(0xc9860f), 2.2),
            Shape::path("M -5 -5 Q -8 1 -7.5 7").stroke(Rgb::hex(0xfff0b0), 2.6),
        ]
        .map(|shape| shape.transformed(place))
    };
    places.iter().flat_map(grain).collect()
}

fn mark(kind: Mark) -> Vec<Shape> {
    let frame = Shape::rounded([4.0, 4.0, 96.0, 96.0], 10.0);
    let colour = if kind == Mark::Error { ALARM } else { jumper(Colour::Blue) };
    vec![frame.clone().fill(colour).opacity(0.18), frame.clone().stroke(Rgb::WHITE, 11.0), frame.stroke(colour, 6.0)]
}

/// Pictures need numbers only, so they carry these strokes and no font.
fn strokes_of(character: char) -> &'static str {
    match character {
        '0' => "M 30 5 C 12 5 6 28 6 50 C 6 72 12 95 30 95 C 48 95 54 72 54 50 C 54 28 48 5 30 5 Z",
        '1' => "M 13 23 L 36 5 L 36 95",
        '2' => "M 8 25 C 11 -1 52 -3 52 28 C 52 50 24 68 8 95 L 54 95",
        '3' => "M 9 19 C 16 -2 50 0 50 26 C 50 42 38 47 26 47 C 42 47 53 54 53 71 C 53 100 13 102 7 79",
        '4' => "M 43 95 L 43 5 L 3 71 L 57 71",
        '5' => "M 50 5 L 14 5 L 10 46 C 24 34 53 38 53 66 C 53 100 14 102 7 80",
        '6' => "M 48 12 C 30 -5 6 10 6 56 C 6 82 16 95 31 95 C 61 95 62 40 31 40 C 18 40 9 48 6 60",
        '7' => "M 7 5 L 53 5 L 21 95",
        '8' => "M 30 46 C 2 46 2 5 30 5 C 58 5 58 46 30 46 C -2 46 -2 95 30 95 C 62 95 62 46 30 46 Z",
        '9' => "M 12 88 C 30 105 54 90 54 44 C 54 18 44 5 29 5 C -1 5 -2 60 29 60 C 42 60 51 52 54 40",
        _ => "M 10 35 L 50 79 M 50 35 L 10 79",
    }
}
