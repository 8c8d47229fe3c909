//! Reads an exercise's folder.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::learn::LEAST_STEPS;
use super::settings::{CaseSettings, Conditions, Settings};
use super::{Case, Editor, Exercise, SETTINGS_FILE, Trial, messages, pack};
use crate::diagnostic::{Diagnostic, Text, read_file, text};
use crate::grade::checker::Checker;
use crate::grade::comparison::Expected;
use crate::grade::entrant::Call;
use crate::grade::markdown;
use crate::grade::provided::SharedClasses;
use crate::source::{Files, MemoryFiles, SourceFile, decode};
use crate::territory::Territory;

/// The last is how macOS spells the one before it.
const SOLUTION_NAMES: [&str; 4] = ["solution.ham", "loesung.ham", "lösung.ham", "lo\u{308}sung.ham"];
/// What variations and seeds may add, since all trials are held in memory.
const MAX_ADDED_TRIALS: usize = 10_000;
const MAX_ADDED_TILES: usize = 20_000_000;

/// Whether the folder is meant as an exercise or a pack. It may still be broken.
pub(crate) fn is_exercise(folder: &Path, files: &dyn Files) -> bool {
    let names = file_names(folder, files);
    let has = |is_wanted: fn(&str) -> bool| names.iter().any(|name| is_wanted(name));
    has(is_settings) || has(is_solution) && has(is_territory)
}

impl Exercise {
    pub fn load(folder: &Path, files: &dyn Files) -> Result<Self, Vec<Diagnostic>> {
        Self::load_with(folder, files, SharedClasses::default())
    }

    pub fn load_with(folder: &Path, files: &dyn Files, shared: SharedClasses) -> Result<Self, Vec<Diagnostic>> {
        let (mut exercise, unfinished) = Self::read(folder, files, shared).map_err(|error| vec![error])?;
        exercise.verify_terms(files).map_err(|error| vec![error])?;
        let checker = |name: String| Checker::compile(folder, &name, exercise.format > 1, files);
        exercise.checker = unfinished.checker.map(checker).transpose()?;
        exercise.learn(&unfinished.has_step_limit, files)?;
        Ok(exercise)
    }

    /// All that takes no compiler.
    fn read(folder: &Path, files: &dyn Files, shared: SharedClasses) -> Result<(Self, Unfinished), Diagnostic> {
        let names = file_names(folder, files);
        if names.is_empty() {
            return Err(messages::not_an_exercise(folder.display()).about(folder));
        }
        let read = |name: &str| read_file(&folder.join(name), files);
        let (source, mut settings) = match names.iter().find(|name| is_settings(name)) {
            Some(name) => {
                let file = read_settings(&folder.join(name), files)?;
                (file.text().to_owned(), Settings::read(&file)?)
            }
            None => (String::new(), Settings::of_bare_folder()),
        };
        let mut starter = settings.starter.as_deref().map(read).transpose()?;
        let (solutions, cases) = match &settings.recorded {
            Some(name) => {
                let (cases, recorded) = pack::read_record(&folder.join(name), files)?;
                starter = recorded.map(String::into_bytes);
                (Vec::new(), cases)
            }
            None => {
                if settings.cases.is_empty() {
                    settings.cases = one_case_for_each_territory(&names, &settings.conditions);
                }
                (find_solutions(folder, &names, &settings)?, prepare_cases(folder, &settings, files)?)
            }
        };
        let mut provided = MemoryFiles::default();
        for name in &settings.provided {
            provided.insert(name, read(name)?);
        }
        let has_step_limit = settings.cases.iter().map(|case| case.conditions.max_steps.is_some()).collect();
        let stray = names.iter().filter(|name| plain(name).ends_with(".toml") && !is_settings(name));
        let texts = settings.hints.iter().chain([&settings.task]).filter(|_| settings.format > 1);
        let exercise = Self {
            pictures: read_pictures(texts, folder, files)?,
            title: settings
                .title
                .filter(|title| *title != Text::default())
                .unwrap_or_else(|| folder_name(folder, files)),
            task: settings.task,
            hints: settings.hints,
            editors: if settings.editors.is_empty() { vec![Editor::Java] } else { settings.editors },
            program: settings.program.as_ref().map(|names| names.english.clone()),
            program_names: settings.program,
            cases,
            folder: folder.to_owned(),
            solution: solutions.first().cloned(),
            other_solutions: solutions.into_iter().skip(1).collect(),
            is_pack: settings.recorded.is_some(),
            rules: settings.rules,
            checker: None,
            provided,
            starter,
            shared,
            scale: settings.scale,
            format: settings.format,
            warnings: stray.map(messages::stray_settings).collect(),
            settings: source,
        };
        Ok((exercise, Unfinished { checker: settings.checker, has_step_limit }))
    }
}

/// What [`Exercise::read`] leaves for the compiler and the solution.
struct Unfinished {
    checker: Option<String>,
    /// For each case, whether the teacher has set the limit.
    has_step_limit: Vec<bool>,
}

