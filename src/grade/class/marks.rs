//! The teacher's own points and comments.

use std::path::Path;

use super::roster::id_in;
use super::table::{ID, Row, Table, number};
use crate::diagnostic::{Diagnostic, catalogue};
use crate::grade::handins::one_line;

catalogue! {
    marks_without_headings(file) {
        "In der ersten Zeile von `{file}` fehlen Überschriften.", "The first line of `{file}` lacks headings.";
        help "Nötig sind `name` oder `id`, und `Punkte` oder `Kommentar`.", "It needs `name` or `id`, and `points` or `comment`."
    }
    bad_points(cell) {
        "`{cell}` ist keine Punktzahl.", "`{cell}` is not a number of points.";
        help "Schreibe eine Zahl wie 2 oder 1,5. Eine leere Zelle lässt die berechneten Punkte stehen.",
            "Write a number such as 2 or 1.5. An empty cell leaves the computed points."
    }
    more_cells_than_headings() {
        "Diese Zeile hat mehr Zellen, als es Überschriften gibt.", "This line has more cells than there are headings.";
        help "Eine Zelle mit dem Trennzeichen darin gehört in Anführungszeichen.", "A cell that holds the separator needs quotation marks."
    }
    mark_for_nobody() {
        "In dieser Zeile fehlt der Name.", "This line lacks the name."
    }
}

const POINTS: &[&str] = &["points", "punkte"];
const COMMENT: &[&str] = &["comment", "comments", "kommentar", "bemerkung"];

#[derive(Clone, Debug, Default)]
pub(crate) struct Marks(pub Vec<GivenMark>);

/// The ID names the learner if there is one, and otherwise the name.
#[derive(Clone, Debug, Default)]
pub(crate) struct GivenMark {
    pub name: String,
    pub id: Option<String>,
    /// Replaces the computed points.
    pub points: Option<f64>,
    pub comment: Option<String>,
}

impl Marks {
    pub fn read(path: &Path, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let table = Table::read(path, bytes, &[POINTS, COMMENT].concat())?;
        let (names, [id, points, comment]) = (table.name_columns(), [ID, POINTS, COMMENT].map(|it| table.column(it)));
        if names.is_empty() && id.is_none() || points.is_none() && comment.is_none() {
            return Err(marks_without_headings(path.display()).about(path));
        }
        let mark = |row: &Row| {
            if row.cells.iter().skip(table.rows[0].cells.len()).any(|cell| !cell.trim().is_empty()) {
                return Err(table.error(row, more_cells_than_headings()));
            }
            let given = |cell: &str| number(cell).ok_or_else(|| table.error(row, bad_points(one_line(cell))));
            let mark = GivenMark {
                name: one_line(&names.iter().map(|&column| row.get(Some(column))).collect::<Vec<_>>().join(" ")),
                id: id_in(row.get(id)),
                points: Some(row.get(points)).filter(|cell| !cell.is_empty()).map(given).transpose()?,
                comment: Some(row.get(comment).to_owned()).filter(|comment| !comment.is_empty()),
            };
            match (mark.points.is_some() || mark.comment.is_some(), mark.name.is_empty() && mark.id.is_none()) {
                (true, true) => Err(table.error(row, mark_for_nobody())),
                (says_something, _) => Ok(says_something.then_some(mark)),
            }
        };
        Ok(Self(table.rows[1..].iter().filter_map(|row| mark(row).transpose()).collect::<Result<_, _>>()?))
    }
}
