//! Copies small methods that users cannot see into their callers, since a call costs as much as six other instructions.
//! It works on the linked program, where it is known which virtual calls have only one target.

mod body;
mod splice;

use std::ops::Range;

use crate::java::bytecode::{Address, Instruction, Method, Program};
use body::Body;

/// The most instructions of a method that is inlined, apart from those that seldom run.
const MOST_WARM: usize = 48;
const MOST_IN_ALL: usize = 96;
/// How many instructions inlining may add to a program.
const MOST_ADDED: usize = 50_000;
/// How far the callees of callees are followed.
const MOST_LEVELS: usize = 8;
/// Callers stay below the size at which the interpreter checks the bounds of each register.
const MOST_REGISTERS: usize = 250;

/// Classes whose methods keep their frames. A wait is explained by the call that the user made, and output is slow anyway.
const KEPT: [&str; 6] =
    ["java.lang.Thread", "java.lang.Object", "java.util.concurrent.", "java.util.Timer", "java.io.", "de.hamster."];

/// Methods of the library that are called only to make room or to throw.
const SELDOM: [&str; 4] = ["reserve$", "grow$", "ensureCapacity", "checkIndex$"];

struct Inliner<'a> {
    program: &'a mut Program,
    /// By the index of the method, once it has been worked on.
    bodies: Vec<Option<Body>>,
    is_begun: Vec<bool>,
    /// For each instruction of the old code, where it starts in its method's new body.
    moved: Vec<Address>,
    added: usize,
}

pub(super) fn inline(program: &mut Program) {
    let (count, moved) = (program.methods.len(), vec![0; program.code.len()]);
    let bodies = std::iter::repeat_with(|| None).take(count).collect();
    let mut inliner = Inliner { program, bodies, is_begun: vec![false; count], moved, added: 0 };
    (0..count).for_each(|method| inliner.work_on(method, 0));
    inliner.lay_out();
}

impl Inliner<'_> {
    fn old_code(&self, method: usize) -> Range<usize> {
        let end = self.program.methods.get(method + 1).map_or(self.program.code.len(), |next| next.entry as usize);
        self.program.methods[method].entry as usize..end
    }

    fn method_entered_at(&self, entry: Address) -> usize {
        self.program.methods.partition_point(|method| method.entry < entry)
    }

    /// For each instruction, whether it leads straight to a `throw` or to a call that is seldom made.
    fn cold(&self, code: &[Instruction]) -> Vec<bool> {
        let mut is_cold = false;
        let backwards = code.iter().rev().map(|instruction| {
            is_cold = match *instruction {
                Instruction::Throw(_) => true,
                Instruction::Call(.., entry) if SELDOM.contains(&&*self.program.method_at(entry).name) => true,
                other => is_cold && other.falls_through() && other.target().is_none(),
            };
            is_cold
        });
        let mut all: Vec<bool> = backwards.collect();
        all.reverse();
        all
    }

    fn work_on(&mut self, method: usize, level: usize) {
        if !std::mem::replace(&mut self.is_begun[method], true) {
            self.bodies[method] = Some(self.rewritten(method, level));
        }
    }

    /// Whether the method can be inlined. If so, its body is ready.
    fn prepare(&mut self, callee: usize, level: usize) -> bool {
        let method = &self.program.methods[callee];
        let owner = &self.program.class(method.owner).name;
        if method.is_visible || self.old_code(callee).len() > MOST_IN_ALL || self.added > MOST_ADDED {
            return false;
        }
        if KEPT.iter().any(|kept| owner.starts_with(kept)) {
            return false;
        }
        if level < MOST_LEVELS {
            self.work_on(callee, level + 1);
        }
        self.bodies[callee].as_ref().is_some_and(|body| body.is_inlinable)
    }

    /// Puts the bodies one after the other, and moves every address that the program holds.
    fn lay_out(mut self) {
        let bodies: Vec<Body> = self.bodies.drain(..).flatten().collect();
        let mut entries = Vec::with_capacity(bodies.len());
        let mut end = 0;
        for (method, body) in bodies.iter().enumerate() {
            let old = self.old_code(method);
            self.moved[old].iter_mut().for_each(|address| *address += end);
            entries.push(end);
            end += body.lines.len() as Address + Address::from(body.tail.is_some());
        }
        let Self { program, mut moved, .. } = self;
        moved.push(end);
        let shift = |address: &mut Address| *address = moved[*address as usize];
        let shift_range = |range: &mut Range<Address>| [&mut range.start, &mut range.end].map(shift);

        (program.code, program.spans) = (Vec::with_capacity(end as usize), Vec::with_capacity(end as usize));
        for ((index, body), method) in (0..).zip(bodies).zip(&mut program.methods) {
            let entry = entries[index as usize];
            for mut line in body.lines {
                match &mut line.instruction {
                    Instruction::Call(.., callee) => shift(callee),
                    other => other.target_mut().into_iter().for_each(|target| *target += entry),
                }
                program.code.push(line.instruction);
                program.spans.push(line.span);
                program.written_in.push(line.written_in);
            }
            if let Some(target) = body.tail {
                program.code.push(Instruction::Jump(entries[target]));
                program.spans.push(Default::default());
                program.written_in.push(index);
            }
            let Method { handlers, variables, loops, .. } = method;
            *handlers = body.handlers;
            handlers.iter_mut().for_each(|handler| handler.move_by(|address| address + entry));
            variables.iter_mut().for_each(|variable| _ = shift_range(&mut variable.scope));
            loops.iter_mut().for_each(|(code, _)| _ = shift_range(code));
            (method.entry, method.frame) = (entry, body.frame);
            program.largest_frame = program.largest_frame.max(body.frame.into());
        }
        program.dispatch.iter_mut().for_each(shift);
        program.classes.iter_mut().filter_map(|class| class.initialiser.as_mut()).for_each(shift);
        program.statements.iter_mut().map(|start| &mut start.address).for_each(shift);
        program.subjects.iter_mut().map(|subject| &mut subject.address).for_each(shift);
        program.switches.iter_mut().for_each(|table| table.visit_targets(shift));
        [&mut program.main, &mut program.thread_start].into_iter().for_each(shift);
    }
}
