//! Unknown classes and packages: a typo, a missing import, or something that only a full JDK has.

use crate::diagnostic::Problem;
use crate::java::check::symbols::{Binding, Form, Scope};
use crate::java::check::types::Type;
use crate::java::check::{Checker, messages};
use crate::java::library;
use crate::java::syntax::marker_range;
use crate::java::syntax::tree::{Identifier, Name, dotted};
use crate::source::Span;
use crate::source::names::file_name;

use super::{MOST_HINTS, nearest, suggest, suggest_nearest};

const FOREIGN_ROOTS: [&str; 9] =
    ["java.", "javax.", "javafx.", "jdk.", "sun.", "com.sun.", "org.w3c.", "org.xml.", "de.hamster."];
const ALWAYS_VISIBLE: [&str; 3] = ["java.lang", "de.hamster.debugger.model", "de.hamster.model"];
const PRIMITIVES: [&str; 9] = ["void", "int", "boolean", "double", "char", "long", "float", "byte", "short"];
/// What other languages call these types. `VOID` would otherwise be taken for the class `Void`.
const FOREIGN_TYPES: [(&str, &str); 6] =
    [("bool", "boolean"), ("VOID", "void"), ("str", "String"), ("def", "void"), ("function", "void"), ("let", "var")];

/// The package and the simple name of each class of the library.
fn library_classes() -> impl Iterator<Item = (&'static str, &'static str)> {
    library::class_names()
        .filter_map(|name| name.rsplit_once('.'))
        .filter(|(package, _)| !package.starts_with("hamster."))
}

fn misspelt_package(package: &str) -> Option<&'static str> {
    let lower = package.to_lowercase();
    library_classes()
        .map(|(known, _)| known)
        .find(|known| *known != package && strsim::osa_distance(known, &lower) <= 1)
}

/// A package of a full JDK or of the original simulator, about whose classes nothing is known here.
pub(crate) fn is_foreign_package(package: &str) -> bool {
    FOREIGN_ROOTS.iter().any(|root| package.starts_with(root))
        && (!library::jdk_has_package(package) || package.starts_with("java.awt"))
        && !package.split('.').any(|part| part.starts_with(char::is_uppercase))
        && (misspelt_package(package).is_none() || package.starts_with("de.hamster."))
}

pub(crate) fn is_class_of_full_jdk(full_name: &str) -> bool {
    let package: Vec<_> = full_name.split('.').take_while(|part| !part.starts_with(char::is_uppercase)).collect();
    let package = package.join(".");
    library::jdk_has_class(full_name) || (package != full_name && is_foreign_package(&package))
}

