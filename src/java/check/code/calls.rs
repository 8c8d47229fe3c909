//! Calls of methods: which are meant, on what, and the call's node once its types are known.

use std::rc::Rc;

use crate::java::check::symbols::{Access, Form, Signature};
use crate::java::check::typed::{Call, Expression, ExpressionKind};
use crate::java::check::types::{ClassId, MethodId, Type};
use crate::java::check::{Checker, messages};
use crate::java::syntax::tree::{self, Identifier};
use crate::source::Span;

use super::arguments::Argument;
use super::creation::Creation;
use super::names::Meaning;
use super::overloads::{Choice, Overloads};

/// A call whose method has been chosen.
pub(super) struct Invocation<'a> {
    pub callee: Callee<'a>,
    pub method: MethodId,
    pub signature: Signature,
    pub spreads: bool,
    pub arguments: Vec<Argument<'a>>,
    pub name_span: Span,
    pub span: Span,
}

pub(super) enum Callee<'a> {
    /// With the object in front of the dot, which is evaluated and dropped.
    Static(Option<Expression>),
    Instance {
        receiver: Expression,
        is_virtual: bool,
    },
    New(Creation<'a>),
}

/// What stands in front of a call's dot.
pub(crate) enum Receiver {
    Object(Expression),
    Super(Expression),
    Class(Type),
}

impl Receiver {
    pub fn ty(&self) -> &Type {
        match self {
            Receiver::Object(object) | Receiver::Super(object) => &object.ty,
            Receiver::Class(ty) => ty,
        }
    }
}

impl<'a> Invocation<'a> {
    pub fn new(callee: Callee<'a>, choice: Choice, arguments: Vec<Argument<'a>>, name_span: Span, span: Span) -> Self {
        let Choice { method, signature, spreads } = choice;
        Self { callee, method, signature, spreads, arguments, name_span, span }
    }
}

