//! A diagram as plain data. All text is in one monospaced font of one size, so a layout needs no font to measure it.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::text::{LINE_HEIGHT, printable, text_width};
use crate::diagnostic::Place;
use crate::render::shape::Rgb;

/// `[x, y]` in pixels from the top left.
pub(crate) type Point = [f32; 2];

const MARGIN: f32 = 14.0;
const ARROW_HEAD: f32 = 10.0;
const BREAKPOINT_RADIUS: f32 = 6.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS), ts(rename = "DiagramFrame"))]
pub(crate) struct Frame {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Frame {
    pub fn at([left, top]: Point, [width, height]: [f32; 2]) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn around([x, y]: Point, [width, height]: [f32; 2]) -> Self {
        Self::at([x - width / 2.0, y - height / 2.0], [width, height])
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn centre(self) -> Point {
        [(self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0]
    }

    pub fn overlaps(self, other: Frame) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }

    pub fn grown(self, by: f32) -> Self {
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }

    pub fn moved(self, [x, y]: Point) -> Self {
        Self { left: self.left + x, top: self.top + y, right: self.right + x, bottom: self.bottom + y }
    }

    pub fn union(self, other: Frame) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self { left, top, right: self.right.max(other.right), bottom: self.bottom.max(other.bottom) }
    }
}

/// A colour, named by its use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tint {
    Paper,
    Ink,
    /// For remarks, and for what never runs.
    Faint,
    /// Behind a title.
    Shade,
    Action,
    Control,
    Condition,
    Call,
    Running,
    /// Also a breakpoint.
    Fault,
}

impl Tint {
    pub fn rgb(self, is_dark: bool) -> Rgb {
        let (light, dark) = match self {
            Tint::Paper => (0xffffff, 0x20232a),
            Tint::Ink => (0x24272c, 0xe6e7ea),
            Tint::Faint => (0x6b6c70, 0x9ca1ab),
            Tint::Shade => (0xf0ede5, 0x2d313a),
            Tint::Action => (0xcfe0fb, 0x2c4470),
            Tint::Control => (0xffe2a8, 0x5e4718),
            Tint::Condition => (0xcdeed6, 0x24523a),
            Tint::Call => (0xe8d8f7, 0x4d3568),
            Tint::Running => (0xe8720c, 0xf0bd4f),
            Tint::Fault => (0xc62f2a, 0xff7b72),
        };
        Rgb::hex(if is_dark { dark } else { light })
    }
}

/// Later items cover earlier ones.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Item {
    /// With half its side as `radius`, a square is a circle.
    Rectangle {
        frame: Frame,
        radius: f32,
        fill: Option<Tint>,
        edge: Option<Pen>,
    },
    /// Always convex, since egui fills nothing else.
    Polygon {
        corners: Vec<Point>,
        fill: Tint,
        edge: Option<Pen>,
    },
    Line {
        points: Vec<Point>,
        pen: Pen,
        is_dashed: bool,
    },
    /// One line, which fills `frame`.
    Text {
        frame: Frame,
        text: String,
        ink: Tint,
        is_bold: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub tint: Tint,
    pub width: f32,
}

impl Pen {
    pub const INK: Pen = Pen { tint: Tint::Ink, width: 1.2 };
    pub const FAINT: Pen = Pen { tint: Tint::Faint, width: 1.0 };
}

impl Item {
    pub(super) fn as_text(&self) -> Option<(&str, Frame)> {
        if let Item::Text { text, frame, .. } = self { Some((text, *frame)) } else { None }
    }

    pub fn bounds(&self) -> Frame {
        match self {
            Item::Rectangle { frame, .. } | Item::Text { frame, .. } => *frame,
            Item::Polygon { corners: points, .. } | Item::Line { points, .. } => {
                points.iter().map(|&point| Frame::at(point, [0.0; 2])).reduce(Frame::union).unwrap_or_default()
            }
        }
    }

