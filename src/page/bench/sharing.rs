//! What a link holds: the exercise that is open, or else the program with its classes and territory.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::Bench;
use crate::Diagnostic;
use crate::grade::{self, Exercise};
use crate::page::{Bytes, answers};
use crate::source::Files;
use crate::source::names::{file_name, stem};

answers! {
    pub(super) struct Parcel {
        /// For the folder that the files are put in.
        name: String,
        /// By their paths in that folder.
        files: BTreeMap<PathBuf, Bytes>,
        /// The files to open, in this order. None for an exercise.
        open: Vec<PathBuf>,
    }
}

impl Bench {
    pub(super) fn parcel(&self, (): ()) -> Result<Parcel, String> {
        let folder = self.workbench.file_tree().folder;
        let language = self.workbench.language();
        if self.workbench.exercise_view().is_some() {
            return self
                .exercise_parcel(&folder)
                .map_err(|errors| errors.iter().map(|each| each.message(language)).collect::<Vec<_>>().join(" "));
        }
        let work = self.workbench.work();
        let Some(first) = work.first() else {
            return Err(language.pick("Öffne zuerst ein Programm.", "Open a program first.").to_owned());
        };
        let root =
            first.ancestors().skip(1).find(|root| work.iter().all(|file| file.starts_with(root))).unwrap_or(&folder);
        let territory = self.workbench.territory_view().map(|territory| territory.path);
        let shown: Vec<_> = [self.workbench.program(), territory.as_deref()].into_iter().flatten().collect();
        let open = shown.iter().filter_map(|path| path.strip_prefix(root).ok()).map(PathBuf::from).collect();
        Ok(Parcel { name: stem(shown.first().unwrap_or(&first.as_path())), files: self.read_all(root, &work), open })
    }

    /// A teacher's folder becomes a pack first, which holds no solution and no hidden case.
    fn exercise_parcel(&self, folder: &Path) -> Result<Parcel, Vec<Diagnostic>> {
        let exercise = Exercise::load(folder, &*self.store)?;
        let files = if exercise.is_pack {
            self.read_all(folder, &self.files_below(folder))
        } else {
            let pack = grade::pack(&exercise, &*self.store).map_err(|error| vec![error])?;
            pack.iter().map(|(path, bytes)| (path.to_owned(), Bytes(bytes.to_vec()))).collect()
        };
        Ok(Parcel { name: file_name(folder), files, open: Vec::new() })
    }

    fn files_below(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = self.store.list(folder).into_iter();
        entries
            .flat_map(|entry| if entry.is_folder { self.files_below(&entry.path) } else { vec![entry.path] })
            .collect()
    }

    fn read_all(&self, root: &Path, paths: &[PathBuf]) -> BTreeMap<PathBuf, Bytes> {
        let read =
            |path: &PathBuf| Some((path.strip_prefix(root).ok()?.to_owned(), Bytes(self.store.read(path).ok()?)));
        paths.iter().filter_map(read).collect()
    }
}
