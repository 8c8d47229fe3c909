//! What `exercise.toml` says. `docs/teaching.md` describes every key.

use std::sync::Arc;

use super::section::{self, Reading, Section, Value};
use super::variation::Variation;
use super::{Editor, messages};
use crate::diagnostic::{Place, Text, text};
use crate::grade::comparison::Aspect;
use crate::grade::rules::{Rules, Signature, Term};
use crate::grade::scale::Scale;
use crate::source::SourceFile;
use crate::territory::{MAX_GRAINS, MAX_SIDE};

/// The newest that is known here.
pub(super) const FORMAT: i64 = 2;
const MAX_POINTS: f64 = 1_000_000.0;
const MAX_REPEATS: i64 = 1000;

const EXERCISE_KEYS: &[&str] = &[
    "format", "title", "task", "solution", "starter", "program", "provided", "checker", "recorded", "rules", "case",
    "hints", "editors", "grades",
];
const CASE_KEYS: &[&str] = &["territory", "name", "hidden"];
/// For one case, or at the top of the file for all.
pub(super) const CONDITION_KEYS: &[&str] =
    &["compare", "points", "input", "seeds", "max_steps", "max_actions", "vary", "call", "endless", "explore"];
const RULE_KEYS: &[&str] = &["no_loops", "recursion", "methods", "forbidden", "required", "points"];
const VARIED_KEYS: &[&str] = &["grains", "scatter", "mouth", "position", "direction", "more_rows", "more_columns"];

#[derive(Default)]
pub(super) struct Settings {
    pub format: i64,
    pub title: Option<Text>,
    pub task: Text,
    pub hints: Vec<Text>,
    pub editors: Vec<Editor>,
    pub scale: Scale,
    pub solutions: Vec<String>,
    pub starter: Option<String>,
    pub program: Option<Text>,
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
    /// None leaves it to [`Conditions::compared`].
    pub compare: Option<Vec<Aspect>>,
    pub call: Option<String>,
    pub endless: bool,
    pub explore: bool,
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
            compare: None,
            call: None,
            endless: false,
            explore: false,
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
    /// Those of a folder without the file.
    pub fn of_bare_folder() -> Self {
        Self { format: 1, rules: Rules { is_format_1: true, ..Rules::default() }, ..Self::default() }
    }

    pub fn read(file: &Arc<SourceFile>) -> Reading<Self> {
        let document = section::parse(file)?;
        let whole = Value { file, value: &document };
        let top = whole.section()?;
        // A newer format has keys that are unknown here, so its number is the first thing to check.
        let format = top.get("format", |value| match value.integer(1..=i64::MAX)? {
            known @ ..=FORMAT => Ok(known),
            _ => Err(value.error(messages::unknown_format(FORMAT))),
        })?;
        top.allow(&[EXERCISE_KEYS, CONDITION_KEYS].concat(), &[])?;
        let format = format.ok_or_else(|| whole.error(messages::missing_format(FORMAT)))?;
        let reader = Reader { format, has_checker: top.get("checker", Value::path)?.is_some() };
        reader.only_in_format_2(top, &["hints", "grades", "editors"])?;
        let conditions = reader.conditions(top, &Conditions::default())?;
        let cases = top.list("case", |value| reader.case(value, &conditions))?;
        if cases.is_empty() {
            reader.checks_something(&conditions, top.get("compare", Ok)?.unwrap_or(whole))?;
        }
        let solutions = |value: Value| match value.raw().is_array() {
            true => reader.since_format_2(value, "solution = […]").and_then(|()| value.list(Value::path)),
            false => Ok(vec![value.path()?]),
        };
        Ok(Self {
            format,
            title: top.get("title", Value::text)?,
            task: top.get("task", Value::text)?.unwrap_or_default(),
            hints: top.list("hints", Value::text)?,
            editors: top
                .list("editors", |value| value.choice(&[("java", Editor::Java), ("blocks", Editor::Blocks)]))?,
            scale: top.get("grades", scale)?.unwrap_or_default(),
            solutions: top.get("solution", solutions)?.unwrap_or_default(),
            starter: top.get("starter", Value::path)?,
            program: top.get("program", program_name)?,
            provided: top.list("provided", Value::path)?,
            recorded: top.get("recorded", Value::path)?,
            rules: top
                .get("rules", |value| reader.rules(value))?
                .unwrap_or(Rules { is_format_1: format == 1, ..Rules::default() }),
            checker: top.get("checker", Value::path)?,
            cases,
            conditions,
        })
    }
}

impl Conditions {
    pub fn compared(&self, has_checker: bool) -> Vec<Aspect> {
        match &self.compare {
            Some(aspects) => aspects.clone(),
            None if has_checker || self.endless => Vec::new(),
            None => vec![Aspect::Grains, Aspect::Mouth, Aspect::Position],
        }
    }
}

/// What the top of the file says about how the rest is to be read.
#[derive(Clone, Copy)]
struct Reader {
    format: i64,
    has_checker: bool,
}

impl Reader {
    fn since_format_2(self, value: Value, word: &str) -> Reading<()> {
        if self.format == 1 { Err(value.error(messages::needs_format_2(word))) } else { Ok(()) }
    }

    fn only_in_format_2(self, section: Section, keys: &[&str]) -> Reading<()> {
        keys.iter().try_for_each(|key| section.get(key, |value| self.since_format_2(value, key)).map(drop))
    }

