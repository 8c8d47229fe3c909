//! Rules about the code itself. What is forbidden is looked for in the text, and what is required in the runs.

mod signature;
mod term;
mod witness;

pub(super) use signature::Signature;
pub(super) use term::Term;
pub(super) use witness::Demands;
use witness::{CodeIndex, Demand, Proof};

use super::Failure;
use super::entrant::{Compiled, Entrant, counts_as};
use crate::diagnostic::{Place, Text, text};
use crate::java::OutlinedMethod;

#[derive(Default)]
pub(super) struct Rules {
    pub no_loops: bool,
    pub recursion: bool,
    pub methods: Vec<Signature>,
    pub required: Vec<Term>,
    pub forbidden: Vec<Term>,
    /// What keeping them earns. Without it, breaking one fails every case.
    pub points: Option<f64>,
    /// In format 1 only calls of the library can be forbidden, and it is enough that a method could run.
    pub is_format_1: bool,
}

/// The learner's part of a compiled program.
struct Code<'a> {
    compiled: &'a Compiled,
    entrant: &'a Entrant<'a>,
    /// For each method of the outline, whether it is the learner's.
    own: Vec<bool>,
}

impl<'a> Code<'a> {
    fn methods(&self) -> impl Iterator<Item = &'a OutlinedMethod> {
        self.compiled.outline.methods.iter().zip(&self.own).filter(|(_, own)| **own).map(|(method, _)| method)
    }

    fn violation(&self, code: &str, reason: Text, place: Option<&Place>) -> Box<Failure> {
        let place = place.and_then(|place| self.entrant.own(place));
        Box::new(Failure { place, is_general: true, ..Failure::because(code, reason) })
    }
}

impl Rules {
    pub fn is_empty(&self) -> bool {
        !self.no_loops && !self.recursion && self.methods.len() + self.required.len() + self.forbidden.len() == 0
    }

    /// What the runs still have to show, or the first rule that the text alone breaks.
    /// Methods in files that are not the learner's neither break nor fulfil one.
    pub fn check(
        &self,
        compiled: &Compiled,
        entrant: &Entrant,
        notes: &mut Vec<Text>,
    ) -> Result<Demands, Box<Failure>> {
        if self.is_empty() {
            return Ok(Demands::default());
        }
        let own = compiled.outline.methods.iter().map(|method| entrant.is_learners(&method.place)).collect();
        let code = Code { compiled, entrant, own };
        if self.no_loops
            && let Some(place) = code.methods().flat_map(|method| &method.loops).next()
        {
            let reason = text!("In dieser Aufgabe sind keine Schleifen erlaubt.", "This exercise allows no loops.");
            return Err(code.violation("rule-loops", reason, Some(place)));
        }
        let uses = self.forbidden.iter().flat_map(|term| term.uses(&code, self.is_format_1));
        if let Some(term::Use { name, place, .. }) = uses.min_by_key(|found| found.place.range.start) {
            let reason =
                text!("In dieser Aufgabe ist `{name}` nicht erlaubt.", "This exercise does not allow `{name}`.");
            return Err(code.violation(&format!("rule-forbidden {name}"), reason, Some(&place)));
        }
        let mut demands = Vec::new();
        for wanted in &self.methods {
            demands.push(self.demand_method(wanted, &code, notes)?);
        }
        for term in &self.required {
            demands.push(demand_term(term, &code)?);
        }
        if self.recursion {
            let reason = text!(
                "Diese Aufgabe verlangt Rekursion: Das Programm muss eine Methode benutzen, die sich selbst aufruft.",
                "This exercise asks for recursion: the program must use a method that calls itself."
            );
            let failure = code.violation("rule-recursion", reason, None);
            if self.is_format_1 && !can_recurse(compiled, &code.own) {
                return Err(failure);
            }
            let methods = code.methods().map(|method| method.extent.clone()).collect();
            demands.push(Demand { proof: Proof::Recursion(methods), failure });
        }
        Ok(if self.is_format_1 { Demands::default() } else { Demands(demands) })
    }

