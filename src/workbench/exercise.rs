//! An exercise beside the editor: its task, checking the program, and a verdict for each case.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::jobs::Pending;
use super::notices::Notice;
use super::running::Start;
use super::storage::names::{self, Category};
use super::view::{CaseView, Choice, ExerciseView, Tone};
use super::{Command, Workbench};
use crate::Language;
use crate::diagnostic::Diagnostic;
use crate::grade::{Case, CaseResult, Exercise, Judgement, Verdict, markdown};
use crate::source::MemoryFiles;

pub(super) struct OpenExercise {
    folder: PathBuf,
    loading: Pending<Result<Exercise, Vec<Diagnostic>>>,
    exercise: Option<Arc<Exercise>>,
    judging: Pending<Judgement>,
    /// One for each case, and one more where keeping the rules earns points; or none.
    results: Vec<CaseResult>,
    /// The version of the open texts that was judged, and whether they have been edited since.
    judged: u64,
    is_outdated: bool,
    selected: Option<usize>,
    score: Option<f64>,
    unfolded_hints: usize,
}

impl OpenExercise {
    /// Whether the exercise hands this territory out. None while it is being loaded.
    pub fn hands_out(&self, territory: &Path) -> Option<bool> {
        let exercise = self.exercise.as_ref()?;
        let is_case = |case: &Case| case.territory.as_ref().is_some_and(|name| self.folder.join(name) == territory);
        let is_starters = |program: &String| names::with_ending(&self.folder.join(program), "ter") == territory;
        Some(exercise.cases.iter().any(is_case) || exercise.is_pack && exercise.program.iter().any(is_starters))
    }

    pub fn loaded(&self) -> Option<&Exercise> {
        self.exercise.as_deref()
    }

    fn passed(&self) -> usize {
        self.results.iter().filter(|result| result.verdict == Verdict::Passed).count()
    }

    fn summary(&self, language: Language) -> Option<(Tone, String)> {
        let (passed, all) = (self.passed(), self.results.len());
        Some(match all {
            0 => return None,
            _ if self.is_outdated => (Tone::Neutral, language.pick("Seitdem geändert", "Changed since").to_owned()),
            _ if passed == all => (Tone::Success, language.pick("Alles richtig!", "All correct!").to_owned()),
            _ => (
                Tone::Warning,
                language.pick(format!("{passed} von {all} richtig"), format!("{passed} of {all} correct")),
            ),
        })
    }

    fn case_view(&self, index: usize, name: &str, language: Language) -> CaseView {
        let (result, is_selected) = (self.results.get(index), self.selected == Some(index));
        let label = match result {
            Some(result) => format!("{name}: {}", result.verdict.label().get(language)),
            None => name.to_owned(),
        };
        let failure = if is_selected { result.and_then(|result| result.failure.as_ref()) } else { None };
        let link = failure.and_then(|failure| match (&failure.actual, &failure.place) {
            (Some(_), _) => Some(language.pick("Diesen Lauf ansehen", "Watch this run")),
            (None, Some(_)) => Some(language.pick("Die Stelle zeigen", "Show the place")),
            (None, None) => None,
        });
        CaseView {
            choice: Choice::new(label, Command::ShowCase(index)).on(is_selected),
            is_passed: result.map(|result| result.verdict == Verdict::Passed),
            is_outdated: self.is_outdated,
            reason: failure.map(|failure| failure.reason.get(language).to_owned()),
            help: failure.and_then(|failure| failure.help.as_ref()).map(|help| help.get(language).to_owned()),
            show: link.map(|label| Choice::new(label, Command::ShowCase(index))),
        }
    }
}

impl Workbench {
    /// Loading runs the model solution, so it is a job.
    pub(super) fn load_exercise(&mut self, folder: &Path) {
        let (store, owned) = (self.store.clone(), folder.to_owned());
        self.exercise = Some(OpenExercise {
            folder: folder.to_owned(),
            loading: self.jobs.start(move || Exercise::load(&owned, &*store)),
            exercise: None,
            judging: Pending::default(),
            results: Vec::new(),
            judged: 0,
            is_outdated: false,
            selected: None,
            score: None,
            unfolded_hints: 0,
        });
    }

    pub(super) fn update_exercise(&mut self) {
        let Some(mut open) = self.exercise.take() else { return };
        open.is_outdated = open.judged != self.workspace.text_version();
        if let Some(judgement) = open.judging.finished() {
            if judgement.is_flawless() {
                self.mark_solved(&open.folder);
            }
            open.score = open.loaded().map(|exercise| match exercise.max_points() {
                0.0 => f64::from(u8::from(judgement.is_flawless())),
                most => judgement.points(exercise) / most,
            });
            let results: Vec<_> = judgement.results.into_iter().chain(judgement.rules).collect();
            open.selected = results.iter().position(|result| result.failure.is_some());
            open.results = results;
        }
        let mut has_begun = false;
        match open.loading.finished() {
            Some(Ok(mut exercise)) => {
                has_begun = self.workspace.front().is_none();
                exercise.prefer(self.language);
                self.open_starter(&exercise, &open.folder);
                open.exercise = Some(Arc::new(exercise));
            }
            Some(Err(troubles)) => {
                if let Some(first) = troubles.first() {
                    self.workspace.notify(Notice::of(first));
                }
            }
            None => {}
        }
        if open.exercise.is_some() || open.loading.is_busy() {
            self.exercise = Some(open);
        }
        if has_begun {
            self.open_in_usual_editor();
        }
    }

