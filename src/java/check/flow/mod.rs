//! Follows every way through a body: definite assignment, reachability and final variables.
//!
//! One pass is enough. A loop is not read twice: a variable that may have a value when the loop comes round
//! makes every assignment to it inside the loop a repeated one.

mod expressions;
pub(crate) mod messages;
mod state;
mod statements;

use super::typed::{BaseType, Body, Capture, FieldId, JumpTarget, Name, Primitive, RuntimeType};
use crate::diagnostic::{Problem, text};
use crate::source::Span;
use state::{State, Variable};

/// A final field without an initial value, which the body may set.
#[derive(Clone, Debug)]
pub(crate) struct BlankFinal {
    pub field: FieldId,
    pub name: Name,
    pub span: Span,
    pub already_assigned: bool,
}

/// What a body has to do.
#[derive(Clone, Debug)]
pub(crate) struct Duties {
    /// As in `MethodInfo`.
    pub name: Name,
    pub returns_value: bool,
    /// Where the type of the result is written.
    pub result: Option<Span>,
    pub blank_finals: Vec<BlankFinal>,
    /// Every blank final must have its value at the end.
    pub must_assign: bool,
}

/// Checks a body that has no type errors, and gives the blank finals that are certain to have a value at its end.
pub(crate) fn analyse(body: &Body, duties: &Duties, problems: &mut Vec<Problem>) -> Vec<FieldId> {
    let mut flow = Flow::new(body, duties, problems);
    flow.statements(&body.block.statements);
    flow.check_end();
    flow.check_captures();
    flow.assigned_fields()
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Dead,
    /// Dead, but that has been reported.
    Excused,
    Alive,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Jump {
    Break(JumpTarget),
    Continue(JumpTarget),
    /// With the truth of the value, for a switch that is a condition.
    Yield(JumpTarget, bool),
    Return,
}

/// What is known about a variable wherever it stands.
#[derive(Clone, Default)]
struct History {
    loops_around_declaration: usize,
    /// Where it is assigned although it may have a value.
    changed_at: Option<Span>,
    is_reported: bool,
}

struct Flow<'a> {
    body: &'a Body,
    duties: &'a Duties,
    problems: &'a mut Vec<Problem>,
    state: State,
    reach: Reach,
    /// The jumps whose target has not been reached yet.
    jumps: Vec<(Jump, State)>,
    /// Each assignment so far to a variable that had no value.
    first_assignments: Vec<(Variable, Span)>,
    captures: Vec<Capture>,
    resources: Vec<Capture>,
    histories: Vec<History>,
    open_loops: usize,
}

impl<'a> Flow<'a> {
    fn new(body: &'a Body, duties: &'a Duties, problems: &'a mut Vec<Problem>) -> Self {
        let count = body.locals.len() + duties.blank_finals.len();
        let mut state = State::new(count);
        let fields = (body.locals.len()..).zip(&duties.blank_finals);
        let assigned_fields = fields.filter(|(_, field)| field.already_assigned).map(|(variable, _)| variable);
        (0..body.parameter_count).chain(assigned_fields).for_each(|variable| state.assign(variable));
        Self {
            body,
            duties,
            problems,
            state,
            reach: Reach::Alive,
            jumps: Vec::new(),
            first_assignments: Vec::new(),
            captures: Vec::new(),
            resources: Vec::new(),
            histories: vec![History::default(); count],
            open_loops: 0,
        }
    }

