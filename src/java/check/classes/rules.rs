//! Checks a user's class from its header to its last body.

use rustc_hash::FxHashMap;

use crate::java::check::symbols::{CONSTRUCTOR, Form};
use crate::java::check::types::{ClassId, MethodId};
use crate::java::check::{Checker, hints, messages};
use crate::java::syntax::tree::{self, ClassKind, Member, MethodBody, Modifier};

impl Checker<'_> {
    pub fn check_class(&mut self, class: ClassId) {
        if !self.has_budget_at(self[class].span) {
            return;
        }
        self.check_class_header(class);
        self.check_fields(class);
        let members = self.members(class);
        for &method in &members.methods {
            if self.has_budget()
                && let Some(declaration) = self[method].declaration()
            {
                self.check_method_header(method, declaration);
            }
        }
        self.check_duplicate_methods(class);
        self.check_inherited_methods(class);

        // Constructors need to know which final fields the initialisers have assigned.
        let initialisers = members.static_initialiser.into_iter().chain(members.instance_initialiser);
        for method in initialisers.chain(members.methods.iter().copied()) {
            self.checked_body(method);
        }
        self.check_constructor_cycles(class);
        for nested in self.nested_classes(class) {
            self.check_class(nested);
        }
    }

    fn check_class_header(&mut self, class: ClassId) {
        let header = self.header(class);
        let Some(declaration) = self[class].declaration else { return };
        self.check_class_modifiers(class, &declaration.modifiers);
        let (name, span) = (&declaration.name.name, declaration.name.span);
        let around = self.enclosing_classes(class);
        if let Some(&outer) =
            around[1..].iter().find(|&&outer| self[outer].name == *name && self[outer].form != Form::Program)
        {
            self.report_duplicate_class(class, outer);
        }
        let extends_sealed =
            header.supertypes().filter_map(|ty| ty.class()).any(|base| self[base].is_marked(Modifier::Sealed));
        let says_how = self[class].is_final()
            || [Modifier::Sealed, Modifier::NonSealed].iter().any(|&each| self[class].is_marked(each));
        if extends_sealed && !says_how {
            self.report(messages::sealed_needs_modifier(name).at(span));
        }
        for permitted in &declaration.permits {
            self.resolve_type(permitted, &self[class].scope.clone());
        }
        let claims_function = declaration.modifiers.annotations.iter().find(|each| each.name == "FunctionalInterface");
        if let Some(claim) = claims_function.filter(|_| !header.has_gap && self.function_method(class).is_none()) {
            self.report(messages::not_a_function_type(name).at(claim.span));
        }
        if !declaration.type_parameters.is_empty()
            && header.superclass.as_ref().is_some_and(|base| self.is_throwable(base))
        {
            self.report(messages::generic_exception().at(span));
        }
    }

    fn check_fields(&mut self, class: ClassId) {
        for member in self[class].written_members {
            match member {
                Member::Field(variables) => {
                    self.check_field_modifiers(class, &variables.modifiers);
                    if self[class].kind == ClassKind::Record && !variables.modifiers.has(Modifier::Static) {
                        self.report(messages::field_in_record().at(variables.ty.span));
                    }
                }
                Member::Initialiser { block, .. } if self[class].is_interface() => {
                    self.report(messages::not_in_interface().at(block.span));
                }
                _ => {}
            }
        }
        let members = self.members(class);
        for &field in &members.fields {
            self.field_constant(field);
            self.field_type(field);
            let first = members.field_by_name[&self[field].name];
            if first != field {
                let problem = messages::duplicate_variable(&self[field].name).at(self[field].span);
                self.report(problem.related(self[first].span, messages::first_here()));
            }
        }
    }

    fn check_method_header(&mut self, method: MethodId, declaration: &tree::Method) {
        let (class, name, span) = (self[method].owner, &declaration.name.name, declaration.name.span);
        let signature = self.signature(method);
        self.check_method_modifiers(method, &declaration.modifiers);
        declaration.parameters.iter().for_each(|parameter| self.check_local_modifiers(&parameter.modifiers));
        for (ty, written) in signature.throws.iter().zip(&declaration.throws) {
            self.require_throwable(ty, written.span);
        }
        let has_body = !matches!(declaration.body, MethodBody::Absent);
        let in_interface = self[class].is_interface();
        let may_have_body =
            [Modifier::Default, Modifier::Static, Modifier::Private].iter().any(|&each| self[method].is_marked(each));
        let problem = if declaration.is_compact && self[class].kind != ClassKind::Record {
            messages::missing_parameter_list(name).at(span).fix(span.after(), "()")
        } else if declaration.result.is_none() && !self[method].is_constructor() {
            match self[class].form {
                Form::Program | Form::Anonymous => {
                    messages::missing_result_type(name).at(span).fix(span.before(), "void ")
                }
                _ => {
                    let problem = messages::misnamed_constructor(name, &self[class].name).at(span);
                    match hints::nearest(name, [self[class].name.clone()]) {
                        Some(class) => problem.fix(span, class.as_str()),
                        None => problem,
                    }
                }
            }
        } else if self[method].is_constructor() && in_interface {
            messages::not_in_interface().at(span)
        } else if self[method].is_marked(Modifier::Native) {
            messages::unsupported_native(name).at(span).unsupported()
        } else if has_body && self[method].is_abstract {
            messages::abstract_with_body(name).at(span)
        } else if has_body && in_interface && !may_have_body {
            messages::body_in_interface(name).at(span)
        } else if !has_body && (!self[method].is_abstract || (in_interface && may_have_body)) {
            messages::missing_body(name).at(span)
        } else if self[method].is_abstract && !self[class].is_abstract() && self[class].kind != ClassKind::Enum {
            messages::abstract_in_concrete_class(name).at(span)
        } else {
            if !self[method].is_constructor() {
                self.check_overriding(method, declaration);
            }
            return;
        };
        self.report(problem);
    }

    fn check_duplicate_methods(&mut self, class: ClassId) {
        let mut seen = FxHashMap::default();
        for &method in &self.members(class).methods {
            let signature = self.signature(method);
            if signature.parameters.iter().any(|ty| ty.is_unknown()) {
                continue;
            }
            let erased: Vec<_> = signature.parameters.iter().map(|ty| self.runtime_type(ty)).collect();
            let first = *seen.entry((self[method].name.clone(), erased)).or_insert(method);
            if first != method {
                let (name, other) = (self.describe_method(method), self.describe_method(first));
                let message =
                    if name == other { messages::duplicate_method(name) } else { messages::same_erasure(name, other) };
                self.report(message.at(self[method].span).related(self[first].span, messages::first_here()));
            }
        }
    }

    fn check_constructor_cycles(&mut self, class: ClassId) {
        let members = self.members(class);
        let constructors = members.methods_named(CONSTRUCTOR);
        self.spend(constructors.len().saturating_mul(self.delegations.len().min(constructors.len())));
        if !self.has_budget() {
            return;
        }
        let is_cyclic = |&start: &MethodId| {
            let chain = std::iter::successors(self.delegations.get(&start), |next| self.delegations.get(next));
            chain.take(constructors.len()).any(|&reached| reached == start)
        };
        if let Some(constructor) = constructors.iter().copied().find(is_cyclic) {
            self.report(messages::constructor_cycle().at(self[constructor].span));
        }
    }
}
