//! A table that German Excel opens by double click: UTF-8 with a byte-order mark, semicolons and decimal commas.

use std::io::{self, Write};

use super::number;
use crate::diagnostic::{Language, harmless};
use crate::grade::verdict::join;
use crate::grade::{Exercise, Grade};

pub(crate) fn csv(exercise: &Exercise, grades: &[Grade], language: Language, out: &mut dyn Write) -> io::Result<()> {
    out.write_all("\u{FEFF}".as_bytes())?;
    let mut writer = ::csv::WriterBuilder::new().delimiter(b';').terminator(::csv::Terminator::CRLF).from_writer(out);
    let headings = language.pick(
        ["Name", "Datei", "Punkte", "Mögliche Punkte", "Bestanden", "Fälle"],
        ["Name", "File", "Points", "Possible points", "Passed", "Cases"],
    );
    let cases = exercise.cases.iter().map(|case| case.name.as_str());
    writer.write_record(headings.into_iter().chain(cases).chain([language.pick("Hinweise", "Notes")]).map(inert))?;
    for grade in grades {
        let mut row = vec![inert(&grade.name), inert(grade.file.as_deref().unwrap_or_default())];
        row.extend([grade.points, exercise.max_points()].map(|points| number(points, Language::German)));
        row.extend([grade.passed(), grade.marks.len()].map(|count| count.to_string()));
        row.extend(grade.marks.iter().map(|mark| mark.verdict.label().get(language).to_owned()));
        row.push(inert(join(&grade.notes).get(language)));
        writer.write_record(row)?;
    }
    writer.flush()
}

/// A cell that no spreadsheet takes for a formula.
fn inert(text: &str) -> String {
    let text = harmless(text).replace(['\n', '\t'], " ");
    // A spreadsheet that splits at commas would start a cell behind one.
    let guard = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    text.split(',').map(guard).collect::<Vec<_>>().join(",")
}
