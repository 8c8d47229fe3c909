//! `hamster run`: runs a program on a territory.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use super::classpath::Classpath;
use super::output::OutputFile;
use super::pictures::Animation;
use super::watch::watch;
use super::{Console, Failure, Status, help, say};
use crate::api::Host;
use crate::diagnostic::{Diagnostic, harmless, text};
use crate::run::{BUILT_IN, BuiltIn, DEFAULT_MAX_STEPS, Options, Outcome, Program, Report, Streams, execute};
use crate::source::Disk;
use crate::source::names::stem_before;
use crate::territory::Territory;

#[derive(clap::Args)]
#[command(
    about = say("Ein Programm in einem Territorium ausführen", "Run a program on a territory"),
    after_help = help::examples(&[
        ("hamster run Lauf.ham", say("in Lauf.ter, sonst im leeren Territorium", "on Lauf.ter, else on the empty territory")),
        ("hamster run Lauf.ham feld.ter --window", say("im Fenster zusehen", "watch it in the window")),
        ("hamster run Lauf.ham --json --seed 1", say("wiederholbar, für ein Skript", "repeatably, for a script")),
        ("hamster run solitaire --trace moves.txt", say("ein eingebautes Programm", "a built-in program")),
    ]),
)]
pub(super) struct Run {
    #[arg(value_name = say("PROGRAMM", "PROGRAM"), help = program_help())]
    program: PathBuf,

    #[arg(value_name = say("TERRITORIUM", "TERRITORY"), help = say(
        "Eine .ter-Datei. Ohne Angabe gilt die gleichnamige neben dem Programm, sonst das leere Territorium",
        "A .ter file. The default is the one of the same name beside the program, else the empty territory",
    ))]
    territory: Option<PathBuf>,

    #[arg(short, long, help = say("Im Fenster zusehen, anhalten und zurückspulen", "Watch, pause and rewind it in a window"))]
    window: bool,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = say(
        "Legt den Zufall und die Reihenfolge der Threads fest",
        "Fix all randomness and the schedule of threads",
    ))]
    seed: Option<i64>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = say("Höchstens N Aktionen erlauben", "Allow at most N actions"))]
    max_actions: Option<u64>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, default_value_t = DEFAULT_MAX_STEPS, help = say(
        "Höchstens N Rechenschritte erlauben; 0 für keine Grenze",
        "Allow at most N steps of the machine; 0 for no limit",
    ))]
    max_steps: u64,

    #[arg(long, value_name = say("DATEI.ter", "FILE.ter"), help = say("Das Territorium am Ende speichern", "Write the final territory"))]
    save: Option<PathBuf>,

    #[arg(long, value_name = say("DATEI", "FILE"), help = say("Für jede Aktion eine Zeile schreiben", "Write a line for each action"))]
    trace: Option<PathBuf>,

    #[arg(long, value_name = say("DATEI.gif", "FILE.gif"), help = say("Den Lauf als Animation speichern", "Write the run as an animation"))]
    record: Option<PathBuf>,

    #[command(flatten)]
    classpath: Classpath,

    #[arg(long, help = say("Nur das Ergebnis als JSON ausgeben", "Print only the result, as JSON"))]
    json: bool,
}

fn program_help() -> String {
    let names: Vec<_> = BUILT_IN.iter().map(|each| each.name).collect();
    format!(
        "{} {}",
        say("Eine .ham-Datei oder ein eingebautes Programm:", "A .ham file or a built-in program:"),
        names.join(", ")
    )
}

impl Run {
    pub fn execute(self, console: &Console) -> Result<Status, Failure> {
        self.classpath.verify()?;
        let (program, territory) = match self.load() {
            Ok(loaded) => loaded,
            Err(report) => return Ok(self.conclude(&report, console)),
        };
        let mut outputs = self.outputs(&territory)?;
        if !self.json {
            self.name_territory(console);
            program.warnings.iter().for_each(|warning| console.report(warning));
        }
        let report = self.perform(&program, territory, &mut outputs)?;
        if !self.json {
            report.warnings.iter().skip(program.warnings.len()).for_each(|warning| console.report(warning));
            show_ending(&report, console);
        }
        let status = self.conclude(&report, console);
        outputs.finish(&report)?;
        Ok(status)
    }

    /// Says which territory a program runs on that was given none.
    fn name_territory(&self, console: &Console) {
        if self.territory.is_some() || BuiltIn::named(&self.program).is_some() {
            return;
        }
        let (program, expected) = (self.program.display(), self.program.with_extension("ter"));
        let expected = expected.display();
        let note = match Territory::file_beside(&self.program, &Disk) {
            Some(used) => {
                let used = used.strip_prefix(".").unwrap_or(&used).display();
                text!("Territorium: `{used}`", "Territory: `{used}`")
            }
            // Ordinary Java has no use for one.
            None if stem_before(&self.program, ".java").is_some() => return,
            None => {
                let offer = Territory::only_file_beside(&self.program, &Disk).map(|other| {
                    let other = other.strip_prefix(".").unwrap_or(&other).display();
                    text!(
                        " Im Ordner liegt `{other}`; nenne es nach `{program}`, um es zu benutzen.",
                        " The folder has `{other}`; name it after `{program}` to use it."
                    )
                });
                let offer = offer.unwrap_or_default();
                text!(
                    "Territorium: das leere, denn `{expected}` gibt es nicht.{offer}",
                    "Territory: the empty one, since there is no `{expected}`.{offer}"; offer
                )
            }
        };
        console.print_styled_error(harmless(note.get(console.language)));
    }

