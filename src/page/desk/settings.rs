//! Reads and changes single values of an `exercise.toml`. Comments, order and unknown keys stay as they are.

use toml_edit::{Array, ArrayOfTables, Decor, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::fields::{Control, Key};
use crate::diagnostic::{Language, Text, text};

/// A case that lacks one of these has the one at the top of the file.
const INHERITED: [&str; 8] = ["compare", "points", "input", "seeds", "max_actions", "vary", "call", "explore"];
/// Setting one of these needs format 2. Other changes leave format 1, whose rules are judged in their old way.
const NEWER_KEYS: [&str; 9] =
    ["hints", "editors", "call", "endless", "explore", "vary.secret", "grades", "rules.required", "rules.points"];
const NEWER_ASPECTS: [&str; 4] = ["visited", "hamsters", "words", "numbers"];
const USUAL_ASPECTS: &str = "grains\nmouth\nposition";

pub(super) struct Settings {
    document: DocumentMut,
    /// Of a text in two languages, this one is shown and changed.
    language: Language,
}

impl Settings {
    /// `territories` are the cases of a file that lists none.
    pub fn parse(text: &str, territories: &[String], language: Language) -> Result<Self, Text> {
        let mut document: DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| {
            let line = text[..error.span().map_or(0, |span| span.start)].matches('\n').count() + 1;
            let cause = error.message();
            text!("`exercise.toml`, Zeile {line}: {cause}", "`exercise.toml`, line {line}: {cause}")
        })?;
        if let Some(cases) = document.get_mut("case") {
            *cases = std::mem::take(cases).into_array_of_tables().map_or_else(|other| other, Item::ArrayOfTables);
        }
        let mut settings = Self { document, language };
        if settings.case_count() == 0 {
            territories.iter().for_each(|territory| settings.add_case(territory));
        }
        Ok(settings)
    }

    pub fn case_count(&self) -> usize {
        self.document.get("case").and_then(Item::as_array_of_tables).map_or(0, ArrayOfTables::len)
    }

    pub fn add_case(&mut self, territory: &str) {
        if self.case_count() == 0 {
            self.document["case"] = ArrayOfTables::new().into();
        }
        if let Some(cases) = self.document["case"].as_array_of_tables_mut() {
            cases.push(Table::from_iter([("territory", territory)]));
        }
    }

    pub fn remove_case(&mut self, index: usize) {
        if index < self.case_count()
            && let Some(cases) = self.document["case"].as_array_of_tables_mut()
        {
            cases.remove(index);
        }
    }

    /// The value that holds for a case, or for the exercise, as the form writes it.
    pub fn get(&self, case: Option<usize>, path: &str, control: Control) -> String {
        let (first, rest) = path.split_once('.').map_or((path, None), |(first, rest)| (first, Some(rest)));
        let own = case.and_then(|index| self.document.get("case")?.get(index)?.get(first));
        let top = self.document.get(first).filter(|_| case.is_none() || INHERITED.contains(&first));
        let item = own.or(top).and_then(|item| rest.map_or(Some(item), |rest| item.get(rest)));
        let Some(item) = item else {
            let compares_as_usual = control == Control::Aspects && !self.document.contains_key("checker");
            return if compares_as_usual { USUAL_ASPECTS.to_owned() } else { String::new() };
        };
        match control {
            Control::Line | Control::Prose => self.words(item).trim().to_owned(),
            Control::Number => item.as_array().map_or_else(|| self.words(item), |seeds| seeds.len().to_string()),
            Control::Flag => if item.as_bool() == Some(true) { "true" } else { "" }.to_owned(),
            Control::Blocks => if self.list(item).iter().any(|each| each == "blocks") { "true" } else { "" }.to_owned(),
            Control::Lines | Control::Aspects => self.list(item).join("\n"),
            Control::Range => self.list(item).join("-"),
            Control::Grades => {
                let grades = item.as_table_like().into_iter().flat_map(TableLike::iter);
                grades.map(|(grade, least)| format!("{grade}: {}", self.words(least))).collect::<Vec<_>>().join(", ")
            }
        }
    }

    fn words(&self, item: &Item) -> String {
        let [own, other] = self.language.pick(["de", "en"], ["en", "de"]);
        match item.get(own).or_else(|| item.get(other)).unwrap_or(item).as_value() {
            Some(Value::String(text)) => text.value().clone(),
            Some(Value::Integer(number)) => number.value().to_string(),
            Some(Value::Float(number)) => number.value().to_string(),
            _ => String::new(),
        }
    }

    /// A single value counts as a list of one.
    fn list(&self, item: &Item) -> Vec<String> {
        if !item.is_array() && !item.is_array_of_tables() {
            return vec![self.words(item)];
        }
        (0..).map_while(|index: usize| item.get(index)).map(|each| self.words(each)).collect()
    }

    pub fn set(&mut self, case: Option<usize>, key: &Key, text: &str) -> Result<(), Text> {
        let value = value_of(key.control, text.trim())?;
        let names_newer_aspect =
            key.control == Control::Aspects && text.lines().any(|each| NEWER_ASPECTS.contains(&each));
        if value.is_some() && NEWER_KEYS.contains(&key.path) || names_newer_aspect {
            self.put(None, "format", Some(2.into()));
        }
        // No input, or no tick, has to replace what the top of the file says.
        let none = match key.control {
            _ if case.is_none() || !self.document.contains_key(key.path) => None,
            Control::Lines => Some(Array::new().into()),
            Control::Flag => Some(false.into()),
            _ => None,
        };
        self.put(case, key.path, value.or(none));
        Ok(())
    }

    /// Without a value, the key goes.
    pub fn put(&mut self, case: Option<usize>, path: &str, value: Option<Value>) {
        let (language, mut orphans) = (self.language.pick("de", "en"), String::new());
        let variation_of_all = self.document.get("vary").filter(|item| item.is_table_like()).cloned();
        let table = match case {
            Some(index) if index >= self.case_count() => None,
            Some(index) => self.document["case"][index].as_table_like_mut(),
            None => Some(self.document.as_table_mut() as &mut dyn TableLike),
        };
        let Some(table) = table else { return };
        match path.split_once('.') {
            None => put_into(table, path, value, language, &mut orphans),
            Some((section, name)) => {
                if !table.get(section).is_some_and(Item::is_table_like) {
                    let inherited =
                        variation_of_all.clone().filter(|_| section == "vary" && !table.contains_key(section));
                    let empty = if case.is_some() { InlineTable::new().into() } else { Table::new().into() };
                    remove(table, section, &mut orphans);
                    table.insert(section, inherited.and_then(|item| item.into_value().ok()).map_or(empty, Item::Value));
                }
                let Some(inner) = table.get_mut(section).and_then(Item::as_table_like_mut) else { return };
                put_into(inner, name, value, language, &mut orphans);
                if section == "vary" && inner.iter().all(|(name, _)| ["count", "seed", "secret"].contains(&name)) {
                    put_into(table, section, variation_of_all.map(|_| false.into()), language, &mut orphans);
                } else if let Some(inline) = table.get_mut(section).and_then(Item::as_inline_table_mut) {
                    inline.fmt();
                }
            }
        }
        let trailing = format!("{}{orphans}", self.document.trailing().as_str().unwrap_or_default());
        self.document.set_trailing(trailing);
    }

    /// Keeps one language of each text, so that a copy's other language cannot go stale unseen.
    pub fn drop_other_language(&mut self) {
        for (name, control) in
            [("title", Control::Line), ("program", Control::Line), ("task", Control::Prose), ("hints", Control::Lines)]
        {
            let text = self.get(None, name, control);
            self.document.remove(name);
            self.put(None, name, value_of(control, &text).ok().flatten());
        }
    }
}

