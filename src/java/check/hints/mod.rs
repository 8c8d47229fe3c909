//! Works out what a learner meant by a name that is unknown or a value that does not fit.

mod classes;
mod declarations;
mod guesses;
mod members;
mod values;

use crate::diagnostic::{Problem, text};
use crate::java::syntax::tree::Name;
use crate::source::Span;
pub(super) use classes::{is_class_of_full_jdk, is_foreign_package};

/// Searching for near names takes time, and nobody reads more messages than this.
const MOST_HINTS: usize = 200;

/// Such a message is given for a name's first use only.
pub(super) fn is_about_a_name(code: &str) -> bool {
    code.starts_with("unknown-")
        || code.starts_with("unsupported-")
        || matches!(code, "missing-import" | "no-turn-right" | "package-line-missing")
}

/// The candidate that differs only in case, or else by few letters.
pub(super) fn nearest(name: &str, candidates: impl IntoIterator<Item = Name>) -> Option<Name> {
    let lower = name.to_lowercase();
    let length = lower.chars().count();
    let similar =
        candidates.into_iter().filter(|candidate| candidate.len().abs_diff(name.len()) <= 4 && name.len() < 100);
    let scored = similar.filter(|candidate| candidate != name).filter_map(|candidate| {
        let other = candidate.to_lowercase();
        let edits = strsim::osa_distance(&lower, &other);
        // Any two short names are near each other, so of those only a lost or a doubled letter counts.
        let is_lost_or_doubled = length == 2 && edits == 1 && (other.len() > lower.len() || lower == other.repeat(2));
        (edits <= (length / 3).min(3) || is_lost_or_doubled)
            .then_some(((edits, strsim::osa_distance(name, &candidate)), candidate))
    });
    scored.min_by_key(|(edits, _)| *edits).map(|(_, candidate)| candidate)
}

/// Offers `near` in place of the name at `span`.
pub(super) fn suggest(mut problem: Problem, span: Span, near: &str) -> Problem {
    problem.message.help = Some(text!("Meinst du `{near}`?", "Do you mean `{near}`?"));
    problem.fix(span, near)
}

pub(super) fn suggest_nearest(problem: Problem, name: &str, candidates: impl IntoIterator<Item = Name>) -> Problem {
    let Some(near) = nearest(name, candidates) else { return problem };
    let span = problem.span;
    let mut problem = suggest(problem, span, &near);
    if near.to_lowercase() == name.to_lowercase() {
        problem.message.help = Some(text!(
            "Schreibe `{near}`. Java unterscheidet große und kleine Buchstaben.",
            "Write `{near}`. Capital and small letters are not the same in Java."
        ));
    }
    problem
}
