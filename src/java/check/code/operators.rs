//! Arithmetic, comparison and the joining of strings.

use crate::diagnostic::Problem;
use crate::java::check::typed::{BinaryOperator, Constant, Expression, ExpressionKind, UnaryOperator};
use crate::java::check::types::{Primitive, Type};
use crate::java::check::typing::promoted;
use crate::java::check::{Checker, constants, messages};
use crate::java::syntax::{self, tree};
use crate::source::Span;

use BinaryOperator::{
    Add, And, BitAnd, BitOr, BitXor, Divide, Equal, Greater, GreaterOrEqual, Less, LessOrEqual, Multiply, NotEqual, Or,
    Remainder, ShiftLeft, ShiftRight, ShiftRightUnsigned, Subtract,
};

fn is_whole(primitive: Primitive) -> bool {
    (Primitive::Byte..=Primitive::Long).contains(&primitive)
}

/// The types that the two operands are converted to.
fn operand_types(operator: BinaryOperator, left: Primitive, right: Primitive) -> Option<(Primitive, Primitive)> {
    let common = promoted(left, right);
    match (left == Primitive::Boolean, right == Primitive::Boolean, operator) {
        (true, true, And | Or | BitAnd | BitOr | BitXor | Equal | NotEqual) => Some((left, right)),
        (true, ..) | (_, true, _) | (.., And | Or) => None,
        (.., ShiftLeft | ShiftRight | ShiftRightUnsigned) => {
            is_whole(common).then_some((promoted(left, left), Primitive::Int))
        }
        (.., BitAnd | BitOr | BitXor) => is_whole(common).then_some((common, common)),
        (.., Add | Subtract | Multiply | Divide | Remainder) => Some((common, common)),
        (.., Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual) => Some((common, common)),
    }
}

fn compares(operator: BinaryOperator) -> bool {
    matches!(operator, Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual)
}

/// Folds the operation if both operands are constants.
pub(super) fn binary_node(operator: BinaryOperator, left: Expression, right: Expression, span: Span) -> Expression {
    let ty = if compares(operator) { Type::BOOLEAN } else { left.ty.clone() };
    match left.constant().zip(right.constant()).and_then(|(left, right)| constants::binary(operator, left, right)) {
        Some(constant) => ExpressionKind::Constant(constant).typed(ty, span),
        None => ExpressionKind::Binary(operator, Box::new(left), Box::new(right)).typed(ty, span),
    }
}

pub(super) fn unary_node(operator: UnaryOperator, operand: Expression, span: Span) -> Expression {
    let ty = operand.ty.clone();
    match operand.constant().and_then(|operand| constants::unary(operator, operand)) {
        Some(constant) => ExpressionKind::Constant(constant).typed(ty, span),
        None => ExpressionKind::Unary(operator, Box::new(operand)).typed(ty, span),
    }
}

impl<'a> Checker<'a> {
    /// `+`, `-` and `~`.
    pub(super) fn unary(&mut self, operator: UnaryOperator, operand: &'a tree::Expression, span: Span) -> Expression {
        let operand = self.value(operand);
        match self.numeric(&operand.ty).filter(|&ty| operator != UnaryOperator::Complement || is_whole(ty)) {
            Some(ty) => {
                let operand = self.convert_to(operand, promoted(ty, ty));
                if operator == UnaryOperator::Plus { operand } else { unary_node(operator, operand, span) }
            }
            None if operand.ty.is_unknown() => operand,
            None => {
                let symbol = self.sources.text(Span { end: span.start + 1, ..span });
                self.fail(messages::wrong_operand(symbol, self.describe(&operand.ty)).at(span))
            }
        }
    }

    pub(super) fn binary(
        &mut self,
        operator: BinaryOperator,
        at: Span,
        left: Expression,
        right: Expression,
        span: Span,
    ) -> Expression {
        if left.ty.is_unknown() || right.ty.is_unknown() {
            return self.invalid(span);
        }
        if operator == Add && (self.is_string(&left.ty) || self.is_string(&right.ty)) {
            return self.concatenation(left, right, span);
        }
        if operator == BitXor && self.is_meant_as_power(&left, &right) {
            let problem = syntax::messages::power_operator("^").at(at);
            if [&left, &right].iter().any(|side| self.numeric(&side.ty).is_some_and(|ty| !is_whole(ty))) {
                return self.fail(problem);
            }
            self.report(problem.warning());
        }
        let is_equality = matches!(operator, Equal | NotEqual);
        let are_references = left.ty.primitive().or(right.ty.primitive()).is_none();
        let unboxed = self.unboxed(&left.ty).zip(self.unboxed(&right.ty)).filter(|_| !(is_equality && are_references));
        if let Some((left_type, right_type)) = unboxed.and_then(|(left, right)| operand_types(operator, left, right)) {
            let (left, right) = (self.convert_to(left, left_type), self.convert_to(right, right_type));
            return binary_node(operator, left, right, span);
        }
        if is_equality && are_references && self.is_castable(&left.ty, &right.ty) {
            self.warn_of_string_identity(operator, &left, &right, span);
            let (left, right) = (self.convert(left, &Type::object()), self.convert(right, &Type::object()));
            return binary_node(operator, left, right, span);
        }
        if compares(operator)
            && let Some(problem) = self.char_compared_with_text(&left, &right, at)
        {
            return self.fail(problem);
        }
        let (symbol, first, second) = (operator.symbol(), self.describe(&left.ty), self.describe(&right.ty));
        let is_chained =
            matches!(left.kind, ExpressionKind::Binary(inner, ..) if compares(inner) && compares(operator));
        let message = match () {
            _ if is_chained => messages::chained_comparison(),
            _ if is_equality => messages::not_comparable(first, second),
            _ if compares(operator) && self.is_string(&left.ty) && self.is_string(&right.ty) => {
                messages::strings_ordered(symbol)
            }
            _ => messages::wrong_operands(symbol, first, second),
        };
        self.fail(message.at(at))
    }

