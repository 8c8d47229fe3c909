//! A Rust program as an engine. It cannot be copied, so it runs once, and its calls go on a tape that copies replay.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::engine::Engine;
use super::rust_thread::{ProgramThread, RustFunction};
use crate::java::vm::Watch;
use crate::run::rust::misread_number;
use crate::run::{HamsterCommand, Options, Outcome, Report, StopReason, Voice};
use crate::territory::{HamsterState, Territory};

/// One call of the API. Texts are named by their index on the tape.
#[derive(Clone, Copy)]
pub(super) enum Call {
    Command { hamster: u16, command: HamsterCommand },
    Query,
    Write(u32),
    Print(u32),
    Read { prompt: u32 },
}

#[derive(Default)]
pub(super) struct Tape {
    /// How many calls at the start have been dropped.
    pub forgotten: u64,
    pub calls: VecDeque<Call>,
    texts: Vec<String>,
    /// The hamsters after the standard one, as they were created.
    pub newcomers: Vec<HamsterState>,
    /// The first line that was read as a number but held none, and the count of steps after that.
    pub misread_number: Option<(u64, String)>,
}

impl Tape {
    pub fn add_text(&mut self, text: &str) -> u32 {
        self.texts.push(text.to_owned());
        self.texts.len() as u32 - 1
    }
}

#[derive(Clone, Default)]
pub(super) struct SharedTape(Arc<Mutex<Tape>>);

impl SharedTape {
    pub fn lock(&self) -> MutexGuard<'_, Tape> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct RustEngine {
    territory: Territory,
    steps: u64,
    tape: SharedTape,
    /// The call at `steps` is a read, and has been answered.
    has_input: bool,
    /// Only the original has it.
    thread: Option<ProgramThread>,
}

impl RustEngine {
    pub fn start(function: RustFunction, territory: Territory, options: Options) -> Self {
        let tape = SharedTape::default();
        let thread = ProgramThread::start(function, territory.clone(), options, tape.clone());
        Self { territory, steps: 0, tape, has_input: false, thread: Some(thread) }
    }

    /// Replays the next call, if it is on the tape.
    fn replay(&mut self) -> Option<StopReason> {
        let tape = self.tape.lock();
        let reason = match *tape.calls.get((self.steps - tape.forgotten) as usize)? {
            Call::Command { hamster, command } => {
                let hamster = usize::from(hamster);
                match command {
                    HamsterCommand::Acted(action) => {
                        self.territory.act(hamster, action).expect("it worked when it was recorded")
                    }
                    HamsterCommand::Created => {
                        let HamsterState { position, direction, grains, colour } = tape.newcomers[hamster - 1];
                        self.territory.add_hamster(position, direction, grains, Some(colour));
                    }
                    HamsterCommand::Failed(_) | HamsterCommand::Sensed(..) => {}
                }
                StopReason::Command { hamster, command }
            }
            Call::Write(text) => StopReason::Output(Voice::Hamster, tape.texts[text as usize].clone()),
            Call::Print(text) => StopReason::Output(Voice::Out, tape.texts[text as usize].clone()),
            Call::Read { prompt } if !std::mem::take(&mut self.has_input) => {
                return Some(StopReason::NeedsInput(tape.texts[prompt as usize].clone()));
            }
            Call::Read { .. } | Call::Query => StopReason::OutOfFuel,
        };
        self.steps += 1;
        Some(reason)
    }
}

impl Engine for RustEngine {
    fn fork(&self) -> Box<dyn Engine> {
        Box::new(Self { territory: self.territory.clone(), tape: self.tape.clone(), thread: None, ..*self })
    }

    fn run(&mut self, fuel: u64, _: &Watch) -> StopReason {
        loop {
            if let Some(reason) = self.replay() {
                return reason;
            }
            let Some(thread) = &mut self.thread else { return StopReason::Pending };
            if thread.report.is_some() {
                return StopReason::Ended;
            }
            if !thread.run(fuel) {
                return self.replay().unwrap_or(StopReason::Pending);
            }
        }
    }

    fn give_input(&mut self, line: Option<&str>) {
        self.has_input = true;
        if let Some(thread) = &self.thread {
            thread.give_input(line);
        }
    }

    fn steps(&self) -> u64 {
        self.steps
    }

    fn territory(&self) -> &Territory {
        &self.territory
    }

    fn memory_size(&self) -> usize {
        self.territory.rows() * self.territory.columns() * size_of::<u32>() + size_of_val(self.territory.hamsters())
    }

    fn report(&self) -> Report {
        // After a panic the thread no longer knows the territory.
        let territory = self.territory.clone();
        if let Some(report) = self.thread.as_ref().and_then(|thread| thread.report.clone()) {
            return Report { territory, ..report };
        }
        let tape = self.tape.lock();
        let misread = tape.misread_number.iter().filter(|(steps, _)| *steps <= self.steps);
        let warnings = misread.map(|(_, line)| misread_number(line)).collect();
        Report { steps: self.steps, warnings, ..Report::new(Outcome::Stopped, territory) }
    }

    fn shared_size(&self) -> usize {
        self.tape.lock().calls.len() * size_of::<Call>()
    }

    fn forget_before(&mut self, time: u64) {
        let mut tape = self.tape.lock();
        let count = (time - tape.forgotten) as usize;
        tape.calls.drain(..count);
        tape.forgotten = time;
    }
}
