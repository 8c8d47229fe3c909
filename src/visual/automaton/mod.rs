//! Automata, and reading their files.

mod java;

use rustc_hash::FxHashMap;

use super::messages::{self, shortened};
use super::xml::{Element, Fault};
use super::{Condition, PartId, names};
use crate::diagnostic::{Message, Text, text};
use crate::territory::Action;

#[derive(Debug)]
pub(crate) struct Automaton {
    pub states: Vec<State>,
    pub start: Option<usize>,
    pub is_deterministic: bool,
    /// Each with its top left corner.
    pub comments: Vec<([i32; 2], String)>,
}

#[derive(Debug)]
pub(crate) struct State {
    pub part: PartId,
    pub name: String,
    pub is_final: bool,
    pub centre: [i32; 2],
    pub arrows: Vec<Arrow>,
}

#[derive(Debug)]
pub(crate) struct Arrow {
    pub to: usize,
    /// The control point of its curve.
    pub bend: Option<[i32; 2]>,
    pub labels: Vec<Label>,
}

#[derive(Debug)]
pub(crate) struct Label {
    pub part: PartId,
    pub condition: Condition,
    pub actions: Vec<Action>,
}

impl Automaton {
    pub(super) fn of(root: Element) -> Result<Self, Fault> {
        root.allow(&["startState", "numberingOfStates", "typeOfFsm", "state", "comment"])?;
        let mut indices = FxHashMap::default();
        for (index, state) in root.named("state").enumerate() {
            let name = state.required("name")?;
            if indices.insert(name, index).is_some() {
                return Err(state.fault(messages::name_taken(shortened(name))));
            }
        }
        let comment =
            |comment: Element| Ok((comment.point("x", "y")?.unwrap_or_default(), comment.text().trim().into()));
        Ok(Self {
            states: root.named("state").map(|state| read_state(state, &indices)).collect::<Result<_, _>>()?,
            start: root.named("startState").find_map(|start| indices.get(start.attribute("name")?).copied()),
            is_deterministic: !root.named("typeOfFsm").any(|kind| kind.text().trim().eq_ignore_ascii_case("true")),
            comments: root.named("comment").map(comment).collect::<Result<_, _>>()?,
        })
    }

    pub(super) fn warnings(&self) -> Vec<(Option<PartId>, Message)> {
        Vec::from_iter(self.start.is_none().then(|| (None, messages::no_start_state())))
    }
}

fn arrow_name(from: &str, to: &str) -> Text {
    let (from, to) = (shortened(from), shortened(to));
    text!("Pfeil von `{from}` nach `{to}`", "Arrow from `{from}` to `{to}`")
}

fn read_state(state: Element, indices: &FxHashMap<&str, usize>) -> Result<State, Fault> {
    let from = state.allow(&["transition"])?.required("name")?;
    let arrow = |arrow: Element| {
        let to = arrow.allow(&["descriptions"])?.required("toState")?;
        let unknown = || arrow.fault(messages::unknown_state(shortened(from), shortened(to)));
        let mut labels = Vec::new();
        for list in arrow.children() {
            for label in list.allow(&["description"])?.children() {
                labels.push(LabelReader { from, to }.label(label)?);
            }
        }
        Ok(Arrow { to: *indices.get(to).ok_or_else(unknown)?, bend: arrow.point("x", "y")?, labels })
    };
    Ok(State {
        part: state.index,
        name: from.to_owned(),
        is_final: state.flag("final")?.unwrap_or(false),
        centre: state.point("x", "y")?.unwrap_or_default(),
        arrows: state.children().map(arrow).collect::<Result<_, _>>()?,
    })
}

/// Reads the labels of the arrow between these states.
struct LabelReader<'a> {
    from: &'a str,
    to: &'a str,
}

impl LabelReader<'_> {
    fn label(&self, label: Element) -> Result<Label, Fault> {
        let input = label.allow(&["input", "output"])?.named("input").next();
        let Some(condition) = input.map(|input| input.sole("booleanObject")).transpose()?.flatten() else {
            return Err(label.fault(messages::label_without_condition(shortened(self.from), shortened(self.to))));
        };
        let mut actions = Vec::new();
        for output in label.named("output") {
            for action in output.allow(&["voidObject"])?.children() {
                match action.required("name")? {
                    "epsilonFunction" => {}
                    name => actions.push(names::action(name).ok_or_else(|| self.unknown(action, name))?),
                }
            }
        }
        Ok(Label { part: label.index, condition: self.condition(condition, 0)?.1, actions })
    }

    /// With its place among the operands. A missing operand is true, and of two in one place the first counts.
    fn condition(&self, element: Element, depth: usize) -> Result<(usize, Condition), Fault> {
        let mut operands = [None, None];
        for child in element.allow(&["child"])?.children() {
            if let Some(operand) = child.sole("booleanObject")? {
                let (place, condition) = self.condition(operand, child.deeper(depth)?)?;
                operands[place].get_or_insert(condition);
            }
        }
        let ([left, right], or_true) = (operands, |it: Option<Condition>| it.unwrap_or(Condition::Constant(true)));
        let condition = match element.required("name")? {
            "epsilonBoolean" => Condition::Constant(true),
            "und" => or_true(left).and(or_true(right)),
            "oder" => or_true(left).or(or_true(right)),
            "nicht" => Condition::Not(Box::new(or_true(right.or(left)))),
            name => Condition::Sensor(names::sensor(name).ok_or_else(|| self.unknown(element, name))?),
        };
        Ok((element.parsed("positioning", |value| value.trim().parse().ok().filter(|&place| place < 2))?, condition))
    }

    fn unknown(&self, element: Element, name: &str) -> Fault {
        element.fault(messages::unknown_command(shortened(name), arrow_name(self.from, self.to)))
    }
}
