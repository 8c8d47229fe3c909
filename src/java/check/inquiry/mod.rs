//! What the checker notes when it is asked about a text, and not to compile it. Knows nothing of carets or editors.

mod candidates;
mod symbols;

use rustc_hash::FxHashMap;

use super::Checker;
use super::types::{ClassId, FieldId, MethodId, Type, VariableId};
use crate::diagnostic::Severity;
use crate::java::syntax::tree::{Identifier, Name};
use crate::source::{FileId, Sources, Span};
pub(crate) use symbols::{Provenance, Symbol, SymbolKind};

/// Stands as a call in place of the word that is to be completed.
pub(crate) const MARKER: &str = "$caret";

/// Offsets are those of the first file.
pub(crate) enum Question {
    /// What every name stands for.
    Names,
    /// What could stand in place of the [`MARKER`] at this offset, and begins with these small letters.
    Completion(u32, String),
    /// The methods or constructors that the name at `name` can call with the parenthesis at `opening`.
    Overloads { name: u32, opening: u32 },
}

#[derive(Default)]
pub(crate) struct Answer {
    pub symbols: Vec<Symbol>,
    /// Each name in the user's files with the index of its symbol, in the order of the text.
    pub mentions: Vec<(Span, usize)>,
    /// The place that was asked about stands in code.
    pub is_in_code: bool,
    pub errors: usize,
    pub sources: Sources,
}

#[derive(Clone)]
pub(super) enum Target {
    Local(Span, Type),
    Field(FieldId),
    Method(MethodId),
    Class(ClassId),
    TypeVariable(Span),
    Label(Span),
}

pub(super) struct Inquiry {
    question: Question,
    mentions: FxHashMap<Span, Target>,
    type_variables: FxHashMap<VariableId, Span>,
    /// Set when the place that was asked about is reached.
    found: Option<Vec<Symbol>>,
}

impl Checker<'_> {
    /// To be called before checking.
    pub fn ask(&mut self, question: Question) {
        self.class_files.be_lenient();
        self.inquiry = Some(Inquiry {
            question,
            mentions: FxHashMap::default(),
            type_variables: FxHashMap::default(),
            found: None,
        });
    }

    pub fn into_answer(mut self) -> Answer {
        let errors =
            self.failures.len() + self.problems.iter().filter(|problem| problem.severity != Severity::Warning).count();
        let (mut symbols, mut mentions) = (Vec::new(), Vec::new());
        let found = self.inquiry.as_mut().and_then(|inquiry| inquiry.found.take());
        let is_in_code = found.is_some();
        match (self.inquiry.as_ref().map(|inquiry| &inquiry.question), found) {
            (_, Some(found)) => symbols = found,
            (Some(Question::Names), _) => (symbols, mentions) = self.resolved_names(),
            (Some(Question::Completion(..)), _) => symbols = self.candidates_outside_code(),
            _ => {}
        }
        Answer { symbols, mentions, is_in_code, errors, sources: self.sources }
    }

    /// Then nobody reads the messages, so no time goes into their advice.
    pub(super) fn is_inquiry(&self) -> bool {
        self.inquiry.is_some()
    }

    /// A question about one place needs no other body than the one around it.
    pub(super) fn is_beside_the_question(&self, body: Span) -> bool {
        match self.inquiry.as_ref().map(|inquiry| &inquiry.question) {
            Some(&(Question::Completion(at, _) | Question::Overloads { name: at, .. })) => {
                body.file != FileId(0) || !(body.start..=body.end).contains(&at)
            }
            _ => false,
        }
    }

    /// Notes what the text at `span` stands for, if it is really this `name` and no code that the checker made up.
    pub(super) fn mention(&mut self, name: &str, span: Span, target: impl FnOnce(&Self) -> Target) {
        if matches!(self.inquiry, Some(Inquiry { question: Question::Names, .. }))
            && !self.is_library_code(span)
            && self.sources.text(span) == name
        {
            let target = target(self);
            if let Some(inquiry) = &mut self.inquiry {
                inquiry.mentions.insert(span, target);
            }
        }
    }

    pub(super) fn mention_class(&mut self, class: ClassId, span: Span) {
        if self.inquiry.is_some() {
            self.mention(&self[class].name.clone(), span, |_| Target::Class(class));
        }
    }

    pub(super) fn mention_field(&mut self, field: FieldId, name: &Identifier) {
        self.mention(&name.name, name.span, |_| Target::Field(field));
    }

    pub(super) fn mention_method(&mut self, method: MethodId, span: Span) {
        if self.inquiry.is_some() {
            self.mention(&self[method].name.clone(), span, |_| Target::Method(method));
        }
    }

    /// The first mention of a type variable is its declaration.
    pub(super) fn mention_type_variable(&mut self, variable: VariableId, name: &Identifier) {
        if let Some(inquiry) = &mut self.inquiry {
            let declared = *inquiry.type_variables.entry(variable).or_insert(name.span);
            self.mention(&name.name, name.span, |_| Target::TypeVariable(declared));
        }
    }

    /// Answers a question about the call whose name is at `span`.
    pub(super) fn note_overloads(&mut self, methods: &[MethodId], receiver: &Type, span: Span) {
        let Some(Inquiry { question: Question::Overloads { name, opening }, .. }) = self.inquiry else { return };
        let is_asked = span.start == name || (span.start < name && name < span.end && span.end <= opening);
        if span.file == FileId(0) && is_asked {
            let found = methods.iter().map(|&method| self.method_symbol(method, Some(receiver))).collect();
            self.answer(found);
        }
    }

    /// What has been typed of the word, if this name stands for it.
    fn typed_at(&self, name: &Name) -> Option<String> {
        match &self.inquiry.as_ref()?.question {
            Question::Completion(_, typed) if name == MARKER => Some(typed.clone()),
            _ => None,
        }
    }

    fn answer(&mut self, found: Vec<Symbol>) {
        if let Some(inquiry) = &mut self.inquiry {
            inquiry.found.get_or_insert(found);
        }
    }
}