    fn blank_final(&self, variable: Variable) -> Option<&'a BlankFinal> {
        self.duties.blank_finals.get(variable.checked_sub(self.body.locals.len())?)
    }

    fn name_and_span(&self, variable: Variable) -> (&'a Name, Span) {
        match self.blank_final(variable) {
            Some(field) => (&field.name, field.span),
            None => (&self.body.locals[variable].name, self.body.locals[variable].span),
        }
    }

    /// Says one thing at most about each variable, and nothing about temporaries.
    fn report_on(&mut self, variable: Variable, problem: impl FnOnce(&Name) -> Problem) {
        let (name, declaration) = self.name_and_span(variable);
        if !name.is_empty() && !std::mem::replace(&mut self.histories[variable].is_reported, true) {
            let problem = problem(name);
            let is_elsewhere = problem.span != declaration;
            let label = text!("hier wird `{name}` angelegt", "`{name}` is declared here");
            self.problems.push(if is_elsewhere { problem.related(declaration, label) } else { problem });
        }
    }

    fn declare(&mut self, variable: Variable) {
        self.state.declare(variable);
        self.histories[variable].loops_around_declaration = self.open_loops;
    }

    fn define(&mut self, variable: Variable) {
        self.declare(variable);
        self.state.assign(variable);
    }

    fn read(&mut self, variable: Variable, span: Span) {
        if self.state.is_assigned(variable) {
            return;
        }
        let is_never_set = self.state.is_unassigned(variable);
        let start = self.body.locals.get(variable).filter(|local| !local.is_final).map(|local| start_value(local.ty));
        self.report_on(variable, |name| match start {
            Some(value) if is_never_set => messages::variable_without_value(name, value).at(span),
            Some(value) => messages::variable_perhaps_without_value(name, value).at(span),
            None => messages::final_read_too_early(name).at(span),
        });
    }

    fn assign(&mut self, variable: Variable, span: Span) {
        if self.state.is_unassigned(variable) {
            self.first_assignments.push((variable, span));
        } else {
            self.assign_again(variable, span);
        }
        self.state.assign(variable);
    }

    fn assign_again(&mut self, variable: Variable, span: Span) {
        self.histories[variable].changed_at.get_or_insert(span);
        if self.body.locals.get(variable).is_none_or(|local| local.is_final) {
            self.report_on(variable, |name| messages::final_assigned_again(name).at(span));
        }
    }

    fn capture(&mut self, captures: &[Capture]) {
        captures.iter().for_each(|capture| self.read(capture.local.index(), capture.span));
        self.captures.extend(captures);
    }

    fn check_captures(&mut self) {
        let captures = std::mem::take(&mut self.captures).into_iter().map(|each| (each, false));
        let resources = std::mem::take(&mut self.resources).into_iter().map(|each| (each, true));
        for (Capture { local, span }, is_resource) in captures.chain(resources) {
            if let Some(change) = self.histories[local.index()].changed_at {
                let label = text!("hier ändert sich der Wert", "its value changes here");
                self.report_on(local.index(), |name| {
                    let message = if is_resource {
                        messages::resource_changes(name)
                    } else {
                        messages::captured_variable_changes(name)
                    };
                    message.at(span).related(change, label)
                });
            }
        }
    }

    fn closing_brace(&self) -> Span {
        let block = self.body.block.span;
        Span { start: block.end.saturating_sub(1).max(block.start), ..block }
    }

    fn check_end(&mut self) {
        let name = &self.duties.name;
        let message = match (self.reach, name.as_str()) {
            (Reach::Alive, "<lambda>") if self.duties.returns_value => messages::lambda_without_result(),
            (Reach::Alive, _) if self.duties.returns_value => messages::missing_return(name),
            (Reach::Dead, "<clinit>" | "<fields>") => {
                let last = self.body.block.statements.last().map_or(self.body.block.span, |last| last.span);
                return self.problems.push(messages::initialiser_never_ends().at(last));
            }
            _ => return,
        };
        let mut problem = message.at(self.closing_brace());
        let label = text!("das verspricht einen Wert", "this promises a value");
        problem.related.extend(self.duties.result.map(|result| (result, label)));
        self.problems.push(problem);
    }

    fn assigned_fields(mut self) -> Vec<FieldId> {
        self.land(0, Jump::Return);
        let mut assigned = Vec::new();
        for (variable, field) in (self.body.locals.len()..).zip(&self.duties.blank_finals) {
            if self.state.is_assigned(variable) {
                assigned.push(field.field);
            } else if self.duties.must_assign {
                let is_written = self.duties.name == "<init>" && self.body.block.span.range().len() > 1;
                let span = if is_written { self.closing_brace() } else { field.span };
                self.report_on(variable, |name| messages::final_without_value(name).at(span));
            }
        }
        assigned
    }

    fn jump(&mut self, jump: Jump) {
        let state = self.leave();
        self.jumps.push((jump, state));
    }

    /// Ends the present way, and gives its last state.
    fn leave(&mut self) -> State {
        self.reach = Reach::Dead;
        let vacuous = self.state.vacuous();
        std::mem::replace(&mut self.state, vacuous)
    }

    /// Joins the present way with the jumps of one kind, among those from index `since` on.
    fn land(&mut self, since: usize, wanted: Jump) {
        for (_, state) in self.jumps.extract_if(since.., |(jump, _)| *jump == wanted) {
            self.state.join(&state);
            self.reach = Reach::Alive;
        }
    }
}

/// A first value for a variable of this type, as code.
fn start_value(ty: RuntimeType) -> &'static str {
    match (ty.dimensions, ty.base) {
        (0, BaseType::Primitive(Primitive::Boolean)) => "false",
        (0, BaseType::Primitive(Primitive::Char)) => "' '",
        (0, BaseType::Primitive(_)) => "0",
        _ => "…",
    }
}
