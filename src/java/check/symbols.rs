//! What the checker knows of each file, class, member and type variable.

use std::ops::{Index, IndexMut};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Checker;
use super::budget::{METHOD_BYTES, TYPE_VARIABLE_BYTES};
use super::typed::{Body, Capture, Constant, FieldRole};
use super::types::{ClassId, FieldId, LocalId, MethodId, Primitive, Type, VariableId};
use crate::java::syntax::FileKind;
use crate::java::syntax::tree::{self, ClassKind, Modifier, Modifiers, Name};
use crate::source::{Origin, Span};

pub(super) const CONSTRUCTOR: &str = "<init>";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct UnitId(pub usize);

/// One loaded file.
pub(crate) struct Unit<'a> {
    pub tree: &'a tree::Unit,
    pub kind: FileKind,
    pub origin: Origin,
    /// Dotted; empty for the unnamed package.
    pub package: Rc<str>,
    /// Its own classes, and each simple name that has been looked up in it.
    pub classes: FxHashMap<Name, ClassId>,
    /// An import that could have brought any name has been reported as wrong.
    pub has_lost_imports: bool,
}

/// The type names that are visible at a place, innermost first.
#[derive(Clone)]
pub(crate) struct Scope {
    pub unit: UnitId,
    innermost: Option<Rc<(Binding, Scope)>>,
}

pub(crate) enum Binding {
    Members(ClassId),
    Variables(Rc<[VariableId]>),
    LocalClass(ClassId),
    /// The type variables further out belong to an object that is not at hand.
    Static,
}

impl Scope {
    pub fn of_unit(unit: UnitId) -> Self {
        Self { unit, innermost: None }
    }

    pub fn with(&self, binding: Binding) -> Self {
        Self { unit: self.unit, innermost: Some(Rc::new((binding, self.clone()))) }
    }

    pub fn static_if(self, is_static: bool) -> Self {
        if is_static { self.with(Binding::Static) } else { self }
    }

    /// Those of the innermost body.
    pub fn local_classes(&self) -> impl Iterator<Item = ClassId> {
        self.bindings().map_while(|binding| match binding {
            Binding::LocalClass(class) => Some(*class),
            _ => None,
        })
    }

    pub fn bindings(&self) -> impl Iterator<Item = &Binding> {
        std::iter::successors(self.innermost.as_deref(), |(_, outer)| outer.innermost.as_deref()).map(|link| &link.0)
    }
}

/// Something that is worked out when first needed, and may be asked for meanwhile.
#[derive(Clone)]
pub(crate) enum Lazy<T> {
    Untouched,
    Underway,
    Done(T),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Access {
    Private,
    Package,
    Protected,
    Public,
}

impl Access {
    pub fn of(modifiers: &Modifiers, unmarked: Access) -> Self {
        let marked = modifiers.keywords.iter().find_map(|(modifier, _)| match modifier {
            Modifier::Public => Some(Access::Public),
            Modifier::Protected => Some(Access::Protected),
            Modifier::Private => Some(Access::Private),
            _ => None,
        });
        marked.unwrap_or(unmarked)
    }
}

/// Where a class stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    TopLevel,
    /// The class that wraps a program's members.
    Program,
    Member,
    Local,
    Anonymous,
    Lambda,
}

pub(crate) struct Class<'a> {
    pub name: Name,
    pub binary_name: String,
    pub span: Span,
    pub kind: ClassKind,
    pub form: Form,
    pub access: Access,
    /// None for anonymous classes and lambdas.
    pub declaration: Option<&'a tree::Class>,
    pub written_members: &'a [tree::Member],
    /// The primitive type whose box it is.
    pub boxes: Option<Primitive>,
    /// The class, or lambda, in whose text it stands.
    pub enclosing: Option<ClassId>,
    /// Each of its objects belongs to an object of `enclosing`.
    pub has_outer: bool,
    /// The index of the frame in whose code it stands.
    pub home: Option<usize>,
    /// Those of the enclosing class come first in an inner class, so that a type carries both.
    pub parameters: Rc<[VariableId]>,
    pub outer_parameter_count: usize,
    /// What its header sees.
    pub scope: Scope,
    pub nested: FxHashMap<Name, ClassId>,
    pub header: Lazy<Rc<Header>>,
    pub ancestry: Option<Rc<Ancestry>>,
    pub members: Option<Rc<Members>>,
    pub outer_field: Option<FieldId>,
    /// The locals of `home` of which it holds copies.
    pub captured: Vec<(LocalId, FieldId)>,
    /// Those of them that its code really reads.
    pub reads: Vec<Capture>,
    /// The blank final fields that its instance initialisers assign.
    pub assigned_early: Vec<FieldId>,
}

