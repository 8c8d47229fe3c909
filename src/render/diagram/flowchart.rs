//! One chart of a flowchart (DIN 66001). The boxes keep their places, and the arrows find their way between them.

use super::picture::Context;
use super::scene::{Diagram, Frame, Item, Pen, Point, Tint};
use super::text::{LINE_HEIGHT, extent, text_width, wrap};
use crate::visual::flowchart::{Arrow, BoxKind, CELL, Chart, ChartBox, YES};

/// The sides of a box, as the file numbers them.
const TOP: usize = 0;
const RIGHT: usize = 1;
const BOTTOM: usize = 2;
const LEFT: usize = 3;
const LEAST_BOX: [f32; 2] = [132.0, 50.0];
/// Between two boxes in neighbouring cells.
const GUTTER: [f32; 2] = [104.0, 58.0];
const LANE: f32 = 9.0;
const COLUMNS: usize = 30;
/// In a larger chart an arrow avoids only its own two boxes, since looking at all would take too long.
const MOST_AVOIDED: usize = 150;
/// What a route costs, in pixels of its length.
const CROSSING_COST: f32 = 1e5;
const SHARING_COST: f32 = 2e3;
const BEND_COST: f32 = 30.0;

pub(super) fn draw(chart: &Chart, context: &Context) -> Diagram {
    let labels: Vec<_> = chart.boxes.iter().map(|each| wrap(&each.label(), COLUMNS)).collect();
    let size = labels
        .iter()
        .map(|lines| extent(lines))
        .fold(LEAST_BOX, |all, it| [all[0].max(it[0] + 32.0), all[1].max(it[1] + 12.0)]);
    let place =
        |corner: [i32; 2]| [0, 1].map(|axis| corner[axis] as f32 * (size[axis] + GUTTER[axis]) / CELL[axis] as f32);
    let mut frames: Vec<_> = chart.boxes.iter().map(|each| Frame::at(place(each.corner), size)).collect();
    let is_small = frames.len() <= MOST_AVOIDED;
    let has_overlap =
        is_small && (0..frames.len()).any(|index| frames[..index].iter().any(|it| it.overlaps(frames[index])));
    if has_overlap {
        frames = (0..frames.len()).map(|row| Frame::at(place([0, row as i32 * CELL[1]]), size)).collect();
    }

    let mut diagram = Diagram::default();
    for ((each, &frame), lines) in chart.boxes.iter().zip(&frames).zip(&labels) {
        draw_box(each, frame, &mut diagram);
        diagram.centred([frame.centre()[0], frame.centre()[1] - extent(lines)[1] / 2.0], lines, Tint::Ink);
        context.tie(each.part, frame, &mut diagram);
    }
    let mut router = Router { frames: &frames, is_small, drawn: Vec::new() };
    for (from, each) in chart.boxes.iter().enumerate() {
        let mut used_side = None;
        for (exit, arrow) in each.exits[..each.exit_count()].iter().enumerate() {
            let Some(arrow) = arrow else { continue };
            let sides = arrow.sides.filter(|sides| !has_overlap && Some(sides[0]) != used_side);
            // Where another arrow leaves, one that arrives would seem to run both ways.
            let goal = &chart.boxes[arrow.to];
            let is_exit = |side| goal.exits.iter().flatten().any(|exit| exit.sides.is_some_and(|it| it[0] == side));
            let sides = sides.map(|[start, end]| [start, if is_exit(end) { TOP } else { end }]);
            let (side, points) = router.route(from, Arrow { sides, ..*arrow }, used_side);
            used_side = Some(side);
            if each.exit_count() == 2 {
                let word =
                    if exit == YES { context.language.pick("ja", "yes") } else { context.language.pick("nein", "no") };
                let ([x, y], width) = (points[0], text_width(word));
                let corners = [
                    [x + 6.0, y - LINE_HEIGHT],
                    [x + 2.0, y - LINE_HEIGHT - 1.0],
                    [x + 6.0, y],
                    [x - width - 2.0, y - LINE_HEIGHT - 1.0],
                ];
                diagram.text(corners[side], word, Tint::Ink);
            }
            diagram.arrow(points);
        }
    }
    for comment in &chart.comments {
        let lines = wrap(&comment.text, COLUMNS);
        let mut frame = Frame::at(place(comment.corner), extent(&lines));
        if is_small && diagram.items.iter().any(|item| item.bounds().grown(2.0).overlaps(frame)) {
            let right = diagram.items.iter().map(|item| item.bounds().right).fold(frame.left, f32::max);
            frame = frame.moved([right + GUTTER[0] / 2.0 - frame.left, 0.0]);
        }
        draw_comment(&lines, frame, comment.tied_to.map(|index| frames[index]), &mut diagram);
    }
    let mut diagram = diagram.finish();
    diagram.title([0.0, -LINE_HEIGHT], &chart.name);
    diagram.finish()
}

fn draw_box(each: &ChartBox, frame: Frame, diagram: &mut Diagram) {
    match each.kind {
        BoxKind::Start | BoxKind::Stop => diagram.rectangle(frame, frame.height() / 2.0, Tint::Shade),
        BoxKind::Command(_) => diagram.rectangle(frame, 0.0, Tint::Action),
        BoxKind::Decision(_) => {
            diagram.polygon([TOP, RIGHT, BOTTOM, LEFT].map(|side| middle_of(frame, side)), Tint::Condition)
        }
        BoxKind::Call(_) => {
            diagram.rectangle(frame, 0.0, Tint::Call);
            [frame.left + 8.0, frame.right - 8.0]
                .into_iter()
                .for_each(|x| diagram.line([[x, frame.top], [x, frame.bottom]]));
        }
    }
}

