//! What `exercise.toml` says. `docs/teaching.md` describes every key.

use std::sync::Arc;

use super::messages;
use super::section::{self, Reading, Section, Value};
use super::variation::Variation;
use crate::diagnostic::{Text, text};
use crate::grade::comparison::Aspect;
use crate::grade::rules::{Rules, Signature};
use crate::source::SourceFile;
use crate::territory::{MAX_GRAINS, MAX_SIDE};

pub(super) const FORMAT: i64 = 1;
const MAX_POINTS: f64 = 1_000_000.0;
const MAX_REPEATS: i64 = 1000;

const EXERCISE_KEYS: &[&str] =
    &["format", "title", "task", "solution", "starter", "program", "provided", "checker", "recorded", "rules", "case"];
const CASE_KEYS: &[&str] = &["territory", "name", "hidden"];
/// For one case, or at the top of the file for all.
const CONDITION_KEYS: &[&str] = &["compare", "points", "input", "seeds", "max_steps", "max_actions", "vary"];
const RULE_KEYS: &[&str] = &["no_loops", "recursion", "methods", "forbidden"];
const VARIED_KEYS: &[&str] = &["grains", "scatter", "mouth", "position", "direction", "more_rows", "more_columns"];

/// The default is that of a folder without the file.
#[derive(Default)]
pub(super) struct Settings {
    pub title: Option<Text>,
    pub task: Text,
    pub solution: Option<String>,
    pub starter: Option<String>,
    pub program: Option<String>,
    pub provided: Vec<String>,
    pub checker: Option<String>,
    /// In a pack, the file that holds the cases with their expected results.
    pub recorded: Option<String>,
    pub rules: Rules,
    pub conditions: Conditions,
    pub cases: Vec<CaseSettings>,
}

pub(super) struct CaseSettings {
    pub territory: Option<String>,
    pub name: Option<String>,
    pub hidden: bool,
    pub conditions: Conditions,
}

#[derive(Clone)]
pub(super) struct Conditions {
    pub compare: Vec<Aspect>,
    pub points: f64,
    pub input: String,
    pub seeds: Vec<i64>,
    pub max_steps: Option<u64>,
    pub max_actions: Option<u64>,
    pub vary: Option<Variation>,
}

impl Default for Conditions {
    fn default() -> Self {
        Self {
            compare: vec![Aspect::Grains, Aspect::Mouth, Aspect::Position],
            points: 1.0,
            input: String::new(),
            seeds: vec![1],
            max_steps: None,
            max_actions: None,
            vary: None,
        }
    }
}

impl Settings {
    pub fn read(file: &Arc<SourceFile>) -> Reading<Self> {
        let document = section::parse(file)?;
        let whole = Value { file, value: &document };
        let top = whole.section()?;
        // A newer format has keys that are unknown here, so its number is the first thing to check.
        let format = top.get("format", |value| match value.integer(1..=i64::MAX)? {
            FORMAT => Ok(()),
            _ => Err(value.error(messages::unknown_format(FORMAT))),
        })?;
        top.allow(&[EXERCISE_KEYS, CONDITION_KEYS].concat(), &[])?;
        format.ok_or_else(|| whole.error(messages::missing_format(FORMAT)))?;

        let checker = top.get("checker", Value::path)?;
        let has_checker = checker.is_some();
        let mut defaults = Conditions::default();
        if has_checker {
            defaults.compare.clear();
        }
        let conditions = defaults.overridden(top, has_checker)?;
        Ok(Self {
            title: top.get("title", Value::text)?,
            task: top.get("task", Value::text)?.unwrap_or_default(),
            solution: top.get("solution", Value::path)?,
            starter: top.get("starter", Value::path)?,
            program: top.get("program", program_name)?,
            provided: top.list("provided", Value::path)?,
            recorded: top.get("recorded", Value::path)?,
            rules: top.get("rules", rules)?.unwrap_or_default(),
            cases: top.list("case", |value| case(value, &conditions, has_checker))?,
            checker,
            conditions,
        })
    }
}

