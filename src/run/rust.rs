//! Runs a Rust program, and turns its end into a report.

use std::fmt::Display;

use super::explanation::{ActionFailure, step_limit};
use super::{Exception, Explanation, Options, Outcome, Report, messages};
use crate::api::{Budget, Ending, FailedCall, Halt, Hamster, Host, MAX_OUTPUT_BYTES, World, perform};
use crate::diagnostic::{Diagnostic, Message};
use crate::territory::{ActionError, MAX_HAMSTERS, Territory};

/// A Rust program has no source to show, so this stands in for its file's name.
const NO_FILE: &str = "";

pub(crate) fn execute_rust(
    program: impl FnOnce(&mut Hamster) -> Result<(), ActionError>,
    territory: Territory,
    options: &Options,
    host: &mut dyn Host,
) -> Report {
    execute_explaining(program, territory, options, host, |error, world| failed_action(*error, world)).0
}

/// The same for a program with an error type of its own, which it also gives back.
pub(super) fn execute_rust_with_error<E: Display>(
    program: impl FnOnce(&mut Hamster) -> Result<(), E>,
    territory: Territory,
    options: &Options,
    host: &mut dyn Host,
) -> (Report, Option<E>) {
    execute_explaining(program, territory, options, host, own_error)
}

fn execute_explaining<E>(
    program: impl FnOnce(&mut Hamster) -> Result<(), E>,
    territory: Territory,
    options: &Options,
    host: &mut dyn Host,
    explain: fn(&E, &World) -> Exception,
) -> (Report, Option<E>) {
    let budget =
        Budget { actions: options.max_actions.unwrap_or(u64::MAX), steps: options.max_steps.unwrap_or(u64::MAX) };
    let (world, ending) = perform(program, territory, budget, host);
    host.flush();
    let (outcome, error, interruption) = match ending {
        Ending::Returned(Ok(())) => (Outcome::Finished, None, None),
        Ending::Returned(Err(error)) => (Outcome::Exception, Some(error), None),
        Ending::Halted(halt) => {
            let (outcome, message) = describe(halt, &world);
            (outcome, None, message.map(|message| Explanation::new(message.about(NO_FILE))))
        }
    };
    let exception = error.as_ref().map(|error| explain(error, &world));
    let report = Report {
        actions: world.actions,
        steps: world.steps,
        warnings: Vec::from_iter(world.misread_number.as_deref().map(misread_number)),
        written: world.written,
        stdout: world.stdout,
        exception,
        interruption,
        ..Report::new(outcome, world.territory)
    };
    (report, error)
}

pub(super) fn misread_number(line: &str) -> Diagnostic {
    messages::input_is_no_number(super::abridged(line)).about(NO_FILE).warning()
}

fn describe(halt: Halt, world: &World) -> (Outcome, Option<Message>) {
    match halt {
        Halt::Actions => (Outcome::Limit, Some(messages::action_limit(world.actions))),
        Halt::Steps => (Outcome::Limit, Some(step_limit(world.steps))),
        Halt::Output => (Outcome::Limit, Some(messages::output_limit(MAX_OUTPUT_BYTES >> 20))),
        Halt::Hamsters => (Outcome::Limit, Some(messages::hamster_limit(MAX_HAMSTERS))),
        Halt::NoInput => (Outcome::NoInput, Some(messages::no_input())),
        Halt::Stopped => (Outcome::Stopped, None),
    }
}

fn own_error<E: Display>(error: &E, world: &World) -> Exception {
    let message = error.to_string();
    // An error type that wraps `ActionError`, as `Box<dyn Error>` does, shows itself by its text.
    if let Some(call) = world.last_failure.filter(|call| call.error.to_string() == message) {
        return failed_action(call.error, world);
    }
    let path = std::any::type_name::<E>().split('<').next().unwrap_or_default();
    Exception {
        class: path.rsplit("::").next().unwrap_or_default().to_owned(),
        explanation: Explanation::new(messages::rust_error(super::abridged(&message)).about(NO_FILE)),
        message: Some(message),
        thread: "main".to_owned(),
        file: None,
        line: None,
    }
}

fn failed_action(error: ActionError, world: &World) -> Exception {
    // A program can also return an error that it made up, or kept from long ago.
    let call = world.last_failure.filter(|call| call.error == error);
    let (hamster, state) =
        call.map_or((0, *world.territory.hamster()), |FailedCall { hamster, state, .. }| (hamster, state));
    let location = call.map(|call| call.location);
    let ActionFailure { class, message, tile } = ActionFailure::new(error, hamster, &state);
    // The help shows Java.
    let diagnostic = Message { help: None, ..message }.about(location.map_or(NO_FILE, |at| at.file()));
    Exception {
        class: class.to_owned(),
        message: None,
        thread: "main".to_owned(),
        file: location.map(|_| diagnostic.file()),
        line: location.map(|at| at.line()),
        explanation: Explanation { tile: Some(tile), rust_location: location, ..Explanation::new(diagnostic) },
    }
}
