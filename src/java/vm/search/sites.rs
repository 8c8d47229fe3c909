//! The instructions that can touch what threads share, and what each of them means for other threads.

use std::sync::Arc;

use super::super::Machine;
use super::super::heap::Ref;
use super::super::interpreter::Code;
use super::super::natives::reads_clock;
use crate::java::bytecode::{Address, Class, Field, Instruction, NativeName, Offset, Program, Role};
use crate::source::Origin;

/// What an access to memory is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Memory {
    /// By the user's code. A clash is a data race.
    User,
    /// By the library's. A clash is not reported, but may show in an exception.
    Library,
    /// It orders what comes before a write and after a read.
    Volatile,
}

/// What a native method means for the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Native {
    Start,
    Yield,
    Notify,
    Wait,
    Join,
    Sleep,
    Interrupt,
    Exit,
    /// It looks at other threads or steers them, in ways that are not followed in detail.
    Meddling,
    /// What it gives depends on more than the order of accesses: the clock, or whole arrays.
    Untracked,
    Supply,
    NewHamster,
    Census,
    GrainsOnTile,
}

pub(super) struct Sites {
    program: Arc<Program>,
    /// Pauses before each of them.
    pub code: Code,
    /// Pauses only before a thread is started.
    pub code_until_start: Code,
    /// By the index of the native.
    pub natives: Vec<Option<Native>>,
    /// By address, as far as it has been needed.
    memory: Vec<Option<Memory>>,
    /// By address: it has clashed with another thread's, so the search tries other threads before it.
    is_choice: Vec<bool>,
    pub choice_count: usize,
}

fn native(program: &Program, name: &NativeName) -> Option<Native> {
    let class = program.class(name.class).name.as_str();
    Some(match (class, name.method.as_str()) {
        ("java.lang.Thread", "start$") => Native::Start,
        ("java.lang.Thread", "yield") => Native::Yield,
        ("java.lang.Thread", "wait$") => Native::Wait,
        ("java.lang.Thread", "join$") => Native::Join,
        ("java.lang.Thread", "sleep$") => Native::Sleep,
        ("java.lang.Thread", "interrupt") => Native::Interrupt,
        ("java.lang.Thread", "suspend" | "resume" | "stop$" | "state$" | "living$") => Native::Meddling,
        ("java.lang.Object", "notify") => Native::Notify,
        ("java.lang.System", "exit") => Native::Exit,
        ("java.lang.System", "arraycopy") | ("hamster.internal.NativeArrays", _) => Native::Untracked,
        _ if reads_clock(program, name) => Native::Untracked,
        ("java.lang.Object", "hashCode") | (_, "identityHashCode" | "freshSeed" | "readLine") => Native::Supply,
        (_, method) if class.starts_with("de.hamster.") => match method {
            "readText$" | "readNumber$" => Native::Supply,
            "place$" => Native::NewHamster,
            "getAnzahlKoerner" if name.parameters == "II" => Native::GrainsOnTile,
            "getAnzahlKoerner" | "getAnzahlHamster" | "hamsters$" | "row$" | "column$" | "direction$" | "grains$" => {
                Native::Census
            }
            _ => return None,
        },
        _ => return None,
    })
}

impl Sites {
    pub fn new(machine: &Machine) -> Self {
        use Instruction::*;
        let program = machine.program.clone();
        let natives: Vec<_> = program.natives.iter().map(|name| native(&program, name)).collect();
        let is_site = |instruction: &Instruction| match instruction {
            CallNative(.., index) => natives[*index as usize].is_some(),
            GetField(..) | GetWideField(..) | PutField(..) | PutWideField(..) | AddToField(..) => true,
            GetStatic(..) | GetWideStatic(..) | PutStatic(..) | PutWideStatic(..) => true,
            GetByte(..) | GetChar(..) | GetWord(..) | GetWide(..) | CloneArray(..) => true,
            PutByte(..) | PutChar(..) | PutWord(..) | PutWide(..) | PutReference(..) => true,
            Initialise(_) | Initialised(..) | Lock(_) | Unlock(_) | Hamster(..) | EndThread => true,
            _ => false,
        };
        let is_start = |instruction: &Instruction| matches!(instruction, CallNative(.., index) if natives[*index as usize] == Some(Native::Start));
        let pausing = |is_wanted: &dyn Fn(&Instruction) -> bool| {
            machine
                .code
                .with_pauses((0..).zip(&program.code).filter(|(_, it)| is_wanted(it)).map(|(address, _)| address))
        };
        let (code, code_until_start) = (pausing(&is_site), pausing(&is_start));
        let (memory, is_choice) = (vec![None; program.code.len()], vec![false; program.code.len()]);
        Self { program, code, code_until_start, natives, memory, is_choice, choice_count: 0 }
    }

    pub fn is_choice(&self, site: Address) -> bool {
        self.is_choice[site as usize]
    }

    pub fn make_choice(&mut self, site: Address) {
        self.choice_count += usize::from(!std::mem::replace(&mut self.is_choice[site as usize], true));
    }

    /// The name of the class that the instruction stands in.
    pub fn class_name(&self, site: Address) -> &str {
        &self.program.class(self.program.method_written_at(site).owner).name
    }

    /// Whether the site belongs to the library's hamsters, whose locks order nothing.
    pub fn is_in_hamster(&self, site: Address) -> bool {
        self.class_name(site).starts_with("de.hamster.")
    }

    pub fn known_memory(&self, site: Address) -> Option<Memory> {
        self.memory[site as usize]
    }

    /// `field` finds the field that the instruction accesses, with its class. The library's getters stand in the user's
    /// code as plain accesses, so it is the field that tells whose an access is, and the method only for an element.
    pub fn memory<'a>(&mut self, site: Address, field: impl FnOnce() -> Option<(&'a Class, &'a Field)>) -> Memory {
        if let Some(memory) = self.memory[site as usize] {
            return memory;
        }
        let (method, field) = (self.program.method_written_at(site), field());
        let class = field.map_or(self.program.class(method.owner), |(class, _)| class);
        // These classes read their fields without a lock where a JDK declares them volatile.
        let is_concurrent = class.name.starts_with("java.util.concurrent.")
            || class.name.starts_with("hamster.internal.")
            || class.name == "java.lang.Thread" && method.name != "<init>";
        let memory = match field {
            Some((_, field)) if field.is_volatile => Memory::Volatile,
            _ if class.origin == Origin::Library && is_concurrent => Memory::Volatile,
            Some((_, field)) if !matches!(field.role, Role::Instance | Role::Static) => Memory::Library,
            _ if class.origin == Origin::User && method.is_visible => Memory::User,
            _ => Memory::Library,
        };
        *self.memory[site as usize].insert(memory)
    }
}

fn find_field<'a>(
    classes: impl Iterator<Item = &'a Class>,
    is_static: bool,
    offset: Offset,
) -> Option<(&'a Class, &'a Field)> {
    let mut fields = classes.flat_map(|class| class.fields.iter().map(move |field| (class, field)));
    fields.find(|(_, field)| (field.role == Role::Static) == is_static && field.offset == offset)
}

impl Machine {
    pub(super) fn field_at(&self, object: Ref, offset: Offset) -> Option<(&Class, &Field)> {
        find_field(self.program.lineage(self.heap.class_of(object)), false, offset)
    }

    pub(super) fn static_field_at(&self, offset: Offset) -> Option<(&Class, &Field)> {
        find_field(self.program.classes.iter(), true, offset)
    }
}
