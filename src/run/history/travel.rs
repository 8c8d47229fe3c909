//! Journeys through a run: to a time, to an action or to a line, forwards and backwards.

use std::time::Duration;

use super::moment::Moment;
use super::record::Barrier;
use super::{FUEL, History, Watches};
use crate::java::vm::ThreadId;
use crate::run::{HamsterCommand, StopReason};

/// The line before is nearly always among so many steps, and to stop at every line is slow.
const NEARBY_STEPS: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) enum Step {
    Action,
    ActionBack,
    /// To the next line that runs, in whichever method or thread.
    Into,
    /// To the next line that is not within a call made from this one.
    Over,
    /// To the next line after this method has returned.
    Out,
    LineBack,
    /// To just after the next output, past all breakpoints.
    Output,
    OutputBack,
}

/// What a portion of work has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    /// There is more to do.
    Underway,
    /// A Rust program is busy between two calls; ask again later.
    Pending,
    /// The journey goes on once input has been given.
    NeedsInput,
    /// The journey goes on; the program has just slept for this long.
    Slept(Duration),
    Arrived,
    Breakpoint,
    Ended,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    /// The first moment whose [`Point::place`](super::Point::place) is this or more.
    Place { place: u64, per_action: u64 },
    /// The line that starts at this time.
    LineAt(u64),
    /// The moment just after the action with this number.
    Action { number: u64, heeds_breakpoints: bool },
    /// The moment just after the output with this number.
    Output(u64),
    /// The first line from `earliest` on that `thread` runs with a stack no higher than `height`, or that any runs.
    NextLine { earliest: u64, thread: Option<ThreadId>, height: usize },
    /// The last line before `limit`. The stretch from `from` on is being searched, and has given `found` so far.
    LastLine { from: u64, limit: u64, found: Option<u64> },
}

impl History {
    pub fn is_travelling(&self) -> bool {
        self.goal.is_some()
    }

    /// Whether the last journey has ended before a line.
    pub fn is_before_line(&self) -> bool {
        self.rested_at == Some(self.now.time())
    }

    /// Gives up the journey where it has got to.
    pub fn halt(&mut self) {
        self.goal = None;
    }

    /// Sets out for a time that the run has already reached.
    pub fn seek(&mut self, time: u64) {
        self.seek_place(time.min(self.record.frontier()), 0);
    }

    /// Sets out for a share from 0 to 1 of the timeline.
    pub fn seek_share(&mut self, share: f64) {
        let timeline = self.timeline();
        self.seek_place(timeline.place_at(share), timeline.per_action());
    }

    /// Sets out for the end of the run, however far that is, past all breakpoints.
    pub fn seek_end(&mut self) {
        self.seek(u64::MAX);
        self.goal = Some(Goal::Action { number: u64::MAX, heeds_breakpoints: false });
    }

    /// Sets out to run so many actions, or up to a breakpoint.
    pub fn play(&mut self, actions: u64) {
        self.goal = Some(Goal::Action { number: self.now.actions().saturating_add(actions), heeds_breakpoints: true });
    }

    /// Sets out on a step. A Rust program has no lines, and steps by actions.
    pub fn step(&mut self, step: Step) {
        let time = self.now.time();
        // A command that ends its line shares its time with the start of the next line, which is still to come.
        let is_at_command = self.now.log().back().is_some_and(|last| last.time == time) && !self.is_before_line();
        let earliest = time + u64::from(!is_at_command);
        let next_line = |height: fn(usize) -> usize| {
            let machine = self.now.engine.machine()?;
            // Before the first line there is nothing to step over or out of.
            let height = if machine.location().is_some() { height(machine.stack_height()) } else { usize::MAX };
            Some(Goal::NextLine { earliest, thread: Some(machine.current_thread()), height })
        };
        let forwards = match step {
            Step::LineBack if self.java.is_some() => return self.search_before(time, NEARBY_STEPS),
            Step::ActionBack | Step::LineBack => return self.take_back_action(),
            Step::OutputBack => return self.take_back_output(),
            Step::Output => Some(Goal::Output(self.now.outputs + 1)),
            Step::Action => None,
            Step::Into => self.java.as_ref().map(|_| Goal::NextLine { earliest, thread: None, height: usize::MAX }),
            Step::Over => next_line(|height| height),
            Step::Out => next_line(|height| height.saturating_sub(1)),
        };
        self.goal = forwards.or(Some(Goal::Action { number: self.now.actions() + 1, heeds_breakpoints: false }));
    }

