//! Blocks and statements.
//!
//! The larger rules are not inlined: their variables would take a browser's small stack at every level of nesting.

use nom::combinator::opt;
use nom::multi::separated_list1;
use nom::sequence::{delimited, terminated};
use nom::{Input, Parser};

use super::cursor::*;
use super::declarations::{at_class, class, local_declarators, local_parameter};
use super::expressions::{before_arrow, case_label, expression};
use super::types::*;
use crate::java::syntax::token::Kind;
use crate::java::syntax::tree::*;

pub(super) fn block(input: Cursor<'_>) -> Parse<'_, Block> {
    unfolded(input, |input| {
        let statements = repeat_while(|input| !input.at(Kind::CloseBrace), statement);
        let (rest, statements) =
            delimited(expect(Kind::OpenBrace), statements, expect(Kind::CloseBrace)).parse(input)?;
        Ok((rest, Block { statements, span: input.span_to(rest) }))
    })
}

fn spanned<'a>(mut rule: impl Rule<'a, StatementKind>) -> impl Rule<'a, Statement> {
    move |input: Cursor<'a>| {
        let (rest, kind) = rule.parse(input)?;
        Ok((rest, Statement { kind, span: input.span_to(rest) }))
    }
}

fn with_semicolon<'a, T>(rule: impl Rule<'a, T>) -> impl Rule<'a, T> {
    terminated(rule, expect(Kind::Semicolon))
}

