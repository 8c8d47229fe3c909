//! A program that is ready to run, whether it was written in Java or in Rust.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use super::explore::Schedule;
use super::messages;
use crate::api::Hamster;
use crate::diagnostic::{Diagnostic, LoadError, Severity};
use crate::java::{self, Compilation, bytecode};
use crate::source::{Disk, Files, MemoryFiles};
use crate::territory::{ActionError, Territory};

pub(crate) type RustProgram = fn(&mut Hamster) -> Result<(), ActionError>;

/// A compiled `.ham` program. It can run any number of times, through [`Run::program`](crate::Run::program).
#[derive(Clone)]
pub struct Program {
    pub(crate) code: Code,
    pub(crate) warnings: Vec<Diagnostic>,
    /// The order of its threads, in place of the seed's.
    pub(super) schedule: Option<Schedule>,
}

#[derive(Clone)]
pub(crate) enum Code {
    Java(Arc<bytecode::Program>),
    Rust(RustProgram),
}

impl Program {
    /// Compiles a `.ham` file, with the classes that it uses from its folder.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        Self::compile(path.as_ref(), &[], &Disk).map_err(only_errors)
    }

    /// What compiled, but is surely not meant.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The error holds warnings too; [`Report::not_started`](super::Report::not_started) sorts them out.
    pub(crate) fn compile(path: &Path, classpath: &[PathBuf], files: &dyn Files) -> Result<Self, Vec<Diagnostic>> {
        if Territory::is_file_name(path) {
            return Err(vec![messages::territory_is_no_program().about(path)]);
        }
        Self::from_compilation(path, java::compile(path, classpath, files))
    }

    pub(crate) fn from_compilation(path: &Path, compilation: Compilation) -> Result<Self, Vec<Diagnostic>> {
        let Compilation { program, mut diagnostics, .. } = compilation;
        if let Some(bytecode) = program {
            return Ok(Self { code: Code::Java(bytecode), warnings: diagnostics, schedule: None });
        }
        if diagnostics.iter().all(|each| each.severity == Severity::Warning) {
            diagnostics.push(messages::class_is_no_program().about(path));
        }
        Err(diagnostics)
    }

    pub(crate) fn rust(function: RustProgram) -> Self {
        Self { code: Code::Rust(function), warnings: Vec::new(), schedule: None }
    }

    /// The same program, whose runs repeat one that the search of schedules has found.
    pub(crate) fn following(&self, schedule: Schedule) -> Self {
        Self { schedule: Some(schedule), ..self.clone() }
    }
}

impl FromStr for Program {
    type Err = LoadError;

    /// Compiles the text of a program that needs no other files.
    ///
    /// ```
    /// use hamster::{Program, Run, Territory};
    ///
    /// let program: Program = "void main() { while (vornFrei()) vor(); }".parse()?;
    /// assert_eq!(Run::on(Territory::default()).program(&program).actions, 13);
    ///
    /// let error = "void main() { vor() }".parse::<Program>().unwrap_err();
    /// assert_eq!(error.diagnostics()[0].line(), 1);
    /// # Ok::<(), hamster::LoadError>(())
    /// ```
    fn from_str(source: &str) -> Result<Self, LoadError> {
        let (mut files, path) = (MemoryFiles::default(), Path::new("Program.ham"));
        files.insert(path, source);
        Self::compile(path, &[], &files).map_err(only_errors)
    }
}

fn only_errors(mut diagnostics: Vec<Diagnostic>) -> LoadError {
    diagnostics.retain(|each| each.severity != Severity::Warning);
    LoadError(diagnostics)
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Program").finish_non_exhaustive()
    }
}
