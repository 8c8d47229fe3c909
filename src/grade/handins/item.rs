//! The files in a folder or a zip. Nothing is ever unpacked to the disk.

use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;

use crate::diagnostic::{Text, text};

/// The most files in a folder or zip.
const MAX_ENTRIES: usize = 200_000;
/// The most folders in a path.
const MAX_FOLDER_DEPTH: usize = 32;

trait ReadSeek: Read + Seek + Send {}
impl<T: Read + Seek + Send> ReadSeek for T {}

type Archive = Mutex<ZipArchive<Box<dyn ReadSeek>>>;

/// A file that is read when it is needed.
#[derive(Clone)]
pub(super) struct Item {
    /// Folders and then the file's name, which is empty for a folder itself. No part is `..` or holds a separator.
    pub path: Vec<String>,
    source: Source,
    /// It lies in a zip that the teacher has downloaded, so damage to it is not the learner's doing.
    pub is_downloaded: bool,
}

#[derive(Clone)]
enum Source {
    Disk(PathBuf),
    Memory(Arc<[u8]>),
    Zipped(Arc<Archive>, usize),
}

impl Item {
    pub fn on_disk(file: &Path, path: Vec<String>) -> Self {
        Self { path, source: Source::Disk(file.to_owned()), is_downloaded: false }
    }

    pub fn in_memory(bytes: &[u8], path: Vec<String>) -> Self {
        Self { path, source: Source::Memory(bytes.into()), is_downloaded: false }
    }

    /// The same file, with its path from the folder at this depth on.
    pub fn below(&self, depth: usize) -> Self {
        Self { path: self.path[depth..].to_vec(), source: self.source.clone(), is_downloaded: self.is_downloaded }
    }

    pub fn is_folder(&self) -> bool {
        self.name() == PLACEHOLDER
    }

    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    /// In lower case.
    pub fn extension(&self) -> String {
        self.name().rsplit_once('.').map(|(_, extension)| extension.trim().to_lowercase()).unwrap_or_default()
    }

    /// The first `most` bytes. The size that a zip declares is not trusted.
    pub fn read(&self, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match &self.source {
            Source::Disk(file) => File::open(file)?.take(most as u64).read_to_end(&mut bytes)?,
            Source::Memory(all) => return Ok(all[..most.min(all.len())].to_vec()),
            Source::Zipped(archive, index) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                archive.by_index(*index)?.take(most as u64).read_to_end(&mut bytes)?
            }
        };
        Ok(bytes)
    }

    /// By its content, whatever its name says.
    pub fn is_zip(&self) -> bool {
        self.read(4).is_ok_and(|start| start == b"PK\x03\x04" || start == b"PK\x05\x06")
    }

    /// Whether `hamster test` has written it.
    pub fn is_report(&self) -> bool {
        let start = self.read(400).unwrap_or_default();
        if !start.starts_with(b"PK") {
            return crate::grade::report::starts_report(&start);
        }
        let name = crate::grade::report::FEEDBACK_FILE;
        if !start.windows(name.len()).any(|part| part == name.as_bytes()) {
            return false;
        }
        let items = self.open_zip(&mut { super::MAX_UNPACKED_BYTES }).unwrap_or_default();
        !items.is_empty() && items.iter().all(|item| item.name() == name)
    }

    /// The files in this zip, as if it were a folder. Reading it may use up `budget` bytes of memory.
    pub fn open_zip(&self, budget: &mut usize) -> Result<Vec<Item>, Text> {
        let reader: Box<dyn ReadSeek> = match &self.source {
            Source::Disk(file) => Box::new(BufReader::new(File::open(file).map_err(|error| unreadable(&error))?)),
            Source::Memory(bytes) => Box::new(Cursor::new(bytes.clone())),
            Source::Zipped(..) => Box::new(Cursor::new(self.read_within(budget)?)),
        };
        let archive = ZipArchive::new(reader).map_err(|error| unreadable(&error))?;
        // In a zip that is cut off, the library finds the end of a zip inside it, such as a Word file's.
        if archive.offset() > 0 && self.is_zip() {
            return Err(text!("Die Datei ist beschädigt: Ihr Ende fehlt", "it is damaged: its end is missing"));
        }
        if archive.len() > MAX_ENTRIES {
            return Err(too_many_entries());
        }
        let paths: Vec<_> = (0..archive.len()).map(|index| zipped_path(&archive, index)).collect();
        let archive = Arc::new(Mutex::new(archive));
        let item = |(index, path): (usize, Option<Vec<String>>)| {
            let (path, source) = ([self.path.clone(), path?].concat(), Source::Zipped(archive.clone(), index));
            Some(Item { path, source, is_downloaded: false })
        };
        let mut items: Vec<Item> = paths.into_iter().enumerate().filter_map(item).collect();
        items.sort_by(|one, other| one.path.cmp(&other.path));
        Ok(items)
    }

    /// The whole file, whose size is taken from `budget`.
    pub fn read_within(&self, budget: &mut usize) -> Result<Vec<u8>, Text> {
        let bytes = self.read(*budget + 1).map_err(|error| unreadable(&error))?;
        let is_within = bytes.len() <= *budget;
        *budget = budget.saturating_sub(bytes.len());
        let mebibytes = super::MAX_UNPACKED_BYTES >> 20;
        is_within.then_some(bytes).ok_or_else(|| {
            text!("Entpackt wären es mehr als {mebibytes} MiB", "unpacked, it would pass the limit of {mebibytes} MiB")
        })
    }
}

