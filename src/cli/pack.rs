//! `hamster pack`, and the way that `pack` and `test` load an exercise or a sheet.

use std::path::{Path, PathBuf};

use super::console::save;
use super::exercises::write_folder;
use super::{Console, Failure, Status, help, say};
use crate::diagnostic::{Diagnostic, Language, read_file, text, write_failure};
use crate::grade::{SharedClasses, Sheet, Shipped, report, unzip, zip};
use crate::source::names::{ending, stem};
use crate::source::{Disk, Files, MemoryFiles};

pub(super) struct LoadedSheet {
    pub sheet: Sheet,
    /// Where it came from.
    pub files: Box<dyn Files>,
    /// The same, if that is a zip.
    pub zipped: Option<MemoryFiles>,
}

impl LoadedSheet {
    /// From a folder, its `exercise.toml`, a zip, or the name of a shipped exercise.
    pub fn from(path: &Path, shared: &SharedClasses, language: Language) -> Result<Self, Vec<Diagnostic>> {
        let beside = path.parent().filter(|_| path.ends_with("exercise.toml") && path.is_file());
        let mut folder =
            beside.map_or(path, |it| if it.as_os_str().is_empty() { Path::new(".") } else { it }).to_owned();
        let mut zipped = None;
        let files: Box<dyn Files> = match Shipped::named(path).filter(|_| !path.is_dir()) {
            Some(shipped) => Box::new(shipped.files(language)),
            None if is_zip(path) && !path.is_dir() => {
                folder = stem(path).into();
                let files = read_file(path, &Disk).and_then(|bytes| unzip(path, &bytes, &folder));
                Box::new(zipped.insert(files.map_err(|error| vec![error])?).clone())
            }
            None => Box::new(Disk),
        };
        let mut sheet = Sheet::load(&folder, &*files, shared)?;
        sheet.prefer(language);
        Ok(Self { sheet, files, zipped })
    }
}

fn is_zip(path: &Path) -> bool {
    ending(path).eq_ignore_ascii_case(".zip")
}

#[derive(clap::Args)]
#[command(
    about = say(
        "Eine Aufgabe ohne Lösung und verdeckte Fälle für die Klasse verpacken",
        "Pack an exercise for learners, without its solution and hidden cases",
    ),
    after_help = help::examples(&[
        ("hamster pack treppe treppe-7b.zip", say("als Zip, für Moodle", "as a zip, for Moodle")),
        ("hamster pack treppe treppe-7b", say("als Ordner", "as a folder")),
    ]),
)]
pub(super) struct Pack {
    #[arg(value_name = say("AUFGABE", "EXERCISE"), help = say(
        "Der Ordner einer Aufgabe oder eines Blatts, oder ein Name aus `hamster exercises`",
        "The folder of an exercise or a sheet, or a name from `hamster exercises`",
    ))]
    exercise: PathBuf,

    #[arg(value_name = say("ZIEL", "TARGET"),
        help = say("Ein neuer Ordner oder eine neue `.zip`-Datei", "A new folder or a new `.zip` file"))]
    target: PathBuf,
}

impl Pack {
    pub fn execute(self, console: &Console) -> Result<Status, Failure> {
        let loaded = LoadedSheet::from(&self.exercise, &SharedClasses::default(), console.language);
        let Ok(LoadedSheet { sheet, files, .. }) = loaded.map_err(|all| all.iter().for_each(|it| console.report(it)))
        else {
            return Ok(Status::Refused);
        };
        let (pack, target) = (sheet.pack(&*files)?, self.target.display());
        if !is_zip(&self.target) || self.target.is_dir() {
            write_folder(&self.target, &pack, Path::new(""))?;
        } else if self.target.exists() {
            return Err(text!(
                "`{target}` gibt es schon. Nenne einen neuen Namen.",
                "`{target}` exists already. Choose a new name."
            )
            .into());
        } else {
            save(&self.target, &zip(&pack).map_err(|error| write_failure(&self.target, &error))?)?;
        }
        for warning in sheet.warnings() {
            console.print_styled_error(report::warning(&warning, console.language));
        }
        let (visible, cases) = (sheet.cases().filter(|(_, case)| !case.hidden).count(), sheet.cases().count());
        console.say(&text!(
            "Das Paket liegt in `{target}`. Fälle darin: {visible} von {cases}.",
            "The pack is in `{target}`. Cases in it: {visible} of {cases}."
        ));
        Ok(Status::Success)
    }
}
