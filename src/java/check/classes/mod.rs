//! Classes and their members: finding them, reading their declarations, and the rules that those obey.

mod access;
mod declare;
mod headers;
mod implicit;
mod imports;
mod inheritance;
mod members;
mod modifiers;
mod overriding;
mod rules;
mod type_names;

pub(super) use declare::BOXES;
pub(super) use implicit::ENUM_VALUES;
