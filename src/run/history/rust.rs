//! A Rust program as an engine. It cannot be copied, so it runs once, on a thread of its own and only as far as it is
//! allowed to, and its calls go on a tape that copies replay.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::console::Voice;
use super::engine::{Deed, Engine, Happening};
use crate::api::{Event, Hamster, Host};
use crate::diagnostic::catalogue;
use crate::java::vm::Watch;
use crate::run::{Explanation, Options, Outcome, Report, execute_rust};
use crate::territory::{ActionError, HamsterState, Territory};

pub(crate) type RustFunction = Arc<dyn Fn(&mut Hamster) -> Result<(), ActionError> + Send + Sync>;

/// How long to wait for the program's next call before giving the window its turn.
const PATIENCE: Duration = Duration::from_millis(2);
/// Backtracking programs recurse deeply.
const STACK_BYTES: usize = 64 << 20;

catalogue! {
    rust_panic(reason) {
        "Das Rust-Programm ist mit einer Panik abgebrochen: {reason}", "The Rust program panicked: {reason}"
    }
}

/// One call of the API. Texts are named by their index on the tape.
#[derive(Clone, Copy)]
enum Call {
    Command { hamster: u16, deed: Deed },
    Query,
    Write(u32),
    Read { prompt: u32 },
}

#[derive(Default)]
struct Tape {
    /// How many calls at the start have been dropped.
    forgotten: u64,
    calls: VecDeque<Call>,
    texts: Vec<String>,
    /// The hamsters after the standard one, as they were created.
    newcomers: Vec<HamsterState>,
}

impl Tape {
    fn add_text(&mut self, text: &str) -> u32 {
        self.texts.push(text.to_owned());
        self.texts.len() as u32 - 1
    }
}

#[derive(Clone, Default)]
struct SharedTape(Arc<Mutex<Tape>>);

impl SharedTape {
    fn lock(&self) -> MutexGuard<'_, Tape> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What the program's thread says when it has nothing more to do for now.
enum Rest {
    Waiting,
    Ended(Box<Report>),
}

/// The original's connection to the program's thread. Dropping it stops the program at its next call.
struct Leash {
    allowances: Sender<u64>,
    lines: Sender<Option<String>>,
    rests: Receiver<Rest>,
    is_running: bool,
    report: Option<Report>,
}

pub(super) struct RustEngine {
    territory: Territory,
    steps: u64,
    tape: SharedTape,
    /// The call at `steps` is a read, and has been answered.
    has_input: bool,
    leash: Option<Leash>,
}

impl RustEngine {
    pub fn start(function: RustFunction, territory: Territory, options: Options) -> Self {
        let ((allow, allowances), (answer, lines), (rest, rests)) = (mpsc::channel(), mpsc::channel(), mpsc::channel());
        let (tape, start) = (SharedTape::default(), territory.clone());
        let mut recorder = Recorder { tape: tape.clone(), allowance: 0, allowances, lines, rest };
        let program = move || {
            let Ok(allowance) = recorder.allowances.recv() else { return };
            recorder.allowance = allowance;
            let run = || execute_rust(|hamster| function(hamster), start.clone(), &options, &mut recorder);
            let report = catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|payload| {
                let reason = payload.downcast_ref::<String>().map(String::as_str);
                panicked(reason.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default(), start)
            });
            let _ = recorder.rest.send(Rest::Ended(report.into()));
        };
        let thread = std::thread::Builder::new().name("program".into()).stack_size(STACK_BYTES).spawn(program);
        let report = thread.err().map(|error| panicked(&error.to_string(), territory.clone()));
        let leash = Leash { allowances: allow, lines: answer, rests, is_running: false, report };
        Self { territory, steps: 0, tape, has_input: false, leash: Some(leash) }
    }

