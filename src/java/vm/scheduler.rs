//! Which thread runs, and for how long. Every choice comes from the run's seed and the count of steps.

use std::time::Duration;

use super::Machine;
use super::heap::Ref;
use super::report::{Ending, Stop, ThreadId};
use super::threads::{Nanoseconds, State};
use crate::java::bytecode::{Instruction, Program};

const NANOSECONDS_PER_STEP: Nanoseconds = 20;
pub(super) const STEPS_PER_SWITCH: u64 = 16;
const MAX_PRIORITY: u32 = 10;
/// A turn has up to 2^n steps, with n from this range: short ones show races, long ones keep up the speed.
const TURN_BITS: std::ops::RangeInclusive<u32> = 3..=11;

impl Machine {
    pub(super) fn now(&self) -> Nanoseconds {
        Nanoseconds::from(self.steps) * NANOSECONDS_PER_STEP + self.threads.slept
    }

    /// Lets the scheduler choose again after this instruction, if it has a choice.
    pub(super) fn offer_switch(&mut self) {
        if self.threads.runnable.len() > 1 {
            self.threads.turn_ends = 0;
        }
    }

    pub(super) fn make_runnable(&mut self, id: ThreadId) {
        let is_current_runnable = self.threads.current.state == State::Runnable;
        self.threads.cancel_alarm(id);
        self.threads.get_mut(id).state = State::Runnable;
        let runnable = &mut self.threads.runnable;
        runnable.insert(runnable.len() - usize::from(is_current_runnable), id);
        if runnable.len() == 2 {
            self.threads.turn_ends = self.threads.turn_ends.min(self.steps + self.draw_turn());
        }
    }

    /// Ends a thread's `sleep` or `wait`, and gives whether it was in one.
    pub(super) fn rouse(&mut self, id: ThreadId) -> bool {
        match self.threads.get(id).state {
            State::Sleeping => {}
            State::Waiting => self.stop_waiting(id),
            _ => return false,
        }
        self.make_runnable(id);
        true
    }

    pub(super) fn switch_threads(&mut self, program: &Program) {
        if self.following.is_some() && self.switch_as_scheduled(program) {
            return;
        }
        self.steps += STEPS_PER_SWITCH;
        loop {
            while let Some(&(_, id)) = self.threads.sleepers.first().filter(|(time, _)| *time <= self.now()) {
                self.rouse(id);
            }
            if self.threads.runnable.is_empty() {
                match self.threads.sleepers.first() {
                    Some(&(time, _)) => self.jump_clock(time),
                    None => return self.ending = Some(Ending::Deadlock),
                }
                continue;
            }
            let chosen = self.choose();
            self.threads.switch_to(chosen);
            if self.admit_current() {
                break;
            }
        }
        self.threads.turn_ends = match self.threads.sleepers.first() {
            _ if self.threads.runnable.len() > 1 => self.steps + self.draw_turn(),
            Some((time, _)) => {
                let steps = (time - self.now()).div_ceil(NANOSECONDS_PER_STEP);
                self.steps.saturating_add(u64::try_from(steps).unwrap_or(u64::MAX))
            }
            None => u64::MAX,
        };
        self.deliver_death(program);
    }

    pub(super) fn jump_clock(&mut self, time: Nanoseconds) {
        let jump = time - self.now();
        self.threads.slept += jump;
        if self.reports_commands {
            let before = if let Some(Stop::Slept(before)) = self.news { before } else { Duration::ZERO };
            let jump = Duration::from_nanos(u64::try_from(jump).unwrap_or(u64::MAX));
            self.news = Some(Stop::Slept(before.saturating_add(jump)));
        }
    }

    /// An index into the runnable threads, with chances in proportion to their priorities.
    fn choose(&mut self) -> usize {
        let count = self.threads.runnable.len() as u32;
        if count == 1 {
            return 0;
        }
        self.has_used_seed = true;
        loop {
            let index = self.threads.random.u32(..count) as usize;
            let object = self.threads.get(self.threads.runnable[index]).object;
            if self.threads.random.u32(..MAX_PRIORITY) < self.heap.get(object, self.threads.fields.priority) {
                return index;
            }
        }
    }

    fn draw_turn(&mut self) -> u64 {
        self.has_used_seed = true;
        let bits = self.threads.random.u32(TURN_BITS);
        self.threads.random.u64(1..=1 << bits)
    }

    /// Gives the chosen thread what it has claimed, or else blocks it again.
    pub(super) fn admit_current(&mut self) -> bool {
        let claim = self.threads.current.claim;
        if self.threads.current.is_suspended {
            self.threads.block(State::Suspended);
            if let Some(claim) = claim {
                self.wake_entrant(claim.object);
            }
            return false;
        }
        claim.is_none_or(|claim| self.try_claim(claim))
    }

    /// Throws what `Thread.stop` has left for the current thread.
    pub(super) fn deliver_death(&mut self, program: &Program) {
        let thread = &mut self.threads.current;
        if thread.death.is_null() {
            return;
        }
        // Beside an `Unlock`, the handler would unlock twice or not at all.
        let address = thread.address as usize;
        if program.code[address.saturating_sub(1)..=address].iter().any(|it| matches!(it, Instruction::Unlock(_))) {
            self.threads.turn_ends = self.steps + 1;
        } else {
            let death = std::mem::replace(&mut thread.death, Ref::NULL);
            self.throw(program, death);
        }
    }

    pub(super) fn end_current_thread(&mut self) {
        let object = self.threads.current.object;
        if !object.is_null() {
            self.heap.set(object, self.threads.fields.slot, u32::MAX);
            // `join` waits on the thread's object.
            self.notify(object, usize::MAX);
        }
        self.threads.remove_current();
        if self.threads.user_threads == 0 {
            self.ending = Some(Ending::Finished);
        }
    }
}
