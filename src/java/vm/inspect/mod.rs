//! A debugger's questions about a machine that stands still. None of them changes it or runs any Java.

mod collections;
pub(super) mod graph;
pub(super) mod lines;
mod slots;
mod threads;
pub(super) mod values;

use super::Machine;
use super::exceptions::call_site;
use super::report::{CallSite, Stop, ThreadId};
use super::stack::Activation;
use super::threads::Thread;
use super::watch::Watch;
use crate::source::Span;

/// How far a copy of the machine runs on to see which loop does not end.
const PROBING_STEPS: u64 = 100_000;
/// A larger machine is not copied for that.
const MAX_PROBED_BYTES: usize = 64 << 20;

impl Machine {
    pub fn current_thread(&self) -> ThreadId {
        self.threads.current.id
    }

    pub fn current_thread_name(&self) -> String {
        self.thread_name(&self.threads.current)
    }

    /// Grows with every call of the current thread, and is the same whenever the same call is innermost.
    pub fn stack_height(&self) -> usize {
        self.threads.current.base
    }

    /// The innermost place of the current thread in the user's code.
    pub fn location(&self) -> Option<CallSite> {
        self.location_of(self.threads.find(self.current_thread())?)
    }

    /// A thread's calls of the user's methods, innermost first.
    pub fn calls(&self, thread: ThreadId) -> Vec<CallSite> {
        let calls = self.threads.find(thread).into_iter().flat_map(|thread| self.visible_calls(thread));
        calls.map(|call| call_site(&self.program, call.address, 1)).collect()
    }

    fn location_of(&self, thread: &Thread) -> Option<CallSite> {
        self.visible_calls(thread).next().map(|call| call_site(&self.program, call.address, 1))
    }

    pub(super) fn visible_calls<'a>(&'a self, thread: &'a Thread) -> impl Iterator<Item = Activation> + 'a {
        // Right after a command, or while blocked, the instruction that counts is the one just begun.
        let has_moved_on = thread.moved_on_at.is_some_and(|steps| steps == self.steps) || thread.has_moved_on();
        let mut moved = u32::from(has_moved_on);
        let calls = thread.activations();
        calls
            .map(move |call| Activation { address: call.address - std::mem::take(&mut moved), ..call })
            .filter(|call| self.program.method_at(call.address).is_visible)
    }

    /// The loops around a thread's calls, innermost first, each with the height of its frame.
    fn loops_of(&self, thread: ThreadId) -> impl Iterator<Item = (usize, Span)> {
        let calls = self.threads.find(thread).into_iter().flat_map(|thread| self.visible_calls(thread));
        calls.flat_map(|call| {
            let loops = self.program.method_at(call.address).loops.iter();
            loops.filter(move |(code, _)| code.contains(&call.address)).map(move |&(_, span)| (call.base, span))
        })
    }

    /// The loop to blame for a limit: the innermost that the current thread is in and would not soon leave.
    pub fn running_loop(&self) -> Option<Span> {
        let thread = self.current_thread();
        let mut loops: Vec<_> = self.loops_of(thread).take(64).collect();
        let innermost = *loops.first()?;
        if loops.len() > 1 && self.memory_size() <= MAX_PROBED_BYTES {
            let mut probe = self.without_limits();
            let watch = Watch::default().with_lines(&self.program, |_, _| true);
            while let Some(fuel) = (self.steps + PROBING_STEPS).checked_sub(probe.steps).filter(|_| loops.len() > 1) {
                match probe.run(fuel, &watch) {
                    Stop::Line if probe.current_thread() == thread => loops.retain(|&it| !probe.has_left(it)),
                    Stop::Line | Stop::Output(..) => {}
                    _ => break,
                }
            }
        }
        Some(loops.first().unwrap_or(&innermost).1)
    }

    /// Whether the current thread, which is at the start of a statement, is outside that loop of that frame.
    fn has_left(&self, (height, span): (usize, Span)) -> bool {
        let here = self.program.spans[self.threads.current.address as usize];
        let is_inside = here.file == span.file && span.range().contains(&(here.start as usize));
        self.stack_height() < height || self.stack_height() == height && !is_inside
    }

    pub(super) fn without_limits(&self) -> Machine {
        let mut copy = self.clone();
        copy.ending = None;
        copy.settings.max_steps = None;
        copy.world.lift_limits();
        copy
    }
}