    fn outputs(&self, territory: &Territory) -> Result<Outputs<'_>, Failure> {
        Ok(Outputs {
            saved: self.save.as_deref().map(|path| OutputFile::create(path, "ter")).transpose()?,
            trace: self.trace.as_deref().map(|path| OutputFile::create(path, "txt")).transpose()?,
            trace_error: None,
            animation: self.record.as_deref().map(|path| Animation::create(path, territory)).transpose()?,
        })
    }

    fn conclude(&self, report: &Report, console: &Console) -> Status {
        if self.json {
            console.print_styled(report.to_json(console.language));
        } else if !report.outcome.has_started() {
            report.warnings.iter().chain(&report.errors).for_each(|each| console.report(each));
        }
        match report.outcome {
            Outcome::Finished => Status::Success,
            Outcome::InternalError => Status::Fault,
            outcome if outcome.has_started() => Status::Failed,
            _ => Status::Refused,
        }
    }

    fn options(&self) -> Options {
        // Short enough to type again.
        let seed = self.seed.unwrap_or_else(|| fastrand::i64(0..1_000_000));
        Options { seed, max_actions: self.max_actions, max_steps: (self.max_steps > 0).then_some(self.max_steps) }
    }

    /// The program, which also carries the territory's warnings, and the territory. Or why the run cannot start.
    fn load(&self) -> Result<(Program, Territory), Box<Report>> {
        let built_in = BuiltIn::named(&self.program);
        let (territory, mut warnings) = self.load_territory(built_in).map_err(Report::bad_territory)?;
        let compiled = match (built_in, BuiltIn::misspelt(&self.program)) {
            (Some(built_in), _) => Ok(built_in.program()),
            (None, Some(error)) if !self.program.exists() => Err(vec![error]),
            _ => Program::compile(&self.program, &self.classpath.folders, &Disk),
        };
        match compiled {
            Ok(mut program) => {
                program.warnings.append(&mut warnings);
                Ok((program, territory))
            }
            Err(diagnostics) => Err(Report::not_started(territory, [diagnostics, warnings].concat()).into()),
        }
    }

    fn load_territory(&self, built_in: Option<&BuiltIn>) -> Result<(Territory, Vec<Diagnostic>), Diagnostic> {
        let beside = || built_in.is_none().then(|| Territory::file_beside(&self.program, &Disk)).flatten();
        match self.territory.clone().or_else(beside) {
            Some(path) => {
                log::debug!("territory: {path:?}");
                Territory::read_from(&path, &Disk)
            }
            None => Ok((built_in.map(BuiltIn::territory).unwrap_or_default(), Vec::new())),
        }
    }

    /// Runs on the terminal's streams. What was watched in the window is told to them afterwards.
    fn perform(&self, program: &Program, territory: Territory, outputs: &mut Outputs) -> Result<Report, Failure> {
        let options = self.options();
        let files: Vec<_> = [&self.program].into_iter().chain(&self.territory).map(PathBuf::as_path).collect();
        let watched = self.window.then(|| watch(&files, program, territory.clone(), options)).transpose()?;
        if watched.as_ref().is_some_and(|(_, replay)| !replay.has_all_actions())
            && (outputs.trace.is_some() || outputs.animation.is_some())
        {
            return Err(Failure::Text(text!(
                "Das Fenster hat sich den Anfang dieses langen Laufs nicht gemerkt. Nimm `--trace` und `--record` ohne `--window`.",
                "The window has not kept the start of this long run. Use `--trace` and `--record` without `--window`."
            )));
        }
        let mut streams = Streams {
            input: Some(Box::new(io::stdin().lock())),
            echo: (!self.json).then(|| Box::new(io::BufWriter::new(io::stdout())) as Box<dyn Write>),
            // Someone who types the input has to see the prompts, even with `--json`.
            error_echo: (!self.json || io::stdin().is_terminal()).then(|| Box::new(io::stderr()) as Box<dyn Write>),
            trace: outputs.trace.as_mut().map(|trace| Box::new(&mut trace.draft) as Box<dyn Write>),
            trace_error: None,
        };
        log::debug!("running {:?} with {options:?}", self.program);
        let run = |host: &mut dyn Host| match watched {
            Some((report, replay)) => {
                replay.tell(host);
                report
            }
            None => execute(program, territory, &options, host),
        };
        let report = match &mut outputs.animation {
            Some(animation) => run(&mut animation.filming(&mut streams)),
            None => run(&mut streams),
        };
        log::debug!("{} after {} steps", report.outcome.name(), report.steps);
        outputs.trace_error = streams.trace_error;
        Ok(report)
    }
}

/// The files that a run writes.
struct Outputs<'a> {
    saved: Option<OutputFile<'a>>,
    trace: Option<OutputFile<'a>>,
    trace_error: Option<io::Error>,
    animation: Option<Animation<'a>>,
}

impl Outputs<'_> {
    /// Writes all that it can, and gives the first failure.
    fn finish(self, report: &Report) -> Result<(), Failure> {
        let trace = self.trace.map(|trace| trace.finish(self.trace_error));
        let saved = self.saved.map(|saved| saved.finish_with(report.territory.to_string().as_bytes()));
        let animation = self.animation.map(|animation| animation.finish(report));
        [trace, saved, animation].into_iter().flatten().collect()
    }
}

fn show_ending(report: &Report, console: &Console) {
    if !report.stdout.is_empty() && !report.stdout.ends_with('\n') {
        console.print("");
    }
    for explanation in report.explanations() {
        let (message, details) = (console.styled(&explanation.diagnostic), explanation.details(console.language));
        console.print_styled_error(format_args!("{message}{details}\n"));
    }
    console.print_styled(report.drawing().coloured());
    console.say(&report.summary());
}
