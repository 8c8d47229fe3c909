//! Names, types, overloads and flow: every rule that javac checks. Gives the typed tree.
//!
//! Users' classes are checked whole. Of the library, each class, signature and body is worked out only when
//! something asks for it, which keeps the start of a small program short.

mod budget;
mod class_files;
mod classes;
mod code;
mod consequences;
mod constants;
mod entry;
pub(crate) mod flow;
mod hints;
mod inquiry;
pub(crate) mod messages;
mod outline;
mod program;
mod symbols;
#[cfg(test)]
mod tests;
pub(crate) mod typed;
pub(crate) mod types;
mod typing;

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use typed_arena::Arena;

use crate::diagnostic::{Problem, Severity, Text};
use crate::java::syntax::tree::{self, Name};
use crate::java::syntax::{FileKind, Parsed};
use crate::source::{Origin, Sources, Span};
pub(crate) use class_files::ClassFiles;
pub(crate) use inquiry::{Answer, MARKER, Provenance, Question, Symbol, SymbolKind};
pub(crate) use outline::{Outline, OutlinedMethod};
use symbols::{Class, Field, Method, TypeVariable, Unit, UnitId};
use typed::{Entry, Expression, ExpressionKind};
use types::{ClassId, MethodId, Type};

/// Far more than are shown. Errors may take as many again, so that warnings cannot crowd them out.
const MOST_WARNINGS: usize = 500;

/// Mistakes that the grammar lets through because the checker can explain them better. Java has no program with one.
const SYNTAX_IN_ALL_BUT_NAME: [&str; 9] = [
    "capitalised-keyword",
    "comparison-as-statement",
    "keyword-with-parentheses",
    "misnamed-constructor",
    "missing-body",
    "missing-parameter-list",
    "missing-parentheses",
    "missing-result-type",
    "not-a-statement",
];

/// What the file that is compiled is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// A `.ham` file, which starts at its `void main()`.
    Hamster,
    /// A `.java` file, which starts where Java 25 would start it.
    Java,
}

/// Keeps the syntax trees, which grow while the checker holds references into them.
#[derive(Default)]
pub(crate) struct Trees {
    units: Arena<tree::Unit>,
    blocks: Arena<tree::Block>,
}

pub(crate) struct Checker<'a> {
    trees: &'a Trees,
    class_files: ClassFiles<'a>,
    sources: Sources,
    dialect: Dialect,
    budget: budget::Budget,
    inquiry: Option<inquiry::Inquiry>,
    /// How many classes wait for the header of another.
    open_headers: usize,

    units: Vec<Unit<'a>>,

    classes: Vec<Class<'a>>,
    fields: Vec<Field<'a>>,
    methods: Vec<Method<'a>>,
    variables: Vec<TypeVariable>,
    /// By full name; `None` for what has been looked for in vain.
    top_level: FxHashMap<String, Option<ClassId>>,
    /// The class that wraps the program.
    program: Option<ClassId>,
    entry: Option<Entry>,
    /// The constructor to which another one passes its work.
    delegations: FxHashMap<MethodId, MethodId>,
    lambda_methods: FxHashMap<ClassId, MethodId>,
    local_class_counts: FxHashMap<(ClassId, Name), u32>,

    inherited_methods: FxHashMap<(ClassId, Name), Rc<[MethodId]>>,
    function_methods: FxHashMap<ClassId, Option<MethodId>>,
    lambda_results: FxHashMap<Span, Type>,

    /// The bodies being checked: a lambda's or a local class's lies on top of the one in which it stands.
    frames: Vec<code::Frame>,
    solver: typing::Solver,
    unchecked: VecDeque<(UnitId, Vec<ClassId>)>,
    unchecked_arguments: Vec<(Type, Span)>,

    problems: Vec<Problem>,
    syntax_problems: Vec<Problem>,
    /// A syntax error may have cost declarations.
    has_lost_members: bool,
    /// Where something could not be checked. A body during which this grows gets no flow analysis.
    failures: Vec<Span>,
    unsound_initialisers: FxHashSet<ClassId>,
}

impl<'a> Checker<'a> {
    pub fn new(trees: &'a Trees, class_files: ClassFiles<'a>, sources: Sources, dialect: Dialect) -> Self {
        let mut checker = Self {
            trees,
            class_files,
            sources,
            dialect,
            budget: budget::Budget::default(),
            inquiry: None,
            open_headers: 0,
            units: Vec::new(),
            classes: Vec::new(),
            fields: Vec::new(),
            methods: Vec::new(),
            variables: Vec::new(),
            top_level: FxHashMap::default(),
            program: None,
            entry: None,
            delegations: FxHashMap::default(),
            lambda_methods: FxHashMap::default(),
            local_class_counts: FxHashMap::default(),
            inherited_methods: FxHashMap::default(),
            function_methods: FxHashMap::default(),
            lambda_results: FxHashMap::default(),
            frames: Vec::new(),
            solver: typing::Solver::default(),
            unchecked: VecDeque::new(),
            unchecked_arguments: Vec::new(),
            problems: Vec::new(),
            syntax_problems: Vec::new(),
            has_lost_members: false,
            failures: Vec::new(),
            unsound_initialisers: FxHashSet::default(),
        };
        let first = ["java.lang.Object", "java.lang.String"].map(|name| checker.core_class(name));
        assert_eq!(first, [Type::OBJECT_CLASS, Type::STRING_CLASS]);
        checker
    }

