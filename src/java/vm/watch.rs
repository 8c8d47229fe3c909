//! What a debugger wants to hear of.

use super::Machine;
use super::interpreter::Code;
use crate::java::bytecode::{Address, Instruction, Program};
use crate::source::FileId;

/// The default watches nothing, and is the fastest.
#[derive(Clone, Debug, Default)]
pub(crate) struct Watch {
    pub(super) commands: bool,
    /// The program's code with a pause at each watched line, so that other lines run at full speed.
    pub(super) code: Option<Code>,
}

impl Watch {
    /// Stops after each hamster command, and when the clock jumps.
    pub fn with_commands(self, commands: bool) -> Self {
        Self { commands, ..self }
    }

    /// Stops before the lines of the user's for which `is_watched` holds. This copies the code.
    pub fn with_lines(self, program: &Program, mut is_watched: impl FnMut(FileId, u32) -> bool) -> Self {
        let mut code = program.code.clone();
        let mut previous = None;
        for start in &program.statements {
            let (file, line) = (start.span.file, program.line_of(start.span));
            let is_new_line = previous.replace((file, line)) != Some((file, line));
            if (is_new_line || start.is_landmark) && is_watched(file, line) {
                code[start.address as usize] = Instruction::Pause;
            }
        }
        Self { code: Some(Code::new(program, &code)), ..self }
    }

    /// Stops with `Stop::Line` before these instructions. This copies the code.
    pub fn with_addresses(self, program: &Program, addresses: impl IntoIterator<Item = Address>) -> Self {
        let mut code = program.code.clone();
        addresses.into_iter().for_each(|address| code[address as usize] = Instruction::Pause);
        Self { code: Some(Code::new(program, &code)), ..self }
    }
}

impl Machine {
    /// The current thread's next instruction, and then the calls that led to it.
    pub fn addresses(&self) -> impl Iterator<Item = Address> {
        self.threads.current.activations().map(|call| call.address)
    }
}
