//! Enters the fields and methods that a class declares, and resolves their types on demand.

use std::rc::Rc;

use crate::java::check::Checker;
use crate::java::check::symbols::{
    Access, Binding, CONSTRUCTOR, Field, FieldSource, Lazy, Members, Method, MethodSource, Scope, Signature,
};
use crate::java::check::typed::FieldRole;
use crate::java::check::types::{ClassId, FieldId, MethodId, Type};
use crate::java::syntax::tree::{self, ClassKind, Identifier, Member, MethodBody, Modifier};

impl<'a> Checker<'a> {
    pub fn members(&mut self, class: ClassId) -> Rc<Members> {
        if let Some(members) = &self[class].members {
            return members.clone();
        }
        let mut members = Members::default();
        if let Some(declaration) = self[class].declaration {
            for constant in &declaration.constants {
                let field = written_field(class, &constant.name, FieldSource::EnumConstant(constant));
                self.enter_field(&mut members, Field { is_static: true, ty: Some(Type::plain(class)), ..field });
            }
            for component in &declaration.components {
                let field = written_field(class, &component.name, FieldSource::Component(component));
                self.enter_field(&mut members, Field { access: Access::Private, ..field });
            }
        }
        for member in self[class].written_members {
            match member {
                Member::Field(variables) => self.enter_fields(&mut members, class, variables),
                Member::Method(method) => {
                    let method = self.written_method(class, method);
                    self.enter_method(&mut members, method);
                }
                Member::Initialiser { .. } | Member::Class(_) => {}
            }
        }
        self.enter_implicit_members(&mut members, class);
        let members = Rc::new(members);
        self[class].members = Some(members.clone());
        members
    }

    fn enter_fields(&mut self, members: &mut Members, class: ClassId, variables: &'a tree::Variables) {
        let (modifiers, in_interface) = (&variables.modifiers, self[class].is_interface());
        for declarator in &variables.declarators {
            let field = Field {
                access: Access::of(modifiers, if in_interface { Access::Public } else { Access::Package }),
                is_static: in_interface || modifiers.has(Modifier::Static),
                is_final: in_interface || modifiers.has(Modifier::Final),
                is_volatile: modifiers.has(Modifier::Volatile),
                ..written_field(class, &declarator.name, FieldSource::Declared(&variables.ty, declarator))
            };
            self.enter_field(members, field);
        }
    }

    fn enter_field(&mut self, members: &mut Members, field: Field<'a>) {
        let name = field.name.clone();
        let field = self.add_field(field);
        members.fields.push(field);
        members.field_by_name.entry(name).or_insert(field);
    }

