//! What operators work on: literals, names, calls, `new`, and the selections behind them.

use nom::Parser;
use nom::sequence::delimited;

use super::cursor::*;
use super::declarations::optional_class_body;
use super::expressions::{arguments, expression, initialiser, node, step_operator};
use super::statements::switch;
use super::types::*;
use crate::java::syntax::literal;
use crate::java::syntax::token::Kind;
use crate::java::syntax::tree::*;

/// In tokens. Looking further ahead at each name of `a < b < c < …` would take quadratic time.
const LONGEST_TYPE_OPERAND: usize = 64;

pub(super) fn postfix(input: Cursor<'_>) -> Parse<'_, Expression> {
    let (rest, kind) = primary(input)?;
    let (mut rest, mut target) = node(input, rest, kind)?;
    loop {
        let (behind, kind) = match (rest.kind(), step_operator(rest.kind())) {
            (Kind::Dot, _) => selection(rest.advance(), target)?,
            (Kind::DoubleColon, _) => method_reference(rest.advance(), ReferenceTarget::Expression(target))?,
            (Kind::OpenBracket, _) => {
                let (behind, index) = bracketed.map(Box::new).parse(rest)?;
                (behind, ExpressionKind::Index { array: Box::new(target), index })
            }
            (_, Some(operator)) => {
                (rest.advance(), ExpressionKind::Step { operator, is_postfix: true, target: Box::new(target) })
            }
            _ => return Ok((rest, target)),
        };
        let is_flat =
            matches!(kind, ExpressionKind::Member { .. } | ExpressionKind::Call(_) | ExpressionKind::Index { .. });
        (rest, target) = node(input, if is_flat { behind.link()? } else { behind.steep_link()? }, kind)?;
    }
}

fn bracketed(input: Cursor<'_>) -> Parse<'_, Expression> {
    delimited(expect(Kind::OpenBracket), expression, expect(Kind::CloseBracket)).parse(input)
}

fn primary(input: Cursor<'_>) -> Parse<'_, ExpressionKind> {
    let rest = input.advance();
    match input.kind() {
        kind if kind.is_literal() => match literal::value(kind, input.text(), false) {
            Ok(literal) => Ok((rest, ExpressionKind::Literal(literal))),
            Err(flaw) => input.fail(Cause::Literal(flaw)),
        },
        Kind::OpenParen => parenthesised(expression).map(Box::new).map(ExpressionKind::Parenthesised).parse(input),
        Kind::This | Kind::Super if rest.at(Kind::OpenParen) => constructor_call(input, None),
        Kind::This => Ok((rest, ExpressionKind::This(None))),
        Kind::Super => super_target(rest, None),
        Kind::New => creation(rest, None),
        Kind::Switch => nested_by(OWN_BRACES, input, switch.map(ExpressionKind::Switch)),
        Kind::Identifier if rest.at(Kind::OpenParen) => call(input, None, Vec::new()),
        _ if at_type_operand(input) => type_operand(input),
        Kind::Identifier => Ok((rest, ExpressionKind::Name(literal::name(input.text())))),
        _ if input.is_lenient() => Ok((input, ExpressionKind::Literal(Literal::Null))),
        _ => input.fail(Cause::ExpectedExpression),
    }
}

/// Whether a type comes next that cannot be read as an expression, as in `T.class` or `int[]::new`.
fn at_type_operand(input: Cursor<'_>) -> bool {
    let may_be_in_type = |kind: &Kind| {
        use Kind::*;
        matches!(
            kind,
            Identifier | Dot | Comma | Less | Greater | Question | Extends | OpenBracket | CloseBracket | Void
        ) || primitive(*kind).is_some()
    };
    let behind = (0..LONGEST_TYPE_OPERAND).map(|ahead| input.peek(ahead)).find(|kind| !may_be_in_type(kind));
    if !matches!(behind, Some(Kind::Class | Kind::This | Kind::Super | Kind::DoubleColon)) {
        return false;
    }
    let Ok((rest, ty)) = type_or_void(input) else { return false };
    let is_plain_name = matches!(&ty.kind, TypeKind::Named(path) if path.iter().all(|each| each.arguments.is_none()));
    match (rest.kind(), rest.peek(1)) {
        (Kind::Dot, Kind::Class) => true,
        (Kind::Dot, Kind::This) => is_plain_name,
        (Kind::Dot, Kind::Super) => is_plain_name && rest.peek(2) != Kind::OpenParen,
        (Kind::DoubleColon, _) => !is_plain_name,
        _ => false,
    }
}

fn type_operand(input: Cursor<'_>) -> Parse<'_, ExpressionKind> {
    let (rest, ty) = type_or_void(input)?;
    match (rest.kind(), rest.peek(1)) {
        (Kind::DoubleColon, _) => method_reference(rest.advance(), ReferenceTarget::Type(ty)),
        (_, Kind::Class) => Ok((rest.skip(2), ExpressionKind::ClassLiteral(Box::new(ty)))),
        (_, Kind::This) => Ok((rest.skip(2), ExpressionKind::This(Some(Box::new(ty))))),
        _ => super_target(rest.skip(2), Some(Box::new(ty))),
    }
}

fn super_target(rest: Cursor<'_>, qualifier: Option<Box<Type>>) -> Parse<'_, ExpressionKind> {
    match rest.kind() {
        Kind::Dot | Kind::DoubleColon => Ok((rest, ExpressionKind::Super(qualifier))),
        _ => rest.fail(Cause::Expected(Kind::Dot)),
    }
}

/// What follows `target.`.
fn selection(input: Cursor<'_>, target: Expression) -> Parse<'_, ExpressionKind> {
    let (input, type_arguments) = type_arguments(input)?;
    match (input.kind(), input.peek(1)) {
        (Kind::New, _) => creation(input.advance(), Some(target)),
        (Kind::Super, Kind::OpenParen) => constructor_call(input, Some(Box::new(target))),
        (_, next) if next == Kind::OpenParen || type_arguments.is_some() => {
            call(input, Some(target), type_arguments.unwrap_or_default())
        }
        _ => {
            let (rest, name) = identifier(input)?;
            Ok((rest, ExpressionKind::Member { target: Box::new(target), name }))
        }
    }
}

fn call(input: Cursor<'_>, target: Option<Expression>, type_arguments: Vec<Type>) -> Parse<'_, ExpressionKind> {
    let (rest, (name, arguments)) = (identifier, arguments).parse(input)?;
    Ok((rest, ExpressionKind::Call(Box::new(Call { target, type_arguments, name, arguments }))))
}

fn constructor_call(input: Cursor<'_>, outer: Option<Box<Expression>>) -> Parse<'_, ExpressionKind> {
    let (rest, arguments) = arguments(input.advance())?;
    Ok((rest, ExpressionKind::ConstructorCall { is_super: input.at(Kind::Super), outer, arguments }))
}

fn method_reference(input: Cursor<'_>, target: ReferenceTarget) -> Parse<'_, ExpressionKind> {
    let constructor = token(Kind::New).map(|span| Identifier { name: "new".into(), span });
    let (rest, (_, name)) = (type_arguments, constructor.or(identifier)).parse(input)?;
    Ok((rest, ExpressionKind::MethodReference { target: Box::new(target), name }))
}

/// What follows `new`.
fn creation(input: Cursor<'_>, outer: Option<Expression>) -> Parse<'_, ExpressionKind> {
    let (rest, (_, ty)) = (type_arguments, element_type).parse(input)?;
    if outer.is_none() && (rest.at(Kind::OpenBracket) || matches!(ty.kind, TypeKind::Primitive(_))) {
        return array_creation(rest, ty);
    }
    let (rest, (arguments, body)) = (arguments, optional_class_body).parse(rest)?;
    Ok((rest, ExpressionKind::New(Box::new(New { outer, ty, arguments, body }))))
}

fn array_creation(input: Cursor<'_>, element: Type) -> Parse<'_, ExpressionKind> {
    let at_length = |input: &Cursor<'_>| input.at(Kind::OpenBracket) && input.peek(1) != Kind::CloseBracket;
    let (rest, (lengths, empty)) = (repeat_while(at_length, bracketed), dimensions).parse(input)?;
    let Ok(count) = u8::try_from(lengths.len() + usize::from(empty)) else { return input.fail(Cause::TooDeep) };
    let ty = Box::new(array_of(element, count, input.span_to(rest).end));
    let (rest, values) = match (lengths.is_empty(), rest.kind()) {
        _ if count == 0 => return input.fail(Cause::Expected(Kind::OpenBracket)),
        (true, Kind::OpenBrace) => initialiser.map(Box::new).map(Some).parse(rest)?,
        (true, _) => return input.fail(Cause::ArrayWithoutLength),
        (false, Kind::OpenBrace) => return input.fail(Cause::ArrayWithLengthAndValues),
        (false, Kind::OpenBracket) => return rest.advance().fail(Cause::Expected(Kind::CloseBracket)),
        (false, _) => (rest, None),
    };
    Ok((rest, ExpressionKind::NewArray { ty, lengths, values }))
}
