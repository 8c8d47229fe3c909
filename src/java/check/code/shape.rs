//! Questions about statements that their syntax answers, before they can be checked.

use crate::java::syntax::tree::{
    Block, Expression, ExpressionKind, Lambda, LambdaBody, Literal, Statement, StatementKind, Switch,
};

/// Whether the expression may stand alone in front of a semicolon.
pub(super) fn is_statement(expression: &Expression) -> bool {
    use ExpressionKind::{Assign, Call, ConstructorCall, New, Step};
    matches!(expression.kind, Assign { .. } | Step { .. } | Call(_) | New(_) | ConstructorCall { .. })
}

pub(super) fn is_loop(statement: &Statement) -> bool {
    use StatementKind::{DoWhile, For, ForEach, Labelled, While};
    match &statement.kind {
        Labelled { body, .. } => is_loop(body),
        kind => matches!(kind, While { .. } | DoWhile { .. } | For { .. } | ForEach { .. }),
    }
}

fn children(statement: &Statement) -> Vec<&Statement> {
    use StatementKind::{Block, DoWhile, For, ForEach, If, Labelled, Switch, Synchronized, Try, While};
    match &statement.kind {
        Block(block) | Synchronized { body: block, .. } => block.statements.iter().collect(),
        If { then, otherwise, .. } => std::iter::once(&**then).chain(otherwise.as_deref()).collect(),
        While { body, .. } | DoWhile { body, .. } | For { body, .. } | ForEach { body, .. } | Labelled { body, .. } => {
            vec![body]
        }
        Switch(switch) => switch.cases.iter().flat_map(|case| &case.body).collect(),
        Try { body, catches, finally, .. } => {
            let blocks = std::iter::once(body).chain(catches.iter().map(|catch| &catch.body)).chain(finally);
            blocks.flat_map(|block| &block.statements).collect()
        }
        _ => Vec::new(),
    }
}

/// The statements and all that stand in them, in no order.
fn descendants(statements: &[Statement]) -> impl Iterator<Item = &Statement> {
    let mut waiting: Vec<_> = statements.iter().collect();
    std::iter::from_fn(move || {
        let statement = waiting.pop()?;
        waiting.extend(children(statement));
        Some(statement)
    })
}

pub(super) fn returns_value(statements: &[Statement]) -> bool {
    descendants(statements).any(|each| matches!(each.kind, StatementKind::Return(Some(_))))
}

/// Whether the body can end, and never does so with a value.
pub(crate) fn gives_nothing(body: &Block) -> bool {
    let returns = descendants(&body.statements).any(|each| matches!(each.kind, StatementKind::Return(None)));
    !returns_value(&body.statements) && (returns || !never_completes(&body.statements))
}

/// Whether the lambda needs nobody to tell it the types of its parameters.
pub(super) fn is_explicit(lambda: &Lambda) -> bool {
    lambda.parameters.iter().all(|parameter| parameter.ty.is_some())
}

/// Whether something that the lambda returns may hold a function that takes its type from the lambda's result.
pub(super) fn returns_function(lambda: &Lambda) -> bool {
    fn holds_function(expression: &Expression) -> bool {
        match &expression.kind {
            ExpressionKind::Lambda(_) | ExpressionKind::MethodReference { .. } | ExpressionKind::Switch(_) => true,
            ExpressionKind::Parenthesised(inner) => holds_function(inner),
            ExpressionKind::Conditional { then, otherwise, .. } => holds_function(then) || holds_function(otherwise),
            ExpressionKind::Call(call) => call.arguments.iter().any(holds_function),
            ExpressionKind::New(new) => new.arguments.iter().any(holds_function),
            _ => false,
        }
    }

    match &lambda.body {
        LambdaBody::Expression(body) => holds_function(body),
        LambdaBody::Block(body) => descendants(&body.statements)
            .any(|each| matches!(&each.kind, StatementKind::Return(Some(value)) if holds_function(value))),
    }
}

/// Whether a lambda or a method reference follows one of the arrows of this switch expression.
pub(super) fn gives_function(switch: &Switch) -> bool {
    switch.cases.iter().flat_map(|case| &case.body).any(|statement| {
        matches!(&statement.kind, StatementKind::Expression(value)
            if matches!(value.kind, ExpressionKind::Lambda(_) | ExpressionKind::MethodReference { .. }))
    })
}

/// Whether a `break` in this body of a loop may leave that loop.
pub(super) fn breaks_out(body: &Statement) -> bool {
    let mut waiting = vec![(body, false)];
    while let Some((statement, is_nested)) = waiting.pop() {
        if matches!(&statement.kind, StatementKind::Break(label) if label.is_some() || !is_nested) {
            return true;
        }
        let nests = is_nested || is_loop(statement) || matches!(statement.kind, StatementKind::Switch(_));
        waiting.extend(children(statement).into_iter().map(|child| (child, nests)));
    }
    false
}

/// True only if the end of the statements is surely not reached. Flow analysis has the exact rule.
pub(super) fn never_completes(statements: &[Statement]) -> bool {
    use StatementKind::{Block, Break, Continue, DoWhile, For, If, Return, Synchronized, Throw, Try, While, Yield};
    let is_true = |condition: &Expression| matches!(condition.kind, ExpressionKind::Literal(Literal::Boolean(true)));
    statements.last().is_some_and(|last| match &last.kind {
        Return(_) | Throw(_) | Break(_) | Continue(_) | Yield(_) => true,
        Block(block) | Synchronized { body: block, .. } => never_completes(&block.statements),
        If { .. } => {
            let (branches, otherwise) = last.branches();
            let mut ways = branches.iter().map(|branch| branch.then).chain(otherwise);
            otherwise.is_some() && ways.all(|each| never_completes(std::slice::from_ref(each)))
        }
        While { condition, body } | DoWhile { condition, body } => is_true(condition) && !breaks_out(body),
        For { condition, body, .. } => condition.as_ref().is_none_or(is_true) && !breaks_out(body),
        Try { body, catches, finally, .. } => {
            finally.as_ref().is_some_and(|finally| never_completes(&finally.statements))
                || (never_completes(&body.statements)
                    && catches.iter().all(|catch| never_completes(&catch.body.statements)))
        }
        _ => false,
    })
}

/// Whether the expression consists only of what a constant may be made of.
pub(super) fn may_be_constant(expression: &Expression) -> bool {
    use ExpressionKind::{Binary, Cast, Conditional, Literal, Member, Name, Parenthesised, Unary};
    let mut parts = vec![expression];
    while let Some(part) = parts.pop() {
        match &part.kind {
            Literal(_) | Name(_) => {}
            Parenthesised(inner)
            | Member { target: inner, .. }
            | Unary { operand: inner, .. }
            | Cast { operand: inner, .. } => parts.push(inner),
            Binary { left, right, .. } => parts.extend([&**left, right]),
            Conditional { condition, then, otherwise } => parts.extend([&**condition, then, otherwise]),
            _ => return false,
        }
    }
    true
}
