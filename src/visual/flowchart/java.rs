//! A flowchart as Java: with `if` and `while` where its arrows nest, and else as a `switch` on the box's number.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::graph::{self, Node, Work};
use super::nesting::{Jump, LoopTest, Statement, nest};
use super::tidying::{jumps, tidy};
use super::{BoxKind, Chart, ChartBox, Flowchart, NO, YES};
use crate::visual::listing::Tie;
use crate::visual::messages::{NO_NEXT, NO_START};
use crate::visual::names::{self, quoted};
use crate::visual::{Condition, Listing, PartId, Purpose};

impl Flowchart {
    pub(in crate::visual) fn java(&self, purpose: Purpose) -> Listing {
        let mut listing = Listing::new(purpose);
        let calls_main =
            self.charts.iter().flat_map(|chart| &chart.boxes).any(|it| it.kind == BoxKind::Call("main".into()));
        let has_open_end =
            self.charts[0].boxes.iter().any(|each| may_end_at(each).is_some_and(|exit| each.exits[exit].is_none()));
        let mut flow = Flow {
            names: names::in_java(self.charts.iter().map(|chart| chart.name.as_str())),
            callers: (calls_main && has_open_end).then(|| listing.pick("wartendeAufrufe", "waitingCalls")),
            exceptions: BTreeSet::new(),
        };
        if let Some(callers) = flow.callers {
            listing.plain(&format!("int {callers} = 0;"));
        }
        for chart in &self.charts {
            listing.gap();
            let mut comments = FxHashMap::<_, Vec<_>>::default();
            for comment in &chart.comments {
                match comment.tied_to.map(|index| &chart.boxes[index]) {
                    Some(each) if !matches!(each.kind, BoxKind::Start | BoxKind::Stop) => {
                        comments.entry(each.part).or_default().push(comment.text.as_str());
                    }
                    _ => listing.comment(&comment.text),
                }
            }
            listing.plain(&format!("void {}() {{", flow.names[&*chart.name]));
            chart.boxes.iter().for_each(|each| listing.name(each.part, each.name_in(chart)));
            let nodes = flow.nodes(chart, purpose);
            let mut writer = Writer { nodes: &nodes, comments, listing: &mut listing };
            match nest(&nodes) {
                Some(body) => writer.sequence(&tidy(body, &nodes, purpose == Purpose::Running), None),
                None => writer.switch(),
            }
            listing.plain("}");
        }
        flow.exceptions.into_iter().for_each(|class| listing.declare_exception(class));
        listing
    }
}

/// The exit whose lack ends the run without a fault, if no caller is waiting.
fn may_end_at(each: &ChartBox) -> Option<usize> {
    match each.kind {
        BoxKind::Decision(_) => Some(NO),
        BoxKind::Call(_) => Some(YES),
        _ => None,
    }
}

/// Turns boxes into nodes.
struct Flow<'a> {
    names: FxHashMap<&'a str, String>,
    /// The field that counts the running calls of `main`, where that decides how an unfinished `main` ends.
    callers: Option<&'static str>,
    exceptions: BTreeSet<&'static str>,
}

impl Flow<'_> {
    fn nodes(&mut self, chart: &Chart, purpose: Purpose) -> Vec<Node> {
        let Some(start) = chart.start else {
            let work = if chart.name == "main" { Work::Return } else { Work::Throw(self.throw(NO_START, &chart.name)) };
            return vec![Node { tie: Tie::None, work, next: Vec::new() }];
        };
        let node = |each: &ChartBox| Node { tie: Tie::Step(each.part), work: self.work(each), next: Vec::new() };
        let mut nodes: Vec<_> = chart.boxes.iter().map(node).collect();
        for index in chart.reachable() {
            let each = &chart.boxes[index];
            for exit in 0..each.exit_count() {
                let to =
                    each.exits[exit].map_or_else(|| self.add_open_end(chart, each, exit, &mut nodes), |arrow| arrow.to);
                nodes[index].next.push(to);
            }
        }
        nodes = graph::renumbered(&nodes, start);
        if purpose != Purpose::Running {
            graph::join_tests(&mut nodes);
            graph::split_returns(&mut nodes);
        }
        graph::renumbered(&nodes, 0)
    }

    fn work(&self, each: &ChartBox) -> Work {
        match (&each.kind, self.callers) {
            (BoxKind::Start, _) => Work::Do(Vec::new()),
            (BoxKind::Stop, _) => Work::Return,
            (BoxKind::Command(action), _) => Work::Do(vec![format!("{}();", action.name())]),
            (BoxKind::Decision(sensor), _) => Work::Test(Condition::Sensor(*sensor)),
            (BoxKind::Call(name), Some(callers)) if name == "main" => {
                Work::Do(vec![format!("{callers}++;"), "main();".into(), format!("{callers}--;")])
            }
            (BoxKind::Call(name), _) => Work::Do(vec![format!("{}();", self.names[&**name])]),
        }
    }

    /// Adds what happens where an arrow is missing, and gives its index.
    fn add_open_end(&mut self, chart: &Chart, from: &ChartBox, exit: usize, nodes: &mut Vec<Node>) -> usize {
        let (tie, first) = (Tie::Within(from.part), nodes.len());
        let place = format!("{}: {}", chart.name, from.label());
        if chart.name != "main" || may_end_at(from) != Some(exit) {
            nodes.push(Node { tie, work: Work::Throw(self.throw(NO_NEXT, &place)), next: Vec::new() });
            return first;
        }
        if let Some(callers) = self.callers {
            let lines = vec![format!("if ({callers} > 0) {{"), self.throw(NO_NEXT, &place), "}".into()];
            nodes.push(Node { tie, work: Work::Do(lines), next: vec![first + 1] });
        }
        nodes.push(Node { tie, work: Work::Return, next: Vec::new() });
        first
    }

    fn throw(&mut self, class: &'static str, place: &str) -> String {
        self.exceptions.insert(class);
        format!("throw new {class}({});", quoted(place))
    }
}

