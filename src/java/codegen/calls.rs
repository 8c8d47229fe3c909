//! Calls and `new`.

use super::emitter::Emitter;
use super::expressions::{Into, assigns_locals};
use super::null_messages::Use;
use super::places::store_field;
use super::{Generator, Routine};
use crate::java::bytecode::{COPIED_ARGUMENTS, ClassIndex, Instruction, Operands, Register, Shape};
use crate::java::check::typed::{Call, Expression, ExpressionKind, MethodId, New, Statement, StatementKind};
use crate::source::{Origin, Span};

impl Generator<'_> {
    /// Whether it is a constructor that does nothing, and in which no debugger could stop.
    fn is_idle_constructor(&mut self, method: MethodId) -> bool {
        let info = self.info(method);
        if info.name != "<init>" || !info.parameters.is_empty() {
            return false;
        }
        let owner = self.class(info.owner);
        let is_hidden = info.is_generated || self.program.class(owner).origin == Origin::Library;
        is_hidden && self.checked.body(method).is_some_and(|body| self.are_idle(&body.block.statements))
    }

    fn are_idle(&mut self, statements: &[Statement]) -> bool {
        statements.iter().all(|statement| match &statement.kind {
            StatementKind::Block(block) => self.are_idle(&block.statements),
            StatementKind::Expression(Expression { kind: ExpressionKind::Call(call), .. }) => {
                self.is_idle_constructor(call.method)
            }
            _ => false,
        })
    }
}

impl Emitter<'_, '_> {
    pub fn call(&mut self, call: &Call, into: Into) -> Register {
        let (top, span) = (self.top, call.name_span);
        if self.generator.is_idle_constructor(call.method) {
            return self.destination(into, top);
        }
        let receiver = call.receiver.as_ref();
        let register = receiver.map(|it| self.lasting_value(it, || call.arguments.iter().any(assigns_locals)));
        let mut operands = self.arguments(top, register, &call.arguments);
        let info = self.generator.info(call.method);
        if info.is_static && !info.is_native {
            let owner = self.generator.class(info.owner);
            self.ensure_initialised(owner, span);
        }
        operands.result = self.destination(into, top);
        let instruction = match call.is_virtual {
            true => Instruction::CallVirtual(operands, self.generator.selector(call.method)),
            false => {
                Instruction::Call(receiver.is_some(), operands, self.generator.request(Routine::Method(call.method)))
            }
        };
        match receiver {
            Some(receiver) => self.emit_using(instruction, span, Use::Invoke(call), receiver),
            None => self.emit(instruction, span),
        }
        operands.result
    }

    /// Evaluates the arguments. The callee's frame may cover all registers from `top` on.
    fn arguments(&mut self, top: usize, receiver: Option<Register>, values: &[Expression]) -> Operands {
        let mut arguments = [0; COPIED_ARGUMENTS];
        let first = usize::from(receiver.is_some());
        arguments[..first].copy_from_slice(receiver.as_slice());
        for (index, (register, value)) in arguments[first..].iter_mut().zip(values).enumerate() {
            *register = self.lasting_value(value, || values[index + 1..].iter().any(assigns_locals));
        }
        let window = top.max(self.top.saturating_sub(1 + COPIED_ARGUMENTS));
        self.reserve(window + 1 + COPIED_ARGUMENTS);
        values.iter().skip(COPIED_ARGUMENTS - first).for_each(|value| self.push_value(value));
        let window = self.register_at(window);
        Operands { result: window, window, arguments }
    }

    /// Calls exactly this method, with at most two arguments, from code that has no source.
    pub fn call_generated(&mut self, method: MethodId, arguments: &[Register]) {
        let top = self.top;
        let mut operands = self.arguments(top, None, &[]);
        operands.arguments[..arguments.len()].copy_from_slice(arguments);
        let routine = self.generator.request(Routine::Method(method));
        self.emit(Instruction::Call(false, operands, routine), Span::default());
        self.top = top;
    }

    pub fn allocate_object(&mut self, to: Register, class: ClassIndex, span: Span) {
        self.generator.instantiate(class);
        self.ensure_initialised(class, span);
        let Shape::Object { words, .. } = self.generator.program.class(class).shape else {
            unreachable!("an array has no constructor")
        };
        self.emit(Instruction::New(to, class, words), span);
    }

    pub fn new_object(&mut self, new: &New, into: Into, span: Span) -> Register {
        let (object, class) = (self.workplace(into), self.generator.class(new.class));
        let top = self.top;
        self.allocate_object(object, class, span);
        for (field, value) in &new.presets {
            let (register, field) = (self.value(value), self.generator.field(*field));
            self.emit(store_field(field, object, register), span);
            self.top = top;
        }
        if let Some(constructor) = new.constructor.filter(|&it| !self.generator.is_idle_constructor(it)) {
            let operands = self.arguments(top, Some(object), &new.arguments);
            let routine = self.generator.request(Routine::Method(constructor));
            self.emit(Instruction::Call(false, operands, routine), span);
            self.top = top;
        }
        self.deliver(object, into, span)
    }
}
