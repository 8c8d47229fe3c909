//! Names, types, overloads and flow: every rule that javac checks. Gives the typed tree.

pub(crate) mod flow;
pub(crate) mod typed;
pub(crate) mod types;
