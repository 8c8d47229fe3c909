//! Text as users save it, places in that text, and the one boundary to files.
//! Knows nothing of Java or territories.

mod draft;
mod encoding;
mod files;
mod memory_store;
pub(crate) mod names;
mod store;
mod translation;

use std::borrow::Cow;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

pub(crate) use draft::{Draft, write_atomically};
pub(crate) use encoding::decode;
pub(crate) use files::{Disk, Files, FolderEntry, MAX_FILE_BYTES, MemoryFiles};
pub(crate) use memory_store::MemoryStore;
pub(crate) use store::{Stamp, Store};
pub(crate) use translation::{PartName, Translation};

/// A file's index in [`Sources`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct FileId(pub u32);

/// A range of bytes in a file's decoded text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(file: FileId, range: Range<usize>) -> Self {
        Self { file, start: range.start as u32, end: range.end as u32 }
    }

    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Span) -> Self {
        Self { end: last.end.max(self.end), ..self }
    }

    /// The empty span in front of this one.
    pub fn before(self) -> Self {
        Self { end: self.start, ..self }
    }

    /// The empty span behind this one.
    pub fn after(self) -> Self {
        Self { start: self.end, ..self }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Who wrote a file. Users never see lines of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    User,
    Library,
}

/// A decoded file whose lines all end in `\n`.
#[derive(Debug)]
pub(crate) struct SourceFile {
    path: PathBuf,
    text: Cow<'static, str>,
    origin: Origin,
    line_starts: OnceLock<Vec<u32>>,
    translation: Option<Translation>,
}

impl SourceFile {
    pub fn new(path: impl Into<PathBuf>, text: impl Into<String>) -> Self {
        Self::with_origin(path.into(), Cow::Owned(text.into()), Origin::User)
    }

    pub fn library(name: &str, text: &'static str) -> Self {
        Self::with_origin(name.into(), Cow::Borrowed(text), Origin::Library)
    }

    /// Code that the compiler has written, which counts as the library's.
    pub fn generated(name: &str, text: String) -> Self {
        Self::with_origin(name.into(), Cow::Owned(text), Origin::Library)
    }

    fn with_origin(path: PathBuf, text: Cow<'static, str>, origin: Origin) -> Self {
        Self { path, text, origin, line_starts: OnceLock::new(), translation: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file's name without its folder, as messages and results show it.
    pub fn name(&self) -> Cow<'_, str> {
        self.path.file_name().unwrap_or(self.path.as_os_str()).to_string_lossy()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let breaks = self.text.match_indices('\n').map(|(at, _)| at as u32 + 1);
            std::iter::once(0).chain(breaks).collect()
        })
    }

    /// The line that holds the byte at `offset`, counted from 1.
    pub fn line_of(&self, offset: usize) -> u32 {
        self.line_starts().partition_point(|&start| start as usize <= offset) as u32
    }

    /// The column of the byte at `offset`, in characters and counted from 1.
    pub fn column_of(&self, offset: usize) -> u32 {
        let start = self.line_range(self.line_of(offset)).start;
        self.text[start..self.text.floor_char_boundary(offset)].chars().count() as u32 + 1
    }

    /// The bytes of a line (counted from 1) without its end; empty past the last line.
    pub fn line_range(&self, line: u32) -> Range<usize> {
        let starts = self.line_starts();
        let index = line.saturating_sub(1) as usize;
        let start = starts.get(index).map_or(self.text.len(), |&at| at as usize);
        start..starts.get(index + 1).map_or(self.text.len(), |&at| at as usize - 1)
    }
}

/// All files of one program.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sources(Vec<Arc<SourceFile>>);

impl Sources {
    pub fn add(&mut self, file: SourceFile) -> FileId {
        self.0.push(Arc::new(file));
        FileId(self.0.len() as u32 - 1)
    }

    pub fn get(&self, file: FileId) -> &Arc<SourceFile> {
        &self.0[file.0 as usize]
    }

    pub fn text(&self, span: Span) -> &str {
        self.get(span.file).text().get(span.range()).unwrap_or_default()
    }

    pub fn iter(&self) -> impl Iterator<Item = (FileId, &Arc<SourceFile>)> {
        (0..).map(FileId).zip(&self.0)
    }
}