impl<'a> Checker<'a> {
    pub(super) fn call(&mut self, call: &'a tree::Call, span: Span) -> Argument<'a> {
        let receiver = call.target.as_ref().map(|target| self.receiver(target));
        self.call_on(receiver, call, span)
    }

    pub(super) fn call_on(&mut self, receiver: Option<Receiver>, call: &'a tree::Call, span: Span) -> Argument<'a> {
        self.note_candidates(&call.name, receiver.as_ref());
        let scope = self.scope();
        let type_arguments: Vec<_> = call.type_arguments.iter().map(|ty| self.resolve_argument(ty, &scope)).collect();
        let arguments = self.arguments(&call.arguments);
        let invocation = match receiver {
            Some(receiver) => self.qualified_call(receiver, &call.name, &type_arguments, arguments, span),
            None => self.unqualified_call(&call.name, arguments, span),
        };
        self.postpone_if_open(invocation, span)
    }

    pub(super) fn receiver(&mut self, target: &'a tree::Expression) -> Receiver {
        let meaning = self.meaning(target);
        self.as_receiver(meaning, target)
    }

    pub(super) fn as_receiver(&mut self, meaning: Meaning, target: &tree::Expression) -> Receiver {
        match meaning {
            Meaning::Type(ty) => Receiver::Class(ty),
            Meaning::Value(object) if matches!(target.kind, tree::ExpressionKind::Super(_)) => Receiver::Super(object),
            other => {
                let object = self.value_of(other, target.span);
                Receiver::Object(self.require_value(object))
            }
        }
    }

    pub(super) fn postpone_if_open(&mut self, invocation: Option<Invocation<'a>>, span: Span) -> Argument<'a> {
        match invocation {
            Some(mut open) if self.has_open_variable(&open.signature.result) => {
                self.learn_result_from_functions(&mut open);
                Argument::Invocation(Box::new(open))
            }
            Some(closed) => Argument::Done(self.complete_invocation(closed, None)),
            None => Argument::Done(self.invalid(span)),
        }
    }

    /// The methods of this name that exist for the code at `place`.
    pub(super) fn visible_methods(&mut self, classes: &[ClassId], name: &Identifier) -> Vec<MethodId> {
        let mut methods = Vec::new();
        for &class in classes {
            for &method in self.methods_named(class, &name.name).iter() {
                self.spend(1 + (classes.len() - 1) * methods.len() / 16);
                if (classes.len() == 1 || !methods.contains(&method))
                    && !self.is_hidden(self[method].owner, self[method].access, &name.name, name.span)
                {
                    methods.push(method);
                }
            }
        }
        methods
    }

    fn unqualified_call(
        &mut self,
        name: &Identifier,
        arguments: Vec<Argument<'a>>,
        span: Span,
    ) -> Option<Invocation<'a>> {
        let (class, methods) = self.methods_in_scope(name);
        if methods.is_empty() {
            self.report_unknown_call(name, arguments.len());
            return None;
        }
        let receiver = class.map_or(Type::object(), |class| self.own_type(class));
        let overloads = Overloads { methods: &methods, receiver: &receiver, type_arguments: &[], span: name.span };
        let choice = self.choose_accessible(&overloads, None, &arguments)?;
        let (method, owner) = (choice.method, self[choice.method].owner);
        let callee = match class.filter(|_| !self[method].is_static) {
            Some(class) if self[method].access == Access::Private && class != owner => {
                self.report(messages::private_not_inherited(&name.name, self.describe_class(owner)).at(name.span));
                return None;
            }
            Some(class) => Callee::Instance {
                receiver: self.object_for(class, &name.name, name.span),
                is_virtual: self.is_overridable(method),
            },
            None => Callee::Static(None),
        };
        Some(Invocation::new(callee, choice, arguments, name.span, span))
    }

    /// The innermost class that has methods of this name, or else those that are imported.
    pub(super) fn methods_in_scope(&mut self, name: &Identifier) -> (Option<ClassId>, Vec<MethodId>) {
        let mut private = (None, Vec::new());
        for class in self.enclosing_classes(self.frame().class) {
            if self[class].form == Form::Lambda {
                continue;
            }
            let methods = self.visible_methods(&[class], name);
            if methods.iter().any(|&method| self[method].access != Access::Private || self[method].owner == class) {
                return (Some(class), methods);
            }
            if private.1.is_empty() {
                private = (Some(class), methods);
            }
        }
        let owners = self.static_import_owners(self.frame().scope.unit, &name.name);
        let mut imported = self.visible_methods(&owners, name);
        imported.retain(|&method| self[method].is_static);
        if imported.is_empty() { private } else { (None, imported) }
    }

    pub(super) fn qualified_call(
        &mut self,
        receiver: Receiver,
        name: &Identifier,
        type_arguments: &[Type],
        arguments: Vec<Argument<'a>>,
        span: Span,
    ) -> Option<Invocation<'a>> {
        let ty = self.receiver_type(receiver.ty());
        let classes = self.classes_of(&ty);
        let methods = self.visible_methods(&classes, name);
        if methods.is_empty() {
            self.report_unknown_method(receiver.ty(), name, span);
            return None;
        }
        let overloads = Overloads { methods: &methods, receiver: &ty, type_arguments, span: name.span };
        let choice = match (&ty, &receiver) {
            (Type::Array(_), _) => self.choose(&overloads, &arguments)?,
            (_, Receiver::Object(_)) => self.choose_accessible(&overloads, Some(&ty), &arguments)?,
            _ => self.choose_accessible(&overloads, None, &arguments)?,
        };
        let callee = self.callee(receiver, choice.method, name)?;
        Some(Invocation::new(callee, choice, arguments, name.span, span))
    }

    fn callee(&mut self, receiver: Receiver, method: MethodId, name: &Identifier) -> Option<Callee<'a>> {
        let owner = self[method].owner;
        let message = match (receiver, self[method].is_static) {
            (Receiver::Object(_), true) if self[owner].is_interface() => {
                messages::interface_static_on_object(&name.name, &self[owner].name)
            }
            (Receiver::Object(object), true) => return Some(Callee::Static(Some(object))),
            (_, true) => return Some(Callee::Static(None)),
            (Receiver::Object(receiver), false) => {
                return Some(Callee::Instance { receiver, is_virtual: self.is_overridable(method) });
            }
            (Receiver::Super(_), false) if self[method].is_abstract => messages::abstract_super_call(&name.name),
            (Receiver::Super(receiver), false) => return Some(Callee::Instance { receiver, is_virtual: false }),
            (Receiver::Class(ty), false) => {
                messages::instance_member_on_class(format!("{}()", name.name), self.describe(&ty))
            }
        };
        self.report(message.at(name.span));
        None
    }

