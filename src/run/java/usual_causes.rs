//! What usually leads to an exception of the library's. The program may have thrown it on purpose, so these only guess.

use crate::diagnostic::{Text, text};

/// `call` is the text of the user's call that threw it.
pub(super) fn usual_cause(class: &str, message: &str, call: &str) -> Option<Text> {
    of_reading(class, message, call).or_else(|| of_class(class))
}

/// The sign in a number such as `1,75`, from the message of a `NumberFormatException`.
fn decimal_sign(message: &str) -> Option<char> {
    let number = message.strip_prefix("For input string: \"")?.strip_suffix('"')?.trim().trim_start_matches(['+', '-']);
    let is_number = number.ends_with(|sign: char| sign.is_ascii_digit())
        && number.chars().all(|sign| sign.is_ascii_digit() || ",.".contains(sign));
    [',', '.'].into_iter().find(|&sign| is_number && number.contains(sign))
}

fn of_reading(class: &str, message: &str, call: &str) -> Option<Text> {
    let called = call.split('(').next().unwrap_or_default();
    let calls = |names: &[&str]| names.iter().any(|name| called.contains(name));
    let is_whole = calls(&["Integer", "parseInt", "Long", "Short", "Byte"]);
    Some(match class {
        "NumberFormatException" => match decimal_sign(message)? {
            '.' if !is_whole => return None,
            ',' if !is_whole => text!(
                "Hier ist das Dezimalzeichen immer der Punkt und nie das Komma, also `1.75`. `text.replace(',', '.')` macht aus dem Komma einen Punkt.",
                "Here the decimal sign is always the point and never the comma, as in `1.75`. `text.replace(',', '.')` turns the comma into a point."
            ),
            _ => text!(
                "Eine ganze Zahl hat kein Dezimalzeichen. `Double.parseDouble` liest Kommazahlen, mit einem Punkt: `1.75`.",
                "A whole number has no decimal sign. `Double.parseDouble` reads decimals, with a point: `1.75`."
            ),
        },
        "InputMismatchException" if calls(&["nextDouble", "nextFloat", "nextBigDecimal"]) => text!(
            "Das nächste Wort ist keine Kommazahl. Ein `Scanner` liest wie auf einem deutschen Rechner: Das Dezimalzeichen ist das Komma, also `2,5`. Nach `useLocale(Locale.US)` ist es der Punkt, also `2.5`.",
            "The next word is no decimal number. A `Scanner` reads as on a German computer: the decimal sign is the comma, as in `2,5`. After `useLocale(Locale.US)` it is the point, as in `2.5`."
        ),
        "InputMismatchException" => text!(
            "Das nächste Wort der Eingabe ist kein Wert dieser Art. Frage vorher, etwa mit `hasNextInt()`, und überspringe es mit `next()`.",
            "The next word of the input is no value of this kind. Ask first, as with `hasNextInt()`, and skip it with `next()`."
        ),
        "IllegalStateException" if message == "Scanner closed" => text!(
            "Nach `close()` liest ein `Scanner` nichts mehr. Schließe ihn erst nach dem letzten Lesen, also nicht in einer Schleife.",
            "After `close()` a `Scanner` reads nothing more. Close it only after the last reading, so not inside a loop."
        ),
        "NoSuchElementException" if message == "No line found" || calls(&["nextInt", "nextLong", "nextDouble"]) => {
            text!(
                "Der `Scanner` hat nichts mehr zu lesen. `close()` an irgendeinem `Scanner` schließt auch `System.in` für immer: Benutze im ganzen Programm denselben, und schließe ihn erst am Ende.",
                "The `Scanner` has nothing left to read. `close()` on any `Scanner` also closes `System.in` for good: use the same one in the whole program, and close it only at the end."
            )
        }
        _ => return None,
    })
}

fn of_class(class: &str) -> Option<Text> {
    Some(match class {
        "HamsterInitialisierungsException" => text!(
            "Ein neuer Hamster braucht eine Kachel ohne Mauer, eine Blickrichtung von 0 bis 3 und 0 oder mehr Körner. Die Reihe kommt vor der Spalte.",
            "A new hamster needs a tile without a wall, a direction from 0 to 3, and 0 or more grains. The row comes before the column."
        ),
        "NullPointerException" => text!(
            "Hier wird `null` übergeben oder benutzt, wo ein Objekt nötig ist.",
            "`null` is passed or used here where an object is needed."
        ),
        "IndexOutOfBoundsException" | "ArrayIndexOutOfBoundsException" | "StringIndexOutOfBoundsException" => text!(
            "Gezählt wird ab 0. Der letzte Index ist also um 1 kleiner als die Länge.",
            "Counting starts at 0, so the last index is one less than the length."
        ),
        "NegativeArraySizeException" => {
            text!("Die Länge eines Arrays muss 0 oder größer sein.", "The length of an array must be 0 or more.")
        }
        "NumberFormatException" => text!(
            "Der Text ist keine Zahl dieser Art. Schon ein Leerzeichen stört; `trim()` entfernt es.",
            "The text is not a number of this kind. Even a space gets in the way; `trim()` removes it."
        ),
        "ClassCastException" => text!(
            "Prüfe vor dem Umwandeln mit `instanceof`, welche Klasse das Objekt hat.",
            "Before the cast, check the object's class with `instanceof`."
        ),
        "ConcurrentModificationException" => text!(
            "Eine Sammlung darf sich nicht ändern, während eine Schleife sie durchläuft. Nimm `removeIf` oder laufe über eine Kopie.",
            "A collection must not change while a loop goes through it. Use `removeIf`, or go through a copy."
        ),
        "NoSuchElementException" | "EmptyStackException" => text!(
            "Es ist kein Element mehr da. Frage vorher mit `isEmpty()` oder `hasNext()`.",
            "There is no element left. Ask first with `isEmpty()` or `hasNext()`."
        ),
        "IllegalMonitorStateException" => text!(
            "`x.wait()` und `x.notify()` gehen nur innerhalb von `synchronized (x)`, und `unlock()` nur nach `lock()`.",
            "`x.wait()` and `x.notify()` work only inside `synchronized (x)`, and `unlock()` only after `lock()`."
        ),
        "IllegalThreadStateException" => text!(
            "Ein Thread lässt sich nur einmal starten, und `setDaemon` geht nur vor dem Start.",
            "A thread can be started only once, and `setDaemon` works only before that."
        ),
        _ => return None,
    })
}
