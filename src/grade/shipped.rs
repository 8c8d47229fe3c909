//! The exercises of `programs/exercises/`, embedded so that they work anywhere.

use std::path::Path;

use crate::diagnostic::{Text, text};
use crate::source::MemoryFiles;

pub(crate) struct Shipped {
    pub name: &'static str,
    /// What it practises, and which part of `exercise.toml` it shows.
    pub summary: fn() -> Text,
    files: &'static [(&'static str, &'static str)],
}

macro_rules! shipped {
    ($name:literal [$($file:literal),*] $german:literal, $english:literal) => {
        shipped!(@with $name ["exercise.toml", "solution.ham" $(, $file)*] $german, $english)
    };
    (@with $name:literal [$($file:literal),*] $german:literal, $english:literal) => {
        Shipped {
            name: $name,
            summary: || text!($german, $english),
            files: &[$(($file, include_str!(concat!("../../programs/exercises/", $name, "/", $file)))),*],
        }
    };
}

/// From the easiest to the hardest.
pub(crate) const SHIPPED: &[Shipped] = &[
    shipped!("corner" ["start.ham", "corner.ter"]
        "Eine eigene Methode schreiben (verlangte Methode)", "Write a method of your own (a required method)"),
    shipped!("corridor" ["short.ter", "long.ter", "cell.ter"]
        "Schleifen (Variationen, ein verdeckter Fall)", "Loops (variations, a hidden case)"),
    shipped!("field" ["small.ter", "wide.ter", "strip.ter"]
        "Verschachtelte Schleifen und Variablen (Ausgabe, Punkte)", "Nested loops and variables (output, points)"),
    shipped!("binary" ["start.ham"] "Rekursion (Eingaben, keine Schleifen)", "Recursion (input, no loops)"),
    shipped!("pantry" ["start.ham", "pantry.ter"] "Threads (mehrere Seeds)", "Threads (several seeds)"),
    shipped!("queens" ["checker.ham", "four.ter", "six.ter", "eight.ter"]
        "Backtracking (Prüfprogramm)", "Backtracking (a checker)"),
    shipped!("solitaire" ["checker.ham", "row.ter", "small.ter", "cross.ter"]
        "Backtracking (Prüfprogramm, das jeden Zug sieht)", "Backtracking (a checker that sees every move)"),
];

impl Shipped {
    pub fn named(name: &Path) -> Option<&'static Self> {
        SHIPPED.iter().find(|each| name == Path::new(each.name))
    }

    /// The title in its `exercise.toml`, read without running the solution.
    pub fn title(&self) -> Option<Text> {
        let (name, text) = self.files[0];
        super::exercise::title(name, text)
    }

    /// Its files, in a folder of its name.
    pub fn files(&self) -> MemoryFiles {
        let mut files = MemoryFiles::default();
        self.files.iter().for_each(|(name, text)| files.insert(Path::new(self.name).join(name), *text));
        files
    }
}
