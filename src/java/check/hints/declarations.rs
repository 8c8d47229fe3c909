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
    /// Where the near name is declared and never used, and the unknown one is used again and again, the slip is in
    /// the declaration.
    pub fn blame_declarations(&self, problems: &mut [Problem]) {
        let mut uses_by_file = FxHashMap::default();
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
            let (Some(&[declared]), Some([_, _, ..])) =
                (uses.get(near.as_str()).map(Vec::as_slice), uses.get(used).map(Vec::as_slice))
            else {
                continue;
            };
            if self.declares_at(declared) {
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
