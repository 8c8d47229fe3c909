//! The machine that runs a compiled program. It is plain data: a clone is a snapshot, and running on
//! from it gives the same again. It knows bytecode and territories, and touches no disk, clock or OS thread.

mod collector;
mod concatenate;
mod endless;
mod exceptions;
mod fault;
mod float_text;
mod heap;
mod initialisation;
mod inspect;
mod interpreter;
mod monitors;
mod natives;
mod objects;
mod report;
mod schedule;
mod scheduler;
mod search;
mod stack;
mod step;
#[cfg(test)]
mod tests;
mod threads;
mod watch;
mod world;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::bytecode::Program;
use crate::territory::Territory;
pub(crate) use endless::{EndlessLoop, MAX_PROOF_WORK};
pub(crate) use heap::PROMISED_HEAP_MEBIBYTES;
use heap::{Heap, Ref};
pub(crate) use inspect::graph::{Member, MemberValue, ObjectGraph};
pub(crate) use inspect::lines::Statement;
pub(crate) use inspect::values::Variable;
pub(crate) use report::*;
pub(crate) use schedule::{Choice, Schedule};
pub(crate) use search::{
    RacingAccess, Search, SearchBudget, SearchProgress, ThreadFault, ThreadFaultKind, ThreadPlace,
};
pub(crate) use threads::MAX_THREADS;
pub(crate) use watch::Watch;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Settings {
    /// Fixes the schedule and all randomness.
    pub seed: i64,
    pub max_actions: Option<u64>,
    pub max_steps: Option<u64>,
}

#[derive(Clone)]
pub(crate) struct Machine {
    program: Arc<Program>,
    code: interpreter::Code,
    natives: Arc<[natives::Found]>,
    settings: Settings,
    /// One for each instruction, and more for those that take long. The clock runs by it.
    steps: u64,
    heap: Heap,
    constants: objects::Constants,
    classes: initialisation::Classes,
    threads: threads::Threads,
    following: Option<schedule::Following>,
    monitors: monitors::Monitors,
    world: world::World,
    /// The identity hashes that have been asked for, and how many there have been.
    hashes: FxHashMap<Ref, i32>,
    hash_count: u32,
    /// What the machine knows about the exceptions that it has thrown.
    causes: FxHashMap<Ref, Cause>,
    failures: Vec<Failure>,
    fresh_seeds: fastrand::Rng,
    has_used_seed: bool,
    /// Room for the digits of a concatenation.
    digits: Vec<u16>,
    reports_commands: bool,
    /// The count of steps at the last `Stop::Line`, so that running on does not stop there again.
    paused_at: Option<u64>,
    /// What the last step has to report.
    news: Option<Stop>,
    ending: Option<Ending>,
}

impl Machine {
    pub fn new(program: Arc<Program>, territory: Territory, settings: Settings) -> Self {
        let mut seeds = fastrand::Rng::with_seed(settings.seed as u64);
        Self {
            code: interpreter::Code::new(&program, &program.code),
            natives: program.natives.iter().map(|name| natives::find(&program, name)).collect(),
            settings,
            steps: 0,
            heap: Heap::new(program.static_words as usize),
            constants: objects::Constants::new(&program),
            classes: initialisation::Classes::new(&program),
            threads: threads::Threads::new(&program, seeds.fork()),
            following: None,
            monitors: monitors::Monitors::default(),
            world: world::World::new(territory, settings.max_actions),
            hashes: FxHashMap::default(),
            hash_count: 0,
            causes: FxHashMap::default(),
            failures: Vec::new(),
            fresh_seeds: seeds,
            has_used_seed: false,
            digits: Vec::new(),
            reports_commands: false,
            paused_at: None,
            news: None,
            ending: None,
            program,
        }
    }

    /// Runs until there is something to report or `fuel` steps have been taken; the last may cost several.
    /// Neither the fuel nor what is watched has any effect on the program.
    pub fn run(&mut self, fuel: u64, watch: &Watch) -> Stop {
        let program = &*Arc::clone(&self.program);
        let code = watch.code.as_ref();
        let max_steps = self.settings.max_steps.unwrap_or(u64::MAX);
        let last_step = self.steps.saturating_add(fuel).min(max_steps);
        self.reports_commands = watch.commands;
        loop {
            if self.news.is_some() || self.ending.is_some() || self.steps >= last_step {
                return self.stop(max_steps);
            }
            if self.steps >= self.threads.turn_ends {
                self.switch_threads(program);
                continue;
            }
            self.world.is_observed = watch.commands || self.threads.count() > 1;
            let fuel = last_step.min(self.threads.turn_ends) - self.steps;
            let left = self.interpret(program, code, fuel);
            self.steps += fuel - left;
            if left == 0 {
                continue;
            }
            if !code.is_some_and(|code| code.pauses_at(self.threads.current.address)) {
                self.step(program);
            } else if self.paused_at.replace(self.steps) != Some(self.steps) {
                self.threads.current.moved_on_at = None;
                return Stop::Line;
            } else {
                self.run_one(program);
            }
        }
    }

    /// Runs the current thread's next instruction, as it stands in the machine's own code.
    fn run_one(&mut self, program: &Program) {
        if self.interpret(program, None, 1) == 0 {
            self.steps += 1;
        } else {
            self.step(program);
        }
    }

    fn stop(&mut self, max_steps: u64) -> Stop {
        if self.steps >= max_steps && self.ending.is_none() {
            self.ending = Some(Ending::Limit(Limit::Steps));
            // Only a watched run knows this, and the place of the limit must not depend on that.
            self.threads.current.moved_on_at = None;
        }
        self.news.take().or_else(|| self.ending.clone().map(Stop::Ended)).unwrap_or(Stop::OutOfFuel)
    }

    /// Answers `Stop::NeedsInput` with a line without its end, or with none if the input is over.
    pub fn give_input(&mut self, line: Option<&str>) {
        self.world.input = Some(line.map(str::to_owned));
    }

    pub fn territory(&self) -> &Territory {
        &self.world.territory
    }

    /// How many have succeeded.
    pub fn actions(&self) -> u64 {
        self.world.actions
    }

    /// Names a moment of the run: running an earlier snapshot for the difference arrives here again.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Whether another seed could have given another run.
    pub fn used_seed(&self) -> bool {
        self.has_used_seed
    }

    /// The exceptions that ended a thread, in order.
    pub fn failures(&self) -> &[Failure] {
        &self.failures
    }

    /// About how many bytes a clone takes.
    pub fn memory_size(&self) -> usize {
        let territory = self.territory();
        let tables = (self.hashes.len() + self.constants.strings.len() + self.constants.classes.len()) * 8;
        let world = territory.rows() * territory.columns() * 4 + size_of_val(territory.hamsters());
        size_of::<Self>() + self.heap.memory_size() + self.threads.memory_size() + tables + world
    }

    fn identity_hash(&mut self, object: Ref) -> i32 {
        *self.hashes.entry(object).or_insert_with(|| {
            self.heap.fresh += heap::WORDS_PER_ENTRY;
            self.steps += heap::WORDS_PER_ENTRY as u64;
            self.hash_count = self.hash_count.wrapping_add(1);
            // Scattered, as the JVM's are, so that they look right in a default `toString`.
            (self.hash_count.wrapping_mul(0x9E37_79B1) >> 1) as i32
        })
    }
}