pub(super) fn read_settings(path: &Path, files: &dyn Files) -> Result<Arc<SourceFile>, Diagnostic> {
    // Text that is copied from a web page has no-break spaces, which TOML refuses.
    Ok(Arc::new(SourceFile::new(path, decode(&read_file(path, files)?).replace('\u{A0}', " "))))
}

pub(super) fn read_pictures<'a>(
    texts: impl Iterator<Item = &'a Text>,
    folder: &Path,
    files: &dyn Files,
) -> Result<MemoryFiles, Diagnostic> {
    let mut pictures = MemoryFiles::default();
    for path in texts.flat_map(|text| [&text.german, &text.english]).flat_map(|text| markdown::pictures(text)) {
        let is_inside = Path::new(&path).components().all(|part| matches!(part, Component::Normal(_)));
        if !is_inside || path.contains(':') || markdown::picture_type(&path).is_none() {
            return Err(messages::bad_picture(&path).about(folder.join(SETTINGS_FILE)));
        }
        pictures.insert(&path, read_file(&folder.join(&path), files)?);
    }
    Ok(pictures)
}

pub(super) fn file_names(folder: &Path, files: &dyn Files) -> Vec<String> {
    let paths = files.list(folder).into_iter().filter(|entry| !entry.is_folder).map(|entry| entry.path);
    let names = paths.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()));
    names.filter(|name| !name.starts_with('.')).collect()
}

pub(super) fn folder_name(folder: &Path, files: &dyn Files) -> Text {
    let path = files.absolute(folder);
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    text!("{name}", "{name}")
}

/// In lower case, and without the `.txt` that Windows adds unseen.
pub(super) fn plain(name: &str) -> String {
    name.to_lowercase().trim_end_matches(".txt").to_owned()
}

pub(crate) fn is_settings(name: &str) -> bool {
    plain(name) == SETTINGS_FILE
}

pub(crate) fn is_solution(name: &str) -> bool {
    SOLUTION_NAMES.contains(&plain(name).as_str())
}

pub(super) fn is_territory(name: &str) -> bool {
    Territory::is_file_name(Path::new(name))
}

/// An exercise that compares nothing can do without one.
fn find_solutions(folder: &Path, names: &[String], settings: &Settings) -> Result<Vec<PathBuf>, Diagnostic> {
    let found: Vec<&String> = names.iter().filter(|name| is_solution(name)).collect();
    let has_checker = settings.checker.is_some();
    let compares =
        |case: &CaseSettings| case.conditions.call.is_some() || !case.conditions.compared(has_checker).is_empty();
    match found[..] {
        _ if !settings.solutions.is_empty() => Ok(settings.solutions.iter().map(|name| folder.join(name)).collect()),
        [name] => Ok(vec![folder.join(name)]),
        [one, other, ..] => Err(messages::two_solutions(one, other).about(folder)),
        [] if (has_checker || !settings.cases.is_empty()) && !settings.cases.iter().any(compares) => Ok(Vec::new()),
        [] => Err(messages::no_solution(folder.display()).about(folder)),
    }
}

fn one_case_for_each_territory(names: &[String], conditions: &Conditions) -> Vec<CaseSettings> {
    let case = |territory| CaseSettings { territory, name: None, hidden: false, conditions: conditions.clone() };
    let cases: Vec<_> = names.iter().filter(|name| is_territory(name)).map(|name| case(Some(name.clone()))).collect();
    if cases.is_empty() && conditions.call.is_some() { vec![case(None)] } else { cases }
}

/// The cases with their trials, which expect nothing yet.
fn prepare_cases(folder: &Path, settings: &Settings, files: &dyn Files) -> Result<Vec<Case>, Diagnostic> {
    let mut cases: Vec<Case> = Vec::new();
    let (mut added_trials, mut added_tiles) = (0, 0);
    for (number, CaseSettings { territory, name, hidden, conditions }) in (1..).zip(&settings.cases) {
        let original = match territory {
            Some(name) => Territory::read_from(&folder.join(name), files)?.0,
            None => Territory::default(),
        };
        let mut trials = Vec::new();
        let variations = conditions.vary.iter().flat_map(|variation| variation.of(&original));
        let last_public = conditions.vary.as_ref().map_or(0, |variation| variation.count as usize);
        for (index, start) in std::iter::once(original.clone()).chain(variations).enumerate() {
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
                    is_secret: index > last_public,
                    expected: Expected::default(),
                    alternatives: Vec::new(),
                });
            }
        }
        let mut name = name
            .clone()
            .or_else(|| territory.clone())
            .or_else(|| conditions.call.clone())
            .unwrap_or_else(|| format!("#{number}"));
        if cases.iter().any(|case| case.name == name) {
            name = format!("{name} #{number}");
        }
        cases.push(Case {
            name,
            territory: territory.clone(),
            hidden: *hidden,
            points: conditions.points,
            compare: conditions.compared(settings.checker.is_some()),
            telling: Vec::new(),
            call: conditions.call.clone().map(|text| Call { text, has_value: true, is_watched: false }),
            endless: conditions.endless,
            explore: conditions.explore,
            only_writes: false,
            trials,
        });
    }
    if cases.is_empty() { Err(messages::no_cases(folder.display()).about(folder)) } else { Ok(cases) }
}
