//! Files of the teacher's, laid over the folder of a learner's program.

use std::io;
use std::path::{Path, PathBuf};

use crate::source::{Files, FolderEntry, MemoryFiles};

/// Where both have a file, the one above counts.
pub(super) struct Overlaid<'a> {
    pub below: &'a dyn Files,
    /// By their paths within `folder`.
    pub above: &'a MemoryFiles,
    /// In the form of [`Files::absolute`].
    pub folder: PathBuf,
}

impl Overlaid<'_> {
    fn within(&self, path: &Path) -> Option<PathBuf> {
        let folder = self.below.absolute(path.parent()?);
        Some(folder.join(path.file_name()?).strip_prefix(&self.folder).ok()?.to_owned())
    }

    pub fn is_above(&self, path: &Path) -> bool {
        self.above.iter().next().is_some()
            && self.within(path).is_some_and(|within| self.above.iter().any(|(above, _)| above == within))
    }
}

impl Files for Overlaid<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let above = self.within(path).and_then(|path| self.above.read(&path).ok());
        above.map_or_else(|| self.below.read(path), Ok)
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        let mut entries = self.below.list(folder);
        if let Ok(within) = self.below.absolute(folder).strip_prefix(&self.folder) {
            for FolderEntry { path, is_folder } in self.above.list(within) {
                entries.retain(|entry| entry.path.file_name() != path.file_name());
                entries.push(FolderEntry { path: folder.join(path.file_name().unwrap_or_default()), is_folder });
            }
        }
        entries.sort();
        entries
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        self.below.absolute(path)
    }
}

/// The classes in the folders of `--classpath`, held in memory so that they serve hand-ins from a zip too.
#[derive(Clone, Default)]
pub(crate) struct SharedClasses {
    pub(super) files: MemoryFiles,
    pub(super) roots: Vec<PathBuf>,
}

impl SharedClasses {
    /// No path of a hand-in starts so, since the names in one hold no backslash.
    pub(super) const FOLDER: &str = "\\classpath";
    const MAX_DEPTH: usize = 16;

    pub fn read(folders: &[PathBuf], files: &dyn Files) -> Self {
        let mut shared = Self::default();
        for (number, folder) in folders.iter().enumerate() {
            let root = PathBuf::from(number.to_string());
            shared.add(folder, &root, files);
            shared.roots.push(Path::new(Self::FOLDER).join(root));
        }
        shared
    }

    fn add(&mut self, folder: &Path, target: &Path, files: &dyn Files) {
        for FolderEntry { path, is_folder } in files.list(folder) {
            let target = target.join(path.file_name().unwrap_or_default());
            let is_source = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ham") || it == "java");
            if is_folder && target.components().count() < Self::MAX_DEPTH {
                self.add(&path, &target, files);
            } else if is_source && let Ok(bytes) = files.read(&path) {
                self.files.insert(target, bytes);
            }
        }
    }
}
