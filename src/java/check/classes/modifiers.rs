//! Which modifiers may stand where, and together.

use crate::java::check::symbols::Form;
use crate::java::check::types::{ClassId, MethodId};
use crate::java::check::{Checker, messages};
use crate::java::syntax::tree::Modifier::{
    self, Abstract, Default, Final, Native, NonSealed, Private, Protected, Public, Sealed, Static, Strictfp,
    Synchronized, Transient, Volatile,
};
use crate::java::syntax::tree::{ClassKind, Modifiers};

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
    }

    pub(super) fn check_field_modifiers(&mut self, class: ClassId, modifiers: &Modifiers) {
        let allowed: &[_] = match self[class].is_interface() {
            true => &[Public, Static, Final],
            false => &[Public, Protected, Private, Static, Final, Transient, Volatile],
        };
        self.check_modifiers(modifiers, allowed, &[]);
    }

    pub(super) fn check_method_modifiers(&mut self, method: MethodId, modifiers: &Modifiers) {
        let allowed: &[_] = match (self[self[method].owner].kind, self[method].is_constructor()) {
            (ClassKind::Enum, true) => &[Private],
            (_, true) => &[Public, Protected, Private],
            (ClassKind::Interface, _) => &[Public, Private, Abstract, Default, Static, Strictfp],
            _ => &[Public, Protected, Private, Abstract, Static, Final, Synchronized, Native, Strictfp],
        };
        self.check_modifiers(modifiers, allowed, &EXCLUSIVE_IN_METHODS);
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
