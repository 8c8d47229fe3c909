//! Warnings that need only the text and its tree: code that compiles, but is surely not what was meant.

use super::grammar::Grammar;
use super::layout::Layout;
use super::lexer::{Lexer, is_space};
use super::messages;
use super::token::{Kind, SENSORS};
use super::tree::*;
use crate::diagnostic::{Problem, text};
use crate::source::Span;

/// Far more than are shown.
const MOST_WARNINGS: usize = 200;

pub(super) fn warnings(grammar: Grammar<'_>, unit: &Unit) -> Vec<Problem> {
    let mut lints = Lints { text: grammar.text, layout: Layout::new(grammar.text), problems: Vec::new() };
    unit.classes.iter().for_each(|class| lints.members(&class.members));
    lints.problems.extend(portability(grammar));
    lints.problems.into_iter().map(Problem::warning).collect()
}

/// What runs here, but not in the original simulator.
fn portability(grammar: Grammar<'_>) -> Vec<Problem> {
    let (text, mut problems) = (grammar.text, Vec::new());
    let is_odd = |each: char| is_space(each) && !each.is_ascii();
    let last_line = text.rsplit('\n').next().unwrap_or_default();
    let may_end_in_comment = grammar.program_class.is_some() && last_line.contains("//");
    if !may_end_in_comment && !text.contains(is_odd) {
        return problems;
    }
    let mut read_to = 0;
    for token in Lexer::new(text, 0..text.len()) {
        let gap = &text[read_to..token.range().start];
        if let Some((at, space)) = gap.match_indices(is_odd).next().filter(|_| problems.is_empty()) {
            problems
                .push(messages::unusual_space().at(Span::new(grammar.file, read_to + at..read_to + at + space.len())));
        }
        read_to = token.range().end;
        if may_end_in_comment && token.kind == Kind::Comment && read_to == text.len() && !text.ends_with("*/") {
            problems.push(messages::comment_on_last_line().at(Span::new(grammar.file, token.range())));
        }
    }
    problems
}

struct Lints<'a> {
    text: &'a str,
    layout: Layout<'a>,
    problems: Vec<Problem>,
}