    /// Replays the next call, if it is on the tape.
    fn replay(&mut self) -> Option<Happening> {
        let tape = self.tape.lock();
        let happening = match *tape.calls.get((self.steps - tape.forgotten) as usize)? {
            Call::Command { hamster, deed } => {
                let hamster = usize::from(hamster);
                match deed {
                    Deed::Acted(action) => self.territory.act(hamster, action).expect("it worked when it was recorded"),
                    Deed::Created => {
                        let HamsterState { position, direction, grains, colour } = tape.newcomers[hamster - 1];
                        self.territory.add_hamster(position, direction, grains, Some(colour));
                    }
                    Deed::Failed(_) | Deed::Sensed(..) => {}
                }
                Happening::Command { hamster, deed }
            }
            Call::Write(text) => Happening::Output(Voice::Hamster, tape.texts[text as usize].clone()),
            Call::Read { prompt } if !std::mem::take(&mut self.has_input) => {
                return Some(Happening::NeedsInput(tape.texts[prompt as usize].clone()));
            }
            Call::Read { .. } | Call::Query => Happening::OutOfFuel,
        };
        self.steps += 1;
        Some(happening)
    }
}

fn panicked(reason: &str, territory: Territory) -> Report {
    let explanation = Explanation::new(rust_panic(reason).about(""));
    Report { interruption: Some(explanation), ..Report::new(Outcome::Exception, territory) }
}

impl Engine for RustEngine {
    fn fork(&self) -> Box<dyn Engine> {
        Box::new(Self { territory: self.territory.clone(), tape: self.tape.clone(), leash: None, ..*self })
    }

    fn run(&mut self, fuel: u64, _: &Watch) -> Happening {
        loop {
            if let Some(happening) = self.replay() {
                return happening;
            }
            let Some(leash) = &mut self.leash else { return Happening::Pending };
            if leash.report.is_some() {
                return Happening::Ended;
            }
            if !std::mem::replace(&mut leash.is_running, true) {
                let _ = leash.allowances.send(fuel.max(1));
            }
            match leash.rests.recv_timeout(PATIENCE) {
                Ok(Rest::Waiting) => leash.is_running = false,
                Ok(Rest::Ended(report)) => leash.report = Some(*report),
                Err(RecvTimeoutError::Timeout) => return self.replay().unwrap_or(Happening::Pending),
                Err(RecvTimeoutError::Disconnected) => return Happening::Ended,
            }
        }
    }

    fn give_input(&mut self, line: Option<&str>) {
        self.has_input = true;
        if let Some(leash) = &self.leash {
            let _ = leash.lines.send(line.map(str::to_owned));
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

    fn take_report(&mut self) -> Option<Report> {
        // After a panic the thread no longer knows the territory.
        Some(Report { territory: self.territory.clone(), ..self.leash.as_mut()?.report.take()? })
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

/// The host on the program's thread.
struct Recorder {
    tape: SharedTape,
    /// The calls that the program may still make without asking.
    allowance: u64,
    allowances: Receiver<u64>,
    lines: Receiver<Option<String>>,
    rest: Sender<Rest>,
}

impl Host for Recorder {
    fn is_watching(&self) -> bool {
        true
    }

    fn observe(&mut self, event: Event<'_>, territory: &Territory) -> ControlFlow<()> {
        let command = |hamster: usize, deed| Call::Command { hamster: hamster as u16, deed };
        let mut tape = self.tape.lock();
        let call = match event {
            Event::Acted { hamster, action } => command(hamster, Deed::Acted(action)),
            Event::Failed { hamster, action, .. } => command(hamster, Deed::Failed(action)),
            Event::Sensed { hamster, sensor, answer } => command(hamster, Deed::Sensed(sensor, answer)),
            Event::Added { hamster } => {
                tape.newcomers.push(territory.hamsters()[hamster]);
                command(hamster, Deed::Created)
            }
            Event::Wrote { text } => Call::Write(tape.add_text(text)),
            Event::Asked | Event::Printed { .. } => Call::Query,
        };
        tape.calls.push_back(call);
        drop(tape);
        self.allowance -= 1;
        let next = match self.allowance {
            0 => self.rest.send(Rest::Waiting).ok().and_then(|()| self.allowances.recv().ok()),
            left => (self.allowances.try_recv() != Err(mpsc::TryRecvError::Disconnected)).then_some(left),
        };
        next.map_or(ControlFlow::Break(()), |allowance| {
            self.allowance = allowance;
            ControlFlow::Continue(())
        })
    }

    fn read_line(&mut self, prompt: &str) -> Option<String> {
        let mut tape = self.tape.lock();
        let prompt = tape.add_text(prompt);
        tape.calls.push_back(Call::Read { prompt });
        drop(tape);
        self.lines.recv().ok().flatten()
    }
}
