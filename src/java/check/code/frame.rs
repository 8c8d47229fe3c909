//! The body being checked: its locals, and the way from it to enclosing objects and their locals.

use rustc_hash::FxHashMap;

use crate::diagnostic::{Problem, text};
use crate::java::check::budget::NODE_BYTES;
use crate::java::check::inquiry::Target;
use crate::java::check::symbols::{Form, Scope};
use crate::java::check::typed::{Capture, Constant, Expression, ExpressionKind, FieldRole, JumpTarget, Local};
use crate::java::check::types::{ClassId, FieldId, LocalId, MethodId, Type};
use crate::java::check::{Checker, Dialect, messages};
use crate::java::syntax::tree::Modifier;
use crate::java::syntax::tree::{Identifier, Name};
use crate::source::Span;

pub(crate) struct Frame {
    /// None while a field's constant value is worked out.
    pub(super) method: Option<MethodId>,
    pub class: ClassId,
    pub scope: Scope,
    pub is_static: bool,
    /// None in an initialiser, which cannot return.
    pub(super) result: Option<Type>,
    pub(super) locals: Vec<Local>,
    pub(super) facts: Vec<LocalFacts>,
    visible: FxHashMap<Name, LocalId>,
    /// The visible locals in order, each with the one whose name it wrongly took.
    shown: Vec<(LocalId, Option<LocalId>)>,
    /// The variables of patterns, to be declared in front of the statement being checked.
    pub(super) hoisted: Vec<LocalId>,
    pub(super) jumps: Vec<Jump>,
    next_target: u32,
    /// How many jumps there are, for each of which flow analysis keeps a state.
    pub(super) waiting_ways: usize,
    /// The checked exceptions that no `catch` has taken yet.
    pub(super) thrown: Vec<(Type, Span)>,
    /// In the arguments of `this(…)` or `super(…)`.
    pub(super) is_unconstructed: bool,
    /// In an initialiser, the fields declared from this offset on have no value yet.
    pub(super) initialised_up_to: Option<u32>,
}

pub(super) struct LocalFacts {
    pub ty: Type,
    pub constant: Option<Constant>,
    /// For the variable of a `catch`: the checked exceptions that it can hold.
    pub caught: Option<Vec<Type>>,
}

/// A statement that `break`, `continue` or `yield` can name.
pub(super) enum Jump {
    Loop(JumpTarget),
    Switch(JumpTarget),
    Label { name: Identifier, target: JumpTarget, is_on_loop: bool },
    SwitchExpression { target: JumpTarget, wanted: Option<Type> },
}

/// What was visible at the start of a block.
pub(super) struct Mark(usize, Scope);

/// A local of the body being checked, or of one around it.
#[derive(Clone, Copy)]
pub(super) struct Home {
    pub frame: usize,
    pub local: LocalId,
}

impl Frame {
    pub(super) fn new(method: Option<MethodId>, class: ClassId, scope: Scope, is_static: bool) -> Self {
        Self {
            method,
            class,
            scope,
            is_static,
            result: None,
            locals: Vec::new(),
            facts: Vec::new(),
            visible: FxHashMap::default(),
            shown: Vec::new(),
            hoisted: Vec::new(),
            jumps: Vec::new(),
            next_target: 0,
            waiting_ways: 0,
            thrown: Vec::new(),
            is_unconstructed: false,
            initialised_up_to: None,
        }
    }

    pub(super) fn new_target(&mut self) -> JumpTarget {
        self.next_target += 1;
        JumpTarget(self.next_target - 1)
    }

    pub(super) fn mark(&self) -> Mark {
        Mark(self.shown.len(), self.scope.clone())
    }

    pub(super) fn restore(&mut self, Mark(count, scope): Mark) {
        for (local, hidden) in self.shown.split_off(count).into_iter().rev() {
            let name = self.locals[local.index()].name.clone();
            match hidden {
                Some(hidden) => self.visible.insert(name, hidden),
                None => self.visible.remove(&name),
            };
        }
        self.scope = scope;
    }

