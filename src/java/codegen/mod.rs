//! From the typed tree to bytecode. Reports no errors: the program has been checked.
//!
//! Starting at `main`, it compiles only what can be reached. A virtual call reaches the overrides in those
//! classes of which some object is made, so most of the library is never even parsed.

mod calls;
mod classes;
mod conditions;
mod dispatch;
mod emitter;
mod expressions;
mod inline;
mod link;
mod null_messages;
mod operators;
mod places;
mod routines;
mod statements;
mod switches;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::bytecode::{Address, ClassIndex, Program};
use super::check::typed::{CheckedProgram, MethodId, MethodInfo};
use link::Shortcut;

/// None if the tables that can grow faster than the text would take more than `room` bytes.
pub(crate) fn generate(checked: &mut dyn CheckedProgram, room: usize) -> Option<Program> {
    let mut generator = Generator {
        checked,
        room: Room(room),
        program: Program::default(),
        classes: classes::ClassTable::default(),
        dispatch: dispatch::Dispatch::default(),
        infos: FxHashMap::default(),
        strings: FxHashMap::default(),
        routines: Vec::new(),
        numbers: FxHashMap::default(),
        compiled: Vec::new(),
    };
    generator.load_known_classes();
    generator.request(Routine::Main);
    while let Some(&routine) = generator.routines.get(generator.compiled.len()) {
        let entry = generator.program.code.len() as Address;
        let shortcut = generator.compile(routine);
        generator.compiled.push(Compiled { entry, shortcut });
        if generator.room.is_full() {
            return None;
        }
    }
    let program = generator.link()?;
    log::debug!("generated {} instructions in {} methods", program.code.len(), program.methods.len());
    log::trace!("\n{program}");
    Some(program)
}

/// Something that becomes a method of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Routine {
    Method(MethodId),
    /// Casts the arguments of a call of `called` to what its override `target` takes, and goes on there.
    Bridge {
        called: MethodId,
        target: MethodId,
    },
    Initialiser(ClassIndex),
    Main,
    ThreadStart,
}

/// An index into the routines. Until linking, calls hold it in place of an address.
type RoutineNumber = u32;

struct Compiled {
    entry: Address,
    shortcut: Option<Shortcut>,
}

/// The bytes that are left of the budget for compiling. Once there are none, the program is given up.
struct Room(usize);

impl Room {
    /// Gives whether they were there.
    fn take(&mut self, bytes: usize) -> bool {
        self.0 = self.0.saturating_sub(bytes);
        !self.is_full()
    }

    fn is_full(&self) -> bool {
        self.0 == 0
    }
}

struct Generator<'a> {
    checked: &'a mut dyn CheckedProgram,
    room: Room,
    program: Program,
    classes: classes::ClassTable,
    dispatch: dispatch::Dispatch,
    infos: FxHashMap<MethodId, Rc<MethodInfo>>,
    strings: FxHashMap<Rc<[u16]>, u32>,
    /// All that have been asked for. Those past `compiled` are still to do.
    routines: Vec<Routine>,
    numbers: FxHashMap<Routine, RoutineNumber>,
    compiled: Vec<Compiled>,
}

impl Generator<'_> {
    fn request(&mut self, routine: Routine) -> RoutineNumber {
        *self.numbers.entry(routine).or_insert_with(|| {
            self.routines.push(routine);
            self.routines.len() as RoutineNumber - 1
        })
    }

    fn info(&mut self, method: MethodId) -> Rc<MethodInfo> {
        self.infos.entry(method).or_insert_with(|| Rc::new(self.checked.method_info(method))).clone()
    }

    fn string(&mut self, text: &Rc<[u16]>) -> u32 {
        *self.strings.entry(text.clone()).or_insert_with(|| {
            self.program.strings.push(text.to_vec());
            self.program.strings.len() as u32 - 1
        })
    }
}
