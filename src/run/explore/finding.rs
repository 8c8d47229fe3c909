//! A fault that the search has found, in a learner's words.

use std::collections::BTreeSet;

use super::{Schedule, messages};
use crate::diagnostic::{Text, text};
use crate::java::vm::{CallSite, RacingAccess, ThreadFault, ThreadFaultKind, ThreadPlace, ThreadState};
use crate::run::java::deadlock::{self, name_of_thread};
use crate::run::java::failure;
use crate::run::{Explanation, abridged};
use crate::source::Sources;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FindingKind {
    Deadlock,
    Exception,
    DataRace,
}

impl FindingKind {
    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            FindingKind::Deadlock => "deadlock",
            FindingKind::Exception => "exception",
            FindingKind::DataRace => "data-race",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub kind: FindingKind,
    pub explanation: Explanation,
    /// Those of the waiting threads, of the exception, or of the two accesses.
    pub lines: Vec<u32>,
    pub schedule: Schedule,
    /// The count of steps at which a debugger shows it best. None for the end of the run.
    pub moment: Option<u64>,
}

impl Finding {
    pub(super) fn new(fault: &ThreadFault, schedule: Schedule, sources: &Sources) -> Self {
        let (kind, mut explanation, lines) = match &fault.kind {
            ThreadFaultKind::Deadlock(threads) => {
                let stuck = threads.iter().filter(|thread| !matches!(thread.state, ThreadState::Joining(_)));
                let mut lines: Vec<_> = stuck.filter_map(|thread| Some(thread.location.as_ref()?.line)).collect();
                lines.sort_unstable();
                lines.dedup();
                (FindingKind::Deadlock, deadlock::explain(threads, sources), lines)
            }
            ThreadFaultKind::Exception(failure) => {
                let exception = failure::explain(failure, sources);
                (FindingKind::Exception, exception.explanation, Vec::from_iter(exception.line))
            }
            ThreadFaultKind::DataRace(field, accesses) => {
                let lines = accesses.iter().map(|access| access.place.site.line).collect();
                (FindingKind::DataRace, explain_race(field.as_deref(), accesses, sources), lines)
            }
        };
        if kind != FindingKind::DataRace {
            explanation.notes.extend(fault.interruptions.iter().map(|place| interruption(place, sources)));
        }
        let moment = match &fault.kind {
            ThreadFaultKind::Deadlock(_) => None,
            ThreadFaultKind::Exception(failure) => Some(failure.step),
            // Just before the second access.
            ThreadFaultKind::DataRace(..) => Some(schedule.end() - 1),
        };
        Self { kind, explanation, lines, schedule, moment }
    }

    /// Such as "Deadlock in lines 12, 20".
    pub fn title(&self) -> Text {
        let kind = match self.kind {
            FindingKind::Deadlock => text!("Verklemmung", "Deadlock"),
            FindingKind::Exception => text!("Fehler", "Exception"),
            FindingKind::DataRace => text!("Wettlauf", "Data race"),
        };
        let numbers: Vec<_> = BTreeSet::from_iter(&self.lines).into_iter().map(u32::to_string).collect();
        let lines = numbers.join(", ");
        match numbers.len() {
            0 => kind,
            1 => text!("{kind} in Zeile {lines}", "{kind} in line {lines}"; kind),
            _ => text!("{kind} in den Zeilen {lines}", "{kind} in lines {lines}"; kind),
        }
    }
}

fn line_of(site: &CallSite, sources: &Sources) -> Text {
    let (file, line) = (sources.get(site.span.file).name(), site.line);
    text!("{file}, Zeile {line}", "{file}, line {line}")
}

fn interruption(place: &ThreadPlace, sources: &Sources) -> Text {
    let (who, line) = (name_of_thread(&place.thread, place.hamster), line_of(&place.site, sources));
    text!(
        "Dazu kommt es, wenn {who} in {line}, unterbrochen wird und ein anderer Thread weiterläuft.",
        "It comes to this when {who} is interrupted in {line}, and another thread runs on."; who, line
    )
}

fn explain_race(field: Option<&str>, [first, second]: &[RacingAccess; 2], sources: &Sources) -> Explanation {
    let what = match field {
        Some(field) => text!("`{field}`", "`{field}`"),
        None => text!("ein Element eines Arrays", "an element of an array"),
    };
    let access = |access: &RacingAccess| {
        let ThreadPlace { thread, hamster, site } = &access.place;
        let (who, line) = (name_of_thread(thread, *hamster), line_of(site, sources));
        match access.is_write {
            true => text!("{who} schreibt in {line}", "{who} writes in {line}"; who, line),
            false => text!("{who} liest in {line}", "{who} reads in {line}"; who, line),
        }
    };
    let (earlier, later) = (first.place.site.span, second.place.site.span);
    let mut problem = messages::data_race(what, access(first), access(second)).at(later);
    if first.place.site.line != second.place.site.line || earlier.file != later.file {
        let who = abridged(&first.place.thread);
        problem = problem.related(earlier, text!("hier greift `{who}` zu", "`{who}` uses it here"));
    }
    Explanation::new(problem.locate(sources))
}
