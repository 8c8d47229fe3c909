//! Slips within one token: quotes, comments, numbers and characters from elsewhere.

use super::classics;
use super::repair::Repair;
use super::scene::Scene;
use crate::java::syntax::grammar::Cause;
use crate::java::syntax::lexer::{CURLY_QUOTES, Lexer};
use crate::java::syntax::literal::{self, Flaw};
use crate::java::syntax::messages;
use crate::java::syntax::token::Kind;
use crate::java::syntax::tree::Primitive;
use crate::source::Span;

/// What stands in for a literal that has no value.
const ANY_VALUE: &[Kind] = &[Kind::Null];

/// Signs of a word processor or of mathematics, and Java's for them.
const LOOK_ALIKES: [(&str, Kind); 11] = [
    ("–", Kind::Minus),
    ("—", Kind::Minus),
    ("−", Kind::Minus),
    ("×", Kind::Star),
    ("·", Kind::Star),
    ("÷", Kind::Slash),
    ("≠", Kind::NotEqual),
    ("≤", Kind::LessOrEqual),
    ("≥", Kind::GreaterOrEqual),
    ("¬", Kind::Not),
    ("\u{37E}", Kind::Semicolon),
];

/// A malformed token in the failure's line explains the failure, even if it comes later.
pub(super) fn repair(scene: &Scene<'_>) -> Option<Repair> {
    if let Some(marker) = conflict_marker(scene) {
        return Some(Repair::new(messages::conflict_marker(&scene.grammar.text[marker.range()]).at(marker)));
    }
    if let Some(comment) = runaway_comment(scene) {
        return Some(Repair::new(messages::unclosed_comment().at(comment)));
    }
    let line = scene.line_around(scene.at);
    let is_culprit = |index: &usize| match scene.kind(*index) {
        Kind::UnclosedComment => *index == scene.at,
        kind => kind.is_malformed(),
    };
    match ((scene.at..line.end).find(is_culprit), scene.cause) {
        (Some(index), _) => Some(malformed(scene, index)),
        (None, Cause::Literal(flaw)) => Some(flawed(scene, flaw)),
        (None, _) if scene.found() == Kind::Number => literal::value(Kind::Number, scene.text(scene.at), true)
            .err()
            .map(|flaw| classics::prose(scene).unwrap_or_else(|| scene.abandon(flawed(scene, &flaw).problem))),
        (None, _) => None,
    }
}

/// The first line that a merge of two versions has left behind. Nothing else in such a file is worth a message.
fn conflict_marker(scene: &Scene<'_>) -> Option<Span> {
    const MARKERS: [&str; 3] = ["<<<<<<<", "=======", ">>>>>>>"];
    let rest = |index| &scene.grammar.text[scene.span(index).range().start..];
    let first = (0..scene.tokens.len())
        .find(|&index| MARKERS.iter().any(|marker| rest(index).starts_with(marker)) && scene.starts_line(index))?;
    let start = scene.span(first).range().start;
    Some(Span::new(scene.grammar.file, start..start + MARKERS[0].len()))
}

/// The start of a comment that only the end of a later one closes, and that has swallowed the missing braces.
fn runaway_comment(scene: &Scene<'_>) -> Option<Span> {
    let text = scene.grammar.text;
    let mut comments = Lexer::new(text, 0..text.len()).filter(|token| token.kind == Kind::Comment);
    let swallows_braces = |comment: &str| {
        let swallowed =
            comment.strip_prefix("/*").and_then(|inside| inside.rsplit_once("/*")).map_or("", |(code, _)| code);
        swallowed.matches('}').count() as isize - swallowed.matches('{').count() as isize == scene.open_braces
    };
    let comment = (scene.open_braces != 0).then(|| comments.find(|token| swallows_braces(&text[token.range()])))??;
    Some(Span { file: scene.grammar.file, start: comment.start, end: comment.start + 2 })
}

