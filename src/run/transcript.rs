//! What a run has said. The machine keeps none of it, so that its snapshots stay small.

use super::{Report, Voice};
use crate::diagnostic::Diagnostic;

pub(super) struct Transcript {
    /// Those of the compiler, which go before those of the run.
    warnings: Vec<Diagnostic>,
    /// The texts of all `schreib` in a row, and where each of them ends.
    written: String,
    written_ends: Vec<u32>,
    stdout: String,
    stderr: String,
}

/// How much of a transcript had been said at some moment.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Extent {
    written: usize,
    stdout_bytes: usize,
    stderr_bytes: usize,
}

impl Extent {
    pub fn add(&mut self, voice: Voice, text: &str) {
        match voice {
            Voice::Hamster => self.written += 1,
            Voice::Out => self.stdout_bytes += text.len(),
            Voice::Err => self.stderr_bytes += text.len(),
            Voice::Prompt | Voice::Answer => {}
        }
    }
}

impl Transcript {
    pub fn new(warnings: &[Diagnostic]) -> Self {
        let (written, stdout, stderr) = Default::default();
        Self { warnings: warnings.to_vec(), written, written_ends: Vec::new(), stdout, stderr }
    }

    pub fn add(&mut self, voice: Voice, text: &str) {
        match voice {
            Voice::Hamster => {
                self.written.push_str(text);
                self.written_ends.push(self.written.len() as u32);
            }
            Voice::Out => self.stdout.push_str(text),
            Voice::Err => self.stderr.push_str(text),
            Voice::Prompt | Voice::Answer => {}
        }
    }

    pub fn extent(&self) -> Extent {
        Extent { written: self.written_ends.len(), stdout_bytes: self.stdout.len(), stderr_bytes: self.stderr.len() }
    }

    /// Puts what had been said up to `extent` into the report of a program's state.
    pub fn complete(&self, report: Report, extent: Extent) -> Report {
        let mut start = 0;
        let entry = |&end: &u32| self.written[std::mem::replace(&mut start, end as usize)..end as usize].to_owned();
        Report {
            written: self.written_ends[..extent.written].iter().map(entry).collect(),
            stdout: self.stdout[..extent.stdout_bytes].to_owned(),
            stderr: self.stderr[..extent.stderr_bytes].to_owned(),
            warnings: [&self.warnings[..], &report.warnings].concat(),
            ..report
        }
    }
}
