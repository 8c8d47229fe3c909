//! One slip often breaks several rules. Messages whose repairs meet in one place speak of the same slip.

use crate::diagnostic::{Problem, Severity};
use crate::source::Span;

/// Later messages are never shown, so they need not be compared.
const MOST_COMPARED: usize = 200;

/// Drops each problem that repairs, or points to, code which a problem before it repairs.
pub(super) fn drop_consequences(problems: &mut Vec<Problem>) {
    let mut order: Vec<_> = (0..problems.len().min(MOST_COMPARED)).collect();
    order.sort_by_key(|&index| (problems[index].severity == Severity::Warning, problems[index].fixes.is_empty()));
    let mut repaired: Vec<Span> = Vec::new();
    let mut is_consequence = vec![false; problems.len()];
    for index in order {
        let Problem { fixes, related, .. } = &problems[index];
        let mut places = fixes.iter().map(|(span, _)| span).chain(related.iter().map(|(span, _)| span));
        is_consequence[index] = places.any(|place| repaired.iter().any(|each| overlap(*each, *place)));
        if !is_consequence[index] {
            repaired.extend(fixes.iter().map(|(span, _)| *span));
        }
    }
    let mut is_consequence = is_consequence.into_iter();
    problems.retain(|_| is_consequence.next() == Some(false));
}

fn overlap(first: Span, second: Span) -> bool {
    first.file == second.file && first.start.max(second.start) < first.end.min(second.end)
}
