//! What a name stands for, as plain data that outlives the checker.

use rustc_hash::FxHashMap;

use super::Target;
use crate::java::check::Checker;
use crate::java::check::symbols::{FieldSource, Form};
use crate::java::check::types::{ClassId, FieldId, MethodId, Type};
use crate::java::syntax::tree::{ClassKind, Name};
use crate::source::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SymbolKind {
    Local,
    Field,
    Method,
    Constructor,
    Class(ClassKind),
    TypeVariable,
    Label,
}

/// Who declares a symbol. The ones that a learner is likeliest to want come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Provenance {
    User,
    Hamster,
    Library,
    /// What every object or every thread has.
    Commonplace,
}

#[derive(Clone, Debug)]
pub(crate) struct Symbol {
    pub name: Name,
    pub kind: SymbolKind,
    pub provenance: Provenance,
    /// The class of a member, or the package of a class. Empty where there is none that was written down.
    pub owner: String,
    /// Of a variable, or of a method's result.
    pub ty: String,
    /// Each with its type and name.
    pub parameters: Vec<String>,
    /// Its name in a user's file.
    pub declaration: Option<Span>,
    /// The declarations that have to keep the same name, such as those that it overrides.
    pub bound_to: Vec<Span>,
    /// Java or the library knows it by its name.
    pub is_fixed: bool,
}

impl Symbol {
    pub(super) fn new(name: Name, kind: SymbolKind, provenance: Provenance) -> Self {
        let (owner, ty) = Default::default();
        Self {
            name,
            kind,
            provenance,
            owner,
            ty,
            parameters: Vec::new(),
            declaration: None,
            bound_to: Vec::new(),
            is_fixed: false,
        }
    }
}

