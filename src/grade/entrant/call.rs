//! The Java that runs in place of `main`: statements, and then perhaps an expression whose value counts.

use serde::{Deserialize, Serialize};

use crate::diagnostic::{Text, text};
use crate::java::Outline;
use crate::java::syntax::words::{Word, WordKind, words};

/// The value goes to `System.err` between two of these.
pub(in crate::grade) const VALUE_MARK: char = '\u{1E}';
/// The learner's own `main` makes way under this name. It is as long, so that every place in the text stays.
const FORMER_MAIN: &str = "mai$";
/// A call can use these whether or not the learner has imported them.
const FROM_JAVA_UTIL: [&str; 10] =
    ["List", "ArrayList", "LinkedList", "Map", "HashMap", "TreeMap", "Set", "HashSet", "TreeSet", "Arrays"];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Call {
    pub text: String,
    /// Whether it ends in an expression with a value. The model solution decides that.
    pub has_value: bool,
    /// The value is printed for a person to read, and not between marks.
    #[serde(skip)]
    pub is_watched: bool,
}

impl Call {
    /// The members to add to a program. `loose_class` has the methods that a call names without an object.
    pub(super) fn members(&self, outline: &Outline, loose_class: Option<&str>, notes: &mut Vec<Text>) -> String {
        let code = fitted(self.text.trim().trim_end_matches([';', ' ', '\n']), outline, loose_class, notes);
        if !self.has_value {
            return format!("void main() throws Throwable {{\n{code}\n;}}");
        }
        let (statements, expression) = code.split_at(last_statement(&code));
        let helper = include_str!("Shown.ham");
        let method = if self.is_watched { "print" } else { "report" };
        format!("void main() throws Throwable {{\n{statements} Shown$.{method}(\n{expression}\n);}}\n{helper}")
    }

    /// The text without the `private` before the methods that the call names without an object. Every place stays.
    pub(super) fn opened(&self, text: &str) -> String {
        let (called, own, mut text) = (words(&self.text), words(text), text.to_owned());
        let is_bare = |index: &usize| *index == 0 || !matches!(called[index - 1].text, "." | "new");
        let names: Vec<&str> = (0..called.len()).filter(is_bare).map(|index| called[index].text).collect();
        let (mut private, mut before) = (None, "");
        for word in &own {
            match word.text {
                "private" => private = Some(word.range()),
                "(" | ";" | "{" | "=" => {
                    let is_called = word.text == "(" && names.iter().any(|name| name.eq_ignore_ascii_case(before));
                    if let Some(range) = private.take().filter(|_| is_called) {
                        text.replace_range(range, "       ");
                    }
                }
                _ => {}
            }
            before = word.text;
        }
        text
    }
}

/// Where the last statement or expression starts.
fn last_statement(code: &str) -> usize {
    let (words, mut depth, mut start) = (words(code), 0, 0);
    for pair in words.windows(2) {
        let (word, next) = (pair[0], pair[1]);
        depth += i32::from(matches!(word.text, "(" | "{" | "[")) - i32::from(matches!(word.text, ")" | "}" | "]"));
        let starts_anew = next.kind != WordKind::Sign || next.text == "(";
        if depth == 0 && (word.text == ";" || word.text == "}" && starts_anew) {
            start = next.start;
        }
    }
    start
}

/// The call with the names that this hand-in uses.
fn fitted(code: &str, outline: &Outline, loose_class: Option<&str>, notes: &mut Vec<Text>) -> String {
    let declared = || outline.methods.iter().filter(|method| method.is_declared);
    replaced(code, |words, index| {
        let name = words[index].text;
        let is_member = index > 0 && words[index - 1].text == ".";
        if FROM_JAVA_UTIL.contains(&name) && !is_member && outline.classes.iter().all(|(class, _)| class != name) {
            return Some(format!("java.util.{name}"));
        }
        if is_own_main(words, index) {
            return Some(FORMER_MAIN.to_owned());
        }
        if words.get(index + 1)?.text != "(" || index > 0 && words[index - 1].text == "new" {
            return None;
        }
        let is_alike =
            |other: &str| other.to_lowercase() == name.to_lowercase() && outline.classes.iter().all(|it| it.0 != other);
        let method = declared().find(|it| it.name == name).or_else(|| declared().find(|it| is_alike(&it.name)))?;
        if method.name != name {
            notes.push(counts_as(&method.name, name));
        }
        let object = loose_class.filter(|class| !is_member && method.class == *class);
        Some(format!("{}{}", object.map(|class| format!("new {class}().")).unwrap_or_default(), method.name))
    })
}

pub(in crate::grade) fn counts_as(found: &str, wanted: &str) -> Text {
    text!("Die Methode `{found}` zählt als `{wanted}`.", "The method `{found}` counts as `{wanted}`.")
}

/// The program's text with its `main` out of the way.
pub(super) fn without_main(program: &str) -> String {
    replaced(program, |words, index| is_own_main(words, index).then(|| FORMER_MAIN.to_owned()))
}

fn is_own_main(words: &[Word], index: usize) -> bool {
    let text = |at: usize| words.get(at).map_or("", |word| word.text);
    let is_of_another = index > 1 && text(index - 1) == "." && text(index - 2) != "this";
    let is_declared = index > 0 && text(index - 1) == "void";
    [text(index), text(index + 1)] == ["main", "("] && (is_declared || text(index + 2) == ")" && !is_of_another)
}

fn replaced(code: &str, mut replacement: impl FnMut(&[Word], usize) -> Option<String>) -> String {
    let (words, mut result, mut copied) = (words(code), String::new(), 0);
    for (index, word) in words.iter().enumerate().filter(|(_, word)| word.kind == WordKind::Name) {
        if let Some(text) = replacement(&words, index) {
            result.extend([&code[copied..word.start], &text]);
            copied = word.range().end;
        }
    }
    result + &code[copied..]
}