impl std::fmt::Display for Settings {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.document.fmt(out)
    }
}

fn put_into(table: &mut dyn TableLike, name: &str, value: Option<Value>, language: &str, orphans: &mut String) {
    match (table.get_mut(name), value) {
        (Some(item), Some(value)) => replace(item, value, language, orphans),
        (None, Some(value)) => drop(table.insert(name, value.into())),
        (_, None) => remove(table, name, orphans),
    }
}

fn remove(table: &mut dyn TableLike, name: &str, orphans: &mut String) {
    table.key(name).iter().for_each(|key| rescue(key.leaf_decor(), orphans));
    table.remove(name).iter().for_each(|item| rescue_all(item, orphans));
}

/// Puts `value` in the item's place, between the same comments.
fn replace(item: &mut Item, mut value: Value, language: &str, orphans: &mut String) {
    if value.is_str()
        && let Some(languages) = item.as_table_like_mut()
    {
        return put_into(languages, language, Some(value), language, orphans);
    }
    if let (Some(new), true) = (value.as_array(), item.is_array() || item.is_array_of_tables()) {
        return replace_list(item, new, language, orphans);
    }
    match item.as_value() {
        Some(old) => *value.decor_mut() = old.decor().clone(),
        None => rescue_all(item, orphans),
    }
    *item = value.into();
}

