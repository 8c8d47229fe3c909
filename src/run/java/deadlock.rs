//! Explains a deadlock: which thread waits where, for what, and who holds that.

use super::locate;
use crate::diagnostic::{Text, text};
use crate::java::vm::{Lock, ThreadId, ThreadState, ThreadView};
use crate::run::{Explanation, abridged, messages};
use crate::source::Sources;
use crate::territory::Position;

const MOST_THREADS: usize = 12;

pub(in crate::run) fn explain(threads: &[ThreadView], sources: &Sources) -> Explanation {
    // Those that wait for a lock are nearest to the cause, and those that wait for another's end furthest.
    let mut waiting: Vec<_> = threads.iter().collect();
    waiting.sort_by_key(|thread| (holder(&thread.state).is_none(), matches!(thread.state, ThreadState::Joining(_))));
    let message = match waiting.first() {
        Some(nearest) if holder(&nearest.state).is_some() => messages::deadlock(),
        _ if threads.iter().all(|thread| thread.is_daemon || is_idle_worker(thread)) => messages::idle_workers(),
        _ => messages::endless_wait(),
    };
    let span = waiting.iter().find_map(|thread| thread.location.as_ref()).map(|site| site.span);

    let mut notes: Vec<_> = waiting.iter().take(MOST_THREADS).map(|thread| note(thread, threads, sources)).collect();
    if let more @ 1.. = waiting.len().saturating_sub(MOST_THREADS) {
        notes.push(text!("Weitere wartende Threads: {more}", "Further waiting threads: {more}"));
    }
    Explanation { notes, ..Explanation::new(locate(message, span, sources)) }
}

/// Only the threads of executors and timers wait outside the user's code.
fn is_idle_worker(thread: &ThreadView) -> bool {
    thread.location.is_none() && matches!(thread.state, ThreadState::Waiting { .. })
}

fn holder(state: &ThreadState) -> Option<ThreadId> {
    match state {
        ThreadState::Blocked { holder, .. } | ThreadState::Waiting { holder, .. } => *holder,
        _ => None,
    }
}

/// What a thread is doing, to follow its name.
pub(crate) fn thread_state(thread: &ThreadView, threads: &[ThreadView]) -> Text {
    match thread.state {
        ThreadState::Runnable => text!("läuft", "runs"),
        ThreadState::Sleeping => text!("schläft", "sleeps"),
        _ => {
            let awaited = awaited(thread, threads);
            text!("wartet auf {awaited}", "waits for {awaited}"; awaited)
        }
    }
}

/// What a thread waits for, and who holds that.
fn awaited(thread: &ThreadView, threads: &[ThreadView]) -> Text {
    let name_of = |id: ThreadId| {
        let found = threads.iter().find(|each| each.id == id);
        found.map_or_else(|| text!("einem beendeten Thread", "a thread that has ended"), thread_name)
    };
    let awaited = match &thread.state {
        _ if is_idle_worker(thread) => text!("weitere Aufgaben", "further tasks"),
        ThreadState::Blocked { lock, .. } => {
            let lock = lock_name(lock);
            text!("die Sperre von {lock}", "the lock of {lock}"; lock)
        }
        ThreadState::Waiting { on, method, .. } => {
            let on = lock_name(on);
            text!("das Ende von `{method}()` an {on}", "`{method}()` on {on} to return"; on)
        }
        ThreadState::Joining(other) => {
            let other = name_of(*other);
            text!("das Ende von {other}", "the end of {other}"; other)
        }
        ThreadState::Suspended => text!("`resume()`", "`resume()`"),
        ThreadState::Runnable | ThreadState::Sleeping => text!("nichts", "nothing"),
    };
    let held =
        holder(&thread.state).map(name_of).map(|other| text!(", gehalten von {other}", ", held by {other}"; other));
    let held = held.unwrap_or_default();
    text!("{awaited}{held}", "{awaited}{held}"; awaited, held)
}

fn note(thread: &ThreadView, threads: &[ThreadView], sources: &Sources) -> Text {
    let place = thread.location.as_ref().map(|site| {
        let (file, line) = (sources.get(site.span.file).name(), site.line);
        text!(" in {file}, Zeile {line},", " in {file}, line {line},")
    });
    let (who, place, awaited) = (thread_name(thread), place.unwrap_or_default(), awaited(thread, threads));
    let is_wanted = |lock: &&Lock| {
        threads
            .iter()
            .any(|other| matches!(&other.state, ThreadState::Blocked { lock: wanted, .. } if wanted.is_same(lock)))
    };
    let held = thread.holds.iter().find(is_wanted).map(lock_name);
    let held = held.map(|lock| text!(" hält die Sperre von {lock} und", " holds the lock of {lock} and"; lock));
    let held = held.unwrap_or_default();
    text!("{who}{held} wartet{place} auf {awaited}.", "{who}{held} waits{place} for {awaited}."; who, held, place, awaited)
}

fn thread_name(thread: &ThreadView) -> Text {
    name_of_thread(&thread.name, thread.hamster)
}

pub(in crate::run) fn name_of_thread(name: &str, hamster: Option<usize>) -> Text {
    let name = abridged(name);
    match hamster {
        Some(hamster @ 1..) => text!("`{name}` (Hamster Nr. {hamster})", "`{name}` (hamster no. {hamster})"),
        _ => text!("`{name}`", "`{name}`"),
    }
}

/// In German in the dative.
fn lock_name(lock: &Lock) -> Text {
    match lock {
        Lock::Hamster(0) => text!("dem Standard-Hamster", "the standard hamster"),
        Lock::Hamster(index) => text!("Hamster Nr. {index}", "hamster no. {index}"),
        Lock::Tile { row, column } => {
            let tile = Position::new(*row, *column);
            text!("Kachel {tile}", "tile {tile}")
        }
        Lock::Class(class) => text!("der Klasse `{class}`", "the class `{class}`"),
        Lock::Object { variable: Some(variable), number: None, .. } => text!("`{variable}`", "`{variable}`"),
        Lock::Object { class, variable: Some(variable), number: Some(number) } => {
            text!("`{class}` Nr. {number} (dort `{variable}`)", "`{class}` no. {number} (there `{variable}`)")
        }
        Lock::Object { class, variable: None, number: Some(number) } => {
            text!("`{class}` Nr. {number}", "`{class}` no. {number}")
        }
        Lock::Object { class, variable: None, number: None } => {
            text!("einem Objekt der Klasse `{class}`", "an object of the class `{class}`")
        }
    }
}
