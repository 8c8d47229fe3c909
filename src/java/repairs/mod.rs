//! A second opinion on repairs. The parser only knows that its repair parses, so here the checker tries it.
//! Where it fails, the slips of one key nearby are tried, and one after which the program is right takes its place.

pub(super) mod keyboard;
mod wording;

use std::ops::Range;
use std::sync::Arc;

use super::check::{Checker, ClassFiles, Trees};
use super::root::Root;
use super::syntax;
use crate::diagnostic::{Problem, Severity};
use crate::source::{FileId, SourceFile, Sources, Span};
use keyboard::{Slip, Undo};

/// How many bytes the trials for one message may parse, and how many they may check. A check costs more than its text.
const PARSED_BYTES: usize = 1_000_000;
const CHECKED_BYTES: usize = 200_000;
const BYTES_PER_CHECK: usize = 15_000;
/// How many syntax errors of a file get a second opinion.
const MOST_OPINIONS: usize = 4;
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
/// These say what was meant. One key could make a valid program of it, such as `int zahlen5[];`, but not that one.
const SETTLED: [&str; 9] = [
    "for-needs-three-parts",
    "keyword-as-name",
    "length-in-array-type",
    "lone-declaration",
    "number-out-of-range",
    "number-too-large-for-int",
    "power-operator",
    "unclosed-comment",
    "unopened-comment",
];

/// What is still wrong after a repair. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Faults {
    in_line: usize,
    in_all: usize,
}

enum Opinion {
    /// Nothing that was tried makes the text parse.
    Open,
    Stands,
    Better(Undo, Faults),
    /// The repair is wrong, so this message without one takes its place.
    Refuted(Problem),
}

struct Trials<'a> {
    file: Arc<SourceFile>,
    root: &'a Root,
    class_files: &'a ClassFiles<'a>,
    to_parse: usize,
    to_check: usize,
    /// One costly check is as much as a program gets.
    has_worked_hard: bool,
}

/// `problems` are those of `file`, which has been compiled with these `class_files`. Errors come first.
/// `syntax_errors` are the places of those that the parser found.
pub(super) fn reconsider<'a>(
    problems: &mut Vec<Problem>,
    syntax_errors: &[Span],
    file: &Arc<SourceFile>,
    root: &'a Root,
    class_files: &'a ClassFiles<'a>,
) {
    let text = file.text();
    let is_open = |problem: &&Problem| problem.severity == Severity::Error && problem.span.file == FileId(0);
    let Some(first) = problems.first().filter(is_open).filter(|_| text.len() < CHECKED_BYTES / 2) else { return };
    let parses = syntax::parses(text, root.wrapper());
    // In `vor();9` the parser ends a statement behind the `9`, and the checker objects to that first.
    let is_syntax = |problem: &&Problem| {
        let is_cut_off = |error: &Span| problem.message.code == "not-a-statement" && error.start == problem.span.end;
        syntax_errors.iter().any(|error| *error == problem.span || is_cut_off(error))
    };
    let mut suspects: Vec<_> = match parses {
        true => Vec::from_iter(SYMPTOMS.contains(&first.message.code.as_str()).then(|| first.clone())),
        false => problems.iter().filter(is_open).filter(is_syntax).cloned().collect(),
    };
    let line_of = |span: Span| (span.file == FileId(0)).then(|| file.line_of(span.range().start));
    suspects.dedup_by_key(|suspect| line_of(suspect.span));
    let Some(first) = suspects.first() else { return };
    let mut trials = Trials { file: file.clone(), root, class_files, to_parse: 0, to_check: 0, has_worked_hard: false };
    match trials.opinion_on(first) {
        Opinion::Stands => {}
        Opinion::Refuted(plain) => replace(problems, first, plain, |_| true),
        // The errors behind a wrong repair may only follow from it.
        Opinion::Better(undo, faults) => replace(problems, first, wording::problem(text, &undo), |other| {
            let is_earlier = other.span.file == FileId(0) && other.span.start < first.span.start;
            line_of(other.span) != Some(file.line_of(undo.range.start))
                && (other.severity == Severity::Warning || (faults.in_all > 0 && (parses || is_earlier)))
        }),
        Opinion::Open => {
            for suspect in suspects.iter().take(MOST_OPINIONS) {
                let mut others: Vec<_> = suspects.iter().filter_map(|other| line_of(other.span)).collect();
                others.retain(|&line| Some(line) != line_of(suspect.span));
                if others.is_empty() {
                    return;
                }
                trials.file = Arc::new(SourceFile::new(file.path(), without_lines(file, &others)));
                if let Opinion::Better(undo, _) = trials.opinion_on(suspect)
                    && Some(file.line_of(undo.range.start)) == line_of(suspect.span)
                {
                    let is_apart = |other: &Problem| line_of(other.span) != line_of(suspect.span);
                    replace(problems, suspect, wording::problem(text, &undo), is_apart);
                }
            }
        }
    }
}

