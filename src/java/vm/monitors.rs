//! `synchronized`, `wait` and `notify`. An object has a monitor only while some thread holds or wants it.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, VecDeque};

use rustc_hash::FxHashMap;

use super::Machine;
use super::fault::Fault;
use super::heap::Ref;
use super::report::ThreadId;
use super::threads::{Claim, State};
use crate::java::bytecode::Thrown;

#[derive(Clone, Debug, Default)]
struct Monitor {
    owner: Option<ThreadId>,
    depth: u32,
    /// The ticket with which the owner took it.
    since: u64,
    entrants: VecDeque<ThreadId>,
    /// By their tickets, so that one whose time is up is found at once.
    waiters: BTreeMap<u64, ThreadId>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Monitors {
    table: FxHashMap<Ref, Monitor>,
    /// Tickets only tell which came first.
    last_ticket: u64,
    /// Each waiting thread's.
    tickets: FxHashMap<ThreadId, u64>,
}

/// The locks that the current thread has taken since the inner loop began. No other thread can ask for them before
/// that loop ends, so most are released again without ever having had a monitor.
pub(super) struct BriefLocks<'a> {
    monitors: &'a mut Monitors,
    thread: ThreadId,
    objects: [Ref; 8],
    count: usize,
}

impl<'a> BriefLocks<'a> {
    pub fn new(monitors: &'a mut Monitors, thread: ThreadId) -> Self {
        Self { monitors, thread, objects: [Ref::NULL; _], count: 0 }
    }

    #[inline(always)]
    pub fn take(&mut self, object: Ref) -> bool {
        let is_wanted = || !self.monitors.table.is_empty() && self.concerns_another(object);
        if object.is_null() || self.count >= self.objects.len() || is_wanted() {
            return false;
        }
        self.objects[self.count] = object;
        self.count += 1;
        true
    }

    #[inline(never)]
    fn concerns_another(&self, object: Ref) -> bool {
        self.monitors.table.get(&object).is_some_and(|monitor| monitor.owner != Some(self.thread))
    }

    #[inline(always)]
    pub fn release(&mut self, object: Ref) -> bool {
        let is_last = self.objects.get(self.count.wrapping_sub(1)) == Some(&object);
        self.count -= usize::from(is_last);
        is_last
    }

    /// Gives those that are still held their monitors.
    #[inline]
    pub fn settle(self) {
        for &object in &self.objects[..self.count] {
            self.monitors.enter(self.thread, Claim { object, depth: 1 });
        }
    }
}

impl Monitors {
    fn enter(&mut self, thread: ThreadId, claim: Claim) {
        let monitor = self.table.entry(claim.object).or_default();
        if monitor.owner.replace(thread).is_none() {
            self.last_ticket += 1;
            monitor.since = self.last_ticket;
        }
        monitor.depth += claim.depth;
    }

    pub fn objects(&self) -> impl Iterator<Item = Ref> {
        self.table.keys().copied()
    }

    pub fn owner(&self, object: Ref) -> Option<ThreadId> {
        self.table.get(&object)?.owner
    }

    /// The threads in `wait` on the object, the longest first.
    pub fn waiters(&self, object: Ref) -> impl Iterator<Item = ThreadId> {
        self.table.get(&object).into_iter().flat_map(|monitor| monitor.waiters.values().copied())
    }

    /// Every monitor that is held, in the order in which they were taken.
    pub fn held(&self) -> Vec<(ThreadId, Ref)> {
        let held = self.table.iter().filter_map(|(&object, monitor)| Some((monitor.since, monitor.owner?, object)));
        let mut held: Vec<_> = held.collect();
        held.sort_by_key(|&(since, ..)| since);
        held.into_iter().map(|(_, owner, object)| (owner, object)).collect()
    }
}

impl Machine {
    /// Gives the current thread the monitor, or else blocks it until it can have it.
    pub(super) fn try_claim(&mut self, claim: Claim) -> bool {
        let id = self.threads.current.id;
        let monitor = self.monitors.table.entry(claim.object).or_default();
        if monitor.owner.is_some_and(|owner| owner != id) {
            monitor.entrants.push_back(id);
            self.threads.current.claim = Some(claim);
            self.threads.block(State::Entering);
            return false;
        }
        self.threads.current.claim = None;
        if claim.depth == 0 {
            self.wake_entrant(claim.object);
        } else {
            self.monitors.enter(id, claim);
        }
        true
    }

