//! Learn and teach programming with the Java-Hamster model: a hamster walks over a grid of walls and grains.
//!
//! A hamster program in Rust is a function that steers a [`Hamster`]. [`Run`] runs it on a [`Territory`] and gives
//! a [`Report`], on which a test can assert:
//!
//! ```
//! use hamster::{ActionError, Hamster, Outcome, Run};
//!
//! fn collect(hamster: &mut Hamster) -> Result<(), ActionError> {
//!     while hamster.vorn_frei() {
//!         hamster.vor()?;
//!         while hamster.korn_da() {
//!             hamster.nimm()?;
//!         }
//!     }
//!     Ok(())
//! }
//!
//! let report = Run::on("4\n1\n> **\n0\n2\n3\n0\n".parse()?).rust(collect);
//! assert_eq!(report.outcome, Outcome::Finished);
//! assert_eq!(report.territory.hamster().grains, 5);
//! # Ok::<(), hamster::LoadError>(())
//! ```
//!
//! A `.ham` program, which is Java, runs under the same rules and gives the same report:
//!
//! ```
//! use hamster::{Program, Run, Territory};
//!
//! let program = Program::load("programs/maze.ham")?;
//! let report = Run::on(Territory::load("territories/maze.ter")?).program(&program);
//! assert_eq!(report.territory.total_grains(), 0);
//! # Ok::<(), hamster::LoadError>(())
//! ```

#![cfg_attr(
    any(target_family = "wasm", not(feature = "window")),
    expect(dead_code, unused_imports, reason = "some views are left out; a full build finds what nothing uses")
)]
#![warn(missing_docs)]

// The programs in `programs/` are written as a user would write them, against `hamster::`.
extern crate self as hamster;

// The parser that pest generates names this crate.
extern crate alloc;

// Each module uses only those above it.
mod source;

mod diagnostic;

mod territory;

mod api;

mod visual;

mod java;

mod run;

pub mod exercises;

mod render;

mod grade;

mod workbench;

#[cfg(feature = "window")]
mod window;

#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub mod page;
// Private, it is checked and tested but costs no time in code generation.
#[cfg(not(target_family = "wasm"))]
mod page;

#[cfg(not(target_family = "wasm"))]
mod cli;

pub use api::Hamster;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::main as command_line;
pub use diagnostic::{Diagnostic, Language, LoadError, Repair, Severity, TextPosition};
#[doc(hidden)]
pub use java::analysis::bench::Writing;
#[cfg(fuzzing)]
pub use java::fuzzing;
#[doc(hidden)]
pub use run::history::PlayedRun;
pub use run::{Endless, Exception, Explanation, Outcome, Program, Report, Run};
pub use territory::{ActionError, Colour, Direction, EditError, HamsterState, Position, Territory};
#[cfg(feature = "window")]
pub use window::WindowError;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
