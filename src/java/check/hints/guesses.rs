//! What the text around an unknown name shows about its meaning, when no known name is near.

use crate::diagnostic::{Problem, Text, text};
use crate::java::check::symbols::Access;
use crate::java::check::types::MethodId;
use crate::java::check::{Checker, messages};
use crate::java::syntax::tree::{Identifier, Name};

use super::{nearest, suggest};

/// Words of German and of other languages, and Java's for them.
const TRANSLATIONS: [(&str, &str); 5] =
    [("wahr", "true"), ("falsch", "false"), ("not", "!"), ("nicht", "!"), ("self", "this")];

/// Questions that the hamster only knows the other way round.
const OPPOSITES: [(&str, &str); 4] =
    [("mauerDa", "!vornFrei"), ("wandDa", "!vornFrei"), ("maulVoll", "!maulLeer"), ("kachelLeer", "!kornDa")];

/// What learners call the commands, in small letters.
const SYNONYMS: [(&str, &[&str]); 4] = [
    ("vor", &["vorwaerts", "vorwärts", "vorne", "gehe", "geh", "gehevor", "schritt", "forward"]),
    ("linksUm", &["links", "linksdrehen", "drehelinks", "drehlinks", "left"]),
    ("nimm", &["nimmkorn", "nehmen", "nehme", "friss", "aufheben"]),
    ("gib", &["gibkorn", "geben", "gebe", "ablegen", "lege"]),
];

const MODEL: &str = "de.hamster.debugger.model";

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
        let (span, hamster) = (problem.span, self.core_class(&format!("{MODEL}.Hamster")));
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
    fn hamster_in_sight(&mut self) -> Option<Name> {
        let hamster = self.core_class(&format!("{MODEL}.Hamster"));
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

    /// A call of the hamster's or the territory's, without what belongs in front or under a name that is nearly right.
    pub(super) fn guess_at_command(
        &mut self,
        name: &Identifier,
        argument_count: usize,
        known: &[Name],
    ) -> Option<Problem> {
        let (simple, span) = (name.name.as_str(), name.span);
        let problem = messages::unknown_method(simple).at(span);
        if let Some((_, question)) = OPPOSITES.iter().find(|(word, _)| *word == simple && argument_count == 0) {
            return Some(suggest(problem, span, question));
        }
        let owner = ["Hamster", "Territorium", "Territory"].into_iter().find_map(|owner| {
            let class = self.core_class(&format!("{MODEL}.{owner}"));
            let methods = self.members(class).methods_named(simple).to_vec();
            let method = methods
                .into_iter()
                .find(|&each| self[each].access == Access::Public && self.arity(each) == argument_count)?;
            Some((owner, self[method].is_static))
        });
        match owner {
            Some((owner, true)) => Some(suggest(problem, span, &format!("{owner}.{simple}"))),
            Some((_, false)) => Some(self.command_without_hamster(name)),
            None if nearest(simple, known.iter().cloned()).is_some() => None,
            None => {
                let is_meant = |(command, words): &&(&str, &[&str])| {
                    words.contains(&simple.to_lowercase().as_str()) && known.iter().any(|each| each == command)
                };
                SYNONYMS.iter().find(is_meant).map(|(command, _)| suggest(problem, span, command))
            }
        }
    }

    pub(super) fn command_without_hamster(&mut self, name: &Identifier) -> Problem {
        let hamster = self.hamster_in_sight().unwrap_or_else(|| "Hamster.getStandardHamster()".into());
        messages::command_without_hamster(&name.name).at(name.span).fix(name.span.before(), format!("{hamster}."))
    }

    /// What a call of the method has to be given.
    pub fn parameters_help(&self, method: MethodId) -> Option<Text> {
        let (declaration, name) = (self[method].declaration()?, self.method_name(method));
        let written = declaration.parameters.iter().map(|each| self.sources.text(each.ty.span.to(each.name.span)));
        let list = written.collect::<Vec<_>>().join(", ");
        Some(match name.as_str() {
            "liesZahl" | "liesZeichenkette" | "readNumber" | "readString" => text!(
                "In die Klammern gehört die Frage: `{name}(\"Wie viele?\")`",
                "The question goes between the parentheses: `{name}(\"How many?\")`"
            ),
            "schreib" | "write" => text!(
                "In die Klammern gehört ein Text. Mehrere Teile verbindet `+`: `{name}(\"Körner: \" + n)`",
                "One text goes between the parentheses. `+` joins several parts: `{name}(\"Grains: \" + n)`"
            ),
            _ => text!("`{name}` braucht Werte für: `{list}`", "`{name}` needs values for: `{list}`"),
        })
    }
}

fn translation(word: &str) -> Option<&'static str> {
    TRANSLATIONS.iter().find(|(foreign, _)| foreign.eq_ignore_ascii_case(word)).map(|(_, java)| *java)
}
