//! Top-level classes by name: through a file's imports, its package, and what every file sees.

use std::path::Path;

use crate::java::check::symbols::{Access, UnitId};
use crate::java::check::types::ClassId;
use crate::java::check::{Checker, Dialect, hints, messages};
use crate::java::library;
use crate::java::syntax::FileKind;
use crate::java::syntax::tree::{Identifier, Import, dotted};
use crate::source::names::{file_name, stem};
use crate::source::{Origin, Span};

use super::declare::qualified;

const HAMSTER_PACKAGES: [&str; 2] = ["de.hamster.debugger.model", "de.hamster.model"];
/// No file system holds a folder for a package of more parts.
const LONGEST_PACKAGE: usize = 100;

impl<'a> Checker<'a> {
    /// A top-level class by its package, as the code at `place` may see it.
    pub fn class_in_package(&mut self, package: &str, name: &str, place: Span) -> Option<ClassId> {
        let class = self.load_class(package, name, place)?;
        self.mention_class(class, place);
        Some(class)
    }

    fn load_class(&mut self, package: &str, name: &str, place: Span) -> Option<ClassId> {
        let full_name = qualified(package, name);
        self.spend(8 + full_name.len() / 8);
        let asked_by_library = self.is_library_code(place);
        if let Some(class) = self.find_library_class(&full_name) {
            let is_offered = self[class].access == Access::Public && package != "hamster.internal";
            return (asked_by_library || is_offered).then_some(class);
        }
        if let Some(&known) = self.top_level.get(&full_name) {
            return known;
        }
        if asked_by_library
            || package.starts_with("java.")
            || package.split('.').count() > LONGEST_PACKAGE
            || !self.has_budget()
        {
            return None;
        }
        if let Some(parsed) = self.class_files.load(package, name, &mut self.sources) {
            for class in self.declare_user_file(parsed, FileKind::Class) {
                if self[class].name == name {
                    self.warn_of_twin(class, |_| true);
                }
            }
        }
        self.pay_for_search();
        self.occupy(100 + full_name.len());
        *self.top_level.entry(full_name).or_default()
    }

    pub fn pay_for_search(&mut self) {
        let (steps, bytes) = self.class_files.take_cost();
        self.spend(steps);
        self.occupy(bytes);
    }

    /// A class that the compiled file declares hides the file of its name. Other files are other programs' business.
    pub fn warn_of_hidden_files(&mut self, classes: &[ClassId]) {
        let own = self.program.map_or_else(|| classes.to_vec(), |program| self.nested_classes(program));
        for class in own {
            self.spend(200);
            let name = self[class].name.clone();
            if self.has_budget() && self.class_files.has_file_named(&name) {
                self.warn_of_twin(class, |path| stem(path) == name);
                self.pay_for_search();
            }
        }
    }

    fn warn_of_twin(&mut self, class: ClassId, counts: impl Fn(&Path) -> bool) {
        let (name, span) = (self[class].name.clone(), self[class].span);
        let (package, file) = (self[self[class].scope.unit].package.clone(), self.sources.get(span.file).clone());
        if let Some(twin) = self.class_files.twins(&package, &name, file.path()).into_iter().find(|path| counts(path)) {
            self.report(messages::class_in_two_files(name, file.name(), file_name(&twin)).at(span).warning());
        }
    }

    /// The class that a dotted name such as `java.util.Map.Entry` stands for.
    fn class_at_path(&mut self, path: &[Identifier]) -> Option<ClassId> {
        let (index, top) = (1..path.len().min(LONGEST_PACKAGE))
            .find_map(|index| {
                Some((index, self.class_in_package(&dotted(&path[..index]), &path[index].name, path[index].span)?))
            })
            .or_else(|| Some((0, self.class_in_package("", &path.first()?.name, path[0].span)?)))?;
        path[index + 1..].iter().try_fold(top, |class, part| self.member_class(class, &part.name, part.span))
    }

    /// What a simple name means in a file when no enclosing class or method gives it a meaning.
    pub fn class_in_unit(&mut self, unit: UnitId, name: &Identifier) -> Option<ClassId> {
        if let Some(&class) = self[unit].classes.get(&name.name) {
            return Some(class);
        }
        let class = self.search_unit(unit, name)?;
        self[unit].classes.insert(name.name.clone(), class);
        Some(class)
    }

    fn search_unit(&mut self, unit: UnitId, name: &Identifier) -> Option<ClassId> {
        let Identifier { name: simple, span } = name;
        self.spend(self[unit].tree.imports.len());
        if let Some(import) = self.single_imports(unit, simple).find(|import| !import.is_static) {
            return self.class_at_path(&import.path);
        }
        if let Some(class) = self.single_imports(unit, simple).find_map(|import| self.class_at_path(&import.path)) {
            return Some(class);
        }
        // The original shows no `Hamster` to an imperative program, so there a class of the user's comes first.
        let is_beyond = self[unit].kind == FileKind::Imperative && simple == "Hamster";
        let package = self[unit].package.clone();
        // Ordinary Java knows no hamster, so its own `Hamster` or `Territory` comes first too.
        if self.dialect == Dialect::Java
            && let Some(class) = self.class_in_package(&package, simple, *span)
        {
            return Some(class);
        }
        if !is_beyond && let Some(class) = self.hamster_class(name) {
            return Some(class);
        }
        let found = self.class_in_package(&package, simple, *span).or_else(|| self.class_on_demand(unit, name));
        if found.is_none() && is_beyond {
            self.report(messages::hamster_needs_marker().at(*span).warning());
            return self.hamster_class(name);
        }
        found.or(self.program.filter(|&program| self[program].name == *simple && !self.is_library_code(*span)))
    }

