//! An exercise or a pack as one zip.

use std::io::{self, Cursor, Write};
use std::path::Path;

use ::zip::ZipWriter;
use ::zip::write::SimpleFileOptions;

use super::handins::{files_in_zip, messages};
use crate::diagnostic::Diagnostic;
use crate::source::{Files, MemoryFiles};

pub(crate) fn zip(files: &MemoryFiles) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files.iter() {
        zip.start_file(path.to_string_lossy().replace('\\', "/"), SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// The files in `folder`, whether or not the zip has a folder of its own around them. `path` names it in messages.
pub(crate) fn unzip(path: &Path, bytes: &[u8], folder: &Path) -> Result<MemoryFiles, Diagnostic> {
    let all = files_in_zip(bytes).map_err(|cause| messages::unreadable_hand_ins(path.display(), cause).about(path))?;
    let top = all.list(Path::new(""));
    let wrapper = top.first().filter(|only| top.len() == 1 && only.is_folder).map_or(Path::new(""), |only| &only.path);
    let mut files = MemoryFiles::default();
    all.iter().for_each(|(path, bytes)| files.insert(folder.join(path.strip_prefix(wrapper).unwrap_or(path)), bytes));
    Ok(files)
}
