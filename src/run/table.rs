//! The trace table: a row for each line that runs, with the variables after it.

use std::io::{self, Write};

use rustc_hash::FxHashMap;

use super::java::method_name;
use super::{StopReason, Voice, abridged};
use crate::diagnostic::{Language, Text, spreadsheet};
use crate::java::bytecode::Program;
use crate::java::vm::{Machine, Statement, ThreadId, Watch};
use crate::territory::HamsterState;

/// Further variables get no column.
const MOST_VARIABLES: usize = 60;
const LONGEST_CELL: usize = 120;

#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// The count of steps just before the line.
    pub time: u64,
    pub file: String,
    pub line: u32,
    pub code: String,
    pub method: Text,
    pub thread: String,
    /// With the indices of their columns.
    values: Vec<(usize, String)>,
    /// The one that the line has steered, else the one that was steered before.
    hamster: Option<HamsterState>,
    output: String,
}

/// A call that has not returned.
struct OpenCall {
    statement: Statement,
    row: usize,
}

#[derive(Default)]
struct ThreadRows {
    calls: Vec<OpenCall>,
    /// The row that is still being filled in.
    last_row: Option<usize>,
    hamster: Option<usize>,
}

pub(crate) struct TraceTable {
    pub rows: Vec<Row>,
    /// There are further lines, which the limit has left out.
    pub is_cut: bool,
    variables: Vec<String>,
    most_rows: usize,
    threads: FxHashMap<ThreadId, ThreadRows>,
    watch: Watch,
}

fn shortened(text: &str) -> String {
    let end = text.floor_char_boundary(LONGEST_CELL);
    format!("{}{}", &text[..end], if end < text.len() { "…" } else { "" })
}

impl TraceTable {
    pub(super) fn new(program: &Program, most_rows: usize) -> Self {
        let watch = Watch::default().with_commands(true).with_statements(program);
        Self { rows: Vec::new(), is_cut: false, variables: Vec::new(), most_rows, threads: FxHashMap::default(), watch }
    }

    /// What the machine must run with. None once the table is full.
    pub(super) fn watch(&self) -> Option<&Watch> {
        (!self.is_cut).then_some(&self.watch)
    }

    pub(super) fn note(&mut self, reason: &StopReason, machine: &Machine, program: &Program) {
        if self.is_cut {
            return;
        }
        let mut thread = self.threads.remove(&machine.current_thread()).unwrap_or_default();
        match (reason, thread.last_row) {
            (StopReason::Line, _) => self.note_stop(&mut thread, machine, program),
            (&StopReason::Command { hamster, .. }, Some(row)) => {
                thread.hamster = Some(hamster);
                self.rows[row].hamster = Some(machine.territory().hamsters()[hamster]);
            }
            (StopReason::Output(Voice::Hamster | Voice::Out | Voice::Err, text), Some(row)) => {
                self.rows[row].output = shortened(&(std::mem::take(&mut self.rows[row].output) + &shortened(text)));
            }
            _ => {}
        }
        self.threads.insert(machine.current_thread(), thread);
    }

    fn note_stop(&mut self, thread: &mut ThreadRows, machine: &Machine, program: &Program) {
        let height = machine.stack_height();
        // Exceptions end calls without a return.
        while thread.calls.pop_if(|call| call.statement.height > height).is_some() {}
        self.finish_line(thread, machine);
        if let Some(statement) = machine.starting_statement() {
            let before = thread.calls.pop_if(|call| call.statement.height == height);
            let is_same_line = |call: &OpenCall| {
                let line = |statement: Statement| (statement.span.file, program.line_of(statement.span));
                !statement.is_landmark && line(call.statement) == line(statement) && thread.last_row == Some(call.row)
            };
            let row = match before.filter(is_same_line) {
                Some(call) => Some(call.row),
                // The brace that ends a method does nothing.
                None if program.sources.text(statement.span) == "}" => None,
                None => {
                    let row = self.start_row(statement, thread, machine, program);
                    self.add(row, thread)
                }
            };
            thread.calls.extend(row.map(|row| OpenCall { statement, row }));
        }
        if machine.is_about_to_return() {
            thread.calls.pop_if(|call| call.statement.height == height);
        }
    }

    /// Enters what the innermost open line has done so far.
    fn finish_line(&mut self, thread: &mut ThreadRows, machine: &Machine) {
        let Some(&OpenCall { statement, row }) = thread.calls.last() else { return };
        let values = self.values(statement, machine);
        let Some(last) = thread.last_row.filter(|&last| last != row) else { return self.rows[row].values = values };
        // The line has called a method. If it has gone on to change something, as `x = f();` does, it comes again.
        let is_new = |value| !self.rows[row].values.contains(value) && !self.rows[last].values.contains(value);
        if statement.height == machine.stack_height() && values.iter().any(is_new) {
            let hamster = self.rows[last].hamster;
            let again =
                Row { time: machine.steps() - 1, values, hamster, output: String::new(), ..self.rows[row].clone() };
            if let (Some(row), Some(call)) = (self.add(again, thread), thread.calls.last_mut()) {
                call.row = row;
            }
        }
    }

