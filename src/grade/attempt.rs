//! One run of a program on a trial, and what is wrong with it.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::checker::Checker;
use super::comparison::{Answer, Aspect};
use super::entrant::VALUE_MARK;
use super::output::{excerpt, lines_of};
use super::verdict::join;
use super::{Case, Failure, Trial, Verdict};
use crate::api::{Event, Host, MAX_OUTPUT_BYTES, Stream};
use crate::diagnostic::{Text, text};
use crate::run::explore::{DEFAULT_SEARCH_WORK, Explorer, SearchBudget};
use crate::run::{Options, Outcome, Program, Report, execute};
use crate::territory::{Action, HamsterState, Position, Territory};

/// How many actions are noted for a checker, and how many `nimm` and `gib`.
pub(super) const MAX_NOTED: usize = 1_000_000;
/// A tenth of what `hamster explore` does, since a whole class waits for it.
pub(super) const SEARCH_WORK: u64 = DEFAULT_SEARCH_WORK / 10;

pub(super) struct Attempt {
    pub report: Report,
    pub output: String,
    /// The tiles that were entered, where they are compared.
    pub visited: BTreeSet<Position>,
    /// Only if there is a checker.
    pub record: Record,
    /// Only for a `call`.
    pub answer: Option<Answer>,
    /// Only in an endless task: whether it was still at work when its limit came.
    goes_on: bool,
}

/// What a checker can read of a run.
#[derive(Default)]
pub(super) struct Record {
    /// Each `gib` (1) and `nimm` (-1) with its tile.
    pub handled: Vec<(i8, Position)>,
    /// Each action with the index of its hamster and that hamster's state afterwards, up to [`MAX_NOTED`].
    pub moves: Vec<(u32, Action, HamsterState)>,
}

impl Attempt {
    pub fn of(program: &Program, case: &Case, trial: &Trial, checker: Option<&Checker>) -> Self {
        let mut observer = Observer::new(trial.input.lines().map(str::to_owned));
        observer.is_meant_to_end = !case.endless;
        observer.record = checker.map(|_| Record::default());
        observer.visited = case.compare.contains(&Aspect::Visited).then(BTreeSet::new);
        let report = execute(program, trial.start.clone(), &trial.options(), &mut observer);
        let answer = case.call.as_ref().and_then(|_| match &report.exception {
            Some(exception) => Some(Answer::Exception(exception.class.clone())),
            None => Some(Answer::Value(report.stderr.rsplit(VALUE_MARK).nth(1)?.to_owned())),
        });
        let goes_on = case.endless && goes_on(program, case, trial, &report, &observer.output);
        let (visited, record) = (observer.visited.unwrap_or_default(), observer.record.unwrap_or_default());
        Self { report, output: observer.output, visited, record, answer, goes_on }
    }

    /// Whether the program did anything that can be seen.
    pub fn is_idle(&self) -> bool {
        self.report.actions == 0 && self.output.is_empty() && self.answer.is_none()
    }

    /// What is wrong with this attempt at the case's trial of that index.
    pub fn failure(&self, case: &Case, index: usize, checker: Option<&Checker>) -> Option<(Verdict, Failure)> {
        let trial = &case.trials[index];
        let throws = trial.results().any(|expected| matches!(expected.answer, Some(Answer::Exception(_))));
        let compare = |expected: &super::comparison::Expected| expected.compare(self, &case.compare, &trial.start);
        let mut differences = compare(&trial.expected);
        if trial.alternatives.iter().any(|other| compare(other).sentences.is_empty()) {
            differences = Default::default();
        }
        let (verdict, mut failure) = match self.mishap(case, throws) {
            Some(mishap) => mishap,
            None if differences.sentences.is_empty() => {
                (Verdict::WrongResult, Failure::because("checker", checker?.objection(trial, self)?))
            }
            None => {
                let help = (!trial.alternatives.is_empty()).then(|| {
                    text!(
                        "Mehrere Ergebnisse sind richtig. Verglichen wird hier mit dem ersten.",
                        "Several results are right. The comparison here is with the first."
                    )
                });
                (
                    Verdict::WrongResult,
                    Failure { help, ..Failure::because(differences.code, join(&differences.sentences)) },
                )
            }
        };
        failure.differences.retain(|tile| !differences.tiles.contains(tile));
        failure.differences.splice(0..0, differences.tiles);
        let (actual, output) = (Some(self.report.territory.clone()), excerpt(lines_of(&self.output)));
        Some((verdict, Failure { trial: index, actual, output, ..failure }))
    }

