//! Sorts expressions by their kind, and checks those that need no file of their own.

use std::rc::Rc;

use crate::java::check::typed::{Constant, Expression, ExpressionKind};
use crate::java::check::types::{Primitive, Type};
use crate::java::check::{Checker, messages};
use crate::java::syntax::tree::{self, BinaryOperator, ExpressionKind as Written, Identifier, Literal, UnaryOperator};
use crate::source::Span;

use super::arguments::Argument;
use super::names::Use;
use super::shape;

impl<'a> Checker<'a> {
    /// An expression that stands by itself, and may be `void`.
    pub(super) fn expression(&mut self, written: &'a tree::Expression) -> Expression {
        let argument = self.argument(written);
        self.standalone(argument)
    }

    /// An expression that must give a value.
    pub(super) fn value(&mut self, written: &'a tree::Expression) -> Expression {
        let value = self.expression(written);
        self.require_value(value)
    }

    pub(super) fn require_value(&mut self, value: Expression) -> Expression {
        match &value.kind {
            _ if value.ty != Type::Void => value,
            ExpressionKind::Call(call) => {
                let problem = messages::gives_no_value(self.method_name(call.method)).at(value.span);
                let result = self[call.method].declaration().and_then(|method| method.result.as_ref());
                match result.filter(|void| !self.is_library_code(void.span)) {
                    Some(void) => self.fail(problem.related(void.span, messages::declared_here())),
                    None => self.fail(problem),
                }
            }
            _ => self.fail(messages::gives_no_value(self.sources.text(value.span)).at(value.span)),
        }
    }

    /// An expression whose value is stored in, or returned as, a `wanted`.
    pub(super) fn value_as(&mut self, written: &'a tree::Expression, wanted: &Type) -> Expression {
        match &written.kind {
            Written::Parenthesised(inner) => self.value_as(inner, wanted),
            Written::ArrayValues(values) => self.array_values(values, wanted, written.span),
            Written::Switch(switch) => self.switch_expression(switch, Some(wanted), written.span),
            _ => {
                let argument = self.argument(written);
                self.assign_argument(argument, wanted)
            }
        }
    }

