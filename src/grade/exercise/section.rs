//! Typed values from a TOML file, with messages that point at the line.

use std::ops::RangeInclusive;
use std::path::{Component, Path};
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::messages;
use crate::diagnostic::{Diagnostic, Message, Text, text};
use crate::source::SourceFile;

pub(super) type Reading<T> = Result<T, Diagnostic>;

pub(super) fn parse(file: &Arc<SourceFile>) -> Reading<Spanned<DeValue<'_>>> {
    match DeTable::parse(file.text()) {
        Ok(table) => Ok(Spanned::new(0..0, DeValue::Table(table.into_inner()))),
        Err(error) => Err(messages::bad_toml(error.message().trim()).in_file(file, error.span().unwrap_or_default())),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub file: &'a Arc<SourceFile>,
    pub value: &'a Spanned<DeValue<'a>>,
}

/// A table.
#[derive(Clone, Copy)]
pub(super) struct Section<'a> {
    file: &'a Arc<SourceFile>,
    table: &'a DeTable<'a>,
}

impl<'a> Section<'a> {
    /// Refuses other keys. Those in `outer` get a message of their own, since TOML puts a line that follows
    /// a heading into that heading's section.
    pub fn allow(self, keys: &[&str], outer: &[&str]) -> Reading<Self> {
        let unknown = self.table.keys().filter(|key| !keys.contains(&key.get_ref().as_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else { return Ok(self) };
        let word: &str = key.get_ref();
        let message = if outer.contains(&word) { messages::misplaced_setting(word) } else { unknown_word(word, keys) };
        Err(message.in_file(self.file, key.span()))
    }

    pub fn get<T>(self, key: &str, read: impl FnOnce(Value<'a>) -> Reading<T>) -> Reading<Option<T>> {
        self.table.get(key).map(|value| read(Value { file: self.file, value })).transpose()
    }

    /// Every key with its value.
    pub fn entries<T>(self, read: impl Fn(Value<'a>) -> Reading<T>) -> Reading<Vec<(String, T)>> {
        self.table
            .iter()
            .map(|(key, value)| Ok((key.get_ref().to_string(), read(Value { file: self.file, value })?)))
            .collect()
    }

    /// False if it is absent.
    pub fn flag(self, key: &str) -> Reading<bool> {
        let read =
            |value: Value| value.raw().as_bool().ok_or_else(|| value.refuse(text!("true oder false", "true or false")));
        Ok(self.get(key, read)?.unwrap_or(false))
    }

    /// Empty if it is absent.
    pub fn list<T>(self, key: &str, read: impl Fn(Value<'a>) -> Reading<T>) -> Reading<Vec<T>> {
        Ok(self.get(key, |value| value.list(read))?.unwrap_or_default())
    }
}

impl<'a> Value<'a> {
    pub fn raw(self) -> &'a DeValue<'a> {
        self.value.get_ref()
    }

    pub fn error(self, message: Message) -> Diagnostic {
        message.in_file(self.file, self.value.span())
    }

    pub fn refuse(self, wanted: Text) -> Diagnostic {
        self.error(messages::bad_setting(wanted))
    }

    pub fn section(self) -> Reading<Section<'a>> {
        let wanted = || text!("ein Abschnitt mit Zeilen wie name = wert", "a section with lines such as name = value");
        Ok(Section { file: self.file, table: self.raw().as_table().ok_or_else(|| self.refuse(wanted()))? })
    }

    /// A single value counts as a list of one.
    pub fn list<T>(self, read: impl Fn(Value<'a>) -> Reading<T>) -> Reading<Vec<T>> {
        match self.raw().as_array() {
            Some(values) => values.iter().map(|value| read(Value { value, ..self })).collect(),
            None => Ok(vec![read(self)?]),
        }
    }

    pub fn string(self) -> Reading<String> {
        let wanted = || text!("ein Text in \"Anführungszeichen\"", "a text in \"quotation marks\"");
        self.raw().as_str().map(str::to_owned).ok_or_else(|| self.refuse(wanted()))
    }

    /// One text for all, or `{ de = "…", en = "…" }`.
    pub fn text(self) -> Reading<Text> {
        let (german, english) = if self.raw().is_table() {
            let section = self.section()?.allow(&["de", "en"], &[])?;
            (section.get("de", Value::string)?, section.get("en", Value::string)?)
        } else {
            (Some(self.string()?), None)
        };
        let either = |first: &Option<String>, second: &Option<String>| {
            first.as_deref().or(second.as_deref()).unwrap_or_default().trim().to_owned()
        };
        Ok(Text { german: either(&german, &english), english: either(&english, &german) })
    }

    /// A path that stays inside the exercise's folder, with `/` between its parts.
    pub fn path(self) -> Reading<String> {
        let path = self.string()?.replace('\\', "/");
        let path = path.trim_start_matches("./");
        let is_inside = Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        let wanted =
            || text!("der Name einer Datei im Ordner der Aufgabe", "the name of a file in the exercise's folder");
        (is_inside && !path.is_empty()).then(|| path.to_owned()).ok_or_else(|| self.refuse(wanted()))
    }

    pub fn choice<T: Copy>(self, choices: &[(&str, T)]) -> Reading<T> {
        let word = self.string()?;
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        let chosen = choices.iter().find(|(name, _)| *name == word);
        chosen.map(|&(_, choice)| choice).ok_or_else(|| self.error(unknown_word(&word, &names)))
    }

    pub fn integer<T: TryFrom<i64>>(self, range: RangeInclusive<i64>) -> Reading<T> {
        let number =
            self.raw().as_integer().and_then(|digits| i64::from_str_radix(digits.as_str(), digits.radix()).ok());
        number.filter(|number| range.contains(number)).and_then(|number| number.try_into().ok()).ok_or_else(|| {
            self.refuse(match range.into_inner() {
                (i64::MIN, i64::MAX) => text!("eine ganze Zahl", "a whole number"),
                (least, i64::MAX) => text!("eine ganze Zahl ab {least}", "a whole number from {least}"),
                (least, most) => {
                    text!("eine ganze Zahl von {least} bis {most}", "a whole number from {least} to {most}")
                }
            })
        })
    }

    /// `[least, most]`, or one number for both.
    pub fn range(self, most: u32) -> Reading<RangeInclusive<u32>> {
        match self.list(|value| value.integer(0..=most.into()))?[..] {
            [only] => Ok(only..=only),
            [least, most] if least <= most => Ok(least..=most),
            _ => Err(self.refuse(text!("ein Bereich wie [1, 5]", "a range such as [1, 5]"))),
        }
    }

    /// A whole or fractional number.
    pub fn number(self, most: f64) -> Reading<f64> {
        let fraction = self.raw().as_float().and_then(|digits| digits.as_str().parse().ok());
        let number = fraction.or_else(|| self.integer::<u32>(0..=i64::MAX).ok().map(f64::from));
        let wanted =
            || text!("eine Zahl von 0 bis {most} wie 2 oder 1.5", "a number from 0 to {most} such as 2 or 1.5");
        number.filter(|number| (0.0..=most).contains(number)).map(f64::abs).ok_or_else(|| self.refuse(wanted()))
    }
}

fn unknown_word(word: &str, known: &[&str]) -> Message {
    let likeness = |other: &str| strsim::jaro_winkler(&word.to_lowercase(), other);
    match known.iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other))) {
        Some(similar) if likeness(similar) > 0.8 => messages::misspelt_setting(word, similar),
        _ => messages::unknown_setting(word, known.join(", ")),
    }
}
