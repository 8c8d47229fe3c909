//! What each thread holds and waits for, which is also the explanation of a deadlock.

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::Machine;
use super::super::heap::Ref;
use super::super::objects::FIRST_FIELD;
use super::super::report::{Lock, ThreadId, ThreadState, ThreadView};
use super::super::threads::{State, Thread};
use crate::java::bytecode::Role;

/// How many of a thread's calls are searched for a variable that names a lock.
const SEARCHED_CALLS: usize = 4;

/// Replaces the addresses that stand in the locks' numbers. Names can mislead: two threads may call different objects
/// `from`, and the same object `from` and `to`. Then the objects of that class are numbered, and otherwise not.
fn number_locks(threads: &mut [ThreadView]) {
    let mut locks: Vec<_> = threads
        .iter_mut()
        .flat_map(locks_of)
        .filter_map(|lock| match lock {
            Lock::Object { class, variable, number } => Some((&*class, &*variable, number)),
            _ => None,
        })
        .collect();
    locks.sort_by_key(|(class, _, address)| (*class, **address));
    for alike in locks.chunk_by_mut(|a, b| a.0 == b.0) {
        let pairs: FxHashSet<_> = alike.iter().map(|(_, name, address)| (*name, **address)).collect();
        let names: FxHashSet<_> = pairs.iter().map(|(name, _)| *name).collect();
        let objects: FxHashSet<_> = pairs.iter().map(|(_, address)| *address).collect();
        let is_misleading = pairs.len() > names.len().min(objects.len());
        for (count, same) in (1..).zip(alike.chunk_by_mut(|a, b| a.2 == b.2)) {
            same.iter_mut().for_each(|(.., number)| **number = is_misleading.then_some(count));
        }
    }
}

fn locks_of(thread: &mut ThreadView) -> impl Iterator<Item = &mut Lock> {
    let awaited = match &mut thread.state {
        ThreadState::Blocked { lock, .. } | ThreadState::Waiting { on: lock, .. } => Some(lock),
        _ => None,
    };
    thread.holds.iter_mut().chain(awaited)
}

impl Machine {
    /// The living threads, in the order of their ids.
    pub fn threads(&self) -> Vec<ThreadView> {
        let mut held: FxHashMap<ThreadId, Vec<Ref>> = FxHashMap::default();
        for (owner, object) in self.monitors.held() {
            held.entry(owner).or_default().push(object);
        }
        let views = self.threads.living().map(|thread| ThreadView {
            id: thread.id,
            name: self.thread_name(thread),
            hamster: self.hamster_index(thread.object).or(thread.hamster),
            is_daemon: thread.is_daemon,
            state: self.state_of(thread),
            holds: held.get(&thread.id).into_iter().flatten().map(|&object| self.lock(thread, object)).collect(),
            location: self.location_of(thread),
        });
        let mut views: Vec<_> = views.collect();
        number_locks(&mut views);
        views
    }

    pub(in crate::java::vm) fn thread_name(&self, thread: &Thread) -> String {
        self.name_of(thread.object)
    }

    /// Of a `Thread`, where null stands for the main thread.
    pub(in crate::java::vm) fn name_and_hamster(&self, object: Ref) -> (String, Option<usize>) {
        (self.name_of(object), self.hamster_index(object))
    }

    fn name_of(&self, object: Ref) -> String {
        if object.is_null() {
            return "main".to_owned();
        }
        let fields = self.threads.fields;
        let name = self.heap.text(self.heap.reference(object, fields.name));
        name.unwrap_or_else(|| format!("Thread-{}", self.heap.get(object, fields.number)))
    }

    /// The thread that a `Thread` stands for, while it is alive.
    pub(in crate::java::vm) fn thread_of(&self, object: Ref) -> Option<ThreadId> {
        let slot = self.heap.get(object, self.threads.fields.slot) as i32;
        (slot > 0).then(|| ThreadId(slot as u32 - 1))
    }

    /// The index of the hamster that an object steers, if it is a hamster with a place in the territory.
    pub(super) fn hamster_index(&self, object: Ref) -> Option<usize> {
        let class = self.heap.class_of(self.heap.object_in(object.0.into())?);
        let field = self.program.field(class, "index$")?;
        usize::try_from(self.heap.get(object, field.offset) as i32).ok()
    }

    fn as_thread(&self, object: Ref) -> Option<ThreadId> {
        let is_thread =
            !object.is_null() && self.program.is_subtype(self.heap.class_of(object), self.program.known.thread);
        is_thread.then(|| self.thread_of(object))?
    }

    fn state_of(&self, thread: &Thread) -> ThreadState {
        match (thread.state, thread.claim) {
            _ if thread.is_suspended => ThreadState::Suspended,
            (State::Sleeping, _) => ThreadState::Sleeping,
            (State::AwaitingClass(class), _) => ThreadState::Blocked {
                lock: Lock::Class(self.program.class(class).simple_name.to_string()),
                holder: self.classes.initialising_thread(class),
            },
            (State::Entering, Some(claim)) => ThreadState::Blocked {
                lock: self.lock(thread, claim.object),
                holder: self.monitors.owner(claim.object),
            },
            (State::Waiting, Some(claim)) => self.waiting_state(thread, claim.object),
            _ => ThreadState::Runnable,
        }
    }

    /// Describes a wait by the library's method that the user has called, not by what that does inside.
    fn waiting_state(&self, thread: &Thread, monitor: Ref) -> ThreadState {
        let calls = thread.activations().map(|call| (call, self.program.method_at(call.address)));
        let library = calls.take_while(|(_, method)| !method.is_visible);
        let called = library.filter(|(_, method)| !method.is_static && method.name != "run").last();
        let (object, method) = match called {
            Some((call, method)) => (Ref(thread.stack[call.base + 1] as u32), method.name.as_str()),
            None => (monitor, "wait"),
        };
        if let Some(joined) = self.as_thread(object).filter(|_| method == "join") {
            return ThreadState::Joining(joined);
        }
        ThreadState::Waiting {
            on: self.lock(thread, object),
            method: method.to_owned(),
            holder: [object, monitor].into_iter().find_map(|lock| self.as_thread(self.library_field(lock, "owner")?)),
            is_timed: thread.wakes_at.is_some(),
        }
    }

    fn lock(&self, thread: &Thread, object: Ref) -> Lock {
        let class = self.heap.class_of(object);
        if let Some(hamster) = self.hamster_index(object) {
            Lock::Hamster(hamster)
        } else if let Some((tile, _)) = self.world.tiles.iter().find(|(_, lock)| **lock == object) {
            Lock::Tile { row: tile.row, column: tile.column }
        } else if class == self.program.known.class {
            Lock::Class(self.type_name(self.heap.get(object, FIRST_FIELD)))
        } else {
            Lock::Object {
                class: self.type_name(class),
                variable: self.variable_holding(thread, object),
                number: Some(object.0),
            }
        }
    }

    /// Fields go before locals, since all threads know them by the same name.
    fn variable_holding(&self, thread: &Thread, object: Ref) -> Option<String> {
        let calls: Vec<_> = self.visible_calls(thread).take(SEARCHED_CALLS).collect();
        let receivers = calls.iter().rev().flat_map(|&call| self.receivers(thread, call).into_iter().rev());
        let fields = receivers.flat_map(|receiver| self.fields_of(receiver, Role::Instance));
        let locals = calls.iter().rev().flat_map(|&call| self.slots_of_call(thread, call));
        let mut in_sight = self.static_slots().into_iter().chain(fields).chain(locals);
        in_sight.find(|slot| slot.name != "this" && slot.holds(object)).map(|slot| slot.name)
    }
}
