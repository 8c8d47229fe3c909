//! What can be wrong with a `.ter` file.

use crate::diagnostic::catalogue;

catalogue! {
    territory_empty() {
        "Die Datei ist leer.", "The file is empty.";
        help "Ein Territorium beginnt mit der Zahl der Spalten und, in der nächsten Zeile, der Zahl der Reihen.",
            "A territory starts with the number of columns and, on the next line, the number of rows."
    }
    territory_of_other_simulator() {
        "Diese Datei ist ein Java-Objektstrom aus einem anderen Hamster-Simulator.",
        "This file is a Java object stream from another hamster simulator.";
        help "Lesbar sind nur Territorien im Textformat. Baue das Territorium mit `hamster open` neu.",
            "Only territories in the text format can be read. Build the territory anew with `hamster open`."
    }
    program_is_no_territory() {
        "Diese Datei ist ein Programm und kein Territorium.", "This file is a program, not a territory.";
        help "Das Programm kommt zuerst: `hamster run PROGRAMM.ham TERRITORIUM.ter`.",
            "The program comes first: `hamster run PROGRAM.ham TERRITORY.ter`."
    }
    territory_header() {
        "Hier muss die Größe des Territoriums stehen.", "The size of the territory must stand here.";
        help "Schreibe die Zahl der Spalten und darunter die Zahl der Reihen, jede in Ziffern und allein in ihrer Zeile.",
            "Write the number of columns and below it the number of rows, each in digits and alone on its line."
    }
    territory_size(what, most) {
        "Ein Territorium hat 1 bis {most} {what}.", "A territory has 1 to {most} {what}.";
        help "Schreibe hier eine Zahl von 1 bis {most}.", "Write a number from 1 to {most} here."
    }
    territory_rows_missing(found, rows) {
        "Hier endet das Gitter, aber es hat erst {found} von {rows} Reihen.",
        "The grid ends here, but it has only {found} of {rows} rows.";
        help "Ergänze die fehlenden Reihen (eine leere Zeile ist eine leere Reihe) oder ändere oben die Zahl der Reihen.",
            "Add the missing rows (an empty line is an empty row), or change the number of rows at the top."
    }
    territory_extra_row(rows) {
        "Das Gitter hat mehr als die {rows} Reihen, die oben angegeben sind.",
        "The grid has more than the {rows} rows that are given at the top.";
        help "Ändere oben die Zahl der Reihen oder entferne eine Reihe. Auch eine leere Zeile zählt als Reihe.",
            "Change the number of rows at the top, or remove a row. An empty line counts as a row too."
    }
    territory_tab() {
        "Bei einem Tabulator ist unklar, für wie viele Kacheln er steht.", "It is unclear how many tiles a tab stands for.";
        help "Schreibe für jede leere Kachel ein Leerzeichen.", "Write one space for each empty tile."
    }
    territory_unknown_tile(sign) {
        "`{sign}` ist keine Kachel.", "`{sign}` is not a tile.";
        help "Schreibe `#` für eine Mauer, `*` für Körner, ein Leerzeichen für eine leere Kachel und `^`, `>`, `v` oder `<` für den Hamster.",
            "Write `#` for a wall, `*` for grains, a space for an empty tile, and `^`, `>`, `v` or `<` for the hamster."
    }
    territory_without_hamster() {
        "Das Gitter zeigt keinen Hamster, und oben links, wo er dann startet, steht eine Mauer.",
        "The grid shows no hamster, and there is a wall at the top left, where it would start.";
        help "Schreibe `>` auf eine freie Kachel, und unter dem Gitter eine Zeile mit den Körnern auf dieser Kachel.",
            "Write `>` on a free tile, and below the grid a line with the grains on that tile."
    }
    territory_count(most) {
        "Hier muss eine Anzahl von Körnern stehen.", "A number of grains must stand here.";
        help "Schreibe eine ganze Zahl von 0 bis {most}, allein in ihrer Zeile.",
            "Write a whole number from 0 to {most}, alone on its line."
    }
    territory_counts_missing(found, needed) {
        "Unter dem Gitter stehen nur {found} von {needed} Zahlen.", "Only {found} of {needed} numbers stand below the grid.";
        help "Schreibe je eine Zeile für jeden `*` und für die Kachel des Hamsters (auch 0), Reihe für Reihe, und zuletzt die Körner im Maul.",
            "Write one line for each `*` and for the hamster's tile (even 0), row by row, and last the grains in the mouth."
    }
    territory_row_too_long(columns) {
        "Das Territorium hat nur {columns} Spalten. Was dahinter steht, zählt nicht.",
        "The territory has only {columns} columns. Whatever stands behind them is ignored.";
        help "Kürze zu lange Reihen oder ändere oben die Zahl der Spalten.",
            "Shorten the rows that are too long, or change the number of columns at the top."
    }
    territory_several_hamsters() {
        "Das Gitter zeigt mehrere Hamster. Nur der letzte zählt.", "The grid shows several hamsters. Only the last one counts.";
        help "Ersetze diesen durch `*`. Weitere Hamster erzeugt das Programm.",
            "Replace this one with `*`. Further hamsters are created by the program."
    }
    territory_surplus() {
        "Was nach den Körnern im Maul steht, zählt nicht.", "Whatever follows the grains in the mouth is ignored.";
        help "Lösche den Rest, oder prüfe, ob im Gitter ein `*` fehlt.",
            "Delete the rest, or check whether a `*` is missing in the grid."
    }
}
