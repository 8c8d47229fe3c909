//! What a class is graded on: one exercise, or a folder of several, such as a class test.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::load::{
    file_names, folder_name, is_exercise, is_settings, is_solution, is_territory, plain, read_pictures, read_settings,
};
use super::section::{self, Value};
use super::settings::{FORMAT, scale};
use super::{Case, Exercise, SETTINGS_FILE, messages, pack};
use crate::diagnostic::{Diagnostic, Language, Message, Text, text};
use crate::grade::names::natural_key;
use crate::grade::provided::SharedClasses;
use crate::grade::scale::Scale;
use crate::grade::{Grade, markdown};
use crate::source::names::{file_name, stem};
use crate::source::{Files, MemoryFiles, SourceFile};

const SHEET_KEYS: [&str; 4] = ["format", "title", "task", "grades"];

pub(crate) struct Sheet {
    pub title: Text,
    /// At least one.
    pub tasks: Vec<Task>,
    /// False for an exercise by itself.
    pub has_tasks: bool,
    pub folder: PathBuf,
    pub(in crate::grade) scale: Scale,
    /// What the sheet says before its tasks, in Markdown.
    introduction: Text,
    pictures: MemoryFiles,
    /// The text of its own `exercise.toml`.
    settings: Option<String>,
    warnings: Vec<Message>,
}

pub(crate) struct Task {
    /// That of its folder.
    pub name: String,
    pub exercise: Exercise,
}

impl From<Exercise> for Sheet {
    fn from(exercise: Exercise) -> Self {
        let (title, folder, scale) = (exercise.title.clone(), exercise.folder.clone(), exercise.scale.clone());
        let tasks = vec![Task { name: file_name(&folder), exercise }];
        let (introduction, pictures, warnings) = Default::default();
        Self { title, tasks, has_tasks: false, folder, scale, introduction, pictures, settings: None, warnings }
    }
}

impl Sheet {
    /// The folders of a sheet's tasks, in order. There are none in the folder of an exercise.
    pub fn task_folders(folder: &Path, files: &dyn Files) -> Vec<PathBuf> {
        let names = file_names(folder, files);
        let settings =
            names.iter().find(|name| is_settings(name)).and_then(|name| read_settings(&folder.join(name), files).ok());
        let table = settings.and_then(|file| file.text().parse::<toml::Table>().ok()).unwrap_or_default();
        let names_files =
            ["case", "solution", "checker", "recorded", "call"].iter().any(|key| table.contains_key(*key));
        let is_one = names_files || names.iter().any(|name| is_solution(name));
        inner_folders(folder, files).into_iter().filter(|path| !is_one && is_exercise(path, files)).collect()
    }

    /// The folder of an exercise, or one that holds exercises and is none itself.
    pub fn load(folder: &Path, files: &dyn Files, shared: &SharedClasses) -> Result<Self, Vec<Diagnostic>> {
        let folders = Self::task_folders(folder, files);
        if folders.is_empty() {
            return Exercise::load_with(folder, files, shared.clone()).map(Self::from);
        }
        let (names, others) =
            (file_names(folder, files), inner_folders(folder, files).into_iter().filter(|it| !folders.contains(it)));
        let others: Vec<PathBuf> = others.collect();
        let settings = names.iter().find(|name| is_settings(name) || plain(name) == "sheet.toml");
        let settings =
            settings.map(|name| read_settings(&folder.join(name), files)).transpose().map_err(|error| vec![error])?;
        let task = |path: &PathBuf| {
            Ok(Task { name: file_name(path), exercise: Exercise::load_with(path, files, shared.clone())? })
        };
        let tasks: Vec<Task> = folders.iter().map(task).collect::<Result<_, Vec<Diagnostic>>>()?;
        let is_unfinished =
            |path: &&PathBuf| file_names(path, files).iter().any(|name| is_solution(name) || is_territory(name));
        let warnings = others.iter().filter(is_unfinished).map(|path| messages::not_a_task(file_name(path))).collect();
        let (title, folder) = (folder_name(folder, files), folder.to_owned());
        let (scale, introduction, pictures) = Default::default();
        let mut sheet =
            Self { title, tasks, has_tasks: true, folder, scale, introduction, pictures, settings: None, warnings };
        let stray = names
            .iter()
            .filter(|name| plain(name).ends_with(".toml") && !is_settings(name) && plain(name) != "sheet.toml");
        sheet.warnings.extend(stray.map(messages::stray_settings));
        if let Some(file) = &settings {
            sheet.read(file, files).map_err(|error| vec![error])?;
        }
        if sheet.scale.is_empty() {
            sheet.adopt_scale();
        }
        Ok(sheet)
    }

