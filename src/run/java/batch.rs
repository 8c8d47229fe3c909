//! Runs a Java program straight to its end, and tells a host on the way.

use super::Driver;
use crate::api::{Event, Host, Stream};
use crate::diagnostic::Diagnostic;
use crate::java::vm::Watch;
use crate::run::{HamsterCommand, Report, StopReason, TraceTable, Transcript, Voice};

/// The steps between two chances for the host to show output or to stop the run: a few milliseconds.
const SLICE: u64 = 1 << 20;

pub(in crate::run) fn execute(
    mut driver: Driver,
    warnings: &[Diagnostic],
    mut table: Option<&mut TraceTable>,
    host: &mut dyn Host,
) -> Report {
    driver.stops_endless_loops = host.stops_endless_loops();
    let mut transcript = Transcript::new(warnings);
    let watch = Watch::default().with_commands(host.is_watching());
    let mut slice_end = SLICE;
    loop {
        let watch = table.as_deref().and_then(TraceTable::watch).unwrap_or(&watch);
        let reason = driver.run(slice_end.saturating_sub(driver.machine.steps()), watch);
        if let Some(table) = &mut table {
            table.note(&reason, &driver.machine, &driver.program);
        }
        let event = match &reason {
            StopReason::Ended => break,
            StopReason::OutOfFuel => {
                slice_end = driver.machine.steps() + SLICE;
                host.flush();
                Event::Asked
            }
            StopReason::NeedsInput(prompt) => {
                driver.machine.give_input(host.read_line(prompt).as_deref());
                continue;
            }
            &StopReason::Command { hamster, command: HamsterCommand::Acted(action) } => {
                Event::Acted { hamster, action }
            }
            StopReason::Output(voice, text) => {
                transcript.add(*voice, text);
                match voice {
                    Voice::Hamster => Event::Wrote { text },
                    Voice::Err => Event::Printed { stream: Stream::Err, text },
                    _ => Event::Printed { stream: Stream::Out, text },
                }
            }
            StopReason::Command { .. } | StopReason::Slept(_) | StopReason::Line | StopReason::Pending => continue,
        };
        if host.observe(event, driver.machine.territory()).is_break() {
            break;
        }
    }
    host.flush();
    transcript.complete(driver.report(), transcript.extent())
}
