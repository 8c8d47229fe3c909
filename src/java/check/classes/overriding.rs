//! The rules between a class's methods and those that it inherits.

use crate::diagnostic::Problem;
use crate::java::check::symbols::{Access, Form};
use crate::java::check::types::{ClassId, MethodId, Type};
use crate::java::check::{Checker, hints, messages};
use crate::java::syntax::tree::{self, ClassKind, Modifier};
use crate::source::Span;

impl Checker<'_> {
    pub(super) fn check_overriding(&mut self, method: MethodId, declaration: &tree::Method) {
        let (class, span) = (self[method].owner, self[method].span);
        if self.is_own_start_or_stop(method) {
            self.report(messages::own_start_or_stop(&self[method].name).at(span).warning());
        }
        let is_accessor = self.is_accessor(method);
        if is_accessor && (self[method].access != Access::Public || self[method].is_static) {
            self.report(messages::accessor_not_public(&self[method].name).at(span));
        }
        let overridden = self.overridden_by(method);
        if let Some(problem) =
            overridden.iter().find_map(|&inherited| self.overriding_fault(class, method, inherited, span))
        {
            return self.report(problem);
        }
        let Some(mark) = declaration.modifiers.annotations.iter().find(|each| each.name == "Override") else { return };
        let has_unknown_part =
            self.ancestry(class).has_gap || self.signature(method).parameters.contains(&Type::Unknown);
        if (overridden.is_empty() || self[method].is_static) && !is_accessor && !has_unknown_part {
            self.report_nothing_overridden(method, mark.span);
        }
    }

    fn is_accessor(&mut self, method: MethodId) -> bool {
        let components = self[self[method].owner].declaration.map_or(&[][..], |record| &record.components);
        components.iter().any(|component| component.name.name == self[method].name) && self.arity(method) == 0
    }

    fn report_nothing_overridden(&mut self, method: MethodId, mark: Span) {
        let (class, name) = (self[method].owner, self[method].name.clone());
        let arity = self.arity(method);
        if let Some(owner) = self.jdk_class_with_more_overloads(&self.own_type(class), &name, arity) {
            return self.report(messages::unsupported_member(owner, name).at(mark).unsupported());
        }
        let supertypes: Vec<_> = self.header(class).supertypes().filter_map(Type::class).collect();
        let inherited = self.method_names(&supertypes, mark);
        let problem = messages::overrides_nothing(self.describe_method(method)).at(mark);
        self.report(match hints::nearest(&name, inherited) {
            Some(near) => hints::suggest(problem, self[method].span, &near),
            None => problem,
        });
    }

    /// Whether the user's method was right in Java 17, and would clash with one that the library marks as `@Later`.
    pub(super) fn predates(&mut self, method: MethodId, inherited: MethodId) -> bool {
        let (class, span) = (self[method].owner, self[method].span);
        self.is_later_method(inherited)
            && !self.is_library_class(class)
            && self.overriding_fault(class, method, inherited, span).is_some()
    }

    pub(super) fn is_later_method(&self, method: MethodId) -> bool {
        let mut marks =
            self[method].declaration().into_iter().flat_map(|declaration| &declaration.modifiers.annotations);
        marks.any(|mark| mark.name == "Later") && self.is_library_class(self[method].owner)
    }

    fn overriding_fault(
        &mut self,
        class: ClassId,
        method: MethodId,
        inherited: MethodId,
        span: Span,
    ) -> Option<Problem> {
        let (name, base) = (self.describe_method(inherited), self.describe_class(self[inherited].owner));
        let own = self.signature_in(class, method);
        let variables: Vec<_> = own.variables.iter().copied().map(Type::Variable).collect();
        let other = self.signature_in(class, inherited);
        let other = match own.variables.len() == other.variables.len() {
            true => other.map(|ty| ty.substitute(&other.variables, &variables)),
            false => other.map(|ty| self.erasure(ty)),
        };
        let is_erased = own.parameters != other.parameters;
        let result = if is_erased { self.erasure(&other.result) } else { other.result.clone() };
        let result_fits = match (&own.result, &result) {
            (Type::Primitive(own), Type::Primitive(other)) => own == other,
            (own, other) => self.is_subtype(own, other),
        };
        let takes_hamsters_name = self.is_imperative_program(class) && self[method].access != Access::Public;
        let problem = if takes_hamsters_name {
            messages::name_is_taken(name).at(span)
        } else if self[inherited].is_marked(Modifier::Final) {
            messages::overrides_final(name, base).at(span)
        } else if self[method].is_static != self[inherited].is_static {
            messages::overrides_static(name, base).at(span)
        } else if self[method].access < self[inherited].access {
            self.weaker_access(method, inherited, span)
        } else if !result_fits {
            messages::overrides_result(name, base, self.describe(&result), self.describe(&own.result)).at(span)
        } else if is_erased && !self.is_erasure_of(&own.parameters, &other.parameters) && self[method].owner == class {
            messages::same_erasure(self.describe_method(method), name).at(span)
        } else {
            let extra = own.throws.iter().find(|thrown| self.needs_declaring(thrown, &other.throws))?;
            messages::overrides_throws(name, base, self.describe(extra)).at(span)
        };
        Some(self.pointing_to(problem, self[inherited].span, messages::declared_here()))
    }

    fn is_erasure_of(&mut self, own: &[Type], other: &[Type]) -> bool {
        own.iter().zip(other).all(|(own, other)| *own == self.erasure(other) || self.is_same_type(own, other))
    }

    fn weaker_access(&mut self, method: MethodId, inherited: MethodId, span: Span) -> Problem {
        let word = if self[inherited].access == Access::Public { "public" } else { "protected" };
        let (name, base) = (self.describe_method(inherited), self.describe_class(self[inherited].owner));
        let problem = messages::overrides_access(name, base, word).at(span);
        let Some(declaration) = self[method].declaration().filter(|_| self[method].span == span) else {
            return problem;
        };
        let modifiers = &declaration.modifiers;
        let first = modifiers.keywords.first().map(|(_, span)| *span);
        let result = declaration.result.as_ref().filter(|_| declaration.type_parameters.is_empty()).map(|ty| ty.span);
        match (modifiers.find(Modifier::Private).or(modifiers.find(Modifier::Protected)), first.or(result)) {
            (Some(written), _) => problem.fix(written, word),
            (None, Some(start)) => problem.fix(start.before(), format!("{word} ")),
            (None, None) => problem,
        }
    }

    pub(super) fn check_inherited_methods(&mut self, class: ClassId) {
        if self.ancestry(class).has_gap {
            return;
        }
        self.check_inherited_arguments(class);
        let constants = self[class].declaration.map_or(&[][..], |declaration| &declaration.constants);
        let leaves_it_to_constants = !constants.is_empty() && constants.iter().all(|constant| constant.body.is_some());
        if !self[class].is_abstract() && !leaves_it_to_constants {
            self.check_all_implemented(class);
        }
        for &(interface, _) in &self.ancestry(class).classes[1..] {
            if self[interface].is_interface()
                && !self.superclass(class).is_some_and(|base| self.is_subclass(base, interface))
            {
                for &method in &self.members(interface).methods {
                    self.check_inherited_implementation(class, method);
                }
            }
        }
    }

    /// A class cannot be both a `Comparable<A>` and a `Comparable<B>`.
    fn check_inherited_arguments(&mut self, class: ClassId) {
        let own = self.own_type(class);
        for interface in &self.header(class).interfaces {
            for base in
                self.classes_of(interface).into_iter().flat_map(|each| self.classes_above(each)).collect::<Vec<_>>()
            {
                let [first, second] =
                    [&own, interface].map(|ty| Type::Class(base, self.arguments_as(ty, base).unwrap_or_default()));
                if !self.is_same_type(&first, &second) {
                    let message = messages::conflicting_arguments(self.describe(&first), self.describe(&second));
                    return self.report(message.at(self[class].span));
                }
            }
        }
    }

    fn check_all_implemented(&mut self, class: ClassId) {
        let mut missing = self.unimplemented_methods(class);
        missing.retain(|&method| self[method].owner != class || self[class].kind == ClassKind::Enum);
        let members = self.members(class);
        let Some(&first) = missing.first() else { return };
        let attempts = members.methods_named(&self[first].name.clone());
        if attempts.iter().any(|&attempt| self.signature(attempt).parameters.contains(&Type::Unknown)) {
            return;
        }
        let headers: Vec<_> =
            missing.iter().take(5).map(|&method| format!("`{}`", self.describe_header(class, method))).collect();
        let (name, base) = (self.describe_method(first), self.describe_class(self[first].owner));
        let message = match self[class].form {
            Form::Anonymous => messages::anonymous_lacks_method(name, base, headers.join(", ")),
            _ => messages::method_not_implemented(&self[class].name, name, base, headers.join(", ")),
        };
        self.report(message.at(self[class].span));
    }

    /// An interface's method that `class` does not declare must not be inherited in a form that breaks its rules.
    fn check_inherited_implementation(&mut self, class: ClassId, method: MethodId) {
        if self[method].is_static || self[method].access == Access::Private {
            return;
        }
        let chosen = self.dispatch(class, method);
        let (owner, span) = (self[chosen].owner, self[class].span);
        if owner == class || self.is_subclass(owner, self[method].owner) || self.is_library_class(owner) {
            return;
        }
        if !self[owner].is_interface() && !self[chosen].is_abstract {
            if let Some(problem) = self.overriding_fault(class, chosen, method, span) {
                self.report(problem);
            }
        } else if self[owner].is_interface() && !(self[chosen].is_abstract && self[method].is_abstract) {
            let (first, second) = (self.describe_class(owner), self.describe_class(self[method].owner));
            let message = messages::conflicting_defaults(self.describe_method(method), first, second);
            self.report(message.at(span));
        }
    }
}
