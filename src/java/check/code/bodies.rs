//! Whole bodies of methods and constructors, from their parameters to flow analysis.

use std::rc::Rc;

use crate::java::check::Checker;
use crate::java::check::flow::{self, BlankFinal, Duties};
use crate::java::check::symbols::{Access, FieldSource, Form, MethodSource};
use crate::java::check::typed::{self, Block, Body, Expression, Statement};
use crate::java::check::types::{ClassId, LocalId, MethodId, Type};
use crate::java::syntax;
use crate::java::syntax::tree::{
    self, ClassKind, ExpressionKind, Identifier, MethodBody, Modifier, Name, StatementKind,
};
use crate::source::{SourceFile, Span};

use super::frame::Frame;

impl<'a> Checker<'a> {
    /// A class inside a body is checked at once, while the locals that it may read are visible.
    pub fn check_or_build_class(&mut self, class: ClassId) {
        if !self.is_library_class(class) {
            return self.check_class(class);
        }
        let members = self.members(class);
        for &method in members.static_initialiser.iter().chain(&members.instance_initialiser).chain(&members.methods) {
            self.checked_body(method);
        }
        self.nested_classes(class).into_iter().for_each(|nested| self.check_or_build_class(nested));
    }

    /// None for a method without one.
    pub fn checked_body(&mut self, method: MethodId) -> Option<Rc<Body>> {
        if self[method].body.is_none() && self.has_budget_at(self[method].span) {
            self.build_body(method);
        }
        self[method].body.clone()
    }

    fn build_body(&mut self, method: MethodId) {
        let (class, span, failures) = (self[method].owner, self[method].span, self.failures.len());
        let source = self[method].source.clone();
        let block = match &source {
            MethodSource::Declared(declaration) => match &declaration.body {
                MethodBody::Parsed(block) if self.is_beside_the_question(block.span) => return,
                MethodBody::Parsed(block) => Some(block),
                MethodBody::Deferred(span) => self.parse_block(*span),
                MethodBody::Absent | MethodBody::Broken => return,
            },
            MethodSource::Implicit { code, .. } => {
                self.occupy(50 * code.len());
                let file = self.sources.add(SourceFile::generated(&self[class].name, code.clone()));
                self.parse_block(Span::new(file, 0..code.len()))
            }
            MethodSource::ImplicitConstructor | MethodSource::Initialiser | MethodSource::Lambda => None,
        };
        let (signature, scope) = (self.signature(method), self.method_scope(method));
        self.frames.push(Frame::new(Some(method), class, scope, self[method].is_static));
        self.frame_mut().result = Some(signature.result.clone());
        self.declare_parameters(method, &signature.parameters);
        let written = block.map_or(&[][..], |block| &block.statements);
        let statements = match source {
            MethodSource::Initialiser => self.initialiser(class),
            _ if self[method].is_constructor() => self.constructor_body(method, written),
            _ => {
                let overridden = self.overridden_generic_methods(method);
                let mut statements = self.entry_casts(&overridden, span);
                statements.extend(self.statements(written));
                statements
            }
        };
        let throws = if matches!(source, MethodSource::Initialiser) {
            self.thrown_by_constructors(method)
        } else {
            signature.throws.clone()
        };
        self.finish_body(
            method,
            Block { statements, span: block.map_or(span.before(), |block| block.span) },
            &throws,
            failures,
        );
    }

