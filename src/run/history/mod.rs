//! A run that can be paused, stepped and rewound.
//!
//! One copy of the program runs ahead and leaves snapshots; the moment on show is another copy, which replays from a
//! snapshot with the input that was logged. Every journey is made in small portions of [`History::work`], so that the
//! caller keeps control even in an endless loop. Knows nothing of windows or of speed.

#[cfg(test)]
mod agreement_tests;
mod console;
mod engine;
mod inside;
#[cfg(test)]
mod inside_tests;
mod java;
mod measure;
mod moment;
mod record;
mod replay;
mod rust;
mod rust_thread;
#[cfg(test)]
pub(crate) mod tests;
mod timeline;
mod travel;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::java::{Driver, failure};
use super::{Code, DEFAULT_MAX_STEPS, Explanation, Options, Outcome, Program, Report};
use crate::java::bytecode;
use crate::java::vm::{Machine, Watch};
use crate::source::{FileId, Sources};
use crate::territory::Territory;
use engine::Engine;
use inside::TableWriter;
use record::{Barrier, Record};
use timeline::Point;
use travel::Goal;

pub(crate) use super::{HamsterCommand, Voice};
pub(crate) use console::Output;
pub use measure::PlayedRun;
pub(crate) use moment::{LogEntry, Moment, Move};
pub(crate) use replay::Replay;
pub(crate) use rust_thread::RustFunction;
pub(crate) use timeline::Timeline;
pub(crate) use travel::{Progress, Step};

/// The most that snapshots and recorded calls take together.
pub(crate) const DEFAULT_MEMORY_CAP: usize = 256 << 20;
/// The steps in one portion of work.
const FUEL: u64 = 14_000;
/// A run with thousands of threads may have as many errors.
const MOST_EXPLANATIONS: usize = 10;
/// How far a run is explored in advance, to learn how long its timeline is.
const SCOUTED_JAVA_STEPS: u64 = 60_000_000;
const SCOUTED_RUST_CALLS: u64 = 4_000_000;

/// Files and their lines, counted from 1.
pub(crate) type Breakpoints = BTreeSet<(PathBuf, u32)>;

/// What can be run.
#[derive(Clone)]
pub(crate) enum Subject {
    Program(Program),
    /// A user's own function. It may have side effects, so it is never run in advance.
    Function(RustFunction),
}

/// What makes the machine stop.
struct Watches {
    commands: Watch,
    every_line: Watch,
    breakpoints: Watch,
}

pub(crate) struct History {
    record: Record,
    now: Moment,
    goal: Option<Goal>,
    /// The latest point that has been on show.
    seen: Point,
    scouting_range: u64,
    java: Option<Arc<bytecode::Program>>,
    watches: Watches,
    breakpoints: BTreeSet<(FileId, u32)>,
    /// The time at which a journey last ended before a line, so that its breakpoint does not hold the next one back.
    rested_at: Option<u64>,
    /// The moment before the exception that ended `main`, whose calls are gone at the end.
    crash: Option<Moment>,
    /// The moment before a finished run left the user's code.
    last_return: Option<Moment>,
    /// The earliest time for which a loop is known to be endless, and why it is.
    endless: Option<(u64, Explanation)>,
    table: Option<TableWriter>,
    /// A time at which playing stops, as at a breakpoint.
    pause_at: Option<u64>,
    /// The first exceptions that have ended a thread, as far as any moment on show has had them.
    thread_errors: Vec<Explanation>,
}

impl History {
    pub fn new(subject: &Subject, territory: Territory, options: Options) -> Self {
        Self::with_memory_cap(subject, territory, options, DEFAULT_MEMORY_CAP)
    }

    /// A history whose snapshots and recorded calls take `memory_cap` bytes at most.
    pub fn with_memory_cap(subject: &Subject, territory: Territory, options: Options, memory_cap: usize) -> Self {
        let rust = |function, territory| Box::new(rust::RustEngine::start(function, territory, options));
        let (engine, java, scouting_range): (Box<dyn Engine>, _, _) = match subject {
            Subject::Function(function) => (rust(function.clone(), territory), None, 0),
            Subject::Program(program) => match &program.code {
                Code::Rust(function) => (rust(Arc::new(*function), territory), None, SCOUTED_RUST_CALLS),
                Code::Java(code) => (
                    Box::new(Driver::start(code, territory, options, program.schedule.as_ref())),
                    Some(code.clone()),
                    SCOUTED_JAVA_STEPS,
                ),
            },
        };
        let warnings = match subject {
            Subject::Program(program) => &program.warnings[..],
            Subject::Function(_) => &[],
        };
        let record = Record::new(engine, warnings, memory_cap);
        let every_line = java.as_ref().map_or_else(commands, |code| commands().with_lines(code, |_, _| true));
        Self {
            now: record.start().clone(),
            record,
            goal: None,
            seen: Point::default(),
            scouting_range,
            java,
            watches: Watches { commands: commands(), every_line, breakpoints: commands() },
            breakpoints: BTreeSet::new(),
            rested_at: None,
            crash: None,
            last_return: None,
            endless: None,
            table: None,
            pause_at: None,
            thread_errors: Vec::new(),
        }
    }

    /// The moment on show.
    pub fn now(&self) -> &Moment {
        &self.now
    }

