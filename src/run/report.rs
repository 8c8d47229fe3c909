//! The result of a run.

use super::Explanation;
use crate::diagnostic::{Diagnostic, Language, Severity, Text, text};
use crate::territory::{Drawing, Territory};

/// How many are explained in full. The summary counts them all.
const MOST_THREAD_EXCEPTIONS: usize = 5;

/// How a run ended, or why it could not start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The program ended, or called `System.exit`.
    Finished,
    /// `main` ended with an uncaught exception, or the Rust function returned an error.
    Exception,
    /// A limit ended the run.
    Limit,
    /// No thread can ever go on.
    Deadlock,
    /// The program read past the end of its input.
    NoInput,
    /// The run was stopped from outside, as by the window's Stop button.
    Stopped,
    /// The program has a mistake, or cannot be read.
    CompileError,
    /// The program may well be right, but needs something that is not offered.
    Unsupported,
    /// The territory has a mistake, or cannot be read.
    BadTerritory,
    /// A bug in hamster itself ended the run.
    InternalError,
}

impl Outcome {
    /// The name in JSON, such as `no-input`.
    pub fn name(self) -> &'static str {
        match self {
            Outcome::Finished => "finished",
            Outcome::Exception => "exception",
            Outcome::Limit => "limit",
            Outcome::Deadlock => "deadlock",
            Outcome::NoInput => "no-input",
            Outcome::Stopped => "stopped",
            Outcome::CompileError => "compile-error",
            Outcome::Unsupported => "unsupported",
            Outcome::BadTerritory => "bad-territory",
            Outcome::InternalError => "internal-error",
        }
    }

    pub(crate) fn has_started(self) -> bool {
        !matches!(self, Outcome::CompileError | Outcome::Unsupported | Outcome::BadTerritory)
    }

    /// A few words, for a summary or a status line.
    pub(crate) fn label(self) -> Text {
        match self {
            Outcome::Finished => text!("Fertig", "Finished"),
            Outcome::Exception => text!("Mit einem Fehler abgebrochen", "Ended with an error"),
            Outcome::Limit => text!("An einer Grenze abgebrochen", "Ended at a limit"),
            Outcome::Deadlock => text!("Verklemmt", "Deadlocked"),
            Outcome::NoInput => text!("Ohne weitere Eingabe abgebrochen", "Ran out of input"),
            Outcome::Stopped => text!("Gestoppt", "Stopped"),
            Outcome::CompileError => text!("Das Programm hat Fehler", "The program has mistakes"),
            Outcome::Unsupported => text!("Nicht unterstützt", "Not supported"),
            Outcome::BadTerritory => text!("Das Territorium hat Fehler", "The territory has mistakes"),
            Outcome::InternalError => text!("Durch einen internen Fehler abgebrochen", "Ended by an internal fault"),
        }
    }
}

/// An exception that nothing caught, or the error that a Rust program returned.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exception {
    /// The simple name of the class; German for the hamster's own, such as `MauerDaException`.
    pub class: String,
    /// What `getMessage()` gives.
    pub message: Option<String>,
    /// The name of the thread that it ended.
    pub thread: String,
    /// The file of the innermost line of the user's own code at which it was created.
    pub file: Option<String>,
    /// That line, counted from 1.
    pub line: Option<u32>,
    pub(crate) explanation: Explanation,
}

/// A loop that was proved never to end: the whole state came round again, with no input, clock or random number between.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Endless {
    /// The name of its file.
    pub file: String,
    /// Its first line, counted from 1.
    pub line: u32,
    pub(crate) explanation: Explanation,
}

/// The result of a run, of a Rust program and a `.ham` program alike.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// How the run ended.
    pub outcome: Outcome,
    /// The successful actions of all hamsters.
    pub actions: u64,
    /// Calls of the API in a Rust program, instructions in a `.ham` program.
    pub steps: u64,
    /// The final territory, with all hamsters.
    pub territory: Territory,
    /// One entry for each `schreib`.
    pub written: Vec<String>,
    /// What went to `System.out`.
    pub stdout: String,
    /// What went to `System.err`.
    pub stderr: String,
    /// What ended `main`.
    pub exception: Option<Exception>,
    /// What ended other threads. It does not change the outcome.
    pub thread_exceptions: Vec<Exception>,
    /// If such a loop neither acts nor writes, it ends the run at once with [`Outcome::Limit`].
    pub endless: Option<Endless>,
    /// Why the run could not start.
    pub errors: Vec<Diagnostic>,
    /// What is allowed, but surely not meant.
    pub warnings: Vec<Diagnostic>,
    /// The seed, if the run depended on it.
    pub seed: Option<i64>,
    /// What cut the run short: a limit, a deadlock or the end of the input.
    pub(crate) interruption: Option<Explanation>,
}

