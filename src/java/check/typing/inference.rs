//! Infers type arguments. Each becomes an open variable that collects bounds until its value is needed.
//!
//! Every change is noted, so that trying an overload can be undone. Where the work grows out of
//! proportion the answer is yes: a cast at run time then has the last word.

use crate::java::check::Checker;
use crate::java::check::symbols::VariableKind;
use crate::java::check::types::{Type, VariableId};
use crate::java::syntax::HAS_SMALL_STACK;

const DEEPEST_QUESTION: u32 = if HAS_SMALL_STACK { 100 } else { 600 };
const MOST_STEPS: u32 = 20_000;
const LARGEST_TYPE: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Lower,
    Upper,
}

enum Change {
    Bound(Side),
    Value,
}

#[derive(Default)]
pub(crate) struct Solver {
    changes: Vec<(VariableId, Change)>,
    /// The variables whose values are being chosen.
    choosing: Vec<VariableId>,
    depth: u32,
    steps: u32,
}

impl Checker<'_> {
    /// An open variable for each parameter. `adapt` puts the enclosing class's arguments into their bounds.
    pub fn open_variables(&mut self, parameters: &[VariableId], adapt: impl Fn(&Type) -> Type) -> Vec<Type> {
        let fresh = |&parameter: &VariableId| {
            Type::Variable(self.add_variable(self[parameter].name.clone(), VariableKind::Open))
        };
        let open: Vec<_> = parameters.iter().map(fresh).collect();
        for (&parameter, variable) in parameters.iter().zip(&open) {
            let bound = adapt(&self.upper_bound(parameter).substitute(parameters, &open));
            let bounds = if let Type::Intersection(parts) = &bound { parts } else { std::slice::from_ref(&bound) };
            bounds.iter().for_each(|bound| _ = self.is_subtype(variable, bound));
        }
        open
    }

    pub fn open_variable(&self, ty: &Type) -> Option<VariableId> {
        match self.known(ty) {
            Type::Variable(variable) if matches!(self[variable].kind, VariableKind::Open) => Some(variable),
            _ => None,
        }
    }

    /// The value of a variable that has been inferred; any other type as it is.
    pub fn known<'t>(&'t self, mut ty: &'t Type) -> Type {
        while let Type::Variable(variable) = ty
            && let VariableKind::Inferred(value) = &self[*variable].kind
        {
            ty = value;
        }
        ty.clone()
    }

    /// Whether any part satisfies `test`. A type too large to look through counts as yes.
    fn has_part(&self, ty: &Type, test: impl Fn(&Type) -> bool) -> bool {
        let mut waiting = vec![ty.clone()];
        for _ in 0..LARGEST_TYPE {
            let Some(part) = waiting.pop().map(|part| self.known(&part)) else { return false };
            if test(&part) {
                return true;
            }
            waiting.extend_from_slice(part.parts());
        }
        true
    }

    pub fn has_open_variable(&self, ty: &Type) -> bool {
        self.has_part(ty, |part| self.open_variable(part).is_some())
    }

    /// Each `pair(x, x)` can double a type, so one that has grown absurdly becomes raw.
    pub fn bounded_in_size(&self, ty: Type) -> Type {
        match &ty {
            Type::Class(class, arguments) if !arguments.is_empty() && self.has_part(&ty, |_| false) => {
                Type::plain(*class)
            }
            _ => ty,
        }
    }

    pub(super) fn within_effort(&mut self, question: impl FnOnce(&mut Self) -> bool) -> bool {
        self.spend(1);
        let (has_budget, solver) = (self.has_budget(), &mut self.solver);
        solver.steps = if solver.depth == 0 { 0 } else { solver.steps + 1 };
        if solver.depth > DEEPEST_QUESTION || solver.steps > MOST_STEPS || (solver.depth > 0 && !has_budget) {
            return true;
        }
        solver.depth += 1;
        let answer = question(self);
        self.solver.depth -= 1;
        answer
    }

    /// Asks, and forgets what the open variables learnt from it.
    pub fn hypothetically<T>(&mut self, question: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.solver.changes.len();
        let answer = question(self);
        self.undo_to(mark);
        answer
    }

    /// Asks, and keeps what the open variables learnt only if the answer is yes.
    pub fn attempt(&mut self, question: impl FnOnce(&mut Self) -> bool) -> bool {
        let mark = self.solver.changes.len();
        let holds = question(self);
        if !holds {
            self.undo_to(mark);
        }
        holds
    }

    fn undo_to(&mut self, mark: usize) {
        for (variable, change) in self.solver.changes.split_off(mark).into_iter().rev() {
            match change {
                Change::Bound(side) => drop(self.bounds_mut(variable, side).pop()),
                Change::Value => self[variable].kind = VariableKind::Open,
            }
        }
    }

    fn bounds_mut(&mut self, variable: VariableId, side: Side) -> &mut Vec<Type> {
        match side {
            Side::Lower => &mut self[variable].lower,
            Side::Upper => &mut self[variable].upper,
        }
    }

    pub(super) fn add_bound(&mut self, variable: VariableId, side: Side, bound: &Type) -> bool {
        if self.bounds_mut(variable, side).contains(bound) {
            return true;
        }
        let (mut lower, mut upper) = (self[variable].lower.clone(), self[variable].upper.clone());
        // Real types travel along a chain of open variables anyway, and linking each to each takes cubic time.
        if self.open_variable(bound).is_some() {
            lower.retain(|other| self.open_variable(other).is_none());
            upper.retain(|other| self.open_variable(other).is_none());
        }
        self.bounds_mut(variable, side).push(bound.clone());
        self.solver.changes.push((variable, Change::Bound(side)));
        match side {
            Side::Lower => upper.iter().all(|upper| self.is_subtype(bound, upper)),
            Side::Upper => {
                lower.iter().all(|lower| self.is_subtype(lower, bound))
                    && upper.iter().all(|other| self.can_both_hold(bound, other))
            }
        }
    }

    /// Nothing is both a `Map` and a `char[]`, which rules out overloads such as `println(char[])`.
    fn can_both_hold(&mut self, first: &Type, second: &Type) -> bool {
        if [first, second].iter().all(|ty| matches!(ty, Type::Class(..) | Type::Array(_))) {
            let (first, second) = (self.erasure(first), self.erasure(second));
            if !self.is_castable(&first, &second) {
                return false;
            }
        }
        self.agree_in_arguments(first, second) && self.agree_in_arguments(second, first)
    }

    /// Nothing is both a `List<String>` and a `Collection<Integer>`.
    fn agree_in_arguments(&mut self, first: &Type, second: &Type) -> bool {
        let (Type::Class(..), Type::Class(base, wanted)) = (first, second) else { return true };
        if wanted.is_empty() || first.parts().iter().any(Type::is_wildcard) {
            return true;
        }
        let given = self.arguments_as(first, *base).unwrap_or_default();
        given.iter().zip(wanted.iter()).all(|(given, wanted)| wanted.is_wildcard() || self.is_same_type(given, wanted))
    }

    pub(super) fn bind(&mut self, variable: VariableId, value: &Type) -> bool {
        if value.primitive().is_some() || value.is_wildcard() {
            return false;
        }
        if self.has_part(value, |part| *part == Type::Variable(variable)) {
            return true;
        }
        self[variable].kind = VariableKind::Inferred(value.clone());
        self.solver.changes.push((variable, Change::Value));
        let (lower, upper) = (self[variable].lower.clone(), self[variable].upper.clone());
        lower.iter().all(|lower| self.is_subtype(lower, value))
            && upper.iter().all(|upper| self.is_subtype(value, upper))
    }

    /// The type with a value chosen for each open variable in it.
    pub fn settle(&mut self, ty: &Type) -> Type {
        if let Some(variable) = self.open_variable(ty) {
            if self.solver.choosing.contains(&variable) {
                return Type::Unknown;
            }
            self.solver.choosing.push(variable);
            let value = self.choose_value(variable);
            self.solver.choosing.pop();
            if self.open_variable(&Type::Variable(variable)) == Some(variable) {
                self.bind(variable, &value);
            }
            if self.open_variable(ty).is_some() {
                return value;
            }
        }
        self.bounded_in_size(self.known(ty)).map_parts(|part| self.settle(part))
    }

    /// Bounds that are themselves open variables can be left out, since theirs have been passed on.
    fn choose_value(&mut self, variable: VariableId) -> Type {
        let usable = |checker: &mut Self, bounds: Vec<Type>| -> Vec<Type> {
            let mut settled = Vec::new();
            for bound in bounds {
                if checker.open_variable(&bound).is_none() {
                    let is_circular = checker.has_part(
                        &bound,
                        |part| matches!(part, Type::Variable(each) if checker.solver.choosing.contains(each)),
                    );
                    settled.push(if is_circular { checker.erasure(&bound) } else { checker.settle(&bound) });
                }
            }
            settled
        };
        let lower = usable(self, self[variable].lower.clone());
        if !lower.is_empty() {
            return self.common_supertype(&lower);
        }
        let upper = usable(self, self[variable].upper.clone());
        self.common_subtype(&upper)
    }

    pub fn has_unconstrained_part(&self, ty: &Type) -> bool {
        self.has_part(ty, |part| self.is_unconstrained(part))
    }

    /// Whether nothing is known to be of this open variable's type.
    pub fn is_unconstrained(&self, ty: &Type) -> bool {
        let is_open = |bound: &Type| self.open_variable(bound).is_some();
        self.open_variable(ty).is_some_and(|variable| self[variable].lower.iter().all(is_open))
    }
}
