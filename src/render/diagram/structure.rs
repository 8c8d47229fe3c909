//! The Struktogramm (DIN 66261) of a method. Widths grow from the inside out, and heights follow from them.

use super::scene::{Diagram, Frame, Tint};
use super::text::{LINE_HEIGHT, extent, wrap};
use crate::diagnostic::{Language, Place};
use crate::java::sketch::{Routine, Step, StepKind};

const PADDING: f32 = 8.0;
const LEADING: f32 = 4.0;
/// The width of a loop's bar, and of the signs at the sides of a call or an exit.
const BAR: f32 = 22.0;
const SIGN: f32 = 8.0;
const EMPTY_HEIGHT: f32 = LINE_HEIGHT + 2.0 * LEADING;
/// With these two, "nein" fits below a choice's diagonal.
const LEAST_COLUMN: f32 = 76.0;
const LEAST_CHOICE_HEAD: f32 = 48.0;
/// How much wider than its question a choice is at least. The narrower, the higher its triangle must be.
const TRIANGLE_ROOM: f32 = 1.6;
/// Text is wrapped the sooner, the more choices stand around it.
const COLUMNS: [usize; 4] = [64, 42, 32, 26];

/// One below the other.
pub(crate) fn structures<'a>(routines: impl IntoIterator<Item = &'a Routine>, language: Language) -> Diagram {
    let mut diagram = Diagram::column(routines.into_iter().map(|routine| structure(routine, language)));
    if diagram.items.is_empty() {
        let remark = language.pick("Hier gibt es keine Methode mit Rumpf.", "There is no method with a body here.");
        diagram.text([0.0; 2], remark, Tint::Faint);
    }
    diagram.finish()
}

fn structure(routine: &Routine, language: Language) -> Diagram {
    let mut diagram = Diagram::default();
    let (title, mut body) = (wrap(&routine.title, COLUMNS[0]), Stack::new(&routine.body, 0, language));
    let [title_width, title_height] = padded(&title);
    let width = body.width.max(title_width).max(3.0 * LEAST_COLUMN);
    body.fit(width);
    let head = Frame::at([0.0, 0.0], [width, title_height + LEADING]);
    diagram.rectangle(head, 0.0, Tint::Shade);
    for (row, line) in title.iter().enumerate() {
        diagram.title([PADDING, 1.5 * LEADING + row as f32 * LINE_HEIGHT], line);
    }
    diagram.tie(head, &routine.place);
    body.draw(Frame::at([0.0, head.bottom], [width, body.height]), &mut diagram);
    diagram.finish()
}

fn padded(lines: &[String]) -> [f32; 2] {
    let [width, height] = extent(lines);
    [width + 2.0 * PADDING, height + 2.0 * LEADING]
}

/// Blocks below one another.
struct Stack<'a> {
    blocks: Vec<Block<'a>>,
    /// In a choice, what selects this stack.
    label: Vec<String>,
    /// The least, until it is fitted.
    width: f32,
    height: f32,
}

struct Block<'a> {
    kind: &'a StepKind,
    place: &'a Place,
    lines: Vec<String>,
    /// A loop's body, or the columns of a choice.
    stacks: Vec<Stack<'a>>,
    width: f32,
    /// The height of all that is not in `stacks`.
    head: f32,
}

impl<'a> Stack<'a> {
    fn new(steps: &'a [Step], depth: usize, language: Language) -> Self {
        let blocks: Vec<_> = steps.iter().map(|step| Block::new(step, depth, language)).collect();
        let width = blocks.iter().map(|block| block.width).fold(LEAST_COLUMN, f32::max);
        Self { blocks, label: Vec::new(), width, height: 0.0 }
    }

    fn labelled(self, label: &str) -> Self {
        let label = wrap(label, COLUMNS[COLUMNS.len() - 1]);
        Self { width: self.width.max(padded(&label)[0]), label, ..self }
    }

    fn fit(&mut self, width: f32) {
        self.blocks.iter_mut().for_each(|block| block.fit(width));
        (self.width, self.height) = (width, self.blocks.iter().map(Block::height).sum::<f32>().max(EMPTY_HEIGHT));
    }

    /// The last block takes the height that is left over.
    fn draw(&self, frame: Frame, diagram: &mut Diagram) {
        if self.blocks.is_empty() {
            diagram.rectangle(frame, 0.0, Tint::Paper);
            diagram.centred([frame.centre()[0], frame.centre()[1] - LINE_HEIGHT / 2.0], &["∅"], Tint::Faint);
        }
        let mut top = frame.top;
        for (index, block) in self.blocks.iter().enumerate() {
            let bottom = if index + 1 == self.blocks.len() { frame.bottom } else { top + block.height() };
            block.draw(Frame { top, bottom, ..frame }, diagram);
            top = bottom;
        }
    }
}

