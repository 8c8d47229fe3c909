//! `hamster test`: holds hand-ins against an exercise.

mod job;
mod targets;
mod workers;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use job::Job;
use targets::Parts;
use workers::{Outcome, Workers};

use super::classpath::Classpath;
use super::pack::LoadedSheet;
use super::{Console, Failure, Status, help, progress, say};
use crate::diagnostic::{Diagnostic, Language, read_file, text};
use crate::grade::{Assessment, Class, Grade, Grouping, Marks, Results, Roster, Wanted, report};
use crate::source::Disk;

#[derive(clap::Args)]
#[command(
    about = say("Abgaben gegen eine Aufgabe testen", "Test hand-ins against an exercise"),
    after_help = help::examples(&[
        ("hamster test treppe", say("die Aufgabe selbst prüfen", "check the exercise itself")),
        ("hamster test treppe Lauf.ham", say("ein Programm testen", "test one program")),
        ("hamster test treppe moodle.zip --html 7b.html", say("eine Klasse, mit Bericht", "a class, with a report")),
    ]),
)]
pub(super) struct Test {
    #[arg(value_name = say("AUFGABE", "EXERCISE"), help = say(
        "Der Ordner einer Aufgabe, eines Blatts oder eines Pakets, oder ein Name aus `hamster exercises`",
        "The folder of an exercise, a sheet or a pack, or a name from `hamster exercises`",
    ))]
    exercise: PathBuf,

    #[arg(value_name = say("ABGABE", "SUBMISSION"), help = say(
        "Programme, Ordner und Zip-Dateien; sonst die Musterlösung, oder in einem Paket dein Programm",
        "Programs, folders and zip files; otherwise the model solution, or in a pack your program",
    ))]
    submissions: Vec<PathBuf>,

    #[arg(long, help = say("Nur das Ergebnis als JSON ausgeben", "Print only the result, as JSON"))]
    json: bool,

    #[arg(long, value_name = say("DATEI", "FILE"),
        help = say("Einen Bericht mit Bildern schreiben", "Write a report with pictures"))]
    html: Option<PathBuf>,

    #[arg(long, value_name = say("DATEI", "FILE"), help = say("Eine Tabelle für Excel schreiben", "Write a table for Excel"))]
    csv: Option<PathBuf>,

    #[arg(long, value_name = say("DATEI", "FILE"), help = say("JUnit-XML schreiben", "Write JUnit XML"))]
    junit: Option<PathBuf>,

    #[arg(long, value_name = say("DATEI.zip", "FILE.zip"), help = say(
        "Für jede Abgabe eine Seite schreiben, zum Hochladen in Moodle",
        "Write a page for each learner, to upload to Moodle",
    ))]
    feedback: Option<PathBuf>,

    #[arg(long, help = say("Das Feedback erklärt auch verdeckte Fälle", "The feedback explains hidden cases too"))]
    reveal: bool,

    #[arg(long, value_name = say("DATEI.csv", "FILE.csv"), help = say(
        "Moodles Bewertungstabelle oder eine Namensliste; alle darin bekommen eine Zeile",
        "Moodle's grading worksheet or a list of names; everyone in it gets a row",
    ))]
    roster: Option<PathBuf>,

    #[arg(long, value_name = say("DATEI.csv", "FILE.csv"), requires = "roster", help = say(
        "Die Bewertungstabelle von --roster ausgefüllt schreiben, zum Hochladen in Moodle",
        "Write the worksheet of --roster filled in, to upload to Moodle",
    ))]
    worksheet: Option<PathBuf>,

    #[arg(long, value_name = say("DATEI.csv", "FILE.csv"), help = say(
        "Eigene Punkte und Kommentare, unter den Überschriften Name oder ID, Punkte und Kommentar",
        "Your own marks, under the headings name or id, points and comment",
    ))]
    marks: Option<PathBuf>,

    #[arg(long, value_name = say("MUSTER", "PATTERN"), conflicts_with = "single", help = say(
        "Jeder Ordner und jede Datei, auf die es passt, ist eine Abgabe, etwa \"7*/*\"",
        "Each folder or file that matches is one learner, as with \"7*/*\"",
    ))]
    each: Option<String>,

    #[arg(long, help = say(
        "Jeden Ordner und jedes Zip ohne Moodles Namen als eine Abgabe werten, auch mit mehreren Programmen",
        "Take each folder or zip without Moodle's names as one hand-in, even if it has several programs",
    ))]
    single: bool,

    #[arg(long, value_name = "N", help = say(
        "So viele Abgaben gleichzeitig testen; sonst eine je Prozessorkern",
        "Test this many hand-ins at once; otherwise one for each core",
    ))]
    jobs: Option<NonZeroUsize>,

    #[command(flatten)]
    classpath: Classpath,

    /// Serves another `hamster test`, which sends the job.
    #[arg(long, hide = true)]
    worker: bool,
}

