//! Slips in the line that starts an `if` or a loop, each known by its shape.

use super::classics::Classic;
use super::repair::Repair;
use super::scene::{Scene, ends_statement, is_brace};
use crate::java::syntax::messages;
use crate::java::syntax::token::Kind;

pub(super) const CLASSICS: &[Classic] = &[
    condition_without_parentheses,
    empty_condition,
    else_with_condition,
    condition_without_keyword,
    for_header,
    while_for_for,
    unknown_header,
];

fn has_condition(kind: Kind) -> bool {
    matches!(kind, Kind::If | Kind::While | Kind::Switch)
}

/// `while vornFrei() {`, `if !(…) {` and `if (a) && (b) {`.
fn condition_without_parentheses(scene: &Scene<'_>) -> Option<Repair> {
    let joins =
        matches!(scene.found(), Kind::And | Kind::Or | Kind::Equal | Kind::NotEqual | Kind::Less | Kind::Greater);
    let start = match scene.previous() {
        Kind::CloseParen if joins => scene.partner(scene.at - 1)?,
        _ if scene.expects(Kind::OpenParen) => scene.at,
        _ => return None,
    };
    let is_end = |index: &usize| {
        let follows_call = scene.kind(index - 1) == Kind::CloseParen && scene.kind(*index) == Kind::Identifier;
        let is_word_operator = ["and", "or", "und", "oder"].contains(&scene.text(*index));
        ends_statement(scene.kind(*index))
            || scene.kind(*index) == Kind::Colon
            || scene.starts_line(*index)
                && ![index - 1, *index].iter().any(|each| matches!(scene.kind(*each), Kind::And | Kind::Or))
            || (follows_call && !is_word_operator)
    };
    let end = (scene.at + 1..scene.tokens.len()).find(is_end)?;
    let count = |kind| (start..end).filter(|each| scene.kind(*each) == kind).count();
    let is_balanced = count(Kind::OpenParen) == count(Kind::CloseParen);
    let is_condition = !ends_statement(scene.found()) && !matches!(scene.found(), Kind::OpenBracket | Kind::Else);
    (has_condition(scene.kind_before(start, 1)) && is_balanced && is_condition).then(|| {
        let span = scene.span_of(start..end);
        let problem = messages::condition_without_parentheses(scene.quote(start - 1)).at(span);
        let repair = Repair::new(problem.fix(span.before(), "(").fix(span.after(), ")"));
        repair.insert(start, &[Kind::OpenParen]).insert(end, &[Kind::CloseParen])
    })
}

/// `while () {` and `while {`.
fn empty_condition(scene: &Scene<'_>) -> Option<Repair> {
    let (keyword, kinds): (_, &[Kind]) = match (scene.previous(), scene.found()) {
        (Kind::OpenParen, Kind::CloseParen) => (scene.at.checked_sub(2)?, &[Kind::Null]),
        (_, Kind::OpenBrace) if scene.kind(scene.partner(scene.at)? + 1) == Kind::OpenBrace => return None,
        (_, Kind::CloseBrace) => {
            (scene.at.checked_sub(1)?, &[Kind::OpenParen, Kind::Null, Kind::CloseParen, Kind::Semicolon])
        }
        (_, Kind::OpenBrace) => (scene.at.checked_sub(1)?, &[Kind::OpenParen, Kind::Null, Kind::CloseParen]),
        _ => return None,
    };
    let problem = messages::missing_condition(scene.quote(keyword)).at(scene.span_of(keyword..scene.at));
    has_condition(scene.kind(keyword)).then(|| Repair::new(problem).insert(scene.at, kinds))
}

fn else_with_condition(scene: &Scene<'_>) -> Option<Repair> {
    let start = scene.statement_start();
    let keyword = (start..scene.at).rfind(|each| scene.kind(*each) == Kind::Else)?;
    let is_condition = scene.kind(keyword + 1) == Kind::OpenParen && scene.partner(keyword + 1)? <= scene.at;
    is_condition.then(|| {
        let problem = messages::else_with_condition().at(scene.span_of(keyword..scene.at));
        Repair::new(problem.fix(scene.span(keyword).after(), " if")).insert(keyword + 1, &[Kind::If])
    })
}

/// `(kornDa()) {`
fn condition_without_keyword(scene: &Scene<'_>) -> Option<Repair> {
    let start = scene.statement_start();
    let is_condition = scene.kind(start) == Kind::OpenParen && scene.partner(start)? + 1 == scene.at;
    (is_condition && scene.found() == Kind::OpenBrace && scene.body.is_some()).then(|| {
        Repair::new(messages::condition_without_keyword().at(scene.span_of(start..scene.at))).insert(start, &[Kind::If])
    })
}

/// A `for` whose parentheses do not have the three parts.
fn for_header(scene: &Scene<'_>) -> Option<Repair> {
    if scene.previous() == Kind::For && scene.found() == Kind::Identifier && scene.kind(scene.at + 1) != Kind::Assign {
        return Some(scene.abandon(messages::for_needs_three_parts().at(scene.span(scene.at - 1))));
    }
    let opening = scene.open_parenthesis().filter(|opening| scene.kind_before(*opening, 1) == Kind::For)?;
    let inside = opening + 1..scene.partner(opening)?;
    let all = |kind| inside.clone().filter(|each| scene.kind(*each) == kind).collect::<Vec<_>>();
    let problem = messages::for_needs_three_parts().at(scene.span_of(opening..inside.end + 1));
    match (&all(Kind::Semicolon)[..], &all(Kind::Comma)[..], &all(Kind::Colon)[..]) {
        _ if inside.clone().any(|each| is_brace(scene.kind(each))) => None,
        ([], &[first, second], []) => {
            let repair = Repair::new(problem.fix(scene.span(first), ";").fix(scene.span(second), ";"));
            Some(repair.replace(first..first + 1, &[Kind::Semicolon]).replace(second..second + 1, &[Kind::Semicolon]))
        }
        ([], _, []) => Some(scene.abandon(problem)),
        ([_], _, _) if scene.at == inside.end => Some(scene.abandon(problem)),
        _ => None,
    }
}

/// `while (int i = 0; i < 3; i++)`.
fn while_for_for(scene: &Scene<'_>) -> Option<Repair> {
    let opening = scene.open_parenthesis().filter(|opening| scene.kind_before(*opening, 1) == Kind::While)?;
    let signs = (opening..scene.partner(opening)?).map(|each| scene.kind(each)).filter(|kind| ends_statement(*kind));
    signs
        .eq([Kind::Semicolon; 2])
        .then(|| scene.replacing(messages::wrong_token("while", "for"), opening - 1..opening, "for", &[Kind::For]))
}

/// `repeat (3) {` and `loop {`, or `kehrt() {` as the start of a method.
fn unknown_header(scene: &Scene<'_>) -> Option<Repair> {
    let word = scene.statement_start();
    let block = match scene.kind(word + 1) {
        Kind::OpenParen => scene.partner(word + 1)? + 1,
        Kind::Number => word + 2,
        _ => word + 1,
    };
    let is_header = scene.kind(word) == Kind::Identifier && scene.kind(block) == Kind::OpenBrace;
    let is_failure = scene.expects(Kind::Semicolon) && (scene.at == block || scene.at == word + 1);
    (is_header && is_failure && scene.open_braces == 0).then(|| {
        match block - word {
            3 => Repair::new(messages::method_inside_method(scene.quote(word)).at(scene.span(word))).losing_members(),
            _ => Repair::new(messages::unknown_header(scene.quote(word)).at(scene.span(word))),
        }
        .delete(word..block)
    })
}
