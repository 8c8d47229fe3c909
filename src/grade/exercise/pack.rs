//! The learners' copy of an exercise. In place of the solution it holds the results that the visible cases expect.
//! It records their territories too, so that a learner can edit the `.ter` files freely.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::settings::FORMAT;
use super::{Case, Exercise, SETTINGS_FILE, Trial, messages};
use crate::diagnostic::{Diagnostic, read_file};
use crate::grade::comparison::{Aspect, Expected};
use crate::source::{Files, MemoryFiles, decode};
use crate::territory::Territory;

const CASES_FILE: &str = "cases.json";
const DEFAULT_PROGRAM: &str = "Main.ham";
const EMPTY_PROGRAM: &str = "void main() {\n    \n}\n";
/// Everything else in `exercise.toml`, and every comment, may give something away.
const PUBLIC_KEYS: [&str; 5] = ["title", "task", "provided", "checker", "rules"];

#[derive(Serialize, Deserialize)]
struct Record {
    format: i64,
    cases: Vec<CaseRecord>,
}

#[derive(Serialize, Deserialize)]
struct CaseRecord {
    name: String,
    territory: Option<String>,
    points: f64,
    compare: Vec<Aspect>,
    trials: Vec<TrialRecord>,
}

#[derive(Serialize, Deserialize)]
struct TrialRecord {
    start: String,
    input: String,
    seed: i64,
    max_steps: u64,
    max_actions: Option<u64>,
    end: Option<String>,
    output: Option<Vec<String>>,
}

/// The files of the pack, by their paths in it. `files` is where the exercise was loaded from.
pub(crate) fn pack(exercise: &Exercise, files: &dyn Files) -> Result<MemoryFiles, Diagnostic> {
    let folder = &exercise.folder;
    let visible: Vec<&Case> = exercise.cases.iter().filter(|case| !case.hidden).collect();
    if exercise.is_pack {
        return Err(messages::already_a_pack(folder.display()).about(folder));
    }
    if visible.is_empty() {
        return Err(messages::all_cases_hidden().about(folder));
    }
    let mut pack = exercise.provided.clone();
    for (path, bytes) in exercise.checker.iter().flat_map(|checker| checker.sources.iter()) {
        pack.insert(path, bytes);
    }
    let program = exercise.program.as_deref().unwrap_or(DEFAULT_PROGRAM);
    pack.insert(program, exercise.starter.as_deref().unwrap_or(EMPTY_PROGRAM.as_bytes()));
    if let Some(solution) = &exercise.solution {
        let secret = read_file(solution, files)?;
        if let Some((path, _)) = pack.iter().find(|(_, bytes)| *bytes == secret) {
            return Err(messages::pack_holds_solution(path.display()).about(solution));
        }
    }

    // Under the program's name, the first territory is the one that `hamster run` takes.
    pack.insert(Path::new(program).with_extension("ter"), visible[0].trials[0].start.to_string());
    for case in &visible {
        if let Some(name) = &case.territory {
            pack.insert(name, case.trials[0].start.to_string());
        }
    }
    let record = Record { format: FORMAT, cases: visible.into_iter().map(CaseRecord::of).collect() };
    pack.insert(CASES_FILE, serde_json::to_string_pretty(&record).expect("plain data serialises") + "\n");
    pack.insert(SETTINGS_FILE, public_settings(exercise, program));
    Ok(pack)
}

fn public_settings(exercise: &Exercise, program: &str) -> String {
    let mut table: toml::Table = exercise.settings.parse().expect("the settings have been read before");
    table.retain(|key, _| PUBLIC_KEYS.contains(&key));
    table.entry("title").or_insert_with(|| exercise.title.english.as_str().into());
    table.insert("program".to_owned(), program.into());
    table.insert("recorded".to_owned(), CASES_FILE.into());
    format!("format = {FORMAT}\n{table}")
}

pub(super) fn read_cases(path: &Path, files: &dyn Files) -> Result<Vec<Case>, Diagnostic> {
    let cases = |json: &str| {
        let record: Record = serde_json::from_str(json).map_err(|error| error.to_string())?;
        if record.format != FORMAT {
            return Err(format!("format {}", record.format));
        }
        let cases: Option<Vec<Case>> = record.cases.into_iter().map(CaseRecord::restore).collect();
        cases.filter(|cases| !cases.is_empty()).ok_or_else(|| "cases".to_owned())
    };
    cases(&decode(&read_file(path, files)?))
        .map_err(|detail| messages::damaged_pack(path.display(), detail).about(path))
}

impl CaseRecord {
    fn of(case: &Case) -> Self {
        let trial = |trial: &Trial| TrialRecord {
            start: trial.start.to_string(),
            input: trial.input.clone(),
            seed: trial.seed,
            max_steps: trial.max_steps,
            max_actions: trial.max_actions,
            end: trial.expected.territory.as_ref().map(Territory::to_string),
            output: trial.expected.output.clone(),
        };
        Self {
            name: case.name.clone(),
            territory: case.territory.clone(),
            points: case.points,
            compare: case.compare.clone(),
            trials: case.trials.iter().map(trial).collect(),
        }
    }

    fn restore(self) -> Option<Case> {
        let Self { name, territory, points, compare, trials } = self;
        let trial = |TrialRecord { start, input, seed, max_steps, max_actions, end, output }| {
            let expected = Expected { territory: end.map(|text| text.parse()).transpose().ok()?, output };
            Some(Trial { start: start.parse().ok()?, input, seed, max_steps, max_actions, expected })
        };
        let trials: Vec<Trial> = trials.into_iter().map(trial).collect::<Option<_>>()?;
        (!trials.is_empty()).then_some(Case { name, territory, hidden: false, points, compare, trials })
    }
}
