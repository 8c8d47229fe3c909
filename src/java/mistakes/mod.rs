//! Every compiler message, shown on a program that causes it, in both languages.
//!
//! A `.cases` file holds many small programs. Each starts with a line `=== CODE…` that lists the codes of exactly the
//! messages it must give. With `in main` behind the codes, the text is the body of `void main()`.
//! A line `--- Name.ham` starts a further file beside the program, and `⟦3×ab⟧` stands for `ababab`.

use std::collections::BTreeSet;
use std::fmt::Write;

use crate::diagnostic::{Diagnostic, Language};

const PROGRAM: &str = "Lauf.ham";

const CASE_FILES: [(&str, &str); 2] =
    [("syntax", include_str!("syntax.cases")), ("recovery", include_str!("recovery.cases"))];

const CATALOGUES: [&[&str]; 1] = [super::syntax::messages::NAMES];

struct Case {
    codes: Vec<&'static str>,
    program: String,
    other_files: Vec<(&'static str, &'static str)>,
}

fn cases(text: &'static str) -> impl Iterator<Item = Case> {
    text.split("\n===").skip(1).map(|case| {
        let (header, files) = case.split_once('\n').unwrap_or((case, ""));
        let mut files = files.split("\n--- ");
        let text = files.next().unwrap_or_default().trim_end();
        let (codes, program) = match header.strip_suffix(" in main") {
            Some(codes) => (codes, format!("void main() {{\n    {}\n}}\n", text.replace('\n', "\n    "))),
            None => (header, text.to_owned()),
        };
        let other_files = files.filter_map(|file| file.split_once('\n')).collect();
        Case { codes: codes.split_whitespace().collect(), program, other_files }
    })
}

/// The programs of all cases, as a start for fuzzing.
pub(super) fn programs() -> impl Iterator<Item = String> {
    CASE_FILES.iter().flat_map(|(_, text)| cases(text)).map(|case| case.program)
}

fn expand(text: &str) -> String {
    let repetition = |piece: &str| {
        let (count, unit) = piece.split_once('×')?;
        Some(unit.repeat(count.parse().ok()?))
    };
    text.split(['⟦', '⟧']).map(|piece| repetition(piece).unwrap_or_else(|| piece.to_owned())).collect()
}

impl Case {
    fn diagnostics(&self) -> Vec<Diagnostic> {
        std::thread::scope(|s| {
            std::thread::Builder::new()
                .stack_size(128 << 20)
                .spawn_scoped(s, || {
                    let program = expand(&self.program);
                    let mut s = crate::source::Sources::default();
                    let f = s.add(crate::source::SourceFile::new(PROGRAM, program.clone()));
                    let p = if self.program.starts_with("/*class") {
                        super::syntax::parse_class_file(f, &program)
                    } else {
                        super::syntax::parse_program(f, &program, "Lauf")
                    };
                    p.problems.into_iter().map(|p| p.locate(&s)).collect()
                })
                .unwrap()
                .join()
                .unwrap()
        })
    }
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
    let missing: Vec<_> = codes.filter(|code| !shown.contains(code.as_str())).collect();
    assert!(missing.is_empty(), "no case shows {missing:?}");
}

#[test]
fn messages_read_as_recorded() {
    for (name, text) in CASE_FILES {
        let mut shown = String::new();
        for case in cases(text).filter(|case| !case.codes.is_empty()) {
            writeln!(shown, "{:=<80}\n{}", "", case.program.trim_end()).unwrap();
            for diagnostic in case.diagnostics() {
                for language in [Language::German, Language::English] {
                    writeln!(shown, "\n{}", diagnostic.render(language)).unwrap();
                }
            }
        }
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, shown);
        });
    }
}
