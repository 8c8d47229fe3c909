//! The program's threads: their stacks, their states and the virtual clock. `scheduler` picks among them.

use std::collections::BTreeSet;

use super::fault::Fault;
use super::heap::Ref;
use super::interpreter::headroom;
use super::report::{Limit, ThreadId};
use super::stack::MAX_STACK_SLOTS;
use crate::java::bytecode::{Address, ClassIndex, Offset, Program};

/// The most threads that may be alive at once, beside the main thread: one for each hamster.
pub(crate) const MAX_THREADS: usize = crate::territory::MAX_HAMSTERS;

/// Virtual time since the start of the run.
pub(super) type Nanoseconds = u128;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum State {
    /// Its place is free for another thread.
    #[default]
    Ended,
    Runnable,
    /// In the queue for the monitor that it claims.
    Entering,
    /// In `wait` on the object that it claims.
    Waiting,
    Sleeping,
    AwaitingClass(ClassIndex),
    Suspended,
}

/// A monitor that a thread must get before it runs on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Claim {
    pub object: Ref,
    /// How often it then holds it. With 0 it only needs it to be free, for a hamster command.
    pub depth: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Thread {
    pub id: ThreadId,
    pub stack: Vec<u64>,
    /// Where the innermost frame starts.
    pub base: usize,
    /// The next instruction.
    pub address: Address,
    /// Its `Thread`.
    pub object: Ref,
    pub is_daemon: bool,
    pub state: State,
    pub claim: Option<Claim>,
    pub wakes_at: Option<Nanoseconds>,
    /// Its last `wait` or `sleep` was ended by an interrupt.
    pub was_interrupted: bool,
    /// It is not to run until `resume`.
    pub is_suspended: bool,
    /// What `stop` is to throw in it, or null.
    pub death: Ref,
    /// The hamster that it last steered while there were other threads.
    pub hamster: Option<usize>,
    /// The count of steps right after its last command.
    pub moved_on_at: Option<u64>,
}

impl Thread {
    /// Whether it waits for a `Lock` that its address has already passed.
    pub fn has_moved_on(&self) -> bool {
        self.claim.is_some_and(|claim| claim.depth > 0)
    }

    pub fn references(&self) -> [Ref; 3] {
        [self.object, self.death, self.claim.map_or(Ref::NULL, |claim| claim.object)]
    }
}

/// The fields of `java.lang.Thread` that the machine uses.
#[derive(Clone, Copy, Debug)]
pub(super) struct ThreadFields {
    /// 0 before it starts, then its id plus 1, and -1 once it has ended.
    pub slot: Offset,
    pub priority: Offset,
    pub interrupted: Offset,
    pub name: Offset,
    pub number: Offset,
}

#[derive(Clone, Debug)]
pub(super) struct Threads {
    pub current: Thread,
    /// By id. The current thread's place holds an ended one.
    others: Vec<Thread>,
    free: Vec<ThreadId>,
    /// The current thread comes last, if it is among them.
    pub runnable: Vec<ThreadId>,
    pub sleepers: BTreeSet<(Nanoseconds, ThreadId)>,
    /// The count of steps at which the scheduler chooses again.
    pub turn_ends: u64,
    /// The time that has been jumped over while all slept.
    pub slept: Nanoseconds,
    /// The living threads that are no daemons.
    pub user_threads: usize,
    pub stack_slots: usize,
    pub random: fastrand::Rng,
    pub fields: ThreadFields,
}

impl Threads {
    pub fn new(program: &Program, random: fastrand::Rng) -> Self {
        let field = |name| program.field(program.known.thread, name).expect("Thread has this field").offset;
        let stack = vec![0; headroom(program) + 64];
        Self {
            stack_slots: stack.len(),
            current: Thread { stack, address: program.main, state: State::Runnable, ..Thread::default() },
            others: vec![Thread::default()],
            free: Vec::new(),
            runnable: vec![ThreadId(0)],
            sleepers: BTreeSet::new(),
            turn_ends: u64::MAX,
            slept: 0,
            user_threads: 1,
            random,
            fields: ThreadFields {
                slot: field("slot$"),
                priority: field("priority$"),
                interrupted: field("interrupted$"),
                name: field("name$"),
                number: field("number$"),
            },
        }
    }

    /// How many are alive, counting the main thread always, whose id is never used again.
    #[inline]
    pub fn count(&self) -> usize {
        self.others.len() - self.free.len()
    }

    /// In the order of their ids.
    pub fn living(&self) -> impl Iterator<Item = &Thread> {
        (0..self.others.len() as u32).map(|id| self.get(ThreadId(id))).filter(|thread| thread.state != State::Ended)
    }

    pub fn find(&self, id: ThreadId) -> Option<&Thread> {
        ((id.0 as usize) < self.others.len()).then(|| self.get(id)).filter(|thread| thread.state != State::Ended)
    }

    pub fn get(&self, id: ThreadId) -> &Thread {
        if id == self.current.id { &self.current } else { &self.others[id.0 as usize] }
    }

    pub fn get_mut(&mut self, id: ThreadId) -> &mut Thread {
        if id == self.current.id { &mut self.current } else { &mut self.others[id.0 as usize] }
    }

    pub fn memory_size(&self) -> usize {
        self.stack_slots * size_of::<u64>() + size_of_val(&*self.others)
    }

    /// A thread that is yet to be made runnable.
    pub fn add(&mut self, program: &Program, object: Ref, is_daemon: bool) -> Result<ThreadId, Fault> {
        let slots = headroom(program) + 32;
        if self.count() > MAX_THREADS || self.stack_slots + slots > MAX_STACK_SLOTS {
            return Err(Fault::limit(Limit::Threads));
        }
        let id = self.free.pop().unwrap_or_else(|| {
            self.others.push(Thread::default());
            ThreadId(self.others.len() as u32 - 1)
        });
        self.stack_slots += slots;
        self.user_threads += usize::from(!is_daemon);
        let stack = vec![0; slots];
        *self.get_mut(id) = Thread { id, stack, address: program.thread_start, object, is_daemon, ..Thread::default() };
        Ok(id)
    }

    /// Ends the current thread.
    pub fn remove_current(&mut self) {
        self.block(State::Ended);
        let id = self.current.id;
        let ended = std::mem::replace(&mut self.current, Thread { id, ..Thread::default() });
        self.stack_slots -= ended.stack.len();
        self.user_threads -= usize::from(!ended.is_daemon);
        self.free.extend(Some(id).filter(|id| id.0 != 0));
    }

    /// Takes the current thread out of the runnable ones.
    pub fn block(&mut self, state: State) {
        self.runnable.pop();
        self.current.state = state;
        self.turn_ends = 0;
    }

    /// Makes the runnable thread at this index the current one.
    pub fn switch_to(&mut self, index: usize) {
        let last = self.runnable.len() - 1;
        self.runnable.swap(index, last);
        let (old, new) = (self.current.id, self.runnable[last]);
        if old != new {
            std::mem::swap(&mut self.current, &mut self.others[old.0 as usize]);
            std::mem::swap(&mut self.current, &mut self.others[new.0 as usize]);
        }
    }

    pub fn set_alarm(&mut self, time: Nanoseconds) {
        self.current.wakes_at = Some(time);
        self.sleepers.insert((time, self.current.id));
    }

    pub fn cancel_alarm(&mut self, id: ThreadId) {
        if let Some(time) = self.get_mut(id).wakes_at.take() {
            self.sleepers.remove(&(time, id));
        }
    }
}
