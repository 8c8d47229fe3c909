//! One learner's failures and programs, as HTML.

use super::html::{Html, class_of};
use super::{Audience, Escaped, Finding, findings, shows_territory};
use crate::diagnostic::{Language, Place, text};
use crate::grade::class::Work;
use crate::grade::output::{abridged, cut, excerpt};
use crate::grade::{Case, Failure, Sheet};
use crate::visual;

/// The lines of source that are shown before the one to blame, and after it.
const CONTEXT_LINES: u32 = 2;
/// The most characters of a file that are shown. A program of 20,000 lines has about this many.
const MAX_SHOWN: usize = 1 << 20;
/// The most failures of a task that come with pictures, which are large.
const MAX_ILLUSTRATED: usize = 10;

pub(in crate::grade) fn explanation(sheet: &Sheet, work: &Work, language: Language, audience: Audience) -> String {
    let mut html = Html::new(language);
    let keeps_secrets = audience == Audience::Learner { reveal: false };
    for (task, (_, judgement)) in sheet.tasks.iter().zip(&work.tasks) {
        if sheet.has_tasks {
            writeln!(html, "<h3>{}</h3>", Escaped(task.exercise.title.get(language)));
        }
        let is_secret = |finding: &Finding| {
            keeps_secrets
                && finding.case.is_some_and(|case| case.hidden || case.trials[finding.failure.trial].is_secret)
        };
        let findings = findings(&task.exercise, judgement);
        for (index, finding) in findings.iter().enumerate() {
            html.finding(finding, is_secret(finding), index < MAX_ILLUSTRATED);
        }
        let places: Vec<&Place> =
            findings.iter().filter(|it| !is_secret(it)).flat_map(|it| &it.failure.place).collect();
        let mut room = MAX_SHOWN;
        for file in &judgement.sources {
            let blamed: Vec<u32> =
                places.iter().filter(|place| place.file.text() == file.text()).map(|it| it.line()).collect();
            let text = cut(file.text(), room);
            room = room.saturating_sub(text.len());
            html.code(&abridged(&file.name()), &text, 1, &blamed);
        }
    }
    html.text
}

impl Html {
    fn finding(&mut self, &Finding { case, verdict, failure }: &Finding, is_secret: bool, has_pictures: bool) {
        let name = match case {
            Some(case) if case.hidden && is_secret => format!("{}: ", self.say("Verdeckter Fall", "Hidden case")),
            Some(case) => format!("{}: ", Escaped(&case.name)),
            None => String::new(),
        };
        let label = verdict.label().get(self.language).to_owned();
        writeln!(self, "<article class=\"{}\">\n<h4>{name}{label}</h4>", class_of(verdict));
        if is_secret {
            let what = match case.is_some_and(|case| case.hidden) {
                true => text!("Dieser Fall bleibt geheim.", "This case stays secret."),
                false => text!(
                    "Es scheitert an einer Abwandlung, die geheim bleibt.",
                    "It fails on a variation that stays secret."
                ),
            };
            let advice = text!(
                "{what} Funktioniert dein Programm für alles, was die Aufgabe zulässt?",
                "{what} Does your program work for everything that the task allows?";
                what
            );
            self.paragraph("help", &advice);
        } else {
            self.paragraph("reason", &failure.reason);
            // The message about a picture program names its block or box.
            failure
                .place
                .iter()
                .filter(|place| place.file.translation().is_none())
                .for_each(|place| self.source(place));
            failure.help.iter().for_each(|help| self.paragraph("help", help));
            case.into_iter().for_each(|case| self.evidence(case, failure, has_pictures));
        }
        writeln!(self, "</article>");
    }

    fn source(&mut self, place: &Place) {
        let (file, blamed) = (&place.file, place.line());
        if visual::Kind::of(file.text()).is_some() {
            return;
        }
        let last = file.line_of(file.text().trim_end().len()).max(blamed).min(blamed + CONTEXT_LINES);
        let first = blamed.saturating_sub(CONTEXT_LINES).max(1);
        let lines: Vec<String> = (first..=last).map(|line| abridged(&file.text()[file.line_range(line)])).collect();
        let caption = format!("{}, {} {blamed}", abridged(&file.name()), self.say("Zeile", "line"));
        self.code(&caption, &lines.join("\n"), first, &[blamed]);
    }

    /// What the run began with, what was expected, and what came of it.
    fn evidence(&mut self, case: &Case, failure: &Failure, has_pictures: bool) {
        let Some(actual) = &failure.actual else { return };
        let trial = &case.trials[failure.trial];
        if case.trials.iter().any(|other| other.seed != trial.seed) {
            writeln!(self, "<p class=\"note\">Seed: {}</p>", trial.seed);
        }
        writeln!(self, "<div class=\"beside\">");
        if has_pictures && (shows_territory(case, failure) || case.territory.is_some()) {
            let start = match trial.start == case.trials[0].start {
                true => self.say("Anfang", "Start"),
                false => self.say("Anfang (zufällig abgewandelt)", "Start (varied at random)"),
            };
            self.picture(start, &trial.start, &[]);
        }
        if has_pictures && shows_territory(case, failure) {
            trial
                .expected
                .territory
                .iter()
                .for_each(|end| self.picture(self.say("Erwartet", "Expected"), end, &failure.differences));
            self.picture(self.say("Ergebnis", "Result"), actual, &failure.differences);
        }
        writeln!(self, "</div><div class=\"beside\">");
        for (title, lines) in [
            (self.say("Aufruf", "Call"), &excerpt(case.call.iter().flat_map(|call| call.text.lines()))),
            (self.say("Eingabe", "Input"), &excerpt(trial.input.lines())),
            (
                self.say("Erwartete Ausgabe", "Expected output"),
                &excerpt(trial.expected.output.iter().flatten().map(String::as_str)),
            ),
            (self.say("Ausgabe", "Output"), &failure.output),
        ] {
            if !lines.is_empty() {
                writeln!(
                    self,
                    "<figure><figcaption>{title}</figcaption><pre>\n{}</pre></figure>",
                    Escaped(&lines.join("\n"))
                );
            }
        }
        writeln!(self, "</div>");
    }
}
