//! The typed tree: a checked program with every name resolved and Java's sugar taken out.
//!
//! Boxing, varargs, for-each, resources, enums, records, inner classes and lambdas have all become
//! plain classes, fields and calls. Every conversion is a node of its own.

use std::rc::Rc;

pub(crate) use super::types::{ClassId, FieldId, LocalId, MethodId, Primitive, Type};
pub(crate) use crate::java::syntax::tree::{BinaryOperator, Name, UnaryOperator};
use crate::source::{Origin, Sources, Span};

/// A program without errors. Library classes are parsed, and their bodies checked, when asked for.
pub(crate) trait CheckedProgram {
    fn entry(&self) -> Entry;
    /// Grows as the library is loaded.
    fn sources(&self) -> &Sources;
    fn class_info(&mut self, class: ClassId) -> ClassInfo;
    fn field_info(&mut self, field: FieldId) -> FieldInfo;
    fn method_info(&mut self, method: MethodId) -> MethodInfo;
    /// None for abstract and native methods.
    fn body(&mut self, method: MethodId) -> Option<Rc<Body>>;
    /// What a virtual call of `method` runs on an object of exactly `class`, a subtype of its owner.
    fn implementation(&mut self, class: ClassId, method: MethodId) -> Option<MethodId>;
    /// A top-level class of the library by its full name, such as `java.lang.Thread`.
    fn library_class(&mut self, name: &str) -> Option<ClassId>;
    /// The first method that the class itself declares with this name (or `<init>`) and arity.
    fn declared_method(&mut self, class: ClassId, name: &str, arity: usize) -> Option<MethodId>;
    fn declared_field(&mut self, class: ClassId, name: &str) -> Option<FieldId>;
}

/// Where a run starts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub class: ClassId,
    /// The class is not written down: it wraps the members of a `.ham` program or a compact file.
    pub is_wrapper: bool,
    /// Takes no arguments, and makes the object on which `main` is called. None in front of an ordinary static `main`.
    pub constructor: Option<MethodId>,
    /// Takes nothing, or a `String[]`.
    pub main: MethodId,
}

#[derive(Clone, Debug)]
pub(crate) struct ClassInfo {
    /// As `getName` gives it: `java.util.Map$Entry`, `Lauf$1`.
    pub name: String,
    /// Empty for anonymous classes and lambdas.
    pub simple_name: Name,
    pub origin: Origin,
    pub is_interface: bool,
    pub is_enum: bool,
    /// Such an interface is initialised with the classes that implement it.
    pub has_default_methods: bool,
    /// None for `Object` and interfaces.
    pub superclass: Option<ClassId>,
    /// Those that it names itself.
    pub interfaces: Vec<ClassId>,
    /// Its own, static ones too.
    pub fields: Vec<FieldId>,
    /// A static method to run before the first use, if anything needs it. It also sets a user's
    /// static constants, although every read of a constant has been replaced by its value.
    pub initialiser: Option<MethodId>,
}

