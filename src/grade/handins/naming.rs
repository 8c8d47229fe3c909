//! What the name of a folder or file suggests. These are guesses: whatever rests on one alone gets a warning.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::grade::names::plain_words;

const CLASS_WORDS: &str = "klasse|class|kurs|course|jahrgang|stufe|year|informatik";
const TASK_WORDS: &[&str] = &[
    "a", "aufg", "aufgabe", "task", "uebung", "woche", "week", "blatt", "version", "v", "lauf", "exercise", "teil",
    "part",
];
/// What learners call their own folders and files.
const USUAL_WORDS: &[&str] = &[
    "src",
    "bin",
    "lib",
    "out",
    "doc",
    "alt",
    "old",
    "neu",
    "new",
    "backup",
    "kopie",
    "copy",
    "bilder",
    "images",
    "main",
    "test",
    "hamster",
    "programm",
    "programme",
    "program",
    "programs",
    "projekt",
    "project",
    "beispiele",
    "examples",
    "loesung",
    "solution",
    "abgabe",
    "territorien",
    "versuch",
    "final",
];

/// Such as `7a`, `10 b`, `Q1` or `Klasse Blau`.
pub(super) fn is_class_name(name: &str) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        let short = r"\d\d?[ ._-]?[a-z]\d?|ef|q[1-4]|(inf|gk|lk)[ ._-]*(\d.*|[a-z])";
        Regex::new(&format!(r"(?i)^({short}|({CLASS_WORDS})[ ._\d-].*)$")).expect("the pattern is valid")
    });
    PATTERN.is_match(name)
}

/// Such as `Aufgabe 2`, `A1` or `3`.
pub(super) fn is_task_name(name: &str) -> bool {
    name.split_once(|each: char| each.is_ascii_digit()).is_some_and(|(front, rest)| match &plain_words(front)[..] {
        [] => rest.is_empty(),
        [word] => TASK_WORDS.contains(&&**word),
        _ => false,
    })
}

/// Such as `src`, `Mein Projekt` or `Aufgabe 2`: a part of one learner's work.
pub(super) fn is_parts_name(name: &str) -> bool {
    let is_usual = |word: &String| USUAL_WORDS.contains(&word.trim_end_matches(|each: char| each.is_ascii_digit()));
    is_task_name(name) || plain_words(name).iter().any(is_usual)
}

/// Such as `Anna Albers`, `Albers, Anna` or `anna.albers`.
pub(super) fn is_persons_name(name: &str) -> bool {
    let mut words = name.split([' ', ',', '.', '_']).filter(|word| !word.is_empty());
    words.clone().count() >= 2
        && words.all(|word| word.chars().count() > 1 && !word.contains(|each: char| each.is_ascii_digit()))
        && !is_class_name(name)
}

/// Moodle calls a download `COURSE-ASSIGNMENT-NUMBER`.
pub(super) fn is_downloads_name(name: &str) -> bool {
    name.matches('-').count() >= 2 && name.rsplit('-').next().is_some_and(super::moodle::is_number)
}