    fn open_starter(&mut self, exercise: &Exercise, folder: &Path) {
        let named = exercise.program.as_ref().map(|name| folder.join(name)).filter(|path| self.store.exists(path));
        let files = names::listing(folder, &*self.store).into_iter().map(|entry| entry.path);
        let programs =
            files.filter(|path| Category::of(path) == Some(Category::Program) && !exercise.is_teachers(path));
        let any = || programs.min_by_key(|path| Some(path) == exercise.solution.as_ref());
        if self.workspace.front().is_none()
            && let Some(program) = named.or_else(any)
        {
            self.workspace.open(&program);
            self.effects.push(super::Effect::FocusCode);
        }
        let mut visible = exercise.cases.iter().filter(|case| !case.hidden);
        if self.workspace.territory_path().is_none_or(|shown| !self.workspace.is_taken(shown))
            && let Some(territory) = visible.find_map(|case| self.territory_file(folder, case))
        {
            self.workspace.open(&territory);
        }
    }

    fn territory_file(&self, folder: &Path, case: &Case) -> Option<PathBuf> {
        Some(folder.join(case.territory.as_ref()?)).filter(|path| self.store.exists(path))
    }

    pub(super) fn check_exercise(&mut self) {
        self.workspace.save_all();
        let (Some(open), Some(program)) = (&mut self.exercise, self.workspace.program().map(PathBuf::from)) else {
            return;
        };
        let Some(exercise) = open.exercise.clone() else { return };
        let files = self.workspace.overlay();
        open.judged = self.workspace.text_version();
        open.judging = self.jobs.start(move || exercise.examine(&program, &[], &files));
    }

    pub(super) fn show_case(&mut self, index: usize) {
        let Some(open) = &mut self.exercise else { return };
        let Some(exercise) = open.exercise.clone() else { return };
        let case = exercise.cases.get(index);
        open.selected = Some(index);
        let (folder, failure) =
            (open.folder.clone(), open.results.get(index).and_then(|result| result.failure.clone()));
        if let Some(territory) = case.and_then(|case| self.territory_file(&folder, case)) {
            self.open(&territory);
        }
        let Some(failure) = failure else { return };
        match (Start::replay(&exercise, index, &failure), &failure.place) {
            (Some(start), _) => self.start_run(start),
            (_, Some(place)) if !place.file.text().is_empty() => self.jump(place),
            _ => {}
        }
    }

    pub(super) fn show_hint(&mut self) {
        if let Some(open) = &mut self.exercise {
            open.unfolded_hints += 1;
        }
    }

    /// By the paths that the task and the hints give them.
    pub fn task_pictures(&self) -> Option<&MemoryFiles> {
        Some(&self.exercise.as_ref()?.loaded()?.pictures)
    }

    /// Also of a lesson.
    pub fn exercise_view(&self) -> Option<ExerciseView> {
        let (Some(open), language) = (&self.exercise, self.language) else { return self.lesson_view() };
        let all_hints = open.loaded().map_or(&[][..], |exercise| &exercise.hints);
        let hints: Vec<_> =
            all_hints.iter().take(open.unfolded_hints).map(|hint| hint.get(language).to_owned()).collect();
        let (number, all) = (hints.len() + 1, all_hints.len());
        let more_hint = self.say(format!("Tipp {number} von {all} zeigen"), format!("Show hint {number} of {all}"));
        let as_html = |hint: &String| Some(markdown::html(hint, self.task_pictures()?));
        let is_busy = open.loading.is_busy() || open.judging.is_busy();
        let has_program = self.workspace.program().is_some();
        let lack = self.say("Lege mit „Neu“ zuerst ein Programm an.", "First make a program with “New”.");
        let check = Choice::new(self.say("Prüfen", "Check"), Command::CheckExercise);
        let mut names: Vec<_> =
            open.loaded().iter().flat_map(|exercise| &exercise.cases).map(|case| &*case.name).collect();
        if open.results.len() > names.len() {
            names.push(self.say("Regeln", "Rules"));
        }
        Some(ExerciseView {
            title: open.loaded().map(|exercise| exercise.title.get(language).to_owned()).unwrap_or_default(),
            task: open.loaded().map(|exercise| exercise.task_markdown(language)).unwrap_or_default(),
            task_html: open.loaded().map(|exercise| exercise.task_html(language)).unwrap_or_default(),
            hints_html: hints.iter().filter_map(as_html).collect(),
            hints,
            more_hint: (number <= all).then(|| Choice::new(more_hint, Command::ShowHint)),
            lesson: self.way_to_lesson(),
            next: if self.is_solved(&open.folder) { self.way_onward() } else { None },
            score: open.score,
            check: check.enabled(has_program && !is_busy).hint(if has_program { "" } else { lack }),
            is_busy,
            summary: if is_busy { None } else { open.summary(language) },
            cases: names.iter().enumerate().map(|(index, name)| open.case_view(index, name, language)).collect(),
        })
    }
}
