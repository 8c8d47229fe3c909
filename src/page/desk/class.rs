//! Grading a class, a step for each request. One Worker only judges, and another notes the results.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use super::advice::{Advice, advise, explain};
use super::learner::{self, LearnerRow, LearnerWork, Replay};
use super::{Answer, Draft, in_memory};
use crate::diagnostic::{Language, Message, text};
use crate::grade::report::{self, Column};
use crate::grade::{Assessment, Class, Grade, Grader, Grouping, Input, Marks, Results, Roster, Sheet, Wanted};
use crate::page::{Bytes, Routes, answers, requests};
use crate::source::MemoryFiles;

const ROSTER_NAME: &str = "roster.csv";

requests! {
    struct ClassRequest {
        draft: Draft,
        /// One zip, or the files of a folder.
        download: std::collections::BTreeMap<String, Bytes>,
        /// These three are the options `--each`, `--single` and `--reveal`.
        each: Option<String>,
        is_single: bool,
        reveals: bool,
        roster: Option<Bytes>,
    }

    struct Judged {
        /// They must come in order.
        index: usize,
        /// What `desk_judge` gave; nothing if its Worker died.
        judged: Option<Bytes>,
    }

    struct HandMark {
        /// In the conclusion's rows.
        index: usize,
        points: String,
        comment: String,
    }

    struct FindingPlace {
        index: usize,
        finding: usize,
    }

    #[derive(Clone, Copy, PartialEq)]
    enum ReportKind {
        Feedback,
        Worksheet,
        Csv,
        Html,
        Json,
    }
}

answers! {
    struct ClassView {
        /// How the download was split, and other readings of it.
        explanation: String,
        warnings: Vec<Advice>,
        columns: Vec<String>,
        /// Of the hand-ins.
        names: Vec<String>,
    }

    struct Conclusion {
        /// With those who are only in the roster.
        rows: Vec<LearnerRow>,
        warnings: Vec<String>,
        similar: Vec<String>,
    }

    struct ReportFile {
        name: String,
        bytes: Bytes,
        warnings: Vec<String>,
    }
}

pub(super) fn add(routes: &mut Routes) {
    routes
        .group(None)
        .add("desk_class", |open: &mut Option<Grading>, request| {
            Ok::<_, String>(open.insert(Grading::open(request)?).view())
        })
        .add("desk_judge", |open, index: usize| opened(open).judge(index))
        .add("desk_note", |open, judged| opened(open).note(judged))
        .add("desk_conclude", |open, ()| opened(open).conclude())
        .add("desk_mark", |open, mark| opened(open).mark(mark))
        .add("desk_work", |open, index: usize| opened(open).work(index))
        .add("desk_replay", |open, place| opened(open).replay(place))
        .add("desk_report", |open, kind| opened(open).report(kind));
}

fn opened(open: &mut Option<Grading>) -> &mut Grading {
    open.as_mut().expect("`desk_class` is the first request")
}

struct Grading {
    sheet: Sheet,
    files: MemoryFiles,
    language: Language,
    class: Class,
    roster: Option<Roster>,
    reveals: bool,
    assessments: Vec<Assessment>,
    /// The conclusion's rows: each learner's label, and their grade with the teacher's mark.
    learners: Vec<(String, Grade)>,
    /// The rows whose points cannot be read. No report is made while there is one.
    unread_marks: BTreeSet<usize>,
    /// About the exercise.
    warnings: Vec<Message>,
}

impl Grading {
    fn open(ClassRequest { draft, download, each, is_single, reveals, roster }: ClassRequest) -> Answer<Self> {
        let (language, files) = (draft.language(), draft.in_memory());
        let refuse = |error| explain(&[error], language);
        let sheet = draft.load_sheet(&files)?;
        let roster =
            roster.map(|Bytes(bytes)| Roster::read(ROSTER_NAME.as_ref(), &bytes)).transpose().map_err(refuse)?;
        let grouping = each.map_or(if is_single { Grouping::Single } else { Grouping::Guess }, Grouping::Each);
        let input = Input::in_memory(language.pick("Abgaben", "hand-ins"), &in_memory(Path::new(""), &download));
        let class = Class::of(vec![input], &grouping, &sheet).map_err(refuse)?;
        let (assessments, learners, unread_marks, warnings) = Default::default();
        Ok(Self { sheet, files, language, class, roster, reveals, assessments, learners, unread_marks, warnings })
    }

    fn view(&self) -> ClassView {
        ClassView {
            explanation: self.class.split.get(self.language).to_owned(),
            warnings: self.class.warnings.iter().map(|warning| advise(warning, self.language)).collect(),
            columns: Column::all(&self.sheet, self.language).into_iter().map(|column| column.heading).collect(),
            names: self.class.hand_ins.iter().map(|hand_in| hand_in.name.clone()).collect(),
        }
    }

