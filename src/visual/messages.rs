//! What there is to say about picture programs.

use crate::diagnostic::{Message, catalogue};

pub(super) const NO_TRANSITION: &str = "NoTransitionFoundException";
pub(super) const NONDETERMINISTIC: &str = "IsNondeterministicException";
pub(super) const NO_NEXT: &str = "NoNextElementException";
pub(super) const NO_START: &str = "NoStartElementException";

/// The explanation of an exception that only pictures throw. Its `message` names the state, box or method.
pub(crate) fn of_exception(class: &str, message: &str) -> Option<Message> {
    match class {
        NO_TRANSITION => Some(no_arrow_fits()),
        NONDETERMINISTIC => Some(several_arrows_fit()),
        NO_NEXT => Some(no_next_box()),
        NO_START => Some(no_start_to_call(shortened(message))),
        _ => None,
    }
}

/// A name from a file, short enough for a message.
pub(super) fn shortened(name: &str) -> String {
    const MOST_CHARACTERS: usize = 60;
    match name.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}

catalogue! {
    damaged_picture(cause) {
        "Die Datei ist beschädigt: {cause}.", "The file is damaged: {cause}.";
        help "Nimm eine ältere Kopie, oder speichere sie noch einmal in dem Programm, aus dem sie stammt.",
            "Use an older copy, or save it again in the program that it came from."
    }
    picture_too_large(mebibytes, elements) {
        "Das Programm ist zu groß. Erlaubt sind {mebibytes} MiB und {elements} XML-Elemente.",
        "The program is too large. The limits are {mebibytes} MiB and {elements} XML elements."
    }
    picture_too_deep(levels) {
        "Hier stecken mehr als {levels} Blöcke oder Bedingungen ineinander.",
        "More than {levels} blocks or conditions lie inside one another here.";
        help "Lagere einen Teil in eine eigene Prozedur aus.", "Move a part into a procedure of its own."
    }
    picture_too_intricate() {
        "Das Programm ist zu groß oder zu verschachtelt, um zu laufen.", "The program is too large or too intricate to run.";
        help "Teile es in kleinere Teile auf.", "Split it into smaller parts."
    }
    too_many_boxes(method, most) {
        "`{method}` hat mehr als {most} Kästchen.", "`{method}` has more than {most} boxes.";
        help "Lagere einen Teil in ein Unterprogramm aus.", "Move a part into a subprogram."
    }
    picture_without_main() {
        "Es fehlt die Prozedur `main`, mit der das Programm beginnt.", "The procedure `main`, where the program starts, is missing."
    }
    name_taken(name) {
        "Den Namen `{name}` gibt es schon.", "The name `{name}` is already in use."
    }
    bad_method_name(name) {
        "`{name}` geht nicht als Name.", "`{name}` will not do as a name.";
        help "Nimm Buchstaben ohne Umlaute, Ziffern und `_`. Vorn steht keine Ziffer, und Wörter von Java wie `if` sind vergeben.",
            "Use the letters a to z, digits and `_`. No digit comes first, and Java's own words such as `if` are taken."
    }
    unknown_procedure(name, method) {
        "`{method}` ruft die Prozedur `{name}` auf, aber die gibt es nicht.", "`{method}` calls the procedure `{name}`, but there is none of that name."
    }
    unknown_function(name, method) {
        "`{method}` fragt die Funktion `{name}`, aber die gibt es nicht.", "`{method}` asks the function `{name}`, but there is none of that name."
    }
    misplaced_block(name, method) {
        "Der Block `{name}` in `{method}` passt nicht an seine Stelle.", "The block `{name}` in `{method}` does not fit where it is.";
        help "Bedingungen gehören in die Lücken für Bedingungen, Anweisungen untereinander.",
            "Conditions belong in the slots for conditions, and statements below one another."
    }
    unknown_state(from, to) {
        "Ein Pfeil führt vom Zustand `{from}` zum Zustand `{to}`, aber den gibt es nicht.",
        "An arrow leads from the state `{from}` to the state `{to}`, but there is none of that name."
    }
    label_without_condition(from, to) {
        "Am Pfeil von `{from}` nach `{to}` fehlt eine Bedingung.", "The arrow from `{from}` to `{to}` lacks a condition.";
        help "Soll er immer passen, nimm ε.", "If it should always fit, use ε."
    }
    unknown_command(name, place) {
        "{place}: `{name}` kennt der Hamster nicht.", "{place}: The hamster does not know `{name}`.";
        help "Er kann `vor`, `linksUm`, `nimm` und `gib`, und er prüft `vornFrei`, `kornDa` und `maulLeer`.",
            "It can do `vor`, `linksUm`, `nimm` and `gib`, and it tests `vornFrei`, `kornDa` and `maulLeer`."
    }
    unknown_box(id) {
        "Ein Pfeil hängt am Kästchen Nr. {id}, aber das gibt es in seinem Plan nicht.",
        "An arrow is tied to box no. {id}, but its chart has no such box."
    }
    no_start_state() {
        "Der Automat hat keinen Startzustand, also tut er nichts.", "The automaton has no start state, so it does nothing."
    }
    no_start_box(method) {
        "`{method}` hat kein Kästchen `Start`.", "`{method}` has no `Start` box."
    }
    missing_arrow(place, arrow) {
        "{place}: Hier fehlt {arrow}.", "{place}: It has no {arrow}.";
        help "Das Programm läuft, so weit es kommt.", "The program runs as far as it can."
    }
    no_arrow_fits() {
        "Kein Pfeil passt, und das ist kein Endzustand.", "No arrow fits, and this is not a final state.";
        help "Ergänze einen Pfeil für diesen Fall, oder mache den Zustand zum Endzustand.",
            "Add an arrow for this case, or make the state a final one."
    }
    several_arrows_fit() {
        "Mehrere Bedingungen passen zugleich, aber der Automat ist deterministisch.",
        "Several conditions hold at once, but the automaton is deterministic.";
        help "Ändere die Bedingungen so, dass sie einander ausschließen.", "Change the conditions so that they exclude each other."
    }
    no_next_box() {
        "Von hier führt kein Pfeil weiter.", "No arrow leads on from here.";
        help "Jeder Weg muss bei `Stop` enden.", "Every path must end at `Stop`."
    }
    no_start_to_call(method) {
        "`{method}` hat kein Kästchen `Start` und lässt sich deshalb nicht aufrufen.", "`{method}` has no `Start` box, so it cannot be called."
    }
    not_a_picture() {
        "Das ist kein Blockprogramm, kein Automat und kein Programmablaufplan.", "This is not a block program, an automaton or a flowchart.";
        help "Nur diese drei lassen sich in Java umwandeln.", "Only these three can be turned into Java."
    }
}
