//! The learners' copy of an exercise. In place of the solution it holds the results that the visible cases expect.
//! It records their territories too, so that a learner can edit the `.ter` files freely.

use std::collections::HashMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::settings::FORMAT;
use super::{Case, Exercise, SETTINGS_FILE, Trial, messages};
use crate::diagnostic::{Diagnostic, read_file};
use crate::grade::comparison::{Answer, Aspect, Expected};
use crate::grade::entrant::Call;
use crate::source::{Files, MemoryFiles, decode};
use crate::territory::{Direction, Position, Territory};

const CASES_FILE: &str = "cases.json";
const DEFAULT_PROGRAM: &str = "Main.ham";
pub(super) const EMPTY_PROGRAM: &str = "void main() {\n    \n}\n";
/// Everything else in `exercise.toml`, and every comment, may give something away.
const PUBLIC_KEYS: [&str; 8] = ["title", "task", "hints", "editors", "provided", "checker", "rules", "grades"];

#[derive(Serialize, Deserialize)]
struct Record {
    format: i64,
    /// The program as it was handed out, since the learner changes its file. The first packs lack it.
    #[serde(default)]
    starter: Option<String>,
    cases: Vec<CaseRecord>,
}

#[derive(Serialize, Deserialize)]
struct CaseRecord {
    name: String,
    territory: Option<String>,
    points: f64,
    compare: Vec<Aspect>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    call: Option<Call>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    endless: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    only_writes: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    explore: bool,
    trials: Vec<TrialRecord>,
}

#[derive(Serialize, Deserialize)]
struct TrialRecord {
    start: String,
    input: String,
    seed: i64,
    max_steps: u64,
    max_actions: Option<u64>,
    #[serde(flatten)]
    expected: ResultRecord,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    alternatives: Vec<ResultRecord>,
}

#[derive(Serialize, Deserialize)]
struct ResultRecord {
    end: Option<String>,
    output: Option<Vec<String>>,
    /// Row, column, direction and grains of each further hamster, since a territory's text has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hamsters: Vec<(i32, i32, usize, u32)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    visited: Vec<(i32, i32)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    answer: Option<Answer>,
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
    for (path, bytes) in
        exercise.checker.iter().flat_map(|checker| checker.sources.iter()).chain(exercise.pictures.iter())
    {
        pack.insert(path, bytes);
    }
    let program = exercise.program.as_deref().unwrap_or(DEFAULT_PROGRAM);
    let starter = exercise.starter.as_deref().unwrap_or(EMPTY_PROGRAM.as_bytes());
    pack.insert(program, starter);
    for solution in exercise.solution.iter().chain(&exercise.other_solutions) {
        let secret = read_file(solution, files)?;
        if let Some((path, _)) = pack.iter().find(|(_, bytes)| *bytes == secret) {
            return Err(messages::pack_holds_solution(path.display()).about(solution));
        }
    }

    for case in &visible {
        if let Some(name) = &case.territory {
            pack.insert(name, case.trials[0].start.to_string());
        }
    }
    // Under the program's name, in any case of letters, the first territory is the one that `hamster run` takes.
    let beside = Path::new(program).with_extension("ter");
    if pack.iter().all(|(path, _)| folded(path) != folded(&beside)) {
        pack.insert(beside, visible[0].trials[0].start.to_string());
    }
    let record = Record {
        format: exercise.format,
        starter: Some(decode(starter)),
        cases: visible.into_iter().map(CaseRecord::of).collect(),
    };
    pack.insert(CASES_FILE, serde_json::to_string_pretty(&record).expect("plain data serialises") + "\n");
    pack.insert(SETTINGS_FILE, public_settings(exercise, program));
    verify_names(&pack, folder).map(|()| pack)
}

pub(super) fn verify_names(pack: &MemoryFiles, folder: &Path) -> Result<(), Diagnostic> {
    let mut names = HashMap::new();
    let mut all = pack.iter().flat_map(|(path, _)| path.ancestors());
    match all.find_map(|path| Some((names.insert(folded(path), path).filter(|&other| other != path)?, path))) {
        Some((one, other)) => Err(messages::names_collide(one.display(), other.display()).about(folder)),
        None => Ok(()),
    }
}

