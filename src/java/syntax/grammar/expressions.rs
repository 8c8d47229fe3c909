//! Expressions: operators by precedence, casts and lambdas.

use nom::Parser;
use nom::combinator::opt;

use super::cursor::*;
use super::declarations::local_parameter;
use super::patterns::{at_pattern, at_record_pattern, pattern};
use super::primaries::postfix;
use super::statements::block;
use super::types::*;
use crate::java::syntax::literal;
use crate::java::syntax::token::Kind;
use crate::java::syntax::tree::*;

/// The precedence of `<`, which `instanceof` shares.
const RELATIONAL: u8 = 7;

pub(super) fn node<'a>(start: Cursor<'a>, rest: Cursor<'a>, kind: ExpressionKind) -> Parse<'a, Expression> {
    Ok((rest, Expression { kind, span: start.span_to(rest) }))
}

pub(super) fn expression(input: Cursor<'_>) -> Parse<'_, Expression> {
    nested_by(WHOLE_EXPRESSION, input, assignment)
}

pub(super) fn arguments(input: Cursor<'_>) -> Parse<'_, Vec<Expression>> {
    parenthesised_list(expression).parse(input)
}

/// An expression, or the values of an array in braces.
pub(super) fn initialiser(input: Cursor<'_>) -> Parse<'_, Expression> {
    if !input.at(Kind::OpenBrace) {
        return expression(input);
    }
    let (rest, values) = nested(input, braced_list(initialiser))?;
    node(input, rest, ExpressionKind::ArrayValues(values))
}

pub(super) fn case_label(input: Cursor<'_>) -> Parse<'_, Expression> {
    if !at_pattern(input) {
        return before_arrow(input);
    }
    let (rest, pattern) = pattern.map(Box::new).parse(input)?;
    node(input, rest, ExpressionKind::Pattern(pattern))
}

/// Here `name ->` starts no lambda.
pub(super) fn before_arrow(input: Cursor<'_>) -> Parse<'_, Expression> {
    nested(input, conditional)
}

fn assignment(input: Cursor<'_>) -> Parse<'_, Expression> {
    if at_lambda(input) {
        return lambda(input);
    }
    let (sign, target) = conditional(input)?;
    let operator = match sign.kind() {
        Kind::Assign => None,
        Kind::PlusAssign => Some(BinaryOperator::Add),
        Kind::MinusAssign => Some(BinaryOperator::Subtract),
        Kind::StarAssign => Some(BinaryOperator::Multiply),
        Kind::SlashAssign => Some(BinaryOperator::Divide),
        Kind::PercentAssign => Some(BinaryOperator::Remainder),
        Kind::AmpersandAssign => Some(BinaryOperator::BitAnd),
        Kind::BarAssign => Some(BinaryOperator::BitOr),
        Kind::CaretAssign => Some(BinaryOperator::BitXor),
        Kind::ShiftLeftAssign => Some(BinaryOperator::ShiftLeft),
        Kind::ShiftRightAssign => Some(BinaryOperator::ShiftRight),
        Kind::UnsignedShiftAssign => Some(BinaryOperator::ShiftRightUnsigned),
        _ => return Ok((sign, target)),
    };
    let (rest, value) = expression.map(Box::new).parse(sign.advance())?;
    node(input, rest, ExpressionKind::Assign { operator, operator_span: sign.span(), target: Box::new(target), value })
}

/// Reads `a ? b : c ? d : e` in a loop, as the flat chain that it is.
fn conditional(input: Cursor<'_>) -> Parse<'_, Expression> {
    let (mut rest, mut last) = binary(input, 0)?;
    let mut branches = Vec::new();
    while rest.at(Kind::Question) {
        let (behind, (then, _)) = (expression, expect(Kind::Colon)).parse(rest.advance().steep_link()?)?;
        branches.push((last, then));
        (rest, last) = nested(behind, |input| if at_lambda(input) { lambda(input) } else { binary(input, 0) })?;
    }
    let whole = branches.into_iter().rfold(last, |otherwise, (condition, then)| {
        let span = condition.span.to(otherwise.span);
        let (condition, then, otherwise) = (Box::new(condition), Box::new(then), Box::new(otherwise));
        Expression { kind: ExpressionKind::Conditional { condition, then, otherwise }, span }
    });
    Ok((rest, whole))
}

/// The operator that comes next, with its precedence and the number of its tokens.
fn binary_operator(input: &Cursor<'_>) -> Option<(BinaryOperator, u8, usize)> {
    let joins_greater = |ahead| input.peek(ahead) == Kind::Greater && input.is_joined(ahead);
    Some(match input.kind() {
        Kind::Or => (BinaryOperator::Or, 1, 1),
        Kind::And => (BinaryOperator::And, 2, 1),
        Kind::Bar => (BinaryOperator::BitOr, 3, 1),
        Kind::Caret => (BinaryOperator::BitXor, 4, 1),
        Kind::Ampersand => (BinaryOperator::BitAnd, 5, 1),
        Kind::Equal => (BinaryOperator::Equal, 6, 1),
        Kind::NotEqual => (BinaryOperator::NotEqual, 6, 1),
        Kind::Greater if joins_greater(1) && joins_greater(2) => (BinaryOperator::ShiftRightUnsigned, 8, 3),
        Kind::Greater if joins_greater(1) => (BinaryOperator::ShiftRight, 8, 2),
        Kind::Greater => (BinaryOperator::Greater, RELATIONAL, 1),
        Kind::GreaterOrEqual => (BinaryOperator::GreaterOrEqual, RELATIONAL, 1),
        Kind::Less => (BinaryOperator::Less, RELATIONAL, 1),
        Kind::LessOrEqual => (BinaryOperator::LessOrEqual, RELATIONAL, 1),
        Kind::ShiftLeft => (BinaryOperator::ShiftLeft, 8, 1),
        Kind::Plus => (BinaryOperator::Add, 9, 1),
        Kind::Minus => (BinaryOperator::Subtract, 9, 1),
        Kind::Star => (BinaryOperator::Multiply, 10, 1),
        Kind::Slash => (BinaryOperator::Divide, 10, 1),
        Kind::Percent => (BinaryOperator::Remainder, 10, 1),
        _ => return None,
    })
}

/// A chain of the operators that bind more tightly than `above`.
fn binary(input: Cursor<'_>, above: u8) -> Parse<'_, Expression> {
    let (mut rest, mut left) = unary(input)?;
    loop {
        let (behind, kind) = match binary_operator(&rest) {
            Some((operator, precedence, length)) if precedence > above => {
                let operand = rest.skip(length);
                let operator_span = rest.span_to(operand);
                let (behind, right) = nested_by(RIGHT_OPERAND, operand, |input| binary(input, precedence))?;
                (
                    behind,
                    ExpressionKind::Binary { operator, operator_span, left: Box::new(left), right: Box::new(right) },
                )
            }
            None if rest.at(Kind::InstanceOf) && RELATIONAL > above => {
                instance_test(rest.advance().steep_link()?, left)?
            }
            _ => return Ok((rest, left)),
        };
        (rest, left) = node(input, behind.link()?, kind)?;
    }
}

fn instance_test(input: Cursor<'_>, operand: Expression) -> Parse<'_, ExpressionKind> {
    if at_record_pattern(input) {
        let (rest, pattern) = pattern.map(Box::new).parse(input)?;
        return Ok((rest, ExpressionKind::Matches { operand: Box::new(operand), pattern }));
    }
    let (rest, (_, ty)) = (opt(token(Kind::Final)), ty.map(Box::new)).parse(input)?;
    let (rest, binding) = if at_variable_name(&rest) { variable_name.map(Some).parse(rest)? } else { (rest, None) };
    Ok((rest, ExpressionKind::InstanceOf { operand: Box::new(operand), ty, binding }))
}

pub(super) fn step_operator(kind: Kind) -> Option<BinaryOperator> {
    match kind {
        Kind::Increment => Some(BinaryOperator::Add),
        Kind::Decrement => Some(BinaryOperator::Subtract),
        _ => None,
    }
}

fn unary(input: Cursor<'_>) -> Parse<'_, Expression> {
    let operand = || nested(input.advance(), unary.map(Box::new));
    if let Some(operator) = step_operator(input.kind()) {
        let (rest, target) = operand()?;
        return node(input, rest, ExpressionKind::Step { operator, is_postfix: false, target });
    }
    let operator = match input.kind() {
        Kind::Minus => match smallest_number(input.advance()) {
            Some(literal) => return node(input, input.skip(2), ExpressionKind::Literal(literal)),
            None => UnaryOperator::Negate,
        },
        Kind::Plus => UnaryOperator::Plus,
        Kind::Not => UnaryOperator::Not,
        Kind::Tilde => UnaryOperator::Complement,
        Kind::OpenParen if at_cast(input) => return cast(input),
        _ => return postfix(input),
    };
    let (rest, operand) = operand()?;
    node(input, rest, ExpressionKind::Unary { operator, operand })
}

/// The two numbers that exist only behind a minus.
fn smallest_number(input: Cursor<'_>) -> Option<Literal> {
    let value = |is_negated| literal::value(Kind::Number, input.text(), is_negated).ok();
    (input.at(Kind::Number) && value(false).is_none()).then(|| value(true)).flatten()
}

fn at_cast(input: Cursor<'_>) -> bool {
    let Ok((operand, (types, _))) = (intersection, token(Kind::CloseParen)).parse(input.advance()) else {
        return false;
    };
    let is_name = |ty: &Type| matches!(ty.kind, TypeKind::Named(_));
    match operand.kind() {
        Kind::Identifier | Kind::OpenParen | Kind::Not | Kind::Tilde => true,
        Kind::This | Kind::Super | Kind::New | Kind::Switch => true,
        next => next.is_literal() || primitive(next).is_some() || !types.iter().all(is_name),
    }
}

fn cast(input: Cursor<'_>) -> Parse<'_, Expression> {
    let (rest, types) = parenthesised(intersection).parse(input)?;
    let (rest, operand) = nested(rest, |input| if at_lambda(input) { lambda(input) } else { unary(input) })?;
    node(input, rest, ExpressionKind::Cast { types: types.into(), operand: Box::new(operand) })
}

fn at_lambda(input: Cursor<'_>) -> bool {
    let has_arrow = || input.skip_parentheses().at(Kind::Arrow);
    match (input.kind(), input.peek(1), input.peek(2)) {
        (Kind::Identifier | Kind::Underscore, Kind::Arrow, _) => true,
        (Kind::OpenParen, Kind::CloseParen | Kind::Final, _)
        | (Kind::OpenParen, Kind::Identifier | Kind::Underscore, Kind::CloseParen | Kind::Comma) => has_arrow(),
        (Kind::OpenParen, ..) => {
            behind_type(input.advance()).is_some_and(|name| at_variable_name(&name) || name.at(Kind::Ellipsis))
                && has_arrow()
        }
        _ => false,
    }
}

fn lambda(input: Cursor<'_>) -> Parse<'_, Expression> {
    let untyped = || variable_name.map(|name| LambdaParameter { ty: None, name });
    let typed =
        local_parameter.map(|Parameter { ty, name, .. }| LambdaParameter { ty: (!is_var(&ty)).then_some(ty), name });
    let (rest, parameters) = match (input.kind(), input.peek(2)) {
        (Kind::Identifier | Kind::Underscore, _) => untyped().map(|only| vec![only]).parse(input)?,
        (_, Kind::Comma | Kind::CloseParen) => parenthesised_list(untyped()).parse(input)?,
        _ => parenthesised_list(typed).parse(input)?,
    };
    let (rest, _) = expect(Kind::Arrow).parse(rest)?;
    let (rest, body) = match rest.kind() {
        Kind::OpenBrace => block.map(LambdaBody::Block).parse(rest)?,
        _ => expression.map(LambdaBody::Expression).parse(rest)?,
    };
    node(input, rest, ExpressionKind::Lambda(Box::new(Lambda { parameters, body })))
}
