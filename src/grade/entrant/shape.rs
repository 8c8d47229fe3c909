//! What kind of thing a file holds, told from its words, so that it works on text with mistakes too.

use crate::java::syntax::words::{Word, WordKind, words};

#[derive(Default)]
pub(in crate::grade) struct Shape {
    /// It declares `main` outside any class.
    pub has_main: bool,
    /// It declares any method outside a class.
    pub has_methods: bool,
    /// Those at the top level.
    pub classes: Vec<String>,
    /// The first of them that has a `main` as Java knows it, with a parameter.
    pub java_main: Option<String>,
    pub package: Option<String>,
}

impl Shape {
    pub fn of(text: &str) -> Self {
        let (words, mut shape) = (words(text), Self::default());
        let (mut depth, mut is_in_header) = (0_usize, false);
        for (index, word) in words.iter().enumerate() {
            let ahead = |by: usize| words.get(index + by).map_or("", |word| word.text);
            let is_named = words.get(index + 1).is_some_and(|next| next.kind == WordKind::Name);
            match (word.text, depth) {
                ("{", _) => (depth, is_in_header) = (depth + 1, false),
                ("}", _) => depth = depth.saturating_sub(1),
                ("package", 0) if index == 0 => {
                    shape.package = Some(words[1..].iter().map(|word| word.text).take_while(|it| *it != ";").collect());
                }
                ("class" | "interface" | "enum" | "record", 0) if is_named => {
                    shape.classes.push(ahead(1).to_owned());
                    is_in_header = true;
                }
                (_, 0) if !is_in_header && Self::is_type_end(word) && is_named && ahead(2) == "(" => {
                    shape.has_methods = true;
                    shape.has_main |= ahead(1) == "main";
                }
                ("void", 1)
                    if ahead(1) == "main" && ahead(2) == "(" && ahead(3) != ")" && shape.java_main.is_none() =>
                {
                    shape.java_main = shape.classes.last().cloned();
                }
                _ => {}
            }
        }
        shape
    }

    /// Whether it is classes alone, as a `.java` file should be.
    pub fn is_of_classes(&self) -> bool {
        !self.has_methods && !self.classes.is_empty()
    }

    /// Whether a method's name could follow this word in its declaration.
    pub fn is_type_end(word: &Word) -> bool {
        match word.kind {
            WordKind::Name => true,
            WordKind::Keyword => !matches!(word.text, "new" | "return" | "else" | "throw" | "do"),
            _ => matches!(word.text, ">" | "]"),
        }
    }
}