/// As Windows and macOS compare names.
fn folded(path: &Path) -> String {
    path.to_string_lossy().to_lowercase()
}

fn public_settings(exercise: &Exercise, program: &str) -> String {
    let mut table: toml::Table = exercise.settings.parse().expect("the settings have been read before");
    table.retain(|key, _| PUBLIC_KEYS.contains(&key));
    table.entry("title").or_insert_with(|| exercise.title.english.as_str().into());
    table.insert("program".to_owned(), program.into());
    table.insert("recorded".to_owned(), CASES_FILE.into());
    format!("format = {}\n{table}", exercise.format)
}

/// The cases and the starter.
pub(super) fn read_record(path: &Path, files: &dyn Files) -> Result<(Vec<Case>, Option<String>), Diagnostic> {
    let cases = |json: &str| {
        let record: Record = serde_json::from_str(json).map_err(|error| error.to_string())?;
        if !(1..=FORMAT).contains(&record.format) {
            return Err(format!("format {}", record.format));
        }
        let cases: Option<Vec<Case>> = record.cases.into_iter().map(CaseRecord::restore).collect();
        Ok((cases.filter(|cases| !cases.is_empty()).ok_or_else(|| "cases".to_owned())?, record.starter))
    };
    cases(&decode(&read_file(path, files)?))
        .map_err(|detail| messages::damaged_pack(path.display(), detail).about(path))
}

impl CaseRecord {
    fn of(case: &Case) -> Self {
        let result = |expected: &Expected| ResultRecord::of(expected, case.compare.contains(&Aspect::Hamsters));
        let trial = |trial: &Trial| TrialRecord {
            start: trial.start.to_string(),
            input: trial.input.clone(),
            seed: trial.seed,
            max_steps: trial.max_steps,
            max_actions: trial.max_actions,
            expected: result(&trial.expected),
            alternatives: trial.alternatives.iter().map(result).collect(),
        };
        Self {
            name: case.name.clone(),
            territory: case.territory.clone(),
            points: case.points,
            compare: case.compare.clone(),
            call: case.call.clone(),
            endless: case.endless,
            only_writes: case.only_writes,
            explore: case.explore,
            trials: case.trials.iter().filter(|trial| !trial.is_secret).map(trial).collect(),
        }
    }

    fn restore(self) -> Option<Case> {
        let Self { name, territory, points, compare, call, endless, only_writes, explore, trials } = self;
        let trial = |TrialRecord { start, input, seed, max_steps, max_actions, expected, alternatives }| {
            let (start, expected) = (start.parse().ok()?, expected.restore()?);
            let alternatives = alternatives.into_iter().map(ResultRecord::restore).collect::<Option<_>>()?;
            Some(Trial { start, input, seed, max_steps, max_actions, is_secret: false, expected, alternatives })
        };
        let trials: Vec<Trial> = trials.into_iter().map(trial).collect::<Option<_>>()?;
        let (hidden, telling) = (false, Vec::new());
        (!trials.is_empty()).then_some(Case {
            name,
            territory,
            hidden,
            points,
            compare,
            telling,
            call,
            endless,
            only_writes,
            explore,
            trials,
        })
    }
}

impl ResultRecord {
    fn of(expected: &Expected, with_hamsters: bool) -> Self {
        let further = expected.territory.iter().filter(|_| with_hamsters).flat_map(|end| &end.hamsters()[1..]);
        Self {
            end: expected.territory.as_ref().map(Territory::to_string),
            output: expected.output.clone(),
            hamsters: further
                .map(|it| (it.position.row, it.position.column, it.direction as usize, it.grains))
                .collect(),
            visited: expected.visited.iter().map(|tile| (tile.row, tile.column)).collect(),
            answer: expected.answer.clone(),
        }
    }

    fn restore(self) -> Option<Expected> {
        let mut territory: Option<Territory> = self.end.map(|text| text.parse()).transpose().ok()?;
        for (row, column, direction, grains) in self.hamsters {
            territory.as_mut()?.add_hamster(
                Position::new(row, column),
                *Direction::ALL.get(direction)?,
                grains,
                None,
            )?;
        }
        let visited = self.visited.into_iter().map(|(row, column)| Position::new(row, column)).collect();
        Some(Expected { territory, output: self.output, visited, answer: self.answer })
    }
}
