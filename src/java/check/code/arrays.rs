//! Making arrays and reaching their elements.

use crate::java::check::typed::{Expression, ExpressionKind};
use crate::java::check::types::Type;
use crate::java::check::{Checker, messages};
use crate::java::syntax::tree;
use crate::source::Span;

impl<'a> Checker<'a> {
    pub(super) fn element(
        &mut self,
        array: &'a tree::Expression,
        index: &'a tree::Expression,
        span: Span,
    ) -> Expression {
        let array = match array.kind {
            tree::ExpressionKind::Name(_) => self.expression(array),
            _ => {
                let meaning = self.meaning(array);
                self.value_of(meaning, array.span)
            }
        };
        self.element_of(array, index, span)
    }

    pub(super) fn element_of(&mut self, array: Expression, index: &'a tree::Expression, span: Span) -> Expression {
        let (array, index) = (self.require_value(array), self.value_as(index, &Type::INT));
        match self.element_type(&array.ty) {
            Some(Type::Unknown) => self.invalid(span),
            Some(ty) => ExpressionKind::Element { array: Box::new(array), index: Box::new(index) }.typed(ty, span),
            None => {
                let (name, index) = (self.describe(&array.ty), self.sources.text(index.span).to_owned());
                let getter = if self.is_string(&array.ty) { "charAt" } else { "get" };
                let has_getter =
                    self.classes_of(&array.ty).into_iter().any(|class| !self.methods_named(class, getter).is_empty());
                let problem = messages::not_an_array(name).at(span);
                let brackets = Span { start: array.span.end, ..span };
                self.fail(if has_getter { problem.fix(brackets, format!(".{getter}({index})")) } else { problem })
            }
        }
    }

    pub(super) fn new_array(
        &mut self,
        written: &tree::Type,
        lengths: &'a [tree::Expression],
        values: Option<&'a tree::Expression>,
        span: Span,
    ) -> Expression {
        let ty = self.resolve_type(written, &self.scope());
        if !self.is_known_at_run_time(&ty) && !self.is_library_code(span) {
            return self.fail(messages::generic_array(self.describe(&ty)).at(span));
        }
        if let Some(values) = values {
            return Expression { span, ..self.value_as(values, &ty) };
        }
        let lengths = lengths.iter().map(|length| self.value_as(length, &Type::INT)).collect();
        ExpressionKind::NewArray { ty: self.runtime_type(&ty), lengths }.typed(ty, span)
    }

    pub(super) fn array_values(&mut self, values: &'a [tree::Expression], ty: &Type, span: Span) -> Expression {
        let Some(element) = self.element_type(ty) else { return self.fail(messages::values_without_array().at(span)) };
        let values = values.iter().map(|value| self.value_as(value, &element)).collect();
        ExpressionKind::ArrayValues { ty: self.runtime_type(ty), values }.typed(ty.clone(), span)
    }

    /// Whether nothing of the type is lost when its arguments are dropped.
    pub(super) fn is_known_at_run_time(&self, ty: &Type) -> bool {
        match ty {
            Type::Variable(_) => false,
            Type::Array(element) => self.is_known_at_run_time(element),
            _ => ty.parts().iter().all(|argument| matches!(argument, Type::Extends(bound) if bound.is_object())),
        }
    }
}
