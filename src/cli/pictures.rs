//! The files of `show --output`, `diagram` and `run --record`.

use std::ops::ControlFlow;
use std::path::Path;

use super::Failure;
use super::output::OutputFile;
use crate::api::{Event, Host};
use crate::diagnostic::{text, write_failure};
use crate::render::diagram::Diagram;
use crate::render::{self, Picture, Recording};
use crate::run::Report;
use crate::territory::Territory;

/// Writes a PNG or an SVG, as the file's name asks.
pub(super) fn save_picture(path: &Path, territory: &Territory) -> Result<(), Failure> {
    let (kind, picture) = (kind_of(path, &["png", "svg"])?, Picture::of(territory));
    let file = OutputFile::create(path, kind)?;
    let bytes = if kind == "svg" { Ok(render::svg(&picture).into_bytes()) } else { render::png(&picture) };
    file.finish_with(&bytes.map_err(|error| write_failure(path, &error))?)
}

pub(super) fn save_diagram(path: &Path, diagram: &Diagram) -> Result<(), Failure> {
    let kind = kind_of(path, &["png", "svg"])?;
    let bytes = if kind == "svg" { diagram.svg(false).into_bytes() } else { diagram.png()? };
    OutputFile::create(path, kind)?.finish_with(&bytes)
}

/// The one of `kinds` that the file's name ends in.
fn kind_of(path: &Path, kinds: &[&'static str]) -> Result<&'static str, Failure> {
    let has = |kind: &&str| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(kind));
    kinds.iter().copied().find(has).ok_or_else(|| {
        let endings: Vec<_> = kinds.iter().map(|kind| format!("`.{kind}`")).collect();
        let (path, german, english) = (path.display(), endings.join(" oder "), endings.join(" or "));
        Failure::Text(text!(
            "Der Name `{path}` muss auf {german} enden; andere Formate gibt es hier nicht.",
            "The name `{path}` must end in {english}; there is no other format here."
        ))
    })
}

/// The GIF of a run in the making.
pub(super) struct Animation<'a> {
    path: &'a Path,
    file: OutputFile<'a>,
    recording: Recording,
}

impl<'a> Animation<'a> {
    pub fn create(path: &'a Path, start: &Territory) -> Result<Self, Failure> {
        Ok(Self { path, file: OutputFile::create(path, kind_of(path, &["gif"])?)?, recording: Recording::new(start) })
    }

    /// A host that records the run, and leaves all else to `host`.
    pub fn filming<'b>(&'b mut self, host: &'b mut dyn Host) -> impl Host + 'b {
        Filming { recording: &mut self.recording, host }
    }

    pub fn finish(self, report: &Report) -> Result<(), Failure> {
        let bytes = self.recording.finish(&report.territory, report.explanation().and_then(|why| why.tile));
        self.file.finish_with(&bytes.map_err(|error| write_failure(self.path, &error))?)
    }
}

struct Filming<'a> {
    recording: &'a mut Recording,
    host: &'a mut dyn Host,
}

impl Host for Filming<'_> {
    fn is_watching(&self) -> bool {
        true
    }

    fn observe(&mut self, event: Event<'_>, territory: &Territory) -> ControlFlow<()> {
        if matches!(event, Event::Acted { .. }) {
            self.recording.acted(territory);
        }
        self.host.observe(event, territory)
    }

    fn flush(&mut self) {
        self.host.flush();
    }

    fn read_line(&mut self, prompt: &str) -> Option<String> {
        self.host.read_line(prompt)
    }
}
