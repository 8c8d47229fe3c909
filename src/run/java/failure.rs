//! Explains an exception that nothing caught.

use super::usual_causes::usual_cause;
use super::{calls, locate};
use crate::diagnostic::{Message, Text, text};
use crate::java::vm::{Cause, Failure, PROMISED_HEAP_MEBIBYTES};
use crate::run::explanation::ActionFailure;
use crate::run::{Exception, Explanation, abridged, messages};
use crate::source::{Sources, Span};
use crate::territory::Position;
use crate::visual;

/// The chain of causes may be as long as the program likes.
const MOST_CAUSES: usize = 5;

pub(in crate::run) fn explain(failure: &Failure, sources: &Sources) -> Exception {
    let site = failure.calls.first();
    let Finding { message, subject, tile } = Finding::of(failure, sources);
    let mut notes = Vec::new();
    if !message.text.english.contains(&failure.class) {
        let class = &failure.class;
        notes.push(text!("In Java heißt dieser Fehler `{class}`.", "Java calls this error `{class}`."));
    }
    let causes = std::iter::successors(failure.caused_by.as_deref(), |cause| cause.caused_by.as_deref());
    notes.extend(causes.take(MOST_CAUSES).map(|cause| cause_note(cause, sources)));
    if !failure.is_main {
        let thread = abridged(&failure.thread);
        notes.push(text!("Damit endete nur der Thread `{thread}`.", "This ended only the thread `{thread}`."));
    }
    let diagnostic = locate(message, subject.or(site.map(|site| site.span)), sources);
    Exception {
        class: failure.class.clone(),
        message: failure.message.clone(),
        thread: failure.thread.clone(),
        file: site.map(|site| sources.get(site.span.file).name().into_owned()),
        line: site.map(|site| site.line),
        explanation: Explanation { tile, notes, calls: calls(&failure.calls, sources), ..Explanation::new(diagnostic) },
    }
}

fn cause_note(cause: &Failure, sources: &Sources) -> Text {
    let what = Finding::of(cause, sources).message.text;
    let Some(site) = cause.calls.first() else { return text!("Die Ursache: {what}", "The cause: {what}"; what) };
    let (file, line) = (sources.get(site.span.file).name(), site.line);
    text!("Die Ursache, in {file}, Zeile {line}: {what}", "The cause, in {file}, line {line}: {what}"; what)
}

/// What to say, and what to mark in the source and in the territory.
struct Finding {
    message: Message,
    subject: Option<Span>,
    tile: Option<Position>,
}

impl Finding {
    fn of(failure: &Failure, sources: &Sources) -> Self {
        let named = |subject: Option<Span>, otherwise: Text| match subject.map(|span| abridged(sources.text(span))) {
            Some(code) => text!("`{code}`", "`{code}`"),
            None => otherwise,
        };
        let (message, subject) = match failure.cause {
            Cause::Action { hamster, state, error, .. } => {
                let receiver = failure.calls.first().map_or("", |site| receiver(site.span, sources));
                let ActionFailure { message, tile, .. } =
                    ActionFailure::of_command_to(receiver, error, hamster, &state);
                return Self { message, subject: None, tile: Some(tile) };
            }
            Cause::NotInitialised => (messages::hamster_not_initialised(), None),
            Cause::Null { subject } => (messages::null_value(named(subject, text!("Ein Wert", "A value"))), subject),
            Cause::Index { index, length, subject } => {
                let what = named(subject, text!("das Array oder der Text", "the array or text"));
                match length.checked_sub(1) {
                    Some(last) => (messages::index_out_of_bounds(index, what, length, last), subject),
                    None => (messages::index_in_nothing(index, what), subject),
                }
            }
            Cause::DivisionByZero { subject } => {
                (messages::division_by_zero(named(subject, text!("der Teiler", "the divisor"))), subject)
            }
            Cause::Other => (by_class(failure, sources), None),
        };
        Self { message, subject, tile: None }
    }
}

/// The names and dots just before a call's own name, where its span begins.
fn path_before(call: Span, sources: &Sources) -> &str {
    let before = sources.text(Span { start: 0, end: call.start, ..call });
    let is_part = |sign: char| sign.is_alphanumeric() || "_$.[]".contains(sign);
    &before[before.trim_end_matches(is_part).len()..]
}

/// `paul.` of `paul.vor()`. Anything longer than a variable or an element must not be evaluated twice.
fn receiver(command: Span, sources: &Sources) -> &str {
    match path_before(command, sources) {
        path if !path.ends_with('.') => "",
        path if path.starts_with(char::is_alphabetic) => path,
        _ => "hamster.",
    }
}

/// The call with the name in front of it, as in `Integer.valueOf`.
fn call_text(call: Span, sources: &Sources) -> &str {
    sources.text(Span { start: call.start - path_before(call, sources).len() as u32, ..call })
}

/// The exception itself is all that is known.
fn by_class(failure: &Failure, sources: &Sources) -> Message {
    let class = failure.class.as_str();
    let is_in_picture = failure.calls.first().is_some_and(|site| sources.get(site.span.file).translation().is_some());
    let of_picture = visual::messages::of_exception(class, failure.message.as_deref().unwrap_or_default());
    if let Some(message) = of_picture.filter(|_| is_in_picture) {
        return message;
    }
    let detail = failure.message.as_deref().map_or(".".to_owned(), |message| format!(": {}", abridged(message)));
    match class {
        "StackOverflowError" => messages::stack_overflow(),
        "OutOfMemoryError" => messages::out_of_memory(PROMISED_HEAP_MEBIBYTES),
        _ => {
            let message = messages::uncaught_exception(class, detail);
            let call = failure.calls.first().map_or("", |site| call_text(site.span, sources));
            Message {
                help: usual_cause(class, failure.message.as_deref().unwrap_or_default(), call).or(message.help),
                ..message
            }
        }
    }
}
