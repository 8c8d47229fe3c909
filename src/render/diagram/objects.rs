//! The object diagram of a paused run. Variables stand on the left, and each object one column right of what first
//! leads to it. Arrows keep to the gaps between the columns and to the room above them, so they cross no text.

use super::scene::{Diagram, Frame, Item, Pen, Point, Tint};
use super::text::{LINE_HEIGHT, text_width, wrap};
use crate::diagnostic::Language;
use crate::java::vm::{Member, MemberValue, ObjectGraph};
use crate::run::java::method_name;
use crate::territory::Territory;

const PADDING: f32 = 7.0;
const TITLE_HEIGHT: f32 = LINE_HEIGHT + PADDING;
const MOST_COLUMNS: usize = 36;
const BOX_GAP: f32 = 18.0;
/// Between two arrows that run side by side.
const LANE: f32 = 9.0;
const GAP_MARGIN: f32 = 18.0;
const DOT: f32 = 7.0;

/// The box of a call, of the global variables or of an object.
struct Card {
    title: String,
    tint: Tint,
    is_object: bool,
    /// Each with its ink, and the card that it refers to.
    lines: Vec<(String, Tint, Option<usize>)>,
    column: usize,
    frame: Frame,
}

impl Card {
    /// Objects' cards start at `first_object`.
    fn new(title: String, tint: Tint, members: &[Member], first_object: usize) -> Self {
        let mut lines = Vec::new();
        for Member { name, value } in members {
            let (text, target) = match value {
                MemberValue::Text(text) => (format!("{name} = {text}"), None),
                MemberValue::Object(index) => (name.clone(), Some(first_object + index)),
            };
            let wrapped = wrap(&text, MOST_COLUMNS).into_iter().enumerate();
            lines.extend(wrapped.map(|(row, line)| (line, Tint::Ink, target.filter(|_| row == 0))));
        }
        Self { title, tint, is_object: false, lines, column: 0, frame: Frame::default() }
    }

    fn width(&self) -> f32 {
        let dot = |target: &Option<usize>| if target.is_some() { DOT + 2.0 * PADDING } else { 0.0 };
        let lines = self.lines.iter().map(|(text, _, target)| text_width(text) + dot(target));
        lines.fold(text_width(&self.title), f32::max) + 2.0 * PADDING
    }

    fn line_top(&self, row: usize) -> f32 {
        self.frame.top + TITLE_HEIGHT + PADDING / 2.0 + row as f32 * LINE_HEIGHT
    }

    fn draw(&self, diagram: &mut Diagram) {
        let Frame { left, top, .. } = self.frame;
        diagram.rectangle(self.frame, 0.0, Tint::Paper);
        diagram.rectangle(Frame { bottom: top + TITLE_HEIGHT, ..self.frame }, 0.0, self.tint);
        let title = diagram.title([left + PADDING, top + PADDING / 2.0], &self.title);
        // UML underlines the name of an object.
        if self.is_object {
            diagram.line([[title.left, title.bottom], [title.right, title.bottom]]);
        }
        for (row, (text, ink, _)) in self.lines.iter().enumerate() {
            diagram.text([left + PADDING, self.line_top(row)], text, *ink);
        }
    }
}

/// A reference, from a line of one card to another card.
#[derive(Clone, Copy)]
struct Link {
    from: usize,
    row: usize,
    to: usize,
}

