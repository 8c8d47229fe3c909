//! Files, classes and their members.

use nom::combinator::opt;
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded, terminated};
use nom::{Input, Parser};

use super::cursor::*;
use super::expressions::{arguments, initialiser};
use super::statements::block;
use super::types::*;
use crate::java::syntax::token::Kind;
use crate::java::syntax::tree::*;
use crate::source::Span;

pub(super) fn class_file(input: Cursor<'_>) -> Parse<'_, Unit> {
    let top_class = |start| {
        let (input, modifiers) = modifiers(start)?;
        if !at_class(&input) {
            return input.fail(Cause::ExpectedClass);
        }
        terminated(|input| class(start, modifiers.clone(), input), semicolons).parse(input)
    };
    let (rest, (unit, (), classes)) = (header, module, repeat_while(|_| true, top_class)).parse(input)?;
    Ok((rest, Unit { classes, ..unit }))
}

/// Skips the declaration in a `module-info.java`, which Eclipse adds to a new project.
fn module(input: Cursor<'_>) -> Parse<'_, ()> {
    let keyword = input.skip(input.at_word("open").into());
    if !(keyword.at_word("module") && keyword.peek(1) == Kind::Identifier) {
        return Ok((input, ()));
    }
    let (mut rest, _) = (dotted_name, expect(Kind::OpenBrace)).parse(keyword.advance())?;
    while !matches!(rest.kind(), Kind::CloseBrace | Kind::End) {
        rest = rest.advance();
    }
    expect(Kind::CloseBrace).map(drop).parse(rest)
}

/// Imports, and then the members of a class that is not written down.
pub(super) fn program<'a>(input: Cursor<'a>, class_name: &str) -> Parse<'a, Unit> {
    let (mut rest, (unit, mut all)) = (header, members).parse(input)?;
    while !rest.at(Kind::End) {
        if !rest.is_lenient() {
            return rest.fail(Cause::ExpectedMember);
        }
        let (behind, further) = members(rest.advance())?;
        all.extend(further);
        rest = behind;
    }
    let span = Span { start: 0, ..rest.span() };
    Ok((rest, Unit { classes: vec![program_class(class_name, all, span)], ..unit }))
}

pub(in crate::java::syntax) fn program_class(name: &str, members: Vec<Member>, span: Span) -> Class {
    let modifiers = Modifiers { keywords: vec![(Modifier::Public, span.before())], annotations: Vec::new() };
    let name = Identifier { name: name.into(), span: span.before() };
    Class { members, span, ..empty_class(modifiers, ClassKind::Class, name) }
}

