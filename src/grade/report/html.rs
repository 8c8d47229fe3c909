//! The parts of the HTML pages. They have no script and load nothing, and they forbid both for good measure.

use std::io::{self, Write};

use super::terminal::{sign, summary};
use super::{Audience, Escaped, Finding, findings, number};
use crate::diagnostic::{Language, Place, Text, text};
use crate::grade::output::abridged;
use crate::grade::output::excerpt;
use crate::grade::{Assessment, Case, Exercise, Failure, Grade, Verdict};
use crate::render::{Picture, svg};
use crate::territory::{Position, Territory};

/// The lines of source that are shown before the one to blame, and after it.
const CONTEXT_LINES: u32 = 2;

pub(super) struct Html<'a> {
    pub exercise: &'a Exercise,
    pub language: Language,
    pub audience: Audience,
    pub out: &'a mut dyn Write,
}

impl Html<'_> {
    pub fn begin(&mut self) -> io::Result<()> {
        let (title, code) = (Escaped(self.exercise.title.get(self.language)), self.language.pick("de", "en"));
        let style = include_str!("style.css");
        writeln!(
            self.out,
            "<!DOCTYPE html>\n<html lang=\"{code}\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{style}</style>\n</head>\n<body>\n<h1>{title}</h1>"
        )?;
        self.paragraph("task", &self.exercise.task)
    }

    pub fn end(&mut self) -> io::Result<()> {
        writeln!(self.out, "</body>\n</html>")
    }

    /// The class, with a link to each learner's section.
    pub fn overview(&mut self, grades: &[Grade]) -> io::Result<()> {
        self.paragraph("summary", &summary(grades))?;
        self.table_head(Some("Name"))?;
        for (index, grade) in grades.iter().enumerate() {
            write!(self.out, "<tr><th scope=\"row\"><a href=\"#learner{index}\">{}</a></th>", Escaped(&grade.name))?;
            self.verdicts(grade)?;
        }
        write!(self.out, "<tr class=\"sum\"><th scope=\"row\">{}</th>", self.language.pick("Bestanden", "Passed"))?;
        for case in 0..self.exercise.cases.len() {
            let passed = grades.iter().filter(|grade| grade.marks[case].verdict == Verdict::Passed).count();
            write!(self.out, "<td>{passed} / {}</td>", grades.len())?;
        }
        writeln!(self.out, "<td></td></tr>\n</table></div>")
    }

    pub fn learner(&mut self, index: usize, assessment: &Assessment) -> io::Result<()> {
        let grade = &assessment.grade;
        let (name, file) = (Escaped(&grade.name), Escaped(grade.file.as_deref().unwrap_or_default()));
        writeln!(self.out, "<section id=\"learner{index}\">\n<h2>{name} <small>{file}</small></h2>")?;
        self.table_head(None)?;
        write!(self.out, "<tr>")?;
        self.verdicts(grade)?;
        writeln!(self.out, "</table></div>")?;
        grade.notes.iter().try_for_each(|note| self.paragraph("note", note))?;
        findings(self.exercise, assessment).iter().try_for_each(|finding| self.finding(finding))?;
        writeln!(self.out, "</section>")
    }

    fn is_secret(&self, case: &Case) -> bool {
        case.hidden && self.audience == Audience::Learner
    }

    fn name_of(&self, case: &Case) -> String {
        let (hidden, name) = (self.language.pick("verdeckt", "hidden"), Escaped(&case.name));
        match case.hidden {
            true if self.is_secret(case) => self.language.pick("Verdeckter Fall", "Hidden case").to_owned(),
            true => format!("{name} <small>{hidden}</small>"),
            false => name.to_string(),
        }
    }

    fn table_head(&mut self, first: Option<&str>) -> io::Result<()> {
        let cases = self.exercise.cases.iter().map(|case| self.name_of(case));
        let last = self.language.pick("Punkte", "Points").to_owned();
        let headings = first.map(str::to_owned).into_iter().chain(cases).chain([last]);
        let row: String = headings.map(|heading| format!("<th scope=\"col\">{heading}</th>")).collect();
        writeln!(self.out, "<div class=\"wide\"><table>\n<tr>{row}</tr>")
    }

    fn verdicts(&mut self, grade: &Grade) -> io::Result<()> {
        for verdict in grade.marks.iter().map(|mark| mark.verdict) {
            let (class, sign, label) = (class_of(verdict), sign(verdict), verdict.label());
            write!(self.out, "<td class=\"{class}\">{sign} {}</td>", label.get(self.language))?;
        }
        let [points, most] = [grade.points, self.exercise.max_points()].map(|points| number(points, self.language));
        writeln!(self.out, "<td>{points} / {most}</td></tr>")
    }

    fn finding(&mut self, &Finding { case, verdict, failure }: &Finding) -> io::Result<()> {
        let name = case.map(|case| self.name_of(case) + ": ").unwrap_or_default();
        writeln!(
            self.out,
            "<article class=\"{}\">\n<h3>{name}{}</h3>",
            class_of(verdict),
            verdict.label().get(self.language)
        )?;
        if case.is_some_and(|case| self.is_secret(case)) {
            let advice = text!(
                "Dieser Fall bleibt geheim. Funktioniert dein Programm für alles, was die Aufgabe zulässt?",
                "This case stays secret. Does your program work for everything that the task allows?"
            );
            self.paragraph("help", &advice)?;
        } else {
            self.paragraph("reason", &failure.reason)?;
            failure.place.iter().try_for_each(|place| self.source(place))?;
            failure.help.iter().try_for_each(|help| self.paragraph("help", help))?;
            case.map_or(Ok(()), |case| self.evidence(case, failure))?;
        }
        writeln!(self.out, "</article>")
    }

    fn source(&mut self, place: &Place) -> io::Result<()> {
        let (file, blamed) = (&place.file, place.line());
        let last = file.line_of(file.text().trim_end().len()).max(blamed);
        let caption = format!("{}, {} {blamed}", Escaped(&file.name()), self.language.pick("Zeile", "line"));
        write!(self.out, "<figure><figcaption>{caption}</figcaption><pre>")?;
        for line in blamed.saturating_sub(CONTEXT_LINES).max(1)..=last.min(blamed + CONTEXT_LINES) {
            let tag = if line == blamed { "mark" } else { "span" };
            let code = abridged(&file.text()[file.line_range(line)]);
            writeln!(self.out, "<{tag}><i>{line:4}</i>  {}</{tag}>", Escaped(&code))?;
        }
        writeln!(self.out, "</pre></figure>")
    }

    /// What the run began with, what was expected, and what came of it.
    fn evidence(&mut self, case: &Case, failure: &Failure) -> io::Result<()> {
        let (trial, language) = (&case.trials[failure.trial], self.language);
        let (expected, actual) = (trial.expected.territory.as_ref(), failure.actual.as_ref());
        let is_varied = trial.start != case.trials[0].start;
        if case.trials.iter().any(|other| other.seed != trial.seed) {
            writeln!(self.out, "<p class=\"note\">Seed: {}</p>", trial.seed)?;
        }
        if expected.is_some() || actual != Some(&trial.start) {
            writeln!(self.out, "<div class=\"beside\">")?;
            if is_varied {
                self.picture(
                    language.pick("Anfang (zufällig abgewandelt)", "Start (varied at random)"),
                    &trial.start,
                    &[],
                )?;
            } else if expected.is_none() {
                self.picture(language.pick("Anfang", "Start"), &trial.start, &[])?;
            }
            for (title, territory) in
                [(language.pick("Erwartet", "Expected"), expected), (language.pick("Ergebnis", "Result"), actual)]
            {
                territory.map_or(Ok(()), |territory| self.picture(title, territory, &failure.differences))?;
            }
            writeln!(self.out, "</div>")?;
        }
        writeln!(self.out, "<div class=\"beside\">")?;
        for (title, lines) in [
            (language.pick("Eingabe", "Input"), &excerpt(trial.input.lines())),
            (
                language.pick("Erwartete Ausgabe", "Expected output"),
                &excerpt(trial.expected.output.iter().flatten().map(String::as_str)),
            ),
            (language.pick("Ausgabe", "Output"), &failure.output),
        ] {
            if !lines.is_empty() {
                writeln!(
                    self.out,
                    "<figure><figcaption>{title}</figcaption><pre>\n{}</pre></figure>",
                    Escaped(&lines.join("\n"))
                )?;
            }
        }
        writeln!(self.out, "</div>")
    }

    fn picture(&mut self, title: &str, territory: &Territory, marks: &[Position]) -> io::Result<()> {
        let picture = svg(&Picture::of(territory).marked(marks.iter().copied()));
        writeln!(self.out, "<figure><figcaption>{title}</figcaption>{picture}</figure>")
    }

    /// What stands between backticks becomes code.
    fn paragraph(&mut self, class: &str, text: &Text) -> io::Result<()> {
        let parts: Vec<&str> = text.get(self.language).split('`').collect();
        if parts == [""] {
            return Ok(());
        }
        write!(self.out, "<p class=\"{class}\">")?;
        for (index, part) in parts.iter().map(|part| Escaped(part)).enumerate() {
            match (index % 2, index + 1 == parts.len()) {
                (0, _) => write!(self.out, "{part}")?,
                (_, false) => write!(self.out, "<code>{part}</code>")?,
                (_, true) => write!(self.out, "`{part}")?,
            }
        }
        writeln!(self.out, "</p>")
    }
}

fn class_of(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "passed",
        _ if verdict.is_undecided() => "undecided",
        _ => "failed",
    }
}
