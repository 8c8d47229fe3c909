//! JUnit XML for CI: a suite for each learner, a test for each case.

use std::io::{self, Write};

use super::Escaped;
use crate::diagnostic::Language;
use crate::grade::{Exercise, Grade};

pub(crate) fn junit(exercise: &Exercise, grades: &[Grade], language: Language, out: &mut dyn Write) -> io::Result<()> {
    let (title, cases) = (Escaped(exercise.title.get(language)), exercise.cases.len());
    let tests = cases * grades.len();
    let failures = tests - grades.iter().map(Grade::passed).sum::<usize>();
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<testsuites name="{title}" tests="{tests}" failures="{failures}" errors="0">"#)?;
    for grade in grades {
        let (name, failures) = (Escaped(&grade.name), cases - grade.passed());
        writeln!(out, r#"  <testsuite name="{name}" tests="{cases}" failures="{failures}" errors="0">"#)?;
        for (case, mark) in exercise.cases.iter().zip(&grade.marks) {
            write!(out, r#"    <testcase classname="{name}" name="{}""#, Escaped(&case.name))?;
            let Some(reason) = &mark.reason else {
                writeln!(out, "/>")?;
                continue;
            };
            let (verdict, reason) = (mark.verdict.name(), Escaped(reason.get(language)));
            let place =
                mark.line.as_ref().map(|(file, line)| format!("{}:{line}: ", Escaped(file))).unwrap_or_default();
            writeln!(out, r#"><failure type="{verdict}" message="{reason}">{place}{reason}</failure></testcase>"#)?;
        }
        writeln!(out, "  </testsuite>")?;
    }
    writeln!(out, "</testsuites>")
}
