//! Writes a method anew, with the bodies of its callees in place of their calls.

use super::body::{Body, Line};
use super::{Inliner, MOST_REGISTERS};
use crate::java::bytecode::Instruction::{self, *};
use crate::java::bytecode::{Access, Address, COPIED_ARGUMENTS, Handler, Operands, Part, Register};
use crate::java::codegen::emitter::FIRST_ARGUMENT;

/// The method that is being written.
struct Caller {
    body: Body,
    is_visible: bool,
    is_static: bool,
    /// The lines whose jumps still hold addresses of the old code.
    unresolved: Vec<usize>,
}

/// A call that is being replaced.
struct Site {
    line: Line,
    address: Address,
    has_receiver: bool,
    operands: Operands,
    /// What the caller does right after it.
    next: Instruction,
}

impl Caller {
    fn push_to_old(&mut self, line: Line) {
        self.unresolved.push(self.body.lines.len());
        self.body.lines.push(line);
    }
}

impl Inliner<'_> {
    pub(super) fn rewritten(&mut self, index: usize, level: usize) -> Body {
        let (old, method) = (self.old_code(index), &self.program.methods[index]);
        let body = Body { frame: method.frame, lines: Vec::with_capacity(old.len()), ..Body::default() };
        let mut caller =
            Caller { body, is_visible: method.is_visible, is_static: method.is_static, unresolved: Vec::new() };
        let code = &self.program.code[old.clone()];
        let is_cold = self.cold(code);
        // A switch's table points at lines that nothing else leads to.
        let is_pinned = caller.is_visible || code.iter().any(|it| matches!(it, Switch(..) | SwitchOnString(..)));
        for address in old.clone() {
            let (instruction, span) = (self.program.code[address], self.program.spans[address]);
            let line =
                Line { instruction, span, written_in: index as u32, is_pinned, is_cold: is_cold[address - old.start] };
            self.moved[address] = caller.body.end();
            match instruction {
                Call(has_receiver, operands, entry) if !line.is_cold => {
                    let (callee, next) = (self.method_entered_at(entry), self.program.code[address + 1]);
                    let site = Site { line, address: address as Address, has_receiver, operands, next };
                    if !(self.prepare(callee, level) && self.splice(&mut caller, &site, callee)) {
                        caller.body.lines.push(line);
                    }
                }
                Jump(entry) if !old.contains(&(entry as usize)) => self.continue_bridge(&mut caller.body, entry, level),
                _ if instruction.target().is_some() => caller.push_to_old(line),
                _ => caller.body.lines.push(line),
            }
        }

        let Caller { mut body, unresolved, is_visible, .. } = caller;
        let end = body.end();
        let moved = |address: Address| if address as usize == old.end { end } else { self.moved[address as usize] };
        for at in unresolved {
            body.lines[at].instruction.target_mut().into_iter().for_each(|target| *target = moved(*target));
        }
        let mut own = std::mem::take(&mut self.program.methods[index].handlers);
        own.iter_mut().for_each(|handler| handler.move_by(moved));
        body.handlers.append(&mut own);
        let mut follow = |moved: Vec<Address>| {
            self.moved[old.clone()].iter_mut().for_each(|address| *address = moved[*address as usize]);
        };
        // A debugger knows the user's variables by ranges of code, so there every line stays in its statement.
        let has_cold_part = body.lines.iter().position(|line| line.is_cold).is_some_and(|first| first > 0);
        if has_cold_part && !is_pinned && body.tail.is_none() {
            follow(body.move_cold_to_end());
        }
        follow(body.tidy());
        body.is_inlinable = !is_visible && body.can_be_copied();
        body
    }

    /// A bridge has its target's frame, so that target's lines follow as they are.
    fn continue_bridge(&mut self, bridge: &mut Body, entry: Address, level: usize) {
        let index = self.method_entered_at(entry);
        let is_ready = self.prepare(index, level);
        let Some(target) = self.bodies[index].as_ref().filter(|_| is_ready) else { return bridge.tail = Some(index) };
        let start = bridge.end();
        let is_repeated = |line: &Line| bridge.lines.iter().any(|cast| cast.instruction == line.instruction);
        let repeated = target.lines.iter().take_while(|line| is_repeated(line)).count();
        for (at, mut line) in target.lines.iter().copied().enumerate() {
            if at < repeated {
                line.instruction = Jump(at as Address + 1);
            }
            line.instruction.target_mut().into_iter().for_each(|address| *address += start);
            bridge.lines.push(line);
        }
        bridge.handlers.clone_from(&target.handlers);
        bridge.handlers.iter_mut().for_each(|handler| handler.move_by(|address| address + start));
        bridge.frame = bridge.frame.max(target.frame);
    }

    /// Gives false, and writes nothing, if the caller would get too many registers.
    fn splice(&mut self, caller: &mut Caller, site: &Site, index: usize) -> bool {
        let Some(callee) = &self.bodies[index] else { return false };
        let parameters = self.program.methods[index].parameters;
        // The callee's own registers lie above all arguments, so that those can be used where they are.
        let base = usize::from(site.operands.window) + usize::from(parameters).max(COPIED_ARGUMENTS);
        if base + usize::from(callee.frame) > MOST_REGISTERS {
            return false;
        }
        caller.body.frame = caller.body.frame.max(base as Register + callee.frame);
        let is_target = callee.targets();
        let first = caller.body.lines.len();
        let registers = pass_arguments(caller, site, callee, parameters, base as Register, is_target[0]);
        let is_statement = self.program.statements.binary_search_by_key(&site.address, |start| start.address).is_ok();
        // A breakpoint needs an instruction that runs once.
        if is_statement && caller.body.lines.len() == first && is_target[0] {
            caller.body.lines.push(Line { instruction: Jump(first as Address + 1), ..site.line });
        }

        let mut starts = Vec::with_capacity(callee.lines.len() + 1);
        let mut inner_jumps = Vec::new();
        for (at, line) in callee.lines.iter().enumerate() {
            starts.push(caller.body.end());
            let mut line = Line { span: site.line.span, ..*line };
            line.instruction.visit_registers(|register, _| *register = registers[usize::from(*register)]);
            if let Concatenate(_, table) = &mut line.instruction {
                let mut parts = self.program.concatenations[*table as usize].clone();
                for part in &mut parts {
                    if let Part::Value(_, register) = part {
                        *register = registers[usize::from(*register)];
                    }
                }
                *table = self.program.concatenations.len() as u32;
                self.program.concatenations.push(parts);
            }
            if line.instruction.is_return() {
                leave(caller, site, line, (at > 0 && !is_target[at]).then_some(base as Register));
            } else {
                inner_jumps.extend(line.instruction.target().map(|_| caller.body.lines.len()));
                caller.body.lines.push(line);
            }
        }
        starts.push(caller.body.end());
        if let Some(target) = callee.tail {
            let instruction = Call(false, site.operands, self.program.methods[target].entry);
            caller.body.lines.push(Line { instruction, ..site.line });
        }
        for at in inner_jumps {
            caller.body.lines[at].instruction.target_mut().into_iter().for_each(|it| *it = starts[*it as usize]);
        }
        for handler in &callee.handlers {
            let mut handler = Handler { register: registers[usize::from(handler.register)], ..handler.clone() };
            handler.move_by(|address| starts[address as usize]);
            caller.body.handlers.push(handler);
        }
        caller.body.lines[first].is_pinned = site.line.is_pinned;
        self.added += callee.lines.len();
        true
    }
}

