//! A program as a listing, for the log and for tests.

use std::fmt::{self, Display, Formatter};

use super::{Address, Instruction, Method, Program};

impl Display for Program {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let ends = self.methods.iter().skip(1).map(|next| next.entry).chain([self.code.len() as Address]);
        self.methods.iter().zip(ends).try_for_each(|(method, end)| self.list(method, end, out))
    }
}

impl Program {
    fn list(&self, method: &Method, end: Address, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "{} ({} registers)", self.full_name(method), method.frame)?;
        for address in method.entry..end {
            let instruction = self.code[address as usize];
            write!(out, "{address:8}  line {:<5}{instruction:?}", self.line_of(self.spans[address as usize]))?;
            match self.remark(instruction) {
                Some(remark) => writeln!(out, "  ; {remark}")?,
                None => writeln!(out)?,
            }
        }
        for handler in &method.handlers {
            let class = handler.class.map_or("anything", |class| &self.class(class).name);
            writeln!(out, "    {:?} catches {class} at {}", handler.covers, handler.target)?;
        }
        method.variables.iter().try_for_each(|variable| {
            writeln!(out, "    {:?} has {} in register {}", variable.scope, variable.name, variable.register)
        })
    }

    fn full_name(&self, method: &Method) -> String {
        format!("{}.{}", self.class(method.owner).name, method.name)
    }

    /// What an index among the operands stands for.
    fn remark(&self, instruction: Instruction) -> Option<String> {
        use Instruction::*;
        Some(match instruction {
            LoadString(_, index) => format!("{:?}", String::from_utf16_lossy(&self.strings[index as usize])),
            Call(.., entry) => self.full_name(self.method_at(entry)),
            CallNative(.., index) => self.natives[index as usize].method.to_string(),
            Switch(_, index) | SwitchOnString(_, index) => format!("{:?}", self.switches[index as usize]),
            Concatenate(_, index) => format!("{:?}", self.concatenations[index as usize]),
            LoadClass(_, class)
            | New(_, class, _)
            | NewArray(.., class)
            | NewNestedArray(.., class)
            | InstanceOf(.., class)
            | Cast(_, class)
            | Initialise(class) => self.class(class).name.clone(),
            _ => return None,
        })
    }
}
