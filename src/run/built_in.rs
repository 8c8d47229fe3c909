//! The Rust programs that `hamster run` knows by name.

#[path = "../../programs/queens.rs"]
mod queens;
#[path = "../../programs/solitaire.rs"]
mod solitaire;

use std::path::Path;

use super::{Program, RustProgram, messages};
use crate::diagnostic::Diagnostic;
use crate::territory::Territory;

pub(crate) struct BuiltIn {
    pub name: &'static str,
    pub function: RustProgram,
    /// The `.ter` text of the territory that it runs on unless it is given another.
    pub ter: &'static str,
}

pub(crate) const BUILT_IN: &[BuiltIn] = &[
    BuiltIn { name: "solitaire", function: solitaire::play, ter: include_str!("../../programs/solitaire.ter") },
    BuiltIn { name: "queens", function: queens::first, ter: include_str!("../../programs/queens.ter") },
    BuiltIn { name: "queens-all", function: queens::all, ter: include_str!("../../programs/queens.ter") },
];

impl BuiltIn {
    pub fn named(name: &Path) -> Option<&'static Self> {
        BUILT_IN.iter().find(|each| name == Path::new(each.name))
    }

    /// The complaint about a missing file whose name is nearly that of a built-in program.
    pub fn misspelt(name: &Path) -> Option<Diagnostic> {
        let typed = name.to_str()?.to_lowercase();
        let similar = BUILT_IN.iter().find(|each| strsim::damerau_levenshtein(each.name, &typed) <= 2)?;
        Some(messages::built_in_misspelt(name.display(), similar.name).about(name))
    }

    pub fn program(&self) -> Program {
        Program::rust(self.function)
    }

    pub fn territory(&self) -> Territory {
        self.ter.parse().expect("a test reads every built-in territory")
    }
}
