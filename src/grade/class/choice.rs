//! Chooses the program for each task among a learner's files, and judges it.

use std::path::{Path, PathBuf};

use super::assignment::best_assignment;
use super::undecided;
use crate::diagnostic::{Text, text};
use crate::grade::entrant::Shape;
use crate::grade::handins::{Bundle, Candidate, Content, Likelihood, Unpacked, quoted};
use crate::grade::{Exercise, Failure, HandIn, Judgement, Sheet, Task, Verdict};
use crate::java::Outline;
use crate::run::Outcome;
use crate::source::names::{file_name, stem_before};
use crate::source::{Disk, Files, MemoryFiles, decode};

/// The most programs of one hand-in that are tried for a task.
const MAX_PROGRAMS: usize = 50;
/// Further programs are tried until the hand-in has cost this many steps, or twice what the cases allow.
const LEAST_EFFORT: u64 = 300_000_000;
/// What compiling costs, as steps: for each byte, and for a program that takes the compiler to its limit.
const STEPS_PER_BYTE: u64 = 100;
const STEPS_PER_REFUSAL: u64 = 150_000_000;
/// Where the classes without an owner lie for the compiler. No name in a hand-in holds a backslash.
pub(super) const LOOSE_FOLDER: &str = "\\loose";

/// One learner's programs with their verdicts.
pub(in crate::grade) struct Work {
    /// For each task, the path of the program that counts and what is said of it.
    pub tasks: Vec<(Option<PathBuf>, Judgement)>,
    /// Which programs were chosen and why, and what could not be read.
    pub notes: Vec<Text>,
    pub is_damaged: bool,
}

impl Work {
    pub fn of(sheet: &Sheet, hand_in: &HandIn, own_files: &dyn Files) -> Self {
        match &hand_in.content {
            Content::Files(bundle) => Self::of_files(sheet, bundle),
            Content::Program(path) if sheet.has_tasks => {
                let candidate = Candidate {
                    likelihood: Likelihood::Program,
                    path: path.clone(),
                    is_extracted: false,
                    is_class: false,
                };
                Chooser::new(sheet, &Disk, Vec::new(), None).choose(&[candidate], &[])
            }
            Content::Program(path) => Self::of_programs(sheet, |_| Some(path), &Disk),
            Content::Solutions => Self::of_programs(sheet, |exercise| exercise.solution.as_ref(), own_files),
        }
    }

    pub fn undecided(sheet: &Sheet, reason: Text) -> Self {
        let tasks = sheet.tasks.iter().map(|task| (None, task.exercise.fail_all(undecided(reason.clone())))).collect();
        Self { tasks, notes: Vec::new(), is_damaged: false }
    }

    fn of_programs<'a>(
        sheet: &'a Sheet,
        program: impl Fn(&'a Exercise) -> Option<&'a PathBuf>,
        files: &dyn Files,
    ) -> Self {
        let judge = |Task { exercise, .. }: &'a Task| match program(exercise) {
            Some(path) => (Some(path.clone()), exercise.examine(path, &[], files)),
            None => (None, missing(exercise, text!("Es gibt keine Musterlösung.", "There is no model solution."))),
        };
        Self { tasks: sheet.tasks.iter().map(judge).collect(), notes: Vec::new(), is_damaged: false }
    }

    fn of_files(sheet: &Sheet, bundle: &Bundle) -> Self {
        let unpacked = bundle.unpack(sheet);
        if unpacked.is_damaged {
            let reason = text!(
                "Der Download ist hier beschädigt. Lade ihn neu herunter.",
                "The download is damaged here. Download it again."
            );
            return Self { notes: unpacked.notes, is_damaged: true, ..Self::undecided(sheet, reason) };
        }
        let chooser = Chooser::new(sheet, &unpacked.files, unpacked.classpath(), Some((bundle, &unpacked)));
        let mut work = chooser.choose(&unpacked.programs, &unpacked.names);
        work.notes.extend(unpacked.notes.iter().cloned());
        if work.tasks.iter().all(|(program, _)| program.is_none())
            && !unpacked.names.is_empty()
            && work.notes.is_empty()
        {
            work.notes.push(nothing_among(&unpacked.names));
        }
        work
    }
}

struct Chooser<'a> {
    sheet: &'a Sheet,
    files: &'a dyn Files,
    classpath: Vec<PathBuf>,
    bundle: Option<(&'a Bundle, &'a Unpacked)>,
    /// The steps that are left for trying further programs.
    effort: u64,
    untried: usize,
}

