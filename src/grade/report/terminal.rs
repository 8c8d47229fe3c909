//! The results as text with ANSI styles.

use anstyle::{AnsiColor, Style};

use super::{Finding, findings, number};
use crate::diagnostic::{Language, Message, Text, harmless, text};
use crate::grade::output::cut;
use crate::grade::{Assessment, Exercise, Grade, Trial, Verdict};

/// A table that would be wider has numbers for the cases' names, and signs for the verdicts.
const MAX_WIDTH: usize = 120;
const MAX_NAME: usize = 40;
const BOLD: Style = Style::new().bold();

type Cell = (String, Style);

/// The learners by the cases, then the notes, and a line of summary.
pub(crate) fn table(exercise: &Exercise, grades: &[Grade], language: Language) -> String {
    let mut lines = vec![format!("{BOLD}{}{BOLD:#}\n", harmless(exercise.title.get(language)))];
    let roomy = cells(exercise, grades, language, false);
    if widths(&roomy).iter().map(|width| width + 2).sum::<usize>() <= MAX_WIDTH {
        lines.extend(lay_out(&roomy));
    } else {
        lines.extend(lay_out(&cells(exercise, grades, language, true)));
        let legend: Vec<_> =
            (1..).zip(&exercise.cases).map(|(number, case)| format!("{number} = {}", case.name)).collect();
        lines.push(format!("\n{}", harmless(&legend.join(", "))));
    }
    lines.push(String::new());
    for grade in grades {
        let undecided =
            grade.marks.iter().find(|mark| mark.verdict.is_undecided()).and_then(|mark| mark.reason.clone());
        let undecided =
            undecided.map(|why| text!("Bitte selbst ansehen. {why}", "Please look at it yourself. {why}"; why));
        let notes = grade.notes.iter().chain(&undecided);
        lines.extend(notes.map(|note| format!("{}: {}", grade.name, harmless(note.get(language)))));
    }
    lines.push(summary(grades).get(language).to_owned());
    lines.join("\n")
}

pub(super) fn summary(grades: &[Grade]) -> Text {
    if let [only] = grades {
        let (passed, cases) = (only.passed(), only.marks.len());
        return text!("Bestandene Fälle: {passed} von {cases}.", "Cases passed: {passed} of {cases}.");
    }
    let (passed, all) = (grades.iter().filter(|grade| grade.has_passed_all()).count(), grades.len());
    text!("Abgaben, die alles bestehen: {passed} von {all}.", "Hand-ins that pass everything: {passed} of {all}.")
}

fn style_of(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Passed => AnsiColor::Green.on_default(),
        _ if verdict.is_undecided() => AnsiColor::Yellow.on_default(),
        _ => AnsiColor::Red.on_default(),
    }
}

pub(super) fn sign(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "✓",
        _ if verdict.is_undecided() => "?",
        _ => "✗",
    }
}

fn cells(exercise: &Exercise, grades: &[Grade], language: Language, is_tight: bool) -> Vec<Vec<Cell>> {
    let short = |text: &str| cut(&harmless(text).replace(['\n', '\t'], " "), MAX_NAME);
    let cases =
        (1..).zip(&exercise.cases).map(|(number, case)| if is_tight { format!("{number}") } else { short(&case.name) });
    let headings = ["Name".to_owned()].into_iter().chain(cases).chain([language.pick("Punkte", "Points").to_owned()]);
    let row = |grade: &Grade| {
        let mut row = vec![(short(&grade.name), Style::new())];
        for verdict in grade.marks.iter().map(|mark| mark.verdict) {
            let label = if is_tight { String::new() } else { format!(" {}", verdict.label().get(language)) };
            row.push((format!("{}{label}", sign(verdict)), style_of(verdict)));
        }
        let [points, most] = [grade.points, exercise.max_points()].map(|points| number(points, language));
        row.push((format!("{points}/{most}"), Style::new()));
        row
    };
    std::iter::once(headings.map(|heading| (heading, BOLD)).collect()).chain(grades.iter().map(row)).collect()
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
pub(crate) fn details(exercise: &Exercise, assessment: &Assessment, language: Language) -> Option<String> {
    let explained: Vec<_> = findings(exercise, assessment).iter().map(|finding| explain(finding, language)).collect();
    (!explained.is_empty()).then(|| explained.join("\n\n") + "\n")
}

fn explain(Finding { case, verdict, failure }: &Finding, language: Language) -> String {
    let mut lines = Vec::from_iter(case.map(|case| format!("{BOLD}{}{BOLD:#}", harmless(&case.name))));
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
    let pictures = [
        (language.pick("Anfang (zufällig abgewandelt)", "Start (varied at random)"), is_varied.then_some(start)),
        (language.pick("Erwartet", "Expected"), expected.territory.as_ref()),
        (language.pick("Ergebnis", "Result"), (expected.territory.is_some() || actual != start).then_some(actual)),
    ];
    for (title, territory) in pictures {
        let drawing = territory.map(|territory| territory.drawing().marking(failure.differences.first().copied()));
        lines.extend(drawing.map(|drawing| format!("{title}:\n{}", drawing.excerpt().coloured())));
    }
    lines.join("\n")
}
