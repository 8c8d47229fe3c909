//! The control structure of methods, in the few forms that a Struktogramm has.

use rustc_hash::FxHashSet;

use super::excerpt::Excerpts;
use crate::diagnostic::{Place, Text, text};
use crate::java::syntax::tree::{
    Block, Class, Expression, ExpressionKind, LambdaBody, Member, Method, MethodBody, Statement, StatementKind, Switch,
    Unit, Variables,
};
use crate::source::Span;

/// A longer chain of `else if` is one choice among many, since nested ones would lie ever deeper.
const MOST_NESTED_CONDITIONS: usize = 4;

/// A method, a constructor, an initialiser or the block of a lambda.
#[derive(Debug)]
pub(crate) struct Routine {
    /// Empty for a program's own members.
    pub class: String,
    /// Empty for what has no name.
    pub name: String,
    pub title: String,
    pub place: Place,
    pub body: Vec<Step>,
}

impl Routine {
    pub fn full_name(&self) -> String {
        if self.class.is_empty() { self.name.clone() } else { format!("{}.{}", self.class, self.name) }
    }
}

#[derive(Debug)]
pub(crate) struct Step {
    pub kind: StepKind,
    pub text: Text,
    pub place: Place,
}

#[derive(Debug)]
pub(crate) enum StepKind {
    Plain,
    /// Of a method of the same file.
    Call,
    /// `return`, `break` and their like.
    Exit,
    /// A loop, or another statement whose text stands above its body.
    Headed(Vec<Step>),
    /// A loop that tests at its end.
    Footed(Vec<Step>),
    Either {
        then: Vec<Step>,
        otherwise: Vec<Step>,
    },
    Cases {
        branches: Vec<Branch>,
        is_last_the_rest: bool,
    },
}

#[derive(Debug)]
pub(crate) struct Branch {
    pub label: Text,
    pub body: Vec<Step>,
}

pub(super) fn routines(unit: &Unit, is_program: bool, excerpts: &Excerpts) -> Vec<Routine> {
    let mut walk = Walk { excerpts, own_methods: FxHashSet::default(), class: String::new(), found: Vec::new() };
    unit.classes.iter().for_each(|class| walk.note_methods(class));
    for class in &unit.classes {
        walk.members(if is_program { "" } else { &class.name.name }, &class.members);
    }
    walk.found.sort_by_key(|routine| routine.place.range.start);
    walk.found
}

struct Walk<'a> {
    excerpts: &'a Excerpts<'a>,
    own_methods: FxHashSet<&'a str>,
    class: String,
    found: Vec<Routine>,
}

fn neutral(code: String) -> Text {
    Text { german: code.clone(), english: code }
}

impl<'a> Walk<'a> {
    fn note_methods(&mut self, class: &'a Class) {
        for member in &class.members {
            match member {
                Member::Method(method) => self.own_methods.extend([method.name.name.as_str()]),
                Member::Class(nested) => self.note_methods(nested),
                _ => {}
            }
        }
    }

    fn members(&mut self, class: &str, members: &[Member]) {
        let outer = std::mem::replace(&mut self.class, class.to_owned());
        for member in members {
            match member {
                Member::Method(method @ Method { body: MethodBody::Parsed(block), .. }) => {
                    let result = method.result.as_ref().map(|result| self.excerpts.code(result.span) + " ");
                    let owner = if class.is_empty() || result.is_none() { String::new() } else { format!("{class}.") };
                    let rest = self.excerpts.code(Span { end: block.span.start, ..method.name.span });
                    self.routine(&method.name.name, result.unwrap_or_default() + &owner + &rest, method.span, block);
                }
                Member::Initialiser { is_static, block } => {
                    let title = format!("{class} {}{{ … }}", if *is_static { "static " } else { "" });
                    self.routine("", title.trim().to_owned(), block.span, block);
                }
                Member::Class(nested) => self.members(&nested.name.name, &nested.members),
                Member::Field(fields) => self.bodies_in_values(fields, &mut Vec::new()),
                Member::Method(_) => {}
            }
        }
        self.class = outer;
    }

    fn routine(&mut self, name: &str, title: String, span: Span, block: &Block) {
        let (body, place) = (self.sequence(&block.statements), self.excerpts.place(span));
        self.found.push(Routine { class: self.class.clone(), name: name.to_owned(), title, place, body });
    }

