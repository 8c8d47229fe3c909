//! What must hold for any bytes, whether they are read, checked or complained about. Each function panics otherwise.
//!
//! `cargo test` feeds them seeded mutations, and the package in `fuzz/` inputs that are guided by coverage.

#[cfg(test)]
mod mutation;
#[cfg(test)]
mod tests;

use std::path::Path;

use super::analysis::{self, Analysis, Subject};
use super::compile::on_large_stack;
use super::root::Root;
use super::syntax::{self, FileKind};
use crate::diagnostic::{Diagnostic, Language, Severity};
use crate::source::{MemoryFiles, SourceFile, Sources, decode};
use crate::territory::Territory;
use crate::visual;

/// Stands for the caret in a text that is still being written.
const CARET: char = '~';

fn show(diagnostic: &Diagnostic) {
    let shown = diagnostic.render(Language::German);
    assert!(diagnostic.line() > 0 && diagnostic.column() > 0);
    assert!(!shown.contains(|each: char| each.is_control() && each != '\n' && each != '\t'), "{shown:?}");
}

fn path_for(text: &str) -> &'static Path {
    Path::new(if text.contains("main(String") { "Lauf.java" } else { "Lauf.ham" })
}

/// A territory is refused with a message, or reads the same after it has been written.
pub fn read_territory(bytes: &[u8]) {
    match Territory::read(Path::new("Feld.ter"), bytes) {
        Ok((territory, warnings)) => {
            warnings.iter().for_each(show);
            let written = territory.to_string();
            assert_eq!(Territory::read(Path::new("Feld.ter"), written.as_bytes()).unwrap().0.to_string(), written);
        }
        Err(diagnostic) => show(&diagnostic),
    }
}

/// The parser's messages can be shown, and the colours cut no character in two.
pub fn parse(bytes: &[u8]) {
    let (text, mut sources) = (decode(bytes), Sources::default());
    let file = sources.add(SourceFile::new(path_for(&text), text.clone()));
    let problems = on_large_stack(|| Root::of(path_for(&text), &text).parse(file, &text).problems);
    problems.into_iter().for_each(|problem| show(&problem.locate(&sources)));
    assert!(syntax::highlight(&text).into_iter().all(|(range, _)| text.get(range).is_some()));
}

/// A program gives either code or a reason. One with a `~` is also asked what an editor would ask there.
pub fn check(bytes: &[u8]) {
    let (text, mut files) = (decode(bytes), MemoryFiles::default());
    let path = path_for(&text);
    if visual::Kind::of(&text).is_some() {
        return;
    }
    files.insert(path, bytes);
    let compilation = super::compile(path, &[], &files);
    compilation.diagnostics.iter().for_each(show);
    let is_refused = compilation.diagnostics.iter().any(|diagnostic| diagnostic.severity != Severity::Warning);
    let is_class = Root::of(path, &text).kind == FileKind::Class;
    assert!(is_class || is_refused == compilation.program.is_none(), "a program needs either its code or a reason");
    assert!(compilation.diagnostics.iter().all(|diagnostic| diagnostic.code() != "library-fault"));
    if let Some(caret) = text.find(CARET) {
        ask(Subject { path, text: &text.replacen(CARET, "", 1), files: &files }, caret);
    }
}

fn ask(subject: Subject, caret: usize) {
    if let Some((word, _)) = analysis::complete(subject, caret, true) {
        assert!(subject.text.get(word).is_some());
    }
    analysis::parameter_hint(subject, caret);
    if let Some(explanation) = Analysis::of(subject).explain(subject, caret) {
        assert!(subject.text.get(explanation.range).is_some());
        analysis::rename(subject, caret, "neu", Path::new("")).ok();
    }
}
