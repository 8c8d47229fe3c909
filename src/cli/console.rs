//! The terminal. Users' text never steers it, colour appears only where it is wanted, and a closed pipe is no error.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::OnceLock;

use anstream::stream::{AsLockedWrite, RawStream};
use anstream::{AutoStream, ColorChoice};
use anstyle::AnsiColor;

use crate::diagnostic::{Diagnostic, Language, Text, harmless, write_failure};
use crate::source::write_atomically;

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Success = 0,
    /// The job was done, and what it examined failed.
    Failed = 1,
    /// The job could not be done.
    Refused = 2,
    /// A bug in hamster itself.
    Fault = 70,
}

/// Why a command gives up, with [`Status::Refused`].
pub(super) enum Failure {
    Diagnostic(Diagnostic),
    Text(Text),
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Failure::Diagnostic(diagnostic)
    }
}

impl From<Text> for Failure {
    fn from(text: Text) -> Self {
        Failure::Text(text)
    }
}

/// Why standard output was lost, such as a full disk.
static OUTPUT_ERROR: OnceLock<io::Error> = OnceLock::new();

pub(super) struct Console {
    pub language: Language,
}

impl Console {
    /// A line on standard output, with control characters made visible.
    pub fn print(&self, line: impl Display) {
        self.print_styled(harmless(&line.to_string()));
    }

    /// A line on standard output, in the user's language.
    pub fn say(&self, text: &Text) {
        self.print(text.get(self.language));
    }

    /// A line with ANSI styles, which are dropped unless colour is wanted. Users' text in it must be [`harmless`].
    pub fn print_styled(&self, line: impl Display) {
        if let Err(error) = write_line(io::stdout(), line)
            && error.kind() != io::ErrorKind::BrokenPipe
        {
            OUTPUT_ERROR.get_or_init(|| error);
        }
    }

    /// The same on standard error.
    pub fn print_styled_error(&self, line: impl Display) {
        // There is nowhere left to report that standard error is closed.
        write_line(io::stderr(), line).ok();
    }

    /// An error or a warning with its source line, on standard error.
    pub fn report(&self, diagnostic: &Diagnostic) {
        self.print_styled_error(format_args!("{}\n", self.styled(diagnostic)));
    }

    pub fn styled(&self, diagnostic: &Diagnostic) -> String {
        diagnostic.render_styled(self.language)
    }

    pub fn fail(&self, failure: &Failure) {
        match failure {
            Failure::Diagnostic(diagnostic) => self.print_styled_error(self.styled(diagnostic)),
            Failure::Text(text) => {
                let (style, label) = (AnsiColor::BrightRed.on_default().bold(), self.language.pick("Fehler", "error"));
                self.print_styled_error(format_args!("{style}{label}{style:#}: {}", harmless(text.get(self.language))));
            }
        }
    }

    /// The exit status, which is no success if the output did not arrive.
    pub fn finish(&self, status: Status) -> Status {
        let Some(error) = OUTPUT_ERROR.get() else { return status };
        self.fail(&write_failure(Path::new("stdout"), error).into());
        status.max(Status::Refused)
    }
}

fn write_line<S: RawStream + AsLockedWrite>(stream: S, line: impl Display) -> io::Result<()> {
    let choice = if stream.is_terminal() { ColorChoice::Auto } else { ColorChoice::Never };
    let mut stream = AutoStream::new(stream, choice);
    stream.write_all(format!("{line}\n").as_bytes())?;
    stream.flush()
}

/// Writes a file that the user asked for, whole or not at all.
pub(super) fn save(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    Ok(write_atomically(path, bytes).map_err(|error| write_failure(path, &error))?)
}
