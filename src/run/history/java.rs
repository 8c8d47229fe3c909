//! A Java program as an engine: the machine is plain data, so a copy of it is a snapshot.

use std::sync::Arc;

use super::console::Voice;
use super::engine::{Deed, Engine, Happening};
use crate::java::bytecode::Program;
use crate::java::vm::{Channel, CommandKind, Ending, Machine, Stop, Watch};
use crate::run::java::{Transcript, conclude, start};
use crate::run::{Options, Report};
use crate::territory::Territory;

pub(super) struct JavaEngine {
    machine: Machine,
    program: Arc<Program>,
    options: Options,
    /// Only the original collects the report.
    transcript: Option<Transcript>,
    ending: Option<Ending>,
}

impl JavaEngine {
    pub fn start(program: &Arc<Program>, territory: Territory, options: Options) -> Self {
        let machine = start(program, territory, &options);
        Self { machine, program: program.clone(), options, transcript: Some(Transcript::default()), ending: None }
    }
}

impl Engine for JavaEngine {
    fn fork(&self) -> Box<dyn Engine> {
        let (machine, program) = (self.machine.clone(), self.program.clone());
        Box::new(Self { machine, program, options: self.options, transcript: None, ending: None })
    }

    fn run(&mut self, fuel: u64, watch: &Watch) -> Happening {
        let stop = self.machine.run(fuel, watch);
        if let Some(transcript) = &mut self.transcript {
            transcript.note(&stop, &self.machine, &self.program);
        }
        match stop {
            Stop::OutOfFuel | Stop::NotANumber(_) => Happening::OutOfFuel,
            Stop::Command(command) => {
                let deed = match command.kind {
                    CommandKind::Action(action) => Deed::Acted(action),
                    CommandKind::Sensor(sensor, answer) => Deed::Sensed(sensor, answer),
                    CommandKind::Created => Deed::Created,
                };
                Happening::Command { hamster: command.hamster, deed }
            }
            Stop::Slept(duration) => Happening::Slept(duration),
            Stop::Line => Happening::Line,
            Stop::Output(Channel::Written(_), text) => Happening::Output(Voice::Hamster, text),
            Stop::Output(Channel::Out, text) => Happening::Output(Voice::Out, text),
            Stop::Output(Channel::Err, text) => Happening::Output(Voice::Err, text),
            Stop::NeedsInput(request) => Happening::NeedsInput(request.prompt.unwrap_or_default()),
            Stop::Ended(ending) => {
                self.ending = Some(ending);
                Happening::Ended
            }
        }
    }

    fn give_input(&mut self, line: Option<&str>) {
        self.machine.give_input(line);
    }

    fn steps(&self) -> u64 {
        self.machine.steps()
    }

    fn territory(&self) -> &Territory {
        self.machine.territory()
    }

    fn memory_size(&self) -> usize {
        self.machine.memory_size()
    }

    fn take_report(&mut self) -> Option<Report> {
        let ending = self.ending.take()?;
        Some(conclude(&self.machine, &self.program, &self.options, Some(&ending), self.transcript.take()?))
    }

    fn machine(&self) -> Option<&Machine> {
        Some(&self.machine)
    }
}
