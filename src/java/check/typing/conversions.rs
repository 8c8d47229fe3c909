//! When a value may become one of another type, and the nodes that make it so.

use crate::java::check::classes::BOXES;
use crate::java::check::typed::{Constant, Expression, ExpressionKind};
use crate::java::check::types::{ClassId, Primitive, Type};
use crate::java::check::{Checker, constants};

use super::subtyping::widens;

/// The type in which arithmetic on these two is done.
pub(crate) fn promoted(first: Primitive, second: Primitive) -> Primitive {
    first.max(second).max(Primitive::Int)
}

impl Checker<'_> {
    pub fn boxed(&mut self, primitive: Primitive) -> Type {
        self.core_type(BOXES[primitive as usize].1)
    }

    /// The primitive type that a value has, or holds in its box.
    pub fn unboxed(&mut self, ty: &Type) -> Option<Primitive> {
        match self.without_variable(ty) {
            Type::Primitive(primitive) => Some(primitive),
            Type::Class(class, _) => self[class].boxes,
            Type::Intersection(parts) => parts.iter().find_map(|part| self.unboxed(part)),
            _ => None,
        }
    }

    pub fn numeric(&mut self, ty: &Type) -> Option<Primitive> {
        self.unboxed(ty).filter(|&primitive| primitive != Primitive::Boolean)
    }

    /// Whether a value of type `from` may be passed as a `to`.
    pub fn is_compatible(&mut self, from: &Type, to: &Type, with_boxing: bool) -> bool {
        match (from.primitive(), to.primitive()) {
            _ if from.is_unknown() || to.is_unknown() => self.is_subtype(from, to),
            (Some(_), Some(_)) | (None, None) => self.is_subtype(from, to),
            _ if !with_boxing => false,
            (Some(from), None) => {
                let boxed = self.boxed(from);
                self.is_subtype(&boxed, to)
            }
            (None, Some(to)) => {
                if self.is_unconstrained(from) && self.unboxed(from).is_none() {
                    let boxed = self.boxed(to);
                    return self.is_subtype(from, &boxed);
                }
                let from = self.settle(from);
                self.unboxed(&from).is_some_and(|from| widens(from, to))
            }
        }
    }

    /// As [`Self::is_compatible`], and a small constant also fits a small type.
    pub fn is_assignable(&mut self, value: &Expression, to: &Type) -> bool {
        if let ExpressionKind::Constant(constant @ Constant::Int(_)) = &value.kind
            && self.open_variable(to).is_none()
            && let Some(small @ (Primitive::Byte | Primitive::Short | Primitive::Char)) = self.unboxed(to)
            && constants::convert(constant, small) == *constant
        {
            return true;
        }
        self.is_compatible(&value.ty, to, true)
    }

    pub fn is_castable(&mut self, from: &Type, to: &Type) -> bool {
        match (from.primitive(), to.primitive()) {
            _ if from.is_unknown() || to.is_unknown() => true,
            (Some(from), Some(to)) => (from == Primitive::Boolean) == (to == Primitive::Boolean),
            (Some(_), None) => self.is_compatible(from, to, true),
            (None, Some(primitive)) => {
                let (boxed, erased) = (self.boxed(primitive), self.erasure(from));
                self.is_compatible(from, to, true) || self.is_subtype(&boxed, &erased)
            }
            (None, None) => self.can_share_objects(from, to),
        }
    }

    fn can_share_objects(&mut self, first: &Type, second: &Type) -> bool {
        match (self.erasure(first), self.erasure(second)) {
            (Type::Array(first), Type::Array(second)) if first.primitive().or(second.primitive()).is_some() => {
                first == second
            }
            (Type::Array(first), Type::Array(second)) => self.can_share_objects(&first, &second),
            (Type::Array(_), Type::Class(class, _)) | (Type::Class(class, _), Type::Array(_)) => {
                self.is_above_arrays(class)
            }
            (Type::Class(one, _), Type::Class(other, _)) => {
                if self.is_subclass(one, other) {
                    return !self.differ_in_arguments(first, second);
                }
                if self.is_subclass(other, one) {
                    return !self.differ_in_arguments(second, first);
                }
                let is_open = |checker: &Self, class: ClassId, to: ClassId| {
                    checker[to].is_interface() && !checker[class].is_final()
                };
                is_open(self, one, other)
                    || is_open(self, other, one)
                    || self.ancestry(one).has_gap
                    || self.ancestry(other).has_gap
            }
            (first, second) => first != Type::Void && second != Type::Void,
        }
    }

    /// A `List<String>` is never a `List<Integer>`.
    fn differ_in_arguments(&mut self, sub: &Type, sup: &Type) -> bool {
        let (Type::Class(..), Type::Class(base, wanted)) = (sub, sup) else { return false };
        let sub = self.capture(sub);
        let given = self.arguments_as(&sub, *base).unwrap_or_default();
        given
            .iter()
            .zip(wanted.iter())
            .any(|pair| matches!(pair, (Type::Class(one, _), Type::Class(other, _)) if one != other))
    }

    /// Boxes, unboxes, widens or narrows a value that is known to fit.
    pub fn convert(&mut self, value: Expression, to: &Type) -> Expression {
        match (value.ty.primitive(), to.primitive()) {
            _ if value.ty.is_unknown() || to.is_unknown() => value,
            (Some(_), Some(to)) => value.converted(to),
            (Some(from), None) => {
                let is_constant = matches!(value.kind, ExpressionKind::Constant(Constant::Int(_)));
                let primitive = self.unboxed(to).filter(|_| is_constant).unwrap_or(from);
                let (span, ty) = (value.span, Type::Primitive(primitive));
                let value_of = self.core_method(BOXES[primitive as usize].1, "valueOf", Some(&ty));
                self.lowered_call(value_of, None, vec![value.converted(primitive)], span)
            }
            (None, Some(to)) => {
                let (primitive, value) = match self.unboxed(&value.ty) {
                    Some(primitive) => (primitive, value),
                    None => {
                        let boxed = self.boxed(to);
                        (to, self.checked_cast(value, boxed))
                    }
                };
                let getter =
                    self.core_method(BOXES[primitive as usize].1, &format!("{}Value", primitive.keyword()), None);
                let span = value.span;
                self.lowered_call(getter, Some(value), Vec::new(), span).converted(to)
            }
            (None, None) => match value.kind {
                // As with javac, a generic result is only cast where its type matters.
                ExpressionKind::Cast(operand, _) if operand.span == value.span && to.is_object() => *operand,
                _ => value,
            },
        }
    }

    /// Converts to the primitive type that [`Self::unboxed`] gave or a wider one.
    pub fn convert_to(&mut self, value: Expression, to: Primitive) -> Expression {
        self.convert(value, &Type::Primitive(to))
    }

    pub fn checked_cast(&mut self, value: Expression, ty: Type) -> Expression {
        let span = value.span;
        ExpressionKind::Cast(Box::new(value), self.runtime_type(&ty)).typed(ty, span)
    }

    /// Gives `ty` to a value that the machine only knows as a `declared`, casting it if that says more.
    pub fn restore_type(&mut self, value: Expression, declared: &Type, ty: Type) -> Expression {
        if *declared != ty && self.open_variable(&ty).is_none() {
            let (known, needed) = (self.erasure(declared), self.erasure(&ty));
            if !self.is_subtype(&known, &needed) && needed != Type::Null {
                return self.checked_cast(value, ty);
            }
        }
        Expression { ty, ..value }
    }
}
