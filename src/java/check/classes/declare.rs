//! Enters files and classes by name. Nothing inside them is resolved yet.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::java::check::budget::CLASS_BYTES;
use crate::java::check::symbols::{Access, Binding, Class, Form, Lazy, Scope, Unit, UnitId, VariableKind};
use crate::java::check::types::{ClassId, Primitive, Type, VariableId};
use crate::java::check::{Checker, messages};
use crate::java::library;
use crate::java::syntax::tree::{self, ClassKind, Member, Modifier, Name, dotted};
use crate::java::syntax::{self, FileKind};
use crate::source::{Origin, SourceFile, Span};

/// In the order of [`Primitive`].
pub(crate) const BOXES: [(Primitive, &str); 8] = [
    (Primitive::Boolean, "java.lang.Boolean"),
    (Primitive::Byte, "java.lang.Byte"),
    (Primitive::Short, "java.lang.Short"),
    (Primitive::Char, "java.lang.Character"),
    (Primitive::Int, "java.lang.Integer"),
    (Primitive::Long, "java.lang.Long"),
    (Primitive::Float, "java.lang.Float"),
    (Primitive::Double, "java.lang.Double"),
];

pub(super) fn qualified(package: &str, name: &str) -> String {
    if package.is_empty() { name.to_owned() } else { format!("{package}.{name}") }
}

impl<'a> Checker<'a> {
    /// Enters a parsed file, and gives its top-level classes.
    pub fn declare_unit(&mut self, tree: tree::Unit, kind: FileKind, origin: Origin) -> Vec<ClassId> {
        let tree: &'a tree::Unit = self.trees.units.alloc(tree);
        let unit = UnitId(self.units.len());
        let package: Rc<str> = dotted(&tree.package).into();
        self.units.push(Unit {
            tree,
            kind,
            origin,
            package: package.clone(),
            classes: FxHashMap::default(),
            has_lost_imports: false,
        });
        let form = if kind == FileKind::Class { Form::TopLevel } else { Form::Program };
        let mut declared = Vec::new();
        for declaration in &tree.classes {
            if origin == Origin::User && !self.has_budget_at(declaration.name.span) {
                break;
            }
            let full_name = qualified(&package, &declaration.name.name);
            let class = self.declare_class(declaration, form, full_name.clone(), None, &Scope::of_unit(unit), false);
            declared.push(class);
            if form == Form::TopLevel {
                if let Some(earlier) = self[unit].classes.insert(declaration.name.name.clone(), class) {
                    self.report_duplicate_class(class, earlier);
                }
                let first = *self.top_level.entry(full_name).or_default().get_or_insert(class);
                if self[first].scope.unit != unit && origin == Origin::User && !self.is_library_class(first) {
                    let [used, other] = [first, class].map(|each| self.sources.get(self[each].span.file).name());
                    self.report(
                        messages::class_in_two_files(&declaration.name.name, used, other)
                            .at(self[first].span)
                            .warning(),
                    );
                }
            }
        }
        if origin == Origin::User {
            self.unchecked.push_back((unit, declared.clone()));
        }
        declared
    }

    /// A top-level class of the library, which is parsed when it is first named.
    pub fn find_library_class(&mut self, full_name: &str) -> Option<ClassId> {
        if let Some(&known) = self.top_level.get(full_name) {
            return known.filter(|&class| self.is_library_class(class));
        }
        let text = library::source(full_name)?;
        log::trace!("loading {full_name}");
        let file = self.sources.add(SourceFile::library(&format!("{full_name}.java"), text));
        let parsed = syntax::parse_library(file, text);
        parsed.problems.into_iter().for_each(|problem| self.report(problem));
        self.declare_unit(parsed.unit, FileKind::Class, Origin::Library);
        self.top_level.get(full_name).copied().flatten()
    }

    /// A class that the language itself relies on.
    pub fn core_class(&mut self, full_name: &str) -> ClassId {
        self.find_library_class(full_name).unwrap_or_else(|| panic!("the library lacks {full_name}"))
    }

    pub fn core_type(&mut self, full_name: &str) -> Type {
        Type::plain(self.core_class(full_name))
    }

