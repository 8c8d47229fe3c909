//! `voidmain()`, which the grammar takes for a constructor. Splitting it spares the messages about the missing method.

use super::messages;
use super::tree::{Class, Identifier, Member, Method, Type, TypeKind};
use crate::diagnostic::Problem;
use crate::source::Span;

// Other types are not split: `interagiere()` more likely lacks its `void` than a space behind `int`.
const VOID: &str = "void";

pub(super) fn split(class: &mut Class, problems: &mut Vec<Problem>) {
    for member in &mut class.members {
        match member {
            Member::Class(nested) => split(nested, problems),
            Member::Method(method) if method.result.is_none() && method.name.name != class.name.name => {
                problems.extend(split_name(method));
            }
            _ => {}
        }
    }
}

fn split_name(method: &mut Method) -> Option<Problem> {
    let name = method.name.name.strip_prefix(VOID).filter(|name| name.starts_with(char::is_alphabetic))?;
    let whole = method.name.span;
    let void = Span { end: whole.start + VOID.len() as u32, ..whole };
    let problem = messages::space_after_void(name).at(whole).fix(void.after(), " ");
    method.name = Identifier { name: name.into(), span: Span { start: void.end, ..whole } };
    method.result = Some(Type { kind: TypeKind::Void, span: void });
    Some(problem)
}
