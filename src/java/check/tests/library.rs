use std::path::Path;

use crate::diagnostic::Severity;
use crate::java::check::{Checker, ClassFiles, Dialect, Trees};
use crate::java::library;
use crate::source::{MemoryFiles, Sources, Span};

/// Programs check only what they reach of the library, so a fault in the rest would wait for a user to find it.
#[test]
fn the_whole_library_is_correct_java() {
    let faults = crate::java::compile::on_large_stack(|| {
        let (trees, files) = (Trees::default(), MemoryFiles::default());
        let mut checker = Checker::new(
            &trees,
            ClassFiles::new(Path::new("none.ham"), &[], &files),
            Sources::default(),
            Dialect::Hamster,
        );
        checker.hand_over_budget();
        for name in library::class_names() {
            let class = checker.core_class(name);
            checker.check_or_build_class(class);
        }
        let describe = |span: Span, text: &str| {
            let file = checker.sources.get(span.file);
            format!("{}:{}: {text}", file.name(), file.line_of(span.start as usize))
        };
        let errors = checker.problems.iter().filter(|problem| problem.severity != Severity::Warning);
        let mut faults: Vec<_> = errors.map(|problem| describe(problem.span, &problem.message.text.english)).collect();
        if faults.is_empty() {
            faults.extend(checker.failures.iter().map(|&span| describe(span, "no type")));
        }
        faults
    });
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
