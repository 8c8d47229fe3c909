//! One line on what a name is for: its comment, a sentence of ours, or at least what kind of thing it is.

use crate::diagnostic::{Text, text};
use crate::java::check::{Provenance, Symbol, SymbolKind};
use crate::java::syntax::marker_range;
use crate::source::{Sources, Span};

const LONGEST_COMMENT: usize = 120;

/// The German and the English name, and the purpose in both languages.
#[rustfmt::skip]
const OF_HAMSTERS: [[&str; 4]; 25] = [
    ["vor", "move", "Geht eine Kachel vorwärts.", "Goes one tile forwards."],
    ["linksUm", "turnLeft", "Dreht sich nach links.", "Turns to the left."],
    ["nimm", "pickGrain", "Nimmt ein Korn auf.", "Picks up a grain."],
    ["gib", "putGrain", "Legt ein Korn ab.", "Puts down a grain."],
    ["vornFrei", "frontIsClear", "Ist der Weg frei?", "Is the way clear?"],
    ["kornDa", "grainAvailable", "Liegt hier ein Korn?", "Is there a grain here?"],
    ["maulLeer", "mouthEmpty", "Ist das Maul leer?", "Is the mouth empty?"],
    ["schreib", "write", "Zeigt einen Text.", "Shows a text."],
    ["liesZahl", "readNumber", "Fragt nach einer Zahl.", "Asks for a number."],
    ["liesZeichenkette", "readString", "Fragt nach einem Text.", "Asks for a text."],
    ["getReihe", "getRow", "Die Reihe des Hamsters, von 0 an.", "The hamster's row, from 0 on."],
    ["getSpalte", "getColumn", "Die Spalte des Hamsters, von 0 an.", "The hamster's column, from 0 on."],
    ["getBlickrichtung", "getDirection", "Wohin der Hamster schaut.", "Where the hamster looks."],
    ["getAnzahlKoerner", "getNumberOfGrains", "Wie viele Körner es dort gibt.", "How many grains there are."],
    ["getStandardHamster", "getDefaultHamster", "Der Hamster, der schon im Territorium steht.", "The hamster that is already in the territory."],
    ["getAnzahlHamster", "getNumberOfHamsters", "Wie viele Hamster es gibt.", "How many hamsters there are."],
    ["getAnzahlReihen", "getNumberOfRows", "Wie viele Reihen das Territorium hat.", "How many rows the territory has."],
    ["getAnzahlSpalten", "getNumberOfColumns", "Wie viele Spalten das Territorium hat.", "How many columns the territory has."],
    ["mauerDa", "wall", "Steht dort eine Mauer?", "Is there a wall?"],
    ["NORD", "NORTH", "Die Blickrichtung nach oben.", "The direction upwards."],
    ["OST", "EAST", "Die Blickrichtung nach rechts.", "The direction to the right."],
    ["SUED", "SOUTH", "Die Blickrichtung nach unten.", "The direction downwards."],
    ["Territorium", "Territory", "Weiß alles über Kacheln, Mauern und Körner.", "Knows all about tiles, walls and grains."],
    ["Hamster", "", "Ein Hamster, der Befehle ausführt.", "A hamster, which carries out commands."],
    ["init", "", "Setzt einen neuen Hamster ins Territorium.", "Puts a new hamster into the territory."],
];

