//! What a run can have to say.

use crate::diagnostic::catalogue;

catalogue! {
    class_is_no_program() {
        "Diese Datei enthält eine Klasse und kein Programm.", "This file holds a class, not a program.";
        help "Starte das Programm, das die Klasse benutzt: die Datei mit `void main()`.",
            "Run the program that uses the class: the file with `void main()`."
    }
    territory_is_no_program() {
        "Diese Datei ist ein Territorium und kein Programm.", "This file is a territory, not a program.";
        help "Nenne zuerst das Programm: `hamster run PROGRAMM.ham TERRITORIUM.ter`. Mit `hamster show` siehst du ein Territorium.",
            "Name the program first: `hamster run PROGRAM.ham TERRITORY.ter`. `hamster show` draws a territory."
    }
    wall_in_front(who, tile, facing, wall) {
        "{who} steht auf Kachel {tile} mit Blick nach {facing} und soll vorgehen, aber auf {wall} ist eine Mauer.",
        "{who} stands on tile {tile}, facing {facing}, and is to move forward, but there is a wall on {wall}.";
        help "Frage vorher, ob der Weg frei ist: `if (vornFrei()) {{ vor(); }}`",
            "Ask first whether the way is clear: `if (vornFrei()) {{ vor(); }}`"
    }
    tile_empty(who, tile, facing) {
        "{who} steht auf Kachel {tile} mit Blick nach {facing} und soll ein Korn nehmen, aber dort liegt keines.",
        "{who} stands on tile {tile}, facing {facing}, and is to pick up a grain, but there is none.";
        help "Frage vorher, ob ein Korn da ist: `if (kornDa()) {{ nimm(); }}`",
            "Ask first whether a grain is there: `if (kornDa()) {{ nimm(); }}`"
    }
    mouth_empty(who, tile, facing) {
        "{who} steht auf Kachel {tile} mit Blick nach {facing} und soll ein Korn ablegen, aber sein Maul ist leer.",
        "{who} stands on tile {tile}, facing {facing}, and is to put down a grain, but its mouth is empty.";
        help "Frage vorher, ob er ein Korn hat: `if (!maulLeer()) {{ gib(); }}`",
            "Ask first whether it has a grain: `if (!maulLeer()) {{ gib(); }}`"
    }
    too_many_grains(most) {
        "Auf eine Kachel und in ein Maul passen höchstens {most} Körner.", "A tile or a mouth holds at most {most} grains."
    }
    start_on_wall(tile) {
        "Ein neuer Hamster soll auf Kachel {tile} starten, aber dort ist eine Mauer.",
        "A new hamster is to start on tile {tile}, but there is a wall.";
        help "Reihen und Spalten zählen ab 0, und außerhalb des Territoriums ist überall Mauer.",
            "Rows and columns count from 0, and everything outside the territory is wall."
    }
    action_limit(actions) {
        "Das Programm hat die Grenze von {actions} Aktionen erreicht.", "The program has reached the limit of {actions} actions.";
        help "Vielleicht endet eine Schleife nie. Wenn das Programm einfach mehr braucht, erhöhe die Grenze mit `--max-actions`.",
            "Perhaps a loop never ends. If the program simply needs more, raise the limit with `--max-actions`."
    }
    step_limit(steps) {
        "Das Programm ist nach {steps} Rechenschritten noch nicht fertig.", "The program is still not done after {steps} steps.";
        help "Vielleicht endet eine Schleife nie. Wenn das Programm einfach mehr braucht, hebt `--max-steps 0` die Grenze auf.",
            "Perhaps a loop never ends. If the program simply needs more, `--max-steps 0` lifts the limit."
    }
    output_limit(mebibytes) {
        "Das Programm hat mehr als {mebibytes} MiB Text ausgegeben.", "The program has written more than {mebibytes} MiB of text.";
        help "Vielleicht endet eine Schleife nie. Diese Grenze ist fest.", "Perhaps a loop never ends. This limit is fixed."
    }
    hamster_limit(most) {
        "Das Programm erzeugt mehr als {most} Hamster.", "The program creates more than {most} hamsters.";
        help "Vielleicht endet eine Schleife nie. Diese Grenze ist fest.", "Perhaps a loop never ends. This limit is fixed."
    }
    no_input() {
        "Das Programm will noch eine Zeile lesen, aber die Eingabe ist zu Ende.",
        "The program wants to read another line, but the input has ended.";
        help "Gib für jede Frage des Programms eine Zeile ein.", "Give one line for each of the program's questions."
    }
    input_is_no_number(line) {
        "Die Eingabe `{line}` ist keine ganze Zahl. Das Programm rechnet mit 0 weiter.",
        "The input `{line}` is not a whole number. The program goes on with 0.";
        help "Gib nur Ziffern ein, etwa `12` oder `-3`.", "Type digits only, such as `12` or `-3`."
    }
}
