//! Drives the machine through a Java program, and turns its end into a report.

mod batch;
pub(super) mod deadlock;
mod driver;
mod ending;
pub(super) mod endless;
#[cfg(test)]
mod endless_tests;
pub(super) mod failure;
mod usual_causes;

use super::Call;
use crate::diagnostic::{Diagnostic, Message, Place, Text, text};
use crate::java::vm::CallSite;
use crate::source::{Origin, Sources, Span};

pub(super) use batch::execute;
pub(crate) use deadlock::thread_state;
pub(super) use driver::Driver;
pub(crate) use driver::start;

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

/// The same with the values of its parameters, as in `walk(3, "east")`.
pub(crate) fn call_with_arguments(site: &CallSite, arguments: &[String]) -> Text {
    let (CallSite { class, method, .. }, arguments) = (site, arguments.join(", "));
    match method.as_str() {
        "<init>" if !class.is_empty() => text!("new {class}({arguments})", "new {class}({arguments})"),
        _ if method.starts_with('<') => method_name(site),
        _ => text!("{method}({arguments})", "{method}({arguments})"),
    }
}
