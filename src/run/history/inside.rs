//! What the history finds out beside the moment on show: the trace table, an endless loop, and the last variables.

use super::moment::Moment;
use super::{FUEL, History};
use crate::java::bytecode::Program;
use crate::java::vm::{Machine, Watch};
use crate::run::java::endless;
use crate::run::table::TraceTable;
use crate::run::{Explanation, Outcome, StopReason};

/// A view has no use for more.
const MOST_ROWS: usize = 2000;
/// The work of a proof for the moment on show: well under a frame's time.
const PROOF_WORK: u64 = 300_000;

/// A copy of the program that follows the moment on show, and writes the trace table on its way.
pub(super) struct TableWriter {
    pub moment: Moment,
    pub table: TraceTable,
}

impl TableWriter {
    /// Does a small portion of the way to `end`. False if there is nothing more to do.
    pub fn work(&mut self, end: u64, program: &Program, inputs: &[Option<String>]) -> bool {
        for _ in 0..100 {
            // The stop at `end` itself tells what the line before it has done.
            let (Some(watch), Some(left)) = (self.table.watch(), end.checked_sub(self.moment.time())) else {
                return false;
            };
            let reason = self.moment.advance(left.min(FUEL) + 1, watch, inputs, None);
            if matches!(reason, StopReason::Ended | StopReason::NeedsInput(_)) {
                return false;
            }
            self.table.note(&reason, self.moment.engine.machine().expect("it is a Java program"), program);
        }
        true
    }
}

impl History {
    /// Brings the trace table a little nearer to the moment on show. False if there is no need for more.
    pub fn extend_table(&mut self) -> bool {
        let Some(code) = &self.java else { return false };
        let start = || TableWriter { moment: self.record.start().clone(), table: TraceTable::new(code, MOST_ROWS) };
        self.table.get_or_insert_with(start).work(self.now.time(), code, &self.record.inputs)
    }

    /// The trace table as far as it has been extended, and how many of its rows lie before the moment on show.
    pub fn table(&self) -> Option<(&TraceTable, usize)> {
        let table = &self.table.as_ref()?.table;
        Some((table, table.rows.partition_point(|row| row.time < self.now.time())))
    }

    /// Why the loop that the moment on show is in can never end, once that is proved.
    pub fn endless_loop(&self) -> Option<&Explanation> {
        self.endless.as_ref().filter(|(since, _)| *since <= self.now.time()).map(|(_, explanation)| explanation)
    }

    /// The copy that runs ahead knows first that there is such a loop. But the same loop may be entered several
    /// times and end all but the last, so the moment on show needs a proof of its own.
    /// In the middle of a journey, only the proof that its driver has made anyway counts.
    pub(super) fn look_for_endless_loop(&mut self, has_arrived: bool) {
        let (Some(code), Some(machine)) = (&self.java, self.now.engine.machine()) else { return };
        if self.endless_loop().is_none() && self.record.head.engine.endless_loop().is_some() {
            let own_proof = || has_arrived.then(|| machine.prove_caught(PROOF_WORK))?;
            let proof = self.now.engine.endless_loop().cloned().or_else(own_proof);
            self.endless =
                proof.map(|proof| (self.now.time(), endless::explain(&proof, &code.sources))).or(self.endless.take());
        }
    }

    /// While a finished run's end is on show: the machine as it was about to leave the user's code, with its variables.
    pub fn last_variables(&self) -> Option<&Machine> {
        self.last_return.as_ref().filter(|_| self.report().is_some())?.engine.machine()
    }

    pub(super) fn revisit_last_return(&mut self) {
        let is_finished = self.report().is_some_and(|report| report.outcome == Outcome::Finished);
        let has_calls = self.now.engine.machine().is_none_or(|machine| machine.location().is_some());
        let Some(code) = self.java.as_ref().filter(|_| is_finished && !has_calls && self.last_return.is_none()) else {
            return;
        };
        let (watch, end) = (Watch::default().with_last_returns(code), self.now.time());
        let last = self.record.latest(|snapshot| snapshot.time() < end);
        let before_last = self.record.latest(|snapshot| snapshot.time() < last.time());
        // The first pass finds the time, and the second stops there.
        let replay = |start: &Moment, goal: u64| {
            let (mut moment, mut found) = (start.clone(), None);
            while moment.time() < end && found != Some(goal) {
                match moment.advance(end - moment.time(), &watch, &self.record.inputs, None) {
                    StopReason::Line => found = Some(moment.time()),
                    StopReason::Ended => break,
                    _ => {}
                }
            }
            Some((found?, moment))
        };
        let revisit = |start| replay(start, replay(start, end)?.0);
        self.last_return = [last, before_last].into_iter().find_map(revisit).map(|(_, moment)| moment);
    }
}
