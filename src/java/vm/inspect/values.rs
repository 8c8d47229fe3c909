//! Variables, fields and elements as a learner wants to see them.

use super::super::Machine;
use super::super::concatenate::push_primitive;
use super::super::heap::{ARRAY_HEADER, Ref};
use super::super::objects::FIRST_FIELD;
use super::super::report::{ObjectId, ThreadId, Variable};
use super::super::stack::Activation;
use super::super::threads::Thread;
use crate::java::bytecode::{ClassIndex, Field, Kind, Primitive, Role, Shape};
use crate::source::Origin;

const SHOWN_CHARACTERS: usize = 200;
const SHOWN_ELEMENTS: usize = 8;
const DIRECTIONS: [&str; 4] = ["NORD", "OST", "SUED", "WEST"];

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

fn quoted(units: &[u16], quote: char) -> String {
    let mut text = String::from(quote);
    for character in String::from_utf16_lossy(&units[..units.len().min(SHOWN_CHARACTERS)]).chars() {
        match character {
            '\n' | '\r' | '\t' | '\\' => text.extend(character.escape_default()),
            _ if character == quote => text.extend(['\\', quote]),
            _ if character.is_control() => text += &format!("\\u{:04x}", character as u32),
            _ => text.push(character),
        }
    }
    text.extend((units.len() > SHOWN_CHARACTERS).then_some('…'));
    text.push(quote);
    text
}

fn primitive_text(primitive: Primitive, bits: u64) -> String {
    let mut units = Vec::new();
    push_primitive(&mut units, primitive, bits);
    if primitive == Primitive::Char { quoted(&units, '\'') } else { String::from_utf16_lossy(&units) }
}

impl Machine {
    /// The variables of one of `calls(thread)`: parameters and locals, then `this` or the program's globals.
    pub fn variables(&self, thread: ThreadId, call: usize) -> Vec<Variable> {
        let Some(thread) = self.threads.find(thread) else { return Vec::new() };
        self.describe(
            self.visible_calls(thread).nth(call).map(|call| self.slots_of_call(thread, call)).unwrap_or_default(),
        )
    }

    /// The static fields of the user's classes that are in use.
    pub fn static_variables(&self) -> Vec<Variable> {
        self.describe(self.static_slots())
    }

    /// An object's fields, or the first `limit` of its elements.
    pub fn members(&self, object: ObjectId, limit: usize) -> Vec<Variable> {
        self.describe(self.slots_of(object, limit))
    }