impl<'a> Block<'a> {
    fn new(step: &'a Step, depth: usize, language: Language) -> Self {
        let column = |steps: &'a [Step], label| Stack::new(steps, depth + 1, language).labelled(label);
        let stacks = match &step.kind {
            StepKind::Plain | StepKind::Call | StepKind::Exit => Vec::new(),
            StepKind::Headed(body) | StepKind::Footed(body) => vec![Stack::new(body, depth, language)],
            StepKind::Either { then, otherwise } => {
                vec![column(then, language.pick("ja", "yes")), column(otherwise, language.pick("nein", "no"))]
            }
            StepKind::Cases { branches, .. } => {
                branches.iter().map(|branch| column(&branch.body, branch.label.get(language))).collect()
            }
        };
        let is_choice = matches!(step.kind, StepKind::Either { .. } | StepKind::Cases { .. });
        let lines = wrap(step.text.get(language), COLUMNS[(depth + usize::from(is_choice)).min(COLUMNS.len() - 1)]);
        let ([text, head], inner) = (padded(&lines), stacks.iter().map(|stack| stack.width).sum::<f32>());
        let width = match step.kind {
            StepKind::Plain => text,
            StepKind::Call | StepKind::Exit => text + 2.0 * SIGN,
            StepKind::Headed(_) | StepKind::Footed(_) => text.max(BAR + inner),
            StepKind::Either { .. } | StepKind::Cases { .. } => inner.max(text * TRIANGLE_ROOM),
        };
        Self { kind: &step.kind, place: &step.place, lines, stacks, width, head }
    }

    fn fit(&mut self, width: f32) {
        self.width = width;
        match self.kind {
            StepKind::Either { .. } | StepKind::Cases { .. } => {
                let share = width / self.stacks.iter().map(|stack| stack.width).sum::<f32>();
                self.stacks.iter_mut().for_each(|stack| stack.fit(stack.width * share));
                self.head = self.triangle_height() + self.label_row();
            }
            _ => self.stacks.iter_mut().for_each(|stack| stack.fit(width - BAR)),
        }
    }

    /// So high that the triangle is still as wide as the question at the question's foot.
    fn triangle_height(&self) -> f32 {
        let [width, height] = padded(&self.lines);
        ((height - LEADING) / (1.0 - width / self.width)).max(LEAST_CHOICE_HEAD).ceil()
    }

    /// Yes and no stand beside the triangle; the labels of cases need a row below it.
    fn label_row(&self) -> f32 {
        let highest = self.stacks.iter().map(|stack| extent(&stack.label)[1]).fold(0.0, f32::max);
        if matches!(self.kind, StepKind::Cases { .. }) { highest + LEADING } else { 0.0 }
    }

    fn height(&self) -> f32 {
        self.head + self.stacks.iter().map(|stack| stack.height).fold(0.0, f32::max)
    }

    fn draw(&self, frame: Frame, diagram: &mut Diagram) {
        let Frame { left, top, right, bottom } = frame;
        let fill = match self.kind {
            StepKind::Plain | StepKind::Call | StepKind::Exit => Tint::Paper,
            StepKind::Headed(_) | StepKind::Footed(_) => Tint::Control,
            StepKind::Either { .. } | StepKind::Cases { .. } => Tint::Condition,
        };
        diagram.rectangle(frame, 0.0, fill);
        let head = Frame { bottom: top + self.head, ..frame };
        let (own, indent) = match self.kind {
            StepKind::Plain => (frame, 0.0),
            StepKind::Call => {
                [left + SIGN, right - SIGN].into_iter().for_each(|x| diagram.line([[x, top], [x, bottom]]));
                (frame, SIGN)
            }
            StepKind::Exit => {
                diagram.line([[left + 2.0 * SIGN, top], [left, frame.centre()[1]], [left + 2.0 * SIGN, bottom]]);
                (frame, 2.0 * SIGN)
            }
            StepKind::Headed(_) => {
                self.stacks[0].draw(Frame { left: left + BAR, top: head.bottom, ..frame }, diagram);
                (head, 0.0)
            }
            StepKind::Footed(_) => {
                let foot = Frame { top: bottom - self.head, ..frame };
                self.stacks[0].draw(Frame { left: left + BAR, bottom: foot.top, ..frame }, diagram);
                (foot, 0.0)
            }
            StepKind::Either { .. } => return self.draw_choice(frame, true, diagram),
            StepKind::Cases { is_last_the_rest, .. } => return self.draw_choice(frame, *is_last_the_rest, diagram),
        };
        diagram.paragraph([left + indent + PADDING, own.top + LEADING], &self.lines, Tint::Ink);
        diagram.tie(own, self.place);
    }

    /// The triangle's tip lies between the cases and the rest.
    fn draw_choice(&self, frame: Frame, is_last_the_rest: bool, diagram: &mut Diagram) {
        let Frame { left, top, right, .. } = frame;
        let rest = self.stacks.last().filter(|_| is_last_the_rest).map_or(0.0, |stack| stack.width);
        let (tip, height, head_end) = (right - rest, self.triangle_height(), top + self.head);
        diagram.line([[left, top], [tip, top + height], [right, top]]);
        let depth = (LEADING + extent(&self.lines)[1]) / height;
        let middle = (left + (tip - left) * depth + right - rest * depth) / 2.0;
        diagram.centred([middle, top + LEADING], &self.lines, Tint::Ink);
        diagram.tie(Frame { bottom: head_end, ..frame }, self.place);

        let mut start = left;
        for (index, stack) in self.stacks.iter().enumerate() {
            let column = Frame { left: start, right: start + stack.width, top: head_end, ..frame };
            let [label_width, label_height] = extent(&stack.label);
            let label_left = match self.kind {
                StepKind::Cases { .. } => column.centre()[0] - label_width / 2.0,
                _ if index == 0 => left + LEADING,
                _ => right - LEADING - label_width,
            };
            diagram.paragraph([label_left, head_end - label_height - 1.0], &stack.label, Tint::Ink);
            if index > 0 {
                diagram.line([[start, top + height * (start - left) / (tip - left)], [start, head_end]]);
            }
            stack.draw(column, diagram);
            start = column.right;
        }
    }
}