fn replace_list(item: &mut Item, new: &Array, language: &str, orphans: &mut String) {
    let length = (0..).take_while(|&index: &usize| item.get(index).is_some()).count();
    for index in (new.len()..length).rev() {
        rescue_all(&item[index], orphans);
        match item {
            Item::ArrayOfTables(tables) => drop(tables.remove(index)),
            Item::Value(Value::Array(values)) => drop(values.remove(index)),
            _ => {}
        }
    }
    for (index, value) in new.iter().cloned().enumerate() {
        match item {
            _ if index < length => replace(&mut item[index], value, language, orphans),
            Item::ArrayOfTables(tables) => tables.push(Table::from_iter([(language, value)])),
            Item::Value(Value::Array(values)) => values.push(value),
            _ => {}
        }
    }
}

/// The comments of something that goes move to the end of the file.
fn rescue(decor: &Decor, orphans: &mut String) {
    let around = [decor.prefix(), decor.suffix()].into_iter().flatten().filter_map(|raw| raw.as_str());
    for comment in around.flat_map(str::lines).map(str::trim).filter(|line| !line.is_empty()) {
        orphans.extend([comment, "\n"]);
    }
}

fn rescue_all(item: &Item, orphans: &mut String) {
    item.as_value()
        .map(Value::decor)
        .or(item.as_table().map(Table::decor))
        .iter()
        .for_each(|decor| rescue(decor, orphans));
    (0..).map_while(|index: usize| item.get(index)).for_each(|each| rescue_all(each, orphans));
    if let Some(table) = item.as_table_like() {
        for (name, each) in table.iter() {
            table.key(name).iter().for_each(|key| rescue(key.leaf_decor(), orphans));
            rescue_all(each, orphans);
        }
    }
}

/// Nothing for "not set".
fn value_of(control: Control, text: &str) -> Result<Option<Value>, Text> {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    Ok(Some(match control {
        // With a call or a checker, comparing nothing is a choice.
        Control::Aspects => lines().collect(),
        _ if text.is_empty() => return Ok(None),
        Control::Line | Control::Prose => text.into(),
        Control::Flag => true.into(),
        Control::Blocks => ["java", "blocks"].into_iter().collect(),
        Control::Number => number(text)?,
        Control::Lines => lines().collect(),
        Control::Range => {
            let ends: Vec<i64> =
                text.split(['-', '–']).map(|end| end.trim().parse()).collect::<Result<_, _>>().unwrap_or_default();
            match ends[..] {
                [only] => only.into(),
                [least, most] if least <= most => [least, most].into_iter().collect(),
                _ => return Err(text!("`{text}` ist kein Bereich wie 1-9.", "`{text}` is not a range such as 1-9.")),
            }
        }
        Control::Grades => grades(text)?.into(),
    }))
}

fn number(text: &str) -> Result<Value, Text> {
    let fraction = text.replace(',', ".").parse::<f64>().ok().filter(|number| number.is_finite());
    let number = text.parse::<i64>().ok().map(Value::from).or(fraction.map(Value::from));
    number.ok_or_else(|| text!("`{text}` ist keine Zahl.", "`{text}` is not a number."))
}

