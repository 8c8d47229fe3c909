//! The one place that runs the machine. A batch run moves a driver straight to its end; the history copies it.

use std::sync::Arc;

use super::endless::Prover;
use super::{ending, locate};
use crate::diagnostic::Diagnostic;
use crate::java::bytecode::Program;
use crate::java::vm::{Channel, CommandKind, Ending, EndlessLoop, Limit, Machine, Settings, Stop, Watch};
use crate::run::explore::Schedule;
use crate::run::{HamsterCommand, Options, Report, StopReason, Voice, abridged, messages};
use crate::territory::Territory;

/// A machine that is about to run the program.
pub(crate) fn start(program: &Arc<Program>, territory: Territory, options: &Options) -> Machine {
    let Options { seed, max_actions, max_steps } = *options;
    Machine::new(program.clone(), territory, Settings { seed, max_actions, max_steps })
}

#[derive(Clone)]
pub(in crate::run) struct Driver {
    pub machine: Machine,
    pub program: Arc<Program>,
    options: Options,
    is_scheduled: bool,
    /// The warning about the first input that was no number.
    misread_number: Option<Diagnostic>,
    prover: Prover,
    /// Whether an endless loop ends the run even if it acts or writes.
    pub stops_endless_loops: bool,
    ending: Option<Ending>,
}

impl Driver {
    pub fn start(program: &Arc<Program>, territory: Territory, options: Options, schedule: Option<&Schedule>) -> Self {
        let options = Options { seed: schedule.map_or(options.seed, |schedule| schedule.seed), ..options };
        let mut machine = start(program, territory, &options);
        if let Some(schedule) = schedule {
            machine.follow(schedule.order.clone());
        }
        Self {
            machine,
            program: program.clone(),
            options,
            is_scheduled: schedule.is_some(),
            misread_number: None,
            prover: Prover::default(),
            stops_endless_loops: false,
            ending: None,
        }
    }

    /// The loop that has been proved never to end.
    pub fn endless_loop(&self) -> Option<&EndlessLoop> {
        self.prover.proof.as_ref()
    }

    /// Runs for about `fuel` steps at most.
    #[inline(always)]
    pub fn run(&mut self, fuel: u64, watch: &Watch) -> StopReason {
        if self.ending.is_none() && self.endless_loop().is_some_and(|proof| proof.is_silent || self.stops_endless_loops)
        {
            self.ending = Some(Ending::Limit(Limit::Steps));
        }
        if self.ending.is_some() {
            return StopReason::Ended;
        }
        let stop = self.machine.run(fuel.min(self.prover.fuel(&self.machine)), watch);
        self.prover.attempt_if_due(&self.machine);
        match stop {
            Stop::OutOfFuel => StopReason::OutOfFuel,
            Stop::NotANumber(line) => {
                self.note_misread_number(&line);
                StopReason::OutOfFuel
            }
            Stop::Command(given) => {
                let command = match given.kind {
                    CommandKind::Action(action) => HamsterCommand::Acted(action),
                    CommandKind::Sensor(sensor, answer) => HamsterCommand::Sensed(sensor, answer),
                    CommandKind::Created => HamsterCommand::Created,
                };
                StopReason::Command { hamster: given.hamster, command }
            }
            Stop::Slept(duration) => StopReason::Slept(duration),
            Stop::Line => StopReason::Line,
            Stop::Output(Channel::Written(_), text) => StopReason::Output(Voice::Hamster, text),
            Stop::Output(Channel::Out, text) => StopReason::Output(Voice::Out, text),
            Stop::Output(Channel::Err, text) => StopReason::Output(Voice::Err, text),
            Stop::NeedsInput(request) => StopReason::NeedsInput(request.prompt.unwrap_or_default()),
            Stop::Ended(ending) => {
                if let Ending::Limit(Limit::Steps | Limit::Actions | Limit::Output) = ending {
                    self.prover.attempt_at_limit(&self.machine);
                }
                self.ending = Some(ending);
                StopReason::Ended
            }
        }
    }

    fn note_misread_number(&mut self, line: &str) {
        if self.misread_number.is_none() {
            let (message, place) = (messages::input_is_no_number(abridged(line)), self.machine.location());
            self.misread_number = Some(locate(message, place.map(|call| call.span), &self.program.sources).warning());
        }
    }

    /// The result so far, without what the run has said. A run that has not ended counts as stopped.
    pub fn report(&self) -> Report {
        let report = ending::report(
            &self.machine,
            &self.program.sources,
            &self.options,
            self.ending.as_ref(),
            self.endless_loop(),
        );
        // The seed alone would not repeat a run that follows a schedule.
        let seed = report.seed.filter(|_| !self.is_scheduled);
        Report { warnings: Vec::from_iter(self.misread_number.clone()), seed, ..report }
    }
}
