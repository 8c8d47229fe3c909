//! The results of a class, in every form. Learners' text stays text in each of them.

mod csv;
mod html;
mod json;
mod junit;
mod pages;
mod terminal;

use std::fmt;

pub(crate) use csv::csv;
pub(crate) use json::json;
pub(crate) use junit::junit;
pub(crate) use pages::{Audience, Pages};
pub(crate) use terminal::{details, table};

use super::{Assessment, Case, CaseResult, Exercise, Failure, Verdict};
use crate::diagnostic::{Language, harmless};

/// Without the noise of binary fractions, and with a comma in German.
fn number(points: f64, language: Language) -> String {
    ((points * 1000.0).round() / 1000.0).to_string().replace('.', language.pick(",", "."))
}

/// Text that HTML and XML show as it is, in an element or in an attribute.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        harmless(self.0).chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            // XML has no way to write these.
            '\u{FFFE}' | '\u{FFFF}' => f.write_str("\u{FFFD}"),
            other => write!(f, "{other}"),
        })
    }
}

/// A failure to explain.
struct Finding<'a> {
    /// None where the program did not run, which is said once for all cases.
    case: Option<&'a Case>,
    verdict: Verdict,
    failure: &'a Failure,
}

fn findings<'a>(exercise: &'a Exercise, assessment: &'a Assessment) -> Vec<Finding<'a>> {
    let finding = |(case, result): (&'a Case, &'a CaseResult)| {
        let failure = result.failure.as_ref()?;
        Some(Finding { case: failure.actual.is_some().then_some(case), verdict: result.verdict, failure })
    };
    let mut findings: Vec<_> = exercise.cases.iter().zip(&assessment.results).filter_map(finding).collect();
    findings.dedup_by(|one, other| one.case.is_none() && other.case.is_none());
    findings
}
