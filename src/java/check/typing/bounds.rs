//! The nearest type above or below several others.

use std::rc::Rc;

use crate::java::check::Checker;
use crate::java::check::types::{ClassId, Type};

impl Checker<'_> {
    /// The most precise type that all of these reference types are.
    pub fn common_supertype(&mut self, types: &[Type]) -> Type {
        self.join(types, 2)
    }

    /// `depth` ends what is endless in theory: `Comparable<? extends Comparable<…>>`.
    fn join(&mut self, types: &[Type], depth: u8) -> Type {
        if types.contains(&Type::Unknown) {
            return Type::Unknown;
        }
        let mut distinct: Vec<Type> = Vec::new();
        for ty in types {
            if *ty != Type::Null && !distinct.contains(ty) {
                distinct.push(ty.clone());
            }
        }
        if distinct.is_empty() {
            return Type::Null;
        }
        if let Some(widest) = distinct.iter().find(|&wide| distinct.iter().all(|ty| self.is_subtype(ty, wide))) {
            return widest.clone();
        }
        let of_references = |ty: &Type| self.element_type(ty).filter(|element| element.primitive().is_none());
        if let Some(elements) = distinct.iter().map(of_references).collect::<Option<Vec<_>>>() {
            return self.join(&elements, depth).array();
        }
        let shared = self.nearest_shared_classes(&distinct);
        let parts: Vec<_> = shared.into_iter().map(|class| self.join_arguments(&distinct, class, depth)).collect();
        self.intersection(parts)
    }

    fn nearest_shared_classes(&mut self, types: &[Type]) -> Vec<ClassId> {
        let mut shared = Vec::new();
        for class in self.classes_of(&types[0]) {
            for &(ancestor, _) in &self.ancestry(class).classes {
                if !shared.contains(&ancestor) && types.iter().all(|ty| self.is_subtype(ty, &Type::plain(ancestor))) {
                    shared.push(ancestor);
                }
            }
        }
        let all = shared.clone();
        shared.retain(|&class| !all.iter().any(|&other| other != class && self.is_subclass(other, class)));
        shared
    }

    fn join_arguments(&mut self, types: &[Type], class: ClassId, depth: u8) -> Type {
        let lists: Vec<_> = types
            .iter()
            .map(|ty| {
                let ty = self.receiver_type(ty);
                self.arguments_as(&ty, class).unwrap_or_default()
            })
            .collect();
        let count = lists.iter().map(|list| list.len()).min().unwrap_or(0);
        let arguments = (0..count).map(|index| {
            let column: Vec<_> = lists.iter().map(|list| list[index].clone()).collect();
            match depth {
                _ if column.iter().all(|each| *each == column[0]) => column[0].clone(),
                0 => Type::Extends(Rc::new(Type::object())),
                _ => Type::Extends(Rc::new(self.join(&column, depth - 1))),
            }
        });
        Type::Class(class, arguments.collect())
    }

    /// The widest type that is all of these.
    pub(super) fn common_subtype(&mut self, types: &[Type]) -> Type {
        let mut parts: Vec<Type> = Vec::new();
        for ty in types {
            let adds_arguments =
                parts.iter().any(|part| part.class() == ty.class() && part.parts().len() < ty.parts().len());
            if adds_arguments || !parts.iter().any(|part| self.is_subtype(part, ty)) {
                parts.retain(|part| !self.is_subtype(ty, part));
                parts.push(ty.clone());
            }
        }
        self.intersection(parts)
    }

    /// The class comes first, since the first part is what the machine knows.
    fn intersection(&self, mut parts: Vec<Type>) -> Type {
        parts.sort_by_key(|part| part.class().is_some_and(|class| self[class].is_interface()));
        if parts.len() > 1 { Type::Intersection(parts.into()) } else { parts.pop().unwrap_or_else(Type::object) }
    }
}
