//! What the text around an unknown name shows about its meaning, when no known name is near.

use crate::diagnostic::{Problem, text};
use crate::java::check::Checker;
use crate::java::syntax::tree::Name;

use super::suggest;

/// Words of German and of other languages, and Java's for them.
const TRANSLATIONS: [(&str, &str); 5] =
    [("wahr", "true"), ("falsch", "false"), ("not", "!"), ("nicht", "!"), ("self", "this")];

impl Checker<'_> {
    /// The rest of the line in front of and behind the problem.
    fn text_around(&self, problem: &Problem) -> (&str, &str) {
        let (file, range) = (self.sources.get(problem.span.file), problem.span.range());
        let line = file.line_range(file.line_of(range.start));
        (
            file.text()[line.start..range.start].trim_end(),
            file.text().get(range.end..line.end).unwrap_or("").trim_start(),
        )
    }

    pub(super) fn guess_at_variable(&mut self, mut problem: Problem, name: &str) -> Problem {
        let (span, hamster) = (problem.span, self.core_class("de.hamster.debugger.model.Hamster"));
        let is_constant =
            name.chars().all(char::is_uppercase) && self.members(hamster).field_by_name.contains_key(name);
        let (before, behind) = self.text_around(&problem);
        let created = behind.strip_prefix('=').and_then(|value| value.trim_start().strip_prefix("new "));
        let is_printed = ["schreib(", "write(", "print(", "println("].iter().any(|call| before.ends_with(call));
        let is_text = is_printed && behind.starts_with(')')
            || before.trim_start().starts_with("String ") && before.ends_with('=') && behind.starts_with(';');
        if let Some(java) = translation(name) {
            suggest(problem, span, java)
        } else if is_constant {
            suggest(problem, span, &format!("Hamster.{name}"))
        } else if let Some((class, _)) = created.and_then(|creation| creation.split_once('(')) {
            problem.message.help =
                Some(text!("Schreibe beim ersten Mal den Typ davor.", "The first time, write the type in front."));
            problem.fix(span.before(), format!("{} ", class.trim().trim_end_matches("<>")))
        } else if is_text && name.starts_with(char::is_uppercase) {
            problem.message.help =
                Some(text!("Ein Text steht in Anführungszeichen.", "A text stands in quotation marks."));
            problem.fix(span, format!("\"{name}\""))
        } else {
            problem
        }
    }

    /// The visible local variable for a hamster that was declared last.
    pub(super) fn hamster_in_sight(&mut self) -> Option<Name> {
        let hamster = self.core_class("de.hamster.debugger.model.Hamster");
        let typed: Vec<_> =
            self.frame().visible_types().filter_map(|(name, ty)| Some((name.clone(), ty.class()?))).collect();
        typed.into_iter().rfind(|(_, class)| self.is_subclass(*class, hamster)).map(|(name, _)| name)
    }

    pub(super) fn guess_at_method(&self, mut problem: Problem, name: &str) -> Problem {
        let (span, (before, _)) = (problem.span, self.text_around(&problem));
        let opening = before.trim_end_matches(['!', '(', ' ']);
        if let Some(java) = translation(name) {
            return suggest(problem, span, java);
        }
        if ["if", "while", "&&", "||"].iter().any(|word| opening.ends_with(word)) {
            problem.message.help = Some(text!(
                "Prüfe die Schreibweise, oder schreibe die Frage selbst: `boolean {name}() {{ … }}`",
                "Check the spelling, or write the question yourself: `boolean {name}() {{ … }}`"
            ));
        }
        problem
    }
}

fn translation(word: &str) -> Option<&'static str> {
    TRANSLATIONS.iter().find(|(foreign, _)| foreign.eq_ignore_ascii_case(word)).map(|(_, java)| *java)
}
