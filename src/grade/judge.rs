//! The verdicts on one program.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::checker::Checker;
use super::comparison::{abridged, cut, lines_of};
use super::provided::WithProvided;
use super::rules::Violation;
use super::{Case, Exercise, Trial};
use crate::api::{Event, Host, Stream};
use crate::diagnostic::{Diagnostic, Place, Severity, Text, text};
use crate::java;
use crate::run::{Outcome, Program, Report, execute};
use crate::source::Files;
use crate::territory::{Action, Position, Territory};

/// How many `nimm` and `gib` are noted for a checker.
const MAX_HANDLED: usize = 1_000_000;
/// What a failure keeps of a program's output and of a message, which a program can make any length.
const MAX_OUTPUT_LINES: usize = 30;
const MAX_REASON: usize = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Passed,
    /// The program finished with another result, or breaks a rule.
    WrongResult,
    /// No program was handed in.
    Missing,
    /// Any outcome but [`Outcome::Finished`].
    Stopped(Outcome),
}

impl Verdict {
    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Passed => "passed",
            Verdict::WrongResult => "wrong-result",
            Verdict::Missing => "missing",
            Verdict::Stopped(outcome) => outcome.name(),
        }
    }

    /// Short enough for a table.
    pub fn label(self) -> Text {
        match self {
            Verdict::Passed => text!("bestanden", "passed"),
            Verdict::WrongResult => text!("falsch", "wrong"),
            Verdict::Missing => text!("fehlt", "missing"),
            Verdict::Stopped(Outcome::Exception) => text!("Laufzeitfehler", "exception"),
            Verdict::Stopped(Outcome::Limit) => text!("Grenze", "limit"),
            Verdict::Stopped(Outcome::Deadlock) => text!("verklemmt", "deadlock"),
            Verdict::Stopped(Outcome::NoInput) => text!("keine Eingabe", "no input"),
            Verdict::Stopped(Outcome::CompileError) => text!("Compilerfehler", "compile error"),
            Verdict::Stopped(_) => text!("nicht prüfbar", "not judged"),
        }
    }

    /// Whether the program may well be right, so that the teacher has to look at it.
    pub fn is_undecided(self) -> bool {
        matches!(self, Verdict::Stopped(Outcome::Unsupported | Outcome::InternalError))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct CaseResult {
    pub verdict: Verdict,
    /// Present unless the case is passed.
    pub failure: Option<Failure>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Failure {
    /// The index of the first trial that failed.
    pub trial: usize,
    pub reason: Text,
    pub help: Option<Text>,
    /// The line to blame.
    pub place: Option<Place>,
    /// The final territory. There is none if the program did not run, and then all cases have the same failure.
    pub actual: Option<Territory>,
    /// The tiles to mark.
    pub differences: Vec<Position>,
    /// The first lines that the program wrote.
    pub output: Vec<String>,
}

impl Failure {
    pub(super) fn because(reason: Text) -> Self {
        Self { reason, ..Self::default() }
    }

    fn of(diagnostic: &Diagnostic) -> Self {
        let short =
            |text: &Text| Text { german: cut(&text.german, MAX_REASON), english: cut(&text.english, MAX_REASON) };
        Self {
            help: diagnostic.message.help.as_ref().map(short),
            place: Some(diagnostic.place.clone()).filter(|place| !place.file.text().is_empty()),
            ..Self::because(short(&diagnostic.message.text))
        }
    }
}

/// Why a program is not even run.
pub(super) enum Rejection {
    Mistakes(Vec<Diagnostic>),
    Rule(Box<Failure>),
}

impl Exercise {
    /// A result for each case.
    pub fn judge(&self, program: &Path, files: &dyn Files) -> Vec<CaseResult> {
        self.judge_with_classpath(program, &[], files)
    }

    pub(super) fn judge_with_classpath(
        &self,
        path: &Path,
        classpath: &[PathBuf],
        files: &dyn Files,
    ) -> Vec<CaseResult> {
        match self.admit(path, classpath, files) {
            Ok(program) => self.cases.iter().map(|case| self.try_case(case, &program)).collect(),
            Err(Rejection::Rule(failure)) => self.fail_all(Verdict::WrongResult, *failure),
            Err(Rejection::Mistakes(diagnostics)) => {
                let Report { outcome, errors, .. } = Report::not_started(Territory::default(), diagnostics);
                let first = errors.iter().find(|error| error.severity == Severity::Error).or(errors.first());
                self.fail_all(Verdict::Stopped(outcome), first.map(Failure::of).unwrap_or_default())
            }
        }
    }

    pub(super) fn fail_all(&self, verdict: Verdict, failure: Failure) -> Vec<CaseResult> {
        vec![CaseResult { verdict, failure: Some(failure) }; self.cases.len()]
    }

    /// Compiles a program with the provided classes, and holds it against the rules.
    pub(super) fn admit(&self, path: &Path, classpath: &[PathBuf], files: &dyn Files) -> Result<Program, Rejection> {
        let folder = files.absolute(path.parent().unwrap_or(Path::new("")));
        let files = WithProvided { learners: files, provided: &self.provided, folder };
        let compilation = java::compile(path, classpath, &files);
        let violation = self.rules.check(&compilation.outline, |place| !files.is_provided(place.file.path()));
        let program = Program::from_compilation(path, compilation).map_err(Rejection::Mistakes)?;
        match violation {
            Some(Violation { reason, place }) => {
                Err(Rejection::Rule(Box::new(Failure { place, ..Failure::because(reason) })))
            }
            None => Ok(program),
        }
    }

    fn try_case(&self, case: &Case, program: &Program) -> CaseResult {
        let checker = self.checker.as_ref();
        let mut trials = case.trials.iter().enumerate();
        match trials.find_map(|(index, trial)| trial.attempt(program, checker).failure(case, index, checker)) {
            Some((verdict, failure)) => CaseResult { verdict, failure: Some(failure) },
            None => CaseResult { verdict: Verdict::Passed, failure: None },
        }
    }
}

/// One run of a program on a trial.
pub(super) struct Attempt {
    pub report: Report,
    pub output: String,
    /// Each `gib` (1) and `nimm` (-1) with its tile, if there is a checker.
    pub handled: Vec<(i8, Position)>,
}

impl Trial {
    pub(super) fn attempt(&self, program: &Program, checker: Option<&Checker>) -> Attempt {
        let mut observer = Observer::new(self.input.lines().map(str::to_owned), checker.is_some());
        let report = execute(program, self.start.clone(), &self.options(), &mut observer);
        Attempt { report, output: observer.output, handled: observer.handled.unwrap_or_default() }
    }
}

impl Attempt {
    /// What is wrong with this attempt at the case's trial of that index.
    pub fn failure(&self, case: &Case, index: usize, checker: Option<&Checker>) -> Option<(Verdict, Failure)> {
        let (trial, territory) = (&case.trials[index], &self.report.territory);
        let differences = trial.expected.compare(territory, &self.output, &case.compare);
        let mut tiles = differences.tiles;
        let (verdict, failure) = match (self.report.outcome, self.report.explanation()) {
            (Outcome::Finished, _) => {
                let mut sentences = differences.sentences;
                if sentences.is_empty() {
                    sentences.push(checker?.objection(trial, self)?);
                }
                (Verdict::WrongResult, Failure::because(join(&sentences)))
            }
            (Outcome::Stopped, _) => {
                let reason = text!(
                    "Das Programm nimmt und gibt öfter als {MAX_HANDLED}-mal ein Korn. Mehr lässt sich nicht prüfen.",
                    "The program picks up and puts down a grain more than {MAX_HANDLED} times. More cannot be checked."
                );
                (Verdict::Stopped(Outcome::Limit), Failure::because(reason))
            }
            (outcome, Some(explanation)) => {
                tiles.extend(explanation.tile.filter(|tile| !tiles.contains(tile)));
                let mut failure = Failure::of(&explanation.diagnostic);
                failure.help = help_in_an_exercise(explanation.diagnostic.code()).or(failure.help);
                (Verdict::Stopped(outcome), failure)
            }
            (outcome, None) => (Verdict::Stopped(outcome), Failure::because(outcome.label())),
        };
        let output = excerpt(lines_of(&self.output));
        Some((
            verdict,
            Failure { trial: index, actual: Some(territory.clone()), differences: tiles, output, ..failure },
        ))
    }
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

/// The start of an output, for a report.
pub(super) fn excerpt<'a>(mut lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut excerpt: Vec<String> = lines.by_ref().take(MAX_OUTPUT_LINES).map(abridged).collect();
    excerpt.extend(lines.next().map(|_| "…".to_owned()));
    excerpt
}

pub(super) fn join(sentences: &[Text]) -> Text {
    let all = |part: fn(&Text) -> &str| sentences.iter().map(part).collect::<Vec<_>>().join(" ");
    Text { german: all(|text| &text.german), english: all(|text| &text.english) }
}

/// Gives a program its input, and notes what it does.
pub(super) struct Observer<I> {
    input: I,
    /// `schreib` and `System.out`, in the order in which they came.
    pub output: String,
    handled: Option<Vec<(i8, Position)>>,
}

impl<I> Observer<I> {
    pub fn new(input: I, notes_grains: bool) -> Self {
        Self { input, output: String::new(), handled: notes_grains.then(Vec::new) }
    }
}

impl<I: Iterator<Item = String>> Host for Observer<I> {
    fn is_watching(&self) -> bool {
        self.handled.is_some()
    }

    fn observe(&mut self, event: Event<'_>, territory: &Territory) -> ControlFlow<()> {
        match (event, &mut self.handled) {
            (Event::Wrote { text }, _) => self.output.extend([text, "\n"]),
            (Event::Printed { stream: Stream::Out, text }, _) => self.output.push_str(text),
            (Event::Acted { hamster, action: action @ (Action::Nimm | Action::Gib) }, Some(handled)) => {
                if handled.len() == MAX_HANDLED {
                    return ControlFlow::Break(());
                }
                handled.push((if action == Action::Gib { 1 } else { -1 }, territory.hamsters()[hamster].position));
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn read_line(&mut self, _: &str) -> Option<String> {
        self.input.next()
    }
}
