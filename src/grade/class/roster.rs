//! The list of a class: Moodle's grading worksheet, or names as a spreadsheet saves them.

use std::io::{self, Write};
use std::path::Path;

use super::table::{ID, Row, Table, number};
use super::{Grade, Results};
use crate::diagnostic::{Diagnostic, Language, catalogue, harmless, text};
use crate::grade::handins::one_line;

catalogue! {
    empty_roster(file) {
        "In `{file}` steht niemand.", "`{file}` lists nobody.";
        help "Erwartet ist Moodles Bewertungstabelle, oder ein Name in jeder Zeile.",
            "Expected is Moodle's grading worksheet, or a name on each line."
    }
    not_a_worksheet(file, heading) {
        "`{file}` ist nicht Moodles Bewertungstabelle mit Punkten: Es fehlt die Spalte `{heading}`.",
        "`{file}` is not Moodle's grading worksheet for points: it lacks the column `{heading}`.";
        help "Wähle in Moodles Aufgabe die Bewertung mit Punkten, und dann „Bewertungstabelle herunterladen“.",
            "In Moodle's assignment choose grading by points, and then “Download grading worksheet”."
    }
    bad_maximum(cell) {
        "Die Bestwertung `{cell}` ist keine Zahl.", "The maximum grade `{cell}` is not a number."
    }
}

const GRADE: &[&str] = &["bewertung", "grade"];
const MAXIMUM: &[&str] = &["bestwertung", "maximumgrade"];
const COMMENTS: &[&str] = &["feedbackalskommentar", "feedbackcomments", "feedbackkommentare"];
const GROUP: &[&str] = &["gruppe", "group"];

pub(crate) struct Roster {
    table: Table,
    /// One for each row behind the headings.
    pub(super) people: Vec<Person>,
    /// Its IDs are those of Moodle's folders.
    pub(super) is_moodles: bool,
    has_byte_order_mark: bool,
}

pub(super) struct Person {
    /// Empty with blind marking, and in a row that names nobody.
    pub name: String,
    /// The cell that holds the ID, such as `Participant 7001`.
    pub label: String,
    pub id: Option<String>,
    /// In an assignment for groups.
    pub group: String,
}

/// The number behind the word in `Teilnehmer/in7001`, or else the whole cell.
pub(super) fn id_in(cell: &str) -> Option<String> {
    let word = cell.trim_end_matches(|each: char| each.is_ascii_digit());
    let is_moodles = ["teilnehm", "participant"].iter().any(|start| word.to_lowercase().starts_with(start));
    Some(one_line(if is_moodles { &cell[word.len()..] } else { cell })).filter(|id| !id.is_empty())
}

impl Roster {
    pub fn read(path: &Path, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let table = Table::read(path, bytes, &[&Table::name_headings(), ID].concat())?;
        let (names, id, group) = (table.name_columns(), table.column(ID), table.column(GROUP));
        let has_headings = !names.is_empty() || id.is_some();
        let is_moodles = id.is_some() && table.column(GRADE).is_some();
        let person = |row: &Row| {
            let is_name = |cell: &&str| {
                cell.contains(char::is_alphabetic) && !cell.contains(|it: char| it == '@' || it.is_ascii_digit())
            };
            let cells = || (0..row.cells.len()).map(|column| row.get(Some(column)));
            let parts: Vec<&str> = match &names[..] {
                [] if has_headings => Vec::new(),
                // `Muster, Kim` in a single column is saved without quotation marks.
                [_] if table.rows[0].cells.len() == 1 => cells().collect(),
                [] if row.cells.len() == 1 => cells().collect(),
                [] => cells().filter(is_name).take(2).collect(),
                columns => columns.iter().map(|&column| row.get(Some(column))).collect(),
            };
            let name = one_line(&parts.join(if names.is_empty() && table.delimiter == b',' { ", " } else { " " }));
            Person { name, label: one_line(row.get(id)), id: id_in(row.get(id)), group: row.get(group).to_owned() }
        };
        let people: Vec<Person> = table.rows.iter().skip(usize::from(has_headings)).map(person).collect();
        if people.iter().all(|person| person.name.is_empty() && person.id.is_none()) {
            return Err(empty_roster(path.display()).about(path));
        }
        let has_byte_order_mark = bytes.starts_with("\u{FEFF}".as_bytes()) || str::from_utf8(bytes).is_err();
        Ok(Self { table, people, is_moodles, has_byte_order_mark })
    }

