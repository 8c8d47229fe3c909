//! What to say when a file cannot be read, written or used.

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::{Diagnostic, Language, Text, catalogue, text};
use crate::source::{Files, MAX_FILE_BYTES};

/// Why a program or a territory could not be loaded. It prints as the messages with their source lines.
#[derive(Clone)]
pub struct LoadError(pub(crate) Vec<Diagnostic>);

impl LoadError {
    /// The errors, of which there is at least one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl From<Diagnostic> for LoadError {
    fn from(error: Diagnostic) -> Self {
        Self(vec![error])
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let messages: Vec<_> = self.0.iter().map(|error| error.render(Language::English)).collect();
        f.write_str(&messages.join("\n\n"))
    }
}

impl fmt::Debug for LoadError {
    /// Readable too, since `unwrap` and a `main` that returns the error print this form.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for LoadError {}

catalogue! {
    file_not_found(path) {
        "Die Datei `{path}` gibt es nicht.", "There is no file `{path}`.";
        help "Prüfe den Namen und den Ordner. Ein Name mit Leerzeichen gehört in Anführungszeichen.",
            "Check the name and the folder. A name with spaces needs quotation marks."
    }
    file_misspelt(path, similar) {
        "Die Datei `{path}` gibt es nicht.", "There is no file `{path}`.";
        help "Meinst du `{similar}`?", "Did you mean `{similar}`?"
    }
    file_unreadable(path, cause) {
        "`{path}` lässt sich nicht lesen: {cause}.", "`{path}` cannot be read: {cause}."
    }
    file_unwritable(path, cause) {
        "`{path}` lässt sich nicht schreiben: {cause}.", "`{path}` cannot be written: {cause}."
    }
}

/// The file's bytes, or a message that names the cause and, for a missing file, a similar name.
pub(crate) fn read_file(path: &Path, files: &dyn Files) -> Result<Vec<u8>, Diagnostic> {
    files.read(path).map_err(|error| {
        let message = match error.kind() {
            ErrorKind::NotFound => match similar_name(path, files) {
                Some(similar) => file_misspelt(path.display(), path.with_file_name(similar).display()),
                None => file_not_found(path.display()),
            },
            _ => file_unreadable(path.display(), cause(&error)),
        };
        message.about(path)
    })
}

pub(crate) fn write_failure(path: &Path, error: &io::Error) -> Diagnostic {
    file_unwritable(path.display(), cause(error)).about(path)
}

/// The neighbour whose name differs by a typo or by a forgotten or hidden extension.
fn similar_name(path: &Path, files: &dyn Files) -> Option<String> {
    let wanted = path.file_name()?.to_string_lossy().to_lowercase();
    let neighbours = files.list(path.parent()?).into_iter().filter(|entry| !entry.is_folder);
    let names = neighbours.filter_map(|entry| Some(entry.path.file_name()?.to_str()?.to_owned()));
    let distance = |name: &str| match name.to_lowercase() {
        name if name.strip_prefix(&wanted).is_some_and(|rest| rest.starts_with('.')) => 1,
        name => strsim::damerau_levenshtein(&name, &wanted),
    };
    names.map(|name| (distance(&name), name)).filter(|(distance, _)| *distance <= 2).min().map(|(_, name)| name)
}

fn cause(error: &io::Error) -> Text {
    let mebibytes = MAX_FILE_BYTES >> 20;
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => {
            text!("Den Ordner gibt es nicht", "its folder does not exist")
        }
        ErrorKind::IsADirectory => text!("Das ist ein Ordner und keine Datei", "it is a folder, not a file"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            text!("Die Datei oder ihr Ordner ist geschützt", "the file or its folder is protected")
        }
        ErrorKind::ResourceBusy => {
            text!("Ein anderes Programm hat die Datei geöffnet", "another program has it open")
        }
        ErrorKind::StorageFull => text!("Der Datenträger ist voll", "the disk is full"),
        ErrorKind::FileTooLarge => {
            text!("Die Datei ist größer als die Grenze von {mebibytes} MiB", "it is over the limit of {mebibytes} MiB")
        }
        _ => text!("{error}", "{error}"),
    }
}
