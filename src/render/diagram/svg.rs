//! A diagram as SVG, in which text stays text.

use std::fmt::Write;

use quick_xml::escape::escape;

use super::scene::{Diagram, Item, Pen, Point, Tint};
use super::text::{BASELINE, FONT_SIZE};
use crate::render::svg::Short;

const FONTS: &str = "Hack, 'DejaVu Sans Mono', Menlo, Consolas, 'Liberation Mono', monospace";

impl Diagram {
    /// An `<svg>` element, which is also a whole file.
    pub fn svg(&self, is_dark: bool) -> String {
        let ([width, height], paper) = (self.size, Tint::Paper.rgb(is_dark));
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"{FONTS}\" font-size=\"{FONT_SIZE}\" \
             stroke-linejoin=\"round\" xml:space=\"preserve\">\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{paper}\"/>\n"
        );
        for item in &self.items {
            let _ = writeln!(svg, "{}", item.svg(is_dark));
        }
        svg + "</svg>\n"
    }
}

impl Item {
    pub fn svg(&self, is_dark: bool) -> String {
        let paint = |fill: Option<Tint>, edge: Option<Pen>| {
            let fill = fill.map_or("none".to_owned(), |tint| tint.rgb(is_dark).to_string());
            let edge = edge.map(|pen| format!(r#" stroke="{}" stroke-width="{}""#, pen.tint.rgb(is_dark), pen.width));
            format!(r#"fill="{fill}"{}"#, edge.unwrap_or_default())
        };
        match self {
            Item::Rectangle { frame, radius, fill, edge } => {
                let [x, y, width, height] = [frame.left, frame.top, frame.width(), frame.height()].map(Short);
                let (radius, paint) = (Short(*radius), paint(*fill, *edge));
                format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#)
            }
            Item::Polygon { corners, fill, edge } => {
                format!(r#"<polygon points="{}" {}/>"#, list(corners), paint(Some(*fill), *edge))
            }
            Item::Line { points, pen, is_dashed } => {
                let dashes = if *is_dashed { r#" stroke-dasharray="6 4""# } else { "" };
                format!(r#"<polyline points="{}" {}{dashes}/>"#, list(points), paint(None, Some(*pen)))
            }
            Item::Text { frame, text, ink, is_bold } => {
                let [x, y, width] = [frame.left, frame.top + BASELINE, frame.width()].map(Short);
                let weight = if *is_bold { r#" font-weight="bold""# } else { "" };
                // The length holds the text to its room in any font.
                let (paint, text) = (paint(Some(*ink), None), escape(text.as_str()));
                format!(r#"<text x="{x}" y="{y}" textLength="{width}" {paint}{weight}>{text}</text>"#)
            }
        }
    }
}

fn list(points: &[Point]) -> String {
    points.iter().map(|&[x, y]| format!("{},{}", Short(x), Short(y))).collect::<Vec<_>>().join(" ")
}
