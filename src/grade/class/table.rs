//! A CSV file as Moodle or any spreadsheet saves it.

use std::path::Path;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Message, catalogue};
use crate::grade::names::plain_words;
use crate::source::{SourceFile, decode};

catalogue! {
    not_a_table(file) {
        "`{file}` ist keine CSV-Datei.", "`{file}` is not a CSV file.";
        help "Speichere die Tabelle in Excel oder LibreOffice als CSV.", "In Excel or LibreOffice, save the table as CSV."
    }
    unclosed_cell() {
        "Ein Anführungszeichen wird nicht geschlossen.", "A quotation mark is not closed."
    }
}

pub(super) const NAME: &[&str] = &[
    "name",
    "vollstaendigername",
    "fullname",
    "schueler",
    "schuelerin",
    "schuelername",
    "student",
    "learner",
    "pupil",
];
const FIRST_NAME: &[&str] = &["vorname", "vornamen", "rufname", "firstname", "givenname"];
const LAST_NAME: &[&str] = &["nachname", "familienname", "lastname", "surname", "familyname"];
pub(super) const ID: &[&str] = &["id", "identifier"];

const MAX_TITLE_ROWS: usize = 10;

pub(super) struct Table {
    file: Arc<SourceFile>,
    pub delimiter: u8,
    /// Those that are not blank, the headings too.
    pub rows: Vec<Row>,
}

pub(super) struct Row {
    pub cells: Vec<String>,
    offset: usize,
}

impl Row {
    /// Without the spaces around it, and without the `'` that guards against formulas.
    pub fn get(&self, column: Option<usize>) -> &str {
        let cell = column.and_then(|column| self.cells.get(column)).map_or("", |cell| cell.trim());
        cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(cell)
    }
}

impl Table {
    /// It starts at the first row that has one of the `headings`, and so below a title.
    pub fn read(path: &Path, bytes: &[u8], headings: &[&str]) -> Result<Self, Diagnostic> {
        let file = Arc::new(SourceFile::new(path, decode(bytes)));
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") || file.text().contains('\0') {
            return Err(not_a_table(path.display()).about(path));
        }
        // Excel reads a first line such as `sep=;`, and some programs write one for it.
        let told =
            file.text().lines().next().filter(|line| line.trim_start_matches('"').to_lowercase().starts_with("sep="));
        let start = told.map_or(0, str::len);
        let text = &file.text()[start..];
        let parse = |delimiter: u8| {
            let mut reader = csv::ReaderBuilder::new()
                .has_headers(false)
                .flexible(true)
                .delimiter(delimiter)
                .from_reader(text.as_bytes());
            let row = |record: csv::StringRecord| Row {
                offset: start + record.position().map_or(0, |position| position.byte() as usize),
                cells: record.iter().map(str::to_owned).collect(),
            };
            let is_filled = |row: &Row| row.cells.iter().any(|cell| cell.contains(char::is_alphanumeric));
            let mut rows: Vec<Row> = reader.records().flatten().map(row).filter(is_filled).collect();
            let has_heading = |row: &Row| row.cells.iter().any(|cell| is_one_of(headings, cell));
            let heading_row = rows.iter().take(MAX_TITLE_ROWS + 1).position(has_heading);
            rows.drain(..heading_row.unwrap_or(0));
            (rows, heading_row.is_some())
        };
        // A comma also stands in names and numbers, so it is the last to be believed.
        let splits_first_row = |delimiter: &u8| parse(*delimiter).0.first().is_some_and(|row| row.cells.len() > 1);
        let is_quoted = |delimiter: &u8| {
            text.lines()
                .next()
                .is_some_and(|line| line.split('"').step_by(2).all(|part| !part.contains(char::from(*delimiter))))
                && text.starts_with(|it| it != '\n')
        };
        let all = [b'\t', b';', b','].into_iter();
        let delimiter = all.clone().find(|it| splits_first_row(it) && parse(*it).1);
        let delimiter = delimiter.or_else(|| { all }.find(|it| splits_first_row(it) && !is_quoted(it))).unwrap_or(b';');
        let table = Self { rows: parse(delimiter).0, delimiter, file: file.clone() };
        let is_unclosed = |row: &&Row| {
            row.cells.last().is_some_and(|cell| cell.trim_end().contains('\n'))
                && file.text()[row.offset..].matches('"').count() % 2 == 1
        };
        match table.rows.last().filter(is_unclosed) {
            Some(row) => Err(table.error(row, unclosed_cell())),
            None => Ok(table),
        }
    }

    /// The first column with one of these headings, in any case and spacing.
    pub fn column(&self, headings: &[&str]) -> Option<usize> {
        self.rows.first()?.cells.iter().position(|cell| is_one_of(headings, cell))
    }

    pub fn name_headings() -> Vec<&'static str> {
        [NAME, FIRST_NAME, LAST_NAME].concat()
    }

    /// The columns that together hold a name. Beside `Vorname`, `Name` is the last name.
    pub fn name_columns(&self) -> Vec<usize> {
        let (first, last) = (self.column(FIRST_NAME), self.column(LAST_NAME));
        match (first, last.or_else(|| self.column(NAME))) {
            (None, Some(_)) if self.column(NAME).is_some() => self.column(NAME).into_iter().collect(),
            (first, last) => first.into_iter().chain(last).collect(),
        }
    }

    pub fn error(&self, row: &Row, message: Message) -> Diagnostic {
        let text = self.file.text();
        let start = text.len() - text[text.floor_char_boundary(row.offset)..].trim_start_matches('\n').len();
        message.in_file(&self.file, self.file.line_range(self.file.line_of(start)))
    }
}

fn is_one_of(headings: &[&str], cell: &str) -> bool {
    headings.contains(&&*plain_words(cell).concat())
}

/// As `1,5`, `1.5`, `1.000,50` or `1,50E+00`.
pub(crate) fn number(cell: &str) -> Option<f64> {
    let (cell, exponent) = cell.split_once(['E', 'e']).unwrap_or((cell, "0"));
    let (whole, fraction) = cell.rsplit_once([',', '.']).unwrap_or((cell, ""));
    let sign = cell[whole.len()..].chars().next();
    let whole = if sign == Some(',') { whole.replace('.', "") } else { whole.replace(',', "") };
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    (is_digits(&whole) && is_digits(fraction))
        .then(|| format!("{whole}.{fraction}e{exponent}").parse().ok())
        .flatten()
        .filter(|it: &f64| it.is_finite())
}
