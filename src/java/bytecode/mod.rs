//! A compiled program: typed register code, its classes, and the tables that lead back to the source.
//! It never changes, so all snapshots of a run share one. Knows nothing of how it is made or run.

mod classes;
mod disassemble;
mod instruction;
mod operands;
mod subtypes;

use std::ops::Range;

use smol_str::SmolStr;

pub(crate) use super::syntax::tree::Primitive;
use crate::source::{Sources, Span};
pub(crate) use classes::{Class, ClassIndex, Field, Kind, KnownClasses, Role, Shape, Thrown};
pub(crate) use instruction::{
    Address, COPIED_ARGUMENTS, HamsterMethod, Instruction, Interval, LENGTH, Offset, Operands, Register,
};
pub(crate) use operands::Access;
pub(crate) use subtypes::Subtypes;

#[derive(Debug, Default)]
pub(crate) struct Program {
    pub sources: Sources,
    /// False for ordinary Java that names no hamster. Its output takes the territory's place in the views.
    pub uses_hamster: bool,
    /// All methods, one after the other.
    pub code: Vec<Instruction>,
    /// Where each instruction comes from.
    pub spans: Vec<Span>,
    /// For each instruction, the index of the method that it was written in, before any inlining.
    pub written_in: Vec<u32>,
    /// In the order of the code.
    pub methods: Vec<Method>,
    pub classes: Vec<Class>,
    pub subtypes: Subtypes,
    pub known: KnownClasses,
    /// A virtual call goes to the address at its row plus the receiver's class, with wrapping.
    pub dispatch: Vec<Address>,
    pub strings: Vec<Vec<u16>>,
    pub switches: Vec<SwitchTable>,
    pub concatenations: Vec<Vec<Part>>,
    pub natives: Vec<NativeName>,
    pub static_words: u32,
    pub static_references: Vec<Offset>,
    /// The most registers that any method uses.
    pub largest_frame: usize,
    /// Where the main thread starts.
    pub main: Address,
    /// Where every other thread starts.
    pub thread_start: Address,
    /// Where the user's statements start, in order.
    pub statements: Vec<StatementStart>,
    /// For the instructions of the user's that can fail, in order.
    pub subjects: Vec<Subject>,
}

#[derive(Debug)]
pub(crate) struct Method {
    pub name: SmolStr,
    pub owner: ClassIndex,
    pub entry: Address,
    /// How many registers it uses.
    pub frame: Register,
    /// How many of them hold arguments, counting `this`.
    pub parameters: Register,
    pub is_static: bool,
    /// The user wrote it, so call stacks show it.
    pub is_visible: bool,
    /// Inner ones first.
    pub handlers: Vec<Handler>,
    pub variables: Vec<Variable>,
    /// Inner ones first.
    pub loops: Vec<(Range<Address>, Span)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Handler {
    pub covers: Range<Address>,
    /// None catches everything.
    pub class: Option<ClassIndex>,
    /// Receives the exception. No register above it is in use.
    pub register: Register,
    pub target: Address,
}

impl Handler {
    pub fn move_by(&mut self, moved: impl Fn(Address) -> Address) {
        (self.covers, self.target) = (moved(self.covers.start)..moved(self.covers.end), moved(self.target));
    }
}

#[derive(Debug)]
pub(crate) struct Variable {
    pub name: SmolStr,
    pub kind: Kind,
    pub register: Register,
    pub scope: Range<Address>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct StatementStart {
    pub address: Address,
    pub span: Span,
    /// A debugger stops here even if the statement before is on the same line, as at a loop's test.
    pub is_landmark: bool,
}

/// The object, array or divisor to blame if an instruction fails.
#[derive(Debug)]
pub(crate) struct Subject {
    pub address: Address,
    pub span: Span,
    /// The exception's message if it is null.
    pub if_null: Option<String>,
}

#[derive(Debug)]
pub(crate) struct SwitchTable {
    pub cases: Cases,
    pub otherwise: Address,
}

impl SwitchTable {
    pub fn visit_targets(&mut self, visit: impl Fn(&mut Address)) {
        visit(&mut self.otherwise);
        match &mut self.cases {
            Cases::Dense { targets, .. } => targets.iter_mut().for_each(visit),
            Cases::Sparse(cases) => cases.iter_mut().map(|(_, target)| target).for_each(visit),
            Cases::Strings(cases) => cases.iter_mut().map(|(_, target)| target).for_each(visit),
        }
    }
}

#[derive(Debug)]
pub(crate) enum Cases {
    /// An address for each number from `first` on.
    Dense { first: i32, targets: Vec<Address> },
    /// Sorted.
    Sparse(Vec<(i32, Address)>),
    /// Sorted.
    Strings(Vec<(Vec<u16>, Address)>),
}

/// A part of a concatenation.
#[derive(Clone, Debug)]
pub(crate) enum Part {
    Text(Vec<u16>),
    /// A reference is a string, an `Integer` or null.
    Value(Kind, Register),
}

#[derive(Debug)]
pub(crate) struct NativeName {
    pub class: ClassIndex,
    pub method: SmolStr,
    /// A letter for each parameter, as in the JVM's descriptors, with `L` for every reference.
    pub parameters: String,
}

impl Program {
    pub fn class(&self, class: ClassIndex) -> &Class {
        &self.classes[class as usize]
    }

    #[inline(always)]
    pub fn is_subtype(&self, class: ClassIndex, of: ClassIndex) -> bool {
        class == of || self.subtypes.has(class, of)
    }

    /// The class, and then its superclasses.
    pub fn lineage(&self, class: ClassIndex) -> impl Iterator<Item = &Class> {
        std::iter::successors(Some(self.class(class)), |class| Some(self.class(class.superclass?)))
    }

    /// An instance field that the class declares or inherits.
    pub fn field(&self, class: ClassIndex, name: &str) -> Option<&Field> {
        self.lineage(class)
            .flat_map(|class| &class.fields)
            .find(|field| field.role != Role::Static && field.name == name)
    }

    pub fn method_at(&self, address: Address) -> &Method {
        &self.methods[self.methods.partition_point(|method| method.entry <= address) - 1]
    }

    /// Differs from [`Self::method_at`] where a method of the library has been inlined.
    pub fn method_written_at(&self, address: Address) -> &Method {
        &self.methods[self.written_in[address as usize] as usize]
    }

    pub fn line_of(&self, span: Span) -> u32 {
        self.sources.get(span.file).line_of(span.start as usize)
    }

    pub fn subject_at(&self, address: Address) -> Option<&Subject> {
        self.subjects.get(self.subjects.binary_search_by_key(&address, |subject| subject.address).ok()?)
    }
}
