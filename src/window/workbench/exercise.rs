//! An exercise beside the editor: its task, the button that checks the program, and a tick for each territory.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, RichText, ScrollArea, Ui};

use super::background::{Background, Overlay};
use super::command::Command;
use super::notices::Notice;
use super::running::Start;
use super::storage::names::Category;
use super::symbols::Symbol;
use super::tree::listing;
use super::widgets::{Row, prose};
use super::workspace::Workspace;
use crate::diagnostic::{Diagnostic, Place};
use crate::grade::{Case, CaseResult, Exercise, Failure, Verdict};
use crate::source::Disk;
use crate::window::icons;
use crate::window::theme::{self, Themed};

pub(super) struct ExercisePanel {
    folder: PathBuf,
    loading: Background<Result<Exercise, Vec<Diagnostic>>>,
    exercise: Option<Arc<Exercise>>,
    judging: Background<Vec<CaseResult>>,
    /// One for each case, or none.
    results: Vec<CaseResult>,
    /// The program has been edited since it was judged.
    is_outdated: bool,
    selected: Option<usize>,
}

/// What there is to show of a case.
pub(super) struct Evidence {
    pub territory: Option<PathBuf>,
    /// The run that failed, unless the program could not even start.
    pub replay: Option<Start>,
    /// The line that is to blame.
    pub place: Option<Place>,
}

impl ExercisePanel {
    /// Loading runs the model solution, so it happens in the background.
    pub fn load(context: &Context, folder: &Path) -> Self {
        let (mut loading, owned) = (Background::default(), folder.to_owned());
        loading.start(context, move || Exercise::load(&owned, &Disk));
        let (judging, results) = Default::default();
        Self {
            folder: folder.to_owned(),
            loading,
            exercise: None,
            judging,
            results,
            is_outdated: false,
            selected: None,
        }
    }

    /// Tells whether there is, or may yet be, an exercise to show.
    pub fn update(&mut self, workspace: &mut Workspace, was_edited: bool) -> bool {
        self.is_outdated |= was_edited;
        if let Some(results) = self.judging.finished() {
            self.selected = results.iter().position(|result| result.failure.is_some());
            self.results = results;
        }
        match self.loading.finished() {
            Some(Ok(exercise)) => {
                self.open_starter(&exercise, workspace);
                self.exercise = Some(Arc::new(exercise));
            }
            Some(Err(troubles)) => troubles.iter().take(1).for_each(|trouble| workspace.notify(Notice::of(trouble))),
            None => {}
        }
        self.exercise.is_some() || self.loading.is_busy()
    }

    fn open_starter(&self, exercise: &Exercise, workspace: &mut Workspace) {
        let named = exercise.program.as_ref().map(|name| self.folder.join(name)).filter(|path| path.exists());
        let files = listing(&self.folder).into_iter().map(|entry| entry.path);
        let programs =
            files.filter(|path| Category::of(path) == Some(Category::Program) && !exercise.is_teachers(path));
        let any = || programs.min_by_key(|path| Some(path) == exercise.solution.as_ref());
        if let Some(program) = named.or_else(any).filter(|_| workspace.front().is_none()) {
            workspace.open(&program);
        }
        let first = exercise.cases.iter().filter(|case| !case.hidden).find_map(|case| self.territory_file(case));
        if let Some(territory) = first.filter(|_| workspace.territory().is_none_or(|shown| !shown.path().exists())) {
            workspace.open(&territory);
        }
    }

    fn territory_file(&self, case: &Case) -> Option<PathBuf> {
        Some(self.folder.join(case.territory.as_ref()?)).filter(|path| path.exists())
    }

    pub fn check(&mut self, context: &Context, program: PathBuf, files: Overlay) {
        let Some(exercise) = self.exercise.clone() else { return };
        self.is_outdated = false;
        self.judging.start(context, move || exercise.judge(&program, &files));
    }

    pub fn select(&mut self, index: usize) -> Option<Evidence> {
        self.selected = Some(index);
        let case = self.exercise.as_ref()?.cases.get(index)?;
        let failure = self.results.get(index).and_then(|result| result.failure.as_ref());
        let replay =
            |failure: &Failure| Some(Start::replay(case.name.clone(), case.trials.get(failure.trial)?, failure));
        Some(Evidence {
            territory: self.territory_file(case),
            replay: failure.filter(|failure| failure.actual.is_some()).and_then(replay),
            place: failure.and_then(|failure| failure.place.clone()).filter(|place| !place.file.text().is_empty()),
        })
    }

    pub fn ui(&self, ui: &mut Ui, has_program: bool, commands: &mut Vec<Command>) {
        let Some(exercise) = &self.exercise else {
            ui.spinner();
            return;
        };
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.label(RichText::new(exercise.title.get(ui.language())).font(theme::bold(17.0)));
            prose(ui, exercise.task.get(ui.language()).trim(), ui.palette().text);
            ui.horizontal(|ui| {
                ui.add_enabled_ui(has_program && !self.judging.is_busy(), |ui| {
                    let button = icons::primary(ui, Symbol::Tick, ui.say("Prüfen", "Check"), ui.palette().accent);
                    let lack = ui.say("Lege mit „Neu“ zuerst ein Programm an.", "First make a program with “New”.");
                    commands.extend(button.on_disabled_hover_text(lack).clicked().then_some(Command::CheckExercise));
                });
                self.summary(ui);
            });
            for (index, case) in exercise.cases.iter().enumerate() {
                self.case(ui, index, case, commands);
            }
        });
    }

    fn summary(&self, ui: &mut Ui) {
        let (passed, all) =
            (self.results.iter().filter(|result| result.verdict == Verdict::Passed).count(), self.results.len());
        match all {
            _ if self.judging.is_busy() => ui.spinner(),
            0 => return,
            _ if self.is_outdated => ui.weak(ui.say("Seitdem geändert", "Changed since")),
            _ if passed == all => ui.colored_label(ui.palette().success, ui.say("Alles richtig!", "All correct!")),
            _ => ui.label(ui.say(format!("{passed} von {all} richtig"), format!("{passed} of {all} correct"))),
        };
    }

    fn case(&self, ui: &mut Ui, index: usize, case: &Case, commands: &mut Vec<Command>) {
        let (result, palette) = (self.results.get(index), ui.palette());
        let (symbol, colour) = match result.map(|result| &result.verdict) {
            None => (Symbol::Territory, palette.weak),
            Some(Verdict::Passed) => (Symbol::Tick, palette.success),
            Some(_) => (Symbol::Close, palette.error),
        };
        let label = match result {
            Some(result) => format!("{}: {}", case.name, result.verdict.label().get(ui.language())),
            None => case.name.clone(),
        };
        let row = Row { label: &label, is_selected: self.selected == Some(index), ..Row::default() };
        let clicked = row.show(ui, symbol, if self.is_outdated { palette.weak } else { colour }).clicked();
        commands.extend(clicked.then_some(Command::ShowCase(index)));
        if let Some(failure) = result.and_then(|result| result.failure.as_ref()).filter(|_| row.is_selected) {
            prose(ui, failure.reason.get(ui.language()), palette.text);
            failure.help.iter().for_each(|help| prose(ui, help.get(ui.language()), palette.weak));
            let link = match (&failure.actual, &failure.place) {
                (Some(_), _) => ui.say("Diesen Lauf ansehen", "Watch this run"),
                (None, Some(_)) => ui.say("Die Stelle zeigen", "Show the place"),
                (None, None) => return,
            };
            if ui.link(link).clicked() {
                commands.push(Command::ShowCase(index));
            }
        }
    }
}