    fn start_row(&mut self, statement: Statement, thread: &ThreadRows, machine: &Machine, program: &Program) -> Row {
        let (file, line) = (program.sources.get(statement.span.file), program.line_of(statement.span));
        let only_hamster = (machine.territory().hamsters().len() == 1).then_some(0);
        Row {
            time: machine.steps(),
            file: file.name().into_owned(),
            line,
            code: shortened(file.text()[file.line_range(line)].trim()),
            method: method_name(&machine.site_of(statement)),
            thread: abridged(&machine.current_thread_name()),
            values: self.values(statement, machine),
            hamster: thread.hamster.or(only_hamster).map(|index| machine.territory().hamsters()[index]),
            output: String::new(),
        }
    }

    fn add(&mut self, row: Row, thread: &mut ThreadRows) -> Option<usize> {
        if self.rows.len() == self.most_rows {
            self.is_cut = true;
            return None;
        }
        self.rows.push(row);
        thread.last_row = Some(self.rows.len() - 1);
        thread.last_row
    }

    fn values(&mut self, statement: Statement, machine: &Machine) -> Vec<(usize, String)> {
        let variables = machine.variables_after(statement).unwrap_or_default().into_iter();
        let mut values: Vec<(usize, String)> = Vec::new();
        for variable in variables {
            if !self.variables.contains(&variable.name) && self.variables.len() < MOST_VARIABLES {
                self.variables.push(variable.name.clone());
            }
            // A local hides a field of its name.
            let column = self.variables.iter().position(|name| *name == variable.name);
            let column = column.filter(|column| values.iter().all(|(taken, _)| taken != column));
            values.extend(column.map(|column| (column, shortened(&variable.text))));
        }
        values
    }

    /// The first `count` rows, for a spreadsheet.
    pub fn write_csv(&self, count: usize, language: Language, out: &mut dyn Write) -> io::Result<()> {
        let (layout, mut writer) = (self.layout(count), spreadsheet::writer(out)?);
        // A negative number is no formula.
        let cell =
            |text: String| if text.parse::<f64>().is_ok_and(f64::is_finite) { text } else { spreadsheet::inert(&text) };
        let rows = self.rows[..count].iter().map(|row| layout.cells(row, language));
        for cells in [layout.headings(language)].into_iter().chain(rows) {
            writer.write_record(cells.into_iter().map(cell))?;
        }
        writer.flush()
    }

    /// The columns that the first `count` rows need.
    pub fn layout(&self, count: usize) -> Layout<'_> {
        let rows = &self.rows[..count];
        let varies = |part: fn(&Row) -> &str| rows.iter().any(|row| part(row) != part(&rows[0]));
        let last_column = rows.iter().flat_map(|row| &row.values).map(|(column, _)| column + 1).max();
        Layout {
            variables: &self.variables[..last_column.unwrap_or(0)],
            has_files: varies(|row| &row.file),
            has_threads: varies(|row| &row.thread),
            has_methods: varies(|row| &row.method.english),
            has_hamster: rows.iter().any(|row| row.hamster != rows[0].hamster),
            has_output: rows.iter().any(|row| !row.output.is_empty()),
        }
    }
}

/// The columns of a table. Those that would say the same in every row are left out.
pub(crate) struct Layout<'a> {
    variables: &'a [String],
    has_files: bool,
    has_threads: bool,
    has_methods: bool,
    has_hamster: bool,
    has_output: bool,
}

impl Layout<'_> {
    pub fn headings(&self, language: Language) -> Vec<String> {
        let pick = |german: &str, english: &str| language.pick(german, english).to_owned();
        let place = [pick("Zeile", "Line"), pick("Datei", "File"), pick("Thread", "Thread"), pick("Methode", "Method")];
        let hamster = [pick("Kachel", "Tile"), pick("Blick", "Facing"), pick("Im Maul", "In mouth")];
        self.arrange(place, pick("Anweisung", "Statement"), self.variables.to_vec(), hamster, pick("Ausgabe", "Output"))
    }

    pub fn cells(&self, row: &Row, language: Language) -> Vec<String> {
        let mut values = vec![String::new(); self.variables.len()];
        row.values.iter().for_each(|(column, value)| values[*column].clone_from(value));
        let hamster = row.hamster.map(|HamsterState { position, direction, grains, .. }| {
            [position.to_string(), direction.name().get(language).to_owned(), grains.to_string()]
        });
        let place = [row.line.to_string(), row.file.clone(), row.thread.clone(), row.method.get(language).to_owned()];
        self.arrange(place, row.code.clone(), values, hamster.unwrap_or_default(), row.output.trim_end().to_owned())
    }

    fn arrange(
        &self,
        place: [String; 4],
        code: String,
        values: Vec<String>,
        hamster: [String; 3],
        output: String,
    ) -> Vec<String> {
        let shown = [true, self.has_files, self.has_threads, self.has_methods];
        let mut cells: Vec<_> =
            place.into_iter().zip(shown).filter_map(|(cell, is_shown)| is_shown.then_some(cell)).collect();
        cells.push(code);
        cells.extend(values);
        cells.extend(self.has_hamster.then_some(hamster).into_iter().flatten());
        cells.extend(self.has_output.then_some(output));
        cells
    }
}
