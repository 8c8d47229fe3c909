//! Patterns: the tests that they are lowered to, and whether some of them match every value of a type.

use crate::java::check::symbols::FieldSource;
use crate::java::check::typed::{BinaryOperator, Expression, ExpressionKind};
use crate::java::check::types::{ClassId, FieldId, Type};
use crate::java::check::{Checker, messages};
use crate::java::syntax::tree::{self, ClassKind, Identifier, Modifier, PatternKind};

use super::calls::Receiver;
use super::conditions::{Test, balanced};

/// Past this depth of the search, the cases count as complete.
const DEEPEST_COVER: usize = 100;

/// The values that a label matches.
pub(super) enum Matched {
    /// All of this type. `Unknown` is everything.
    Instances(Type),
    /// With the type of each component.
    Record(ClassId, Vec<(Type, Matched)>),
    EnumConstant(FieldId),
}

impl<'a> Checker<'a> {
    /// Inside a record's pattern, one for the component's own type also matches null.
    pub(super) fn pattern(
        &mut self,
        operand: Expression,
        pattern: &tree::Pattern,
        is_component: bool,
    ) -> (Test, Matched) {
        let span = pattern.span;
        let (ty, written) = match &pattern.ty {
            Some(ty) => (self.resolve_declared(ty, 0, &self.scope()), ty.span),
            None if is_component && matches!(pattern.kind, PatternKind::Binding(_)) => {
                (self.without_capture(&operand.ty), span)
            }
            None => (self.fail_type(messages::var_needs_value(self.sources.text(span)).at(span)), span),
        };
        let name = match &pattern.kind {
            PatternKind::Binding(name) => name,
            PatternKind::Record(parts) => return self.record_pattern(operand, ty, parts, pattern),
        };
        let local = self.new_local(name, ty.clone(), false);
        self.frame_mut().hoisted.push(local);
        let is_total = is_component && ty.primitive() == operand.ty.primitive() && self.is_total(&ty, &operand.ty);
        let value = match ty.primitive().or(operand.ty.primitive()) {
            _ if operand.ty.is_unknown() => operand,
            _ if is_total => ExpressionKind::Bind(local, Box::new(operand)).typed(Type::BOOLEAN, span),
            Some(_) if is_component => {
                self.fail(messages::wrong_type(self.describe(&operand.ty), self.describe(&ty)).at(written))
            }
            _ => self.type_test(operand, &ty, written, Some(local), span),
        };
        (Test { value, when_true: vec![local], when_false: Vec::new() }, Matched::Instances(ty))
    }

    fn record_pattern(
        &mut self,
        operand: Expression,
        written: Type,
        parts: &[tree::Pattern],
        pattern: &tree::Pattern,
    ) -> (Test, Matched) {
        let span = pattern.span;
        let record = written.class().filter(|&class| self[class].kind == ClassKind::Record);
        let components = record.and_then(|class| self[class].declaration).map(|record| &record.components);
        let components = components.filter(|components| components.len() == parts.len());
        let ty = match components {
            Some(_) => self.with_inferred_arguments(&written, &operand.ty),
            None if written.is_unknown() => Type::Unknown,
            None => self.fail_type(messages::record_pattern_misfit(self.describe(&written)).at(span)),
        };
        let object = self.temporary(ty, span);
        self.frame_mut().hoisted.push(object);
        let mut values = vec![self.type_test(operand, &written, span, Some(object), span)];
        let (mut when_true, mut matched) = (Vec::new(), Vec::new());
        for (index, part) in parts.iter().enumerate() {
            let accessor = components.and_then(|components| {
                let name = Identifier { name: components[index].name.name.clone(), span: part.span.before() };
                self.qualified_call(Receiver::Object(self.local_node(object, span)), &name, &[], Vec::new(), part.span)
            });
            let component = self.postpone_if_open(accessor, part.span);
            let component = self.standalone(component);
            let ty = component.ty.clone();
            let (test, own) = self.pattern(component, part, true);
            values.push(test.value);
            when_true.extend(test.when_true);
            matched.push((ty, own));
        }
        let (value, matched) =
            match record.filter(|_| components.is_some() && values.iter().all(|value| !value.ty.is_unknown())) {
                Some(record) => (balanced(BinaryOperator::And, values), Matched::Record(record, matched)),
                None => (self.invalid(span), Matched::Instances(Type::Unknown)),
            };
        (Test { value, when_true, when_false: Vec::new() }, matched)
    }

