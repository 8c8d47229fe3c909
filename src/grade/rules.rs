//! Rules about the code itself, checked on the compiler's outline of it.

use crate::diagnostic::{Place, Text, text};
use crate::java::{Outline, OutlinedMethod};

const MODIFIERS: [&str; 7] = ["public", "protected", "private", "static", "final", "synchronized", "abstract"];

#[derive(Default)]
pub(super) struct Rules {
    pub no_loops: bool,
    pub recursion: bool,
    /// Each must be defined.
    pub methods: Vec<Signature>,
    /// Classes and methods of the library that must not be called.
    pub forbidden: Vec<String>,
}

pub(super) struct Violation {
    pub reason: Text,
    pub place: Option<Place>,
}

impl Rules {
    /// The first rule that is broken. Methods in files that are not the learner's neither break nor fulfil one.
    pub fn check(&self, outline: &Outline, is_learners: impl Fn(&Place) -> bool) -> Option<Violation> {
        let own: Vec<bool> = outline.methods.iter().map(|method| is_learners(&method.place)).collect();
        let methods = || outline.methods.iter().zip(&own).filter(|(_, own)| **own).map(|(method, _)| method);
        let violation = |reason, place: Option<&Place>| Some(Violation { reason, place: place.cloned() });

        if self.no_loops
            && let Some(place) = methods().flat_map(|method| &method.loops).next()
        {
            let reason = text!("In dieser Aufgabe sind keine Schleifen erlaubt.", "This exercise allows no loops.");
            return violation(reason, Some(place));
        }
        let mut calls = methods().flat_map(|method| &method.library_calls);
        if let Some((name, place)) = calls.find(|(name, _)| self.forbidden.iter().any(|rule| is_part_of(rule, name))) {
            let reason =
                text!("In dieser Aufgabe ist `{name}` nicht erlaubt.", "This exercise does not allow `{name}`.");
            return violation(reason, Some(place));
        }
        if let Some(wanted) = self.methods.iter().find(|wanted| !methods().any(|method| wanted.matches(method))) {
            let head = &wanted.text;
            let reason =
                text!("Diese Aufgabe verlangt die Methode `{head}`.", "This exercise asks for the method `{head}`.");
            return violation(reason, methods().find(|method| method.name == wanted.name).map(|method| &method.place));
        }
        if self.recursion && !recurses(&outline.methods, &own) {
            let reason = text!(
                "Diese Aufgabe verlangt Rekursion: Das Programm muss eine Methode benutzen, die sich selbst aufruft.",
                "This exercise asks for recursion: the program must use a method that calls itself."
            );
            return violation(reason, None);
        }
        None
    }
}

/// Whether `rule` names the method `Class.method`, its class, or both, with or without a package.
fn is_part_of(rule: &str, call: &str) -> bool {
    let rule = rule.trim().trim_end_matches("()");
    let ends_with =
        |long: &str, short: &str| long.strip_suffix(short).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'));
    let class = call.rsplit_once('.').map_or(call, |(class, _)| class);
    [call, class].into_iter().any(|name| ends_with(name, rule) || ends_with(rule, name))
}

/// Whether the learner's methods that can run call each other in a circle.
fn recurses(methods: &[OutlinedMethod], own: &[bool]) -> bool {
    let is_entry = |method: &OutlinedMethod| !method.is_declared || matches!(&*method.name, "main" | "run");
    let mut waiting: Vec<usize> = (0..methods.len()).filter(|&index| is_entry(&methods[index])).collect();
    let mut is_used = vec![false; methods.len()];
    while let Some(index) = waiting.pop() {
        if !std::mem::replace(&mut is_used[index], true) {
            waiting.extend(&methods[index].calls);
        }
    }

    // Takes away the methods that nothing calls any more. A circle is what remains.
    let counted = || (0..methods.len()).filter(|&index| is_used[index] && own[index]);
    let callees = |index: usize| methods[index].calls.iter().copied().filter(|&callee| own[callee]);
    let mut callers = vec![0_usize; methods.len()];
    counted().flat_map(callees).for_each(|callee| callers[callee] += 1);
    waiting.extend(counted().filter(|&index| callers[index] == 0));
    while let Some(index) = waiting.pop() {
        for callee in callees(index) {
            callers[callee] -= 1;
            waiting.extend((callers[callee] == 0).then_some(callee));
        }
    }
    callers.iter().any(|&count| count > 0)
}

/// The head of a method, as far as the teacher gives it: `int sum(int[] numbers)`, `sum(int[])` or `sum`.
pub(super) struct Signature {
    text: String,
    result: Option<String>,
    name: String,
    parameters: Option<Vec<String>>,
}

impl Signature {
    pub fn parse(text: &str) -> Option<Self> {
        let erased = erase(text);
        let (front, parameters) = match erased.split_once('(') {
            Some((front, rest)) => (front, Some(rest.trim().trim_end_matches(';').strip_suffix(')')?)),
            None => (&*erased, None),
        };
        let (result, name) = match words(front)[..] {
            [name] => (None, name),
            [result, name] => (Some(result.to_owned()), name),
            _ => return None,
        };
        let types = |list: &str| list.split(',').filter_map(|each| Some((*words(each).first()?).to_owned())).collect();
        let is_name = name.chars().all(|character| character.is_alphanumeric() || matches!(character, '_' | '$'));
        is_name.then(|| Self {
            text: text.trim().to_owned(),
            result,
            name: name.to_owned(),
            parameters: parameters.map(types),
        })
    }

    fn matches(&self, method: &OutlinedMethod) -> bool {
        let simple = |name: &String| erase(name).trim().rsplit('.').next().unwrap_or_default().to_owned();
        let has_parameters = |wanted: &Vec<String>| wanted.iter().map(simple).eq(method.parameters.iter().map(simple));
        method.is_declared
            && method.name == self.name
            && self.result.as_ref().is_none_or(|result| simple(result) == simple(&method.result))
            && self.parameters.as_ref().is_none_or(has_parameters)
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().filter(|word| !MODIFIERS.contains(word)).collect()
}

/// Without type arguments, and with arrays in one spelling.
fn erase(text: &str) -> String {
    let mut depth = 0_usize;
    let is_outside = |character: &char| {
        let was = depth;
        depth = (depth + usize::from(*character == '<')).saturating_sub(usize::from(*character == '>'));
        was == 0 && depth == 0
    };
    text.chars().filter(is_outside).collect::<String>().replace("...", "[] ").replace(" [", "[")
}
