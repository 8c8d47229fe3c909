//! What history needs of a running program, whether Java or Rust.

use crate::java::vm::{EndlessLoop, Machine, Watch};
use crate::run::{Report, StopReason};
use crate::territory::Territory;

/// A run that can be resumed and copied. Given the same input, a copy does exactly what the original did.
pub(super) trait Engine: Send {
    /// A copy, which can only replay what the original has done.
    fn fork(&self) -> Box<dyn Engine>;

    /// Runs for about `fuel` steps at most.
    fn run(&mut self, fuel: u64, watch: &Watch) -> StopReason;

    /// Nothing stands for the end of the input.
    fn give_input(&mut self, line: Option<&str>);

    /// The steps so far: the time on the timeline.
    fn steps(&self) -> u64;

    fn territory(&self) -> &Territory;

    /// The bytes that a copy takes.
    fn memory_size(&self) -> usize;

    /// The result so far, without what the run has said. A run that has not ended counts as stopped.
    fn report(&self) -> Report;

    fn machine(&self) -> Option<&Machine> {
        None
    }

    /// The loop that has been proved never to end.
    fn endless_loop(&self) -> Option<&EndlessLoop> {
        None
    }

    /// The bytes that all copies share.
    fn shared_size(&self) -> usize {
        0
    }

    /// No copy will be at an earlier time again.
    fn forget_before(&mut self, _time: u64) {}
}