    fn sequence(&mut self, statements: &[Statement]) -> Vec<Step> {
        let mut steps = Vec::new();
        statements.iter().for_each(|statement| self.add(statement, &mut steps));
        steps
    }

    fn body(&mut self, statement: &Statement) -> Vec<Step> {
        self.sequence(std::slice::from_ref(statement))
    }

    fn step(&self, kind: StepKind, text: Text, span: Span) -> Step {
        Step { kind, text, place: self.excerpts.place(span) }
    }

    fn add(&mut self, statement: &Statement, steps: &mut Vec<Step>) {
        let (excerpts, span) = (self.excerpts, statement.span);
        let head_before = |body: Span| excerpts.code(Span { end: body.start, ..span });
        let (kind, text) = match &statement.kind {
            StatementKind::Empty => return,
            StatementKind::Class(class) => return self.members(&class.name.name, &class.members),
            StatementKind::Block(block) => return block.statements.iter().for_each(|inner| self.add(inner, steps)),
            StatementKind::If { .. } => self.conditions(statement),
            StatementKind::Switch(switch) => self.cases(switch),
            StatementKind::While { condition, body } => (StepKind::Headed(self.body(body)), self.test(condition)),
            StatementKind::DoWhile { body, condition } => {
                let kind = StepKind::Footed(self.body(body));
                return steps.push(self.step(kind, self.test(condition), condition.span));
            }
            StatementKind::For { body, .. } => {
                let head = head_before(body.span);
                let inner = head.split_once('(').and_then(|(_, rest)| rest.strip_suffix(')')).unwrap_or(&head).trim();
                (StepKind::Headed(self.body(body)), text!("für {inner}", "for {inner}"))
            }
            StatementKind::ForEach { variable, source, body } => {
                let (name, source) = (&variable.name.name, excerpts.code(source.span));
                let text = text!("für jedes {name} in {source}", "for each {name} in {source}");
                (StepKind::Headed(self.body(body)), text)
            }
            StatementKind::Labelled { body, .. } => {
                (StepKind::Headed(self.body(body)), neutral(head_before(body.span)))
            }
            StatementKind::Synchronized { body, .. } => return steps.push(self.block_behind(span.start, body)),
            StatementKind::Try { body, catches, finally, .. } => {
                let mut start = span.start;
                for block in [body].into_iter().chain(catches.iter().map(|catch| &catch.body)).chain(finally) {
                    steps.push(self.block_behind(start, block));
                    start = block.span.end;
                }
                return;
            }
            _ => self.simple(statement),
        };
        steps.push(self.step(kind, text, span));
    }

    fn test(&self, condition: &Expression) -> Text {
        let condition = self.excerpts.code(condition.span);
        text!("solange {condition}", "while {condition}")
    }

    /// A block under the words that stand between `start` and it.
    fn block_behind(&mut self, start: u32, block: &Block) -> Step {
        let head = Span { start, end: block.span.start, ..block.span };
        let gap = self.excerpts.file.text()[head.range()].find(|each: char| !each.is_whitespace()).unwrap_or(0);
        let kind = StepKind::Headed(self.sequence(&block.statements));
        self.step(kind, neutral(self.excerpts.code(head)), Span { start: start + gap as u32, ..block.span })
    }

    fn conditions(&mut self, statement: &Statement) -> (StepKind, Text) {
        let (links, rest) = statement.branches();
        if let StatementKind::If { condition, then, otherwise } = &statement.kind
            && links.len() <= MOST_NESTED_CONDITIONS
        {
            let (then, otherwise) = (self.body(then), otherwise.as_ref().map(|it| self.body(it)).unwrap_or_default());
            return (StepKind::Either { then, otherwise }, neutral(self.excerpts.code(condition.span)));
        }
        let mut branches = Vec::new();
        for link in links {
            branches
                .push(Branch { label: neutral(self.excerpts.code(link.condition.span)), body: self.body(link.then) });
        }
        let body = rest.map(|rest| self.body(rest)).unwrap_or_default();
        branches.push(Branch { label: text!("sonst", "otherwise"), body });
        (StepKind::Cases { branches, is_last_the_rest: true }, text!("Was gilt zuerst?", "Which holds first?"))
    }

