//! Writes one method: its instructions, labels, registers and tables.
//!
//! Registers are handed out like a stack. Whoever takes some notes `top` first, and puts it back afterwards.

use smol_str::SmolStr;

use super::statements::Exit;
use super::{Generator, Routine};
use crate::java::bytecode::{
    Address, COPIED_ARGUMENTS, ClassIndex, Handler, Instruction, Method, Register, StatementStart, Subject,
};
use crate::java::check::typed::Local;
use crate::source::Span;

/// The register of `this`, or of a static method's first parameter.
pub(super) const FIRST_ARGUMENT: Register = 1;
/// Leaves room for the arguments of a call above the last register.
const MAX_REGISTERS: usize = Register::MAX as usize - 300;

/// Stands for an address until the method is complete.
pub(super) type Label = Address;

pub(super) struct Emitter<'g, 'a> {
    pub generator: &'g mut Generator<'a>,
    pub method: Method,
    pub locals: &'g [Local],
    /// The register of each local that has been declared.
    pub registers: Vec<Register>,
    /// The first free register.
    pub top: usize,
    /// What a jump out of the current statement passes, outermost first.
    pub exits: Vec<Exit>,
    /// What `Previous` stands for.
    pub previous: Register,
    /// The variables whose scope has not ended, by their index in the method's.
    pub open_variables: Vec<usize>,
    frame: usize,
    labels: Vec<Address>,
    first_switch: usize,
}

impl<'g, 'a> Emitter<'g, 'a> {
    /// Starts a static method that users do not see.
    pub fn new(generator: &'g mut Generator<'a>, owner: ClassIndex, name: SmolStr) -> Self {
        let method = Method {
            name,
            owner,
            entry: generator.program.code.len() as Address,
            frame: 0,
            parameters: 0,
            is_static: true,
            is_visible: false,
            handlers: Vec::new(),
            variables: Vec::new(),
            loops: Vec::new(),
        };
        Self {
            first_switch: generator.program.switches.len(),
            generator,
            method,
            locals: &[],
            registers: Vec::new(),
            top: FIRST_ARGUMENT.into(),
            exits: Vec::new(),
            previous: 0,
            open_variables: Vec::new(),
            frame: 1 + COPIED_ARGUMENTS,
            labels: Vec::new(),
        }
    }

    /// The address of the next instruction.
    pub fn here(&self) -> Address {
        self.generator.program.code.len() as Address
    }

    pub fn emit(&mut self, instruction: Instruction, span: Span) {
        self.generator.program.code.push(instruction);
        self.generator.program.spans.push(span);
    }

    /// Notes that the next instruction can fail because of the expression at `span`.
    pub fn blame(&mut self, span: Span, if_null: Option<String>) {
        if self.method.is_visible {
            let address = self.here();
            self.generator.program.subjects.push(Subject { address, span, if_null });
        }
    }

    /// Notes that a debugger can stop before the next instruction.
    pub fn mark_statement(&mut self, span: Span, is_landmark: bool) {
        if !self.method.is_visible {
            return;
        }
        let address = self.here();
        let statements = &mut self.generator.program.statements;
        let replaced = statements.pop_if(|last| last.address == address);
        let is_landmark = is_landmark || address == self.method.entry || replaced.is_some_and(|it| it.is_landmark);
        statements.push(StatementStart { address, span, is_landmark });
    }

    pub fn allocate(&mut self) -> Register {
        self.reserve(self.top + 1);
        self.register_at(self.top - 1)
    }

    /// Takes all registers below `top`.
    pub fn reserve(&mut self, top: usize) {
        self.top = top;
        self.frame = self.frame.max(top);
    }

    /// Past the limit any number will do, since `finish` drops the code.
    pub fn register_at(&self, index: usize) -> Register {
        index.min(MAX_REGISTERS) as Register
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(0);
        self.labels.len() as Label - 1
    }

    pub fn bind(&mut self, label: Label) {
        self.labels[label as usize] = self.here();
    }

    /// Makes the next instruction the handler for the code from `start` to `end`.
    pub fn handle(&mut self, start: Address, end: Address, class: Option<ClassIndex>, register: Register) {
        self.method.handlers.push(Handler { covers: start..end, class, register, target: self.here() });
    }

    /// Emits what must come before a use of the class.
    pub fn ensure_initialised(&mut self, class: ClassIndex, span: Span) {
        let Some(class) = self.generator.initialised_class(class) else { return };
        let program = &self.generator.program;
        let owner = self.method.owner;
        // The machine makes strings and boxes without initialising their classes.
        let is_owner_ready = self.method.is_static || owner != program.known.string && owner != program.known.integer;
        let mut lineage = std::iter::successors(Some(owner), |&class| program.class(class).superclass);
        if !(is_owner_ready && lineage.any(|ready| ready == class)) {
            self.generator.request(Routine::Initialiser(class));
            self.emit(Instruction::Initialise(class), span);
        }
    }

    pub fn finish(mut self) {
        if self.frame > MAX_REGISTERS {
            self.replace_by_overflow();
        }
        let program = &mut self.generator.program;
        let resolve = |target: &mut Address| *target = self.labels[*target as usize];
        program.code[self.method.entry as usize..].iter_mut().filter_map(Instruction::target_mut).for_each(resolve);
        program.switches[self.first_switch..].iter_mut().for_each(|table| table.visit_targets(resolve));
        program.largest_frame = program.largest_frame.max(self.frame);
        program.methods.push(Method { frame: self.frame as Register, ..self.method });
    }

    fn replace_by_overflow(&mut self) {
        let (program, entry) = (&mut self.generator.program, self.method.entry);
        program.code.truncate(entry as usize);
        program.code.push(Instruction::Overflow);
        program.spans.truncate(entry as usize + 1);
        program.statements.retain(|statement| statement.address < entry);
        program.subjects.retain(|subject| subject.address < entry);
        self.method.handlers.clear();
        self.method.variables.clear();
        self.frame = 1 + COPIED_ARGUMENTS;
    }
}
