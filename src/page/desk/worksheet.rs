//! A page to print: each task with pictures of before and after. It shows no hidden case.

use super::form::EMPTY_TERRITORY;
use super::preview::Expectation;
use super::{Answer, Draft};
use crate::diagnostic::Language;
use crate::grade::report::{Escaped, number};
use crate::grade::{Case, Exercise};
use crate::territory::Territory;

/// More would fill pages with what is much the same.
const MOST_CASES: usize = 4;
const STYLE: &str = include_str!("worksheet.css");

pub(super) fn worksheet(draft: Draft) -> Answer<String> {
    let (sheet, language) = (draft.load_sheet(&draft.in_memory())?, draft.language());
    let title = Escaped(sheet.title.get(language));
    let mut tasks =
        if sheet.has_tasks { format!("<h1>{title}</h1>{}", sheet.introduction_html(language)) } else { String::new() };
    for (number, each) in (1..).zip(&sheet.tasks) {
        tasks += &task(&if sheet.has_tasks { format!("{number}. ") } else { String::new() }, &each.exercise, language);
    }
    let (code, date) = language.pick(("de", "Datum"), ("en", "Date"));
    Ok(format!(
        "<!DOCTYPE html>\n<html lang=\"{code}\"><meta charset=\"utf-8\"><title>{title}</title><style>{STYLE}</style>\n\
         <header><span>Name:</span><span>{date}:</span></header>\n{tasks}</html>\n"
    ))
}

fn task(heading_number: &str, exercise: &Exercise, language: Language) -> String {
    let points = number(exercise.max_points(), language);
    let unit = if points == "1" { language.pick("Punkt", "point") } else { language.pick("Punkte", "points") };
    let file = exercise.program.as_deref().map(|name| format!("{} · ", Escaped(name))).unwrap_or_default();
    let visible = exercise.cases.iter().filter(|case| !case.hidden);
    let examples: String = visible.take(MOST_CASES).map(|case| example(case, language)).collect();
    format!(
        "<section><h1>{heading_number}{}<small>{file}{points} {unit}</small></h1>\n{}{examples}</section>\n",
        Escaped(exercise.title.get(language)),
        exercise.task_html(language)
    )
}

fn example(case: &Case, language: Language) -> String {
    let (Expectation { before, after, facts }, trial) = (Expectation::of(case, language), &case.trials[0]);
    let figure = |caption, svg: &str| format!("<figure><figcaption>{caption}</figcaption>{svg}</figure>");
    // A task about numbers leaves the empty territory as it is.
    let is_empty = trial.start == Territory::default()
        || EMPTY_TERRITORY.parse().is_ok_and(|empty: Territory| empty == trial.start);
    let has_territory = !is_empty || after.as_ref().is_some_and(|after| *after != before);
    let mut parts = String::new();
    if has_territory {
        parts += &figure(language.pick("Vorher", "Before"), &before);
        parts.extend(after.map(|after| figure(language.pick("Nachher", "After"), &after)));
    }
    let facts = facts.iter().map(|(heading, fact)| format!("<dt>{heading}</dt><dd>{}</dd>", Escaped(fact)));
    format!("<div class=\"example\">{parts}<dl>{}</dl></div>\n", String::from_iter(facts))
}
