//! The form in which an exercise is made, and the changes that it makes to the files.

use std::path::Path;

use super::fields::{self, Control, Section};
use super::settings::Settings;
use super::{Answer, Draft, Folder, folder_of};
use crate::Territory;
use crate::diagnostic::{Language, Text, text};
use crate::grade::{Chapter, SETTINGS_FILE, Shipped, is_exercise, is_settings, is_solution};
use crate::page::{Bytes, Lang, answers, requests};
use crate::source::decode;

const EMPTY_PROGRAM: &str = "void main() {\n    \n}\n";
pub(super) const EMPTY_TERRITORY: &str = "7\n3\n       \n>      \n       \n0\n0\n";

requests! {
    pub(super) struct NewDraft {
        /// The name of a built-in exercise to start from.
        template: Option<String>,
        /// For an empty one.
        title: String,
        lang: Lang,
    }

    pub(super) struct DraftChange {
        draft: Draft,
        edit: DraftEdit,
    }

    enum DraftEdit {
        /// Without a case, for the whole exercise.
        Set { case: Option<usize>, key: String, text: String },
        /// With a copy of the last one's territory.
        AddCase,
        RemoveCase(usize),
        AddStarter,
        /// Makes a sheet of a single exercise.
        AddTask { template: Option<String> },
        RemoveTask,
    }
}

answers! {
    pub(super) struct Templates {
        chapter: String,
        /// Names and titles.
        exercises: Vec<(String, String)>,
    }

    pub(super) struct Form {
        /// The title of each task; only one unless it is a sheet.
        tasks: Vec<String>,
        task: usize,
        /// The task's `exercise.toml`.
        settings: FormFile,
        /// Set if that cannot be read, so that it has to be mended as text.
        problem: Option<String>,
        sections: Vec<FieldSection>,
        programs: Vec<FormFile>,
        has_starter: bool,
        cases: Vec<FormCase>,
        /// Names and labels.
        aspects: Vec<(String, String)>,
    }

    struct FormFile {
        path: String,
        label: String,
        text: String,
    }

    struct FormCase {
        /// Its path in the draft.
        territory: Option<String>,
        sections: Vec<FieldSection>,
    }

    struct FieldSection {
        heading: String,
        fields: Vec<FormField>,
    }

    struct FormField {
        key: String,
        control: Control,
        label: String,
        hint: String,
        text: String,
    }
}

pub(super) fn templates(lang: Lang) -> Vec<Templates> {
    let entry = |shipped: &Shipped| (shipped.name.to_owned(), shipped.title.get(lang.into()).to_owned());
    let group = |chapter: &Chapter| Templates {
        chapter: chapter.title.get(lang.into()).to_owned(),
        exercises: chapter.exercises.iter().map(entry).collect(),
    };
    Chapter::all().iter().map(group).collect()
}

pub(super) fn new(NewDraft { template, title, lang }: NewDraft) -> Folder {
    let language = Language::from(lang);
    let Some(shipped) = template.and_then(|name| Shipped::named(name.as_ref())) else {
        let (solution, program) = language.pick(("loesung.ham", "Aufgabe.ham"), ("solution.ham", "Task.ham"));
        let title = toml_edit::Value::from(title);
        let settings =
            format!("format = 2\ntitle = {title}\nprogram = \"{program}\"\n\n[[case]]\nterritory = \"1.ter\"\n");
        let files = [(SETTINGS_FILE, &*settings), (solution, EMPTY_PROGRAM), ("1.ter", EMPTY_TERRITORY)];
        return files.into_iter().map(|(name, text)| (name.to_owned(), Bytes(text.into()))).collect();
    };
    let mut files = folder_of(&shipped.files(language), Path::new(shipped.name));
    let mut task = Task { files: &mut files, prefix: String::new(), language };
    if let Ok(mut settings) = task.settings() {
        settings.drop_other_language();
        task.keep(&settings);
    }
    files
}

/// Whether files from the teacher's device are an exercise or a sheet that the desk can work on.
pub(super) fn admit(mut draft: Draft) -> Answer<()> {
    let (prefix, language) = (draft.task_prefix(), draft.language());
    let is_exercise = is_exercise(&Path::new(&draft.name).join(&prefix), &draft.in_memory());
    let settings = Task { files: &mut draft.files, prefix, language }.settings();
    let objection = if !is_exercise {
        text!(
            "Das ist keine Aufgabe: Es fehlt `exercise.toml`, oder `loesung.ham` mit einem Territorium. Abgaben gehören unter „Bewerten“.",
            "That is no exercise: it lacks `exercise.toml`, or `solution.ham` with a territory. Hand-ins belong under “Grade”."
        )
    } else if settings.is_ok_and(|settings| !settings.get(None, "recorded", Control::Line).is_empty()) {
        text!(
            "Das ist ein Paket für die Klasse, ohne Lösung. Öffne die Aufgabe, aus der es gemacht wurde.",
            "That is a pack for the class, without the solution. Open the exercise that it was made from."
        )
    } else {
        return Ok(());
    };
    Err(objection.get(language).to_owned())
}

