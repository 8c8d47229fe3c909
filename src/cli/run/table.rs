//! The file of `run --table`.

use std::path::Path;

use crate::cli::output::OutputFile;
use crate::cli::{Console, Failure};
use crate::diagnostic::text;
use crate::run::table::TraceTable;
use crate::run::{Code, Program};

pub(super) const MOST_ROWS: usize = 50_000;

pub(super) struct TableFile<'a> {
    file: OutputFile<'a>,
    pub table: Option<TraceTable>,
}

impl<'a> TableFile<'a> {
    pub fn create(path: &'a Path, program: &Program) -> Result<Self, Failure> {
        if let Code::Rust(_) = program.code {
            return Err(Failure::Text(text!(
                "Ein eingebautes Programm hat keine Zeilen für `--table`. `--trace` schreibt seine Aktionen auf.",
                "A built-in program has no lines for `--table`. `--trace` writes down its actions."
            )));
        }
        Ok(Self { file: OutputFile::create(path, "csv")?, table: None })
    }

    pub fn finish(mut self, console: &Console) -> Result<(), Failure> {
        let Some(table) = &self.table else { return Ok(()) };
        if table.is_cut {
            let note = text!(
                "Die Ablauftabelle endet an ihrer Grenze von {MOST_ROWS} Zeilen.",
                "The trace table ends at its limit of {MOST_ROWS} rows."
            );
            console.print_styled_error(note.get(console.language));
        }
        let error = table.write_csv(table.rows.len(), console.language, &mut self.file.draft).err();
        self.file.finish(error)
    }
}
