//! The results as text with ANSI styles.

use anstyle::{AnsiColor, Style};

use super::{Column, Finding, findings, number, remarks, sign, summary};
use crate::diagnostic::{Language, Message, Text, harmless, text};
use crate::grade::class::{Row, Work};
use crate::grade::output::cut;
use crate::grade::verdict::join;
use crate::grade::{Results, Sheet, Trial, Verdict};

/// A table that would be wider has numbers for the cases' names, and signs for the verdicts.
const MAX_WIDTH: usize = 120;
const MAX_NAME: usize = 40;
const BOLD: Style = Style::new().bold();

type Cell = (String, Style);

/// The learners by the cases, then the notes, similar programs and warnings, and a line of summary.
pub(crate) fn table(results: &Results, language: Language) -> String {
    let said = |text: &Text| harmless(text.get(language)).into_owned();
    let mut lines = vec![format!("{BOLD}{}{BOLD:#}", said(&results.sheet.title))];
    lines.extend(Some(said(&results.split)).filter(|split| !split.is_empty()));
    lines.push(String::new());
    let columns = Column::all(results.sheet, language);
    let roomy = cells(results, &columns, language, false);
    if widths(&roomy).iter().map(|width| width + 2).sum::<usize>() <= MAX_WIDTH {
        lines.extend(lay_out(&roomy));
    } else {
        lines.extend(lay_out(&cells(results, &columns, language, true)));
        let legend: Vec<_> =
            (1..).zip(&columns).map(|(number, column)| format!("{number} = {}", column.heading)).collect();
        lines.push(format!("\n{}", harmless(&legend.join(", "))));
    }
    lines.push(String::new());
    for Row { grade, label, .. } in &results.rows {
        lines.extend(remarks(grade).iter().map(|remark| format!("{label}: {}", said(remark))));
    }
    for group in &results.similar {
        let names = group.rows.iter().map(|&row| &*results.rows[row].label).collect::<Vec<_>>().join("; ");
        let task = if results.sheet.has_tasks {
            format!(" ({})", results.sheet.tasks[group.task].name)
        } else {
            String::new()
        };
        lines.push(said(&text!("Ähnliche Programme{task}: {names}", "Similar programs{task}: {names}")));
    }
    lines.extend(results.warnings.iter().map(|message| warning(message, language)));
    lines.push(said(&summary(results)));
    lines.join("\n")
}

/// One line with ANSI styles.
pub(crate) fn warning(message: &Message, language: Language) -> String {
    let (style, label) = (AnsiColor::Yellow.on_default().bold(), language.pick("Warnung", "warning"));
    format!("{style}{label}{style:#}: {}", harmless(in_full(message).get(language)))
}

pub(super) fn in_full(message: &Message) -> Text {
    join(&Vec::from_iter([&message.text].into_iter().chain(&message.help).cloned()))
}

fn style_of(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Passed => AnsiColor::Green.on_default(),
        _ if verdict.is_undecided() => AnsiColor::Yellow.on_default(),
        _ => AnsiColor::Red.on_default(),
    }
}

fn cells(results: &Results, columns: &[Column], language: Language, is_tight: bool) -> Vec<Vec<Cell>> {
    let short = |text: &str| cut(&harmless(text).replace(['\n', '\t'], " "), MAX_NAME);
    let has_grades = !results.sheet.scale.is_empty();
    let mut headings = vec!["Name".to_owned()];
    headings
        .extend((1..).zip(columns).map(|(number, it)| if is_tight { format!("{number}") } else { short(&it.heading) }));
    headings.push(language.pick("Punkte", "Points").to_owned());
    headings.extend(has_grades.then(|| language.pick("Note", "Grade").to_owned()));
    let row = |Row { grade, label, .. }: &Row| {
        // The ID at the end of a label must not be cut off.
        let mut row = vec![(short(&grade.name) + &label[grade.name.len()..], Style::new())];
        for verdict in columns.iter().map(|column| column.mark(grade).verdict) {
            let label = if is_tight { String::new() } else { format!(" {}", verdict.label().get(language)) };
            row.push((format!("{}{label}", sign(verdict)), style_of(verdict)));
        }
        let [points, most] = [grade.points(), results.sheet.max_points()].map(|points| number(points, language));
        row.push((format!("{points}/{most}"), Style::new()));
        row.extend(has_grades.then(|| (short(results.sheet.grade_of(grade).unwrap_or_default()), Style::new())));
        row
    };
    std::iter::once(headings.into_iter().map(|heading| (heading, BOLD)).collect())
        .chain(results.rows.iter().map(row))
        .collect()
}

