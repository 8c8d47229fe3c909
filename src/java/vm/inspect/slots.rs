//! Finds the variables of a call, the fields of an object and the static fields, with their raw values.

use super::super::Machine;
use super::super::heap::Ref;
use super::super::stack::Activation;
use super::super::threads::Thread;
use crate::java::bytecode::{ClassIndex, Field, Kind, Role, Variable};
use crate::source::Origin;

/// A named value.
pub(super) struct Slot {
    pub name: String,
    pub kind: Kind,
    pub bits: u64,
}

impl Slot {
    pub fn reference(name: impl Into<String>, object: Ref) -> Self {
        Self { name: name.into(), kind: Kind::Reference, bits: object.0.into() }
    }

    pub fn holds(&self, object: Ref) -> bool {
        self.kind == Kind::Reference && self.bits == u64::from(object.0)
    }
}

pub(super) fn local(thread: &Thread, call: Activation, variable: &Variable) -> Slot {
    let bits = thread.stack[call.base + usize::from(variable.register)];
    Slot { name: variable.name.to_string(), kind: variable.kind, bits }
}

impl Machine {
    pub(super) fn locals(&self, thread: &Thread, call: Activation) -> Vec<Slot> {
        let variables = self.program.method_at(call.address).variables.iter();
        let in_scope = variables.filter(|variable| variable.scope.contains(&call.address));
        in_scope.map(|variable| local(thread, call, variable)).collect()
    }

    /// Parameters and locals, then `this` or the program's globals.
    pub(super) fn slots_of_call(&self, thread: &Thread, call: Activation) -> Vec<Slot> {
        self.with_surroundings(self.locals(thread, call), thread, call, true)
    }

    /// Adds what else a call can name: captured variables, `this`, and perhaps the program's globals.
    pub(super) fn with_surroundings(
        &self,
        mut slots: Vec<Slot>,
        thread: &Thread,
        call: Activation,
        has_globals: bool,
    ) -> Vec<Slot> {
        let method = self.program.method_at(call.address);
        // In a lambda, `this` and the captured variables are those of the method around it.
        let mut is_lambda = method.name == "<lambda>";
        for object in self.receivers(thread, call) {
            slots.extend(self.fields_of(object, Role::Captured));
            if self.heap.class_of(object) == self.program.known.program {
                slots.extend(self.fields_of(object, Role::Instance).into_iter().filter(|_| has_globals));
            } else if !std::mem::take(&mut is_lambda) && slots.iter().all(|slot| slot.name != "this") {
                slots.push(Slot::reference("this", object));
            }
        }
        slots
    }

    /// A call's `this`, and then the objects that enclose it.
    pub(super) fn receivers(&self, thread: &Thread, call: Activation) -> Vec<Ref> {
        let is_static = self.program.method_at(call.address).is_static;
        let this = self.heap.object_in(thread.stack[call.base + 1]).filter(|_| !is_static);
        std::iter::successors(this, |&inner| self.heap.object_in(self.fields_of(inner, Role::Outer).pop()?.bits))
            .collect()
    }

    pub(super) fn static_slots(&self) -> Vec<Slot> {
        let mut slots = Vec::new();
        for (index, class) in (0..).zip(&self.program.classes) {
            let is_in_use = class.initialiser.is_none() || self.classes.is_touched(index);
            if class.origin == Origin::Library || class.is_enum || !is_in_use {
                continue;
            }
            let is_program = index == self.program.known.program;
            slots.extend(class.fields.iter().filter(|field| field.role == Role::Static).map(|field| {
                let name =
                    if is_program { field.name.to_string() } else { format!("{}.{}", class.simple_name, field.name) };
                Slot { name, ..self.slot(Ref::at(0), field) }
            }));
        }
        slots
    }

    /// The fields in this role that the user's classes declare, inherited ones first.
    pub(super) fn fields_of(&self, object: Ref, role: Role) -> Vec<Slot> {
        let lineage = self.program.lineage(self.heap.class_of(object));
        let classes: Vec<_> = lineage.filter(|class| class.origin == Origin::User).collect();
        let fields = classes.into_iter().rev().flat_map(|class| &class.fields);
        fields.filter(|field| field.role == role).map(|field| self.slot(object, field)).collect()
    }

    fn slot(&self, object: Ref, field: &Field) -> Slot {
        let Field { kind, offset, .. } = *field;
        let bits =
            if kind.is_wide() { self.heap.get_wide(object, offset) } else { self.heap.get(object, offset).into() };
        Slot { name: field.name.to_string(), kind, bits }
    }

    /// A field that one of the library's classes declares.
    pub(super) fn library_slot(&self, object: Ref, name: &str) -> Option<Slot> {
        let lineage = self.program.lineage(self.heap.class_of(self.heap.object_in(object.0.into())?));
        let mut fields = lineage.filter(|class| class.origin == Origin::Library).flat_map(|class| &class.fields);
        Some(self.slot(object, fields.find(|field| field.role != Role::Static && field.name == name)?))
    }

    /// The same if it holds an object.
    pub(super) fn library_field(&self, object: Ref, name: &str) -> Option<Ref> {
        self.heap.object_in(self.library_slot(object, name).filter(|slot| slot.kind == Kind::Reference)?.bits)
    }

    /// A class without a name goes by what it extends or implements.
    pub(super) fn type_name(&self, class: ClassIndex) -> String {
        let supertypes = self.program.class(class).supertypes.iter().filter(|&&it| it != self.program.known.object);
        let mut names = supertypes.map(|&class| &self.program.class(class).simple_name);
        names.find(|name| !name.is_empty()).map_or("Object", |name| name).to_owned()
    }
}