fn malformed(scene: &Scene<'_>, index: usize) -> Repair {
    let (span, text, token) = (scene.span(index), scene.text(index), index..index + 1);
    let opening = |length| Span { end: span.start + length, ..span };
    match scene.kind(index) {
        Kind::UnclosedComment => Repair::new(messages::unclosed_comment().at(opening(2))),
        Kind::UnclosedTextBlock => Repair::new(messages::unclosed_text_block().at(opening(3))),
        Kind::UnclosedQuote => unclosed_quote(scene, index),
        Kind::CurlyQuoted if text == "``" => {
            let fence = index..scene.line_around(index).end;
            Repair::new(messages::code_fence().at(scene.span_of(fence.clone()))).delete(fence)
        }
        Kind::CurlyQuoted => {
            let inside = text.trim_matches(|each| each == '"' || each == '\'' || CURLY_QUOTES.contains(each));
            let is_character = text.starts_with(['\'', '‚', '‘', '’', '´', '`']) && inside.chars().count() == 1;
            let quote = if is_character { '\'' } else { '"' };
            scene.replacing(messages::typographic_quotes(quote), token, &format!("{quote}{inside}{quote}"), ANY_VALUE)
        }
        _ => stray(scene, index),
    }
}

fn unclosed_quote(scene: &Scene<'_>, index: usize) -> Repair {
    let (span, quote) = (scene.span(index), &scene.text(index)[..1]);
    let line = scene.line_around(index);
    let follows_operand = matches!(scene.kind_before(index, 1), Kind::Identifier | Kind::String);
    if !(follows_operand || scene.at < index) || index == line.start {
        let problem = messages::unclosed_quote(quote).at(span).fix(span.after(), quote);
        let continues_below = scene.text(line.end - 1).len() > 1
            && scene.line_around(line.end).any(|each| scene.kind(each) == Kind::UnclosedQuote)
            && line.end == index + 1;
        return if continues_below {
            scene.abandon(messages::text_over_lines().at(span))
        } else {
            Repair::new(problem).replace(index..index + 1, ANY_VALUE)
        };
    }
    scene.abandon(messages::unpaired_quote(quote).at(Span { end: span.start + 1, ..span }))
}

fn stray(scene: &Scene<'_>, index: usize) -> Repair {
    let (text, line) = (scene.text(index), scene.line_around(index));
    if let Some((_, kind)) = LOOK_ALIKES.iter().find(|(sign, _)| *sign == text) {
        let message = messages::wrong_token(text, kind.spelling());
        return scene.replacing(message, index..index + 1, kind.spelling(), &[*kind]).certain();
    }
    if matches!(text, "²" | "³")
        && matches!(scene.kind_before(index, 1), Kind::Identifier | Kind::Number | Kind::CloseParen)
    {
        return Repair::new(messages::power_operator(text).at(scene.span(index))).delete(index..index + 1);
    }
    let marks = (index..line.end).take_while(|each| scene.text(*each) == text).count();
    if (text == "#" || (text == "\\" && marks == 2))
        && index + marks < line.end
        && scene.kind(index + marks) != Kind::Semicolon
    {
        let span = scene.span_of(index..index + marks);
        return Repair::new(messages::not_a_comment().at(span).fix(span, "//")).delete(index..line.end);
    }
    if text.starts_with(|each| CURLY_QUOTES.contains(each)) {
        return scene.abandon(messages::typographic_quotes('"').at(scene.span(index)));
    }
    let code = text.chars().next().map_or(0, u32::from);
    scene.deleting(messages::stray_character(text, format!("U+{code:04X}")), index)
}

fn flawed(scene: &Scene<'_>, flaw: &Flaw) -> Repair {
    let (span, text, shown) = (scene.span(scene.at), scene.text(scene.at), scene.quote(scene.at));
    let problem = match flaw {
        Flaw::NotANumber => messages::not_a_number(shown).at(span),
        Flaw::NotOctal => messages::leading_zero(shown).at(span).fix(span, text.trim_start_matches('0')),
        Flaw::OutOfRange(Primitive::Int) => messages::number_too_large_for_int(shown).at(span),
        Flaw::OutOfRange(ty) => messages::number_out_of_range(shown, ty.keyword()).at(span),
        Flaw::UnknownEscape(_) if scene.found() == Kind::TextBlock => messages::unknown_escape("\\").at(span),
        Flaw::UnknownEscape(range) => {
            let escape =
                Span { start: span.start + 1 + range.start as u32, end: span.start + 1 + range.end as u32, ..span };
            messages::unknown_escape(&scene.grammar.text[escape.range()]).at(escape).fix(escape.before(), "\\")
        }
        Flaw::NotOneCharacter => {
            messages::text_in_single_quotes().at(span).fix(span, format!("\"{}\"", &text[1..text.len() - 1]))
        }
    };
    Repair::new(problem).replace(scene.at..scene.at + 1, ANY_VALUE)
}