/// A comma without a space behind it is a decimal one.
fn grades(text: &str) -> Result<InlineTable, Text> {
    let grade = |part: &str| {
        let (grade, least) = part.split_once([':', '=']).ok_or_else(|| {
            text!("Bei `{part}` fehlt der Doppelpunkt, wie in 1: 87.", "`{part}` lacks the colon, as in A: 87.")
        })?;
        Ok((grade.trim().to_owned(), number(least.trim().trim_end_matches(['%', ' ']))?))
    };
    text.replace(", ", ";").split(';').filter(|part| !part.trim().is_empty()).map(grade).collect()
}

#[cfg(test)]
mod tests {
    use super::super::fields;
    use super::*;

    const WRITTEN: &str = r#"# For class 7b
format = 1
title = { de = "Treppe", en = "Stairs" } # shown at the top
points = 2 # generous
vary = { grains = [1, 9] }
input = [3, "left"]

[rules]
# they know this one
methods = [
    "void a()", # first
    "void b()", # second
    "void c()",
]
# no cheating
no_loops = true

# the easy one
[[case]]
territory = "low.ter"
"#;

    fn set(settings: &mut Settings, case: Option<usize>, path: &str, text: &str) -> Result<String, Text> {
        let sections = if case.is_some() { fields::of_case() } else { fields::of_exercise() };
        let key = sections.iter().flat_map(|section| &section.keys).find(|key| key.path == path).unwrap();
        settings.set(case, key, text)?;
        Ok(Settings::parse(&settings.to_string(), &[], Language::German)?.get(case, path, key.control))
    }

    fn written() -> Settings {
        Settings::parse(WRITTEN, &[], Language::German).unwrap()
    }

    #[test]
    fn a_change_touches_nothing_else() {
        let mut settings = written();
        set(&mut settings, None, "title", "Stufen").unwrap();
        set(&mut settings, None, "points", "1,5").unwrap();
        assert_eq!(settings.to_string(), WRITTEN.replace("Treppe", "Stufen").replace("= 2 #", "= 1.5 #"));
    }

    #[test]
    fn every_field_reads_back_and_no_comment_is_lost() {
        let mut settings = written();
        for (case, sections) in [(None, fields::of_exercise()), (Some(0), fields::of_case())] {
            for Key { path, control, .. } in sections.into_iter().flat_map(|section| section.keys) {
                let text = match control {
                    Control::Line => "a \"b\" \\",
                    Control::Prose => "one\n\n\"\"\" two",
                    Control::Lines => "x",
                    Control::Number => "3",
                    Control::Range => "2-4",
                    Control::Flag | Control::Blocks => "true",
                    Control::Aspects => "words\ngrains",
                    Control::Grades => "1+: 87.5, 6: 0",
                };
                assert_eq!(set(&mut settings, case, path, text).unwrap(), text, "{path}");
                assert_eq!(set(&mut settings, case, path, "").unwrap(), "", "{path}");
                set(&mut settings, case, path, if path == "vary.more_columns" { text } else { "" }).unwrap();
            }
        }
        let text = settings.to_string();
        for comment in WRITTEN.lines().filter_map(|line| line.split_once('#')) {
            assert_eq!(text.matches(comment.1).count(), 1, "{} in {text}", comment.1);
        }
        assert!(text.contains("format = 2"));
    }

    #[test]
    fn a_case_starts_from_the_variation_of_all_and_can_opt_out() {
        let mut settings = written();
        set(&mut settings, Some(0), "vary.scatter", "true").unwrap();
        assert!(settings.to_string().ends_with("vary = { grains = [1, 9], scatter = true }\n"));
        set(&mut settings, Some(0), "vary.scatter", "").unwrap();
        set(&mut settings, Some(0), "vary.grains", "").unwrap();
        assert!(settings.to_string().ends_with("vary = false\n"));
    }

    #[test]
    fn what_cannot_be_read_is_refused() {
        for (case, path, text) in [(None, "points", "viele"), (Some(0), "vary.grains", "9-1"), (None, "grades", "1 87")]
        {
            assert!(set(&mut written(), case, path, text).unwrap_err().english.contains(text));
        }
        let broken = Settings::parse("format = 1\ntitle = Treppe", &[], Language::English).err().unwrap();
        assert!(broken.english.contains("line 2"));
    }
}
