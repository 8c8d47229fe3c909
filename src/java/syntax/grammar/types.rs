//! Types, type parameters and modifiers.

use nom::Parser;
use nom::combinator::opt;
use nom::multi::separated_list1;
use nom::sequence::{delimited, preceded};

use super::cursor::*;
use super::expressions::expression;
use crate::java::syntax::token::Kind;
use crate::java::syntax::tree::*;

pub(super) fn primitive(kind: Kind) -> Option<Primitive> {
    Some(match kind {
        Kind::Boolean => Primitive::Boolean,
        Kind::Byte => Primitive::Byte,
        Kind::Short => Primitive::Short,
        Kind::Char => Primitive::Char,
        Kind::Int => Primitive::Int,
        Kind::Long => Primitive::Long,
        Kind::Float => Primitive::Float,
        Kind::Double => Primitive::Double,
        _ => return None,
    })
}

pub(super) fn ty(input: Cursor<'_>) -> Parse<'_, Type> {
    let (rest, (element, count)) = (element_type, dimensions).parse(input)?;
    Ok((rest, array_of(element, count, input.span_to(rest).end)))
}

pub(super) fn type_or_void(input: Cursor<'_>) -> Parse<'_, Type> {
    if input.at(Kind::Void) {
        Ok((input.advance(), Type { kind: TypeKind::Void, span: input.span() }))
    } else {
        ty(input)
    }
}

/// What follows, if a type comes next. A type holds no expression, so looking ahead stays cheap.
pub(super) fn behind_type(input: Cursor<'_>) -> Option<Cursor<'_>> {
    type_or_void(input).ok().map(|(rest, _)| rest)
}

/// A type without brackets.
pub(super) fn element_type(input: Cursor<'_>) -> Parse<'_, Type> {
    let input = skip_type_annotations(input);
    if let Some(primitive) = primitive(input.kind()) {
        return Ok((input.advance(), Type { kind: TypeKind::Primitive(primitive), span: input.span() }));
    }
    if !input.at(Kind::Identifier) {
        return input.fail(Cause::ExpectedType);
    }
    let (mut rest, mut segments) = (input, Vec::with_capacity(1));
    loop {
        let (behind, (name, arguments)) = (identifier, type_arguments).parse(rest)?;
        segments.push(TypeSegment { name, arguments });
        if !(behind.at(Kind::Dot) && behind.peek(1) == Kind::Identifier) {
            return Ok((behind, Type { kind: TypeKind::Named(segments), span: input.span_to(behind) }));
        }
        rest = behind.advance().link()?;
    }
}

fn skip_type_annotations(mut input: Cursor<'_>) -> Cursor<'_> {
    while input.at(Kind::At) && input.peek(1) == Kind::Identifier {
        input = input.skip(2);
        if input.at(Kind::OpenParen) {
            input = input.skip_parentheses();
        }
    }
    input
}

/// How many `[]` follow.
pub(super) fn dimensions(mut input: Cursor<'_>) -> Parse<'_, u8> {
    let mut count = 0u8;
    while input.at(Kind::OpenBracket) && input.peek(1) == Kind::CloseBracket {
        let Some(more) = count.checked_add(1) else { return input.fail(Cause::TooDeep) };
        (input, count) = (input.skip(2), more);
    }
    Ok((input, count))
}

pub(super) fn array_of(element: Type, dimensions: u8, end: u32) -> Type {
    let span = crate::source::Span { end, ..element.span };
    (0..dimensions).fold(element, |inner, _| Type { kind: TypeKind::Array(Box::new(inner)), span })
}

pub(super) fn type_arguments(input: Cursor<'_>) -> Parse<'_, Option<Vec<Type>>> {
    let arguments = unless_at(Kind::Greater, commas(|input| nested(input, type_argument)));
    opt(delimited(token(Kind::Less), arguments.map(Option::unwrap_or_default), expect(Kind::Greater))).parse(input)
}

fn type_argument(input: Cursor<'_>) -> Parse<'_, Type> {
    if !input.at(Kind::Question) {
        return ty(input);
    }
    let side = token(Kind::Extends).map(|_| BoundKind::Extends).or(token(Kind::Super).map(|_| BoundKind::Super));
    let (rest, bound) = opt((side, ty.map(Box::new))).parse(input.advance())?;
    Ok((rest, Type { kind: TypeKind::Wildcard(bound), span: input.span_to(rest) }))
}

pub(super) fn type_parameters(input: Cursor<'_>) -> Parse<'_, Vec<TypeParameter>> {
    let name = |input| identifier(skip_type_annotations(input));
    let parameter = (name, after(Kind::Extends, intersection))
        .map(|(name, bounds)| TypeParameter { name, bounds: bounds.unwrap_or_default() });
    opt(delimited(token(Kind::Less), commas(parameter), expect(Kind::Greater)))
        .map(Option::unwrap_or_default)
        .parse(input)
}

/// `A & B`.
pub(super) fn intersection(input: Cursor<'_>) -> Parse<'_, Vec<Type>> {
    separated_list1(token(Kind::Ampersand), ty).parse(input)
}

/// The modifier that comes next, and how many tokens spell it.
pub(super) fn modifier(input: &Cursor<'_>) -> Option<(Modifier, usize)> {
    let modifier = match input.kind() {
        Kind::Public => Modifier::Public,
        Kind::Protected => Modifier::Protected,
        Kind::Private => Modifier::Private,
        Kind::Static => Modifier::Static,
        Kind::Final => Modifier::Final,
        Kind::Abstract => Modifier::Abstract,
        Kind::Native => Modifier::Native,
        Kind::Synchronized => Modifier::Synchronized,
        Kind::Transient => Modifier::Transient,
        Kind::Volatile => Modifier::Volatile,
        Kind::Strictfp => Modifier::Strictfp,
        Kind::Default => Modifier::Default,
        _ if input.at_word("sealed") && input.peek(1).is_keyword() => Modifier::Sealed,
        _ if input.at_word("non") && input.peek(1) == Kind::Minus && input.skip(2).at_word("sealed") => {
            return Some((Modifier::NonSealed, 3));
        }
        _ => return None,
    };
    Some((modifier, 1))
}

pub(super) fn modifiers(mut input: Cursor<'_>) -> Parse<'_, Modifiers> {
    let mut modifiers = Modifiers::default();
    loop {
        if let Some((modifier, length)) = modifier(&input) {
            if modifiers.has(modifier) {
                return input.fail(Cause::RepeatedModifier);
            }
            let rest = input.skip(length);
            modifiers.keywords.push((modifier, input.span_to(rest)));
            input = rest;
        } else if input.at(Kind::At) && input.peek(1) != Kind::Interface {
            let (rest, name) = annotation(input)?;
            modifiers.annotations.extend(name);
            input = rest;
        } else {
            return Ok((input, modifiers));
        }
    }
}

pub(super) fn dotted_name(input: Cursor<'_>) -> Parse<'_, Vec<Identifier>> {
    let dot = (token(Kind::Dot), nom::combinator::not(token(Kind::Star)));
    separated_list1(dot, identifier).parse(input)
}

/// Gives the annotation's last name.
fn annotation(input: Cursor<'_>) -> Parse<'_, Option<Identifier>> {
    let (mut rest, mut path) = preceded(expect(Kind::At), dotted_name).parse(input)?;
    if rest.at(Kind::OpenParen) {
        let key = opt((token(Kind::Identifier), token(Kind::Assign)));
        (rest, _) = parenthesised_list((key, annotation_value)).parse(rest)?;
    }
    Ok((rest, path.pop()))
}

pub(super) fn annotation_value(input: Cursor<'_>) -> Parse<'_, ()> {
    match input.kind() {
        Kind::At => nested(input, annotation.map(drop)),
        Kind::OpenBrace => nested(input, braced_list(annotation_value).map(drop)),
        _ => expression.map(drop).parse(input),
    }
}

/// `{a, b}`, where a last comma is allowed.
pub(super) fn braced_list<'a, T>(item: impl Rule<'a, T>) -> impl Rule<'a, Vec<T>> {
    let comma = (token(Kind::Comma), nom::combinator::not(token(Kind::CloseBrace)));
    let items = unless_at(Kind::CloseBrace, separated_list1(comma, item)).map(Option::unwrap_or_default);
    delimited(expect(Kind::OpenBrace), items, (opt(token(Kind::Comma)), expect(Kind::CloseBrace)))
}

pub(super) fn is_var(ty: &Type) -> bool {
    matches!(&ty.kind, TypeKind::Named(segments) if matches!(&segments[..], [only] if only.name.name == "var"))
}
