//! Drives the machine through a Java program, and turns its end into a report.

mod deadlock;
pub(super) mod failure;

use std::ops::ControlFlow;
use std::sync::Arc;

use super::{Call, Explanation, Options, Outcome, Report, messages};
use crate::api::{Event, Host, MAX_OUTPUT_BYTES, Stream};
use crate::diagnostic::{Diagnostic, Message, Place, Text, text};
use crate::java::bytecode::Program;
use crate::java::vm::{
    CallSite, Channel, Command, CommandKind, Ending, Limit, MAX_THREADS, Machine, Settings, Stop, Watch,
};
use crate::source::{Origin, Sources, Span};
use crate::territory::{MAX_HAMSTERS, Territory};

#[cfg(feature = "window")]
pub(crate) use deadlock::thread_state;

/// The steps between two chances for the host to show output or to stop the run: a few milliseconds.
const SLICE: u64 = 1 << 20;

/// A machine that is about to run the program.
pub(crate) fn start(program: &Arc<Program>, territory: Territory, options: &Options) -> Machine {
    let Options { seed, max_actions, max_steps } = *options;
    Machine::new(program.clone(), territory, Settings { seed, max_actions, max_steps })
}

pub(super) fn execute(program: &Arc<Program>, territory: Territory, options: &Options, host: &mut dyn Host) -> Report {
    let mut machine = start(program, territory, options);
    let mut transcript = Transcript::default();
    let watch = Watch::default().with_commands(host.is_watching());
    let mut slice_end = SLICE;
    let ending = loop {
        let stop = machine.run(slice_end.saturating_sub(machine.steps()), &watch);
        transcript.note(&stop, &machine, program);
        let event = match &stop {
            Stop::Ended(ending) => break Some(ending.clone()),
            Stop::OutOfFuel => {
                slice_end = machine.steps() + SLICE;
                host.flush();
                Event::Asked
            }
            Stop::NeedsInput(request) => {
                machine.give_input(host.read_line(request.prompt.as_deref().unwrap_or_default()).as_deref());
                continue;
            }
            Stop::Command(Command { hamster, kind: CommandKind::Action(action) }) => {
                Event::Acted { hamster: *hamster, action: *action }
            }
            Stop::Output(Channel::Written(_), text) => Event::Wrote { text },
            Stop::Output(Channel::Out, text) => Event::Printed { stream: Stream::Out, text },
            Stop::Output(Channel::Err, text) => Event::Printed { stream: Stream::Err, text },
            Stop::Command(_) | Stop::Slept(_) | Stop::Line | Stop::NotANumber(_) => continue,
        };
        if host.observe(event, machine.territory()) == ControlFlow::Break(()) {
            break None;
        }
    };
    host.flush();
    conclude(&machine, program, options, ending.as_ref(), transcript)
}

/// What a run has said so far. The machine keeps none of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Transcript {
    written: Vec<String>,
    stdout: String,
    stderr: String,
    /// The first input that was no number.
    misread_number: Option<Diagnostic>,
}

impl Transcript {
    pub fn note(&mut self, stop: &Stop, machine: &Machine, program: &Program) {
        match stop {
            Stop::Output(Channel::Written(_), text) => self.written.push(text.clone()),
            Stop::Output(Channel::Out, text) => self.stdout.push_str(text),
            Stop::Output(Channel::Err, text) => self.stderr.push_str(text),
            Stop::NotANumber(line) if self.misread_number.is_none() => {
                let message = messages::input_is_no_number(super::abridged(line));
                let place = machine.location().map(|call| call.span);
                self.misread_number = Some(locate(message, place, &program.sources).warning());
            }
            _ => {}
        }
    }
}

