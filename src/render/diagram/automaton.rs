//! An automaton. Its states keep their places, spread as far apart as the labels need.

use std::f32::consts::TAU;

use super::picture::Context;
use super::scene::{Diagram, Frame, Item, Point, Tint};
use super::text::{LINE_HEIGHT, extent, wrap};
use crate::visual::automaton::{Automaton, Label};

/// In the order in which they are tried: whether the states stand in a circle, and how far they are spread.
const LAYOUTS: [(bool, f32); 9] = [
    (false, 1.0),
    (false, 1.3),
    (false, 1.6),
    (false, 2.0),
    (true, 1.6),
    (false, 2.6),
    (true, 2.2),
    (false, 3.4),
    (true, 3.4),
];
/// With more states and arrows than this, the search for free places would take too long.
const MOST_SEARCHED: usize = 120;
const LEAST_SIDE: f32 = 56.0;
const START_ARROW: f32 = 34.0;
const LOOP_DEPTH: f32 = 44.0;
const SEGMENTS: usize = 32;
const COLUMNS: usize = 28;
const SPACING: f32 = 5.0;

pub(super) fn draw(automaton: &Automaton, context: &Context) -> Diagram {
    let is_searched = automaton.states.iter().map(|state| 1 + state.arrows.len()).sum::<usize>() <= MOST_SEARCHED;
    let layouts = if is_searched { &LAYOUTS[..] } else { &LAYOUTS[3..4] };
    let mut best: Option<Attempt> = None;
    for &(is_circle, spread) in layouts {
        let attempt = Attempt::new(automaton, context, is_circle, spread, is_searched);
        best = best.filter(|best| best.clashes <= attempt.clashes).or(Some(attempt));
        if best.as_ref().is_some_and(|best| best.clashes == 0) {
            break;
        }
    }
    let mut diagram = best.map(|best| best.diagram).unwrap_or_default().finish();
    let kind = match automaton.is_deterministic {
        true => context.language.pick("deterministischer Automat", "deterministic automaton"),
        false => context.language.pick("nichtdeterministischer Automat", "non-deterministic automaton"),
    };
    diagram.title([0.0, -LINE_HEIGHT], kind);
    diagram.finish()
}

struct Attempt {
    diagram: Diagram,
    /// How often a text or a state lies on something else.
    clashes: usize,
    /// What text must keep clear of; None if no search is made.
    taken: Option<Vec<Frame>>,
}