impl Conditions {
    fn overridden(&self, section: Section, has_checker: bool) -> Reading<Self> {
        let compare = |value: Value| match value.list(|each| each.choice(&Aspect::NAMES))? {
            none if none.is_empty() && !has_checker => Err(value.error(messages::nothing_checked())),
            aspects => Ok(aspects),
        };
        Ok(Self {
            compare: section.get("compare", compare)?.unwrap_or_else(|| self.compare.clone()),
            points: section.get("points", |value| value.number(MAX_POINTS))?.unwrap_or(self.points),
            input: section.get("input", input)?.unwrap_or_else(|| self.input.clone()),
            seeds: section.get("seeds", seeds)?.unwrap_or_else(|| self.seeds.clone()),
            max_steps: section.get("max_steps", |value| value.integer(1..=i64::MAX))?.or(self.max_steps),
            max_actions: section.get("max_actions", |value| value.integer(0..=i64::MAX))?.or(self.max_actions),
            vary: section.get("vary", variation)?.unwrap_or_else(|| self.vary.clone()),
        })
    }
}

fn case(value: Value, defaults: &Conditions, has_checker: bool) -> Reading<CaseSettings> {
    let section = value.section()?.allow(&[CASE_KEYS, CONDITION_KEYS].concat(), EXERCISE_KEYS)?;
    Ok(CaseSettings {
        territory: section.get("territory", Value::path)?,
        name: section.get("name", Value::string)?,
        hidden: section.flag("hidden")?,
        conditions: defaults.overridden(section, has_checker)?,
    })
}

fn program_name(value: Value) -> Reading<String> {
    let name = value.path()?;
    let is_plain = !name.contains('/') && name.to_lowercase().ends_with(".ham");
    is_plain
        .then_some(name)
        .ok_or_else(|| value.refuse(text!("ein Name wie \"Lauf.ham\"", "a name such as \"Walk.ham\"")))
}

/// A text, or a list of lines in which numbers need no quotation marks.
fn input(value: Value) -> Reading<String> {
    let line = |line: Value| match line.raw().as_float() {
        Some(number) => Ok(number.as_str().to_owned()),
        None => line.integer::<i64>(i64::MIN..=i64::MAX).map(|number| number.to_string()).or_else(|_| line.string()),
    };
    Ok(value.list(line)?.iter().map(|line| format!("{}\n", line.strip_suffix('\n').unwrap_or(line))).collect())
}

/// A list of seeds, or how many.
fn seeds(value: Value) -> Reading<Vec<i64>> {
    if value.raw().as_array().is_some_and(|seeds| !seeds.is_empty()) {
        return value.list(|seed| seed.integer(i64::MIN..=i64::MAX));
    }
    Ok((1..=value.integer(1..=MAX_REPEATS)?).collect())
}

/// Nothing for `vary = false`, with which one case opts out.
fn variation(value: Value) -> Reading<Option<Variation>> {
    if value.raw().as_bool() == Some(false) {
        return Ok(None);
    }
    let section = value.section()?.allow(&[&["count", "seed"], VARIED_KEYS].concat(), EXERCISE_KEYS)?;
    let range = |key, most| section.get(key, |value| value.range(most));
    let unchanged = Variation {
        count: section.get("count", |value| value.integer(1..=MAX_REPEATS))?.unwrap_or(5),
        seed: section.get("seed", |value| value.integer(0..=i64::MAX))?.unwrap_or(1),
        ..Variation::default()
    };
    let variation = Variation {
        grains: range("grains", MAX_GRAINS)?,
        scatter: section.flag("scatter")?,
        mouth: range("mouth", MAX_GRAINS)?,
        position: section.flag("position")?,
        direction: section.flag("direction")?,
        more_rows: range("more_rows", MAX_SIDE as u32)?,
        more_columns: range("more_columns", MAX_SIDE as u32)?,
        ..unchanged
    };
    if variation == unchanged {
        return Err(value.error(messages::nothing_varied(VARIED_KEYS.join(", "))));
    }
    Ok(Some(variation))
}

fn rules(value: Value) -> Reading<Rules> {
    let section = value.section()?.allow(RULE_KEYS, &[EXERCISE_KEYS, CONDITION_KEYS].concat())?;
    let signature = |value: Value| {
        let wanted = text!("ein Methodenkopf wie \"void rechtsUm()\"", "a method's head such as \"void turnRight()\"");
        Signature::parse(&value.string()?).ok_or_else(|| value.refuse(wanted))
    };
    Ok(Rules {
        no_loops: section.flag("no_loops")?,
        recursion: section.flag("recursion")?,
        methods: section.list("methods", signature)?,
        forbidden: section.list("forbidden", Value::string)?,
    })
}