/// Puts `new` in the place of `old`, and keeps those of the others that `stays` accepts.
fn replace(problems: &mut Vec<Problem>, old: &Problem, new: Problem, stays: impl Fn(&Problem) -> bool) {
    let mut new = Some(new);
    let kept = |problem: Problem| new.take_if(|_| problem.span == old.span).or(Some(problem).filter(&stays));
    *problems = std::mem::take(problems).into_iter().filter_map(kept).collect();
}

/// The text with only the braces and a `;` left of these lines, and every offset as it was.
fn without_lines(file: &SourceFile, lines: &[u32]) -> String {
    let mut text = file.text().to_owned();
    for range in lines.iter().map(|&line| file.line_range(line)) {
        let blank = |byte: u8| if b"{}\n".contains(&byte) { char::from(byte) } else { ' ' };
        let rest: String = text[range.clone()].bytes().map(blank).collect();
        text.replace_range(range, &rest.replacen(' ', ";", 1));
    }
    text
}

impl Trials<'_> {
    fn opinion_on(&mut self, problem: &Problem) -> Opinion {
        let code = problem.message.code.as_str();
        if SETTLED.contains(&code) || self.has_worked_hard {
            return Opinion::Open;
        }
        (self.to_parse, self.to_check) = (PARSED_BYTES, CHECKED_BYTES);
        let remaining = self.errors_after(&problem.fixes);
        let to_beat = match &remaining {
            Some(errors) if errors.is_empty() => return Opinion::Stands,
            Some(errors) => errors.len(),
            // A guess that does not even parse is worse than any that does.
            None if GUESSES.contains(&code) => usize::MAX,
            // Where there is no repair to compare with, only one that leaves nothing wrong will do.
            None => 1,
        };
        let failure = syntax::first_failure(self.file.text(), self.root.wrapper());
        if let Some((undo, faults)) = self.best_undo(problem, failure.as_ref().map(|it| it.span), to_beat) {
            return Opinion::Better(undo, faults);
        }
        let Some(remaining) = remaining else { return Opinion::Open };
        let line = Some(self.file.line_of(problem.span.range().start));
        let closes = |added: &str| !added.is_empty() && added.chars().all(|sign| ")]};".contains(sign));
        let is_refuted = GUESSES.contains(&code)
            && !problem.fixes.iter().all(|(_, added)| closes(added))
            && remaining.iter().any(|(own, code)| *own == line && code != "unknown-method");
        match failure {
            Some(plain) if is_refuted => Opinion::Refuted(plain),
            _ => Opinion::Stands,
        }
    }

    fn best_undo(&mut self, first: &Problem, failure: Option<Span>, mut to_beat: usize) -> Option<(Undo, Faults)> {
        let file = self.file.clone();
        let (text, centre) = (file.text(), failure.unwrap_or(first.span).range().start);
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
        if checker.has_worked_hard() {
            (self.to_check, self.has_worked_hard) = (0, true);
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