/// A program that has been tried for a task.
struct Tried<'a> {
    program: &'a Candidate,
    judgement: Judgement,
}

impl<'a> Chooser<'a> {
    fn new(
        sheet: &'a Sheet,
        files: &'a dyn Files,
        classpath: Vec<PathBuf>,
        bundle: Option<(&'a Bundle, &'a Unpacked)>,
    ) -> Self {
        let allowed = sheet.cases().fold(0_u64, |sum, (_, case)| sum.saturating_add(case.trials[0].max_steps));
        Self { sheet, files, classpath, bundle, effort: allowed.saturating_mul(2).max(LEAST_EFFORT), untried: 0 }
    }

    fn text(&self, program: &Candidate) -> String {
        decode(&self.files.read(&program.path).unwrap_or_default())
    }

    /// A program with a task's name is that task's. The rest go where they earn most: nobody loses points for an
    /// old attempt left in the folder.
    fn choose(mut self, programs: &'a [Candidate], names: &[String]) -> Work {
        let sheet = self.sheet;
        let is_untouched = |program: &Candidate| {
            let text = self.text(program);
            sheet.tasks.iter().any(|task| task.exercise.is_untouched(&text))
        };
        let mut all: Vec<(bool, &Candidate)> =
            programs.iter().filter(|it| !sheet.is_teachers(&it.path)).map(|it| (is_untouched(it), it)).collect();
        all.sort_by_key(|&(is_untouched, it)| (is_untouched, it.likelihood, it.path.components().count(), &it.path));
        drop_copies(&mut all, sheet);
        let named: Vec<Vec<&Candidate>> = sheet.tasks.iter().map(|task| named_for(task, &all, sheet)).collect();
        let open = named.iter().filter(|named| named.is_empty()).count();
        // A task's starter is tried for that task only, and last.
        let is_spare = |task: &Task, program: &Candidate| {
            let is_anothers =
                sheet.tasks.iter().any(|other| is_named(other, program, sheet)) && !is_named(task, program, sheet);
            !is_anothers
        };
        let mut tried: Vec<Vec<Tried>> = Vec::new();
        for (task, named) in sheet.tasks.iter().zip(&named) {
            let spare = all.iter().map(|(_, program)| *program).filter(|program| is_spare(task, program));
            let pool = if named.is_empty() { spare.collect() } else { named.clone() };
            tried.push(self.try_all(&task.exercise, pool, open < 2 || !named.is_empty()));
        }
        let worth = |(task, tried): (&Task, &Vec<Tried>)| -> Vec<Option<i128>> {
            let of = |(rank, (_, program)): (usize, &(bool, &Candidate))| {
                Some(
                    worth(&task.exercise, &tried.iter().find(|it| it.program.path == program.path)?.judgement)
                        - rank as i128,
                )
            };
            all.iter().enumerate().map(of).collect()
        };
        let chosen = best_assignment(&sheet.tasks.iter().zip(&tried).map(worth).collect::<Vec<_>>());
        let counted: Vec<&Path> = chosen.iter().flatten().map(|&index| &*all[index].1.path).collect();
        let unused: Vec<&Path> = all
            .iter()
            .map(|(_, it)| it)
            .filter(|it| !it.is_class)
            .map(|it| &*it.path)
            .filter(|it| !counted.contains(it))
            .collect();
        let (mut tasks, mut notes) = (Vec::new(), Vec::new());
        for (((task, tried), index), named) in sheet.tasks.iter().zip(tried).zip(chosen).zip(&named) {
            let Some(Tried { program, judgement }) =
                index.and_then(|index| tried.into_iter().find(|it| it.program.path == all[index].1.path))
            else {
                tasks.push((None, missing(&task.exercise, why_missing(names, !all.is_empty()))));
                continue;
            };
            let path = shown(&program.path);
            if sheet.has_tasks && !is_named(task, program, sheet) {
                let name = &task.name;
                notes.push(text!("`{path}` zählt für die Aufgabe `{name}`.", "`{path}` counts for the task `{name}`."));
            } else if !sheet.has_tasks && !unused.is_empty() {
                notes.push(why_chosen(&path, &judgement, !named.is_empty(), &unused));
            }
            if program.is_extracted {
                notes.push(text!(
                    "Das Programm wurde aus dem Text von `{path}` gelesen.",
                    "The program was read from the text of `{path}`."
                ));
            }
            tasks.push((Some(program.path.clone()), judgement));
        }
        if sheet.has_tasks && !unused.is_empty() {
            let unused = quoted(unused.iter().map(|path| shown(path)));
            notes.push(text!("Für keine Aufgabe zählt: {unused}.", "Counted for no task: {unused}."));
        }
        if let untried @ 1.. = self.untried {
            notes.push(text!(
                "Über der Grenze von {MAX_PROGRAMS} Programmen oder der des Aufwands, und nicht versucht: {untried}.",
                "Past the limit of {MAX_PROGRAMS} programs or that of effort, and not tried: {untried}."
            ));
        }
        Work { tasks, notes, is_damaged: false }
    }

