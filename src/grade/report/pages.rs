//! The HTML report and the feedback zip. The pages load nothing, and forbid it for good measure. Only the
//! teacher's has a script, which sorts and filters.

use std::collections::HashSet;
use std::io::{self, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::html::{Html, class_of};
use super::mistakes::commonest;
use super::terminal::in_full;
use super::{Column, Escaped, FEEDBACK_FILE, number, remarks, sign, summary};
use crate::diagnostic::{Language, Text};
use crate::grade::class::Row;
use crate::grade::{Grade, Results, Sheet};

/// How many programs of a similar group stand side by side, and how many names follow a mistake.
const MOST_BESIDE: usize = 3;
const MOST_NAMED: usize = 12;
/// How many territories of a task are shown with its text.
const MOST_STARTS: usize = 8;

/// Gives a hand-in's part of the page, as its [`Assessment`](crate::grade::Assessment) has it, by the hand-in's index.
/// So a large class's pictures need not all be in memory.
pub(crate) type Explanations<'a> = &'a mut dyn FnMut(usize) -> io::Result<String>;

/// One page for the teacher.
pub(crate) fn html(results: &Results, language: Language, parts: Explanations, out: &mut dyn Write) -> io::Result<()> {
    let (mut page, columns) = (Html::new(language), Column::all(results.sheet, language));
    page.begin(results.sheet, "; script-src 'unsafe-inline'");
    page.paragraph("summary", &summary(results));
    page.paragraph("note", &results.split);
    results.warnings.iter().for_each(|warning| page.paragraph("warning", &in_full(warning)));
    page.mistakes(results, &columns);
    page.overview(results, &columns);
    page.similar(results);
    writeln!(page, "<details class=\"tasks\"><summary>{}</summary>", page.say("Die Aufgabe", "The task"));
    page.tasks(results.sheet, true);
    writeln!(page, "</details>\n<div id=\"learners\">");
    out.write_all(page.text.as_bytes())?;
    for (index, row) in results.rows.iter().enumerate() {
        let mut section = Html::new(language);
        section.learner(index, row, results, &columns, None);
        let groups = results.similar.iter().enumerate().filter(|(_, group)| group.rows.binary_search(&index).is_ok());
        for (number, _) in groups {
            writeln!(
                section,
                "<p class=\"warning\"><a href=\"#similar{number}\">{}</a></p>",
                section.say("Ähnelt anderen Programmen", "Resembles other programs")
            );
        }
        writeln!(out, "{}{}</section>", section.text, row.hand_in.map(&mut *parts).transpose()?.unwrap_or_default())?;
    }
    writeln!(out, "</div>\n<script>\n{}</script>\n</body>\n</html>", include_str!("report.js"))
}

/// A zip with a page for each learner. `reveal` must be as it was when the parts were made.
pub(crate) fn feedback(
    results: &Results,
    language: Language,
    reveal: bool,
    parts: Explanations,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (mut start, columns) = (Html::new(language), Column::all(results.sheet, language));
    start.begin(results.sheet, "");
    start.tasks(results.sheet, false);
    let (mut zip, mut taken) = (ZipWriter::new_stream(out), HashSet::new());
    for (index, row) in results.rows.iter().enumerate() {
        let mut section = Html::new(language);
        section.learner(index, row, results, &columns, Some(reveal));
        let part = row.hand_in.map(&mut *parts).transpose()?.unwrap_or_default();
        // The pages repeat themselves so much that the fastest level of compression is enough.
        let options = SimpleFileOptions::default().compression_level(Some(2));
        zip.start_file(format!("{}/{FEEDBACK_FILE}", folder_for(row, &mut taken)), options)?;
        zip.write_all(format!("{}{}{part}</section>\n</body>\n</html>\n", start.text, section.text).as_bytes())?;
    }
    Ok(zip.finish().map(drop)?)
}

/// Moodle's own name for it, or else one that every system can unpack and that no other learner has.
fn folder_for(row: &Row, taken: &mut HashSet<String>) -> String {
    let plain = row.label.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let plain = Some(plain.trim_matches(['.', ' '])).filter(|name| !name.is_empty()).unwrap_or("_");
    let wanted = row.grade.moodle_folder.as_deref().unwrap_or(plain);
    let (mut folder, mut number) = (wanted.to_owned(), 1);
    while !taken.insert(folder.to_lowercase()) {
        number += 1;
        folder = format!("{wanted} ({number})");
    }
    folder
}

impl Html {
    fn begin(&mut self, sheet: &Sheet, allowed: &str) {
        let (title, code, style) =
            (Escaped(sheet.title.get(self.language)), self.say("de", "en"), include_str!("style.css"));
        writeln!(
            self,
            "<!DOCTYPE html>\n<html lang=\"{code}\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:{allowed}\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{style}</style>\n</head>\n<body>\n<h1>{title}</h1>"
        );
    }

    fn tasks(&mut self, sheet: &Sheet, with_starts: bool) {
        let language = self.language;
        writeln!(self, "<div class=\"task\">{}", sheet.introduction_html(language));
        for exercise in sheet.tasks.iter().map(|task| &task.exercise) {
            if sheet.has_tasks {
                writeln!(self, "<h3>{}</h3>", Escaped(exercise.title.get(language)));
            }
            writeln!(self, "{}<div class=\"beside starts\">", exercise.task_html(language));
            for case in exercise.cases.iter().filter(|case| with_starts && case.territory.is_some()).take(MOST_STARTS) {
                self.picture(&case.name, &case.trials[0].start, &[]);
            }
            writeln!(self, "</div>");
        }
        writeln!(self, "</div>");
    }

    fn links(&mut self, results: &Results, rows: &[usize], most: usize) {
        for (count, &row) in rows.iter().take(most).enumerate() {
            write!(
                self,
                "{}<a href=\"#learner{row}\">{}</a>",
                if count > 0 { " · " } else { "" },
                Escaped(&results.rows[row].label)
            );
        }
        write!(self, "{}", if rows.len() > most { " …" } else { "" });
    }

    fn mistakes(&mut self, results: &Results, columns: &[Column]) {
        let mistakes = commonest(results, columns);
        if mistakes.is_empty() || results.rows.len() < 2 {
            return;
        }
        writeln!(
            self,
            "<h2>{}</h2>\n<ol class=\"mistakes\">",
            self.say("Die häufigsten Fehler", "The commonest mistakes")
        );
        for mistake in mistakes {
            let (count, label) = (mistake.rows.len(), mistake.example.verdict.label().get(self.language).to_owned());
            let place = mistake.place.map(|place| format!(" ({})", Escaped(place))).unwrap_or_default();
            let example = if count > 1 { self.say(", etwa", ", such as") } else { "" };
            write!(self, "<li><strong>{count} × {label}</strong>{example}{place}: ");
            self.prose(mistake.example.reason.as_ref().unwrap_or(&Text::default()));
            write!(self, "<br><small>");
            self.links(results, &mistake.rows, MOST_NAMED);
            writeln!(self, "</small></li>");
        }
        writeln!(self, "</ol>");
    }

    /// The class, with a link to each learner's section.
    fn overview(&mut self, results: &Results, columns: &[Column]) {
        writeln!(self, "<h2>{}</h2>", self.say("Die Klasse", "The class"));
        writeln!(
            self,
            "<p id=\"filters\" hidden><label>Name <input type=\"search\"></label> <label>{} <select>",
            self.say("Zeigen", "Show")
        );
        for (value, name) in [
            ("", self.say("alle", "all")),
            ("failed", self.say("nicht alles bestanden", "not everything passed")),
            ("passed", self.say("alles bestanden", "everything passed")),
            ("undecided", self.say("nicht prüfbar", "not judged")),
            ("missing", self.say("ohne Programm", "without a program")),
            ("noted", self.say("mit Hinweisen", "with notes")),
            ("similar", self.say("ähnliche Programme", "similar programs")),
        ] {
            write!(self, "<option value=\"{value}\">{name}</option>");
        }
        writeln!(self, "</select></label> <output></output></p>");
        self.table_head("overview", results.sheet, columns, false);
        let similar: HashSet<usize> = results.similar.iter().flat_map(|group| group.rows.clone()).collect();
        for (index, Row { grade, label, .. }) in results.rows.iter().enumerate() {
            let is_noted = !remarks(grade).is_empty();
            let marks = [
                ("passed", grade.has_passed_all()),
                ("failed", !grade.has_passed_all()),
                ("undecided", grade.undecided().is_some()),
                ("missing", grade.is_missing()),
                ("noted", is_noted),
                ("similar", similar.contains(&index)),
            ];
            let marks = marks.iter().filter(|(_, holds)| *holds).map(|(mark, _)| *mark).collect::<Vec<_>>().join(" ");
            let note =
                if is_noted { format!(" <small>{}</small>", self.say("Hinweis", "note")) } else { String::new() };
            write!(self, "<tr data-learner=\"learner{index}\" data-marks=\"{marks}\">");
            write!(
                self,
                "<th scope=\"row\" data-key=\"{index}\"><a href=\"#learner{index}\">{}</a>{note}</th>",
                Escaped(label)
            );
            self.verdicts(grade, results, columns);
        }
        write!(self, "</tbody><tfoot><tr><th scope=\"row\">{}</th>", self.say("Bestanden", "Passed"));
        for column in columns {
            let passed = results.grades().filter(|grade| column.mark(grade).is_passed()).count();
            write!(self, "<td>{passed} / {}</td>", results.rows.len());
        }
        writeln!(
            self,
            "<td colspan=\"{}\"></td></tr></tfoot></table></div>",
            1 + usize::from(!results.sheet.scale.is_empty())
        );
    }

    fn similar(&mut self, results: &Results) {
        if !results.similar.is_empty() {
            let hint = self.say("Das ist ein Hinweis und kostet keine Punkte.", "This is a hint, and costs no points.");
            writeln!(
                self,
                "<h2>{}</h2><p class=\"note\">{hint}</p>",
                self.say("Ähnliche Programme", "Similar programs")
            );
        }
        for (number, group) in results.similar.iter().enumerate() {
            write!(self, "<div id=\"similar{number}\"><p>");
            self.links(results, &group.rows, usize::MAX);
            writeln!(self, "</p><div class=\"beside similar\">");
            for row in group.rows.iter().take(MOST_BESIDE).map(|&row| &results.rows[row]) {
                writeln!(self, "<div>");
                for source in &row.grade.tasks[group.task].sources {
                    let name = source.path.rsplit('/').next().unwrap_or_default();
                    self.code(&format!("{}: {name}", row.label), &source.text, 1, &[]);
                }
                writeln!(self, "</div>");
            }
            writeln!(self, "</div></div>");
        }
    }

    /// Opens a learner's section. `reveal` is present on the learner's own page.
    fn learner(
        &mut self,
        index: usize,
        Row { grade, label, .. }: &Row,
        results: &Results,
        columns: &[Column],
        reveal: Option<bool>,
    ) {
        let file = grade.file().unwrap_or_default();
        writeln!(
            self,
            "<section id=\"learner{index}\">\n<h2>{} <small>{}</small></h2>",
            Escaped(label),
            Escaped(&file)
        );
        self.table_head("own", results.sheet, columns, reveal == Some(false));
        write!(self, "<tr>");
        self.verdicts(grade, results, columns);
        writeln!(self, "</tbody></table></div>");
        grade.comment.iter().for_each(|comment| writeln!(self, "<p class=\"comment\">{}</p>", Escaped(comment)));
        let notes = if reveal.is_some() { grade.notes.clone() } else { remarks(grade) };
        notes.iter().for_each(|note| self.paragraph("note", note));
    }

    fn table_head(&mut self, class: &str, sheet: &Sheet, columns: &[Column], keeps_secrets: bool) {
        let heading = |column: &Column| match column.case.is_some_and(|(_, case)| case.hidden) {
            true if keeps_secrets => {
                Escaped(&sheet.heading(&sheet.tasks[column.task], self.say("Verdeckter Fall", "Hidden case")))
                    .to_string()
            }
            true => format!("{} <small>{}</small>", Escaped(&column.heading), self.say("verdeckt", "hidden")),
            false => Escaped(&column.heading).to_string(),
        };
        let mut headings = Vec::from_iter((class == "overview").then(|| "Name".to_owned()));
        headings.extend(columns.iter().map(heading));
        headings.push(self.say("Punkte", "Points").to_owned());
        headings.extend((!sheet.scale.is_empty()).then(|| self.say("Note", "Grade").to_owned()));
        let row: String = headings.iter().map(|heading| format!("<th scope=\"col\">{heading}</th>")).collect();
        let many = if columns.len() > 6 { " many" } else { "" };
        writeln!(self, "<div class=\"wide\"><table class=\"{class}{many}\">\n<thead><tr>{row}</tr></thead><tbody>");
    }

    fn verdicts(&mut self, grade: &Grade, results: &Results, columns: &[Column]) {
        for verdict in columns.iter().map(|column| column.mark(grade).verdict) {
            let (class, sign, label) =
                (class_of(verdict), sign(verdict), verdict.label().get(self.language).to_owned());
            write!(self, "<td class=\"{class}\" title=\"{label}\">{sign} <span>{label}</span></td>");
        }
        let [points, most] = [grade.points(), results.sheet.max_points()].map(|points| number(points, self.language));
        write!(self, "<td data-key=\"{}\">{points} / {most}</td>", grade.points());
        if !results.sheet.scale.is_empty() {
            write!(
                self,
                "<td data-key=\"{}\">{}</td>",
                -grade.points(),
                Escaped(results.sheet.grade_of(grade).unwrap_or_default())
            );
        }
        writeln!(self, "</tr>");
    }
}
