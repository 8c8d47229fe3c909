//! A second opinion on the first repair. The parser only knows that its repair parses, so here the checker tries it.
//! Where it fails, the slips of one key nearby are tried, and one after which the program is right takes its place.

pub(super) mod keyboard;
mod wording;

use std::ops::Range;

use super::check::{Checker, ClassFiles, Trees};
use super::root::Root;
use super::syntax;
use crate::diagnostic::{Problem, Severity};
use crate::source::{FileId, SourceFile, Sources, Span};
use keyboard::{Slip, Undo};

/// How many bytes all trials together may parse, and how many they may check. A check costs more than its text.
const PARSED_BYTES: usize = 1_000_000;
const CHECKED_BYTES: usize = 200_000;
const BYTES_PER_CHECK: usize = 15_000;
/// How far from the failure a slip is looked for, in bytes.
const REACH: usize = 60;

/// What the checker says of one key that went wrong in code that still parses.
const SYMPTOMS: [&str; 9] = [
    "class-as-value",
    "missing-parentheses",
    "not-a-method",
    "not-a-statement",
    "not-a-variable",
    "unknown-class",
    "unknown-member",
    "unknown-method",
    "unknown-variable",
];
/// Such a repair is a guess from the signs alone.
const GUESSES: [&str; 4] = ["extra-token", "missing-token", "wrong-order", "wrong-token"];
/// Something is missing that cannot be guessed, so deleting what asks for it would only hide that.
const GAPS: [&str; 4] = ["missing-condition", "missing-name", "missing-type", "missing-value"];

/// What is still wrong after a repair. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Faults {
    in_line: usize,
    in_all: usize,
}

struct Trials<'a> {
    file: &'a SourceFile,
    root: &'a Root,
    class_files: &'a ClassFiles<'a>,
    to_parse: usize,
    to_check: usize,
}

/// `problems` are those of `file`, which has been compiled with these `class_files`. Errors come first.
/// `syntax_errors` are the places of those that the parser found.
pub(super) fn reconsider<'a>(
    problems: &mut Vec<Problem>,
    syntax_errors: &[Span],
    file: &'a SourceFile,
    root: &'a Root,
    class_files: &'a ClassFiles<'a>,
) {
    let text = file.text();
    let is_open = |first: &&Problem| first.severity == Severity::Error && first.span.file == FileId(0);
    let Some(first) = problems.first().filter(is_open).filter(|_| text.len() < CHECKED_BYTES / 2).cloned() else {
        return;
    };
    let failure = syntax::first_failure(text, root.wrapper());
    let may_be_one_key = match failure {
        Some(_) => syntax_errors.contains(&first.span),
        None => SYMPTOMS.contains(&first.message.code.as_str()),
    };
    if !may_be_one_key {
        return;
    }
    let mut trials = Trials { file, root, class_files, to_parse: PARSED_BYTES, to_check: CHECKED_BYTES };
    let remaining = trials.errors_after(&first.fixes);
    if remaining.as_ref().is_some_and(Vec::is_empty) {
        return;
    }
    let line = file.line_of(first.span.range().start);
    // Where there is no repair to compare with, only one that leaves nothing wrong will do.
    let to_beat = remaining.as_ref().map_or(1, Vec::len);
    if let Some((undo, faults)) = trials.best_undo(&first, failure.as_ref().map(|it| it.span), to_beat) {
        let line = file.line_of(undo.range.start);
        let is_apart =
            |problem: &Problem| problem.span.file != FileId(0) || file.line_of(problem.span.range().start) != line;
        problems.retain(|problem| {
            is_apart(problem) && (problem.severity == Severity::Warning || (faults.in_all > 0 && failure.is_none()))
        });
        problems.insert(0, wording::problem(text, &undo));
    } else if let (Some(plain), Some(remaining)) = (failure, remaining) {
        let only_closes =
            first.fixes.iter().all(|(_, code)| !code.is_empty() && code.chars().all(|sign| ")]};".contains(sign)));
        let is_refuted = remaining.iter().any(|(own, code)| *own == Some(line) && code != "unknown-method");
        if is_refuted && !only_closes && GUESSES.contains(&first.message.code.as_str()) {
            problems[0] = plain;
        }
    }
}

