//! `throw`, `try` in every form, and the rule that checked exceptions are caught or declared.

use crate::java::check::typed::{
    Block, Capture, Catch, Expression, ExpressionKind, FieldRole, Statement, StatementKind,
};
use crate::java::check::types::{LocalId, MethodId, Type};
use crate::java::check::{Checker, flow, messages};
use crate::java::syntax::tree::{self, Identifier, Modifier};
use crate::source::Span;

use super::shape;

const THROWABLE: &str = "java.lang.Throwable";

impl<'a> Checker<'a> {
    /// Asks by name, which loads no class that the type does not need anyway.
    fn descends_from(&mut self, ty: &Type, names: &[&str]) -> bool {
        self.classes_of(ty).into_iter().any(|class| {
            let ancestry = self.ancestry(class);
            ancestry.has_gap
                || ancestry.classes.iter().any(|(ancestor, _)| names.contains(&self[*ancestor].binary_name.as_str()))
        })
    }

    pub fn is_throwable(&mut self, ty: &Type) -> bool {
        self.descends_from(ty, &[THROWABLE])
    }

    fn is_checked(&mut self, ty: &Type) -> bool {
        self.is_throwable(ty) && !self.descends_from(ty, &["java.lang.RuntimeException", "java.lang.Error"])
    }

    pub fn require_throwable(&mut self, ty: &Type, span: Span) -> bool {
        let is_throwable = self.is_throwable(ty);
        if !is_throwable && !matches!(ty, Type::Unknown | Type::Null) {
            self.report(messages::not_throwable(self.describe(ty)).at(span));
        }
        is_throwable
    }

    /// Whether the exception is checked and none of `declared` covers it.
    pub fn needs_declaring(&mut self, thrown: &Type, declared: &[Type]) -> bool {
        self.is_checked(thrown) && !declared.iter().any(|each| self.attempt(|checker| checker.is_subtype(thrown, each)))
    }

    pub(super) fn note_thrown(&mut self, ty: Type, span: Span) {
        if !self.is_library_code(span) && self.is_checked(&ty) {
            self.frame_mut().thrown.push((ty, span));
        }
    }

    /// Reports each kind of exception once, where the body first lets it out.
    pub(super) fn report_uncaught(&mut self, method: MethodId, thrown: Vec<(Type, Span)>, declared: &[Type]) {
        let mut covered = declared.to_vec();
        for (ty, span) in thrown {
            if self.needs_declaring(&ty, &covered) {
                let name = self.describe(&ty);
                let can_declare = self[method].declaration().is_some() && self.overridden_by(method).is_empty();
                self.report(
                    if can_declare {
                        messages::uncaught_exception(name)
                    } else {
                        messages::exception_must_be_caught(name)
                    }
                    .at(span),
                );
                covered.push(ty);
            }
        }
    }

    pub(super) fn throw_statement(&mut self, written: &'a tree::Expression, span: Span) -> StatementKind {
        let value = self.value(written);
        self.require_throwable(&value.ty, written.span);
        let rethrown = match value.kind {
            ExpressionKind::Local(local) => self.frame().facts[local.index()].caught.clone(),
            _ => None,
        };
        rethrown.unwrap_or_else(|| vec![value.ty.clone()]).into_iter().for_each(|ty| self.note_thrown(ty, span));
        StatementKind::Throw(value)
    }

    pub(super) fn try_statement(
        &mut self,
        resources: &'a [tree::Statement],
        body: &'a tree::Block,
        catches: &'a [tree::Catch],
        finally: Option<&'a tree::Block>,
    ) -> StatementKind {
        let (earlier, failures) = (self.frame().thrown.len(), self.failures.len());
        let body = self.in_scope(|checker| checker.with_resources(resources, body));
        let is_whole = self.failures.len() == failures;
        let mut open = self.frame_mut().thrown.split_off(earlier);
        let thrown: Vec<_> = open.iter().map(|(ty, _)| ty.clone()).collect();
        let mut caught = Vec::new();
        let catches: Vec<_> =
            catches.iter().map(|catch| self.catch(catch, is_whole.then_some(&thrown), &mut caught)).collect();
        open.retain(|(ty, _)| self.needs_declaring(ty, &caught));
        self.frame_mut().thrown.splice(earlier..earlier, open);
        if finally.is_some_and(|finally| shape::never_completes(&finally.statements)) {
            self.frame_mut().thrown.truncate(earlier);
        }
        match finally.map(|finally| self.block(finally)) {
            None if catches.is_empty() => StatementKind::Block(body),
            finally => StatementKind::Try { body, catches, finally },
        }
    }

    /// `thrown` is what the `try` block can throw, if it had no errors. `caught` is what earlier clauses take.
    fn catch(&mut self, written: &'a tree::Catch, thrown: Option<&Vec<Type>>, caught: &mut Vec<Type>) -> Catch {
        self.check_local_modifiers(&written.modifiers);
        let mut held = thrown.cloned().unwrap_or_default();
        held.retain(|ty| self.needs_declaring(ty, caught));
        let mut types = Vec::new();
        for ty in &written.types {
            let resolved = self.resolve_type(ty, &self.scope());
            let is_valid = self.require_throwable(&resolved, ty.span)
                && self.check_caught(&resolved, thrown, caught, &types, ty.span);
            types.push(if is_valid { resolved } else { Type::Unknown });
        }
        caught.extend(types.iter().cloned());
        let held = held.iter().flat_map(|thrown| types.iter().map(move |ty| (thrown, ty)));
        let held = held.filter_map(|(thrown, ty)| {
            [(thrown, ty), (ty, thrown)].into_iter().find(|(sub, sup)| self.is_subtype(sub, sup))
        });
        let held = held.map(|(narrower, _)| narrower.clone()).collect();
        let (ty, is_final) = (self.common_supertype(&types), types.len() > 1 || written.modifiers.has(Modifier::Final));
        self.in_scope(|checker| {
            let local = checker.declare_local(&written.name, ty, is_final);
            checker.frame_mut().facts[local.index()].caught = Some(held);
            Catch { classes: types.iter().filter_map(Type::class).collect(), local, body: checker.block(&written.body) }
        })
    }

