//! Expressions. A local's value is used straight from its register, unless a later operand may assign it.

use super::classes::{component_of, kind_of};
use super::conditions::is_test;
use super::emitter::{Emitter, FIRST_ARGUMENT};
use super::null_messages::Use;
use super::operators::constant_bits;
use super::places::store_element;
use crate::java::bytecode::{Instruction, Kind, LENGTH, Part, Register};
use crate::java::check::typed::{Constant, Expression, ExpressionKind, RuntimeType};
use crate::source::Span;

/// Where a value is wanted.
#[derive(Clone, Copy)]
pub(super) enum Into {
    /// Any register, which stays taken.
    Any,
    /// One that the expression may read, so it is written last.
    Local(Register),
    /// One that nothing else sees yet.
    Fresh(Register),
}

pub(super) fn kind(expression: &Expression) -> Kind {
    expression.ty.primitive().map_or(Kind::Reference, Kind::Primitive)
}

/// Whether evaluating it may change a local.
pub(super) fn assigns_locals(expression: &Expression) -> bool {
    use ExpressionKind::*;
    let any = |expressions: &[Expression]| expressions.iter().any(assigns_locals);
    match &expression.kind {
        Constant(_) | Null | This | Local(_) | Previous | ClassLiteral(_) | Field(None, _) => false,
        Switch(_) | Bind(..) | InstanceOf { binding: Some(_), .. } => true,
        Assign { target, value } | Update { target, value, .. } => {
            matches!(target.kind, Local(_)) || assigns_locals(target) || assigns_locals(value)
        }
        Field(Some(a), _) | Length(a) | Unary(_, a) | Convert(a) | Cast(a, _) | CloneArray(a) => assigns_locals(a),
        InstanceOf { operand, .. } => assigns_locals(operand),
        Element { array: a, index: b } | Binary(_, a, b) | Sequence(a, b) => assigns_locals(a) || assigns_locals(b),
        Conditional { condition, then, otherwise } => [condition, then, otherwise].iter().any(|it| assigns_locals(it)),
        Concatenate(values) | NewArray { lengths: values, .. } | ArrayValues { values, .. } => any(values),
        Call(call) => any(call.receiver.as_slice()) || any(&call.arguments),
        New(new) => any(&new.arguments) || new.presets.iter().any(|(_, value)| assigns_locals(value)),
    }
}

impl Emitter<'_, '_> {
    pub fn value(&mut self, expression: &Expression) -> Register {
        self.compute(expression, Into::Any)
    }

    /// A value that lasts while later operands are evaluated, even if they may assign locals.
    pub fn lasting_value(&mut self, expression: &Expression, may_be_assigned: impl FnOnce() -> bool) -> Register {
        let top = self.top;
        let register = self.value(expression);
        if usize::from(register) >= top || !may_be_assigned() {
            return register;
        }
        let copy = self.allocate();
        self.deliver(register, Into::Fresh(copy), expression.span)
    }

    pub fn operands(&mut self, left: &Expression, right: &Expression) -> (Register, Register) {
        (self.lasting_value(left, || assigns_locals(right)), self.value(right))
    }

    /// Frees the registers from `top` on, which hold operands, and gives the one for their result.
    pub fn destination(&mut self, into: Into, top: usize) -> Register {
        self.top = top;
        match into {
            Into::Any => self.allocate(),
            Into::Local(register) | Into::Fresh(register) => register,
        }
    }

    /// A register for building a value in several steps, which `deliver` then takes where it is wanted.
    pub fn workplace(&mut self, into: Into) -> Register {
        if let Into::Fresh(register) = into { register } else { self.allocate() }
    }

    pub fn deliver(&mut self, register: Register, into: Into, span: Span) -> Register {
        match into {
            Into::Local(wanted) | Into::Fresh(wanted) if wanted != register => {
                self.emit(Instruction::Move(wanted, register), span);
                wanted
            }
            _ => register,
        }
    }

    /// Evaluates it only for what it does.
    pub fn effect(&mut self, expression: &Expression) {
        let top = self.top;
        match &expression.kind {
            ExpressionKind::Update { target, value, .. } => self.update_for_effect(target, value, expression.span),
            ExpressionKind::Sequence(first, second) => [first, second].into_iter().for_each(|it| self.effect(it)),
            _ => _ = self.value(expression),
        }
        self.top = top;
    }

