//! The objects that a paused program's variables lead to, for an object diagram.

use super::super::Machine;
use super::super::heap::Ref;
use super::super::report::{CallSite, ThreadId};
use super::slots::Slot;
use crate::java::bytecode::{Kind, Role, Shape};

const MOST_CALLS: usize = 6;
const MOST_OBJECTS: usize = 30;
const MOST_MEMBERS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ObjectGraph {
    /// The program's own variables, and the static fields.
    pub globals: Vec<Member>,
    /// The innermost calls, the outermost of them first.
    pub calls: Vec<(CallSite, Vec<Member>)>,
    /// Those nearest to a variable first.
    pub objects: Vec<GraphObject>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GraphObject {
    pub class: String,
    /// Its index in the territory, if it is a hamster.
    pub hamster: Option<usize>,
    pub members: Vec<Member>,
    pub has_more: bool,
}

/// A variable, a field or an element.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Member {
    pub name: String,
    pub value: MemberValue,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MemberValue {
    /// A number, null, or an object that users think of as one value, such as a string. Also an object beyond the limit.
    Text(String),
    /// By its index in the graph.
    Object(usize),
}

impl Machine {
    /// What the thread can reach. A `hamster` is part of it even if no variable leads there.
    pub fn object_graph(&self, thread: ThreadId, hamster: Option<usize>) -> ObjectGraph {
        let mut found = Vec::from_iter(hamster.and_then(|index| self.hamster_object(index)));
        let (mut globals, mut calls) = (self.static_slots(), Vec::new());
        if let Some(thread) = self.threads.find(thread) {
            let visible: Vec<_> = self.visible_calls(thread).take(MOST_CALLS).collect();
            let mut receivers = visible.iter().flat_map(|&call| self.receivers(thread, call));
            let program = receivers.find(|&object| self.heap.class_of(object) == self.program.known.program);
            globals.splice(0..0, program.into_iter().flat_map(|object| self.fields_of(object, Role::Instance)));
            let site = |address| super::call_site(&self.program, address, 1);
            calls.extend(visible.iter().rev().map(|&call| {
                (site(call.address), self.with_surroundings(self.locals(thread, call), thread, call, false))
            }));
        }
        let mut graph = ObjectGraph {
            globals: self.members_of(globals, &mut found),
            calls: calls.into_iter().map(|(site, slots)| (site, self.members_of(slots, &mut found))).collect(),
            objects: Vec::new(),
        };
        while let Some(&object) = found.get(graph.objects.len()) {
            let mut slots = self.slots_of(object.into(), MOST_MEMBERS + 1);
            let has_more = slots.len() > MOST_MEMBERS;
            slots.truncate(MOST_MEMBERS);
            let members = self.members_of(slots, &mut found);
            graph.objects.push(GraphObject {
                class: self.sized_type_name(object),
                hamster: self.hamster_index(object),
                members,
                has_more,
            });
        }
        graph
    }

    /// An imperative program steers the standard hamster without having an object for it.
    pub(super) fn hamster_object(&self, index: usize) -> Option<Ref> {
        self.world.hamsters.get(index).copied().filter(|object| !object.is_null())
    }

    /// Adds the objects that they refer to to `found`.
    fn members_of(&self, slots: Vec<Slot>, found: &mut Vec<Ref>) -> Vec<Member> {
        let member = |slot: Slot| {
            let object =
                self.heap.object_in(slot.bits).filter(|&it| slot.kind == Kind::Reference && self.has_own_box(it));
            let index = object.and_then(|object| {
                if !found.contains(&object) && found.len() < MOST_OBJECTS {
                    found.push(object);
                }
                found.iter().position(|&each| each == object)
            });
            let value = index.map_or_else(|| MemberValue::Text(self.text_of(&slot, false)), MemberValue::Object);
            Member { name: slot.name, value }
        };
        slots.into_iter().map(member).collect()
    }

    fn has_own_box(&self, object: Ref) -> bool {
        matches!(self.program.class(self.heap.class_of(object)).shape, Shape::Array { .. })
            || self.hamster_index(object).is_some()
            || self.plain_text(object).is_none()
    }
}
