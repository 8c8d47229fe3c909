//! Text to tree. Knows the grammar and the slips that people make in it, but no names or types.

pub(crate) mod tree;
