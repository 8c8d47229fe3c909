//! The grammar's input for nom, its error, and the combinators that every rule uses.

use std::iter::{Copied, Enumerate};
use std::slice::Iter;

use nom::combinator::{cut, opt};
use nom::error::{ErrorKind, ParseError};
use nom::multi::separated_list1;
use nom::{IResult, Input, Needed, Parser};

use super::Grammar;
use crate::java::syntax::lexer;
use crate::java::syntax::limits::{HAS_SMALL_STACK, MAX_CHAIN, MAX_NESTING, STEEP_LINK};
use crate::java::syntax::literal::{self, Flaw};
use crate::java::syntax::token::{Kind, Token};
use crate::java::syntax::tree::Identifier;
use crate::source::Span;

pub(super) type Parse<'a, T> = IResult<Cursor<'a>, T, Failure>;

/// Why the grammar cannot go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::java::syntax) enum Cause {
    Expected(Kind),
    ExpectedType,
    ExpectedExpression,
    ExpectedMember,
    ExpectedClass,
    Literal(Flaw),
    /// A method or a field stands among statements.
    MemberInBody,
    /// A declaration is all that an `if` or a loop governs.
    LoneDeclaration,
    /// The `try` has nothing behind its block.
    LoneTry,
    /// `void main(); {`.
    SemicolonBeforeBody,
    RepeatedModifier,
    MixedCases,
    ArrayWithoutLength,
    ArrayWithLengthAndValues,
    VarargsNotLast,
    TooDeep,
    /// With what one link adds to the height.
    TooLong(u16),
}

#[derive(Clone, Debug)]
pub(in crate::java::syntax) struct Failure {
    pub cause: Cause,
    /// How many tokens were unread, counting the offending one.
    pub unread: usize,
    /// The same for the opening brace of the outermost method body around it.
    pub unread_at_body: Option<usize>,
}

impl ParseError<Cursor<'_>> for Failure {
    fn from_error_kind(input: Cursor<'_>, _: ErrorKind) -> Self {
        input.failure(Cause::ExpectedExpression)
    }

    fn append(_: Cursor<'_>, _: ErrorKind, other: Self) -> Self {
        other
    }
}

/// The unread tokens, which end in [`Kind::End`].
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    grammar: &'a Grammar<'a>,
    tokens: &'a [Token],
    /// Where the last token that was read ends.
    read_to: u32,
    /// How many rules are open around this place.
    depth: u16,
    /// The height of the tree that the innermost of them has built so far.
    height: u16,
    /// A guess of recovery has been read, and no broken body has absorbed it.
    pub has_guess: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(grammar: &'a Grammar<'a>, tokens: &'a [Token]) -> Self {
        Self { grammar, tokens, read_to: 0, depth: 0, height: 0, has_guess: false }
    }

    pub fn peek(&self, ahead: usize) -> Kind {
        self.tokens.get(ahead).map_or(Kind::End, |token| token.kind)
    }

    pub fn kind(&self) -> Kind {
        self.peek(0)
    }

    pub fn at(&self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// Whether the next token is this name, which is a keyword only in some places.
    pub fn at_word(&self, word: &str) -> bool {
        self.at(Kind::Identifier) && self.text() == word
    }

    /// Whether no space stands between that token and the one before it.
    pub fn is_joined(&self, ahead: usize) -> bool {
        matches!(self.tokens.get(ahead - 1..=ahead), Some([first, second]) if first.end == second.start)
    }

    pub fn is_lenient(&self) -> bool {
        self.grammar.is_lenient
    }

    /// Whether a line ends between the last token and the next.
    pub fn starts_line(&self) -> bool {
        self.grammar.text.get(self.read_to as usize..self.span().range().start).is_some_and(|gap| gap.contains('\n'))
    }

    /// Where a lenient grammar goes on after a failure in the rule that began here.
    pub fn resumed(self, failure: &Failure) -> Self {
        self.skip(self.tokens.len().saturating_sub(failure.unread).max(1))
    }

    pub fn is_on_trial(&self) -> bool {
        self.grammar.on_trial.is_some_and(|line| line.range().contains(&self.span().range().start))
    }

    pub fn text(&self) -> &'a str {
        self.grammar.text.get(self.span().range()).unwrap_or_default()
    }

    pub fn span(&self) -> Span {
        let (start, end) = self.tokens.first().map_or((self.read_to, self.read_to), |token| (token.start, token.end));
        Span { file: self.grammar.file, start, end }
    }

    /// From the next token to the last one that `rest` has read.
    pub fn span_to(&self, rest: Cursor<'_>) -> Span {
        let first = self.span();
        Span { end: rest.read_to.max(first.start), ..first }
    }

    pub fn advance(self) -> Self {
        match self.tokens {
            [token, tokens @ ..] if token.kind != Kind::End => {
                Self { tokens, read_to: token.end, has_guess: self.has_guess | token.is_guess, ..self }
            }
            _ => self,
        }
    }

    pub fn skip(self, count: usize) -> Self {
        (0..count).fold(self, |rest, _| rest.advance())
    }

    /// Skips a `(` and all up to its `)`.
    pub fn skip_parentheses(mut self) -> Self {
        let mut open = 0;
        loop {
            open += i32::from(self.at(Kind::OpenParen)) - i32::from(self.at(Kind::CloseParen));
            self = self.advance();
            if open <= 0 || matches!(self.kind(), Kind::End | Kind::Semicolon) {
                return self;
            }
        }
    }

    /// Counts one more link of a flat chain, which makes the tree higher without any nesting.
    pub fn link(self) -> Result<Self, nom::Err<Failure>> {
        self.raised(1)
    }

    /// Counts a link of a kind that the later passes recurse over.
    pub fn steep_link(self) -> Result<Self, nom::Err<Failure>> {
        self.raised(STEEP_LINK)
    }

    fn raised(self, weight: u16) -> Result<Self, nom::Err<Failure>> {
        if self.height >= MAX_CHAIN {
            return Err(nom::Err::Failure(self.failure(Cause::TooLong(weight))));
        }
        Ok(Self { height: self.height + weight, ..self })
    }

    fn failure(&self, cause: Cause) -> Failure {
        Failure { cause, unread: self.tokens.len(), unread_at_body: None }
    }

    /// Ends the parse: no alternative is tried.
    pub fn fail<T>(&self, cause: Cause) -> Parse<'a, T> {
        Err(nom::Err::Failure(self.failure(cause)))
    }
}

