//! Reads an exercise's folder, and runs the model solution to learn what each case expects.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::settings::{CaseSettings, Conditions, Settings};
use super::{Case, Exercise, SETTINGS_FILE, Trial, messages, pack};
use crate::diagnostic::{Diagnostic, Message, Severity, Text, read_file, text};
use crate::grade::checker::Checker;
use crate::grade::comparison::Expected;
use crate::grade::judge::{Failure, Rejection};
use crate::run::DEFAULT_MAX_STEPS;
use crate::source::{Files, MemoryFiles, SourceFile, decode};
use crate::territory::Territory;

/// The last is how macOS spells the one before it.
const SOLUTION_NAMES: [&str; 4] = ["solution.ham", "loesung.ham", "lösung.ham", "lo\u{308}sung.ham"];
/// A case allows this many times the solution's steps, and at least [`LEAST_STEPS`].
const STEP_FACTOR: u64 = 100;
const LEAST_STEPS: u64 = 10_000_000;
/// What variations and seeds may add, since all trials are held in memory.
const MAX_ADDED_TRIALS: usize = 10_000;
const MAX_ADDED_TILES: usize = 20_000_000;

/// Whether the folder is meant as an exercise or a pack. It may still be broken.
#[cfg(feature = "window")]
pub(crate) fn is_exercise(folder: &Path, files: &dyn Files) -> bool {
    let names = file_names(folder, files);
    let has = |is_wanted: fn(&str) -> bool| names.iter().any(|name| is_wanted(name));
    has(is_settings) || has(is_solution) && has(is_territory)
}

impl Exercise {
    pub fn load(folder: &Path, files: &dyn Files) -> Result<Self, Vec<Diagnostic>> {
        let (mut exercise, unfinished) = Self::read(folder, files).map_err(|error| vec![error])?;
        exercise.checker = unfinished.checker.map(|name| Checker::compile(folder, &name, files)).transpose()?;
        if let Some(solution) = exercise.solution.clone() {
            exercise.learn_from(&solution, &unfinished.has_step_limit, files)?;
        }
        Ok(exercise)
    }

    /// All that takes no compiler.
    fn read(folder: &Path, files: &dyn Files) -> Result<(Self, Unfinished), Diagnostic> {
        let names = file_names(folder, files);
        if names.is_empty() {
            return Err(messages::not_an_exercise(folder.display()).about(folder));
        }
        let read = |name: &str| read_file(&folder.join(name), files);
        let (source, mut settings) = match names.iter().find(|name| is_settings(name)) {
            Some(name) => {
                // Text that is copied from a web page has no-break spaces, which TOML refuses.
                let text = decode(&read(name)?).replace('\u{A0}', " ");
                let file = Arc::new(SourceFile::new(folder.join(name), text));
                (file.text().to_owned(), Settings::read(&file)?)
            }
            None => (String::new(), Settings::default()),
        };
        let (solution, cases) = match &settings.recorded {
            Some(name) => (None, pack::read_cases(&folder.join(name), files)?),
            None => {
                if settings.cases.is_empty() {
                    settings.cases = one_case_for_each_territory(&names, &settings.conditions);
                }
                (find_solution(folder, &names, &settings)?, prepare_cases(folder, &settings.cases, files)?)
            }
        };
        let mut provided = MemoryFiles::default();
        for name in &settings.provided {
            provided.insert(name, read(name)?);
        }
        let has_step_limit = settings.cases.iter().map(|case| case.conditions.max_steps.is_some()).collect();
        let exercise = Self {
            title: settings
                .title
                .filter(|title| *title != Text::default())
                .unwrap_or_else(|| folder_name(folder, files)),
            task: settings.task,
            program: settings.program,
            cases,
            folder: folder.to_owned(),
            solution,
            is_pack: settings.recorded.is_some(),
            rules: settings.rules,
            checker: None,
            provided,
            starter: settings.starter.as_deref().map(read).transpose()?,
            settings: source,
        };
        Ok((exercise, Unfinished { checker: settings.checker, has_step_limit }))
    }

    fn learn_from(
        &mut self,
        solution: &Path,
        has_step_limit: &[bool],
        files: &dyn Files,
    ) -> Result<(), Vec<Diagnostic>> {
        let program = self.admit(solution, &[], files).map_err(|rejection| match rejection {
            Rejection::Mistakes(all) => all.into_iter().filter(|each| each.severity != Severity::Warning).collect(),
            Rejection::Rule(failure) => {
                vec![blame(messages::solution_breaks_rule(failure.reason.clone()), &failure, solution)]
            }
        })?;
        for (case, &has_step_limit) in self.cases.iter_mut().zip(has_step_limit) {
            for index in 0..case.trials.len() {
                if !has_step_limit {
                    case.trials[index].max_steps = DEFAULT_MAX_STEPS;
                }
                let attempt = case.trials[index].attempt(&program, self.checker.as_ref());
                if let Some((_, failure)) = attempt.failure(case, index, self.checker.as_ref()) {
                    let message = messages::solution_fails(&case.name, failure.reason.clone());
                    let help = if index > 0 { Some(describe(&case.trials[index])) } else { None };
                    return Err(vec![blame(Message { help, ..message }, &failure, solution)]);
                }
                let trial = &mut case.trials[index];
                if !has_step_limit {
                    trial.max_steps = attempt.report.steps.saturating_mul(STEP_FACTOR).max(LEAST_STEPS);
                }
                trial.expected = Expected::of(&attempt.report.territory, &attempt.output, &case.compare);
            }
        }
        Ok(())
    }
}

