//! Blocks: each method's stack under its name, and beside it the loose stacks.

use super::picture::Context;
use super::scene::{Diagram, Frame, Item, Pen, Point, Tint};
use super::text::{LINE_HEIGHT, text_width};
use crate::visual::PartId;
use crate::visual::blocks::{self, Block, Blocks, Meaning, Method};

const PADDING: f32 = 9.0;
/// What a block, or a condition, has above and below its content.
const RIM: f32 = 4.0;
const BAR: f32 = 18.0;
const FOOT: f32 = 12.0;
const EMPTY_BODY: f32 = 16.0;
const LEAST_WIDTH: f32 = 96.0;
const GAP: f32 = 40.0;

pub(super) fn draw(program: &Blocks, context: &Context) -> Diagram {
    let method = |method| Painter { program, context, diagram: Diagram::default(), is_loose: false }.method(method);
    Diagram::column(program.methods_in_order().into_iter().map(method))
}

/// One row of a block, or one condition: words, and the slots for conditions between them.
enum Piece<'a> {
    Word(&'a str),
    Slot(Row<'a>),
}

struct Row<'a> {
    pieces: Vec<Piece<'a>>,
    size: [f32; 2],
    tint: Tint,
}

impl<'a> Row<'a> {
    fn new(pieces: Vec<Piece<'a>>, tint: Tint) -> Self {
        let sizes = pieces.iter().map(Piece::size);
        let [width, height] = sizes.fold([PADDING, 0.0], |all, size| [all[0] + size[0] + PADDING, size[1].max(all[1])]);
        Self { pieces, size: [width, height + RIM], tint }
    }
}

impl Piece<'_> {
    fn size(&self) -> [f32; 2] {
        match self {
            Piece::Word(word) => [text_width(word), LINE_HEIGHT],
            Piece::Slot(row) => row.size,
        }
    }
}

struct Painter<'a> {
    program: &'a Blocks,
    context: &'a Context<'a>,
    diagram: Diagram,
    is_loose: bool,
}

impl<'a> Painter<'a> {
    fn method(mut self, method: &Method) -> Diagram {
        let language = self.context.language;
        let kind = if method.is_function {
            language.pick("Funktion", "function")
        } else {
            language.pick("Prozedur", "procedure")
        };
        let title = format!("{kind} {}", method.name);
        let hat = Frame::at([0.0; 2], [text_width(&title) + 2.0 * PADDING, LINE_HEIGHT + 4.0 * RIM]);
        self.diagram.rectangle(hat, 9.0, Tint::Call);
        self.diagram.title([PADDING, 2.0 * RIM], &title);
        self.stack(method.body, [0.0, hat.bottom]);

        self.is_loose = true;
        let left = self.diagram.items.iter().map(|item| item.bounds().right).fold(0.0, f32::max) + GAP;
        let mut top = 0.0;
        for loose in &method.loose {
            top = self
                .diagram
                .text([left, top], language.pick("lose, läuft nicht:", "loose, does not run:"), Tint::Faint)
                .bottom;
            if self.program.blocks[loose.first].is_condition {
                let row = self.condition(Some(loose.first));
                self.pill(&row, [left, top]);
                top += row.size[1];
            } else {
                top = self.stack(Some(loose.first), [left, top]);
            }
            top += PADDING;
        }
        self.diagram.finish()
    }

    /// Gives the y where it ends.
    fn stack(&mut self, first: Option<PartId>, [left, top]: Point) -> f32 {
        self.program.stack(first).fold(top, |top, id| self.statement(id, [left, top]))
    }

    fn statement(&mut self, id: PartId, [left, top]: Point) -> f32 {
        let block = &self.program.blocks[id];
        let rows = self.rows(block);
        let tint = match block.meaning() {
            Meaning::Action(_) => Tint::Action,
            Meaning::Call => Tint::Call,
            _ => Tint::Control,
        };
        // The outline runs round the rows, and along the bar between them.
        let (mut outline, mut bottom, count) = (vec![[left, top]], top, rows.len());
        for (index, row) in rows.into_iter().map(|pieces| Row::new(pieces, tint)).enumerate() {
            let height = if row.pieces.is_empty() { FOOT } else { row.size[1] + RIM };
            let frame = Frame::at([left, bottom], [row.size[0].max(LEAST_WIDTH), height]);
            self.fill(frame, tint);
            self.pieces(&row, frame);
            if index == usize::from(block.meaning() == Meaning::DoWhile) {
                self.context.tie(id, frame, &mut self.diagram);
            }
            outline.extend([[frame.right, frame.top], [frame.right, frame.bottom]]);
            bottom = frame.bottom;
            if index + 1 < count {
                bottom = self.stack(block.slots[index + 1], [left + BAR, bottom]).max(bottom + EMPTY_BODY);
                self.fill(Frame { top: frame.bottom - 1.0, right: left + BAR, bottom: bottom + 1.0, left }, tint);
                outline.extend([[left + BAR, frame.bottom], [left + BAR, bottom]]);
            }
        }
        outline.extend([[left, bottom], [left, top]]);
        self.diagram.line(outline);
        bottom
    }

    fn rows(&self, block: &'a Block) -> Vec<Vec<Piece<'a>>> {
        let piece = |piece| match piece {
            blocks::Piece::Word(word) => Piece::Word(word),
            blocks::Piece::Condition(slot) => Piece::Slot(self.condition(block.slots[slot])),
        };
        block.rows(self.context.language).into_iter().map(|row| row.into_iter().map(piece).collect()).collect()
    }

    fn condition(&self, slot: Option<PartId>) -> Row<'a> {
        let Some(block) = slot.map(|id| &self.program.blocks[id]) else {
            return Row::new(vec![Piece::Word(self.context.language.pick("(wahr)", "(true)"))], Tint::Paper);
        };
        let pieces = self.rows(block).into_iter().flatten().collect();
        Row::new(pieces, if block.meaning() == Meaning::Call { Tint::Call } else { Tint::Condition })
    }

    fn pill(&mut self, row: &Row, at: Point) {
        let (frame, fill) = (Frame::at(at, row.size), Some(self.shade(row.tint)));
        self.diagram.items.push(Item::Rectangle { frame, radius: 11.0, fill, edge: Some(Pen::FAINT) });
        self.pieces(row, frame);
    }

    fn pieces(&mut self, row: &Row, frame: Frame) {
        let mut left = frame.left + PADDING;
        for piece in &row.pieces {
            let [width, height] = piece.size();
            let at = [left, frame.centre()[1] - height / 2.0];
            match piece {
                Piece::Word(word) => {
                    _ = self.diagram.text(at, word, if self.is_loose { Tint::Faint } else { Tint::Ink })
                }
                Piece::Slot(inner) => self.pill(inner, at),
            }
            left += width + PADDING;
        }
    }

    fn fill(&mut self, frame: Frame, tint: Tint) {
        self.diagram.items.push(Item::Rectangle { frame, radius: 0.0, fill: Some(self.shade(tint)), edge: None });
    }

    fn shade(&self, tint: Tint) -> Tint {
        if self.is_loose { Tint::Shade } else { tint }
    }
}
