//! What the search of schedules can have to say.

use crate::diagnostic::catalogue;

catalogue! {
    data_race(what, first, second) {
        "Wettlauf um {what}: {first}, und {second}. Nichts legt fest, was davon zuerst geschieht.",
        "Data race on {what}: {first}, and {second}. Nothing decides which of the two comes first.";
        help "Lege beide Zugriffe in `synchronized` mit demselben Objekt, oder warte mit `join()` auf den anderen Thread. Für eine Variable, die nur gesetzt und abgefragt wird, genügt `volatile`.",
            "Put both accesses into `synchronized` on the same object, or wait for the other thread with `join()`. For a variable that is only set and tested, `volatile` is enough."
    }
    schedule_unreadable() {
        "Das ist keine Reihenfolge von `hamster explore`.", "This is not a schedule from `hamster explore`.";
        help "Kopiere den ganzen Text hinter `--schedule`.", "Copy the whole text after `--schedule`."
    }
    schedule_of_other_program() {
        "Diese Reihenfolge gehört zu einem anderen Programm, einem anderen Territorium oder einer anderen Version von hamster.",
        "This schedule belongs to another program, another territory or another version of hamster.";
        help "Suche nach jeder Änderung neu mit `hamster explore`.", "After each change, search again with `hamster explore`."
    }
}
