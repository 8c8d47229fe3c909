//! Unknown variables, fields and methods, with the hamster's classics among them.

use crate::diagnostic::Problem;
use crate::java::check::symbols::{Access, CONSTRUCTOR, Form};
use crate::java::check::types::{ClassId, MethodId, Type};
use crate::java::check::{Checker, messages};
use crate::java::syntax::tree::{Identifier, Name};
use crate::java::{library, syntax};
use crate::source::Span;

use super::{MOST_HINTS, nearest, suggest, suggest_nearest};

const WORDS_FOR_VALUES: [&str; 7] = ["true", "false", "null", "this", "break", "continue", "return"];
const WORDS_WITH_PARENTHESES: [&str; 6] = ["if", "while", "for", "switch", "return", "super"];
const TURNS_RIGHT: [(&str, &str); 2] = [("rechtsum", "linksUm"), ("turnright", "turnLeft")];

impl Checker<'_> {
    fn classes_around(&self) -> Vec<ClassId> {
        let mut classes = self.enclosing_classes(self.frame().class);
        classes.retain(|&class| self[class].form != Form::Lambda);
        classes
    }

    /// Reports what `explain` gives, unless a supertype that might have had the member is itself unknown.
    fn report_unless_gap(
        &mut self,
        classes: &[ClassId],
        name: &Identifier,
        explain: impl FnOnce(&mut Self) -> Problem,
    ) {
        let has_lost_imports = self.frames.last().is_some_and(|frame| self[frame.scope.unit].has_lost_imports);
        if self.problems.len() > MOST_HINTS
            || has_lost_imports
            || self.is_inquiry()
            || !self.has_budget()
            || classes.iter().any(|&class| self.ancestry(class).has_gap)
        {
            return self.failures.push(name.span);
        }
        let problem = self.unsupported_member(classes, name).unwrap_or_else(|| explain(self));
        self.report(problem);
    }

    fn library_ancestors(&mut self, classes: &[ClassId]) -> Vec<ClassId> {
        let mut ancestors: Vec<_> = classes.iter().flat_map(|&class| self.classes_above(class)).collect();
        ancestors.retain(|&class| self.is_library_class(class));
        ancestors
    }

    /// A member of the JDK that the library lacks in every form.
    fn unsupported_member(&mut self, classes: &[ClassId], name: &Identifier) -> Option<Problem> {
        let offered = [self.method_names(classes, name.span), self.field_names(classes, name.span)].concat();
        let ancestors = self.library_ancestors(classes);
        let owner =
            ancestors.into_iter().find(|&class| library::jdk_has_member(&self.canonical_name(class), &name.name))?;
        (!offered.contains(&name.name))
            .then(|| messages::unsupported_member(self.describe_class(owner), &name.name).at(name.span).unsupported())
    }

    /// The class, if the JDK gives it an overload with so many parameters that the library lacks.
    pub fn jdk_class_with_more_overloads(&mut self, ty: &Type, name: &str, arity: usize) -> Option<String> {
        let classes = self.classes_of(ty);
        let ancestors = if name == CONSTRUCTOR { classes } else { self.library_ancestors(&classes) };
        let owner = ancestors.into_iter().find(|&class| {
            let methods = self.methods_named(class, name);
            let offered = methods
                .iter()
                .filter(|&&method| self[method].access >= Access::Protected && self.arity(method) == arity)
                .count();
            library::jdk_overload_count(&self.canonical_name(class), name, arity) > offered
        })?;
        Some(self.describe_class(owner))
    }

    pub fn method_names(&mut self, classes: &[ClassId], place: Span) -> Vec<Name> {
        let ancestors: Vec<_> =
            classes.iter().flat_map(|&class| self.classes_above(class)).chain([Type::OBJECT_CLASS]).collect();
        let methods: Vec<_> = ancestors.into_iter().flat_map(|class| self.members(class).methods.clone()).collect();
        self.spend(8 * methods.len());
        let visible = methods
            .into_iter()
            .map(|method| &self[method])
            .filter(|each| !each.is_constructor() && !self.is_hidden(each.owner, each.access, &each.name, place));
        visible.map(|method| method.name.clone()).collect()
    }

    fn field_names(&mut self, classes: &[ClassId], place: Span) -> Vec<Name> {
        let ancestors: Vec<_> = classes.iter().flat_map(|&class| self.classes_above(class)).collect();
        let fields: Vec<_> = ancestors.into_iter().flat_map(|class| self.members(class).fields.clone()).collect();
        self.spend(8 * fields.len());
        let visible = fields
            .into_iter()
            .map(|field| &self[field])
            .filter(|each| !each.name.starts_with('$') && !self.is_hidden(each.owner, each.access, &each.name, place));
        visible.map(|field| field.name.clone()).collect()
    }

    pub(super) fn variable_names(&mut self) -> Vec<Name> {
        let mut names: Vec<_> = self.frames.iter().flat_map(|frame| frame.visible_names()).cloned().collect();
        names.extend(self.field_names(&self.classes_around(), self[self.frame().class].span));
        names
    }

    pub fn report_unknown_variable(&mut self, name: &Identifier, is_assigned: bool) {
        let mut classes = self.classes_around();
        classes.extend(self.static_import_owners(self.frame().scope.unit, &name.name));
        self.report_unless_gap(&classes, name, |checker| checker.unknown_variable(&classes, name, is_assigned));
    }

    fn unknown_variable(&mut self, classes: &[ClassId], name: &Identifier, is_assigned: bool) -> Problem {
        let (simple, span, scope) = (name.name.as_str(), name.span, self.frame().scope.clone());
        if let Some(declared) = self.frame().ended_local(simple) {
            return messages::variable_out_of_scope(simple).at(span).related(declared, messages::declared_here());
        }
        if let Some(problem) = self.half_keyword(name).filter(|_| !is_assigned) {
            return problem;
        }
        let methods = self.method_names(classes, span);
        if !is_assigned && methods.contains(&name.name) {
            return missing_parentheses(name, simple);
        }
        let mut candidates = self.variable_names();
        let has_twin = candidates.iter().any(|each| each.eq_ignore_ascii_case(simple));
        if !has_twin && self.quietly(span, |checker| checker.type_named(name, &scope)).is_some() {
            return messages::class_as_value(simple).at(span);
        }
        candidates.extend(WORDS_FOR_VALUES.map(Name::new_static));
        candidates.extend(
            self.class_names(&scope, &[])
                .into_iter()
                .filter(|class| class.eq_ignore_ascii_case(simple) && self.is_before_dot(span)),
        );
        let elsewhere = self.members(self.current_class()).methods.iter().find_map(|&method| {
            self[method].body.as_ref()?.locals.iter().find(|local| local.name == simple).map(|local| local.span)
        });
        let near = nearest(simple, candidates.iter().cloned());
        match (elsewhere, &near, nearest(simple, methods).filter(|_| !is_assigned)) {
            (Some(declared), ..) if !near.as_ref().is_some_and(|near| near.eq_ignore_ascii_case(simple)) => {
                messages::variable_out_of_scope(simple).at(span).related(declared, messages::declared_here())
            }
            (_, None, Some(method)) if method.eq_ignore_ascii_case(simple) => missing_parentheses(name, &method),
            (_, None, _) => self.guess_at_variable(messages::unknown_variable(simple).at(span), simple),
            _ => suggest_nearest(messages::unknown_variable(simple).at(span), simple, candidates),
        }
    }

    /// `wh;` and `wh();` as statements.
    fn half_keyword(&self, name: &Identifier) -> Option<Problem> {
        let (keyword, shape) = syntax::unfinished_keyword(&name.name)?;
        let (before, behind) = self.sources.get(name.span.file).text().split_at(name.span.range().start);
        let is_statement = before.trim_end().ends_with([';', '{', '}'])
            && behind.get(name.name.len()..)?.trim_start().starts_with([';', '(']);
        is_statement.then(|| syntax::messages::unfinished_keyword(&name.name, keyword, shape).at(name.span))
    }

    fn is_before_dot(&self, span: Span) -> bool {
        self.sources.get(span.file).text()[span.end as usize..].trim_start().starts_with('.')
    }

    pub fn report_unknown_call(&mut self, name: &Identifier, argument_count: usize) {
        let mut classes = self.classes_around();
        classes.extend(self.static_import_owners(self.frame().scope.unit, &name.name));
        self.report_unless_gap(&classes, name, |checker| checker.unknown_call(&classes, name, argument_count));
    }

    fn unknown_call(&mut self, classes: &[ClassId], name: &Identifier, argument_count: usize) -> Problem {
        let (simple, span, scope) = (name.name.as_str(), name.span, self.frame().scope.clone());
        if let Some(problem) = self.half_keyword(name) {
            return problem;
        }
        let mut candidates = self.method_names(classes, span);
        let has_twin = candidates.iter().any(|each| each.eq_ignore_ascii_case(simple));
        if let Some(left) = turn_left_for(simple)
            && argument_count == 0
            && nearest(simple, candidates.iter().cloned()).is_none()
        {
            return messages::no_turn_right(simple, left).at(span);
        }
        let base = self.core_class("de.hamster.debugger.model.IHamster");
        if self.members(base).methods_named(simple).iter().any(|&method| self[method].access == Access::Public)
            && !has_twin
        {
            return self.command_without_hamster(name);
        }
        if self.variable_names().contains(&name.name) {
            return messages::not_a_method(simple).at(span);
        }
        if !has_twin && self.quietly(span, |checker| checker.type_named(name, &scope)).is_some() {
            return messages::missing_new(simple).at(span).fix(span.before(), "new ");
        }
        if let Some(problem) = self.guess_at_command(name, argument_count, &candidates).filter(|_| !has_twin) {
            return problem;
        }
        let problem = messages::unknown_method(simple).at(span);
        let math = self.core_class("java.lang.Math");
        match simple {
            "print" | "println" | "printf" => suggest(problem, span, &format!("System.out.{simple}")),
            _ if !has_twin && self.method_names(&[math], span).contains(&name.name) => {
                suggest(problem, span, &format!("Math.{simple}"))
            }
            _ => {
                candidates.extend(WORDS_WITH_PARENTHESES.map(Name::new_static));
                let problem = self.guess_at_method(problem, simple);
                if problem.fixes.is_empty() { suggest_nearest(problem, simple, candidates) } else { problem }
            }
        }
    }

    /// `call` spans the whole call.
    pub fn report_unknown_method(&mut self, ty: &Type, name: &Identifier, call: Span) {
        if ty.is_unknown() {
            return self.failures.push(name.span);
        }
        let classes = self.classes_of(ty);
        self.report_unless_gap(&classes, name, |checker| {
            let (simple, span) = (name.name.as_str(), name.span);
            let candidates = checker.method_names(&classes, span);
            let has_twin = candidates.iter().any(|each| each.eq_ignore_ascii_case(simple));
            let turn_left =
                turn_left_for(simple).filter(|left| !has_twin && candidates.iter().any(|each| each == left));
            if classes.is_empty() {
                messages::primitive_has_no_members(checker.describe(ty)).at(span)
            } else if checker.element_type(ty).is_some() && matches!(simple, "length" | "size") {
                messages::array_length_called().at(span).fix(span.to(call), "length")
            } else if checker.field_names(&classes, span).contains(&name.name) {
                messages::not_a_method(simple).at(span)
            } else if let Some(subclass) = checker.subclass_with_member(&classes, simple) {
                messages::member_of_subclass(checker.describe(ty), format!("{simple}()"), subclass).at(span)
            } else if let Some(left) = turn_left {
                messages::no_turn_right_on_object(simple, left).at(span)
            } else {
                let problem = messages::unknown_member(checker.describe(ty), format!("{simple}()")).at(span);
                match counterpart(simple, &candidates) {
                    Some(other) => suggest(problem, span, other),
                    None => suggest_nearest(problem, simple, candidates),
                }
            }
        });
    }

    pub fn report_unknown_field(&mut self, ty: &Type, name: &Identifier) {
        let classes = self.classes_of(ty);
        let nested = classes.first().map(|&class| format!("{}.{}", self.canonical_name(class), name.name));
        if let Some(nested) = nested.filter(|nested| library::jdk_has_class(nested)) {
            return self.report(messages::unsupported_class(nested).at(name.span).unsupported());
        }
        self.report_unless_gap(&classes, name, |checker| {
            let (simple, span) = (name.name.as_str(), name.span);
            let methods = checker.method_names(&classes, span);
            if classes.is_empty() {
                messages::primitive_has_no_members(checker.describe(ty)).at(span)
            } else if let Some(method) =
                methods.contains(&name.name).then_some(simple).or(counterpart(simple, &methods))
            {
                missing_parentheses(name, method)
            } else if let Some(subclass) = checker.subclass_with_member(&classes, simple) {
                messages::member_of_subclass(checker.describe(ty), simple, subclass).at(span)
            } else {
                let mut candidates = checker.field_names(&classes, span);
                candidates.extend(checker.element_type(ty).map(|_| Name::new_static("length")));
                suggest_nearest(messages::unknown_member(checker.describe(ty), simple).at(span), simple, candidates)
            }
        });
    }

    fn subclass_with_member(&mut self, classes: &[ClassId], name: &str) -> Option<Name> {
        let found = (0..self.classes.len() as u32).map(ClassId).find(|&class| {
            if self.is_library_class(class) || self[class].declaration.is_none() || self[class].form == Form::Program {
                return false;
            }
            let members = self.members(class);
            let methods: &[MethodId] = members.methods_named(name);
            (!methods.is_empty() || members.field_by_name.contains_key(name))
                && classes.iter().any(|&base| self.is_subclass(class, base))
        })?;
        Some(self[found].name.clone())
    }
}

fn turn_left_for(name: &str) -> Option<&'static str> {
    TURNS_RIGHT.iter().find(|(right, _)| name.eq_ignore_ascii_case(right)).map(|(_, left)| *left)
}

/// Strings have a `length()` and collections a `size()`.
fn counterpart(name: &str, methods: &[Name]) -> Option<&'static str> {
    let other = [("length", "size"), ("size", "length")].into_iter().find(|(each, _)| *each == name)?.1;
    methods.iter().any(|method| method == other).then_some(other)
}

fn missing_parentheses(name: &Identifier, method: &str) -> Problem {
    messages::missing_parentheses(method).at(name.span).fix(name.span, format!("{method}()"))
}