    fn cases(&mut self, switch: &Switch) -> (StepKind, Text) {
        let (mut branches, mut labels) = (Vec::new(), Vec::new());
        for (index, case) in switch.cases.iter().enumerate() {
            labels.extend(case.labels.iter().map(|label| neutral(self.excerpts.code(label.span))));
            labels.extend(case.is_default.then(|| text!("sonst", "otherwise")));
            if let Some((guard, label)) = case.guard.as_ref().zip(labels.last_mut()) {
                *label = neutral(format!("{} when {}", label.english, self.excerpts.code(guard.span)));
            }
            let is_last = index + 1 == switch.cases.len();
            if case.body.is_empty() && !is_last {
                continue;
            }
            let mut body = self.sequence(&case.body);
            let has_break = body.pop_if(|last| matches!(last.kind, StepKind::Exit) && last.text.english == "break");
            if has_break.is_none() && !case.has_arrow && !is_last && !always_leaves(&body) {
                let text = text!("weiter im nächsten Fall →", "on to the next case →");
                body.push(self.step(StepKind::Plain, text, case.span.before()));
            }
            let joined = labels.drain(..).reduce(|all, next| text!("{all}, {next}", "{all}, {next}"; all, next));
            branches.push(Branch { label: joined.unwrap_or_default(), body });
        }
        let is_last_the_rest = switch.cases.last().is_some_and(|case| case.is_default);
        (StepKind::Cases { branches, is_last_the_rest }, neutral(self.excerpts.code(switch.selector.span)))
    }

    /// A statement that is quoted whole, but for the bodies in it, which become routines of their own.
    fn simple(&mut self, statement: &Statement) -> (StepKind, Text) {
        let mut bodies = Vec::new();
        match &statement.kind {
            StatementKind::Variables(variables) => self.bodies_in_values(variables, &mut bodies),
            StatementKind::Expression(value) | StatementKind::Return(Some(value)) => self.bodies_in(value, &mut bodies),
            _ => {}
        }
        let kind = match &statement.kind {
            StatementKind::Expression(Expression { kind: ExpressionKind::Call(call), .. })
                if self.own_methods.contains(call.name.name.as_str()) =>
            {
                StepKind::Call
            }
            StatementKind::Expression(_) | StatementKind::Variables(_) | StatementKind::Assert { .. } => {
                StepKind::Plain
            }
            _ => StepKind::Exit,
        };
        bodies.sort();
        let (mut code, mut rest) = (String::new(), statement.span);
        for body in bodies {
            code += &(self.excerpts.code(Span { end: body.start, ..rest }) + " { … }");
            rest.start = body.end;
        }
        (kind, neutral(code + &self.excerpts.code(rest)))
    }

    fn bodies_in_values(&mut self, variables: &Variables, bodies: &mut Vec<Span>) {
        variables.declarators.iter().flat_map(|each| &each.value).for_each(|value| self.bodies_in(value, bodies));
    }

    /// Finds anonymous classes and lambdas where they are commonly written: as a value or as an argument.
    fn bodies_in(&mut self, expression: &Expression, bodies: &mut Vec<Span>) {
        let mut waiting = vec![expression];
        while let Some(Expression { kind, span }) = waiting.pop() {
            match kind {
                ExpressionKind::Assign { value, .. } | ExpressionKind::Parenthesised(value) => waiting.push(value),
                ExpressionKind::Call(call) => waiting.extend(call.target.iter().chain(&call.arguments)),
                ExpressionKind::New(new) => {
                    waiting.extend(&new.arguments);
                    if let Some(members) = &new.body {
                        let rest = Span { start: new.arguments.last().map_or(new.ty.span, |it| it.span).end, ..*span };
                        let brace = self.excerpts.file.text()[rest.range()].find('{').unwrap_or(0);
                        bodies.push(Span { start: rest.start + brace as u32, ..rest });
                        self.members(&self.excerpts.code(new.ty.span), members);
                    }
                }
                ExpressionKind::Lambda(lambda) => match &lambda.body {
                    LambdaBody::Expression(value) => waiting.push(value),
                    LambdaBody::Block(block) => {
                        bodies.push(block.span);
                        let title = self.excerpts.code(Span { end: block.span.start, ..*span }) + " { … }";
                        self.routine("", title, block.span, block);
                    }
                },
                _ => {}
            }
        }
    }
}

fn always_leaves(steps: &[Step]) -> bool {
    steps.last().is_some_and(|last| match &last.kind {
        StepKind::Exit => true,
        StepKind::Either { then, otherwise } => always_leaves(then) && always_leaves(otherwise),
        _ => false,
    })
}
