//! The HTML report and the feedback zip. Each learner's part goes to a scratch file as soon as it is known,
//! so that memory does not grow with the pictures of a large class.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::html::Html;
use crate::diagnostic::Language;
use crate::grade::{Assessment, Exercise, Grade};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    /// One page for the class.
    Teacher,
    /// A zip with a page for each learner, which gives nothing of hidden cases away.
    Learner,
}

pub(crate) struct Pages<'a> {
    exercise: &'a Exercise,
    language: Language,
    audience: Audience,
    scratch: Mutex<Scratch>,
}

struct Scratch {
    /// It has no name, and vanishes with the process.
    file: File,
    /// By the learner's index.
    parts: BTreeMap<usize, Range<u64>>,
}

impl<'a> Pages<'a> {
    /// The scratch file lies beside `target`, unless that is a device such as `/dev/stdout`.
    pub fn new(exercise: &'a Exercise, language: Language, audience: Audience, target: &Path) -> io::Result<Self> {
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let file = if target.starts_with("/dev") { tempfile::tempfile() } else { tempfile::tempfile_in(folder) }?;
        Ok(Self { exercise, language, audience, scratch: Mutex::new(Scratch { file, parts: BTreeMap::new() }) })
    }

    /// Learners may come in any order, from any thread.
    pub fn add(&self, index: usize, assessment: &Assessment) -> io::Result<()> {
        let mut part = Vec::new();
        self.html(&mut part).learner(index, assessment)?;
        let mut scratch = self.scratch.lock().unwrap_or_else(PoisonError::into_inner);
        let start = scratch.file.seek(SeekFrom::End(0))?;
        scratch.file.write_all(&part)?;
        scratch.parts.insert(index, start..start + part.len() as u64);
        Ok(())
    }

    /// Every one of `grades` must have been added under its index.
    pub fn write(&self, grades: &[Grade], out: &mut dyn Write) -> io::Result<()> {
        if self.audience == Audience::Teacher {
            self.html(out).begin()?;
            self.html(out).overview(grades)?;
            (0..grades.len()).try_for_each(|index| self.copy_part(index, out))?;
            return self.html(out).end();
        }
        let mut zip = ZipWriter::new_stream(out);
        let mut taken = HashSet::new();
        for (index, grade) in grades.iter().enumerate() {
            zip.start_file(format!("{}/feedback.html", folder_for(grade, &mut taken)), SimpleFileOptions::default())?;
            self.html(&mut zip).begin()?;
            self.copy_part(index, &mut zip)?;
            self.html(&mut zip).end()?;
        }
        Ok(zip.finish().map(drop)?)
    }

    fn html<'o>(&'o self, out: &'o mut dyn Write) -> Html<'o> {
        Html { exercise: self.exercise, language: self.language, audience: self.audience, out }
    }

    fn copy_part(&self, index: usize, out: &mut dyn Write) -> io::Result<()> {
        let Scratch { file, parts } = &mut *self.scratch.lock().unwrap_or_else(PoisonError::into_inner);
        let Range { start, end } = parts[&index];
        file.seek(SeekFrom::Start(start))?;
        io::copy(&mut file.take(end - start), out).map(drop)
    }
}

/// Moodle's own name for it, or else one that every system can unpack and that no other learner has.
fn folder_for(grade: &Grade, taken: &mut HashSet<String>) -> String {
    let plain = grade.name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let plain = Some(plain.trim_matches(['.', ' '])).filter(|name| !name.is_empty()).unwrap_or("_");
    let wanted = grade.moodle_folder.as_deref().unwrap_or(plain);
    let (mut folder, mut number) = (wanted.to_owned(), 1);
    while !taken.insert(folder.to_lowercase()) {
        number += 1;
        folder = format!("{wanted} ({number})");
    }
    folder
}