/// Accents that macOS writes behind their letters take no room.
fn width(text: &str) -> usize {
    text.chars().filter(|character| !('\u{300}'..='\u{36F}').contains(character)).count()
}

fn widths(rows: &[Vec<Cell>]) -> Vec<usize> {
    (0..rows[0].len()).map(|column| rows.iter().map(|row| width(&row[column].0)).max().unwrap_or(0)).collect()
}

fn lay_out(rows: &[Vec<Cell>]) -> impl Iterator<Item = String> {
    let widths = widths(rows);
    rows.iter().map(move |row| {
        let cell = |((text, style), room): (&Cell, &usize)| {
            format!("{style}{text}{style:#}{}", " ".repeat(room + 2 - width(text)))
        };
        row.iter().zip(&widths).map(cell).collect::<String>().trim_end().to_owned()
    })
}

/// Every failure of one hand-in, with its source line and its territories; nothing if it passes.
pub(in crate::grade) fn details(sheet: &Sheet, work: &Work, language: Language) -> String {
    let mut parts = Vec::new();
    for (task, (_, judgement)) in sheet.tasks.iter().zip(&work.tasks) {
        for finding in findings(&task.exercise, judgement) {
            let heading =
                finding.case.map(|case| sheet.heading(task, &case.name)).or(sheet.has_tasks.then(|| task.name.clone()));
            let heading = heading.map(|heading| format!("{BOLD}{}{BOLD:#}\n", harmless(&heading))).unwrap_or_default();
            parts.push(format!("{heading}{}\n", explain(&finding, language)));
        }
    }
    parts.join("\n")
}

fn explain(Finding { case, verdict, failure }: &Finding, language: Language) -> String {
    let mut lines = Vec::new();
    match &failure.place {
        Some(place) => {
            let message =
                Message { code: verdict.name().to_owned(), text: failure.reason.clone(), help: failure.help.clone() };
            lines.push(message.in_file(&place.file, place.range.clone()).render_styled(language));
        }
        None => lines.extend(
            [&failure.reason].into_iter().chain(&failure.help).map(|text| harmless(text.get(language)).into_owned()),
        ),
    }
    let (Some(case), Some(actual)) = (case, &failure.actual) else { return lines.join("\n") };
    let Trial { start, input, seed, expected, .. } = &case.trials[failure.trial];
    if let Some(call) = case.call.as_ref().filter(|call| call.text != case.name) {
        lines.push(format!("{}: {}", language.pick("Aufruf", "Call"), harmless(&call.text)));
    }
    if !input.is_empty() {
        lines.push(format!(
            "{}: {}",
            language.pick("Eingabe", "Input"),
            harmless(&input.lines().collect::<Vec<_>>().join(", "))
        ));
    }
    if case.trials.iter().any(|trial| trial.seed != *seed) {
        lines.push(format!("Seed: {seed}"));
    }
    let is_varied = *start != case.trials[0].start;
    let is_shown = super::shows_territory(case, failure);
    let pictures = [
        (language.pick("Anfang (zufällig abgewandelt)", "Start (varied at random)"), is_varied.then_some(start)),
        (language.pick("Erwartet", "Expected"), expected.territory.as_ref().filter(|_| is_shown)),
        (language.pick("Ergebnis", "Result"), is_shown.then_some(actual)),
    ];
    for (title, territory) in pictures {
        let drawing = territory.map(|territory| territory.drawing().marking(failure.differences.first().copied()));
        lines.extend(drawing.map(|drawing| format!("{title}:\n{}", drawing.excerpt().coloured())));
    }
    lines.join("\n")
}
