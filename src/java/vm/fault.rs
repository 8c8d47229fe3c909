//! Why an instruction or a native method did not complete.

use super::heap::{HeapFull, Ref};
use super::report::{Cause, Ending, Limit, Stop};
use crate::java::bytecode::{ClassIndex, Program, Shape, Thrown};
use crate::source::Origin;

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

/// Where a class would be on the JVM, whose messages say so.
fn module_of(program: &Program, index: ClassIndex) -> &'static str {
    let class = program.class(index);
    match class.shape {
        Shape::Array { component, .. } => module_of(program, component),
        _ if class.origin == Origin::User || class.name.starts_with("de.") => "unnamed module of loader 'app'",
        _ => "module java.base of loader 'bootstrap'",
    }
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

    /// Unlike `null`, this does not blame the receiver of the call.
    #[cold]
    pub fn null_argument() -> Self {
        Self::caused(Thrown::NullPointer, None, Cause::Other)
    }

    #[cold]
    pub fn bad_cast(program: &Program, class: ClassIndex, wanted: ClassIndex) -> Self {
        let [(class, home), (wanted, other_home)] =
            [class, wanted].map(|it| (&program.class(it).name, module_of(program, it)));
        let modules = match home == other_home {
            true => format!("{class} and {wanted} are in {home}"),
            false => format!("{class} is in {home}; {wanted} is in {other_home}"),
        };
        Self::new(Thrown::ClassCast, format!("class {class} cannot be cast to class {wanted} ({modules})"))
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
