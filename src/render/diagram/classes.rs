//! The UML class diagram: what its boxes say, and which arrows join them.

use rustc_hash::FxHashMap;

use super::rows::{self, Link};
use super::scene::{Diagram, Frame, Item, Pen, Point, Tint, arrow_head};
use super::text::{COLUMN_WIDTH, LINE_HEIGHT, extent, text_width, wrap};
use crate::diagnostic::Language;
use crate::java::sketch::{ClassSketch, MemberSketch, Stereotype};

const PADDING: f32 = 8.0;
const COLUMNS: usize = 56;
/// A member's further lines start below its name.
const HANGING: f32 = 4.0 * COLUMN_WIDTH;

#[derive(Clone, Copy, PartialEq)]
enum Relation {
    Extends,
    Implements,
    /// So many, or else any number.
    Holds(Option<usize>),
}

pub(crate) fn classes(classes: &[ClassSketch], language: Language) -> Diagram {
    let mut boxes: Vec<_> = classes.iter().map(|class| ClassBox::of(class, language)).collect();
    // Of two classes with one name the later counts, since a program's wrapper comes first and is never meant.
    let mut indices: FxHashMap<&str, usize> = classes.iter().zip(0..).map(|(it, index)| (&*it.name, index)).collect();
    let mut relations = Vec::new();
    for (from, class) in classes.iter().enumerate() {
        let mut held: Vec<_> =
            class.holds.iter().filter_map(|(name, many)| Some((*indices.get(&**name)?, *many))).collect();
        held.retain(|&(to, _)| to < classes.len());
        held.sort();
        for same in held.chunk_by(|one, other| one.0 == other.0) {
            relations.push((
                from,
                same[0].0,
                Relation::Holds(same.iter().all(|&(_, is_many)| !is_many).then_some(same.len())),
            ));
        }
        for (names, relation) in [(&class.extends, Relation::Extends), (&class.implements, Relation::Implements)] {
            for name in names {
                // A class may bear the name of the library class that it extends.
                let to = indices.get(&**name).copied().filter(|&to| to != from).unwrap_or_else(|| {
                    boxes.push(ClassBox::of_library(name, relation == Relation::Implements, language));
                    indices.entry(name).or_insert(boxes.len() - 1);
                    boxes.len() - 1
                });
                relations.push((from, to, relation));
            }
        }
    }

    let sizes: Vec<_> = boxes.iter().map(ClassBox::size).collect();
    let link = |&(from, to, relation): &(usize, usize, Relation)| Link {
        from,
        to,
        bundle: match relation {
            Relation::Extends => Some(0),
            Relation::Implements => Some(1),
            Relation::Holds(_) => None,
        },
    };
    let (frames, routes) = rows::arrange(&sizes, &relations.iter().map(link).collect::<Vec<_>>());
    let mut diagram = Diagram::default();
    boxes.iter().zip(frames).for_each(|(each, frame)| each.draw(frame, &mut diagram));
    relations.iter().zip(routes).for_each(|(&(_, _, relation), route)| draw_relation(relation, route, &mut diagram));
    diagram.finish()
}

fn draw_relation(relation: Relation, points: Vec<Point>, diagram: &mut Diagram) {
    let Some(head @ [wing, [x, y], _]) = arrow_head(&points, 13.0, 0.55) else { return };
    diagram.items.push(Item::Line { points, pen: Pen::INK, is_dashed: relation == Relation::Implements });
    match relation {
        Relation::Extends | Relation::Implements => diagram.polygon(head, Tint::Paper),
        Relation::Holds(count) => {
            diagram.line(head);
            let top = if wing[1] > y { y + 1.0 } else { y - LINE_HEIGHT - 1.0 };
            diagram.text([x + 10.0, top], &count.map_or("*".into(), |count| count.to_string()), Tint::Ink);
        }
    }
}

struct ClassBox<'a> {
    /// None for a class of the library, of which only the name is shown.
    class: Option<&'a ClassSketch>,
    stereotype: Option<&'static str>,
    title: &'a str,
    /// The attributes and the operations, each with its lines.
    compartments: Vec<Vec<(&'a MemberSketch, Vec<String>)>>,
}

impl<'a> ClassBox<'a> {
    fn of(class: &'a ClassSketch, language: Language) -> Self {
        let lines = |members: &'a [MemberSketch]| members.iter().map(|it| (it, wrap(&it.text, COLUMNS))).collect();
        Self {
            class: Some(class),
            stereotype: class.stereotype.map(|stereotype| name_of(stereotype, language)),
            title: &class.title,
            compartments: vec![lines(&class.attributes), lines(&class.operations)],
        }
    }

    fn of_library(title: &'a str, is_interface: bool, language: Language) -> Self {
        let stereotype = is_interface.then(|| name_of(Stereotype::Interface, language));
        Self { class: None, stereotype, title, compartments: Vec::new() }
    }

    fn head_height(&self) -> f32 {
        PADDING + LINE_HEIGHT * if self.stereotype.is_some() { 2.0 } else { 1.0 }
    }

    fn size(&self) -> [f32; 2] {
        let mut width = text_width(self.title).max(self.stereotype.map_or(0.0, text_width));
        let mut height = self.head_height() + PADDING * self.compartments.len() as f32;
        for (_, lines) in self.compartments.iter().flatten() {
            width = width.max(text_width(&lines[0])).max(HANGING + extent(&lines[1..])[0]);
            height += extent(lines)[1];
        }
        [(width + 2.0 * PADDING).ceil(), height]
    }

    fn draw(&self, frame: Frame, diagram: &mut Diagram) {
        let head = Frame { bottom: frame.top + self.head_height(), ..frame };
        let middle = head.centre()[0];
        diagram.rectangle(frame, 0.0, Tint::Paper);
        diagram.rectangle(head, 0.0, if self.class.is_some() { Tint::Action } else { Tint::Shade });
        diagram.centred([middle, head.top + PADDING / 2.0], self.stereotype.as_slice(), Tint::Ink);
        diagram.title([middle - text_width(self.title) / 2.0, head.bottom - PADDING / 2.0 - LINE_HEIGHT], self.title);
        if let Some(class) = self.class {
            diagram.tie(head, &class.place);
        }
        let mut top = head.bottom;
        for members in &self.compartments {
            diagram.line([[frame.left, top], [frame.right, top]]);
            top += PADDING / 2.0;
            for (member, lines) in members {
                diagram.tie(Frame { top, bottom: top + extent(lines)[1], ..frame }, &member.place);
                for (row, line) in lines.iter().enumerate() {
                    let left = frame.left + PADDING + if row > 0 { HANGING } else { 0.0 };
                    let Frame { right, bottom, .. } = diagram.text([left, top], line, Tint::Ink);
                    if member.is_static {
                        let points = vec![[left, bottom - 1.0], [right, bottom - 1.0]];
                        diagram.items.push(Item::Line { points, pen: Pen::FAINT, is_dashed: false });
                    }
                    top = bottom;
                }
            }
            top += PADDING / 2.0;
        }
    }
}

fn name_of(stereotype: Stereotype, language: Language) -> &'static str {
    match stereotype {
        Stereotype::Program => language.pick("«Programm»", "«program»"),
        Stereotype::Abstract => "{abstract}",
        Stereotype::Interface => "«interface»",
        Stereotype::Enumeration => "«enumeration»",
        Stereotype::Record => "«record»",
    }
}
