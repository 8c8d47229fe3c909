//! Builds the report of a Java program from its machine.

use super::{calls, deadlock, endless, failure, locate};
use crate::api::MAX_OUTPUT_BYTES;
use crate::diagnostic::{Message, text};
use crate::java::vm::{Ending, EndlessLoop, Limit, MAX_THREADS, Machine};
use crate::run::explanation::step_limit;
use crate::run::{Endless, Explanation, Options, Outcome, Report, internal_error, messages};
use crate::source::{Sources, Span};
use crate::territory::MAX_HAMSTERS;

/// The report of a machine that has ended, or that was stopped if there is no `ending`.
pub(super) fn report(
    machine: &Machine,
    sources: &Sources,
    options: &Options,
    ending: Option<&Ending>,
    proof: Option<&EndlessLoop>,
) -> Report {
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
        Some(Ending::Limit(limit)) => (Outcome::Limit, Some(explain_limit(*limit, machine, options, proof, sources))),
        Some(Ending::Deadlock) => (Outcome::Deadlock, Some(deadlock::explain(&machine.threads(), sources))),
        Some(Ending::NoInput) => (Outcome::NoInput, here(messages::no_input())),
        Some(Ending::Internal(detail)) => (Outcome::InternalError, here(internal_error(detail))),
    };
    Report {
        actions: machine.actions(),
        steps: machine.steps(),
        exception,
        thread_exceptions: of_threads(false).collect(),
        seed: machine.used_seed().then_some(options.seed),
        endless: proof.map(|proof| {
            let explanation = endless::explain(proof, sources);
            Endless { file: explanation.diagnostic.file(), line: explanation.diagnostic.line(), explanation }
        }),
        interruption,
        ..Report::new(outcome, machine.territory().clone())
    }
}

fn explain_limit(
    limit: Limit,
    machine: &Machine,
    options: &Options,
    proof: Option<&EndlessLoop>,
    sources: &Sources,
) -> Explanation {
    let message = match limit {
        Limit::Actions => messages::action_limit(machine.actions()),
        Limit::Steps => step_limit(options.max_steps.unwrap_or(machine.steps())),
        Limit::Output => messages::output_limit(MAX_OUTPUT_BYTES >> 20),
        Limit::Hamsters => messages::hamster_limit(MAX_HAMSTERS),
        Limit::Threads => messages::thread_limit(MAX_THREADS),
    };
    if let Some(proof) = proof {
        let endless = endless::explain(proof, sources);
        let has_reached_limit = limit != Limit::Steps || options.max_steps.is_some_and(|most| machine.steps() >= most);
        if proof.is_silent || !has_reached_limit {
            return endless;
        }
        // A higher limit would not help.
        let Message { text: why, help, .. } = endless.diagnostic.message;
        let diagnostic = Message { help, ..message }.at(proof.span).locate(sources);
        return Explanation { notes: vec![why], ..Explanation::new(diagnostic) };
    }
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
