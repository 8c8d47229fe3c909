//! Programs of blocks, with all that their file holds.

mod file;
mod java;
mod wording;

use std::path::Path;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::messages::{self, shortened};
use super::xml::Document;
use super::{PartId, names};
use crate::diagnostic::{Diagnostic, Message};
use crate::territory::{Action, Sensor};
pub(crate) use wording::Piece;

/// The blocks lie in one list and name each other by index, so that a long stack is no deep structure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct Blocks {
    pub methods: Vec<Method>,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS), ts(rename = "BlockMethod"))]
pub(crate) struct Method {
    pub name: String,
    pub is_function: bool,
    /// In the original simulator it has a tab.
    pub is_opened: bool,
    /// Its tab is in front. Older files do not say.
    pub is_selected: Option<bool>,
    pub body: Option<PartId>,
    pub loose: Vec<LooseStack>,
}

/// Blocks that lie beside a method's body, and never run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS))]
pub(crate) struct LooseStack {
    pub left: i32,
    pub top: i32,
    pub first: PartId,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS), ts(rename = "ListedBlock"))]
pub(crate) struct Block {
    pub name: String,
    pub is_condition: bool,
    pub slots: [Option<PartId>; 3],
    pub next: Option<PartId>,
}

/// What a block's name says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Meaning {
    Action(Action),
    If,
    IfElse,
    While,
    DoWhile,
    Return,
    ReturnValue,
    Sensor(Sensor),
    Constant(bool),
    And,
    Or,
    Not,
    Call,
}

impl Meaning {
    fn of(name: &str) -> Self {
        match (name, names::action(name), names::sensor(name)) {
            (_, Some(action), _) => Self::Action(action),
            (_, _, Some(sensor)) => Self::Sensor(sensor),
            ("falls", ..) => Self::If,
            ("fallsSonst", ..) => Self::IfElse,
            ("solange", ..) => Self::While,
            ("tueSolange", ..) => Self::DoWhile,
            ("return", ..) => Self::Return,
            ("returnB", ..) => Self::ReturnValue,
            ("wahr", ..) => Self::Constant(true),
            ("falsch", ..) => Self::Constant(false),
            ("und", ..) => Self::And,
            ("oder", ..) => Self::Or,
            ("nicht", ..) => Self::Not,
            _ => Self::Call,
        }
    }

    /// None for a call, which can be either.
    fn is_condition(self) -> Option<bool> {
        let is_condition = matches!(self, Self::Sensor(_) | Self::Constant(_) | Self::And | Self::Or | Self::Not);
        (self != Self::Call).then_some(is_condition)
    }

    /// For each slot, whether it takes a condition.
    fn slots(self) -> &'static [bool] {
        match self {
            Self::If | Self::While | Self::DoWhile => &[true, false],
            Self::IfElse => &[true, false, false],
            Self::And | Self::Or => &[true, true],
            Self::Not | Self::ReturnValue => &[true],
            Self::Action(_) | Self::Return | Self::Sensor(_) | Self::Constant(_) | Self::Call => &[],
        }
    }
}

impl Method {
    pub fn new(name: &str, is_function: bool) -> Self {
        let is_selected = Some(name == "main");
        Self { name: name.to_owned(), is_function, is_opened: true, is_selected, body: None, loose: Vec::new() }
    }
}

impl Block {
    pub fn new(name: &str, is_condition: bool) -> Self {
        Self { name: name.to_owned(), is_condition, slots: [None; 3], next: None }
    }

    /// Whether nothing can be put below it.
    pub fn is_last(&self) -> bool {
        matches!(self.meaning(), Meaning::Return | Meaning::ReturnValue)
    }

    pub fn meaning(&self) -> Meaning {
        Meaning::of(&self.name)
    }
}

impl Blocks {
    /// Methods count as blocks. An editor gets slow with more, so a larger program is only shown.
    pub const MOST_EDITED: usize = 1000;

    /// Also a program that cannot run yet, so that an editor can mend it.
    pub fn read(path: &Path, text: &str) -> Result<Self, Diagnostic> {
        Document::parse(text).and_then(|document| Self::of(document.root())).map_err(|fault| fault.in_file(path, text))
    }

    /// A block and those below it.
    pub fn stack(&self, first: Option<PartId>) -> impl Iterator<Item = PartId> {
        std::iter::successors(first, |&id| self.blocks[id].next)
    }

    /// `main` first, and then as in the file.
    pub fn methods_in_order(&self) -> Vec<&Method> {
        let mut methods: Vec<_> = self.methods.iter().collect();
        methods.sort_by_key(|method| (method.name != "main", method.is_function));
        methods
    }

    /// Why a new method cannot have this name.
    pub fn objection_to(&self, name: &str) -> Option<Message> {
        if Meaning::of(name) != Meaning::Call || self.methods.iter().any(|method| method.name == name) {
            return Some(messages::name_taken(shortened(name)));
        }
        (!names::is_identifier(name)).then(|| messages::bad_method_name(shortened(name)))
    }

    /// The file of a new program.
    pub fn empty_file() -> String {
        Self { methods: vec![Method::new("main", false)], blocks: Vec::new() }
            .file()
            .expect("no blocks are not too many")
    }

    /// An editor relies on a `main`, on one method for each name, and on blocks that fit together.
    /// Calls of missing methods can be mended in it.
    pub fn is_editable(&self) -> bool {
        self.blocks.len() + self.methods.len() <= Self::MOST_EDITED
            && self.functions_by_name().is_ok()
            && !self.blocks.iter().any(|block| block.is_last() && block.next.is_some())
    }

    /// For each method, whether it is a function.
    fn functions_by_name(&self) -> Result<FxHashMap<&str, bool>, Message> {
        let mut is_function = FxHashMap::default();
        for Method { name, is_function: is, .. } in &self.methods {
            if is_function.insert(name.as_str(), *is).is_some() || Meaning::of(name) != Meaning::Call {
                return Err(messages::name_taken(shortened(name)));
            }
        }
        if is_function.get("main") == Some(&false) { Ok(is_function) } else { Err(messages::picture_without_main()) }
    }

    /// The first reason why it cannot run. Loose stacks do not count.
    pub fn check(&self) -> Result<(), Message> {
        let is_function = self.functions_by_name()?;
        for method in &self.methods {
            let mut waiting = Vec::from_iter(method.body);
            while let Some(block) = waiting.pop().map(|id| &self.blocks[id]) {
                if block.meaning() == Meaning::Call && is_function.get(&*block.name) != Some(&block.is_condition) {
                    let message =
                        if block.is_condition { messages::unknown_function } else { messages::unknown_procedure };
                    return Err(message(shortened(&block.name), shortened(&method.name)));
                }
                waiting.extend(block.next.iter().chain(block.slots.iter().flatten()));
            }
        }
        Ok(())
    }
}
