//! The whole class once all are graded: with the roster, the teacher's marks and the similar programs.

use std::collections::{HashMap, HashSet};

use super::matching::by_name;
use super::roster::{Person, has_points};
use super::similar::{Similar, find_similar};
use super::{GivenMark, Grade, Marks, Roster, TaskGrade};
use crate::diagnostic::{Language, Message, Text, catalogue, text};
use crate::grade::handins::quoted;
use crate::grade::names::{plain_words, sort_key};
use crate::grade::report::number;
use crate::grade::{Failure, Sheet, Task, Verdict};
use crate::source::Files;

catalogue! {
    not_in_roster(names) {
        "Nicht oder nicht eindeutig in der Liste der Klasse: {names}.", "Not in the roster, or not beyond doubt: {names}.";
        help "Diese Abgaben haben eine eigene Zeile, kommen aber nicht in Moodles Bewertungstabelle.",
            "These hand-ins have a row of their own, but do not get into Moodle's worksheet."
    }
    unused_marks(names) {
        "Diese Bewertungen passen auf niemanden oder auf mehrere, und gelten nicht: {names}.",
        "These marks fit nobody or several, and do not count: {names}.";
        help "Prüfe die Schreibweise, oder nenne die ID in einer Spalte `id`.", "Check the spelling, or give the ID in a column `id`."
    }
    too_many_points(names, most) {
        "Mehr als die möglichen {most} Punkte bekommt: {names}.", "More than the possible {most} points go to: {names}.";
        help "In Moodles Bewertungstabelle steht dafür die Bestwertung.", "Moodle's worksheet gets the maximum grade for that."
    }
    left_ungraded(names) {
        "In der Bewertungstabelle bleibt ohne Bewertung, wer kein prüfbares Programm hat: {names}.",
        "In the worksheet, those without a program that could be judged get no grade: {names}.";
        help "Mit `--marks` lassen sich Punkte von Hand geben.", "`--marks` gives points by hand."
    }
    no_comment_column() {
        "Die Bewertungstabelle hat keine Spalte für Kommentare.", "The worksheet has no column for comments.";
        help "Schalte in Moodles Aufgabe „Feedback als Kommentar“ ein, und lade die Tabelle neu herunter.",
            "Enable “Feedback comments” in Moodle's assignment, and download the worksheet again."
    }
}

pub(crate) struct Results<'a> {
    pub sheet: &'a Sheet,
    pub rows: Vec<Row>,
    /// How the files were split into learners, in one line.
    pub split: Text,
    pub warnings: Vec<Message>,
    pub similar: Vec<Similar>,
    /// For each person of the roster, the index of their row.
    pub(super) seats: Vec<Option<usize>>,
}

pub(crate) struct Row {
    pub grade: Grade,
    /// The name, with the ID where names repeat.
    pub label: String,
    /// The index of its hand-in; none for someone who is only in the roster.
    pub hand_in: Option<usize>,
    /// In the roster.
    person: Option<usize>,
}

impl<'a> Results<'a> {
    /// `grades` are in the order of the hand-ins, and `files` is where the sheet came from.
    pub fn new(
        sheet: &'a Sheet,
        files: &dyn Files,
        grades: Vec<Grade>,
        roster: Option<&Roster>,
        marks: &Marks,
    ) -> Self {
        let mut similar = find_similar(sheet, files, &grades);
        let row = |(index, grade)| Row { grade, label: String::new(), hand_in: Some(index), person: None };
        let rows = grades.into_iter().enumerate().map(row).collect();
        let (split, warnings, seats) = Default::default();
        let mut results = Self { sheet, rows, split, warnings, similar: Vec::new(), seats };
        if let Some(roster) = roster {
            results.seat(roster);
        }
        let mut counts: HashMap<String, usize> = HashMap::new();
        results.rows.iter().for_each(|row| *counts.entry(row.grade.name.clone()).or_default() += 1);
        for Row { grade, label, .. } in &mut results.rows {
            let id = grade.id.as_ref().filter(|_| counts[&grade.name] > 1);
            *label = id.map_or(grade.name.clone(), |id| format!("{} ({id})", grade.name));
        }
        let row_of: HashMap<usize, usize> =
            results.rows.iter().enumerate().rev().filter_map(|(index, row)| Some((row.hand_in?, index))).collect();
        similar.iter_mut().flat_map(|group| &mut group.rows).for_each(|index| *index = row_of[index]);
        results.similar = similar;
        results.apply(marks, roster);
        results
    }

