//! What is wrong with an exercise that works: above all, that it can be passed without solving it.

use std::collections::BTreeSet;
use std::path::Path;

use super::{Case, Exercise, messages};
use crate::diagnostic::{Diagnostic, Message, Text, text};
use crate::grade::output::abridged;
use crate::java::syntax::words::{WordKind, words};
use crate::source::{Files, MemoryFiles, decode};

/// The most cases that a warning names.
const MAX_NAMED: usize = 5;

impl Exercise {
    /// This runs an empty program and the starter. A case without points is not held against them.
    pub fn warnings(&self) -> Vec<Message> {
        let mut warnings = self.warnings.clone();
        if self.is_pack {
            return warnings;
        }
        let idle = self.passed_by(b"void main() {}");
        let mut started = self.starter.as_deref().map(|starter| self.passed_by(starter)).unwrap_or_default();
        started.retain(|case| idle.iter().all(|other| other.name != case.name));
        if !idle.is_empty() {
            warnings.push(messages::empty_program_passes(named(&idle), self.mend(&idle)));
        }
        if !started.is_empty() {
            warnings.push(messages::starter_passes(named(&started), self.mend(&started)));
        }
        warnings
    }

    fn passed_by(&self, program: &[u8]) -> Vec<&Case> {
        let (mut files, path) = (MemoryFiles::default(), Path::new(self.program.as_deref().unwrap_or("Main.ham")));
        files.insert(path, program);
        let cases = self.cases.iter().zip(self.judge(path, &files));
        cases.filter(|(case, result)| result.is_passed() && case.points > 0.0).map(|(case, _)| case).collect()
    }

    /// The key that would tell the model solution from a program that passes these cases.
    fn mend(&self, cases: &[&Case]) -> Text {
        let lacking =
            |case: &&Case| Some((*case.telling.iter().find(|it| !case.compare.contains(it))?, case.compare.clone()));
        let Some((aspect, compared)) = cases.iter().find_map(lacking) else {
            return text!(
                "Ändere den Fall, verlange mehr mit `vary`, `[rules]` oder `call`, oder gib ihm in `exercise.toml`: points = 0",
                "Change the case, ask for more with `vary`, `[rules]` or `call`, or give it in `exercise.toml`: points = 0"
            );
        };
        let names: Vec<_> = compared.iter().chain([&aspect]).map(|aspect| format!("\"{}\"", aspect.name())).collect();
        let (names, format) = (names.join(", "), if self.format == 1 { "`format = 2`, " } else { "" });
        text!(
            "Vergleiche mehr. Schreibe in `exercise.toml`: {format}`compare = [{names}]`",
            "Compare more. Write in `exercise.toml`: {format}`compare = [{names}]`"
        )
    }

    /// A word of the rules that names nothing is an error. Format 1 has always let it pass, so there it is a warning.
    pub(super) fn verify_terms(&mut self, files: &dyn Files) -> Result<(), Diagnostic> {
        let terms: Vec<_> = self.rules.required.iter().chain(&self.rules.forbidden).collect();
        if terms.is_empty() || self.is_pack {
            return Ok(());
        }
        let solutions: Vec<_> =
            self.solution.iter().chain(&self.other_solutions).filter_map(|path| files.read(path).ok()).collect();
        let classes = self.provided.iter().chain(self.shared.files.iter()).map(|(_, bytes)| bytes);
        let mut own = BTreeSet::new();
        for text in solutions.iter().map(Vec::as_slice).chain(classes).map(decode).filter(|_| self.format > 1) {
            // A class, or a method: the names of variables are the learner's to choose.
            let words = words(&text);
            let named =
                words.windows(2).filter(|pair| pair[1].text == "(" || pair[0].text.starts_with(char::is_uppercase));
            own.extend(named.filter(|pair| pair[0].kind == WordKind::Name).map(|pair| pair[0].text.to_owned()));
        }
        for term in terms {
            let message = match term.verify(&own) {
                Ok(()) if self.format == 1 && term.is_syntax() => messages::ignored_term(term.text()),
                Ok(()) => continue,
                Err(Some(similar)) => messages::misspelt_term(term.text(), similar),
                Err(None) => messages::unknown_term(term.text()),
            };
            if self.format > 1 {
                return Err(message.in_file(&term.place.file, term.place.range.clone()));
            }
            self.warnings.push(message);
        }
        Ok(())
    }
}

fn named(cases: &[&Case]) -> Text {
    let names = cases.iter().take(MAX_NAMED).map(|case| format!("`{}`", abridged(&case.name)));
    let names = names.chain((cases.len() > MAX_NAMED).then(|| "…".to_owned())).collect::<Vec<_>>().join(", ");
    if cases.len() == 1 {
        text!("den Fall {names}", "the case {names}")
    } else {
        text!("die Fälle {names}", "the cases {names}")
    }
}
