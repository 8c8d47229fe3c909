//! The Rust API: a [`Hamster`] that a Rust function steers.
//! Knows nothing of Java, and leaves reports and messages to `run`.

mod hamster;
mod host;
mod world;

pub use self::hamster::Hamster;
pub(crate) use host::{Event, Host, Stream};
pub(crate) use world::{Budget, Ending, FailedCall, Halt, LEAST_WRITTEN_BYTES, MAX_OUTPUT_BYTES, World, perform};
