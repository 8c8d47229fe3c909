//! Follows one run: turns each instruction that touches something shared into accesses, acquires and releases.

use super::super::Machine;
use super::super::heap::Ref;
use super::super::report::ThreadId;
use super::ordering::{Access, Location, Ordering};
use super::sites::{Memory, Native, Sites};
use crate::java::bytecode::{Address, Class, Field, HamsterMethod, Instruction, Offset, Operands, Register, Shape};
use crate::territory::Position;

/// Two accesses by the user's code that nothing orders, one of them a write.
pub(super) struct Race {
    pub location: Location,
    pub accesses: [Access; 2],
}

/// What is known of a run beside the machine's own state.
pub(super) struct Trace {
    pub ordering: Ordering,
    /// By a thread's id, which may be used again, its number in the ordering.
    numbers: Vec<usize>,
    /// Those of the last instruction.
    pub races: Vec<Race>,
    /// False once the run has done something whose other orders the search does not cover.
    pub is_covered: bool,
}

impl Trace {
    pub fn new() -> Self {
        Self { ordering: Ordering::new(), numbers: vec![0], races: Vec::new(), is_covered: true }
    }

    pub fn number(&self, thread: ThreadId) -> usize {
        self.numbers[thread.0 as usize]
    }

    pub fn start_thread(&mut self, parent: ThreadId, child: ThreadId) {
        self.numbers.resize(self.numbers.len().max(child.0 as usize + 1), 0);
        self.numbers[child.0 as usize] = self.ordering.start_thread(self.number(parent));
    }
}

/// Tracks one instruction of the current thread, before it runs.
pub(super) struct Tracker<'a> {
    pub machine: &'a Machine,
    pub sites: &'a mut Sites,
    pub trace: &'a mut Trace,
    pub site: Address,
}

impl<'a> Tracker<'a> {
    pub fn track(&mut self) {
        use Instruction::*;
        let machine = self.machine;
        match machine.program.code[self.site as usize] {
            GetField(_, object, offset) | GetWideField(_, object, offset) => self.field(object, offset, false),
            PutField(object, _, offset) | PutWideField(object, _, offset) => self.field(object, offset, true),
            AddToField(object, offset, _) => {
                [false, true].into_iter().for_each(|is_write| self.field(object, offset, is_write))
            }
            GetStatic(_, offset) | GetWideStatic(_, offset) => {
                self.memory(Location::Static(offset), false, || machine.static_field_at(offset));
            }
            PutStatic(_, offset) | PutWideStatic(_, offset) => {
                self.memory(Location::Static(offset), true, || machine.static_field_at(offset));
            }
            GetByte(_, array, index)
            | GetChar(_, array, index)
            | GetWord(_, array, index)
            | GetWide(_, array, index) => {
                self.element(array, index, false);
            }
            PutByte(_, array, index)
            | PutChar(_, array, index)
            | PutWord(_, array, index)
            | PutWide(_, array, index)
            | PutReference(_, array, index) => self.element(array, index, true),
            CloneArray(..) => self.trace.is_covered &= !machine.program.method_written_at(self.site).is_visible,
            Initialise(class) => {
                self.touch(Location::Class(class), !machine.classes.is_touched(class));
                self.trace.ordering.acquire(self.thread(), Location::Class(class));
            }
            Initialised(_, class) => self.trace.ordering.release(self.thread(), Location::Class(class)),
            Lock(object) => self.object_in(object).into_iter().for_each(|object| self.lock(object)),
            Unlock(object) if !self.sites.is_in_hamster(self.site) => {
                self.object_in(object).into_iter().for_each(|object| self.release_monitor(object));
            }
            Hamster(method, _, hamster) => self.object_in(hamster).into_iter().for_each(|it| self.command(method, it)),
            CallNative(_, operands, index) => {
                self.sites.natives[index as usize].into_iter().for_each(|native| self.native(native, operands));
            }
            EndThread => self.thread_field(machine.threads.current.object, machine.threads.fields.slot, true),
            _ => {}
        }
    }

    /// The thread has got the monitor for which it was blocked or waiting. The site is that of the `Lock` or the wait.
    pub fn track_admission(&mut self, object: Ref) {
        self.lock(object);
    }

    /// The thread goes on after a sleep or a wait, perhaps because it was interrupted.
    pub fn track_waking(&mut self) {
        let thread = &self.machine.threads.current;
        if thread.was_interrupted {
            self.thread_field(thread.object, self.machine.threads.fields.interrupted, false);
        }
    }

    fn thread(&self) -> usize {
        self.trace.number(self.machine.current_thread())
    }

    fn object_in(&self, register: Register) -> Option<Ref> {
        self.machine.heap.object_in(self.machine.threads.current.get(register))
    }

    fn int_in(&self, register: Register) -> i32 {
        self.machine.threads.current.get(register) as i32
    }

