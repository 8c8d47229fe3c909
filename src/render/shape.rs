//! Colours and outlines: what the artwork is made of.

use tiny_skia::{Path, PathBuilder, Rect, Transform};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const WHITE: Rgb = Rgb::hex(0xffffff);

    pub const fn hex(code: u32) -> Self {
        Self([(code >> 16) as u8, (code >> 8) as u8, code as u8])
    }

    /// This colour with a `share` from 0 to 1 of `other`.
    pub fn mix(self, other: Rgb, share: f32) -> Self {
        Self([0, 1, 2].map(|i| (f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share + 0.5) as u8))
    }

    /// The grey that it prints as, from 0 to 255.
    pub fn brightness(self) -> f32 {
        let [red, green, blue] = self.0.map(f32::from);
        0.299 * red + 0.587 * green + 0.114 * blue
    }
}

/// An outline in a square of 100 by 100 units, with its paint.
#[derive(Clone, Debug)]
pub(super) struct Shape {
    pub path: Path,
    pub fill: Option<Rgb>,
    /// Colour and width; ends and corners are round.
    pub stroke: Option<(Rgb, f32)>,
    pub opacity: f32,
}

impl Shape {
    fn new(path: Option<Path>) -> Self {
        Self { path: path.expect("the artwork has no empty outline"), fill: None, stroke: None, opacity: 1.0 }
    }

    /// From the absolute commands `M`, `L`, `Q`, `C` and `Z` of an SVG path, with spaces between all parts.
    pub fn path(commands: &str) -> Self {
        let (mut path, mut words) = (PathBuilder::new(), commands.split_whitespace());
        while let Some(command) = words.next() {
            let mut next = || words.next().and_then(|word| word.parse().ok()).expect("a coordinate of the artwork");
            match command {
                "M" => path.move_to(next(), next()),
                "L" => path.line_to(next(), next()),
                "Q" => path.quad_to(next(), next(), next(), next()),
                "C" => path.cubic_to(next(), next(), next(), next(), next(), next()),
                _ => path.close(),
            }
        }
        Self::new(path.finish())
    }

    pub fn ellipse(x: f32, y: f32, half_width: f32, half_height: f32) -> Self {
        let bounds = Rect::from_xywh(x - half_width, y - half_height, 2.0 * half_width, 2.0 * half_height);
        Self::new(bounds.and_then(PathBuilder::from_oval))
    }

    pub fn circle(x: f32, y: f32, radius: f32) -> Self {
        Self::ellipse(x, y, radius, radius)
    }

    pub fn rectangle([left, top, right, bottom]: [f32; 4]) -> Self {
        Self::new(Rect::from_ltrb(left, top, right, bottom).map(PathBuilder::from_rect))
    }

    pub fn rounded([left, top, right, bottom]: [f32; 4], radius: f32) -> Self {
        // How far from a corner the control points of a quarter circle lie.
        let (r, k) = (radius, radius * 0.448);
        let mut path = PathBuilder::new();
        path.move_to(left + r, top);
        path.line_to(right - r, top);
        path.cubic_to(right - k, top, right, top + k, right, top + r);
        path.line_to(right, bottom - r);
        path.cubic_to(right, bottom - k, right - k, bottom, right - r, bottom);
        path.line_to(left + r, bottom);
        path.cubic_to(left + k, bottom, left, bottom - k, left, bottom - r);
        path.line_to(left, top + r);
        path.cubic_to(left, top + k, left + k, top, left + r, top);
        path.close();
        Self::new(path.finish())
    }

    pub fn fill(self, colour: Rgb) -> Self {
        Self { fill: Some(colour), ..self }
    }

    pub fn stroke(self, colour: Rgb, width: f32) -> Self {
        Self { stroke: Some((colour, width)), ..self }
    }

    pub fn opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// Moves the outline; the width of its stroke stays.
    pub fn transformed(self, transform: Transform) -> Self {
        Self { path: Self::new(self.path.transform(transform)).path, ..self }
    }

    /// This shape and its mirror image across the square's middle.
    pub fn pair(self) -> [Self; 2] {
        [self.clone().transformed(Transform::from_row(-1.0, 0.0, 0.0, 1.0, 100.0, 0.0)), self]
    }
}
