//! What the search has found. Data only, no sentences.

use rustc_hash::FxHashSet;

use super::super::exceptions::call_site;
use super::super::heap::Ref;
use super::super::report::{CallSite, Failure, ThreadState, ThreadView};
use super::super::schedule::Schedule;
use super::execution::Execution;
use super::ordering::{Access, Location};
use super::tracker::Race;
use crate::java::bytecode::Address;
use crate::source::Span;

/// More of one kind tell a learner nothing new.
const MOST_OF_A_KIND: usize = 5;
const TOLD_INTERRUPTIONS: usize = 4;

#[derive(Clone, Debug)]
pub(crate) struct ThreadFault {
    pub kind: ThreadFaultKind,
    /// It ends where the fault has just shown.
    pub schedule: Schedule,
    /// The last times that a thread had to give way on the way there.
    pub interruptions: Vec<ThreadPlace>,
}

#[derive(Clone, Debug)]
pub(crate) enum ThreadFaultKind {
    Deadlock(Vec<ThreadView>),
    Exception(Box<Failure>),
    /// With the field's name, or none for an array's element, and the accesses in the order of the schedule.
    DataRace(Option<String>, Box<[RacingAccess; 2]>),
}

#[derive(Clone, Debug)]
pub(crate) struct RacingAccess {
    pub place: ThreadPlace,
    pub is_write: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ThreadPlace {
    pub site: CallSite,
    pub thread: String,
    /// The hamster that the thread is.
    pub hamster: Option<usize>,
}

/// Faults with the same key are one mistake.
#[derive(PartialEq)]
enum Key {
    Deadlock(Vec<Span>),
    Exception(String, Option<Span>),
    Field(String),
    Elements([Span; 2]),
}

impl ThreadFaultKind {
    fn key(&self) -> Key {
        match self {
            ThreadFaultKind::Deadlock(threads) => {
                // Who waits for another's end is only a bystander.
                let stuck = threads.iter().filter(|thread| !matches!(thread.state, ThreadState::Joining(_)));
                let mut places: Vec<_> = stuck.filter_map(|thread| Some(thread.location.as_ref()?.span)).collect();
                places.sort();
                places.dedup();
                Key::Deadlock(places)
            }
            ThreadFaultKind::Exception(failure) => {
                Key::Exception(failure.class.clone(), failure.calls.first().map(|call| call.span))
            }
            ThreadFaultKind::DataRace(Some(field), _) => Key::Field(field.clone()),
            ThreadFaultKind::DataRace(None, accesses) => {
                let spans = accesses.each_ref().map(|access| access.place.site.span);
                Key::Elements([spans[0].min(spans[1]), spans[0].max(spans[1])])
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Findings {
    pub faults: Vec<ThreadFault>,
    keys: Vec<Key>,
    /// The pairs of sites whose race has been looked at. A race tends to come again in every run.
    known_races: FxHashSet<[Address; 2]>,
}

impl Findings {
    pub fn add(&mut self, kind: ThreadFaultKind, execution: &Execution) {
        let key = kind.key();
        let alike =
            self.faults.iter().filter(|fault| std::mem::discriminant(&fault.kind) == std::mem::discriminant(&kind));
        if alike.count() < MOST_OF_A_KIND && !self.keys.contains(&key) {
            self.keys.push(key);
            let last = &execution.interruptions[execution.interruptions.len().saturating_sub(TOLD_INTERRUPTIONS)..];
            let mut interruptions: Vec<_> = last.iter().map(|&(thread, site)| execution.place(thread, site)).collect();
            interruptions.dedup();
            self.faults.push(ThreadFault { kind, schedule: execution.schedule(), interruptions });
        }
    }

    pub fn add_race(&mut self, race: &Race, execution: &Execution) {
        if !self.known_races.insert(race.accesses.map(|access| access.site)) {
            return;
        }
        let machine = &execution.machine;
        let field = match race.location {
            Location::Field(object, offset) => machine.field_at(object, offset),
            Location::Static(offset) => machine.static_field_at(offset),
            _ => None,
        };
        let described = |access: Access| RacingAccess {
            place: execution.place(execution.thread_objects[access.thread], access.site),
            is_write: access.is_write,
        };
        let kind = ThreadFaultKind::DataRace(
            field.map(|(_, field)| field.name.to_string()),
            race.accesses.map(described).into(),
        );
        self.add(kind, execution);
    }
}

impl Execution {
    fn place(&self, thread: Ref, site: Address) -> ThreadPlace {
        let (thread, hamster) = self.machine.name_and_hamster(thread);
        ThreadPlace { site: call_site(&self.machine.program, site, 1), thread, hamster }
    }
}
