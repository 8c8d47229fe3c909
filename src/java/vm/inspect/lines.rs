//! What a trace table needs: to stop at every statement and before every return, and to read a call's variables there.

use super::super::Machine;
use super::super::report::CallSite;
use super::super::stack::Activation;
use super::super::watch::Watch;
use super::slots::{Slot, local};
use super::values::Variable;
use crate::java::bytecode::{self, Address, Instruction, Method, Program, Role};
use crate::source::Span;

/// The statement that a call is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Statement {
    /// That of its call's frame.
    pub height: usize,
    pub span: Span,
    /// It counts as a line of its own even if the statement before is on the same line, as a loop's test does.
    pub is_landmark: bool,
    /// From its first instruction to that of the next statement.
    code: (Address, Address),
}

fn returns(program: &Program, is_wanted: impl Fn(&Method) -> bool) -> impl Iterator<Item = Address> {
    let is_wanted = move |method: &Method| method.is_visible && is_wanted(method);
    (0..program.code.len() as Address)
        .filter(move |&address| is_return(program, address) && is_wanted(program.method_at(address)))
}

fn is_return(program: &Program, address: Address) -> bool {
    matches!(
        program.code[address as usize],
        Instruction::Return(_) | Instruction::ReturnConstant(_) | Instruction::ReturnVoid
    )
}

impl Watch {
    /// Stops before each of the user's statements and returns.
    pub fn with_statements(self, program: &Program) -> Self {
        self.with_addresses(
            program,
            program.statements.iter().map(|start| start.address).chain(returns(program, |_| true)),
        )
    }

    /// Stops where a thread may leave the user's code for good.
    pub fn with_last_returns(self, program: &Program) -> Self {
        self.with_addresses(program, returns(program, |method| matches!(&*method.name, "main" | "run" | "<lambda>")))
    }
}

impl Machine {
    /// The statement whose first instruction is the current thread's next.
    pub fn starting_statement(&self) -> Option<Statement> {
        let (thread, starts) = (&self.threads.current, &self.program.statements);
        let index = starts.binary_search_by_key(&thread.address, |start| start.address).ok()?;
        let code = (thread.address, starts.get(index + 1).map_or(Address::MAX, |next| next.address));
        Some(Statement { height: thread.base, span: starts[index].span, is_landmark: starts[index].is_landmark, code })
    }

    pub fn is_about_to_return(&self) -> bool {
        is_return(&self.program, self.threads.current.address)
    }

    pub fn site_of(&self, statement: Statement) -> CallSite {
        super::call_site(&self.program, statement.code.0, 1)
    }

    /// The variables of the statement's call now, with those whose block has ended with it. None if the call is over.
    /// The fields of its object stand for `this`.
    pub fn variables_after(&self, statement: Statement) -> Option<Vec<Variable>> {
        let (thread, (first, end)) = (&self.threads.current, statement.code);
        let call = thread.activations().take_while(|call| call.base >= statement.height).last()?;
        let method = self.program.method_at(first);
        if call.base != statement.height || method.entry != self.program.method_at(call.address).entry {
            return None;
        }
        let is_over = !(first..end).contains(&call.address);
        let is_known = |variable: &&bytecode::Variable| {
            let (scope, declared) = (&variable.scope, self.program.spans[variable.scope.start.max(1) as usize - 1]);
            let is_declared_here =
                (first + 1..=end).contains(&scope.start) && statement.span.range().contains(&(declared.start as usize));
            scope.contains(&first) || scope.contains(&call.address) || is_over && is_declared_here
        };
        let locals = method.variables.iter().filter(is_known).map(|variable| local(thread, call, variable));
        let slots = self.with_surroundings(locals.collect(), thread, Activation { address: first, ..call }, true);
        let unfolded = slots.into_iter().flat_map(|slot| match self.heap.object_in(slot.bits) {
            Some(object) if slot.name == "this" => {
                let fields = self.fields_of(object, Role::Instance).into_iter();
                fields.map(|field| Slot { name: format!("this.{}", field.name), ..field }).collect()
            }
            _ => vec![slot],
        });
        Some(self.describe(unfolded.chain(self.static_slots()).collect()))
    }
}
