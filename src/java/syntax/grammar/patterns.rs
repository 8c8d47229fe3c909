//! The patterns behind `case` and `instanceof`.

use nom::Parser;

use super::cursor::*;
use super::types::*;
use crate::java::syntax::token::Kind;
use crate::java::syntax::tree::*;

/// Whether a pattern follows a `case`, and not a constant that lacks its colon.
pub(super) fn at_pattern(input: Cursor<'_>) -> bool {
    let ends_label =
        |rest: Cursor<'_>| matches!(rest.kind(), Kind::Arrow | Kind::Colon | Kind::Comma) || rest.at_word("when");
    input.at(Kind::Final)
        || at_record_pattern(input)
        || behind_type(input).is_some_and(|name| at_variable_name(&name) && ends_label(name.advance()))
}

/// Tells `Punkt(int x)` from a call.
pub(super) fn at_record_pattern(input: Cursor<'_>) -> bool {
    let Some(opening) = behind_type(input).filter(|rest| rest.at(Kind::OpenParen)) else { return false };
    let first = opening.advance();
    match first.kind() {
        Kind::CloseParen => input.text().starts_with(char::is_uppercase),
        Kind::Underscore | Kind::Final => true,
        _ => behind_type(first).is_some_and(|rest| at_variable_name(&rest) || rest.at(Kind::OpenParen)),
    }
}

pub(super) fn pattern(input: Cursor<'_>) -> Parse<'_, Pattern> {
    nested(input, |input| {
        let (rest, ty) = unless_at(Kind::Underscore, (modifiers, ty).map(|(_, ty)| ty)).parse(input)?;
        let (rest, kind) = match rest.kind() {
            Kind::OpenParen => parenthesised_list(pattern).map(PatternKind::Record).parse(rest)?,
            _ => variable_name.map(PatternKind::Binding).parse(rest)?,
        };
        Ok((rest, Pattern { ty: ty.filter(|ty| !is_var(ty)), kind, span: input.span_to(rest) }))
    })
}