impl<'a> Input for Cursor<'a> {
    type Item = Token;
    type Iter = Copied<Iter<'a, Token>>;
    type IterIndices = Enumerate<Self::Iter>;

    fn input_len(&self) -> usize {
        self.tokens.len()
    }

    fn take(&self, count: usize) -> Self {
        Self { tokens: &self.tokens[..count], ..*self }
    }

    fn take_from(&self, count: usize) -> Self {
        self.skip(count)
    }

    fn take_split(&self, count: usize) -> (Self, Self) {
        (self.take_from(count), self.take(count))
    }

    fn position<P: Fn(Token) -> bool>(&self, predicate: P) -> Option<usize> {
        self.iter_elements().position(predicate)
    }

    fn iter_elements(&self) -> Self::Iter {
        self.tokens.iter().copied()
    }

    fn iter_indices(&self) -> Self::IterIndices {
        self.iter_elements().enumerate()
    }

    fn slice_index(&self, count: usize) -> Result<usize, Needed> {
        if count <= self.tokens.len() { Ok(count) } else { Err(Needed::new(count - self.tokens.len())) }
    }
}

/// A rule of the grammar, or a combination of rules.
pub(super) trait Rule<'a, T>: Parser<Cursor<'a>, Output = T, Error = Failure> {}

impl<'a, T, P: Parser<Cursor<'a>, Output = T, Error = Failure>> Rule<'a, T> for P {}

/// A token that may be absent. This is the only rule from which nom backtracks.
pub(super) fn token<'a>(kind: Kind) -> impl Rule<'a, Span> {
    move |input: Cursor<'a>| {
        if input.at(kind) {
            Ok((input.advance(), input.span()))
        } else {
            Err(nom::Err::Error(input.failure(Cause::Expected(kind))))
        }
    }
}

/// A token that must be there.
pub(super) fn expect<'a>(kind: Kind) -> impl Rule<'a, Span> {
    use Kind::{CloseBrace, CloseBracket, CloseParen, Colon, OpenParen, Semicolon};
    move |input: Cursor<'a>| match kind {
        OpenParen | CloseParen | CloseBracket | CloseBrace | Semicolon | Colon
            if input.is_lenient() && !input.at(kind) =>
        {
            Ok((input, input.span().before()))
        }
        _ => cut(token(kind)).parse(input),
    }
}

pub(super) fn identifier(input: Cursor<'_>) -> Parse<'_, Identifier> {
    let (rest, span) = expect(Kind::Identifier).parse(input)?;
    Ok((rest, Identifier { name: literal::name(input.text()), span }))
}

pub(super) fn at_variable_name(input: &Cursor<'_>) -> bool {
    matches!(input.kind(), Kind::Identifier | Kind::Underscore)
}

/// The name of a local variable, which may be `_`.
pub(super) fn variable_name(input: Cursor<'_>) -> Parse<'_, Identifier> {
    match input.kind() {
        Kind::Underscore => Ok((input.advance(), Identifier { name: "".into(), span: input.span() })),
        _ => identifier(input),
    }
}

/// The rule, if `kind` announces it.
pub(super) fn after<'a, T>(kind: Kind, rule: impl Rule<'a, T>) -> impl Rule<'a, Option<T>> {
    opt(nom::sequence::preceded(token(kind), rule))
}