    pub fn output(&self) -> Output<'_> {
        // A prompt that meets the end of the input takes no step, so the moment on show may not have got to it.
        let moment = if self.report().is_some() { &self.record.head } else { &self.now };
        self.record.console.until(moment.output_bytes)
    }

    /// The files of a Java program.
    pub fn sources(&self) -> Option<&Sources> {
        self.java.as_ref().map(|code| &code.sources)
    }

    /// A Java program's machine, to look into. After an exception has ended `main`, it is as it was just before.
    pub fn machine(&self) -> Option<&Machine> {
        self.crash.as_ref().filter(|_| self.report().is_some()).unwrap_or(&self.now).engine.machine()
    }

    /// The result, while the end is on show.
    pub fn report(&self) -> Option<&Report> {
        match &self.record.barrier {
            Some(Barrier::End(report)) if self.now.time() >= self.record.frontier() => Some(report),
            _ => None,
        }
    }

    /// What has gone wrong up to the moment on show, the weightiest first.
    pub fn explanations(&self) -> Vec<&Explanation> {
        let all: Vec<_> = match self.report().filter(|report| report.outcome != Outcome::Stopped) {
            Some(report) => report.explanations().collect(),
            None => self.thread_errors.iter().take(self.now.failures().len()).collect(),
        };
        all.into_iter().rev().take(MOST_EXPLANATIONS).collect()
    }

    fn explain_new_failures(&mut self) {
        let Some(code) = &self.java else { return };
        let new = self.now.failures().iter().take(MOST_EXPLANATIONS).skip(self.thread_errors.len());
        self.thread_errors.extend(new.map(|each| failure::explain(each, &code.sources).explanation));
    }

    /// The prompt, while the moment on show waits for a line that nobody has typed yet.
    pub fn prompt(&self) -> Option<&str> {
        match &self.record.barrier {
            Some(Barrier::Input(prompt)) if self.now.time() >= self.record.frontier() => Some(prompt),
            _ => None,
        }
    }

    /// Adds a line for the program to read, now or later. Nothing stands for the end of the input.
    pub fn give_input(&mut self, line: Option<String>) {
        self.record.inputs.push(line);
        self.record.barrier.take_if(|barrier| matches!(barrier, Barrier::Input(_)));
    }

    /// All lines that have been given.
    pub fn inputs(&self) -> &[Option<String>] {
        &self.record.inputs
    }

    /// Whether the run is known to have output, before the moment on show or after it.
    pub fn has_output(&self) -> bool {
        self.record.head.outputs > 0
    }

    /// The actions of the run as far as it is known. None if it is proved never to end.
    pub fn known_actions(&self) -> Option<u64> {
        self.record.head.engine.endless_loop().is_none().then(|| self.record.head.actions())
    }

    pub fn timeline(&self) -> Timeline {
        let (end, outcome) = match &self.record.barrier {
            Some(Barrier::End(report)) => (self.record.head.point(), Some(report.outcome)),
            Some(Barrier::Input(_)) => (self.record.head.point(), None),
            None => (self.seen, None),
        };
        Timeline { start: self.record.start().point(), end, outcome }
    }

    pub fn set_breakpoints(&mut self, breakpoints: &Breakpoints) {
        let Some(code) = &self.java else { return };
        let file = |path: &PathBuf| code.sources.iter().find(|(_, file)| file.path() == path).map(|(id, _)| id);
        let wanted = breakpoints.iter().filter_map(|(path, line)| Some((file(path)?, *line))).collect();
        if self.breakpoints != wanted {
            self.breakpoints = wanted;
            self.watches.breakpoints =
                commands().with_lines(code, |file, line| self.breakpoints.contains(&(file, line)));
        }
    }

    /// Makes playing stop at this count of steps, as at a breakpoint.
    pub fn pause_at(&mut self, time: Option<u64>) {
        self.pause_at = time;
    }

    /// The first line from `line` on at which a breakpoint can hold.
    pub fn next_line_with_code(&self, path: &Path, line: u32) -> Option<u32> {
        let code = self.java.as_ref()?;
        let in_file = code.statements.iter().filter(|start| code.sources.get(start.span.file).path() == path);
        in_file.map(|start| code.line_of(start.span)).filter(|&other| other >= line).min()
    }

    /// Explores a little more of the run in advance. False if there is no need for more.
    pub fn scout(&mut self) -> bool {
        let is_needed = self.record.barrier.is_none() && self.record.frontier() < self.scouting_range;
        if is_needed {
            self.record.extend(FUEL, &self.watches.commands);
        }
        is_needed
    }

    /// Lets a Java program be explored as far as a batch run would go.
    pub fn scout_further(&mut self) {
        if self.java.is_some() {
            self.scouting_range = DEFAULT_MAX_STEPS;
        }
    }

    /// Ends the run for good at the moment on show. What led there can still be replayed.
    pub fn stop(&mut self) {
        self.goal = None;
        if self.report().is_none() {
            self.record.cut(&self.now);
            (self.crash, self.last_return) = (None, None);
        }
    }

    /// The result of the run as far as it has been on show: if that was not to its end, it counts as stopped.
    pub fn conclude(&mut self) -> Report {
        self.seek(self.seen.time);
        while self.work() == Progress::Underway {}
        self.stop();
        self.report().expect("a stopped run has a report").clone()
    }
}

fn commands() -> Watch {
    Watch::default().with_commands(true)
}
