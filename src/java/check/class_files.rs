//! Finds the file that declares a user's class: in the program's folder, in packages, or on the class path.

use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::java::syntax::tree::dotted;
use crate::java::syntax::{self, FileKind, Parsed};
use crate::source::names::stem_before;
use crate::source::{FileId, Files, SourceFile, Sources, decode};

const KEYWORDS: [&str; 4] = ["class", "interface", "enum", "record"];
/// How many files that seem to declare a class are parsed for the sake of a message.
const MOST_TWINS: usize = 4;

#[derive(Clone)]
pub(crate) struct ClassFiles<'a> {
    files: &'a dyn Files,
    program: PathBuf,
    /// The program's folder comes first.
    class_roots: Vec<PathBuf>,
    /// Also the parents of the program's folder.
    package_roots: Vec<PathBuf>,
    /// The class files of each folder that has been looked into, less those already loaded.
    folders: FxHashMap<PathBuf, Vec<ClassFile>>,
    /// The steps and bytes that searching has taken since the checker last asked.
    cost: (usize, usize),
    /// A file with syntax errors is read as far as it goes, and not reported.
    is_lenient: bool,
}

#[derive(Clone)]
struct ClassFile {
    path: PathBuf,
    stem: String,
    text: String,
}

impl<'a> ClassFiles<'a> {
    pub fn new(program: &Path, classpath: &[PathBuf], files: &'a dyn Files) -> Self {
        let folder = files.absolute(program.parent().unwrap_or(Path::new("")));
        let package_roots = folder.ancestors().map(Path::to_owned).chain(classpath.iter().cloned()).collect();
        Self {
            files,
            program: folder.join(program.file_name().unwrap_or_default()),
            class_roots: std::iter::once(folder).chain(classpath.iter().cloned()).collect(),
            package_roots,
            folders: FxHashMap::default(),
            cost: (0, 0),
            is_lenient: false,
        }
    }

    pub(super) fn be_lenient(&mut self) {
        self.is_lenient = true;
    }

    fn folders_of(&self, package: &str) -> Vec<PathBuf> {
        if package.is_empty() {
            return self.class_roots.clone();
        }
        let below: PathBuf = package.split('.').collect();
        // A hand-in often comes without its folders.
        self.package_roots.iter().map(|root| root.join(&below)).chain([self.class_roots[0].clone()]).collect()
    }

    fn class_files(&mut self, folder: &Path) -> &mut Vec<ClassFile> {
        let (steps, bytes) = &mut self.cost;
        let size = |files: &[ClassFile]| files.iter().map(|file| 200 + file.text.len()).sum::<usize>();
        let files = self.folders.entry(folder.to_owned()).or_insert_with(|| {
            let files = read_folder(self.files, folder, &self.program);
            *steps += 200;
            *bytes += 100 + folder.as_os_str().len() + size(&files);
            files
        });
        *steps += size(files) / 256;
        files
    }

    pub(super) fn take_cost(&mut self) -> (usize, usize) {
        std::mem::take(&mut self.cost)
    }

    /// Parses the file that declares a class. A file of the class's name is tried first.
    pub(super) fn load(&mut self, package: &str, name: &str, sources: &mut Sources) -> Option<Parsed> {
        for folder in self.folders_of(package) {
            let (is_lenient, class_files) = (self.is_lenient, self.class_files(&folder));
            let mut candidates: Vec<_> = (0..class_files.len()).collect();
            candidates
                .retain(|&index| class_files[index].stem == name || seems_to_declare(&class_files[index].text, name));
            candidates.sort_by_key(|&index| class_files[index].stem != name);
            for index in candidates {
                let ClassFile { path, stem, text } = &class_files[index];
                let file = sources.add(SourceFile::new(path, text));
                let text = sources.get(file).text();
                let parsed = if is_lenient {
                    syntax::parse_leniently(file, text, None)
                } else {
                    syntax::parse_class_file(file, text)
                };
                let is_in_package =
                    parsed.unit.package.iter().map(|part| part.name.as_str()).eq(package.split_terminator('.'));
                let declares_it = parsed.unit.classes.iter().any(|class| class.name.name == name);
                if (is_in_package && declares_it) || (!parsed.members_intact && stem == name) {
                    log::debug!("{name} comes from {}", path.display());
                    class_files.remove(index);
                    return Some(parsed);
                }
            }
        }
        None
    }