    fn seek_place(&mut self, place: u64, per_action: u64) {
        let place_of = |moment: &Moment| moment.point().place(per_action);
        let snapshot = self.record.latest(|snapshot| place_of(snapshot) <= place);
        if !(place_of(snapshot)..=place).contains(&place_of(&self.now)) {
            self.now = snapshot.clone();
        }
        self.rested_at = None;
        self.goal = Some(Goal::Place { place, per_action });
    }

    /// Goes to just after the action before the last, so that the territory visibly changes.
    fn take_back_action(&mut self) {
        // From an error, the first step back is to the last thing that worked.
        let is_past_failure = self.report().is_some_and(|report| report.exception.is_some());
        let number = self.now.actions().saturating_sub(u64::from(!is_past_failure));
        if number <= self.record.start().actions() {
            return self.seek(0);
        }
        self.now = self.record.latest(|snapshot| snapshot.actions() < number).clone();
        self.rested_at = None;
        self.goal = Some(Goal::Action { number, heeds_breakpoints: false });
    }

    fn take_back_output(&mut self) {
        let is_at_output = self.now.last_output_at == self.now.time();
        let number = self.now.outputs.saturating_sub(u64::from(is_at_output));
        if number <= self.record.start().outputs {
            return self.seek(0);
        }
        self.now = self.record.latest(|snapshot| snapshot.outputs < number).clone();
        self.rested_at = None;
        self.goal = Some(Goal::Output(number));
    }

    /// Searches back from `limit` for so many steps, or to the last snapshot if that is nearer.
    fn search_before(&mut self, limit: u64, steps: u64) {
        if limit <= self.record.start().time() {
            return self.seek(0);
        }
        self.now = self.record.latest(|snapshot| snapshot.time() < limit).clone();
        let from = limit.saturating_sub(steps).max(self.now.time());
        self.goal = Some(Goal::LastLine { from, limit, found: None });
    }

    /// Does a small portion of the journey.
    pub fn work(&mut self) -> Progress {
        let progress = self.travel();
        self.seen = self.seen.max(self.now.point());
        self.explain_new_failures();
        self.record.make_room(self.now.time());
        let has_arrived = matches!(progress, Progress::Arrived | Progress::Breakpoint | Progress::Ended);
        if has_arrived {
            self.goal = None;
            if self.report().is_some() {
                self.revisit_crash();
                self.revisit_last_return();
                return Progress::Ended;
            }
        }
        self.look_for_endless_loop(has_arrived);
        progress
    }

    fn travel(&mut self) -> Progress {
        let budget = self.now.time() + FUEL;
        while self.now.time() < budget {
            let Some(goal) = self.goal else { return Progress::Arrived };
            let time = self.now.time();
            let horizon = match goal {
                Goal::Place { place, per_action } => place.saturating_sub(self.now.actions() * per_action),
                Goal::LineAt(limit) | Goal::LastLine { limit, .. } => limit,
                Goal::Action { .. } | Goal::Output(_) | Goal::NextLine { .. } => self.record.frontier(),
            }
            .min(self.record.frontier());
            if time >= horizon {
                return self.reach_horizon(goal);
            }
            let Watches { commands, every_line, breakpoints } = &self.watches;
            let (watch, until) = match goal {
                Goal::Action { heeds_breakpoints: true, .. } => (breakpoints, horizon),
                Goal::LastLine { from, .. } if time < from => (commands, from),
                Goal::NextLine { .. } | Goal::LastLine { .. } => (every_line, horizon),
                Goal::Place { .. } | Goal::LineAt(_) | Goal::Action { .. } | Goal::Output(_) => (commands, horizon),
            };
            let is_playing = matches!(goal, Goal::Action { heeds_breakpoints: true, .. });
            let pause = self.pause_at.filter(|&pause| is_playing && time < pause).unwrap_or(u64::MAX);
            let reason = self.now.advance(until.min(budget).min(pause) - time, watch, &self.record.inputs, None);
            if self.now.time() >= pause {
                return Progress::Breakpoint;
            }
            // A goal that lies at the run's last step is reached there, whatever would come next.
            let is_bounded = matches!(goal, Goal::Place { .. } | Goal::LineAt(_) | Goal::LastLine { .. });
            if is_bounded && self.now.time() >= horizon {
                continue;
            }
            if let Some(progress) = self.consider(reason, goal) {
                return progress;
            }
        }
        Progress::Underway
    }