    /// With `wants_one`, it stops at the first that leaves nothing to wish for.
    fn try_all(&mut self, exercise: &Exercise, mut pool: Vec<&'a Candidate>, wants_one: bool) -> Vec<Tried<'a>> {
        pool.retain(|program| !program.is_class || exercise.calls_into(&self.text(program)));
        let mut tried: Vec<Tried> = Vec::new();
        for (index, &program) in pool.iter().enumerate() {
            if index == MAX_PROGRAMS || self.effort == 0 && index > 0 {
                self.untried = self.untried.max(pool.len() - index);
                break;
            }
            let judgement = self.examine(exercise, &program.path);
            let is_refused = |result: &crate::grade::CaseResult| {
                result.failure.as_ref().is_some_and(|it| it.code.starts_with("program-too"))
            };
            let bytes: usize = judgement.sources.iter().map(|file| file.text().len()).sum();
            let refusal = if judgement.results.iter().any(is_refused) { STEPS_PER_REFUSAL } else { 0 };
            self.effort =
                self.effort.saturating_sub(judgement.steps).saturating_sub(bytes as u64 * STEPS_PER_BYTE + refusal);
            let is_flawless = judgement.is_flawless();
            tried.push(Tried { program, judgement });
            if is_flawless && wants_one {
                break;
            }
        }
        tried
    }

    /// The classes without an owner come in only if the program does not compile without them.
    fn examine(&self, exercise: &Exercise, path: &Path) -> Judgement {
        let alone = exercise.examine(path, &self.classpath, self.files);
        let is_uncompiled = |judgement: &Judgement| {
            judgement
                .results
                .iter()
                .all(|it| matches!(it.verdict, Verdict::Stopped(Outcome::CompileError | Outcome::Unsupported)))
        };
        let Some((bundle, own)) = self.bundle.filter(|_| is_uncompiled(&alone)) else { return alone };
        let loose = bundle.unpack_shared(self.sheet);
        if loose.files.iter().next().is_none() {
            return alone;
        }
        let program = decode(&self.files.read(path).unwrap_or_default());
        let mut files: MemoryFiles = own.files.clone();
        for (path, bytes) in loose.files.iter().filter(|(_, bytes)| !replaces_library(&decode(bytes), &program)) {
            files.insert(Path::new(LOOSE_FOLDER).join(path), bytes);
        }
        let further = loose.classpath().into_iter().map(|folder| Path::new(LOOSE_FOLDER).join(folder));
        let mut helped =
            exercise.examine(path, &self.classpath.iter().cloned().chain(further).collect::<Vec<_>>(), &files);
        let used: Vec<String> = helped
            .sources
            .iter()
            .filter(|it| it.path().starts_with(LOOSE_FOLDER))
            .map(|it| file_name(it.path()))
            .collect();
        if is_uncompiled(&helped) || used.is_empty() {
            return alone;
        }
        let used = quoted(used);
        helped.notes.push(text!(
            "Das Programm benutzt, was lose neben den Abgaben liegt: {used}.",
            "The program uses what lies loose beside the hand-ins: {used}."
        ));
        helped
    }
}

/// Whether a class file declares a name that the program has from the library.
fn replaces_library(class_file: &str, program: &str) -> bool {
    let Shape { classes, package, .. } = Shape::of(class_file);
    let is_seen =
        |package: &str| package == "java.lang" || package.starts_with("de.hamster") || program.contains(package);
    let library = Outline::library().filter_map(|(name, _)| name.rsplit_once('.'));
    library
        .filter(|(_, name)| classes.iter().any(|class| class == name))
        .any(|(own, _)| is_seen(own) || package.as_deref() == Some(own))
}

/// A backup or a generated file counts only where there is no proper program of its own, or none at all.
fn drop_copies(all: &mut Vec<(bool, &Candidate)>, sheet: &Sheet) {
    let front = |program: &Candidate| {
        program.path.with_file_name(file_name(&program.path).split('.').next().unwrap_or_default())
    };
    let is_proper = |program: &Candidate| stem_before(&program.path, ".ham").is_some();
    let proper: Vec<PathBuf> = all
        .iter()
        .filter(|(is_untouched, it)| !is_untouched && is_proper(it) && it.likelihood == Likelihood::Program)
        .map(|(_, it)| front(it))
        .collect();
    let has_original = |program: &Candidate| proper.contains(&front(program));
    let is_enough = proper.len() >= sheet.tasks.len();
    all.retain(|(_, program)| match program.likelihood {
        Likelihood::Misnamed => {
            let is_meant = program.is_extracted || stem_before(&program.path, ".java").is_some();
            !has_original(program) && (!is_enough || is_meant || sheet.asks_for(&program.path))
        }
        Likelihood::Generated => !has_original(program) && !is_enough,
        Likelihood::Program | Likelihood::Fragment => true,
    });
}

/// Where tasks share a name, as those of a pack do, the folder tells whose it is.
fn is_named(task: &Task, program: &Candidate, sheet: &Sheet) -> bool {
    let is_shared = sheet.tasks.iter().filter(|other| other.exercise.asks_for(&program.path)).count() > 1;
    task.exercise.asks_for(&program.path)
        && (!is_shared || program.path.parent().is_some_and(|folder| folder.ends_with(&task.name)))
}

/// The programs with the task's name that the learner has worked on, and of those the ones nearest the top.
fn named_for<'a>(task: &Task, all: &[(bool, &'a Candidate)], sheet: &Sheet) -> Vec<&'a Candidate> {
    if !task.exercise.knows_starter() {
        return Vec::new();
    }
    let is_usable = |program: &Candidate| !program.is_class || task.exercise.has_calls();
    let named = all
        .iter()
        .filter(|(is_untouched, it)| !is_untouched && is_usable(it) && is_named(task, it, sheet))
        .map(|(_, it)| *it);
    let rank = |program: &Candidate| (stem_before(&program.path, ".ham").is_none(), program.path.components().count());
    let best = named.clone().map(rank).min();
    named.filter(|program| Some(rank(program)) == best).collect()
}