    pub(super) fn unlock(&mut self, object: Ref) {
        let id = self.threads.current.id;
        let Some(monitor) = self.monitors.table.get_mut(&object).filter(|monitor| monitor.owner == Some(id)) else {
            return;
        };
        monitor.depth -= 1;
        if monitor.depth == 0 {
            monitor.owner = None;
            // Without a switch here, a thread that locks again at once would starve the others.
            if self.wake_entrant(object) {
                self.offer_switch();
            }
        }
    }

    /// If the monitor is free, lets the first in its queue try again. Gives whether there was one.
    pub(super) fn wake_entrant(&mut self, object: Ref) -> bool {
        let Entry::Occupied(mut entry) = self.monitors.table.entry(object) else { return false };
        let monitor = entry.get_mut();
        if monitor.owner.is_some() {
            return false;
        }
        let entrant = monitor.entrants.pop_front();
        if monitor.entrants.is_empty() && monitor.waiters.is_empty() {
            entry.remove();
        }
        entrant.inspect(|&id| self.make_runnable(id)).is_some()
    }

    pub(super) fn check_owner(&self, object: Ref) -> Result<(), Fault> {
        if self.monitors.owner(object) == Some(self.threads.current.id) {
            Ok(())
        } else {
            Err(Fault::new(Thrown::IllegalMonitorState, "current thread is not owner"))
        }
    }

    /// Lets the current thread, which must own the monitor, give it up and wait.
    pub(super) fn wait(&mut self, object: Ref) {
        let monitor = self.monitors.table.entry(object).or_default();
        monitor.owner = None;
        self.monitors.last_ticket += 1;
        monitor.waiters.insert(self.monitors.last_ticket, self.threads.current.id);
        self.monitors.tickets.insert(self.threads.current.id, self.monitors.last_ticket);
        self.threads.current.claim = Some(Claim { object, depth: std::mem::take(&mut monitor.depth) });
        self.threads.block(State::Waiting);
        self.wake_entrant(object);
    }

    /// Takes a waiting thread out of its monitor's waiters.
    pub(super) fn stop_waiting(&mut self, id: ThreadId) {
        let monitor = self.threads.get(id).claim.and_then(|claim| self.monitors.table.get_mut(&claim.object));
        if let (Some(monitor), Some(ticket)) = (monitor, self.monitors.tickets.remove(&id)) {
            monitor.waiters.remove(&ticket);
        }
    }

    /// Takes a blocked thread out of its monitor's queue.
    pub(super) fn stop_entering(&mut self, id: ThreadId) {
        if let Some(monitor) = self.threads.get(id).claim.and_then(|claim| self.monitors.table.get_mut(&claim.object)) {
            monitor.entrants.retain(|&entrant| entrant != id);
        }
    }

    /// Lets a waiting thread change places with the one that `notify` would wake.
    pub(super) fn notify_first(&mut self, id: ThreadId) {
        let Monitors { table, tickets, .. } = &mut self.monitors;
        let monitor = self.threads.get(id).claim.and_then(|claim| table.get_mut(&claim.object));
        let (Some(monitor), Some(&own)) = (monitor, tickets.get(&id)) else { return };
        let Some((&first, &other)) = monitor.waiters.first_key_value() else { return };
        monitor.waiters.extend([(own, other), (first, id)]);
        tickets.extend([(other, own), (id, first)]);
    }

    /// Moves the threads that have waited longest to the monitor's queue, and gives how many those were.
    pub(super) fn notify(&mut self, object: Ref, count: usize) -> usize {
        let Some(monitor) = self.monitors.table.get_mut(&object) else { return 0 };
        let count = count.min(monitor.waiters.len());
        for (_, id) in std::iter::from_fn(|| monitor.waiters.pop_first()).take(count) {
            self.monitors.tickets.remove(&id);
            self.threads.cancel_alarm(id);
            self.threads.get_mut(id).state = State::Entering;
            monitor.entrants.push_back(id);
        }
        self.wake_entrant(object);
        count
    }
}
