//! The files that reports are written to. None may replace an input, and one that fails does not stop the others.

use std::collections::HashMap;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::diagnostic::{Diagnostic, Text, text, write_failure};
use crate::grade::{Roster, is_report};
use crate::source::Draft;

const INPUT_EXTENSIONS: [&str; 4] = ["ham", "ter", "toml", "java"];

/// The file that a path leads to, through any links, whether or not it exists.
fn identity(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let behind_link = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let last = std::iter::successors(Some(path.to_owned()), behind_link).take(MAX_LINKS).last().unwrap_or_default();
    let in_folder = || Some(fs::canonicalize(Path::new(".").join(&last).parent()?).ok()?.join(last.file_name()?));
    fs::canonicalize(path).ok().or_else(in_folder).unwrap_or(last)
}

/// Inside a folder among the `inputs`, only an earlier report may be replaced.
pub(super) fn verify_harmless(targets: &[&Path], inputs: &[&Path]) -> Result<(), Text> {
    let mut taken: Vec<PathBuf> = inputs.iter().map(|path| identity(path)).collect();
    for target in targets {
        let file = identity(target);
        let is_source = |path: &Path| {
            INPUT_EXTENSIONS.iter().any(|it| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(it)))
        };
        let is_worksheet = || {
            fs::read(&file)
                .is_ok_and(|bytes| Roster::read(&file, &bytes).is_ok_and(|it| it.verify_worksheet(&file).is_ok()))
        };
        let is_inside = file.is_file() && taken.iter().any(|input| file.starts_with(input));
        if taken.contains(&file)
            || is_source(&file)
            || is_source(target)
            || is_inside && !is_report(&file) && !is_worksheet()
        {
            let path = target.display();
            return Err(text!(
                "Unter `{path}` könnte ein Bericht eine Abgabe, die Aufgabe, eine Liste oder einen anderen Bericht ersetzen. Wähle einen anderen Namen.",
                "As `{path}`, a report could replace a hand-in, the exercise, a list or another report. Choose another name."
            ));
        }
        taken.push(file);
    }
    Ok(())
}

/// Shows before the work that a file cannot be written, as when Excel has it open.
pub(super) fn try_writing(path: &Path) -> Result<(), Diagnostic> {
    let opened = if path.is_file() { OpenOptions::new().append(true).open(path).err() } else { None };
    // Violations of sharing and of a lock. Any other error is for the draft to find, which does not write in place.
    if opened.is_some_and(|error| cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33))) {
        return Err(write_failure(path, &io::ErrorKind::ResourceBusy.into()));
    }
    Draft::create(path).map(drop).map_err(|error| write_failure(path, &error))
}

pub(super) fn write(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Diagnostic> {
    let written = Draft::create(path).and_then(|mut draft| content(&mut draft).and_then(|()| draft.finish()));
    written.map_err(|error| write_failure(path, &error))
}

/// Keeps each learner's part of a page, so that memory does not grow with the pictures of a large class.
#[derive(Default)]
pub(super) struct Parts {
    /// It has no name, and vanishes with the process.
    scratch: Option<File>,
    on_disk: HashMap<usize, Range<u64>>,
    /// Those for which the disk had no room.
    in_memory: HashMap<usize, String>,
}

impl Parts {
    pub fn add(&mut self, index: usize, part: String) {
        if part.is_empty() {
            return;
        }
        if self.scratch.is_none() {
            self.scratch = tempfile::tempfile().ok();
        }
        let append = |file: &mut File| {
            file.seek(SeekFrom::End(0)).and_then(|start| file.write_all(part.as_bytes()).map(|()| start))
        };
        match self.scratch.as_mut().map(append) {
            Some(Ok(start)) => drop(self.on_disk.insert(index, start..start + part.len() as u64)),
            _ => drop(self.in_memory.insert(index, part)),
        }
    }

    pub fn get(&mut self, index: usize) -> io::Result<String> {
        let mut part = self.in_memory.get(&index).cloned().unwrap_or_default();
        if let (Some(file), Some(range)) = (&mut self.scratch, self.on_disk.get(&index)) {
            file.seek(SeekFrom::Start(range.start))?;
            file.take(range.end - range.start).read_to_string(&mut part)?;
        }
        Ok(part)
    }
}
