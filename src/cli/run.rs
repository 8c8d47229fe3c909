//! `hamster run`: runs a program on a territory.

pub(super) mod loading;
mod table;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use super::classpath::Classpath;
use super::output::OutputFile;
use super::pictures::Animation;
use super::watch::watch;
use super::{Console, Failure, Status, help, say};
use crate::api::Host;
use crate::diagnostic::text;
use crate::run::explore::Schedule;
use crate::run::{BUILT_IN, DEFAULT_MAX_STEPS, Options, Outcome, Program, Report, Streams, execute_with_table};
use crate::territory::Territory;
use loading::{load, name_territory};
use table::{MOST_ROWS, TableFile};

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

    #[arg(long, value_name = say("DATEI.csv", "FILE.csv"), help = say(
        "Eine Ablauftabelle schreiben: jede Zeile, die läuft, mit den Variablen danach",
        "Write a trace table: each line that runs, with the variables after it",
    ))]
    table: Option<PathBuf>,

    #[arg(long, value_name = "TEXT", help = say(
        "Einen Lauf wiederholen, den `hamster explore` gefunden hat",
        "Repeat a run that `hamster explore` has found",
    ))]
    schedule: Option<String>,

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
        let (program, territory) = match load(&self.program, self.territory.as_deref(), &self.classpath) {
            Ok(loaded) => loaded,
            Err(report) => return Ok(self.conclude(&report, console)),
        };
        let schedule = self.schedule.as_deref().map(|text| Schedule::read(text, &program, &territory)).transpose();
        let program = match schedule.map_err(|message| message.about(&self.program))? {
            Some(schedule) => program.following(schedule),
            None => program,
        };
        let mut outputs = self.outputs(&program, &territory)?;
        if !self.json {
            name_territory(&self.program, self.territory.as_deref(), console);
            program.warnings.iter().for_each(|warning| console.report(warning));
        }
        let report = self.perform(&program, territory, &mut outputs)?;
        if !self.json {
            report.warnings.iter().skip(program.warnings.len()).for_each(|warning| console.report(warning));
            show_ending(&report, console);
        }
        let status = self.conclude(&report, console);
        outputs.finish(&report, console)?;
        Ok(status)
    }

    fn outputs(&self, program: &Program, territory: &Territory) -> Result<Outputs<'_>, Failure> {
        Ok(Outputs {
            saved: self.save.as_deref().map(|path| OutputFile::create(path, "ter")).transpose()?,
            trace: self.trace.as_deref().map(|path| OutputFile::create(path, "txt")).transpose()?,
            trace_error: None,
            table: self.table.as_deref().map(|path| TableFile::create(path, program)).transpose()?,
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
        let most_rows = if outputs.table.is_some() { MOST_ROWS } else { 0 };
        let run = |host: &mut dyn Host| match watched {
            Some((report, replay)) => {
                let table = (most_rows > 0).then(|| replay.table(most_rows)).flatten();
                replay.tell(host);
                (report, table)
            }
            None => execute_with_table(program, territory, &options, host, most_rows),
        };
        let (report, table) = match &mut outputs.animation {
            Some(animation) => run(&mut animation.filming(&mut streams)),
            None => run(&mut streams),
        };
        log::debug!("{} after {} steps", report.outcome.name(), report.steps);
        outputs.trace_error = streams.trace_error;
        if let Some(file) = &mut outputs.table {
            file.table = table;
        }
        Ok(report)
    }
}

/// The files that a run writes.
struct Outputs<'a> {
    saved: Option<OutputFile<'a>>,
    trace: Option<OutputFile<'a>>,
    trace_error: Option<io::Error>,
    table: Option<TableFile<'a>>,
    animation: Option<Animation<'a>>,
}

impl Outputs<'_> {
    /// Writes all that it can, and gives the first failure.
    fn finish(self, report: &Report, console: &Console) -> Result<(), Failure> {
        let trace = self.trace.map(|trace| trace.finish(self.trace_error));
        let saved = self.saved.map(|saved| saved.finish_with(report.territory.to_string().as_bytes()));
        let animation = self.animation.map(|animation| animation.finish(report));
        let table = self.table.map(|table| table.finish(console));
        [trace, saved, animation, table].into_iter().flatten().collect()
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
