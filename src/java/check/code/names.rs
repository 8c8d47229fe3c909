//! Simple and dotted names: locals, fields, and the classes and packages in front of a dot.

use crate::java::check::inquiry::Target;
use crate::java::check::symbols::{Access, FieldSource, Form};
use crate::java::check::typed::{Expression, ExpressionKind};
use crate::java::check::types::{ClassId, FieldId, Type};
use crate::java::check::{Checker, messages};
use crate::java::syntax::tree::{self, Identifier};
use crate::source::Span;

use super::frame::Home;

pub(super) enum Meaning {
    Value(Expression),
    Type(Type),
    /// Or the start of one, or nothing at all: the next name decides.
    Package(Vec<Identifier>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    Read,
    Write,
}

enum Variable {
    Local(Home),
    /// With the enclosing class that has it, unless it is imported.
    Field(FieldId, Option<ClassId>),
}

impl<'a> Checker<'a> {
    /// What stands in front of a chain's first dot.
    pub(super) fn first_meaning(&mut self, written: &'a tree::Expression) -> Meaning {
        match &written.kind {
            tree::ExpressionKind::Name(name) => {
                let name = Identifier { name: name.clone(), span: written.span };
                if let Some(variable) = self.find_variable(&name) {
                    return Meaning::Value(self.use_variable(variable, &name, Use::Read));
                }
                self.type_named(&name, &self.scope()).map_or_else(|| Meaning::Package(vec![name]), Meaning::Type)
            }

            tree::ExpressionKind::Super(qualifier) => {
                Meaning::Value(self.super_object(qualifier.as_deref(), written.span))
            }
            tree::ExpressionKind::ConstructorCall { is_super, outer: None, arguments } if arguments.is_empty() => {
                let keyword = if *is_super { "super" } else { "this" };
                let problem = messages::keyword_with_parentheses(keyword).at(written.span);
                Meaning::Value(self.fail(problem.fix(written.span, keyword)))
            }
            _ => Meaning::Value(self.expression(written)),
        }
    }

    pub(super) fn value_of(&mut self, meaning: Meaning, span: Span) -> Expression {
        match meaning {
            Meaning::Value(value) => return value,
            Meaning::Type(Type::Unknown) => {}
            Meaning::Type(ty) => self.report(messages::class_as_value(self.describe(&ty)).at(span)),
            Meaning::Package(path) => self.report_unknown_qualifier(&path),
        }
        self.invalid(span)
    }

    pub(super) fn variable(&mut self, name: &Identifier, usage: Use) -> Expression {
        match self.find_variable(name) {
            Some(variable) => self.use_variable(variable, name, usage),
            None => {
                self.report_unknown_variable(name, usage == Use::Write);
                self.invalid(name.span)
            }
        }
    }

    fn find_variable(&mut self, name: &Identifier) -> Option<Variable> {
        let mut frame = Some(self.frames.len() - 1);
        let mut private = None;
        for class in self.enclosing_classes(self.frame().class) {
            if let Some(home) =
                frame.and_then(|frame| Some(Home { frame, local: self.frames.get(frame)?.local_named(&name.name)? }))
            {
                return Some(Variable::Local(home));
            }
            if self[class].form != Form::Lambda
                && let Some(field) = self.field_named(class, &name.name, name.span)
            {
                if self[field].access != Access::Private || self[field].owner == class {
                    return Some(Variable::Field(field, Some(class)));
                }
                private = private.or(Some(Variable::Field(field, Some(class))));
            }
            frame = self[class].home;
        }
        let owners = self.static_import_owners(self.frame().scope.unit, &name.name);
        let mut imported =
            owners.into_iter().filter_map(|owner| self.field_named(owner, &name.name, name.span)).collect::<Vec<_>>();
        imported.retain(|&field| self[field].is_static);
        imported.first().map(|&field| Variable::Field(field, None)).or(private)
    }

