//! The parameters of the call in whose parentheses the caret stands.

use super::{Subject, purposes};
use crate::diagnostic::Text;
use crate::java::check::{Question, Symbol};
use crate::java::syntax::words::{self, Word, WordKind};

const MOST_FORMS: usize = 6;

pub(crate) struct Hint {
    /// Each overload as its declaration reads: in front of the parameter at the caret, that one, and behind it.
    pub forms: Vec<[String; 3]>,
    pub purpose: Text,
}

/// The index of each `(` that is still open in the statement, innermost first, with the number of commas behind it.
pub(super) fn open_parentheses(words: &[Word]) -> impl Iterator<Item = (usize, usize)> {
    let (mut depth, mut commas) = (0, 0);
    let mut earlier = words.iter().enumerate().rev();
    std::iter::from_fn(move || {
        loop {
            let (index, word) = earlier.next()?;
            match word.text {
                ")" | "]" => depth += 1,
                "(" | "[" if depth > 0 => depth -= 1,
                "(" => return Some((index, std::mem::take(&mut commas))),
                "," if depth == 0 => commas += 1,
                "{" | "}" if depth == 0 => return None,
                _ => {}
            }
        }
    })
}

/// The name in front of a `(`, passing over the `<…>` of `new ArrayList<>(`.
fn called_name<'a>(before: &'a [Word<'a>]) -> Option<&'a Word<'a>> {
    let mut open = 0;
    let name = before.iter().rev().find(|word| {
        let is_outside = open == 0 && word.text != ">";
        open += i32::from(word.text == ">") - i32::from(word.text == "<");
        is_outside
    });
    name.filter(|word| word.kind == WordKind::Name || matches!(word.text, "super" | "this"))
}

pub(crate) fn parameter_hint(subject: Subject, caret: usize) -> Option<Hint> {
    let earlier = words::words(subject.text.get(..caret)?);
    let statement = &earlier[earlier.iter().rposition(|word| word.text == ";").map_or(0, |end| end + 1)..];
    let (name, opening, current) = open_parentheses(statement)
        .find_map(|(index, commas)| Some((called_name(&statement[..index])?, statement[index], commas)))?;
    let answer = subject.ask(Question::Overloads { name: name.start as u32, opening: opening.start as u32 });
    let mut symbols = answer.symbols;
    if symbols.iter().all(|symbol| symbol.parameters.is_empty()) {
        return None;
    }
    let index_in = |symbol: &Symbol| match symbol.parameters.split_last() {
        Some((last, fixed)) if last.contains("...") => Some(current.min(fixed.len())),
        _ => (current < symbol.parameters.len()).then_some(current),
    };
    symbols.sort_by_key(|symbol| {
        (
            index_in(symbol).is_none(),
            symbol.parameters.len(),
            !symbol.parameters.iter().any(|it| it.starts_with("String ")),
        )
    });
    let forms = symbols.iter().take(MOST_FORMS).map(|symbol| {
        let (head, all) = (format!("{} {}(", symbol.ty, symbol.name).trim_start().to_owned(), &symbol.parameters);
        let Some(index) = index_in(symbol) else {
            return [format!("{head}{})", all.join(", ")), String::new(), String::new()];
        };
        let before = all[..index].iter().fold(head, |text, each| text + each + ", ");
        let behind = all[index + 1..].iter().fold(String::new(), |text, each| text + ", " + each);
        [before, all[index].clone(), behind + ")"]
    });
    Some(Hint { forms: forms.collect(), purpose: purposes::of(symbols.first()?, &answer.sources) })
}
