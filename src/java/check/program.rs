//! What the code generator may ask about a program.

use std::rc::Rc;

use super::Checker;
use super::symbols::{FieldSource, Form, MethodSource};
use super::typed::{Body, CheckedProgram, ClassInfo, Entry, FieldInfo, MethodInfo};
use super::types::{ClassId, FieldId, MethodId, Type};
use crate::java::syntax::tree::{ClassKind, Member, Modifier, TypeKind};
use crate::source::Sources;

impl Checker<'_> {
    /// A library class whose static fields are all constants needs no initialiser.
    fn static_initialiser(&mut self, class: ClassId) -> Option<MethodId> {
        let members = self.members(class);
        let has_block = self[class]
            .written_members
            .iter()
            .any(|member| matches!(member, Member::Initialiser { is_static: true, .. }));
        members.static_initialiser.filter(|_| {
            let needs_code = |&field: &FieldId| {
                self[field].is_static && self[field].value().is_some() && !self.is_library_constant(field)
            };
            members.fields.iter().any(needs_code) || has_block || self[class].kind == ClassKind::Enum
        })
    }
}

impl CheckedProgram for Checker<'_> {
    fn entry(&self) -> Entry {
        self.entry.expect("only a program with an entry is compiled")
    }

    fn sources(&self) -> &Sources {
        &self.sources
    }

    fn class_info(&mut self, id: ClassId) -> ClassInfo {
        let (header, initialiser, outer) = (self.header(id), self.static_initialiser(id), self.own_outer_field(id));
        let members = self.members(id);
        let mut fields = members.fields.clone();
        let class = &self[id];
        let is_default = |&method: &MethodId| !self[method].is_abstract && !self[method].is_static;
        fields.extend(outer.into_iter().chain(class.captured.iter().map(|(_, field)| *field)));
        ClassInfo {
            name: class.binary_name.clone(),
            simple_name: class.name.clone(),
            origin: self[class.scope.unit].origin,
            is_interface: class.is_interface(),
            is_enum: class.kind == ClassKind::Enum,
            has_default_methods: class.is_interface() && members.methods.iter().any(is_default),
            superclass: header.superclass.as_ref().and_then(Type::class),
            interfaces: header.interfaces.iter().filter_map(Type::class).collect(),
            fields,
            initialiser,
        }
    }

    fn field_info(&mut self, id: FieldId) -> FieldInfo {
        // Resolving a class's name would parse that class, which the program may never need.
        let names_class =
            matches!(self[id].source, FieldSource::Declared(ty, _) if matches!(ty.kind, TypeKind::Named(_)));
        let primitive = if names_class { None } else { self.field_type(id).primitive() };
        let field = &self[id];
        FieldInfo {
            name: field.name.clone(),
            owner: field.owner,
            primitive,
            is_static: field.is_static,
            is_volatile: field.is_volatile,
            role: field.role,
        }
    }

    fn method_info(&mut self, id: MethodId) -> MethodInfo {
        let signature = self.signature(id);
        let parameters = signature.parameters.iter().map(|ty| self.runtime_type(ty)).collect();
        let result = (signature.result != Type::Void).then(|| self.runtime_type(&signature.result));
        let method = &self[id];
        MethodInfo {
            name: method.name.clone(),
            owner: method.owner,
            parameters,
            result,
            is_static: method.is_static,
            is_native: method.is_marked(Modifier::Native),
            is_synchronized: method.is_marked(Modifier::Synchronized),
            is_generated: matches!(method.source, MethodSource::Implicit { .. } | MethodSource::ImplicitConstructor),
        }
    }

    fn body(&mut self, method: MethodId) -> Option<Rc<Body>> {
        let failures = self.failures.len();
        let body = self.checked_body(method)?;
        // A fault in the library is reported as ours, and must not reach the code generator.
        (self.failures.len() == failures).then_some(body)
    }

    fn implementation(&mut self, class: ClassId, method: MethodId) -> Option<MethodId> {
        let found = self.dispatch(class, method);
        if self[found].is_abstract { self.lambda_methods.get(&class).copied() } else { Some(found) }
    }

    fn library_class(&mut self, name: &str) -> Option<ClassId> {
        self.find_library_class(name)
    }

    fn declared_method(&mut self, class: ClassId, name: &str, arity: usize) -> Option<MethodId> {
        self.members(class).methods_named(name).iter().copied().find(|&method| self.arity(method) == arity)
    }

    fn declared_field(&mut self, class: ClassId, name: &str) -> Option<FieldId> {
        self.members(class).field_by_name.get(name).copied()
    }
}

impl Checker<'_> {
    /// A named inner class always has the field; the others only if their code has asked for it.
    fn own_outer_field(&mut self, class: ClassId) -> Option<FieldId> {
        match self[class].form {
            Form::Anonymous | Form::Lambda => self[class].outer_field,
            _ => self.outer_field(class),
        }
    }
}