    fn use_variable(&mut self, variable: Variable, name: &Identifier, usage: Use) -> Expression {
        let span = name.span;
        let (field, class) = match variable {
            Variable::Local(home) => return self.use_local(home, name, usage),
            Variable::Field(field, class) => (field, class),
        };
        self.mention_field(field, name);
        let (owner, is_static) = (self[field].owner, self[field].is_static);
        if !self.is_accessible(owner, self[field].access, None, span) {
            return self.inaccessible_field(field, span);
        }
        if self[field].access == Access::Private && !is_static && class != Some(owner) {
            return self.fail(messages::private_not_inherited(&name.name, self.describe_class(owner)).at(span));
        }
        if usage == Use::Read && self.is_read_too_early(field) {
            let problem = messages::used_before_declaration(&name.name).at(span);
            return self.fail(problem.related(self[field].span, messages::declared_here()));
        }
        if usage == Use::Read && self.is_enum_static_in_constructor(field) {
            return self.fail(messages::enum_static_in_constructor(&name.name).at(span));
        }
        let constant = if usage == Use::Read { self.field_constant(field) } else { None };
        let object = class.filter(|_| !is_static).map(|class| self.object_for(class, &name.name, span));
        match (object, constant) {
            (Some(object), _) if object.ty.is_unknown() => object,
            (_, Some(constant)) => ExpressionKind::Constant(constant).typed(self.field_type(field), span),
            (object, None) => self.access_field(object, field, span, usage),
        }
    }

    fn use_local(&mut self, home: Home, name: &Identifier, usage: Use) -> Expression {
        self.mention(&name.name, name.span, |checker| {
            let (frame, index) = (&checker.frames[home.frame], home.local.index());
            Target::Local(frame.locals[index].span, frame.facts[index].ty.clone())
        });
        let facts = &self.frames[home.frame].facts[home.local.index()];
        match (usage, &facts.constant) {
            _ if facts.ty.is_unknown() => self.invalid(name.span),
            (Use::Read, Some(constant)) => {
                ExpressionKind::Constant(constant.clone()).typed(facts.ty.clone(), name.span)
            }
            (Use::Write, _) if home.frame + 1 < self.frames.len() => {
                self.fail(messages::captured_is_assigned(&name.name).at(name.span))
            }
            _ => self.read_local(home, name.span, true),
        }
    }

    fn is_read_too_early(&self, field: FieldId) -> bool {
        let (field, frame) = (&self[field], self.frame());
        field.owner == frame.class
            && field.is_static == frame.is_static
            && matches!(field.source, FieldSource::Declared(..) | FieldSource::EnumConstant(_))
            && frame.initialised_up_to.is_some_and(|offset| field.span.start >= offset)
    }

    /// An enum's constants are made before its other static fields have their values.
    fn is_enum_static_in_constructor(&mut self, field: FieldId) -> bool {
        let frame = self.frame();
        let constructs = !frame.is_static && frame.method.is_some_and(|method| self[method].name.starts_with('<'));
        constructs
            && self[field].is_static
            && self[field].owner == frame.class
            && self[frame.class].kind == tree::ClassKind::Enum
            && self.field_constant(field).is_none()
    }

    pub(super) fn member(
        &mut self,
        target: &'a tree::Expression,
        name: &Identifier,
        span: Span,
        usage: Use,
    ) -> Meaning {
        let meaning = self.meaning(target);
        self.member_of(meaning, target, name, span, usage)
    }

    /// `meaning` is that of the `target`.
    pub(super) fn member_of(
        &mut self,
        meaning: Meaning,
        target: &tree::Expression,
        name: &Identifier,
        span: Span,
        usage: Use,
    ) -> Meaning {
        match meaning {
            Meaning::Package(mut path) => {
                let package = tree::dotted(&path);
                path.push(name.clone());
                self.class_in_package(&package, &name.name, name.span)
                    .map_or(Meaning::Package(path), |class| Meaning::Type(Type::plain(class)))
            }
            Meaning::Type(Type::Unknown) => Meaning::Value(self.invalid(span)),
            Meaning::Type(ty) => self.static_member(&ty, name, span, usage),
            Meaning::Value(object) => {
                let is_super = matches!(target.kind, tree::ExpressionKind::Super(_));
                Meaning::Value(self.field_of(object, is_super, name, span, usage))
            }
        }
    }

    fn static_member(&mut self, ty: &Type, name: &Identifier, span: Span, usage: Use) -> Meaning {
        let Some(field) = ty.class().and_then(|class| self.field_named(class, &name.name, name.span)) else {
            if let Some(nested) = self.member_type(ty, name) {
                if let Some(class) = nested.class() {
                    self.check_class_access(class, Some(self.frame().class), self.frame().scope.unit, name.span);
                }
                return Meaning::Type(nested);
            }
            self.report_unknown_field(ty, name);
            return Meaning::Value(self.invalid(span));
        };
        self.mention_field(field, name);
        Meaning::Value(if !self.is_accessible(self[field].owner, self[field].access, None, span) {
            self.inaccessible_field(field, name.span)
        } else if !self[field].is_static {
            self.fail(messages::instance_member_on_class(&name.name, self.describe(ty)).at(name.span))
        } else {
            self.static_field(field, span, usage)
        })
    }

