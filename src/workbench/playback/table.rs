//! The trace table of a run on show, up to the moment on show.

use std::io;
use std::ops::Range;

use serde::Serialize;

use super::Playback;
use crate::Language;
use crate::diagnostic::harmless;
use crate::workbench::view::Choice;
use crate::workbench::{Command, Export, Question};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct TableView {
    pub headings: Vec<String>,
    /// Those that were asked for.
    pub rows: Vec<TableRow>,
    /// Says that there is no row yet, or that the table has reached its limit.
    pub remark: Option<String>,
    pub save: Option<Choice>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct TableRow {
    /// Just after its line, for [`Order::Seek`](crate::workbench::Order::Seek).
    pub time: u64,
    pub cells: Vec<TableCell>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct TableCell {
    pub text: String,
    /// It differs from the cell above.
    pub is_new: bool,
}

impl Playback {
    pub fn table_length(&self) -> usize {
        self.history.table().map_or(0, |(_, count)| count)
    }

    /// None unless [`Order::ShowTable`](crate::workbench::Order::ShowTable) has asked for it.
    pub fn table(&self, language: Language, rows: Range<usize>) -> Option<TableView> {
        let (table, count) = self.history.table().filter(|_| self.shows_table)?;
        let layout = table.layout(count);
        let cells = |index: usize| layout.cells(&table.rows[index], language);
        let mut above = rows.start.checked_sub(1).filter(|&index| index < count).map(cells).unwrap_or_default();
        let row = |index: usize| {
            let above = std::mem::replace(&mut above, cells(index));
            let cell = |(column, text): (usize, String)| TableCell {
                is_new: above.get(column) != Some(&text),
                text: harmless(&text).replace('\n', " "),
            };
            TableRow {
                time: table.rows[..count].get(index + 1).map_or(self.history.now().time(), |next| next.time),
                cells: cells(index).into_iter().enumerate().map(cell).collect(),
            }
        };
        let remark = match count {
            0 => Some(
                language
                    .pick(
                        "Hier erscheint jede ausgeführte Zeile, mit den Variablen danach.",
                        "Each line that has run appears here, with the variables after it.",
                    )
                    .to_owned(),
            ),
            _ if table.is_cut && count == table.rows.len() => Some(language.pick(
                format!("Die Tabelle endet nach {count} Zeilen."),
                format!("The table ends after {count} rows."),
            )),
            _ => None,
        };
        let save = Command::Ask(Question::Export(Export::Table));
        let save = Choice::new(language.pick("Als CSV speichern …", "Save as CSV …"), save);
        Some(TableView {
            headings: layout.headings(language),
            rows: (rows.start..rows.end.min(count)).map(row).collect(),
            remark,
            save: (self.setup.can_export && count > 0).then_some(save),
        })
    }

    pub fn table_as_csv(&self, language: Language) -> io::Result<Vec<u8>> {
        let (table, count) = self.history.table().ok_or(io::ErrorKind::NotFound)?;
        let mut bytes = Vec::new();
        table.write_csv(count, language, &mut bytes)?;
        Ok(bytes)
    }
}
