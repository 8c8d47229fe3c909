//! What the machine tells its host: why it stopped, and what went wrong. Data only, no sentences.

use std::time::Duration;

use crate::source::Span;
use crate::territory::{Action, ActionError, HamsterState, Sensor};

/// Why `run` returned.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stop {
    OutOfFuel,
    /// Only when commands are watched.
    Command(Command),
    /// All threads slept, so the clock has jumped by this much. Only when commands are watched.
    Slept(Duration),
    /// The current thread is about to run a watched line.
    Line,
    /// The machine counts the text, and does not keep it.
    Output(Channel, String),
    /// Repeats until `give_input` has been called.
    NeedsInput(Request),
    /// `liesZahl` read this line and gave 0 for it.
    NotANumber(String),
    /// Repeats for ever.
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Command {
    /// Its index in the territory.
    pub hamster: usize,
    pub kind: CommandKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CommandKind {
    /// It has succeeded.
    Action(Action),
    Sensor(Sensor, bool),
    Created,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Channel {
    /// One `schreib` of the hamster with this index.
    Written(usize),
    Out,
    Err,
}

/// A line that the program wants. `System.in` has neither a hamster nor a prompt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Request {
    pub hamster: Option<usize>,
    pub prompt: Option<String>,
    pub wants_number: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The last thread that is no daemon has ended, perhaps with a [`Failure`].
    Finished,
    Exited(i32),
    Limit(Limit),
    Deadlock,
    NoInput,
    /// A fault of the machine or its library, not of the program.
    Internal(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Actions,
    Steps,
    Output,
    Hamsters,
    Threads,
}

/// An exception that nothing caught.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Failure {
    pub is_main: bool,
    /// The thread's name.
    pub thread: String,
    /// The simple name; German for the hamster's exceptions.
    pub class: String,
    pub message: Option<String>,
    pub cause: Cause,
    /// The user's calls when it was created, innermost first. Of a very deep stack the middle is left out.
    pub calls: Vec<CallSite>,
    /// At this count of steps the machine stood just before creating it.
    pub step: u64,
    /// What `getCause` gives.
    pub caused_by: Option<Box<Failure>>,
}

/// What the machine saw when it threw. A subject is the user's expression that was to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Action {
        hamster: usize,
        state: HamsterState,
        action: Action,
        error: ActionError,
    },
    /// A command went to a hamster before its `init`.
    NotInitialised,
    Null {
        subject: Option<Span>,
    },
    /// Of an array or a string.
    Index {
        index: i32,
        length: usize,
        subject: Option<Span>,
    },
    DivisionByZero {
        subject: Option<Span>,
    },
    /// The class and the message say all that is known.
    Other,
}

/// A place in a method of the user's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CallSite {
    /// The simple name; empty for an anonymous class or a lambda.
    pub class: String,
    /// `<init>`, `<clinit>`, `<fields>` and `<lambda>` stand for what has no name.
    pub method: String,
    pub span: Span,
    pub line: u32,
    /// How many times in a row it is on the stack; at least 1.
    pub repeats: u32,
}

/// Names a thread while it lives. The main thread's is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct ThreadId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ThreadView {
    pub id: ThreadId,
    pub name: String,
    /// The hamster that it is, or else the one that it last steered.
    pub hamster: Option<usize>,
    pub is_daemon: bool,
    pub state: ThreadState,
    pub holds: Vec<Lock>,
    pub location: Option<CallSite>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ThreadState {
    Runnable,
    Sleeping,
    Suspended,
    /// At a `synchronized`, or at a class that another thread is initialising.
    Blocked {
        lock: Lock,
        holder: Option<ThreadId>,
    },
    /// In the library's `method` of the object `on`, such as `wait`, `acquire` or `lock`.
    Waiting {
        on: Lock,
        method: String,
        holder: Option<ThreadId>,
        is_timed: bool,
    },
    Joining(ThreadId),
}

/// An object that threads hold or wait for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Lock {
    Hamster(usize),
    Tile {
        row: i32,
        column: i32,
    },
    /// The `Class` object of the class with this simple name.
    Class(String),
    /// With the name of a variable of the user's that holds it, if one is in sight.
    Object {
        class: String,
        variable: Option<String>,
        /// Tells it from the others of its class, where the names do not.
        number: Option<u32>,
    },
}

impl Lock {
    /// Whether both name one object, among the locks of one list of threads.
    pub fn is_same(&self, other: &Lock) -> bool {
        match (self, other) {
            (
                Lock::Object { class, number: number @ Some(_), .. },
                Lock::Object { class: other_class, number: other_number, .. },
            ) => (class, number) == (other_class, other_number),
            _ => self == other,
        }
    }
}