pub(super) fn statement(input: Cursor<'_>) -> Parse<'_, Statement> {
    let has_braces = matches!(input.kind(), Kind::Try | Kind::Switch | Kind::Synchronized);
    nested_by(if has_braces { RULE + OWN_BRACES } else { RULE }, input, spanned(statement_kind))
}

/// The statement that an `if`, a loop or a label governs.
fn governed(input: Cursor<'_>) -> Parse<'_, Box<Statement>> {
    let (rest, body) = statement(input)?;
    match body.kind {
        StatementKind::Variables(_) | StatementKind::Class(_) => input.fail(Cause::LoneDeclaration),
        _ => Ok((rest, Box::new(body))),
    }
}

fn statement_kind(input: Cursor<'_>) -> Parse<'_, StatementKind> {
    let rest = input.advance();
    let label = || with_semicolon(optional_label);
    match input.kind() {
        Kind::Semicolon => Ok((rest, StatementKind::Empty)),
        Kind::OpenBrace | Kind::Folded => block.map(StatementKind::Block).parse(input),
        Kind::If => if_chain(input),
        Kind::While => {
            (condition, governed).map(|(condition, body)| StatementKind::While { condition, body }).parse(rest)
        }
        Kind::Do => with_semicolon((governed, expect(Kind::While), condition))
            .map(|(body, _, condition)| StatementKind::DoWhile { body, condition })
            .parse(rest),
        Kind::For => for_loop(rest),
        Kind::Switch => switch.map(StatementKind::Switch).parse(input),
        Kind::Try => try_statement(input),
        Kind::Break => label().map(StatementKind::Break).parse(rest),
        Kind::Continue => label().map(StatementKind::Continue).parse(rest),
        Kind::Return => with_semicolon(unless_at(Kind::Semicolon, expression)).map(StatementKind::Return).parse(rest),
        Kind::Throw => with_semicolon(expression).map(StatementKind::Throw).parse(rest),
        Kind::Assert => with_semicolon((expression, after(Kind::Colon, expression)))
            .map(|(condition, message)| StatementKind::Assert { condition, message })
            .parse(rest),
        Kind::Synchronized if !rest.kind().is_keyword() && !rest.at(Kind::Identifier) => {
            (condition, block).map(|(lock, body)| StatementKind::Synchronized { lock, body }).parse(rest)
        }
        Kind::Identifier if rest.at(Kind::Colon) => (identifier, token(Kind::Colon), governed)
            .map(|(label, _, body)| StatementKind::Labelled { label, body })
            .parse(input),
        _ if at_yield(input) => with_semicolon(expression).map(StatementKind::Yield).parse(rest),
        _ if at_declaration(input) => declaration(input),
        _ => expression_statement(input),
    }
}

#[inline(never)]
fn expression_statement(input: Cursor<'_>) -> Parse<'_, StatementKind> {
    use ExpressionKind::{Assign, Call, ConstructorCall, New, Step};
    let (rest, value) = with_semicolon(expression).parse(input)?;
    let acts = matches!(value.kind, Call(_) | ConstructorCall { .. } | New(_) | Assign { .. } | Step { .. });
    if !acts && input.is_on_trial() {
        return input.fail(Cause::ExpectedExpression);
    }
    Ok((rest, StatementKind::Expression(value)))
}

fn optional_label(input: Cursor<'_>) -> Parse<'_, Option<Identifier>> {
    if input.at(Kind::Identifier) { identifier.map(Some).parse(input) } else { Ok((input, None)) }
}

fn condition(input: Cursor<'_>) -> Parse<'_, Expression> {
    parenthesised(expression).parse(input)
}

fn at_yield(input: Cursor<'_>) -> bool {
    input.at_word("yield")
        && match input.peek(1) {
            Kind::OpenParen => input.peek(2) != Kind::CloseParen || input.peek(3) == Kind::Arrow,
            Kind::Increment | Kind::Decrement => input.peek(2) != Kind::Semicolon,
            Kind::Identifier | Kind::Plus | Kind::Minus | Kind::Not | Kind::Tilde => true,
            next => next.is_literal() || next.is_keyword(),
        }
}

fn at_declaration(input: Cursor<'_>) -> bool {
    if input.at(Kind::At) || at_class(&input) || (modifier(&input).is_some() && !input.at(Kind::Default)) {
        return true;
    }
    let is_named = input.at(Kind::Identifier);
    behind_type(input).is_some_and(|rest| match rest.kind() {
        Kind::Identifier | Kind::Underscore => !(input.is_lenient() && is_named && rest.starts_line()),
        Kind::Dot | Kind::DoubleColon => false,
        _ => !is_named,
    })
}

#[inline(never)]
fn declaration(start: Cursor<'_>) -> Parse<'_, StatementKind> {
    let (input, modifiers) = modifiers(start)?;
    let is_local = |modifier| matches!(modifier, Modifier::Final | Modifier::Abstract | Modifier::Strictfp);
    if !modifiers.keywords.iter().all(|(modifier, _)| is_local(*modifier)) || at_method(input) {
        return start.fail(Cause::MemberInBody);
    }
    if at_class(&input) {
        let (rest, class) = class(start, modifiers, input)?;
        return Ok((rest, StatementKind::Class(Box::new(class))));
    }
    let (rest, (ty, declarators)) = with_semicolon((ty, local_declarators)).parse(input)?;
    Ok((rest, StatementKind::Variables(Variables { modifiers, ty, declarators })))
}

fn at_method(input: Cursor<'_>) -> bool {
    !at_class(&input)
        && behind_type(input).is_some_and(|name| {
            name.at(Kind::Identifier)
                && name.peek(1) == Kind::OpenParen
                && matches!(name.advance().skip_parentheses().kind(), Kind::OpenBrace | Kind::Throws)
        })
}

/// A declaration or an expression, as `for` and `try` have them in their parentheses.
fn variables_or_expression(input: Cursor<'_>) -> Parse<'_, Statement> {
    if !at_declaration(input) {
        return spanned(expression.map(StatementKind::Expression)).parse(input);
    }
    let variables = (modifiers, ty, local_declarators)
        .map(|(modifiers, ty, declarators)| StatementKind::Variables(Variables { modifiers, ty, declarators }));
    spanned(variables).parse(input)
}

/// Reads `else if` in a loop, since such chains may be far longer than nesting may be deep.
#[inline(never)]
fn if_chain(input: Cursor<'_>) -> Parse<'_, StatementKind> {
    let (mut rest, (first_condition, first_then)) = (condition, governed).parse(input.advance())?;
    let mut branches = Vec::new();
    while rest.at(Kind::Else) && rest.peek(1) == Kind::If {
        let (behind, branch) = (condition, governed).parse(rest.skip(2).link()?)?;
        branches.push((rest.advance(), branch));
        rest = behind;
    }
    let (rest, last) = after(Kind::Else, governed).parse(rest)?;
    let otherwise = branches.into_iter().rfold(last, |otherwise, (start, (condition, then))| {
        Some(Box::new(Statement { kind: StatementKind::If { condition, then, otherwise }, span: start.span_to(rest) }))
    });
    Ok((rest, StatementKind::If { condition: first_condition, then: first_then, otherwise }))
}

#[inline(never)]
fn for_loop(input: Cursor<'_>) -> Parse<'_, StatementKind> {
    let (input, _) = expect(Kind::OpenParen).parse(input)?;
    let (rest, start) = match input.kind() {
        Kind::Semicolon => (input, Vec::new()),
        _ if at_for_each(input) => {
            return (
                local_parameter.map(Box::new),
                expect(Kind::Colon),
                expression,
                expect(Kind::CloseParen),
                governed,
            )
                .map(|(variable, _, source, _, body)| StatementKind::ForEach { variable, source, body })
                .parse(input);
        }
        _ if at_declaration(input) => variables_or_expression.map(|variables| vec![variables]).parse(input)?,
        _ => commas(spanned(expression.map(StatementKind::Expression))).parse(input)?,
    };
    let condition = delimited(expect(Kind::Semicolon), unless_at(Kind::Semicolon, expression), expect(Kind::Semicolon));
    let update = terminated(unless_at(Kind::CloseParen, commas(expression)), expect(Kind::CloseParen));
    let (rest, (condition, update, body)) = (condition, update, governed).parse(rest)?;
    Ok((rest, StatementKind::For { start, condition, update: update.unwrap_or_default(), body }))
}

fn at_for_each(input: Cursor<'_>) -> bool {
    let decides = |kind| matches!(kind, Kind::Colon | Kind::Assign | Kind::Semicolon | Kind::OpenBrace);
    at_declaration(input) && input.position(|token| decides(token.kind)).is_some_and(|at| input.peek(at) == Kind::Colon)
}

#[inline(never)]
pub(super) fn switch(input: Cursor<'_>) -> Parse<'_, Switch> {
    let (rest, selector) = condition(input.advance())?;
    let (rest, cases) = unfolded(rest, cases)?;
    Ok((rest, Switch { selector: Box::new(selector), cases }))
}

fn cases(input: Cursor<'_>) -> Parse<'_, Vec<Case>> {
    let mut uses_arrows = None;
    let consistent_case = |input| {
        let (rest, case) = case(input)?;
        let is_consistent = *uses_arrows.get_or_insert(case.has_arrow) == case.has_arrow;
        if is_consistent { Ok((rest, case)) } else { input.fail(Cause::MixedCases) }
    };
    let cases = repeat_while(|input| !input.at(Kind::CloseBrace), consistent_case);
    delimited(expect(Kind::OpenBrace), cases, expect(Kind::CloseBrace)).parse(input)
}

fn case(input: Cursor<'_>) -> Parse<'_, Case> {
    let (rest, head) = case_head(input)?;
    let (rest, body) = match rest.kind() {
        Kind::OpenBrace | Kind::Throw if head.has_arrow => statement.map(|body| vec![body]).parse(rest)?,
        _ if head.has_arrow => arrow_expression.map(|body| vec![body]).parse(rest)?,
        _ => {
            let in_case = |input: &Cursor<'_>| !matches!(input.kind(), Kind::Case | Kind::Default | Kind::CloseBrace);
            repeat_while(in_case, statement).parse(rest)?
        }
    };
    Ok((rest, Case { body, ..head }))
}

/// A case up to its `:` or `->`.
#[inline(never)]
fn case_head(input: Cursor<'_>) -> Parse<'_, Case> {
    let null_or_default = [Kind::Null, Kind::Comma, Kind::Default] == [1, 2, 3].map(|ahead| input.peek(ahead));
    let (rest, labels) = match input.kind() {
        Kind::Default => (input.advance(), Vec::new()),
        Kind::Case if null_or_default => (input.skip(4), vec![case_label(input.advance())?.1]),
        Kind::Case => commas(case_label).parse(input.advance())?,
        _ => return input.fail(Cause::Expected(Kind::Case)),
    };
    let is_default = labels.is_empty() || null_or_default;
    let has_guard = rest.at_word("when") && labels.iter().any(|label| matches!(label.kind, ExpressionKind::Pattern(_)));
    let (rest, guard) =
        if has_guard { before_arrow.map(Box::new).map(Some).parse(rest.advance())? } else { (rest, None) };
    let has_arrow = rest.at(Kind::Arrow);
    let (rest, _) = token(Kind::Arrow).or(expect(Kind::Colon)).parse(rest)?;
    Ok((rest, Case { labels, is_default, guard, has_arrow, body: Vec::new(), span: input.span_to(rest) }))
}

fn arrow_expression(input: Cursor<'_>) -> Parse<'_, Statement> {
    spanned(with_semicolon(expression).map(StatementKind::Expression)).parse(input)
}

#[inline(never)]
fn try_statement(input: Cursor<'_>) -> Parse<'_, StatementKind> {
    let separator = (token(Kind::Semicolon), nom::combinator::not(token(Kind::CloseParen)));
    let closing = (opt(token(Kind::Semicolon)), expect(Kind::CloseParen));
    let resources = after(Kind::OpenParen, terminated(separated_list1(separator, variables_or_expression), closing));
    let catches = repeat_while(|input| input.at(Kind::Catch), catch);
    let (rest, (resources, body, catches, finally)) =
        (resources, block, catches, after(Kind::Finally, block)).parse(input.advance())?;
    if resources.is_none() && catches.is_empty() && finally.is_none() && !input.is_lenient() {
        return rest.fail(Cause::LoneTry);
    }
    Ok((rest, StatementKind::Try { resources: resources.unwrap_or_default(), body, catches, finally }))
}

fn catch(input: Cursor<'_>) -> Parse<'_, Catch> {
    (parenthesised((modifiers, separated_list1(token(Kind::Bar), ty), variable_name)), block)
        .map(|((modifiers, types, name), body)| Catch { modifiers, types, name, body })
        .parse(input.advance())
}
