//! `synchronized`, `wait` and `notify`. An object has a monitor only while some thread holds or wants it.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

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
    /// The count of steps at which the owner took it.
    since: u64,
    entrants: VecDeque<ThreadId>,
    waiters: VecDeque<ThreadId>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Monitors(FxHashMap<Ref, Monitor>);

impl Monitors {
    pub fn objects(&self) -> impl Iterator<Item = Ref> {
        self.0.keys().copied()
    }

    pub fn owner(&self, object: Ref) -> Option<ThreadId> {
        self.0.get(&object)?.owner
    }

    /// Every monitor that is held, in the order in which they were taken.
    pub fn held(&self) -> Vec<(ThreadId, Ref)> {
        let held = self.0.iter().filter_map(|(&object, monitor)| Some((monitor.since, monitor.owner?, object)));
        let mut held: Vec<_> = held.collect();
        held.sort_by_key(|&(since, ..)| since);
        held.into_iter().map(|(_, owner, object)| (owner, object)).collect()
    }
}

impl Machine {
    /// Gives the current thread the monitor, or else blocks it until it can have it.
    pub(super) fn try_claim(&mut self, claim: Claim) -> bool {
        let id = self.threads.current.id;
        let monitor = self.monitors.0.entry(claim.object).or_default();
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
            if monitor.owner.replace(id).is_none() {
                monitor.since = self.steps;
            }
            monitor.depth += claim.depth;
        }
        true
    }

    pub(super) fn unlock(&mut self, object: Ref) {
        let id = self.threads.current.id;
        let Some(monitor) = self.monitors.0.get_mut(&object).filter(|monitor| monitor.owner == Some(id)) else {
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
        let Entry::Occupied(mut entry) = self.monitors.0.entry(object) else { return false };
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
        let monitor = self.monitors.0.entry(object).or_default();
        monitor.owner = None;
        monitor.waiters.push_back(self.threads.current.id);
        self.threads.current.claim = Some(Claim { object, depth: std::mem::take(&mut monitor.depth) });
        self.threads.block(State::Waiting);
        self.wake_entrant(object);
    }

    /// Takes a waiting thread out of its monitor's waiters.
    pub(super) fn stop_waiting(&mut self, id: ThreadId) {
        let claim = self.threads.get(id).claim;
        if let Some(monitor) = claim.and_then(|claim| self.monitors.0.get_mut(&claim.object)) {
            monitor.waiters.retain(|&waiter| waiter != id);
        }
    }

    /// Moves the threads that have waited longest to the monitor's queue.
    pub(super) fn notify(&mut self, object: Ref, count: usize) {
        let Some(monitor) = self.monitors.0.get_mut(&object) else { return };
        for id in monitor.waiters.drain(..count.min(monitor.waiters.len())) {
            self.threads.cancel_alarm(id);
            self.threads.get_mut(id).state = State::Entering;
            monitor.entrants.push_back(id);
        }
        self.wake_entrant(object);
    }
}