    fn checks_something(self, conditions: &Conditions, blamed: Value) -> Reading<()> {
        let is_checked = self.has_checker || conditions.call.is_some() || conditions.endless;
        if is_checked || !conditions.compared(false).is_empty() {
            Ok(())
        } else {
            Err(blamed.error(messages::nothing_checked()))
        }
    }

    fn conditions(self, section: Section, outer: &Conditions) -> Reading<Conditions> {
        self.only_in_format_2(section, &["call", "endless", "explore"])?;
        let aspect = |value: Value| match value.choice(&Aspect::NAMES)? {
            aspect if aspect.is_in_format_1() => Ok(aspect),
            aspect => self.since_format_2(value, aspect.name()).map(|()| aspect),
        };
        Ok(Conditions {
            compare: section.get("compare", |value| value.list(aspect))?.or_else(|| outer.compare.clone()),
            call: section.get("call", call)?.or_else(|| outer.call.clone()),
            endless: section.get("endless", |_| section.flag("endless"))?.unwrap_or(outer.endless),
            explore: section.get("explore", |_| section.flag("explore"))?.unwrap_or(outer.explore),
            points: section.get("points", |value| value.number(MAX_POINTS))?.unwrap_or(outer.points),
            input: section.get("input", input)?.unwrap_or_else(|| outer.input.clone()),
            seeds: section.get("seeds", seeds)?.unwrap_or_else(|| outer.seeds.clone()),
            max_steps: section.get("max_steps", |value| value.integer(1..=i64::MAX))?.or(outer.max_steps),
            max_actions: section.get("max_actions", |value| value.integer(0..=i64::MAX))?.or(outer.max_actions),
            vary: section.get("vary", |value| self.variation(value))?.unwrap_or_else(|| outer.vary.clone()),
        })
    }

    fn case(self, value: Value, outer: &Conditions) -> Reading<CaseSettings> {
        let section = value.section()?.allow(&[CASE_KEYS, CONDITION_KEYS].concat(), EXERCISE_KEYS)?;
        let conditions = self.conditions(section, outer)?;
        self.checks_something(&conditions, section.get("compare", Ok)?.unwrap_or(value))?;
        Ok(CaseSettings {
            territory: section.get("territory", Value::path)?,
            name: section.get("name", Value::string)?,
            hidden: section.flag("hidden")?,
            conditions,
        })
    }

    /// Nothing for `vary = false`, with which one case opts out.
    fn variation(self, value: Value) -> Reading<Option<Variation>> {
        if value.raw().as_bool() == Some(false) {
            return Ok(None);
        }
        let section = value.section()?.allow(&[&["count", "seed", "secret"], VARIED_KEYS].concat(), EXERCISE_KEYS)?;
        self.only_in_format_2(section, &["secret"])?;
        let range = |key, most| section.get(key, |value| value.range(most));
        let secret = section.get("secret", |value| value.integer(0..=MAX_REPEATS))?;
        let least = i64::from(secret.unwrap_or(0) == 0);
        let count = section.get("count", |value| value.integer(least..=MAX_REPEATS))?.unwrap_or(5);
        let unchanged = Variation {
            count,
            secret: secret.unwrap_or(if self.format == 1 { 0 } else { count }),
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

    fn rules(self, value: Value) -> Reading<Rules> {
        let section = value.section()?.allow(RULE_KEYS, &[EXERCISE_KEYS, CONDITION_KEYS].concat())?;
        self.only_in_format_2(section, &["required", "points"])?;
        let signature = |value: Value| {
            let wanted =
                text!("ein Methodenkopf wie \"void rechtsUm()\"", "a method's head such as \"void turnRight()\"");
            Signature::parse(&value.string()?).ok_or_else(|| value.refuse(wanted))
        };
        let term = |value: Value| {
            Ok(Term::new(&value.string()?, Place { file: value.file.clone(), range: value.value.span() }))
        };
        let rules = Rules {
            no_loops: section.flag("no_loops")?,
            recursion: section.flag("recursion")?,
            methods: section.list("methods", signature)?,
            required: section.list("required", term)?,
            forbidden: section.list("forbidden", term)?,
            points: section.get("points", |value| value.number(MAX_POINTS))?,
            is_format_1: self.format == 1,
        };
        match section.get("points", Ok)? {
            Some(points) if rules.is_empty() => Err(points.error(messages::points_without_rules())),
            _ => Ok(rules),
        }
    }
}

fn call(value: Value) -> Reading<String> {
    let call = Some(value.string()?).filter(|call| !call.trim().is_empty());
    call.ok_or_else(|| value.refuse(text!("ein Aufruf wie \"potenz(2.0, 3)\"", "a call such as \"power(2.0, 3)\"")))
}

pub(super) fn scale(value: Value) -> Reading<Scale> {
    Ok(Scale::new(value.section()?.entries(|least| least.number(100.0))?))
}

/// One name, or one for each language.
fn program_name(value: Value) -> Reading<Text> {
    let Text { german, english } = value.text()?;
    let plain = |name: String| {
        let name = name.trim_start_matches("./");
        let is_plain = !name.contains(['/', '\\', ':']) && name.to_lowercase().ends_with(".ham");
        is_plain
            .then(|| name.to_owned())
            .ok_or_else(|| value.refuse(text!("ein Name wie \"Lauf.ham\"", "a name such as \"Walk.ham\"")))
    };
    Ok(Text { german: plain(german)?, english: plain(english)? })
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