    /// Shows before the work that no worksheet can be made of it.
    pub fn verify_worksheet(&self, path: &Path) -> Result<(), Diagnostic> {
        for (headings, heading) in [
            (ID, text!("ID", "Identifier")),
            (GRADE, text!("Bewertung", "Grade")),
            (MAXIMUM, text!("Bestwertung", "Maximum Grade")),
        ] {
            self.table.column(headings).ok_or_else(|| not_a_worksheet(path.display(), heading).about(path))?;
        }
        let maximum = self.table.column(MAXIMUM);
        match self.table.rows[1..].iter().find(|row| number(row.get(maximum)).is_none()) {
            Some(row) => Err(self.table.error(row, bad_maximum(row.get(maximum)))),
            None => Ok(()),
        }
    }

    pub(super) fn takes_comments(&self) -> bool {
        self.table.column(COMMENTS).is_some()
    }

    /// The worksheet with grades and comments, as Moodle reads it: UTF-8 with commas. It must have been verified.
    pub fn write_worksheet(&self, results: &Results, language: Language, out: &mut dyn Write) -> io::Result<()> {
        if self.has_byte_order_mark {
            out.write_all("\u{FEFF}".as_bytes())?;
        }
        let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(out);
        let [grade_column, maximum, comments] = [GRADE, MAXIMUM, COMMENTS].map(|headings| self.table.column(headings));
        let headings = &self.table.rows[0].cells;
        writer.write_record(headings)?;
        for (row, seat) in self.table.rows[1..].iter().zip(&results.seats) {
            let mut cells = row.cells.clone();
            cells.resize(cells.len().max(headings.len()), String::new());
            let grade = seat.map(|seat| &results.rows[seat].grade);
            if let Some((column, grade)) = grade_column.zip(grade.filter(|grade| has_points(grade))) {
                let most = results.sheet.max_points();
                let share = if most > 0.0 { (grade.points() / most).min(1.0) } else { 0.0 };
                let is_german = self.table.column(&GRADE[..1]).is_some();
                let sign = row.get(maximum).chars().rev().find(|it| matches!(it, ',' | '.')).unwrap_or(if is_german {
                    ','
                } else {
                    '.'
                });
                cells[column] =
                    format!("{:.2}", (share * number(row.get(maximum)).unwrap_or(0.0) * 100.0).round() / 100.0)
                        .replace('.', &sign.to_string());
            }
            if let Some((column, grade)) = comments.zip(grade) {
                let summary = || {
                    (has_points(grade) && row.get(comments).is_empty())
                        .then(|| results.summary_of(grade).get(language).to_owned())
                };
                if let Some(comment) = grade.comment.clone().or_else(summary) {
                    cells[column] = as_comment(&comment);
                }
            }
            writer.write_record(cells)?;
        }
        writer.flush()
    }
}

/// Whoever has no program, or one that could not be judged, gets a grade only from the teacher.
pub(super) fn has_points(grade: &Grade) -> bool {
    grade.given_points.is_some() || grade.undecided().is_none() && !grade.is_missing()
}

/// Moodle shows a comment as HTML, and drops the space that keeps a spreadsheet from taking it for a formula.
fn as_comment(comment: &str) -> String {
    let guard = if comment.starts_with(['=', '+', '-', '@']) { " " } else { "" };
    format!("{guard}{}", harmless(comment).replace('<', "&lt;"))
}
