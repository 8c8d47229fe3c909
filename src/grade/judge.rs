//! The verdicts on one program.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::attempt::{Attempt, SEARCH_WORK, fault_of_threads};
use super::entrant::{Call, Compiled, Compiling, Entrant};
use super::rules::Demands;
use super::{Case, CaseResult, Exercise, Failure, Judgement, Verdict};
use crate::diagnostic::{Diagnostic, Severity, Text, text};
use crate::run::{Outcome, Program};
use crate::source::Files;
use crate::visual;

/// A hand-in that compiles, with the state of the rules.
pub(super) struct Admitted<'a> {
    pub entrant: Entrant<'a>,
    /// What the rules look at.
    pub base: Arc<Compiled>,
    /// For the cases without a `call`.
    whole: Option<Compiling>,
    /// What the runs have yet to show, or the rule that is broken already.
    pub rules: Result<Demands, Box<Failure>>,
    notes: Vec<Text>,
}

impl<'a> Admitted<'a> {
    pub fn of(exercise: &Exercise, cases: &[Case], entrant: Entrant<'a>) -> Result<Self, Vec<Diagnostic>> {
        let whole = cases.iter().any(|case| case.call.is_none()).then(|| entrant.whole());
        let base = match &whole {
            Some(Ok(whole)) => whole.clone(),
            Some(Err(errors)) if cases.iter().all(|case| case.call.is_none()) => return Err(errors.clone()),
            _ => entrant.parts()?,
        };
        let mut notes = Vec::new();
        let rules = exercise.rules.check(&base, &entrant, &mut notes);
        Ok(Self { entrant, base, whole, rules, notes })
    }

    pub fn program_for(&mut self, call: Option<&Call>) -> Compiling {
        match call {
            Some(call) => self.entrant.calling(call, &self.base.outline, &mut self.notes),
            None => self.whole.get_or_insert_with(|| self.entrant.whole()).clone(),
        }
    }

    /// Runs a trial, for its result and for the rules.
    pub fn attempt(&mut self, exercise: &Exercise, compiled: &Compiled, case: &Case, index: usize) -> Attempt {
        let attempt = Attempt::of(&compiled.program, case, &case.trials[index], exercise.checker.as_ref());
        if let Ok(demands) = &mut self.rules {
            demands.watch(compiled, &case.trials[index], attempt.report.actions > 0);
        }
        attempt
    }
}

/// What the runs of one program add up to.
#[derive(Default)]
struct Effort {
    steps: u64,
    has_done_something: bool,
}

impl Exercise {
    /// A result for each case. [`Exercise::examine`] also tells of rules that carry points.
    pub fn judge(&self, program: &Path, files: &dyn Files) -> Vec<CaseResult> {
        self.examine(program, &[], files).results
    }

    pub fn examine(&self, path: &Path, classpath: &[PathBuf], files: &dyn Files) -> Judgement {
        let entrant = match Entrant::read(self, path, classpath, files) {
            Ok(entrant) => entrant,
            Err(error) => return self.fail_all(not_started(&[error])),
        };
        let file = entrant.file.clone();
        match Admitted::of(self, &self.cases, entrant) {
            Ok(admitted) => self.try_cases(admitted),
            Err(errors) => {
                let is_elsewhere =
                    |error: &&Diagnostic| !error.place.file.text().is_empty() && error.place.file.path() != path;
                let other = errors.iter().find(is_elsewhere).map(|error| error.place.file.clone());
                let other = other.filter(|other| !self.is_teachers(other.path()));
                // A damaged picture program has no Java to show.
                let own = Some(file).filter(|file| visual::Kind::of(file.text()).is_none());
                Judgement { sources: own.into_iter().chain(other).collect(), ..self.fail_all(not_started(&errors)) }
            }
        }
    }

    /// The program as a case runs it, which with a `call` is not the one that starts at its `main`.
    pub fn program_for_case(&self, path: &Path, files: &dyn Files, case: &Case) -> Result<Program, Vec<Diagnostic>> {
        let entrant = Entrant::read(self, path, &[], files).map_err(|error| vec![error])?;
        let call = case.call.clone().map(|call| Call { is_watched: true, ..call });
        let compiled = Admitted::of(self, std::slice::from_ref(case), entrant)?.program_for(call.as_ref())?;
        Ok(compiled.program.clone())
    }

