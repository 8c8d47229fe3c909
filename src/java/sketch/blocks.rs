//! Java as blocks, so that an exercise's starter and a lesson's example are written only once.

use crate::java::syntax::tree::{
    self, BinaryOperator, Expression, ExpressionKind, Literal, Member, MethodBody, Primitive, Statement, StatementKind,
    TypeKind, UnaryOperator, Unit,
};
use crate::visual::PartId;
use crate::visual::blocks::{Block, Blocks, Meaning, Method};

/// None if the program has anything that blocks lack. Its comments are lost.
pub(super) fn of(unit: &Unit) -> Option<Blocks> {
    let ([class], []) = (&unit.classes[..], &unit.imports[..]) else { return None };
    let mut builder = Builder { blocks: Vec::new() };
    let method = |member: &Member| if let Member::Method(method) = member { builder.method(method) } else { None };
    let methods = class.members.iter().map(method).collect::<Option<_>>()?;
    Some(Blocks { methods, blocks: builder.blocks }).filter(|program| program.is_editable() && program.check().is_ok())
}

struct Builder {
    blocks: Vec<Block>,
}

/// A slot, which may be empty.
type Slot = Option<PartId>;

impl Builder {
    fn method(&mut self, method: &tree::Method) -> Option<Method> {
        let is_function = match method.result.as_ref()?.kind {
            TypeKind::Void => false,
            TypeKind::Primitive(Primitive::Boolean) => true,
            _ => return None,
        };
        let (MethodBody::Parsed(body), []) = (&method.body, &method.parameters[..]) else { return None };
        Some(Method { body: self.stack(&body.statements)?, ..Method::new(&method.name.name, is_function) })
    }

    fn stack(&mut self, statements: &[Statement]) -> Option<Slot> {
        let ids = statements.iter().map(|statement| self.statement(statement)).collect::<Option<Vec<_>>>()?;
        ids.windows(2).for_each(|pair| self.blocks[pair[0]].next = Some(pair[1]));
        Some(ids.first().copied())
    }

    fn body(&mut self, statement: &Statement) -> Option<Slot> {
        match &statement.kind {
            StatementKind::Block(block) => self.stack(&block.statements),
            _ => self.stack(std::slice::from_ref(statement)),
        }
    }

    fn statement(&mut self, statement: &Statement) -> Option<PartId> {
        let (name, slots) = match &statement.kind {
            StatementKind::Expression(call) => return self.call(call, false),
            StatementKind::If { condition, then, otherwise: None } => {
                ("falls", [self.condition(condition)?, self.body(then)?, None])
            }
            StatementKind::If { condition, then, otherwise: Some(otherwise) } => {
                ("fallsSonst", [self.condition(condition)?, self.body(then)?, self.body(otherwise)?])
            }
            StatementKind::While { condition, body } => {
                ("solange", [self.condition(condition)?, self.body(body)?, None])
            }
            StatementKind::DoWhile { condition, body } => {
                ("tueSolange", [self.condition(condition)?, self.body(body)?, None])
            }
            StatementKind::Return(None) => ("return", [None; 3]),
            StatementKind::Return(Some(value)) => ("returnB", [self.condition(value)?, None, None]),
            _ => return None,
        };
        Some(self.add(Block { slots, ..Block::new(name, false) }))
    }

    fn condition(&mut self, expression: &Expression) -> Option<Slot> {
        let (name, slots) = match &expression.kind {
            ExpressionKind::Parenthesised(inner) => return self.condition(inner),
            ExpressionKind::Literal(Literal::Boolean(value)) => (if *value { "wahr" } else { "falsch" }, [None; 3]),
            ExpressionKind::Unary { operator: UnaryOperator::Not, operand } => {
                ("nicht", [self.condition(operand)?, None, None])
            }
            ExpressionKind::Binary {
                operator: operator @ (BinaryOperator::And | BinaryOperator::Or),
                left,
                right,
                ..
            } => {
                let name = if *operator == BinaryOperator::And { "und" } else { "oder" };
                (name, [self.condition(left)?, self.condition(right)?, None])
            }
            _ => return self.call(expression, true).map(Some),
        };
        Some(Some(self.add(Block { slots, ..Block::new(name, true) })))
    }

    fn call(&mut self, expression: &Expression, is_condition: bool) -> Option<PartId> {
        let ExpressionKind::Call(call) = &expression.kind else { return None };
        let block = Block::new(&call.name.name, is_condition);
        let fits = matches!(
            (block.meaning(), is_condition),
            (Meaning::Call, _) | (Meaning::Action(_), false) | (Meaning::Sensor(_), true)
        );
        (fits && call.target.is_none() && call.arguments.is_empty()).then(|| self.add(block))
    }

    fn add(&mut self, block: Block) -> PartId {
        self.blocks.push(block);
        self.blocks.len() - 1
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use crate::diagnostic::Language;
    use crate::java::sketch::as_blocks;
    use crate::source::SourceFile;
    use crate::visual::Purpose;

    fn there_and_back(java: &str) -> Option<String> {
        let blocks = as_blocks(&SourceFile::new(Path::new("Lauf.ham"), java))?;
        Some(blocks.java(Purpose::Reading(Language::German)).text().split_whitespace().collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn what_blocks_have_comes_back_unchanged() {
        let java = "void main() { do { if (!frei() && (kornDa() || false)) { gib(); } else { return; } } \
            while (maulLeer()); } boolean frei() { while (kornDa()) { if (true) { nimm(); } } return vornFrei(); }";
        assert_eq!(there_and_back(java).as_deref(), Some(java));
    }

    #[test]
    fn anything_else_is_refused() {
        for body in ["int n;", "schreib(\"\");", "vornFrei();", "falls();", "fehlt();", "this.vor();", "return; vor();"]
        {
            assert_eq!(there_and_back(&format!("void main() {{ {body} }}")), None, "{body}");
        }
        for member in ["int n;", "int f() { return 1; }", "void f(int n) {}", "void solange() {}", "class A {}"] {
            assert_eq!(there_and_back(&format!("void main() {{}} {member}")), None, "{member}");
        }
    }
}