    /// Checks as much of an expression as does not depend on where it is used.
    pub(super) fn argument(&mut self, written: &'a tree::Expression) -> Argument<'a> {
        let span = written.span;
        if !self.has_budget_at(span) {
            return Argument::Done(self.invalid(span));
        }
        self.spend(self.frames.len());
        let value = match &written.kind {
            Written::Parenthesised(inner) => return self.argument(inner),
            Written::Call(call) => return self.call(call, span),
            Written::New(new) => return self.creation(new, span),
            Written::Lambda(lambda) => return Argument::Lambda(lambda, span),
            Written::MethodReference { target, name } => return self.method_reference(target, name, span),
            Written::Conditional { condition, then, otherwise } => {
                return self.conditional(condition, then, otherwise, span);
            }
            Written::Literal(literal) => literal_node(literal, span),
            Written::Name(name) => self.variable(&Identifier { name: name.clone(), span }, Use::Read),
            Written::Member { target, name } => {
                let meaning = self.member(target, name, span, Use::Read);
                self.value_of(meaning, span)
            }
            Written::This(qualifier) => self.this_object(qualifier.as_deref(), span),
            Written::Super(_) | Written::ConstructorCall { .. } => {
                self.fail(messages::misplaced_constructor_call().at(span))
            }
            Written::Index { array, index } => self.element(array, index, span),
            Written::NewArray { ty, lengths, values } => self.new_array(ty, lengths, values.as_deref(), span),
            Written::ArrayValues(_) => self.fail(messages::values_without_array().at(span)),
            Written::Pattern(_) => self.fail(messages::case_not_constant().at(span)),
            Written::InstanceOf { .. }
            | Written::Matches { .. }
            | Written::Unary { operator: UnaryOperator::Not, .. }
            | Written::Binary { operator: BinaryOperator::And | BinaryOperator::Or, .. } => self.test(written).value,
            Written::Unary { operator, operand } => self.unary(*operator, operand, span),
            Written::Binary { .. } => self.operations(written),
            Written::Step { operator, is_postfix, target } => self.step(*operator, *is_postfix, target, span),
            Written::Assign { operator: None, target, value, .. } => self.assignment(target, value, span),
            Written::Assign { operator: Some(operator), operator_span, target, value } => {
                self.compound_assignment(*operator, *operator_span, target, value, span)
            }
            Written::Cast { types, operand } => match &**types {
                [ty] => self.cast(ty, operand, span),
                several => self.intersection_cast(several, operand, span),
            },
            Written::ClassLiteral(ty) => self.class_literal(ty, span),
            Written::Switch(switch) if shape::gives_function(switch) => return Argument::Switch(switch, span),
            Written::Switch(switch) => self.switch_expression(switch, None, span),
        };
        // The code gets a copy for each use of a constant.
        if let Some(Constant::String(text)) = value.constant().filter(|_| !matches!(written.kind, Written::Literal(_)))
        {
            self.occupy(6 * text.len());
        }
        Argument::Done(value)
    }

    fn cast(&mut self, ty: &tree::Type, operand: &'a tree::Expression, span: Span) -> Expression {
        let to = self.resolve_declared(ty, 0, &self.scope());
        let argument = self.argument(operand);
        if argument.holds_function() {
            return Expression { ty: to.clone(), ..self.assign_argument(argument, &to) };
        }
        let is_inferred = !matches!(argument, Argument::Done(_));
        let value = self.standalone(argument);
        let value = self.require_value(value);
        if value.ty.is_unknown() || to.is_unknown() {
            return self.invalid(span);
        }
        let from = if is_inferred { self.erasure(&value.ty) } else { value.ty.clone() };
        if !self.is_castable(&from, &to) {
            let message = match self.conversion_hint(&from, &to) {
                Some(code) => messages::cast_is_no_conversion(self.describe(&from), self.describe(&to), code),
                None => messages::impossible_cast(self.describe(&from), self.describe(&to)),
            };
            return self.fail(message.at(span));
        }
        if value.ty.primitive().or(to.primitive()).is_some() {
            return Expression { ty: to.clone(), span, ..self.convert(value, &to) };
        }
        let (known, needed) = (self.erasure(&value.ty), self.erasure(&to));
        let is_safe = self.is_subtype(&known, &needed) && (value.constant().is_none() || to == value.ty);
        if is_safe && !matches!(value.kind, ExpressionKind::Cast(..)) {
            return Expression { ty: to, span, ..value };
        }
        let value = self.convert(value, &Type::object());
        Expression { span, ..self.checked_cast(value, to) }
    }

    /// A lambda becomes the one part that is a function. It is not tested for the others, which are mere markers.
    fn intersection_cast(&mut self, types: &[tree::Type], operand: &'a tree::Expression, span: Span) -> Expression {
        let parts: Rc<[Type]> = types.iter().map(|ty| self.resolve_declared(ty, 0, &self.scope())).collect();
        let argument = self.argument(operand);
        if argument.holds_function() {
            let function = parts.iter().find(|part| self.function_type(part).is_some()).unwrap_or(&parts[0]);
            return Expression { ty: Type::Intersection(parts.clone()), ..self.assign_argument(argument, function) };
        }
        let mut value = self.assign_argument(argument, &Type::object());
        for (part, written) in parts.iter().zip(types) {
            if part.class().is_none() && !part.is_unknown() {
                return self.fail(messages::not_a_class(self.describe(part)).at(written.span));
            }
            value = self.checked_cast(value, part.clone());
        }
        Expression { ty: Type::Intersection(parts), span, ..value }
    }

    fn class_literal(&mut self, written: &tree::Type, span: Span) -> Expression {
        let ty = self.resolve_type(written, &self.scope());
        let argument = match &ty {
            Type::Unknown => return self.invalid(span),
            Type::Void => return self.fail(messages::unsupported_class("void.class").at(span).unsupported()),
            Type::Variable(_) => return self.fail(messages::type_variable_at_run_time(self.describe(&ty)).at(span)),
            Type::Primitive(primitive) => self.boxed(*primitive),
            _ => self.erasure(&ty),
        };
        let literal = ExpressionKind::ClassLiteral(self.runtime_type(&ty)).typed(self.class_type(argument), span);
        // Whoever holds an enum's class may ask it for the constants, so those must have been made.
        match ty.class().and_then(|class| self.enum_values(class, span)) {
            Some(values) => literal.after(values),
            None => literal,
        }
    }

    /// `Class<argument>`
    pub(super) fn class_type(&mut self, argument: Type) -> Type {
        Type::Class(self.core_class("java.lang.Class"), Rc::new([argument]))
    }
}

fn literal_node(literal: &Literal, span: Span) -> Expression {
    let (constant, primitive) = match literal {
        Literal::Null => return ExpressionKind::Null.typed(Type::Null, span),
        Literal::String(text) => {
            return ExpressionKind::Constant(Constant::String(text.as_slice().into())).typed(Type::string(), span);
        }
        Literal::Boolean(value) => (Constant::Boolean(*value), Primitive::Boolean),
        Literal::Char(unit) => (Constant::Int((*unit).into()), Primitive::Char),
        Literal::Int(value) => (Constant::Int(*value), Primitive::Int),
        Literal::Long(value) => (Constant::Long(*value), Primitive::Long),
        Literal::Float(value) => (Constant::Float(*value), Primitive::Float),
        Literal::Double(value) => (Constant::Double(*value), Primitive::Double),
    };
    ExpressionKind::Constant(constant).typed(Type::Primitive(primitive), span)
}
