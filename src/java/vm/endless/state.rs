//! All that the future of a run depends on, in a form that can be compared.
//!
//! Objects are numbered in the order in which they are reached, so a loop that makes the same objects anew in each
//! turn has the same state, wherever in the heap they lie and whatever garbage lies between.

use rustc_hash::FxHashMap;

use super::super::Machine;
use super::super::heap::Ref;
use super::super::stack::Activation;
use super::super::threads::{State as ThreadState, Thread};
use crate::java::bytecode::{Kind, Shape};
use crate::territory::Territory;

/// What one word of a state costs, and one object beside its words, in steps' worth.
const STEPS_PER_WORD: u64 = 2;
const STEPS_PER_OBJECT: u64 = 16;
const TILES_PER_STEP: usize = 4;

pub(super) struct State {
    /// The numbers in the innermost call. They tell most states apart at little cost.
    numbers: Vec<u64>,
    /// Any draw changes them, and so does asking an object for its first identity hash.
    randomness: ([fastrand::Rng; 2], u32),
    territory: Territory,
    words: Vec<u64>,
    /// A state that costs more is another.
    most: u64,
}

impl State {
    /// Adds what it costs to `work`. None if that would be more than `most`.
    pub fn of(machine: &Machine, most: u64, work: &mut u64) -> Option<Self> {
        let words = Writer::words_of(machine, most, work)?;
        *work += tiles_cost(machine);
        Some(Self {
            numbers: numbers(machine).collect(),
            randomness: randomness(machine),
            territory: machine.territory().clone(),
            words,
            most,
        })
    }

    pub fn is_that_of(&self, machine: &Machine, work: &mut u64) -> bool {
        *work += (self.numbers.len() + self.territory.hamsters().len()) as u64;
        let is_alike = numbers(machine).eq(self.numbers.iter().copied())
            && self.territory.hamsters() == machine.territory().hamsters()
            && self.randomness == randomness(machine)
            && Writer::words_of(machine, self.most, work).is_some_and(|words| words == self.words);
        if is_alike {
            *work += tiles_cost(machine);
        }
        is_alike && self.territory == *machine.territory()
    }
}

fn tiles_cost(machine: &Machine) -> u64 {
    (machine.territory().rows() * machine.territory().columns() / TILES_PER_STEP) as u64
}

fn randomness(machine: &Machine) -> ([fastrand::Rng; 2], u32) {
    ([machine.threads.random.clone(), machine.fresh_seeds.clone()], machine.hash_count)
}

/// The innermost call's registers, with 0 for those that hold objects.
fn numbers(machine: &Machine) -> impl Iterator<Item = u64> {
    let thread = &machine.threads.current;
    let method = machine.program.method_at(thread.address);
    let variables = method.variables.iter().filter(|variable| variable.scope.contains(&thread.address));
    // Registers have no types, and a number may look like a reference. Those of variables are known for what they are.
    let typed =
        variables.filter(|variable| variable.kind != Kind::Reference).map(|variable| thread.get(variable.register));
    let registers = thread.used_registers(&machine.program)[thread.base..].iter();
    typed.chain(registers.map(|&bits| if machine.heap.object_in(bits).is_some() { 0 } else { bits }))
}

struct Writer<'a> {
    machine: &'a Machine,
    words: Vec<u64>,
    numbers: FxHashMap<Ref, u32>,
    /// By their numbers, which count from 1.
    objects: Vec<Ref>,
}

impl<'a> Writer<'a> {
    fn words_of(machine: &'a Machine, most: u64, work: &mut u64) -> Option<Vec<u64>> {
        let mut writer = Self { machine, words: Vec::new(), numbers: FxHashMap::default(), objects: Vec::new() };
        writer.write_roots();
        let cost = |words: usize, objects: usize| words as u64 * STEPS_PER_WORD + objects as u64 * STEPS_PER_OBJECT;
        let mut written = 0;
        while let Some(&object) = writer.objects.get(written) {
            let words = writer.words.len() + machine.heap.size_of(&machine.program, object);
            if cost(words, writer.objects.len()) > most {
                break;
            }
            writer.write_object(object);
            written += 1;
        }
        *work += cost(writer.words.len(), writer.objects.len());
        (written == writer.objects.len()).then_some(writer.words)
    }

    fn number_of(&mut self, object: Ref) -> u64 {
        if object.is_null() {
            return 0;
        }
        let number = self.numbers.entry(object).or_insert_with(|| {
            self.objects.push(object);
            self.objects.len() as u32
        });
        u64::from(*number)
    }

    /// With their count, so that no two states run together into the same words.
    fn write_references(&mut self, objects: impl Iterator<Item = Ref>) {
        let start = self.words.len();
        self.words.push(0);
        for object in objects {
            let number = self.number_of(object);
            self.words.push(number);
        }
        self.words[start] = (self.words.len() - start) as u64;
    }

    fn write_roots(&mut self) {
        let Machine { program, heap, .. } = self.machine;
        self.write_fields(&heap.words[..program.static_words as usize], &program.static_references);
        self.write_references(self.machine.constants.references().filter(|object| !object.is_null()));
        self.write_references(self.machine.world.references());
        self.write_references(self.machine.monitors.held().into_iter().map(|(_, object)| object));
        self.words.push(self.machine.classes.touched_count() as u64);
        self.words.push(self.machine.world.input.is_some().into());
        self.machine.threads.living().for_each(|thread| self.write_thread(thread));
    }

    fn write_thread(&mut self, thread: &Thread) {
        let Activation { base, address } = thread.activations().next().expect("a thread has a call");
        let flags = [thread.is_suspended, thread.was_interrupted, thread.state == ThreadState::Waiting];
        self.words.extend([thread.id.0.into(), base as u64, address.into()]);
        self.words.extend(flags.map(u64::from));
        self.write_references(thread.references().into_iter());
        for &bits in thread.used_registers(&self.machine.program) {
            let number = self.machine.heap.object_in(bits).map(|object| self.number_of(object));
            self.words.extend([number.is_some().into(), number.unwrap_or(bits)]);
        }
    }

    fn write_fields(&mut self, words: &[u32], references: &[u32]) {
        let start = self.words.len();
        self.words.extend(words.iter().copied().map(u64::from));
        for &offset in references {
            self.words[start + offset as usize] = self.number_of(Ref(words[offset as usize]));
        }
    }

    fn write_object(&mut self, object: Ref) {
        let Machine { program, heap, hashes, .. } = self.machine;
        let (class, start) = (heap.class_of(object), self.words.len());
        let words = &heap.words[object.word(0)..object.word(heap.size_of(program, object))];
        match &program.class(class).shape {
            Shape::Object { references, .. } => self.write_fields(words, references),
            Shape::Array { element: Kind::Reference, .. } => {
                self.words.push(class.into());
                self.write_references(heap.elements(object).iter().map(|&element| Ref(element)));
            }
            Shape::Array { .. } => self.write_fields(words, &[]),
        }
        // An exception notes when it was made, but only for the debugger.
        if program.is_subtype(class, program.known.throwable)
            && let Some(field) = program.field(program.known.throwable, "step$")
        {
            self.words[start + field.offset as usize..][..2].fill(0);
        }
        self.words.push(hashes.get(&object).map_or(u64::MAX, |&hash| u64::from(hash as u32)));
    }
}