    /// The other files of the package that declare the class too.
    pub(super) fn twins(&mut self, package: &str, name: &str, beside: &Path) -> Vec<PathBuf> {
        let folder = self.files.absolute(beside.parent().unwrap_or(Path::new("")));
        let twins = self.declaring(&folder, name).into_iter();
        twins.filter(|(_, own)| own == package).map(|(path, _)| path).collect()
    }

    /// A file that lies where the class of this package would, and declares it in another package or in none.
    pub(super) fn in_other_package(&mut self, package: &str, name: &str) -> Option<(PathBuf, String)> {
        self.folders_of(package)
            .into_iter()
            .flat_map(|folder| self.declaring(&folder, name))
            .find(|(_, own)| own != package)
    }

    /// The files of a folder, not loaded so far, that declare the class, each with its package.
    fn declaring(&mut self, folder: &Path, name: &str) -> Vec<(PathBuf, String)> {
        let candidates = self.class_files(folder).iter().filter(|file| seems_to_declare(&file.text, name));
        let mut parsed_bytes = 0;
        let found = candidates
            .take(MOST_TWINS)
            .filter_map(|file| {
                parsed_bytes += file.text.len();
                Some((file.path.clone(), package_of(&file.text, name)?))
            })
            .collect();
        self.cost.0 += parsed_bytes;
        found
    }

    /// Whether a file of this name lies beside the program, which is cheaper to ask than what the files declare.
    pub(super) fn has_file_named(&self, name: &str) -> bool {
        [".ham", ".java"]
            .iter()
            .map(|ending| self.class_roots[0].join(format!("{name}{ending}")))
            .any(|path| path != self.program && self.files.read(&path).is_ok())
    }

    pub(super) fn has_package(&mut self, package: &str) -> bool {
        let mut folders = self.folders_of(package);
        let own = folders.pop().unwrap_or_default();
        let declaration = format!("package {package};");
        folders.iter().any(|folder| !self.files.list(folder).is_empty())
            || self.class_files(&own).iter().any(|file| file.text.contains(&declaration))
    }

    /// The names of the files that might declare a class of the package.
    pub(super) fn names_in(&mut self, package: &str) -> Vec<String> {
        let folders = self.folders_of(package);
        folders
            .iter()
            .flat_map(|folder| self.class_files(folder).iter().map(|file| file.stem.clone()).collect::<Vec<_>>())
            .collect()
    }

    /// A file beside the program that would declare the class if it had the marker of a class.
    pub(super) fn unmarked_file(&self, name: &str) -> Option<PathBuf> {
        let mut paths = self.files.list(&self.class_roots[0]).into_iter().map(|entry| entry.path);
        let path =
            paths.find(|path| *path != self.program && stem_before(path, ".ham").is_some_and(|stem| stem == name))?;
        let text = decode(&self.files.read(&path).ok()?);
        (syntax::file_kind(&text) != FileKind::Class && seems_to_declare(&text, name)).then_some(path)
    }
}

/// The `.ham` files that are marked as classes, and then the `.java` files that no `.ham` file has been made into.
fn read_folder(files: &dyn Files, folder: &Path, program: &Path) -> Vec<ClassFile> {
    let paths: Vec<_> =
        files.list(folder).into_iter().filter(|entry| !entry.is_folder).map(|entry| entry.path).collect();
    let ham: Vec<_> = paths.iter().filter_map(|path| Some((path, stem_before(path, ".ham")?))).collect();
    let taken: FxHashSet<_> = ham.iter().map(|(_, stem)| stem.clone()).collect();
    let java =
        paths.iter().filter_map(|path| Some((path, path.file_name()?.to_str()?.strip_suffix(".java")?.to_owned())));
    let read = |(path, stem): (&PathBuf, String)| {
        let text = decode(&files.read(path).ok().filter(|_| path != program)?);
        Some(ClassFile { path: path.clone(), stem, text })
    };
    let classes = ham.into_iter().filter_map(read).filter(|file| syntax::file_kind(&file.text) == FileKind::Class);
    classes.chain(java.filter(|(_, stem)| !taken.contains(stem)).filter_map(read)).collect()
}

/// The file's package, if it declares this top-level class.
fn package_of(text: &str, class: &str) -> Option<String> {
    let unit = syntax::parse_class_file(FileId::default(), text).unit;
    unit.classes.iter().any(|each| each.name.name == class).then(|| dotted(&unit.package))
}

/// Spares parsing every file of a folder for every name.
fn seems_to_declare(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + name.len()..]);
        let keyword = before.trim_end();
        keyword.len() < before.len()
            && KEYWORDS.iter().any(|each| keyword.ends_with(each))
            && !after.starts_with(|next: char| next.is_alphanumeric() || next == '_')
    })
}
