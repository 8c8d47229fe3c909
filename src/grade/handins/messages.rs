//! What is said of a download whose learners are not certain.

use crate::diagnostic::catalogue;

catalogue! {
    unreadable_hand_ins(path, cause) {
        "`{path}` lässt sich nicht öffnen: {cause}.", "`{path}` cannot be opened: {cause}."
    }
    nothing_matches(pattern, path, names) {
        "Auf `--each {pattern}` passt nichts in `{path}`.", "Nothing in `{path}` matches `--each {pattern}`.";
        help "Darin liegt: {names}.", "It holds: {names}."
    }
    maybe_a_class(path, pattern) {
        "`{path}` zählt als eine Abgabe, könnte aber auch eine Klasse sein.",
        "`{path}` counts as one hand-in, but could be a class.";
        help "Mit `--each \"{pattern}\"` ist jeder Eintrag darin eine Abgabe. `--single` bestätigt die eine.",
            "With `--each \"{pattern}\"` each entry in it is a learner. `--single` confirms the one."
    }
    maybe_one_learner(path, pattern) {
        "`{path}` zählt als Klasse, könnte aber auch eine einzige Abgabe sein.",
        "`{path}` counts as a class, but could be one learner's work.";
        help "Mit `--single` ist es eine Abgabe. `--each \"{pattern}\"` bestätigt die Klasse.",
            "With `--single` it is one hand-in. `--each \"{pattern}\"` confirms the class."
    }
    maybe_not_tasks(path, pattern) {
        "Die Ordner in `{path}` zählen als Aufgaben, und gleiche Namen darin als eine Abgabe.",
        "The folders in `{path}` count as tasks, and the same name in them as one learner.";
        help "Mit `--each \"{pattern}\"` ist jeder Ordner eine Abgabe, und mit `--single` alles zusammen.",
            "With `--each \"{pattern}\"` each folder is one learner, and with `--single` all of it is."
    }
    maybe_classes(names, pattern) {
        "Als je eine Abgabe zählt, was auch eine Klasse sein könnte: {names}.",
        "What could be a class counts as one hand-in each: {names}.";
        help "Mit `--each \"{pattern}/*\"` ist jeder Eintrag darin eine Abgabe. `--each \"{pattern}\"` bestätigt es so, wie es ist.",
            "With `--each \"{pattern}/*\"` each entry inside is a learner. `--each \"{pattern}\"` confirms it as it is."
    }
    maybe_learners(names, pattern) {
        "Als Klassen zählen {names}.", "These count as classes: {names}.";
        help "Mit `--each \"{pattern}\"` ist jede eine Abgabe. `--each \"{pattern}/*\"` bestätigt die Klassen.",
            "With `--each \"{pattern}\"` each is one learner. `--each \"{pattern}/*\"` confirms the classes."
    }
    nobodys_files(names, pattern) {
        "Zu keiner Abgabe gehört: {names}.", "No learner's own: {names}.";
        help "Mit `--each \"{pattern}\"` bekommt jeder Eintrag eine Zeile.", "With `--each \"{pattern}\"` every entry gets a row."
    }
    unmatched_programs(names) {
        "Programme, auf die `--each` nicht passt, werden nicht gewertet: {names}.",
        "Programs that `--each` does not match are not graded: {names}."
    }
    several_assignments(names, pattern) {
        "Der Download enthält mehrere Aufgaben, und gewertet wird das Beste aus allen: {names}.",
        "The download holds several assignments, and the best of them all counts: {names}.";
        help "Wähle eine, etwa mit `--each \"{pattern}\"`, oder gib der Aufgabe deren Namen als `title`.",
            "Choose one, as with `--each \"{pattern}\"`, or give the exercise its name as `title`."
    }
}
