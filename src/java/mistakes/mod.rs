//! Every compiler message, shown on a program that causes it, in both languages.
//!
//! A `.cases` file holds many small programs. Each starts with a line `=== CODE…` that lists the codes of exactly the
//! messages it must give. With `in main` behind the codes, the text is the body of `void main()`;
//! `as FILE` names the file.
//! A line `--- Name.ham` starts a further file beside the program, and `⟦3×ab⟧` stands for `ababab`.
//! In a repetition, `#` is the count from 1 and `§` the one before.

mod first_repairs;

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;

use super::check::{flow, messages};
use crate::diagnostic::{Diagnostic, Language, Message};
use crate::source::MemoryFiles;

const PROGRAM: &str = "Lauf.ham";

const CASE_FILES: [(&str, &str); 8] = [
    ("syntax", include_str!("syntax.cases")),
    ("recovery", include_str!("recovery.cases")),
    ("keys", include_str!("keys.cases")),
    ("names", include_str!("names.cases")),
    ("declarations", include_str!("declarations.cases")),
    ("code", include_str!("code.cases")),
    ("flow", include_str!("flow.cases")),
    ("limits", include_str!("limits.cases")),
];

const CATALOGUES: [&[&str]; 6] = [
    super::syntax::messages::NAMES,
    messages::names::NAMES,
    messages::declarations::NAMES,
    messages::code::NAMES,
    flow::messages::NAMES,
    super::compile::NAMES,
];

struct Case {
    codes: Vec<&'static str>,
    name: &'static str,
    program: String,
    other_files: Vec<(&'static str, &'static str)>,
}

fn cases(text: &'static str) -> impl Iterator<Item = Case> {
    text.split("\n===").skip(1).map(|case| {
        let (header, files) = case.split_once('\n').unwrap_or((case, ""));
        let (header, name) = header.split_once(" as ").unwrap_or((header, PROGRAM));
        let mut files = files.split("\n--- ");
        let text = files.next().unwrap_or_default().trim_end();
        let (codes, program) = match header.strip_suffix(" in main") {
            Some(codes) => (codes, format!("void main() {{\n    {}\n}}\n", text.replace('\n', "\n    "))),
            None => (header, text.to_owned()),
        };
        let other_files = files.filter_map(|file| file.split_once('\n')).collect();
        Case { codes: codes.split_whitespace().collect(), name, program, other_files }
    })
}

/// The programs of all cases, as a start for fuzzing.
pub(super) fn programs() -> impl Iterator<Item = String> {
    CASE_FILES.iter().flat_map(|(_, text)| cases(text)).map(|case| case.program)
}

fn expand(text: &str) -> String {
    let repetition = |piece: &str| {
        let (count, unit) = piece.split_once('×')?;
        let numbered = |n: usize| unit.replace('#', &n.to_string()).replace('§', &(n - 1).to_string());
        Some((1..=count.parse().ok()?).map(numbered).collect::<String>())
    };
    text.split(['⟦', '⟧']).map(|piece| repetition(piece).unwrap_or_else(|| piece.to_owned())).collect()
}

impl Case {
    fn diagnostics(&self) -> Vec<Diagnostic> {
        let mut files = MemoryFiles::default();
        files.insert(self.name, expand(&self.program));
        self.other_files.iter().for_each(|(path, text)| files.insert(path, *text));
        super::compile(Path::new(self.name), &[], &files).diagnostics
    }
}

fn in_both_languages(diagnostic: &Diagnostic) -> String {
    format!("\n{}\n\n{}\n", diagnostic.render(Language::German), diagnostic.render(Language::English))
}

fn assert_recorded(name: &str, shown: &str) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, shown);
    });
}

/// The messages that only a fault of the compiler or its library can cause.
fn own_faults() -> [Message; 2] {
    [messages::names::type_not_inferred(), messages::names::library_fault("List.java:12", "…")]
}

#[test]
fn each_case_gives_exactly_its_messages() {
    let mut surprises = String::new();
    for case in CASE_FILES.iter().flat_map(|(_, text)| cases(text)) {
        let diagnostics = case.diagnostics();
        if !diagnostics.iter().map(Diagnostic::code).eq(case.codes.iter().copied()) {
            writeln!(surprises, "=== {}\n{}", case.codes.join(" "), case.program).unwrap();
            diagnostics.iter().for_each(|each| writeln!(surprises, "{}", each.render(Language::English)).unwrap());
        }
    }
    assert!(surprises.is_empty(), "{surprises}");
}

#[test]
fn each_message_has_a_case() {
    let shown: BTreeSet<_> = CASE_FILES.iter().flat_map(|(_, text)| cases(text)).flat_map(|case| case.codes).collect();
    let codes = CATALOGUES.iter().copied().flatten().map(|name| name.replace('_', "-"));
    let missing: Vec<_> = codes
        .filter(|code| !shown.contains(code.as_str()) && own_faults().iter().all(|fault| fault.code != *code))
        .collect();
    assert!(missing.is_empty(), "no case shows {missing:?}");
}

#[test]
fn messages_read_as_recorded() {
    for (name, text) in CASE_FILES {
        let mut shown = String::new();
        for case in cases(text).filter(|case| !case.codes.is_empty()) {
            writeln!(shown, "{:=<80}\n{}", "", case.program.trim_end()).unwrap();
            shown.extend(case.diagnostics().iter().map(in_both_languages));
        }
        assert_recorded(name, &shown);
    }
    assert_recorded("faults", &own_faults().map(|message| in_both_languages(&message.about(PROGRAM))).concat());
}
