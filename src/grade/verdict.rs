//! What is said of a program: a verdict for each case, and the reason for a failure.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Exercise;
use super::output::cut;
use crate::diagnostic::{Diagnostic, Place, Text, text};
use crate::run::Outcome;
use crate::source::SourceFile;
use crate::territory::{Position, Territory};

/// What a failure keeps of a message, which a program can make any length.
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

    fn named(name: &str) -> Option<Self> {
        use Outcome::*;
        let stopped =
            [Exception, Limit, Deadlock, NoInput, Stopped, CompileError, Unsupported, BadTerritory, InternalError];
        let mut all =
            [Verdict::Passed, Verdict::WrongResult, Verdict::Missing].into_iter().chain(stopped.map(Verdict::Stopped));
        all.find(|verdict| verdict.name() == name)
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

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Verdict {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(deserializer)?).ok_or_else(|| serde::de::Error::custom("unknown verdict"))
    }
}

/// All that an exercise says of one program.
#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    /// One for each case.
    pub results: Vec<CaseResult>,
    /// Present where keeping the rules earns points of its own. Otherwise a broken rule fails the cases.
    pub rules: Option<CaseResult>,
    /// What was overlooked in the learner's favour.
    pub notes: Vec<Text>,
    /// The program and the learner's classes that it uses.
    pub sources: Vec<Arc<SourceFile>>,
    /// What the runs cost.
    pub steps: u64,
}

impl Judgement {
    pub fn points(&self, exercise: &Exercise) -> f64 {
        let cases = exercise.cases.iter().map(|case| case.points).zip(&self.results);
        let all = cases.chain(exercise.rules.points.zip(self.rules.as_ref()));
        all.filter(|(_, result)| result.is_passed()).fold(0.0, |sum, (points, _)| sum + points)
    }

    pub fn passed(&self) -> usize {
        self.results.iter().filter(|result| result.is_passed()).count()
    }

    pub fn is_flawless(&self) -> bool {
        self.results.iter().chain(&self.rules).all(CaseResult::is_passed)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct CaseResult {
    pub verdict: Verdict,
    /// Present unless the case is passed.
    pub failure: Option<Failure>,
}

impl CaseResult {
    pub(super) const PASSED: Self = Self { verdict: Verdict::Passed, failure: None };

    pub(super) fn failed(verdict: Verdict, failure: Failure) -> Self {
        Self { verdict, failure: Some(failure) }
    }

    pub fn is_passed(&self) -> bool {
        self.verdict == Verdict::Passed
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Failure {
    /// The index of the first trial that failed.
    pub trial: usize,
    /// The same for all who made this kind of mistake.
    pub code: String,
    pub reason: Text,
    pub help: Option<Text>,
    /// The line to blame.
    pub place: Option<Place>,
    /// It is the program's as a whole, such as a compile error, and not this case's.
    pub is_general: bool,
    /// The final territory. There is none if the program did not run.
    pub actual: Option<Territory>,
    /// The tiles to mark.
    pub differences: Vec<Position>,
    /// The first lines that the program wrote.
    pub output: Vec<String>,
}

impl Failure {
    pub(super) fn because(code: &str, reason: Text) -> Self {
        Self { code: code.to_owned(), reason, ..Self::default() }
    }

    pub(super) fn of(diagnostic: &Diagnostic) -> Self {
        let short =
            |text: &Text| Text { german: cut(&text.german, MAX_REASON), english: cut(&text.english, MAX_REASON) };
        Self {
            help: diagnostic.message.help.as_ref().map(short),
            place: Some(diagnostic.place.clone()).filter(|place| !place.file.text().is_empty()),
            ..Self::because(diagnostic.code(), short(&diagnostic.message.text))
        }
    }
}

pub(super) fn join(sentences: &[Text]) -> Text {
    let all = |part: fn(&Text) -> &str| sentences.iter().map(part).collect::<Vec<_>>().join(" ");
    Text { german: all(|text| &text.german), english: all(|text| &text.english) }
}
