//! Diagrams with text. Each kind is laid out into one scene of plain data, which every view draws.

mod automaton;
mod blocks;
mod classes;
mod flowchart;
mod objects;
mod picture;
#[cfg(not(target_family = "wasm"))]
mod png;
mod rows;
mod scene;
mod structure;
mod svg;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use classes::classes;
pub(crate) use objects::objects;
pub(crate) use picture::picture;
pub(crate) use scene::{Diagram, Frame, Item, Part, Pen, Point, Tint};
pub(crate) use structure::structures;
pub(crate) use text::FONT_SIZE;
