//! Assesses one hand-in: chooses its program, judges it, and boils the result down to a line of the class's table.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

use super::handins::{Content, Likelihood, Unpacked};
use super::output::abridged;
use super::{CaseResult, Exercise, Failure, HandIn, Verdict};
use crate::diagnostic::{Text, text};
use crate::run::Outcome;
use crate::source::{Disk, Files};

/// The most programs of one hand-in that are tried.
const MAX_PROGRAMS: usize = 50;
/// The most of them that a note names.
const MAX_NAMED: usize = 5;

/// All that is known of a hand-in. It holds territories and sources, so it is dropped once it has been reported.
pub(crate) struct Assessment {
    pub grade: Grade,
    /// One for each case.
    pub results: Vec<CaseResult>,
}

/// What is kept of each learner until the whole class is done.
pub(crate) struct Grade {
    pub name: String,
    pub moodle_folder: Option<String>,
    /// The name of the program that was judged.
    pub file: Option<String>,
    /// Which program was chosen and why, and what could not be read.
    pub notes: Vec<Text>,
    /// One for each case.
    pub marks: Vec<Mark>,
    pub points: f64,
}

pub(crate) struct Mark {
    pub verdict: Verdict,
    /// Why the case is not passed.
    pub reason: Option<Text>,
    /// The file and the line to blame.
    pub line: Option<(String, u32)>,
}

impl Grade {
    pub fn passed(&self) -> usize {
        self.marks.iter().filter(|mark| mark.verdict == Verdict::Passed).count()
    }

    pub fn has_passed_all(&self) -> bool {
        self.passed() == self.marks.len()
    }
}

struct Choice {
    program: Option<PathBuf>,
    results: Vec<CaseResult>,
    notes: Vec<Text>,
}

/// `own_files` is where the exercise came from, which is where its model solution is read.
pub(crate) fn assess(exercise: &Exercise, hand_in: &HandIn, own_files: &dyn Files) -> Assessment {
    let choose = || match &hand_in.content {
        Content::Files(bundle) => choose(exercise, bundle.unpack()),
        Content::Program(path) => {
            let files = if exercise.solution.as_ref() == Some(path) { own_files } else { &Disk };
            Choice { program: Some(path.clone()), results: exercise.judge(path, files), notes: Vec::new() }
        }
    };
    // A bug that one hand-in brings out must not cost the class its results.
    let Choice { program, results, notes } = panic::catch_unwind(AssertUnwindSafe(choose)).unwrap_or_else(|_| {
        let reason = text!(
            "Ein Fehler in hamster selbst hat die Prüfung verhindert.",
            "A fault in hamster itself prevented the test."
        );
        let results =
            exercise.fail_all((Verdict::Stopped(Outcome::InternalError), Failure::because("fault", reason))).results;
        Choice { program: None, results, notes: Vec::new() }
    });
    let mark = |result: &CaseResult| {
        let place = result.failure.as_ref().and_then(|failure| failure.place.as_ref());
        Mark {
            verdict: result.verdict,
            reason: result.failure.as_ref().map(|failure| failure.reason.clone()),
            line: place.map(|place| (abridged(&place.file.name()), place.line())),
        }
    };
    let grade = Grade {
        name: hand_in.name.clone(),
        moodle_folder: hand_in.moodle_folder.clone(),
        file: program.as_deref().and_then(Path::file_name).map(|name| abridged(&name.to_string_lossy())),
        notes,
        marks: results.iter().map(mark).collect(),
        points: points(exercise, &results),
    };
    Assessment { grade, results }
}

fn points(exercise: &Exercise, results: &[CaseResult]) -> f64 {
    let passed = exercise.cases.iter().zip(results).filter(|(_, result)| result.verdict == Verdict::Passed);
    passed.fold(0.0, |sum, (case, _)| sum + case.points)
}