    /// `a ^ 2`, `10 ^ n`, and `^` with a floating number. Those who mean the bits write other numbers.
    fn is_meant_as_power(&mut self, left: &Expression, right: &Expression) -> bool {
        let Some(types) = self.numeric(&left.ty).zip(self.numeric(&right.ty)) else { return false };
        let (base, exponent) = (self.sources.text(left.span), self.sources.text(right.span));
        let is_usual = ["2", "10"].contains(&base) || (["2", "3"].contains(&exponent) && left.constant().is_none());
        !self.is_library_code(left.span) && (is_usual || !is_whole(promoted(types.0, types.1)))
    }

    fn char_compared_with_text(&mut self, left: &Expression, right: &Expression, at: Span) -> Option<Problem> {
        let is_pair = |&(letter, text): &(&Expression, &Expression)| {
            self.unboxed(&letter.ty) == Some(Primitive::Char) && self.is_string(&text.ty)
        };
        let (_, text) = [(left, right), (right, left)].into_iter().find(is_pair)?;
        let problem = messages::char_compared_with_text().at(at);
        let inside = self.sources.text(text.span).strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        Some(match (inside, text.constant()) {
            (Some(inside), Some(Constant::String(units))) if units.len() == 1 => {
                problem.fix(text.span, format!("'{}'", if inside == "'" { "\\'" } else { inside }))
            }
            _ => problem,
        })
    }

    fn warn_of_string_identity(&mut self, operator: BinaryOperator, left: &Expression, right: &Expression, span: Span) {
        let are_constants = left.constant().and(right.constant()).is_some();
        if left.ty != Type::string() || right.ty != Type::string() || are_constants {
            return;
        }
        let problem = messages::strings_compared(operator.symbol()).at(span).warning();
        let is_plain = !matches!(left.kind, ExpressionKind::Concatenate(_))
            && span.start == left.span.start
            && span.end == right.span.end;
        let (negation, left, right) =
            (if operator == Equal { "" } else { "!" }, self.sources.text(left.span), self.sources.text(right.span));
        self.report(if is_plain { problem.fix(span, format!("{negation}{left}.equals({right})")) } else { problem });
    }

    fn concatenation(&mut self, left: Expression, right: Expression, span: Span) -> Expression {
        let text = |part: &Expression| constants::text(part.constant()?, part.ty.primitive());
        let folded = text(&left).zip(text(&right)).and_then(|(left, right)| constants::concatenate(&left, &right));
        if let Some(Constant::String(text)) = &folded {
            self.spend(text.len() / 64);
        }
        let kind = match (folded, left.kind) {
            (Some(constant), _) => ExpressionKind::Constant(constant),
            (None, ExpressionKind::Concatenate(mut parts)) => {
                parts.push(self.printable(right));
                ExpressionKind::Concatenate(parts)
            }
            (None, kind) => {
                ExpressionKind::Concatenate(vec![self.printable(Expression { kind, ..left }), self.printable(right)])
            }
        };
        kind.typed(Type::string(), span)
    }

    fn printable(&mut self, part: Expression) -> Expression {
        let span = part.span;
        if matches!(part.kind, ExpressionKind::Null) {
            return ExpressionKind::Constant(Constant::String("null".encode_utf16().collect()))
                .typed(Type::string(), span);
        }
        if part.ty.primitive().is_some() || self.is_string(&part.ty) {
            return part;
        }
        // The machine prints an `Integer` by itself.
        if self.unboxed(&part.ty) == Some(Primitive::Int) {
            let integer = self.boxed(Primitive::Int);
            return self.convert(part, &integer);
        }
        let value_of = self.core_method("java.lang.String", "valueOf", Some(&Type::object()));
        let part = self.convert(part, &Type::object());
        self.lowered_call(value_of, None, vec![part], span)
    }
}
