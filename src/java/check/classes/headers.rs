//! A class's supertypes and the bounds of type parameters.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::java::check::symbols::{Ancestry, Form, Header, Lazy, Scope};
use crate::java::check::types::{ClassId, Type, VariableId};
use crate::java::check::{Checker, messages};
use crate::java::syntax::FileKind;
use crate::java::syntax::tree::{self, ClassKind, Modifier};

/// Keeps the tables of inherited members small whatever a program declares.
const MOST_SUPERTYPES: usize = 250;

impl Checker<'_> {
    /// Empty while it is being worked out, so that a class that needs itself ends the search.
    pub fn header(&mut self, class: ClassId) -> Rc<Header> {
        match &self[class].header {
            Lazy::Done(header) => return header.clone(),
            Lazy::Underway => return Rc::default(),
            Lazy::Untouched => self[class].header = Lazy::Underway,
        }
        self.open_headers += 1;
        let header = Rc::new(self.read_header(class));
        self.open_headers -= 1;
        self[class].header = Lazy::Done(header.clone());
        if let Some(declaration) = self[class].declaration {
            let (variables, scope) = (self[class].own_parameters().to_vec(), self[class].scope.clone());
            self.read_bounds(&declaration.type_parameters, &variables, &scope);
        }
        header
    }

    /// Gives an anonymous class or a lambda its one supertype.
    pub fn set_only_supertype(&mut self, class: ClassId, supertype: Type) {
        let header = match supertype.class().is_some_and(|base| self[base].is_interface()) {
            true => Header { superclass: Some(Type::object()), interfaces: vec![supertype], has_gap: false },
            false => Header { superclass: Some(supertype), ..Header::default() },
        };
        self[class].header = Lazy::Done(Rc::new(header));
    }

    fn read_header(&mut self, class: ClassId) -> Header {
        let mut header = Header::default();
        let Some(declaration) = self[class].declaration else { return header };
        let extends_class = declaration.kind != ClassKind::Interface;
        let written = declaration.extends.iter().map(|ty| (ty, extends_class));
        for (written, wants_class) in written.chain(declaration.implements.iter().map(|ty| (ty, false))) {
            match self.read_supertype(class, written, wants_class) {
                Some(ty) if wants_class => header.superclass = Some(ty),
                Some(ty) if header.interfaces.iter().any(|each| each.class() == ty.class()) => {
                    self.report(messages::repeated_interface(self.describe(&ty)).at(written.span));
                }
                Some(ty) => header.interfaces.push(ty),
                None => header.has_gap = true,
            }
        }
        if header.superclass.is_none() && extends_class && class != Type::OBJECT_CLASS {
            header.superclass = Some(self.implicit_superclass(class));
        }
        header
    }

    fn implicit_superclass(&mut self, class: ClassId) -> Type {
        match self[class].kind {
            ClassKind::Enum => Type::Class(self.core_class("java.lang.Enum"), Rc::new([Type::plain(class)])),
            ClassKind::Record => self.core_type("java.lang.Record"),
            _ if self.is_imperative_program(class) => self.core_type("de.hamster.debugger.model.IHamster"),
            _ => Type::object(),
        }
    }

    pub fn is_imperative_program(&self, class: ClassId) -> bool {
        self[class].form == Form::Program && self[self[class].scope.unit].kind == FileKind::Imperative
    }

    fn read_supertype(&mut self, class: ClassId, written: &tree::Type, wants_class: bool) -> Option<Type> {
        let ty = self.resolve_type(written, &self[class].scope.clone());
        let name = self.describe(&ty);
        let message = match ty.class() {
            None if ty.is_unknown() => return None,
            None => messages::not_extendable(name),
            Some(_) if ty.parts().iter().any(Type::is_wildcard) => messages::wildcard_not_allowed(),
            Some(base) if wants_class && self[base].is_interface() => messages::extends_interface(name),
            Some(base) if !wants_class && !self[base].is_interface() => messages::not_an_interface(name),
            Some(base) if self[base].is_final() => messages::extends_final(name),
            Some(base) if self.is_reserved_base(base) && !self.is_library_class(class) => {
                messages::not_extendable(name)
            }
            Some(base) if self.is_sealed_against(base, class) => messages::not_permitted(&self[class].name, name),
            Some(_) if self.open_headers > MOST_SUPERTYPES && !self.is_library_class(class) => {
                messages::too_many_supertypes(MOST_SUPERTYPES)
            }
            Some(base) => match self.classes_above(base) {
                above if above.contains(&class) => messages::cyclic_inheritance(&self[class].name),
                above if above.len() > MOST_SUPERTYPES => messages::too_many_supertypes(MOST_SUPERTYPES),
                _ => return Some(ty),
            },
        };
        self.report(message.at(written.span));
        None
    }

    fn is_reserved_base(&self, base: ClassId) -> bool {
        matches!(self[base].binary_name.as_str(), "java.lang.Enum" | "java.lang.Record")
    }

    fn is_sealed_against(&self, base: ClassId, class: ClassId) -> bool {
        let Some(declaration) = self[base].declaration.filter(|_| self[base].is_marked(Modifier::Sealed)) else {
            return false;
        };
        let names_class = |ty: &tree::Type| matches!(&ty.kind, tree::TypeKind::Named(path) if path.last().is_some_and(|last| last.name.name == self[class].name));
        match declaration.permits.as_slice() {
            [] => self[base].scope.unit != self[class].scope.unit,
            permits => !permits.iter().any(names_class),
        }
    }

    /// The class and its supertypes, nearest first. Unlike [`Self::ancestry`] it may be asked while headers are read.
    pub fn classes_above(&mut self, class: ClassId) -> Vec<ClassId> {
        let (mut found, mut seen, mut next) = (vec![class], FxHashSet::default(), 0);
        while let Some(&current) = found.get(next) {
            found.extend(self.header(current).supertypes().filter_map(Type::class).filter(|&base| seen.insert(base)));
            next += 1;
        }
        self.spend(found.len());
        found
    }

    pub fn read_bounds(&mut self, written: &[tree::TypeParameter], variables: &[VariableId], scope: &Scope) {
        for (index, (parameter, &variable)) in written.iter().zip(variables).enumerate() {
            self.spend(index / 4);
            if !self.has_budget() {
                return;
            }
            if written[..index].iter().any(|earlier| earlier.name.name == parameter.name.name) {
                self.report(messages::duplicate_class(&parameter.name.name).at(parameter.name.span));
            }
            for bound in &parameter.bounds {
                let ty = self.resolve_argument(bound, scope);
                let mut chain = std::iter::successors(Some(&ty), |ty| match ty {
                    Type::Variable(next) => self[*next].upper.first(),
                    _ => None,
                });
                let is_further = !self[variable].upper.is_empty();
                if chain.any(|each| *each == Type::Variable(variable)) {
                    self.report(messages::cyclic_inheritance(&parameter.name.name).at(bound.span));
                } else if matches!(ty, Type::Array(_)) || (is_further && matches!(ty, Type::Variable(_))) {
                    self.report(messages::not_extendable(self.describe(&ty)).at(bound.span));
                } else {
                    self[variable].upper.push(ty);
                }
            }
        }
    }

    pub fn superclass(&mut self, class: ClassId) -> Option<ClassId> {
        self.header(class).superclass.as_ref().and_then(Type::class)
    }

    pub fn ancestry(&mut self, class: ClassId) -> Rc<Ancestry> {
        if let Some(ancestry) = &self[class].ancestry {
            return ancestry.clone();
        }
        let header = self.header(class);
        let mut classes = vec![(class, self.own_type(class).parts().into())];
        let mut seen = FxHashSet::default();
        let mut has_gap = header.has_gap;
        let object = self[class].is_interface().then(Type::object);
        for supertype in header.supertypes().chain(&object) {
            let Some(base) = supertype.class() else { continue };
            let above = self.ancestry(base);
            has_gap |= above.has_gap;
            for (ancestor, arguments) in above.classes.iter().filter(|(ancestor, _)| seen.insert(*ancestor)) {
                classes.push((*ancestor, self.inherit_arguments(arguments, base, supertype.parts())));
            }
        }
        self.occupy(classes.iter().map(|(_, arguments)| 48 + 48 * arguments.len()).sum());
        let ancestry = Rc::new(Ancestry { classes, has_gap });
        self[class].ancestry = Some(ancestry.clone());
        ancestry
    }

    /// Puts `given` for the parameters of `class` in an ancestor's arguments. The ancestors of a raw type are raw.
    pub fn inherit_arguments(&self, arguments: &[Type], class: ClassId, given: &[Type]) -> Rc<[Type]> {
        let parameters = &self[class].parameters;
        if arguments.is_empty() || (given.is_empty() && !parameters.is_empty()) {
            return Rc::default();
        }
        arguments.iter().map(|argument| self.bounded_in_size(argument.substitute(parameters, given))).collect()
    }

    pub fn is_subclass(&mut self, class: ClassId, base: ClassId) -> bool {
        class == base || base == Type::OBJECT_CLASS || self.ancestry(class).classes.iter().any(|each| each.0 == base)
    }
}
