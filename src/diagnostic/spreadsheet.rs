//! Users' text in a table that German Excel opens by double click: UTF-8 with a byte-order mark, and semicolons.

use std::io::{self, Write};

use super::harmless;

pub(crate) fn writer(out: &mut dyn Write) -> io::Result<csv::Writer<&mut dyn Write>> {
    out.write_all("\u{FEFF}".as_bytes())?;
    Ok(csv::WriterBuilder::new().delimiter(b';').terminator(csv::Terminator::CRLF).from_writer(out))
}

/// A cell that no spreadsheet takes for a formula.
pub(crate) fn inert(text: &str) -> String {
    let text = harmless(text).replace(['\n', '\t'], " ");
    // A spreadsheet that splits at commas would start a cell behind one.
    let guard = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    text.split(',').map(guard).collect::<Vec<_>>().join(",")
}
