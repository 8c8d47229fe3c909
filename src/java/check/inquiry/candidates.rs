//! The names that could stand at a place.

use rustc_hash::FxHashSet;

use super::{MARKER, Provenance, Symbol, SymbolKind};
use crate::java::check::Checker;
use crate::java::check::code::Receiver;
use crate::java::check::symbols::{Access, Form, UnitId};
use crate::java::check::types::{ClassId, Type};
use crate::java::library;
use crate::java::syntax::tree::{self, ClassKind, Identifier, Name, dotted};
use crate::source::{Origin, Span};

/// Classes of `java.util` are offered before they are imported, since the message then offers the import.
const ALWAYS_OFFERED: [&str; 4] = ["de.hamster.debugger.model", "de.hamster.model", "java.lang", "java.util"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Statics,
    OfObjects,
    Both,
}

fn fits(name: &str, typed: &str) -> bool {
    name.to_lowercase().starts_with(typed) && !name.contains('$')
}

impl Checker<'_> {
    /// Answers a question about completion, if this call is its marker.
    pub(in crate::java::check) fn note_candidates(&mut self, name: &Identifier, receiver: Option<&Receiver>) {
        let Some(typed) = self.typed_at(&name.name) else { return };
        let found = match receiver {
            None => self.candidates_in_scope(&typed, name.span),
            Some(Receiver::Class(ty)) => {
                let nested = ty.class().into_iter().flat_map(|class| self.nested_classes(class));
                let is_offered = |&class: &ClassId| {
                    fits(&self[class].name, &typed)
                        && (self[class].access == Access::Public || !self.is_library_class(class))
                };
                let classes: Vec<_> = nested.filter(is_offered).map(|class| self.class_symbol(class)).collect();
                [self.candidates_of(ty, Wanted::Statics, false, &typed, name.span), classes].concat()
            }
            Some(Receiver::Object(object)) => {
                self.candidates_of(&object.ty, Wanted::OfObjects, true, &typed, name.span)
            }
            Some(Receiver::Super(object)) => {
                self.candidates_of(&object.ty, Wanted::OfObjects, false, &typed, name.span)
            }
        };
        self.answer(found);
    }

    /// The same for the label of a case in a switch over an enum.
    pub(in crate::java::check) fn note_constants(&mut self, label: &tree::Expression, class: ClassId) {
        if let tree::ExpressionKind::Call(call) = &label.kind
            && let Some(typed) = self.typed_at(&call.name.name)
        {
            let mut constants = self.enum_constants_of(class);
            constants.retain(|&field| fits(&self[field].name, &typed));
            let found = constants.into_iter().map(|field| self.field_symbol(field, None)).collect();
            self.answer(found);
        }
    }

    /// Between members and in their headers, only a class can be meant.
    pub(super) fn candidates_outside_code(&mut self) -> Vec<Symbol> {
        let unit = self.units.iter().position(|unit| unit.origin == Origin::User);
        let asked = unit.zip(self.typed_at(&Name::new_static(MARKER)));
        asked.map_or_else(Vec::new, |(unit, typed)| self.class_candidates(UnitId(unit), &typed))
    }

    fn candidates_in_scope(&mut self, typed: &str, place: Span) -> Vec<Symbol> {
        let locals = self.frames.iter().flat_map(|frame| frame.visible_types()).filter(|(name, _)| fits(name, typed));
        let mut found: Vec<_> = locals
            .map(|(name, ty)| Symbol {
                ty: self.describe(ty),
                ..Symbol::new(name.clone(), SymbolKind::Local, Provenance::User)
            })
            .collect();
        found.reverse();
        let mut has_object = !self.frame().is_static;
        for class in self.enclosing_classes(self.frame().class) {
            if self[class].form != Form::Lambda {
                let wanted = if has_object { Wanted::Both } else { Wanted::Statics };
                found.extend(self.candidates_of(&self.own_type(class), wanted, false, typed, place));
            }
            has_object &= self[class].has_outer;
        }
        found.extend(self.class_candidates(self.frame().scope.unit, typed));
        found
    }

    /// `is_through_object` narrows what `protected` allows.
    fn candidates_of(
        &mut self,
        ty: &Type,
        wanted: Wanted,
        is_through_object: bool,
        typed: &str,
        place: Span,
    ) -> Vec<Symbol> {
        let (ty, mut found) = (self.receiver_type(ty), Vec::new());
        if matches!(ty, Type::Array(_)) && wanted == Wanted::OfObjects && fits("length", typed) {
            found.push(Symbol {
                ty: "int".into(),
                owner: self.describe(&ty),
                ..Symbol::new("length".into(), SymbolKind::Field, Provenance::Library)
            });
        }
        let is_offered = |checker: &mut Self, owner, access, is_static: bool, name: &str| {
            (wanted == Wanted::Both || is_static == (wanted == Wanted::Statics))
                && !checker.is_hidden(owner, access, name, place)
                && checker.is_accessible(owner, access, is_through_object.then_some(&ty), place)
        };
        let mut seen = FxHashSet::default();
        for class in self.classes_of(&ty) {
            for &(owner, _) in &self.ancestry(class).classes {
                let members = self.members(owner);
                for &field in &members.fields {
                    let (name, access, is_static) =
                        (self[field].name.clone(), self[field].access, self[field].is_static);
                    if fits(&name, typed) && is_offered(self, owner, access, is_static, &name) {
                        found.push(self.field_symbol(field, Some(&ty)));
                    }
                }
                for &declared in &members.methods {
                    let name = self[declared].name.clone();
                    if self[declared].is_constructor() || !fits(&name, typed) || !seen.insert(name.clone()) {
                        continue;
                    }
                    for &method in self.methods_named(class, &name).iter() {
                        let (owner, access, is_static) =
                            (self[method].owner, self[method].access, self[method].is_static);
                        if is_offered(self, owner, access, is_static, &name) {
                            found.push(self.method_symbol(method, Some(&ty)));
                        }
                    }
                }
            }
        }
        found
    }

    /// The library's classes are too many to list before a letter has been typed.
    fn class_candidates(&mut self, unit: UnitId, typed: &str) -> Vec<Symbol> {
        let is_own = |&class: &ClassId| {
            !self.is_library_class(class) && self[class].form != Form::Program && !self[class].name.is_empty()
        };
        let own = (0..self.classes.len() as u32).map(ClassId).filter(is_own);
        let mut found: Vec<_> =
            own.filter(|&class| fits(&self[class].name, typed)).map(|class| self.class_symbol(class)).collect();
        let class = |name: &str, provenance| Symbol::new(name.into(), SymbolKind::Class(ClassKind::Class), provenance);
        let files = self.class_files.names_in(&self[unit].package.clone());
        let is_name = |stem: &str| stem.chars().all(|each| each.is_alphanumeric() || each == '_');
        found.extend(
            files.iter().filter(|stem| fits(stem, typed) && is_name(stem)).map(|stem| class(stem, Provenance::User)),
        );
        let imports: Vec<_> = self[unit].tree.imports.iter().map(|import| dotted(&import.path)).collect();
        for full_name in library::class_names().filter(|_| !typed.is_empty()) {
            let Some((package, name)) = full_name.rsplit_once('.').filter(|(_, name)| fits(name, typed)) else {
                continue;
            };
            let is_visible =
                ALWAYS_OFFERED.contains(&package) || imports.iter().any(|each| each == package || each == full_name);
            let is_hamsters = package.starts_with("de.hamster.") && name != "IHamster";
            if is_visible && (is_hamsters || library::jdk_has_class(full_name)) {
                let provenance = if is_hamsters { Provenance::Hamster } else { Provenance::Library };
                found.push(Symbol { owner: package.into(), ..class(name, provenance) });
            }
        }
        found
    }
}
