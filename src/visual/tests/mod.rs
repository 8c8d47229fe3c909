//! Pictures are built from a short notation, run, and held against plain interpreters of the rules.

mod agreement;
mod conversion;
mod files;
pub(crate) mod samples;

use std::path::Path;

use crate::diagnostic::{Diagnostic, Language};
use crate::source::MemoryFiles;
use crate::{Program, Report, Run};

const FILE: &str = "Bild.ham";
const MOST_ACTIONS: u64 = 40;
const MOST_STEPS: u64 = 30_000;

fn compile(text: &str) -> Result<Program, Vec<Diagnostic>> {
    let mut files = MemoryFiles::default();
    files.insert(FILE, text);
    Program::compile(Path::new(FILE), &[], &files)
}

fn run(program: &Program, territory: &str) -> Report {
    Run::on(territory.parse().unwrap()).seed(7).max_actions(MOST_ACTIONS).max_steps(MOST_STEPS).program(program)
}

fn converted(text: &str) -> String {
    super::convert(Path::new(FILE), text, Language::German).unwrap()
}