/// Behind an open bracket, with a dashed line to its box.
fn draw_comment(lines: &[String], text: Frame, tied_to: Option<Frame>, diagram: &mut Diagram) {
    let Frame { left, top, bottom, .. } = text.grown(4.0);
    let bracket = vec![[left + 10.0, top], [left, top], [left, bottom], [left + 10.0, bottom]];
    diagram.items.push(Item::Line { points: bracket, pen: Pen::FAINT, is_dashed: false });
    diagram.paragraph([text.left, text.top], lines, Tint::Faint);
    if let Some(frame) = tied_to {
        let side = if frame.left < left { LEFT } else { RIGHT };
        // First in the list, so that boxes cover it.
        let points = vec![middle_of(text.grown(4.0), side), frame.centre()];
        diagram.items.insert(0, Item::Line { points, pen: Pen::FAINT, is_dashed: true });
    }
}

fn middle_of(frame: Frame, side: usize) -> Point {
    let [x, y] = frame.centre();
    [[x, frame.top], [frame.right, y], [x, frame.bottom], [frame.left, y]][side]
}

/// The box together with half of the gutters around it.
fn cell_of(frame: Frame) -> Frame {
    Frame::around(frame.centre(), [frame.width() + GUTTER[0], frame.height() + GUTTER[1]])
}

fn pieces(points: &[Point]) -> impl Iterator<Item = Frame> {
    points.windows(2).map(|ends| Frame::at(ends[0], [0.0; 2]).union(Frame::at(ends[1], [0.0; 2])))
}

struct Router<'a> {
    frames: &'a [Frame],
    is_small: bool,
    /// The straight pieces of the arrows so far, each with the box that it leads to.
    drawn: Vec<(Frame, usize)>,
}

impl Router<'_> {
    /// The cheapest way, and the side where it starts.
    fn route(&mut self, from: usize, arrow: Arrow, used_side: Option<usize>) -> (usize, Vec<Point>) {
        let ends = [self.frames[from], self.frames[arrow.to]];
        let usual = [[BOTTOM, TOP], [RIGHT, TOP], [LEFT, TOP]].into_iter().filter(|it| Some(it[0]) != used_side);
        let sides = arrow.sides.map_or_else(|| usual.collect(), |sides| vec![sides]);
        let ways = sides
            .into_iter()
            .flat_map(|sides| ways(ends, sides, self.is_small).into_iter().map(move |way| (sides[0], way)));
        let rated = ways.map(|(side, way)| (self.cost(&way, ends, arrow.to), side, way));
        let (_, side, way) = rated.min_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or_default();
        if self.is_small {
            self.drawn.extend(pieces(&way).map(|piece| (piece, arrow.to)));
        }
        (side, way)
    }

    fn cost(&self, way: &[Point], ends: [Frame; 2], to: usize) -> f32 {
        let boxes = if self.is_small { self.frames } else { &ends };
        let cost = |piece: Frame| {
            let crossings = boxes.iter().filter(|frame| frame.grown(-1.0).overlaps(piece)).count();
            // Arrows to one box may join, but others must not seem to.
            let runs_along = |&&(other, goal): &&(Frame, usize)| {
                let both = piece.union(other);
                goal != to && other.grown(1.0).overlaps(piece) && both.width().min(both.height()) < 2.0
            };
            let sharings = self.drawn.iter().filter(runs_along).count();
            crossings as f32 * CROSSING_COST
                + sharings as f32 * SHARING_COST
                + piece.width()
                + piece.height()
                + BEND_COST
        };
        pieces(way).map(cost).sum()
    }
}

/// Ways in right angles: into the gutter, along one gutter beside a box and one above or below, and out again.
fn ways(ends: [Frame; 2], sides: [usize; 2], is_thorough: bool) -> Vec<Vec<Point>> {
    let [start, end] = [0, 1].map(|index| middle_of(ends[index], sides[index]));
    let cells = ends.map(cell_of);
    let mut ways = Vec::new();
    for &shift in &[0.0, LANE, -LANE][..if is_thorough { 3 } else { 1 }] {
        let cells = cells.map(|cell| cell.grown(shift));
        let [first, last] = [0, 1].map(|index| middle_of(cells[index], sides[index]));
        for x in [first[0], last[0], cells[0].left, cells[0].right, cells[1].left, cells[1].right] {
            for y in [last[1], first[1], cells[1].top, cells[1].bottom] {
                ways.push(straightened([start, first, [x, first[1]], [x, y], [last[0], y], last, end]));
            }
        }
    }
    ways
}

/// Without the points that are no corners.
fn straightened(points: [Point; 7]) -> Vec<Point> {
    let mut way: Vec<Point> = Vec::new();
    for point in points {
        while let [.., before, last] = way[..]
            && (0..2).any(|axis| (before[axis] - last[axis]).abs() < 0.5 && (last[axis] - point[axis]).abs() < 0.5)
        {
            way.pop();
        }
        way.push(point);
    }
    way
}
