//! Types as the checker sees them, and the numbers of classes and their members.

use std::rc::Rc;

pub(crate) use crate::java::syntax::tree::Primitive;

macro_rules! index_types {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) struct $name(pub u32);

        impl $name {
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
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

    /// None for references and `void`.
    pub fn primitive(&self) -> Option<Primitive> {
        match self {
            Type::Primitive(primitive) => Some(*primitive),
            _ => None,
        }
    }
}