impl Checker<'_> {
    /// All symbols that the user's files name, and those names.
    pub(super) fn resolved_names(&mut self) -> (Vec<Symbol>, Vec<(Span, usize)>) {
        self.mention_declarations();
        let noted = self.inquiry.take().map(|inquiry| inquiry.mentions);
        let mut noted: Vec<_> = noted.into_iter().flatten().collect();
        noted.sort_by_key(|(span, _)| *span);
        let (mut symbols, mut indices) = (Vec::new(), FxHashMap::default());
        let mentions = noted.into_iter().map(|(span, target)| {
            let key = match target {
                Target::Local(declared, _) | Target::TypeVariable(declared) | Target::Label(declared) => {
                    (0, 0, declared)
                }
                Target::Field(field) => (1, field.0, Span::default()),
                Target::Method(method) => (2, method.0, Span::default()),
                Target::Class(class) => (3, class.0, Span::default()),
            };
            let index = indices.entry(key).or_insert_with(|| {
                symbols.push(self.symbol(target));
                symbols.len() - 1
            });
            (span, *index)
        });
        let mentions = mentions.collect();
        (symbols, mentions)
    }

    fn mention_declarations(&mut self) {
        for class in (0..self.classes.len() as u32).map(ClassId) {
            if self.is_library_class(class) || self[class].form == Form::Lambda {
                continue;
            }
            self.mention_class(class, self[class].span);
            let members = self.members(class);
            for &field in &members.fields {
                self.mention(&self[field].name.clone(), self[field].span, |_| Target::Field(field));
            }
            for &method in &members.methods {
                match self[method].is_constructor() {
                    true => self.mention_class(class, self[method].span),
                    false if self[method].declaration().is_some() => self.mention_method(method, self[method].span),
                    false => {}
                }
                self.mention_parameters(method);
            }
        }
    }

    /// A method without a body has no code that would mention them.
    fn mention_parameters(&mut self, method: MethodId) {
        let Some(declaration) = self[method].declaration().filter(|_| self[method].is_abstract) else { return };
        let signature = self.signature(method);
        for (parameter, ty) in declaration.parameters.iter().zip(signature.parameters.iter()) {
            let name = &parameter.name;
            self.mention(&name.name, name.span, |_| Target::Local(name.span, ty.clone()));
        }
    }

    fn symbol(&mut self, target: Target) -> Symbol {
        let declared = |checker: &Self, span, kind| Symbol {
            declaration: Some(span),
            ..Symbol::new(checker.sources.text(span).into(), kind, Provenance::User)
        };
        match target {
            Target::Local(span, ty) => Symbol { ty: self.describe(&ty), ..declared(self, span, SymbolKind::Local) },
            Target::TypeVariable(span) => declared(self, span, SymbolKind::TypeVariable),
            Target::Label(span) => declared(self, span, SymbolKind::Label),
            Target::Class(class) => self.class_symbol(class),
            Target::Field(field) => {
                let accessor =
                    matches!(self[field].source, FieldSource::Component(_)).then(|| self.accessor(field)).flatten();
                let symbol = self.field_symbol(field, None);
                accessor.into_iter().fold(symbol, |symbol, accessor| self.with_bonds(symbol, accessor))
            }
            Target::Method(method) => {
                let symbol = self.method_symbol(method, None);
                self.with_bonds(symbol, method)
            }
        }
    }

    fn accessor(&mut self, component: FieldId) -> Option<MethodId> {
        let members = self.members(self[component].owner);
        members.methods_named(&self[component].name.clone()).iter().copied().find(|&method| self.arity(method) == 0)
    }

    /// Adds what shares its name with the method.
    fn with_bonds(&mut self, mut symbol: Symbol, method: MethodId) -> Symbol {
        if self.is_library_class(self[method].owner) {
            return symbol;
        }
        let components = self[self[method].owner].declaration.map_or(&[][..], |record| &record.components);
        if self.arity(method) == 0
            && let Some(component) = components.iter().find(|each| each.name.name == symbol.name)
        {
            symbol.bound_to.push(*symbol.declaration.get_or_insert(component.name.span));
            symbol.bound_to.push(component.name.span);
        }
        for inherited in self.overridden_by(method) {
            match self.is_library_class(self[inherited].owner) {
                true => symbol.is_fixed = true,
                false => symbol.bound_to.push(self[inherited].span),
            }
        }
        symbol.is_fixed |= self.is_main(method);
        symbol
    }

    fn provenance(&self, class: ClassId) -> Provenance {
        match self[class].binary_name.as_str() {
            _ if !self.is_library_class(class) => Provenance::User,
            "java.lang.Object" | "java.lang.Thread" => Provenance::Commonplace,
            name if name.starts_with("de.hamster.") => Provenance::Hamster,
            _ => Provenance::Library,
        }
    }

    fn member_symbol(&self, name: Name, kind: SymbolKind, owner: ClassId) -> Symbol {
        let class = if self[owner].form == Form::Program { String::new() } else { self.describe_class(owner) };
        Symbol { owner: class, ..Symbol::new(name, kind, self.provenance(owner)) }
    }

    pub(super) fn class_symbol(&self, class: ClassId) -> Symbol {
        let is_written = !self.is_library_class(class) && self[class].form != Form::Program;
        Symbol {
            owner: self[self[class].scope.unit].package.to_string(),
            declaration: is_written.then_some(self[class].span),
            ..Symbol::new(self[class].name.clone(), SymbolKind::Class(self[class].kind), self.provenance(class))
        }
    }

    /// With the type that it has `through` an object of that type.
    pub(super) fn field_symbol(&mut self, field: FieldId, through: Option<&Type>) -> Symbol {
        let ty = match through {
            Some(receiver) => self.field_type_through(receiver, field),
            None => self.field_type(field),
        };
        let field = &self[field];
        let declaration = (!self.is_library_class(field.owner)).then_some(field.span);
        Symbol {
            ty: self.describe(&ty),
            declaration,
            ..self.member_symbol(field.name.clone(), SymbolKind::Field, field.owner)
        }
    }

    pub(super) fn method_symbol(&mut self, method: MethodId, through: Option<&Type>) -> Symbol {
        let owner = self[method].owner;
        let signature = self.signature_through(&through.cloned().unwrap_or_else(|| self.own_type(owner)), method);
        let written = match (self[method].declaration(), self[owner].declaration) {
            (Some(declaration), _) => self.written_parameters(declaration, owner),
            (None, Some(record)) if self[method].is_constructor() => &record.components,
            _ => &[],
        };
        let parameters =
            signature.parameters.iter().enumerate().map(|(index, ty)| match (self.describe(ty), written.get(index)) {
                (ty, Some(each)) if each.is_varargs => format!("{}... {}", ty.trim_end_matches("[]"), each.name.name),
                (ty, Some(each)) => format!("{ty} {}", each.name.name),
                (ty, None) => ty,
            });
        let kind = if self[method].is_constructor() { SymbolKind::Constructor } else { SymbolKind::Method };
        Symbol {
            parameters: parameters.collect(),
            ty: if kind == SymbolKind::Method { self.describe(&signature.result) } else { String::new() },
            declaration: self[method].declaration().filter(|_| !self.is_library_class(owner)).map(|it| it.name.span),
            ..self.member_symbol(self.method_name(method).into(), kind, owner)
        }
    }
}