    /// Why the run did not end as it has to, whatever its result.
    pub fn mishap(&self, case: &Case, may_throw: bool) -> Option<(Verdict, Failure)> {
        let report = &self.report;
        let because = |verdict, code, reason| Some((verdict, Failure::because(code, reason)));
        let in_any_thread = report.exception.as_ref().or(report.thread_exceptions.first()).filter(|_| case.endless);
        let (outcome, explanation) = match in_any_thread {
            Some(exception) => (Outcome::Exception, Some(&exception.explanation)),
            None => (report.outcome, report.explanation()),
        };
        match (outcome, explanation) {
            (Outcome::Finished, _) if case.endless => because(
                Verdict::WrongResult,
                "ends",
                text!(
                    "Das Programm endet, soll aber immer weiterlaufen.",
                    "The program ends, but is meant to go on for ever."
                ),
            ),
            (Outcome::Finished, _) => None,
            (Outcome::Exception, _) if may_throw && !case.endless => None,
            (Outcome::Limit | Outcome::Stopped, _) if self.goes_on => None,
            (Outcome::Stopped, _) => because(
                Verdict::Stopped(Outcome::Limit),
                "too-many-moves",
                text!(
                    "Das Programm nimmt und gibt öfter als {MAX_NOTED}-mal ein Korn. Mehr lässt sich nicht prüfen.",
                    "The program picks up and puts down a grain more than {MAX_NOTED} times. More cannot be checked."
                ),
            ),
            (outcome, Some(explanation)) => {
                let mut failure = Failure::of(&explanation.diagnostic);
                failure.help = help_in_an_exercise(&failure.code).or(failure.help);
                failure.differences.extend(explanation.tile);
                if case.endless && outcome == Outcome::Limit && !is_overgrown(report) {
                    failure.reason = text!(
                        "Das Programm läuft weiter, aber die Hamster tun nichts mehr.",
                        "The program goes on, but the hamsters no longer do anything."
                    );
                    failure.help = None;
                }
                Some((Verdict::Stopped(outcome), failure))
            }
            (outcome, None) => because(Verdict::Stopped(outcome), outcome.name(), outcome.label()),
        }
    }
}

/// The first fault that a search of the schedules finds, in a case that asks for one.
pub(super) fn fault_of_threads(program: &Program, case: &Case) -> Option<Failure> {
    let trial = case.trials.first().filter(|_| case.explore)?;
    let explorer = Explorer::new(program, trial.start.clone(), trial.seed, SearchBudget::Work(SEARCH_WORK))?;
    let finding =
        explorer.finish(&mut Observer::new(trial.input.lines().map(str::to_owned))).findings.into_iter().next()?;
    Some(Failure::of(&finding.explanation.diagnostic))
}

/// Whether something happened in the last quarter of a run that reached its limit. A second, shorter run tells.
fn goes_on(program: &Program, case: &Case, trial: &Trial, report: &Report, output: &str) -> bool {
    let steps = match report.outcome {
        Outcome::Stopped => return true,
        Outcome::Limit if is_overgrown(report) => return false,
        Outcome::Limit if Some(report.actions) == trial.max_actions => return true,
        Outcome::Limit if output.len() > MAX_OUTPUT_BYTES / 2 => report.steps,
        Outcome::Limit => trial.max_steps,
        _ => return false,
    };
    let options = Options { max_steps: Some(steps - steps / 4), ..trial.options() };
    let mut observer = Observer::new(trial.input.lines().map(str::to_owned));
    let earlier = execute(program, trial.start.clone(), &options, &mut observer);
    earlier.actions < report.actions || case.only_writes && observer.output.len() < output.len()
}

/// Whether a run ended for having too many hamsters or threads.
fn is_overgrown(report: &Report) -> bool {
    report.explanation().is_some_and(|it| matches!(it.diagnostic.code(), "hamster-limit" | "thread-limit"))
}

/// Replaces advice that a learner cannot follow here, since the exercise fixes limits and input.
fn help_in_an_exercise(code: &str) -> Option<Text> {
    match code {
        "step-limit" | "action-limit" => Some(text!(
            "Vielleicht endet eine Schleife nie, oder das Programm macht mehr Umwege, als die Aufgabe erlaubt.",
            "Perhaps a loop never ends, or the program takes more detours than the exercise allows."
        )),
        "no-input" => Some(text!(
            "Das Programm fragt öfter nach einer Eingabe, als die Aufgabe es vorsieht.",
            "The program asks for input more often than the exercise provides for."
        )),
        _ => None,
    }
}

/// Gives a program its input, and notes what it does.
pub(super) struct Observer<I> {
    input: I,
    /// `schreib` and `System.out`, in the order in which they came.
    pub output: String,
    record: Option<Record>,
    visited: Option<BTreeSet<Position>>,
    is_meant_to_end: bool,
}

impl<I> Observer<I> {
    pub fn new(input: I) -> Self {
        Self { input, output: String::new(), record: None, visited: None, is_meant_to_end: false }
    }

    fn note(&mut self, index: usize, action: Action, hamster: HamsterState) -> ControlFlow<()> {
        if let (Action::Vor, Some(visited)) = (action, &mut self.visited) {
            visited.insert(hamster.position);
        }
        let Some(Record { handled, moves }) = &mut self.record else { return ControlFlow::Continue(()) };
        if matches!(action, Action::Nimm | Action::Gib) {
            if handled.len() == MAX_NOTED {
                return ControlFlow::Break(());
            }
            handled.push((if action == Action::Gib { 1 } else { -1 }, hamster.position));
        }
        if moves.len() < MAX_NOTED {
            moves.push((index as u32, action, hamster));
        }
        ControlFlow::Continue(())
    }
}

impl<I: Iterator<Item = String>> Host for Observer<I> {
    fn is_watching(&self) -> bool {
        self.record.is_some() || self.visited.is_some()
    }

    fn stops_endless_loops(&self) -> bool {
        self.is_meant_to_end
    }

    fn observe(&mut self, event: Event<'_>, territory: &Territory) -> ControlFlow<()> {
        match event {
            Event::Wrote { text } => self.output.extend([text, "\n"]),
            Event::Printed { stream: Stream::Out, text } => self.output.push_str(text),
            Event::Acted { hamster, action } => return self.note(hamster, action, territory.hamsters()[hamster]),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn read_line(&mut self, _: &str) -> Option<String> {
        self.input.next()
    }
}
