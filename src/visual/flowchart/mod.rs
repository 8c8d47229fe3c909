//! Flowcharts, and reading their files.

mod graph;
mod java;
mod nesting;
mod tidying;

use rustc_hash::{FxHashMap, FxHashSet};

use super::messages::{self, shortened};
use super::xml::{Element, Fault};
use super::{PartId, names};
use crate::diagnostic::{Message, Text, text};
use crate::territory::{Action, Sensor};

pub(super) const MAX_BOXES: usize = 10_000;
/// The original's editor sets boxes on a grid of cells of this size.
pub(crate) const CELL: [i32; 2] = [150, 100];
/// The index of an exit.
pub(crate) const YES: usize = 0;
pub(crate) const NO: usize = 1;

#[derive(Debug)]
pub(crate) struct Flowchart {
    /// `main` comes first.
    pub charts: Vec<Chart>,
}

/// One method.
#[derive(Debug)]
pub(crate) struct Chart {
    pub name: String,
    pub start: Option<usize>,
    pub boxes: Vec<ChartBox>,
    pub comments: Vec<Comment>,
}

#[derive(Debug)]
pub(crate) struct ChartBox {
    pub part: PartId,
    pub kind: BoxKind,
    /// Its top left corner.
    pub corner: [i32; 2],
    /// At `YES` and `NO`. Only a decision takes the second.
    pub exits: [Option<Arrow>; 2],
    /// Its test is negated, which comes to the same as swapped exits.
    is_negated: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BoxKind {
    Start,
    Stop,
    Command(Action),
    Decision(Sensor),
    Call(String),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrow {
    pub to: usize,
    /// Where it leaves and where it arrives, clockwise from 0 for the top.
    pub sides: Option<[usize; 2]>,
}

#[derive(Debug)]
pub(crate) struct Comment {
    pub corner: [i32; 2],
    pub text: String,
    pub tied_to: Option<usize>,
}

/// For each box's id, its chart and its place in that.
type Ids<'a> = FxHashMap<&'a str, (usize, usize)>;

impl ChartBox {
    pub fn label(&self) -> String {
        match &self.kind {
            BoxKind::Start => "Start".into(),
            BoxKind::Stop => "Stop".into(),
            BoxKind::Command(action) => action.name().into(),
            BoxKind::Decision(sensor) => format!("{}?", sensor.name()),
            BoxKind::Call(name) => name.clone(),
        }
    }

    /// How many arrows leave it in a finished chart.
    pub fn exit_count(&self) -> usize {
        match self.kind {
            BoxKind::Stop => 0,
            BoxKind::Decision(_) => 2,
            _ => 1,
        }
    }

    fn name_in(&self, chart: &Chart) -> Text {
        let (label, chart) = (shortened(&self.label()), shortened(&chart.name));
        let [column, row] = [0, 1].map(|axis| self.corner[axis] / CELL[axis] + 1);
        text!(
            "Kästchen `{label}` in `{chart}` (Reihe {row}, Spalte {column})",
            "Box `{label}` in `{chart}` (row {row}, column {column})"
        )
    }

    /// `is_yes` is the name of the attribute that tells which exit is meant.
    fn exit(&mut self, link: Element, is_yes: &str) -> Result<&mut Option<Arrow>, Fault> {
        Ok(&mut self.exits[if link.flag(is_yes)?.unwrap_or(true) != self.is_negated { YES } else { NO }])
    }
}

impl Flowchart {
    pub(super) fn of(root: Element) -> Result<Self, Fault> {
        let mut methods: Vec<_> = root.allow(&["method", "transition"])?.named("method").collect();
        methods.sort_by_key(|method| method.attribute("name") != Some("main"));
        let (mut names, mut ids) = (FxHashSet::default(), Ids::default());
        for (chart, method) in methods.iter().enumerate() {
            let name = method.allow(&["element", "comment"])?.required("name")?;
            if !names.insert(name) {
                return Err(method.fault(messages::name_taken(shortened(name))));
            }
            for (index, element) in method.named("element").enumerate() {
                if index == MAX_BOXES {
                    return Err(element.fault(messages::too_many_boxes(shortened(name), MAX_BOXES)));
                }
                element.parsed("id", |id| (!ids.contains_key(id)).then_some(()))?;
                ids.insert(element.required("id")?, (chart, index));
            }
        }
        if !names.contains("main") {
            return Err(root.fault(messages::picture_without_main()));
        }
        let charts = methods.iter().enumerate().map(|(index, &method)| read_chart(method, index, &names, &ids));
        let mut flowchart = Self { charts: charts.collect::<Result<_, _>>()? };
        root.named("transition").try_for_each(|transition| flowchart.add_arrow(transition, &ids))?;
        // The file stores each link twice, and the transition wins.
        for (chart, method) in methods.iter().enumerate() {
            for (from, element) in flowchart.charts[chart].boxes.iter_mut().zip(method.named("element")) {
                for link in element.children() {
                    if let exit @ None = from.exit(link, "return")? {
                        *exit = Some(Arrow { to: find_box(link, "value", Some(chart), &ids)?.1, sides: None });
                    }
                }
            }
        }
        Ok(flowchart)
    }

    /// An arrow that ends nowhere counts as none.
    fn add_arrow(&mut self, transition: Element, ids: &Ids) -> Result<(), Fault> {
        if transition.attribute("destId").is_none() {
            return Ok(());
        }
        let (chart, from) = find_box(transition, "sourceId", None, ids)?;
        let (_, to) = find_box(transition, "destId", Some(chart), ids)?;
        let side = |name| transition.attribute(name)?.parse().ok().filter(|&side| side < 4);
        let sides = side("orientationS").zip(side("orientationD")).map(<[usize; 2]>::from);
        *self.charts[chart].boxes[from].exit(transition, "childIs")? = Some(Arrow { to, sides });
        Ok(())
    }

    pub(super) fn warnings(&self) -> Vec<(Option<PartId>, Message)> {
        const MOST: usize = 20;
        let mut warnings = Vec::new();
        for chart in &self.charts {
            warnings.extend(chart.start.is_none().then(|| (None, messages::no_start_box(shortened(&chart.name)))));
            for each in chart.reachable().into_iter().map(|index| &chart.boxes[index]) {
                for exit in (0..each.exit_count()).filter(|&exit| each.exits[exit].is_none()) {
                    let arrow = match (each.exit_count(), exit) {
                        (1, _) => text!("der Pfeil zum nächsten Kästchen", "arrow to the next box"),
                        (_, YES) => text!("der Pfeil für „ja“", "arrow for “yes”"),
                        _ => text!("der Pfeil für „nein“", "arrow for “no”"),
                    };
                    warnings.push((Some(each.part), messages::missing_arrow(each.name_in(chart), arrow)));
                }
            }
        }
        warnings.truncate(MOST);
        warnings
    }
}

impl Chart {
    /// The boxes to which arrows lead from the start, each before all that only it leads to.
    fn reachable(&self) -> Vec<usize> {
        let next = |each: &ChartBox| each.exits[..each.exit_count()].iter().flatten().map(|arrow| arrow.to).collect();
        let successors: Vec<Vec<usize>> = self.boxes.iter().map(next).collect();
        self.start
            .map(|start| graph::in_flow_order(start, |index| &successors[index], self.boxes.len()))
            .unwrap_or_default()
    }
}

fn find_box(link: Element, attribute: &str, chart: Option<usize>, ids: &Ids) -> Result<(usize, usize), Fault> {
    let id = link.required(attribute)?;
    let found = ids.get(id).copied().filter(|found| chart.is_none_or(|chart| chart == found.0));
    found.ok_or_else(|| link.fault(messages::unknown_box(shortened(id))))
}

fn read_chart(method: Element, index: usize, names: &FxHashSet<&str>, ids: &Ids) -> Result<Chart, Fault> {
    let name = method.required("name")?;
    let own_box = |element: Element, attribute| Some(find_box(element, attribute, Some(index), ids).ok()?.1);
    let comment = |comment: Element| {
        let (corner, text) =
            (comment.point("x", "y")?.unwrap_or_default(), comment.attribute("text").unwrap_or_default());
        Ok(Comment { corner, text: text.to_owned(), tied_to: own_box(comment, "relId") })
    };
    Ok(Chart {
        name: name.to_owned(),
        start: own_box(method, "startId"),
        boxes: method.named("element").map(|element| read_box(element, name, names)).collect::<Result<_, _>>()?,
        comments: method.named("comment").map(comment).collect::<Result<_, _>>()?,
    })
}

fn read_box(element: Element, chart: &str, names: &FxHashSet<&str>) -> Result<ChartBox, Fault> {
    let perform = element.allow(&["nextId"])?.attribute("perform").unwrap_or_default();
    let (name, chart) = (shortened(perform), shortened(chart));
    let unknown =
        || element.fault(messages::unknown_command(&name, text!("Kästchen in `{chart}`", "Box in `{chart}`")));
    let kind = match element.required("type")? {
        "command" => BoxKind::Command(names::action(perform).ok_or_else(unknown)?),
        "decision" => BoxKind::Decision(names::sensor(perform).ok_or_else(unknown)?),
        "procedure" if names.contains(perform) => BoxKind::Call(perform.to_owned()),
        "procedure" => return Err(element.fault(messages::unknown_procedure(&name, &chart))),
        _ => {
            element.parsed("type", |ty| (ty == "startstop").then_some(()))?;
            let ends = [("Start", BoxKind::Start), ("Stop", BoxKind::Stop)];
            element.parsed("string", |word| ends.into_iter().find(|(each, _)| *each == word))?.1
        }
    };
    Ok(ChartBox {
        part: element.index,
        is_negated: matches!(kind, BoxKind::Decision(_)) && element.flag("not")? == Some(true),
        kind,
        corner: element.point("x", "y")?.unwrap_or_default(),
        exits: [None; 2],
    })
}
