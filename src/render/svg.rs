//! The scene as SVG. A figure is defined once and then used, under a name that follows from its looks, so that any
//! number of pictures can share one HTML page.

use std::fmt::{self, Display, Write};
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};
use tiny_skia::{PathSegment, Point, Transform};

use super::artwork::Figure;
use super::picture::Picture;
use super::scene::Surface;
use super::shape::{Rgb, Shape};
use super::sheet::{Format, Sheet};

const PAGE: Format = Format { tile: 48.0, grid: 2000.0, scale: 1.0 };
/// The height of a digit in usual fonts, where the font's size is 1.
const DIGIT_HEIGHT: f32 = 0.75;

/// The picture as an `<svg>` element, which is also a whole file.
pub(crate) fn svg(picture: &Picture) -> String {
    let (sheet, mut document) = (Sheet::new(picture, PAGE), Document::default());
    sheet.draw(picture, &mut document);
    let ([width, height], Document { definitions, body, .. }) = (sheet.size(), document);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{width}\" \
         height=\"{height}\" viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"Arial, Helvetica, sans-serif\" \
         font-weight=\"bold\" text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <defs>\n{definitions}</defs>\n<g stroke=\"none\">\n{body}</g>\n</svg>\n"
    )
}

#[derive(Default)]
struct Document {
    defined: FxHashSet<u32>,
    definitions: String,
    body: String,
}

impl Surface for Document {
    fn rectangle(&mut self, [x, y]: [f32; 2], to: [f32; 2], colour: Rgb) {
        let [x, y, width, height] = [x, y, to[0] - x, to[1] - y].map(Short);
        let _ = writeln!(self.body, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>"#);
    }

    fn figure(&mut self, figure: Figure, centre: [f32; 2], size: f32, degrees: f32) {
        let name = FxBuildHasher.hash_one((figure, size.to_bits(), degrees.to_bits())) as u32;
        if self.defined.insert(name) {
            // Worked into the outlines, since simple viewers get nested transforms wrong.
            let scale = size / 100.0;
            let place = Transform::from_rotate(degrees).pre_scale(scale, scale).pre_translate(-50.0, -50.0);
            let shapes: String =
                figure.shapes().into_iter().map(|shape| element(&shape.transformed(place), scale)).collect();
            let _ = writeln!(self.definitions, r#"<g id="h{name:x}">{shapes}</g>"#);
        }
        let [x, y] = centre.map(Short);
        let _ = writeln!(self.body, r##"<use xlink:href="#h{name:x}" x="{x}" y="{y}"/>"##);
    }

    fn number(&mut self, text: &str, [x, y]: [f32; 2], height: f32, ink: Rgb) {
        let [x, y, size] = [x, y + height / 2.0, height / DIGIT_HEIGHT].map(Short);
        let _ = writeln!(self.body, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{ink}">{text}</text>"#);
    }
}

fn element(shape: &Shape, scale: f32) -> String {
    let at = |point: Point| format!("{} {}", Short(point.x), Short(point.y));
    let command = |segment| match segment {
        PathSegment::MoveTo(to) => format!("M{}", at(to)),
        PathSegment::LineTo(to) => format!("L{}", at(to)),
        PathSegment::QuadTo(via, to) => format!("Q{} {}", at(via), at(to)),
        PathSegment::CubicTo(first, second, to) => format!("C{} {} {}", at(first), at(second), at(to)),
        PathSegment::Close => "Z".to_owned(),
    };
    let outline: String = shape.path.segments().map(command).collect();
    let fill = shape.fill.map_or("none".to_owned(), |colour| colour.to_string());
    let stroke =
        shape.stroke.map(|(colour, width)| format!(r#" stroke="{colour}" stroke-width="{}""#, Short(width * scale)));
    let opacity = (shape.opacity < 1.0).then(|| format!(r#" opacity="{}""#, shape.opacity));
    format!(r#"<path d="{outline}" fill="{fill}"{}{}/>"#, stroke.unwrap_or_default(), opacity.unwrap_or_default())
}

/// A coordinate with at most two decimals.
pub(super) struct Short(pub f32);

impl Display for Short {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        ((self.0 * 100.0).round() / 100.0).fmt(formatter)
    }
}

impl Display for Rgb {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}
