//! What diagrams show of a file: its classes, and the control structure of its methods.
//! Needs only the syntax tree, so a program with unknown names or wrong types can still be drawn.

mod blocks;
mod classes;
mod excerpt;
mod steps;

use std::sync::Arc;

use super::compile::on_large_stack;
use super::root::Root;
use super::syntax::tree::Unit;
use super::syntax::{self, FileKind};
use crate::diagnostic::Severity;
use crate::source::names::stem;
use crate::source::{FileId, SourceFile};
use crate::visual::blocks::Blocks;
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
    from_tree(file, |unit, kind| {
        let (excerpts, is_program) = (Excerpts::new(file), kind != FileKind::Class);
        Some(Sketch {
            classes: classes::of(unit, is_program, &excerpts),
            routines: steps::routines(unit, is_program, &excerpts),
        })
    })
}

/// None unless the file is an imperative program that needs nothing but what blocks have.
pub(crate) fn as_blocks(file: &SourceFile) -> Option<Blocks> {
    from_tree(file, |unit, kind| if kind == FileKind::Class { None } else { blocks::of(unit) })
}

fn from_tree<T: Send>(file: &SourceFile, make: impl FnOnce(&Unit, FileKind) -> Option<T> + Send) -> Option<T> {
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
        make(&parsed.unit, kind)
    })
}
