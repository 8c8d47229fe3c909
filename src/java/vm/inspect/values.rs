//! Variables, fields and elements as a learner wants to see them.

use super::super::Machine;
use super::super::concatenate::push_primitive;
use super::super::heap::{ARRAY_HEADER, Ref};
use super::super::objects::FIRST_FIELD;
use super::super::report::ThreadId;
use super::super::stack::Activation;
use super::slots::{Slot, local};
use crate::java::bytecode::{Kind, Primitive, Role, Shape};

const SHOWN_CHARACTERS: usize = 200;
const ARGUMENT_CHARACTERS: usize = 24;
const SHOWN_ELEMENTS: usize = 8;
/// How many calls are searched for the names of a hamster.
const SEARCHED_CALLS: usize = 8;
const DIRECTIONS: [&str; 4] = ["NORD", "OST", "SUED", "WEST"];

/// Names an object while the machine stands still, and for as long as the program can reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ObjectId(u32);

impl From<Ref> for ObjectId {
    fn from(object: Ref) -> Self {
        Self(object.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Variable {
    /// `[3]` for an element.
    pub name: String,
    /// For a reference the class of its object; empty for null.
    pub type_name: String,
    /// As Java would write it, shortened. Control characters are escaped.
    pub text: String,
    /// Set if it has members to unfold.
    pub object: Option<ObjectId>,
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

    /// The present values of the parameters of some of `calls(thread)`, each shortened to a word or two.
    pub fn arguments(&self, thread: ThreadId, calls: std::ops::Range<usize>) -> Vec<Vec<String>> {
        let Some(thread) = self.threads.find(thread) else { return Vec::new() };
        let of_call = |call: Activation| {
            let method = self.program.method_at(call.address);
            let parameters = method.variables.iter().take_while(|variable| variable.scope.start == method.entry);
            parameters.map(|parameter| self.brief_text_of(&local(thread, call, parameter))).collect()
        };
        self.visible_calls(thread).take(calls.end).skip(calls.start).map(of_call).collect()
    }

    fn brief_text_of(&self, slot: &Slot) -> String {
        let object = self.heap.object_in(slot.bits).filter(|_| slot.kind == Kind::Reference);
        let text = match object.filter(|&object| self.hamster_index(object).is_some()) {
            Some(hamster) => self.sized_type_name(hamster),
            None => self.text_of(slot, false),
        };
        text.char_indices()
            .nth(ARGUMENT_CHARACTERS)
            .map_or_else(|| text.clone(), |(end, _)| format!("{}…", &text[..end]))
    }

    /// A hamster as a variable, under the names that the thread's innermost calls have for it.
    pub fn hamster_variable(&self, thread: ThreadId, hamster: usize) -> Option<Variable> {
        let object = self.hamster_object(hamster)?;
        let calls = self.threads.find(thread).into_iter().flat_map(|thread| {
            self.visible_calls(thread).take(SEARCHED_CALLS).flat_map(|call| self.slots_of_call(thread, call))
        });
        let mut names: Vec<_> =
            calls.chain(self.static_slots()).filter(|slot| slot.holds(object)).map(|slot| slot.name).collect();
        names.sort();
        names.dedup();
        let name = if names.is_empty() { format!("Hamster {hamster}") } else { names.join(", ") };
        self.describe(vec![Slot::reference(name, object)]).pop()
    }

    /// The static fields of the user's classes that are in use.
    pub fn static_variables(&self) -> Vec<Variable> {
        self.describe(self.static_slots())
    }

    /// An object's fields, or the first `limit` of its elements.
    pub fn members(&self, object: ObjectId, limit: usize) -> Vec<Variable> {
        self.describe(self.slots_of(object, limit))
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

    pub(super) fn describe(&self, slots: Vec<Slot>) -> Vec<Variable> {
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
        let mut text = self.sized_type_name(object);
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

    /// With the length of an array or the size of a collection.
    pub(super) fn sized_type_name(&self, object: Ref) -> String {
        let class = self.heap.class_of(object);
        let name = self.type_name(class);
        if let Shape::Array { .. } = self.program.class(class).shape {
            return name.replacen("[]", &format!("[{}]", self.heap.length(object)), 1);
        }
        self.contents(object, 0).map_or_else(|| name.clone(), |contents| format!("{name}[{}]", contents.size))
    }

    /// The text of an object that users think of as one value.
    pub(super) fn plain_text(&self, object: Ref) -> Option<String> {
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
