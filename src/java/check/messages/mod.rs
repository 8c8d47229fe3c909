//! What the checker says.

pub(crate) mod code;
pub(crate) mod declarations;
pub(crate) mod names;

pub(super) use code::*;
pub(super) use declarations::*;
pub(super) use names::*;

use crate::diagnostic::{Text, text};

pub(super) fn first_here() -> Text {
    text!("zum ersten Mal hier", "first used here")
}

pub(super) fn declared_here() -> Text {
    text!("hier festgelegt", "declared here")
}

pub(super) fn wanted_by(method: String) -> Text {
    text!("das ist `{method}`", "this is `{method}`")
}
