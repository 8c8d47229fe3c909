//! Learn and teach programming with the Java-Hamster model.

mod source;

mod diagnostic;

mod territory;

mod java;

pub use diagnostic::{Diagnostic, Language};
pub use territory::{Action, ActionError, Colour, Direction, HamsterState, Position, Territory};
