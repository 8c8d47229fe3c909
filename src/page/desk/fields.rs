//! The keys of `exercise.toml` that the form offers, with their wording.

use crate::diagnostic::{Text, text};
use crate::page::answers;

answers! {
    /// How a value is written in the form. Each is a text there, and an empty one means "not set".
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) enum Control {
        Line,
        Prose,
        /// A list, one on each line.
        Lines,
        /// With a decimal point or comma.
        Number,
        /// `1-9`, or one number.
        Range,
        /// `true`.
        Flag,
        /// A flag in the form, and a list of editors in the file.
        Blocks,
        /// Names of [`aspects`], one on each line.
        Aspects,
        /// `1: 87, 2: 73`.
        Grades,
    }
}

pub(super) struct Key {
    /// With a dot behind the name of its section.
    pub path: &'static str,
    pub control: Control,
    pub label: Text,
    pub hint: Text,
}

pub(super) struct Section {
    pub heading: Text,
    pub keys: Vec<Key>,
}

macro_rules! keys {
    ($($path:literal $control:ident $german:literal $english:literal $(, $german_hint:literal $english_hint:literal)?;)*) => {
        vec![$(Key {
            path: $path,
            control: Control::$control,
            label: text!($german, $english),
            hint: None$(.or(Some(text!($german_hint, $english_hint))))?.unwrap_or_default(),
        }),*]
    };
}

/// The first section is the one that is always open.
pub(super) fn of_exercise() -> Vec<Section> {
    let task = keys! {
        "title" Line "Titel" "Title";
        "program" Line "Dateiname des Programms" "The program's file name";
        "task" Prose "Aufgabentext" "Task", "Markdown: **fett**, Listen mit -" "Markdown: **bold**, lists with -";
    };
    let help = keys! {
        "hints" Lines "Tipps" "Hints", "Einer je Zeile. Sie klappen nacheinander auf." "One on each line. They unfold one by one.";
        "editors" Blocks "Auch mit Blöcken lösbar" "Can be solved with blocks too";
    };
    let judging = keys! {
        "compare" Aspects "Was mit der Lösung verglichen wird" "What is compared with the solution";
        "points" Number "Punkte je Fall" "Points for each case", "Sonst 1" "Otherwise 1";
        "grades" Grades "Notenschlüssel" "Grades",
            "Note und Mindestprozent, etwa 1: 87, 2: 73, 6: 0" "Grade and least percentage, such as A: 87, B: 73, F: 0";
        "endless" Flag "Das Programm soll endlos laufen" "The program is meant to run for ever";
    };
    let rules = keys! {
        "rules.no_loops" Flag "Keine Schleifen" "No loops";
        "rules.recursion" Flag "Rekursion verlangen" "Require recursion";
        "rules.methods" Lines "Verlangte Methoden" "Required methods",
            "Eine je Zeile, etwa void rechtsUm()" "One on each line, such as void turnRight()";
        "rules.required" Lines "Muss vorkommen" "Has to be used",
            "Eins je Zeile, etwa for oder Thread" "One on each line, such as for or Thread";
        "rules.forbidden" Lines "Verboten" "Forbidden",
            "Eins je Zeile, etwa while oder Math.pow" "One on each line, such as while or Math.pow";
        "rules.points" Number "Punkte für die Regeln" "Points for the rules",
            "Ohne sie kostet ein Verstoß alle Punkte." "Without them, breaking a rule costs all points.";
    };
    vec![
        Section { heading: text!("Aufgabe", "Task"), keys: task },
        Section { heading: text!("Bewertung", "Judging"), keys: judging },
        Section { heading: text!("Regeln", "Rules"), keys: rules },
        Section { heading: text!("Tipps und Blöcke", "Hints and blocks"), keys: help },
    ]
}

/// The first section is the one that is always open.
pub(super) fn of_case() -> Vec<Section> {
    let basics = keys! {
        "name" Line "Name" "Name";
        "points" Number "Punkte" "Points";
        "hidden" Flag "Verdeckt" "Hidden", "Die Klasse sieht diesen Fall nicht." "The class does not see this case.";
    };
    let running = keys! {
        "input" Lines "Eingaben" "Input", "Eine je Zeile" "One on each line";
        "call" Line "Aufruf statt main" "A call in place of main", "Etwa potenz(2.0, -3)" "Such as potenz(2.0, -3)";
        "max_actions" Number "Erlaubte Befehle" "Commands allowed", "Sonst beliebig viele" "Otherwise any number";
        "seeds" Number "Läufe" "Runs", "Jeder mit anderem Zufall" "Each with other random numbers";
        "explore" Flag "Nach Fehlern zwischen Threads suchen" "Search for faults between threads";
        "compare" Aspects "Was in diesem Fall verglichen wird" "What is compared in this case";
    };
    let variations = keys! {
        "vary.more_columns" Range "Mehr Spalten" "More columns", "Etwa 0-4" "Such as 0-4";
        "vary.more_rows" Range "Mehr Reihen" "More rows", "Etwa 0-4" "Such as 0-4";
        "vary.grains" Range "Je Haufen" "In each heap", "Etwa 1-9" "Such as 1-9";
        "vary.mouth" Range "Im Maul" "In the mouth", "Etwa 0-5" "Such as 0-5";
        "vary.scatter" Flag "Haufen verstreuen" "Scatter the heaps";
        "vary.position" Flag "Anderer Startplatz" "Another starting tile";
        "vary.direction" Flag "Andere Blickrichtung" "Another direction";
        "vary.count" Number "Anzahl" "How many", "Sonst 5" "Otherwise 5";
        "vary.secret" Number "Dazu verdeckte" "Hidden ones besides", "Sonst ebenso viele" "Otherwise as many";
    };
    vec![
        Section { heading: Text::default(), keys: basics },
        Section { heading: text!("Eingaben, Aufruf und Grenzen", "Input, call and limits"), keys: running },
        Section { heading: text!("Variationen", "Variations"), keys: variations },
    ]
}

/// What `compare` can hold.
pub(super) fn aspects() -> [(&'static str, Text); 9] {
    [
        ("grains", text!("Körner auf den Kacheln", "Grains on the tiles")),
        ("mouth", text!("Körner im Maul", "Grains in the mouth")),
        ("position", text!("Standort", "Position")),
        ("direction", text!("Blickrichtung", "Direction")),
        ("visited", text!("Betretene Kacheln", "Tiles visited")),
        ("hamsters", text!("Weitere Hamster", "Further hamsters")),
        ("output", text!("Ausgabe, genau", "Output, exactly")),
        ("words", text!("Ausgabe, ohne Leerzeichen und Großschreibung", "Output, apart from spacing and case")),
        ("numbers", text!("Zahlen in der Ausgabe", "Numbers in the output")),
    ]
}
