//! The thread on which a Rust program runs, only as far as it is allowed to, and records its calls on the tape.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::rust::{Call, SharedTape};
use crate::api::{Event, Hamster, Host};
use crate::diagnostic::catalogue;
use crate::run::{Explanation, HamsterCommand, Options, Outcome, Report, execute_rust};
use crate::territory::{ActionError, Territory};

pub(crate) type RustFunction = Arc<dyn Fn(&mut Hamster) -> Result<(), ActionError> + Send + Sync>;

/// How long to wait for the program's next call before giving the window its turn.
const PATIENCE: Duration = Duration::from_millis(2);

catalogue! {
    rust_panic(reason) {
        "Das Rust-Programm ist mit einer Panik abgebrochen: {reason}", "The Rust program panicked: {reason}"
    }
    rust_without_thread(reason) {
        "Ein Rust-Programm braucht einen eigenen Thread, und hier gibt es keinen: {reason}",
        "A Rust program needs a thread of its own, and there is none here: {reason}"
    }
}

/// What the thread says when it has nothing more to do for now.
enum Status {
    Waiting,
    Ended(Box<Report>),
}

/// Dropping it stops the program at its next call.
pub(super) struct ProgramThread {
    allowances: Sender<u64>,
    lines: Sender<Option<String>>,
    status: Receiver<Status>,
    is_running: bool,
    /// Set once the program has ended.
    pub report: Option<Report>,
}

impl ProgramThread {
    pub fn start(function: RustFunction, territory: Territory, options: Options, tape: SharedTape) -> Self {
        let ((allow, allowances), (answer, lines), (tell, status)) =
            (mpsc::channel(), mpsc::channel(), mpsc::channel());
        let mut recorder = Recorder { tape, allowance: 0, allowances, lines, status: tell };
        let program = move || {
            let Ok(allowance) = recorder.allowances.recv() else { return };
            recorder.allowance = allowance;
            let run = || execute_rust(|hamster| function(hamster), territory, &options, &mut recorder);
            let report = catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|payload| {
                let reason = payload.downcast_ref::<String>().map(String::as_str);
                let message = rust_panic(reason.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default());
                let interruption = Some(Explanation::new(message.about("")));
                Report { interruption, ..Report::new(Outcome::Exception, Territory::default()) }
            });
            let _ = recorder.status.send(Status::Ended(report.into()));
        };
        let refusal = |error| Report {
            errors: vec![rust_without_thread(error).about("")],
            ..Report::new(Outcome::Unsupported, Territory::default())
        };
        Self { allowances: allow, lines: answer, status, is_running: false, report: spawn(program).err().map(refusal) }
    }

    /// Lets the program make `calls` more calls, unless it is still at it. False if it is busy for longer than a moment.
    pub fn run(&mut self, calls: u64) -> bool {
        if !std::mem::replace(&mut self.is_running, true) {
            let _ = self.allowances.send(calls.max(1));
        }
        match self.status.recv_timeout(PATIENCE) {
            Ok(Status::Waiting) => self.is_running = false,
            Ok(Status::Ended(report)) => self.report = Some(*report),
            Err(RecvTimeoutError::Timeout) => return false,
            Err(RecvTimeoutError::Disconnected) => {
                self.report = Some(Report::new(Outcome::InternalError, Territory::default()));
            }
        }
        true
    }

    pub fn give_input(&self, line: Option<&str>) {
        let _ = self.lines.send(line.map(str::to_owned));
    }
}

#[cfg(not(target_family = "wasm"))]
fn spawn(program: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
    /// Backtracking programs recurse deeply.
    const STACK_BYTES: usize = 64 << 20;
    std::thread::Builder::new().name("program".into()).stack_size(STACK_BYTES).spawn(program).map(drop)
}

#[cfg(target_family = "wasm")]
fn spawn(_: impl FnOnce()) -> std::io::Result<()> {
    Err(std::io::ErrorKind::Unsupported.into())
}

/// The host on the program's thread.
struct Recorder {
    tape: SharedTape,
    /// The calls that the program may still make without asking.
    allowance: u64,
    allowances: Receiver<u64>,
    lines: Receiver<Option<String>>,
    status: Sender<Status>,
}

impl Host for Recorder {
    fn is_watching(&self) -> bool {
        true
    }

    fn observe(&mut self, event: Event<'_>, territory: &Territory) -> ControlFlow<()> {
        let given = |hamster: usize, command| Call::Command { hamster: hamster as u16, command };
        let mut tape = self.tape.lock();
        let call = match event {
            Event::Acted { hamster, action } => given(hamster, HamsterCommand::Acted(action)),
            Event::Failed { hamster, action, .. } => given(hamster, HamsterCommand::Failed(action)),
            Event::Sensed { hamster, sensor, answer } => given(hamster, HamsterCommand::Sensed(sensor, answer)),
            Event::Added { hamster } => {
                tape.newcomers.push(territory.hamsters()[hamster]);
                given(hamster, HamsterCommand::Created)
            }
            Event::Wrote { text } => Call::Write(tape.add_text(text)),
            Event::NotANumber { line } => {
                let steps = tape.forgotten + tape.calls.len() as u64;
                tape.misread_number = Some((steps, line.to_owned()));
                return ControlFlow::Continue(());
            }
            Event::Printed { text, .. } => Call::Print(tape.add_text(text)),
            Event::Asked => Call::Query,
        };
        tape.calls.push_back(call);
        drop(tape);
        self.allowance -= 1;
        let next = match self.allowance {
            0 => self.status.send(Status::Waiting).ok().and_then(|()| self.allowances.recv().ok()),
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