impl Report {
    /// A report of a run in which nothing has happened.
    pub(crate) fn new(outcome: Outcome, territory: Territory) -> Self {
        Self {
            outcome,
            actions: 0,
            steps: 0,
            territory,
            written: Vec::new(),
            stdout: String::new(),
            stderr: String::new(),
            exception: None,
            thread_exceptions: Vec::new(),
            endless: None,
            errors: Vec::new(),
            warnings: Vec::new(),
            seed: None,
            interruption: None,
        }
    }

    /// The report of a program that did not compile.
    pub(crate) fn not_started(territory: Territory, diagnostics: Vec<Diagnostic>) -> Self {
        let has_mistake = diagnostics.iter().any(|each| each.severity == Severity::Error);
        let outcome = if has_mistake { Outcome::CompileError } else { Outcome::Unsupported };
        let (warnings, errors) = diagnostics.into_iter().partition(|each| each.severity == Severity::Warning);
        Self { errors, warnings, ..Self::new(outcome, territory) }
    }

    pub(crate) fn bad_territory(error: Diagnostic) -> Self {
        Self { errors: vec![error], ..Self::new(Outcome::BadTerritory, Territory::default()) }
    }

    /// Why a run that started did not finish: the message with its line, the tile to mark, and the calls.
    ///
    /// ```
    /// # use hamster::{Position, Run};
    /// let report = Run::on("1\n1\n>\n0\n0\n".parse()?).rust(|hamster| hamster.vor());
    /// let explanation = report.explanation().unwrap();
    /// assert_eq!(explanation.diagnostic().code(), "wall-in-front");
    /// assert_eq!(explanation.tile(), Some(Position::new(0, 1)));
    /// # Ok::<(), hamster::LoadError>(())
    /// ```
    pub fn explanation(&self) -> Option<&Explanation> {
        self.interruption.as_ref().or(self.exception.as_ref().map(|exception| &exception.explanation))
    }

    /// All that went wrong in the run, with what decided the outcome last.
    pub(crate) fn explanations(&self) -> impl Iterator<Item = &Explanation> {
        let exceptions = self.thread_exceptions.iter().take(MOST_THREAD_EXCEPTIONS).chain(&self.exception);
        exceptions.map(|exception| &exception.explanation).chain(&self.interruption)
    }

    /// How it ended, in a few words.
    pub(crate) fn label(&self) -> Text {
        match (self.outcome, &self.endless) {
            (Outcome::Limit, Some(_)) => text!("In einer Endlosschleife abgebrochen", "Ended in an endless loop"),
            (outcome, _) => outcome.label(),
        }
    }

    /// One line: the outcome, the number of actions, and the standard hamster.
    pub(crate) fn summary(&self) -> Text {
        let (outcome, hamster) = (self.label(), self.territory.hamster().description());
        let actions = match self.actions {
            1 => text!("1 Aktion", "1 action"),
            actions => text!("{actions} Aktionen", "{actions} actions"),
        };
        let seed = self.seed.map(|seed| format!(" (--seed {seed})")).unwrap_or_default();
        let threads = match self.thread_exceptions.len() {
            0 => Text::default(),
            1 => text!("; 1 Thread endete mit einem Fehler", "; 1 thread ended with an error"),
            count => text!("; {count} Threads endeten mit einem Fehler", "; {count} threads ended with an error"),
        };
        text!(
            "{outcome} nach {actions}{seed}{threads}. Der Hamster steht {hamster}.",
            "{outcome} after {actions}{seed}{threads}. The hamster stands {hamster}.";
            outcome, actions, threads, hamster
        )
    }

    /// What `hamster run` prints at the end: whatever went wrong, the territory, and a line of summary.
    ///
    /// ```
    /// # use hamster::{Language, Run};
    /// let report = Run::on("1\n1\n>\n0\n0\n".parse()?).rust(|hamster| hamster.vor());
    /// assert!(report.render(Language::English).contains("wall"));
    /// # Ok::<(), hamster::LoadError>(())
    /// ```
    pub fn render(&self, language: Language) -> String {
        let diagnostics = self.warnings.iter().chain(&self.errors).map(|each| each.render(language));
        let mut parts: Vec<_> = diagnostics.chain(self.explanations().map(|each| each.render(language))).collect();
        if self.outcome.has_started() {
            parts.push(format!("{}\n{}", self.drawing(), self.summary().get(language)));
        }
        parts.join("\n\n")
    }

    /// The final territory, with the spot of an error marked.
    pub(crate) fn drawing(&self) -> Drawing<'_> {
        self.territory.drawing().marking(self.explanation().and_then(|explanation| explanation.tile)).excerpt()
    }
}