struct Writer<'a> {
    nodes: &'a [Node],
    /// Those that are still to be written.
    comments: FxHashMap<PartId, Vec<&'a str>>,
    listing: &'a mut Listing,
}

impl Writer<'_> {
    /// A line for a node, below the comments on its box.
    fn line(&mut self, node: usize, code: &str) {
        let tie = self.nodes[node].tie;
        if let Tie::Step(part) = tie {
            self.comments.remove(&part).into_iter().flatten().for_each(|comment| self.listing.comment(comment));
        }
        self.listing.line(tie, code);
    }

    fn work(&mut self, node: usize) {
        match &self.nodes[node].work {
            Work::Do(lines) => lines.iter().for_each(|line| self.line(node, line)),
            Work::Return => self.line(node, "return;"),
            Work::Throw(code) => self.line(node, code),
            Work::Test(_) => {}
        }
    }

    /// `innermost` is the head of the loop that a jump without a label means.
    fn sequence(&mut self, statements: &[Statement], innermost: Option<usize>) {
        for statement in statements {
            match statement {
                Statement::Work(node) => self.work(*node),
                Statement::If { .. } => self.conditions(statement, innermost),
                Statement::Loop { head, test, body } => self.repetition(*head, test, body),
                Statement::Block { follower, body } => {
                    self.listing.plain(&format!("{}: {{", self.label(Jump::ToFollower(*follower))));
                    self.sequence(body, innermost);
                    self.listing.plain("}");
                }
                Statement::Jump(jump) => {
                    let word = if matches!(jump, Jump::Continue(_)) { "continue" } else { "break" };
                    let is_plain = matches!(jump, Jump::Break(head) | Jump::Continue(head) if Some(*head) == innermost);
                    self.listing.plain(&if is_plain {
                        format!("{word};")
                    } else {
                        format!("{word} {};", self.label(*jump))
                    });
                }
            }
        }
    }

    fn label(&self, jump: Jump) -> String {
        match jump {
            Jump::ToFollower(node) => format!("{}{node}", self.listing.pick("abschnitt", "section")),
            Jump::Break(head) | Jump::Continue(head) => format!("{}{head}", self.listing.pick("schleife", "loop")),
        }
    }

    fn conditions(&mut self, first: &Statement, innermost: Option<usize>) {
        let (mut rest, mut lead) = (std::slice::from_ref(first), "");
        while let [Statement::If { test, condition, then, otherwise }] = rest {
            self.line(*test, &format!("{lead}if ({}) {{", condition.java()));
            self.sequence(then, innermost);
            (rest, lead) = (otherwise, "} else ");
        }
        if !rest.is_empty() {
            self.listing.plain("} else {");
            self.sequence(rest, innermost);
        }
        self.listing.plain("}");
    }

    fn repetition(&mut self, head: usize, test: &LoopTest, body: &[Statement]) {
        let needs_label =
            jumps(body, false).iter().any(|&jump| jump == Jump::Break(head) || jump == Jump::Continue(head));
        let label = if needs_label { self.label(Jump::Break(head)) + ": " } else { String::new() };
        let within = match self.nodes[head].tie {
            Tie::Step(part) => Tie::Within(part),
            other => other,
        };
        match test {
            LoopTest::First(node, condition) => self.line(*node, &format!("{label}while ({}) {{", condition.java())),
            LoopTest::Last(..) => self.listing.line(within, &format!("{label}do {{")),
            LoopTest::None => self.listing.line(within, &format!("{label}while (true) {{")),
        }
        self.sequence(body, Some(head));
        match test {
            LoopTest::Last(node, condition) => self.line(*node, &format!("}} while ({});", condition.java())),
            _ => self.listing.plain("}"),
        }
    }

    /// For arrows that no nesting can express. A case runs on as long as there is only one way.
    fn switch(&mut self) {
        let (nodes, step) = (self.nodes, self.listing.pick("schritt", "step"));
        let predecessors = graph::predecessors(nodes);
        let starts_case =
            |node: usize| node == 0 || !matches!(predecessors[node][..], [from] if nodes[from].next.len() == 1);
        let remark =
            ("Die Pfeile lassen sich nicht als if und while schachteln.", "The arrows do not nest as if and while.");
        self.listing.comment(self.listing.pick(remark.0, remark.1));
        self.listing.plain(&format!("int {step} = 0;\nwhile (true) {{\nswitch ({step}) {{"));
        for mut node in (0..nodes.len()).filter(|&node| starts_case(node)) {
            self.listing.open_case(Tie::None, &node.to_string());
            self.work(node);
            while let [next] = nodes[node].next[..]
                && !starts_case(next)
            {
                node = next;
                self.work(node);
            }
            match (&nodes[node].work, &nodes[node].next[..]) {
                (Work::Test(test), [yes, no]) => self.line(node, &format!("{step} = {} ? {yes} : {no};", test.java())),
                (_, [next]) => self.listing.plain(&format!("{step} = {next};")),
                _ => {}
            }
            if !nodes[node].next.is_empty() {
                self.listing.plain("break;");
            }
            self.listing.close_case();
        }
        self.listing.plain("}\n}");
    }
}
