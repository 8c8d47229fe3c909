//! Zips, in which folders come into the page and leave it.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{Bytes, Lang, NamedFile, Routes, requests};
use crate::diagnostic::{Text, text};

const MOST_FILES: usize = 10_000;
const MOST_MEBIBYTES: usize = 32;

requests! {
    struct Unzip {
        zip: Bytes,
        lang: Lang,
    }
}

pub(super) fn add(routes: &mut Routes) {
    routes.add("zip", |files: BTreeMap<String, Bytes>| zip(&files).map(Bytes).map_err(|error| error.to_string()));
    routes.add("unzip", |Unzip { zip, lang }| unzip(&zip.0).map_err(|cause| cause.get(lang.into()).to_owned()));
}

fn zip(files: &BTreeMap<String, Bytes>) -> ZipResult<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, Bytes(bytes)) in files {
        writer.start_file(path, SimpleFileOptions::default())?;
        writer.write_all(bytes)?;
    }
    Ok(writer.finish()?.into_inner())
}

fn unzip(bytes: &[u8]) -> Result<Vec<NamedFile>, Text> {
    let damaged = || text!("Das Zip ist beschädigt oder geschützt.", "The zip is damaged or protected.");
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    if archive.len() > MOST_FILES {
        return Err(text!("Das Zip hat mehr als {MOST_FILES} Dateien.", "The zip has more than {MOST_FILES} files."));
    }
    let (mut files, mut room) = (Vec::new(), MOST_MEBIBYTES << 20);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|_| damaged())?;
        if !entry.is_file() {
            continue;
        }
        // Many programs write UTF-8 without saying so. Otherwise the name is in the old encoding of DOS.
        let name = str::from_utf8(entry.name_raw()).map(Into::into).or_else(|_| entry.name());
        let (path, mut bytes) = (name.map_err(|_| damaged())?.into_owned(), Vec::new());
        // The size that a zip declares is not trusted.
        entry.take(room as u64 + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
        room = room.checked_sub(bytes.len()).ok_or_else(|| {
            text!("Entpackt wären es mehr als {MOST_MEBIBYTES} MiB.", "Unpacked, it would pass {MOST_MEBIBYTES} MiB.")
        })?;
        files.push(NamedFile { path, bytes: Bytes(bytes) });
    }
    Ok(files)
}
