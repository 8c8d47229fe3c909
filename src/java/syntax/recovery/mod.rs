//! One message for each slip, however the grammar stumbles over it.
//!
//! When the grammar fails, repairs of the tokens are proposed, each with its message. Each is tried,
//! the one with which the grammar gets furthest is reported and kept, and the search goes on to the next slip.

mod braces;
mod classics;
mod guesses;
mod headers;
mod lexical;
mod line_numbers;
mod misplaced;
mod repair;
mod scene;

use super::grammar::{Cause, Failure, Grammar, program_class};
use super::layout::Layout;
use super::limits::{HAS_SMALL_STACK, MAX_CHAIN, MAX_NESTING};
use super::token::Token;
use super::tree::Unit;
use super::{Parsed, messages};
use crate::diagnostic::Problem;
use crate::source::Span;
use repair::Repair;
use scene::Scene;

/// Nobody reads more messages than this about one file.
const MOST_PROBLEMS: usize = 20;
/// How many repairs in a row may leave the failure where it was, as they do when several `}` are missing.
const MOST_STALLS: usize = 8;
/// How many tokens all trials together may read: a fixed part, and a part for each token of the file.
const EFFORT: (usize, usize) = (2_000_000, 16);

pub(super) fn parse(grammar: Grammar<'_>, tokens: Vec<Token>) -> Parsed {
    let failure = match grammar.unit(&tokens) {
        Ok((unit, _)) => return Parsed { unit, problems: Vec::new(), members_intact: true, bytes: 0 },
        Err(failure) => failure,
    };
    let layout = Layout::new(grammar.text);
    let effort = EFFORT.0 + EFFORT.1 * tokens.len();
    let mut recovery = Recovery { grammar, layout: &layout, effort, problems: Vec::new(), lines: Vec::new() };
    let (unit, members_intact) = recovery.run(tokens, failure).unwrap_or_else(|| (empty_unit(grammar), false));
    recovery.problems.sort_by_key(|problem| problem.span);
    Parsed { unit, problems: recovery.problems, members_intact, bytes: 0 }
}

/// The failure in plain words, with no attempt at a repair.
pub(super) fn describe(grammar: Grammar<'_>, tokens: &[Token], failure: &Failure) -> Problem {
    guesses::describe(&Scene::new(grammar, &Layout::new(grammar.text), tokens, failure))
}

pub(super) fn empty_unit(grammar: Grammar<'_>) -> Unit {
    let class = grammar.program_class.map(|name| program_class(name, Vec::new(), Span::new(grammar.file, 0..0)));
    Unit { classes: Vec::from_iter(class), ..Unit::default() }
}

/// How many of a scene's tokens lie behind the place where the grammar fails; 0 if it does not.
type Unread = usize;

struct Recovery<'a> {
    grammar: Grammar<'a>,
    layout: &'a Layout<'a>,
    effort: usize,
    problems: Vec<Problem>,
    /// The lines that have had their message.
    lines: Vec<usize>,
}

