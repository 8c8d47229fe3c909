//! `hamster.run`: a whole run at once, with the JSON of `hamster run`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::{Bytes, Lang, Routes, requests};
use crate::run::{DEFAULT_MAX_STEPS, Options, Program, Report, Streams, execute};
use crate::source::MemoryFiles;
use crate::territory::Territory;

requests! {
    struct BatchRun {
        files: BTreeMap<PathBuf, Bytes>,
        program: PathBuf,
        territory: Option<PathBuf>,
        input: Bytes,
        seed: i64,
        max_actions: Option<u64>,
        /// 0 for no limit.
        max_steps: Option<u64>,
        lang: Lang,
    }
}

pub(super) fn add(routes: &mut Routes) {
    routes.add("run", |request: BatchRun| {
        let language = request.lang.into();
        Bytes(run(request).to_json(language).into_bytes())
    });
}

fn run(request: BatchRun) -> Report {
    let mut files = MemoryFiles::default();
    for (path, Bytes(bytes)) in request.files {
        files.insert(path, bytes);
    }
    let territory_file = request.territory.or_else(|| Territory::file_beside(&request.program, &files));
    let (territory, warnings) = match territory_file.map(|path| Territory::read_from(&path, &files)).transpose() {
        Ok(read) => read.unwrap_or_default(),
        Err(error) => return Report::bad_territory(error),
    };
    let mut program = match Program::compile(&request.program, &[], &files) {
        Ok(program) => program,
        Err(diagnostics) => return Report::not_started(territory, [diagnostics, warnings].concat()),
    };
    program.warnings.extend(warnings);
    let max_steps = Some(request.max_steps.unwrap_or(DEFAULT_MAX_STEPS)).filter(|&steps| steps > 0);
    let options = Options { seed: request.seed, max_actions: request.max_actions, max_steps };
    let mut streams = Streams { input: Some(Box::new(request.input.0.as_slice())), ..Streams::default() };
    execute(&program, territory, &options, &mut streams)
}