impl Attempt {
    fn new(automaton: &Automaton, context: &Context, is_circle: bool, spread: f32, is_searched: bool) -> Self {
        let mut attempt = Self { diagram: Diagram::default(), clashes: 0, taken: is_searched.then(Vec::new) };
        let (count, spread_out) = (automaton.states.len() as f32, |point: [i32; 2]| point.map(|it| it as f32 * spread));
        let mut frames = Vec::new();
        for (index, state) in automaton.states.iter().enumerate() {
            let (angle, radius) = (TAU * index as f32 / count, spread * 28.0 * count.max(4.0));
            let centre =
                if is_circle { [-radius * angle.cos(), -radius * angle.sin()] } else { spread_out(state.centre) };
            let lines = wrap(&state.name, COLUMNS);
            let [width, height] = extent(&lines);
            let frame = Frame::around(centre, [width + 30.0, height + 30.0].map(|side| side.max(LEAST_SIDE)));
            attempt.occupy([frame.grown(SPACING)]);
            attempt.diagram.rectangle(frame, LEAST_SIDE / 2.0, Tint::Action);
            if state.is_final {
                attempt.diagram.rectangle(frame.grown(-4.0), LEAST_SIDE / 2.0 - 4.0, Tint::Action);
            }
            attempt.diagram.centred([centre[0], centre[1] - height / 2.0], &lines, Tint::Ink);
            context.tie(state.part, frame, &mut attempt.diagram);
            frames.push(frame);
        }
        if let Some(frame) = automaton.start.map(|start| frames[start]) {
            let y = frame.centre()[1];
            attempt.arrow(vec![[frame.left - START_ARROW, y], [frame.left - START_ARROW / 2.0, y], [frame.left, y]]);
        }

        let mut curves = Vec::new();
        for (from, state) in automaton.states.iter().enumerate() {
            for arrow in &state.arrows {
                let has_twin = is_searched && automaton.states[arrow.to].arrows.iter().any(|back| back.to == from);
                let bend = arrow.bend.filter(|_| !is_circle).map(spread_out);
                let points = if arrow.to == from {
                    hanging_loop(frames[from])
                } else {
                    curve([frames[from], frames[arrow.to]], bend, has_twin)
                };
                let crosses = |&(index, frame): &(usize, &Frame)| {
                    index != from && index != arrow.to && points.iter().any(|&point| is_inside(*frame, point))
                };
                attempt.clashes += if is_searched { frames.iter().enumerate().filter(crosses).count() } else { 0 };
                attempt.arrow(points.clone());
                curves.push((points, arrow.to == from, &arrow.labels));
            }
        }
        curves.into_iter().for_each(|(points, is_loop, labels)| attempt.label(&points, is_loop, labels, context));
        let mut bottom = attempt.diagram.items.iter().map(|item| item.bounds().bottom).fold(0.0, f32::max);
        for (corner, comment) in &automaton.comments {
            let lines = wrap(comment, 2 * COLUMNS);
            let wish = Frame::at(spread_out(*corner), extent(&lines));
            let frame =
                if attempt.clashes_at(wish) == 0 { wish } else { wish.moved([0.0, bottom + SPACING - wish.top]) };
            bottom = bottom.max(frame.bottom);
            attempt.occupy([frame]);
            attempt.diagram.paragraph([frame.left, frame.top], &lines, Tint::Faint);
        }
        attempt
    }

    fn clashes_at(&self, frame: Frame) -> usize {
        self.taken.iter().flatten().filter(|taken| taken.overlaps(frame)).count()
    }

    /// Takes the first of these places that is free, or else the least bad.
    fn occupy<const COUNT: usize>(&mut self, places: [Frame; COUNT]) -> Frame {
        let rated = places.into_iter().map(|frame| (self.clashes_at(frame), frame));
        let (clashes, frame) = rated.min_by_key(|&(clashes, _)| clashes).unwrap_or_default();
        self.clashes += clashes;
        self.taken.iter_mut().for_each(|taken| taken.push(frame));
        frame
    }

    fn arrow(&mut self, points: Vec<Point>) {
        let piece = |ends: &[Point]| Frame::at(ends[0], [0.0; 2]).union(Frame::at(ends[1], [0.0; 2])).grown(1.0);
        self.taken.iter_mut().for_each(|taken| taken.extend(points.windows(2).map(piece)));
        self.diagram.arrow(points);
    }

