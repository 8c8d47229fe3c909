//! Turns nested jumps into what a person writes: `if`, `while` and `do`.

use super::graph::{Node, Work};
use super::nesting::{Jump, LoopTest, Statement};

/// What would happen anyway at the end of a sequence, and so needs no saying there.
#[derive(Clone, Default)]
struct Anyway {
    jumps: Vec<Jump>,
    returns: bool,
}

/// Unless it `keeps_returns`, a `return` at the method's end goes too.
pub(super) fn tidy(body: Vec<Statement>, nodes: &[Node], keeps_returns: bool) -> Vec<Statement> {
    Tidying { nodes }.sequence(body, &Anyway { jumps: Vec::new(), returns: !keeps_returns })
}

struct Tidying<'a> {
    nodes: &'a [Node],
}

impl Tidying<'_> {
    fn sequence(&self, statements: Vec<Statement>, at_end: &Anyway) -> Vec<Statement> {
        let (mut reversed, nothing) = (Vec::new(), Anyway::default());
        for statement in statements.into_iter().rev() {
            let anyway = if reversed.is_empty() { at_end } else { &nothing };
            reversed.extend(self.statement(statement, anyway).into_iter().rev());
        }
        reversed.reverse();
        reversed
    }

    fn statement(&self, statement: Statement, anyway: &Anyway) -> Vec<Statement> {
        match statement {
            Statement::Jump(jump) if anyway.jumps.contains(&jump) => Vec::new(),
            Statement::Work(node) if anyway.returns && self.nodes[node].work == Work::Return => Vec::new(),
            Statement::Jump(_) | Statement::Work(_) => vec![statement],
            Statement::Block { follower, body } => {
                let (jump, mut anyway) = (Jump::ToFollower(follower), anyway.clone());
                anyway.jumps.push(jump);
                let body = self.sequence(body, &anyway);
                if jumps(&body, true).contains(&jump) { vec![Statement::Block { follower, body }] } else { body }
            }
            Statement::If { test, mut condition, then, otherwise } => {
                let (mut then, mut otherwise) = (self.sequence(then, anyway), self.sequence(otherwise, anyway));
                // A branch that leaves comes first, and the other then needs no `else`.
                let swaps = match (self.leaves(&then), self.leaves(&otherwise)) {
                    (true, true) => otherwise.len() < then.len(),
                    (false, false) => then.is_empty() && !otherwise.is_empty(),
                    (_, otherwise_leaves) => otherwise_leaves,
                };
                if swaps {
                    (then, otherwise, condition) = (otherwise, then, condition.negated());
                }
                let rest = if self.leaves(&then) { std::mem::take(&mut otherwise) } else { Vec::new() };
                std::iter::once(Statement::If { test, condition, then, otherwise }).chain(rest).collect()
            }
            Statement::Loop { head, mut body, .. } => {
                turn_into_breaks(&mut body, &anyway.jumps, head);
                let mut body = self.sequence(body, &Anyway { jumps: vec![Jump::Continue(head)], returns: false });
                vec![Statement::Loop { head, test: take_test(&mut body, head), body }]
            }
        }
    }

    fn leaves(&self, statements: &[Statement]) -> bool {
        match statements.last() {
            Some(Statement::Jump(_)) => true,
            Some(&Statement::Work(node)) => self.nodes[node].next.is_empty(),
            _ => false,
        }
    }
}

fn turn_into_breaks(statements: &mut [Statement], jumps: &[Jump], head: usize) {
    for statement in statements {
        match statement {
            Statement::Jump(jump) if jumps.contains(jump) => *jump = Jump::Break(head),
            Statement::Jump(_) | Statement::Work(_) => {}
            Statement::If { then, otherwise, .. } => {
                turn_into_breaks(then, jumps, head);
                turn_into_breaks(otherwise, jumps, head);
            }
            Statement::Loop { body, .. } | Statement::Block { body, .. } => turn_into_breaks(body, jumps, head),
        }
    }
}

/// Takes an `if (…) break;` from the start or the end of a loop's body.
fn take_test(body: &mut Vec<Statement>, head: usize) -> LoopTest {
    let test_of = |statement: Option<&Statement>| match statement? {
        Statement::If { test, condition, then, .. } if *then == [Statement::Jump(Jump::Break(head))] => {
            Some((*test, condition.clone().negated()))
        }
        _ => None,
    };
    if let Some((test, condition)) = test_of(body.first()) {
        body.remove(0);
        return LoopTest::First(test, condition);
    }
    // In a `do`, a `continue` would lead to the test instead of the start.
    match test_of(body.last()).filter(|_| !jumps(body, true).contains(&Jump::Continue(head))) {
        Some((test, condition)) => {
            body.pop();
            LoopTest::Last(test, condition)
        }
        None => LoopTest::None,
    }
}

/// The jumps in the loops among these statements, and if `with_own` also the others.
pub(super) fn jumps(statements: &[Statement], with_own: bool) -> Vec<Jump> {
    let of = |statement: &Statement| match statement {
        Statement::Work(_) => Vec::new(),
        Statement::Jump(jump) => Vec::from_iter(with_own.then_some(*jump)),
        Statement::If { then, otherwise, .. } => [jumps(then, with_own), jumps(otherwise, with_own)].concat(),
        Statement::Block { body, .. } => jumps(body, with_own),
        Statement::Loop { body, .. } => jumps(body, true),
    };
    statements.iter().flat_map(of).collect()
}