    /// The journey's present stretch is over.
    fn reach_horizon(&mut self, goal: Goal) -> Progress {
        match goal {
            Goal::Place { .. } => return Progress::Arrived,
            Goal::Action { .. } | Goal::Output(_) | Goal::NextLine { .. } => return self.push_frontier(goal),
            // The line may be another thread's, whose turn comes at this very time.
            Goal::LineAt(earliest) => self.goal = Some(Goal::NextLine { earliest, thread: None, height: usize::MAX }),
            Goal::LastLine { found: Some(time), .. } => {
                self.seek(time);
                self.goal = Some(Goal::LineAt(time));
            }
            Goal::LastLine { found: None, from, .. } => self.search_before(from, u64::MAX),
        }
        Progress::Underway
    }

    /// The moment on show has caught up with the original, which has to go first.
    fn push_frontier(&mut self, goal: Goal) -> Progress {
        let is_unthrottled = matches!(goal, Goal::Action { number: u64::MAX, .. });
        let fuel = if is_unthrottled || self.scouting_range > 0 { FUEL } else { 1 };
        match self.record.barrier {
            Some(Barrier::End(_)) => Progress::Ended,
            Some(Barrier::Input(_)) => Progress::NeedsInput,
            None => {
                let has_moved = self.record.extend(fuel, &self.watches.commands);
                if has_moved { Progress::Underway } else { Progress::Pending }
            }
        }
    }

    /// Whether what has happened ends this portion of work.
    fn consider(&mut self, reason: StopReason, goal: Goal) -> Option<Progress> {
        let time = self.now.time();
        let progress = match (reason, goal) {
            (StopReason::Ended, _) => return Some(Progress::Ended),
            (StopReason::NeedsInput(_), _) => return Some(Progress::NeedsInput),
            (StopReason::Pending, _) => return Some(Progress::Pending),
            (StopReason::Slept(duration), Goal::Action { heeds_breakpoints: true, .. }) => {
                return Some(Progress::Slept(duration));
            }
            (StopReason::Command { command: HamsterCommand::Acted(_), .. }, Goal::Action { number, .. }) => {
                return (self.now.actions() >= number).then_some(Progress::Arrived);
            }
            (StopReason::Output(..), Goal::Output(number)) => {
                return (self.now.outputs >= number).then_some(Progress::Arrived);
            }
            (StopReason::Line, Goal::LastLine { from, limit, .. }) => {
                self.goal = Some(Goal::LastLine { from, limit, found: Some(time) });
                return None;
            }
            (StopReason::Line, Goal::Action { .. }) if !self.is_before_line() => Progress::Breakpoint,
            (StopReason::Line, Goal::NextLine { earliest, thread, height }) if time >= earliest => {
                self.consider_line(thread, height)?
            }
            _ => return None,
        };
        self.rested_at = Some(time);
        Some(progress)
    }

    fn consider_line(&self, thread: Option<ThreadId>, height: usize) -> Option<Progress> {
        let machine = self.now.engine.machine()?;
        if thread.is_none_or(|thread| thread == machine.current_thread() && machine.stack_height() <= height) {
            return Some(Progress::Arrived);
        }
        // The thread has ended, and will run no further line.
        if thread.is_some_and(|thread| thread != machine.current_thread() && machine.calls(thread).is_empty()) {
            return Some(Progress::Arrived);
        }
        let site = (!self.breakpoints.is_empty()).then(|| machine.location())??;
        self.breakpoints.contains(&(site.span.file, site.line)).then_some(Progress::Breakpoint)
    }

    fn revisit_crash(&mut self) {
        let failures = self.now.failures();
        let is_fatal = self.report().is_some_and(|report| report.exception.is_some());
        let Some(failure) = failures.iter().find(|failure| failure.is_main && is_fatal && self.crash.is_none()) else {
            return;
        };
        let mut moment: Moment = self.record.latest(|snapshot| snapshot.time() <= failure.step).clone();
        while moment.time() < failure.step {
            moment.advance(failure.step - moment.time(), &self.watches.commands, &self.record.inputs, None);
        }
        self.crash = Some(moment);
    }
}