    /// Enters a class and the classes that are its members.
    pub fn declare_class(
        &mut self,
        declaration: &'a tree::Class,
        form: Form,
        binary_name: String,
        enclosing: Option<ClassId>,
        scope: &Scope,
        has_outer: bool,
    ) -> ClassId {
        self.occupy(CLASS_BYTES + 3 * binary_name.len());
        let class = ClassId(self.classes.len() as u32);
        let own = self.declare_variables(&declaration.type_parameters, Some(class));
        let outer_parameters = match enclosing {
            Some(enclosing) if has_outer && form == Form::Member => self[enclosing].parameters.clone(),
            _ => Rc::default(),
        };
        let is_static = declaration.kind != ClassKind::Class || (form == Form::Member && !has_outer);
        let scope = if form == Form::Local { scope.with(Binding::LocalClass(class)) } else { scope.clone() };
        let in_interface = form == Form::Member && enclosing.is_some_and(|outer| self[outer].is_interface());
        let scope = scope.static_if(is_static).with(Binding::Variables(own.clone()));
        self.classes.push(Class {
            name: declaration.name.name.clone(),
            kind: declaration.kind,
            access: Access::of(&declaration.modifiers, if in_interface { Access::Public } else { Access::Package }),
            declaration: Some(declaration),
            boxes: BOXES.iter().find(|(_, name)| *name == binary_name).map(|(primitive, _)| *primitive),
            enclosing,
            has_outer,
            parameters: outer_parameters.iter().chain(own.iter()).copied().collect(),
            outer_parameter_count: outer_parameters.len(),
            ..blank_class(form, binary_name, declaration.name.span, scope, &declaration.members)
        });
        self.declare_nested(class);
        class
    }

    /// Enters an anonymous class or a lambda that stands in the code being checked.
    pub fn declare_nameless(&mut self, form: Form, span: Span, members: &'a [Member]) -> ClassId {
        let binary_name = match form {
            Form::Lambda => format!("{}$$Lambda${}", self[self.current_class()].binary_name, self.classes.len()),
            _ => self.next_local_name(""),
        };
        self.occupy(CLASS_BYTES + 3 * binary_name.len());
        let frame = self.frame();
        self.classes.push(Class {
            enclosing: Some(frame.class),
            has_outer: !frame.is_static,
            home: Some(self.frames.len() - 1),
            ..blank_class(form, binary_name, span, frame.scope.clone(), members)
        });
        let class = ClassId(self.classes.len() as u32 - 1);
        self.declare_nested(class);
        class
    }

    /// `Outer$1`, `Outer$2`, `Outer$1Local`: the names that `getName` shows.
    pub fn next_local_name(&mut self, name: &str) -> String {
        let enclosing = self.current_class();
        let count = self.local_class_counts.entry((enclosing, Name::new(name))).or_default();
        *count += 1;
        let count = *count;
        format!("{}${count}{name}", self[enclosing].binary_name)
    }

    fn declare_nested(&mut self, class: ClassId) {
        let scope = self.body_scope(class);
        for member in self[class].written_members {
            let Member::Class(declaration) = member else { continue };
            if !self.has_budget_at(declaration.name.span) && !self.is_library_class(class) {
                return;
            }
            let name = &declaration.name.name;
            let has_outer = declaration.kind == ClassKind::Class
                && !declaration.modifiers.has(Modifier::Static)
                && !self[class].is_interface();
            let binary_name = format!("{}${name}", self[class].binary_name);
            let nested = self.declare_class(declaration, Form::Member, binary_name, Some(class), &scope, has_outer);
            match self[class].nested.get(name) {
                Some(&earlier) => self.report_duplicate_class(nested, earlier),
                None => drop(self[class].nested.insert(name.clone(), nested)),
            }
        }
    }

    pub fn report_duplicate_class(&mut self, class: ClassId, earlier: ClassId) {
        let problem = messages::duplicate_class(&self[class].name).at(self[class].span);
        self.report(problem.related(self[earlier].span, messages::first_here()));
    }

    pub fn declare_variables(
        &mut self,
        parameters: &[tree::TypeParameter],
        owner: Option<ClassId>,
    ) -> Rc<[VariableId]> {
        parameters
            .iter()
            .map(|each| {
                let variable = self.add_variable(each.name.name.clone(), VariableKind::Parameter(owner));
                self.mention_type_variable(variable, &each.name);
                variable
            })
            .collect()
    }

    /// What a class's members see.
    pub fn body_scope(&self, class: ClassId) -> Scope {
        self[class].scope.with(Binding::Members(class))
    }

    /// The type of `this` in a class.
    pub fn own_type(&self, class: ClassId) -> Type {
        Type::Class(class, self[class].parameters.iter().copied().map(Type::Variable).collect())
    }

    /// The member classes in the order of the text.
    pub fn nested_classes(&self, class: ClassId) -> Vec<ClassId> {
        let mut nested: Vec<_> = self[class].nested.values().copied().collect();
        nested.sort();
        nested
    }
}

fn blank_class<'a>(form: Form, binary_name: String, span: Span, scope: Scope, members: &'a [Member]) -> Class<'a> {
    Class {
        name: Name::default(),
        binary_name,
        span,
        kind: ClassKind::Class,
        form,
        access: Access::Public,
        declaration: None,
        written_members: members,
        boxes: None,
        enclosing: None,
        has_outer: false,
        home: None,
        parameters: Rc::default(),
        outer_parameter_count: 0,
        scope,
        nested: FxHashMap::default(),
        header: Lazy::Untouched,
        ancestry: None,
        members: None,
        outer_field: None,
        captured: Vec::new(),
        reads: Vec::new(),
        assigned_early: Vec::new(),
    }
}
