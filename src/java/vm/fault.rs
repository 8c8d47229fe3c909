//! Why an instruction or a native method did not complete.

use super::heap::{HeapFull, Ref};
use super::report::{Cause, Ending, Limit, Stop};
use crate::java::bytecode::Thrown;

#[derive(Debug)]
pub(super) enum Fault {
    Throw(Box<Exception>),
    /// The instruction is tried again after a collection.
    HeapFull,
    /// The instruction is tried again when the machine runs on, if it ever does.
    Stop(Box<Stop>),
}

/// An exception that has no object yet.
#[derive(Debug)]
pub(super) struct Exception {
    pub class: Thrown,
    pub message: Option<String>,
    pub cause: Cause,
    /// What `getHamster` gives, for the hamster's own exceptions.
    pub hamster: Ref,
}

impl Fault {
    #[cold]
    pub fn new(class: Thrown, message: impl Into<String>) -> Self {
        Self::caused(class, Some(message.into()), Cause::Other)
    }

    #[cold]
    pub fn caused(class: Thrown, message: Option<String>, cause: Cause) -> Self {
        Self::Throw(Box::new(Exception { class, message, cause, hamster: Ref::NULL }))
    }

    #[cold]
    pub fn null() -> Self {
        Self::caused(Thrown::NullPointer, None, Cause::Null { subject: None })
    }

    #[cold]
    pub fn index(index: i32, length: usize) -> Self {
        let message = format!("Index {index} out of bounds for length {length}");
        Self::caused(Thrown::ArrayIndex, Some(message), Cause::Index { index, length, subject: None })
    }

    #[cold]
    pub fn end(ending: Ending) -> Self {
        Self::Stop(Box::new(Stop::Ended(ending)))
    }

    pub fn limit(limit: Limit) -> Self {
        Self::end(Ending::Limit(limit))
    }

    /// Something that no checked program can cause.
    pub fn internal(what: impl Into<String>) -> Self {
        Self::end(Ending::Internal(what.into()))
    }
}

impl From<HeapFull> for Fault {
    fn from(_: HeapFull) -> Self {
        Self::HeapFull
    }
}