/// The rule, unless `kind` comes next.
pub(super) fn unless_at<'a, T>(kind: Kind, mut rule: impl Rule<'a, T>) -> impl Rule<'a, Option<T>> {
    move |input: Cursor<'a>| {
        if input.at(kind) { Ok((input, None)) } else { rule.parse(input).map(|(rest, value)| (rest, Some(value))) }
    }
}

pub(super) fn commas<'a, T>(item: impl Rule<'a, T>) -> impl Rule<'a, Vec<T>> {
    separated_list1(token(Kind::Comma), item)
}

pub(super) fn parenthesised<'a, T>(inside: impl Rule<'a, T>) -> impl Rule<'a, T> {
    nom::sequence::delimited(expect(Kind::OpenParen), inside, expect(Kind::CloseParen))
}

/// `()` or `(a, b)`.
pub(super) fn parenthesised_list<'a, T>(item: impl Rule<'a, T>) -> impl Rule<'a, Vec<T>> {
    parenthesised(unless_at(Kind::CloseParen, commas(item))).map(Option::unwrap_or_default)
}

/// Repeats the rule for as long as `goes_on` says.
pub(super) fn repeat_while<'a, T>(
    goes_on: impl Fn(&Cursor<'a>) -> bool,
    mut item: impl Rule<'a, T>,
) -> impl Rule<'a, Vec<T>> {
    move |mut input: Cursor<'a>| {
        let mut items = Vec::new();
        while !input.at(Kind::End) && goes_on(&input) {
            input = match item.parse(input) {
                Ok((rest, _)) if rest.tokens.len() == input.tokens.len() => input.advance(),
                Ok((rest, next)) => {
                    items.push(next);
                    rest
                }
                Err(nom::Err::Error(failure) | nom::Err::Failure(failure)) if input.is_lenient() => match failure.cause
                {
                    // The blocks around this place lack their ends.
                    Cause::MemberInBody if failure.unread == input.tokens.len() => break,
                    _ => input.resumed(&failure),
                },
                Err(error) => return Err(error),
            };
        }
        Ok((input, items))
    }
}

/// What an open rule weighs. On a small stack it matters that a whole expression takes far more of it than most
/// rules, and an operator's right side far less. These let 208 brackets with an operator each pass, or 231 calls.
pub(super) const RULE: u16 = if HAS_SMALL_STACK { 25 } else { 1 };
pub(super) const WHOLE_EXPRESSION: u16 = if HAS_SMALL_STACK { 54 } else { 1 };
pub(super) const RIGHT_OPERAND: u16 = if HAS_SMALL_STACK { 6 } else { 1 };
/// The braces of a `try`, `switch` or `synchronized` are no statement of their own, but take as much as one.
pub(super) const OWN_BRACES: u16 = if HAS_SMALL_STACK { RULE } else { 0 };

/// Every cycle in the grammar passes through here, which bounds the stack of all later passes as well.
pub(super) fn nested<'a, T>(input: Cursor<'a>, rule: impl Rule<'a, T>) -> Parse<'a, T> {
    nested_by(RULE, input, rule)
}

pub(super) fn nested_by<'a, T>(weight: u16, input: Cursor<'a>, mut rule: impl Rule<'a, T>) -> Parse<'a, T> {
    if input.depth >= MAX_NESTING * RULE {
        return input.fail(Cause::TooDeep);
    }
    let (rest, value) = rule.parse(Cursor { depth: input.depth + weight, height: 0, ..input })?;
    Ok((Cursor { depth: input.depth, height: input.height.max(rest.height + 1), ..rest }, value))
}

/// Applies a rule that starts at a `{`, which the lexer may have folded.
pub(super) fn unfolded<'a, T>(input: Cursor<'a>, rule: impl for<'b> Fn(Cursor<'b>) -> Parse<'b, T>) -> Parse<'a, T> {
    if !input.at(Kind::Folded) {
        return rule(input);
    }
    let tokens = lexer::tokens(input.grammar.text, input.span().range());
    match rule(Cursor { tokens: &tokens, ..input }) {
        Ok((_, value)) => Ok((input.advance(), value)),
        Err(nom::Err::Error(failure) | nom::Err::Failure(failure)) => input.fail(failure.cause),
        Err(incomplete) => Err(incomplete),
    }
}
