//! The user's language, and clap's help and complaints in it.

use std::ffi::OsString;
use std::sync::OnceLock;

use clap::builder::StyledStr;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};

use super::{Console, Status};
use crate::diagnostic::{Language, harmless};

/// Global, since clap's derived attributes take no context.
static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// A help text in the user's language.
pub(super) fn say<'a>(german: &'a str, english: &'a str) -> &'a str {
    LANGUAGE.get().copied().unwrap_or_default().pick(german, english)
}

/// Fixes the language of this process: that of `--lang`, else the system's.
pub(super) fn choose_language(words: &[OsString]) -> Language {
    *LANGUAGE.get_or_init(|| language_of(&requested_language(words).or_else(system_locale).unwrap_or_default()))
}

/// The language of `--lang`, which beats the one chosen in the window's settings.
#[cfg(feature = "window")]
pub(super) fn asked_language() -> Option<Language> {
    requested_language(&std::env::args_os().collect::<Vec<_>>()).map(|code| language_of(&code))
}

fn requested_language(words: &[OsString]) -> Option<String> {
    let mut words = words.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--");
    let flag = words.find(|word| word == "--lang" || word.starts_with("--lang="))?;
    flag.strip_prefix("--lang=").map(str::to_owned).or_else(|| words.next().map(Into::into))
}

/// The POSIX variables count on every system, so that scripts can set them.
fn system_locale() -> Option<String> {
    let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    variables.into_iter().find(|value| !value.is_empty()).or_else(sys_locale::get_locale)
}

fn language_of(locale: &str) -> Language {
    let code = locale.split(['_', '-', '.', '@']).next().unwrap_or_default();
    if code.eq_ignore_ascii_case("de") { Language::German } else { Language::English }
}

/// The closing section of a command's help: command lines, each with what it does.
pub(super) fn examples(examples: &[(&str, &str)]) -> String {
    let width = examples.iter().map(|(line, _)| line.chars().count()).max().unwrap_or(0);
    let lines: String = examples.iter().map(|(line, purpose)| format!("\n  {line:width$}  {purpose}")).collect();
    heading(say("Beispiele", "Examples")) + &lines
}

fn heading(title: &str) -> String {
    let style = anstyle::Style::new().bold().underline();
    format!("{style}{title}:{style:#}")
}

/// Replaces clap's own English words.
pub(super) fn localise(command: Command) -> Command {
    let mut command = localise_tree(command);
    // Only now does `help` exist.
    command.build();
    describe_help(command)
}

fn describe_help(command: Command) -> Command {
    match command.get_name() {
        "help" => command.about(say("Die Hilfe zu einem Befehl zeigen", "Print a command's help")),
        _ => command.mut_subcommands(describe_help),
    }
}

fn localise_tree(command: Command) -> Command {
    let flag = |name: &'static str, short, action, help| {
        Arg::new(name).short(short).long(name).action(action).help(help).display_order(200)
    };
    let version = command
        .get_version()
        .map(|_| flag("version", 'V', ArgAction::Version, say("Die Version zeigen", "Print the version")));
    let usage = heading(say("Aufruf", "Usage"));
    command
        .disable_help_flag(true)
        .disable_version_flag(true)
        .args_override_self(true)
        .arg(flag("help", 'h', ArgAction::Help, say("Diese Hilfe zeigen", "Print this help")))
        .args(version)
        .help_template(format!("{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(say("Befehle", "Commands"))
        .subcommand_value_name(say("BEFEHL", "COMMAND"))
        .mut_args(|argument| {
            let section =
                if argument.is_positional() { say("Argumente", "Arguments") } else { say("Optionen", "Options") };
            argument.help_heading(section)
        })
        .mut_subcommands(localise_tree)
}

pub(super) fn print(page: &StyledStr, console: &Console) {
    console.print_styled(in_language(&page.ansi().to_string()).trim_end());
}

/// Prints what clap has instead of arguments: help, the version, or a complaint.
pub(super) fn answer(error: &clap::Error, console: &Console) -> Status {
    if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) {
        print(&error.render(), console);
        return Status::Success;
    }
    let complaint = match (console.language, german_complaint(error)) {
        (Language::German, Some(complaint)) => complaint,
        _ => in_language(&error.render().to_string()),
    };
    console.print_styled_error(harmless(complaint.trim_end()));
    Status::Refused
}

/// Translates the few words of a help page for which clap has no setting.
fn in_language(page: &str) -> String {
    let words = [("[OPTIONEN]", "[OPTIONS]"), ("[Standard:", "[default:"), ("[möglich:", "[possible values:")];
    words.iter().fold(page.to_owned(), |page, (german, english)| page.replace(english, say(german, english)))
}

fn german_complaint(error: &clap::Error) -> Option<String> {
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument = context(ContextKind::InvalidArg).unwrap_or_default();
    let complaint = match (error.kind(), context(ContextKind::InvalidValue)) {
        (ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand, _) => return None,
        (ErrorKind::InvalidSubcommand, _) => {
            format!("Den Befehl `{}` gibt es nicht.", context(ContextKind::InvalidSubcommand)?)
        }
        (ErrorKind::MissingSubcommand, _) => "Es fehlt ein Befehl.".to_owned(),
        (ErrorKind::UnknownArgument, _) => format!("`{argument}` passt hier nicht."),
        (ErrorKind::MissingRequiredArgument, _) => format!("Es fehlt: {argument}"),
        (ErrorKind::ArgumentConflict, _) => {
            format!("`{argument}` geht nicht zusammen mit `{}`.", context(ContextKind::PriorArg)?)
        }
        (_, Some(value)) => format!("`{value}` ist kein gültiger Wert für `{argument}`."),
        (ErrorKind::InvalidValue, None) => format!("Für `{argument}` fehlt der Wert."),
        _ => format!("Die Angaben zu `{argument}` stimmen nicht."),
    };
    let suggestions = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let hint = match (suggestions.into_iter().find_map(context), context(ContextKind::ValidValue)) {
        (Some(similar), _) => format!(" Meinst du `{similar}`?"),
        (None, Some(valid)) => format!(" Möglich sind: {valid}."),
        (None, None) => String::new(),
    };
    Some(format!("Fehler: {complaint}{hint}\n\nMit `--help` siehst du, wie es geht."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_german_locales_give_german() {
        for locale in ["de", "DE", "de_AT.UTF-8", "de-CH"] {
            assert_eq!(language_of(locale), Language::German);
        }
        for locale in ["", "C", "en_DE", "den"] {
            assert_eq!(language_of(locale), Language::English);
        }
    }
}
