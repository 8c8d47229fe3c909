//! The table of requests, from which the page's TypeScript types are made too.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::bytes;

/// Declares types that the page sends.
macro_rules! requests {
    ($($item:item)*) => {$(
        #[derive(serde::Deserialize)]
        #[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
        $item
    )*};
}

/// Declares types that the page receives.
macro_rules! answers {
    ($($item:item)*) => {$(
        #[derive(serde::Serialize)]
        #[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
        $item
    )*};
}

pub(super) use {answers, requests};

#[cfg(target_family = "wasm")]
pub(super) use ts_rs::TS as Declared;

/// A type that TypeScript can know. Only the WebAssembly build describes it.
#[cfg(not(target_family = "wasm"))]
pub(super) trait Declared {}
#[cfg(not(target_family = "wasm"))]
impl<T> Declared for T {}

type Parts = Vec<Vec<u8>>;
type Handler = Box<dyn Fn(&[u8], Parts) -> serde_json::Result<Parts>>;

#[derive(Default)]
pub(super) struct Routes {
    handlers: BTreeMap<&'static str, Handler>,
    #[cfg(target_family = "wasm")]
    describers: Vec<(&'static str, typescript::Describer)>,
}

/// Requests that share a state, which lives as long as the Worker.
pub(super) struct Group<'a, State> {
    routes: &'a mut Routes,
    state: Rc<RefCell<State>>,
}

impl Routes {
    /// The page calls it as `engine.call(name, request)`.
    pub fn add<Request, Answer>(&mut self, name: &'static str, handle: impl Fn(Request) -> Answer + 'static)
    where
        Request: DeserializeOwned + Declared + 'static,
        Answer: Serialize + Declared + 'static,
    {
        let handler = move |json: &[u8], beside| bytes::write(&handle(bytes::read(json, beside)?));
        assert!(self.handlers.insert(name, Box::new(handler)).is_none(), "two requests are called {name}");
        #[cfg(target_family = "wasm")]
        self.describers.push((name, typescript::Declarations::route::<Request, Answer>));
    }

    pub fn group<State>(&mut self, state: State) -> Group<'_, State> {
        Group { routes: self, state: Rc::new(RefCell::new(state)) }
    }

    pub fn answer(&self, parts: Parts) -> Result<Parts, String> {
        let mut parts = parts.into_iter();
        let (name, json) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        let name = String::from_utf8_lossy(&name);
        let handler = self.handlers.get(name.as_ref()).ok_or_else(|| format!("there is no request `{name}`"))?;
        handler(&json, parts.collect()).map_err(|error| format!("{name}: {error}"))
    }

    #[cfg(target_family = "wasm")]
    pub fn declarations(&self) -> String {
        let mut declarations = typescript::Declarations::default();
        for (name, describe) in &self.describers {
            describe(&mut declarations, name);
        }
        declarations.finish()
    }
}

impl<State: 'static> Group<'_, State> {
    pub fn add<Request, Answer>(self, name: &'static str, handle: fn(&mut State, Request) -> Answer) -> Self
    where
        Request: DeserializeOwned + Declared + 'static,
        Answer: Serialize + Declared + 'static,
    {
        let state = self.state.clone();
        self.routes.add(name, move |request| handle(&mut state.borrow_mut(), request));
        self
    }
}

#[cfg(target_family = "wasm")]
mod typescript {
    use std::any::TypeId;
    use std::collections::BTreeSet;

    use ts_rs::{Config, TS, TypeVisitor};

    /// Adds the request of this name.
    pub(super) type Describer = fn(&mut Declarations, &str);

    #[derive(Default)]
    pub(super) struct Declarations {
        seen: BTreeSet<TypeId>,
        /// A set, since each use of a generic type gives the same declaration.
        types: BTreeSet<String>,
        routes: String,
    }

    fn config() -> Config {
        Config::new().with_large_int("number")
    }

    impl Declarations {
        pub fn route<Request: TS + 'static, Answer: TS + 'static>(&mut self, name: &str) {
            self.visit::<Request>();
            self.visit::<Answer>();
            let (request, answer) = (Request::name(&config()), Answer::name(&config()));
            self.routes += &format!("  \"{name}\": {{ request: {request}, answer: {answer} }};\n");
        }

        pub fn finish(self) -> String {
            format!("{}export type Routes = {{\n{}}};\n", String::from_iter(self.types), self.routes)
        }
    }

    impl TypeVisitor for Declarations {
        fn visit<T: TS + 'static + ?Sized>(&mut self) {
            if !self.seen.insert(TypeId::of::<T>()) {
                return;
            }
            // Numbers, lists and the like have no file of their own, and need no declaration.
            if T::output_path().is_some() {
                self.types.insert(format!("{}export {}\n\n", T::docs().unwrap_or_default(), T::decl(&config())));
            }
            T::visit_generics(self);
            T::visit_dependencies(self);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Bytes;
    use super::*;

    fn ask(routes: &Routes, parts: &[&str]) -> Result<Vec<String>, String> {
        let answer = routes.answer(parts.iter().map(|part| part.as_bytes().to_vec()).collect())?;
        Ok(answer.into_iter().map(|part| String::from_utf8(part).unwrap()).collect())
    }

    #[test]
    fn a_group_keeps_its_state_and_bytes_travel_beside_the_json() {
        let mut routes = Routes::default();
        routes.group(Vec::new()).add("append", |all: &mut Vec<u8>, Bytes(more)| {
            all.extend(more);
            Bytes(all.clone())
        });
        ask(&routes, &["append", r#"{"$bytes":0}"#, "ham"]).unwrap();
        assert_eq!(ask(&routes, &["append", r#"{"$bytes":0}"#, "ster"]).unwrap(), [r#"{"$bytes":0}"#, "hamster"]);
        assert!(ask(&routes, &["append", r#"{"$bytes":1}"#, ""]).unwrap_err().contains("the bytes are missing"));
        assert_eq!(ask(&routes, &["other"]).unwrap_err(), "there is no request `other`");
    }
}
