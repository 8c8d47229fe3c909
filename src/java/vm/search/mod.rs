//! Searches the schedules of a program's threads for deadlocks, uncaught exceptions and data races.
//!
//! Another thread is tried only before an instruction that has been seen to clash with some other thread's. Each new
//! clash starts the search again with more such places, so when it runs out of schedules it has left none out.
//! Where there are too many for that, the last part of the budget goes to random ones, which reach deeper.

mod execution;
mod findings;
mod frontier;
mod ordering;
mod sites;
mod tracker;

use std::sync::Arc;

use super::Machine;
use super::report::{Ending, Stop};
use super::watch::Watch;
use execution::{Decision, Event, Execution};
use findings::Findings;
pub(crate) use findings::{RacingAccess, ThreadFault, ThreadFaultKind, ThreadPlace};
use frontier::{Frontier, Plan};
use sites::Sites;

/// How many percent of the budget go to the systematic part.
const SYSTEMATIC_PERCENT: u64 = 65;
/// A program may never end, so a run is cut off after this much work beyond twice that of the longest that has ended.
const SHORT_RUN: u64 = 400_000;
/// Runs 1, 8, 64, … may take this much, to find out whether the program does end.
const LONG_RUN: u64 = 100_000_000;

/// When a search gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchBudget {
    /// After about this many steps' worth of time.
    Work(u64),
    Runs(u64),
}

/// What a portion of the search has come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SearchProgress {
    Underway,
    /// With the prompt. All runs get the same lines.
    NeedsInput(String),
    Done,
}

enum Strategy {
    Planned(Plan),
    /// Preempts at one decision in `rarity`.
    Random {
        rarity: u32,
    },
}

struct Attempt {
    execution: Execution,
    strategy: Strategy,
    decisions: u32,
    /// The work at which it is cut off.
    limit: u64,
    /// How many places for choices were known at its start.
    choice_count: usize,
}

pub(crate) struct Search {
    /// Runs up to the start of the first thread. Every attempt goes on from there.
    start: Machine,
    has_threads: bool,
    inputs: Vec<Option<String>>,
    inputs_read_at_start: usize,
    sites: Sites,
    frontier: Frontier,
    random: fastrand::Rng,
    attempt: Option<Attempt>,
    findings: Findings,
    budget: SearchBudget,
    work: u64,
    runs: u64,
    longest_finished: u64,
    has_cut_runs: bool,
    is_done: bool,
    is_complete: bool,
    has_run_out_of_input: bool,
}

impl Search {
    /// `start` has not run yet.
    pub fn new(start: Machine, budget: SearchBudget) -> Self {
        Self {
            sites: Sites::new(&start),
            start,
            has_threads: false,
            inputs: Vec::new(),
            inputs_read_at_start: 0,
            frontier: Frontier::default(),
            random: fastrand::Rng::with_seed(0),
            attempt: None,
            findings: Findings::default(),
            budget,
            work: 0,
            runs: 0,
            longest_finished: 0,
            has_cut_runs: false,
            is_done: false,
            is_complete: false,
            has_run_out_of_input: false,
        }
    }

    pub fn faults(&self) -> &[ThreadFault] {
        &self.findings.faults
    }

    pub fn runs(&self) -> u64 {
        self.runs
    }

