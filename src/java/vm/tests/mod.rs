//! The machine on small programs of its own. What Java means is tested in `tests/language`.

mod debugger;
mod limits;
mod replay;
mod threads;

use std::path::Path;

use super::*;
use crate::source::MemoryFiles;

const OBJECTS: &str = "/*object-oriented program*/";

fn compiled(source: &str) -> Arc<Program> {
    let mut files = MemoryFiles::default();
    files.insert("Test.ham", source);
    let compilation = crate::java::compile(Path::new("Test.ham"), &[], &files);
    compilation.program.unwrap_or_else(|| panic!("{:#?}", compilation.diagnostics))
}

fn started(program: &Arc<Program>, seed: i64) -> Machine {
    Machine::new(program.clone(), Territory::default(), Settings { seed, max_actions: None, max_steps: Some(1 << 31) })
}

/// A machine with what it has said.
#[derive(Clone)]
struct Session {
    machine: Machine,
    output: String,
}

impl Session {
    fn new(program: &Arc<Program>, seed: i64) -> Self {
        Self { machine: started(program, seed), output: String::new() }
    }

    /// Answers every question with 3.
    fn advance(&mut self, fuel: u64, watch: &Watch) -> Stop {
        let stop = self.machine.run(fuel, watch);
        match &stop {
            Stop::Output(Channel::Written(_), text) => self.output += &format!("{text}\n"),
            Stop::Output(_, text) => self.output += text,
            Stop::NeedsInput(_) => self.machine.give_input(Some("3")),
            _ => {}
        }
        stop
    }

    fn finish(&mut self) -> Ending {
        loop {
            if let Stop::Ended(ending) = self.advance(u64::MAX, &Watch::default()) {
                return ending;
            }
        }
    }
}

fn ended(source: &str) -> (Ending, Session) {
    let mut session = Session::new(&compiled(source), 1);
    (session.finish(), session)
}

/// What a program prints that must end without an exception.
fn output_of(program: &Arc<Program>, seed: i64) -> String {
    let mut session = Session::new(program, seed);
    assert_eq!(session.finish(), Ending::Finished, "seed {seed}");
    assert_eq!(session.machine.failures(), [], "seed {seed}");
    session.output
}