/// What [`Exercise::read`] leaves for the compiler and the solution.
struct Unfinished {
    checker: Option<String>,
    /// For each case, whether the teacher has set the limit.
    has_step_limit: Vec<bool>,
}

fn blame(message: Message, failure: &Failure, solution: &Path) -> Diagnostic {
    match &failure.place {
        Some(place) => message.in_file(&place.file, place.range.clone()),
        None => message.about(solution),
    }
}

/// A trial that the teacher has never seen.
fn describe(trial: &Trial) -> Text {
    let (seed, drawing) = (trial.seed, trial.start.drawing().excerpt());
    text!(
        "Der Lauf hatte den Seed {seed} und begann so:\n{drawing}",
        "The run had the seed {seed} and began like this:\n{drawing}"
    )
}

fn file_names(folder: &Path, files: &dyn Files) -> Vec<String> {
    let paths = files.list(folder).into_iter().filter(|entry| !entry.is_folder).map(|entry| entry.path);
    let names = paths.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()));
    names.filter(|name| !name.starts_with('.')).collect()
}

fn folder_name(folder: &Path, files: &dyn Files) -> Text {
    let path = files.absolute(folder);
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    text!("{name}", "{name}")
}

/// In lower case, and without the `.txt` that Windows adds unseen.
fn plain(name: &str) -> String {
    name.to_lowercase().trim_end_matches(".txt").to_owned()
}

fn is_settings(name: &str) -> bool {
    plain(name) == SETTINGS_FILE
}

fn is_solution(name: &str) -> bool {
    SOLUTION_NAMES.contains(&plain(name).as_str())
}

fn is_territory(name: &str) -> bool {
    Territory::is_file_name(Path::new(name))
}

/// An exercise that only a checker judges can do without one.
fn find_solution(folder: &Path, names: &[String], settings: &Settings) -> Result<Option<PathBuf>, Diagnostic> {
    let found: Vec<&String> = names.iter().filter(|name| is_solution(name)).collect();
    let compares = settings.cases.iter().any(|case| !case.conditions.compare.is_empty());
    match (&settings.solution, &found[..]) {
        (Some(name), _) | (None, &[name]) => Ok(Some(folder.join(name))),
        (None, [one, other, ..]) => Err(messages::two_solutions(one, other).about(folder)),
        (None, []) if settings.checker.is_some() && !compares => Ok(None),
        (None, []) => Err(messages::no_solution(folder.display()).about(folder)),
    }
}

fn one_case_for_each_territory(names: &[String], conditions: &Conditions) -> Vec<CaseSettings> {
    let case = |name: &String| CaseSettings {
        territory: Some(name.clone()),
        name: None,
        hidden: false,
        conditions: conditions.clone(),
    };
    names.iter().filter(|name| is_territory(name)).map(case).collect()
}

/// The cases with their trials, which expect nothing yet.
fn prepare_cases(folder: &Path, all: &[CaseSettings], files: &dyn Files) -> Result<Vec<Case>, Diagnostic> {
    let mut cases: Vec<Case> = Vec::new();
    let (mut added_trials, mut added_tiles) = (0, 0);
    for (number, CaseSettings { territory, name, hidden, conditions }) in (1..).zip(all) {
        let original = match territory {
            Some(name) => Territory::read_from(&folder.join(name), files)?.0,
            None => Territory::default(),
        };
        let mut trials = Vec::new();
        let variations = conditions.vary.iter().flat_map(|variation| variation.of(&original));
        for start in std::iter::once(original.clone()).chain(variations) {
            for &seed in &conditions.seeds {
                if !trials.is_empty() {
                    added_trials += 1;
                    added_tiles += start.rows() * start.columns();
                }
                if added_trials > MAX_ADDED_TRIALS || added_tiles > MAX_ADDED_TILES {
                    let message = messages::too_many_trials(MAX_ADDED_TRIALS, MAX_ADDED_TILES);
                    return Err(message.about(folder.join(SETTINGS_FILE)));
                }
                trials.push(Trial {
                    start: start.clone(),
                    input: conditions.input.clone(),
                    seed,
                    max_steps: conditions.max_steps.unwrap_or(LEAST_STEPS),
                    max_actions: conditions.max_actions,
                    expected: Expected::default(),
                });
            }
        }
        let mut name = name.clone().or_else(|| territory.clone()).unwrap_or_else(|| format!("#{number}"));
        if cases.iter().any(|case| case.name == name) {
            name = format!("{name} #{number}");
        }
        let (points, compare) = (conditions.points, conditions.compare.clone());
        cases.push(Case { name, territory: territory.clone(), hidden: *hidden, points, compare, trials });
    }
    if cases.is_empty() { Err(messages::no_cases(folder.display()).about(folder)) } else { Ok(cases) }
}
