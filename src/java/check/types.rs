//! Types as the checker sees them, and the numbers of classes and their members.

use std::rc::Rc;

pub(crate) use crate::java::syntax::tree::Primitive;

macro_rules! index_types {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) struct $name(pub u32);
    )*};
}

index_types!(
    ClassId,
    MethodId,
    FieldId,
    /// A type parameter, or a captured wildcard.
    VariableId,
    /// An index into one body's locals.
    LocalId
);

impl LocalId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    Void,
    Primitive(Primitive),
    /// The type of `null`.
    Null,
    /// A generic class without arguments is a raw type.
    Class(ClassId, Rc<[Type]>),
    Array(Rc<Type>),
    Variable(VariableId),
    /// `? extends T`, and `?` with `Object`; only as an argument.
    Extends(Rc<Type>),
    /// `? super T`; only as an argument.
    Super(Rc<Type>),
    /// All of these at once, as two branches of `?:` can have in common.
    Intersection(Rc<[Type]>),
    /// Fits everywhere: not inferred yet, or the type of something already reported as wrong.
    Unknown,
}

impl Type {
    pub const BOOLEAN: Type = Type::Primitive(Primitive::Boolean);
    pub const INT: Type = Type::Primitive(Primitive::Int);

    /// The checker loads these two first.
    pub const OBJECT_CLASS: ClassId = ClassId(0);
    pub const STRING_CLASS: ClassId = ClassId(1);

    /// A class without arguments.
    pub fn plain(class: ClassId) -> Type {
        Type::Class(class, Rc::default())
    }

    pub fn object() -> Type {
        Type::plain(Type::OBJECT_CLASS)
    }

    pub fn string() -> Type {
        Type::plain(Type::STRING_CLASS)
    }

    pub fn array(self) -> Type {
        Type::Array(Rc::new(self))
    }

    pub fn class(&self) -> Option<ClassId> {
        match self {
            Type::Class(class, _) => Some(*class),
            _ => None,
        }
    }

    pub fn is_object(&self) -> bool {
        self.class() == Some(Type::OBJECT_CLASS)
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self, Type::Unknown)
    }

    pub fn is_wildcard(&self) -> bool {
        matches!(self, Type::Extends(_) | Type::Super(_))
    }

    /// The types that this one is directly made of.
    pub fn parts(&self) -> &[Type] {
        match self {
            Type::Class(_, parts) | Type::Intersection(parts) => parts,
            Type::Array(part) | Type::Extends(part) | Type::Super(part) => std::slice::from_ref(part),
            _ => &[],
        }
    }

    /// The same type with each of its parts changed.
    pub fn map_parts(&self, mut change: impl FnMut(&Type) -> Type) -> Type {
        match self {
            Type::Class(class, parts) if !parts.is_empty() => Type::Class(*class, parts.iter().map(change).collect()),
            Type::Intersection(parts) => Type::Intersection(parts.iter().map(change).collect()),
            Type::Array(part) => change(part).array(),
            Type::Extends(part) => Type::Extends(Rc::new(change(part))),
            Type::Super(part) => Type::Super(Rc::new(change(part))),
            _ => self.clone(),
        }
    }

    pub fn substitute(&self, variables: &[VariableId], values: &[Type]) -> Type {
        match self {
            _ if values.is_empty() => self.clone(),
            Type::Variable(variable) => {
                let value = variables.iter().zip(values).find(|(each, _)| *each == variable);
                value.map_or(self, |(_, value)| value).clone()
            }
            _ => self.map_parts(|part| part.substitute(variables, values)),
        }
    }

    /// None for references and `void`.
    pub fn primitive(&self) -> Option<Primitive> {
        match self {
            Type::Primitive(primitive) => Some(*primitive),
            _ => None,
        }
    }
}
