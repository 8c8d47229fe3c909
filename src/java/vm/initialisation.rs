//! Runs each class's static initialiser once, before its first use, while other threads that need it wait.

use super::Machine;
use super::fault::Fault;
use super::report::ThreadId;
use super::threads::State;
use crate::java::bytecode::{ClassIndex, Operands, Program, Thrown};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Progress {
    Untouched,
    Running(ThreadId),
    Ready,
    Failed,
}

#[derive(Clone, Debug)]
pub(super) struct Classes(Vec<Progress>);

impl Classes {
    pub fn new(program: &Program) -> Self {
        Self(vec![Progress::Untouched; program.classes.len()])
    }

    #[inline(always)]
    pub fn is_ready(&self, class: ClassIndex) -> bool {
        matches!(self.0.get(class as usize), Some(Progress::Ready))
    }

    pub fn is_touched(&self, class: ClassIndex) -> bool {
        self.0[class as usize] != Progress::Untouched
    }

    pub fn touched_count(&self) -> usize {
        self.0.iter().filter(|&&progress| progress != Progress::Untouched).count()
    }

    pub fn initialising_thread(&self, class: ClassIndex) -> Option<ThreadId> {
        if let Progress::Running(thread) = self.0[class as usize] { Some(thread) } else { None }
    }
}

impl Machine {
    pub(super) fn initialise(&mut self, program: &Program, class: ClassIndex) -> Result<(), Fault> {
        let thread = &mut self.threads.current;
        match (self.classes.0[class as usize], program.class(class).initialiser) {
            (Progress::Untouched, Some(entry)) => {
                // Above all registers, since any of them may be in use.
                let window = program.method_at(thread.address - 1).frame;
                self.call(program, Operands { result: window, window, arguments: [0; _] }, entry)?;
                self.classes.0[class as usize] = Progress::Running(self.threads.current.id);
            }
            (Progress::Running(other), _) if other != thread.id => {
                thread.address -= 1;
                self.threads.block(State::AwaitingClass(class));
            }
            (Progress::Failed, _) => {
                let message = format!("Could not initialize class {}", program.class(class).name);
                return Err(Fault::new(Thrown::NoClassDefinition, message));
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn finish_initialising(&mut self, class: ClassIndex, has_succeeded: bool) {
        self.classes.0[class as usize] = if has_succeeded { Progress::Ready } else { Progress::Failed };
        let waiting = self.threads.living().filter(|thread| thread.state == State::AwaitingClass(class));
        for id in waiting.map(|thread| thread.id).collect::<Vec<_>>() {
            self.make_runnable(id);
        }
    }
}