/// One exercise among a draft's files.
struct Task<'a> {
    files: &'a mut Folder,
    prefix: String,
    language: Language,
}

impl Task<'_> {
    fn names(&self) -> impl Iterator<Item = &str> {
        let names = self.files.keys().filter_map(|path| path.strip_prefix(&self.prefix));
        names.filter(|name| !name.contains('/') && !name.starts_with('.'))
    }

    fn path(&self, name: &str) -> String {
        format!("{}{}", self.prefix, name.trim_start_matches("./"))
    }

    fn text(&self, path: &str) -> Option<String> {
        self.files.get(path).map(|Bytes(bytes)| decode(bytes).replace("\r\n", "\n"))
    }

    fn settings_path(&self) -> String {
        self.path(self.names().find(|name| is_settings(name)).unwrap_or(SETTINGS_FILE))
    }

    /// A folder without the file is judged as format 1 is.
    fn settings_text(&self) -> String {
        self.text(&self.settings_path()).unwrap_or_else(|| "format = 1\n".to_owned())
    }

    fn settings(&self) -> Result<Settings, Text> {
        let territories = self.names().filter(|name| Territory::is_file_name(name.as_ref())).map(str::to_owned);
        Settings::parse(&self.settings_text().replace('\u{A0}', " "), &Vec::from_iter(territories), self.language)
    }

    fn keep(&mut self, settings: &Settings) {
        self.files.insert(self.settings_path(), Bytes(settings.to_string().into()));
    }

    fn territory(&self, settings: &Settings, case: usize) -> Option<String> {
        let name = settings.get(Some(case), "territory", Control::Line);
        (!name.is_empty()).then(|| self.path(&name))
    }

    /// The first of `1.ter`, `2.ter` and so on that is not taken.
    fn unused(&self, name: impl Fn(usize) -> String) -> String {
        let is_free = |name: &String| self.names().all(|other| !other.eq_ignore_ascii_case(name));
        (1..).map(name).find(is_free).unwrap_or_default()
    }

    fn programs(&self, settings: &Settings) -> Vec<FormFile> {
        let listed = |key| settings.get(None, key, Control::Lines).lines().map(str::to_owned).collect::<Vec<_>>();
        let mut solutions = listed("solution");
        if solutions.is_empty() {
            solutions.extend(self.names().filter(|name| is_solution(name)).map(str::to_owned));
        }
        let kinds = [
            (text!("Musterlösung", "Model solution"), solutions),
            (text!("Vorlage für die Klasse", "Starter for the class"), listed("starter")),
            (text!("Prüfprogramm", "Checker"), listed("checker")),
            (text!("Mitgegebene Klasse", "Provided class"), listed("provided")),
        ];
        let mut programs = Vec::new();
        for (label, names) in kinds {
            programs.extend(names.iter().map(|name| FormFile {
                label: label.get(self.language).to_owned(),
                text: self.text(&self.path(name)).unwrap_or_default(),
                path: self.path(name),
            }));
        }
        programs
    }

    fn sections(&self, settings: &Settings, case: Option<usize>) -> Vec<FieldSection> {
        let field = |key: &fields::Key| FormField {
            key: key.path.to_owned(),
            control: key.control,
            label: key.label.get(self.language).to_owned(),
            hint: key.hint.get(self.language).to_owned(),
            text: settings.get(case, key.path, key.control),
        };
        let section = |Section { heading, keys }| FieldSection {
            heading: heading.get(self.language).to_owned(),
            fields: keys.iter().map(field).collect(),
        };
        sections_for(case).into_iter().map(section).collect()
    }

    fn change(&mut self, edit: DraftEdit) -> Result<(), Text> {
        let mut settings = self.settings()?;
        match edit {
            DraftEdit::Set { case, key, text } => {
                let keys = sections_for(case).into_iter().flat_map(|section| section.keys);
                keys.filter(|each| each.path == key).try_for_each(|key| settings.set(case, &key, &text))?;
            }
            DraftEdit::AddCase => {
                let last = settings.case_count().checked_sub(1).and_then(|last| self.territory(&settings, last));
                let territory = last.and_then(|path| self.text(&path)).unwrap_or_else(|| EMPTY_TERRITORY.to_owned());
                let name = self.unused(|number| format!("{number}.ter"));
                self.files.insert(self.path(&name), Bytes(territory.into()));
                settings.add_case(&name);
            }
            DraftEdit::RemoveCase(index) => {
                let territory = self.territory(&settings, index);
                settings.remove_case(index);
                let is_used = (0..settings.case_count()).any(|case| self.territory(&settings, case) == territory);
                if let (Some(path), false) = (territory, is_used) {
                    self.files.remove(&path);
                }
            }
            DraftEdit::AddStarter => {
                let name =
                    self.unused(|number| if number == 1 { "start.ham".into() } else { format!("start{number}.ham") });
                self.files.insert(self.path(&name), Bytes(EMPTY_PROGRAM.into()));
                settings.put(None, "starter", Some(name.into()));
            }
            DraftEdit::AddTask { .. } | DraftEdit::RemoveTask => {}
        }
        self.keep(&settings);
        Ok(())
    }
}