    fn static_field(&mut self, field: FieldId, span: Span, usage: Use) -> Expression {
        match self.field_constant(field).filter(|_| usage == Use::Read) {
            Some(constant) => ExpressionKind::Constant(constant).typed(self.field_type(field), span),
            None => self.access_field(None, field, span, usage),
        }
    }

    fn field_of(
        &mut self,
        object: Expression,
        is_super: bool,
        name: &Identifier,
        span: Span,
        usage: Use,
    ) -> Expression {
        if object.ty.is_unknown() {
            return self.invalid(span);
        }
        if name.name == "length" && self.element_type(&object.ty).is_some() {
            return ExpressionKind::Length(Box::new(object)).typed(Type::INT, span);
        }
        let classes = self.classes_of(&object.ty);
        let Some(field) = classes.into_iter().find_map(|class| self.field_named(class, &name.name, name.span)) else {
            self.report_unknown_field(&object.ty, name);
            return self.invalid(span);
        };
        self.mention_field(field, name);
        let through = Some(&object.ty).filter(|_| !is_super && !self[field].is_static);
        if !self.is_accessible(self[field].owner, self[field].access, through, span) {
            return self.inaccessible_field(field, name.span);
        }
        let owner = self[field].owner;
        if self[field].access == Access::Private
            && !self.is_library_code(span)
            && self.erasure(&object.ty).class() != Some(owner)
        {
            return self.fail(messages::private_not_inherited(&name.name, self.describe_class(owner)).at(name.span));
        }
        match (self[field].is_static, usage) {
            (false, _) => self.access_field(Some(object), field, span, usage),
            (true, Use::Write) => self.static_field(field, span, usage),
            (true, Use::Read) => self.static_field(field, span, usage).after(object),
        }
    }

    fn inaccessible_field(&mut self, field: FieldId, span: Span) -> Expression {
        let name = self[field].name.clone();
        self.report_inaccessible(&name, self[field].owner, self[field].access, self[field].span, span);
        self.invalid(span)
    }

    fn access_field(&mut self, object: Option<Expression>, field: FieldId, span: Span, usage: Use) -> Expression {
        let declared = self.field_type(field);
        let ty = match &object {
            Some(object) => {
                let receiver = self.receiver_type(&object.ty);
                self.field_type_through(&receiver, field)
            }
            None => declared.clone(),
        };
        let node = self.field_node(object, field, span);
        match usage {
            _ if ty.is_unknown() => self.invalid(span),
            Use::Read => self.restore_type(node, &declared, ty),
            Use::Write => Expression { ty, ..node },
        }
    }

    /// `this` or `Outer.this`.
    pub(super) fn this_object(&mut self, qualifier: Option<&tree::Type>, span: Span) -> Expression {
        let Some(qualifier) = qualifier else { return self.object_for(self.current_class(), "this", span) };
        let ty = self.resolve_type(qualifier, &self.scope());
        match ty.class().filter(|class| self.enclosing_classes(self.frame().class).contains(class)) {
            Some(class) => self.object_for(class, "this", span),
            None if ty.is_unknown() => self.invalid(span),
            None => self.fail(messages::not_enclosing(self.describe(&ty)).at(qualifier.span)),
        }
    }

    /// `super`, `Outer.super` or `Interface.super`: the same object with a supertype as its type.
    fn super_object(&mut self, qualifier: Option<&tree::Type>, span: Span) -> Expression {
        let named = qualifier.map(|qualifier| self.resolve_type(qualifier, &self.scope()));
        let header = self.header(self.current_class());
        let interface =
            named.and_then(|named| header.interfaces.iter().find(|each| each.class() == named.class()).cloned());
        let object = match qualifier.filter(|_| interface.is_none()) {
            Some(outer) => self.this_object(Some(outer), span),
            None => self.object_for(self.current_class(), "super", span),
        };
        let Some(header) = object.ty.class().map(|class| self.header(class)) else { return object };
        match interface.or(header.superclass.clone()) {
            _ if header.has_gap => self.invalid(span),
            Some(ty) => Expression { ty, ..object },
            None => self.fail(messages::not_in_interface().at(span)),
        }
    }
}
