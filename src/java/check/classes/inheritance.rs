//! The members that a class has, inherited ones included, and which method overrides which.

use std::rc::Rc;

use crate::java::check::Checker;
use crate::java::check::symbols::{Access, CONSTRUCTOR, Signature};
use crate::java::check::types::{ClassId, FieldId, MethodId, Type};
use crate::java::syntax::tree::{ClassKind, Name};
use crate::source::Span;

impl Checker<'_> {
    /// The nearest field of this name, which may be another class's private one if there is no other.
    pub fn field_named(&mut self, class: ClassId, name: &str, place: Span) -> Option<FieldId> {
        let mut private = None;
        for &(owner, _) in &self.ancestry(class).classes {
            self.spend(1);
            let Some(&field) = self.members(owner).field_by_name.get(name) else { continue };
            match self[field].access {
                access if self.is_hidden(owner, access, name, place) => {}
                Access::Private if owner != class => private = private.or(Some(field)),
                _ => return Some(field),
            }
        }
        private
    }

    /// The methods of this name that nothing in `class` overrides, private ones of superclasses included.
    pub fn methods_named(&mut self, class: ClassId, name: &str) -> Rc<[MethodId]> {
        let key = (class, Name::new(name));
        if let Some(methods) = self.inherited_methods.get(&key) {
            return methods.clone();
        }
        let mut methods = self.members(class).methods_named(name).to_vec();
        if name != CONSTRUCTOR {
            let header = self.header(class);
            let object = self[class].is_interface().then(Type::object);
            for base in header.supertypes().chain(&object).filter_map(Type::class) {
                for &inherited in self.methods_named(base, name).iter() {
                    self.inherit(class, inherited, &mut methods);
                }
            }
        }
        self.occupy(120 + 4 * methods.len());
        let methods: Rc<[MethodId]> = methods.into();
        self.inherited_methods.insert(key, methods.clone());
        methods
    }

    fn inherit(&mut self, class: ClassId, inherited: MethodId, methods: &mut Vec<MethodId>) {
        let owner = self[inherited].owner;
        let from_interface = self[owner].is_interface();
        if !self.has_budget()
            || methods.contains(&inherited)
            || (from_interface && (self[inherited].is_static || self[inherited].access == Access::Private))
        {
            return;
        }
        let Some(index) = methods.iter().position(|&known| self.have_same_signature(class, known, inherited)) else {
            return methods.push(inherited);
        };
        let known = methods[index];
        let known_owner = self[known].owner;
        let takes_its_place = if known_owner == class || !from_interface {
            false
        } else if self[known_owner].is_interface() {
            self.is_subclass(owner, known_owner)
                || (!self.is_subclass(known_owner, owner) && self.narrows_result(class, inherited, known))
        } else {
            // Only a public method of a class stands in for an interface's.
            self[known].access == Access::Private || (self[class].is_interface() && known_owner == Type::OBJECT_CLASS)
        };
        if takes_its_place {
            methods[index] = inherited;
        }
    }

    fn narrows_result(&mut self, class: ClassId, first: MethodId, second: MethodId) -> bool {
        let (first, second) = (self.signature_in(class, first), self.signature_in(class, second));
        first.result != second.result && self.is_subtype(&first.result, &second.result)
    }

    /// A method's signature as a member of `class`.
    pub fn signature_in(&mut self, class: ClassId, method: MethodId) -> Signature {
        self.signature_through(&self.own_type(class), method)
    }

    /// A method's signature on an object of type `receiver`, which has no wildcards.
    pub fn signature_through(&mut self, receiver: &Type, method: MethodId) -> Signature {
        let (signature, owner) = (self.signature(method), self[method].owner);
        let parameters = self[owner].parameters.clone();
        if parameters.is_empty() || self[method].is_static {
            return Signature::clone(&signature);
        }
        match self.arguments_as(receiver, owner) {
            Some(arguments) if !arguments.is_empty() => signature.map(|ty| ty.substitute(&parameters, &arguments)),
            _ => Signature { variables: Rc::default(), ..signature.map(|ty| self.erasure(ty)) },
        }
    }

    /// A field's type on an object of type `receiver`, which has no wildcards.
    pub fn field_type_through(&mut self, receiver: &Type, field: FieldId) -> Type {
        let (ty, owner) = (self.field_type(field), self[field].owner);
        if self[owner].parameters.is_empty() || self[field].is_static {
            return ty;
        }
        match self.arguments_as(receiver, owner) {
            Some(arguments) if !arguments.is_empty() => ty.substitute(&self[owner].parameters, &arguments),
            _ => self.erasure(&ty),
        }
    }

    /// Whether the two, as members of `class`, take the same parameters.
    pub fn have_same_signature(&mut self, class: ClassId, first: MethodId, second: MethodId) -> bool {
        self.spend(1);
        if self.arity(first) != self.arity(second) {
            return false;
        }
        if self.arity(first) == 0 || self.have_same_erasure(first, second) {
            return true;
        }
        // Only the arguments of a generic supertype can make up for different erasures.
        if [first, second]
            .iter()
            .all(|&method| self[method].owner == class || self[self[method].owner].parameters.is_empty())
        {
            return false;
        }
        let (first, second) = (self.signature_in(class, first), self.signature_in(class, second));
        let variables: Vec<_> = first.variables.iter().copied().map(Type::Variable).collect();
        first
            .parameters
            .iter()
            .zip(&second.parameters)
            .all(|(first, other)| self.erasure(first) == self.erasure(&other.substitute(&second.variables, &variables)))
    }

    pub fn have_same_erasure(&mut self, first: MethodId, second: MethodId) -> bool {
        let (first, second) = (self.signature(first), self.signature(second));
        first.parameters.len() == second.parameters.len()
            && first
                .parameters
                .iter()
                .zip(&second.parameters)
                .all(|(first, second)| self.erasure(first) == self.erasure(second))
    }

    /// Whether `method` is in a position to override `inherited`, if their signatures agree.
    pub fn can_override(&mut self, method: MethodId, inherited: MethodId) -> bool {
        let (owner, base) = (self[method].owner, self[inherited].owner);
        match self[inherited].access {
            Access::Private => false,
            Access::Package => self.share_package(owner, base) || self.is_library_class(owner),
            _ => !self.is_own_start_or_stop(method) && !self.predates(method, inherited),
        }
    }

    /// Beginners take these names for their own commands, not knowing that a hamster is a thread.
    pub fn is_own_start_or_stop(&self, method: MethodId) -> bool {
        let method = &self[method];
        matches!(method.name.as_str(), "start" | "stop")
            && self.is_imperative_program(method.owner)
            && method.declaration().is_some_and(|declaration| declaration.parameters.is_empty())
    }

    /// The methods of supertypes that `method` overrides or hides.
    pub fn overridden_by(&mut self, method: MethodId) -> Vec<MethodId> {
        let (class, name) = (self[method].owner, self[method].name.clone());
        let mut found = Vec::new();
        for &(base, _) in self.ancestry(class).classes.iter().skip(1) {
            self.spend(1);
            for &inherited in self.members(base).methods_named(&name) {
                let stays_in_interface = self[base].is_interface() && self[inherited].is_static;
                let is_missing_from_interface = self[class].is_interface() && self[inherited].access != Access::Public;
                if !stays_in_interface
                    && !is_missing_from_interface
                    && self.can_override(method, inherited)
                    && self.have_same_signature(class, method, inherited)
                {
                    found.push(inherited);
                }
            }
        }
        found
    }

    /// What a virtual call of `method` runs on an object of exactly `class`. It may be abstract.
    pub fn dispatch(&mut self, class: ClassId, method: MethodId) -> MethodId {
        let name = self[method].name.clone();
        let mut current = Some(class);
        while let Some(owner) = current {
            self.spend(1);
            for &candidate in self.members(owner).methods_named(&name) {
                let seen_from = if self.is_subclass(owner, self[method].owner) { owner } else { class };
                let overrides = !self[candidate].is_static
                    && self[candidate].access != Access::Private
                    && self.can_override(candidate, method)
                    && self.have_same_signature(seen_from, candidate, method);
                if candidate == method || overrides {
                    return candidate;
                }
            }
            current = self.superclass(owner);
        }
        let candidates = self.methods_named(class, &name);
        let in_interface = candidates.iter().copied().find(|&candidate| {
            self[self[candidate].owner].is_interface() && self.overrides_in_interfaces(class, candidate, method)
        });
        in_interface.or_else(|| self.hidden_default(class, method)).unwrap_or(method)
    }

    /// The library's body for a `@Later` method, where the user's own method of that name hides it.
    fn hidden_default(&mut self, class: ClassId, method: MethodId) -> Option<MethodId> {
        if !self.is_later_method(method) {
            return None;
        }
        let (name, ancestry) = (self[method].name.clone(), self.ancestry(class));
        ancestry.classes.iter().find_map(|&(base, _)| {
            let members = self.members(base);
            members.methods_named(&name).iter().copied().find(|&candidate| {
                !self[candidate].is_abstract
                    && self.is_later_method(candidate)
                    && self.overrides_in_interfaces(class, candidate, method)
            })
        })
    }

    fn overrides_in_interfaces(&mut self, class: ClassId, candidate: MethodId, method: MethodId) -> bool {
        let owner = self[candidate].owner;
        self.have_same_signature(class, candidate, method)
            || (self.is_subclass(owner, self[method].owner) && self.have_same_signature(owner, candidate, method))
    }

    /// The methods that an object of `class` would have no code for.
    pub fn unimplemented_methods(&mut self, class: ClassId) -> Vec<MethodId> {
        let mut missing = Vec::new();
        for &(base, _) in &self.ancestry(class).classes {
            if !self[base].is_abstract() && self[base].kind != ClassKind::Enum {
                continue;
            }
            for &method in &self.members(base).methods {
                if !self[method].is_abstract || (self[class].is_interface() && self.is_method_of_object(method)) {
                    continue;
                }
                self.spend(4 + missing.len() / 64);
                if !self.has_budget() {
                    return missing;
                }
                let implementation = self.dispatch(class, method);
                if self[implementation].is_abstract && !missing.contains(&implementation) {
                    missing.push(implementation);
                }
            }
        }
        missing
    }

    fn is_method_of_object(&mut self, method: MethodId) -> bool {
        let object = self.members(Type::OBJECT_CLASS);
        let same_name = object.methods_named(&self[method].name.clone());
        same_name.iter().any(|&own| self[own].access == Access::Public && self.have_same_erasure(own, method))
    }

    /// The one method of a functional interface.
    pub fn function_method(&mut self, class: ClassId) -> Option<MethodId> {
        if !self[class].is_interface() {
            return None;
        }
        if let Some(&known) = self.function_methods.get(&class) {
            return known;
        }
        let found = match self.unimplemented_methods(class).as_slice() {
            [only] => Some(*only),
            _ => None,
        };
        self.function_methods.insert(class, found);
        found
    }
}
