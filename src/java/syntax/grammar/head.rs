//! The head of a method, as far as a teacher gives it: `int sum(int[] numbers)`, `sum(int[])` or `sum`.

use nom::Parser;
use nom::combinator::opt;

use super::cursor::*;
use super::types::*;
use crate::java::syntax::token::Kind;
use crate::java::syntax::tree::{Type, TypeKind};

/// Its types are simple names without type arguments, such as `List` or `int[]`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct MethodHead {
    pub result: Option<String>,
    pub name: String,
    pub parameters: Option<Vec<String>>,
}

pub(super) fn method_head(input: Cursor<'_>) -> Parse<'_, MethodHead> {
    let (input, _) = (modifiers, type_parameters).parse(input)?;
    let has_result = behind_type(input).is_some_and(|name| name.at(Kind::Identifier));
    let (input, result) = if has_result { type_or_void.map(Some).parse(input)? } else { (input, None) };
    let (mut rest, name) = identifier(input)?;
    let mut parameters = None;
    if rest.at(Kind::OpenParen) {
        let list = repeat_while(|input| !input.at(Kind::CloseParen), parameter);
        (rest, parameters) = parenthesised(list).map(Some).parse(rest)?;
    }
    let (rest, _) = (after(Kind::Throws, commas(ty)), opt(token(Kind::Semicolon))).parse(rest)?;
    if !rest.at(Kind::End) {
        return rest.fail(Cause::Expected(Kind::End));
    }
    Ok((rest, MethodHead { result: result.as_ref().map(simple_name), name: name.name.to_string(), parameters }))
}

/// With the comma behind it.
fn parameter(input: Cursor<'_>) -> Parse<'_, String> {
    let (rest, (_, ty, ellipsis)) = (modifiers, type_or_void, opt(token(Kind::Ellipsis))).parse(input)?;
    let has_name = rest.at(Kind::Identifier) || rest.kind().is_keyword();
    let (mut rest, brackets) = dimensions(rest.skip(has_name.into()))?;
    if !rest.at(Kind::CloseParen) {
        (rest, _) = expect(Kind::Comma).parse(rest)?;
    }
    Ok((rest, simple_name(&ty) + &"[]".repeat(usize::from(brackets) + usize::from(ellipsis.is_some()))))
}

fn simple_name(ty: &Type) -> String {
    match &ty.kind {
        TypeKind::Void => "void".into(),
        TypeKind::Primitive(primitive) => primitive.keyword().into(),
        TypeKind::Named(segments) => segments.last().map(|last| last.name.name.to_string()).unwrap_or_default(),
        TypeKind::Array(element) => simple_name(element) + "[]",
        TypeKind::Wildcard(_) => "?".into(),
    }
}

#[cfg(test)]
mod tests {
    use crate::java::syntax::parse_method_head;

    fn read(text: &str) -> Option<String> {
        let head = parse_method_head(text)?;
        let parameters = head.parameters.map(|types| format!("({})", types.join(",")));
        Some(format!("{} {}{}", head.result.unwrap_or("?".into()), head.name, parameters.unwrap_or_default()))
    }

    #[test]
    fn a_head_is_read_as_java_reads_it_and_may_leave_parts_out() {
        for (text, head) in [
            (" größe ", "? größe"),
            ("int sum", "int sum"),
            ("void turn();", "void turn()"),
            ("sum(int [], String... rest)", "? sum(int[],String[])"),
            ("public static int sum(final int numbers[])", "int sum(int[])"),
            ("<T> T first(java.util.Map<T, List<int[]>> map) throws Exception", "T first(Map)"),
        ] {
            assert_eq!(read(text).as_deref(), Some(head));
        }
        for text in ["", "int", "a b c", "f(int", "f(int a int b)", "f() g", "f(1)"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