    fn parse_block(&mut self, span: Span) -> Option<&'a tree::Block> {
        let parsed = syntax::parse_deferred(span, self.sources.get(span.file).text());
        parsed.map(|block| &*self.trees.blocks.alloc(block)).map_err(|problem| self.report(problem)).ok()
    }

    fn declare_parameters(&mut self, method: MethodId, types: &[Type]) {
        let (class, span) = (self[method].owner, self[method].span);
        let written = match (&self[method].source, self[class].declaration) {
            (MethodSource::Declared(declaration), _) => self.written_parameters(declaration, class),
            (MethodSource::ImplicitConstructor, Some(record)) => &record.components,
            _ => &[],
        };
        for (index, ty) in types.iter().enumerate() {
            let name = match (&self[method].source, written.get(index)) {
                (_, Some(parameter)) => parameter.name.clone(),
                (MethodSource::Implicit { parameters, .. }, _) => Identifier { name: parameters[index].clone(), span },
                _ => Identifier { name: Name::default(), span },
            };
            self.declare_local(
                &name,
                ty.clone(),
                written.get(index).is_some_and(|each| each.modifiers.has(Modifier::Final)),
            );
        }
    }

    fn overridden_generic_methods(&mut self, method: MethodId) -> Vec<MethodId> {
        let takes_class =
            self.signature(method).parameters.iter().any(|ty| ty.primitive().is_none() && !ty.is_object());
        let can_override = !self[method].is_static && self[method].access != Access::Private;
        if takes_class && can_override { self.overridden_by(method) } else { Vec::new() }
    }

    /// A caller that knows the method by one of `overridden` may have passed any object. javac's bridges cast it, too.
    pub(super) fn entry_casts(&mut self, overridden: &[MethodId], span: Span) -> Vec<Statement> {
        let mut casts = Vec::new();
        for index in 0..self.frame().locals.len() {
            let parameter = self.local_node(LocalId(index as u32), span);
            let own = self.erasure(&parameter.ty);
            let differs = |&method: &MethodId| {
                let inherited = self.signature(method).parameters[index].clone();
                self.erasure(&inherited) != own
            };
            if !own.is_object() && overridden.iter().any(differs) {
                casts.push(self.checked_cast(parameter, own).into_statement());
            }
        }
        casts
    }

    fn constructor_body(&mut self, constructor: MethodId, written: &'a [tree::Statement]) -> Vec<Statement> {
        let (class, span) = (self[constructor].owner, self[constructor].span);
        let explicit = written.iter().enumerate().find_map(|(index, statement)| match &statement.kind {
            StatementKind::Expression(tree::Expression {
                kind: ExpressionKind::ConstructorCall { is_super, outer, arguments },
                span,
            }) => Some((
                *is_super,
                outer.as_deref(),
                Some(arguments.as_slice()),
                *span,
                &written[..index],
                &written[index + 1..],
            )),
            _ => None,
        });
        let (is_super, outer, arguments, call_span, prologue, rest) =
            explicit.unwrap_or((true, None, None, span, &[], written));
        let mut statements = self.prologue(prologue);
        let mut steps =
            match self.delegations.get(&constructor).copied().filter(|_| self[class].form == Form::Anonymous) {
                Some(inherited) => {
                    let arguments = (0..self.frame().locals.len() as u32)
                        .map(|index| self.local_node(LocalId(index), span))
                        .collect();
                    vec![self.lowered_call(inherited, Some(self.this_node(span)), arguments, span)]
                }
                None => self.constructor_call(is_super, outer, arguments, call_span),
            };
        steps.retain(|step| !self.constructs_plain_object(step));
        if let Some(initialiser) = self.members(class).instance_initialiser.filter(|_| is_super) {
            self.note_call(initialiser, call_span);
            let call = typed::Call {
                method: initialiser,
                receiver: Some(self.this_node(call_span)),
                is_virtual: false,
                arguments: Vec::new(),
                name_span: call_span,
            };
            steps.push(typed::ExpressionKind::Call(Box::new(call)).typed(Type::Void, call_span));
        }
        let hoisted = self.frame_mut().hoisted.split_off(0);
        statements.extend(hoisted.into_iter().map(|local| typed::StatementKind::Declare(local, None).at(span)));
        statements.extend(steps.into_iter().map(Expression::into_statement));
        statements.extend(self.statements(rest));
        if self[class].kind == ClassKind::Record
            && self[constructor].declaration().is_none_or(|declaration| declaration.is_compact)
        {
            statements.extend(self.store_components(class, span));
        }
        statements
    }

    /// The statements in front of `super(…)` or `this(…)`. They may set the object's own fields, and not use it.
    fn prologue(&mut self, written: &'a [tree::Statement]) -> Vec<Statement> {
        let result = self.frame_mut().result.take();
        self.frame_mut().is_unconstructed = true;
        let statements = self.statements(written);
        (self.frame_mut().result, self.frame_mut().is_unconstructed) = (result, false);
        statements
    }

    /// `Object`'s constructor does nothing, and nearly every object would call it.
    fn constructs_plain_object(&self, step: &Expression) -> bool {
        matches!(&step.kind, typed::ExpressionKind::Call(call) if self[call.method].owner == Type::OBJECT_CLASS)
    }

    fn store_components(&mut self, record: ClassId, span: Span) -> Vec<Statement> {
        let mut fields = self.members(record).fields.clone();
        fields.retain(|&field| matches!(self[field].source, FieldSource::Component(_)));
        let store = |(index, field)| {
            self.own_field(field, span).assigned(self.local_node(LocalId(index), span)).into_statement()
        };
        (0..).zip(fields).map(store).collect()
    }

    /// Ends the frame. `failures` is their count from before it began.
    pub(super) fn finish_body(&mut self, method: MethodId, block: Block, throws: &[Type], failures: usize) {
        let Some(frame) = self.frames.pop() else { return };
        let body = Body { locals: frame.locals, parameter_count: self.signature(method).parameters.len(), block };
        let is_sound = self.failures.len() == failures && !self.signature(method).result.is_unknown();
        self.report_uncaught(method, frame.thrown, throws);
        if !self.is_library_code(body.block.span) {
            let duties = self.duties(method);
            let state_bytes = (body.locals.len() + duties.blank_finals.len()) / 4;
            self.spend(
                (body.block.span.range().len() / 16).saturating_mul(state_bytes / 256 + duties.blank_finals.len() / 32),
            );
            self.occupy(frame.waiting_ways.saturating_mul(state_bytes));
            let assigned = match is_sound && self.has_budget_at(self[method].span) {
                true => flow::analyse(&body, &duties, &mut self.problems),
                false => duties.blank_finals.iter().map(|blank| blank.field).collect(),
            };
            if matches!(self[method].source, MethodSource::Initialiser) && !self[method].is_static {
                self[frame.class].assigned_early = assigned;
                self.unsound_initialisers.extend((!is_sound).then_some(frame.class));
            }
        }
        self[method].body = Some(Rc::new(body));
    }

    fn duties(&mut self, method: MethodId) -> Duties {
        let (class, is_static) = (self[method].owner, self[method].is_static);
        let is_initialiser = matches!(self[method].source, MethodSource::Initialiser);
        let initialises =
            is_initialiser || (self[method].is_constructor() && !self.unsound_initialisers.contains(&class));
        let delegates = self.delegations.contains_key(&method);
        let fields = if initialises { self.members(class).fields.clone() } else { Vec::new() };
        self.spend(fields.len() / 4);
        let blank =
            fields.into_iter().filter(|&field| self[field].is_blank_final() && self[field].is_static == is_static);
        let blank_finals = blank
            .map(|field| BlankFinal {
                field,
                name: self[field].name.clone(),
                span: self[field].span,
                already_assigned: !is_initialiser && (delegates || self[class].assigned_early.contains(&field)),
            })
            .collect();
        Duties {
            name: self[method].name.clone(),
            returns_value: self.signature(method).result != Type::Void,
            result: self[method].declaration().and_then(|declaration| Some(declaration.result.as_ref()?.span)),
            blank_finals,
            must_assign: is_static || !is_initialiser || self[class].form == Form::Anonymous,
        }
    }
}
