//! `new`, anonymous classes, and the call of another constructor with which each constructor begins.

use std::rc::Rc;

use crate::java::check::symbols::{Access, CONSTRUCTOR, Form, Method, MethodSource, Signature};
use crate::java::check::typed::{Expression, ExpressionKind, New};
use crate::java::check::types::{ClassId, FieldId, MethodId, Type};
use crate::java::check::{Checker, messages};
use crate::java::syntax::tree::{self, ClassKind, Identifier, Member, TypeKind};
use crate::source::Span;

use super::arguments::Argument;
use super::calls::{Callee, Invocation};
use super::overloads::{Choice, Overloads};

pub(super) struct Creation<'a> {
    pub presets: Vec<(FieldId, Expression)>,
    /// The members of an anonymous class.
    pub body: Option<&'a [Member]>,
}

impl<'a> Checker<'a> {
    pub(super) fn creation(&mut self, new: &'a tree::New, span: Span) -> Argument<'a> {
        let outer = new.outer.as_ref().map(|outer| self.value(outer));
        let TypeKind::Named(path) = &new.ty.kind else {
            return Argument::Done(self.fail(messages::not_a_class(self.sources.text(new.ty.span)).at(new.ty.span)));
        };
        let scope = self.scope();
        let ty = match &outer {
            Some(outer) => self.inner_type(&outer.ty, path),
            None => self.resolve_path(path, &scope),
        };
        let has_diamond = path.last().is_some_and(|last| last.arguments.as_ref().is_some_and(Vec::is_empty));
        let ty = if has_diamond { self.with_open_arguments(&ty) } else { ty };
        let arguments = self.arguments(&new.arguments);
        let invocation = self.construct(ty, outer, arguments, new.body.as_deref(), new.ty.span, span);
        self.postpone_if_open(invocation, span)
    }

    /// The class in `outer.new Inner()`.
    fn inner_type(&mut self, outer: &Type, path: &[tree::TypeSegment]) -> Type {
        let (outer, segment) = (self.receiver_type(outer), &path[0]);
        match self.member_type(&outer, &segment.name) {
            Some(inner) => self.apply_arguments(inner, segment, &self.scope()),
            None => {
                self.report_unknown_member_class(&outer, &segment.name);
                Type::Unknown
            }
        }
    }

    pub(super) fn with_open_arguments(&mut self, ty: &Type) -> Type {
        let Type::Class(class, given) = ty else { return ty.clone() };
        let parameters = self[*class].parameters.clone();
        let (outer, own) = parameters.split_at(given.len());
        let open = self.open_variables(own, |bound| bound.substitute(outer, given));
        Type::Class(*class, given.iter().cloned().chain(open).collect())
    }

    pub(super) fn construct(
        &mut self,
        ty: Type,
        outer: Option<Expression>,
        arguments: Vec<Argument<'a>>,
        body: Option<&'a [Member]>,
        name_span: Span,
        span: Span,
    ) -> Option<Invocation<'a>> {
        let name = self.describe(&ty);
        let message = match ty.class() {
            None if ty.is_unknown() => return None,
            None => messages::type_variable_at_run_time(name),
            Some(class) if self[class].kind == ClassKind::Enum => messages::enum_created(name),
            Some(class) if body.is_none() && self[class].is_abstract() => messages::abstract_created(name),
            Some(class) if body.is_some() && self[class].is_final() => messages::extends_final(name),
            Some(class)
                if ty.parts()[self[class].outer_parameter_count.min(ty.parts().len())..]
                    .iter()
                    .any(Type::is_wildcard) =>
            {
                messages::wildcard_not_allowed()
            }
            Some(class) => {
                let base = if self[class].is_interface() { Type::object() } else { ty.clone() };
                let mut choice = self.choose_constructor(&base, body.is_some(), &arguments, name_span)?;
                choice.signature.result = ty;
                let presets = self.presets(class, outer, None, name_span);
                return Some(Invocation::new(
                    Callee::New(Creation { presets, body }),
                    choice,
                    arguments,
                    name_span,
                    span,
                ));
            }
        };
        self.report(message.at(name_span));
        None
    }

