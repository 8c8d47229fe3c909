//! Completion of the hamster's commands and the user's own methods. It reads tokens only, since a program
//! that is being typed rarely parses.

use std::collections::HashSet;
use std::ops::Range;

use super::Code;
use super::buffer::Selection;
use super::motion::{is_word_character, word_around};
use crate::diagnostic::{Text, text};

/// Shorter words would open the list at almost every keystroke.
const SHORTEST_UNASKED: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Method {
    pub name: String,
    pub parameters: String,
    pub result: String,
    pub purpose: Text,
}

/// What could stand in place of the word before the caret.
pub struct Offer {
    pub word: Range<usize>,
    pub methods: Vec<Method>,
    pub chosen: usize,
}

impl Code {
    /// The methods that this file declares, apart from `main`.
    pub fn methods(&mut self) -> Vec<Method> {
        self.catch_up();
        self.methods_named(|_| true)
    }

    fn methods_named(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Method> {
        let text = self.buffer.text();
        let declared_at = |open: usize| {
            let name =
                Some(word_around(text, text[..open].trim_end().len())).filter(|name| is_wanted(&text[name.clone()]))?;
            let before = text[..name.start].trim_end();
            let result = before.rsplit(char::is_whitespace).next()?.rsplit(['{', '}', ';', '/']).next()?;
            let is_type = result.ends_with(|sign| is_word_character(sign) || sign == ']' || sign == '>')
                && !["new", "else", "record", "public", "private", "protected", "->"].contains(&result)
                && !self.structure.is_prose(before.len().saturating_sub(1));
            let close = self.structure.partner(open)?;
            let after = text[close + 1..].trim_start();
            let has_body = after.starts_with('{') || after.starts_with("throws");
            (is_type && has_body && self.structure.is_name(name.clone()) && &text[name.clone()] != "main").then(|| {
                Method {
                    name: text[name].to_owned(),
                    parameters: text[open + 1..close].split_whitespace().collect::<Vec<_>>().join(" "),
                    result: result.to_owned(),
                    purpose: text!("deine Methode", "your method"),
                }
            })
        };
        self.structure.opening_parentheses().filter_map(declared_at).collect()
    }

    /// `elsewhere` are the methods of the program's other files. Unless `asked`, nothing is offered where the word
    /// is more likely something else.
    pub fn offer(&mut self, elsewhere: &[Method], asked: bool) -> Option<Offer> {
        self.catch_up();
        let (text, caret) = (self.buffer.text(), self.buffer.caret());
        let word = word_around(text, caret);
        let (before, typed) = (text[..word.start].trim_end_matches([' ', '\t']), &text[word.start..caret]);
        if !asked {
            let previous = &before[word_around(before, before.len())];
            let is_being_declared = !["", "return", "else", "do"].contains(&previous);
            let is_variable = || {
                text.match_indices(typed).any(|(at, _)| {
                    let end = at + typed.len();
                    at != word.start
                        && word_around(text, at) == (at..end)
                        && !text[end..].starts_with('(')
                        && !self.structure.is_prose(at)
                })
            };
            let is_new_name = word.end == caret && self.structure.is_name(word.clone());
            if typed.chars().count() < SHORTEST_UNASKED || !is_new_name || is_being_declared || is_variable() {
                return None;
            }
        }
        let typed = typed.to_lowercase();
        let fits = |name: &str| {
            let mut letters = name.chars().flat_map(char::to_lowercase);
            typed.chars().all(|wanted| letters.next() == Some(wanted))
        };
        let mut methods = [commands(before.ends_with('.')), self.methods_named(fits), elsewhere.to_vec()].concat();
        let mut seen = HashSet::new();
        methods.retain(|method| fits(&method.name) && seen.insert((method.name.clone(), method.parameters.clone())));
        methods.sort_by_key(|method| method.name.len() != typed.len());
        (!methods.is_empty()).then_some(Offer { word, methods, chosen: 0 })
    }

    pub fn complete(&mut self, offer: &Offer) {
        let (call, caret) = self.insertion(offer, offer.chosen);
        self.buffer.replace(offer.word.clone(), &call);
        self.buffer.select(Selection::at(offer.word.start + caret));
    }

    /// The call, and the caret's place in it: between the parentheses if it takes arguments.
    pub fn insertion(&self, offer: &Offer, index: usize) -> (String, usize) {
        let method = &offer.methods[index];
        let rest_of_line = &self.buffer.text()[offer.word.end..self.buffer.line_around(offer.word.end).end];
        let tail = match rest_of_line.trim() {
            rest if rest.starts_with('(') => "",
            "" | "}" if method.result == "void" => "();",
            _ => "()",
        };
        let passed = if method.parameters.is_empty() { tail.len() } else { tail.len().min(1) };
        (format!("{}{tail}", method.name), method.name.len() + passed)
    }
}

/// The German names come first. What only a `Hamster` object or `Territorium` has is offered behind a dot.
fn commands(behind_dot: bool) -> Vec<Method> {
    let everywhere = [
        ("vor", "move", "", "void", text!("ein Feld vorwärts", "one tile forwards")),
        ("linksUm", "turnLeft", "", "void", text!("nach links drehen", "turn to the left")),
        ("nimm", "pickGrain", "", "void", text!("ein Korn aufnehmen", "pick up a grain")),
        ("gib", "putGrain", "", "void", text!("ein Korn ablegen", "put down a grain")),
        ("vornFrei", "frontIsClear", "", "boolean", text!("Ist der Weg frei?", "Is the way clear?")),
        ("kornDa", "grainAvailable", "", "boolean", text!("Liegt hier ein Korn?", "Is there a grain here?")),
        ("maulLeer", "mouthEmpty", "", "boolean", text!("Ist das Maul leer?", "Is the mouth empty?")),
        ("schreib", "write", "String text", "void", text!("einen Text zeigen", "show a text")),
        ("liesZahl", "readNumber", "String text", "int", text!("nach einer Zahl fragen", "ask for a number")),
        ("liesZeichenkette", "readString", "String text", "String", text!("nach Text fragen", "ask for a text")),
    ];
    let members = [
        ("getReihe", "getRow", "", "int", text!("die Reihe des Hamsters", "the hamster's row")),
        ("getSpalte", "getColumn", "", "int", text!("die Spalte des Hamsters", "the hamster's column")),
        ("getBlickrichtung", "getDirection", "", "int", text!("wohin er schaut", "where it looks")),
        ("getAnzahlKoerner", "getNumberOfGrains", "", "int", text!("wie viele Körner", "how many grains")),
        ("getStandardHamster", "getDefaultHamster", "", "Hamster", text!("der blaue Hamster", "the blue hamster")),
        ("getAnzahlHamster", "getNumberOfHamsters", "", "int", text!("wie viele Hamster", "how many hamsters")),
        ("getAnzahlReihen", "getNumberOfRows", "", "int", text!("wie viele Reihen", "how many rows")),
        ("getAnzahlSpalten", "getNumberOfColumns", "", "int", text!("wie viele Spalten", "how many columns")),
        ("mauerDa", "wall", "int r, int s", "boolean", text!("Steht dort eine Mauer?", "Is there a wall?")),
    ];
    let both_names = |(german, english, parameters, result, purpose): (&str, &str, &str, &str, Text)| {
        let method = Method { name: german.into(), parameters: parameters.into(), result: result.into(), purpose };
        (method.clone(), Method { name: english.into(), ..method })
    };
    let mut wanted = Vec::from(everywhere);
    if behind_dot {
        wanted.extend(members);
    }
    let (german, english): (Vec<_>, Vec<_>) = wanted.into_iter().map(both_names).unzip();
    [german, english].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offered(marked: &str) -> Vec<String> {
        Code::marked(marked).offer(&[], false).into_iter().flat_map(|offer| offer.methods).map(|m| m.name).collect()
    }

    fn completed(marked: &str) -> String {
        let mut code = Code::marked(marked);
        let offer = code.offer(&[], true).unwrap();
        code.complete(&offer);
        code.buffer.insert("|");
        code.buffer.text().to_owned()
    }

    #[test]
    fn offers_commands_and_own_methods_of_an_unfinished_program() {
        assert_eq!(offered("int[] vorrät(int n) {}\nvoid main() {\nif (VO|"), ["vor", "vornFrei", "vorrät"]);
        assert_eq!(offered("paul.getR|"), ["getReihe", "getRow"]);
    }

    #[test]
    fn calls_constructors_and_statements_are_no_declarations() {
        let mut code =
            Code::marked("|public A() {} void b() throws C { d(); // e\nif (f) {} else if (g) {} new H() {}; }");
        assert_eq!(code.methods().iter().map(|method| &method.name).collect::<Vec<_>>(), ["b"]);
    }

    #[test]
    fn stays_quiet_in_comments_texts_declarations_and_variables() {
        for marked in ["// vo|", "schreib(\"vo|\");", "void vo|", "int li = 1; a = li|", "v|", "vo|r"] {
            assert_eq!(offered(marked), [""; 0], "{marked}");
        }
    }

    #[test]
    fn a_completed_call_is_ready_to_run() {
        assert_eq!(completed("linksum|"), "linksUm();|");
        assert_eq!(completed("while (vorn|) {"), "while (vornFrei()|) {");
        assert_eq!(completed("schr|"), "schreib(|);");
        assert_eq!(completed("ni|x();"), "nimm|();");
    }
}