#[derive(Clone, Debug)]
pub(crate) struct FieldInfo {
    pub name: Name,
    pub owner: ClassId,
    /// None for a reference.
    pub primitive: Option<Primitive>,
    pub is_static: bool,
    pub is_volatile: bool,
    pub role: FieldRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FieldRole {
    Declared,
    /// The copy of a local variable in a lambda or a local class, under the variable's name.
    Captured,
    /// The enclosing object of an inner class or a lambda.
    Outer,
    /// Nothing that a user should see.
    Hidden,
}

#[derive(Clone, Debug)]
pub(crate) struct MethodInfo {
    /// `<init>` for a constructor, `<clinit>` and `<fields>` for the static and the instance
    /// initialisers, `<lambda>` for a lambda's body.
    pub name: Name,
    pub owner: ClassId,
    /// Without `this`.
    pub parameters: Vec<RuntimeType>,
    /// None for `void`.
    pub result: Option<RuntimeType>,
    pub is_static: bool,
    pub is_native: bool,
    pub is_synchronized: bool,
    /// The user wrote no line of it, as with a default constructor; call stacks leave it out.
    pub is_generated: bool,
}

/// A type without its arguments, as the machine knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RuntimeType {
    pub base: BaseType,
    /// 0 for what is no array.
    pub dimensions: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BaseType {
    Primitive(Primitive),
    Class(ClassId),
}

#[derive(Debug)]
pub(crate) struct Body {
    /// The parameters come first, without `this`.
    pub locals: Vec<Local>,
    pub parameter_count: usize,
    /// Reaching its end returns from a `void` method.
    pub block: Block,
}

#[derive(Clone, Debug)]
pub(crate) struct Local {
    /// Empty for a temporary.
    pub name: Name,
    pub ty: RuntimeType,
    pub is_final: bool,
    pub span: Span,
}

#[derive(Debug)]
pub(crate) struct Block {
    pub statements: Vec<Statement>,
    /// Ends with the closing brace, where there is one.
    pub span: Span,
}

/// Names a loop, a switch or a labelled statement within one body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct JumpTarget(pub u32);

#[derive(Debug)]
pub(crate) struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

#[derive(Debug)]
pub(crate) enum StatementKind {
    Expression(Expression),
    /// The local lives to the end of the enclosing block, or of the whole switch.
    /// Every local but parameters and those of `Catch` is declared before its first use.
    Declare(LocalId, Option<Expression>),
    Block(Block),
    /// An `if` and each `else if` behind it.
    If {
        branches: Vec<Branch>,
        otherwise: Option<Box<Statement>>,
    },
    Loop(Box<Loop>),
    Labelled(JumpTarget, Box<Statement>),
    Switch(Box<Switch>),
    Break(JumpTarget),
    Continue(JumpTarget),
    /// Leaves a switch expression with a value of its type.
    Yield(JumpTarget, Expression),
    Return(Option<Expression>),
    Throw(Expression),
    Try {
        body: Block,
        catches: Vec<Catch>,
        finally: Option<Block>,
    },
    Synchronized {
        lock: Expression,
        body: Block,
    },
    /// A local class stands here and reads these locals. Only flow analysis cares.
    Captures(Vec<Capture>),
    /// A `try` closes this local, which must therefore keep its value. Only flow analysis cares.
    Closes(Capture),
}

#[derive(Debug)]
pub(crate) struct Branch {
    pub condition: Expression,
    pub then: Statement,
    /// Starts at its `if`.
    pub span: Span,
}

#[derive(Debug)]
pub(crate) struct Loop {
    pub target: JumpTarget,
    /// None goes on for ever.
    pub condition: Option<Expression>,
    /// False for `do … while`.
    pub tests_first: bool,
    pub body: Statement,
    /// Runs after the body and after `continue`.
    pub update: Vec<Expression>,
}

#[derive(Debug)]
pub(crate) struct Switch {
    pub target: JumpTarget,
    /// An `int` with `Int` labels, or a `String` (null throws) with `String` labels.
    pub selector: Expression,
    /// A switch expression always has a default arm.
    pub arms: Vec<Arm>,
}

#[derive(Debug)]
pub(crate) struct Arm {
    /// Empty for `default`.
    pub labels: Vec<Constant>,
    /// The variables of its patterns, which the selector has set. Only flow analysis cares.
    pub bindings: Vec<LocalId>,
    pub body: Vec<Statement>,
    /// Otherwise its end leaves the switch.
    pub falls_through: bool,
    pub span: Span,
}

#[derive(Debug)]
pub(crate) struct Catch {
    pub classes: Vec<ClassId>,
    pub local: LocalId,
    pub body: Block,
}

/// A local that a lambda or a local class reads: it must have its value, and keep it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Capture {
    pub local: LocalId,
    /// Where it is read.
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Constant {
    Boolean(bool),
    /// Also `byte`, `short` and `char`.
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    /// Equal constants are the same object.
    String(Rc<[u16]>),
}

#[derive(Debug)]
pub(crate) struct Expression {
    pub kind: ExpressionKind,
    /// Past the checker it only matters whether this is `Void`, which `Primitive`, or a reference.
    pub ty: Type,
    pub span: Span,
}

#[derive(Debug)]
pub(crate) enum ExpressionKind {
    /// Every constant expression has been folded into one of these.
    Constant(Constant),
    Null,
    /// Usable before the superclass's constructor has run, to reach preset fields.
    This,
    Local(LocalId),
    /// No object for a static field.
    Field(Option<Box<Expression>>, FieldId),
    Element {
        array: Box<Expression>,
        index: Box<Expression>,
    },
    Length(Box<Expression>),
    /// The target is a `Local`, `Field` or `Element`.
    Assign {
        target: Box<Expression>,
        value: Box<Expression>,
    },
    /// `+=`, `++` and their like: evaluates the parts of the target once, reads it, and stores
    /// `value`, in which `Previous` is what was read. Gives the stored value, or for `x++` the old.
    Update {
        target: Box<Expression>,
        value: Box<Expression>,
        gives_previous: bool,
    },
    /// Stands once in the `value` of the nearest `Update`, and is the first thing evaluated there.
    Previous,
    /// Never `Plus`. The operand has the type of the result.
    Unary(UnaryOperator, Box<Expression>),
    /// Both operands are `int`, `long`, `float`, `double`, `boolean` or references, and alike,
    /// except that the distance of a shift is always an `int`. `And` and `Or` short-circuit.
    Binary(BinaryOperator, Box<Expression>, Box<Expression>),
    Conditional {
        condition: Box<Expression>,
        then: Box<Expression>,
        otherwise: Box<Expression>,
    },
    /// From the operand's numeric type to this expression's.
    Convert(Box<Expression>),
    /// Throws `ClassCastException` unless the operand is null or of that type.
    Cast(Box<Expression>, RuntimeType),
    /// When true, it has stored the operand in the binding.
    InstanceOf {
        operand: Box<Expression>,
        ty: RuntimeType,
        binding: Option<LocalId>,
    },
    /// Stores the value in the variable of a pattern that matches everything, and is true.
    Bind(LocalId, Box<Expression>),
    /// A new string. Each part is a primitive or a `String`, which reads `null` if it is.
    Concatenate(Vec<Expression>),
    Call(Box<Call>),
    New(Box<New>),
    /// `ty` is the whole array's type, with at least as many dimensions as there are lengths.
    NewArray {
        ty: RuntimeType,
        lengths: Vec<Expression>,
    },
    ArrayValues {
        ty: RuntimeType,
        values: Vec<Expression>,
    },
    CloneArray(Box<Expression>),
    ClassLiteral(RuntimeType),
    /// Its arms leave it by `Yield`.
    Switch(Box<Switch>),
    /// Evaluates and drops the first, then gives the second.
    Sequence(Box<Expression>, Box<Expression>),
}

#[derive(Debug)]
pub(crate) struct Call {
    pub method: MethodId,
    /// None for a static method. Null throws, after the arguments have been evaluated.
    /// An array can be the receiver of `Object`'s methods.
    pub receiver: Option<Expression>,
    /// Otherwise exactly `method` runs: constructors, `super.m()`, private and final methods.
    pub is_virtual: bool,
    pub arguments: Vec<Expression>,
    /// The method's name. Its line is the call's line.
    pub name_span: Span,
}

/// Initialises the class, allocates, stores the presets, evaluates the arguments, and constructs.
#[derive(Debug)]
pub(crate) struct New {
    pub class: ClassId,
    /// The enclosing object, captured locals, an enum constant's name and ordinal. A local may be
    /// read here before it has a value; that copy is then never used.
    pub presets: Vec<(FieldId, Expression)>,
    /// None for a lambda. For an anonymous class it takes the arguments of its superclass's.
    pub constructor: Option<MethodId>,
    pub arguments: Vec<Expression>,
    /// Only flow analysis cares.
    pub captures: Vec<Capture>,
}