fn semicolons(input: Cursor<'_>) -> Parse<'_, usize> {
    many0_count(token(Kind::Semicolon)).parse(input)
}

fn header(input: Cursor<'_>) -> Parse<'_, Unit> {
    let package = after(Kind::Package, terminated(dotted_name, expect(Kind::Semicolon)));
    let (mut rest, (package, _)) = (package, semicolons).parse(input)?;
    let mut unit = Unit { package: package.unwrap_or_default(), ..Unit::default() };
    while rest.at(Kind::Import) {
        if rest.advance().at_word("module") && rest.peek(2) == Kind::Identifier {
            let (behind, name) = terminated(dotted_name, expect(Kind::Semicolon)).parse(rest.skip(2))?;
            unit.modules.push(Identifier { name: dotted(&name).into(), span: rest.skip(2).span_to(behind) });
            rest = behind;
        } else {
            rest = match import(rest) {
                Err(nom::Err::Failure(failure)) if rest.is_lenient() => rest.resumed(&failure),
                result => {
                    let (behind, import) = result?;
                    unit.imports.push(import);
                    behind
                }
            };
        }
        (rest, _) = semicolons(rest)?;
    }
    Ok((rest, unit))
}

fn import(input: Cursor<'_>) -> Parse<'_, Import> {
    let star = after(Kind::Dot, expect(Kind::Star));
    let (rest, (is_static, path, star)) = (opt(token(Kind::Static)), dotted_name, star).parse(input.advance())?;
    if path.len() == 1 && star.is_none() {
        return rest.fail(Cause::Expected(Kind::Dot));
    }
    let (rest, _) = expect(Kind::Semicolon).parse(rest)?;
    Ok((rest, Import { path, is_static: is_static.is_some(), on_demand: star.is_some(), span: input.span_to(rest) }))
}

/// Whether a class of any kind starts here, behind its modifiers.
pub(super) fn at_class(input: &Cursor<'_>) -> bool {
    match input.kind() {
        Kind::Class | Kind::Interface | Kind::Enum => true,
        Kind::At => input.peek(1) == Kind::Interface,
        _ => {
            input.at_word("record")
                && input.peek(1) == Kind::Identifier
                && matches!(input.peek(2), Kind::OpenParen | Kind::Less)
        }
    }
}

fn empty_class(modifiers: Modifiers, kind: ClassKind, name: Identifier) -> Class {
    Class {
        modifiers,
        kind,
        span: name.span,
        name,
        type_parameters: Vec::new(),
        extends: Vec::new(),
        implements: Vec::new(),
        permits: Vec::new(),
        components: Vec::new(),
        constants: Vec::new(),
        members: Vec::new(),
    }
}

pub(super) fn class<'a>(start: Cursor<'a>, modifiers: Modifiers, input: Cursor<'a>) -> Parse<'a, Class> {
    let (kind, keywords) = match input.kind() {
        Kind::Class => (ClassKind::Class, 1),
        Kind::Interface => (ClassKind::Interface, 1),
        Kind::At => (ClassKind::Interface, 2),
        Kind::Enum => (ClassKind::Enum, 1),
        _ => (ClassKind::Record, 1),
    };
    let (mut rest, name) = identifier(input.skip(keywords))?;
    let mut class = empty_class(modifiers, kind, name);
    let types_after = |keyword| after(keyword, commas(ty)).map(Option::unwrap_or_default);
    if kind != ClassKind::Enum {
        (rest, class.type_parameters) = type_parameters(rest)?;
    }
    match kind {
        ClassKind::Class => (rest, class.extends) = after(Kind::Extends, ty).map(Vec::from_iter).parse(rest)?,
        ClassKind::Interface => (rest, class.extends) = types_after(Kind::Extends).parse(rest)?,
        ClassKind::Record => (rest, class.components) = parameters(rest)?,
        ClassKind::Enum => {}
    }
    if kind != ClassKind::Interface {
        (rest, class.implements) = types_after(Kind::Implements).parse(rest)?;
    }
    if rest.at_word("permits") {
        (rest, class.permits) = commas(ty).parse(rest.advance())?;
    }
    if kind == ClassKind::Enum {
        (rest, (class.constants, class.members)) = nested(rest, |input| unfolded(input, enum_body))?;
    } else {
        (rest, class.members) = class_body(rest)?;
    }
    Ok((rest, Class { span: start.span_to(rest), ..class }))
}

pub(super) fn class_body(input: Cursor<'_>) -> Parse<'_, Vec<Member>> {
    unfolded(input, |input| nested(input, delimited(expect(Kind::OpenBrace), members, expect(Kind::CloseBrace))))
}

pub(super) fn optional_class_body(input: Cursor<'_>) -> Parse<'_, Option<Vec<Member>>> {
    if at_brace(&input) { class_body.map(Some).parse(input) } else { Ok((input, None)) }
}

fn at_brace(input: &Cursor<'_>) -> bool {
    matches!(input.kind(), Kind::OpenBrace | Kind::Folded)
}

fn enum_body(input: Cursor<'_>) -> Parse<'_, (Vec<EnumConstant>, Vec<Member>)> {
    let constants = repeat_while(|input| matches!(input.kind(), Kind::Identifier | Kind::At), enum_constant);
    let members = after(Kind::Semicolon, members).map(Option::unwrap_or_default);
    delimited(expect(Kind::OpenBrace), (constants, members), expect(Kind::CloseBrace)).parse(input)
}

fn enum_constant(input: Cursor<'_>) -> Parse<'_, EnumConstant> {
    let (rest, (_, name)) = (modifiers, identifier).parse(input)?;
    let (rest, arguments) = if rest.at(Kind::OpenParen) { arguments(rest)? } else { (rest, Vec::new()) };
    let (mut rest, body) = optional_class_body(rest)?;
    if !matches!(rest.kind(), Kind::Semicolon | Kind::CloseBrace) {
        (rest, _) = expect(Kind::Comma).parse(rest)?;
    }
    Ok((rest, EnumConstant { name, arguments, body }))
}

fn members(input: Cursor<'_>) -> Parse<'_, Vec<Member>> {
    let (input, _) = semicolons(input)?;
    repeat_while(|input| !input.at(Kind::CloseBrace), terminated(member, semicolons)).parse(input)
}

pub(super) fn member(start: Cursor<'_>) -> Parse<'_, Member> {
    let is_static = start.at(Kind::Static);
    if at_brace(&start.skip(is_static.into())) {
        return block.map(|block| Member::Initialiser { is_static, block }).parse(start.skip(is_static.into()));
    }
    let (input, modifiers) = modifiers(start)?;
    if at_class(&input) {
        let (rest, class) = class(start, modifiers, input)?;
        return Ok((rest, Member::Class(class)));
    }
    if input.input_len() == start.input_len() && !at_declaration(input) {
        return start.fail(Cause::ExpectedMember);
    }
    let (input, type_parameters) = type_parameters(input)?;
    let is_constructor = input.at(Kind::Identifier) && matches!(input.peek(1), Kind::OpenParen | Kind::OpenBrace);
    let (input, result) = if is_constructor { (input, None) } else { type_or_void.map(Some).parse(input)? };
    match result {
        Some(ty) if type_parameters.is_empty() && at_variable(input, &ty) => {
            let (rest, declarators) = terminated(declarators(identifier), expect(Kind::Semicolon)).parse(input)?;
            Ok((rest, Member::Field(Variables { modifiers, ty, declarators })))
        }
        _ => {
            let (rest, method) = method(input, result)?;
            let needs_body = !modifiers.has(Modifier::Abstract) && !modifiers.has(Modifier::Native);
            if needs_body && matches!(method.body, MethodBody::Absent) && rest.at(Kind::OpenBrace) {
                return rest.fail(Cause::SemicolonBeforeBody);
            }
            Ok((rest, Member::Method(Method { modifiers, type_parameters, span: start.span_to(rest), ..method })))
        }
    }
}

/// Behind `void`, only a value makes it likelier than a method that lacks its parentheses.
fn at_variable(name: Cursor<'_>, ty: &Type) -> bool {
    if matches!(ty.kind, TypeKind::Void) { name.peek(1) == Kind::Assign } else { name.peek(1) != Kind::OpenParen }
}

/// Tells a member without modifiers from a statement that has strayed out of its method.
fn at_declaration(input: Cursor<'_>) -> bool {
    match (input.kind(), input.peek(1)) {
        (Kind::Identifier, Kind::OpenParen) => match input.advance().skip_parentheses().kind() {
            Kind::OpenBrace | Kind::Folded | Kind::Throws => true,
            Kind::Semicolon | Kind::Dot => false,
            _ => input.text().starts_with(char::is_uppercase),
        },
        (Kind::Identifier, Kind::OpenBrace | Kind::Identifier | Kind::Less) => true,
        (Kind::Identifier, next) => next.is_keyword() || behind_type(input).is_some_and(|it| it.at(Kind::Identifier)),
        (first, _) => matches!(first, Kind::Void | Kind::Less) || primitive(first).is_some(),
    }
}

/// A method or a constructor, from its name on.
fn method(input: Cursor<'_>, result: Option<Type>) -> Parse<'_, Method> {
    let (rest, name) = identifier(input)?;
    let is_compact = result.is_none() && rest.at(Kind::OpenBrace);
    let (rest, parameters) = if is_compact { (rest, Vec::new()) } else { parameters(rest)? };
    let (rest, brackets) = dimensions(rest)?;
    let result = result.map(|ty| (ty.span.end, ty)).map(|(end, ty)| array_of(ty, brackets, end));
    let throws = after(Kind::Throws, commas(ty)).map(Option::unwrap_or_default);
    let (rest, (throws, _, body)) = (throws, after(Kind::Default, annotation_value), method_body).parse(rest)?;
    let (modifiers, type_parameters, span) = (Modifiers::default(), Vec::new(), name.span);
    Ok((rest, Method { modifiers, type_parameters, result, name, parameters, is_compact, throws, body, span }))
}

fn method_body(input: Cursor<'_>) -> Parse<'_, MethodBody> {
    match input.kind() {
        Kind::Semicolon => Ok((input.advance(), MethodBody::Absent)),
        Kind::Folded => Ok((input.advance(), MethodBody::Deferred(input.span()))),
        _ => {
            let mut inside = input;
            inside.has_guess = false;
            let unread_at_body = input.at(Kind::OpenBrace).then(|| input.input_len());
            let locate = |error: nom::Err<Failure>| error.map(|failure| Failure { unread_at_body, ..failure });
            let (mut rest, block) = block(inside).map_err(locate)?;
            let is_broken = std::mem::replace(&mut rest.has_guess, input.has_guess);
            Ok((rest, if is_broken { MethodBody::Broken } else { MethodBody::Parsed(block) }))
        }
    }
}

fn parameters(input: Cursor<'_>) -> Parse<'_, Vec<Parameter>> {
    let written = unless_at(Kind::CloseParen, commas(parameter)).map(Option::unwrap_or_default);
    parenthesised(preceded(receiver, written)).parse(input)
}

/// Skips `Outer this,`, which only gives annotations a place to stand.
fn receiver(input: Cursor<'_>) -> Parse<'_, ()> {
    let name = behind_type(input)
        .map(|name| if name.at(Kind::Identifier) && name.peek(1) == Kind::Dot { name.skip(2) } else { name });
    match name.filter(|name| name.at(Kind::This)) {
        Some(this) => opt(token(Kind::Comma)).map(drop).parse(this.advance()),
        None => Ok((input, ())),
    }
}

fn parameter(input: Cursor<'_>) -> Parse<'_, Parameter> {
    parameter_with(identifier, input)
}

/// Of a lambda or a for-each loop.
pub(super) fn local_parameter(input: Cursor<'_>) -> Parse<'_, Parameter> {
    parameter_with(variable_name, input)
}

fn parameter_with<'a>(name: fn(Cursor<'a>) -> Parse<'a, Identifier>, input: Cursor<'a>) -> Parse<'a, Parameter> {
    let (rest, (modifiers, ty, ellipsis, name, brackets)) =
        (modifiers, ty, opt(token(Kind::Ellipsis)), name, dimensions).parse(input)?;
    if ellipsis.is_some() && rest.at(Kind::Comma) {
        return input.fail(Cause::VarargsNotLast);
    }
    let end = ellipsis.unwrap_or(ty.span).end;
    let ty = array_of(array_of(ty, brackets, end), ellipsis.is_some().into(), end);
    Ok((rest, Parameter { modifiers, ty, is_varargs: ellipsis.is_some(), name }))
}

fn declarators<'a>(name: fn(Cursor<'a>) -> Parse<'a, Identifier>) -> impl Rule<'a, Vec<Declarator>> {
    let declarator = (name, dimensions, after(Kind::Assign, initialiser));
    commas(declarator.map(|(name, dimensions, value)| Declarator { name, dimensions, value }))
}

/// A `_` needs its value at once.
pub(super) fn local_declarators(input: Cursor<'_>) -> Parse<'_, Vec<Declarator>> {
    declarators(|name| if name.peek(1) == Kind::Assign { variable_name(name) } else { identifier(name) }).parse(input)
}