    fn written_method(&self, class: ClassId, method: &'a tree::Method) -> Method<'a> {
        // A method without its result type parses as a constructor; the rules report it under its own name.
        let is_constructor = method.result.is_none() && method.name.name == self[class].name;
        let name = if is_constructor { CONSTRUCTOR } else { &method.name.name };
        let in_interface = self[class].is_interface();
        let unmarked = match self[class].kind {
            ClassKind::Interface => Access::Public,
            ClassKind::Enum if is_constructor => Access::Private,
            _ => Access::Package,
        };
        Method {
            access: Access::of(&method.modifiers, unmarked),
            is_static: method.modifiers.has(Modifier::Static),
            is_abstract: method.modifiers.has(Modifier::Abstract)
                || (in_interface
                    && matches!(method.body, MethodBody::Absent)
                    && !method.modifiers.has(Modifier::Native)),
            ..Method::new(name, method.name.span, class, MethodSource::Declared(method))
        }
    }

    pub(super) fn enter_method(&mut self, members: &mut Members, method: Method<'a>) {
        let name = method.name.clone();
        let method = self.add_method(method);
        members.methods.push(method);
        members.methods_by_name.entry(name).or_default().push(method);
    }

    pub fn field_type(&mut self, field: FieldId) -> Type {
        if let Some(ty) = &self[field].ty {
            return ty.clone();
        }
        let scope = self.body_scope(self[field].owner).static_if(self[field].is_static);
        let ty = match self[field].source {
            FieldSource::Declared(ty, declarator) => self.resolve_declared(ty, declarator.dimensions, &scope),
            FieldSource::Component(component) => self.resolve_declared(&component.ty, 0, &scope),
            FieldSource::EnumConstant(_) | FieldSource::Generated => Type::Unknown,
        };
        self[field].ty = Some(ty.clone());
        ty
    }

    /// A record's compact constructor has the components as its parameters.
    pub fn written_parameters(&self, method: &'a tree::Method, class: ClassId) -> &'a [tree::Parameter] {
        match self[class].declaration {
            Some(record) if method.is_compact => &record.components,
            _ => &method.parameters,
        }
    }

    /// The number of parameters, without resolving them.
    pub fn arity(&mut self, method: MethodId) -> usize {
        match self[method].declaration() {
            Some(declaration) => self.written_parameters(declaration, self[method].owner).len(),
            None => self.signature(method).parameters.len(),
        }
    }

    pub fn signature(&mut self, method: MethodId) -> Rc<Signature> {
        if let Some(signature) = &self[method].signature {
            return signature.clone();
        }
        let signature = Rc::new(match self[method].declaration() {
            Some(declaration) => self.read_signature(method, declaration),
            None => Signature::plain(Vec::new(), Type::Void),
        });
        self[method].signature = Some(signature.clone());
        signature
    }

    fn read_signature(&mut self, method: MethodId, declaration: &'a tree::Method) -> Signature {
        let variables = self.declare_variables(&declaration.type_parameters, None);
        let scope = self.scope_around(method).with(Binding::Variables(variables.clone()));
        self.read_bounds(&declaration.type_parameters, &variables, &scope);
        let parameters = self.written_parameters(declaration, self[method].owner);
        Signature {
            variables,
            parameters: parameters.iter().map(|each| self.resolve_declared(&each.ty, 0, &scope)).collect(),
            is_varargs: parameters.last().is_some_and(|last| last.is_varargs),
            result: match &declaration.result {
                Some(result) if self.reports_capital_void(method, result) => Type::Void,
                Some(result) => self.resolve_type(result, &scope),
                None if self[method].is_constructor() => Type::Void,
                None => Type::Unknown,
            },
            throws: declaration.throws.iter().map(|ty| self.resolve_type(ty, &scope)).collect(),
        }
    }

    fn scope_around(&self, method: MethodId) -> Scope {
        self.body_scope(self[method].owner).static_if(self[method].is_static)
    }

    /// What a method's body sees.
    pub fn method_scope(&mut self, method: MethodId) -> Scope {
        let variables = self.signature(method).variables.clone();
        self.scope_around(method).with(Binding::Variables(variables))
    }

    /// A method of the library that sugar is lowered to. `first` picks among overloads by the first parameter.
    pub fn core_method(&mut self, class: &str, name: &str, first: Option<&Type>) -> MethodId {
        let owner = self.core_class(class);
        let members = self.members(owner);
        let found = members.methods_named(name).iter().copied().find(|&method| {
            first.is_none_or(|first| self.arity(method) == 1 && self.signature(method).parameters[0] == *first)
        });
        found.unwrap_or_else(|| panic!("the library lacks {class}.{name}"))
    }

    pub fn core_field(&mut self, class: &str, name: &str) -> FieldId {
        let owner = self.core_class(class);
        let found = self.members(owner).field_by_name.get(name).copied();
        found.unwrap_or_else(|| panic!("the library lacks {class}.{name}"))
    }
}

/// A public final instance field, until its maker says otherwise.
fn written_field<'a>(owner: ClassId, name: &Identifier, source: FieldSource<'a>) -> Field<'a> {
    Field {
        name: name.name.clone(),
        span: name.span,
        owner,
        access: Access::Public,
        is_static: false,
        is_final: true,
        is_volatile: false,
        role: FieldRole::Declared,
        source,
        ty: None,
        constant: Lazy::Untouched,
    }
}
