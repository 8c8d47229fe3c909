//! Files that come from the user's device or from a link. They never replace one that is there.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::{Bench, Outcome, home};
use crate::page::{Bytes, requests};
use crate::source::{Files, Store, decode};
use crate::workbench::Command;
use crate::workbench::storage::fingerprint;
use crate::workbench::storage::names::{self, Category};

const MOST_FOLDER_DEPTH: usize = 16;

requests! {
    pub(super) struct Arrival {
        /// For a new folder, unless the files all lie in one.
        name: String,
        origin: Origin,
        /// By paths that nobody has checked yet.
        files: BTreeMap<String, Bytes>,
        /// The files to open, in this order.
        open: Vec<String>,
    }

    #[derive(Clone, Copy, PartialEq)]
    enum Origin {
        /// They go into the folder that is being worked in, if their names are free there.
        Files,
        Folder,
        /// Opened again, it leads to the work that was done on it.
        Link,
    }
}

/// A name that is safe on every system, or nothing for one that is hidden or means another folder.
fn safe_name(name: &str) -> Option<String> {
    let name = name.replace(|sign: char| sign.is_control() || r#"/\:*?"<>|"#.contains(sign), "_");
    let name = name.trim().trim_end_matches('.');
    (!name.is_empty() && !name.starts_with('.') && name != "__MACOSX" && name.len() < 200).then(|| name.to_owned())
}

fn safe_path(path: &str) -> Option<PathBuf> {
    let parts: Vec<_> = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    (parts.len() <= MOST_FOLDER_DEPTH).then(|| parts.into_iter().map(safe_name).collect())?
}

/// A pack of an exercise has its cases in JSON, and may have pictures.
fn is_useful(path: &Path) -> bool {
    Category::of(path).is_some()
        || [".json", ".png", ".jpg", ".jpeg", ".gif", ".svg"].contains(&names::ending(path).to_lowercase().as_str())
}

/// The one folder in which all files lie.
fn common_folder(files: &BTreeMap<PathBuf, Vec<u8>>) -> Option<PathBuf> {
    let folder = files.keys().next()?.iter().next()?;
    files.keys().all(|path| path.parent().is_some_and(|parent| parent.starts_with(folder))).then(|| folder.into())
}

/// The file that remembers where a link with this content was unpacked.
fn memo_of(files: &BTreeMap<PathBuf, Vec<u8>>) -> PathBuf {
    let parts = files.iter().flat_map(|(path, bytes)| path.iter().map(OsStr::as_encoded_bytes).chain([&bytes[..]]));
    home().state.join("links").join(format!("{:016x}", fingerprint(&parts.collect::<Vec<_>>().join(&0))))
}

impl Bench {
    pub(super) fn receive(&mut self, Arrival { name, origin, files: offered, open }: Arrival) {
        let (mut files, mut left_out) = (BTreeMap::new(), Vec::new());
        for (name, Bytes(bytes)) in offered {
            match safe_path(&name).filter(|path| is_useful(path) && !files.contains_key(path)) {
                Some(path) => drop(files.insert(path, bytes)),
                None => left_out.push(name),
            }
        }
        if !files.is_empty() {
            let common = common_folder(&files).filter(|_| origin == Origin::Folder);
            let name =
                common.clone().or_else(|| safe_name(&name).map(PathBuf::from)).unwrap_or_else(|| "Import".into());
            let within = |(path, bytes): (PathBuf, _)| (path.iter().skip(common.iter().len()).collect(), bytes);
            let files: BTreeMap<PathBuf, _> = files.into_iter().map(within).collect();
            let folder = self.place(&name, origin, &files, &mut left_out);
            self.show_arrived(&folder, origin, &files, &open);
        }
        if !left_out.is_empty() {
            self.outcomes.push(Outcome::LeftOut(left_out));
        }
    }

    /// Writes the files, and gives their folder.
    fn place(
        &self,
        name: &Path,
        origin: Origin,
        files: &BTreeMap<PathBuf, Vec<u8>>,
        failed: &mut Vec<String>,
    ) -> PathBuf {
        let memo = memo_of(files);
        let earlier = self.store.read(&memo).ok().map(|folder| PathBuf::from(decode(&folder)));
        let is_still_there = |folder: &PathBuf| files.keys().all(|path| self.store.exists(&folder.join(path)));
        if let Some(folder) = earlier.filter(is_still_there).filter(|_| origin == Origin::Link) {
            return folder;
        }
        let current = self.workbench.file_tree().folder;
        let fits = |(path, bytes): (&PathBuf, &Vec<u8>)| {
            !self.store.exists(&current.join(path))
                || self.store.read(&current.join(path)).is_ok_and(|old| old == *bytes)
        };
        let stays = origin == Origin::Files && files.iter().all(fits);
        let folder =
            if stays { current } else { names::unused(&home().programs.join(name), |path| self.store.exists(path)) };
        for (path, bytes) in files {
            if self.store.write(&folder.join(path), bytes).is_err() {
                failed.push(path.display().to_string());
            }
        }
        if origin == Origin::Link {
            self.store.write(&memo, folder.to_string_lossy().as_bytes()).ok();
        }
        folder
    }

    fn show_arrived(&mut self, folder: &Path, origin: Origin, files: &BTreeMap<PathBuf, Vec<u8>>, open: &[String]) {
        self.workbench.obey(Command::FilesChanged);
        self.workbench.obey(Command::Visit(folder.to_owned()));
        let mut wanted: Vec<_> =
            open.iter().filter_map(|path| safe_path(path)).filter(|path| files.contains_key(path)).collect();
        // An exercise opens its own starter, unless this is a program that is brought along to it.
        let is_lone_file = origin == Origin::Files && files.len() == 1;
        if wanted.is_empty() && (is_lone_file || self.workbench.exercise_view().is_none()) {
            let all = |category| files.keys().filter(|path| Category::of(path) == Some(category)).collect::<Vec<_>>();
            let (programs, territories) = (all(Category::Program), all(Category::Territory));
            // Of a whole book's programs, none is the obvious one.
            if origin == Origin::Files || programs.len() <= 1 {
                wanted.extend(programs.into_iter().chain(territories).next().cloned());
            }
        }
        for path in wanted {
            self.workbench.obey(Command::Open(folder.join(path)));
        }
    }
}
