//! From `.ham` text to a running machine.

pub(crate) mod syntax;

mod library;

mod check;

pub(crate) mod bytecode;

mod codegen;

pub(crate) mod vm;

mod root;

mod repairs;

mod compile;

pub(crate) mod analysis;

mod picture;

pub(crate) mod sketch;

#[cfg(test)]
mod mistakes;

#[cfg(any(test, fuzzing))]
pub mod fuzzing;

pub(crate) use check::{Outline, OutlinedMethod};
pub(crate) use compile::{Compilation, compile};
