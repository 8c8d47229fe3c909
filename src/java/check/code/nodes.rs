//! Short ways to build nodes of the typed tree.

use crate::java::check::symbols::{Access, Form};
use crate::java::check::typed::{Block, Call, Constant, Expression, ExpressionKind, Statement, StatementKind};
use crate::java::check::types::{FieldId, MethodId, Primitive, Type};
use crate::java::check::{Checker, constants};
use crate::java::syntax::tree::Modifier;
use crate::source::Span;

impl ExpressionKind {
    pub fn typed(self, ty: Type, span: Span) -> Expression {
        Expression { kind: self, ty, span }
    }
}

impl StatementKind {
    pub fn at(self, span: Span) -> Statement {
        Statement { kind: self, span }
    }

    pub fn block(statements: Vec<Statement>, span: Span) -> Self {
        StatementKind::Block(Block { statements, span })
    }
}

impl Expression {
    pub fn int(value: i32, span: Span) -> Self {
        ExpressionKind::Constant(Constant::Int(value)).typed(Type::INT, span)
    }

    pub fn constant(&self) -> Option<&Constant> {
        match &self.kind {
            ExpressionKind::Constant(constant) => Some(constant),
            _ => None,
        }
    }

    /// From one primitive type to another.
    pub fn converted(self, to: Primitive) -> Self {
        let (ty, span) = (Type::Primitive(to), self.span);
        match self.constant() {
            _ if self.ty == ty => self,
            Some(constant) => ExpressionKind::Constant(constants::convert(constant, to)).typed(ty, span),
            None => ExpressionKind::Convert(Box::new(self)).typed(ty, span),
        }
    }

    /// Evaluates `first` for its effect before this.
    pub fn after(self, first: Expression) -> Self {
        let (ty, span) = (self.ty.clone(), self.span);
        ExpressionKind::Sequence(Box::new(first), Box::new(self)).typed(ty, span)
    }

    pub fn assigned(self, value: Expression) -> Self {
        let (ty, span) = (self.ty.clone(), self.span.to(value.span));
        ExpressionKind::Assign { target: Box::new(self), value: Box::new(value) }.typed(ty, span)
    }

    pub fn into_statement(self) -> Statement {
        let span = self.span;
        StatementKind::Expression(self).at(span)
    }
}

impl Checker<'_> {
    /// Whether a subclass can put other code in the method's place.
    pub fn is_overridable(&self, method: MethodId) -> bool {
        let (method, owner) = (&self[method], &self[self[method].owner]);
        let is_closed = owner.is_marked(Modifier::Final) || owner.form == Form::Anonymous;
        !(method.is_static
            || method.is_constructor()
            || method.access == Access::Private
            || method.is_marked(Modifier::Final)
            || is_closed)
    }

    /// A call that stands for a piece of sugar, with arguments that already have the right types.
    pub fn lowered_call(
        &mut self,
        method: MethodId,
        receiver: Option<Expression>,
        arguments: Vec<Expression>,
        span: Span,
    ) -> Expression {
        let result = self.signature(method).result.clone();
        let call = Call { method, receiver, is_virtual: self.is_overridable(method), arguments, name_span: span };
        ExpressionKind::Call(Box::new(call)).typed(self.erasure(&result), span)
    }

    pub fn field_node(&mut self, object: Option<Expression>, field: FieldId, span: Span) -> Expression {
        ExpressionKind::Field(object.map(Box::new), field).typed(self.field_type(field), span)
    }

    pub fn this_node(&self, span: Span) -> Expression {
        ExpressionKind::This.typed(self.own_type(self.frame().class), span)
    }
}