    pub(super) fn slots_of_call(&self, thread: &Thread, call: Activation) -> Vec<Slot> {
        let method = self.program.method_at(call.address);
        let in_scope = method.variables.iter().filter(|variable| variable.scope.contains(&call.address));
        let mut slots: Vec<Slot> = in_scope
            .map(|variable| {
                let bits = thread.stack[call.base + usize::from(variable.register)];
                Slot { name: variable.name.to_string(), kind: variable.kind, bits }
            })
            .collect();
        // In a lambda, `this` and the captured variables are those of the method around it.
        let mut is_lambda = method.name == "<lambda>";
        for object in self.receivers(thread, call) {
            slots.extend(self.fields_of(object, Role::Captured));
            if self.heap.class_of(object) == self.program.known.program {
                slots.extend(self.fields_of(object, Role::Instance));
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

    pub(super) fn slots_of(&self, id: ObjectId, limit: usize) -> Vec<Slot> {
        let Some(object) = self.heap.object_in(id.0.into()) else { return Vec::new() };
        if let Shape::Array { element, .. } = self.program.class(self.heap.class_of(object)).shape {
            let slot =
                |index| Slot { name: format!("[{index}]"), kind: element, bits: self.element(object, element, index) };
            return (0..self.heap.length(object).min(limit)).map(slot).collect();
        }
        let mut slots = self.fields_of(object, Role::Instance);
        slots.extend(self.fields_of(object, Role::Captured));
        slots.extend(self.contents(object, limit).into_iter().flat_map(|contents| contents.slots));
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

    fn element(&self, array: Ref, kind: Kind, index: usize) -> u64 {
        let int = |value: i32| u64::from(value as u32);
        match (kind, kind.bytes()) {
            (Kind::Primitive(Primitive::Char), _) => self.heap.elements::<u16>(array)[index].into(),
            (_, 1) => int(self.heap.elements::<i8>(array)[index].into()),
            (_, 2) => int(self.heap.elements::<i16>(array)[index].into()),
            (_, 4) => int(self.heap.elements(array)[index]),
            _ => self.heap.get_wide(array, (ARRAY_HEADER + 2 * index) as u32),
        }
    }

    fn describe(&self, slots: Vec<Slot>) -> Vec<Variable> {
        let variable = |slot: Slot| {
            let object = self.heap.object_in(slot.bits).filter(|_| slot.kind == Kind::Reference);
            let type_name = match slot.kind {
                Kind::Primitive(primitive) => primitive.keyword().to_owned(),
                Kind::Reference => object.map(|it| self.type_name(self.heap.class_of(it))).unwrap_or_default(),
            };
            let object = object.map(|object| ObjectId(object.0)).filter(|&id| !self.slots_of(id, 1).is_empty());
            Variable { text: self.text_of(&slot, true), name: slot.name, type_name, object }
        };
        slots.into_iter().map(variable).collect()
    }

    /// A class without a name goes by what it extends or implements.
    pub(super) fn type_name(&self, class: ClassIndex) -> String {
        let supertypes = self.program.class(class).supertypes.iter().filter(|&&it| it != self.program.known.object);
        let mut names = supertypes.map(|&class| &self.program.class(class).simple_name);
        names.find(|name| !name.is_empty()).map_or("Object", |name| name).to_owned()
    }

    /// With `shows_members`, a few of an object's members follow its name.
    pub(super) fn text_of(&self, slot: &Slot, shows_members: bool) -> String {
        let object = match (slot.kind, self.heap.object_in(slot.bits)) {
            (Kind::Primitive(primitive), _) => return primitive_text(primitive, slot.bits),
            (Kind::Reference, None) => return "null".to_owned(),
            (Kind::Reference, Some(object)) => object,
        };
        if let Some(text) = self.plain_text(object) {
            return text;
        }
        let class = self.heap.class_of(object);
        let mut text = self.type_name(class);
        if let Shape::Array { .. } = self.program.class(class).shape {
            text = text.replacen("[]", &format!("[{}]", self.heap.length(object)), 1);
        } else if let Some(contents) = self.contents(object, 0) {
            text += &format!("[{}]", contents.size);
        }
        let members = if shows_members { self.slots_of(ObjectId(object.0), SHOWN_ELEMENTS + 1) } else { Vec::new() };
        if !members.is_empty() {
            let shown = members.iter().take(SHOWN_ELEMENTS).map(|member| match self.text_of(member, false) {
                value if member.name.starts_with('[') => value,
                value => format!("{}={value}", member.name),
            });
            let more = (members.len() > SHOWN_ELEMENTS).then(|| "…".to_owned());
            text += &format!(" {{{}}}", shown.chain(more).collect::<Vec<_>>().join(", "));
        }
        text
    }

    /// The text of an object that users think of as one value.
    fn plain_text(&self, object: Ref) -> Option<String> {
        let index = self.heap.class_of(object);
        let known = &self.program.known;
        if index == known.string {
            return self.library_field(object, "value").map(|characters| quoted(self.heap.elements(characters), '"'));
        }
        if index == known.class {
            return Some(format!("{}.class", self.type_name(self.heap.get(object, FIRST_FIELD))));
        }
        if self.program.lineage(index).any(|class| class.is_enum) {
            return self.heap.text(self.library_field(object, "name")?);
        }
        if let Some(hamster) = self.hamster_index(object) {
            let state = self.territory().hamsters()[hamster];
            let (tile, direction) = (state.position, DIRECTIONS[state.direction as usize]);
            return Some(format!(
                "{} ({}, {}) {direction}, {}",
                self.type_name(index),
                tile.row,
                tile.column,
                state.grains
            ));
        }
        if self.program.lineage(index).any(|class| class.name == "java.lang.AbstractStringBuilder") {
            let (characters, count) = (self.library_field(object, "chars")?, self.library_slot(object, "count")?);
            return Some(quoted(self.heap.elements(characters).get(..count.bits as usize)?, '"'));
        }
        // The boxes and the atomic numbers.
        let Slot { kind: Kind::Primitive(primitive), bits, .. } = self.library_slot(object, "value")? else {
            return None;
        };
        Some(primitive_text(primitive, bits))
    }
}
