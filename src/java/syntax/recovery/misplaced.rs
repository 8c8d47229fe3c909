//! Code that is fine in itself, but stands in the wrong place or lacks its other half.

use std::ops::Range;

use super::repair::Repair;
use super::scene::{Scene, ends_statement};
use crate::diagnostic::{Message, text};
use crate::java::syntax::grammar::Cause;
use crate::java::syntax::messages;
use crate::java::syntax::token::Kind;

pub(super) fn repair(scene: &Scene<'_>) -> Option<Repair> {
    let abandon = |message: Message| Some(scene.abandon(message.at(scene.here())));
    let starts_statement = ends_statement(scene.previous());
    match (scene.cause, scene.found()) {
        (Cause::SemicolonBeforeBody, _) => {
            Some(scene.deleting(messages::semicolon_before_body(), scene.at - 1).certain())
        }
        (Cause::RepeatedModifier, _) => Some(scene.deleting(messages::extra_token(scene.text(scene.at)), scene.at)),
        (Cause::MemberInBody, _) => member_in_body(scene),
        (Cause::LoneDeclaration, _) => abandon(messages::lone_declaration()),
        (Cause::LoneTry, _) => Some(scene.abandon(messages::try_without_catch().at(scene.span(scene.at - 1)))),
        (Cause::MixedCases, _) => abandon(messages::mixed_cases()),
        (Cause::ArrayWithoutLength, _) => abandon(messages::array_without_length()),
        (Cause::ArrayWithLengthAndValues, _) => abandon(messages::array_with_length_and_values()),
        (Cause::VarargsNotLast, _) => abandon(messages::varargs_not_last()),
        (Cause::Expected(Kind::While), _) if scene.found() != Kind::OpenParen && scene.found() != Kind::Semicolon => {
            Some(unfinished_do(scene))
        }
        (Cause::Expected(Kind::Case), _) if scene.grammar.statement_length(&scene.tokens[scene.at..]).is_some() => {
            abandon(messages::statement_without_case())
        }
        (_, Kind::Import | Kind::Package) if starts_statement => Some(late_import(scene)),
        (Cause::ExpectedMember | Cause::ExpectedClass, _) => outside(scene),
        (Cause::ExpectedExpression, Kind::Else) if starts_statement => Some(lone_else(scene)),
        (Cause::ExpectedExpression, Kind::Catch | Kind::Finally) if starts_statement => {
            abandon(messages::lone_keyword(scene.text(scene.at), "try"))
        }
        (Cause::ExpectedExpression, Kind::Case | Kind::Default) if starts_statement => {
            abandon(messages::lone_keyword(scene.text(scene.at), "switch"))
        }
        _ => None,
    }
}

fn unfinished_do(scene: &Scene<'_>) -> Repair {
    let keyword = scene.partner(scene.at - 1).and_then(|opening| opening.checked_sub(1));
    match keyword.filter(|each| {
        scene.kind(*each) == Kind::Do && matches!(scene.kind_before(*each, 1), Kind::CloseParen | Kind::Do)
    }) {
        Some(keyword) => scene.deleting(messages::extra_token("do"), keyword),
        None => scene.abandon(messages::do_without_while().at(scene.gap(scene.at))),
    }
}

fn member_in_body(scene: &Scene<'_>) -> Option<Repair> {
    let head = (scene.at..scene.tokens.len()).find(|each| {
        matches!(scene.kind(*each), Kind::OpenParen | Kind::Assign) || ends_statement(scene.kind(*each))
    })?;
    if scene.kind(head) != Kind::OpenParen {
        let modifier = (scene.at..head).find(|each| scene.kind(*each) != Kind::Final)?;
        let span = scene.span(modifier);
        let problem = messages::modifier_on_local(scene.text(modifier))
            .at(span)
            .fix(span.to(scene.span(modifier + 1).before()), "");
        return Some(Repair::new(problem).delete(modifier..modifier + 1).losing_members());
    }
    let mut problem = messages::method_inside_method(scene.quote(head - 1)).at(scene.span_of(scene.at..head));
    if let Some(end) = scene.body.and_then(|opening| scene.partner(opening)) {
        problem = problem
            .related(scene.span(end), text!("erst hier endet die äußere Methode", "the outer method only ends here"));
    }
    let repair = match scene.grammar.member_length(&scene.tokens[scene.at..]) {
        Some(length) => Repair::new(problem).delete(scene.at..scene.at + length),
        None => scene.abandon(problem),
    };
    Some(repair.losing_members())
}