    fn read(&mut self, file: &Arc<SourceFile>, files: &dyn Files) -> Result<(), Diagnostic> {
        let document = section::parse(file)?;
        let whole = Value { file, value: &document };
        let top = whole.section()?;
        let format: Option<i64> = top.get("format", |value| value.integer(1..=i64::MAX))?;
        if format.ok_or_else(|| whole.error(messages::missing_format(FORMAT)))? > FORMAT {
            return Err(whole.error(messages::unknown_format(FORMAT)));
        }
        for key in super::settings::CONDITION_KEYS.iter().chain(&["rules", "program", "starter", "provided", "hints"]) {
            top.get(key, |value| Err::<(), _>(value.error(messages::sheet_with_cases(key))))?;
        }
        top.allow(&SHEET_KEYS, &[])?;
        self.title =
            top.get("title", Value::text)?.filter(|title| *title != Text::default()).unwrap_or(self.title.clone());
        self.introduction = top.get("task", Value::text)?.unwrap_or_default();
        self.pictures = read_pictures([&self.introduction].into_iter(), &self.folder, files)?;
        self.scale = top.get("grades", scale)?.unwrap_or_default();
        self.settings = Some(file.text().to_owned());
        Ok(())
    }

    /// That of the tasks, if those that have one agree.
    fn adopt_scale(&mut self) {
        let scales: Vec<&Scale> =
            self.tasks.iter().map(|task| &task.exercise.scale).filter(|scale| !scale.is_empty()).collect();
        match scales.first() {
            Some(&first) if scales.iter().all(|&other| other == first) => self.scale = first.clone(),
            Some(_) => self.warnings.push(messages::unused_grades()),
            None => {}
        }
    }

    pub fn max_points(&self) -> f64 {
        self.tasks.iter().map(|task| task.exercise.max_points()).sum()
    }

    /// The name of the grade that a learner's points earn. Whoever is not judged has none.
    pub fn grade_of(&self, grade: &Grade) -> Option<&str> {
        self.scale.grade(grade.points(), self.max_points()).filter(|_| grade.undecided().is_none())
    }

    /// Those of all tasks in order, each with its heading in a table.
    pub fn cases(&self) -> impl Iterator<Item = (String, &Case)> {
        self.tasks.iter().flat_map(|task| task.exercise.cases.iter().map(|case| (self.heading(task, &case.name), case)))
    }

    pub fn heading(&self, task: &Task, part: &str) -> String {
        if self.has_tasks { format!("{}/{part}", task.name) } else { part.to_owned() }
    }

    pub fn prefer(&mut self, language: Language) {
        self.tasks.iter_mut().for_each(|task| task.exercise.prefer(language));
    }

    pub fn introduction_html(&self, language: Language) -> String {
        markdown::html(self.introduction.get(language), &self.pictures)
    }

    /// See [`Exercise::warnings`].
    pub fn warnings(&self) -> Vec<Message> {
        let mut warnings = self.warnings.clone();
        for Task { name, exercise } in &self.tasks {
            warnings.extend(exercise.warnings().into_iter().map(|warning| match self.has_tasks {
                true => {
                    let what = warning.text;
                    Message { text: text!("Aufgabe `{name}`: {what}", "Task `{name}`: {what}"; what), ..warning }
                }
                false => warning,
            }));
        }
        warnings
    }

    /// The learners' copy: see [`pack`]. That of a sheet has a folder for each task.
    pub fn pack(&self, files: &dyn Files) -> Result<MemoryFiles, Diagnostic> {
        let mut all = self.pictures.clone();
        if let Some(settings) = &self.settings {
            let table: toml::Table = settings.parse().expect("the settings have been read before");
            all.insert(SETTINGS_FILE, table.to_string());
        }
        for Task { name, exercise } in &self.tasks {
            let folder = Path::new(if self.has_tasks { &**name } else { "" });
            pack(exercise, files)?.iter().for_each(|(path, bytes)| all.insert(folder.join(path), bytes));
        }
        pack::verify_names(&all, &self.folder).map(|()| all)
    }

    pub(in crate::grade) fn asks_for(&self, file: &Path) -> bool {
        self.tasks.iter().any(|task| task.exercise.asks_for(file))
    }

    pub(in crate::grade) fn has_calls(&self) -> bool {
        self.tasks.iter().any(|task| task.exercise.has_calls())
    }

    pub(in crate::grade) fn is_teachers(&self, file: &Path) -> bool {
        self.tasks.iter().any(|task| task.exercise.is_teachers(file))
    }

    /// All that a platform's assignment for it might be called.
    pub(in crate::grade) fn names(&self) -> Vec<String> {
        let mut names = vec![self.title.german.clone(), self.title.english.clone(), file_name(&self.folder)];
        for Task { name, exercise } in &self.tasks {
            let programs = exercise.program_names.iter().flat_map(|names| [&names.german, &names.english]);
            names.extend(programs.map(|program| stem(program.as_ref())));
            names.extend([name, &exercise.title.german, &exercise.title.english].map(String::clone));
        }
        names
    }
}

fn inner_folders(folder: &Path, files: &dyn Files) -> Vec<PathBuf> {
    let inner = files.list(folder).into_iter().filter(|entry| entry.is_folder).map(|entry| entry.path);
    let mut inner: Vec<PathBuf> = inner.filter(|path| !file_name(path).starts_with(['.', '_'])).collect();
    inner.sort_by_cached_key(|path| natural_key(&file_name(path)));
    inner
}
