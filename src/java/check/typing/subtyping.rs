//! When one type is another's subtype. Asking about an open variable gives it a bound.

use std::rc::Rc;

use crate::java::check::Checker;
use crate::java::check::symbols::VariableKind;
use crate::java::check::typed::{BaseType, RuntimeType};
use crate::java::check::types::{ClassId, Primitive, Type, VariableId};

use super::inference::Side;

pub(super) fn widens(from: Primitive, to: Primitive) -> bool {
    from == to || (from != Primitive::Boolean && from < to && to != Primitive::Char)
}

impl Checker<'_> {
    pub fn is_subtype(&mut self, sub: &Type, sup: &Type) -> bool {
        self.within_effort(|checker| checker.decide_subtype(&checker.known(sub), &checker.known(sup)))
    }

    fn decide_subtype(&mut self, sub: &Type, sup: &Type) -> bool {
        match (sub, sup) {
            (Type::Unknown, _) | (_, Type::Unknown) => self.is_same_type(sub, sup),
            _ if sub == sup => true,
            (Type::Primitive(from), Type::Primitive(to)) => widens(*from, *to),
            (Type::Primitive(_) | Type::Void, _) | (_, Type::Primitive(_) | Type::Void | Type::Null) => false,
            (Type::Null, _) => true,
            _ if sup.is_object() => true,
            _ if self.open_variable(sub).or(self.open_variable(sup)).is_some() => {
                self.open_variable(sub).is_none_or(|variable| self.add_bound(variable, Side::Upper, sup))
                    && self.open_variable(sup).is_none_or(|variable| self.add_bound(variable, Side::Lower, sub))
            }
            (_, Type::Intersection(parts)) => parts.iter().all(|part| self.is_subtype(sub, part)),
            (_, Type::Variable(variable)) if self.is_below_lower_bound(sub, *variable) => true,
            (Type::Variable(variable), _) => {
                let bound = self.upper_bound(*variable);
                self.is_subtype(&bound, sup)
            }
            (Type::Intersection(parts), _) => {
                parts.iter().any(|part| self.attempt(|checker| checker.is_subtype(part, sup)))
            }
            (Type::Array(sub), Type::Array(sup)) if sub.primitive().or(sup.primitive()).is_some() => false,
            (Type::Array(sub), Type::Array(sup)) => self.is_subtype(sub, sup),
            (Type::Array(_), Type::Class(class, _)) => self.is_above_arrays(*class),
            (Type::Class(class, _), Type::Class(base, wanted)) => {
                let captured = if wanted.is_empty() { sub.clone() } else { self.capture(sub) };
                match self.arguments_as(&captured, *base) {
                    // A raw type has no arguments and so fits every form of itself, as javac allows with a warning.
                    Some(given) => wanted.iter().zip(given.iter()).all(|(wanted, given)| self.contains(wanted, given)),
                    None => self.ancestry(*class).has_gap,
                }
            }
            _ => false,
        }
    }

    fn is_below_lower_bound(&mut self, sub: &Type, variable: VariableId) -> bool {
        let lower = self[variable].lower.first().cloned();
        lower.is_some_and(|lower| self.attempt(|checker| checker.is_subtype(sub, &lower)))
    }

    pub(super) fn is_above_arrays(&self, class: ClassId) -> bool {
        matches!(self[class].binary_name.as_str(), "java.lang.Object" | "java.lang.Cloneable" | "java.io.Serializable")
    }

    fn contains(&mut self, wanted: &Type, given: &Type) -> bool {
        match wanted {
            Type::Extends(upper) => self.is_subtype(given, upper),
            Type::Super(lower) => self.is_subtype(lower, given),
            _ => self.is_same_type(wanted, given),
        }
    }

    pub fn is_same_type(&mut self, first: &Type, second: &Type) -> bool {
        self.within_effort(|checker| {
            let (first, second) = (checker.known(first), checker.known(second));
            match (checker.open_variable(&first), checker.open_variable(&second)) {
                _ if first == second => true,
                (Some(variable), _) => checker.bind(variable, &second),
                (_, Some(variable)) => checker.bind(variable, &first),
                _ if first.is_unknown() || second.is_unknown() => true,
                _ => {
                    std::mem::discriminant(&first) == std::mem::discriminant(&second)
                        && first.class() == second.class()
                        && first.parts().len() == second.parts().len()
                        && !first.parts().is_empty()
                        && first
                            .parts()
                            .iter()
                            .zip(second.parts())
                            .all(|(first, second)| checker.is_same_type(first, second))
                }
            }
        })
    }

    /// The arguments with which `ty` is a `base`: none if it is raw, and `None` if it is no `base`.
    pub fn arguments_as(&mut self, ty: &Type, base: ClassId) -> Option<Rc<[Type]>> {
        match self.without_variable(ty) {
            Type::Class(class, arguments) if class == base => Some(arguments),
            Type::Class(class, arguments) => {
                let ancestry = self.ancestry(class);
                let (_, inherited) = ancestry.classes.iter().find(|(ancestor, _)| *ancestor == base)?;
                Some(self.inherit_arguments(inherited, class, &arguments))
            }
            Type::Intersection(parts) => parts.iter().find_map(|part| {
                let part = self.receiver_type(part);
                self.arguments_as(&part, base)
            }),
            _ => None,
        }
    }

    pub fn upper_bound(&mut self, variable: VariableId) -> Type {
        if let VariableKind::Parameter(Some(owner)) = self[variable].kind {
            self.header(owner);
        }
        match self[variable].upper.as_slice() {
            [] => Type::object(),
            [only] => only.clone(),
            several => Type::Intersection(several.into()),
        }
    }

    /// The type itself, or for a variable the class, array or intersection that bounds it.
    pub fn without_variable(&mut self, ty: &Type) -> Type {
        let mut ty = self.known(ty);
        // Captured and open variables can bound each other in a circle.
        for _ in 0..64 {
            let Type::Variable(variable) = ty else { return ty };
            let bound = self.upper_bound(variable);
            ty = self.known(&bound);
        }
        Type::object()
    }

    /// The type in which an expression's members are looked up.
    pub fn receiver_type(&mut self, ty: &Type) -> Type {
        let ty = self.without_variable(ty);
        self.capture(&ty)
    }

    /// The classes whose members an object of this type has.
    pub fn classes_of(&mut self, ty: &Type) -> Vec<ClassId> {
        match self.without_variable(ty) {
            Type::Class(class, _) => vec![class],
            Type::Array(_) => vec![Type::OBJECT_CLASS],
            Type::Intersection(parts) => parts.iter().flat_map(|part| self.classes_of(part)).collect(),
            _ => Vec::new(),
        }
    }

    /// Gives each wildcard a variable of its own, which stands for the one type that is really there.
    pub fn capture(&mut self, ty: &Type) -> Type {
        let Type::Class(class, arguments) = ty else { return ty.clone() };
        if !arguments.iter().any(Type::is_wildcard) {
            return ty.clone();
        }
        let captured = ty.map_parts(|argument| match argument.is_wildcard() {
            true => Type::Variable(self.add_variable("?".into(), VariableKind::Captured(argument.clone()))),
            false => argument.clone(),
        });
        let parameters = self[*class].parameters.clone();
        for ((written, fresh), &parameter) in arguments.iter().zip(captured.parts()).zip(parameters.iter()) {
            let (true, &Type::Variable(variable)) = (written.is_wildcard(), fresh) else { continue };
            let declared = self.upper_bound(parameter).substitute(&parameters, captured.parts());
            let mut upper = Vec::new();
            match written {
                Type::Super(lower) => self[variable].lower.push(Type::clone(lower)),
                _ => upper.extend_from_slice(written.parts()),
            }
            upper.push(declared);
            upper.retain(|bound| !bound.is_object());
            self[variable].upper = upper;
        }
        captured
    }

    /// The type that `var` takes: what a captured wildcard is known to be, and as an argument a wildcard again.
    pub fn without_capture(&mut self, ty: &Type) -> Type {
        let ty = match ty {
            Type::Variable(variable) if matches!(self[*variable].kind, VariableKind::Captured(_)) => {
                self.upper_bound(*variable)
            }
            _ => ty.clone(),
        };
        let Type::Class(..) = ty else { return ty };
        ty.map_parts(|argument| match argument {
            Type::Variable(variable) => match &self[*variable].kind {
                VariableKind::Captured(wildcard) => wildcard.clone(),
                _ => argument.clone(),
            },
            _ => argument.clone(),
        })
    }

    pub fn erasure(&mut self, ty: &Type) -> Type {
        match self.without_variable(ty) {
            Type::Class(class, _) => Type::plain(class),
            Type::Array(element) => self.erasure(&element).array(),
            Type::Intersection(parts) => match parts.iter().find(|part| self.open_variable(part).is_none()) {
                Some(first) => self.erasure(first),
                None => Type::object(),
            },
            Type::Extends(bound) => self.erasure(&bound),
            Type::Super(_) => Type::object(),
            other => other,
        }
    }

    pub fn runtime_type(&mut self, ty: &Type) -> RuntimeType {
        let (mut ty, mut dimensions) = (self.erasure(ty), 0u8);
        while let Type::Array(element) = ty {
            (ty, dimensions) = (Type::clone(&element), dimensions.saturating_add(1));
        }
        let base =
            ty.primitive().map_or(BaseType::Class(ty.class().unwrap_or(Type::OBJECT_CLASS)), BaseType::Primitive);
        RuntimeType { base, dimensions }
    }

    pub fn is_string(&mut self, ty: &Type) -> bool {
        self.without_variable(ty).class() == Some(Type::STRING_CLASS)
    }

    /// What an array holds.
    pub fn element_type(&mut self, ty: &Type) -> Option<Type> {
        match self.without_variable(ty) {
            Type::Array(element) => Some(Type::clone(&element)),
            Type::Unknown => Some(Type::Unknown),
            _ => None,
        }
    }
}
