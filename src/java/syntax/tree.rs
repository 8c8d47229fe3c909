//! The syntax tree: what was written, with no meaning attached.

use smol_str::SmolStr;

use crate::source::Span;

pub(crate) type Name = SmolStr;

#[derive(Clone, Debug)]
pub(crate) struct Identifier {
    /// Empty for the variable `_`.
    pub name: Name,
    pub span: Span,
}

pub(crate) fn dotted(path: &[Identifier]) -> String {
    path.iter().map(|part| part.name.as_str()).collect::<Vec<_>>().join(".")
}

/// One file. A program's members stand in the one class that wraps them.
#[derive(Debug, Default)]
pub(crate) struct Unit {
    pub package: Vec<Identifier>,
    pub imports: Vec<Import>,
    /// The dotted name behind each `import module`.
    pub modules: Vec<Identifier>,
    pub classes: Vec<Class>,
}

#[derive(Debug)]
pub(crate) struct Import {
    pub path: Vec<Identifier>,
    pub is_static: bool,
    /// The path is followed by `.*`.
    pub on_demand: bool,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Modifier {
    Public,
    Protected,
    Private,
    Static,
    Final,
    Abstract,
    Native,
    Synchronized,
    Transient,
    Volatile,
    Strictfp,
    Default,
    Sealed,
    NonSealed,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Modifiers {
    pub keywords: Vec<(Modifier, Span)>,
    /// The last name of each annotation; arguments are parsed and dropped.
    pub annotations: Vec<Identifier>,
}

impl Modifiers {
    pub fn find(&self, wanted: Modifier) -> Option<Span> {
        self.keywords.iter().find(|(each, _)| *each == wanted).map(|(_, span)| *span)
    }

    pub fn has(&self, wanted: Modifier) -> bool {
        self.find(wanted).is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClassKind {
    Class,
    /// Also `@interface`, whose elements are methods without their defaults.
    Interface,
    Enum,
    Record,
}

#[derive(Debug)]
pub(crate) struct Class {
    pub modifiers: Modifiers,
    pub kind: ClassKind,
    pub name: Identifier,
    pub type_parameters: Vec<TypeParameter>,
    /// At most one, except for an interface.
    pub extends: Vec<Type>,
    pub implements: Vec<Type>,
    pub permits: Vec<Type>,
    pub components: Vec<Parameter>,
    pub constants: Vec<EnumConstant>,
    pub members: Vec<Member>,
    pub span: Span,
}

#[derive(Debug)]
pub(crate) struct TypeParameter {
    pub name: Identifier,
    pub bounds: Vec<Type>,
}

#[derive(Debug)]
pub(crate) struct EnumConstant {
    pub name: Identifier,
    pub arguments: Vec<Expression>,
    pub body: Option<Vec<Member>>,
}

#[derive(Debug)]
pub(crate) enum Member {
    Field(Variables),
    Method(Method),
    Initialiser { is_static: bool, block: Block },
    Class(Class),
}

/// A declaration of fields or locals, such as `int a = 1, b[];`.
#[derive(Debug)]
pub(crate) struct Variables {
    pub modifiers: Modifiers,
    pub ty: Type,
    pub declarators: Vec<Declarator>,
}

#[derive(Debug)]
pub(crate) struct Declarator {
    pub name: Identifier,
    /// Pairs of brackets behind the name.
    pub dimensions: u8,
    pub value: Option<Expression>,
}

/// A method or a constructor.
#[derive(Debug)]
pub(crate) struct Method {
    pub modifiers: Modifiers,
    pub type_parameters: Vec<TypeParameter>,
    /// None for a constructor, whatever its name.
    pub result: Option<Type>,
    pub name: Identifier,
    pub parameters: Vec<Parameter>,
    /// A record's constructor without a parameter list.
    pub is_compact: bool,
    pub throws: Vec<Type>,
    pub body: MethodBody,
    pub span: Span,
}

#[derive(Debug)]
pub(crate) enum MethodBody {
    /// A `;` stands in its place.
    Absent,
    Parsed(Block),
    /// A body of the library, braces included, which is parsed only if a program reaches it.
    Deferred(Span),
    /// It has a syntax error that has been reported, so it is not checked.
    Broken,
}

#[derive(Debug)]
pub(crate) struct Parameter {
    pub modifiers: Modifiers,
    /// With any brackets behind the name, and as the array type for `T...`.
    pub ty: Type,
    pub is_varargs: bool,
    pub name: Identifier,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Primitive {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
}

impl Primitive {
    pub fn keyword(self) -> &'static str {
        ["boolean", "byte", "short", "char", "int", "long", "float", "double"][self as usize]
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Type {
    pub kind: TypeKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum TypeKind {
    Void,
    Primitive(Primitive),
    /// `a.b.Outer<T>.Inner`; also `var`, which is a name like any other here.
    Named(Vec<TypeSegment>),
    Array(Box<Type>),
    /// `?`, `? extends T` or `? super T`.
    Wildcard(Option<(BoundKind, Box<Type>)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoundKind {
    Extends,
    Super,
}

#[derive(Clone, Debug)]
pub(crate) struct TypeSegment {
    pub name: Identifier,
    /// Empty for the diamond `<>`.
    pub arguments: Option<Vec<Type>>,
}

#[derive(Debug)]
pub(crate) struct Block {
    pub statements: Vec<Statement>,
    /// With its braces.
    pub span: Span,
}

#[derive(Debug)]
pub(crate) struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

#[derive(Debug)]
pub(crate) enum StatementKind {
    Empty,
    Block(Block),
    Variables(Variables),
    Class(Box<Class>),
    /// Any expression: the checker knows best what `vor;` was meant to be.
    Expression(Expression),
    If {
        condition: Expression,
        then: Box<Statement>,
        otherwise: Option<Box<Statement>>,
    },
    While {
        condition: Expression,
        body: Box<Statement>,
    },
    DoWhile {
        body: Box<Statement>,
        condition: Expression,
    },
    For {
        start: Vec<Statement>,
        condition: Option<Expression>,
        update: Vec<Expression>,
        body: Box<Statement>,
    },
    ForEach {
        variable: Box<Parameter>,
        source: Expression,
        body: Box<Statement>,
    },
    Labelled {
        label: Identifier,
        body: Box<Statement>,
    },
    Switch(Switch),
    Break(Option<Identifier>),
    Continue(Option<Identifier>),
    Yield(Expression),
    Return(Option<Expression>),
    Throw(Expression),
    /// Each resource is `Variables` or `Expression`.
    Try {
        resources: Vec<Statement>,
        body: Block,
        catches: Vec<Catch>,
        finally: Option<Block>,
    },
    Synchronized {
        lock: Expression,
        body: Block,
    },
    Assert {
        condition: Expression,
        message: Option<Expression>,
    },
}

#[derive(Debug)]
pub(crate) struct Switch {
    pub selector: Box<Expression>,
    pub cases: Vec<Case>,
}

/// One `case` or `default` with what follows it up to the next.
#[derive(Debug)]
pub(crate) struct Case {
    /// Empty for `default`.
    pub labels: Vec<Expression>,
    /// Also for `case null, default`.
    pub is_default: bool,
    /// The condition behind `when`.
    pub guard: Option<Box<Expression>>,
    /// After `->` the body is one statement: an expression, a block or a `throw`.
    pub has_arrow: bool,
    pub body: Vec<Statement>,
    /// From the keyword to the colon or arrow.
    pub span: Span,
}

#[derive(Debug)]
pub(crate) struct Catch {
    pub modifiers: Modifiers,
    pub types: Vec<Type>,
    pub name: Identifier,
    pub body: Block,
}

#[derive(Debug)]
pub(crate) struct Expression {
    pub kind: ExpressionKind,
    pub span: Span,
}

#[derive(Debug)]
pub(crate) enum ExpressionKind {
    /// The parser checks ranges, and makes one literal of `-2147483648` and its `long` twin.
    Literal(Literal),
    Name(Name),
    /// `this` or `Outer.this`.
    This(Option<Box<Type>>),
    /// `super` or `Interface.super`, only as the target of a member, call or method reference.
    Super(Option<Box<Type>>),
    Parenthesised(Box<Expression>),
    /// `target.name`, where the target may also be a package or a class.
    Member {
        target: Box<Expression>,
        name: Identifier,
    },
    Index {
        array: Box<Expression>,
        index: Box<Expression>,
    },
    Call(Box<Call>),
    /// `this(…)`, `super(…)` or `outer.super(…)`, wherever it stands.
    ConstructorCall {
        is_super: bool,
        outer: Option<Box<Expression>>,
        arguments: Vec<Expression>,
    },
    New(Box<New>),
    /// `ty` is the whole array type. There are either lengths or an `ArrayValues`.
    NewArray {
        ty: Box<Type>,
        lengths: Vec<Expression>,
        values: Option<Box<Expression>>,
    },
    /// `{1, 2}`: in a declarator, in `NewArray` or in another of its kind.
    ArrayValues(Vec<Expression>),
    Unary {
        operator: UnaryOperator,
        operand: Box<Expression>,
    },
    /// `++` (with `Add`) or `--` (with `Subtract`).
    Step {
        operator: BinaryOperator,
        is_postfix: bool,
        target: Box<Expression>,
    },
    Binary {
        operator: BinaryOperator,
        operator_span: Span,
        left: Box<Expression>,
        right: Box<Expression>,
    },
    /// `=`, or with an operator `+=` and its like.
    Assign {
        operator: Option<BinaryOperator>,
        operator_span: Span,
        target: Box<Expression>,
        value: Box<Expression>,
    },
    Conditional {
        condition: Box<Expression>,
        then: Box<Expression>,
        otherwise: Box<Expression>,
    },
    Cast {
        /// One type, or several joined by `&`.
        types: Box<[Type]>,
        operand: Box<Expression>,
    },
    InstanceOf {
        operand: Box<Expression>,
        ty: Box<Type>,
        binding: Option<Identifier>,
    },
    /// `instanceof` with a record's pattern.
    Matches {
        operand: Box<Expression>,
        pattern: Box<Pattern>,
    },
    /// Only as the label of a case.
    Pattern(Box<Pattern>),
    ClassLiteral(Box<Type>),
    Lambda(Box<Lambda>),
    /// `target::name`; the name of a constructor is `new`.
    MethodReference {
        target: Box<ReferenceTarget>,
        name: Identifier,
    },
    Switch(Switch),
}

#[derive(Debug)]
pub(crate) struct Pattern {
    /// None for `var` and for a lone `_`.
    pub ty: Option<Type>,
    pub kind: PatternKind,
    pub span: Span,
}

#[derive(Debug)]
pub(crate) enum PatternKind {
    Binding(Identifier),
    Record(Vec<Pattern>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Literal {
    Null,
    Boolean(bool),
    Char(u16),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    /// UTF-16, with escapes and a text block's indentation resolved.
    String(Vec<u16>),
}

#[derive(Debug)]
pub(crate) struct Call {
    pub target: Option<Expression>,
    pub type_arguments: Vec<Type>,
    pub name: Identifier,
    pub arguments: Vec<Expression>,
}

#[derive(Debug)]
pub(crate) struct New {
    /// The object in front of `.new`.
    pub outer: Option<Expression>,
    pub ty: Type,
    pub arguments: Vec<Expression>,
    /// The members of an anonymous class.
    pub body: Option<Vec<Member>>,
}

#[derive(Debug)]
pub(crate) struct Lambda {
    pub parameters: Vec<LambdaParameter>,
    pub body: LambdaBody,
}

#[derive(Debug)]
pub(crate) struct LambdaParameter {
    /// None where it is left out or `var`.
    pub ty: Option<Type>,
    pub name: Identifier,
}

#[derive(Debug)]
pub(crate) enum LambdaBody {
    Expression(Expression),
    Block(Block),
}

#[derive(Debug)]
pub(crate) enum ReferenceTarget {
    /// Also a plain or dotted name that turns out to be a class.
    Expression(Expression),
    /// What can only be a type, such as `int[]` or `List<T>`.
    Type(Type),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnaryOperator {
    Plus,
    Negate,
    Not,
    Complement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BinaryOperator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    BitAnd,
    BitOr,
    BitXor,
    And,
    Or,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl BinaryOperator {
    pub fn symbol(self) -> &'static str {
        ["+", "-", "*", "/", "%", "<<", ">>", ">>>", "&", "|", "^", "&&", "||", "==", "!=", "<", "<=", ">", ">="]
            [self as usize]
    }
}