/// `chosen` is the index of a hamster whose object is marked.
pub(crate) fn objects(
    graph: &ObjectGraph,
    territory: &Territory,
    chosen: Option<usize>,
    language: Language,
) -> Diagram {
    let mut cards = cards(graph, territory, language);
    let of_card = |(from, card): (usize, &Card)| {
        card.lines
            .iter()
            .enumerate()
            .filter_map(|(row, line)| Some(Link { from, row, to: line.2? }))
            .collect::<Vec<_>>()
    };
    let links: Vec<Link> = cards.iter().enumerate().flat_map(of_card).collect();
    // The objects are in the order in which they were reached, so the first link to each comes from an earlier card.
    for (index, link) in links.iter().enumerate() {
        if link.from < link.to && links[..index].iter().all(|earlier| earlier.to != link.to) {
            cards[link.to].column = cards[link.from].column + 1;
        }
    }
    let gaps = place(&mut cards, &links);
    let mut diagram = Diagram::default();
    cards.iter().for_each(|card| card.draw(&mut diagram));
    draw_links(&mut diagram, &cards, &links, gaps);
    if let Some(index) = graph.objects.iter().position(|object| chosen.is_some() && object.hamster == chosen) {
        let frame = cards[cards.len() - graph.objects.len() + index].frame;
        diagram.items.push(Item::Rectangle {
            frame,
            radius: 0.0,
            fill: None,
            edge: Some(Pen { tint: Tint::Running, width: 3.5 }),
        });
    }
    diagram.finish()
}

fn cards(graph: &ObjectGraph, territory: &Territory, language: Language) -> Vec<Card> {
    let globals = Some(&graph.globals).filter(|globals| !globals.is_empty());
    let first_object = graph.calls.len() + usize::from(globals.is_some());
    let globals = globals.map(|members| Card::new("global".to_owned(), Tint::Shade, members, first_object));
    let calls = graph.calls.iter().map(|(site, members)| {
        Card::new(method_name(site).get(language).to_owned(), Tint::Call, members, first_object)
    });
    let objects = graph.objects.iter().map(|object| {
        let tint = if object.hamster.is_some() { Tint::Control } else { Tint::Action };
        let mut card = Card {
            is_object: true,
            column: 1,
            ..Card::new(format!(":{}", object.class), tint, &object.members, first_object)
        };
        if let Some(hamster) = object.hamster.and_then(|index| territory.hamsters().get(index)) {
            let state = [
                format!("{} {}", language.pick("Kachel", "tile"), hamster.position),
                format!("{} {}", language.pick("Blick nach", "facing"), hamster.direction.name().get(language)),
                format!("{} {}", language.pick("im Maul:", "in its mouth:"), hamster.grains),
            ];
            card.lines.splice(0..0, state.map(|line| (line, Tint::Faint, None)));
        }
        card.lines.extend(object.has_more.then(|| ("…".to_owned(), Tint::Faint, None)));
        card
    });
    globals.into_iter().chain(calls).chain(objects).collect()
}

/// Gives each card its frame. Returns, for the gap behind each column, where its first lane lies.
fn place(cards: &mut [Card], links: &[Link]) -> Vec<f32> {
    let (mut gaps, mut left) = (Vec::new(), 0.0);
    for column in 0..=cards.iter().map(|card| card.column).max().unwrap_or(0) {
        let width = cards.iter().filter(|card| card.column == column).map(Card::width).fold(0.0, f32::max);
        let mut top = 0.0;
        for (index, card) in cards.iter_mut().enumerate().filter(|(_, card)| card.column == column) {
            let lines = if card.lines.is_empty() { 0.0 } else { card.lines.len() as f32 * LINE_HEIGHT + PADDING };
            let arrows = (links.iter().filter(|link| link.to == index).count() + 1) as f32 * (LANE + 2.0);
            card.frame = Frame::at([left, top], [width, (TITLE_HEIGHT + lines).max(arrows)]);
            top = card.frame.bottom + BOX_GAP;
        }
        let lanes =
            links.iter().filter(|link| cards[link.from].column == column || cards[link.to].column == column + 1);
        gaps.push(left + width + GAP_MARGIN);
        left += width + 2.0 * GAP_MARGIN + lanes.count() as f32 * LANE;
    }
    gaps
}

