//! What `getMessage` gives for a `NullPointerException` in the user's code: the JDK's account of what was null.

use super::emitter::Emitter;
use crate::java::bytecode::{Instruction, Kind, Primitive};
use crate::java::check::typed::{
    BaseType, Call, ClassId, Constant, Expression, ExpressionKind, FieldId, FieldRole, RuntimeType, Type,
};
use crate::source::Span;

/// How many links of a chain like `a.b[i].c` are named.
const MAX_DETAIL: usize = 5;

/// What an instruction does with an object.
#[derive(Clone, Copy)]
pub(super) enum Use<'e> {
    Invoke(&'e Call),
    Read(FieldId),
    Assign(FieldId),
    Load(Kind),
    Store(Kind),
    Length,
    Throw,
    Lock,
}

fn array_name(element: Kind) -> &'static str {
    match element {
        Kind::Primitive(Primitive::Boolean | Primitive::Byte) => "byte/boolean",
        Kind::Primitive(primitive) => primitive.keyword(),
        Kind::Reference => "object",
    }
}

fn without_casts(expression: &Expression) -> &Expression {
    if let ExpressionKind::Cast(operand, _) = &expression.kind { without_casts(operand) } else { expression }
}

impl Emitter<'_, '_> {
    /// Emits an instruction that fails if `object` is null.
    pub fn emit_using(&mut self, instruction: Instruction, span: Span, usage: Use, object: &Expression) {
        if self.method.is_visible && !self.generator.room.is_full() && !matches!(object.kind, ExpressionKind::This) {
            let message = self.failed_use(usage) + &self.reason(without_casts(object)).unwrap_or_default();
            self.generator.room.take(message.capacity());
            self.blame(object.span, Some(message));
        }
        self.emit(instruction, span);
    }

    fn failed_use(&mut self, usage: Use) -> String {
        match usage {
            Use::Invoke(call) => format!("Cannot invoke \"{}\"", self.signature(call)),
            Use::Read(field) => format!("Cannot read field \"{}\"", self.generator.checked.field_info(field).name),
            Use::Assign(field) => format!("Cannot assign field \"{}\"", self.generator.checked.field_info(field).name),
            Use::Load(element) => format!("Cannot load from {} array", array_name(element)),
            Use::Store(element) => format!("Cannot store to {} array", array_name(element)),
            Use::Length => "Cannot read the array length".to_owned(),
            Use::Throw => "Cannot throw exception".to_owned(),
            Use::Lock => "Cannot enter synchronized block".to_owned(),
        }
    }

    fn reason(&mut self, object: &Expression) -> Option<String> {
        let value = if let ExpressionKind::Call(_) = object.kind { "the return value of " } else { "" };
        Some(format!(" because {value}\"{}\" is null", self.spelled(object, MAX_DETAIL)?))
    }

    fn spelled(&mut self, expression: &Expression, detail: usize) -> Option<String> {
        let detail = detail.checked_sub(1)?;
        let mut part = |part| self.spelled(part, detail).unwrap_or_else(|| "...".to_owned());
        Some(match &without_casts(expression).kind {
            ExpressionKind::Null => "null".to_owned(),
            ExpressionKind::This => "this".to_owned(),
            ExpressionKind::Constant(Constant::Int(number)) => number.to_string(),
            ExpressionKind::Element { array, index } => format!("{}[{}]", part(array), part(index)),
            ExpressionKind::Local(local) => {
                Some(self.locals[local.index()].name.to_string()).filter(|it| !it.is_empty())?
            }
            ExpressionKind::Call(call) => self.signature(call),
            ExpressionKind::Field(object, field) => {
                let object = object.as_deref().map(part);
                let field = self.generator.checked.field_info(*field);
                let is_of_lambda = self.method.name == "<lambda>";
                match (object, field.role) {
                    (None, _) => format!("{}.{}", self.class_name(field.owner), field.name),
                    (Some(object), FieldRole::Outer) if is_of_lambda => object,
                    (Some(object), FieldRole::Outer) => format!("{object}.this$0"),
                    (Some(_), FieldRole::Captured) => field.name.to_string(),
                    (Some(object), _) => format!("{object}.{}", field.name),
                }
            }
            _ => return None,
        })
    }

    fn signature(&mut self, call: &Call) -> String {
        let info = self.generator.info(call.method);
        let is_of_object = self.generator.class(info.owner) == self.generator.program.known.object;
        let class = match call.receiver.as_ref().map(|receiver| &receiver.ty) {
            Some(&Type::Class(class, _)) if !is_of_object => class,
            _ => info.owner,
        };
        let parameters: Vec<String> = info.parameters.iter().map(|&ty| self.type_name(ty)).collect();
        format!("{}.{}({})", self.class_name(class), info.name, parameters.join(", "))
    }

    fn type_name(&mut self, ty: RuntimeType) -> String {
        let base = match ty.base {
            BaseType::Primitive(primitive) => primitive.keyword().to_owned(),
            BaseType::Class(class) => self.class_name(class),
        };
        base + &"[]".repeat(ty.dimensions.into())
    }

    fn class_name(&mut self, class: ClassId) -> String {
        let index = self.generator.class(class);
        let (class, known) = (self.generator.program.class(index), &self.generator.program.known);
        if index == known.object || index == known.string { class.simple_name.to_string() } else { class.name.clone() }
    }
}