    /// An access that orders nothing. Where it clashes, both sites become choices.
    fn touch(&mut self, location: Location, is_write: bool) {
        let (thread, sites, Trace { ordering, races, is_covered, .. }) =
            (self.thread(), &mut *self.sites, &mut *self.trace);
        ordering.access(thread, self.site, location, is_write, &mut |earlier: Access, later: Access| {
            sites.make_choice(earlier.site);
            sites.make_choice(later.site);
            match [earlier, later].map(|access| sites.known_memory(access.site)) {
                [Some(Memory::User), Some(Memory::User)] => races.push(Race { location, accesses: [earlier, later] }),
                // Such a race may go on in native methods, which are not followed.
                [Some(Memory::Library), _] | [_, Some(Memory::Library)] => {
                    *is_covered &= sites.is_in_hamster(later.site)
                }
                _ => {}
            }
        });
    }

    fn volatile(&mut self, location: Location, is_write: bool) {
        self.touch(location, is_write);
        if is_write {
            self.trace.ordering.release(self.thread(), location);
        } else {
            self.trace.ordering.acquire(self.thread(), location);
        }
    }

    fn memory(&mut self, location: Location, is_write: bool, field: impl FnOnce() -> Option<(&'a Class, &'a Field)>) {
        match self.sites.memory(self.site, field) {
            Memory::Volatile => self.volatile(location, is_write),
            Memory::User | Memory::Library => self.touch(location, is_write),
        }
    }

    fn field(&mut self, object: Register, offset: Offset, is_write: bool) {
        let (machine, Some(object)) = (self.machine, self.object_in(object)) else { return };
        // An array's length is read as a field, and never changes.
        if let Shape::Object { .. } = machine.program.class(machine.heap.class_of(object)).shape {
            self.memory(Location::Field(object, offset), is_write, || machine.field_at(object, offset));
        }
    }

    fn element(&mut self, array: Register, index: Register, is_write: bool) {
        let index = self.int_in(index) as u32;
        if let Some(array) = self.object_in(array).filter(|&array| (index as usize) < self.machine.heap.length(array)) {
            self.memory(Location::Element(array, index), is_write, || None);
        }
    }

    /// A field of a `Thread` that the machine itself reads or writes.
    fn thread_field(&mut self, thread: Ref, offset: Offset, is_write: bool) {
        self.volatile(Location::Field(thread, offset), is_write);
    }

    /// False if the thread is about to block at the monitor.
    fn can_enter(&mut self, object: Ref) -> bool {
        if self.machine.monitors.owner(object).is_none_or(|owner| owner == self.machine.current_thread()) {
            return true;
        }
        if let Some(holder) = self.trace.ordering.unordered_write(self.thread(), Location::Monitor(object)) {
            self.sites.make_choice(holder);
            self.sites.make_choice(self.site);
        }
        false
    }

    fn lock(&mut self, object: Ref) {
        if self.can_enter(object) {
            self.touch(Location::Monitor(object), true);
            if !self.sites.is_in_hamster(self.site) {
                self.trace.ordering.acquire(self.thread(), Location::Monitor(object));
            }
        }
    }

    fn release_monitor(&mut self, object: Ref) {
        self.trace.ordering.release(self.thread(), Location::Monitor(object));
    }

    fn command(&mut self, method: HamsterMethod, object: Ref) {
        if !self.can_enter(object) {
            return;
        }
        self.touch(Location::Monitor(object), false);
        let Ok(hamster) = self.machine.hamster_of(&self.machine.program, object) else { return };
        let is_action = method.action().is_some();
        self.touch(Location::Hamster(hamster), is_action);
        if is_action {
            self.touch(Location::Census, false);
        }
        if matches!(method, HamsterMethod::Nimm | HamsterMethod::Gib | HamsterMethod::KornDa) {
            self.touch(Location::Tile(self.machine.territory().hamsters()[hamster].position), is_action);
        }
    }

    fn native(&mut self, native: Native, operands: Operands) {
        let (threads, [first, second, _]) = (&self.machine.threads, operands.arguments);
        let (fields, target) = (threads.fields, self.object_in(first).unwrap_or_default());
        match native {
            Native::Start => self.thread_field(target, fields.slot, true),
            Native::Interrupt => {
                self.trace.is_covered = false;
                self.thread_field(target, fields.interrupted, true);
            }
            Native::Wait | Native::Join | Native::Sleep => {
                self.thread_field(threads.current.object, fields.interrupted, false);
                if native == Native::Join {
                    self.thread_field(target, fields.slot, false);
                }
                if native != Native::Sleep && self.machine.monitors.owner(target) == Some(threads.current.id) {
                    self.release_monitor(target);
                }
            }
            Native::Meddling => {
                self.trace.is_covered = false;
                // Seeing that a thread has ended by `getState` orders all that it did.
                self.thread_field(target, fields.slot, false);
            }
            Native::Untracked => {
                let class = self.sites.class_name(self.site);
                let is_asked_for = self.machine.program.method_written_at(self.site).is_visible
                    || class == "java.util.Arrays"
                    || class == "java.util.Date"
                    || class.starts_with("java.time.");
                self.trace.is_covered &= !is_asked_for;
            }
            Native::Supply => self.touch(Location::Supply, true),
            Native::NewHamster => {
                self.touch(Location::Supply, true);
                self.touch(Location::Census, false);
            }
            Native::Census => self.touch(Location::Census, true),
            Native::GrainsOnTile => {
                self.touch(Location::Tile(Position::new(self.int_in(first), self.int_in(second))), false)
            }
            Native::Yield | Native::Notify | Native::Exit => {}
        }
    }
}
