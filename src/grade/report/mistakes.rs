//! What most of a class got wrong, which is what the next lesson should begin with.

use std::collections::BTreeMap;

use super::Column;
use crate::grade::class::Mark;
use crate::grade::{Results, Verdict};

const MOST_LISTED: usize = 5;

pub(super) struct Mistake<'a> {
    /// The case or task in which it was made, if that says anything.
    pub place: Option<&'a str>,
    /// That of the first who made it.
    pub example: &'a Mark,
    pub rows: Vec<usize>,
}

/// Each learner counts once for a mistake. A wrong result belongs to the first case that shows it.
pub(super) fn commonest<'a>(results: &'a Results, columns: &'a [Column]) -> Vec<Mistake<'a>> {
    let mut mistakes: BTreeMap<(usize, &str), Mistake> = BTreeMap::new();
    for (row, grade) in results.grades().enumerate() {
        for column in columns {
            let mark = column.mark(grade);
            // A program that does nothing has shown its mistake in the cases.
            let says_nothing = mark.verdict.is_undecided() || mark.code == "rule-idle";
            if says_nothing || matches!(mark.verdict, Verdict::Passed | Verdict::Missing) {
                continue;
            }
            let task = results.sheet.has_tasks.then(|| &*results.sheet.tasks[column.task].name);
            let place = if mark.verdict == Verdict::WrongResult && mark.trial.is_some() {
                Some(&*column.heading)
            } else {
                task
            };
            let rows = &mut mistakes
                .entry((column.task, &mark.code))
                .or_insert(Mistake { place, example: mark, rows: Vec::new() })
                .rows;
            if rows.last() != Some(&row) {
                rows.push(row);
            }
        }
    }
    let mut mistakes: Vec<Mistake> = mistakes.into_values().collect();
    mistakes.sort_by_key(|mistake| std::cmp::Reverse(mistake.rows.len()));
    mistakes.truncate(MOST_LISTED);
    mistakes
}