    fn shift(&mut self, by: Point) {
        match self {
            Item::Rectangle { frame, .. } | Item::Text { frame, .. } => *frame = frame.moved(by),
            Item::Polygon { corners: points, .. } | Item::Line { points, .. } => {
                points.iter_mut().for_each(|[x, y]| (*x, *y) = (*x + by[0], *y + by[1]));
            }
        }
    }
}

/// What stands for a place in the program: it can be clicked, and marked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Part {
    pub frame: Frame,
    pub file: PathBuf,
    /// Where a breakpoint on it lies.
    pub line: u32,
    pub bytes: Range<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Diagram {
    /// Set by [`Diagram::finish`].
    pub size: [f32; 2],
    pub items: Vec<Item>,
    pub parts: Vec<Part>,
}

impl Diagram {
    /// A rectangle with an edge in ink.
    pub fn rectangle(&mut self, frame: Frame, radius: f32, fill: Tint) {
        self.items.push(Item::Rectangle { frame, radius, fill: Some(fill), edge: Some(Pen::INK) });
    }

    pub fn polygon(&mut self, corners: impl Into<Vec<Point>>, fill: Tint) {
        self.items.push(Item::Polygon { corners: corners.into(), fill, edge: Some(Pen::INK) });
    }

    pub fn line(&mut self, points: impl Into<Vec<Point>>) {
        self.items.push(Item::Line { points: points.into(), pen: Pen::INK, is_dashed: false });
    }

    /// A line with a filled head at its last point.
    pub fn arrow(&mut self, points: impl Into<Vec<Point>>) {
        let points = points.into();
        let head = arrow_head(&points, ARROW_HEAD, 0.4);
        self.line(points);
        self.items.extend(head.map(|head| Item::Polygon { corners: head.into(), fill: Tint::Ink, edge: None }));
    }

    /// One line of text from its top left corner. Returns the room that it takes.
    pub fn text(&mut self, at: Point, text: &str, ink: Tint) -> Frame {
        self.write(at, text, ink, false)
    }

    pub fn title(&mut self, at: Point, text: &str) -> Frame {
        self.write(at, text, Tint::Ink, true)
    }

    /// Lines of text, each centred below `top`.
    pub fn centred(&mut self, [x, top]: Point, lines: &[impl AsRef<str>], ink: Tint) {
        for (row, line) in lines.iter().map(AsRef::as_ref).enumerate() {
            self.text([x - text_width(line) / 2.0, top + row as f32 * LINE_HEIGHT], line, ink);
        }
    }

    /// Lines of text from their top left corner.
    pub fn paragraph(&mut self, [left, top]: Point, lines: &[String], ink: Tint) {
        for (row, line) in lines.iter().enumerate() {
            self.text([left, top + row as f32 * LINE_HEIGHT], line, ink);
        }
    }

    fn write(&mut self, at: Point, text: &str, ink: Tint, is_bold: bool) -> Frame {
        let frame = Frame::at(at, [text_width(text), LINE_HEIGHT]);
        if !text.is_empty() {
            self.items.push(Item::Text { frame, text: text.chars().map(printable).collect(), ink, is_bold });
        }
        frame
    }

    /// Makes `frame` stand for a place in the program.
    pub fn tie(&mut self, frame: Frame, place: &Place) {
        let (file, bytes) = (place.file.path().to_owned(), place.range.clone());
        self.parts.push(Part { frame, file, line: place.line(), bytes });
    }

    /// Adds another diagram, moved by `offset`.
    pub fn insert(&mut self, mut other: Diagram, offset: Point) {
        other.shift(offset);
        self.items.append(&mut other.items);
        self.parts.append(&mut other.parts);
    }

