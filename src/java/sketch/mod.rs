//! What diagrams show of a file: its classes, and the control structure of its methods.
//! Needs only the syntax tree, so a program with unknown names or wrong types can still be drawn.

mod classes;
mod excerpt;
mod steps;

use std::sync::Arc;

use super::compile::on_large_stack;
use super::root::Root;
use super::syntax::{self, FileKind};
use crate::diagnostic::Severity;
use crate::source::names::stem;
use crate::source::{FileId, SourceFile};
pub(crate) use classes::{ClassSketch, MemberSketch, Stereotype};
use excerpt::Excerpts;
pub(crate) use steps::{Routine, Step, StepKind};

#[derive(Debug, Default)]
pub(crate) struct Sketch {
    pub classes: Vec<ClassSketch>,
    /// In the order of the text.
    pub routines: Vec<Routine>,
}

/// None if the file is not Java, or has a syntax error.
pub(crate) fn sketch(file: &Arc<SourceFile>) -> Option<Sketch> {
    let kind = Root::of(file.path(), file.text()).kind;
    on_large_stack(|| {
        let parsed = match kind {
            FileKind::Other(_) => return None,
            FileKind::Class => syntax::parse_class_file(FileId::default(), file.text()),
            _ => syntax::parse_program(FileId::default(), file.text(), &stem(file.path())),
        };
        if parsed.problems.iter().any(|problem| problem.severity != Severity::Warning) {
            return None;
        }
        let (excerpts, is_program) = (Excerpts::new(file), kind != FileKind::Class);
        Some(Sketch {
            classes: classes::of(&parsed.unit, is_program, &excerpts),
            routines: steps::routines(&parsed.unit, is_program, &excerpts),
        })
    })
}
