//! The example programs of `programs/` with their territories, embedded so that the window can offer them.

use crate::diagnostic::{Language, Text, text};

pub(crate) struct Example {
    /// The files' name without `.ham` and `.ter`.
    pub name: &'static str,
    pub ham: &'static str,
    /// The name and the program for German pupils.
    german: (&'static str, &'static str),
    pub ter: &'static str,
    pub title: fn() -> Text,
}

impl Example {
    /// The files' name without an ending, and the program.
    pub fn file(&self, language: Language) -> (&'static str, &'static str) {
        language.pick(self.german, (self.name, self.ham))
    }
}

macro_rules! example {
    ($name:literal, $german_name:literal, $german:literal, $english:literal) => {
        Example {
            name: $name,
            ham: include_str!(concat!("../../programs/", $name, ".ham")),
            german: ($german_name, include_str!(concat!("../../programs/de/", $german_name, ".ham"))),
            ter: include_str!(concat!("../../territories/", $name, ".ter")),
            title: || text!($german, $english),
        }
    };
}

/// From the easiest to the hardest.
pub(crate) const EXAMPLES: &[Example] = &[
    example!("first_steps", "ErsteSchritte", "Erste Schritte: die vier Befehle", "First steps: the four commands"),
    example!("collect", "Sammeln", "Körner sammeln: Schleifen", "Collecting grains: loops"),
    example!("stairs", "Treppe", "Die Treppe: eigene Befehle", "The stairs: commands of your own"),
    example!("harvest", "Ernte", "Die Ernte: Variablen", "The harvest: variables"),
    example!("triangle", "Dreieck", "Das Dreieck: Eingaben", "The triangle: input"),
    example!("there_and_back", "HinUndZurueck", "Hin und zurück: Rekursion", "There and back: recursion"),
    example!("maze", "Labyrinth", "Das Labyrinth: an der Mauer entlang", "The maze: along the wall"),
    example!("relay", "Staffellauf", "Der Staffellauf: Objekte", "The relay: objects"),
    example!("race", "Wettrennen", "Das Wettrennen: Threads", "The race: threads"),
];

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::run::{Outcome, Program, Report, Run};
    use crate::source::MemoryFiles;
    use crate::territory::{Position, Territory};

    fn run(name: &str) -> Report {
        let example = EXAMPLES.iter().find(|each| each.name == name).unwrap();
        let (mut files, path) = (MemoryFiles::default(), Path::new(name).with_extension("ham"));
        files.insert(&path, example.ham);
        let program = Program::compile(&path, &[], &files).unwrap();
        Run::on(example.ter.parse().unwrap()).input("4\n".as_bytes()).program(&program)
    }

    fn grains(name: &str, tiles: &[(i32, i32)]) -> Vec<u32> {
        let territory = run(name).territory;
        tiles.iter().map(|&(row, column)| territory.grains_at(Position::new(row, column))).collect()
    }

    #[test]
    fn all_finish_without_warnings_on_territories_in_the_written_form() {
        for Example { name, ter, title, .. } in EXAMPLES {
            let report = run(name);
            assert_eq!((report.outcome, report.warnings.len()), (Outcome::Finished, 0), "{}", title().english);
            assert_eq!(ter.parse::<Territory>().unwrap().to_string(), *ter);
        }
    }

    #[test]
    fn a_german_example_does_the_same_in_german_alone() {
        for example in EXAMPLES {
            let (name, text) = example.file(Language::German);
            let program: Program = text.parse().unwrap();
            let report = Run::on(example.ter.parse().unwrap()).input("4\n".as_bytes()).program(&program);
            assert_eq!((report.outcome, report.territory), (Outcome::Finished, run(example.name).territory), "{name}");
            assert!([" the ", "grain", "seed"].iter().all(|english| !text.contains(english)), "{name}");
        }
    }

    #[test]
    fn grains_end_where_the_comments_say() {
        assert_eq!(grains("first_steps", &[(3, 3), (1, 4)]), [0, 1]);
        assert_eq!(grains("stairs", &[(5, 2), (3, 5), (2, 7), (0, 10)]), [1; 4]);
        assert_eq!(grains("triangle", &[(0, 0), (0, 1), (3, 3), (4, 0)]), [1, 0, 1, 0]);
        assert_eq!(grains("there_and_back", &[(1, 1), (1, 8)]), [1, 0]);
        assert_eq!(grains("relay", &[(0, 4), (0, 8), (0, 12)]), [0, 0, 1]);
    }

    #[test]
    fn collectors_leave_nothing_behind() {
        for (name, collected) in [("collect", 12), ("harvest", 20), ("maze", 1)] {
            let territory = run(name).territory;
            assert_eq!((territory.total_grains(), territory.hamster().grains), (0, collected), "{name}");
        }
        assert_eq!(run("harvest").written, ["Körner / grains: 20"]);
    }

    #[test]
    fn the_race_gives_each_place_once() {
        let mut places = grains("race", &[(1, 11), (2, 11), (3, 11), (4, 11)]);
        places.sort_unstable();
        assert_eq!(places, [1, 2, 3, 4]);
    }
}
