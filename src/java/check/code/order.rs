//! The order in which a call's lambdas are checked, since one can tell the parameter types of another.

use std::collections::VecDeque;

use crate::java::check::Checker;
use crate::java::check::symbols::Signature;
use crate::java::check::typed::Expression;
use crate::java::check::types::Type;

use super::arguments::Argument;
use super::calls::Invocation;
use super::overloads::parameter_at;
use super::shape;

impl<'a> Checker<'a> {
    /// Goes from left to right, but puts off the functions whose parameters are still unknown.
    pub(super) fn complete_in_order(
        &mut self,
        arguments: Vec<Argument<'a>>,
        signature: &Signature,
        spreads: bool,
    ) -> Vec<Expression> {
        let mut waiting: VecDeque<_> = arguments.into_iter().enumerate().collect();
        let mut values = Vec::new();
        while !waiting.is_empty() {
            let ready = waiting.iter().position(|(index, argument)| {
                waiting.len() == 1
                    || !self.has_budget()
                    || !self.lacks_parameters(argument, parameter_at(signature, *index, spreads))
            });
            self.spend(4 * ready.unwrap_or(waiting.len()));
            let Some((index, argument)) = waiting.remove(ready.unwrap_or(0)) else { break };
            values.push((index, self.complete(argument, parameter_at(signature, index, spreads), false)));
        }
        values.sort_by_key(|(index, _)| *index);
        values.into_iter().map(|(_, value)| value).collect()
    }

    fn lacks_parameters(&mut self, argument: &Argument<'a>, wanted: &Type) -> bool {
        let takes_unknown = |checker: &mut Self| match checker.function_type(wanted) {
            Some(function) => function.signature.parameters.iter().any(|ty| checker.has_unconstrained_part(ty)),
            None => true,
        };
        match argument {
            Argument::Done(_) => false,
            Argument::Lambda(lambda, _) => !shape::is_explicit(lambda) && takes_unknown(self),
            Argument::Switch(..) => takes_unknown(self),
            Argument::Reference(reference) => !self.is_exact(reference) && takes_unknown(self),
            Argument::Conditional(_, branches, _) => branches.iter().any(|each| self.lacks_parameters(each, wanted)),
            Argument::Invocation(inner) => {
                inner.arguments.iter().enumerate().any(|(index, each)| {
                    self.lacks_parameters(each, parameter_at(&inner.signature, index, inner.spreads))
                })
            }
        }
    }

    /// In `println(measure(() -> 3))` the lambda alone says what the call gives, and that picks the overload around it.
    pub(super) fn learn_result_from_functions(&mut self, invocation: &mut Invocation<'a>) {
        if !self.is_unconstrained(&invocation.signature.result) {
            return;
        }
        let result = self.known(&invocation.signature.result);
        for (index, argument) in invocation.arguments.iter_mut().enumerate() {
            let wanted = parameter_at(&invocation.signature, index, invocation.spreads);
            if self.function_type(wanted).is_none_or(|function| self.known(&function.signature.result) != result) {
                continue;
            }
            match argument {
                Argument::Lambda(lambda, span) if shape::is_explicit(lambda) && !shape::returns_function(lambda) => {
                    *argument = Argument::Done(self.lambda(lambda, wanted, *span));
                }
                Argument::Reference(reference) => {
                    if let Some(given) = self.exact_result(reference) {
                        self.attempt(|checker| checker.is_compatible(&given, &result, true));
                    }
                }
                _ => {}
            }
        }
    }
}