    /// Moves all that has been drawn, also at negative places, into a margin, and sets the size.
    pub fn finish(mut self) -> Self {
        let bounds = self.items.iter().map(Item::bounds).reduce(Frame::union).unwrap_or_default().grown(MARGIN);
        self.shift([-bounds.left.floor(), -bounds.top.floor()]);
        Self { size: [bounds.width().ceil() + 1.0, bounds.height().ceil() + 1.0], ..self }
    }

    /// Finished diagrams, one below the other.
    pub fn column(diagrams: impl IntoIterator<Item = Diagram>) -> Self {
        let (mut column, mut top) = (Diagram::default(), 0.0);
        for diagram in diagrams {
            let height = diagram.size[1];
            column.insert(diagram, [0.0, top]);
            top += height;
        }
        column.finish()
    }

    fn shift(&mut self, by: Point) {
        self.items.iter_mut().for_each(|item| item.shift(by));
        self.parts.iter_mut().for_each(|part| part.frame = part.frame.moved(by));
    }

    /// The innermost part around a byte of a file.
    pub fn part_of(&self, file: &Path, offset: usize) -> Option<&Part> {
        let around = self.parts.iter().filter(|part| part.bytes.contains(&offset) && part.file == file);
        around.min_by_key(|part| part.bytes.len())
    }

    pub fn part_at(&self, point: Point) -> Option<&Part> {
        self.parts.iter().rfind(|part| part.frame.overlaps(Frame::at(point, [0.0; 2])))
    }

    /// For each part the words in it.
    pub fn labels(&self) -> Vec<String> {
        let mut texts: Vec<_> = self.items.iter().filter_map(Item::as_text).collect();
        texts.sort_by(|one, other| one.1.top.total_cmp(&other.1.top).then(one.1.left.total_cmp(&other.1.left)));
        let label = |part: &Part| {
            let first = texts.partition_point(|(_, frame)| frame.centre()[1] < part.frame.top);
            let level = texts[first..].iter().take_while(|(_, frame)| frame.centre()[1] < part.frame.bottom);
            let inside = level.filter(|(_, frame)| part.frame.overlaps(Frame::at(frame.centre(), [0.0; 2])));
            inside.map(|&(text, _)| text).collect::<Vec<_>>().join(" ")
        };
        self.parts.iter().map(label).collect()
    }

    /// A dot on the left edge of the first part in each of these lines, to be drawn over the diagram.
    pub fn breakpoints(&self, mut lines: BTreeSet<u32>) -> Vec<Item> {
        let dot = |part: &Part| Item::Rectangle {
            frame: Frame::around([part.frame.left, part.frame.centre()[1]], [2.0 * BREAKPOINT_RADIUS; 2]),
            radius: BREAKPOINT_RADIUS,
            fill: Some(Tint::Fault),
            edge: Some(Pen { tint: Tint::Paper, width: 1.0 }),
        };
        self.parts.iter().filter(|part| lines.remove(&part.line)).map(dot).collect()
    }
}

impl Part {
    /// A frame around the part at which a run stands, to be drawn over the diagram.
    pub fn mark(&self, has_failed: bool) -> Item {
        let pen = Pen { tint: if has_failed { Tint::Fault } else { Tint::Running }, width: 3.5 };
        Item::Rectangle { frame: self.frame, radius: 3.0, fill: None, edge: Some(pen) }
    }
}

/// A triangle whose second corner is the line's last point. `spread` is half its width, as a share of its length.
pub(super) fn arrow_head(points: &[Point], length: f32, spread: f32) -> Option<[Point; 3]> {
    let &tip = points.last()?;
    let from = points.iter().rev().find(|point| (point[0] - tip[0]).hypot(point[1] - tip[1]) > 1.0)?;
    let scale = length / (from[0] - tip[0]).hypot(from[1] - tip[1]);
    let [x, y] = [(from[0] - tip[0]) * scale, (from[1] - tip[1]) * scale];
    let wing = |side: f32| [tip[0] + x - side * y, tip[1] + y + side * x];
    Some([wing(spread), tip, wing(-spread)])
}