impl Class<'_> {
    pub fn is_interface(&self) -> bool {
        self.kind == ClassKind::Interface
    }

    pub fn is_marked(&self, modifier: Modifier) -> bool {
        self.declaration.is_some_and(|class| class.modifiers.has(modifier))
    }

    pub fn is_abstract(&self) -> bool {
        self.is_interface() || self.is_marked(Modifier::Abstract)
    }

    pub fn is_final(&self) -> bool {
        matches!(self.kind, ClassKind::Enum | ClassKind::Record) || self.is_marked(Modifier::Final)
    }

    pub fn own_parameters(&self) -> &[VariableId] {
        &self.parameters[self.outer_parameter_count..]
    }

    /// Local enums, records and interfaces see no locals.
    pub fn can_capture(&self) -> bool {
        self.home.is_some() && self.kind == ClassKind::Class
    }
}

/// The direct supertypes.
#[derive(Default)]
pub(crate) struct Header {
    pub superclass: Option<Type>,
    pub interfaces: Vec<Type>,
    /// One of them has been reported as wrong, so members may be missing.
    pub has_gap: bool,
}

impl Header {
    pub fn supertypes(&self) -> impl Iterator<Item = &Type> {
        self.superclass.iter().chain(&self.interfaces)
    }
}

/// A class and all its supertypes, with their arguments in terms of its own parameters.
pub(crate) struct Ancestry {
    pub classes: Vec<(ClassId, Rc<[Type]>)>,
    pub has_gap: bool,
}

/// What a class itself declares.
#[derive(Default)]
pub(crate) struct Members {
    pub fields: Vec<FieldId>,
    pub methods: Vec<MethodId>,
    pub field_by_name: FxHashMap<Name, FieldId>,
    pub methods_by_name: FxHashMap<Name, Vec<MethodId>>,
    pub instance_initialiser: Option<MethodId>,
    pub static_initialiser: Option<MethodId>,
}

impl Members {
    pub fn methods_named(&self, name: &str) -> &[MethodId] {
        self.methods_by_name.get(name).map_or(&[], Vec::as_slice)
    }
}

pub(crate) struct Field<'a> {
    pub name: Name,
    pub span: Span,
    pub owner: ClassId,
    pub access: Access,
    pub is_static: bool,
    pub is_final: bool,
    pub is_volatile: bool,
    pub role: FieldRole,
    pub source: FieldSource<'a>,
    pub ty: Option<Type>,
    pub constant: Lazy<Option<Constant>>,
}

#[derive(Clone, Copy)]
pub(crate) enum FieldSource<'a> {
    Declared(&'a tree::Type, &'a tree::Declarator),
    Component(&'a tree::Parameter),
    EnumConstant(&'a tree::EnumConstant),
    Generated,
}

impl<'a> Field<'a> {
    pub fn value(&self) -> Option<&'a tree::Expression> {
        match self.source {
            FieldSource::Declared(_, declarator) => declarator.value.as_ref(),
            _ => None,
        }
    }

    /// Final, and left to a constructor or an initialiser.
    pub fn is_blank_final(&self) -> bool {
        self.is_final
            && matches!(self.source, FieldSource::Declared(..) | FieldSource::Component(_))
            && self.value().is_none()
    }
}

pub(crate) struct Method<'a> {
    pub name: Name,
    pub span: Span,
    pub owner: ClassId,
    pub access: Access,
    pub is_static: bool,
    pub is_abstract: bool,
    pub source: MethodSource<'a>,
    pub signature: Option<Rc<Signature>>,
    pub body: Option<Rc<Body>>,
    pub loops: Vec<Span>,
    pub calls: Vec<(MethodId, Span)>,
}

#[derive(Clone)]
pub(crate) enum MethodSource<'a> {
    Declared(&'a tree::Method),
    /// What Java writes by itself for enums and records: the parameters' names and a block.
    Implicit {
        parameters: Vec<Name>,
        code: String,
    },
    /// A default constructor, a record's canonical one, or an anonymous class's.
    ImplicitConstructor,
    Initialiser,
    Lambda,
}

impl<'a> Method<'a> {
    /// A public instance method, until its maker says otherwise.
    pub fn new(name: &str, span: Span, owner: ClassId, source: MethodSource<'a>) -> Self {
        Self {
            name: name.into(),
            span,
            owner,
            access: Access::Public,
            is_static: false,
            is_abstract: false,
            source,
            signature: None,
            body: None,
            loops: Vec::new(),
            calls: Vec::new(),
        }
    }

