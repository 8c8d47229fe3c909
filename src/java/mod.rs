//! From `.ham` text to a running machine.

pub(crate) mod syntax;

mod library;

mod check;

#[cfg(test)]
mod mistakes;

#[cfg(test)]
mod fuzzing;
