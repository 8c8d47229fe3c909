//! The command line: a file for each command. Only this module talks to the terminal and knows the system's language.

mod check;
mod classpath;
mod console;
mod convert;
mod course;
mod diagram;
mod exercises;
mod explore;
mod fault;
mod help;
mod knights;
mod nim;
mod numbers;
mod open;
mod output;
mod pack;
mod pictures;
mod progress;
mod recursion;
mod run;
mod show;
mod test;
mod watch;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::{ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand};
use log::LevelFilter;

use console::{Console, Failure, Status};
use help::say;

#[derive(Parser)]
#[command(
    name = "hamster",
    bin_name = "hamster",
    version,
    about = say(
        "Programmieren lernen und lehren mit dem Java-Hamster-Modell, ganz ohne Java-Installation",
        "Learn and teach programming with the Java-Hamster model, with no Java installed",
    ),
    after_help = help::examples(&[
        ("hamster", say("das Fenster öffnen", "open the window")),
        ("hamster run Lauf.ham feld.ter", say("ein Programm ausführen", "run a program")),
        ("hamster run queens --window", say("dem Hamster beim Acht-Damen-Problem zusehen", "watch the hamster place eight queens")),
        ("hamster run --help", say("die Hilfe zu einem Befehl lesen", "read a command's help")),
    ]),
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    // Read by `help::language` before parsing, since the help is already in that language.
    #[arg(long, global = true, value_name = "de|en", value_parser = ["de", "en"], ignore_case = true, display_order = 100,
        hide_possible_values = true, help = say("Die Sprache der Meldungen", "The language of messages"))]
    lang: Option<String>,

    #[arg(short, long, global = true, action = ArgAction::Count, display_order = 101,
        help = say("Protokollieren, was geschieht (-vv: genauer)", "Log what happens (-vv: in more detail)"))]
    verbose: u8,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Run),
    Check(check::Check),
    Explore(explore::Explore),
    Show(show::Show),
    Diagram(diagram::Diagram),
    Convert(convert::Convert),
    Test(test::Test),
    Pack(pack::Pack),
    Exercises(exercises::Exercises),
    Course(course::Course),
    Open(open::Open),
    Nim(nim::Nim),
    Knights(knights::Knights),
    Binary(recursion::Binary),
    Power(recursion::Power),
}

impl Command {
    fn execute(self, console: &Console) -> Result<Status, Failure> {
        match self {
            Command::Run(command) => command.execute(console),
            Command::Check(command) => command.execute(console),
            Command::Explore(command) => command.execute(console),
            Command::Show(command) => command.execute(console),
            Command::Diagram(command) => command.execute(console),
            Command::Convert(command) => command.execute(console),
            Command::Test(command) => command.execute(console),
            Command::Pack(command) => command.execute(console),
            Command::Exercises(command) => command.execute(console),
            Command::Course(command) => command.execute(console),
            Command::Open(command) => command.execute(),
            Command::Nim(command) => command.execute(console),
            Command::Knights(command) => command.execute(console),
            Command::Binary(command) => command.execute(console),
            Command::Power(command) => command.execute(console),
        }
    }
}

/// The whole `hamster` binary.
pub fn main() -> ExitCode {
    let words = words();
    let console = Console { language: help::choose_language(&words) };
    let status = fault::guard(&console, || {
        dispatch(&words, &console).unwrap_or_else(|failure| {
            console.fail(&failure);
            Status::Refused
        })
    });
    ExitCode::from(console.finish(status) as u8)
}

/// The shells of Windows leave `*.ham` for the program to expand.
fn words() -> Vec<OsString> {
    // Only for a real wildcard, since `wild` would also take the brackets of `Lauf[1].ham` for a pattern.
    #[cfg(windows)]
    if std::env::args_os().any(|word| word.to_string_lossy().contains(['*', '?'])) {
        return wild::args_os().collect();
    }
    std::env::args_os().collect()
}

fn dispatch(words: &[OsString], console: &Console) -> Result<Status, Failure> {
    let mut grammar = help::localise(Arguments::command());
    let completed = with_command(words, &grammar);
    let is_path_alone = completed != words;
    let parsed = grammar.try_get_matches_from_mut(completed).and_then(|matches| Arguments::from_arg_matches(&matches));
    let arguments = match parsed {
        Ok(arguments) => arguments,
        Err(error) => return Ok(help::answer(&error, console)),
    };
    start_logging(arguments.verbose);
    match arguments.command {
        Some(Command::Open(command)) if is_path_alone => command.execute_without_console(),
        Some(command) => command.execute(console),
        None if cfg!(feature = "window") => open::Open::default().execute_without_console(),
        None => {
            help::print(&grammar.render_help(), console);
            Ok(Status::Success)
        }
    }
}

/// A file that is dropped on the program, or opened with it, comes without a command. That means `open`.
fn with_command(words: &[OsString], grammar: &clap::Command) -> Vec<OsString> {
    match words {
        [program, path] if grammar.find_subcommand(path).is_none() && Path::new(path).exists() => {
            vec![program.clone(), "open".into(), path.clone()]
        }
        _ => words.to_vec(),
    }
}

fn start_logging(verbosity: u8) {
    let mut logger = env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("off"));
    if verbosity > 0 {
        logger.filter_module("hamster", if verbosity == 1 { LevelFilter::Debug } else { LevelFilter::Trace });
    }
    logger.init();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_alone_is_opened() {
        let completed = |word: &str| with_command(&["hamster".into(), word.into()], &Arguments::command());
        assert_eq!(completed("Cargo.toml"), ["hamster", "open", "Cargo.toml"]);
        assert_eq!(completed("shwo"), ["hamster", "shwo"]);
    }
}
