//! Compiles the Java that stands for a picture program.

use std::path::Path;
use std::sync::Arc;

use super::check::ClassFiles;
use super::compile::{Compilation, compile_source};
use super::root::Root;
use crate::diagnostic::Severity;
use crate::source::MemoryFiles;
use crate::visual::{self, Translated, messages};

/// The user has not written this Java, so what the compiler says of it gives way to the picture's own warnings.
pub(super) fn compile(path: &Path, text: &str) -> Compilation {
    let refusal = |error| Compilation { diagnostics: vec![error], uses_hamster: true, ..Compilation::default() };
    let Translated { file, listing, warnings } = match visual::translate(path, text) {
        Ok(translated) => translated,
        Err(error) => return refusal(error),
    };
    // Neither the file's name nor a class beside it may hide `String` or `Math`.
    let mut compilation = compile_source(
        &file,
        &Root::of(Path::new("Program.ham"), file.text()),
        &[],
        ClassFiles::new(path, &[], &MemoryFiles::default()),
    );
    let Some(program) = compilation.program.as_mut().and_then(Arc::get_mut) else {
        let error = compilation.diagnostics.iter().find(|each| each.severity != Severity::Warning);
        log::debug!("the picture's Java does not compile: {error:?}");
        return refusal(messages::picture_too_intricate().in_file(&file, 0..0));
    };
    // A debugger stops only at parts of the picture, and shows no calls of the helpers around them.
    program.statements.retain(|start| listing.is_step(file.line_of(start.span.start as usize)));
    let ends: Vec<_> = program.methods.iter().skip(1).map(|next| next.entry as usize).collect();
    for (method, end) in program.methods.iter_mut().zip(ends.into_iter().chain([program.spans.len()])) {
        let mut spans = program.spans[method.entry as usize..end].iter();
        method.is_visible = method.is_visible && spans.any(|span| file.part_name(span.start as usize).is_some());
    }
    Compilation { diagnostics: warnings, ..compilation }
}
