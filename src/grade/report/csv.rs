//! The marks as a table for a spreadsheet, with decimal commas.

use std::io::{self, Write};

use super::number;
use crate::diagnostic::Language;
use crate::diagnostic::spreadsheet::{self, inert};
use crate::grade::verdict::join;
use crate::grade::{Exercise, Grade};

pub(crate) fn csv(exercise: &Exercise, grades: &[Grade], language: Language, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = spreadsheet::writer(out)?;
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