    fn grader(&self) -> Grader<'_> {
        let wanted = Wanted { terminal: false, report: true, feedback: true, reveal: self.reveals };
        Grader { sheet: &self.sheet, files: &self.files, language: self.language, wanted }
    }

    fn judge(&self, index: usize) -> Bytes {
        Bytes(serde_json::to_vec(&self.grader().assess(&self.class.hand_ins[index])).expect("plain data serialises"))
    }

    fn note(&mut self, Judged { index, judged }: Judged) -> LearnerRow {
        let assessment = judged.and_then(|Bytes(json)| serde_json::from_slice(&json).ok());
        let assessment = assessment.unwrap_or_else(|| self.grader().give_up(&self.class.hand_ins[index]));
        let row = self.row(&assessment.grade.name, &assessment.grade);
        // One that was cancelled on its way comes again.
        self.assessments.truncate(index);
        self.assessments.push(assessment);
        row
    }

    /// As the command line makes them. The teacher's marks go to their rows directly, and not by name.
    fn results(&self) -> Results<'_> {
        let grades = self.assessments.iter().map(|assessment| assessment.grade.clone()).collect();
        let mut results = Results::new(&self.sheet, &self.files, grades, self.roster.as_ref(), &Marks::default());
        results.warnings.splice(0..0, self.warnings.iter().chain(&self.class.warnings).cloned());
        results.split = self.class.split.clone();
        for (row, (_, marked)) in results.rows.iter_mut().zip(&self.learners) {
            (row.grade.given_points, row.grade.comment) = (marked.given_points, marked.comment.clone());
        }
        results
    }

    fn conclude(&mut self) -> Conclusion {
        self.warnings = self.sheet.warnings();
        let (results, language) = (self.results(), self.language);
        let damage =
            text!("Der Download ist beschädigt. Lade ihn neu herunter.", "The download is damaged. Download it again.");
        let damage = results.grades().any(|grade| grade.is_damaged).then(|| damage.get(language).to_owned());
        let unsaid = results.warnings.iter().filter(|warning| !self.class.warnings.contains(warning));
        let similar = results.similar.iter().map(|group| {
            let names = group.rows.iter().map(|&row| &*results.rows[row].label).collect::<Vec<_>>().join("; ");
            let sentence = text!(
                "Ähnliche Programme: {names}. Der Bericht zeigt sie nebeneinander.",
                "Similar programs: {names}. The report shows them side by side."
            );
            sentence.get(language).to_owned()
        });
        let conclusion = Conclusion {
            rows: results.rows.iter().map(|row| self.row(&row.label, &row.grade)).collect(),
            warnings: damage.into_iter().chain(unsaid.map(|warning| advise(warning, language).text)).collect(),
            similar: similar.collect(),
        };
        self.learners = results.rows.into_iter().map(|row| (row.label, row.grade)).collect();
        conclusion
    }

    fn row(&self, label: &str, grade: &Grade) -> LearnerRow {
        LearnerRow::of(&self.sheet, label, grade, self.language)
    }

    fn mark(&mut self, HandMark { index, points, comment }: HandMark) -> LearnerRow {
        let given = learner::read_points(&points, self.language);
        let grade = &mut self.learners[index].1;
        grade.given_points = given.clone().unwrap_or_default();
        grade.comment = Some(comment.trim().to_owned()).filter(|comment| !comment.is_empty());
        _ = if given.is_err() { self.unread_marks.insert(index) } else { self.unread_marks.remove(&index) };
        let (label, grade) = &self.learners[index];
        self.row(label, grade).with_objection(given.err())
    }

    fn work(&self, index: usize) -> LearnerWork {
        LearnerWork::of(&self.sheet, &self.learners[index].1, self.language)
    }

    fn replay(&self, FindingPlace { index, finding }: FindingPlace) -> Option<Replay> {
        Replay::of(&self.sheet, &self.files, &self.learners[index].1, finding, self.language)
    }

    fn report(&self, kind: ReportKind) -> Answer<ReportFile> {
        let (mut results, language, mut out) = (self.results(), self.language, Vec::new());
        if let Some(&index) = self.unread_marks.first() {
            let name = &self.learners[index].0;
            return Err(text!("Die Punkte für {name} sind keine Zahl.", "The points for {name} are not a number.")
                .get(language)
                .into());
        }
        let said = results.warnings.len();
        let (ending, written): (_, io::Result<()>) = match kind {
            ReportKind::Feedback => {
                let mut part = |index: usize| Ok(self.assessments[index].feedback.clone());
                ("feedback.zip", report::feedback(&results, language, self.reveals, &mut part, &mut out))
            }
            ReportKind::Worksheet => {
                let roster = self.worksheet()?;
                results.warn_of_worksheet(roster);
                ("moodle.csv", roster.write_worksheet(&results, language, &mut out))
            }
            ReportKind::Csv => (language.pick("Punkte.csv", "points.csv"), report::csv(&results, language, &mut out)),
            ReportKind::Html => {
                let mut part = |index: usize| Ok(self.assessments[index].report.clone());
                (language.pick("Bericht.html", "report.html"), report::html(&results, language, &mut part, &mut out))
            }
            ReportKind::Json => {
                out = report::json(&results, language).into_bytes();
                (language.pick("Ergebnis.json", "results.json"), Ok(()))
            }
        };
        written.map_err(|error| error.to_string())?;
        Ok(ReportFile {
            name: format!("{}-{ending}", self.sheet.folder.display()),
            bytes: Bytes(out),
            warnings: results.warnings[said..].iter().map(|warning| advise(warning, language).text).collect(),
        })
    }

    fn worksheet(&self) -> Answer<&Roster> {
        let lack = text!(
            "Lade in Moodle die Bewertungstabelle herunter, und wähle sie oben mit „Bewertungstabelle wählen“.",
            "Download the grading worksheet in Moodle, and pick it above with “Choose the grading worksheet”."
        );
        let roster = self.roster.as_ref().ok_or_else(|| lack.get(self.language).to_owned())?;
        roster.verify_worksheet(ROSTER_NAME.as_ref()).map_err(|error| explain(&[error], self.language))?;
        Ok(roster)
    }
}
