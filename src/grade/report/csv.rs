//! The marks as a table for a spreadsheet, with decimal commas.

use std::io::{self, Write};

use super::{Column, number, remarks};
use crate::diagnostic::Language;
use crate::diagnostic::spreadsheet::{self, inert};
use crate::grade::Results;
use crate::grade::verdict::join;

pub(crate) fn csv(results: &Results, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = spreadsheet::writer(out)?;
    let (sheet, points) = (results.sheet, |points| number(points, Language::German));
    let (cases, rules): (Vec<_>, Vec<_>) = Column::all(sheet, language).into_iter().partition(|it| it.case.is_some());
    let tasks = if sheet.has_tasks { &sheet.tasks[..] } else { &[] };
    let first = language.pick(
        ["Name", "Datei", "Punkte", "Mögliche Punkte", "Bestanden", "Fälle"],
        ["Name", "File", "Points", "Possible points", "Passed", "Cases"],
    );
    // Scripts count on the places of the columns up to the notes.
    let mut headings = Vec::from(first.map(str::to_owned));
    headings.extend(cases.iter().map(|column| column.heading.clone()));
    headings.extend(
        language.pick(["Hinweise", "ID", "Note", "Kommentar"], ["Notes", "ID", "Grade", "Comment"]).map(str::to_owned),
    );
    headings.extend(rules.iter().map(|column| column.heading.clone()));
    headings.extend(tasks.iter().map(|task| sheet.heading(task, first[2])));
    writer.write_record(headings.iter().map(|heading| inert(heading)))?;
    for grade in results.grades() {
        let verdict = |column: &Column| column.mark(grade).verdict.label().get(language).to_owned();
        let mut row = vec![inert(&grade.name), inert(&grade.file().unwrap_or_default())];
        row.extend([grade.points(), sheet.max_points()].map(points));
        row.extend([grade.passed(), cases.len()].map(|count| count.to_string()));
        row.extend(cases.iter().map(verdict));
        row.push(inert(join(&remarks(grade)).get(language)));
        row.extend(
            [grade.id.as_deref(), sheet.grade_of(grade), grade.comment.as_deref()]
                .map(|cell| inert(cell.unwrap_or_default())),
        );
        row.extend(rules.iter().map(verdict));
        row.extend(grade.tasks.iter().take(tasks.len()).map(|task| points(task.points)));
        writer.write_record(row)?;
    }
    writer.flush()
}
