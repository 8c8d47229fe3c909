//! The built-in course: the lessons of `programs/lessons/` and the exercises of `programs/exercises/`.

mod contents;
mod step;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;
use serde::Deserialize;
pub(crate) use step::Step;

use super::exercise::Editor;
use crate::diagnostic::{Language, Text};
use crate::source::MemoryFiles;

/// Paths and texts. The first is the TOML file with the title.
type Embedded = &'static [(&'static str, &'static str)];

pub(crate) struct Chapter {
    pub name: &'static str,
    pub title: Text,
    /// Markdown.
    pub lesson: Text,
    pub exercises: Vec<Shipped>,
    files: Embedded,
}

/// An exercise of the course.
pub(crate) struct Shipped {
    pub name: &'static str,
    pub title: Text,
    program: Text,
    offers_blocks: bool,
    files: Embedded,
}

impl Chapter {
    fn new(name: &'static str, files: Embedded, exercises: Vec<Shipped>) -> Self {
        let Heading { title, text, .. } = Heading::of(files);
        Self { name, title: title.into(), lesson: text.into(), exercises, files }
    }

    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Chapter>> = LazyLock::new(contents::chapters);
        &ALL
    }

    /// The example can be had as blocks where the exercises can.
    pub fn editors(&self) -> &'static [Editor] {
        if self.exercises.iter().all(|each| each.offers_blocks) {
            &[Editor::Java, Editor::Blocks]
        } else {
            &[Editor::Java]
        }
    }

    /// The lesson's program.
    fn example(&self, language: Language) -> String {
        with_comments_in(language, self.files[1].1)
    }

    /// The text of the example's territory.
    fn territory(&self) -> &'static str {
        self.files[2].1
    }
}

impl Shipped {
    fn new(name: &'static str, files: Embedded) -> Self {
        let Heading { title, program, editors, .. } = Heading::of(files);
        let offers_blocks = editors.iter().any(|editor| editor == "blocks");
        Self { name, title: title.into(), program: program.into(), offers_blocks, files }
    }

    /// In the order of the course.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        Chapter::all().iter().flat_map(|chapter| &chapter.exercises)
    }

    pub fn named(name: &Path) -> Option<&'static Self> {
        Self::all().find(|each| name == Path::new(each.name))
    }

    /// Its files, in a folder of its name.
    pub fn files(&self, language: Language) -> MemoryFiles {
        let mut files = MemoryFiles::default();
        for (path, text) in self.files {
            // A file that is shared with another exercise comes from that one's folder.
            let name = path.rsplit('/').next().unwrap_or(path);
            files.insert(Path::new(self.name).join(name), with_comments_in(language, text));
        }
        files
    }
}

/// Keeps one of each pair of lines `// de: …` and `// en: …`.
fn with_comments_in(language: Language, program: &str) -> String {
    static PAIR: LazyLock<Regex> = LazyLock::new(|| Regex::new("// de: (.*)\n *// en: (.*)").expect("a fixed pattern"));
    PAIR.replace_all(program, language.pick("// $1", "// $2")).into_owned()
}

/// What the list of the course needs from a `lesson.toml` or an `exercise.toml`.
#[derive(Deserialize)]
struct Heading {
    title: Both,
    #[serde(default)]
    text: Both,
    #[serde(default)]
    program: Both,
    #[serde(default)]
    editors: Vec<String>,
}

impl Heading {
    fn of(files: Embedded) -> Self {
        toml::from_str(files[0].1).expect("the tests read every embedded file")
    }
}

#[derive(Default, Deserialize)]
struct Both {
    de: String,
    en: String,
}

impl From<Both> for Text {
    fn from(Both { de, en }: Both) -> Self {
        Self { german: de, english: en }
    }
}
