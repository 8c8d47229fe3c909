//! Sets boxes in rows, and leads the lines between them through the gaps, so that none crosses a box.
//!
//! Channel `n` is the gap above row `n`. Every line has a lane of its own there, but for those of one bundle.

use std::collections::BTreeMap;

use super::scene::{Frame, Point};

const WIDEST_ROW: f32 = 1500.0;
const GAP: f32 = 44.0;
const LANE: f32 = 10.0;
/// Room for an arrow's head and a sign beside it.
const CLEARANCE: f32 = 26.0;
const PORT: f32 = 32.0;
/// Inheritance in a circle, which only a faulty program has, would sink for ever.
const MOST_LEVELS: usize = 64;

pub(super) struct Link {
    pub from: usize,
    pub to: usize,
    /// A link in a bundle points upwards, and shares its end with the others of that number to the same box.
    pub bundle: Option<u8>,
}

/// Names a line, or the lines of one bundle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strand {
    Bundle { to: usize, number: u8 },
    Single(usize),
}

/// A box's top or bottom edge.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Side {
    node: usize,
    is_bottom: bool,
}

/// Where a line meets a box. A link from a box to itself has two.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Port {
    side: Side,
    strand: Strand,
    is_end: bool,
}

/// The frame of each box, and the corners of each link's line.
pub(super) fn arrange(sizes: &[[f32; 2]], links: &[Link]) -> (Vec<Frame>, Vec<Vec<Point>>) {
    let rows = rows(sizes, links);
    let mut row_of = vec![0; sizes.len()];
    rows.iter().enumerate().for_each(|(index, row)| row.iter().for_each(|&node| row_of[node] = index));
    let channel = |port: Port| row_of[port.side.node] + usize::from(port.side.is_bottom);
    let ends: Vec<_> = links.iter().enumerate().map(|(index, link)| ports(index, link, &row_of)).collect();

    // For each side its ports, with the box at the other end.
    let mut sides: BTreeMap<Side, BTreeMap<Port, usize>> = BTreeMap::new();
    let mut lanes = vec![BTreeMap::new(); rows.len() + 1];
    for &[start, end] in &ends {
        for (port, other) in [(start, end), (end, start)] {
            sides.entry(port.side).or_default().insert(port, other.side.node);
            let lanes = &mut lanes[channel(port)];
            let next = lanes.len();
            lanes.entry(port.strand).or_insert(next);
        }
    }
    let mut frames: Vec<_> = sizes.iter().map(|&size| Frame::at([0.0; 2], size)).collect();
    for (side, ports) in &sides {
        frames[side.node].right = frames[side.node].right.max((ports.len() + 1) as f32 * PORT);
    }
    spread(&rows, links, &mut frames);

    let (mut channel_tops, mut top) = (Vec::new(), 0.0);
    for (index, lanes) in lanes.iter().enumerate() {
        channel_tops.push(top + CLEARANCE);
        let row_top = top + 2.0 * CLEARANCE + lanes.len().saturating_sub(1) as f32 * LANE;
        for &node in rows.get(index).into_iter().flatten() {
            frames[node] = frames[node].moved([0.0, row_top]);
            top = frames[node].bottom.max(top);
        }
    }

    let mut points = BTreeMap::new();
    for (side, ports) in sides {
        let (frame, mut ports) = (frames[side.node], Vec::from_iter(ports));
        ports.sort_by(|one, other| frames[one.1].centre()[0].total_cmp(&frames[other.1].centre()[0]));
        let (step, y) =
            (frame.width() / (ports.len() + 1) as f32, if side.is_bottom { frame.bottom } else { frame.top });
        points.extend(ports.iter().zip(1..).map(|(&(port, _), nth)| (port, [frame.left + step * nth as f32, y])));
    }
    let mut passages = Passages::default();
    let route = |&[start, end]: &[Port; 2]| {
        let lane = |port: Port| channel_tops[channel(port)] + lanes[channel(port)][&port.strand] as f32 * LANE;
        let (from, to) = (points[&start], points[&end]);
        let crossed = &rows[channel(start).min(channel(end))..channel(start).max(channel(end))];
        let mut line = vec![from, [from[0], lane(start)]];
        if !crossed.is_empty() {
            let x = passages.find(to[0], start.strand, crossed.iter().flatten().map(|&node| frames[node]).collect());
            line.extend([[x, lane(start)], [x, lane(end)]]);
        }
        line.extend([[to[0], lane(end)], to]);
        line
    };
    let routes = ends.iter().map(route).collect();
    (frames, routes)
}