fn draw_links(diagram: &mut Diagram, cards: &[Card], links: &[Link], mut gaps: Vec<f32>) {
    let ends = |index: usize| -> [Point; 2] {
        let Link { from, row, to } = links[index];
        let before = links[..index].iter().filter(|link| link.to == to).count();
        let start = [cards[from].frame.right - PADDING - DOT / 2.0, cards[from].line_top(row) + LINE_HEIGHT / 2.0];
        [start, [cards[to].frame.left, cards[to].frame.top + (before + 1) as f32 * (LANE + 2.0)]]
    };
    // Arrows that go up take their lanes from the top one on, and those that go down from the bottom one: so
    // neighbours do not cross.
    let mut order: Vec<_> = (0..links.len()).map(|index| (links[index], ends(index))).collect();
    let key = |(_, [start, end]): &(Link, [Point; 2])| if end[1] > start[1] { -start[1] } else { start[1] };
    order.sort_by(|a, b| key(a).total_cmp(&key(b)));
    let mut next_lane = |gap: usize| {
        gaps[gap] += LANE;
        gaps[gap] - LANE
    };
    let mut above = -LANE;
    for (link, [start, end]) in order {
        let (from, to) = (cards[link.from].column, cards[link.to].column);
        let out = next_lane(from);
        if to == from + 1 {
            diagram.arrow([start, [out, start[1]], [out, end[1]], end]);
        } else {
            let back = next_lane(to - 1);
            above -= LANE;
            diagram.arrow([start, [out, start[1]], [out, above], [back, above], [back, end[1]], end]);
        }
        diagram.rectangle(Frame::around(start, [DOT; 2]), DOT / 2.0, Tint::Ink);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::history::tests::{arrive, compiled};
    use crate::run::history::{History, Subject};

    const PROGRAM: &str = "/*object-oriented program*/import java.util.*;
        class Node { Node next; String name = \"<a & b>\".repeat(9); }
        class Collector extends Hamster { Node found; Collector() { super(1, 2, OST, 3); } }
        Map<String, int[]> counts = new TreeMap<>();
        void main() {
            Collector paul = new Collector();
            Hamster alias = paul;
            Node first = new Node();
            first.next = new Node();
            first.next.next = first;
            paul.found = first.next;
            counts.put(\"row\", new int[40]);
            Object[] many = new Object[12];
            for (int i = 0; i < 12; i++) many[i] = new Object[] { many, new Object(), new Object(), paul };
        }";

    fn drawn() -> (ObjectGraph, Diagram) {
        let mut history = History::new(&Subject::Program(compiled(PROGRAM)), Territory::default(), Default::default());
        history.seek_end();
        arrive(&mut history);
        let machine = history.last_variables().unwrap();
        let graph = machine.object_graph(machine.current_thread(), Some(1));
        let diagram = objects(&graph, machine.territory(), Some(1), Language::German);
        (graph, diagram)
    }

    #[test]
    fn two_names_for_one_object_are_two_arrows_to_one_box() {
        let (graph, diagram) = drawn();
        let values: Vec<_> = graph.calls[0].1.iter().map(|member| &member.value).collect();
        assert_eq!(values[..2], [&MemberValue::Object(0); 2]);
        assert_eq!(graph.objects.iter().filter(|object| object.class == "Collector").count(), 1);
        let members =
            graph.calls[0].1.iter().chain(&graph.globals).chain(graph.objects.iter().flat_map(|it| &it.members));
        let references = members.filter(|member| matches!(member.value, MemberValue::Object(_))).count();
        let heads: Vec<_> = diagram.items.iter().filter(|item| matches!(item, Item::Polygon { .. })).collect();
        assert_eq!(heads.len(), references);
        assert!((1..heads.len()).all(|index| !heads[..index].contains(&heads[index])));
    }

    #[test]
    fn no_text_touches_another_or_an_arrow() {
        let diagram = drawn().1;
        let texts: Vec<_> =
            diagram.items.iter().filter(|item| matches!(item, Item::Text { .. })).map(Item::bounds).collect();
        let mut others = texts.clone();
        for item in &diagram.items {
            if let Item::Line { points, .. } = item {
                others.extend(
                    points.windows(2).map(|ends| Frame::at(ends[0], [0.0; 2]).union(Frame::at(ends[1], [0.0; 2]))),
                );
            }
        }
        for text in texts {
            assert_eq!(others.iter().filter(|other| other.overlaps(text.grown(-0.1))).count(), 1, "{text:?}");
        }
    }
}
