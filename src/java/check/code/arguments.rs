//! Expressions whose type depends on where they are used, and how that use completes them.

use crate::java::check::typed::{Constant, Expression, ExpressionKind};
use crate::java::check::types::{Primitive, Type};
use crate::java::check::typing::promoted;
use crate::java::check::{Checker, constants, messages};
use crate::java::syntax::tree;
use crate::source::Span;

use super::calls::Invocation;
use super::conditions::Test;
use super::references::Reference;

/// Each part is checked once, however many overloads are tried on it.
pub(super) enum Argument<'a> {
    Done(Expression),
    /// A generic call or a diamond whose result still has open variables.
    Invocation(Box<Invocation<'a>>),
    Lambda(&'a tree::Lambda, Span),
    Reference(Box<Reference<'a>>),
    /// A switch expression that gives functions.
    Switch(&'a tree::Switch, Span),
    /// A `?:` that is not plainly numeric or boolean.
    Conditional(Box<Test>, Box<[Argument<'a>; 2]>, Span),
}

impl Argument<'_> {
    pub fn span(&self) -> Span {
        match self {
            Argument::Done(value) => value.span,
            Argument::Invocation(invocation) => invocation.span,
            Argument::Reference(reference) => reference.span,
            Argument::Lambda(_, span) | Argument::Switch(_, span) | Argument::Conditional(.., span) => *span,
        }
    }

    pub fn holds_function(&self) -> bool {
        match self {
            Argument::Lambda(..) | Argument::Reference(_) | Argument::Switch(..) => true,
            Argument::Conditional(_, branches, _) => branches.iter().any(Argument::holds_function),
            Argument::Done(_) | Argument::Invocation(_) => false,
        }
    }

    pub fn is_invalid(&self) -> bool {
        matches!(self, Argument::Done(value) if value.ty.is_unknown())
    }
}

impl<'a> Checker<'a> {
    pub(super) fn arguments(&mut self, written: &'a [tree::Expression]) -> Vec<Argument<'a>> {
        written.iter().map(|argument| self.valued_argument(argument)).collect()
    }

    fn valued_argument(&mut self, written: &'a tree::Expression) -> Argument<'a> {
        match self.argument(written) {
            Argument::Done(value) => Argument::Done(self.require_value(value)),
            other => other,
        }
    }

    /// Whether the argument can be passed as a `wanted`. Open variables learn from it.
    pub(super) fn fits(&mut self, argument: &Argument<'a>, wanted: &Type, with_boxing: bool) -> bool {
        match argument {
            Argument::Done(value) => self.is_compatible(&value.ty, wanted, with_boxing),
            Argument::Invocation(invocation) => self.is_compatible(&invocation.signature.result, wanted, with_boxing),
            Argument::Conditional(_, branches, _) => branches.iter().all(|branch| {
                let is_null = matches!(branch, Argument::Done(value) if value.ty == Type::Null);
                (is_null && with_boxing) || self.fits(branch, wanted, with_boxing)
            }),
            Argument::Switch(..) => self.function_type(wanted).is_some() || self.open_variable(wanted).is_some(),
            Argument::Lambda(lambda, _) => self.lambda_fits(lambda, wanted),
            Argument::Reference(reference) => self.reference_fits(reference, wanted),
        }
    }

    /// Completes an argument that nothing is known about.
    pub(super) fn standalone(&mut self, argument: Argument<'a>) -> Expression {
        match argument {
            Argument::Done(switch @ Expression { kind: ExpressionKind::Switch(_), .. }) => {
                Expression { ty: self.settle(&switch.ty), ..switch }
            }
            Argument::Done(value) => value,
            Argument::Invocation(invocation) => self.complete_invocation(*invocation, None),
            Argument::Conditional(test, branches, span) => {
                let branches = self.complete_branches(&test, *branches, Self::standalone);
                self.unified_conditional(test.value, branches, span)
            }
            function => self.fail(messages::function_without_type().at(function.span())),
        }
    }

    /// Completes an argument as a `wanted`, or reports that it is none.
    pub(super) fn assign_argument(&mut self, argument: Argument<'a>, wanted: &Type) -> Expression {
        if let Argument::Done(value) = argument {
            return self.coerce(value, wanted);
        }
        if let Argument::Invocation(invocation) = &argument
            && !self.attempt(|checker| checker.is_compatible(&invocation.signature.result, wanted, true))
        {
            let value = self.standalone(argument);
            return self.coerce(value, wanted);
        }
        self.complete(argument, wanted, true)
    }

    /// With `must_check` false, the argument is known to fit.
    pub(super) fn complete(&mut self, argument: Argument<'a>, wanted: &Type, must_check: bool) -> Expression {
        let value = match argument {
            Argument::Switch(switch, span) => return self.switch_expression(switch, Some(wanted), span),
            Argument::Lambda(lambda, span) => return self.lambda(lambda, wanted, span),
            Argument::Reference(reference) => return self.complete_reference(*reference, wanted),
            Argument::Conditional(test, branches, span) if wanted.primitive().is_none() => {
                let branches = self.complete_branches(&test, *branches, |checker, branch| match must_check {
                    true => checker.assign_argument(branch, wanted),
                    false => checker.complete(branch, wanted, false),
                });
                return conditional_node(test.value, branches, wanted.clone(), span);
            }
            Argument::Invocation(invocation) => {
                let value = self.complete_invocation(*invocation, Some(wanted));
                return self.convert(value, wanted);
            }
            other => self.standalone(other),
        };
        if must_check { self.coerce(value, wanted) } else { self.convert(value, wanted) }
    }

    pub(super) fn conditional(
        &mut self,
        condition: &'a tree::Expression,
        then: &'a tree::Expression,
        otherwise: &'a tree::Expression,
        span: Span,
    ) -> Argument<'a> {
        let test = self.test(condition);
        let then = self.with_bindings(&test.when_true, |checker| checker.valued_argument(then));
        let otherwise = self.with_bindings(&test.when_false, |checker| checker.valued_argument(otherwise));
        if then.is_invalid() || otherwise.is_invalid() {
            return Argument::Done(self.invalid(span));
        }
        match [then, otherwise] {
            [Argument::Done(then), Argument::Done(otherwise)] if self.are_alike(&then.ty, &otherwise.ty) => {
                Argument::Done(self.unified_conditional(test.value, [then, otherwise], span))
            }
            branches => Argument::Conditional(Box::new(test), Box::new(branches), span),
        }
    }

    /// A branch may hold lambdas that use the variables of a pattern, so those are shown once more.
    fn complete_branches(
        &mut self,
        test: &Test,
        branches: [Argument<'a>; 2],
        complete: impl Fn(&mut Self, Argument<'a>) -> Expression,
    ) -> [Expression; 2] {
        let [then, otherwise] = branches;
        [(then, &test.when_true), (otherwise, &test.when_false)].map(|(branch, bindings)| match branch {
            Argument::Done(_) => complete(self, branch),
            _ => self.with_bindings(bindings, |checker| complete(checker, branch)),
        })
    }

    fn are_alike(&mut self, first: &Type, second: &Type) -> bool {
        let kinds = self.unboxed(first).zip(self.unboxed(second));
        first == second
            || kinds.is_some_and(|(first, second)| (first == Primitive::Boolean) == (second == Primitive::Boolean))
    }

    fn unified_conditional(&mut self, condition: Expression, branches: [Expression; 2], span: Span) -> Expression {
        let ty = self.common_type(&[&branches[0], &branches[1]]);
        let branches = branches.map(|branch| self.convert(branch, &ty));
        conditional_node(condition, branches, ty, span)
    }

    /// The type of a `?:` or a switch that gives one of these values.
    pub(super) fn common_type(&mut self, values: &[&Expression]) -> Type {
        let Some(first) = values.first() else { return Type::Unknown };
        if values.iter().all(|value| value.ty == first.ty) {
            return first.ty.clone();
        }
        let unboxed: Option<Vec<_>> = values.iter().map(|value| self.unboxed(&value.ty)).collect();
        match unboxed {
            Some(all) if all.iter().all(|&each| each == Primitive::Boolean) => Type::BOOLEAN,
            Some(all) if !all.contains(&Primitive::Boolean) => Type::Primitive(common_number(values, &all)),
            _ => {
                let boxed = |value: &&Expression| {
                    value.ty.primitive().map_or_else(|| value.ty.clone(), |each| self.boxed(each))
                };
                let types: Vec<_> = values.iter().map(boxed).collect();
                self.common_supertype(&types)
            }
        }
    }
}

/// A small type wins if each other value is of it, or is an `int` constant that it can hold.
fn common_number(values: &[&Expression], types: &[Primitive]) -> Primitive {
    let holds_all = |small: Primitive| {
        values.iter().zip(types).all(|(value, &ty)| {
            let is_small_constant =
                value.constant().is_some_and(|constant| constants::convert(constant, small) == *constant);
            ty == small
                || (ty == Primitive::Byte && small == Primitive::Short)
                || (ty == Primitive::Int && is_small_constant)
        })
    };
    let small = [Primitive::Byte, Primitive::Short, Primitive::Char]
        .into_iter()
        .find(|small| types.contains(small) && holds_all(*small));
    small.unwrap_or_else(|| types.iter().copied().fold(Primitive::Int, promoted))
}

fn conditional_node(condition: Expression, [then, otherwise]: [Expression; 2], ty: Type, span: Span) -> Expression {
    match (condition.constant(), then.constant(), otherwise.constant()) {
        (Some(&Constant::Boolean(holds)), Some(_), Some(_)) => {
            Expression { span, ..if holds { then } else { otherwise } }
        }
        _ => ExpressionKind::Conditional {
            condition: Box::new(condition),
            then: Box::new(then),
            otherwise: Box::new(otherwise),
        }
        .typed(ty, span),
    }
}
