//! The slips that every class of beginners makes, each known by its shape.

use super::headers;
use super::repair::Repair;
use super::scene::{Scene, ends_statement};
use crate::java::syntax::grammar::{Cause, is_primitive};

use crate::java::syntax::messages;
use crate::java::syntax::token::{COMMANDS, Kind, unfinished_keyword};

/// Gives a repair if the failure has its shape.
pub(super) type Classic = fn(&Scene<'_>) -> Option<Repair>;

const CLASSICS: &[Classic] = &[
    half_keyword,
    bare_command,
    power_operator,
    empty_brackets,
    foreign_operator,
    prose,
    parameter_without_type,
    keyword_as_name,
    underscore_as_value,
    type_in_call,
    call_without_parentheses,
    decimal_comma,
    length_in_array_type,
    array_values_without_new,
    second_superclass,
    text_without_quotes,
    hyphen_in_name,
    space_in_name,
    text_without_plus,
];

/// Operators of other languages and of mathematics, without any spaces, and Java's for them.
const OPERATORS: [(&str, Kind); 9] = [
    ("=<", Kind::LessOrEqual),
    ("=>", Kind::GreaterOrEqual),
    ("<>", Kind::NotEqual),
    ("===", Kind::Equal),
    ("!==", Kind::NotEqual),
    (":=", Kind::Assign),
    ("&&&", Kind::And),
    ("|||", Kind::Or),
    ("><", Kind::NotEqual),
];

pub(super) fn repair(scene: &Scene<'_>) -> Option<Repair> {
    headers::CLASSICS.iter().chain(CLASSICS).find_map(|classic| classic(scene))
}

/// `wh` alone in its line, where the writing broke off.
fn half_keyword(scene: &Scene<'_>) -> Option<Repair> {
    let word = scene.statement_start();
    let (keyword, shape) = unfinished_keyword(scene.text(word))?;
    let is_own_name = (0..scene.tokens.len()).any(|each| each != word && scene.text(each) == scene.text(word));
    let is_alone = scene.starts_line(word + 1) || scene.kind(word + 1) == Kind::CloseBrace;
    (is_alone && !is_own_name && scene.body.is_some()).then(|| {
        Repair::new(messages::unfinished_keyword(scene.text(word), keyword, shape).at(scene.span(word)))
            .delete(word..word + 1)
    })
}

/// `a ** 2`.
fn power_operator(scene: &Scene<'_>) -> Option<Repair> {
    let stars = scene.at.checked_sub(1)?..scene.at + 1;
    let is_power =
        scene.previous() == Kind::Star && scene.found() == Kind::Star && scene.kind(scene.at + 1) == Kind::Number;
    is_power
        .then(|| Repair::new(messages::power_operator("**").at(scene.span_of(stars))).delete(scene.at..scene.at + 1))
}

/// `summe(zahlen[])`, `return zahlen[];` and `zahlen[] = new int[3];`.
fn empty_brackets(scene: &Scene<'_>) -> Option<Repair> {
    let opening = (scene.at.saturating_sub(2)..scene.at).rfind(|each| scene.kind(*each) == Kind::OpenBracket)?;
    let name = (0..opening).rfind(|each| !matches!(scene.kind(*each), Kind::OpenBracket | Kind::CloseBracket))?;
    let mut end = opening;
    while scene.kind(end) == Kind::OpenBracket && scene.kind(end + 1) == Kind::CloseBracket {
        end += 2;
    }
    let is_variable = scene.kind(name) == Kind::Identifier && scene.text(name).starts_with(char::is_lowercase);
    let is_variable = is_variable && !COMMANDS.contains(&scene.text(name));
    (is_variable && end > opening && scene.kind(end) != Kind::Identifier && scene.body.is_some())
        .then(|| scene.replacing(messages::empty_brackets(scene.quote(name)), name + 1..end, "", &[]))
}

/// `vor` alone in its line. The grammar takes it for the type of a variable in the next line.
fn bare_command(scene: &Scene<'_>) -> Option<Repair> {
    let word = scene.statement_start();
    let is_bare = scene.kind(word) == Kind::Identifier && scene.starts_line(word + 1) && word < scene.at;
    let is_method = scene.text(word).starts_with(char::is_lowercase)
        && !matches!(scene.kind(word + 1), Kind::OpenBrace | Kind::Dot | Kind::Assign | Kind::OpenParen);
    (is_bare && is_method && scene.body.is_some()).then(|| {
        let message = messages::call_incomplete(scene.quote(word));
        scene.inserting(message, word + 1, &[Kind::OpenParen, Kind::CloseParen, Kind::Semicolon])
    })
}

/// Also one of Java's own operators with a space in it.
fn foreign_operator(scene: &Scene<'_>) -> Option<Repair> {
    (scene.at.saturating_sub(1)..=scene.at).find_map(|first| {
        let written = [scene.text(first), scene.text(first + 1)].concat();
        let is_pair =
            !scene.starts_line(first + 1) && scene.kind(first + 1) != Kind::End && written != scene.text(first);
        let foreign = OPERATORS.iter().find(|(operator, _)| *operator == written).map(|(_, kind)| *kind);
        let own = || Kind::of_sign(&written).filter(|_| written != scene.text(first + 1));
        let kind = foreign.or_else(own).filter(|_| is_pair)?;
        let shown = &scene.grammar.text[scene.span_of(first..first + 2).range()];
        Some(scene.replacing(messages::wrong_token(shown, kind.spelling()), first..first + 2, kind.spelling(), &[kind]))
    })
}

/// A remark without its `//`.
pub(super) fn prose(scene: &Scene<'_>) -> Option<Repair> {
    let (start, end) = (scene.statement_start(), scene.line_around(scene.at).end);
    let start = start.max(scene.line_around(scene.at).start);
    let is_word = |index| scene.kind(index) == Kind::Identifier;
    let has_code = (start..end).any(|each| ends_statement(scene.kind(each)) || scene.kind(each) == Kind::OpenParen);
    let follows_statement = start == 0 || ends_statement(scene.kind(start - 1));
    let is_heading = || {
        let is_plain =
            |each| matches!(scene.kind(each), Kind::Identifier | Kind::Number | Kind::Comma | Kind::Dot | Kind::Colon);
        scene.body.is_none()
            && (start..end).all(is_plain)
            && (start..end).any(|each| matches!(scene.kind(each), Kind::Number | Kind::Colon))
    };
    let reads_as_sentence =
        is_heading() || start + 3 <= end && (start..start + 3).all(is_word) && scene.kind(end) != Kind::Dot;
    let problem = match (scene.kind(start), scene.span(start)) {
        _ if !follows_statement || start + 1 >= end => return None,
        (Kind::Slash, slash) if is_word(start + 1) => messages::not_a_comment().at(slash).fix(slash, "//"),
        (Kind::Star, _) if scene.kind(start + 1) == Kind::Slash => {
            let problem = messages::unopened_comment().at(scene.span_of(start..start + 2));
            return Some(Repair::new(problem).delete(start..start + 2));
        }
        (_, first) if !has_code && is_word(start) && reads_as_sentence => {
            messages::not_a_comment().at(scene.span_of(start..end)).fix(first.before(), "// ")
        }
        _ => return None,
    };
    Some(Repair::new(problem).delete(start..end))
}

fn parameter_without_type(scene: &Scene<'_>) -> Option<Repair> {
    let is_alone = scene.expects(Kind::Identifier)
        && scene.previous() == Kind::Identifier
        && matches!(scene.found(), Kind::Comma | Kind::CloseParen)
        && matches!(scene.kind_before(scene.at, 2), Kind::Comma | Kind::OpenParen);
    let name = scene.at.checked_sub(1)?;
    (is_alone && !scene.text(name).starts_with(char::is_uppercase)).then(|| {
        let problem = messages::parameter_without_type(scene.quote(name)).at(scene.span(name));
        Repair::new(problem.fix(scene.span(name).before(), "int ")).insert(name, &[Kind::Int])
    })
}

fn keyword_as_name(scene: &Scene<'_>) -> Option<Repair> {
    let follows_type = is_primitive(scene.previous()) || matches!(scene.previous(), Kind::Void | Kind::Identifier);
    let is_named = match scene.kind(scene.at + 1) {
        Kind::Assign => true,
        Kind::Semicolon | Kind::Comma | Kind::CloseParen | Kind::OpenParen => scene.expects(Kind::Identifier),
        _ => false,
    };
    (scene.found().is_keyword()
        && scene.found() != Kind::Void
        && follows_type
        && is_named
        && !scene.starts_line(scene.at))
    .then(|| Repair::new(messages::keyword_as_name(scene.text(scene.at)).at(scene.here())))
}

/// `_` can be declared, and never read.
fn underscore_as_value(scene: &Scene<'_>) -> Option<Repair> {
    (scene.found() == Kind::Underscore
        && *scene.cause == Cause::ExpectedExpression
        && !ends_statement(scene.previous()))
    .then(|| {
        Repair::new(messages::keyword_as_name("_").at(scene.here())).replace(scene.at..scene.at + 1, &[Kind::Null])
    })
}

/// `laufe(int n);` and `void kehrt();` where a call was meant.
fn type_in_call(scene: &Scene<'_>) -> Option<Repair> {
    let starts_argument = is_primitive(scene.found())
        && *scene.cause == Cause::ExpectedExpression
        && matches!(scene.previous(), Kind::OpenParen | Kind::Comma)
        && scene.kind_before(scene.open_parenthesis()?, 1) == Kind::Identifier;
    let is_argument = starts_argument && matches!(scene.kind(scene.at + 1), Kind::Identifier | Kind::Number);
    let is_array_argument = starts_argument
        && [1, 2, 3].map(|ahead| scene.kind(scene.at + ahead))
            == [Kind::OpenBracket, Kind::CloseBracket, Kind::Identifier];
    let is_result = scene.found() == Kind::Void
        && scene.body.is_some()
        && ends_statement(scene.previous())
        && scene.kind(scene.at + 2) == Kind::OpenParen
        && scene.kind(scene.partner(scene.at + 2)? + 1) == Kind::Semicolon;
    if is_array_argument {
        let problem =
            messages::type_in_call(format!("{}[]", scene.text(scene.at))).at(scene.span_of(scene.at..scene.at + 3));
        let written = scene.here().to(scene.span(scene.at + 3).before());
        return Some(Repair::new(problem.fix(written, "")).delete(scene.at..scene.at + 3));
    }
    (is_argument || is_result).then(|| {
        let problem = messages::type_in_call(scene.text(scene.at)).at(scene.here());
        Repair::new(problem.fix(scene.here().to(scene.span(scene.at + 1).before()), "")).delete(scene.at..scene.at + 1)
    })
}

/// `schreib "Hallo";`
fn call_without_parentheses(scene: &Scene<'_>) -> Option<Repair> {
    let name = scene.at.checked_sub(1)?;
    let end = (scene.at..scene.line_around(scene.at).end).find(|each| scene.kind(*each) == Kind::Semicolon)?;
    let count = |kind| (scene.at..end).filter(|each| scene.kind(*each) == kind).count();
    (is_well_known_method(scene.text(name))
        && scene.found().is_literal()
        && count(Kind::OpenParen) == count(Kind::CloseParen))
    .then(|| {
        let problem = messages::arguments_without_parentheses(scene.text(name)).at(scene.span_of(scene.at..end));
        let problem = problem.fix(scene.gap(scene.at).to(scene.here().before()), "(").fix(scene.gap(end), ")");
        Repair::new(problem).insert(scene.at, &[Kind::OpenParen]).insert(end, &[Kind::CloseParen])
    })
}

fn decimal_comma(scene: &Scene<'_>) -> Option<Repair> {
    let comma = (scene.at.saturating_sub(1)..=scene.at).find(|each| scene.kind(*each) == Kind::Comma)?;
    let is_number = scene.kind_before(comma, 1) == Kind::Number && scene.kind(comma + 1) == Kind::Number;
    (is_number && scene.span(comma).end == scene.span(comma + 1).start).then(|| {
        let span = scene.span(comma);
        Repair::new(messages::decimal_comma().at(span).fix(span, ".")).delete(comma..comma + 2)
    })
}

/// `int a[5];`, `int[5] a;` and `a = [1, 2];`.
fn length_in_array_type(scene: &Scene<'_>) -> Option<Repair> {
    let closing = scene.partner(scene.at).filter(|_| scene.found() == Kind::OpenBracket)?;
    let span = scene.span_of(scene.at..closing + 1);
    if scene.previous() == Kind::Assign {
        let problem =
            messages::array_values_in_brackets().at(span).fix(scene.here(), "{").fix(scene.span(closing), "}");
        return Some(Repair::new(problem).replace(scene.at..closing + 1, &[Kind::Null]));
    }
    let is_declaration = is_primitive(scene.previous()) || scene.expects(Kind::Semicolon);
    (is_declaration && closing > scene.at + 1 && !scene.starts_line(scene.at))
        .then(|| Repair::new(messages::length_in_array_type().at(span)).delete(scene.at + 1..closing))
}

/// `links Um();` and `int anzahl koerner = 0;`.
fn space_in_name(scene: &Scene<'_>) -> Option<Repair> {
    let second = match scene.found() {
        Kind::OpenParen if scene.body.is_some() => scene.at.checked_sub(1)?,
        Kind::Identifier if matches!(scene.kind(scene.at + 1), Kind::Assign | Kind::OpenParen) => scene.at,
        _ => return None,
    };
    let first = second.checked_sub(1)?;
    let are_words = [first, second].iter().all(|each| scene.kind(*each) == Kind::Identifier);
    let joined = [scene.text(first), scene.text(second)].concat();
    let command = COMMANDS.iter().find(|command| command.eq_ignore_ascii_case(&joined));
    let is_declared = is_primitive(scene.kind_before(first, 1)) || scene.kind_before(first, 1) == Kind::Void;
    let is_called = scene.found() == Kind::OpenParen && scene.text(second).starts_with(char::is_uppercase);
    let is_one_name = command.is_some() || is_declared || is_called;
    (are_words && is_one_name && !scene.starts_line(second) && scene.text(first) != scene.text(second)).then(|| {
        let is_used_elsewhere = (0..scene.tokens.len()).any(|each| scene.text(each) == joined);
        let name = match command {
            Some(command) => command.to_string(),
            None if is_used_elsewhere => joined.clone(),
            None => camel_case(scene.text(first), scene.text(second)),
        };
        scene.replacing(messages::space_in_name(&name), first..second + 1, &name, &[Kind::Identifier])
    })
}

/// `"Körner: " anzahl`.
fn text_without_plus(scene: &Scene<'_>) -> Option<Repair> {
    let (left, right) = (scene.previous(), scene.found());
    let touch = (left == Kind::String && right.is_operand()) || (right == Kind::String && left.is_operand());
    let is_inside = scene.open_parenthesis().is_some_and(|opening| scene.partner(opening).is_some());
    let goes_on = !scene.starts_line(scene.at) || right == Kind::String;
    (touch && goes_on && (is_inside || left == Kind::String)).then(|| {
        let gap = scene.gap(scene.at);
        let problem = messages::missing_plus().at(gap);
        let is_quoted_in_text = left == Kind::String && scene.kind(scene.at + 1) == Kind::String;
        Repair::new(if is_quoted_in_text { problem } else { problem.fix(gap, " +") }).insert(scene.at, &[Kind::Plus])
    })
}

/// `zahlen = {1, 2};`
fn array_values_without_new(scene: &Scene<'_>) -> Option<Repair> {
    let is_value = scene.found() == Kind::OpenBrace && matches!(scene.previous(), Kind::Assign | Kind::Return);
    let values = scene.at..scene.partner(scene.at).filter(|_| is_value)? + 1;
    let problem = messages::array_values_without_new().at(scene.span_of(values.clone()));
    (*scene.cause == Cause::ExpectedExpression).then(|| Repair::new(problem).replace(values, &[Kind::Null]))
}

fn second_superclass(scene: &Scene<'_>) -> Option<Repair> {
    let is_second = scene.found() == Kind::Comma
        && scene.expects(Kind::OpenBrace)
        && scene.kind_before(scene.at, 2) == Kind::Extends;
    let second = scene.at..scene.at + 2;
    is_second.then(|| Repair::new(messages::second_superclass().at(scene.span_of(second.clone()))).delete(second))
}

fn is_well_known_method(name: &str) -> bool {
    COMMANDS.contains(&name) || name.starts_with("print")
}

/// `schreib(Hallo Welt);`
fn text_without_quotes(scene: &Scene<'_>) -> Option<Repair> {
    let opening = scene.open_parenthesis()?;
    let words = opening + 1..scene.partner(opening)?;
    let is_code = |each| matches!(scene.kind(each), Kind::String | Kind::OpenParen | Kind::Semicolon | Kind::Plus);
    let is_sentence =
        scene.kind(words.start) == Kind::Identifier && !words.clone().any(is_code) && !scene.starts_line(words.end);
    let follows_word = matches!(scene.found(), Kind::Identifier | Kind::Not) && scene.previous() == Kind::Identifier;
    (is_sentence && follows_word && is_well_known_method(scene.text(opening.checked_sub(1)?))).then(|| {
        let span = scene.span_of(words.clone());
        let problem = messages::text_without_quotes().at(span).fix(span.before(), "\"").fix(span.after(), "\"");
        Repair::new(problem).replace(words, &[Kind::Null])
    })
}

/// `void rechts-um()`.
fn hyphen_in_name(scene: &Scene<'_>) -> Option<Repair> {
    let (first, second) = (scene.at.checked_sub(1)?, scene.at + 1);
    let are_words = scene.kind(first) == Kind::Identifier && scene.kind(second) == Kind::Identifier;
    (are_words && scene.found() == Kind::Minus && scene.span(first).end + 1 == scene.span(second).start).then(|| {
        let name = camel_case(scene.text(first), scene.text(second));
        scene.replacing(messages::hyphen_in_name(&name), first..second + 1, &name, &[Kind::Identifier])
    })
}

fn camel_case(first: &str, second: &str) -> String {
    let mut letters = second.chars();
    let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    format!("{first}{capital}{}", letters.as_str())
}
