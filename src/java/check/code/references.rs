//! Method references, which are lambdas that pass their parameters on.

use crate::java::check::symbols::CONSTRUCTOR;
use crate::java::check::typed::{Expression, ExpressionKind, StatementKind};
use crate::java::check::types::{LocalId, MethodId, Type};
use crate::java::check::{Checker, messages};
use crate::java::syntax::tree::{self, Identifier, Name, ReferenceTarget};
use crate::source::Span;

use super::arguments::Argument;
use super::calls::{Invocation, Receiver};
use super::frame::Home;
use super::lambdas::Function;
use super::overloads::Overloads;

pub(super) struct Reference<'a> {
    receiver: Receiver,
    name: &'a Identifier,
    /// Empty for an array's constructor.
    methods: Vec<MethodId>,
    pub span: Span,
}

impl Reference<'_> {
    pub fn only_method(&self) -> Option<MethodId> {
        (self.methods.len() == 1).then(|| self.methods[0])
    }

    fn constructs(&self) -> bool {
        self.name.name == "new"
    }
}

impl<'a> Checker<'a> {
    pub(super) fn method_reference(
        &mut self,
        target: &'a ReferenceTarget,
        name: &'a tree::Identifier,
        span: Span,
    ) -> Argument<'a> {
        let receiver = match target {
            ReferenceTarget::Expression(target) => self.receiver(target),
            ReferenceTarget::Type(ty) => Receiver::Class(self.resolve_type(ty, &self.scope())),
        };
        let mut reference = Reference { receiver, name, methods: Vec::new(), span };
        let ty = reference.receiver.ty().clone();
        if !(reference.constructs() && matches!(ty, Type::Array(_))) {
            let wanted = if reference.constructs() { &Identifier { name: CONSTRUCTOR.into(), span } } else { name };
            let classes = self.classes_of(&ty);
            reference.methods = self.visible_methods(&classes, wanted);
            if reference.methods.is_empty() {
                self.report_unknown_method(&ty, name, span);
                return Argument::Done(self.invalid(span));
            }
        }
        Argument::Reference(Box::new(reference))
    }

    /// `String::length` takes its object from the first parameter.
    fn takes_object_first(&self, reference: &Reference, method: MethodId) -> bool {
        matches!(reference.receiver, Receiver::Class(_)) && !reference.constructs() && !self[method].is_static
    }

    /// Whether the reference's own text settles what it takes and gives.
    pub(super) fn is_exact(&mut self, reference: &Reference) -> bool {
        let ty = reference.receiver.ty();
        let is_raw = ty.class().is_some_and(|class| self[class].parameters.len() > ty.parts().len());
        reference.only_method().is_some_and(|method| {
            let signature = self.signature(method);
            signature.variables.is_empty() && !signature.is_varargs && (!is_raw || self[method].is_static)
        })
    }

    pub(super) fn exact_result(&mut self, reference: &Reference) -> Option<Type> {
        let method = reference.only_method().filter(|_| self.is_exact(reference))?;
        let ty = self.receiver_type(reference.receiver.ty());
        Some(if reference.constructs() { ty } else { self.signature_through(&ty, method).result })
    }

    pub(super) fn reference_fits(&mut self, reference: &Reference<'a>, wanted: &Type) -> bool {
        let Some(Function { signature, .. }) = self.function_type(wanted) else {
            return wanted.is_unknown() || self.open_variable(wanted).is_some();
        };
        let count = signature.parameters.len();
        let fits = |&method: &MethodId| {
            let Some(count) = count.checked_sub(self.takes_object_first(reference, method).into()) else {
                return false;
            };
            let gives_value = reference.constructs() || self.signature(method).result != Type::Void;
            (self.takes_count(method, count, false) || self.takes_count(method, count, true))
                && (gives_value || signature.result == Type::Void)
        };
        reference.methods.iter().any(fits) || (reference.methods.is_empty() && count == 1)
    }

    pub(super) fn complete_reference(&mut self, reference: Reference<'a>, wanted: &Type) -> Expression {
        let span = reference.span;
        let Some(function) = self.wanted_function(wanted, span) else { return self.invalid(span) };
        self.learn_from_only_method(&reference, &function.signature.parameters);
        let nameless = Identifier { name: Name::default(), span };
        let parameters = function.signature.parameters.iter().map(|ty| (nameless.clone(), self.settle(ty))).collect();

        // The object in front of `::` is evaluated once, now, and kept like a captured local.
        let Reference { receiver, name, methods, .. } = reference;
        let (object, is_super, ty) = match receiver {
            Receiver::Object(object) => (Some(self.not_null(object)), false, Type::Unknown),
            Receiver::Super(object) => (Some(object), true, Type::Unknown),
            Receiver::Class(ty) => (None, false, ty),
        };
        let held = object
            .as_ref()
            .map(|object| Home { frame: self.frames.len() - 1, local: self.temporary(object.ty.clone(), span) });
        let mut value = self.function_object(&function, parameters, span, |checker, locals, result| {
            let call = match held.map(|home| checker.read_local(home, span, false)) {
                Some(object) => {
                    let receiver = if is_super { Receiver::Super(object) } else { Receiver::Object(object) };
                    let invocation = checker.qualified_call(receiver, name, &[], checker.passed_on(locals, span), span);
                    checker.postpone_if_open(invocation, span)
                }
                None if name.name == "new" => checker.referenced_constructor(ty, locals, span),
                None => {
                    let invocation = checker.referenced_method(ty, name, &methods, locals, span);
                    checker.postpone_if_open(invocation, span)
                }
            };
            vec![match result {
                Type::Void => checker.standalone(call).into_statement(),
                _ => StatementKind::Return(Some(checker.assign_argument(call, result))).at(span),
            }]
        });
        if let (ExpressionKind::New(new), Some(object)) = (&mut value.kind, object)
            && let Some((_, preset)) = new.presets.first_mut()
        {
            *preset = object;
        }
        value
    }

    /// Without overloads, the method tells what the parameters are: `Comparator.comparing(Person::name)`.
    fn learn_from_only_method(&mut self, reference: &Reference, parameters: &[Type]) {
        let Some(method) = reference.only_method() else { return };
        let signature = self.signature(method);
        let object = self.takes_object_first(reference, method).then(|| reference.receiver.ty().clone());
        let is_generic = !signature.variables.is_empty() || !self[self[method].owner].parameters.is_empty();
        let declared = signature.parameters.iter().filter(|_| !is_generic && !signature.is_varargs);
        for (parameter, declared) in parameters.iter().zip(object.iter().chain(declared)) {
            self.attempt(|checker| checker.is_compatible(parameter, declared, true));
        }
    }

    fn passed_on(&self, locals: &[LocalId], span: Span) -> Vec<Argument<'a>> {
        locals.iter().map(|&local| Argument::Done(self.local_node(local, span))).collect()
    }

    fn referenced_constructor(&mut self, ty: Type, locals: &[LocalId], span: Span) -> Argument<'a> {
        if let Type::Array(_) = ty {
            let lengths = locals.iter().map(|&local| self.coerce(self.local_node(local, span), &Type::INT)).collect();
            return Argument::Done(ExpressionKind::NewArray { ty: self.runtime_type(&ty), lengths }.typed(ty, span));
        }
        let ty = self.with_open_arguments(&ty);
        let invocation = self.construct(ty, None, self.passed_on(locals, span), None, span, span);
        self.postpone_if_open(invocation, span)
    }

    fn instance_method_fits_too(
        &mut self,
        ty: &Type,
        methods: &[MethodId],
        arguments: &[Argument<'a>],
        span: Span,
    ) -> bool {
        let Some((Argument::Done(object), rest)) = arguments.split_first() else { return false };
        let methods: Vec<_> = methods.iter().copied().filter(|&method| !self[method].is_static).collect();
        !methods.is_empty()
            && !object.ty.is_unknown()
            && self.hypothetically(|checker| checker.is_subtype(&object.ty, ty))
            && self.any_fits(&Overloads { methods: &methods, receiver: ty, type_arguments: &[], span }, rest)
    }

    /// `Class::name` means a static method if one fits, and else one of the first parameter.
    fn referenced_method(
        &mut self,
        ty: Type,
        name: &Identifier,
        methods: &[MethodId],
        locals: &[LocalId],
        span: Span,
    ) -> Option<Invocation<'a>> {
        let statics: Vec<_> = methods.iter().copied().filter(|&method| self[method].is_static).collect();
        let arguments = self.passed_on(locals, span);
        let is_static = statics.len() == methods.len()
            || self.any_fits(&Overloads { methods: &statics, receiver: &ty, type_arguments: &[], span }, &arguments);
        if is_static && self.instance_method_fits_too(&ty, methods, &arguments, span) {
            self.report(messages::ambiguous_reference(self.describe(&ty), &name.name).at(span));
            return None;
        }
        let Some((&first, rest)) = locals.split_first().filter(|_| !is_static) else {
            return self.qualified_call(Receiver::Class(ty), name, &[], arguments, span);
        };
        let mut object = self.local_node(first, span);
        if !self.is_subtype(&object.ty, &ty) {
            self.report(messages::function_does_not_fit(self.describe(&object.ty)).at(span));
            return None;
        }
        // The parameter knows the arguments that a raw class name leaves out.
        object.ty = match ty.class() {
            Some(class) if ty.parts().is_empty() => {
                let given = self.receiver_type(&object.ty);
                Type::Class(class, self.arguments_as(&given, class).unwrap_or_default())
            }
            _ => ty,
        };
        self.qualified_call(Receiver::Object(object), name, &[], self.passed_on(rest, span), span)
    }
}
