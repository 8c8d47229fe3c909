//! The search of a program's schedules, in portions or all at once, and what it has come to.

mod finding;
mod messages;
mod schedule;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::Serialize;

use super::json::DiagnosticJson;
use super::{Code, DEFAULT_MAX_STEPS, Program, to_json};
use crate::api::Host;
use crate::diagnostic::{Diagnostic, Language, Text, text};
use crate::java::bytecode;
use crate::java::vm::{Machine, Search, Settings};
pub(crate) use crate::java::vm::{SearchBudget, SearchProgress};
use crate::territory::Territory;
pub(crate) use finding::Finding;
pub(crate) use schedule::Schedule;

/// A few seconds.
pub(crate) const DEFAULT_SEARCH_WORK: u64 = 1_200_000_000;

/// A search that is under way.
pub(crate) struct Explorer {
    search: Search,
    code: Arc<bytecode::Program>,
    fingerprint: u32,
    seed: i64,
}

/// What a search has come to. The default is that of one which could not start.
#[derive(Clone, Debug, Default)]
pub(crate) struct Exploration {
    pub runs: u64,
    /// No schedule was left out.
    pub is_complete: bool,
    pub findings: Vec<Finding>,
    has_threads: bool,
    pub has_run_out_of_input: bool,
}

impl Explorer {
    /// `seed` fixes the program's random numbers. None for a Rust program, which has no threads of the machine's.
    pub fn new(program: &Program, territory: Territory, seed: i64, budget: SearchBudget) -> Option<Self> {
        let Code::Java(code) = &program.code else { return None };
        let fingerprint = schedule::fingerprint(code, &territory);
        let most_steps = match budget {
            SearchBudget::Work(work) => work,
            SearchBudget::Runs(_) => DEFAULT_MAX_STEPS,
        };
        let start =
            Machine::new(code.clone(), territory, Settings { seed, max_actions: None, max_steps: Some(most_steps) });
        Some(Self { search: Search::new(start, budget), code: code.clone(), fingerprint, seed })
    }

    /// Searches for a few milliseconds.
    pub fn work(&mut self) -> SearchProgress {
        self.work_for(1_000_000)
    }

    /// Searches for about `fuel` steps' worth of time. The size of the portions has no effect on the result.
    pub fn work_for(&mut self, fuel: u64) -> SearchProgress {
        self.search.work(fuel)
    }

    /// Answers [`SearchProgress::NeedsInput`]. Nothing stands for the end of the input.
    pub fn give_input(&mut self, line: Option<String>) {
        self.search.give_input(line);
    }

    /// How much of the budget has been used, from 0 to 100.
    pub fn percent(&self) -> u64 {
        self.search.percent()
    }

    /// Searches to the end. The host gives the lines of input, once for all runs.
    pub fn finish(mut self, host: &mut dyn Host) -> Exploration {
        loop {
            match self.work() {
                SearchProgress::Underway => {}
                SearchProgress::NeedsInput(prompt) => self.give_input(host.read_line(&prompt)),
                SearchProgress::Done => return self.result(),
            }
        }
    }

    /// What has been found so far.
    pub fn result(&self) -> Exploration {
        let findings = self.search.faults().iter().map(|fault| {
            let schedule =
                Schedule { fingerprint: self.fingerprint, seed: self.seed, order: fault.schedule.clone().into() };
            Finding::new(fault, schedule, &self.code.sources)
        });
        Exploration {
            runs: self.search.runs(),
            is_complete: self.search.is_complete(),
            findings: findings.collect(),
            has_threads: self.search.has_threads(),
            has_run_out_of_input: self.search.has_run_out_of_input(),
        }
    }
}

impl Exploration {
    /// Says that there is no fault only if the search was complete.
    pub fn summary(&self) -> Text {
        let runs = match self.runs {
            1 => text!("1 Lauf", "1 run"),
            runs => text!("{runs} Läufen", "{runs} runs"),
        };
        let input = match self.has_run_out_of_input {
            true => {
                text!(" Läufe endeten vorzeitig, weil die Eingabe zu Ende war.", " Runs ended early for lack of input.")
            }
            false => Text::default(),
        };
        match (self.findings.len(), self.is_complete) {
            (0, true) if !self.has_threads => text!(
                "Das Programm startet keinen Thread, also gibt es nur eine Reihenfolge. In ihr tritt kein Fehler auf.",
                "The program starts no thread, so there is only one schedule. It has no fault."
            ),
            (0, true) => text!(
                "Kein Fehler in {runs}, und keine Reihenfolge wurde ausgelassen. Das gilt für dieses Territorium, diese Eingaben und diese Zufallszahlen.",
                "No fault in {runs}, and no schedule was left out. That holds for this territory, this input and these random numbers.";
                runs
            ),
            (0, false) => text!(
                "In {runs} wurde kein Fehler gefunden. Das ist kein Beweis: Nicht jede Reihenfolge wurde probiert.{input}",
                "No fault was found in {runs}. That is no proof: not every schedule was tried.{input}"; runs, input
            ),
            (1, _) => text!("1 Fehler in {runs} gefunden.{input}", "1 fault found in {runs}.{input}"; runs, input),
            (count, _) => {
                text!("{count} Fehler in {runs} gefunden.{input}", "{count} faults found in {runs}.{input}"; runs, input)
            }
        }
    }

    /// The object that `hamster explore --json` prints. `errors` say why the search could not start.
    pub fn to_json(&self, errors: &[Diagnostic], language: Language) -> String {
        #[derive(Serialize)]
        struct Json<'a> {
            runs: u64,
            complete: bool,
            findings: Vec<FindingJson<'a>>,
            errors: Vec<DiagnosticJson<'a>>,
        }
        #[derive(Serialize)]
        struct FindingJson<'a> {
            kind: &'static str,
            lines: &'a [u32],
            schedule: String,
            explanation: DiagnosticJson<'a>,
            notes: Vec<&'a str>,
        }
        let findings = self.findings.iter().map(|finding| FindingJson {
            kind: finding.kind.name(),
            lines: &finding.lines,
            schedule: finding.schedule.to_string(),
            explanation: DiagnosticJson::of_explanation(&finding.explanation, language),
            notes: finding.explanation.notes(language).collect(),
        });
        let errors = DiagnosticJson::list(errors, language);
        to_json(&Json { runs: self.runs, complete: self.is_complete, findings: findings.collect(), errors })
    }
}
