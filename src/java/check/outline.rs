//! The user's methods with their loops and calls, for rules such as "no loops" or "must use recursion".

use rustc_hash::FxHashMap;

use super::Checker;
use super::symbols::MethodSource;
use super::types::{ClassId, MethodId, Type};
use crate::diagnostic::Place;
use crate::java::library;

#[derive(Clone, Debug, Default)]
pub(crate) struct Outline {
    pub methods: Vec<OutlinedMethod>,
    /// The user's classes, each with its simple name.
    pub classes: Vec<(String, Place)>,
}

impl Outline {
    /// The library's top-level classes: the full name and the source of each.
    pub fn library() -> impl Iterator<Item = (&'static str, &'static str)> {
        library::class_names().filter_map(|name| Some((name, library::source(name)?)))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct OutlinedMethod {
    pub name: String,
    /// These and the result are simple names without type arguments.
    pub parameters: Vec<String>,
    pub result: String,
    /// False for initialisers, lambdas and what Java adds by itself.
    pub is_declared: bool,
    /// The simple name of its class.
    pub class: String,
    pub place: Place,
    /// The whole declaration.
    pub extent: Place,
    pub loops: Vec<Place>,
    /// Indices of all that its calls can reach at once: overriding methods and its own lambdas too.
    pub calls: Vec<usize>,
    /// As `Class.method`.
    pub library_calls: Vec<(String, Place)>,
    /// The same for the user's own methods.
    pub user_calls: Vec<(String, Place)>,
    /// For each constructor that it calls, the simple names of that class and all its supertypes.
    pub creations: Vec<(Vec<String>, Place)>,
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
        let methods = own.into_iter().map(|method| self.outline_method(method, &reached)).collect();
        let classes = (0..self.classes.len() as u32).map(ClassId).filter(|&class| !self.is_library_class(class));
        let named = |class: ClassId| (self[class].name.to_string(), Place::of(self[class].span, &self.sources));
        Outline { methods, classes: classes.map(named).collect() }
    }

    fn simple_name(&self, ty: &Type) -> String {
        match ty {
            Type::Array(element) => self.simple_name(element) + "[]",
            Type::Class(class, _) => self.describe_class(*class),
            _ => self.describe(ty),
        }
    }

    fn creations(&mut self, id: MethodId) -> Vec<(Vec<String>, Place)> {
        let mut creations = Vec::new();
        for (callee, span) in self[id].calls.clone() {
            if self[callee].is_constructor() {
                let classes = self.classes_above(self[callee].owner);
                let names = classes.into_iter().map(|class| self[class].name.to_string()).collect();
                creations.push((names, Place::of(span, &self.sources)));
            }
        }
        creations
    }

    fn outline_method(&mut self, id: MethodId, reached: &FxHashMap<MethodId, Vec<usize>>) -> OutlinedMethod {
        let (signature, creations, method) = (self.signature(id), self.creations(id), &self[id]);
        let place = |span| Place::of(span, &self.sources);
        let mut callees: Vec<_> = method.calls.iter().map(|(callee, _)| *callee).collect();
        callees.sort();
        callees.dedup();
        let name =
            |callee: MethodId| format!("{}.{}", self.describe_class(self[callee].owner), self.method_name(callee));
        let calls = |into_library: bool| {
            let calls = method.calls.iter().filter(|call| self.is_library_class(self[call.0].owner) == into_library);
            calls.map(|&(callee, span)| (name(callee), place(span))).collect()
        };
        OutlinedMethod {
            name: self.method_name(id),
            parameters: signature.parameters.iter().map(|ty| self.simple_name(ty)).collect(),
            result: self.simple_name(&signature.result),
            is_declared: method.declaration().is_some(),
            class: self[method.owner].name.to_string(),
            place: place(method.span),
            extent: place(method.declaration().map_or(method.span, |declaration| declaration.span)),
            loops: method.loops.iter().copied().map(place).collect(),
            calls: callees.iter().filter_map(|callee| reached.get(callee)).flatten().copied().collect(),
            library_calls: calls(true),
            user_calls: calls(false),
            creations,
        }
    }
}
