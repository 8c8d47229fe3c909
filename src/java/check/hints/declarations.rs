//! Slips in a declaration, which show only where its name is used.

use rustc_hash::FxHashMap;

use crate::diagnostic::{Problem, text};
use crate::java::check::symbols::Access;
use crate::java::check::types::MethodId;
use crate::java::check::{Checker, code};
use crate::java::syntax::tree::{self, MethodBody};
use crate::java::syntax::{self, words};
use crate::source::Span;

impl Checker<'_> {
    /// Where the near name is declared and never used, the slip is in the declaration if the unknown name is used again
    /// and again, or is the better spelt.
    pub fn blame_declarations(&self, problems: &mut [Problem]) {
        let (mut uses_by_file, mut parts_by_file) = (FxHashMap::default(), FxHashMap::default());
        for problem in problems.iter_mut().filter(|problem| problem.message.code.starts_with("unknown-")) {
            let [(span, near)] = &problem.fixes[..] else { continue };
            let (file, used) = (span.file, self.sources.text(*span));
            let uses = uses_by_file.entry(file).or_insert_with(|| {
                let mut uses: FxHashMap<&str, Vec<Span>> = FxHashMap::default();
                for word in words::words(self.sources.get(file).text())
                    .into_iter()
                    .filter(|word| word.kind == words::WordKind::Name)
                {
                    uses.entry(word.text).or_default().push(Span::new(file, word.range()));
                }
                uses
            });
            let Some(&[declared]) = uses.get(near.as_str()).map(Vec::as_slice) else { continue };
            let is_used_again = uses.get(used).is_some_and(|places| places.len() > 1);
            let parts = parts_by_file.entry(file).or_insert_with(|| counted_parts(self.sources.get(file).text()));
            if (is_used_again || is_better_spelt(used, near, parts)) && self.declares_at(declared) {
                problem.message.help = Some(text!(
                    "Angelegt wird nur `{near}`. Soll das auch `{used}` heißen?",
                    "Only `{near}` is declared. Should that be `{used}` too?"
                ));
                problem.fixes = vec![(declared, used.to_owned())];
            }
        }
    }

    fn declares_at(&self, span: Span) -> bool {
        self.classes.iter().any(|class| class.span == span)
            || self.fields.iter().any(|field| field.span == span)
            || self.methods.iter().any(|method| {
                let is_own = method.span == span && method.name != "main" && method.access != Access::Public;
                is_own || method.body.iter().flat_map(|body| &body.locals).any(|local| local.span == span)
            })
    }

    /// `Void` is a class too, but a method with that result would have to return something.
    pub fn reports_capital_void(&mut self, method: MethodId, result: &tree::Type) -> bool {
        let Some(MethodBody::Parsed(body)) = self[method].declaration().map(|declaration| &declaration.body) else {
            return false;
        };
        let is_meant_small = self.sources.text(result.span) == "Void" && code::gives_nothing(body);
        if is_meant_small {
            self.report(syntax::messages::capitalised_keyword("Void", "void").at(result.span).fix(result.span, "void"));
        }
        is_meant_small
    }
}

/// The words of a text and of its names, in small letters: `laufeZurMauer` has three.
fn parts(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in text.chars() {
        if letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
    }
    spaced.split(|sign: char| !sign.is_alphabetic()).filter(|part| !part.is_empty()).map(str::to_owned).collect()
}

fn counted_parts(text: &str) -> FxHashMap<String, usize> {
    let mut counts = FxHashMap::default();
    parts(text).into_iter().for_each(|part| *counts.entry(part).or_default() += 1);
    counts
}

/// Whether `other` only adds an odd double letter, or the file has the words of `name` elsewhere and not its own.
fn is_better_spelt(name: &str, other: &str, counts: &FxHashMap<String, usize>) -> bool {
    let is_known = |name: &str| parts(name).iter().all(|part| counts.get(part).is_some_and(|&count| count > 1));
    let has_odd_double = other.char_indices().any(|(at, letter)| {
        let (before, behind) = (&other[..at], &other[at + letter.len_utf8()..]);
        let follows_vowel = before.ends_with(|sign| "aeiouäöüAEIOU".contains(sign));
        let is_usual = "eo".contains(letter) || (follows_vowel && "bdfglmnprst".contains(letter));
        letter.is_alphabetic() && behind.starts_with(letter) && !is_usual && [before, behind].concat() == name
    });
    has_odd_double || (is_known(name) && !is_known(other))
}
