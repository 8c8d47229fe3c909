//! Lambdas. Each becomes a class with one method and a field for each local that it reads.

use std::rc::Rc;

use crate::java::check::symbols::{Form, Method, MethodSource, Signature};
use crate::java::check::typed::{Block, Expression, ExpressionKind, New, Statement, StatementKind};
use crate::java::check::types::{LocalId, MethodId, Type};
use crate::java::check::{Checker, messages};
use crate::java::syntax::tree::{self, Identifier, LambdaBody};
use crate::source::Span;

use super::arguments::Argument;
use super::frame::Frame;
use super::shape;

/// A functional interface, seen as the function that it describes.
pub(super) struct Function {
    /// Without wildcards.
    pub interface: Type,
    pub method: MethodId,
    pub signature: Signature,
}

impl<'a> Checker<'a> {
    pub(super) fn function_type(&mut self, ty: &Type) -> Option<Function> {
        let ty = self.known(ty);
        let class = ty.class()?;
        let method = self.function_method(class)?;
        let parameters = self[class].parameters.clone();
        let mut parameters = parameters.iter().copied();
        let interface = ty.map_parts(|argument| match (parameters.next(), argument) {
            (Some(parameter), Type::Extends(bound)) if bound.is_object() => self.erasure(&Type::Variable(parameter)),
            (_, Type::Extends(bound) | Type::Super(bound)) => Type::clone(bound),
            _ => argument.clone(),
        });
        Some(Function { signature: self.signature_through(&interface, method), interface, method })
    }

    /// The function that a lambda or a method reference at `span` has to be.
    pub(super) fn wanted_function(&mut self, wanted: &Type, span: Span) -> Option<Function> {
        let wanted = if self.open_variable(wanted).is_some() { self.settle(wanted) } else { wanted.clone() };
        let function = self.function_type(&wanted);
        if function.is_none() && !wanted.is_unknown() {
            self.report(messages::not_a_function_type(self.describe(&wanted)).at(span));
        }
        function
    }

    /// Judges by shape alone, since the body can only be checked once the parameters' types are known.
    pub(super) fn lambda_fits(&mut self, lambda: &'a tree::Lambda, wanted: &Type) -> bool {
        let Some(Function { signature, .. }) = self.function_type(wanted) else {
            return wanted.is_unknown() || self.open_variable(wanted).is_some();
        };
        let wants_value = signature.result != Type::Void;
        let has_shape = match &lambda.body {
            LambdaBody::Expression(body) if !wants_value => shape::is_statement(body),
            LambdaBody::Expression(body) => {
                !shape::is_explicit(lambda) || self.type_of_body(lambda, body) != Type::Void
            }
            LambdaBody::Block(body) if wants_value => {
                shape::returns_value(&body.statements) || shape::never_completes(&body.statements)
            }
            LambdaBody::Block(body) => !shape::returns_value(&body.statements),
        };
        has_shape
            && lambda.parameters.len() == signature.parameters.len()
            && lambda.parameters.iter().zip(&signature.parameters).all(|(parameter, wanted)| {
                let written = parameter
                    .ty
                    .as_ref()
                    .map(|ty| self.quietly(ty.span, |checker| checker.resolve_type(ty, &checker.scope())));
                written.is_none_or(|written| written.primitive() == wanted.primitive())
            })
    }

    /// Tries the body of a lambda whose parameters have types, once, to tell a `Runnable` from a `Callable`.
    fn type_of_body(&mut self, lambda: &'a tree::Lambda, body: &'a tree::Expression) -> Type {
        if let Some(ty) = self.lambda_results.get(&body.span) {
            return ty.clone();
        }
        self.spend(self.local_class_counts.len());
        let counts = self.local_class_counts.clone();
        let class = self.declare_nameless(Form::Lambda, body.span, &[]);
        self.set_only_supertype(class, Type::object());
        self.frames.push(Frame::new(None, class, self.scope(), false));
        let whole = lambda
            .parameters
            .iter()
            .find_map(|parameter| parameter.ty.as_ref())
            .map_or(body.span, |first| first.span.to(body.span));
        let ty = self.quietly(whole, |checker| {
            for parameter in &lambda.parameters {
                let ty =
                    parameter.ty.as_ref().map_or(Type::Unknown, |ty| checker.resolve_declared(ty, 0, &checker.scope()));
                checker.declare_local(&parameter.name, ty, false);
            }
            match checker.argument(body) {
                Argument::Done(value) => value.ty,
                _ => Type::object(),
            }
        });
        self.frames.pop();
        self.local_class_counts = counts;
        self.lambda_results.insert(body.span, ty.clone());
        ty
    }