    /// `Box(var x)` on a `Box<String>` is a pattern for that type.
    fn with_inferred_arguments(&mut self, record: &Type, operand: &Type) -> Type {
        let (open, operand) = (self.with_open_arguments(record), self.receiver_type(operand));
        self.attempt(|checker| checker.is_subtype(&open, &operand));
        self.settle(&open)
    }

    /// Whether every `ty` is a `pattern`.
    pub(super) fn is_total(&mut self, pattern: &Type, ty: &Type) -> bool {
        let pattern = self.erasure(pattern);
        self.is_subtype(ty, &pattern)
    }

    /// Whether each combination of values of the `types` matches one of the `rows`. The last column is tried first.
    pub(super) fn covers(&mut self, types: &[Type], rows: &[Vec<&Matched>], depth: usize) -> bool {
        self.spend(rows.len() * (1 + types.len()));
        let Some((ty, others)) = types.split_last().filter(|_| !rows.is_empty()) else { return !rows.is_empty() };
        if depth > DEEPEST_COVER || !self.has_budget() {
            return true;
        }
        let split = || rows.iter().filter_map(|row| row.split_last());
        let total: Vec<_> = split()
            .filter(|(last, _)| matches!(last, Matched::Instances(pattern) if self.is_total(pattern, ty)))
            .map(|(_, rest)| rest.to_vec())
            .collect();
        if self.covers(others, &total, depth + 1) {
            return true;
        }
        let Some(class) = self.erasure(ty).class() else { return false };
        let of_record = || {
            split().filter_map(move |(last, rest)| match last {
                Matched::Record(record, parts) if *record == class => Some((parts, rest)),
                _ => None,
            })
        };
        if let Some((parts, _)) = of_record().next() {
            let types: Vec<_> = others.iter().chain(parts.iter().map(|(ty, _)| ty)).cloned().collect();
            let anything = Matched::Instances(Type::Unknown);
            let opened = of_record()
                .map(|(parts, rest)| rest.iter().copied().chain(parts.iter().map(|(_, part)| part)).collect());
            let padded = total.iter().map(|rest| rest.iter().copied().chain(parts.iter().map(|_| &anything)).collect());
            return self.covers(&types, &opened.chain(padded).collect::<Vec<_>>(), depth + 1);
        }
        if self[class].kind == ClassKind::Enum {
            let is_named =
                |constant| split().any(|(last, _)| matches!(last, Matched::EnumConstant(each) if *each == constant));
            return self.enum_constants_of(class).into_iter().all(is_named);
        }
        self[class].is_marked(Modifier::Sealed)
            && self[class].is_abstract()
            && self.permitted_subclasses(class).into_iter().all(|subclass| {
                let subclass = Type::plain(subclass);
                !self.is_castable(ty, &subclass) || self.covers(&[others, &[subclass]].concat(), rows, depth + 1)
            })
    }

    pub fn enum_constants_of(&mut self, class: ClassId) -> Vec<FieldId> {
        let mut fields = self.members(class).fields.clone();
        fields.retain(|&field| matches!(self[field].source, FieldSource::EnumConstant(_)));
        fields
    }

    fn permitted_subclasses(&mut self, sealed: ClassId) -> Vec<ClassId> {
        let scope = self[sealed].scope.clone();
        let permits = self[sealed].declaration.map_or(&[][..], |declaration| &declaration.permits);
        if !permits.is_empty() {
            return permits.iter().filter_map(|ty| self.resolve_type(ty, &scope).class()).collect();
        }
        let count = self.classes.len() as u32;
        self.spend(count as usize);
        let is_subclass = |&class: &ClassId| {
            self[class].scope.unit == scope.unit
                && self.header(class).supertypes().any(|base| base.class() == Some(sealed))
        };
        (0..count).map(ClassId).filter(is_subclass).collect()
    }
}
