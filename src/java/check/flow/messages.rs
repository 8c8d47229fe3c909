//! What flow analysis says.

crate::diagnostic::catalogue! {
    variable_without_value(name, value) {
        "`{name}` hat hier noch keinen Wert.", "`{name}` has no value yet.";
        help "Gib der Variablen schon beim Anlegen einen Startwert: `{name} = {value}`.",
            "Give the variable a first value where you declare it: `{name} = {value}`."
    }
    variable_perhaps_without_value(name, value) {
        "`{name}` hat hier vielleicht noch keinen Wert: Nicht jeder Weg hierher gibt ihr einen.",
        "`{name}` may have no value yet: not every way to this line gives it one.";
        help "Gib der Variablen schon beim Anlegen einen Startwert: `{name} = {value}`.",
            "Give the variable a first value where you declare it: `{name} = {value}`."
    }
    final_read_too_early(name) {
        "`{name}` wird gelesen, bevor es sicher seinen Wert hat.", "`{name}` is read before it is sure to have its value.";
        help "Setze zuerst den Wert: `{name} = …;`", "Set its value first: `{name} = …;`"
    }
    final_assigned_again(name) {
        "`{name}` ist `final` und darf nur ein einziges Mal einen Wert bekommen.",
        "`{name}` is `final`, so it may be given a value only once.";
        help "Lass `final` weg, wenn sich der Wert ändern soll.", "Leave out `final` if the value is to change."
    }
    final_without_value(name) {
        "`{name}` ist `final`, bekommt aber nicht sicher einen Wert.", "`{name}` is `final`, but is not sure to get a value.";
        help "Schreibe `{name} = …` beim Anlegen, oder in jedem Konstruktor.",
            "Write `{name} = …` where it is declared, or in every constructor."
    }
    captured_variable_changes(name) {
        "Ein Lambda oder eine innere Klasse darf `{name}` nicht benutzen, weil sich der Wert ändert.",
        "A lambda or an inner class cannot use `{name}`, because its value changes.";
        help "Kopiere den Wert vorher in eine eigene Variable (`var kopie = {name};`), oder mache `{name}` zum Attribut.",
            "First copy the value to a variable of its own (`var copy = {name};`), or make `{name}` a field."
    }
    resource_changes(name) {
        "In `try (…)` steht nur eine Variable, die ihren Wert behält, und `{name}` ist keine.",
        "`try (…)` only takes a variable that keeps its value, and `{name}` is none.";
        help "Lege dort eine neue an: `try (var kopie = {name})`", "Declare a new one there: `try (var copy = {name})`"
    }
    missing_return(name) {
        "`{name}` muss einen Wert liefern, kann aber ohne `return` hier ankommen.",
        "`{name}` must give a value, but can get here without a `return`.";
        help "Schreibe `return …;` ans Ende, für den Fall, dass kein anderes `return` drankommt.",
            "Write `return …;` at the end, for the case that no other `return` is reached."
    }
    lambda_without_result() {
        "Dieses Lambda muss einen Wert liefern, kann aber ohne `return` hier ankommen.",
        "This lambda must give a value, but can get here without a `return`.";
        help "Schreibe `return …;` ans Ende.", "Write `return …;` at the end."
    }
    case_without_value() {
        "Dieser Fall kann enden, ohne dem `switch` einen Wert zu geben.", "This case can end without giving the `switch` a value.";
        help "Schreibe `yield …;` an sein Ende.", "Write `yield …;` at its end."
    }
    unreachable_statement() {
        "Diese Anweisung kommt nie an die Reihe.", "This statement can never be reached.";
        help "Davor steht `return`, `break`, `continue`, `throw` oder eine Endlosschleife. Verschiebe oder lösche sie.",
            "It follows `return`, `break`, `continue`, `throw` or an endless loop. Move it or delete it."
    }
    loop_never_runs() {
        "Diese Schleife läuft nie, weil ihre Bedingung immer `false` ist.",
        "This loop never runs, because its condition is always `false`.";
        help "Eine Schleife läuft, solange ihre Bedingung stimmt.", "A loop runs for as long as its condition holds."
    }
    initialiser_never_ends() {
        "Dieser Initialisierungsblock kann nie normal enden.", "This initialiser block can never end normally."
    }
}
