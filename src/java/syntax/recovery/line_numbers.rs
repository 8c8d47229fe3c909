//! The numbers in the margin of a listing, copied along with its code.

use std::ops::Range;

use super::repair::Repair;
use super::scene::Scene;
use crate::java::syntax::messages;
use crate::java::syntax::token::Kind;
use crate::source::Span;

/// A repair shows every line that it changes, and a longer one would bury the message.
const MOST_LINES_SHOWN: usize = 100;

/// Two or more lines, from the failure's on, whose first tokens count up with the lines.
pub(super) fn repair(scene: &Scene<'_>) -> Option<Repair> {
    let first = scene.line_around(scene.at).start;
    let (_, offset) = label(scene, first)?;
    let line_starts = (first..scene.tokens.len()).filter(|&index| scene.starts_line(index));
    let labels: Vec<_> = line_starts
        .map_while(|index| label(scene, index).filter(|(_, each)| *each == offset))
        .map(|(tokens, _)| tokens)
        .collect();
    if labels.len() < 2 {
        return None;
    }
    let mut problem = messages::line_numbers().at(scene.span(first));
    if labels.len() <= MOST_LINES_SHOWN {
        for span in labels.iter().map(|tokens| scene.span_of(tokens.clone())) {
            let rest = &scene.grammar.text[span.end as usize..];
            let code = rest.strip_prefix([' ', '\t']).unwrap_or(rest);
            // One character is rewritten, since annotate-snippets omits a last line whose start is only deleted.
            let kept = String::from_iter(code.chars().next().filter(|&first| first != '\n'));
            let end = span.end + (rest.len() - code.len() + kept.len()) as u32;
            problem = problem.fix(Span { end, ..span }, kept);
        }
    }
    Some(labels.into_iter().fold(Repair::new(problem).certain(), Repair::delete))
}

/// The tokens of `12`, `12.`, `12:` or `12 |`, and by how much the number is ahead of its line.
fn label(scene: &Scene<'_>, index: usize) -> Option<(Range<usize>, i64)> {
    let number: u32 = scene.text(index).trim_end_matches('.').parse().ok()?;
    let length = match scene.text(index + 1) {
        ":" | "|" => 2,
        // The values of an array may count up too.
        _ if scene.kind(index + 1) == Kind::Comma => return None,
        _ => 1,
    };
    Some((index..index + length, i64::from(number) - scene.line(index) as i64))
}