    pub fn compute(&mut self, expression: &Expression, into: Into) -> Register {
        use ExpressionKind::*;
        let (top, span) = (self.top, expression.span);
        match &expression.kind {
            _ if is_test(expression) => self.choose(expression, into, |it, value, to| {
                it.emit(Instruction::Constant(to, value.into()), span);
            }),
            Constant(self::Constant::String(text)) => {
                let index = self.generator.string(text);
                self.produce(into, top, span, |to| Instruction::LoadString(to, index))
            }
            Constant(_) | Null => {
                self.produce(into, top, span, |to| Instruction::Constant(to, constant_bits(expression).unwrap_or(0)))
            }
            This => self.deliver(FIRST_ARGUMENT, into, span),
            Previous => self.deliver(self.previous, into, span),
            Local(_) | Field(..) | Element { .. } => {
                let place = self.place(expression, || false);
                self.load(place, into, top, span)
            }
            Length(array) => {
                let (register, to) = (self.value(array), self.destination(into, top));
                self.emit_using(Instruction::GetField(to, register, LENGTH), span, Use::Length, array);
                to
            }
            CloneArray(array) => {
                let register = self.value(array);
                self.blame(array.span, None);
                self.produce(into, top, span, |to| Instruction::CloneArray(to, register))
            }
            Assign { target, value } => self.assign(target, value, into, span),
            Update { target, value, gives_previous } => self.update(target, value, *gives_previous, into, span),
            Unary(operator, operand) => self.unary(*operator, operand, into, span),
            Binary(operator, left, right) => self.binary(*operator, left, right, into, span),
            Convert(operand) => self.convert(operand, kind(expression), into, span),
            Conditional { condition, then, otherwise } => self.choose(condition, into, |it, value, to| {
                it.compute(if value { then } else { otherwise }, Into::Local(to));
            }),
            Cast(operand, ty) => {
                let object = self.compute(operand, if let Into::Fresh(_) = into { into } else { Into::Any });
                let class = self.generator.runtime_class(*ty);
                if class != self.generator.program.known.object {
                    self.emit(Instruction::Cast(object, class), span);
                }
                self.deliver(object, into, span)
            }
            InstanceOf { operand, ty, binding } => {
                // Nothing reads a binding unless the test holds, so it can be set in any case.
                let object =
                    self.compute(operand, binding.map_or(Into::Any, |it| Into::Local(self.registers[it.index()])));
                let class = self.generator.runtime_class(*ty);
                self.produce(into, top, span, |to| Instruction::InstanceOf(to, object, class))
            }
            Bind(local, value) => {
                self.compute(value, Into::Local(self.registers[local.index()]));
                self.produce(into, top, span, |to| Instruction::Constant(to, 1))
            }
            Concatenate(parts) => self.concatenate(parts, into, span),
            Call(call) => self.call(call, into),
            New(new) => self.new_object(new, into, span),
            NewArray { ty, lengths } => self.new_array(*ty, lengths, into, span),
            ArrayValues { ty, values } => self.array_values(*ty, values, into, span),
            ClassLiteral(ty) => {
                let class = self.generator.runtime_class(*ty);
                // `getEnumConstants` has no other way to the constants.
                if self.generator.program.class(class).is_enum {
                    self.ensure_initialised(class, span);
                }
                self.produce(into, top, span, |to| Instruction::LoadClass(to, class))
            }
            Switch(switch) => {
                let result = self.workplace(into);
                self.switch(switch, result, span);
                self.deliver(result, into, span)
            }
            Sequence(first, second) => {
                self.effect(first);
                self.compute(second, into)
            }
        }
    }

    /// Emits the instruction that gives the result, whose operands lie from `top` on.
    pub fn produce(
        &mut self,
        into: Into,
        top: usize,
        span: Span,
        make: impl FnOnce(Register) -> Instruction,
    ) -> Register {
        let to = self.destination(into, top);
        self.emit(make(to), span);
        to
    }

    /// Lets `branch` fill the result for either value of the condition.
    fn choose(&mut self, condition: &Expression, into: Into, branch: impl Fn(&mut Self, bool, Register)) -> Register {
        let (otherwise, end) = (self.label(), self.label());
        self.branch(condition, false, otherwise);
        let to = self.destination(into, self.top);
        self.scope(|it| branch(it, true, to));
        self.emit(Instruction::Jump(end), condition.span);
        self.bind(otherwise);
        self.scope(|it| branch(it, false, to));
        self.bind(end);
        to
    }

    fn concatenate(&mut self, values: &[Expression], into: Into, span: Span) -> Register {
        let top = self.top;
        let last_assigning = values.iter().rposition(assigns_locals).unwrap_or(0);
        let parts = values.iter().enumerate().map(|(index, value)| match &value.kind {
            ExpressionKind::Constant(Constant::String(text)) => Part::Text(text.to_vec()),
            _ => Part::Value(kind(value), self.lasting_value(value, || index < last_assigning)),
        });
        let parts = parts.collect();
        let all = &mut self.generator.program.concatenations;
        all.push(parts);
        let index = all.len() as u32 - 1;
        self.produce(into, top, span, |to| Instruction::Concatenate(to, index))
    }

    fn new_array(&mut self, ty: RuntimeType, lengths: &[Expression], into: Into, span: Span) -> Register {
        let (top, class) = (self.top, self.generator.runtime_class(ty));
        if let [length] = lengths {
            let (bytes, length) = (kind_of(component_of(ty)).bytes(), self.value(length));
            return self.produce(into, top, span, |to| Instruction::NewArray(bytes, to, length, class));
        }
        lengths.iter().for_each(|length| self.push_value(length));
        let first = self.register_at(top);
        self.produce(into, top, span, |to| Instruction::NewNestedArray(lengths.len() as u8, to, first, class))
    }

    /// Evaluates into the next free register, and takes no other.
    pub fn push_value(&mut self, expression: &Expression) {
        let register = self.allocate();
        self.scope(|it| _ = it.compute(expression, Into::Fresh(register)));
    }

    fn array_values(&mut self, ty: RuntimeType, values: &[Expression], into: Into, span: Span) -> Register {
        let (class, element, array) =
            (self.generator.runtime_class(ty), kind_of(component_of(ty)), self.workplace(into));
        self.emit(Instruction::Constant(array, values.len() as u64), span);
        self.emit(Instruction::NewArray(element.bytes(), array, array, class), span);
        for (position, value) in (0..).zip(values).filter(|(_, value)| constant_bits(value) != Some(0)) {
            self.scope(|it| {
                let (register, index) = (it.value(value), it.allocate());
                it.emit(Instruction::Constant(index, position), value.span);
                it.emit(store_element(element, register, array, index), value.span);
            });
        }
        self.deliver(array, into, span)
    }
}
