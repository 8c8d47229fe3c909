//! `hamster test`: holds hand-ins against an exercise.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use rayon::prelude::*;

use super::exercises::Loaded;
use super::{Console, Failure, Status, help, progress, say};
use crate::diagnostic::{Diagnostic, Language, text, write_failure};
use crate::grade::report::{self, Audience, Pages};
use crate::grade::{Assessment, Exercise, Grade, Grouping, HandIn, assess, collect};
use crate::source::Draft;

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
        "Der Ordner einer Aufgabe oder eines Pakets, oder ein Name aus `hamster exercises`",
        "The folder of an exercise or a pack, or a name from `hamster exercises`",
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
}

type Table = fn(&Exercise, &[Grade], Language, &mut dyn Write) -> io::Result<()>;

impl Test {
    pub fn execute(self, console: &Console) -> Result<Status, Failure> {
        let Some(loaded) = Loaded::from(&self.exercise, console) else { return Ok(Status::Refused) };
        let (exercise, language) = (&loaded.exercise, console.language);
        let hand_ins = self.hand_ins(exercise)?;
        self.verify_targets()?;
        let mut pages = Vec::new();
        for (path, audience) in [(&self.html, Audience::Teacher), (&self.feedback, Audience::Learner)] {
            if let Some(path) = path {
                pages.push((
                    path,
                    Pages::new(exercise, language, audience, path).map_err(|error| write_failure(path, &error))?,
                ));
            }
        }

        let details = OnceLock::new();
        let grades = self.grade(&loaded, &hand_ins, |index, assessment| {
            if hand_ins.len() == 1 && !self.json {
                details.get_or_init(|| report::details(exercise, assessment, language));
            }
            pages
                .iter()
                .try_for_each(|(path, pages)| pages.add(index, assessment).map_err(|error| write_failure(path, &error)))
        })?;
        details.into_inner().flatten().inspect(|details| console.print_styled(details));
        console.print_styled(if self.json { report::json } else { report::table }(exercise, &grades, language));

        for (path, table) in [(&self.csv, report::csv as Table), (&self.junit, report::junit)] {
            path.iter().try_for_each(|path| write(path, |out| table(exercise, &grades, language, out)))?;
        }
        pages.iter().try_for_each(|(path, pages)| write(path, |out| pages.write(&grades, out)))?;
        Ok(if grades.iter().all(Grade::has_passed_all) { Status::Success } else { Status::Failed })
    }

    fn hand_ins(&self, exercise: &Exercise) -> Result<Vec<HandIn>, Failure> {
        match (&self.submissions[..], &exercise.solution) {
            ([], Some(solution)) => Ok(vec![HandIn::of_program(solution)]),
            ([], None) if exercise.is_pack => Ok(collect(std::slice::from_ref(&exercise.folder), Grouping::Single)?),
            ([], None) => Err(text!(
                "Die Aufgabe hat keine Musterlösung. Nenne eine Abgabe, die getestet werden soll.",
                "The exercise has no model solution. Name a submission to test."
            )
            .into()),
            (paths, _) => Ok(collect(paths, if self.single { Grouping::Single } else { Grouping::Guess })?),
        }
    }

    /// Shows before the work that a report cannot be written, or would replace a hand-in or another report.
    fn verify_targets(&self) -> Result<(), Failure> {
        let identity = |path: &PathBuf| std::fs::canonicalize(path).or_else(|_| std::path::absolute(path)).ok();
        let mut taken: Vec<_> = self.submissions.iter().map(identity).collect();
        for path in [&self.html, &self.csv, &self.junit, &self.feedback].into_iter().flatten() {
            let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
            if taken.contains(&identity(path)) || ["ham", "ter", "toml"].iter().any(|input| extension == *input) {
                let path = path.display();
                return Err(text!(
                    "Unter `{path}` könnte ein Bericht eine Abgabe, die Aufgabe oder einen anderen Bericht ersetzen. Wähle einen anderen Namen.",
                    "As `{path}`, a report could replace a hand-in, the exercise or another report. Choose another name."
                )
                .into());
            }
            taken.push(identity(path));
            Draft::create(path).map_err(|error| write_failure(path, &error))?;
        }
        Ok(())
    }

    /// Assesses the hand-ins on all cores. `note` sees each in full, before only its grade is kept.
    fn grade(
        &self,
        loaded: &Loaded,
        hand_ins: &[HandIn],
        note: impl Fn(usize, &Assessment) -> Result<(), Diagnostic> + Sync,
    ) -> Result<Vec<Grade>, Failure> {
        let jobs = self.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.min(hand_ins.len())).build();
        let pool = pool.map_err(|error| {
            text!("Threads lassen sich nicht starten: {error}", "Threads cannot be started: {error}")
        })?;
        let bar = progress::bar(hand_ins.len());
        let grade = |(index, hand_in): (usize, &HandIn)| {
            log::debug!("testing {}", hand_in.name);
            let assessment = assess(&loaded.exercise, hand_in, &*loaded.files);
            bar.inc(1);
            note(index, &assessment).map(|()| assessment.grade)
        };
        Ok(pool.install(|| hand_ins.par_iter().with_max_len(1).enumerate().map(grade).collect::<Result<_, _>>())?)
    }
}

fn write(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Diagnostic> {
    let written = Draft::create(path).and_then(|mut draft| content(&mut draft).and_then(|()| draft.finish()));
    written.map_err(|error| write_failure(path, &error))
}
