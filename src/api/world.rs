//! The state that all hamsters of a Rust program share, and how limits end that program.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe, Location};

use super::{Event, Hamster, Host};
use crate::territory::{ActionError, HamsterState, Territory};

/// The most that a program may write.
pub(crate) const MAX_OUTPUT_BYTES: usize = 10 << 20;
/// A shorter `schreib` counts as this much output, since each becomes an entry of its own in the report.
pub(crate) const LEAST_WRITTEN_BYTES: usize = 8;

/// How many actions and steps a program may take.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub actions: u64,
    pub steps: u64,
}

/// Why a program was ended from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Actions,
    Steps,
    Output,
    Hamsters,
    NoInput,
    Stopped,
}

/// The call that gave an error.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FailedCall {
    pub hamster: usize,
    pub state: HamsterState,
    pub error: ActionError,
    pub location: &'static Location<'static>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Ending<E> {
    Returned(Result<(), E>),
    Halted(Halt),
}

/// Everything that a Rust program has done so far.
pub(crate) struct World {
    pub territory: Territory,
    pub actions: u64,
    pub steps: u64,
    pub written: Vec<String>,
    pub stdout: String,
    /// The first line that was read as a number but held none.
    pub misread_number: Option<String>,
    pub last_failure: Option<FailedCall>,
    output_bytes: usize,
    pub(super) budget: Budget,
    pub(super) is_watched: bool,
    halt: Option<Halt>,
}

/// What unwinds a program to [`perform`].
struct Unwinding;

impl World {
    /// Counts one call of the API. False if the program is to do nothing more, but cannot be unwound
    /// because the call comes from a destructor while it already is.
    #[inline]
    pub(super) fn step(&mut self) -> bool {
        if self.steps >= self.budget.steps {
            self.halt(Halt::Steps);
            return false;
        }
        self.steps += 1;
        true
    }

    /// The same for a call that writes so many bytes.
    pub(super) fn admit_output(&mut self, bytes: usize) -> bool {
        if !self.step() {
            return false;
        }
        self.output_bytes += bytes;
        if self.output_bytes > MAX_OUTPUT_BYTES {
            self.halt(Halt::Output);
        }
        self.output_bytes <= MAX_OUTPUT_BYTES
    }

    /// Ends the program without the noise of a panic. Should it catch that, its next call ends it again.
    #[cold]
    pub(super) fn halt(&mut self, reason: Halt) {
        self.halt.get_or_insert(reason);
        self.budget.steps = 0;
        if !std::thread::panicking() {
            panic::resume_unwind(Box::new(Unwinding));
        }
    }
}

/// A [`Host`] behind a shared reference, which all hamsters can hold.
pub(super) trait SharedHost {
    /// Passes the event on, and ends the program if the host says so.
    fn tell(&self, event: Event<'_>, world: &mut World);

    fn read_line(&self, prompt: &str) -> Option<String>;
}

impl SharedHost for RefCell<&mut dyn Host> {
    fn tell(&self, event: Event<'_>, world: &mut World) {
        let mut host = self.borrow_mut();
        let answer = host.observe(event, &world.territory);
        if matches!(event, Event::Wrote { .. } | Event::Printed { .. }) {
            host.flush();
        }
        if answer.is_break() {
            world.halt(Halt::Stopped);
        }
    }

    fn read_line(&self, prompt: &str) -> Option<String> {
        self.borrow_mut().read_line(prompt)
    }
}

/// Runs the program to its end. Its own panics, such as failed assertions, pass through.
pub(crate) fn perform<E>(
    program: impl FnOnce(&mut Hamster) -> Result<(), E>,
    territory: Territory,
    budget: Budget,
    host: &mut dyn Host,
) -> (World, Ending<E>) {
    let world = RefCell::new(World {
        territory,
        actions: 0,
        steps: 0,
        written: Vec::new(),
        stdout: String::new(),
        misread_number: None,
        last_failure: None,
        output_bytes: 0,
        budget,
        is_watched: host.is_watching(),
        halt: None,
    });
    let host = RefCell::new(host);
    let returned = panic::catch_unwind(AssertUnwindSafe(|| program(&mut Hamster::standard(&world, &host))));
    let world = world.into_inner();
    let ending = match (returned, world.halt) {
        (Ok(result), None) => Ending::Returned(result),
        (Ok(_), Some(halt)) => Ending::Halted(halt),
        (Err(payload), Some(halt)) if payload.is::<Unwinding>() => Ending::Halted(halt),
        (Err(payload), _) => panic::resume_unwind(payload),
    };
    (world, ending)
}