    pub(super) fn choose_constructor(
        &mut self,
        ty: &Type,
        by_subclass: bool,
        arguments: &[Argument<'a>],
        span: Span,
    ) -> Option<Choice> {
        let class = ty.class()?;
        let methods = self.visible_methods(&[class], &Identifier { name: CONSTRUCTOR.into(), span });
        if methods.is_empty() {
            let problem = match self.jdk_class_with_more_overloads(ty, CONSTRUCTOR, arguments.len()) {
                Some(owner) => {
                    messages::unsupported_member(owner, format!("new {}", self[class].name)).at(span).unsupported()
                }
                None => messages::no_public_constructor(&self[class].name).at(span),
            };
            self.report(problem);
            return None;
        }
        let receiver = self.capture(ty);
        let overloads = Overloads { methods: &methods, receiver: &receiver, type_arguments: &[], span };
        let is_open = |checker: &Self, method: MethodId| checker[method].access >= Access::Protected;
        match by_subclass && methods.iter().all(|&method| is_open(self, method)) {
            true => self.choose(&overloads, arguments),
            false => self.choose_accessible(&overloads, Some(ty).filter(|_| !by_subclass), arguments),
        }
    }

    /// The enclosing object and the captured locals for an object of `class`. `except` is no enclosing object.
    fn presets(
        &mut self,
        class: ClassId,
        outer: Option<Expression>,
        except: Option<ClassId>,
        span: Span,
    ) -> Vec<(FieldId, Expression)> {
        let mut presets = self.captured_values(class, span);
        let (Some(field), Some(enclosing)) = (self.outer_field(class), self[class].enclosing) else { return presets };
        let is_member = self[class].form == Form::Member;
        let unready = self.frames.iter().rev().find(|frame| frame.is_unconstructed).map(|frame| frame.class);
        let is_outer = |checker: &mut Self, each: ClassId| match is_member {
            true => {
                ![except, unready].contains(&Some(each))
                    && checker[each].form != Form::Lambda
                    && checker.is_subclass(each, enclosing)
            }
            false => each == enclosing,
        };
        let object = match outer {
            Some(outer) => self.not_null(outer),
            None => self.enclosing_object(span, is_outer).unwrap_or_else(|| {
                let message = match self[enclosing].form {
                    Form::Program => messages::inner_class_in_static(&self[class].name),
                    _ => messages::needs_outer_object(&self[class].name, self.describe_class(enclosing)),
                };
                let problem = message.at(span);
                self.fail(if self[enclosing].form == Form::Program { self.without_static(problem) } else { problem })
            }),
        };
        presets.push((field, object));
        presets
    }

    pub(super) fn not_null(&mut self, object: Expression) -> Expression {
        let (ty, span) = (object.ty.clone(), object.span);
        let objects = self.core_class("java.util.Objects");
        let overloads = self.methods_named(objects, "requireNonNull");
        match overloads.iter().copied().find(|&method| self.arity(method) == 1) {
            Some(check) if !matches!(object.kind, ExpressionKind::This) => {
                Expression { ty, ..self.lowered_call(check, None, vec![object], span) }
            }
            _ => object,
        }
    }

    pub(super) fn complete_creation(
        &mut self,
        Creation { mut presets, body }: Creation<'a>,
        constructor: MethodId,
        signature: &Signature,
        arguments: Vec<Expression>,
        stands_alone: bool,
        span: Span,
    ) -> Expression {
        let ty = if stands_alone || body.is_some() { self.settle(&signature.result) } else { signature.result.clone() };
        let Some(named) = ty.class() else { return self.invalid(span) };
        let Some(body) = body else {
            let new = New { class: named, presets, constructor: Some(constructor), arguments, captures: Vec::new() };
            return ExpressionKind::New(Box::new(new)).typed(ty, span);
        };
        let head = Span {
            end: span.end.min(span.start + self.sources.text(span).find(['(', '{']).unwrap_or(0) as u32),
            ..span
        };
        let class = self.declare_nameless(Form::Anonymous, head, body);
        self.set_only_supertype(class, ty);
        let own_constructor = self.anonymous_constructor(class, constructor);
        self.check_or_build_class(class);
        self.note_call(own_constructor, span);
        presets.extend(self.nameless_presets(class, span));
        let new =
            New { class, presets, constructor: Some(own_constructor), arguments, captures: self[class].reads.clone() };
        ExpressionKind::New(Box::new(new)).typed(Type::plain(class), span)
    }

    /// An anonymous class or a lambda holds only what its code has turned out to need.
    pub(super) fn nameless_presets(&mut self, class: ClassId, span: Span) -> Vec<(FieldId, Expression)> {
        let mut presets = self.captured_values(class, span);
        presets.extend(self[class].outer_field.map(|field| (field, self.this_node(span))));
        presets
    }

    fn anonymous_constructor(&mut self, class: ClassId, inherited: MethodId) -> MethodId {
        let signature = Signature { throws: Vec::new(), ..Signature::clone(&self.signature(inherited)) };
        let method = Method::new(CONSTRUCTOR, self[class].span, class, MethodSource::ImplicitConstructor);
        let constructor = self.add_method(Method { signature: Some(Rc::new(signature)), ..method });
        self.delegations.insert(constructor, inherited);
        constructor
    }

    /// `this(…)`, `super(…)`, or the `super()` that Java adds. Gives what runs before the constructor's own code.
    pub(super) fn constructor_call(
        &mut self,
        is_super: bool,
        outer: Option<&'a tree::Expression>,
        arguments: Option<&'a [tree::Expression]>,
        span: Span,
    ) -> Vec<Expression> {
        let class = self.frame().class;
        let header = self.header(class);
        let ty =
            if is_super { header.superclass.clone().filter(|_| !header.has_gap) } else { Some(self.own_type(class)) };
        let Some((base, ty)) = ty.and_then(|ty| Some((ty.class()?, ty))) else { return Vec::new() };
        if arguments.is_none() && !self.has_plain_constructor(base) {
            let problem = messages::no_plain_super_constructor(&self[class].name, self.describe_class(base)).at(span);
            return vec![self.fail(problem)];
        }
        self.frame_mut().is_unconstructed = true;
        let outer = outer.map(|outer| self.value(outer));
        let arguments = self.arguments(arguments.unwrap_or_default());
        let presets = if is_super { self.presets(base, outer, Some(class), span) } else { Vec::new() };
        let mut steps: Vec<_> =
            presets.into_iter().map(|(field, value)| self.own_field(field, span).assigned(value)).collect();
        let choice = match self[class].kind {
            // Only the checker may call the constructors of `Enum` and `Record`.
            ClassKind::Enum | ClassKind::Record if is_super => {
                let methods = self.methods_named(base, CONSTRUCTOR);
                self.choose(&Overloads { methods: &methods, receiver: &ty, type_arguments: &[], span }, &arguments)
            }
            _ => self.choose_constructor(&ty, true, &arguments, span),
        };
        steps.push(match choice {
            Some(choice) => {
                self.delegations
                    .extend(self.frame().method.filter(|_| !is_super).map(|caller| (caller, choice.method)));
                let callee = Callee::Instance { receiver: self.this_node(span), is_virtual: false };
                self.complete_invocation(Invocation::new(callee, choice, arguments, span, span), None)
            }
            None => self.invalid(span),
        });
        self.frame_mut().is_unconstructed = false;
        steps
    }

    fn has_plain_constructor(&mut self, class: ClassId) -> bool {
        let constructors = self.methods_named(class, CONSTRUCTOR);
        constructors.iter().any(|&each| self.takes_count(each, 0, false) || self.takes_count(each, 0, true))
    }

    pub(super) fn own_field(&mut self, field: FieldId, span: Span) -> Expression {
        let object = (!self[field].is_static).then(|| self.this_node(span));
        self.field_node(object, field, span)
    }
}