    /// Below a loop, or beside a curve: at its middle if there is room, and rather on its outer side.
    fn label(&mut self, points: &[Point], is_loop: bool, labels: &[Label], context: &Context) {
        let texts: Vec<_> = labels.iter().map(lines_of).collect();
        let [width, height] = extent(&texts.concat());
        let size = [width + 2.0 * SPACING, height + SPACING * labels.len() as f32];
        let (first, last) = (points[0], points[points.len() - 1]);
        let beside = |(share, side): (f32, f32)| {
            let index = (share * (points.len() - 1) as f32) as usize;
            let ([x, y], next) = (points[index], points[index + 1]);
            let length = (next[0] - x).hypot(next[1] - y).max(0.01);
            let normal = [(next[1] - y) / length, (x - next[0]) / length];
            let outward = normal[0] * (2.0 * x - first[0] - last[0]) + normal[1] * (2.0 * y - first[1] - last[1]);
            let reach = (normal[0].abs() * size[0] + normal[1].abs() * size[1]) / 2.0 + 2.0 * SPACING;
            let reach = reach * side * if outward < -1.0 { -1.0 } else { 1.0 };
            Frame::around([x + normal[0] * reach, y + normal[1] * reach], size)
        };
        let places = [(0.5, 1.0), (0.5, -1.0), (0.35, 1.0), (0.65, 1.0), (0.35, -1.0), (0.65, -1.0)];
        let [x, y] = points[points.len() / 2];
        let below = |shift: f32| Frame::around([x + shift * size[0], y + SPACING + size[1] / 2.0], size);
        let frame =
            self.occupy(if is_loop { [0.0, 0.15, -0.15, 0.3, -0.3, 0.4].map(below) } else { places.map(beside) });
        let mut top = frame.top;
        for (label, lines) in labels.iter().zip(&texts) {
            let own = Frame { top, bottom: top + extent(lines)[1] + SPACING, ..frame };
            self.diagram.items.push(Item::Rectangle {
                frame: own.grown(-1.0),
                radius: 4.0,
                fill: Some(Tint::Shade),
                edge: None,
            });
            self.diagram.centred([frame.centre()[0], top + SPACING / 2.0], lines, Tint::Ink);
            context.tie(label.part, own, &mut self.diagram);
            top = own.bottom;
        }
    }
}

fn lines_of(label: &Label) -> Vec<String> {
    let actions: Vec<_> = label.actions.iter().map(|action| action.name()).collect();
    let (condition, actions) =
        (label.condition.label(), if actions.is_empty() { "ε".into() } else { actions.join(", ") });
    let separator = if condition.len() + actions.len() + " / ".len() <= COLUMNS { ' ' } else { '\n' };
    wrap(&format!("{condition} /{separator}{actions}"), COLUMNS)
}

/// Within a state's rounded outline.
fn is_inside(state: Frame, [x, y]: Point) -> bool {
    let core = state.grown(-LEAST_SIDE / 2.0);
    (x - x.max(core.left).min(core.right)).hypot(y - y.max(core.top).min(core.bottom)) < LEAST_SIDE / 2.0
}

/// From the edge of one state to that of the other. Without a `bend` it is straight, unless a twin comes back.
fn curve(states: [Frame; 2], bend: Option<Point>, has_twin: bool) -> Vec<Point> {
    let [from, to] = states.map(Frame::centre);
    let sag = if has_twin { 0.2 } else { 0.0 };
    let middle = [(from[0] + to[0]) / 2.0 + (to[1] - from[1]) * sag, (from[1] + to[1]) / 2.0 - (to[0] - from[0]) * sag];
    let via = bend.unwrap_or(middle);
    between(states, |t| {
        [0, 1].map(|axis| (1.0 - t) * ((1.0 - t) * from[axis] + 2.0 * t * via[axis]) + t * t * to[axis])
    })
}

fn hanging_loop(state: Frame) -> Vec<Point> {
    let ([x, _], radius) = (state.centre(), LOOP_DEPTH * 0.62);
    let middle = state.bottom + LOOP_DEPTH - radius;
    between([state; 2], |t| [x - 0.7 * radius * (t * TAU).sin(), middle - radius * (t * TAU).cos()])
}

/// The points of a path, which runs from 0 to 1, outside the states at its ends.
fn between(states: [Frame; 2], path: impl Fn(f32) -> Point) -> Vec<Point> {
    let edge = |state: Frame, mut inside: f32| {
        let mut outside = 0.5;
        for _ in 0..16 {
            let middle = (inside + outside) / 2.0;
            *(if is_inside(state, path(middle)) { &mut inside } else { &mut outside }) = middle;
        }
        outside
    };
    let (start, end) = (edge(states[0], 0.0), edge(states[1], 1.0));
    (0..=SEGMENTS).map(|step| path(start + (end - start) * step as f32 / SEGMENTS as f32)).collect()
}
