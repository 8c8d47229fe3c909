//! A schedule that is given in advance, in place of the seed's choices. The search of schedules writes them.

use std::sync::Arc;

use super::Machine;
use super::report::ThreadId;
use super::scheduler::STEPS_PER_SWITCH;
use super::threads::State;
use crate::java::bytecode::Program;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// This thread runs on. If it sleeps, the clock jumps to its alarm.
    Run(ThreadId),
    /// The next `notify` on the object that this thread waits on wakes it.
    Wake(ThreadId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Schedule {
    /// Each with the count of steps at which it is made. Between them the current thread keeps running.
    pub choices: Vec<(u64, Choice)>,
    /// From this count of steps on, the seed decides again.
    pub end: u64,
}

/// A schedule, and how many of its choices have been made.
#[derive(Clone)]
pub(super) struct Following(Arc<Schedule>, usize);

impl Machine {
    /// To be called before the first step.
    pub fn follow(&mut self, schedule: Arc<Schedule>) {
        self.following = Some(Following(schedule, 0));
        self.threads.turn_ends = 0;
    }

    /// Makes the choice that is due, if any. False if the schedule is over, or does not fit the run.
    pub(super) fn switch_as_scheduled(&mut self, program: &Program) -> bool {
        let Some(Following(schedule, made)) = self.following.take() else { return false };
        let next = schedule.choices.get(made).copied();
        if let Some((_, choice)) = next.filter(|&(step, _)| step <= self.steps) {
            if !self.is_possible(choice) {
                return false;
            }
            self.make_choice(program, choice);
            (self.following, self.threads.turn_ends) = (Some(Following(schedule, made + 1)), 0);
            return true;
        }
        let due = next.map_or(schedule.end, |(step, _)| step);
        if due <= self.steps || !self.is_current_running() {
            return false;
        }
        (self.following, self.threads.turn_ends) = (Some(Following(schedule, made)), due);
        true
    }

    pub(super) fn is_current_running(&self) -> bool {
        self.threads.current.state == State::Runnable && !self.threads.current.is_suspended
    }

    fn is_possible(&self, choice: Choice) -> bool {
        let (Choice::Run(id) | Choice::Wake(id)) = choice;
        self.threads.find(id).is_some_and(|thread| match (choice, thread.state) {
            (Choice::Wake(_), state) => state == State::Waiting,
            (_, State::Runnable | State::Entering) => true,
            _ => thread.wakes_at.is_some(),
        })
    }

    /// After `Run`, the thread may still be blocked by the monitor that it claims.
    pub(super) fn make_choice(&mut self, program: &Program, choice: Choice) {
        let id = match choice {
            Choice::Wake(id) => return self.notify_first(id),
            Choice::Run(id) => id,
        };
        self.steps += STEPS_PER_SWITCH;
        if let Some(time) = self.threads.get(id).wakes_at {
            self.jump_clock(time.max(self.now()));
            self.rouse(id);
        } else if self.threads.get(id).state == State::Entering {
            // Java lets any of a monitor's entrants have it, not just the first.
            self.stop_entering(id);
            self.make_runnable(id);
        }
        let index = self.threads.runnable.iter().position(|&each| each == id).expect("it has been made runnable");
        self.threads.switch_to(index);
        if self.admit_current() {
            self.deliver_death(program);
        }
    }
}