/// The name of the item for a folder itself, so that a learner who handed in nothing still appears.
const PLACEHOLDER: &str = "";

/// Nothing for links and litter.
fn zipped_path(archive: &ZipArchive<Box<dyn ReadSeek>>, index: usize) -> Option<Vec<String>> {
    let entry = archive.by_index_data(index).ok().filter(|entry| !entry.is_symlink())?;
    // Many programs write UTF-8 without saying so.
    let name = str::from_utf8(entry.name_raw()).map_or_else(|_| decode_cp850(entry.name_raw()), str::to_owned);
    let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    let mut path: Vec<String> = parts.take(MAX_FOLDER_DEPTH + 1).map(str::to_owned).collect();
    if path.is_empty() || path.len() > MAX_FOLDER_DEPTH || path.iter().any(|part| is_litter(part)) {
        return None;
    }
    path.extend(name.ends_with(['/', '\\']).then(|| PLACEHOLDER.to_owned()));
    Some(path)
}

/// The code page in which a German or other West European Explorer writes the names in a zip.
fn decode_cp850(bytes: &[u8]) -> String {
    const UPPER_HALF: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
        └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{AD}±‗¾¶§÷¸°¨·¹³²■\u{A0}";
    let decoded =
        |&byte: &u8| byte.checked_sub(128).and_then(|at| UPPER_HALF.chars().nth(at.into())).unwrap_or(byte.into());
    bytes.iter().map(decoded).collect()
}

/// What operating systems and tools leave behind.
pub(super) fn is_litter(name: &str) -> bool {
    name.starts_with("._")
        || name.starts_with("~$")
        || matches!(
            name,
            "__MACOSX" | ".git" | ".DS_Store" | "Thumbs.db" | "desktop.ini" | "$RECYCLE.BIN" | ".vscode" | ".idea"
        )
}

/// Adds the files below `folder`, whose own path is `path`. Links are left out: they could lead to the solution.
/// So is what lies at a path in `left_out`.
pub(super) fn list_folder(
    folder: &Path,
    path: &[String],
    left_out: &[PathBuf],
    items: &mut Vec<Item>,
) -> Result<(), Text> {
    let mut entries: Vec<_> = fs::read_dir(folder).map_err(|error| unreadable(&error))?.flatten().collect();
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    for entry in entries {
        let name = entry.file_name().to_string_lossy().replace('\\', "_");
        let Some(kind) = entry.file_type().ok().filter(|_| !is_litter(&name) && !left_out.contains(&entry.path()))
        else {
            continue;
        };
        let path = [path, &[name]].concat();
        if kind.is_file() {
            items.push(Item::on_disk(&entry.path(), path));
        } else if kind.is_dir() && path.len() < MAX_FOLDER_DEPTH {
            items.push(Item::on_disk(&entry.path(), [&path[..], &[PLACEHOLDER.to_owned()]].concat()));
            // One learner's protected folder must not end the grading.
            list_folder(&entry.path(), &path, left_out, items).ok();
        }
        if items.len() > MAX_ENTRIES {
            return Err(too_many_entries());
        }
    }
    Ok(())
}

fn too_many_entries() -> Text {
    text!("Darin liegen mehr als {MAX_ENTRIES} Dateien", "it holds more than the limit of {MAX_ENTRIES} files")
}

pub(super) fn unreadable(error: &dyn std::error::Error) -> Text {
    text!("Die Datei ist beschädigt oder geschützt ({error})", "it is damaged or protected ({error})")
}
