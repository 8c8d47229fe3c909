//! Finds the brace that is really missing or extra. Counting only shows that there is one; indentation shows which.

use super::repair::Repair;
use super::scene::{Scene, ends_statement};
use crate::diagnostic::text;
use crate::java::syntax::grammar::Cause;
use crate::java::syntax::messages;
use crate::java::syntax::token::Kind;
use crate::source::Span;

/// How many of the suspects nearest to the failure are tried.
const MOST_SUSPECTS: usize = 12;

/// The likeliest first.
pub(super) fn repairs(scene: &Scene<'_>) -> Vec<Repair> {
    match scene.open_braces {
        0 => Vec::new(),
        1.. => unclosed_blocks(scene),
        _ => unopened_blocks(scene),
    }
}

/// Whether a repair that leaves the failure as it is may still be the first of several.
pub(super) fn needs_several(scene: &Scene<'_>, unread: usize) -> bool {
    scene.open_braces > 1 && are_to_blame(scene) && unread == scene.unread()
}

/// Whether the failure is the usual consequence of the braces that do not add up.
pub(super) fn are_to_blame(scene: &Scene<'_>) -> bool {
    match scene.open_braces {
        0 => false,
        1.. => *scene.cause == Cause::MemberInBody || scene.found() == Kind::End,
        _ => matches!(scene.cause, Cause::ExpectedMember | Cause::ExpectedClass),
    }
}

/// The token whose line shows how far the block of this `{` is indented.
fn header(scene: &Scene<'_>, opening: usize) -> usize {
    let follows_parentheses = scene.kind_before(opening, 1) == Kind::CloseParen && !scene.starts_line(opening);
    if follows_parentheses { scene.partner(opening - 1).unwrap_or(opening) } else { opening }
}

fn block_indentation(scene: &Scene<'_>, opening: usize) -> usize {
    scene.indentation(header(scene, opening))
}

fn nearest(mut suspects: Vec<usize>) -> Vec<usize> {
    suspects.split_off(suspects.len().saturating_sub(MOST_SUSPECTS))
}

fn unclosed_blocks(scene: &Scene<'_>) -> Vec<Repair> {
    let lacks_own_end = |opening: &usize| match scene.partner(*opening) {
        Some(closing) => {
            let is_unaligned = scene.indentation(closing) < block_indentation(scene, *opening);
            is_unaligned || closing > scene.at
        }
        None => true,
    };
    let openings = (0..scene.at).filter(|each| scene.kind(*each) == Kind::OpenBrace);
    let mut suspects = nearest(openings.filter(lacks_own_end).collect());
    suspects.sort_by_key(|opening| (scene.partner(*opening).unwrap_or(usize::MAX), std::cmp::Reverse(*opening)));
    let by_indentation = suspects.iter().filter_map(|&opening| Some((opening, end_by_indentation(scene, opening)?)));
    let innermost = scene.siblings_before(scene.at).last().filter(|each| scene.kind(*each) == Kind::OpenBrace);
    let at_failure =
        innermost.into_iter().flat_map(|opening| [(opening, scene.statement_start()), (opening, scene.at)]);
    let closed = by_indentation.chain(at_failure).map(|(opening, end)| close(scene, opening, end));
    doubled_opening(scene).into_iter().chain(reversed_closing(scene)).chain(unclosed_row(scene)).chain(closed).collect()
}

/// `{ {1, 2, {3, 4} }`: a row of a table runs into the next one, where no indentation shows it.
fn unclosed_row(scene: &Scene<'_>) -> Option<Repair> {
    let statement = (0..scene.at).rev().take_while(|each| scene.kind(*each) != Kind::Semicolon);
    let follows_value = |next: &usize| {
        scene.kind(*next) == Kind::OpenBrace
            && scene.kind_before(*next, 1) == Kind::Comma
            && scene.kind_before(*next, 2) != Kind::CloseBrace
    };
    let next = statement.filter(follows_value).last()?;
    let opening = scene.siblings_before(next).last()?;
    matches!(scene.kind_before(opening, 1), Kind::Comma | Kind::OpenBrace).then(|| close(scene, opening, next))
}

/// `{ {` with no `} }` to go with it.
fn doubled_opening(scene: &Scene<'_>) -> Option<Repair> {
    let is_doubled = |index: &usize| {
        scene.kind(*index) == Kind::OpenBrace
            && scene.kind(index - 1) == Kind::OpenBrace
            && matches!(scene.kind_before(*index, 2), Kind::CloseParen | Kind::Else | Kind::Do)
            && scene.indentation(*index) <= block_indentation(scene, index - 1)
            && scene
                .partner(*index)
                .is_none_or(|closing| scene.kind(closing + 1) != Kind::CloseBrace || scene.starts_line(closing + 1))
    };
    (1..=scene.at).rfind(is_doubled).map(|index| scene.deleting(messages::extra_token("{"), index))
}

/// A `{` alone in the line where a block's `}` belongs.
fn reversed_closing(scene: &Scene<'_>) -> Option<Repair> {
    let is_reversed = |index: &usize| {
        scene.kind(*index) == Kind::OpenBrace
            && matches!(scene.kind(index - 1), Kind::Semicolon | Kind::CloseBrace)
            && scene.indentation(*index) < scene.indentation(index - 1)
    };
    let index = (1..=scene.at).rfind(is_reversed).filter(|_| scene.open_braces > 1)?;
    Some(scene.replacing(messages::wrong_token("{", "}"), index..index + 1, "}", &[Kind::CloseBrace]))
}

