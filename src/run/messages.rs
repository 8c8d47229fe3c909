//! What a run can have to say.

use crate::diagnostic::catalogue;

catalogue! {
    class_is_no_program() {
        "Diese Datei enthält eine Klasse und kein Programm.", "This file holds a class, not a program.";
        help "Starte das Programm, das die Klasse benutzt: die Datei mit `void main()`.",
            "Run the program that uses the class: the file with `void main()`."
    }
    built_in_misspelt(name, similar) {
        "`{name}` ist weder eine Datei noch ein eingebautes Programm.", "`{name}` is neither a file nor a built-in program.";
        help "Meinst du `{similar}`?", "Did you mean `{similar}`?"
    }
    territory_is_no_program() {
        "Diese Datei ist ein Territorium und kein Programm.", "This file is a territory, not a program.";
        help "Nenne zuerst das Programm: `hamster run PROGRAMM.ham TERRITORIUM.ter`. Mit `hamster show` siehst du ein Territorium.",
            "Name the program first: `hamster run PROGRAM.ham TERRITORY.ter`. `hamster show` draws a territory."
    }
    wall_in_front(who, tile, facing, wall, to) {
        "{who} steht auf Kachel {tile} mit Blick nach {facing} und soll vorgehen, aber auf {wall} ist eine Mauer.",
        "{who} stands on tile {tile}, facing {facing}, and is to move forward, but there is a wall on {wall}.";
        help "Frage vorher, ob der Weg frei ist: `if ({to}vornFrei()) {{ {to}vor(); }}`",
            "Ask first whether the way is clear: `if ({to}vornFrei()) {{ {to}vor(); }}`"
    }
    tile_empty(who, tile, facing, to) {
        "{who} steht auf Kachel {tile} mit Blick nach {facing} und soll ein Korn nehmen, aber dort liegt keines.",
        "{who} stands on tile {tile}, facing {facing}, and is to pick up a grain, but there is none.";
        help "Frage vorher, ob ein Korn da ist: `if ({to}kornDa()) {{ {to}nimm(); }}`",
            "Ask first whether a grain is there: `if ({to}kornDa()) {{ {to}nimm(); }}`"
    }
    mouth_empty(who, tile, facing, to) {
        "{who} steht auf Kachel {tile} mit Blick nach {facing} und soll ein Korn ablegen, aber sein Maul ist leer.",
        "{who} stands on tile {tile}, facing {facing}, and is to put down a grain, but its mouth is empty.";
        help "Frage vorher, ob er ein Korn hat: `if (!{to}maulLeer()) {{ {to}gib(); }}`",
            "Ask first whether it has a grain: `if (!{to}maulLeer()) {{ {to}gib(); }}`"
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
    hamster_not_initialised() {
        "Dieser Hamster bekommt einen Befehl, steht aber noch nicht im Territorium.",
        "This hamster is given a command, but it is not in the territory yet.";
        help "Rufe vorher `init(reihe, spalte, blickrichtung, koerner)` auf, oder erzeuge ihn gleich mit diesen vier Werten.",
            "Call `init(row, column, direction, grains)` first, or create it with these four values."
    }
    null_value(what) {
        "{what} ist hier `null`: Es gibt kein Objekt, mit dem das Programm arbeiten könnte.",
        "{what} is `null` here: there is no object for the program to work with.";
        help "Weise vorher ein Objekt zu, etwa mit `new`, oder frage mit `!= null`, ob es eines gibt. Auch ein neues Array von Objekten enthält nur `null`.",
            "Assign an object first, as with `new`, or ask with `!= null` whether there is one. A new array of objects holds only `null`, too."
    }
    index_out_of_bounds(index, what, length, last) {
        "Den Index {index} gibt es nicht, denn {what} hat die Länge {length}.",
        "There is no index {index}, since {what} has the length {length}.";
        help "Gezählt wird ab 0, also gehen die Indizes von 0 bis {last}. In einer Schleife heißt es `<` und nicht `<=` vor der Länge.",
            "Counting starts at 0, so the indices go from 0 to {last}. A loop needs `<`, not `<=`, before the length."
    }
    index_in_nothing(index, what) {
        "Den Index {index} gibt es nicht, denn {what} ist leer.", "There is no index {index}, since {what} is empty.";
        help "Frage vorher, ob die Länge größer als 0 ist.", "Ask first whether the length is more than 0."
    }
    division_by_zero(what) {
        "Durch 0 kann man nicht teilen, und {what} ist hier 0.", "Nothing can be divided by 0, and {what} is 0 here.";
        help "Frage vor `/` und `%` mit `!= 0`, ob der Teiler passt.", "Before `/` and `%`, check the divisor with `!= 0`."
    }
    stack_overflow() {
        "Zu viele Methodenaufrufe stecken ineinander. Wahrscheinlich endet eine Rekursion nie.",
        "Too many method calls are inside one another. Probably a recursion never ends.";
        help "Eine Rekursion braucht einen Fall, in dem sie sich nicht wieder aufruft, und muss diesem Fall näher kommen.",
            "A recursion needs a case in which it does not call itself again, and must get closer to that case."
    }
    out_of_memory(mebibytes) {
        "Das Programm braucht mehr Speicher, als es bekommen kann.", "The program needs more memory than it can have.";
        help "Ist ein Array viel zu groß, oder wächst eine Liste oder ein Text ohne Ende? Platz ist für {mebibytes} MiB.",
            "Is an array far too large, or does a list or a text grow without end? There is room for {mebibytes} MiB."
    }
    uncaught_exception(class, detail) {
        "`{class}` wurde geworfen und nicht gefangen{detail}", "`{class}` was thrown and not caught{detail}";
        help "Behebe die Ursache, oder fange den Fehler mit `try {{ … }} catch ({class} e) {{ … }}`.",
            "Mend the cause, or catch the error with `try {{ … }} catch ({class} e) {{ … }}`."
    }
    rust_error(error) {
        "Das Programm hat einen Fehler zurückgegeben: {error}", "The program has returned an error: {error}"
    }
    deadlock() {
        "Verklemmung: Kein Thread kommt weiter, weil Sperren nie mehr frei werden.",
        "Deadlock: no thread can go on, because locks will never be released.";
        help "Fordere Sperren in allen Threads in derselben Reihenfolge an, und gib jede wieder frei.",
            "Take locks in the same order in every thread, and release each one again."
    }
    endless_wait() {
        "Alle Threads warten, und keiner ist mehr da, der sie wecken könnte.",
        "All threads are waiting, and none is left to wake them.";
        help "Zu jedem Warten gehört ein Wecken, etwa `notifyAll()` zu `wait()`. Kommt es zu früh oder gar nicht?",
            "Each wait needs a wake-up, as `wait()` needs `notifyAll()`. Does it come too early, or never?"
    }
    idle_workers() {
        "Das Programm endet nicht, weil ein Executor oder ein Timer noch auf Aufgaben wartet.",
        "The program does not end, because an executor or a timer is still waiting for tasks.";
        help "Rufe am Ende `shutdown()` am Executor auf, oder `cancel()` am Timer.",
            "At the end, call `shutdown()` on the executor, or `cancel()` on the timer."
    }
    internal_error(version, detail) {
        "Das ist ein Fehler in hamster {version} selbst, nicht in deinem Programm: {detail}",
        "This is a fault in hamster {version} itself, not in your program: {detail}";
        help "Bitte melde ihn, mit dieser Meldung und deinen Dateien.", "Please report it, with this message and your files."
    }
    action_limit(actions) {
        "Das Programm hat die Grenze von {actions} Aktionen erreicht.", "The program has reached the limit of {actions} actions.";
        help "Vielleicht endet eine Schleife nie. Wenn das Programm einfach mehr braucht, erhöhe die Grenze mit `--max-actions`.",
            "Perhaps a loop never ends. If the program simply needs more, raise the limit with `--max-actions`."
    }
    step_limit(steps, more) {
        "Das Programm rechnet nach {steps} Rechenschritten noch immer.", "The program is still computing after {steps} steps.";
        help "Wenn es einfach mehr braucht, erlaube mehr: `--max-steps {more}`, oder `--max-steps 0` für keine Grenze. Sonst endet vielleicht eine Schleife nie.",
            "If it simply needs more, allow more: `--max-steps {more}`, or `--max-steps 0` for no limit. Otherwise perhaps a loop never ends."
    }
    endless_loop(reason) {
        "Diese Schleife endet nie: {reason}", "This loop can never end: {reason}";
        help "In der Schleife muss etwas geschehen, wodurch ihre Bedingung irgendwann falsch wird.",
            "Something inside the loop must make its condition false sooner or later."
    }
    output_limit(mebibytes) {
        "Das Programm hat mehr als {mebibytes} MiB Text ausgegeben.", "The program has written more than {mebibytes} MiB of text.";
        help "Vielleicht endet eine Schleife nie. Diese Grenze ist fest.", "Perhaps a loop never ends. This limit is fixed."
    }
    hamster_limit(most) {
        "Das Programm erzeugt mehr als {most} Hamster.", "The program creates more than {most} hamsters.";
        help "Vielleicht endet eine Schleife nie. Diese Grenze ist fest.", "Perhaps a loop never ends. This limit is fixed."
    }
    thread_limit(most) {
        "Das Programm startet mehr als {most} Threads zugleich.", "The program starts more than {most} threads at once.";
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
