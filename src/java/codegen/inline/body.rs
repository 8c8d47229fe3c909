//! A method's code apart from the program, with addresses counted from its own start.

use super::{MOST_IN_ALL, MOST_WARM};
use crate::java::bytecode::{Address, Handler, Instruction, Register};
use crate::source::Span;

#[derive(Clone, Copy)]
pub(super) struct Line {
    /// A call still holds its callee's old address.
    pub instruction: Instruction,
    pub span: Span,
    pub written_in: u32,
    /// A debugger or a table of the program may point at it, so it has to stay.
    pub is_pinned: bool,
    /// It seldom runs.
    pub is_cold: bool,
}

#[derive(Default)]
pub(super) struct Body {
    pub lines: Vec<Line>,
    /// The method in which a bridge goes on after its lines.
    pub tail: Option<usize>,
    /// Inner ones first.
    pub handlers: Vec<Handler>,
    pub frame: Register,
    pub is_inlinable: bool,
}

impl Body {
    pub fn end(&self) -> Address {
        self.lines.len() as Address
    }

    pub fn instructions(&self) -> impl DoubleEndedIterator<Item = Instruction> {
        self.lines.iter().map(|line| line.instruction)
    }

    /// Whether it is small, and has nothing that depends on where it stands.
    pub fn can_be_copied(&self) -> bool {
        use Instruction::*;
        let is_bound =
            |it| matches!(it, Switch(..) | SwitchOnString(..) | EnterFinally(..) | Overflow | Initialised(..));
        self.lines.len() <= MOST_IN_ALL
            && !self.instructions().any(is_bound)
            && self.lines.iter().filter(|line| !line.is_cold).count() <= MOST_WARM
    }

    /// For each line and for the end, whether anything but the line before it leads there.
    pub fn targets(&self) -> Vec<bool> {
        let mut is_target = vec![false; self.lines.len() + 1];
        let targets = self.instructions().filter_map(Instruction::target);
        targets.chain(self.handlers.iter().map(|handler| handler.target)).for_each(|it| is_target[it as usize] = true);
        is_target
    }

    /// Takes out jumps that lead nowhere new, and what cannot be reached. Gives each line's new address, and the end's.
    pub fn tidy(&mut self) -> Vec<Address> {
        self.shorten_jumps();
        let is_target = self.targets();
        let mut is_kept = vec![true; self.lines.len()];
        let mut is_reached = true;
        for (at, line) in self.lines.iter().enumerate() {
            is_reached |= is_target[at] || line.is_pinned;
            is_kept[at] = is_reached;
            is_reached &= line.instruction.falls_through();
        }
        let mut next = self.lines.len();
        for at in (0..self.lines.len()).rev() {
            let is_just_ahead = |target: Address| (at + 1..=next).contains(&(target as usize));
            if let (Instruction::Jump(target), false) = (self.lines[at].instruction, self.lines[at].is_pinned) {
                // A test that only skips this jump can make it instead.
                let test =
                    self.lines[..at].last().map(|line| line.instruction).filter(|_| is_kept[at] && !is_target[at]);
                let inverted =
                    test.filter(|it| it.target().is_some_and(is_just_ahead)).and_then(|it| it.inverted(target));
                is_kept[at] &= !is_just_ahead(target) && inverted.is_none();
                if let Some(inverted) = inverted {
                    self.lines[at - 1].instruction = inverted;
                }
            }
            if is_kept[at] {
                next = at;
            }
        }
        self.keep(&is_kept)
    }

    /// Moves the cold lines behind the others, which then follow each other without jumps. Gives the new addresses.
    pub fn move_cold_to_end(&mut self) -> Vec<Address> {
        let (mut warm, mut cold) = (Vec::new(), Vec::new());
        for (at, &line) in self.lines.iter().enumerate() {
            let part = if line.is_cold { &mut cold } else { &mut warm };
            part.push((Some(at), line));
            if line.instruction.falls_through() && self.lines.get(at + 1).is_some_and(|it| it.is_cold != line.is_cold) {
                part.push((None, Line { instruction: Instruction::Jump(at as Address + 1), ..line }));
            }
        }
        warm.append(&mut cold);
        let mut moved = vec![warm.len() as Address; self.lines.len() + 1];
        for (address, (at, _)) in (0..).zip(&warm) {
            at.iter().for_each(|&at| moved[at] = address);
        }
        self.lines = warm.into_iter().map(|(_, line)| line).collect();
        let targets = self.lines.iter_mut().filter_map(|line| line.instruction.target_mut());
        targets.for_each(|target| *target = moved[*target as usize]);
        for handler in std::mem::take(&mut self.handlers) {
            let mut covered = moved[handler.covers.start as usize..handler.covers.end as usize].to_vec();
            covered.sort_unstable();
            self.handlers.extend(covered.chunk_by(|a, b| a + 1 == *b).map(|run| Handler {
                covers: run[0]..run[run.len() - 1] + 1,
                target: moved[handler.target as usize],
                ..handler
            }));
        }
        moved
    }

    fn shorten_jumps(&mut self) {
        for at in 0..self.lines.len() {
            let line = self.lines[at];
            let Some(there) = line.instruction.target().and_then(|target| self.lines.get(target as usize)) else {
                continue;
            };
            match (there.instruction, line.instruction) {
                _ if there.is_pinned => {}
                (Instruction::Jump(further), _) => {
                    self.lines[at].instruction.target_mut().into_iter().for_each(|it| *it = further)
                }
                (exit, Instruction::Jump(_)) if exit.is_return() => self.lines[at].instruction = exit,
                _ => {}
            }
        }
    }

    fn keep(&mut self, is_kept: &[bool]) -> Vec<Address> {
        let counts = is_kept.iter().scan(0, |count, &is_kept| {
            *count += Address::from(is_kept);
            Some(*count)
        });
        let moved: Vec<Address> = std::iter::once(0).chain(counts).collect();
        let mut is_kept = is_kept.iter();
        self.lines.retain(|_| is_kept.next() == Some(&true));
        let targets = self.lines.iter_mut().filter_map(|line| line.instruction.target_mut());
        targets.for_each(|target| *target = moved[*target as usize]);
        self.handlers.iter_mut().for_each(|handler| handler.move_by(|address| moved[address as usize]));
        moved
    }
}
