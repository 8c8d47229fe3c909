//! Runs the model solutions to learn what each case expects.

use std::path::Path;
use std::sync::Arc;

use super::{Case, Exercise, Trial, messages};
use crate::diagnostic::{Diagnostic, Message, Text, text};
use crate::grade::Failure;
use crate::grade::attempt::{Attempt, fault_of_threads};
use crate::grade::comparison::{Aspect, Expected};
use crate::grade::entrant::{Call, Compiled, Entrant};
use crate::grade::judge::Admitted;
use crate::grade::output::numbers;
use crate::grade::rules::Demands;
use crate::java::OutlinedMethod;
use crate::run::DEFAULT_MAX_STEPS;
use crate::source::Files;

/// A case allows this many times the solution's steps, and at least [`LEAST_STEPS`].
const STEP_FACTOR: u64 = 100;
pub(super) const LEAST_STEPS: u64 = 10_000_000;

type Learning<T> = Result<T, Vec<Diagnostic>>;

impl Exercise {
    /// `has_step_limit` tells for each case whether the teacher has set one.
    pub(super) fn learn(&mut self, has_step_limit: &[bool], files: &dyn Files) -> Learning<()> {
        // The cases change while the solutions, which borrow the rest, run.
        let mut cases = std::mem::take(&mut self.cases);
        for (number, path) in self.solution.iter().chain(&self.other_solutions).enumerate() {
            let entrant = Entrant::read(self, path, &[], files).map_err(|error| vec![error])?;
            let admitted = Admitted::of(self, &cases, entrant)?;
            let breaks = |it: &Failure| vec![blame(messages::solution_breaks_rule(it.reason.clone()), it, path)];
            admitted.rules.as_ref().map_err(|failure| breaks(failure))?;
            let mut solution = Solution { exercise: self, path, admitted, is_first: number == 0 };
            cases.iter_mut().zip(has_step_limit).try_for_each(|(case, &is_set)| solution.teach(case, is_set))?;
            if let Some(failure) = solution.admitted.rules.map_or_else(Some, Demands::unmet) {
                return Err(breaks(&failure));
            }
        }
        self.cases = cases;
        Ok(())
    }
}

struct Solution<'a> {
    exercise: &'a Exercise,
    path: &'a Path,
    admitted: Admitted<'a>,
    is_first: bool,
}

impl Solution<'_> {
    fn teach(&mut self, case: &mut Case, has_step_limit: bool) -> Learning<()> {
        let compiled = compile(&mut self.admitted, case.call.as_mut(), self.is_first, self.path)?;
        let derives_limit = !has_step_limit && !case.endless;
        case.only_writes |= case.endless && self.is_first;
        for index in 0..case.trials.len() {
            let allowed = case.trials[index].max_steps;
            if derives_limit {
                case.trials[index].max_steps = DEFAULT_MAX_STEPS;
            }
            let attempt = self.admitted.attempt(self.exercise, &compiled, case, index);
            case.only_writes &= attempt.report.actions == 0;
            let (trial, checker) = (&case.trials[index], self.exercise.checker.as_ref());
            let objection = || Some(Failure::because("checker", checker?.objection(trial, &attempt)?));
            if let Some(failure) = attempt.mishap(case, case.call.is_some()).map(|(_, it)| it).or_else(objection) {
                return Err(self.fails(case, failure, (index > 0).then(|| describe(trial))));
            }
            let new: Vec<_> = telling(&compiled, trial, &attempt).filter(|it| !case.telling.contains(it)).collect();
            case.telling.extend(new);
            let (expected, trial) = (Expected::of(&attempt, &case.compare), &mut case.trials[index]);
            if derives_limit {
                trial.max_steps = attempt.report.steps.saturating_mul(STEP_FACTOR).max(allowed);
            }
            if self.is_first { trial.expected = expected } else { trial.alternatives.push(expected) }
        }
        fault_of_threads(&compiled.program, case).map_or(Ok(()), |failure| Err(self.fails(case, failure, None)))
    }

    fn fails(&self, case: &Case, mut failure: Failure, help: Option<Text>) -> Vec<Diagnostic> {
        failure.place = failure.place.and_then(|place| self.admitted.entrant.own(&place));
        let message = messages::solution_fails(&case.name, failure.reason.clone());
        vec![blame(Message { help, ..message }, &failure, self.path)]
    }
}

/// The first solution decides whether a call has a value.
fn compile(
    admitted: &mut Admitted,
    call: Option<&mut Call>,
    decides: bool,
    solution: &Path,
) -> Learning<Arc<Compiled>> {
    let Some(call) = call else { return admitted.program_for(None) };
    let mut compiled = admitted.program_for(Some(call));
    if decides && compiled.is_err() {
        call.has_value = false;
        compiled = admitted.program_for(Some(call));
    }
    let explain = |error: Diagnostic| {
        Message { help: error.message.help, ..messages::call_fails(&call.text, error.message.text) }.about(solution)
    };
    compiled.map_err(|errors| errors.into_iter().take(1).map(explain).collect())
}

/// What would tell this attempt from that of a program that does nothing.
fn telling(compiled: &Compiled, trial: &Trial, attempt: &Attempt) -> impl Iterator<Item = Aspect> {
    let (start, end) = (&trial.start, &attempt.report.territory);
    let (before, after) = (start.hamster(), end.hamster());
    let (writes, has_numbers) = (!attempt.output.trim().is_empty(), numbers(&attempt.output).next().is_some());
    let steers = |method: &OutlinedMethod| {
        method.library_calls.iter().any(|(name, _)| matches!(&**name, "Hamster.vor" | "Hamster.move"))
    };
    let walks = || attempt.report.actions > 0 && compiled.outline.methods.iter().any(steers);
    let changes = [
        (Aspect::Grains, start.positions().any(|tile| start.grains_at(tile) != end.grains_at(tile))),
        (Aspect::Mouth, before.grains != after.grains),
        (Aspect::Position, before.position != after.position),
        (Aspect::Numbers, has_numbers),
        (Aspect::Words, writes && !has_numbers),
        (Aspect::Hamsters, end.hamsters().len() > 1),
        (Aspect::Visited, before.position == after.position && walks()),
        (Aspect::Direction, before.direction != after.direction),
    ];
    changes.into_iter().filter(|(_, changes)| *changes).map(|(aspect, _)| aspect)
}

fn blame(message: Message, failure: &Failure, solution: &Path) -> Diagnostic {
    match &failure.place {
        Some(place) => message.in_file(&place.file, place.range.clone()),
        None => message.about(solution),
    }
}

/// A trial that the teacher has never seen.
fn describe(trial: &Trial) -> Text {
    let (seed, drawing) = (trial.seed, trial.start.drawing().excerpt());
    text!(
        "Der Lauf hatte den Seed {seed} und begann so:\n{drawing}",
        "The run had the seed {seed} and began like this:\n{drawing}"
    )
}