    /// Whether it has ended with no schedule left out.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub fn has_threads(&self) -> bool {
        self.has_threads
    }

    pub fn has_run_out_of_input(&self) -> bool {
        self.has_run_out_of_input
    }

    /// How much of the budget has been used, from 0 to 100.
    pub fn percent(&self) -> u64 {
        let (used, whole) = match self.budget {
            SearchBudget::Work(work) => (self.work, work),
            SearchBudget::Runs(runs) => (self.runs, runs),
        };
        (u128::from(used) * 100).checked_div(whole.into()).map_or(100, |percent| percent.min(100) as u64)
    }

    /// Nothing stands for the end of the input.
    pub fn give_input(&mut self, line: Option<String>) {
        self.inputs.push(line);
    }

    /// Searches for about `fuel` steps' worth of time. The size of the portions has no effect on the result.
    pub fn work(&mut self, fuel: u64) -> SearchProgress {
        let mut left = fuel;
        while !self.is_done && left > 0 {
            let before = self.work + self.attempt.as_ref().map_or(0, |attempt| attempt.execution.work);
            let prompt = if self.has_threads { self.advance(left) } else { self.approach(left) };
            if let Some(prompt) = prompt {
                return SearchProgress::NeedsInput(prompt);
            }
            let after = self.work + self.attempt.as_ref().map_or(0, |attempt| attempt.execution.work);
            left = left.saturating_sub((after - before).max(1));
        }
        if self.is_done { SearchProgress::Done } else { SearchProgress::Underway }
    }

    /// Runs the program while it has only one thread, at full speed. Gives the prompt if it needs more input.
    fn approach(&mut self, fuel: u64) -> Option<String> {
        let watch = Watch { code: Some(self.sites.code_until_start.clone()), ..Watch::default() };
        let stop = self.start.run(fuel, &watch);
        self.work = self.start.steps;
        match stop {
            Stop::Line => self.has_threads = true,
            Stop::NeedsInput(request) => {
                let Some(line) = self.inputs.get(self.inputs_read_at_start) else {
                    return Some(request.prompt.unwrap_or_default());
                };
                self.start.give_input(line.as_deref());
                self.inputs_read_at_start += 1;
            }
            Stop::Ended(ending) => {
                let execution = Execution::new(&self.start, 0);
                for failure in &self.start.failures {
                    self.findings.add(ThreadFaultKind::Exception(failure.clone().into()), &execution);
                }
                if ending == Ending::Deadlock {
                    self.findings.add(ThreadFaultKind::Deadlock(self.start.threads()), &execution);
                }
                self.has_run_out_of_input = ending == Ending::NoInput;
                (self.runs, self.is_done, self.is_complete) = (1, true, is_own_end(&ending));
            }
            _ => {}
        }
        None
    }

    fn begin_attempt(&mut self) -> Attempt {
        let plan = if self.percent() < SYSTEMATIC_PERCENT { self.frontier.next_plan() } else { None };
        let strategy = plan.map_or(Strategy::Random { rarity: 2 << (self.runs % 7) }, Strategy::Planned);
        self.runs += 1;
        let is_long = self.runs.is_power_of_two() && self.runs.ilog2().is_multiple_of(3);
        let long_run = match self.budget {
            SearchBudget::Work(work) => LONG_RUN.min(work / 12),
            SearchBudget::Runs(_) => LONG_RUN,
        };
        // The limit on steps is for the way here. From here on, the limits are those on work.
        self.start.settings.max_steps = None;
        let execution = Execution::new(&self.start, self.inputs_read_at_start);
        let limit = execution.work + (SHORT_RUN + 2 * self.longest_finished).max(if is_long { long_run } else { 0 });
        Attempt { execution, strategy, decisions: 0, limit, choice_count: self.sites.choice_count }
    }

    /// Moves the present attempt on to its next event. Gives the prompt if it needs more input.
    fn advance(&mut self, fuel: u64) -> Option<String> {
        let mut attempt = self.attempt.take().unwrap_or_else(|| self.begin_attempt());
        let program = &*Arc::clone(&self.start.program);
        let execution = &mut attempt.execution;
        // The second is set when the attempt is over.
        let (mut prompt, mut is_whole) = (None, None);
        match execution.run(program, &mut self.sites, execution.work.saturating_add(fuel).min(attempt.limit)) {
            Event::OutOfFuel if execution.work < attempt.limit => {}
            Event::OutOfFuel | Event::TooLarge => is_whole = Some(false),
            Event::Decision(decision) => match self.decide(&mut attempt, &decision) {
                Some(index) => attempt.execution.choose(program, &mut self.sites, decision.choices[index]),
                None => is_whole = Some(true),
            },
            Event::Race(race) => self.findings.add_race(&race, execution),
            Event::Exception => {
                let failure = execution.machine.failures.last().expect("it has just been recorded").clone();
                self.findings.add(ThreadFaultKind::Exception(failure.into()), execution);
            }
            Event::NeedsInput(asked) => match self.inputs.get(execution.inputs_read) {
                Some(line) => execution.give_input(line.as_deref()),
                None => prompt = Some(asked),
            },
            Event::Ended(ending) => {
                if ending == Ending::Deadlock {
                    self.findings.add(ThreadFaultKind::Deadlock(execution.machine.threads()), execution);
                }
                self.has_run_out_of_input |= ending == Ending::NoInput;
                self.longest_finished = self.longest_finished.max(execution.work);
                is_whole = Some(is_own_end(&ending));
            }
        }
        match is_whole {
            Some(is_whole) => self.end_attempt(&attempt, is_whole),
            None => self.attempt = Some(attempt),
        }
        prompt
    }

    /// The index of the choice to make. None if the rest of the run is known from another.
    fn decide(&mut self, attempt: &mut Attempt, decision: &Decision) -> Option<usize> {
        let number = attempt.decisions;
        attempt.decisions += 1;
        match &mut attempt.strategy {
            Strategy::Random { rarity } if decision.would_preempt && self.random.u32(..*rarity) > 0 => Some(0),
            // Not `usize`, whose numbers differ on 32 bits.
            Strategy::Random { .. } => {
                Some(self.random.u32(u32::from(decision.would_preempt)..decision.choices.len() as u32) as usize)
            }
            Strategy::Planned(plan) => {
                if let Some(departure) = plan.departures.pop_if(|next| next.decision == number) {
                    attempt.limit = attempt.limit.max(attempt.execution.work + SHORT_RUN);
                    return Some((departure.choice as usize).min(decision.choices.len() - 1));
                }
                // After a new clash the frontier is void, but the run goes on: it may show further ones.
                let is_void = attempt.choice_count != self.sites.choice_count;
                (is_void || !plan.departures.is_empty() || self.frontier.branch(plan, number, decision)).then_some(0)
            }
        }
    }

    /// `is_whole` says that all of the run is known.
    fn end_attempt(&mut self, attempt: &Attempt, is_whole: bool) {
        self.work += attempt.execution.work;
        if attempt.choice_count != self.sites.choice_count {
            (self.frontier, self.has_cut_runs) = (Frontier::default(), false);
        } else if let Strategy::Planned(_) = attempt.strategy {
            self.frontier.has_left_some_out |= !is_whole || !attempt.execution.trace.is_covered;
            self.has_cut_runs |= !is_whole;
            self.is_complete = self.frontier.is_exhausted() && !self.frontier.has_left_some_out;
            // Random runs can add something only where planned ones were cut off.
            self.is_done = self.frontier.is_exhausted() && !self.has_cut_runs;
        }
        self.is_done |= self.percent() == 100;
    }
}

/// Whether the program itself has come to this end, rather than a limit or the lack of input.
fn is_own_end(ending: &Ending) -> bool {
    matches!(ending, Ending::Finished | Ending::Exited(_) | Ending::Deadlock)
}
