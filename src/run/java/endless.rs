//! When to try the proof that a loop never ends, and how to say why it does not.

use crate::diagnostic::{Text, text};
use crate::java::vm::{EndlessLoop, MAX_PROOF_WORK, Machine};
use crate::run::{Explanation, abridged, messages};
use crate::source::{Sources, Span};

const FIRST_ATTEMPT: u64 = 1 << 16;
/// The proof is tried each time the steps have doubled, with this share of them. So all attempts take under 2%.
const SHARE_OF_STEPS: u64 = 128;
const LEAST_WORK: u64 = 10_000;
/// A run that has reached its limit is over, so the last attempt may take longer.
const LEAST_WORK_AT_LIMIT: u64 = 200_000;

/// Tries the proof at fixed counts of steps, so that it makes no difference how a run is cut into portions.
#[derive(Clone)]
pub(super) struct Prover {
    next_attempt: u64,
    pub proof: Option<EndlessLoop>,
}

impl Default for Prover {
    fn default() -> Self {
        Self { next_attempt: FIRST_ATTEMPT, proof: None }
    }
}

impl Prover {
    /// How far the machine may run before the next attempt.
    pub fn fuel(&self, machine: &Machine) -> u64 {
        self.next_attempt.saturating_sub(machine.steps())
    }

    #[inline]
    pub fn attempt_if_due(&mut self, machine: &Machine) {
        if machine.steps() < self.next_attempt {
            return;
        }
        self.next_attempt = machine.steps().saturating_mul(2);
        // A loop that is silent only after its first turns needs a second look.
        if self.proof.as_ref().is_none_or(|proof| proof.actions == 0 && !proof.has_output) {
            let work = (machine.steps() / SHARE_OF_STEPS).clamp(LEAST_WORK, MAX_PROOF_WORK);
            self.proof = machine.prove_endless(work).or(self.proof.take());
        }
    }

    pub fn attempt_at_limit(&mut self, machine: &Machine) {
        if self.proof.is_none() {
            self.proof =
                machine.prove_endless(machine.steps().saturating_mul(8).clamp(LEAST_WORK_AT_LIMIT, MAX_PROOF_WORK));
        }
    }
}

pub(in crate::run) fn explain(proof: &EndlessLoop, sources: &Sources) -> Explanation {
    let written = WrittenLoop::at(proof.span, sources);
    let mut message = messages::endless_loop(reason(proof, written.condition));
    message.help = usual_cause(proof, &written).or(message.help);
    Explanation::new(message.at(proof.span).locate(sources))
}

/// What the text of a loop shows.
struct WrittenLoop<'a> {
    /// None if it has none, or just `true`.
    condition: Option<&'a str>,
    has_semicolon_for_body: bool,
}

impl<'a> WrittenLoop<'a> {
    /// The span is that of the whole loop, or of its head.
    fn at(span: Span, sources: &'a Sources) -> Self {
        let (own, onwards) = (sources.text(span), &sources.get(span.file).text()[span.start as usize..]);
        let is_do = own.starts_with("do");
        let head = if is_do { own.rfind("while").map(|at| &own[at..]) } else { Some(onwards) };
        let (inside, after) = head.and_then(in_parentheses).unwrap_or_default();
        let condition = if own.starts_with("for") { inside.split(';').nth(1).unwrap_or_default() } else { inside };
        Self {
            condition: Some(condition.trim()).filter(|condition| !matches!(*condition, "" | "true")),
            has_semicolon_for_body: !is_do && after.trim_start().starts_with(';'),
        }
    }
}

/// What stands in the first parentheses, and what follows them.
fn in_parentheses(text: &str) -> Option<(&str, &str)> {
    let inside = &text[text.find('(')? + 1..];
    let (mut depth, mut quote, mut is_escaped) = (0_usize, None, false);
    for (at, sign) in inside.char_indices() {
        match (quote, sign) {
            _ if std::mem::take(&mut is_escaped) => {}
            (Some(_), '\\') => is_escaped = true,
            (Some(open), _) if open == sign => quote = None,
            (None, '"' | '\'') => quote = Some(sign),
            (None, '(') => depth += 1,
            (None, ')') if depth == 0 => return Some((&inside[..at], &inside[at + 1..])),
            (None, ')') => depth -= 1,
            _ => {}
        }
    }
    None
}

fn reason(proof: &EndlessLoop, condition: Option<&str>) -> Text {
    let actions = proof.actions;
    match (condition.map(abridged), actions) {
        (Some(condition), 0) => text!(
            "Nichts in ihr ändert, was `{condition}` ergibt.",
            "nothing in it changes what `{condition}` answers."
        ),
        (Some(condition), _) => text!(
            "Nach jeweils {actions} Aktionen ist alles wieder wie zuvor, und `{condition}` bleibt dabei wahr.",
            "after every {actions} actions all is as it was before, and `{condition}` stays true."
        ),
        (None, 0) => text!(
            "Sie tut immer wieder dasselbe und kommt dabei an kein `break` oder `return`.",
            "it does the same again and again, and reaches no `break` or `return`."
        ),
        (None, _) => text!(
            "Nach jeweils {actions} Aktionen ist alles wieder wie zuvor, und sie kommt an kein `break` oder `return`.",
            "after every {actions} actions all is as it was before, and it reaches no `break` or `return`."
        ),
    }
}

fn usual_cause(proof: &EndlessLoop, written: &WrittenLoop) -> Option<Text> {
    if written.has_semicolon_for_body {
        return Some(text!(
            "Das `;` hinter der Klammer ist ihr ganzer Rumpf. Entferne es, wenn das Folgende wiederholt werden soll.",
            "The `;` after the parenthesis is its whole body. Remove it if what follows is to be repeated."
        ));
    }
    let Some(condition) = written.condition else {
        return Some(text!(
            "Wenn sie enden soll, gib ihr eine Bedingung oder ein `break`.",
            "If it is to end, give it a condition or a `break`."
        ));
    };
    // Only a bare sensor, as in `paul.vornFrei()`, leaves no doubt about the command that changes it.
    let (is_negated, asked) = condition.strip_prefix('!').map_or((false, condition), |rest| (true, rest.trim_start()));
    let (receiver, sensor) = asked.split_at(asked.rfind('.').map_or(0, |at| at + 1));
    let is_plain = receiver.chars().all(|sign| sign.is_alphanumeric() || "_.".contains(sign));
    let command = match (is_negated, sensor) {
        _ if proof.actions > 0 || !is_plain => return None,
        (false, "vornFrei()") | (true, "kornDa()") => "vor",
        (true, "vornFrei()") => "linksUm",
        (false, "kornDa()" | "maulLeer()") => "nimm",
        (true, "maulLeer()") => "gib",
        _ => return None,
    };
    Some(text!(
        "Der Hamster tut in ihr nichts mehr. Fehlt ein `{receiver}{command}();`, oder steht es in einem `if`?",
        "The hamster does nothing more in it. Is a `{receiver}{command}();` missing, or inside an `if`?"
    ))
}