    pub(super) fn local_named(&self, name: &str) -> Option<LocalId> {
        self.visible.get(name).copied()
    }

    pub fn visible_names(&self) -> impl Iterator<Item = &Name> {
        self.shown.iter().map(|(local, _)| &self.locals[local.index()].name)
    }

    pub fn visible_types(&self) -> impl Iterator<Item = (&Name, &Type)> {
        self.visible_names().zip(self.shown.iter().map(|(local, _)| &self.facts[local.index()].ty))
    }

    /// Where a local of this name was declared whose block has ended.
    pub fn ended_local(&self, name: &str) -> Option<Span> {
        self.locals.iter().rev().find(|local| local.name == name).map(|local| local.span)
    }
}

impl Checker<'_> {
    pub fn frame(&self) -> &Frame {
        self.frames.last().expect("code is checked inside a frame")
    }

    pub(super) fn frame_mut(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("code is checked inside a frame")
    }

    /// The class that `this` means.
    pub fn current_class(&self) -> ClassId {
        self.real_class(self.frame().class)
    }

    pub(super) fn scope(&self) -> Scope {
        self.frame().scope.clone()
    }

    /// Runs `check`, and then forgets the locals and local classes that it declared.
    pub(super) fn in_scope<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.frame().mark();
        let checked = check(self);
        self.frame_mut().restore(mark);
        checked
    }

    /// A local that is not visible yet.
    pub(super) fn new_local(&mut self, name: &Identifier, ty: Type, is_final: bool) -> LocalId {
        self.mention(&name.name, name.span, |_| Target::Local(name.span, ty.clone()));
        let local = Local { name: name.name.clone(), ty: self.runtime_type(&ty), is_final, span: name.span };
        let frame = self.frame_mut();
        frame.locals.push(local);
        frame.facts.push(LocalFacts { ty, constant: None, caught: None });
        LocalId(frame.locals.len() as u32 - 1)
    }

    pub(super) fn temporary(&mut self, ty: Type, span: Span) -> LocalId {
        self.new_local(&Identifier { name: Name::default(), span }, ty, false)
    }

    pub(super) fn declare_local(&mut self, name: &Identifier, ty: Type, is_final: bool) -> LocalId {
        let local = self.new_local(name, ty, is_final);
        self.show_local(local);
        local
    }

    pub(super) fn show_local(&mut self, local: LocalId) {
        let Local { name, span, .. } = self.frame().locals[local.index()].clone();
        if name.is_empty() {
            return;
        }
        // A lambda shares its names with the body around it.
        let sharing = 1 + self.frames.iter().rev().take_while(|frame| self[frame.class].form == Form::Lambda).count();
        let mut frames = self.frames.iter().rev().take(sharing);
        if let Some(first) = frames.find_map(|frame| Some(frame.locals[frame.local_named(&name)?.index()].span)) {
            // With an unknown type it may be no declaration at all, as in `Return n;`.
            if !self.frame().facts[local.index()].ty.is_unknown() {
                self.report(messages::duplicate_variable(&name).at(span).related(first, messages::first_here()));
            }
        }
        let frame = self.frame_mut();
        let hidden = frame.visible.insert(name, local);
        frame.shown.push((local, hidden));
    }

    pub(super) fn local_node(&self, local: LocalId, span: Span) -> Expression {
        ExpressionKind::Local(local).typed(self.frame().facts[local.index()].ty.clone(), span)
    }

    pub fn outer_field(&mut self, class: ClassId) -> Option<FieldId> {
        if self[class].outer_field.is_none() && self[class].has_outer {
            let ty = self.own_type(self[class].enclosing?);
            self[class].outer_field = Some(self.add_generated_field(class, "this$0", ty, FieldRole::Outer));
        }
        self[class].outer_field
    }

    /// The innermost object around the code whose class is wanted; none if something static is in the way.
    pub(super) fn enclosing_object(
        &mut self,
        span: Span,
        mut is_wanted: impl FnMut(&mut Self, ClassId) -> bool,
    ) -> Option<Expression> {
        let around = self.enclosing_classes(self.frame().class);
        let distance = around.iter().position(|&class| is_wanted(self, class))?;
        if self.frame().is_static || around[..distance].iter().any(|&class| !self[class].has_outer) {
            return None;
        }
        self.occupy(distance * NODE_BYTES);
        let mut object = self.this_node(span);
        for &class in &around[..distance] {
            let field = self.outer_field(class)?;
            object = self.field_node(Some(object), field, span);
        }
        Some(object)
    }

    /// The object of `class`, which stands around the code, for the use of its member `name`.
    pub(super) fn object_for(&mut self, class: ClassId, name: &str, span: Span) -> Expression {
        if self.frames.iter().rev().find(|frame| frame.class == class).is_some_and(|frame| frame.is_unconstructed) {
            return self.fail(messages::object_not_ready(name).at(span));
        }
        match self.enclosing_object(span, |_, each| each == class) {
            Some(object) => object,
            None => self.fail(self.without_static(messages::needs_object(name).at(span))),
        }
    }

    /// Offers to delete the `static` of the method around the code. Before Java 25, `main(String[])` has to keep it.
    pub(super) fn without_static(&self, mut problem: Problem) -> Problem {
        let declaration = self.frame().method.and_then(|method| self[method].declaration());
        let is_classic_main = declaration.is_some_and(|it| it.name.name == "main" && !it.parameters.is_empty());
        if is_classic_main && self.dialect == Dialect::Java {
            problem.message.help = Some(text!(
                "Erzeuge mit `new` ein Objekt und nenne es vor dem Punkt, oder mache auch das `static`, was `main` benutzt.",
                "Make an object with `new` and name it in front of a dot, or make what `main` uses `static` too."
            ));
            return problem;
        }
        match declaration.and_then(|method| method.modifiers.find(Modifier::Static)) {
            Some(word) => problem.fix(word, ""),
            None => problem,
        }
    }

    /// Reads a local from wherever the code stands. `counts` is false for a copy that may never be used.
    pub(super) fn read_local(&mut self, home: Home, span: Span, counts: bool) -> Expression {
        if home.frame + 1 == self.frames.len() {
            return self.local_node(home.local, span);
        }
        let is_holder = |checker: &mut Self, class: ClassId| {
            checker[class].home == Some(home.frame) && checker[class].can_capture()
        };
        let holder = self.enclosing_object(span, is_holder);
        let Some((class, object)) = holder.and_then(|object| Some((object.ty.class()?, object))) else {
            let name = self.frames[home.frame].locals[home.local.index()].name.clone();
            return self.fail(messages::needs_object(name).at(span));
        };
        self.spend(self[class].captured.len() / 16);
        if counts && self[class].reads.iter().all(|read| read.local != home.local) {
            self[class].reads.push(Capture { local: home.local, span });
        }
        let field = self.captured_field(class, home);
        self.field_node(Some(object), field, span)
    }

    pub(super) fn captured_field(&mut self, class: ClassId, home: Home) -> FieldId {
        if let Some(&(_, field)) = self[class].captured.iter().find(|(local, _)| *local == home.local) {
            return field;
        }
        let frame = &self.frames[home.frame];
        let (name, ty) = (frame.locals[home.local.index()].name.clone(), frame.facts[home.local.index()].ty.clone());
        let role = if name.is_empty() { FieldRole::Hidden } else { FieldRole::Captured };
        let field = self.add_generated_field(class, &name, ty, role);
        self[class].captured.push((home.local, field));
        field
    }

    /// The values for the copies of locals that a new object of `class` holds.
    pub(super) fn captured_values(&mut self, class: ClassId, span: Span) -> Vec<(FieldId, Expression)> {
        let Some(frame) = self[class].home else { return Vec::new() };
        let captured = self[class].captured.clone();
        self.occupy(captured.len() * NODE_BYTES);
        captured
            .into_iter()
            .map(|(local, field)| (field, self.read_local(Home { frame, local }, span, false)))
            .collect()
    }
}
