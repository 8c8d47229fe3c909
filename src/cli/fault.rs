//! A panic is a bug in hamster. The user must not take it for a mistake of their own.

use std::panic::{self, AssertUnwindSafe};

use super::{Console, Status};
use crate::run::internal_error;

/// Runs the job, and reports a panic on any thread as ours.
pub(super) fn guard(console: &Console, job: impl FnOnce() -> Status) -> Status {
    let language = console.language;
    panic::set_hook(Box::new(move |panic| {
        log::debug!("{}", std::backtrace::Backtrace::force_capture());
        Console { language }.fail(&internal_error(&panic.to_string()).about("").into());
    }));
    status_of(job)
}

fn status_of(job: impl FnOnce() -> Status) -> Status {
    panic::catch_unwind(AssertUnwindSafe(job)).unwrap_or(Status::Fault)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_has_a_status_of_its_own() {
        assert_eq!(status_of(|| panic::resume_unwind(Box::new("bug"))), Status::Fault);
        assert_eq!(status_of(|| Status::Failed), Status::Failed);
    }
}
