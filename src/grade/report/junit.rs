//! JUnit XML for CI: a suite for each learner, a test for each case.

use std::io::{self, Write};

use super::{Column, Escaped};
use crate::diagnostic::Language;
use crate::grade::class::Row;
use crate::grade::{Grade, Results};

pub(crate) fn junit(results: &Results, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let (title, columns) = (Escaped(results.sheet.title.get(language)), Column::all(results.sheet, language));
    let failures_of = |grade: &Grade| columns.iter().filter(|column| !column.mark(grade).is_passed()).count();
    let (cases, failures) = (columns.len(), results.grades().map(failures_of).sum::<usize>());
    let tests = cases * results.rows.len();
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<testsuites name="{title}" tests="{tests}" failures="{failures}" errors="0">"#)?;
    for Row { grade, label, .. } in &results.rows {
        let (name, failures) = (Escaped(label), failures_of(grade));
        writeln!(out, r#"  <testsuite name="{name}" tests="{cases}" failures="{failures}" errors="0">"#)?;
        for column in &columns {
            let mark = column.mark(grade);
            write!(out, r#"    <testcase classname="{name}" name="{}""#, Escaped(&column.heading))?;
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
