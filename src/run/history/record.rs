//! The run as far as it has ever got, with snapshots from which any earlier moment can be replayed.

use super::console::Console;
use super::engine::Engine;
use super::moment::Moment;
use crate::diagnostic::Diagnostic;
use crate::java::vm::Watch;
use crate::run::{Report, StopReason};

const FIRST_SPACING: u64 = 14_000;
const MOST_SNAPSHOTS: usize = 2048;
/// A snapshot is taken at most every so many of its bytes' worth of steps, so that copying never dominates the run.
const BYTES_PER_STEP: usize = 46;

/// Why the run cannot get any further.
pub(super) enum Barrier {
    /// With the prompt.
    Input(String),
    End(Box<Report>),
}

pub(super) struct Record {
    /// The original, which is the first to reach every moment.
    pub head: Moment,
    pub barrier: Option<Barrier>,
    pub inputs: Vec<Option<String>>,
    pub console: Console,
    /// In order of time, and never empty.
    snapshots: Vec<Moment>,
    snapshot_bytes: usize,
    /// The steps between two snapshots. It doubles whenever they are thinned.
    spacing: u64,
    memory_cap: usize,
}

impl Record {
    pub fn new(engine: Box<dyn Engine>, warnings: &[Diagnostic], memory_cap: usize) -> Self {
        let head = Moment::first(engine);
        Self {
            snapshots: vec![head.clone()],
            snapshot_bytes: head.memory_size(),
            head,
            barrier: None,
            inputs: Vec::new(),
            console: Console::new(warnings),
            spacing: FIRST_SPACING,
            memory_cap,
        }
    }

    /// The earliest moment that can be reached.
    pub fn start(&self) -> &Moment {
        &self.snapshots[0]
    }

    /// The latest time that can be reached.
    pub fn frontier(&self) -> u64 {
        self.head.time()
    }

    /// The last snapshot that is `early_enough`, or else the first.
    pub fn latest(&self, early_enough: impl Fn(&Moment) -> bool) -> &Moment {
        &self.snapshots[self.snapshots.partition_point(early_enough).saturating_sub(1)]
    }

    /// The bytes of the snapshots and of the tape.
    pub fn memory_size(&self) -> usize {
        self.snapshot_bytes + self.head.engine.shared_size()
    }

    /// Runs on by about `fuel` steps. False if the program could not be moved.
    pub fn extend(&mut self, fuel: u64, watch: &Watch) -> bool {
        let (start, end) = (self.head.time(), self.head.time() + fuel);
        while self.barrier.is_none() && self.head.time() < end {
            match self.head.advance(end - self.head.time(), watch, &self.inputs, Some(&mut self.console)) {
                StopReason::Pending => break,
                StopReason::NeedsInput(prompt) => self.barrier = Some(Barrier::Input(prompt)),
                StopReason::Ended => self.barrier = Some(Barrier::End(self.head.report(&self.console).into())),
                _ => {}
            }
        }
        if self.barrier.is_none() {
            self.keep_snapshot();
        }
        self.barrier.is_some() || self.head.time() > start
    }

    fn keep_snapshot(&mut self) {
        let age = self.head.time() - self.latest(|_| true).time();
        if age < self.spacing {
            return;
        }
        let bytes = self.head.memory_size();
        if age < (bytes / BYTES_PER_STEP) as u64 || self.start().memory_size() + bytes > self.memory_cap / 2 {
            return;
        }
        while self.snapshots.len() >= MOST_SNAPSHOTS || self.snapshot_bytes + bytes > self.memory_cap / 2 {
            self.snapshots = std::mem::take(&mut self.snapshots).into_iter().step_by(2).collect();
            self.snapshot_bytes = self.snapshots.iter().map(Moment::memory_size).sum();
            self.spacing = self.spacing.max(age) * 2;
        }
        self.snapshots.push(self.head.clone());
        self.snapshot_bytes += bytes;
    }

    /// A tape cannot be thinned. When it is full, the start of the run is given up, but nothing from `needed` on.
    pub fn make_room(&mut self, needed: u64) {
        while self.head.engine.shared_size() > self.memory_cap / 2
            && self.snapshots.get(1).is_some_and(|next| next.time() <= needed)
        {
            self.snapshot_bytes -= self.snapshots.remove(0).memory_size();
            self.head.engine.forget_before(self.snapshots[0].time());
        }
    }

    /// Ends the run at `last`, whatever has been run beyond it.
    pub fn cut(&mut self, last: &Moment) {
        self.head = last.clone();
        self.snapshots.truncate(self.snapshots.partition_point(|snapshot| snapshot.time() <= last.time()).max(1));
        self.snapshot_bytes = self.snapshots.iter().map(Moment::memory_size).sum();
        self.barrier = Some(Barrier::End(last.report(&self.console).into()));
    }
}