    /// What a lambda or a method reference gives, where that does not depend on its parameters.
    pub(super) fn function_result(&mut self, argument: &Argument<'a>) -> Option<Type> {
        match argument {
            Argument::Lambda(lambda @ tree::Lambda { body: LambdaBody::Expression(body), .. }, _)
                if shape::is_explicit(lambda) =>
            {
                Some(self.type_of_body(lambda, body))
            }
            Argument::Reference(reference) => {
                reference.only_method().map(|method| self.signature(method).result.clone())
            }
            _ => None,
        }
    }

    pub(super) fn lambda(&mut self, lambda: &'a tree::Lambda, wanted: &Type, span: Span) -> Expression {
        let Some(function) = self.wanted_function(wanted, span) else { return self.invalid(span) };
        // A trial only asks for a type. Checking each inner lambda again for each outer one would take cubic memory.
        if self.frames.iter().any(|frame| frame.method.is_none()) && !self.has_open_variable(&function.interface) {
            return ExpressionKind::Null.typed(function.interface, span);
        }
        if lambda.parameters.len() != function.signature.parameters.len() {
            let method = self.describe_method(function.method);
            return self.fail(
                messages::argument_count(method, function.signature.parameters.len(), lambda.parameters.len()).at(span),
            );
        }
        let mut parameters = Vec::new();
        for (parameter, wanted) in lambda.parameters.iter().zip(&function.signature.parameters) {
            let written = parameter.ty.as_ref().map(|ty| self.resolve_declared(ty, 0, &self.scope()));
            if let Some(written) = &written
                && !self.attempt(|checker| checker.is_same_type(written, wanted))
                && !self.is_subtype(wanted, written)
            {
                let problem = self.mismatch(wanted, written, parameter.name.span);
                self.report(problem);
            }
            parameters.push((parameter.name.clone(), written.unwrap_or_else(|| self.settle(wanted))));
        }
        self.function_object(&function, parameters, span, |checker, _, result| match &lambda.body {
            LambdaBody::Block(block) => checker.statements(&block.statements),
            LambdaBody::Expression(body) => checker.hoisting(|checker| match result {
                Type::Void => checker.expression_statement(body).into_statement(),
                _ => StatementKind::Return(Some(checker.value_as(body, result))).at(body.span),
            }),
        })
    }

    /// Makes the class and its one object. `build` gets the parameters' locals and the result type.
    pub(super) fn function_object(
        &mut self,
        function: &Function,
        parameters: Vec<(Identifier, Type)>,
        span: Span,
        build: impl FnOnce(&mut Self, &[LocalId], &Type) -> Vec<Statement>,
    ) -> Expression {
        let class = self.declare_nameless(Form::Lambda, span, &[]);
        let erased = self.erasure(&function.interface);
        self.set_only_supertype(class, erased);
        let result = function.signature.result.clone();
        let signature = Signature::plain(parameters.iter().map(|(_, ty)| ty.clone()).collect(), result.clone());
        let method = Method {
            signature: Some(Rc::new(signature)),
            ..Method::new("<lambda>", span, class, MethodSource::Lambda)
        };
        let method = self.add_method(method);
        self.lambda_methods.insert(class, method);
        self.note_call(method, span);

        let failures = self.failures.len();
        self.frames.push(Frame::new(Some(method), class, self.scope(), false));
        self.frame_mut().result = Some(result.clone());
        let locals: Vec<_> = parameters.into_iter().map(|(name, ty)| self.declare_local(&name, ty, false)).collect();
        let mut statements = self.entry_casts(&[function.method], span);
        statements.extend(build(self, &locals, &result));
        self.finish_body(method, Block { statements, span }, &function.signature.throws, failures);

        let presets = self.nameless_presets(class, span);
        let new = New { class, presets, constructor: None, arguments: Vec::new(), captures: self[class].reads.clone() };
        ExpressionKind::New(Box::new(new)).typed(function.interface.clone(), span)
    }
}