/// The end of the owner's name, the member's name, and the purpose in both languages.
#[rustfmt::skip]
const OF_THE_LIBRARY: [[&str; 4]; 27] = [
    ["", "println", "Gibt etwas aus und beginnt eine neue Zeile.", "Prints something and starts a new line."],
    ["", "print", "Gibt etwas aus und bleibt in der Zeile.", "Prints something and stays in the line."],
    ["IO", "readln", "Liest eine Zeile der Eingabe.", "Reads a line of the input."],
    ["System", "out", "Die Ausgabe des Programms.", "The program's output."],
    ["", "equals", "Sind die beiden inhaltlich gleich?", "Are the two equal in content?"],
    ["", "size", "Die Zahl der Elemente.", "The number of elements."],
    ["", "isEmpty", "Ist nichts darin?", "Is there nothing in it?"],
    ["", "contains", "Kommt das darin vor?", "Is this in it?"],
    ["[]", "length", "Die Zahl der Plätze im Array.", "The number of places in the array."],
    ["String", "length", "Die Zahl der Zeichen.", "The number of characters."],
    ["String", "charAt", "Das Zeichen an dieser Stelle, von 0 an.", "The character at this place, from 0 on."],
    ["String", "substring", "Ein Stück des Textes.", "A piece of the text."],
    ["String", "indexOf", "Die erste Stelle, an der das steht, oder -1.", "The first place at which this stands, or -1."],
    ["List", "add", "Fügt ein Element hinzu.", "Adds an element."],
    ["List", "get", "Das Element an dieser Stelle, von 0 an.", "The element at this place, from 0 on."],
    ["List", "remove", "Entfernt ein Element.", "Removes an element."],
    ["Map", "put", "Merkt sich einen Wert unter einem Schlüssel.", "Keeps a value under a key."],
    ["Map", "get", "Der Wert zu diesem Schlüssel, oder null.", "The value for this key, or null."],
    ["Math", "random", "Eine Zufallszahl von 0 bis unter 1.", "A random number from 0 to below 1."],
    ["Math", "abs", "Der Betrag.", "The absolute value."],
    ["Math", "max", "Die größere der beiden Zahlen.", "The larger of the two numbers."],
    ["Math", "min", "Die kleinere der beiden Zahlen.", "The smaller of the two numbers."],
    ["Math", "pow", "Die erste Zahl hoch die zweite.", "The first number to the power of the second."],
    ["Math", "sqrt", "Die Quadratwurzel.", "The square root."],
    ["Integer", "parseInt", "Macht aus einem Text eine ganze Zahl.", "Turns a text into a whole number."],
    ["Thread", "start", "Lässt `run()` neben den anderen Threads laufen.", "Lets `run()` run beside the other threads."],
    ["Thread", "join", "Wartet, bis dieser Thread fertig ist.", "Waits until this thread has finished."],
];

pub(super) fn is_english(name: &str) -> bool {
    OF_HAMSTERS.iter().any(|[_, english, ..]| *english == name)
}

pub(super) fn of_library(symbol: &Symbol) -> Option<Text> {
    let name = symbol.name.as_str();
    let [.., german, english] = match symbol.provenance {
        Provenance::User => return None,
        Provenance::Hamster => OF_HAMSTERS.iter().find(|row| row[..2].contains(&name))?,
        _ => OF_THE_LIBRARY.iter().find(|[owner, member, ..]| *member == name && symbol.owner.ends_with(owner))?,
    };
    Some(Text { german: german.to_string(), english: english.to_string() })
}

pub(super) fn of(symbol: &Symbol, sources: &Sources) -> Text {
    if let Some(comment) =
        symbol.declaration.filter(|_| symbol.kind != SymbolKind::Local).and_then(|name| comment_above(name, sources))
    {
        return text!("{comment}", "{comment}");
    }
    let owner = &symbol.owner;
    of_library(symbol).unwrap_or_else(|| match symbol.kind {
        SymbolKind::Local => text!("lokale Variable", "local variable"),
        SymbolKind::Field if owner.is_empty() => {
            text!("Variable des ganzen Programms", "variable of the whole program")
        }
        SymbolKind::Field => text!("Attribut von {owner}", "field of {owner}"),
        SymbolKind::Method if owner.is_empty() => text!("deine Methode", "your method"),
        SymbolKind::Method => text!("Methode von {owner}", "method of {owner}"),
        SymbolKind::Constructor => text!("erzeugt ein Objekt von {owner}", "makes an object of {owner}"),
        SymbolKind::Class(_) if symbol.provenance == Provenance::User => text!("dein Typ", "your type"),
        SymbolKind::Class(_) => text!("aus {owner}", "from {owner}"),
        SymbolKind::TypeVariable => text!("Platzhalter für einen Typ", "placeholder for a type"),
        SymbolKind::Label => text!("Ziel für `break` und `continue`", "target for `break` and `continue`"),
    })
}

/// The first line of the comment that ends directly above the declaration's line.
fn comment_above(name: Span, sources: &Sources) -> Option<String> {
    let file = sources.get(name.file);
    let start = marker_range(file.text()).map_or(0, |marker| marker.end);
    let above = file.text().get(start..file.line_range(file.line_of(name.range().start)).start)?;
    let lines = above.lines().rev().map(str::trim).skip_while(|line| line.starts_with('@'));
    let comment = lines.take_while(|line| ["//", "/*", "*"].iter().any(|sign| line.starts_with(sign)));
    let first = comment.map(|line| line.trim_matches(['/', '*', ' '])).filter(|line| !line.is_empty()).last()?;
    Some(first.chars().take(LONGEST_COMMENT).collect())
}