fn ports(index: usize, link: &Link, row_of: &[usize]) -> [Port; 2] {
    let strand = link.bundle.map_or(Strand::Single(index), |number| Strand::Bundle { to: link.to, number });
    let port = |node: usize, other: usize, is_end| Port {
        side: Side { node, is_bottom: row_of[node] <= row_of[other] },
        strand,
        is_end,
    };
    [port(link.from, link.to, false), port(link.to, link.from, true)]
}

/// Each box lies below all that its bundled links point to, and near its first such parent.
fn rows(sizes: &[[f32; 2]], links: &[Link]) -> Vec<Vec<usize>> {
    let upward = || links.iter().filter(|link| link.bundle.is_some());
    let mut levels = vec![0; sizes.len()];
    for _ in 0..MOST_LEVELS {
        upward().for_each(|link| levels[link.from] = levels[link.from].max(levels[link.to] + 1));
    }
    let parents = parents(sizes.len(), links);

    let mut by_level: Vec<_> = (0..sizes.len()).collect();
    by_level.sort_by_key(|&node| levels[node]);
    let (mut rows, mut ranks, mut placed) = (Vec::<Vec<usize>>::new(), vec![0; sizes.len()], 0);
    for level in by_level.chunk_by_mut(|&one, &other| levels[one] == levels[other]) {
        level.sort_by_key(|&node| parents[node].map(|parent| ranks[parent]));
        let mut width = f32::INFINITY;
        for &mut node in level {
            width += sizes[node][0] + GAP;
            match rows.last_mut() {
                Some(row) if width <= WIDEST_ROW => row.push(node),
                _ => {
                    rows.push(vec![node]);
                    width = sizes[node][0];
                }
            }
            placed += 1;
            ranks[node] = placed;
        }
    }
    rows
}

/// Moves each box over its children, and then children under their parent, as far as their neighbours let them.
fn spread(rows: &[Vec<usize>], links: &[Link], frames: &mut [Frame]) {
    let mut children = vec![Vec::new(); frames.len()];
    links.iter().filter(|link| link.bundle.is_some()).for_each(|link| children[link.to].push(link.from));
    for row in rows.iter().rev() {
        let mut free = 0.0;
        for &node in row {
            let below = children[node].iter().map(|&child| frames[child].centre()[0]);
            let wish = below.sum::<f32>() / children[node].len().max(1) as f32 - frames[node].width() / 2.0;
            frames[node] = frames[node].moved([wish.max(free).round(), 0.0]);
            free = frames[node].right + GAP;
        }
    }
    let parents = parents(frames.len(), links);
    for row in rows {
        let mut free = 0.0;
        for siblings in row.chunk_by(|&one, &other| parents[one] == parents[other]) {
            let middle = siblings.iter().map(|&node| frames[node].centre()[0]).sum::<f32>() / siblings.len() as f32;
            let wish = parents[siblings[0]].map_or(0.0, |parent| frames[parent].centre()[0] - middle).max(0.0);
            for &node in siblings {
                frames[node] = frames[node].moved([wish.max(free - frames[node].left).round(), 0.0]);
                free = frames[node].right + GAP;
            }
        }
    }
}

/// For each box, the first that a bundled link of its own points to.
fn parents(count: usize, links: &[Link]) -> Vec<Option<usize>> {
    let mut parents = vec![None; count];
    links.iter().rev().filter(|link| link.bundle.is_some()).for_each(|link| parents[link.from] = Some(link.to));
    parents
}

/// Where lines already pass between boxes, counted in lanes from the left.
#[derive(Default)]
struct Passages(BTreeMap<i32, Strand>);

impl Passages {
    /// The x nearest to `wish` that is clear of these boxes, and of other strands.
    fn find(&mut self, wish: f32, strand: Strand, boxes: Vec<Frame>) -> f32 {
        let first = (wish / LANE).round() as i32;
        let x_of = |lane: i32| if lane == first { wish } else { lane as f32 * LANE };
        let is_free = |lane: &i32| {
            self.0.get(lane).is_none_or(|&taken| taken == strand)
                && !boxes.iter().any(|frame| (frame.left - LANE..frame.right + LANE).contains(&x_of(*lane)))
        };
        let lane = (0..).flat_map(|away| [first + away, first - away]).find(is_free).unwrap_or(first);
        self.0.insert(lane, strand);
        x_of(lane)
    }
}
