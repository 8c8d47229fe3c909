//! Work that is too slow for a tick, such as compiling.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Arc, Weak};

use super::Workbench;
use super::platform::{Job, Spawn};

pub(super) struct Jobs {
    spawn: Option<Spawn>,
    /// Where there are no threads.
    waiting: VecDeque<Job>,
    /// The views have had their turn since the first job began to wait, and show that it is under way.
    is_announced: bool,
}

impl Jobs {
    pub fn new(spawn: Option<Spawn>) -> Self {
        Self { spawn, waiting: VecDeque::new(), is_announced: false }
    }

    pub fn start<T: Send + 'static>(&mut self, work: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        let ((sender, receiver), wanted) = (channel(), Arc::new(()));
        let interest: Weak<()> = Arc::downgrade(&wanted);
        let job = Box::new(move || {
            if interest.strong_count() > 0 {
                sender.send(work()).ok();
            }
        });
        match &self.spawn {
            Some(spawn) => spawn(job),
            None => self.waiting.push_back(job),
        }
        Pending(Some((receiver, wanted)))
    }

    pub fn work(&mut self) {
        if self.is_announced
            && let Some(job) = self.waiting.pop_front()
        {
            job();
        }
    }

    /// To be asked at the end of each tick.
    pub fn wait(&mut self) -> Option<f64> {
        self.is_announced = !self.waiting.is_empty();
        self.is_announced.then_some(0.0)
    }
}

impl Workbench {
    /// The next tick may take long, so the views should be drawn before it.
    pub fn has_waiting_job(&self) -> bool {
        !self.jobs.waiting.is_empty()
    }
}

/// The result of a job, or none. Dropping it spares a job that has not begun.
pub(super) struct Pending<T>(Option<(Receiver<T>, Arc<()>)>);

impl<T> Default for Pending<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Pending<T> {
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// The result, once.
    pub fn finished(&mut self) -> Option<T> {
        let result = self.0.as_ref()?.0.try_recv();
        if !matches!(result, Err(TryRecvError::Empty)) {
            self.0 = None;
        }
        result.ok()
    }
}
