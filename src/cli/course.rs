//! `hamster course`: the lessons and exercises in the terminal. Work and progress lie in the current folder.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::console::save;
use super::exercises::write_folder;
use super::{Console, Failure, Status, help, say};
use crate::diagnostic::{Language, read_file, text};
use crate::grade::{Chapter, Exercise, Step};
use crate::source::{Disk, decode};

const PROGRESS_FILE: &str = "course-progress.toml";
const VERSION: u32 = 1;

#[derive(clap::Args)]
#[command(
    about = say("Den Kurs im Terminal machen", "Take the course in the terminal"),
    after_help = help::examples(&[
        ("hamster course", say("die Kapitel, und wo es weitergeht", "the chapters, and where to go on")),
        ("hamster course loops", say("die Lektion eines Kapitels", "the lesson of a chapter")),
        ("hamster course corridor", say("eine Aufgabe anlegen, und danach prüfen", "set up an exercise, and from then on check it")),
        ("hamster course corridor --hints 1", say("der erste Tipp", "the first hint")),
    ]),
)]
pub(super) struct Course {
    #[arg(help = say("Ein Kapitel oder eine Aufgabe", "A chapter or an exercise"))]
    name: Option<String>,

    #[arg(long, value_name = "N", requires = "name",
        help = say("Die Aufgabe und so viele Tipps zeigen, statt zu prüfen", "Show the task and this many hints, in place of checking"))]
    hints: Option<usize>,
}

#[derive(Serialize, Deserialize)]
struct Progress {
    version: u32,
    solved: BTreeSet<String>,
}

impl Progress {
    fn load() -> Result<Self, Failure> {
        let path = Path::new(PROGRESS_FILE);
        if !path.exists() {
            return Ok(Self { version: VERSION, solved: BTreeSet::new() });
        }
        match toml::from_str::<Self>(&decode(&read_file(path, &Disk)?)) {
            Ok(progress) if progress.version == VERSION => Ok(progress),
            _ => Err(text!(
                "`{PROGRESS_FILE}` ist beschädigt oder stammt aus einer neueren Fassung. Ohne die Datei beginnen die Haken von vorn.",
                "`{PROGRESS_FILE}` is damaged or comes from a newer version. Without the file, the ticks start afresh."
            )
            .into()),
        }
    }
}

impl Course {
    pub fn execute(self, console: &Console) -> Result<Status, Failure> {
        let progress = Progress::load()?;
        let Some(name) = &self.name else {
            list(&progress, console);
            return Ok(Status::Success);
        };
        let step = Step::named(name).ok_or_else(|| {
            text!(
                "`{name}` kommt im Kurs nicht vor. `hamster course` zählt alles auf.",
                "`{name}` is not part of the course. `hamster course` lists it all."
            )
        })?;
        let (folder, language) = (Path::new(name), console.language);
        let mut programs = [language, Language::German, Language::English].map(|each| folder.join(step.program(each)));
        programs.sort_by_key(|path| !path.exists());
        let [program, ..] = programs;
        let is_begun = program.exists();
        if !is_begun {
            let files = step.files_for_learners(language).map_err(|mut errors| errors.swap_remove(0))?;
            write_folder(folder, &files, Path::new(""))?;
        }
        console.print(format_args!("{}\n", step.title().get(language)));
        let path = program.display();
        if let Step::Lesson(chapter) = step {
            console.say(&chapter.lesson);
            console.say(&text!(
                "Das Beispiel startet mit: hamster run {path}",
                "Run the example with: hamster run {path}"
            ));
            point_to(step.next(), console);
            return Ok(Status::Success);
        }
        let loaded =
            Exercise::load(folder, &Disk).map_err(|errors| errors.iter().for_each(|error| console.report(error)));
        let Ok(exercise) = loaded else { return Ok(Status::Refused) };
        if is_begun && self.hints.is_none() {
            return check(step, &exercise, &program, progress, console);
        }
        console.say(&exercise.task);
        for (number, hint) in (1..).zip(exercise.hints.iter().cloned()).take(self.hints.unwrap_or(0)) {
            let all = exercise.hints.len();
            console.say(&text!("\nTipp {number} von {all}: {hint}", "\nHint {number} of {all}: {hint}"; hint));
        }
        if let Some(case) = exercise.cases.iter().find(|case| case.territory.is_some()) {
            console.print(format_args!("\n{}", case.trials[0].start.drawing()));
        }
        console.say(&text!(
            "\nSchreibe dein Programm in {path}. Prüfe es mit: hamster course {name}",
            "\nWrite your program in {path}. Check it with: hamster course {name}"
        ));
        Ok(Status::Success)
    }
}

fn list(progress: &Progress, console: &Console) {
    let width = Chapter::all().iter().flat_map(Chapter::steps).map(|step| step.name().len()).max().unwrap_or(0);
    for step in Chapter::all().iter().flat_map(Chapter::steps) {
        let (name, title) = (step.name(), step.title().get(console.language));
        match step {
            Step::Lesson(_) => console.print(format_args!("{name:width$}      {title}")),
            Step::Exercise(_) => {
                let tick = if progress.solved.contains(name) { '✓' } else { '·' };
                console.print(format_args!("  {tick} {name:width$}    {title}"));
            }
        }
    }
    point_to(Step::to_go_on(|shipped| progress.solved.contains(shipped.name)), console);
}

fn check(
    step: Step,
    exercise: &Exercise,
    program: &Path,
    mut progress: Progress,
    console: &Console,
) -> Result<Status, Failure> {
    let (results, language, name) = (exercise.judge(program, &Disk), console.language, step.name());
    for (case, result) in exercise.cases.iter().zip(&results) {
        console.print(format_args!("{}: {}", case.name, result.verdict.label().get(language)));
    }
    if let Some(failure) = results.iter().find_map(|result| result.failure.as_ref()) {
        console.print(format_args!("\n{}", failure.reason.get(language)));
        console.say(&text!(
            "Mehr dazu: hamster test {name}\nEin Tipp: hamster course {name} --hints 1",
            "More about it: hamster test {name}\nA hint: hamster course {name} --hints 1"
        ));
        return Ok(Status::Failed);
    }
    progress.solved.insert(name.to_owned());
    save(Path::new(PROGRESS_FILE), toml::to_string(&progress).expect("plain data serialises").as_bytes())?;
    console.say(&text!("Alles richtig!", "All correct!"));
    point_to(step.next(), console);
    Ok(Status::Success)
}

fn point_to(step: Option<Step>, console: &Console) {
    if let Some(name) = step.map(Step::name) {
        console.say(&text!("\nWeiter geht es mit: hamster course {name}", "\nGo on with: hamster course {name}"));
    }
}