    /// Checks a file and all that it uses. Gives whether it is a program that can run.
    pub fn check(&mut self, parsed: Parsed, kind: FileKind) -> bool {
        let classes = self.declare_user_file(parsed, kind);
        self.program = classes.first().copied().filter(|_| kind != FileKind::Class);
        while let Some((unit, classes)) = self.unchecked.pop_front().filter(|_| !self.has_lost_members) {
            self.check_imports(unit);
            classes.into_iter().for_each(|class| self.check_class(class));
            self.check_type_arguments();
        }
        if !self.has_lost_members {
            self.warn_of_hidden_files(&classes);
            self.entry = self.find_entry(&classes);
        }
        self.entry.is_some() && self.is_sound()
    }

    /// Whether nothing has gone wrong so far.
    pub fn is_sound(&self) -> bool {
        self.has_budget()
            && self.failures.is_empty()
            && self.problems.iter().chain(&self.syntax_problems).all(|each| each.severity == Severity::Warning)
    }

    /// What is worth telling, each thing once, in the order of the text.
    pub fn into_problems(mut self) -> (Vec<Problem>, Sources) {
        if let Some(refusal) = self.refusal() {
            return (vec![refusal], self.sources);
        }
        let mut problems = std::mem::take(&mut self.problems);
        if self.has_lost_members {
            problems.clear();
        }
        // Without the missing class nobody can say what else is wrong, but no class makes up for bad syntax.
        let is_syntax = |problem: &Problem| SYNTAX_IN_ALL_BUT_NAME.contains(&problem.message.code.as_str());
        if problems.iter().any(|problem| problem.severity == Severity::Unsupported) {
            problems.retain(|problem| problem.severity != Severity::Error || is_syntax(problem));
            if problems.iter().chain(&self.syntax_problems).any(|problem| problem.severity == Severity::Error) {
                problems.retain(|problem| problem.severity != Severity::Unsupported);
            }
        }
        problems.append(&mut self.syntax_problems);
        let (ours, mut problems): (Vec<_>, Vec<_>) =
            problems.into_iter().partition(|problem| self.is_library_code(problem.span));
        if problems.iter().all(|problem| problem.severity == Severity::Warning) {
            problems.extend(self.own_fault(&ours));
        }
        problems.sort_by_key(|problem| (problem.span.file, problem.span.start));
        let mut told = FxHashSet::default();
        problems.retain(|Problem { message, span, .. }| {
            told.insert((message.text.english.clone(), (!hints::is_about_a_name(&message.code)).then_some(*span)))
        });
        self.blame_declarations(&mut problems);
        consequences::drop_consequences(&mut problems);
        (problems, self.sources)
    }

    /// A failure that is none of the user's doing.
    fn own_fault(&self, in_library: &[Problem]) -> Option<Problem> {
        let describe = |span: Span| {
            let file = self.sources.get(span.file);
            format!("{}:{}", file.name(), file.line_of(span.start as usize))
        };
        let start = Span::default();
        match (in_library.iter().find(|problem| problem.severity != Severity::Warning), self.failures.first()) {
            (Some(problem), _) => {
                Some(messages::library_fault(describe(problem.span), problem.message.text.clone()).at(start))
            }
            (None, Some(&span)) if self.is_library_code(span) => {
                Some(messages::library_fault(describe(span), "?").at(start))
            }
            (None, Some(&span)) => Some(messages::type_not_inferred().at(span)),
            (None, None) => None,
        }
        .map(Problem::unsupported)
    }

    fn declare_user_file(&mut self, parsed: Parsed, kind: FileKind) -> Vec<ClassId> {
        self.has_lost_members |= !parsed.members_intact;
        self.occupy(parsed.bytes);
        self.syntax_problems.extend(parsed.problems);
        self.declare_unit(parsed.unit, kind, Origin::User)
    }

    fn report(&mut self, problem: Problem) {
        let is_warning = problem.severity == Severity::Warning;
        if !is_warning {
            self.failures.push(problem.span);
        }
        if self.problems.len() < if is_warning { MOST_WARNINGS } else { 2 * MOST_WARNINGS } {
            self.problems.push(problem);
        }
    }

    /// Stands for an expression whose fault has been reported. It fits everywhere.
    fn invalid(&mut self, span: Span) -> Expression {
        self.failures.push(span);
        ExpressionKind::Null.typed(Type::Unknown, span)
    }

    fn fail(&mut self, problem: Problem) -> Expression {
        let span = problem.span;
        self.report(problem);
        self.invalid(span)
    }

    fn fail_type(&mut self, problem: Problem) -> Type {
        self.report(problem);
        Type::Unknown
    }

    /// Tries the text at `span` ahead of its turn, which will report its faults.
    fn quietly<T>(&mut self, span: Span, check: impl FnOnce(&mut Self) -> T) -> T {
        let (problems, failures) = (self.problems.len(), self.failures.len());
        let checked = check(self);
        let is_inside = |other: Span| other.file == span.file && span.start <= other.start && other.end <= span.end;
        self.problems.extract_if(problems.., |problem| is_inside(problem.span)).for_each(drop);
        self.failures.truncate(failures);
        checked
    }

    /// Adds a second place to a problem, unless it lies in the library.
    fn pointing_to(&self, problem: Problem, place: Span, label: Text) -> Problem {
        if self.is_library_code(place) || place.start == place.end { problem } else { problem.related(place, label) }
    }
}