/// The first token that is indented as if the block had ended.
fn end_by_indentation(scene: &Scene<'_>, opening: usize) -> Option<usize> {
    let outer = block_indentation(scene, opening);
    let mut index = opening + 1;
    while index <= scene.at {
        let is_outside = match scene.kind(index) {
            Kind::End => true,
            Kind::CloseBrace => return (scene.indentation(index) < outer).then_some(index),
            Kind::Case | Kind::Default => scene.starts_line(index) && scene.indentation(index) < outer,
            _ => scene.starts_line(index) && scene.indentation(index) <= outer,
        };
        if is_outside {
            // Where nothing is indented, indentation says nothing.
            return (index > opening + 1 || scene.indentation(index) < outer).then_some(index);
        }
        index = if scene.kind(index) == Kind::OpenBrace { scene.partner(index)? } else { index } + 1;
    }
    None
}

fn close(scene: &Scene<'_>, opening: usize, end: usize) -> Repair {
    // The row of a table ends in front of its comma.
    let is_row =
        matches!(scene.kind_before(opening, 1), Kind::Comma | Kind::OpenBrace) && scene.kind(end - 1) == Kind::Comma;
    let end = end - usize::from(is_row);
    let gap = scene.gap(end);
    let (place, code) = if scene.starts_line(end) && scene.starts_line(opening + 1) {
        let rest = &scene.grammar.text[gap.end as usize..scene.span(end).start.max(gap.end) as usize];
        let line_end = gap.end + rest.find('\n').unwrap_or(rest.len()) as u32;
        let margin = scene.layout.margin(scene.span(header(scene, opening)).start);
        (Span { start: line_end, end: line_end, ..gap }, format!("\n{margin}}}"))
    } else {
        (gap, if scene.span(opening).end == scene.span(opening + 1).start { "}" } else { " }" }.to_owned())
    };
    let message = messages::missing_closing_brace(scene.line(end - 1));
    Repair::new(message.at(scene.span(opening)).fix(place, code)).insert(end, &[Kind::CloseBrace]).losing_members()
}

fn unopened_blocks(scene: &Scene<'_>) -> Vec<Repair> {
    let lacks_own_start = |closing: &usize| match scene.partner(*closing) {
        Some(opening) if scene.starts_line(*closing) => scene.indentation(*closing) > block_indentation(scene, opening),
        Some(opening) => scene.line(opening) < scene.line(*closing),
        None => true,
    };
    let mut closings = (0..=scene.at).filter(|each| scene.kind(*each) == Kind::CloseBrace);
    let mut suspects = nearest(closings.clone().filter(lacks_own_start).collect());
    suspects.extend(closings.next_back().filter(|last| !suspects.contains(last)));
    let repairs = suspects.into_iter().flat_map(|closing| {
        let opened = header_without_brace(scene, closing).map(|end| open(scene, end, closing));
        opened.into_iter().chain(unopened_row(scene, closing)).chain([remove(scene, closing)])
    });
    let at_failure = scene
        .expects(Kind::OpenBrace)
        .then(|| scene.inserting(messages::missing_opening_brace(), scene.at, &[Kind::OpenBrace]).losing_members());
    at_failure.into_iter().chain(repairs).collect()
}

/// `3, 4},` in a table.
fn unopened_row(scene: &Scene<'_>, closing: usize) -> Option<Repair> {
    let start = scene.line_around(closing).start;
    let is_row = start < closing
        && matches!(scene.kind_before(start, 1), Kind::Comma | Kind::OpenBrace)
        && !(start..closing).any(|each| ends_statement(scene.kind(each)));
    let place = scene.span(start).before();
    is_row.then(|| {
        Repair::new(messages::missing_token("{").at(place).fix(place, "{"))
            .insert(start, &[Kind::OpenBrace])
            .losing_members()
    })
}

/// The end of an `if (…)` or its like that has no `{`, although this `}` is indented to close it.
fn header_without_brace(scene: &Scene<'_>, closing: usize) -> Option<usize> {
    let indentation = scene.indentation(closing);
    let within = scene.siblings_before(closing).take_while(|each| scene.indentation(*each) >= indentation);
    within.filter(|each| scene.indentation(*each) == indentation).find_map(|keyword| {
        let end = match scene.kind(keyword) {
            Kind::If | Kind::While | Kind::For => scene.partner(keyword + 1)? + 1,
            Kind::Else | Kind::Do => keyword + 1,
            _ => return None,
        };
        let is_complete = matches!(scene.kind(end), Kind::OpenBrace | Kind::Semicolon);
        let is_else_if = scene.kind(keyword) == Kind::Else && scene.kind(end) == Kind::If && !scene.starts_line(end);
        (!is_complete && !is_else_if && end <= closing).then_some(end)
    })
}

fn open(scene: &Scene<'_>, before: usize, closing: usize) -> Repair {
    let mut repair = scene.inserting(messages::missing_opening_brace(), before, &[Kind::OpenBrace]);
    repair.problem = repair.problem.related(scene.span(closing), text!("hier endet der Block", "the block ends here"));
    repair.losing_members()
}

fn remove(scene: &Scene<'_>, closing: usize) -> Repair {
    scene.deleting(messages::extra_closing_brace(), closing).losing_members()
}
