//! From a type as it is written to the type that it means.

use std::rc::Rc;

use crate::java::check::symbols::{Access, Binding, Form, Scope};
use crate::java::check::types::{ClassId, Type};
use crate::java::check::{Checker, messages};
use crate::java::syntax::tree::{self, BoundKind, Identifier, TypeKind, TypeSegment};
use crate::source::Span;

use super::declare::qualified;

/// As on the JVM.
const MOST_DIMENSIONS: usize = 255;

impl Checker<'_> {
    pub fn resolve_type(&mut self, written: &tree::Type, scope: &Scope) -> Type {
        match &written.kind {
            TypeKind::Void => Type::Void,
            TypeKind::Primitive(primitive) => Type::Primitive(*primitive),
            TypeKind::Array(element) => self.resolve_declared(element, 1, scope),
            TypeKind::Named(path) => {
                let ty = self.resolve_path(path, scope);
                match path.last() {
                    Some(TypeSegment { arguments: Some(none), name }) if none.is_empty() && !ty.is_unknown() => {
                        self.fail_type(messages::diamond_not_allowed(&name.name).at(written.span))
                    }
                    _ => ty,
                }
            }
            TypeKind::Wildcard(_) => self.fail_type(messages::wildcard_not_allowed().at(written.span)),
        }
    }

    /// The type of a variable, with further pairs of brackets.
    pub fn resolve_declared(&mut self, written: &tree::Type, dimensions: u8, scope: &Scope) -> Type {
        match self.resolve_type(written, scope) {
            Type::Void => self.fail_type(messages::void_variable().at(written.span)),
            ty => self.with_dimensions(ty, dimensions, written.span),
        }
    }

    pub fn with_dimensions(&mut self, ty: Type, dimensions: u8, span: Span) -> Type {
        if ty.is_unknown() {
            return ty;
        }
        let ty = (0..dimensions).fold(ty, |ty, _| ty.array());
        let levels = std::iter::successors(Some(&ty), |ty| matches!(ty, Type::Array(_)).then(|| &ty.parts()[0]));
        if levels.count() > MOST_DIMENSIONS {
            return self.fail_type(messages::too_many_dimensions(MOST_DIMENSIONS).at(span));
        }
        ty
    }

    /// A type between angle brackets.
    pub fn resolve_argument(&mut self, written: &tree::Type, scope: &Scope) -> Type {
        match &written.kind {
            TypeKind::Wildcard(None) => Type::Extends(Rc::new(Type::object())),
            TypeKind::Wildcard(Some((BoundKind::Extends, bound))) => {
                Type::Extends(self.resolve_argument(bound, scope).into())
            }
            TypeKind::Wildcard(Some((BoundKind::Super, bound))) => {
                Type::Super(self.resolve_argument(bound, scope).into())
            }
            TypeKind::Primitive(primitive) => {
                let boxed = self.boxed(*primitive);
                let name = self.describe(&boxed);
                let problem = messages::primitive_type_argument(primitive.keyword(), &name).at(written.span);
                self.report(problem.fix(written.span, name));
                boxed
            }
            _ => self.resolve_declared(written, 0, scope),
        }
    }

    /// With a diamond, the class's own arguments are left to be inferred.
    pub fn resolve_path(&mut self, path: &[TypeSegment], scope: &Scope) -> Type {
        let mut package = String::new();
        let mut current: Option<Type> = None;
        for (index, segment) in path.iter().enumerate() {
            let name = &segment.name;
            if !self.has_budget() {
                return Type::Unknown;
            }
            let found = match &current {
                Some(Type::Unknown) => return Type::Unknown,
                Some(outer) => Some(self.member_type(outer, name).unwrap_or_else(|| {
                    self.report_unknown_member_class(outer, name);
                    Type::Unknown
                })),
                None if index == 0 => self.type_named(name, scope),
                None => self.class_in_package(&package, &name.name, name.span).map(Type::plain),
            };
            match found {
                Some(ty) => current = Some(self.apply_arguments(ty, segment, scope)),
                None if index + 1 < path.len() => package = qualified(&package, &name.name),
                None if index == 0 => self.report_unknown_class(name, scope),
                None if package.starts_with(char::is_uppercase) => self.report_unknown_class(&path[0].name, scope),
                None => self.report_unknown_qualified(&package, name),
            }
        }
        current.unwrap_or(Type::Unknown)
    }

    /// A type by its simple name. An inner class comes with the arguments of its enclosing class only.
    pub fn type_named(&mut self, name: &Identifier, scope: &Scope) -> Option<Type> {
        let ty = self.type_in_scope(name, scope)?;
        match ty {
            Type::Class(class, _) => self.mention_class(class, name.span),
            Type::Variable(variable) => self.mention_type_variable(variable, name),
            _ => {}
        }
        Some(ty)
    }

    fn type_in_scope(&mut self, name: &Identifier, scope: &Scope) -> Option<Type> {
        let mut is_static = false;
        for binding in scope.bindings() {
            self.spend(1);
            match binding {
                Binding::Static => is_static = true,

                Binding::LocalClass(class) if self[*class].name == name.name => return Some(Type::plain(*class)),
                Binding::LocalClass(_) => {}
                Binding::Variables(variables) => match variables.iter().find(|&&each| self[each].name == name.name) {
                    Some(_) if is_static => {
                        return Some(self.fail_type(messages::type_variable_in_static(&name.name).at(name.span)));
                    }
                    Some(variable) => return Some(Type::Variable(*variable)),
                    None => {}
                },
                Binding::Members(class) => {
                    let outer = if is_static { Type::plain(*class) } else { self.own_type(*class) };
                    if let Some(ty) = self.member_type(&outer, name) {
                        return Some(ty);
                    }
                }
            }
        }
        self.class_in_unit(scope.unit, name).map(Type::plain)
    }

    /// A member class of `outer`, with the arguments that `outer` gives to its enclosing class.
    pub fn member_type(&mut self, outer: &Type, name: &Identifier) -> Option<Type> {
        let class = self.member_class(outer.class()?, &name.name, name.span)?;
        let arguments = match self[class].enclosing.filter(|_| self[class].outer_parameter_count > 0) {
            Some(enclosing) => self.arguments_by_headers(outer, enclosing),
            None => Rc::default(),
        };
        Some(Type::Class(class, arguments))
    }

    /// The arguments of a superclass, found without the tables that need finished headers.
    fn arguments_by_headers(&mut self, ty: &Type, base: ClassId) -> Rc<[Type]> {
        let Type::Class(class, arguments) = ty else { return Rc::default() };
        if *class == base {
            return arguments.clone();
        }
        let Some(superclass) = self.header(*class).superclass.clone() else { return Rc::default() };
        let inherited = self.arguments_by_headers(&superclass, base);
        self.inherit_arguments(&inherited, *class, arguments)
    }

    /// A class that is declared in `class` or inherited by it.
    pub fn member_class(&mut self, class: ClassId, name: &str, place: Span) -> Option<ClassId> {
        let found = self.visible_member_class(class, name, place)?;
        self.mention_class(found, place);
        Some(found)
    }

    fn visible_member_class(&mut self, class: ClassId, name: &str, place: Span) -> Option<ClassId> {
        let is_trusted = self.is_library_code(place);
        let is_visible = |checker: &Self, found: ClassId| {
            is_trusted || !checker.is_library_class(found) || checker[found].access >= Access::Protected
        };
        if let Some(&own) = self[class].nested.get(name) {
            return is_visible(self, own).then_some(own);
        }
        let inherited = self.classes_above(class).into_iter().filter_map(|base| self[base].nested.get(name).copied());
        inherited.into_iter().find(|&found| is_visible(self, found) && self[found].access != Access::Private)
    }

    pub fn apply_arguments(&mut self, ty: Type, segment: &TypeSegment, scope: &Scope) -> Type {
        let span = segment.name.span;
        let Type::Class(class, outer_arguments) = &ty else {
            return match segment.arguments {
                Some(_) if !ty.is_unknown() => self.fail_type(messages::not_generic(&segment.name.name).at(span)),
                _ => ty,
            };
        };
        let class = *class;
        let from = scope.bindings().find_map(|binding| match binding {
            Binding::Members(class) => Some(*class),
            _ => None,
        });
        if self[class].form != Form::Local {
            self.check_class_access(class, from, scope.unit, span);
        }
        let wanted = self[class].own_parameters().len();
        let Some(written) = &segment.arguments else { return if wanted == 0 { ty } else { Type::plain(class) } };
        if wanted == 0 {
            return self.fail_type(messages::not_generic(&self[class].name).at(span));
        }
        if written.len() != wanted && !written.is_empty() {
            return self.fail_type(messages::type_argument_count(&self[class].name, wanted, written.len()).at(span));
        }
        let mut arguments = outer_arguments.to_vec();
        arguments.resize(self[class].outer_parameter_count, Type::Extends(Rc::new(Type::object())));
        arguments.extend(written.iter().map(|argument| self.resolve_argument(argument, scope)));
        let ty = Type::Class(class, arguments.into());
        if !written.is_empty() && !self.is_library_code(span) {
            self.unchecked_arguments.push((ty.clone(), span));
        }
        ty
    }

    /// Bounds are checked last, since they may speak of classes whose headers were still being read.
    pub fn check_type_arguments(&mut self) {
        while let Some((ty, span)) = self.unchecked_arguments.pop() {
            let Type::Class(class, arguments) = &ty else { continue };
            if arguments.iter().any(Type::is_wildcard) {
                continue;
            }
            let parameters = self[*class].parameters.clone();
            for (&parameter, argument) in parameters.iter().zip(arguments.iter()) {
                let bound = self.upper_bound(parameter).substitute(&parameters, arguments);
                if !self.is_subtype(argument, &bound) {
                    self.report(messages::outside_bound(self.describe(argument), self.describe(&bound)).at(span));
                }
            }
        }
    }
}
