//! The public way to set up a run, and the host that connects it to readers and writers.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::ops::ControlFlow;

use super::rust::execute_rust_with_error;
use super::{Options, Program, Report, execute, execute_rust};
use crate::api::{Event, Hamster, Host, MAX_OUTPUT_BYTES, Stream};
use crate::diagnostic::harmless;
use crate::source::decode;
use crate::territory::{ActionError, Territory};

/// Sets up one run of a Rust function or of a `.ham` program. Both obey the same rules and limits.
///
/// ```
/// use hamster::{Outcome, Run, Territory};
///
/// let mut trace = Vec::new();
/// let report = Run::on(Territory::default()).max_actions(2).trace(&mut trace).rust(|hamster| {
///     loop {
///         hamster.links_um()?;
///     }
/// });
/// assert_eq!(report.outcome, Outcome::Limit);
/// assert_eq!(trace, b"0 linksUm\n0 linksUm\n");
/// ```
#[must_use = "a run starts with `rust` or `program`"]
pub struct Run<'io> {
    pub(crate) territory: Territory,
    pub(crate) options: Options,
    streams: Streams<'io>,
}

impl<'io> Run<'io> {
    /// A run with no input, no limit on actions, and the default limit on steps.
    pub fn on(territory: Territory) -> Self {
        Self { territory, options: Options::default(), streams: Streams::default() }
    }

    /// Fixes the schedule of a `.ham` program's threads and all its randomness. The default is 0.
    pub fn seed(mut self, seed: i64) -> Self {
        self.options.seed = seed;
        self
    }

    /// Ends the run with [`Outcome::Limit`](super::Outcome::Limit) instead of attempting one action more.
    pub fn max_actions(mut self, actions: u64) -> Self {
        self.options.max_actions = Some(actions);
        self
    }

    /// The same for steps: calls of the API in Rust, instructions in a `.ham` program. 0 means no limit.
    /// The default ends an endless loop within about ten seconds.
    pub fn max_steps(mut self, steps: u64) -> Self {
        self.options.max_steps = (steps > 0).then_some(steps);
        self
    }

    /// Where the program reads its lines, such as `"3\n".as_bytes()` or `std::io::stdin().lock()`.
    pub fn input(mut self, input: impl BufRead + 'io) -> Self {
        self.streams.input = Some(Box::new(input));
        self
    }

    /// Shows prompts and output as they are written, with control characters made visible.
    /// The [`Report`] holds the output in any case.
    pub fn echo(mut self, output: impl Write + 'io) -> Self {
        self.streams.echo = Some(Box::new(output));
        self
    }

    /// Writes a line for each successful action: the hamster's index, a space, and `vor`, `linksUm`, `nimm` or `gib`.
    /// If that fails, the run ends with [`Outcome::Stopped`](super::Outcome::Stopped).
    pub fn trace(mut self, trace: impl Write + 'io) -> Self {
        self.streams.trace = Some(Box::new(trace));
        self
    }

    /// Runs a Rust function, which steers the standard hamster. If it returns an error, the outcome is
    /// [`Outcome::Exception`](super::Outcome::Exception). If it panics, so does this.
    pub fn rust(mut self, program: impl FnOnce(&mut Hamster) -> Result<(), ActionError>) -> Report {
        execute_rust(program, self.territory, &self.options, &mut self.streams)
    }

    /// The same as [`rust`](Self::rust) for a function with an error type of its own. The error comes back beside the
    /// report. If it reads as the last [`ActionError`] does, the report explains that failed action.
    ///
    /// ```
    /// use std::error::Error;
    /// use hamster::{Hamster, Outcome, Run, Territory};
    ///
    /// fn walk(hamster: &mut Hamster) -> Result<(), Box<dyn Error>> {
    ///     for _ in 0..hamster.lies_zeichenkette("How far?").parse::<u8>()? {
    ///         hamster.vor()?;
    ///     }
    ///     Ok(())
    /// }
    ///
    /// let (report, error) = Run::on(Territory::default()).input("far\n".as_bytes()).try_rust(walk);
    /// assert_eq!(report.outcome, Outcome::Exception);
    /// assert!(error.unwrap().is::<std::num::ParseIntError>());
    ///
    /// let (report, _) = Run::on(Territory::default()).input("99\n".as_bytes()).try_rust(walk);
    /// assert_eq!(report.exception.unwrap().class, "MauerDaException");
    /// ```
    pub fn try_rust<E: Display>(mut self, program: impl FnOnce(&mut Hamster) -> Result<(), E>) -> (Report, Option<E>) {
        execute_rust_with_error(program, self.territory, &self.options, &mut self.streams)
    }

    /// Runs a `.ham` program.
    pub fn program(mut self, program: &Program) -> Report {
        execute(program, self.territory, &self.options, &mut self.streams)
    }
}

/// A host made of readers and writers.
#[derive(Default)]
pub(crate) struct Streams<'io> {
    pub input: Option<Box<dyn BufRead + 'io>>,
    pub echo: Option<Box<dyn Write + 'io>>,
    /// For `System.err`, which otherwise goes to `echo` too, and for prompts if there is no `echo`.
    pub error_echo: Option<Box<dyn Write + 'io>>,
    pub trace: Option<Box<dyn Write + 'io>>,
    /// Why the trace broke off.
    pub trace_error: Option<io::Error>,
}

/// Whoever closes the pipe wants no more output, but may still want the run's files. So the run goes on.
fn show(echo: &mut Option<Box<dyn Write + '_>>, text: &str, end: &str) {
    echo.take_if(|echo| write!(echo, "{}{end}", harmless(&text.replace("\r\n", "\n"))).is_err());
}

impl Host for Streams<'_> {
    fn is_watching(&self) -> bool {
        self.trace.is_some()
    }

    fn observe(&mut self, event: Event<'_>, _: &Territory) -> ControlFlow<()> {
        match (event, &mut self.trace) {
            (Event::Acted { hamster, action }, Some(trace)) => {
                if let Err(error) = writeln!(trace, "{hamster} {}", action.name()) {
                    self.trace_error = Some(error);
                }
            }
            (Event::Wrote { text }, _) => show(&mut self.echo, text, "\n"),
            (Event::Printed { stream: Stream::Err, text }, _) if self.error_echo.is_some() => {
                self.flush();
                show(&mut self.error_echo, text, "");
            }
            (Event::Printed { text, .. }, _) => show(&mut self.echo, text, ""),
            _ => {}
        }
        if self.trace_error.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn flush(&mut self) {
        self.echo.take_if(|echo| echo.flush().is_err());
        if let Some(Err(error)) = self.trace.as_mut().map(Write::flush) {
            self.trace_error.get_or_insert(error);
        }
    }

    fn read_line(&mut self, prompt: &str) -> Option<String> {
        if !prompt.is_empty() {
            show(if self.echo.is_some() { &mut self.echo } else { &mut self.error_echo }, prompt, "\n");
        }
        self.flush();
        let mut line = Vec::new();
        // The cap keeps input without any line end from filling the memory.
        self.input.as_mut()?.take(MAX_OUTPUT_BYTES as u64).read_until(b'\n', &mut line).ok()?;
        (!line.is_empty()).then(|| decode(&line).trim_end_matches('\n').to_owned())
    }
}