/// Points count most, then the cases passed, then that the teacher has to look, then that the program fits the task.
fn worth(exercise: &Exercise, judgement: &Judgement) -> i128 {
    let is_undecided = judgement.results.iter().any(|result| result.verdict.is_undecided());
    let fits = judgement.results.iter().all(|result| result.failure.as_ref().is_none_or(|it| it.code != "call-misfit"));
    let points = (judgement.points(exercise) * 1000.0).round() as i128;
    (points << 60)
        + ((judgement.passed() as i128) << 40)
        + (i128::from(is_undecided) << 32)
        + (i128::from(fits) << 26)
        + (1 << 20)
}

fn shown(path: &Path) -> String {
    crate::grade::handins::one_line(&path.to_string_lossy().replace('\\', "/"))
}

fn why_chosen(chosen: &str, judgement: &Judgement, is_named: bool, others: &[&Path]) -> Text {
    let why = match judgement.passed() {
        _ if is_named => text!("es hat den verlangten Namen", "it has the name that was asked for"),
        _ if judgement.is_flawless() => text!("es besteht alle Fälle", "it passes every case"),
        0 => text!("keines besteht einen Fall", "none passes a case"),
        _ => text!("kein anderes erreicht mehr Punkte", "no other earns more points"),
    };
    let others = quoted(others.iter().map(|path| shown(path)));
    text!("Gewertet wird `{chosen}` und nicht {others}: {why}.", "`{chosen}` was chosen over {others}: {why}."; why)
}

fn missing(exercise: &Exercise, reason: Text) -> Judgement {
    exercise.fail_all((Verdict::Missing, Failure::because("missing", reason)))
}

fn why_missing(names: &[String], has_programs: bool) -> Text {
    match names {
        _ if has_programs => {
            text!("Die Abgabe enthält kein Programm für diese Aufgabe.", "The hand-in holds no program for this task.")
        }
        [] => text!("Die Abgabe ist leer.", "The hand-in is empty."),
        names => nothing_among(names),
    }
}

fn nothing_among(names: &[String]) -> Text {
    let names = quoted(names);
    text!(
        "Die Abgabe enthält kein lesbares Programm, sondern {names}.",
        "The hand-in holds no program that can be read, but {names}."
    )
}