/// What is kept of the assessments.
#[derive(Default)]
struct Graded {
    grades: Vec<(usize, Grade)>,
    terminal: String,
    report: Parts,
    feedback: Parts,
}

impl Test {
    pub fn execute(self, console: &Console) -> Result<Status, Failure> {
        if self.worker {
            return Ok(workers::serve());
        }
        self.classpath.verify()?;
        let (job, language) = (self.job(console.language), console.language);
        let Ok(loaded) = job.load().map_err(|errors| errors.iter().for_each(|error| console.report(error))) else {
            return Ok(Status::Refused);
        };
        let (roster, marks) = self.lists()?;
        targets::verify_harmless(&self.targets(), &self.inputs(&loaded))?;
        let class = job.class(&loaded)?;
        let unwritable: Vec<Diagnostic> =
            self.targets().into_iter().filter_map(|path| targets::try_writing(path).err()).collect();
        unwritable.iter().for_each(|error| console.report(error));

        let mut graded = self.grade(&job, &loaded, &class)?;
        graded.grades.sort_by_key(|(index, _)| *index);
        let grades = graded.grades.drain(..).map(|(_, grade)| grade).collect();
        let mut results = Results::new(&loaded.sheet, &*loaded.files, grades, roster.as_ref(), &marks);
        results.warnings.splice(0..0, loaded.sheet.warnings().into_iter().chain(class.warnings));
        results.split = class.split;
        roster.iter().filter(|_| self.worksheet.is_some()).for_each(|roster| results.warn_of_worksheet(roster));
        if !graded.terminal.is_empty() {
            console.print_styled(&graded.terminal);
        }
        console.print_styled(if self.json {
            report::json(&results, language)
        } else {
            report::table(&results, language)
        });

        let failures = self.write_reports(&results, roster.as_ref(), &mut graded, language);
        failures
            .iter()
            .filter(|it| unwritable.iter().all(|said| said.message != it.message))
            .for_each(|it| console.report(it));
        if results.grades().any(|grade| grade.is_damaged) {
            return Err(text!(
                "Der Download ist beschädigt. Lade ihn neu herunter.",
                "The download is damaged. Download it again."
            )
            .into());
        }
        Ok(match results.grades().all(Grade::has_passed_all) {
            _ if !failures.is_empty() => Status::Refused,
            true => Status::Success,
            false => Status::Failed,
        })
    }

    fn job(&self, language: Language) -> Job {
        let all = |paths: &[PathBuf]| paths.iter().map(|path| path.as_os_str().to_owned()).collect();
        let lists = self.roster.iter().chain(&self.marks).chain(&self.classpath.folders).map(PathBuf::as_path);
        Job {
            exercise: self.exercise.clone().into(),
            submissions: all(&self.submissions),
            classpath: all(&self.classpath.folders),
            left_out: self.targets().into_iter().chain(lists).map(|path| path.as_os_str().to_owned()).collect(),
            grouping: self
                .each
                .clone()
                .map_or(if self.single { Grouping::Single } else { Grouping::Guess }, Grouping::Each),
            is_german: language == Language::German,
            wanted: Wanted {
                terminal: !self.json,
                report: self.html.is_some(),
                feedback: self.feedback.is_some(),
                reveal: self.reveal,
            },
        }
    }

