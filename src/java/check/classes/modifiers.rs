//! Which modifiers may stand where, and together.

use crate::java::check::symbols::Form;
use crate::java::check::types::{ClassId, MethodId};
use crate::java::check::{Checker, hints, messages};
use crate::java::library;
use crate::java::syntax::tree::Modifier::{
    self, Abstract, Default, Final, Native, NonSealed, Private, Protected, Public, Sealed, Static, Strictfp,
    Synchronized, Transient, Volatile,
};
use crate::java::syntax::tree::{ClassKind, Modifiers, Name};

const ANNOTATIONS: [&str; 5] = ["Override", "Deprecated", "SuppressWarnings", "FunctionalInterface", "SafeVarargs"];

const EXCLUSIVE: [&[Modifier]; 4] =
    [&[Public, Protected, Private], &[Abstract, Final], &[Final, Sealed, NonSealed], &[Final, Volatile]];

const EXCLUSIVE_IN_METHODS: [&[Modifier]; 5] = [
    &[Abstract, Private, Default],
    &[Abstract, Static, Default],
    &[Abstract, Native],
    &[Abstract, Synchronized],
    &[Abstract, Strictfp],
];

impl Checker<'_> {
    pub(super) fn check_class_modifiers(&mut self, class: ClassId, modifiers: &Modifiers) {
        let by_place: &[_] = match self[class].form {
            Form::Member => &[Public, Protected, Private, Static, Strictfp],
            Form::Local => &[Strictfp],
            _ => &[Public, Strictfp],
        };
        let by_kind: &[_] = match self[class].kind {
            ClassKind::Class => &[Abstract, Final, Sealed, NonSealed],
            ClassKind::Interface => &[Abstract, Sealed, NonSealed],
            ClassKind::Record => &[Final],
            ClassKind::Enum => &[],
        };
        self.check_modifiers(modifiers, &[by_place, by_kind].concat(), &[]);
        self.check_annotations(class, modifiers);
    }

    pub(super) fn check_field_modifiers(&mut self, class: ClassId, modifiers: &Modifiers) {
        let allowed: &[_] = match self[class].is_interface() {
            true => &[Public, Static, Final],
            false => &[Public, Protected, Private, Static, Final, Transient, Volatile],
        };
        self.check_modifiers(modifiers, allowed, &[]);
        self.check_annotations(class, modifiers);
    }

    pub(super) fn check_method_modifiers(&mut self, method: MethodId, modifiers: &Modifiers) {
        let allowed: &[_] = match (self[self[method].owner].kind, self[method].is_constructor()) {
            (ClassKind::Enum, true) => &[Private],
            (_, true) => &[Public, Protected, Private],
            (ClassKind::Interface, _) => &[Public, Private, Abstract, Default, Static, Strictfp],
            _ => &[Public, Protected, Private, Abstract, Static, Final, Synchronized, Native, Strictfp],
        };
        self.check_modifiers(modifiers, allowed, &EXCLUSIVE_IN_METHODS);
        self.check_annotations(self[method].owner, modifiers);
    }

    /// Annotations do nothing here, so any name will do that could be one.
    fn check_annotations(&mut self, class: ClassId, modifiers: &Modifiers) {
        let scope = self.body_scope(class);
        for name in modifiers.annotations.iter().filter(|each| !ANNOTATIONS.contains(&each.name.as_str())) {
            let is_qualified = self.sources.get(name.span.file).text()[..name.span.start as usize].ends_with('.');
            let is_known = is_qualified
                || self.single_imports(scope.unit, &name.name).next().is_some()
                || !library::jdk_classes_named(&name.name).is_empty()
                || self.type_named(name, &scope).is_some();
            if !is_known && !self[scope.unit].has_lost_imports {
                let problem = messages::unknown_class(&name.name).at(name.span);
                self.report(hints::suggest_nearest(problem, &name.name, ANNOTATIONS.map(Name::new_static)));
            }
        }
    }

    pub fn check_local_modifiers(&mut self, modifiers: &Modifiers) {
        self.check_modifiers(modifiers, &[Final], &[]);
    }

    fn check_modifiers(&mut self, modifiers: &Modifiers, allowed: &[Modifier], also_exclusive: &[&[Modifier]]) {
        for (index, &(modifier, span)) in modifiers.keywords.iter().enumerate() {
            let clashes = |other: &Modifier| {
                EXCLUSIVE.iter().chain(also_exclusive).any(|group| group.contains(&modifier) && group.contains(other))
            };
            let word = self.sources.text(span);
            let message =
                match modifiers.keywords[..index].iter().find(|(other, _)| *other != modifier && clashes(other)) {
                    _ if !allowed.contains(&modifier) => messages::modifier_not_allowed(word),
                    Some((_, other)) => messages::modifiers_clash(self.sources.text(*other), word),
                    None => continue,
                };
            return self.report(message.at(span).fix(span, ""));
        }
    }
}