    /// Gives everyone in the roster a row: their hand-in's, their group's, or an empty one.
    fn seat(&mut self, roster: &Roster) {
        let (people, grades) = (&roster.people, Vec::from_iter(self.rows.iter().map(|row| &row.grade)));
        let is_moodles = |grade: &Grade| roster.is_moodles && grade.moodle_folder.is_some();
        let with_id: HashMap<&str, usize> =
            grades.iter().enumerate().filter_map(|(index, it)| Some((it.id.as_deref()?, index))).collect();
        let groups: HashMap<Vec<String>, usize> = grades
            .iter()
            .enumerate()
            .filter(|(_, it)| is_moodles(it))
            .map(|(index, it)| (plain_words(&it.name), index))
            .collect();
        let of_group =
            |person: &Person| groups.get(&plain_words(&person.group)).copied().filter(|_| !person.group.is_empty());
        let taken_by_groups: HashSet<usize> = people.iter().filter_map(of_group).collect();
        // A group's folder has the group's number, which may well be some participant's too.
        let by_id = |person: &Person| {
            with_id
                .get(person.id.as_deref()?)
                .copied()
                .filter(|index| !taken_by_groups.contains(index) && may_be_one(&person.name, &grades[*index].name))
        };
        let mut found: Vec<Option<usize>> =
            people.iter().map(|person| of_group(person).or_else(|| by_id(person))).collect();
        let taken: HashSet<usize> = found.iter().flatten().copied().collect();
        let open_people =
            Vec::from_iter(people.iter().zip(&found).map(|(person, found)| found.is_none().then_some(&*person.name)));
        let open_rows =
            Vec::from_iter(grades.iter().enumerate().map(|(index, it)| (!taken.contains(&index)).then_some(&*it.name)));
        let named =
            by_name(&open_people, &open_rows, |person, row| !is_moodles(grades[row]) || people[person].id.is_none());
        found.iter_mut().zip(named).for_each(|(found, named)| *found = found.or(named));

        let mut unlisted: Vec<bool> = vec![true; self.rows.len()];
        let mut rows = Vec::new();
        for (index, (person, found)) in
            people.iter().zip(found).enumerate().filter(|(_, (it, _))| !it.name.is_empty() || it.id.is_some())
        {
            let mut grade = found.map_or_else(|| absent(self.sheet), |row| self.rows[row].grade.clone());
            let (name, own) = (if person.name.is_empty() { &person.label } else { &person.name }, &grade.name);
            if found.is_some_and(|row| taken_by_groups.contains(&row)) {
                grade
                    .notes
                    .push(text!("Die Abgabe ist die der Gruppe `{own}`.", "The hand-in is that of the group `{own}`."));
            } else if found.is_some() && !person.name.is_empty() && !has_same_words(name, own) {
                grade.notes.push(text!("In der Liste der Klasse: `{name}`.", "In the roster: `{name}`."));
            }
            if found.is_none_or(|row| taken_by_groups.contains(&row)) {
                (grade.name, grade.id, grade.moodle_folder) = (name.clone(), None, None);
            }
            grade.id = grade.id.or(person.id.clone());
            if let (None, Some(id), true) = (&grade.moodle_folder, &person.id, roster.is_moodles) {
                grade.moodle_folder =
                    Some(format!("{}_{id}_assignsubmission_file", name.replace(['_', '/', '\\'], " ")));
            }
            found.into_iter().for_each(|row| unlisted[row] = false);
            rows.push(Row { grade, label: String::new(), hand_in: found, person: Some(index) });
        }
        let others: Vec<Row> = std::mem::take(&mut self.rows)
            .into_iter()
            .zip(unlisted)
            .filter(|(_, it)| *it)
            .map(|(row, _)| row)
            .collect();
        if !others.is_empty() {
            self.warnings.push(not_in_roster(quoted(others.iter().map(|row| &row.grade.name))));
        }
        rows.extend(others);
        rows.sort_by_cached_key(|row| (sort_key(&row.grade.name), row.hand_in.is_none(), row.hand_in));
        self.seats = vec![None; people.len()];
        rows.iter()
            .enumerate()
            .for_each(|(index, row)| row.person.into_iter().for_each(|person| self.seats[person] = Some(index)));
        self.rows = rows;
    }

