//! A hand-in made ready to run: by its own `main`, or by a case's `call`.
//!
//! The compiler sees only ordinary programs. What a hand-in lacks is added behind its text, or stands in a
//! program of its own beside a class. [`Entrant::own`] leads every place back to what the learner wrote.

mod call;
mod shape;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use call::Call;
pub(super) use call::{VALUE_MARK, counts_as};
pub(super) use shape::Shape;

use super::Exercise;
use super::provided::{Overlaid, SharedClasses};
use crate::diagnostic::{Diagnostic, Language, Place, Severity, Text, read_file};
use crate::java::syntax::{FileKind, file_kind};
use crate::java::{self, Outline, bytecode};
use crate::run::Program;
use crate::source::{Files, MemoryFiles, SourceFile, decode};
use crate::visual;

/// The program that stands beside classes alone.
const STAND_IN: &str = "Hamster$Call.ham";
/// The name of those classes where they come in another kind of file.
const CLASSES: &str = "Hamster$Classes.java";

pub(super) struct Compiled {
    pub program: Program,
    pub code: Arc<bytecode::Program>,
    pub outline: Outline,
}

/// Only errors, and at least one.
pub(super) type Compiling = Result<Arc<Compiled>, Vec<Diagnostic>>;

pub(super) struct Entrant<'a> {
    exercise: &'a Exercise,
    /// As it was handed in, or for a picture program its Java.
    pub file: Arc<SourceFile>,
    pub shape: Shape,
    is_of_classes: bool,
    classpath: Vec<PathBuf>,
    files: Overlaid<'a>,
}

impl<'a> Entrant<'a> {
    pub fn read(
        exercise: &'a Exercise,
        path: &Path,
        classpath: &[PathBuf],
        files: &'a dyn Files,
    ) -> Result<Self, Diagnostic> {
        let text = decode(&read_file(path, files)?);
        // Blocks, automata and flowcharts are shown, compared and called as the Java that they stand for.
        let java = visual::Kind::of(&text).and_then(|_| visual::convert(path, &text, Language::English).ok());
        let file = Arc::new(SourceFile::new(path, java.unwrap_or(text)));
        let (kind, shape) = (file_kind(file.text()), Shape::of(file.text()));
        let is_java = !matches!(kind, FileKind::Other(_));
        let is_of_classes = kind == FileKind::Class
            || is_java && shape.is_of_classes() && (is_java_file(path) || shape.java_main.is_some());
        let folder = files.absolute(path.parent().unwrap_or(Path::new("")));
        let classpath = exercise.shared.roots.iter().chain(classpath).cloned().collect();
        let files = Overlaid { below: files, above: &exercise.provided, folder };
        Ok(Self { exercise, file, shape, is_of_classes, classpath, files })
    }

    /// The program that starts at its own `main`.
    pub fn whole(&self) -> Compiling {
        match &self.shape.java_main {
            // As from a document. The compiler starts a class only in a `.java` file.
            Some(class) if self.is_of_classes && !is_java_file(self.file.path()) => {
                self.with(&format!("void main() throws Throwable {{ {class}.main(new String[0]); }}"))
            }
            _ => self.compile(self.file.path(), Vec::new()),
        }
    }

    /// The hand-in with a `main` that does nothing, which shows its mistakes and its outline.
    pub fn parts(&self) -> Compiling {
        if self.shape.has_main && !self.is_of_classes {
            return self.whole();
        }
        // An unclosed brace would swallow what is added, so the bare text gives the better message.
        self.with("void main() {}").map_err(|errors| {
            let mut own = if self.is_of_classes { Vec::new() } else { self.whole().err().unwrap_or_default() };
            own.retain(|error| !error.code().contains("main"));
            if own.is_empty() { errors } else { own }
        })
    }

    pub fn calling(&self, call: &Call, outline: &Outline, notes: &mut Vec<Text>) -> Compiling {
        let loose_class = self.shape.classes.first().filter(|_| self.shape.is_of_classes());
        self.with_text(&call.opened(self.file.text()), &call.members(outline, loose_class.map(String::as_str), notes))
    }

    fn with(&self, members: &str) -> Compiling {
        self.with_text(self.file.text(), members)
    }

