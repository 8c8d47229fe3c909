//! The built-in course: its chapters with the user's progress, its lessons, and the way from one step to the next.

use std::path::PathBuf;

use super::notices::Notice;
use super::view::{Card, Choice, ExerciseView, Section};
use super::{Command, Workbench};
use crate::Language;
use crate::grade::{self, Chapter, Shipped, Step};

impl Workbench {
    fn folder_of(&self, step: Step) -> PathBuf {
        match step {
            Step::Lesson(chapter) => self.home.programs.join("lessons").join(chapter.name),
            Step::Exercise(shipped) => self.home.programs.join(shipped.name),
        }
    }

    /// The step whose folder is being worked in.
    pub(super) fn current_step(&self) -> Option<Step> {
        let folder = self.workspace.folder();
        Step::named(folder.file_name()?.to_str()?).filter(|&step| self.folder_of(step) == folder)
    }

    fn has_solved(&self, shipped: &'static Shipped) -> bool {
        self.is_solved(&self.folder_of(Step::Exercise(shipped)))
    }

    fn count_solved(&self, exercises: impl Iterator<Item = &'static Shipped>) -> String {
        let ticks: Vec<bool> = exercises.map(|each| self.has_solved(each)).collect();
        let (solved, all) = (ticks.iter().filter(|&&tick| tick).count(), ticks.len());
        self.say(format!("{solved} von {all} gelöst"), format!("{solved} of {all} solved"))
    }

    fn card(&self, step: Step) -> Card {
        let (topic, is_solved) = match step {
            Step::Lesson(_) => (self.say("Lektion mit Beispiel", "Lesson with an example"), false),
            Step::Exercise(shipped) => (self.say("Aufgabe", "Exercise"), self.has_solved(shipped)),
        };
        let name = step.title().get(self.language).to_owned();
        Card { name, topic: topic.to_owned(), picture: None, is_solved, command: opening(step) }
    }

    /// The progress in the whole course, and a card that goes on with it.
    pub(super) fn course_section(&self) -> Section {
        let onward = Step::to_go_on(|shipped| self.has_solved(shipped)).map(|step| {
            let is_first = step.name() == Chapter::all()[0].name;
            let topic = if is_first {
                self.say("Hier geht es los", "Start here")
            } else {
                self.say("Hier geht es weiter", "Go on here")
            };
            Card { topic: topic.to_owned(), ..self.card(step) }
        });
        let heading = format!("{} · {}", self.say("Der Kurs", "The course"), self.count_solved(Shipped::all()));
        Section { heading, cards: Vec::from_iter(onward) }
    }

    pub(super) fn chapter_sections(&self) -> impl Iterator<Item = Section> {
        (1..).zip(Chapter::all()).map(|(number, chapter)| Section {
            heading: format!(
                "{number}. {} · {}",
                chapter.title.get(self.language),
                self.count_solved(chapter.exercises.iter())
            ),
            cards: chapter.steps().map(|step| self.card(step)).collect(),
        })
    }

    /// By the name of an exercise, or of a chapter for its lesson. Files that are there already stay as they are.
    pub(super) fn open_step(&mut self, name: &str) {
        let Some(step) = Step::named(name) else { return };
        let folder = self.folder_of(step);
        // Work that was begun under the other language's file name goes on under that name.
        let other = self.language.pick(Language::English, Language::German);
        let is_begun = |language| self.store.exists(&folder.join(step.program(language)));
        let language = if is_begun(other) && !is_begun(self.language) { other } else { self.language };
        match step.files_for_learners(language) {
            Ok(files) if self.workspace.unpack(&folder, files.iter()) => {
                self.enter(&folder);
                if let Step::Lesson(_) = step {
                    self.open(&folder.join(step.program(language)));
                    self.open_in_usual_editor();
                }
            }
            Ok(_) => {}
            Err(troubles) => troubles.iter().for_each(|trouble| self.workspace.notify(Notice::of(trouble))),
        }
    }

    /// Leads from an exercise of the course back to the lesson of its chapter.
    pub(super) fn way_to_lesson(&self) -> Option<Choice> {
        let chapter = self.current_step()?.chapter();
        let label = format!("{}: {}", self.say("Lektion", "Lesson"), chapter.title.get(self.language));
        Some(Choice::new(label, opening(Step::Lesson(chapter))))
    }

    /// After the last exercise, it leads to the start page.
    pub(super) fn way_onward(&self) -> Option<Choice> {
        Some(match self.current_step()?.next() {
            Some(next) => Choice::new(
                format!("{}: {}", self.say("Weiter", "Next"), next.title().get(self.language)),
                opening(next),
            ),
            None => self.choice("Zur Übersicht", "To the overview", Command::ToggleStartPage),
        })
    }

    /// A lesson stands where an exercise would. Its button runs the example.
    pub(super) fn lesson_view(&self) -> Option<ExerciseView> {
        let Step::Lesson(chapter) = self.current_step()? else { return None };
        let lesson = chapter.lesson.get(self.language);
        let run = self.choice("Beispiel starten", "Run the example", Command::Run);
        Some(ExerciseView {
            title: chapter.title.get(self.language).to_owned(),
            task: lesson.to_owned(),
            task_html: grade::markdown::html(lesson, &Default::default()),
            check: run.enabled(self.workspace.program().is_some()),
            is_busy: false,
            summary: None,
            score: None,
            cases: Vec::new(),
            hints: Vec::new(),
            hints_html: Vec::new(),
            more_hint: None,
            lesson: None,
            next: self.way_onward(),
        })
    }
}

fn opening(step: Step) -> Command {
    Command::OpenExercise(step.name().to_owned())
}