fn late_import(scene: &Scene<'_>) -> Repair {
    let line = scene.at..scene.line_around(scene.at).end;
    let end = line.clone().find(|each| scene.kind(*each) == Kind::Semicolon).map_or(line.end, |last| last + 1);
    let problem = messages::import_too_late(scene.text(scene.at)).at(scene.span_of(scene.at..end));
    Repair::new(problem).delete(scene.at..end).losing_members()
}

/// All the statements, or members, that stand in a row where none may.
fn outside(scene: &Scene<'_>) -> Option<Repair> {
    let (grammar, start) = (scene.grammar, scene.statement_start());
    let rest = |index| &scene.tokens[index..];
    let (message, first, row) = match grammar.member_length(rest(start)) {
        Some(first) if *scene.cause == Cause::ExpectedClass => {
            (messages::member_outside_class(), first, row(start, |index| grammar.member_length(rest(index))))
        }
        _ => {
            let unterminated = |index| is_call_line(scene, index).then(|| scene.line_around(index).end - index);
            let length = |index| grammar.statement_length(rest(index)).or_else(|| unterminated(index));
            (messages::statement_outside_method(), length(start)?, row(start, length))
        }
    };
    Some(Repair::new(message.at(scene.span_of(start..start + first))).delete(row).losing_members())
}

fn is_call_line(scene: &Scene<'_>, start: usize) -> bool {
    let is_call = scene.kind(start) == Kind::Identifier && scene.kind(start + 1) == Kind::OpenParen;
    is_call && scene.partner(start + 1).is_some_and(|closing| closing + 1 == scene.line_around(start).end)
}

fn row(start: usize, length: impl Fn(usize) -> Option<usize>) -> Range<usize> {
    start..std::iter::successors(Some(start), |index| Some(index + length(*index)?)).last().unwrap_or(start)
}

/// Finds what has cut an `else` off from its `if`.
fn lone_else(scene: &Scene<'_>) -> Repair {
    let at = scene.at;
    let label = || text!("deshalb hat dieses `else` kein `if`", "so this `else` has no `if`");
    let with_label = |mut repair: Repair| {
        repair.problem = repair.problem.related(scene.here(), label());
        repair
    };
    let plain = || Repair::new(messages::else_without_if().at(scene.here())).delete(at..at + 1);
    let keyword = scene.siblings_before(at).find(|each| matches!(scene.kind(*each), Kind::If | Kind::Else));
    let condition = keyword.filter(|keyword| scene.kind(*keyword) == Kind::If).and_then(|it| scene.partner(it + 1));
    let Some(body) = condition.map(|closing| closing + 1).filter(|body| *body < at) else { return plain() };
    match scene.kind(body) {
        Kind::Semicolon => with_label(scene.deleting(messages::semicolon_after_if(), body).certain()),
        _ if scene.previous() == Kind::Semicolon && ends_statement(scene.kind_before(at, 2)) => {
            with_label(scene.deleting(messages::semicolon_before_else(), at - 1).certain())
        }
        Kind::OpenBrace => plain(),
        _ => {
            let (gap, keyword) = (scene.gap(body), scene.span(keyword.unwrap_or(body)));
            let problem = messages::if_needs_braces().at(scene.here());
            let problem = problem.related(keyword, text!("gilt nur für eine Anweisung", "governs only one statement"));
            let repair = Repair::new(problem.fix(gap, " {").fix(scene.here().before(), "} "));
            repair.insert(body, &[Kind::OpenBrace]).insert(at, &[Kind::CloseBrace])
        }
    }
}