fn sections_for(case: Option<usize>) -> Vec<Section> {
    if case.is_some() { fields::of_case() } else { fields::of_exercise() }
}

pub(super) fn form(mut draft: Draft) -> Form {
    let (prefixes, prefix, language) = (draft.task_prefixes(), draft.task_prefix(), draft.language());
    let mut title = |prefix: &String| {
        let settings = Task { files: &mut draft.files, prefix: prefix.clone(), language }.settings();
        let title = settings.map(|settings| settings.get(None, "title", Control::Line)).unwrap_or_default();
        if title.is_empty() { prefix.trim_end_matches('/').to_owned() } else { title }
    };
    let tasks = prefixes.iter().map(&mut title).collect();
    let task = Task { files: &mut draft.files, prefix, language };
    let mut form = Form {
        task: draft.task.min(prefixes.len() - 1),
        tasks,
        settings: FormFile { path: task.settings_path(), label: SETTINGS_FILE.to_owned(), text: task.settings_text() },
        problem: None,
        sections: Vec::new(),
        programs: Vec::new(),
        has_starter: true,
        cases: Vec::new(),
        aspects: fields::aspects().map(|(name, label)| (name.to_owned(), label.get(language).to_owned())).into(),
    };
    match task.settings() {
        Ok(settings) => {
            let case = |index| FormCase {
                territory: task.territory(&settings, index),
                sections: task.sections(&settings, Some(index)),
            };
            form.cases = (0..settings.case_count()).map(case).collect();
            form.has_starter = !settings.get(None, "starter", Control::Line).is_empty();
            (form.sections, form.programs) = (task.sections(&settings, None), task.programs(&settings));
        }
        Err(problem) => form.problem = Some(problem.get(language).to_owned()),
    }
    form
}

/// The path of each case's territory.
pub(super) fn territories(draft: Draft) -> Vec<Option<String>> {
    form(draft).cases.into_iter().map(|case| case.territory).collect()
}

/// Gives all files as they are afterwards.
pub(super) fn edit(DraftChange { mut draft, edit }: DraftChange) -> Answer<Folder> {
    let (prefix, language) = (draft.task_prefix(), draft.language());
    let changed = match edit {
        DraftEdit::AddTask { template } => add_task(&mut draft, template),
        DraftEdit::RemoveTask if draft.task_prefixes().len() > 1 => {
            draft.files.retain(|path, _| !path.starts_with(&prefix));
            Ok(())
        }
        edit => Task { files: &mut draft.files, prefix, language }.change(edit),
    };
    changed.map(|()| draft.files).map_err(|problem| problem.get(language).to_owned())
}

fn add_task(draft: &mut Draft, template: Option<String>) -> Result<(), Text> {
    let (language, is_blank) = (draft.language(), template.is_none());
    if draft.task_prefix().is_empty() {
        draft.files =
            std::mem::take(&mut draft.files).into_iter().map(|(path, bytes)| (format!("1/{path}"), bytes)).collect();
    }
    let is_free = |number: &usize| draft.files.keys().all(|path| !path.starts_with(&format!("{number}/")));
    let number = (draft.task_prefixes().len() + 1..).find(is_free).unwrap_or_default();
    let prefix = format!("{number}/");
    let files = new(NewDraft {
        template,
        title: format!("{} {number}", language.pick("Aufgabe", "Exercise")),
        lang: draft.lang,
    });
    draft.files.extend(files.into_iter().map(|(path, bytes)| (format!("{prefix}{path}"), bytes)));
    if !is_blank {
        return Ok(());
    }
    // A program belongs to the task whose name it has.
    let text = format!("{}{number}.ham", language.pick("Aufgabe", "Task"));
    Task { files: &mut draft.files, prefix, language }.change(DraftEdit::Set {
        case: None,
        key: "program".into(),
        text,
    })
}