    /// Chooses among those that the code may use, and says so if only another one fits.
    pub(super) fn choose_accessible(
        &mut self,
        all: &Overloads,
        through: Option<&Type>,
        arguments: &[Argument<'a>],
    ) -> Option<Choice> {
        let mut methods = all.methods.to_vec();
        methods.retain(|&method| {
            self.is_accessible(
                self[method].owner,
                self[method].access,
                through.filter(|_| !self[method].is_static),
                all.span,
            )
        });
        let accessible = Overloads { methods: &methods, ..*all };
        if methods.len() == all.methods.len() || self.any_fits(&accessible, arguments) {
            return self.choose(&accessible, arguments);
        }
        let method = self.choose(all, arguments)?.method;
        let name = self.describe_method(method);
        self.report_inaccessible(&name, self[method].owner, self[method].access, self[method].span, all.span);
        None
    }

    /// Checks the lambdas among the arguments and builds the node. `wanted` is a type that the result is known to fit.
    pub(super) fn complete_invocation(&mut self, invocation: Invocation<'a>, wanted: Option<&Type>) -> Expression {
        let Invocation { callee, method, signature, spreads, arguments, name_span, span } = invocation;
        let arguments = self.complete_arguments(arguments, &signature, spreads, span);
        for thrown in &signature.throws {
            if !self.is_unconstrained(thrown) {
                let thrown = self.settle(thrown);
                self.note_thrown(thrown, name_span);
            }
        }
        self.note_call(method, name_span);
        let (receiver, is_virtual, dropped) = match callee {
            Callee::New(creation) => {
                return self.complete_creation(creation, method, &signature, arguments, wanted.is_none(), span);
            }
            Callee::Static(dropped) => (None, false, dropped),
            Callee::Instance { receiver, is_virtual } => (Some(receiver), is_virtual, None),
        };
        let mut result = match wanted {
            Some(wanted) if wanted.primitive().is_none() && self.open_variable(&signature.result).is_some() => {
                wanted.clone()
            }
            Some(wanted) if wanted.primitive().is_none() && signature.result.class().is_some() => {
                signature.result.clone()
            }
            _ => self.settle(&signature.result),
        };
        if result.is_unknown() {
            return self.invalid(span);
        }
        let receiver = match receiver {
            Some(array) if self[method].name == "clone" && self.element_type(&array.ty).is_some() => {
                self.frame_mut().thrown.retain(|(_, place)| *place != name_span);
                let ty = self.without_variable(&array.ty);
                return ExpressionKind::CloneArray(Box::new(array)).typed(ty, span);
            }
            Some(object) if self[method].name == "getClass" && self[method].owner == Type::OBJECT_CLASS => {
                let erased = self.erasure(&object.ty);
                result = self.class_type(Type::Extends(Rc::new(erased)));
                Some(object)
            }
            other => other,
        };
        let declared = self.signature(method).result.clone();
        let call = ExpressionKind::Call(Box::new(Call { method, receiver, is_virtual, arguments, name_span }));
        let call = self.restore_type(call.typed(declared.clone(), span), &declared, result);
        dropped.into_iter().fold(call, Expression::after)
    }

    fn complete_arguments(
        &mut self,
        arguments: Vec<Argument<'a>>,
        signature: &Signature,
        spreads: bool,
        span: Span,
    ) -> Vec<Expression> {
        let mut values = self.complete_in_order(arguments, signature, spreads);
        if let Some((array, fixed)) = signature.parameters.split_last().filter(|_| spreads) {
            let array = self.hypothetically(|checker| checker.settle(array));
            let rest = values.split_off(fixed.len());
            values.push(ExpressionKind::ArrayValues { ty: self.runtime_type(&array), values: rest }.typed(array, span));
        }
        values
    }

    pub(super) fn note_call(&mut self, callee: MethodId, span: Span) {
        if let Some(caller) = self.frame().method.filter(|_| !self.is_library_code(span)) {
            self[caller].calls.push((callee, span));
        }
    }
}