    fn hamster_class(&mut self, name: &Identifier) -> Option<ClassId> {
        let mut full_names = HAMSTER_PACKAGES.iter().map(|package| qualified(package, &name.name));
        let class = full_names.find_map(|full_name| self.find_library_class(&full_name))?;
        (self[class].access == Access::Public).then_some(class)
    }

    fn class_on_demand(&mut self, unit: UnitId, name: &Identifier) -> Option<ClassId> {
        let mut found = self.class_in_package("java.lang", &name.name, name.span);
        for import in self[unit].tree.imports.iter().filter(|import| import.on_demand) {
            let class = match self.class_at_path(&import.path) {
                Some(owner) => self.member_class(owner, &name.name, name.span),
                None => self.class_in_package(&dotted(&import.path), &name.name, name.span),
            };
            let class =
                class.filter(|&class| self[class].access == Access::Public || self[unit].origin == Origin::Library);
            match (found, class) {
                (Some(first), Some(_)) if self.is_later_class(first) => found = class,
                (Some(_), Some(second)) if self.is_later_class(second) => {}
                (Some(first), Some(second)) if first != second => {
                    let (first, second) = (self.canonical_name(first), self.canonical_name(second));
                    self.report(messages::ambiguous_class(&name.name, first, second).at(name.span));
                }
                _ => found = found.or(class),
            }
        }
        found.or_else(|| self.class_of_module(unit, name))
    }

    /// Courses had their own `IO` long before Java did, so such a class makes no name ambiguous.
    fn is_later_class(&self, class: ClassId) -> bool {
        let name = &self[class].name;
        self.is_library_class(class) && (name == "IO" || name == "MatchException" || name.starts_with("Sequenced"))
    }

    /// Whether the file imports a module, as every compact `.java` file does with `java.base`.
    pub fn imports_module(&self, unit: UnitId) -> bool {
        !self[unit].tree.modules.is_empty() || (self.dialect == Dialect::Java && self[unit].kind != FileKind::Class)
    }

    fn class_of_module(&mut self, unit: UnitId, name: &Identifier) -> Option<ClassId> {
        if !self.imports_module(unit) {
            return None;
        }
        let has_desktop =
            self[unit].tree.modules.iter().any(|module| ["java.desktop", "java.se"].contains(&module.name.as_str()));
        let (package, _) =
            library::class_names().filter_map(|class| class.rsplit_once('.')).find(|(package, simple)| {
                *simple == name.name
                    && package.starts_with("java.")
                    && (has_desktop || !package.starts_with("java.awt"))
            })?;
        self.class_in_package(package, &name.name, name.span)
    }

    pub fn single_imports<'n>(&self, unit: UnitId, name: &'n str) -> impl Iterator<Item = &'a Import> + use<'a, 'n> {
        let names_it =
            move |import: &&Import| !import.on_demand && import.path.last().is_some_and(|last| last.name == name);
        self[unit].tree.imports.iter().filter(names_it)
    }

    /// The classes whose static members of this name a file imports, those imported by name first.
    pub fn static_import_owners(&mut self, unit: UnitId, name: &str) -> Vec<ClassId> {
        self.spend(self[unit].tree.imports.len());
        let by_name = self.single_imports(unit, name).filter(|import| import.is_static);
        let on_demand = self[unit].tree.imports.iter().filter(|import| import.is_static && import.on_demand);
        let paths =
            by_name.map(|import| &import.path[..import.path.len() - 1]).chain(on_demand.map(|import| &import.path[..]));
        paths.filter_map(|path| self.class_at_path(path)).collect()
    }

    /// An import of what only a full JDK has is no mistake. It counts when the name is used.
    pub fn check_imports(&mut self, unit: UnitId) {
        for import in &self[unit].tree.imports {
            let member = import.path.last().filter(|_| import.is_static && !import.on_demand);
            let path = &import.path[..import.path.len() - usize::from(member.is_some())];
            let Some(last) = path.last() else { continue };
            if !self.has_budget_at(import.span) {
                return;
            }
            // An unknown name is looked for in the whole index of the JDK.
            self.spend(2000);
            let failures = self.failures.len();
            match (self.class_at_path(path), member) {
                (Some(class), Some(member)) => self.check_static_import(class, member),
                (Some(class), None) => self.check_class_access(class, None, unit, last.span),
                (None, _) if import.on_demand && !import.is_static => self.check_package(&dotted(path), import),
                (None, _) if hints::is_class_of_full_jdk(&dotted(path)) && !import.is_static => {}
                (None, _) => self.report_unknown_qualified(&dotted(&path[..path.len() - 1]), last),
            }
            self[unit].has_lost_imports |= self.failures.len() > failures && (import.on_demand || import.is_static);
        }
    }

    fn check_static_import(&mut self, class: ClassId, member: &Identifier) {
        if let Some(field) = self.field_named(class, &member.name, member.span) {
            self.mention_field(field, member);
        } else if let Some(&method) = self.methods_named(class, &member.name).first() {
            self.mention_method(method, member.span);
        } else if self.member_class(class, &member.name, member.span).is_none() {
            self.report_unknown_field(&self.own_type(class), member);
        }
    }

    fn check_package(&mut self, package: &str, import: &Import) {
        let exists = library::jdk_has_package(package)
            || HAMSTER_PACKAGES.contains(&package)
            || hints::is_foreign_package(package)
            || self.class_files.has_package(package);
        if !exists {
            self.report_unknown_package(package, import.path[0].span.to(import.path[import.path.len() - 1].span));
        }
    }
}