impl Checker<'_> {
    pub fn report_unknown_class(&mut self, name: &Identifier, scope: &Scope) {
        match self.unknown_class(name, scope) {
            Some(problem) => self.report(problem),
            None => self.failures.push(name.span),
        }
    }

    /// None if the name's import, or a superclass that might have it, has been reported.
    fn unknown_class(&mut self, name: &Identifier, scope: &Scope) -> Option<Problem> {
        let (simple, span) = (name.name.as_str(), name.span);
        if let Some(import) = self.single_imports(scope.unit, simple).next() {
            let full_name = dotted(&import.path);
            return is_class_of_full_jdk(&full_name)
                .then(|| messages::unsupported_class(full_name).at(span).unsupported());
        }
        if self.problems.len() > MOST_HINTS || self.is_inquiry() {
            return Some(messages::unknown_class(simple).at(span));
        }
        let on_demand = self[scope.unit].tree.imports.iter().filter(|import| import.on_demand);
        let packages: Vec<_> =
            on_demand.map(|import| dotted(&import.path)).chain(ALWAYS_VISIBLE.map(String::from)).collect();
        let in_jdk = library::jdk_classes_named(simple);
        if let Some(full_name) =
            packages.iter().map(|package| format!("{package}.{simple}")).find(|name| in_jdk.contains(name))
        {
            return Some(messages::unsupported_class(full_name).at(span).unsupported());
        }
        let is_of_other_module = self[scope.unit].tree.modules.iter().any(|module| module.name != "java.base");
        if self.imports_module(scope.unit) && simple.starts_with(char::is_uppercase) {
            let top_level = in_jdk
                .iter()
                .find(|name| name.split('.').filter(|part| part.starts_with(char::is_uppercase)).count() == 1);
            if let Some(name) = top_level.map(String::as_str).or(is_of_other_module.then_some(simple)) {
                return Some(messages::unsupported_class(name).at(span).unsupported());
            }
        }
        let imported = &packages[..packages.len() - ALWAYS_VISIBLE.len()];
        if simple.starts_with(char::is_uppercase) && imported.iter().any(|package| is_foreign_package(package)) {
            return Some(messages::unsupported_class(simple).at(span).unsupported());
        }
        if self[scope.unit].has_lost_imports {
            return None;
        }
        if let Some(path) = self.class_files.unmarked_file(simple) {
            return Some(
                messages::class_file_unmarked(simple, path.file_name().unwrap_or_default().display()).at(span),
            );
        }
        let own_package = self[scope.unit].package.to_string();
        let searched = std::iter::once(&own_package)
            .chain(imported)
            .filter(|package| !package.is_empty() && !package.starts_with("java"));
        if let Some(problem) = searched.into_iter().find_map(|package| self.misplaced_class(package, name)) {
            return Some(problem);
        }
        if let Some((_, package)) = self.class_files.in_other_package("", simple) {
            let (full_name, place) = (format!("{package}.{simple}"), self.place_for_import(scope, span));
            return Some(
                messages::missing_import(simple, &full_name).at(span).fix(place, format!("import {full_name};\n")),
            );
        }
        let candidates = self.class_names(scope, &packages);
        let is_own = nearest(simple, candidates.iter().cloned()).is_some_and(|near| near.eq_ignore_ascii_case(simple));
        let offered = in_jdk.iter().find(|name| library::source(name).is_some() || name.ends_with(".Map.Entry"));
        if let Some(full_name) = offered
            .or(in_jdk
                .iter()
                .find(|name| name.matches(char::is_uppercase).count() == simple.matches(char::is_uppercase).count()))
            .filter(|_| !is_own)
        {
            let place = self.place_for_import(scope, span);
            return Some(
                messages::missing_import(simple, full_name).at(span).fix(place, format!("import {full_name};\n")),
            );
        }
        let problem = messages::unknown_class(simple).at(span);
        Some(match FOREIGN_TYPES.iter().find(|(foreign, _)| *foreign == simple) {
            Some((_, java)) => suggest(problem, span, java),
            None => suggest_nearest(problem, simple, candidates),
        })
    }

    /// The class's file is where it should be, and lacks its `package` line or has another.
    fn misplaced_class(&mut self, package: &str, name: &Identifier) -> Option<Problem> {
        let found = self.has_budget().then(|| self.class_files.in_other_package(package, &name.name));
        self.pay_for_search();
        let (path, _) = found.flatten()?;
        Some(messages::package_line_missing(&name.name, file_name(&path), package).at(name.span))
    }

    fn place_for_import(&self, scope: &Scope, inside: Span) -> Span {
        let (unit, text) = (self[scope.unit].tree, self.sources.get(inside.file).text());
        let after_package = unit
            .package
            .last()
            .and_then(|last| Some(last.span.end as usize + text[last.span.end as usize..].find('\n')? + 1));
        let start = after_package.or(marker_range(text).map(|marker| marker.end)).unwrap_or(0);
        unit.imports.first().map_or(Span::new(inside.file, start..start), |first| first.span.before())
    }

    /// The type names that could be written in a scope that imports these packages.
    pub(super) fn class_names(&mut self, scope: &Scope, packages: &[String]) -> Vec<Name> {
        let own = self.classes.iter().filter(|class| class.form != Form::Program && !self.is_library_code(class.span));
        let mut names: Vec<_> = own.map(|class| class.name.clone()).collect();
        for binding in scope.bindings() {
            if let Binding::Variables(variables) = binding {
                names.extend(variables.iter().map(|&variable| self[variable].name.clone()));
            }
        }
        names.extend(PRIMITIVES.map(Name::new_static));
        names.extend(self[scope.unit].tree.imports.iter().filter_map(|import| Some(import.path.last()?.name.clone())));
        let is_visible = |package: &str| {
            package == "java.util" || ALWAYS_VISIBLE.contains(&package) || packages.iter().any(|each| each == package)
        };
        let in_jdk = |package: &str, name: &str| {
            !package.starts_with("java.") || library::jdk_has_class(&format!("{package}.{name}"))
        };
        names.extend(
            library_classes()
                .filter(|&(package, name)| is_visible(package) && in_jdk(package, name))
                .map(|(_, name)| Name::new_static(name)),
        );
        names.extend(self.class_files.names_in(&self[scope.unit].package.clone()).into_iter().map(Name::from));
        self.spend(4 * names.len());
        names.retain(|name| name != "IHamster");
        names
    }

    pub fn report_unknown_qualified(&mut self, package: &str, name: &Identifier) {
        let full_name = format!("{package}.{}", name.name);
        if is_class_of_full_jdk(&full_name) || is_foreign_package(package) {
            return self.report(messages::unsupported_class(full_name).at(name.span).unsupported());
        }
        if let Some(problem) = self.misplaced_class(package, name) {
            return self.report(problem);
        }
        let mut candidates: Vec<_> =
            library_classes().filter(|(each, _)| *each == package).map(|(_, name)| Name::new_static(name)).collect();
        if candidates.is_empty() && !library::jdk_has_package(package) && !self.class_files.has_package(package) {
            let written = Span {
                start: name.span.start.saturating_sub(package.len() as u32 + 1),
                end: name.span.start.saturating_sub(1),
                ..name.span
            };
            return self.report_unknown_package(
                package,
                if self.sources.text(written) == package { written } else { name.span },
            );
        }
        candidates.extend(self.class_files.names_in(package).into_iter().map(Name::from));
        let problem = messages::unknown_class_in_package(&name.name, package).at(name.span);
        self.report(suggest_nearest(problem, &name.name, candidates));
    }

    pub fn report_unknown_package(&mut self, package: &str, span: Span) {
        let problem = messages::unknown_package(package).at(span);
        self.report(match misspelt_package(package).filter(|_| self.sources.text(span) == package) {
            Some(meant) => suggest(problem, span, meant),
            None => problem,
        });
    }

    pub fn report_unknown_member_class(&mut self, outer: &Type, name: &Identifier) {
        let Some(class) = outer.class() else {
            return if outer.is_unknown() {
                self.failures.push(name.span)
            } else {
                self.report(messages::not_a_class(self.describe(outer)).at(name.span))
            };
        };
        let full_name = format!("{}.{}", self.canonical_name(class), name.name);
        self.report(match library::jdk_has_class(&full_name) {
            true => messages::unsupported_class(full_name).at(name.span).unsupported(),
            false => {
                let problem = messages::unknown_member(self.describe_class(class), &name.name).at(name.span);
                suggest_nearest(
                    problem,
                    &name.name,
                    self.nested_classes(class).into_iter().map(|nested| self[nested].name.clone()),
                )
            }
        });
    }

    /// Names in front of a dot that are neither variable nor class.
    pub fn report_unknown_qualifier(&mut self, path: &[Identifier]) {
        let class_at = path.iter().position(|part| part.name.starts_with(char::is_uppercase)).unwrap_or(path.len() - 1);
        let package = dotted(&path[..class_at]);
        let is_package = FOREIGN_ROOTS.iter().any(|root| package.starts_with(root))
            || (class_at > 0 && self.class_files.has_package(&package));
        let first = &path[0];
        let is_like_variable = library::jdk_classes_named(&first.name).is_empty()
            && nearest(&first.name, self.variable_names()).is_some_and(|near| near.eq_ignore_ascii_case(&first.name));
        match first.name.starts_with(char::is_uppercase) {
            _ if is_package => self.report_unknown_qualified(&package, &path[class_at]),
            true if !is_like_variable => self.report_unknown_class(first, &self.frame().scope.clone()),
            _ => self.report_unknown_variable(first, false),
        }
    }
}