/// The report of a machine that has ended, or that was stopped if there is no `ending`.
pub(crate) fn conclude(
    machine: &Machine,
    program: &Program,
    options: &Options,
    ending: Option<&Ending>,
    transcript: Transcript,
) -> Report {
    let sources = &program.sources;
    let of_threads = |is_main| {
        let failures = machine.failures().iter().filter(move |each| each.is_main == is_main);
        failures.map(|each| failure::explain(each, sources))
    };
    let exception = of_threads(true).next();
    let here = |message| Some(at_current_call(message, None, machine, sources));
    let (outcome, interruption) = match ending {
        None => (Outcome::Stopped, None),
        Some(Ending::Finished | Ending::Exited(_)) if exception.is_some() => (Outcome::Exception, None),
        Some(Ending::Finished | Ending::Exited(_)) => (Outcome::Finished, None),
        Some(Ending::Limit(limit)) => (Outcome::Limit, Some(explain_limit(*limit, machine, options, sources))),
        Some(Ending::Deadlock) => (Outcome::Deadlock, Some(deadlock::explain(&machine.threads(), sources))),
        Some(Ending::NoInput) => (Outcome::NoInput, here(messages::no_input())),
        Some(Ending::Internal(detail)) => (Outcome::InternalError, here(super::internal_error(detail))),
    };
    Report {
        actions: machine.actions(),
        steps: machine.steps(),
        written: transcript.written,
        stdout: transcript.stdout,
        stderr: transcript.stderr,
        exception,
        thread_exceptions: of_threads(false).collect(),
        warnings: Vec::from_iter(transcript.misread_number),
        seed: machine.used_seed().then_some(options.seed),
        interruption,
        ..Report::new(outcome, machine.territory().clone())
    }
}

fn explain_limit(limit: Limit, machine: &Machine, options: &Options, sources: &Sources) -> Explanation {
    let message = match limit {
        Limit::Actions => messages::action_limit(machine.actions()),
        Limit::Steps => messages::step_limit(options.max_steps.unwrap_or(machine.steps())),
        Limit::Output => messages::output_limit(MAX_OUTPUT_BYTES >> 20),
        Limit::Hamsters => messages::hamster_limit(MAX_HAMSTERS),
        Limit::Threads => messages::thread_limit(MAX_THREADS),
    };
    let running_loop = machine.running_loop();
    let mut explanation = at_current_call(message, running_loop, machine, sources);
    if running_loop.is_some() {
        explanation.notes.push(text!("Die markierte Schleife lief gerade.", "The marked loop was running."));
    }
    explanation
}

fn at_current_call(message: Message, instead: Option<Span>, machine: &Machine, sources: &Sources) -> Explanation {
    let span = instead.or_else(|| machine.location().map(|call| call.span));
    let calls = calls(&machine.calls(machine.current_thread()), sources);
    Explanation { calls, ..Explanation::new(locate(message, span, sources)) }
}

/// An error at the span, or about the program's file if no line of the user's is running.
fn locate(message: Message, span: Option<Span>, sources: &Sources) -> Diagnostic {
    match span {
        Some(span) => message.at(span).locate(sources),
        None => {
            let program = sources.iter().find(|(_, file)| file.origin() == Origin::User);
            message.about(program.map(|(_, file)| file.path().to_owned()).unwrap_or_default())
        }
    }
}

/// The calls as the user would name them, with direct repeats folded.
fn calls(sites: &[CallSite], sources: &Sources) -> Vec<Call> {
    let call = |repeats: &[CallSite]| Call {
        method: method_name(&repeats[0]),
        place: Place::of(repeats[0].span, sources),
        repeats: repeats.iter().map(|each| each.repeats as usize).sum(),
    };
    sites.chunk_by(|inner, outer| inner.span == outer.span).map(call).collect()
}

pub(crate) fn method_name(CallSite { class, method, .. }: &CallSite) -> Text {
    match method.as_str() {
        "<init>" if !class.is_empty() => text!("new {class}(…)", "new {class}(…)"),
        "<lambda>" => text!("ein Lambda-Ausdruck", "a lambda"),
        "<init>" | "<fields>" | "<clinit>" => text!("der Startwert einer Variablen", "a variable's initial value"),
        _ => text!("{method}()", "{method}()"),
    }
}
