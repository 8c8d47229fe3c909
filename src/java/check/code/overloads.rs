//! Chooses among the methods of one name, in Java's three rounds.

use crate::diagnostic::Problem;
use crate::java::check::symbols::Signature;
use crate::java::check::types::{MethodId, Type};
use crate::java::check::{Checker, messages};
use crate::source::Span;

use super::arguments::Argument;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Round {
    Strict,
    Boxing,
    Varargs,
}

/// What is called, and on what.
pub(super) struct Overloads<'s> {
    pub methods: &'s [MethodId],
    /// Without wildcards.
    pub receiver: &'s Type,
    pub type_arguments: &'s [Type],
    /// The name in the call.
    pub span: Span,
}

pub(super) struct Choice {
    pub method: MethodId,
    /// With open variables for its type parameters.
    pub signature: Signature,
    /// The last arguments go into a new array.
    pub spreads: bool,
}

/// The type wanted for the argument at `index`.
pub(super) fn parameter_at(signature: &Signature, index: usize, spreads: bool) -> &Type {
    match signature.parameters.split_last() {
        Some((Type::Array(element), fixed)) if spreads && index >= fixed.len() => element,
        _ => signature.parameters.get(index).unwrap_or(&Type::Unknown),
    }
}

impl<'a> Checker<'a> {
    /// Reports why, if there is no choice.
    pub(super) fn choose(&mut self, overloads: &Overloads, arguments: &[Argument<'a>]) -> Option<Choice> {
        self.note_overloads(overloads.methods, overloads.receiver, overloads.span);
        // A call that does not fit still leads to a method of its name.
        overloads.methods.first().into_iter().for_each(|&first| self.mention_method(first, overloads.span));
        if arguments.iter().any(Argument::is_invalid) {
            return None;
        }
        let Some((round, fitting)) = self.fitting(overloads, arguments) else {
            let problem = self.explain_misfit(overloads, arguments);
            self.report(problem);
            return None;
        };
        self.spend(fitting.len().saturating_mul(fitting.len()));
        if !self.has_budget_at(overloads.span) {
            return None;
        }
        let best = self.most_specific(overloads, &fitting, arguments, round);
        let (method, rival) =
            (*best.first().unwrap_or(&fitting[0]), *best.get(1).unwrap_or(&fitting[fitting.len() - 1]));
        if best.len() != 1 && !fitting.iter().any(|&each| self.signature(each).parameters.contains(&Type::Unknown)) {
            let (first, second) = (self.describe_method(method), self.describe_method(rival));
            // A method that is declared twice has had its message.
            if first != second || self[method].owner != self[rival].owner {
                self.report(messages::ambiguous_call(first, second).at(overloads.span));
            }
            return None;
        }
        self.mention_method(method, overloads.span);
        let signature = self.instantiate(overloads, method);
        self.accepts(&signature, arguments, round);
        Some(Choice { method, signature, spreads: round == Round::Varargs })
    }

    pub(super) fn any_fits(&mut self, overloads: &Overloads, arguments: &[Argument<'a>]) -> bool {
        self.fitting(overloads, arguments).is_some()
    }

    fn fitting(&mut self, overloads: &Overloads, arguments: &[Argument<'a>]) -> Option<(Round, Vec<MethodId>)> {
        [Round::Strict, Round::Boxing, Round::Varargs].into_iter().find_map(|round| {
            let mut fitting = overloads.methods.to_vec();
            fitting.retain(|&method| {
                self.takes_count(method, arguments.len(), round == Round::Varargs)
                    && self.hypothetically(|checker| {
                        let signature = checker.instantiate(overloads, method);
                        checker.accepts(&signature, arguments, round)
                    })
            });
            (!fitting.is_empty()).then_some((round, fitting))
        })
    }

    pub(super) fn takes_count(&mut self, method: MethodId, count: usize, spreads: bool) -> bool {
        let arity = self.arity(method);
        if spreads { count + 1 >= arity && self.signature(method).is_varargs } else { count == arity }
    }

    fn accepts(&mut self, signature: &Signature, arguments: &[Argument<'a>], round: Round) -> bool {
        arguments.iter().enumerate().all(|(index, argument)| {
            self.fits(argument, parameter_at(signature, index, round == Round::Varargs), round != Round::Strict)
        })
    }

    fn instantiate(&mut self, overloads: &Overloads, method: MethodId) -> Signature {
        let signature = self.signature_through(overloads.receiver, method);
        if signature.variables.is_empty() {
            return signature;
        }
        let values = if overloads.type_arguments.len() == signature.variables.len() {
            overloads.type_arguments.to_vec()
        } else {
            let owner = self[method].owner;
            let (parameters, given) =
                (self[owner].parameters.clone(), self.arguments_as(overloads.receiver, owner).unwrap_or_default());
            self.open_variables(&signature.variables, |bound| bound.substitute(&parameters, &given))
        };
        signature.map(|ty| ty.substitute(&signature.variables, &values))
    }

    fn most_specific(
        &mut self,
        overloads: &Overloads,
        fitting: &[MethodId],
        arguments: &[Argument<'a>],
        round: Round,
    ) -> Vec<MethodId> {
        let mut best = fitting.to_vec();
        best.retain(|&method| {
            fitting
                .iter()
                .all(|&other| other == method || self.is_as_specific(overloads, method, other, arguments, round))
        });
        // Several are left only if they have the same parameters, as through two interfaces.
        if let [first, second, ..] = best[..]
            && (self[first].is_abstract || self[second].is_abstract || self[first].owner != self[second].owner)
        {
            best.sort_by_key(|&method| self[method].is_abstract);
            best.truncate(1);
        }
        best
    }

    fn is_as_specific(
        &mut self,
        overloads: &Overloads,
        method: MethodId,
        other: MethodId,
        arguments: &[Argument<'a>],
        round: Round,
    ) -> bool {
        let spreads = round == Round::Varargs;
        // With a diamond, the class's parameters count as the constructor's own.
        let own = match self[method].is_constructor() && self.has_open_variable(overloads.receiver) {
            true => self.signature_in(self[method].owner, method),
            false => self.signature_through(overloads.receiver, method),
        };
        self.hypothetically(|checker| {
            let other = checker.instantiate(overloads, other);
            let count = if spreads {
                arguments.len().max(own.parameters.len()).max(other.parameters.len())
            } else {
                arguments.len()
            };
            (0..count).all(|index| {
                let (own, other) = (parameter_at(&own, index, spreads), parameter_at(&other, index, spreads));
                checker.attempt(|checker| checker.is_subtype(own, other))
                    || arguments.get(index).is_some_and(|argument| checker.suits_function_better(argument, own, other))
            })
        })
    }

    /// Between two functional interfaces, a result beats none, and a primitive one suits a primitive value.
    fn suits_function_better(&mut self, argument: &Argument<'a>, own: &Type, other: &Type) -> bool {
        let Some((own, other)) =
            self.function_type(own).zip(self.function_type(other)).filter(|_| argument.holds_function())
        else {
            return false;
        };
        let (own, other) = (own.signature.result, other.signature.result);
        match (&own, &other) {
            (_, Type::Void) => own != Type::Void,
            (Type::Void, _) => false,
            _ if own.primitive().is_some() == other.primitive().is_some() => self.is_subtype(&own, &other),
            _ => self
                .function_result(argument)
                .is_some_and(|result| result.primitive().is_some() == own.primitive().is_some()),
        }
    }

    fn explain_misfit(&mut self, overloads: &Overloads, arguments: &[Argument<'a>]) -> Problem {
        let (first, span) = (overloads.methods[0], overloads.span);
        let (name, shown) = (self[first].name.clone(), self.method_name(first));
        if let Some(owner) = self.jdk_class_with_more_overloads(overloads.receiver, &name, arguments.len()) {
            let given = self.describe_arguments(arguments);
            return messages::unsupported_member(owner, format!("{shown}({given})")).at(span).unsupported();
        }
        let mut same_count = overloads.methods.to_vec();
        same_count.retain(|&method| {
            self.takes_count(method, arguments.len(), false) || self.takes_count(method, arguments.len(), true)
        });
        if let [only] = same_count[..]
            && let Some(problem) = self.explain_argument(overloads, only, arguments)
        {
            return problem;
        }
        if let ([only], []) = (overloads.methods, same_count.as_slice()) {
            let problem = match (self.arity(*only), arguments) {
                (0, [first, ..]) => {
                    let all = first.span().to(arguments[arguments.len() - 1].span());
                    let message = if self[*only].is_constructor() {
                        messages::constructor_takes_nothing(shown)
                    } else {
                        messages::takes_no_arguments(shown)
                    };
                    message.at(all)
                }
                (wanted, _) => {
                    let mut message = messages::argument_count(self.describe_method(*only), wanted, arguments.len());
                    message.help = self.parameters_help(*only);
                    message.at(span)
                }
            };
            return self.pointing_to(problem, self[*only].span, messages::declared_here());
        }
        let offered = if same_count.is_empty() { overloads.methods } else { &same_count };
        let offered: Vec<_> =
            offered.iter().take(6).map(|&method| format!("`{}`", self.describe_method(method))).collect();
        messages::no_overload_fits(shown, self.describe_arguments(arguments), offered.join(", ")).at(span)
    }

    /// Names the first argument that the only possible method refuses.
    fn explain_argument(
        &mut self,
        overloads: &Overloads,
        method: MethodId,
        arguments: &[Argument<'a>],
    ) -> Option<Problem> {
        let signature = self.instantiate(overloads, method);
        let (index, argument) = arguments.iter().enumerate().find(|(index, argument)| {
            !self
                .attempt(|checker| checker.fits(argument, parameter_at(&signature, *index, signature.is_varargs), true))
        })?;
        let wanted = self.settle(parameter_at(&signature, index, signature.is_varargs));
        let mut problem = match self.type_of_argument(argument) {
            Some(given) => self.mismatch(&given, &wanted, argument.span()),
            None => messages::function_does_not_fit(self.describe(&wanted)).at(argument.span()),
        };
        problem.related.push((overloads.span, messages::wanted_by(self.describe_method(method))));
        Some(problem)
    }

    fn type_of_argument(&mut self, argument: &Argument<'a>) -> Option<Type> {
        match argument {
            Argument::Done(value) => Some(value.ty.clone()),
            Argument::Invocation(invocation) => {
                Some(self.hypothetically(|checker| checker.settle(&invocation.signature.result)))
            }
            Argument::Conditional(_, branches, _) => {
                let types = [self.type_of_argument(&branches[0])?, self.type_of_argument(&branches[1])?];
                let boxed = types.map(|ty| ty.primitive().map_or(ty, |primitive| self.boxed(primitive)));
                Some(self.common_supertype(&boxed))
            }
            Argument::Lambda(..) | Argument::Reference(_) | Argument::Switch(..) => None,
        }
    }

    fn describe_arguments(&mut self, arguments: &[Argument<'a>]) -> String {
        let describe = |argument| self.type_of_argument(argument).map_or("… -> …".into(), |ty| self.describe(&ty));
        arguments.iter().map(describe).collect::<Vec<_>>().join(", ")
    }
}