    /// The same failure for every case, and for the rules.
    pub(super) fn fail_all(&self, (verdict, failure): (Verdict, Failure)) -> Judgement {
        let result = CaseResult::failed(verdict, Failure { is_general: true, ..failure });
        let (results, rules) = (vec![result.clone(); self.cases.len()], self.rules.points.map(|_| result));
        Judgement { results, rules, notes: Vec::new(), sources: Vec::new(), steps: 0 }
    }

    fn try_cases(&self, mut admitted: Admitted) -> Judgement {
        let sources = admitted.entrant.sources(&admitted.base.outline);
        if let (Err(broken), None) = (&admitted.rules, self.rules.points) {
            return Judgement { sources, ..self.fail_all((Verdict::WrongResult, (**broken).clone())) };
        }
        let mut effort = Effort::default();
        let mut results: Vec<_> =
            self.cases.iter().map(|case| self.try_case(case, &mut admitted, &mut effort)).collect();
        let mut broken = admitted.rules.map_or_else(Some, Demands::unmet).map(|failure| *failure);
        let rules = if self.rules.points.is_some() {
            if !effort.has_done_something && broken.is_none() {
                let reason = text!(
                    "Für die Regeln gibt es nur Punkte, wenn das Programm etwas tut.",
                    "The rules earn points only if the program does something."
                );
                broken = Some(Failure { is_general: true, ..Failure::because("rule-idle", reason) });
            }
            Some(broken.map_or(CaseResult::PASSED, |failure| CaseResult::failed(Verdict::WrongResult, failure)))
        } else {
            // A case that failed by itself keeps its reason, which may well be why the required code never ran.
            if let Some(failure) = broken {
                let passed = results.iter_mut().filter(|result| result.is_passed());
                passed.for_each(|result| *result = CaseResult::failed(Verdict::WrongResult, failure.clone()));
            }
            None
        };
        let mut notes = Vec::new();
        for note in admitted.notes {
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        Judgement { results, rules, notes, sources, steps: effort.steps }
    }

    fn try_case(&self, case: &Case, admitted: &mut Admitted, effort: &mut Effort) -> CaseResult {
        let compiled = match (admitted.program_for(case.call.as_ref()), &case.call) {
            (Ok(compiled), _) => compiled,
            (Err(errors), call) => {
                let (verdict, failure) = not_started(&errors);
                return CaseResult::failed(
                    verdict,
                    call.as_ref().map_or(failure.clone(), |call| misfit(call, failure)),
                );
            }
        };
        for index in 0..case.trials.len() {
            let attempt = admitted.attempt(self, &compiled, case, index);
            effort.steps = effort.steps.saturating_add(attempt.report.steps);
            effort.has_done_something |= !attempt.is_idle();
            if let Some((verdict, failure)) = attempt.failure(case, index, self.checker.as_ref()) {
                let place = failure.place.as_ref().and_then(|place| admitted.entrant.own(place));
                return CaseResult::failed(verdict, Failure { place, ..failure });
            }
        }
        effort.steps = effort.steps.saturating_add(if case.explore { SEARCH_WORK } else { 0 });
        fault_of_threads(&compiled.program, case).map_or(CaseResult::PASSED, |failure| {
            let place = failure.place.as_ref().and_then(|place| admitted.entrant.own(place));
            CaseResult::failed(Verdict::WrongResult, Failure { place, ..failure })
        })
    }
}

/// A mistake of the program's own counts before something that is merely not offered.
fn not_started(errors: &[Diagnostic]) -> (Verdict, Failure) {
    let mistake = errors.iter().find(|error| error.severity == Severity::Error);
    let outcome = if mistake.is_some() { Outcome::CompileError } else { Outcome::Unsupported };
    (Verdict::Stopped(outcome), mistake.or(errors.first()).map(Failure::of).unwrap_or_default())
}

/// The compiler's advice would be about the call, which the learner cannot change.
fn misfit(call: &Call, failure: Failure) -> Failure {
    let (call, cause) = (super::output::abridged(&call.text), failure.reason);
    let reason = text!(
        "Der Aufruf `{call}` passt nicht zum Programm: {cause}",
        "The call `{call}` does not fit the program: {cause}";
        cause
    );
    let help = text!(
        "Vergleiche Namen, Parameter und Ergebnis deiner Methoden mit der Aufgabe.",
        "Compare the names, parameters and results of your methods with the task."
    );
    Failure { help: Some(help), ..Failure::because("call-misfit", reason) }
}