    fn demand_method(&self, wanted: &Signature, code: &Code, notes: &mut Vec<Text>) -> Result<Demand, Box<Failure>> {
        let (head, id) = (&wanted.text, format!("rule-method {}", wanted.name));
        let is_named = |method: &&OutlinedMethod| {
            method.name == wanted.name || !self.is_format_1 && method.name.to_lowercase() == wanted.name.to_lowercase()
        };
        let found: Vec<_> = code.methods().filter(is_named).filter(|method| wanted.fits(method)).collect();
        let Some(first) = found.first() else {
            let reason =
                text!("Diese Aufgabe verlangt die Methode `{head}`.", "This exercise asks for the method `{head}`.");
            return Err(code.violation(&id, reason, code.methods().find(is_named).map(|method| &method.place)));
        };
        if found.iter().all(|method| method.name != wanted.name) {
            notes.push(counts_as(&first.name, &wanted.name));
        }
        let reason = text!(
            "Diese Aufgabe verlangt, dass die Methode `{head}` benutzt wird. Sie läuft aber nie.",
            "This exercise asks that the method `{head}` is used, but it never runs."
        );
        let proof = Proof::Runs(found.iter().map(|method| term::Extent::Within(method.extent.clone())).collect());
        Ok(Demand { proof, failure: code.violation(&id, reason, Some(&first.place)) })
    }
}

fn demand_term(term: &Term, code: &Code) -> Result<Demand, Box<Failure>> {
    let (name, id) = (term.text(), format!("rule-required {}", term.text()));
    if term.is_thread() {
        let reason = text!(
            "Diese Aufgabe verlangt, dass ein zweiter Thread etwas tut. Starte ihn mit `start()`.",
            "This exercise asks that a second thread does something. Start it with `start()`."
        );
        let methods = code.methods().map(|method| method.extent.clone()).collect();
        return Ok(Demand { proof: Proof::SecondThread(methods), failure: code.violation(&id, reason, None) });
    }
    let uses = term.uses(code, false);
    let Some(first) = uses.first() else {
        return Err(code.violation(
            &id,
            text!("Diese Aufgabe verlangt `{name}`.", "This exercise asks for `{name}`."),
            None,
        ));
    };
    let reason = text!(
        "Diese Aufgabe verlangt `{name}`. Es steht aber nur in Code, der nie läuft.",
        "This exercise asks for `{name}`, but it stands only in code that never runs."
    );
    let failure = code.violation(&id, reason, Some(&first.place));
    Ok(Demand { proof: Proof::Runs(uses.into_iter().map(|found| found.extent).collect()), failure })
}

/// Whether the learner's methods that can run call each other in a circle.
fn can_recurse(compiled: &Compiled, own: &[bool]) -> bool {
    let (methods, index) = (&compiled.outline.methods, CodeIndex::of(&compiled.code));
    // The code generator compiles only what it can reach from `main`.
    let is_used: Vec<bool> = methods.iter().map(|method| index.within(&method.extent).next().is_some()).collect();

    // Takes away the methods that nothing calls any more. A circle is what remains.
    let counted = || (0..methods.len()).filter(|&index| is_used[index] && own[index]);
    let callees = |index: usize| methods[index].calls.iter().copied().filter(|&callee| own[callee] && is_used[callee]);
    let mut callers = vec![0_usize; methods.len()];
    counted().flat_map(callees).for_each(|callee| callers[callee] += 1);
    let mut waiting: Vec<usize> = counted().filter(|&index| callers[index] == 0).collect();
    while let Some(index) = waiting.pop() {
        for callee in callees(index) {
            callers[callee] -= 1;
            waiting.extend((callers[callee] == 0).then_some(callee));
        }
    }
    callers.iter().any(|&count| count > 0)
}
