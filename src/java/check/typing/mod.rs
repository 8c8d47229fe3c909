//! Relations between types: subtypes, inference and conversions. Knows no syntax.

mod bounds;
mod conversions;
mod describe;
mod inference;
mod subtyping;

pub(super) use conversions::promoted;
pub(super) use inference::Solver;