    fn apply(&mut self, Marks(marks): &Marks, roster: Option<&Roster>) {
        let grades = Vec::from_iter(self.rows.iter().map(|row| &row.grade));
        let mut with_id: HashMap<&str, Vec<usize>> = HashMap::new();
        grades
            .iter()
            .enumerate()
            .for_each(|(index, it)| it.id.iter().for_each(|id| with_id.entry(id).or_default().push(index)));
        let by_id = |mark: &GivenMark| {
            let mut rows =
                with_id.get(mark.id.as_deref()?)?.iter().filter(|&&row| may_be_one(&mark.name, &grades[row].name));
            rows.next().copied().filter(|_| rows.next().is_none())
        };
        let mut found: Vec<Option<usize>> = marks.iter().map(by_id).collect();
        let listed = Vec::from_iter(self.rows.iter().map(|row| Some(&*roster?.people[row.person?].name)));
        // A row answers to its label, to the hand-in's name and to the roster's.
        for names in [
            Vec::from_iter(self.rows.iter().map(|row| Some(&*row.grade.name))),
            listed,
            self.rows.iter().map(|row| Some(&*row.label)).collect(),
        ] {
            let open =
                Vec::from_iter(marks.iter().zip(&found).map(|(mark, found)| found.is_none().then_some(&*mark.name)));
            let named = by_name(&open, &names, |mark, row| marks[mark].id.is_none() || grades[row].id.is_none());
            found.iter_mut().zip(named).for_each(|(found, named)| *found = found.or(named));
        }
        let mut counts: HashMap<usize, usize> = HashMap::new();
        found.iter().flatten().for_each(|&row| *counts.entry(row).or_default() += 1);
        let mut unused = Vec::new();
        for (mark, row) in marks.iter().zip(found) {
            match row.filter(|row| counts[row] == 1) {
                Some(row) => {
                    let (grade, name) = (&mut self.rows[row].grade, &mark.name);
                    (grade.given_points, grade.comment) = (mark.points, mark.comment.clone());
                    // It may be meant for a namesake who has no row.
                    let own = plain_words(&grade.name);
                    if mark.id.is_none()
                        && plain_words(name).iter().filter(|it| it.starts_with(char::is_alphabetic)).count() > own.len()
                    {
                        grade.notes.push(text!(
                            "Die Bewertung von Hand nennt `{name}`.",
                            "The mark given by hand names `{name}`."
                        ));
                    }
                }
                None => unused.push(format!("{} {}", mark.name, mark.id.as_deref().unwrap_or_default())),
            }
        }
        if !unused.is_empty() {
            self.warnings.push(unused_marks(quoted(unused)));
        }
        let most = self.sheet.max_points();
        if let Some(names) = self.labels(|grade| grade.given_points.is_some_and(|points| points > most + 1e-9)) {
            let most = Text { german: number(most, Language::German), english: number(most, Language::English) };
            self.warnings.push(too_many_points(names, most));
        }
    }

    fn labels(&self, is_meant: impl Fn(&Grade) -> bool) -> Option<String> {
        Some(quoted(self.rows.iter().filter(|row| is_meant(&row.grade)).map(|row| &row.label)))
            .filter(|names| !names.is_empty())
    }

    /// Says what the roster's worksheet will lack.
    pub fn warn_of_worksheet(&mut self, roster: &Roster) {
        self.warnings.extend(self.labels(|grade| !has_points(grade)).map(left_ungraded));
        if !roster.takes_comments() && self.rows.iter().any(|row| row.grade.comment.is_some()) {
            self.warnings.push(no_comment_column());
        }
    }

    /// One learner's result in a sentence.
    pub fn summary_of(&self, grade: &Grade) -> Text {
        let [points, most] = [grade.points(), self.sheet.max_points()]
            .map(|it| Text { german: number(it, Language::German), english: number(it, Language::English) });
        let named =
            self.sheet.grade_of(grade).map(|name| text!(" Note: {name}.", " Grade: {name}.")).unwrap_or_default();
        text!("Punkte: {points} von {most}.{named}", "Points: {points} of {most}.{named}"; points, most, named)
    }

    pub fn grades(&self) -> impl Iterator<Item = &Grade> {
        self.rows.iter().map(|row| &row.grade)
    }
}

fn has_same_words(one: &str, other: &str) -> bool {
    HashSet::<String>::from_iter(plain_words(one)) == HashSet::from_iter(plain_words(other))
}

/// Whether nothing in two names speaks against an ID that they share.
fn may_be_one(one: &str, other: &str) -> bool {
    let is_blind = |name: &str| {
        name.is_empty() || ["teilnehm", "participant"].iter().any(|word| name.to_lowercase().starts_with(word))
    };
    let words = |name: &str| plain_words(name).into_iter().chain(plain_words(&sort_key(name))).collect::<HashSet<_>>();
    is_blind(one) || is_blind(other) || !words(one).is_disjoint(&words(other))
}

fn absent(sheet: &Sheet) -> Grade {
    let failure = Failure::because("missing", text!("Es wurde nichts abgegeben.", "Nothing was handed in."));
    let task = |task: &Task| TaskGrade::of(task, None, &task.exercise.fail_all((Verdict::Missing, failure.clone())));
    Grade { tasks: sheet.tasks.iter().map(task).collect(), ..Grade::default() }
}
