//! The teacher's desk: making an exercise, handing it out, and grading a class. It is a view over `grade`.
//! The page owns the exercise's files, which are those of the command line, and sends them with each request.

mod advice;
mod class;
mod fields;
mod form;
mod handout;
mod learner;
mod preview;
mod settings;
#[cfg(test)]
mod tests;
mod worksheet;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{Bytes, Lang, Routes, requests};
use crate::diagnostic::Language;
use crate::grade::{Exercise, SharedClasses, Sheet};
use crate::source::MemoryFiles;
use advice::explain;

/// By their paths in a folder, with `/` between the parts.
type Folder = BTreeMap<String, Bytes>;
/// A refusal is a sentence for the teacher.
type Answer<T> = Result<T, String>;

requests! {
    /// An exercise, or a sheet of them.
    #[derive(Clone)]
    struct Draft {
        /// The folder's name.
        name: String,
        files: BTreeMap<String, Bytes>,
        /// Of a sheet, the one that is being worked on.
        task: usize,
        lang: Lang,
    }
}

pub(super) fn add(routes: &mut Routes) {
    routes.add("desk_templates", form::templates);
    routes.add("desk_new", form::new);
    routes.add("desk_admit", form::admit);
    routes.add("desk_form", form::form);
    routes.add("desk_edit", form::edit);
    routes.add("desk_preview", preview::preview);
    routes.add("desk_pack", handout::pack_of_all);
    routes.add("desk_handout", handout::handout);
    routes.add("desk_worksheet", worksheet::worksheet);
    class::add(routes);
}

impl Draft {
    fn language(&self) -> Language {
        self.lang.into()
    }

    fn in_memory(&self) -> MemoryFiles {
        in_memory(Path::new(&self.name), &self.files)
    }

    /// What stands before the paths of each task's files: nothing for a single exercise.
    fn task_prefixes(&self) -> Vec<String> {
        let tasks = Sheet::task_folders(self.name.as_ref(), &self.in_memory());
        if tasks.is_empty() {
            return vec![String::new()];
        }
        tasks.iter().map(|folder| format!("{}/", folder.file_name().unwrap_or_default().display())).collect()
    }

    fn task_prefix(&self) -> String {
        let mut all = self.task_prefixes();
        all.swap_remove(self.task.min(all.len() - 1))
    }

    /// Runs the solutions.
    fn load_sheet(&self, files: &MemoryFiles) -> Answer<Sheet> {
        let loaded = Sheet::load(self.name.as_ref(), files, &SharedClasses::default());
        let mut sheet = loaded.map_err(|errors| explain(&errors, self.language()))?;
        sheet.prefer(self.language());
        Ok(sheet)
    }

    /// Runs its solution.
    fn load_task(&self, files: &MemoryFiles) -> Answer<Exercise> {
        let folder = Path::new(&self.name).join(self.task_prefix()).components().collect::<PathBuf>();
        let mut exercise = Exercise::load(&folder, files).map_err(|errors| explain(&errors, self.language()))?;
        exercise.prefer(self.language());
        Ok(exercise)
    }
}

fn in_memory(root: &Path, folder: &Folder) -> MemoryFiles {
    let mut files = MemoryFiles::default();
    folder.iter().for_each(|(path, Bytes(bytes))| files.insert(root.join(path), bytes.as_slice()));
    files
}

/// Those that lie below `root`.
fn folder_of(files: &MemoryFiles, root: &Path) -> Folder {
    let within = |path: &Path| Some(path.strip_prefix(root).ok()?.to_string_lossy().replace('\\', "/"));
    files.iter().filter_map(|(path, bytes)| Some((within(path)?, Bytes(bytes.to_vec())))).collect()
}
