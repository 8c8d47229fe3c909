//! The benchmark's way in. It is no part of the API.

use super::{History, Progress, Step, Subject};
use crate::run::{Options, Program, RustProgram};
use crate::territory::Territory;

/// A run that has been played to its end.
pub struct PlayedRun(History);

impl PlayedRun {
    /// Plays a `.ham` program.
    pub fn java(program: &Program, territory: Territory) -> Self {
        let mut run = Self(History::new(&Subject::Program(program.clone()), territory, Options::default()));
        run.0.play(u64::MAX);
        run.arrive();
        run
    }

    /// Plays a Rust function.
    pub fn rust(function: RustProgram, territory: Territory) -> Self {
        Self::java(&Program::rust(function), territory)
    }

    /// Goes to a share from 0 to 1 of the timeline, and gives the actions up to there.
    pub fn seek(&mut self, share: f64) -> u64 {
        self.0.seek_share(share);
        self.arrive()
    }

    /// Goes one line back, and gives the actions up to there.
    pub fn line_back(&mut self) -> u64 {
        self.0.step(Step::LineBack);
        self.arrive()
    }

    /// The bytes of its snapshots and recorded calls.
    pub fn memory_size(&self) -> usize {
        self.0.record.memory_size()
    }

    fn arrive(&mut self) -> u64 {
        while matches!(self.0.work(), Progress::Underway | Progress::Pending | Progress::Slept(_)) {}
        self.0.now().actions()
    }
}
