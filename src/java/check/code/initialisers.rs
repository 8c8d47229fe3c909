//! The values of fields, initialiser blocks and enum constants, gathered into one method each for class and object.

use crate::java::check::Checker;
use crate::java::check::classes::ENUM_VALUES;
use crate::java::check::symbols::{CONSTRUCTOR, FieldSource, Form, Lazy};
use crate::java::check::typed::{Constant, Expression, ExpressionKind, Statement, StatementKind};
use crate::java::check::types::{ClassId, FieldId, MethodId, Type};
use crate::java::syntax::HAS_SMALL_STACK;
use crate::java::syntax::tree::{self, ClassKind, Member};
use crate::source::Span;

use super::calls::{Callee, Invocation};
use super::creation::Creation;
use super::frame::Frame;
use super::shape;

/// Constants that are defined by later constants are followed no further than this.
const LONGEST_CHAIN: usize = if HAS_SMALL_STACK { 100 } else { 2000 };

impl<'a> Checker<'a> {
    /// The value of a final field, if the compiler knows it.
    pub fn field_constant(&mut self, field: FieldId) -> Option<Constant> {
        match &self[field].constant {
            Lazy::Done(constant) => return constant.clone(),
            Lazy::Underway => return None,
            Lazy::Untouched => self[field].constant = Lazy::Underway,
        }
        let constant = self.evaluate_field(field);
        self[field].constant = Lazy::Done(constant.clone());
        constant
    }

    fn evaluate_field(&mut self, field: FieldId) -> Option<Constant> {
        let written = self[field].value().filter(|value| self[field].is_final && shape::may_be_constant(value))?;
        let ty = self.field_type(field);
        if (ty.primitive().is_none() && ty != Type::string()) || self.frames.len() > LONGEST_CHAIN {
            return None;
        }
        let (class, is_static) = (self[field].owner, self[field].is_static);
        self.frames.push(Frame::new(None, class, self.body_scope(class).static_if(is_static), is_static));
        let value = self.quietly(written.span, |checker| checker.value_as(written, &ty));
        self.frames.pop();
        value.constant().cloned()
    }

    pub(super) fn initialiser(&mut self, class: ClassId) -> Vec<Statement> {
        let (is_static, members) = (self.frame().is_static, self.members(class));
        self.frame_mut().result = None;
        let mut statements =
            if is_static && self[class].kind == ClassKind::Enum { self.enum_constants(class) } else { Vec::new() };
        let mut declared = members.fields.clone();
        declared.retain(|&field| matches!(self[field].source, FieldSource::Declared(..)));
        let mut declared = declared.into_iter();
        for member in self[class].written_members {
            match member {
                Member::Field(variables) => {
                    for field in declared.by_ref().take(variables.declarators.len()) {
                        if self[field].is_static == is_static {
                            statements.extend(self.initial_value(field));
                        }
                    }
                }
                Member::Initialiser { is_static: of_class, block } if *of_class == is_static => {
                    self.frame_mut().initialised_up_to = Some(block.span.start);
                    statements.push(StatementKind::Block(self.block(block)).at(block.span));
                }
                _ => {}
            }
        }
        statements
    }

    fn initial_value(&mut self, field: FieldId) -> Vec<Statement> {
        let Some(written) = self[field].value().filter(|_| !self.is_library_constant(field)) else { return Vec::new() };
        let span = self[field].span;
        self.frame_mut().initialised_up_to = Some(span.start);
        self.hoisting(|checker| {
            let target = checker.own_field(field, span);
            let value = checker.value_as(written, &target.ty);
            target.assigned(value).into_statement()
        })
    }

    /// Nobody looks at these in a debugger, so they need no storage and no initialiser.
    pub fn is_library_constant(&mut self, field: FieldId) -> bool {
        self[field].is_static && self.is_library_class(self[field].owner) && self.field_constant(field).is_some()
    }

    fn enum_constants(&mut self, class: ClassId) -> Vec<Statement> {
        let (span, mut statements, mut values) = (self[class].span, Vec::new(), Vec::new());
        for &field in &self.members(class).fields {
            let FieldSource::EnumConstant(constant) = self[field].source else { continue };
            let ordinal = values.len() as i32;
            statements.extend(self.hoisting(|checker| {
                let value = checker.enum_constant(class, constant, ordinal);
                checker.own_field(field, constant.name.span).assigned(value).into_statement()
            }));
            values.push(self.own_field(field, span));
        }
        let [target, stored] = [(); 2].map(|()| self.enum_values(class, span));
        let Some((target, stored)) = target.zip(stored) else { return statements };
        let array =
            ExpressionKind::ArrayValues { ty: self.runtime_type(&target.ty), values }.typed(target.ty.clone(), span);
        statements.push(target.assigned(array).into_statement());
        let literal = ExpressionKind::ClassLiteral(self.runtime_type(&Type::plain(class))).typed(Type::object(), span);
        let remember = self.core_method("java.lang.Class", "rememberEnumConstants$", None);
        statements.push(self.lowered_call(remember, None, vec![literal, stored], span).into_statement());
        statements
    }

    fn enum_constant(&mut self, class: ClassId, constant: &'a tree::EnumConstant, ordinal: i32) -> Expression {
        let (span, ty) = (constant.name.span, Type::plain(class));
        self.frame_mut().initialised_up_to = Some(span.start);
        let arguments = self.arguments(&constant.arguments);
        let Some(mut choice) = self.choose_constructor(&ty, true, &arguments, span) else { return self.invalid(span) };
        choice.signature.result = ty;
        let name = ExpressionKind::Constant(Constant::String(constant.name.name.encode_utf16().collect()))
            .typed(Type::string(), span);
        let presets = [("name", name), ("ordinal", Expression::int(ordinal, span))];
        let presets = presets.map(|(field, value)| (self.core_field("java.lang.Enum", field), value)).into();
        let callee = Callee::New(Creation { presets, body: constant.body.as_deref() });
        self.complete_invocation(Invocation::new(callee, choice, arguments, span, span), None)
    }

    /// The array of an enum's constants.
    pub(super) fn enum_values(&mut self, class: ClassId, span: Span) -> Option<Expression> {
        if self[class].kind != ClassKind::Enum {
            return None;
        }
        let field = *self.members(class).field_by_name.get(ENUM_VALUES)?;
        Some(self.field_node(None, field, span))
    }

    /// An object's initialiser may throw what every constructor declares.
    pub(super) fn thrown_by_constructors(&mut self, initialiser: MethodId) -> Vec<Type> {
        let class = self[initialiser].owner;
        if self[initialiser].is_static || self.frame().thrown.is_empty() {
            return Vec::new();
        }
        if self[class].form == Form::Anonymous {
            return vec![Type::object()];
        }
        let constructors = self.methods_named(class, CONSTRUCTOR);
        let declared: Vec<_> =
            constructors.iter().map(|&constructor| self.signature(constructor).throws.clone()).collect();
        let mut shared = declared.concat();
        shared.retain(|ty| declared.iter().all(|list| !self.needs_declaring(ty, list)));
        shared
    }
}
