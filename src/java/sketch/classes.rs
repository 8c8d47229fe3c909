//! Classes in the notation of UML.

use super::excerpt::Excerpts;
use crate::diagnostic::Place;
use crate::java::syntax::tree::{
    BoundKind, Class, ClassKind, Identifier, Member, Method, MethodBody, Modifier, Modifiers, Type, TypeKind,
    TypeParameter, Unit,
};

#[derive(Debug)]
pub(crate) struct ClassSketch {
    pub name: String,
    /// With its type parameters.
    pub title: String,
    pub stereotype: Option<Stereotype>,
    pub place: Place,
    pub extends: Vec<String>,
    pub implements: Vec<String>,
    pub attributes: Vec<MemberSketch>,
    pub operations: Vec<MemberSketch>,
    /// The classes that its fields name, each with whether a field can hold many of it.
    pub holds: Vec<(String, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stereotype {
    /// The class that wraps a program's members.
    Program,
    Abstract,
    Interface,
    Enumeration,
    Record,
}

#[derive(Debug)]
pub(crate) struct MemberSketch {
    /// Such as `+ laufe(anzahl: int): void`.
    pub text: String,
    pub is_static: bool,
    pub place: Place,
}

pub(super) fn of(unit: &Unit, is_program: bool, excerpts: &Excerpts) -> Vec<ClassSketch> {
    let mut sketches = Vec::new();
    let mut waiting: Vec<_> = unit.classes.iter().rev().map(|class| (class, is_program)).collect();
    while let Some((class, is_program)) = waiting.pop() {
        sketches.push(sketch(class, is_program, excerpts));
        waiting.extend(class.members.iter().rev().filter_map(|member| match member {
            Member::Class(nested) => Some((nested, false)),
            _ => None,
        }));
    }
    sketches
}

fn sketch(class: &Class, is_program: bool, excerpts: &Excerpts) -> ClassSketch {
    let is_interface = class.kind == ClassKind::Interface;
    let stereotype = match class.kind {
        _ if is_program => Some(Stereotype::Program),
        ClassKind::Class => class.modifiers.has(Modifier::Abstract).then_some(Stereotype::Abstract),
        ClassKind::Interface => Some(Stereotype::Interface),
        ClassKind::Enum => Some(Stereotype::Enumeration),
        ClassKind::Record => Some(Stereotype::Record),
    };
    let (mut attributes, mut operations, mut holds) = (Vec::new(), Vec::new(), Vec::new());
    let member =
        |text: String, is_static, name: &Identifier| MemberSketch { text, is_static, place: excerpts.place(name.span) };
    attributes.extend(class.constants.iter().map(|each| member(each.name.name.to_string(), false, &each.name)));
    for component in &class.components {
        attributes.push(member(
            format!("- {}: {}", component.name.name, written(&component.ty)),
            false,
            &component.name,
        ));
        named_in(&component.ty, false, &mut holds);
    }
    for each in &class.members {
        match each {
            Member::Field(fields) => {
                let sign = visibility(&fields.modifiers, is_interface);
                let is_static = is_interface || fields.modifiers.has(Modifier::Static);
                for field in &fields.declarators {
                    let brackets = "[]".repeat(field.dimensions.into());
                    let text = format!("{sign} {}: {}{brackets}", field.name.name, written(&fields.ty));
                    attributes.push(member(text, is_static, &field.name));
                    named_in(&fields.ty, field.dimensions > 0, &mut holds);
                }
            }
            Member::Method(method) => operations.push(MemberSketch {
                text: operation(method, is_interface),
                is_static: method.modifiers.has(Modifier::Static),
                place: excerpts.place(method.span),
            }),
            Member::Initialiser { .. } | Member::Class(_) => {}
        }
    }
    let names = |types: &[Type]| types.iter().filter_map(simple_name).collect();
    ClassSketch {
        name: class.name.name.to_string(),
        title: format!("{}{}", class.name.name, type_parameters(&class.type_parameters)),
        stereotype,
        place: excerpts.place(class.name.span),
        extends: names(&class.extends),
        implements: names(&class.implements),
        attributes,
        operations,
        holds,
    }
}

fn operation(method: &Method, is_in_interface: bool) -> String {
    let parameters = method.parameters.iter().map(|parameter| match &parameter.ty.kind {
        TypeKind::Array(element) if parameter.is_varargs => format!("{}: {}...", parameter.name.name, written(element)),
        _ => format!("{}: {}", parameter.name.name, written(&parameter.ty)),
    });
    let is_abstract = matches!(method.body, MethodBody::Absent) && !is_in_interface;
    format!(
        "{} {}{}({}){}{}",
        visibility(&method.modifiers, is_in_interface),
        method.name.name,
        type_parameters(&method.type_parameters),
        parameters.collect::<Vec<_>>().join(", "),
        method.result.as_ref().map(|result| format!(": {}", written(result))).unwrap_or_default(),
        if is_abstract { " {abstract}" } else { "" },
    )
}

fn visibility(modifiers: &Modifiers, is_in_interface: bool) -> char {
    let signs = [(Modifier::Public, '+'), (Modifier::Protected, '#'), (Modifier::Private, '-')];
    let written = signs.into_iter().find(|&(modifier, _)| modifiers.has(modifier));
    written.map_or(if is_in_interface { '+' } else { '~' }, |(_, sign)| sign)
}

fn type_parameters(parameters: &[TypeParameter]) -> String {
    in_angles(parameters.iter().map(|parameter| parameter.name.name.to_string()).collect())
}

fn in_angles(names: Vec<String>) -> String {
    if names.is_empty() { String::new() } else { format!("<{}>", names.join(", ")) }
}

/// Without its package.
fn written(ty: &Type) -> String {
    match &ty.kind {
        TypeKind::Void => "void".into(),
        TypeKind::Primitive(primitive) => primitive.keyword().into(),
        TypeKind::Array(element) => written(element) + "[]",
        TypeKind::Wildcard(None) => "?".into(),
        TypeKind::Wildcard(Some((BoundKind::Extends, bound))) => format!("? extends {}", written(bound)),
        TypeKind::Wildcard(Some((BoundKind::Super, bound))) => format!("? super {}", written(bound)),
        TypeKind::Named(segments) => {
            let arguments = segments.last().into_iter().flat_map(|last| last.arguments.iter().flatten());
            simple_name(ty).unwrap_or_default() + &in_angles(arguments.map(written).collect())
        }
    }
}

fn simple_name(ty: &Type) -> Option<String> {
    match &ty.kind {
        TypeKind::Named(segments) => segments.last().map(|last| last.name.name.to_string()),
        _ => None,
    }
}

/// An element of an array, and a type argument, stand for many.
fn named_in(ty: &Type, is_many: bool, found: &mut Vec<(String, bool)>) {
    match &ty.kind {
        TypeKind::Array(inner) | TypeKind::Wildcard(Some((_, inner))) => named_in(inner, true, found),
        TypeKind::Named(segments) => {
            found.extend(simple_name(ty).map(|name| (name, is_many)));
            let arguments = segments.iter().flat_map(|segment| segment.arguments.iter().flatten());
            arguments.for_each(|argument| named_in(argument, true, found));
        }
        _ => {}
    }
}
