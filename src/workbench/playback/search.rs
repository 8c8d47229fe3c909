//! The search of schedules beside a run on show, and its findings, each of which can take the run's place.

use serde::Serialize;

use super::Playback;
use super::reports::{explain, shortened};
use crate::run::explore::{DEFAULT_SEARCH_WORK, Exploration, Explorer, Finding, SearchBudget, SearchProgress};
use crate::run::history::Subject;
use crate::workbench::view::{Banner, Choice, Tone};
use crate::workbench::{Command, Order};
use crate::{Language, Outcome};

/// As much as a portion of a run, since the page's stopwatch counts portions.
const FUEL: u64 = 20_000;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct SearchView {
    /// Starts the search, or ends it.
    pub button: Choice,
    /// How far it has got, or what it has come to.
    pub summary: Option<(Tone, String)>,
    pub findings: Vec<FindingRow>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct FindingRow {
    /// Its label names the kind and the lines. It is on while the run on show is this one.
    pub play: Choice,
    pub message: String,
}

pub(super) struct Search {
    /// None once the search is over.
    explorer: Option<Explorer>,
    result: Exploration,
    /// The lines that the run on show had got, and then the end of the input.
    inputs: Vec<Option<String>>,
    inputs_read: usize,
}

/// A finding, with the input that leads to it.
pub(super) struct Shown {
    pub finding: Finding,
    pub inputs: Vec<Option<String>>,
}

impl Search {
    /// Searches until `is_late`. False if there is nothing more to do.
    pub fn work(&mut self, is_late: impl Fn() -> bool) -> bool {
        let Some(explorer) = &mut self.explorer else { return false };
        let is_done = loop {
            match explorer.work_for(FUEL) {
                SearchProgress::Underway if is_late() => break false,
                SearchProgress::Underway => {}
                SearchProgress::NeedsInput(_) => {
                    self.inputs_read += 1;
                    self.inputs.resize(self.inputs.len().max(self.inputs_read), None);
                    explorer.give_input(self.inputs[self.inputs_read - 1].clone());
                }
                SearchProgress::Done => break true,
            }
        };
        self.result = explorer.result();
        self.explorer.take_if(|_| is_done);
        !is_done
    }

    fn summary(&self, language: Language) -> (Tone, String) {
        let Exploration { runs, is_complete, findings, .. } = &self.result;
        if let Some(percent) = self.explorer.as_ref().map(Explorer::percent) {
            let progress = language
                .pick(format!("Suche: {runs} Läufe, {percent} %"), format!("Searching: {runs} runs, {percent}%"));
            return (Tone::Information, progress);
        }
        let tone = match (findings.is_empty(), is_complete) {
            (false, _) => Tone::Error,
            (true, true) => Tone::Success,
            (true, false) => Tone::Neutral,
        };
        let mut summary = self.result.summary().get(language).to_owned();
        if self.result.has_run_out_of_input {
            summary += language.pick(
                " Die Suche benutzt die Eingaben dieses Laufs: Spiele ihn weiter und suche dann noch einmal.",
                " The search uses this run's input: play it on, and then search again.",
            );
        }
        (tone, summary)
    }
}

impl Playback {
    /// With the territory, the random numbers and the input of the run on show.
    pub(super) fn start_search(&mut self) {
        let Subject::Program(program) = &self.setup.subject else { return };
        let (territory, budget) = (self.setup.territory.clone(), SearchBudget::Work(DEFAULT_SEARCH_WORK));
        self.search = Explorer::new(program, territory, self.setup.options.seed, budget).map(|explorer| Search {
            explorer: Some(explorer),
            result: Exploration::default(),
            inputs: self.history.inputs().to_vec(),
            inputs_read: 0,
        });
    }

    /// What has been found stays.
    pub(super) fn end_search(&mut self) {
        if let Some(search) = &mut self.search {
            search.explorer = None;
        }
    }

    pub(super) fn play_finding(&mut self, index: usize) {
        let Some(search) = &self.search else { return };
        let Some(finding) = search.result.findings.get(index).cloned() else { return };
        self.shown = Some(Shown { finding, inputs: search.inputs.clone() });
        self.reset();
        self.is_playing = true;
    }

    pub(super) fn is_at_finding(&self) -> bool {
        self.shown.as_ref().is_some_and(|shown| shown.finding.moment == Some(self.history.now().time()))
    }

    /// The fault that this run is to show, once it has got there.
    pub(super) fn finding_banner(&self, language: Language) -> Option<Banner> {
        let finding = &self.shown.as_ref()?.finding;
        let has_shown = match finding.moment {
            Some(moment) => self.history.now().time() >= moment,
            None => self.report().is_some_and(|report| report.outcome == Outcome::Deadlock),
        };
        has_shown.then(|| explain(&finding.explanation, language))
    }

    /// None for a Rust program.
    pub fn search_view(&self, language: Language) -> Option<SearchView> {
        self.history.sources()?;
        let choice = |label: &str, order| Choice::new(label, Command::Playback(order));
        let button = match self.search.as_ref().is_some_and(|search| search.explorer.is_some()) {
            true => choice(language.pick("Suche beenden", "End the search"), Order::EndSearch),
            false => choice(language.pick("Fehler suchen", "Search for faults"), Order::Search).hint(language.pick(
                "Probiert viele Reihenfolgen der Threads, um Verklemmungen, Wettläufe und Fehler zu finden",
                "Tries many schedules of the threads, to find deadlocks, data races and exceptions",
            )),
        };
        let shown = self.shown.as_ref().map(|shown| &shown.finding);
        let row = |(index, finding): (usize, &Finding)| FindingRow {
            play: choice(finding.title().get(language), Order::PlayFinding(index))
                .hint(language.pick("Diesen Lauf abspielen", "Play this run"))
                .on(shown.is_some_and(|shown| (shown.kind, &shown.schedule) == (finding.kind, &finding.schedule))),
            message: shortened(finding.explanation.diagnostic.message(language)),
        };
        let findings = self.search.iter().flat_map(|search| &search.result.findings);
        Some(SearchView {
            button,
            summary: self.search.as_ref().map(|search| search.summary(language)),
            findings: findings.enumerate().map(row).collect(),
        })
    }
}