/// Writes what has to come before the callee's lines, and gives the caller's register for each of the callee's.
fn pass_arguments(
    caller: &mut Caller,
    site: &Site,
    callee: &Body,
    parameters: Register,
    base: Register,
    starts_with_loop: bool,
) -> Vec<Register> {
    let Operands { window, arguments, .. } = site.operands;
    let mut is_written = vec![false; callee.frame.into()];
    for mut instruction in callee.instructions() {
        instruction.visit_registers(|register, access| is_written[usize::from(*register)] |= access == Access::Written);
    }
    let fails_on_null = matches!(
        callee.instructions().next(),
        Some(
            GetField(_, FIRST_ARGUMENT, _)
                | GetWideField(_, FIRST_ARGUMENT, _)
                | AddToField(FIRST_ARGUMENT, ..)
                | Lock(FIRST_ARGUMENT)
        )
    );
    let checks_at_once = fails_on_null && !starts_with_loop && !is_written[..=parameters.into()].contains(&true);
    // In the user's code the first line stands for the call, and has its message about null.
    let is_this = !caller.is_static && !caller.is_visible && arguments[0] == FIRST_ARGUMENT;
    if site.has_receiver && !is_this && !checks_at_once {
        caller.body.lines.push(Line { instruction: NullCheck(arguments[0]), ..site.line });
    }
    // Register 0 stands for an argument that is not there.
    let mut registers: Vec<Register> = (0..callee.frame).map(|it| if it == 0 { 0 } else { base + it }).collect();
    for parameter in 1..=usize::from(parameters) {
        let argument = arguments.get(parameter - 1).copied().unwrap_or(window + parameter as Register);
        if is_written[parameter] {
            caller.body.lines.push(Line { instruction: Move(registers[parameter], argument), ..site.line });
        } else {
            registers[parameter] = argument;
        }
    }
    registers
}

/// Writes what stands for one of the callee's returns. `own_from` is where the callee's registers begin, if only the
/// line before leads to this one.
fn leave(caller: &mut Caller, site: &Site, line: Line, own_from: Option<Register>) {
    let Operands { result, window, .. } = site.operands;
    let mut onwards = site.address + 1;
    match (line.instruction, site.next) {
        (Return(_) | ReturnConstant(_), Return(given)) if given == result && !caller.is_visible => {
            return caller.body.lines.push(line);
        }
        // A result in the callee's window is nobody's variable: only this test reads it.
        (ReturnConstant(bits), IfWithin(tested, interval, target)) if tested == result && result == window => {
            onwards = if interval.contains(bits as i32) { target } else { onwards + 1 };
        }
        (ReturnConstant(bits), _) => caller.body.lines.push(Line { instruction: Constant(result, bits), ..line }),
        (Return(value), _) if value != result => {
            let mut is_delivered = false;
            let before = caller.body.lines.last_mut().filter(|_| own_from.is_some_and(|base| value > base));
            if let Some(before) = before.filter(|it| it.instruction.target().is_none()) {
                before.instruction.visit_registers(|register, access| {
                    if (*register, access) == (value, Access::Written) {
                        (*register, is_delivered) = (result, true);
                    }
                });
            }
            if !is_delivered {
                caller.body.lines.push(Line { instruction: Move(result, value), ..line });
            }
        }
        _ => {}
    }
    caller.push_to_old(Line { instruction: Jump(onwards), ..line });
}