    pub fn declaration(&self) -> Option<&'a tree::Method> {
        match self.source {
            MethodSource::Declared(method) => Some(method),
            _ => None,
        }
    }

    pub fn is_marked(&self, modifier: Modifier) -> bool {
        self.declaration().is_some_and(|method| method.modifiers.has(modifier))
    }

    pub fn is_constructor(&self) -> bool {
        self.name == CONSTRUCTOR
    }
}

#[derive(Clone)]
pub(crate) struct Signature {
    pub variables: Rc<[VariableId]>,
    pub parameters: Vec<Type>,
    pub is_varargs: bool,
    pub result: Type,
    pub throws: Vec<Type>,
}

impl Signature {
    pub fn plain(parameters: Vec<Type>, result: Type) -> Self {
        Self { variables: Rc::default(), parameters, is_varargs: false, result, throws: Vec::new() }
    }

    pub fn map(&self, mut change: impl FnMut(&Type) -> Type) -> Self {
        Self {
            variables: self.variables.clone(),
            parameters: self.parameters.iter().map(&mut change).collect(),
            is_varargs: self.is_varargs,
            result: change(&self.result),
            throws: self.throws.iter().map(&mut change).collect(),
        }
    }
}

pub(crate) struct TypeVariable {
    pub name: Name,
    pub kind: VariableKind,
    pub upper: Vec<Type>,
    pub lower: Vec<Type>,
}

#[derive(Clone)]
pub(crate) enum VariableKind {
    /// A class's parameter gets its bounds with that class's header.
    Parameter(Option<ClassId>),
    /// The one unknown type behind this wildcard.
    Captured(Type),
    /// Being inferred, and collecting bounds.
    Open,
    Inferred(Type),
}

macro_rules! tables {
    ($($table:ident[$id:ty]: $entry:ty),*) => {$(
        impl<'a> Index<$id> for Checker<'a> {
            type Output = $entry;

            fn index(&self, id: $id) -> &$entry {
                &self.$table[id.0 as usize]
            }
        }

        impl<'a> IndexMut<$id> for Checker<'a> {
            fn index_mut(&mut self, id: $id) -> &mut $entry {
                &mut self.$table[id.0 as usize]
            }
        }
    )*};
}

tables!(
    units[UnitId]: Unit<'a>,
    classes[ClassId]: Class<'a>,
    fields[FieldId]: Field<'a>,
    methods[MethodId]: Method<'a>,
    variables[VariableId]: TypeVariable
);

impl<'a> Checker<'a> {
    pub(super) fn add_field(&mut self, field: Field<'a>) -> FieldId {
        self.fields.push(field);
        FieldId(self.fields.len() as u32 - 1)
    }

    /// A field that no source text declares.
    pub(super) fn add_generated_field(&mut self, owner: ClassId, name: &str, ty: Type, role: FieldRole) -> FieldId {
        self.add_field(Field {
            name: name.into(),
            span: self[owner].span,
            owner,
            access: Access::Private,
            is_static: false,
            is_final: false,
            is_volatile: false,
            role,
            source: FieldSource::Generated,
            ty: Some(ty),
            constant: Lazy::Done(None),
        })
    }

    pub(super) fn add_method(&mut self, method: Method<'a>) -> MethodId {
        self.occupy(METHOD_BYTES);
        self.methods.push(method);
        MethodId(self.methods.len() as u32 - 1)
    }

    pub(super) fn add_variable(&mut self, name: Name, kind: VariableKind) -> VariableId {
        self.occupy(TYPE_VARIABLE_BYTES);
        self.variables.push(TypeVariable { name, kind, upper: Vec::new(), lower: Vec::new() });
        VariableId(self.variables.len() as u32 - 1)
    }

    pub(super) fn is_library_class(&self, class: ClassId) -> bool {
        self[self[class].scope.unit].origin == Origin::Library
    }

    /// The class and those in whose text it stands, lambdas included.
    pub(super) fn enclosing_classes(&self, class: ClassId) -> Vec<ClassId> {
        std::iter::successors(Some(class), |&class| self[class].enclosing).collect()
    }

    /// The class itself, or for a lambda the class in which it stands.
    pub(super) fn real_class(&self, mut class: ClassId) -> ClassId {
        while let (Form::Lambda, Some(enclosing)) = (self[class].form, self[class].enclosing) {
            class = enclosing;
        }
        class
    }
}