impl Trials<'_> {
    fn best_undo(&mut self, first: &Problem, failure: Option<Span>, mut to_beat: usize) -> Option<(Undo, Faults)> {
        let (text, centre) = (self.file.text(), failure.unwrap_or(first.span).range().start);
        let places = match failure {
            Some(failure) => {
                let previous = text[..failure.range().start].trim_end().len();
                let mut places = [failure.range().start, previous, first.span.range().start]
                    .map(|at| self.around(at..at, REACH))
                    .to_vec();
                places.sort_by_key(|place| place.start);
                places.dedup_by_key(|place| self.file.line_of(place.start));
                places
            }
            None => vec![self.around(first.span.range(), 2)],
        };
        let mut undos: Vec<_> = places.into_iter().flat_map(|place| keyboard::undos(text, place)).collect();
        undos.retain(|undo| undo.slip != Slip::Stray || !GAPS.contains(&first.message.code.as_str()));
        undos.sort_by_key(|undo| (undo.slip, undo.range.start.abs_diff(centre)));
        let mut best = None;
        for undo in undos {
            let Some(errors) = self.errors_after(&[(Span::new(FileId(0), undo.range.clone()), undo.meant.clone())])
            else {
                continue;
            };
            let line = Some(self.file.line_of(undo.range.start));
            let faults =
                Faults { in_line: errors.iter().filter(|(own, _)| *own == line).count(), in_all: errors.len() };
            if faults.in_line == 0 && faults.in_all < to_beat {
                (to_beat, best) = (faults.in_all, Some((undo, faults)));
            }
            if to_beat == 0 {
                break;
            }
        }
        best
    }

    /// The start of `range` and up to `reach` bytes around it, within its line.
    fn around(&self, range: Range<usize>, reach: usize) -> Range<usize> {
        let (text, line) = (self.file.text(), self.file.line_range(self.file.line_of(range.start)));
        let code = syntax::marker_range(text).map_or(0, |marker| marker.end).clamp(line.start, line.end);
        let start = text.floor_char_boundary(range.start.saturating_sub(reach).max(code));
        start..text.floor_char_boundary((range.end.min(range.start + REACH) + reach).min(line.end)).max(start)
    }

    /// The line, if it is in this file, and the code of each error. None if the text does not parse, or cannot be tried.
    fn errors_after(&mut self, fixes: &[(Span, String)]) -> Option<Vec<(Option<u32>, String)>> {
        let length = self.file.text().len();
        self.to_parse = self.to_parse.checked_sub(length).filter(|_| self.to_check >= length + BYTES_PER_CHECK)?;
        let text = fixed(self.file.text(), fixes).filter(|text| syntax::parses(text, self.root.wrapper()))?;
        self.to_check -= length + BYTES_PER_CHECK;
        let (trees, mut sources) = (Trees::default(), Sources::default());
        let file = sources.add(SourceFile::new(self.file.path(), text));
        let parsed = self.root.parse(file, sources.get(file).text());
        let mut checker = Checker::new(&trees, self.class_files.clone(), sources, self.root.dialect);
        checker.check(parsed, self.root.kind);
        // One costly check is as much as a program gets.
        if checker.has_worked_hard() {
            self.to_check = 0;
        }
        let (problems, sources) = checker.into_problems();
        let errors = problems.into_iter().filter(|problem| problem.severity != Severity::Warning);
        let line = |span: Span| (span.file == file).then(|| sources.get(file).line_of(span.range().start));
        Some(errors.map(|error| (line(error.span), error.message.code)).collect())
    }
}

/// None without fixes, or if one is for another file.
fn fixed(text: &str, fixes: &[(Span, String)]) -> Option<String> {
    let mut ordered: Vec<_> = fixes.iter().collect();
    ordered.sort_by_key(|(span, _)| *span);
    let (mut result, mut copied) = (String::with_capacity(text.len() + 8), 0);
    for (span, code) in ordered {
        result += text.get(copied..span.range().start).filter(|_| span.file == FileId(0))?;
        result += code;
        copied = span.range().end;
    }
    (!fixes.is_empty()).then_some(result + text.get(copied..)?)
}
