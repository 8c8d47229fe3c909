//! Tells a host of a run that has been watched: for the terminal, a trace or an animation.

use std::sync::Arc;

use super::inside::TableWriter;
use super::moment::Moment;
use super::{History, commands};
use crate::api::{Event, Host, Stream};
use crate::java::bytecode::Program;
use crate::run::table::TraceTable;
use crate::run::{HamsterCommand, StopReason, Voice};

/// The way to one moment of a history.
pub(crate) struct Replay {
    start: Moment,
    java: Option<Arc<Program>>,
    end: u64,
    inputs: Vec<Option<String>>,
    output: Vec<(Voice, String)>,
}

impl History {
    /// The way to the moment on show.
    pub fn replay(&self) -> Replay {
        Replay {
            start: self.record.start().clone(),
            java: self.java.clone(),
            end: self.now.time(),
            inputs: self.record.inputs.clone(),
            output: self.output().passages().map(|(voice, text)| (voice, text.to_owned())).collect(),
        }
    }
}

impl Replay {
    /// False if the memory cap has cost a long Rust program its first actions.
    pub fn has_all_actions(&self) -> bool {
        self.start.time() == 0
    }

    /// The trace table of a Java program.
    pub fn table(&self, most_rows: usize) -> Option<TraceTable> {
        let code = self.java.as_ref()?;
        let mut writer = TableWriter { moment: self.start.clone(), table: TraceTable::new(code, most_rows) };
        while writer.work(self.end, code, &self.inputs) {}
        writer.table.rows.retain(|row| row.time < self.end);
        Some(writer.table)
    }

    /// Tells the output as it was recorded, and then the actions if the host is watching for them.
    pub fn tell(self, host: &mut dyn Host) {
        let Self { start: mut moment, end, inputs, output, .. } = self;
        for (voice, text) in output.iter().filter(|(voice, _)| *voice != Voice::Answer) {
            let stream = if *voice == Voice::Err { Stream::Err } else { Stream::Out };
            // The run is over, so there is nothing left for the host to stop.
            let _ = host.observe(Event::Printed { stream, text }, moment.territory());
        }
        let watch = commands();
        while host.is_watching() && moment.time() < end {
            let is_over = match moment.advance(end - moment.time(), &watch, &inputs, None) {
                StopReason::Command { hamster, command: HamsterCommand::Acted(action) } => {
                    host.observe(Event::Acted { hamster, action }, moment.territory()).is_break()
                }
                reason => matches!(reason, StopReason::Ended | StopReason::Pending | StopReason::NeedsInput(_)),
            };
            if is_over {
                break;
            }
        }
        host.flush();
    }
}
