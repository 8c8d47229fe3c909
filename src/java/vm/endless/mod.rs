//! Proves that a loop never ends: the whole state comes round again, with no input, clock or random number between.
//! The proof runs on a copy of the machine, so the run itself pays nothing but the time, which the caller rations.

mod state;

use std::ops::Range;

use super::Machine;
use super::natives::{Found, reads_clock};
use super::report::{CommandKind, Stop};
use super::watch::Watch;
use crate::java::bytecode::{Address, Program};
use crate::source::Span;
use state::State;

/// A larger machine is not copied.
const MAX_COPIED_BYTES: usize = 64 << 20;
/// The most work that a proof may take, in steps' worth.
pub(crate) const MAX_PROOF_WORK: u64 = 2_000_000;
/// Of the loops that the program is in, so many of the innermost and so many of the outermost are tried.
const TRIED_LOOPS: usize = 3;
// What the bookkeeping costs, in steps' worth.
const BYTES_PER_STEP: usize = 16;
const STEPS_PER_STOP: u64 = 16;

/// A loop that can never end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EndlessLoop {
    pub span: Span,
    /// The actions of one round, which is the way from a state to the same again. It may be many turns of the loop.
    pub actions: u64,
    pub has_output: bool,
    /// Whether nothing more is to be seen of the program: no action and no output, from now on.
    pub is_silent: bool,
}

/// A loop in one call of its method.
#[derive(Clone)]
struct RunningLoop {
    height: usize,
    code: Range<Address>,
    span: Span,
}

impl RunningLoop {
    /// The statement that ends each turn: its update or its test.
    fn head(&self, program: &Program) -> Option<Address> {
        let before_end = program.statements.partition_point(|start| start.address < self.code.end);
        Some(program.statements[..before_end].last()?.address).filter(|address| self.code.contains(address))
    }
}

/// A copy of the machine that runs ahead.
struct Probe {
    machine: Machine,
    /// The work so far beside the machine's steps.
    overhead: u64,
    has_output: bool,
}

impl Machine {
    /// Tries to prove that the program never gets out of a loop that it is in, with about `work` steps' worth of time.
    /// It may still leave the loop and come back to it for good.
    pub fn prove_endless(&self, work: u64) -> Option<EndlessLoop> {
        self.find_endless(work).map(|(proof, ..)| proof)
    }

    /// The same, but only if the program does not leave the loop even once more.
    pub fn prove_caught(&self, work: u64) -> Option<EndlessLoop> {
        let (proof, running, steps) = self.find_endless(work)?;
        Probe::of(self).follow_round(&running, steps).map(|_| proof)
    }

    /// With the steps up to the end of the round that proves it.
    fn find_endless(&self, work: u64) -> Option<(EndlessLoop, RunningLoop, u64)> {
        let copying = (self.memory_size() + self.program.code.len() * BYTES_PER_STEP) / BYTES_PER_STEP;
        if !self.is_alone() || self.memory_size() > MAX_COPIED_BYTES {
            return None;
        }
        let loops = self.loops_to_try();
        let mut share = work.checked_sub(copying as u64)?.checked_div(loops.len() as u64)?;
        let mut probe = Probe::of(self);
        for running in &loops {
            let Some(steps) = probe.find_round(running, share)? else { continue };
            if let Some((actions, has_output)) = probe.follow_round(running, steps) {
                let is_eventful = probe.machine.actions() > self.actions()
                    || probe.machine.world.hamsters.len() > self.world.hamsters.len()
                    || probe.machine.failures.len() > self.failures.len();
                let is_silent = !is_eventful && !probe.has_output;
                let proof = EndlessLoop { span: running.span, actions, has_output, is_silent };
                return Some((proof, running.clone(), probe.machine.steps - self.steps));
            }
            // This loop ends, but the program does go round: a loop around it is to blame.
            share = MAX_PROOF_WORK;
        }
        None
    }

    /// Whether the current thread is the only one that can run, now or when time has passed.
    fn is_alone(&self) -> bool {
        let sleepers = self.threads.sleepers.iter().map(|(_, id)| id);
        self.threads.runnable.iter().chain(sleepers).eq([&self.current_thread()])
    }

