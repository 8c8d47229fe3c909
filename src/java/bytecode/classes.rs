//! Classes as the machine knows them: the shape of their objects, their supertypes and their names.

use super::{Address, Offset, Primitive};
use crate::source::Origin;
use smol_str::SmolStr;

/// An index into the program's classes, and the first word of every object.
pub(crate) type ClassIndex = u32;

/// What a variable, a field or an element holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Primitive(Primitive),
    Reference,
}

impl Kind {
    /// Its size as an array's element.
    pub fn bytes(self) -> u8 {
        match self {
            Kind::Primitive(Primitive::Boolean | Primitive::Byte) => 1,
            Kind::Primitive(Primitive::Short | Primitive::Char) => 2,
            Kind::Primitive(Primitive::Int | Primitive::Float) | Kind::Reference => 4,
            Kind::Primitive(Primitive::Long | Primitive::Double) => 8,
        }
    }

    /// A wide field takes two words, any other takes one.
    pub fn is_wide(self) -> bool {
        self.bytes() == 8
    }
}

#[derive(Debug)]
pub(crate) struct Class {
    /// As `getName` gives it.
    pub name: String,
    pub simple_name: SmolStr,
    pub origin: Origin,
    pub is_interface: bool,
    pub is_enum: bool,
    pub superclass: Option<ClassIndex>,
    /// Every type that its objects have, itself first.
    pub supertypes: Vec<ClassIndex>,
    pub shape: Shape,
    /// Its own, static ones too.
    pub fields: Vec<Field>,
    /// Initialises its superclasses and then itself.
    pub initialiser: Option<Address>,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    /// The class's word, then the fields.
    Object { words: u32, references: Vec<Offset> },
    /// The class's word, the length, then the packed elements.
    Array { element: Kind, component: ClassIndex },
}

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub name: SmolStr,
    pub kind: Kind,
    pub offset: Offset,
    pub role: Role,
    pub is_volatile: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Instance,
    Static,
    /// A lambda's or a local class's copy of a variable.
    Captured,
    /// The enclosing object.
    Outer,
    Hidden,
}

/// An exception that the machine or a native method throws without running a constructor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thrown {
    NullPointer,
    ArrayIndex,
    StringIndex,
    Arithmetic,
    ClassCast,
    NegativeArraySize,
    ArrayStore,
    IllegalMonitorState,
    OutOfMemory,
    StackOverflow,
    NoClassDefinition,
    WallInFront,
    TileEmpty,
    MouthEmpty,
    NotInitialised,
}

impl Thrown {
    /// In the order of the variants.
    pub const CLASSES: [&str; 15] = [
        "java.lang.NullPointerException",
        "java.lang.ArrayIndexOutOfBoundsException",
        "java.lang.StringIndexOutOfBoundsException",
        "java.lang.ArithmeticException",
        "java.lang.ClassCastException",
        "java.lang.NegativeArraySizeException",
        "java.lang.ArrayStoreException",
        "java.lang.IllegalMonitorStateException",
        "java.lang.OutOfMemoryError",
        "java.lang.StackOverflowError",
        "java.lang.NoClassDefFoundError",
        "de.hamster.model.WallInFrontException",
        "de.hamster.model.TileEmptyException",
        "de.hamster.model.MouthEmptyException",
        "de.hamster.model.HamsterNotInitializedException",
    ];
}

/// The classes whose objects the machine makes or reads by itself.
#[derive(Debug, Default)]
pub(crate) struct KnownClasses {
    /// The class that wraps the user's program.
    pub program: ClassIndex,
    pub object: ClassIndex,
    pub string: ClassIndex,
    pub objects: ClassIndex,
    pub chars: ClassIndex,
    pub ints: ClassIndex,
    pub bytes: ClassIndex,
    pub class: ClassIndex,
    pub thread: ClassIndex,
    pub throwable: ClassIndex,
    /// Only set if the program boxes an `int`.
    pub integer: ClassIndex,
    /// By [`Thrown`].
    pub thrown: Vec<ClassIndex>,
    /// The field of a hamster that holds its index in the territory, or -1.
    pub hamster_index: Offset,
}
