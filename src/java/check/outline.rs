//! The user's methods with their loops and calls, for rules such as "no loops" or "must use recursion".

use rustc_hash::FxHashMap;

use super::Checker;
use super::symbols::MethodSource;
use super::types::MethodId;
use crate::diagnostic::Place;

#[derive(Clone, Debug, Default)]
pub(crate) struct Outline {
    pub methods: Vec<OutlinedMethod>,
}

#[derive(Clone, Debug)]
pub(crate) struct OutlinedMethod {
    pub name: String,
    pub parameters: Vec<String>,
    pub result: String,
    /// False for initialisers, lambdas and what Java adds by itself.
    pub is_declared: bool,
    pub place: Place,
    pub loops: Vec<Place>,
    /// Indices of all that its calls can reach at once: overriding methods and its own lambdas too.
    pub calls: Vec<usize>,
    /// As `Class.method`.
    pub library_calls: Vec<(String, Place)>,
}

impl Checker<'_> {
    pub fn outline(&mut self) -> Outline {
        let mut own: Vec<_> = (0..self.methods.len() as u32).map(MethodId).collect();
        own.retain(|&method| !self.is_library_class(self[method].owner));
        let mut reached: FxHashMap<MethodId, Vec<usize>> = FxHashMap::default();
        for (index, &method) in own.iter().enumerate() {
            let overridden = match self[method].source {
                MethodSource::Declared(_) if !self[method].is_constructor() => self.overridden_by(method),
                _ => Vec::new(),
            };
            overridden.into_iter().chain([method]).for_each(|called| reached.entry(called).or_default().push(index));
        }
        Outline { methods: own.into_iter().map(|method| self.outline_method(method, &reached)).collect() }
    }

    fn outline_method(&mut self, id: MethodId, reached: &FxHashMap<MethodId, Vec<usize>>) -> OutlinedMethod {
        let (signature, method) = (self.signature(id), &self[id]);
        let place = |span| Place::of(span, &self.sources);
        let mut callees: Vec<_> = method.calls.iter().map(|(callee, _)| *callee).collect();
        callees.sort();
        callees.dedup();
        let into_library = method.calls.iter().filter(|(callee, _)| self.is_library_class(self[*callee].owner));
        let name =
            |callee: MethodId| format!("{}.{}", self.describe_class(self[callee].owner), self.method_name(callee));
        OutlinedMethod {
            name: self.method_name(id),
            parameters: signature.parameters.iter().map(|ty| self.describe(ty)).collect(),
            result: self.describe(&signature.result),
            is_declared: method.declaration().is_some(),
            place: place(method.span),
            loops: method.loops.iter().copied().map(place).collect(),
            calls: callees.iter().filter_map(|callee| reached.get(callee)).flatten().copied().collect(),
            library_calls: into_library.map(|&(callee, span)| (name(callee), place(span))).collect(),
        }
    }
}
