//! `hamster explore`: searches the schedules of a program's threads for faults.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::classpath::Classpath;
use super::run::loading::{load, name_territory, run_command};
use super::{Console, Failure, Status, help, progress, say};
use crate::api::Host;
use crate::diagnostic::{harmless, text};
use crate::run::Streams;
use crate::run::explore::{DEFAULT_SEARCH_WORK, Exploration, Explorer, SearchBudget, SearchProgress};

#[derive(clap::Args)]
#[command(
    about = say(
        "Die Reihenfolgen der Threads nach Verklemmungen, Fehlern und Wettläufen durchsuchen",
        "Search the schedules of threads for deadlocks, exceptions and data races",
    ),
    after_help = help::examples(&[
        ("hamster explore Philosophen.ham", say("einige Sekunden lang suchen", "search for a few seconds")),
        ("hamster explore Lager.ham feld.ter --runs 500000", say("länger suchen", "search for longer")),
    ]),
)]
pub(super) struct Explore {
    #[arg(value_name = say("PROGRAMM", "PROGRAM"), help = say("Ein Programm mit Threads", "A program with threads"))]
    program: PathBuf,

    #[arg(value_name = say("TERRITORIUM", "TERRITORY"), help = say(
        "Eine .ter-Datei. Ohne Angabe gilt die gleichnamige neben dem Programm, sonst das leere Territorium",
        "A .ter file. The default is the one of the same name beside the program, else the empty territory",
    ))]
    territory: Option<PathBuf>,

    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..), help = say(
        "Nach N Läufen aufhören statt nach einigen Sekunden",
        "Stop after N runs instead of after a few seconds",
    ))]
    runs: Option<u64>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, default_value_t = 0, help = say(
        "Legt die Zufallszahlen des Programms fest",
        "Fix the program's random numbers",
    ))]
    seed: i64,

    #[command(flatten)]
    classpath: Classpath,

    #[arg(long, help = say("Nur das Ergebnis als JSON ausgeben", "Print only the result, as JSON"))]
    json: bool,
}

impl Explore {
    pub fn execute(self, console: &Console) -> Result<Status, Failure> {
        self.classpath.verify()?;
        let (program, territory) = match load(&self.program, self.territory.as_deref(), &self.classpath) {
            Ok(loaded) => loaded,
            Err(report) if self.json => {
                console.print_styled(Exploration::default().to_json(&report.errors, console.language));
                return Ok(Status::Refused);
            }
            Err(report) => {
                report.warnings.iter().chain(&report.errors).for_each(|each| console.report(each));
                return Ok(Status::Refused);
            }
        };
        let budget = self.runs.map_or(SearchBudget::Work(DEFAULT_SEARCH_WORK), SearchBudget::Runs);
        let explorer = Explorer::new(&program, territory, self.seed, budget).ok_or_else(|| {
            text!(
                "Die eingebauten Programme haben keine Threads. Nenne eine `.ham`-Datei.",
                "The built-in programs have no threads. Name a `.ham` file."
            )
        })?;
        if !self.json {
            name_territory(&self.program, self.territory.as_deref(), console);
            program.warnings.iter().for_each(|warning| console.report(warning));
        }
        let exploration = search(explorer);
        if self.json {
            console.print_styled(exploration.to_json(&[], console.language));
        } else {
            self.show(&exploration, console);
        }
        Ok(if exploration.findings.is_empty() { Status::Success } else { Status::Failed })
    }

    fn show(&self, exploration: &Exploration, console: &Console) {
        let mut words: Vec<&Path> = [&*self.program].into_iter().chain(self.territory.as_deref()).collect();
        words.extend(self.classpath.folders.iter().flat_map(|folder| [Path::new("--classpath"), folder]));
        let (command, label) = (run_command(&words), console.language.pick("So siehst du es", "To see it"));
        for finding in &exploration.findings {
            let (message, schedule) = (console.styled(&finding.explanation.diagnostic), &finding.schedule);
            let (details, command) = (finding.explanation.details(console.language), harmless(&command));
            console
                .print_styled(format_args!("{message}{details}\n{label}: {command} --window --schedule {schedule}\n"));
        }
        console.say(&exploration.summary());
    }
}

fn search(mut explorer: Explorer) -> Exploration {
    let prompts = io::stdin().is_terminal().then(|| Box::new(io::stderr()) as Box<dyn Write>);
    let mut streams = Streams { input: Some(Box::new(io::stdin().lock())), error_echo: prompts, ..Streams::default() };
    let bar = progress::bar(100);
    loop {
        match explorer.work() {
            SearchProgress::Underway => bar.set_position(explorer.percent()),
            SearchProgress::NeedsInput(prompt) => explorer.give_input(bar.suspend(|| streams.read_line(&prompt))),
            SearchProgress::Done => return explorer.result(),
        }
    }
}