impl Recovery<'_> {
    /// The repaired tree and whether its members can be trusted, unless a slip is beyond repair.
    fn run(&mut self, mut tokens: Vec<Token>, mut failure: Failure) -> Option<(Unit, bool)> {
        let (mut members_intact, mut furthest, mut stalls) = (true, 0, 0);
        loop {
            let scene = Scene::new(self.grammar, self.layout, &tokens, &failure);
            stalls = if scene.here().start > furthest { 0 } else { stalls + 1 };
            furthest = furthest.max(scene.here().start);
            if stalls > MOST_STALLS {
                return None;
            }
            let repair = self.choose(&scene);
            self.report(&repair);
            if repair.edits.is_empty() || self.problems.len() == MOST_PROBLEMS || !self.spend(tokens.len()) {
                return None;
            }
            members_intact &= !repair.loses_members;
            tokens = repair.apply(&tokens);
            match self.grammar.unit(&tokens) {
                Ok((unit, has_guess)) => return Some((unit, members_intact && !has_guess)),
                Err(next) => failure = next,
            }
        }
    }

    fn report(&mut self, repair: &Repair) {
        let line = self.layout.line(repair.problem.span.start);
        if !self.lines.contains(&line) {
            self.lines.push(line);
            self.problems.push(repair.problem.clone());
        }
    }

    fn choose(&mut self, scene: &Scene<'_>) -> Repair {
        match scene.cause {
            Cause::TooDeep => {
                let levels = if HAS_SMALL_STACK { 200 } else { MAX_NESTING / 2 };
                return Repair::new(messages::nested_too_deeply(levels).at(scene.here()));
            }
            Cause::TooLong(weight) => {
                return Repair::new(messages::chain_too_long(MAX_CHAIN / weight).at(scene.here()));
            }
            _ => {}
        }
        if let Some(repair) = line_numbers::repair(scene).or_else(|| lexical::repair(scene)) {
            return repair;
        }
        let brace = self.best(scene, braces::repairs(scene));
        let brace = brace.filter(|(_, unread)| *unread < scene.unread() || braces::needs_several(scene, *unread));
        let local = match brace {
            Some((_, unread)) if unread == 0 || braces::are_to_blame(scene) => None,
            _ => self.local_repair(scene),
        };
        match (brace, local) {
            (Some((_, brace_unread)), Some((local, unread))) if unread < brace_unread => local,
            (Some((repair, _)), _) | (None, Some((repair, _))) => repair,
            (None, None) => scene.abandon(guesses::describe(scene)),
        }
    }

    /// A well-known slip needs no proof, but gives way to a misspelt word that explains at least as much.
    fn local_repair(&mut self, scene: &Scene<'_>) -> Option<(Repair, Unread)> {
        let word = self.best(scene, guesses::misspelt_words(scene)).filter(|(_, unread)| convinces(scene, *unread, 2));
        let other = match misplaced::repair(scene).or_else(|| classics::repair(scene)) {
            Some(classic) => match self.trial(scene, &classic) {
                unread if unread < scene.unread() => Some((classic, unread)),
                _ => Some((scene.abandon(classic.problem), scene.unread())),
            },
            None if matches!(word, Some((_, 0))) => None,
            None => self.best_guess(scene),
        };
        word.into_iter().chain(other).min_by_key(|(_, unread)| *unread)
    }

    fn best_guess(&mut self, scene: &Scene<'_>) -> Option<(Repair, Unread)> {
        let mut repairs = guesses::single_tokens(scene);
        repairs
            .retain(|repair| (scene.open_braces + repair.opened_braces(scene.tokens)).abs() <= scene.open_braces.abs());
        self.grammar.on_trial = Some(scene.span_of(scene.line_around(scene.at)));
        let best = self.best(scene, repairs);
        self.grammar.on_trial = None;
        best.filter(|(_, unread)| convinces(scene, *unread, 4))
    }

    /// Of repairs that do equally well, the first wins.
    fn best(&mut self, scene: &Scene<'_>, repairs: Vec<Repair>) -> Option<(Repair, Unread)> {
        let mut best: Option<(Repair, Unread)> = None;
        for repair in repairs {
            match self.trial(scene, &repair) {
                0 => return Some((repair, 0)),
                unread if best.as_ref().is_none_or(|(_, least)| unread < *least) => best = Some((repair, unread)),
                _ => {}
            }
        }
        best
    }

    fn trial(&mut self, scene: &Scene<'_>, repair: &Repair) -> Unread {
        if repair.edits.is_empty() || !self.spend(scene.tokens.len()) {
            return Unread::MAX;
        }
        let tokens = repair.apply(scene.tokens);
        match self.grammar.unit(&tokens) {
            Ok(_) => 0,
            Err(failure) => scene.tokens.len() - repair.original_index(tokens.len() - failure.unread),
        }
    }

    fn spend(&mut self, tokens: usize) -> bool {
        self.effort = self.effort.saturating_sub(tokens);
        self.effort > 0
    }
}

/// A guess convinces if the grammar then gets to another line, or at least so many tokens further.
fn convinces(scene: &Scene<'_>, unread: Unread, tokens: usize) -> bool {
    if unread >= scene.unread() {
        return false;
    }
    let reached = scene.tokens.len() - unread;
    unread == 0 || reached >= scene.at + tokens || scene.line(reached) > scene.line(scene.at)
}
