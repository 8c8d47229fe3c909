//! A Java program as an engine: the machine is plain data, so a copy of its driver is a snapshot.

use super::engine::Engine;
use crate::java::vm::{EndlessLoop, Machine, Watch};
use crate::run::java::Driver;
use crate::run::{Report, StopReason};
use crate::territory::Territory;

impl Engine for Driver {
    fn fork(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }

    fn run(&mut self, fuel: u64, watch: &Watch) -> StopReason {
        Driver::run(self, fuel, watch)
    }

    fn give_input(&mut self, line: Option<&str>) {
        self.machine.give_input(line);
    }

    fn steps(&self) -> u64 {
        self.machine.steps()
    }

    fn territory(&self) -> &Territory {
        self.machine.territory()
    }

    fn memory_size(&self) -> usize {
        self.machine.memory_size()
    }

    fn report(&self) -> Report {
        Driver::report(self)
    }

    fn endless_loop(&self) -> Option<&EndlessLoop> {
        Driver::endless_loop(self)
    }

    fn machine(&self) -> Option<&Machine> {
        Some(&self.machine)
    }
}
