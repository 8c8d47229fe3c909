//! Where a program starts.

use super::symbols::{Access, CONSTRUCTOR};
use super::typed::Entry;
use super::types::{ClassId, MethodId, Type};
use super::{Checker, Dialect, hints, messages};
use crate::java::syntax::FileKind;
use crate::java::syntax::tree::Member;
use crate::source::names::stem;
use crate::source::{Origin, Span};

impl Checker<'_> {
    /// `classes` are those of the file that is compiled. None for a file of classes that cannot be started.
    pub(super) fn find_entry(&mut self, classes: &[ClassId]) -> Option<Entry> {
        match (self.dialect, self.program) {
            (Dialect::Hamster, program) => self.hamster_entry(program?),
            (Dialect::Java, Some(program)) => self.java_entry(program).or_else(|| self.hamster_entry(program)),
            (Dialect::Java, None) => self.entry_among(classes),
        }
    }

    /// Whether the user's code names one of the hamster's classes, or is an imperative program.
    pub fn names_hamster(&self) -> bool {
        self.units.iter().filter(|unit| unit.origin == Origin::User).any(|unit| {
            let is_hamsters = |class: &ClassId| self[*class].binary_name.starts_with("de.hamster.debugger.");
            // Names are not looked up in a file that has lost members.
            unit.kind == FileKind::Imperative || unit.classes.values().any(is_hamsters)
        }) || (self.has_lost_members
            && self.sources.iter().any(|(_, file)| file.origin() == Origin::User && file.text().contains("Hamster")))
    }

    /// As Java's launcher: the first class, then the one of the file's name. Any other one with a `main` will do too.
    fn entry_among(&mut self, classes: &[ClassId]) -> Option<Entry> {
        let mut ordered = classes.to_vec();
        let file_stem = stem(self.sources.get(self[*classes.first()?].span.file).path());
        ordered[1..].sort_by_key(|&class| self[class].name != file_stem);
        let entry = ordered.into_iter().find_map(|class| self.java_entry(class));
        if entry.is_none() {
            classes.iter().for_each(|&class| self.warn_of_near_main(class));
        }
        entry
    }

    fn java_entry(&mut self, class: ClassId) -> Option<Entry> {
        let candidates = self.methods_named(class, "main");
        let main = [vec![Type::string().array()], Vec::new()].into_iter().find_map(|parameters| {
            candidates.iter().copied().find(|&method| {
                let signature = self.signature(method);
                signature.parameters == parameters
                    && signature.result == Type::Void
                    && self[method].access != Access::Private
            })
        })?;
        let is_wrapper = self.program == Some(class);
        let constructor = match self[main].is_static {
            true => None,
            false if self[class].is_abstract() => return None,
            false => Some(self.plain_constructor(class).filter(|&each| self[each].access != Access::Private)?),
        };
        Some(Entry { class, is_wrapper, constructor, main })
    }

    fn plain_constructor(&mut self, class: ClassId) -> Option<MethodId> {
        self.members(class).methods_named(CONSTRUCTOR).iter().copied().find(|&each| self.arity(each) == 0)
    }

    /// Such a class is valid Java, but cannot be started.
    fn warn_of_near_main(&mut self, class: ClassId) {
        let members = self.members(class);
        let is_near = |name: &str| strsim::osa_distance(&name.to_lowercase(), "main") <= 1;
        let near = members.methods.iter().find(|&&method| {
            self[method].name.eq_ignore_ascii_case("main") || (self[method].is_static && is_near(&self[method].name))
        });
        if let Some(&method) = near {
            self.report(messages::main_cannot_start(&self[method].name).at(self[method].span).warning());
        }
    }

    pub(super) fn is_main(&mut self, method: MethodId) -> bool {
        self[method].name == "main"
            && (self.dialect == Dialect::Java || (Some(self[method].owner) == self.program && self.arity(method) == 0))
    }

    fn hamster_entry(&mut self, class: ClassId) -> Option<Entry> {
        let members = self.members(class);
        let Some(main) = members.methods.iter().copied().find(|&method| self.is_main(method)) else {
            self.report_missing_main(class);
            return None;
        };
        let declaration = self[main].declaration()?;
        if let Some(result) = declaration.result.as_ref().filter(|_| self.signature(main).result != Type::Void) {
            self.report(messages::main_has_result().at(result.span).fix(result.span, "void"));
        } else if let Some(&(_, span)) = declaration
            .modifiers
            .keywords
            .first()
            .filter(|_| self[main].access != Access::Package || self[main].is_static)
        {
            self.report(messages::main_has_modifier(self.sources.text(span)).at(span).fix(span, "").warning());
        }
        let constructors = members.methods_named(CONSTRUCTOR);
        let constructor = self.plain_constructor(class);
        if constructor.is_none() {
            self.report(messages::missing_result_type(&self[class].name).at(self[constructors[0]].span));
        }
        Some(Entry { class, is_wrapper: true, constructor: Some(constructor?), main })
    }

    fn report_missing_main(&mut self, class: ClassId) {
        let members = self.members(class);
        let declared = members.methods.iter().filter_map(|&method| self[method].declaration());
        let near = hints::nearest("main", declared.clone().map(|method| method.name.name.clone()));
        let in_class = self.nested_classes(class).into_iter().find_map(|nested| {
            self[nested].written_members.iter().find_map(|member| match member {
                Member::Method(method) if method.name.name == "main" => Some((nested, method.span)),
                _ => None,
            })
        });
        let problem = if let Some(java) = declared.clone().find(|method| method.name.name == "main") {
            let end = java.parameters.last().map_or(java.name.span, |last| last.ty.span.to(last.name.span));
            let head = java.span.before().to(end);
            messages::main_as_in_java().at(head).fix(head, "void main(")
        } else if let Some(misspelt) = declared.clone().find(|method| Some(&method.name.name) == near.as_ref()) {
            messages::missing_main().at(misspelt.name.span).fix(misspelt.name.span, "main")
        } else if let Some((nested, main)) = in_class {
            // Once `main` has moved out, most of what is wrong in it will be right.
            self.problems
                .retain(|each| each.span.file != main.file || !(main.start..main.end).contains(&each.span.start));
            messages::main_in_class(&self[nested].name).at(self[nested].span)
        } else {
            messages::missing_main().at(Span { file: self[class].span.file, start: 0, end: 0 })
        };
        self.report(problem);
    }
}
