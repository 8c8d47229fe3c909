//! `hamster exercises`, which lists the exercises that come with hamster and writes them out.

use std::fs;
use std::path::{Path, PathBuf};

use super::console::save;
use super::{Console, Failure, Status, help, say};
use crate::diagnostic::{Language, text, write_failure};
use crate::grade::{Chapter, Shipped};
use crate::source::MemoryFiles;

#[derive(clap::Args)]
#[command(
    about = say("Die mitgelieferten Aufgaben zeigen oder speichern", "List or save the exercises that come with hamster"),
    after_help = help::examples(&[
        ("hamster exercises", say("die Liste", "the list")),
        ("hamster exercises queens", say("als Ordner `queens` speichern", "save it as the folder `queens`")),
        ("hamster test queens Damen.ham", say("testen geht auch ohne Speichern", "testing works without saving")),
    ]),
)]
pub(super) struct Exercises {
    #[arg(help = say("Die Aufgabe, die mit ihrer Lösung gespeichert wird", "The exercise to save, with its solution"))]
    name: Option<PathBuf>,

    #[arg(value_name = say("ORDNER", "FOLDER"),
        help = say("Ein neuer Ordner; sonst einer mit ihrem Namen", "A new folder; otherwise one of its name"))]
    folder: Option<PathBuf>,

    #[arg(long, conflicts_with = "name", help = say("Die Liste als JSON ausgeben", "Print the list as JSON"))]
    json: bool,
}

impl Exercises {
    pub fn execute(self, console: &Console) -> Result<Status, Failure> {
        let Some(name) = &self.name else {
            list(self.json, console);
            return Ok(Status::Success);
        };
        let shipped = Shipped::named(name).ok_or_else(|| {
            let name = name.display();
            text!(
                "Die Aufgabe `{name}` gibt es nicht. `hamster exercises` zählt alle auf.",
                "There is no exercise `{name}`. `hamster exercises` lists them all."
            )
        })?;
        let folder = self.folder.as_ref().unwrap_or(name);
        write_folder(folder, &shipped.files(console.language), name)?;
        let folder = folder.display();
        console.say(&text!("Die Aufgabe liegt in `{folder}`.", "The exercise is in `{folder}`."));
        Ok(Status::Success)
    }
}

fn list(as_json: bool, console: &Console) {
    let language = console.language;
    if as_json {
        let entries = Chapter::all().iter().flat_map(|chapter| {
            let entry = move |each: &Shipped| {
                serde_json::json!({"name": each.name, "title": each.title.get(language), "chapter": chapter.title.get(language)})
            };
            chapter.exercises.iter().map(entry)
        });
        return console.print(format_args!("{:#}", serde_json::json!({"exercises": Vec::from_iter(entries)})));
    }
    // Each line starts with a name, for scripts.
    let width = |length: fn(&Shipped, Language) -> usize| Shipped::all().map(|each| length(each, language)).max();
    let names = width(|each, _| each.name.len()).unwrap_or(0);
    let titles = width(|each, language| each.title.get(language).chars().count()).unwrap_or(0);
    for (number, chapter) in (1..).zip(Chapter::all()) {
        for Shipped { name, title, .. } in &chapter.exercises {
            let (title, chapter) = (title.get(language), chapter.title.get(language));
            console.print(format_args!("{name:names$}  {title:titles$}  {number:2}. {chapter}"));
        }
    }
}

/// Writes the files below `root` into a folder that is new or empty, so that nobody's work is replaced.
pub(super) fn write_folder(folder: &Path, files: &MemoryFiles, root: &Path) -> Result<(), Failure> {
    if folder.is_file() || fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        let folder = folder.display();
        return Err(text!(
            "`{folder}` gibt es schon. Nenne einen neuen oder leeren Ordner.",
            "`{folder}` exists already. Name a new or empty folder."
        )
        .into());
    }
    for (path, bytes) in files.iter() {
        let target = folder.join(path.strip_prefix(root).unwrap_or(path));
        fs::create_dir_all(target.parent().unwrap_or(folder)).map_err(|error| write_failure(folder, &error))?;
        save(&target, bytes)?;
    }
    Ok(())
}
