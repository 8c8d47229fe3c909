//! What can be wrong with an exercise.

use crate::diagnostic::catalogue;

catalogue! {
    not_an_exercise(folder) {
        "`{folder}` ist kein Ordner mit einer Aufgabe.", "`{folder}` is not a folder with an exercise.";
        help "Eine Aufgabe ist ein Ordner mit `loesung.ham` und Territorien. `hamster exercises` zeigt Beispiele.",
            "An exercise is a folder with `solution.ham` and territories. `hamster exercises` lists examples."
    }
    no_solution(folder) {
        "In `{folder}` fehlt die Musterlösung.", "`{folder}` has no model solution.";
        help "Nenne sie `loesung.ham` oder `solution.ham`.", "Name it `solution.ham` or `loesung.ham`."
    }
    two_solutions(one, other) {
        "`{one}` und `{other}` könnten beide die Musterlösung sein.",
        "Both `{one}` and `{other}` could be the model solution.";
        help "Benenne eine um, oder wähle in `exercise.toml`: solution = \"{one}\"",
            "Rename one, or choose in `exercise.toml`: solution = \"{one}\""
    }
    no_cases(folder) {
        "In `{folder}` liegt kein Territorium.", "`{folder}` has no territory.";
        help "Lege mindestens eine `.ter`-Datei dazu, oder schreibe ein `[[case]]` in `exercise.toml`.",
            "Add at least one `.ter` file, or write a `[[case]]` in `exercise.toml`."
    }
    solution_fails(case, reason) {
        "Die Musterlösung besteht den Fall `{case}` nicht: {reason}",
        "The model solution fails the case `{case}`: {reason}"
    }
    solution_breaks_rule(reason) {
        "Die Musterlösung verletzt eine Regel: {reason}", "The model solution breaks a rule: {reason}"
    }
    too_many_trials(runs, tiles) {
        "Variationen und Seeds ergeben mehr als {runs} Läufe oder {tiles} Kacheln.",
        "Variations and seeds add up to more than {runs} runs or {tiles} tiles.";
        help "Verringere `count` oder `seeds`.", "Lower `count` or `seeds`."
    }
    bad_toml(detail) {
        "Das ist kein gültiges TOML ({detail}).", "This is not valid TOML: {detail}.";
        help "Eine Zeile sieht so aus: title = \"Text\". Nimm gerade Anführungszeichen, einen Punkt in Zahlen und / in Pfaden.",
            "A line looks like this: title = \"text\". Use straight quotation marks, a point in numbers and / in paths."
    }
    missing_format(format) {
        "Es fehlt die Version des Formats.", "The version of the format is missing.";
        help "Schreibe in die erste Zeile: format = {format}", "Write on the first line: format = {format}"
    }
    unknown_format(format) {
        "Dieses hamster kennt nur die Formate bis {format}.", "This hamster knows only the formats up to {format}.";
        help "Die Aufgabe braucht wohl eine neuere Version.", "The exercise probably needs a newer version."
    }
    needs_format_2(word) {
        "`{word}` gibt es erst im Format 2.", "`{word}` exists only from format 2 on.";
        help "Schreibe in die erste Zeile: format = 2", "Write on the first line: format = 2"
    }
    misspelt_term(word, similar) {
        "`{word}` ist weder ein Schlüsselwort noch eine Klasse oder Methode.", "`{word}` names no keyword, class or method.";
        help "Meinst du `{similar}`?", "Did you mean `{similar}`?"
    }
    unknown_term(word) {
        "`{word}` ist weder ein Schlüsselwort noch eine Klasse oder Methode.", "`{word}` names no keyword, class or method.";
        help "Möglich sind etwa `while`, `new Hamster`, `Math`, `Math.pow` und `gib`.",
            "Possible are words such as `while`, `new Hamster`, `Math`, `Math.pow` and `gib`."
    }
    ignored_term(word) {
        "`{word}` in `forbidden` verbietet im Format 1 nichts.", "In format 1, `{word}` in `forbidden` forbids nothing.";
        help "Schreibe in die erste Zeile: format = 2", "Write on the first line: format = 2"
    }
    points_without_rules() {
        "Es gibt keine Regel, mit der sich diese Punkte verdienen lassen.", "There is no rule by which to earn these points.";
        help "Sind es die Punkte eines Falls, gehören sie vor die erste Zeile mit [eckigen Klammern].",
            "If they are a case's points, they belong above the first line in [square brackets]."
    }
    call_fails(call, reason) {
        "Der Aufruf `{call}` passt nicht zur Musterlösung: {reason}", "The call `{call}` does not fit the model solution: {reason}"
    }
    bad_picture(path) {
        "`{path}` ist kein Bild im Ordner der Aufgabe.", "`{path}` is not a picture in the exercise's folder.";
        help "Möglich sind PNG, JPEG, GIF, WebP und SVG.", "Possible are PNG, JPEG, GIF, WebP and SVG."
    }
    empty_program_passes(cases, mend) {
        "Ein leeres Programm besteht {cases}.", "An empty program passes {cases}.";
        help "{mend}", "{mend}"
    }
    starter_passes(cases, mend) {
        "Die unveränderte Vorlage (`starter`) besteht {cases}.", "The untouched `starter` passes {cases}.";
        help "{mend}", "{mend}"
    }
    stray_settings(file) {
        "`{file}` wird nicht gelesen.", "`{file}` is not read.";
        help "Die Einstellungen einer Aufgabe heißen `exercise.toml`.", "An exercise's settings are called `exercise.toml`."
    }
    misspelt_setting(word, similar) {
        "`{word}` gibt es hier nicht.", "There is no `{word}` here.";
        help "Meinst du `{similar}`?", "Did you mean `{similar}`?"
    }
    unknown_setting(word, known) {
        "`{word}` gibt es hier nicht.", "There is no `{word}` here.";
        help "Möglich sind: {known}.", "Possible are: {known}."
    }
    misplaced_setting(key) {
        "`{key}` gehört nicht in diesen Abschnitt.", "`{key}` does not belong in this section.";
        help "Schreibe es an den Anfang der Datei, vor die erste Zeile mit [eckigen Klammern].",
            "Move it to the top of the file, above the first line in [square brackets]."
    }
    bad_setting(wanted) {
        "Hier muss {wanted} stehen.", "This must be {wanted}."
    }
    nothing_checked() {
        "So wird nichts geprüft.", "This would check nothing.";
        help "Nenne in `compare` mindestens eine Sache, oder gib einen `checker` an.",
            "Name at least one thing in `compare`, or give a `checker`."
    }
    nothing_varied(keys) {
        "So wird nichts variiert.", "This would vary nothing.";
        help "Möglich sind: {keys}.", "Possible are: {keys}."
    }
    damaged_pack(file, detail) {
        "`{file}` ist beschädigt oder zu neu ({detail}).", "`{file}` is damaged or too new ({detail}).";
        help "Hole dir die Aufgabe noch einmal.", "Get a fresh copy of the exercise."
    }
    all_cases_hidden() {
        "Alle Fälle sind verdeckt, das Paket wäre also leer.", "Every case is hidden, so the pack would be empty."
    }
    pack_holds_solution(file) {
        "`{file}` ist die Musterlösung und darf nicht ins Paket.",
        "`{file}` is the model solution, which must stay out of the pack."
    }
    names_collide(one, other) {
        "`{one}` und `{other}` wären unter Windows und macOS dieselbe Datei.",
        "On Windows and macOS, `{one}` and `{other}` would be the same file.";
        help "Benenne eine der beiden um.", "Rename one of them."
    }
    sheet_with_cases(key) {
        "`{key}` gehört in die `exercise.toml` einer Aufgabe, nicht in die des Blatts.",
        "`{key}` belongs in the `exercise.toml` of a task, not in the sheet's.";
        help "Ein Blatt kennt: format, title, task, grades.", "A sheet knows: format, title, task, grades."
    }
    not_a_task(folder) {
        "`{folder}` zählt nicht als Aufgabe des Blatts.", "`{folder}` does not count as a task of the sheet.";
        help "Eine Aufgabe braucht `exercise.toml`, oder `loesung.ham` und ein Territorium.",
            "A task needs an `exercise.toml`, or `solution.ham` and a territory."
    }
    unused_grades() {
        "Die `grades` einzelner Aufgaben gelten nicht für das Blatt.", "The `grades` of single tasks do not hold for the sheet.";
        help "Schreibe `format = 2` und `grades` in eine `exercise.toml` neben den Ordnern der Aufgaben.",
            "Write `format = 2` and `grades` into an `exercise.toml` beside the tasks' folders."
    }
    already_a_pack(folder) {
        "`{folder}` ist schon ein Paket.", "`{folder}` is a pack already."
    }
}