    fn targets(&self) -> Vec<&Path> {
        [&self.html, &self.csv, &self.junit, &self.feedback, &self.worksheet]
            .into_iter()
            .flatten()
            .map(PathBuf::as_path)
            .collect()
    }

    fn inputs<'a>(&'a self, loaded: &'a LoadedSheet) -> Vec<&'a Path> {
        let named = self.submissions.iter().chain(&self.classpath.folders).chain(&self.roster).chain(&self.marks);
        named.chain([&self.exercise, &loaded.sheet.folder]).map(PathBuf::as_path).collect()
    }

    fn lists(&self) -> Result<(Option<Roster>, Marks), Diagnostic> {
        let roster = self.roster.as_deref().map(|path| {
            let roster = Roster::read(path, &read_file(path, &Disk)?)?;
            if self.worksheet.is_some() { roster.verify_worksheet(path).map(|()| roster) } else { Ok(roster) }
        });
        let marks = self.marks.as_deref().map(|path| Marks::read(path, &read_file(path, &Disk)?));
        Ok((roster.transpose()?, marks.transpose()?.unwrap_or_default()))
    }

    /// Assesses the hand-ins on all cores.
    fn grade(&self, job: &Job, loaded: &LoadedSheet, class: &Class) -> Result<Graded, Failure> {
        let (grader, hand_ins) = (job.grader(loaded, class), &class.hand_ins);
        let (bar, graded) = (progress::bar(hand_ins.len()), Mutex::new(Graded::default()));
        let keep = |index: usize, Assessment { grade, terminal, report, feedback }| {
            log::debug!("tested {}", grade.name);
            let mut graded = graded.lock().unwrap_or_else(PoisonError::into_inner);
            graded.grades.push((index, grade));
            graded.terminal += &terminal;
            graded.report.add(index, report);
            graded.feedback.add(index, feedback);
            bar.inc(1);
        };
        if let Some(workers) = Workers::new(job, &loaded.sheet, hand_ins) {
            let count = self.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
            workers.assess_all(count, &|index, outcome| match outcome {
                Outcome::Assessed(assessment) => keep(index, *assessment),
                Outcome::Lost => keep(index, grader.give_up(&hand_ins[index])),
                Outcome::NoWorker => keep(index, grader.assess(&hand_ins[index])),
            })?;
        } else {
            let ControlFlow::<std::convert::Infallible>::Continue(()) =
                grader.assess_all(hand_ins, |index, assessment| {
                    keep(index, assessment);
                    ControlFlow::Continue(())
                });
        }
        Ok(graded.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    /// Gives the errors of those that could not be written.
    fn write_reports(
        &self,
        results: &Results,
        roster: Option<&Roster>,
        graded: &mut Graded,
        language: Language,
    ) -> Vec<Diagnostic> {
        let Graded { report: page, feedback, .. } = graded;
        let written = [
            self.csv.as_deref().map(|path| targets::write(path, |out| report::csv(results, language, out))),
            self.junit.as_deref().map(|path| targets::write(path, |out| report::junit(results, language, out))),
            self.worksheet
                .as_deref()
                .zip(roster)
                .map(|(path, roster)| targets::write(path, |out| roster.write_worksheet(results, language, out))),
            self.html.as_deref().map(|path| {
                targets::write(path, |out| report::html(results, language, &mut |index| page.get(index), out))
            }),
            self.feedback.as_deref().map(|path| {
                targets::write(path, |out| {
                    report::feedback(results, language, self.reveal, &mut |index| feedback.get(index), out)
                })
            }),
        ];
        written.into_iter().flatten().filter_map(Result::err).collect()
    }
}
