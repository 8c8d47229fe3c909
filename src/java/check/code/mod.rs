//! Statements and expressions: checks them and lowers them to the typed tree.

mod arguments;
mod arrays;
mod assignments;
mod bodies;
mod calls;
mod chains;
mod conditions;
mod creation;
mod exceptions;
mod expressions;
mod frame;
mod initialisers;
mod lambdas;
mod loops;
mod names;
mod nodes;
mod operators;
mod order;
mod overloads;
mod pattern_switches;
mod patterns;
mod references;
mod shape;
mod statements;
mod switches;

pub(super) use calls::Receiver;
pub(super) use frame::Frame;
pub(super) use shape::gives_nothing;