    /// Innermost first.
    fn loops_to_try(&self) -> Vec<RunningLoop> {
        let mut loops = Vec::new();
        for call in self.threads.current.activations() {
            let around =
                self.program.method_at(call.address).loops.iter().filter(|(code, _)| code.contains(&call.address));
            loops.extend(around.map(|(code, span)| RunningLoop { height: call.base, code: code.clone(), span: *span }));
        }
        if loops.len() > 2 * TRIED_LOOPS {
            loops.drain(TRIED_LOOPS..loops.len() - TRIED_LOOPS);
        }
        loops
    }

    /// A copy that ends with a fault if it reads the clock.
    fn without_limits_or_clock(&self) -> Machine {
        let mut copy = self.without_limits();
        let natives = self.program.natives.iter().zip(self.natives.iter());
        copy.natives = natives
            .map(|(name, &native)| if reads_clock(&self.program, name) { Found::Missing } else { native })
            .collect();
        // Whether the original is being watched must not matter.
        (copy.news, copy.paused_at) = (None, None);
        copy
    }
}

impl Probe {
    fn of(machine: &Machine) -> Self {
        Self { machine: machine.without_limits_or_clock(), overhead: 0, has_output: false }
    }

    fn work(&self) -> u64 {
        self.machine.steps + self.overhead
    }

    /// None if the program does something that rules out any proof.
    fn run(&mut self, fuel: u64, watch: &Watch) -> Option<Stop> {
        self.overhead += STEPS_PER_STOP;
        let stop = self.machine.run(fuel, watch);
        self.has_output |= matches!(stop, Stop::Output(..) | Stop::NotANumber(_));
        (!matches!(stop, Stop::NeedsInput(_) | Stop::Ended(_))).then_some(stop)
    }

    /// Runs on until a state at the loop's head has come round again, and gives the steps between. By Brent's method:
    /// one state is kept, and replaced after 1, 2, 4, … turns. The outer `None` says that no proof is possible.
    fn find_round(&mut self, running: &RunningLoop, work: u64) -> Option<Option<u64>> {
        let Some(head) = running.head(&self.machine.program) else { return Some(None) };
        let watch = Watch { code: Some(self.machine.code.with_pauses([head])), ..Watch::default() };
        let (end, mut turns) = (self.work() + work, 0_u64);
        let mut kept: Option<(State, u64)> = None;
        while let Some(fuel @ 1..) = end.checked_sub(self.work()) {
            let is_at_head = self.run(fuel, &watch)? == Stop::Line && self.machine.stack_height() == running.height;
            if !is_at_head || !self.machine.is_alone() {
                continue;
            }
            if let Some((state, steps)) = &kept
                && state.is_that_of(&self.machine, &mut self.overhead)
            {
                return Some(Some(self.machine.steps - steps));
            }
            turns += 1;
            if turns.is_power_of_two() {
                let Some(state) = State::of(&self.machine, fuel, &mut self.overhead) else { break };
                kept = Some((state, self.machine.steps));
            }
        }
        Some(None)
    }

    /// Goes round once more, step by step, and gives the actions and whether there is output.
    /// None if the round leaves the loop, or lets another thread run.
    fn follow_round(&mut self, running: &RunningLoop, steps: u64) -> Option<(u64, bool)> {
        let (end, thread) = (self.machine.steps + steps, self.machine.current_thread());
        let (watch, mut actions, mut has_output) = (Watch::default().with_commands(true), 0, false);
        while self.machine.steps < end {
            match self.run(1, &watch)? {
                Stop::Command(command) => actions += u64::from(matches!(command.kind, CommandKind::Action(_))),
                Stop::Output(..) => has_output = true,
                _ => {}
            }
            let now = &self.machine.threads.current;
            let is_inside =
                now.base > running.height || now.base == running.height && running.code.contains(&now.address);
            if now.id != thread || !is_inside {
                return None;
            }
        }
        Some((actions, has_output))
    }
}
