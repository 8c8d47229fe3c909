//! Who may use what: `private`, `protected` and packages. The library may use everything.

use crate::java::check::symbols::{Access, UnitId};
use crate::java::check::types::{ClassId, Type};
use crate::java::check::{Checker, messages};
use crate::source::Span;

impl Checker<'_> {
    pub fn is_library_code(&self, span: Span) -> bool {
        self.sources.get(span.file).origin() == crate::source::Origin::Library
    }

    /// The library's own helpers do not exist for a user's program.
    pub fn is_hidden(&self, owner: ClassId, access: Access, name: &str, place: Span) -> bool {
        (access < Access::Protected || name.contains('$'))
            && self.is_library_class(owner)
            && !self.is_library_code(place)
    }

    pub fn share_package(&self, first: ClassId, second: ClassId) -> bool {
        self[self[first].scope.unit].package == self[self[second].scope.unit].package
    }

    /// Whether the code being checked may use a member; `through` is the object's type for an instance member.
    pub fn is_accessible(&mut self, owner: ClassId, access: Access, through: Option<&Type>, place: Span) -> bool {
        if access == Access::Public || self.is_library_code(place) {
            return true;
        }
        let around = self.enclosing_classes(self.frame().class);
        match access {
            Access::Private => around.last() == self.enclosing_classes(owner).last(),
            _ if self.share_package(around[0], owner) => true,
            Access::Protected => around.into_iter().any(|class| {
                self.is_subclass(class, owner) && through.is_none_or(|ty| self.is_subtype(ty, &Type::plain(class)))
            }),
            _ => false,
        }
    }

    pub fn report_inaccessible(&mut self, name: &str, owner: ClassId, access: Access, declared: Span, place: Span) {
        let class = self.describe_class(owner);
        let message = match access {
            Access::Private => messages::private_member(name, class),
            Access::Protected => messages::protected_member(name, class),
            _ => messages::package_member(name, class),
        };
        let problem = self.pointing_to(message.at(place), declared, messages::declared_here());
        self.report(problem);
    }

    /// `from` is the class in whose body the name stands.
    pub fn check_class_access(&mut self, class: ClassId, from: Option<ClassId>, unit: UnitId, place: Span) {
        let access = self[class].access;
        let is_allowed = match access {
            _ if self.is_library_code(place) => true,
            Access::Private => {
                from.is_some_and(|from| self.enclosing_classes(from).last() == self.enclosing_classes(class).last())
            }
            Access::Public => true,
            _ if self[self[class].scope.unit].package == self[unit].package => true,
            Access::Package => false,
            Access::Protected => from.zip(self[class].enclosing).is_none_or(|(from, owner)| {
                self.enclosing_classes(from).into_iter().any(|each| self.classes_above(each).contains(&owner))
            }),
        };
        if is_allowed {
            return;
        }
        let (name, declared) = (self[class].name.clone(), self[class].span);
        match self[class].enclosing {
            Some(owner) => self.report_inaccessible(&name, owner, access, declared, place),
            None => {
                self.report(messages::class_not_public(name).at(place).related(declared, messages::declared_here()))
            }
        }
    }
}