    fn check_caught(
        &mut self,
        ty: &Type,
        thrown: Option<&Vec<Type>>,
        caught: &[Type],
        beside: &[Type],
        span: Span,
    ) -> bool {
        let name = self.describe(ty);
        let is_general = ty
            .class()
            .is_some_and(|class| [THROWABLE, "java.lang.Exception"].contains(&self[class].binary_name.as_str()));
        let is_related =
            |checker: &mut Self, other: &Type| checker.is_subtype(other, ty) || checker.is_subtype(ty, other);
        let message = if ty.class().is_none() {
            messages::type_variable_at_run_time(name)
        } else if self.is_library_code(span) {
            return true;
        } else if let Some(earlier) =
            caught.iter().find(|earlier| !earlier.is_unknown() && self.is_subtype(ty, earlier))
        {
            messages::already_caught(name, self.describe(earlier))
        } else if let Some(other) = beside.iter().find(|other| !other.is_unknown() && is_related(self, other)) {
            messages::related_alternatives(name, self.describe(other))
        } else if !is_general
            && self.is_checked(ty)
            && thrown.is_some_and(|thrown| !thrown.iter().any(|each| is_related(self, each)))
        {
            messages::never_thrown(name)
        } else {
            return true;
        };
        self.report(message.at(span));
        false
    }

    fn with_resources(&mut self, resources: &'a [tree::Statement], body: &'a tree::Block) -> Block {
        let mut opened = Vec::new();
        for resource in resources {
            let mut statements = Vec::new();
            match &resource.kind {
                tree::StatementKind::Variables(variables) => {
                    self.local_variables(variables, resource.span, &mut statements)
                }
                tree::StatementKind::Expression(value) => {
                    let value = self.value(value);
                    statements.extend(self.lasting_resource(&value));
                    statements.push(
                        StatementKind::Declare(self.temporary(value.ty.clone(), resource.span), Some(value))
                            .at(resource.span),
                    );
                }
                _ => {}
            }
            if let Some(&Statement { kind: StatementKind::Declare(local, _), .. }) = statements.last() {
                self.frame_mut().locals[local.index()].is_final = true;
                self.check_closeable(local, resource.span);
                opened.push((statements, local));
            }
        }
        let inner = self.block(body);
        opened.into_iter().rfold(inner, |inner, (mut statements, resource)| {
            statements.extend(self.closing(resource, inner));
            Block { statements, span: body.span }
        })
    }

    /// What `try (variable)` names must be final, or as good as final.
    fn lasting_resource(&mut self, value: &Expression) -> Option<Statement> {
        let span = value.span;
        let variable = match &value.kind {
            ExpressionKind::Cast(operand, _) if operand.span == span => &operand.kind,
            other => other,
        };
        match *variable {
            ExpressionKind::Local(local) => return Some(StatementKind::Closes(Capture { local, span }).at(span)),
            ExpressionKind::Field(_, field) if self[field].is_final || self[field].role != FieldRole::Declared => {}
            ExpressionKind::This | ExpressionKind::Sequence(..) => {}
            _ if value.ty.is_unknown() => {}
            _ => self.report(flow::messages::resource_changes(self.sources.text(span)).at(span)),
        }
        None
    }

    fn check_closeable(&mut self, resource: LocalId, span: Span) {
        let object = self.local_node(resource, span);
        let closeable = self.core_type("java.lang.AutoCloseable");
        if !self.is_subtype(&object.ty, &closeable) {
            let owner = self.jdk_class_with_more_overloads(&object.ty, "close", 0);
            return self.report(match owner {
                Some(owner) => messages::unsupported_member(owner, "close").at(span).unsupported(),
                None => messages::not_closeable(self.describe(&object.ty)).at(span),
            });
        }
        // Checking a call of `close` notes what it throws.
        let close = Identifier { name: "close".into(), span };
        let call = self.qualified_call(super::calls::Receiver::Object(object), &close, &[], Vec::new(), span);
        self.postpone_if_open(call, span);
    }

    /// `Throwable t = null; try { … } catch (Throwable e) { throw t = e; } finally { close(resource, t); }`
    fn closing(&mut self, resource: LocalId, body: Block) -> [Statement; 2] {
        let (span, end) = (body.span, Span { start: body.span.end - 1, ..body.span });
        let throwable = self.core_class(THROWABLE);
        let [primary, thrown] = [(); 2].map(|()| self.temporary(Type::plain(throwable), span));
        let rethrow = StatementKind::Throw(self.local_node(primary, end).assigned(self.local_node(thrown, end)));
        let catch = Catch {
            classes: vec![throwable],
            local: thrown,
            body: Block { statements: vec![rethrow.at(end)], span: end },
        };
        let close = self.core_method("hamster.internal.Lowered", "close", None);
        let close =
            self.lowered_call(close, None, vec![self.local_node(resource, end), self.local_node(primary, end)], end);
        let finally = Some(Block { statements: vec![close.into_statement()], span: end });
        let nothing: Expression = ExpressionKind::Null.typed(Type::Null, span);
        [
            StatementKind::Declare(primary, Some(nothing)).at(span),
            StatementKind::Try { body, catches: vec![catch], finally }.at(span),
        ]
    }
}