impl Lints<'_> {
    fn members(&mut self, members: &[Member]) {
        for member in members {
            match member {
                Member::Method(Method { body: MethodBody::Parsed(block), .. }) | Member::Initialiser { block, .. } => {
                    self.statements(&block.statements);
                }
                Member::Class(class) => self.members(&class.members),
                Member::Field(variables) => self.variables(variables),
                Member::Method(_) => {}
            }
        }
    }

    fn variables(&mut self, variables: &Variables) {
        variables.declarators.iter().flat_map(|each| &each.value).for_each(|value| self.expression(value));
    }

    /// Looks for bodies where they are commonly written: as a value or as an argument.
    fn expression(&mut self, expression: &Expression) {
        match &expression.kind {
            ExpressionKind::Assign { value, .. } => self.expression(value),
            ExpressionKind::Call(_) => {
                let mut rest = Some(expression);
                while let Some(Expression { kind: ExpressionKind::Call(call), .. }) = rest {
                    call.arguments.iter().for_each(|argument| self.expression(argument));
                    rest = call.target.as_ref();
                }
                rest.into_iter().for_each(|first| self.expression(first));
            }
            ExpressionKind::New(new) => {
                new.arguments.iter().for_each(|argument| self.expression(argument));
                self.members(new.body.as_deref().unwrap_or_default());
            }
            ExpressionKind::Lambda(lambda) => match &lambda.body {
                LambdaBody::Expression(value) => self.expression(value),
                LambdaBody::Block(block) => self.statements(&block.statements),
            },
            _ => {}
        }
    }

    fn statements(&mut self, statements: &[Statement]) {
        for (index, statement) in statements.iter().enumerate() {
            if self.problems.len() > MOST_WARNINGS {
                return;
            }
            self.statement(statement, statements.get(index + 1));
        }
    }

    /// `next` is the statement that runs after this one.
    fn statement<'s>(&mut self, mut statement: &'s Statement, mut next: Option<&'s Statement>) {
        while let StatementKind::If { then, otherwise: Some(otherwise), .. } = &statement.kind {
            self.statement(then, None);
            let start = self.start_of_else(then, otherwise);
            next = self.body_layout("else", Span { start, ..statement.span }, otherwise, next);
            statement = otherwise;
        }
        match &statement.kind {
            StatementKind::If { then, .. } => self.governed("if", statement.span, then, next),
            StatementKind::While { condition, body } if !self.is_deliberately_empty(condition, body, next) => {
                self.governed("while", statement.span, body, next);
            }
            StatementKind::For { body, .. } | StatementKind::ForEach { body, .. }
                if !matches!(body.kind, StatementKind::Empty) || self.looks_governed(statement.span, next) =>
            {
                self.governed("for", statement.span, body, next);
            }
            StatementKind::DoWhile { body, .. } => self.statement(body, None),
            StatementKind::Labelled { body, .. } => self.statement(body, next),
            StatementKind::Block(block) | StatementKind::Synchronized { body: block, .. } => {
                self.statements(&block.statements);
            }
            StatementKind::Switch(switch) => switch.cases.iter().for_each(|case| self.statements(&case.body)),
            StatementKind::Try { body, catches, finally, .. } => {
                let blocks = [body].into_iter().chain(catches.iter().map(|catch| &catch.body)).chain(finally);
                blocks.for_each(|block| self.statements(&block.statements));
            }
            StatementKind::Class(class) => self.members(&class.members),
            StatementKind::Variables(variables) => self.variables(variables),
            StatementKind::Expression(value) | StatementKind::Return(Some(value)) => self.expression(value),
            _ => {}
        }
    }

    /// Busy waiting, or a loop whose condition does the work, with its `;` in a line of its own or nothing behind it.
    fn is_deliberately_empty(&self, condition: &Expression, body: &Statement, next: Option<&Statement>) -> bool {
        match &body.kind {
            StatementKind::Empty if self.looks_governed(condition.span, next) => false,
            StatementKind::Empty => self.layout.starts_line(body.span.start) || may_act(condition),
            StatementKind::Block(block) => block.statements.is_empty() && may_act(condition),
            _ => false,
        }
    }

    /// A comment shows that the block is meant to be empty.
    fn is_blank(&self, block: &Block) -> bool {
        block.statements.is_empty() && !self.text[block.span.range()].contains('/')
    }

    /// Whether the statement behind a header is written as if it were its body.
    fn looks_governed(&self, header: Span, next: Option<&Statement>) -> bool {
        next.is_some_and(|next| {
            matches!(next.kind, StatementKind::Block(_))
                || self.layout.line(next.span.start) == self.layout.line(header.start)
                || self.is_deeper(next.span, header)
        })
    }

    /// Compares the margins themselves, since tabs have no fixed width.
    fn is_deeper(&self, inner: Span, outer: Span) -> bool {
        let (inner, outer) = (self.layout.margin(inner.start), self.layout.margin(outer.start));
        inner.len() > outer.len() && inner.starts_with(outer)
    }

    fn governed(&mut self, keyword: &str, header: Span, body: &Statement, next: Option<&Statement>) {
        let next = self.body_layout(keyword, header, body, next);
        self.statement(body, next);
    }

    /// Looks at how a body stands under its header. Gives `next`, unless that has had its warning.
    fn body_layout<'s>(
        &mut self,
        keyword: &str,
        header: Span,
        body: &Statement,
        next: Option<&'s Statement>,
    ) -> Option<&'s Statement> {
        match &body.kind {
            StatementKind::Empty => self.problems.push(messages::empty_body(keyword).at(body.span).fix(body.span, "")),
            StatementKind::Block(block) if keyword != "else" && self.is_blank(block) => {
                self.problems.push(messages::empty_block(keyword).at(block.span));
            }
            StatementKind::Block(_) => {}
            StatementKind::If { .. } if keyword == "else" && !self.layout.starts_line(body.span.start) => {}
            _ => match next.filter(|next| self.stands_in_body(header, body, next)) {
                Some(next) => {
                    let label = text!("nur das gehört zu `{keyword}`", "only this belongs to the `{keyword}`");
                    self.problems
                        .push(messages::misleading_indentation(keyword).at(next.span).related(body.span, label));
                    return None;
                }
                None => self.dangling_else(keyword, header, body),
            },
        }
        next
    }

    fn start_of_else(&self, then: &Statement, otherwise: &Statement) -> u32 {
        let mut between = Lexer::new(self.text, then.span.end as usize..otherwise.span.start as usize);
        between.find(|token| token.kind == Kind::Else).map_or(then.span.end, |token| token.start)
    }

    fn stands_in_body(&self, header: Span, body: &Statement, next: &Statement) -> bool {
        let (body_start, next_start) = (body.span.start, next.span.start);
        let is_below =
            self.layout.starts_line(next_start) && self.layout.margin(next_start) == self.layout.margin(body_start);
        let is_beside = self.layout.line(next_start) == self.layout.line(body_start);
        let is_alone_with_header =
            self.layout.starts_line(header.start) && self.layout.line(header.start) == self.layout.line(body_start);
        let is_indented = self.layout.starts_line(body_start) && self.is_deeper(body.span, header);
        !matches!(next.kind, StatementKind::Empty)
            && (is_indented && (is_below || is_beside)
                || is_alone_with_header && !is_beside && self.is_deeper(next.span, header))
    }

    /// An `else` that stands under the outer of two `if`s, but belongs to the inner.
    fn dangling_else(&mut self, keyword: &str, outer: Span, inner: &Statement) {
        let StatementKind::If { then, otherwise: Some(otherwise), .. } = &inner.kind else { return };
        let start = self.start_of_else(then, otherwise);
        let is_under_outer =
            self.layout.starts_line(start) && self.layout.margin(start) == self.layout.margin(outer.start);
        if keyword == "if" && is_under_outer && self.is_deeper(inner.span, outer) {
            let word = |start, length| Span { start, end: start + length, ..outer };
            let label = text!("es gehört zu diesem `if`", "it belongs to this `if`");
            self.problems.push(messages::dangling_else().at(word(start, 4)).related(word(inner.span.start, 2), label));
        }
    }
}

/// False for a condition that neither does anything nor looks like a flag that another thread sets.
fn may_act(condition: &Expression) -> bool {
    let mut parts = vec![condition];
    while let Some(part) = parts.pop() {
        match &part.kind {
            ExpressionKind::Call(call) if call.target.is_none() && SENSORS.contains(&call.name.name.as_str()) => {}
            ExpressionKind::Parenthesised(operand) | ExpressionKind::Unary { operand, .. } => parts.push(operand),
            ExpressionKind::Binary { left, right, .. } => {
                parts.extend([&**left, right].into_iter().filter(|side| !matches!(side.kind, ExpressionKind::Name(_))));
            }
            ExpressionKind::Literal(_) => {}
            _ => return true,
        }
    }
    false
}