/// Of several programs, the one that does best counts: nobody loses points for an old attempt left in the folder.
fn choose(exercise: &Exercise, unpacked: Unpacked) -> Choice {
    let (candidates, classpath) = (candidates(exercise, &unpacked), unpacked.classpath());
    let Unpacked { files, mut notes, names, .. } = unpacked;
    let mut best: Option<(_, &PathBuf, Vec<CaseResult>)> = None;
    for path in candidates.iter().take(MAX_PROGRAMS) {
        let results = exercise.examine(path, &classpath, &files).results;
        let passed = results.iter().filter(|result| result.verdict == Verdict::Passed).count();
        let score = (points(exercise, &results), passed);
        if best.as_ref().is_none_or(|(best, ..)| score > *best) {
            best = Some((score, path, results));
        }
        if passed == exercise.cases.len() {
            break;
        }
    }
    let Some(((_, passed), path, results)) = best else {
        return Choice {
            program: None,
            results: exercise.fail_all((Verdict::Missing, Failure::because("missing", missing(&names)))).results,
            notes,
        };
    };
    if candidates.len() > 1 {
        notes.insert(0, why_chosen(exercise, path, passed, &candidates));
    }
    Choice { program: Some(path.clone()), results, notes }
}

/// The likeliest first. Files with other extensions count only where there is no proper program.
fn candidates(exercise: &Exercise, unpacked: &Unpacked) -> Vec<PathBuf> {
    let mut programs: Vec<_> = unpacked.programs.iter().filter(|(_, path)| !exercise.is_teachers(path)).collect();
    let is_untouched = |path: &Path| unpacked.files.read(path).ok() == exercise.starter;
    if programs.iter().any(|(likelihood, path)| *likelihood == Likelihood::Program && !is_untouched(path)) {
        programs.retain(|(likelihood, _)| *likelihood != Likelihood::Misnamed);
    }
    programs.sort_by_cached_key(|(likelihood, path)| {
        (is_untouched(path), !has_asked_name(exercise, path), *likelihood, path.components().count(), path.clone())
    });
    programs.dedup();
    programs.into_iter().map(|(_, path)| path.clone()).collect()
}

fn has_asked_name(exercise: &Exercise, path: &Path) -> bool {
    exercise.program.as_ref().zip(path.file_name()).is_some_and(|(asked, name)| name.eq_ignore_ascii_case(asked))
}

fn why_chosen(exercise: &Exercise, chosen: &Path, passed: usize, candidates: &[PathBuf]) -> Text {
    let why = if passed == exercise.cases.len() {
        text!("es besteht alle Fälle", "it passes every case")
    } else if passed > 0 {
        text!("kein anderes erreicht mehr Punkte", "no other earns more points")
    } else if has_asked_name(exercise, chosen) {
        text!(
            "keines besteht einen Fall, und es hat den verlangten Namen",
            "none passes a case, and it has the name that was asked for"
        )
    } else {
        text!("keines besteht einen Fall, und es kommt als erstes", "none passes a case, and it comes first")
    };
    let quoted = |path: &Path| format!("`{}`", abridged(&path.to_string_lossy().replace('\\', "/")));
    let others = candidates.iter().filter(|path| *path != chosen).take(MAX_NAMED).map(|path| quoted(path));
    let more = (candidates.len() - 1 > MAX_NAMED).then(|| "…".to_owned());
    let (others, chosen) = (others.chain(more).collect::<Vec<_>>().join(", "), quoted(chosen));
    let untried = match candidates.len().saturating_sub(MAX_PROGRAMS) {
        0 => Text::default(),
        more => text!(
            " Über der Grenze von {MAX_PROGRAMS} Programmen und nicht versucht: {more}.",
            " Past the limit of {MAX_PROGRAMS} programs and not tried: {more}."
        ),
    };
    text!(
        "Gewertet wird {chosen} und nicht {others}: {why}.{untried}",
        "{chosen} was chosen over {others}: {why}.{untried}";
        why, untried
    )
}

fn missing(names: &[String]) -> Text {
    if names.is_empty() {
        return text!("Die Abgabe ist leer.", "The hand-in is empty.");
    }
    let names = names.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ");
    text!(
        "Die Abgabe enthält kein Programm mit `void main()`, sondern {names}.",
        "The hand-in holds no program with `void main()`, but {names}."
    )
}