    fn with_text(&self, text: &str, members: &str) -> Compiling {
        let path = self.program_path();
        if !self.is_of_classes {
            let text = if self.shape.has_main { call::without_main(text) } else { text.to_owned() };
            return self.compile(&path, vec![(path.clone(), format!("{text}\n{members}"))]);
        }
        let import = self.shape.package.iter().map(|package| format!("import {package}.*;"));
        // Only a class that is named is compiled. Of a package, only the public one can be named.
        let named = if self.shape.package.is_some() { 1 } else { self.shape.classes.len() };
        let fields = self.shape.classes.iter().take(named).map(|class| format!("{class} used${class};"));
        let stand_in = format!("/*object-oriented program*/{}\n{members}", import.chain(fields).collect::<String>());
        let mut added = vec![(path.clone(), stand_in)];
        if text != self.file.text() {
            // Its length tells `own` that it is not the learner's text.
            added.push((self.class_path(), format!("{text}\n")));
        } else if self.class_path() != self.file.path() {
            added.push((self.class_path(), text.to_owned()));
        }
        self.compile(&path, added)
    }

    fn program_path(&self) -> PathBuf {
        let path = self.file.path();
        if self.is_of_classes { path.with_file_name(STAND_IN) } else { path.to_owned() }
    }

    /// Under which the compiler finds classes alone, since it looks for them in `.java` and marked `.ham` files.
    fn class_path(&self) -> PathBuf {
        match self.file.path() {
            path if path.extension().is_some_and(|it| it == "java") => path.to_owned(),
            path if path.extension().is_some_and(|it| it == "ham")
                && file_kind(self.file.text()) == FileKind::Class =>
            {
                path.to_owned()
            }
            path => path.with_file_name(CLASSES),
        }
    }

    fn compile(&self, path: &Path, added: Vec<(PathBuf, String)>) -> Compiling {
        let mut above = MemoryFiles::default();
        added.into_iter().for_each(|(path, text)| above.insert(path.file_name().unwrap_or_default(), text));
        let shared =
            Overlaid { below: &self.files, above: &self.exercise.shared.files, folder: SharedClasses::FOLDER.into() };
        let files = Overlaid { below: &shared, above: &above, folder: self.files.folder.clone() };
        let mut compilation = java::compile(path, &self.classpath, &files);
        let (code, outline) = (compilation.program.clone(), std::mem::take(&mut compilation.outline));
        match (Program::from_compilation(path, compilation), code) {
            (Ok(program), Some(code)) => Ok(Arc::new(Compiled { program, code, outline })),
            (result, _) => {
                let mut errors = result.err().unwrap_or_default();
                errors.retain(|error| error.severity != Severity::Warning);
                Err(errors.into_iter().map(|error| self.own_diagnostic(error)).collect())
            }
        }
    }

    /// A mistake in what was added is one of the file as a whole.
    fn own_diagnostic(&self, error: Diagnostic) -> Diagnostic {
        let severity = error.severity;
        let moved = match self.own(&error.place) {
            Some(place) if Arc::ptr_eq(&place.file, &error.place.file) => return error,
            Some(place) => error.message.in_file(&place.file, place.range),
            None => error.message.about(self.file.path()),
        };
        Diagnostic { severity, ..moved }
    }

    /// The place in the files as they were handed in; none in what was added to them.
    pub fn own(&self, place: &Place) -> Option<Place> {
        let path = place.file.path();
        if path.file_name().is_some_and(|name| name == STAND_IN) {
            return None;
        }
        let is_changed = path == self.file.path() && place.file.text().len() != self.file.text().len()
            || path.file_name().is_some_and(|name| name == CLASSES);
        if !is_changed || place.file.translation().is_some() {
            return Some(place.clone());
        }
        let length = self.file.text().len();
        let range = place.range.start..place.range.end.min(length);
        (range.start < length.max(1)).then(|| Place { file: self.file.clone(), range })
    }

    /// Whether the learner wrote it, and not the teacher or this module.
    pub fn is_learners(&self, place: &Place) -> bool {
        let path = place.file.path();
        !path.starts_with(SharedClasses::FOLDER) && !self.files.is_above(path) && self.own(place).is_some()
    }

    /// The program, and then the other files of the learner's that it uses.
    pub fn sources(&self, outline: &Outline) -> Vec<Arc<SourceFile>> {
        let mut sources = vec![self.file.clone()];
        let mut places: Vec<&Place> = outline.classes.iter().map(|(_, place)| place).collect();
        places.dedup_by(|one, other| Arc::ptr_eq(&one.file, &other.file));
        for Place { file, .. } in places.into_iter().filter(|it| self.is_learners(it)).filter_map(|it| self.own(it)) {
            if sources.iter().all(|known| known.path() != file.path() && known.text() != file.text()) {
                sources.push(file);
            }
        }
        sources
    }
}

fn is_java_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("java"))
}
