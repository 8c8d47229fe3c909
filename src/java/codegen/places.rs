//! Reading and assigning locals, fields and elements.

use super::classes::FieldPlace;
use super::emitter::Emitter;
use super::expressions::{Into, assigns_locals, kind};
use super::null_messages::Use;
use super::operators::increment;
use crate::java::bytecode::{Instruction, Kind, Primitive, Register};
use crate::java::check::typed::{Expression, ExpressionKind, FieldId};
use crate::source::Span;

/// A variable whose object or index has been evaluated.
#[derive(Clone, Copy)]
pub(super) enum Place<'e> {
    Local(Register),
    Static(FieldPlace),
    Field { object: Register, field: FieldId, subject: &'e Expression },
    Element { array: Register, index: Register, kind: Kind, subject: &'e Expression },
}

pub(super) fn store_field(field: FieldPlace, object: Register, value: Register) -> Instruction {
    let make = if field.kind.is_wide() { Instruction::PutWideField } else { Instruction::PutField };
    make(object, value, field.offset)
}

pub(super) fn store_element(kind: Kind, value: Register, array: Register, index: Register) -> Instruction {
    let make = match (kind, kind.bytes()) {
        (Kind::Reference, _) => Instruction::PutReference,
        (_, 1) => Instruction::PutByte,
        (_, 2) => Instruction::PutChar,
        (_, 4) => Instruction::PutWord,
        _ => Instruction::PutWide,
    };
    make(value, array, index)
}

impl Emitter<'_, '_> {
    /// `may_be_assigned` says whether locals may change before the place is used.
    pub fn place<'e>(&mut self, variable: &'e Expression, may_be_assigned: impl Fn() -> bool) -> Place<'e> {
        match &variable.kind {
            ExpressionKind::Local(local) => Place::Local(self.registers[local.index()]),
            ExpressionKind::Field(None, field) => Place::Static(self.generator.field(*field)),
            ExpressionKind::Field(Some(object), field) => {
                Place::Field { object: self.lasting_value(object, may_be_assigned), field: *field, subject: object }
            }
            ExpressionKind::Element { array, index } => Place::Element {
                array: self.lasting_value(array, || assigns_locals(index) || may_be_assigned()),
                index: self.lasting_value(index, may_be_assigned),
                kind: kind(variable),
                subject: array,
            },
            other => unreachable!("{other:?} is no variable"),
        }
    }

    /// The registers from `top` on are free afterwards.
    pub fn load(&mut self, place: Place, into: Into, top: usize, span: Span) -> Register {
        use Instruction::*;
        match place {
            Place::Local(register) => self.deliver(register, into, span),
            Place::Static(FieldPlace { owner, offset, kind }) => {
                self.ensure_initialised(owner, span);
                self.produce(into, top, span, |to| {
                    if kind.is_wide() { GetWideStatic(to, offset) } else { GetStatic(to, offset) }
                })
            }
            Place::Field { object, field: id, subject } => {
                let field = self.generator.field(id);
                let (to, make) =
                    (self.destination(into, top), if field.kind.is_wide() { GetWideField } else { GetField });
                self.emit_using(make(to, object, field.offset), span, Use::Read(id), subject);
                to
            }
            Place::Element { array, index, kind, subject } => {
                let make = match kind.bytes() {
                    1 => GetByte,
                    2 => GetChar,
                    4 => GetWord,
                    _ => GetWide,
                };
                let to = self.destination(into, top);
                self.emit_using(make(to, array, index), span, Use::Load(kind), subject);
                if kind == Kind::Primitive(Primitive::Short) {
                    self.emit(IntToShort(to, to), span);
                }
                to
            }
        }
    }

    fn store(&mut self, place: Place, value: Register, span: Span) {
        use Instruction::*;
        match place {
            Place::Local(register) => _ = self.deliver(value, Into::Local(register), span),
            Place::Static(FieldPlace { owner, offset, kind }) => {
                self.ensure_initialised(owner, span);
                self.emit(if kind.is_wide() { PutWideStatic(value, offset) } else { PutStatic(value, offset) }, span);
            }
            Place::Field { object, field, subject } => {
                let instruction = store_field(self.generator.field(field), object, value);
                self.emit_using(instruction, span, Use::Assign(field), subject);
            }
            Place::Element { array, index, kind, subject } => {
                self.emit_using(store_element(kind, value, array, index), span, Use::Store(kind), subject);
            }
        }
    }

    fn compute_and_store(&mut self, place: Place, value: &Expression, span: Span) -> Register {
        let register =
            self.compute(value, if let Place::Local(local) = place { Into::Local(local) } else { Into::Any });
        self.store(place, register, span);
        register
    }

    pub fn assign(&mut self, target: &Expression, value: &Expression, into: Into, span: Span) -> Register {
        let place = self.place(target, || assigns_locals(value));
        let stored = self.compute_and_store(place, value, span);
        self.deliver(stored, into, span)
    }

    pub fn update(
        &mut self,
        target: &Expression,
        value: &Expression,
        gives_previous: bool,
        into: Into,
        span: Span,
    ) -> Register {
        let place = self.place(target, || assigns_locals(value));
        let kept = if gives_previous { Into::Fresh(self.workplace(into)) } else { Into::Any };
        let previous = self.load(place, kept, self.top, target.span);
        self.previous = previous;
        let stored = self.compute_and_store(place, value, span);
        self.deliver(if gives_previous { previous } else { stored }, into, span)
    }

    pub fn update_for_effect(&mut self, target: &Expression, value: &Expression, span: Span) {
        // One instruction would be atomic, and would hide from users that their `count++` is not.
        if let (ExpressionKind::Field(Some(object), field), Some(amount)) = (&target.kind, increment(value))
            && !self.method.is_visible
        {
            let (register, field) = (self.value(object), self.generator.field(*field));
            self.emit(Instruction::AddToField(register, field.offset, amount), span);
        } else {
            self.update(target, value, false, Into::Any, span);
        }
    }
}
