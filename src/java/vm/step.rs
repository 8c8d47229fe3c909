//! One instruction at leisure: those that the inner loop never runs, and the rare cases of those that it does.

use super::Machine;
use super::fault::Fault;
use super::heap::{ARRAY_HEADER, Ref};
use super::interpreter::headroom;
use super::natives::{self, Call, Found, STEPS_PER_NATIVE};
use super::report::{Cause, Stop};
use super::stack::{Link, MAX_CALLS, MAX_STACK_SLOTS};
use super::threads::Claim;
use crate::java::bytecode::{Address, ClassIndex, Instruction, Operands, Program, Register, Shape, Thrown};

// What takes longer than an ordinary instruction costs more steps, so that a limit on steps limits the time.
const ELEMENTS_ZEROED_PER_STEP: usize = 16;
pub(super) const STEPS_PER_LOCK: u64 = 8;

pub(super) fn steps_of_array(length: usize) -> u64 {
    (length / ELEMENTS_ZEROED_PER_STEP) as u64
}

impl Machine {
    #[inline]
    pub(super) fn step(&mut self, program: &Program) {
        if self.heap.is_collection_due() {
            self.collect(program);
        }
        let (address, steps) = (self.threads.current.address, self.steps);
        self.threads.current.address += 1;
        if let Err(fault) = self.execute(program, &program.code[address as usize]) {
            return self.recover(program, fault, address, steps);
        }
        self.steps += 1;
    }

    /// Deals with the fault of the instruction at `address`, which began at this count of `steps`.
    #[cold]
    fn recover(&mut self, program: &Program, mut fault: Fault, address: Address, steps: u64) {
        if let Fault::HeapFull = fault {
            self.threads.current.address = address;
            // So near the limit, collections can take most of the time.
            self.steps = steps + self.collect(program);
            self.threads.current.address += 1;
            match self.execute(program, &program.code[address as usize]) {
                Ok(()) => return self.steps += 1,
                Err(again) => fault = again,
            }
        }
        self.threads.current.address = address;
        match fault {
            Fault::Throw(exception) => self.raise(program, *exception, steps),
            Fault::HeapFull => {
                self.heap.open_reserve();
                self.recover(program, Fault::new(Thrown::OutOfMemory, "Java heap space"), address, steps);
            }
            Fault::Stop(stop) => match *stop {
                Stop::Ended(ending) => self.ending = Some(ending),
                stop => self.news = Some(stop),
            },
        }
    }

    fn reference_in(&self, register: Register) -> Ref {
        Ref(self.threads.current.get(register) as u32)
    }

    fn object_in(&self, register: Register) -> Result<Ref, Fault> {
        Some(self.reference_in(register)).filter(|object| !object.is_null()).ok_or_else(Fault::null)
    }

    fn int_in(&self, register: Register) -> i32 {
        self.threads.current.get(register) as i32
    }

    /// The address has already moved on to the next instruction.
    #[inline(always)]
    fn execute(&mut self, program: &Program, instruction: &Instruction) -> Result<(), Fault> {
        if let Instruction::CallNative(has_receiver, operands, index) = *instruction {
            return self.call_native(program, has_receiver, operands, index);
        }
        self.execute_other(program, instruction)
    }

    fn execute_other(&mut self, program: &Program, instruction: &Instruction) -> Result<(), Fault> {
        use Instruction::*;
        match *instruction {
            Call(has_receiver, operands, entry) => {
                if has_receiver {
                    self.object_in(operands.arguments[0])?;
                }
                self.call(program, operands, entry)?;
            }
            CallVirtual(operands, row) => {
                let class = self.heap.class_of(self.object_in(operands.arguments[0])?);
                self.call(program, operands, program.dispatch[row.wrapping_add(class) as usize])?;
            }
            Throw(exception) => {
                let exception = self.object_in(exception)?;
                self.threads.current.address -= 1;
                self.throw(program, exception);
            }
            Initialise(class) => self.initialise(program, class)?,
            Initialised(has_succeeded, class) => self.finish_initialising(class, has_succeeded),
            Lock(object) => {
                self.try_claim(Claim { object: self.object_in(object)?, depth: 1 });
                self.steps += STEPS_PER_LOCK;
            }
            Unlock(object) => self.unlock(self.reference_in(object)),
            Hamster(method, to, hamster) => match self.steer(program, method, self.object_in(hamster)?)? {
                Some(result) => self.threads.current.set(to, result.into()),
                None => self.threads.current.address -= 1,
            },
            EndThread => self.end_current_thread(),
            _ => {
                let (to, bits) = self.evaluate(program, instruction)?;
                self.threads.current.set(to, bits);
            }
        }
        Ok(())
    }

    /// The register and the value of an instruction that has no other effect.
    fn evaluate(&mut self, program: &Program, instruction: &Instruction) -> Result<(Register, u64), Fault> {
        use Instruction::*;
        let thread = &self.threads.current;
        let (to, object) = match *instruction {
            // Beside dividing by 0, only the least number divided by -1 comes here.
            DivideInt(to, a, b) | DivideLong(to, a, b) if thread.get(b) != 0 => return Ok((to, thread.get(a))),
            RemainderInt(to, _, b) | RemainderLong(to, _, b) if thread.get(b) != 0 => return Ok((to, 0)),
            RemainderDouble(to, a, b) => {
                let [a, b] = [a, b].map(|register| f64::from_bits(thread.get(register)));
                self.steps += STEPS_PER_NATIVE + natives::steps_of_remainder(a, b);
                return Ok((to, libm::fmod(a, b).to_bits()));
            }
            LoadString(to, index) => (to, self.constants.string(&mut self.heap, program, index)?),
            LoadClass(to, class) => (to, self.constants.class(&mut self.heap, program, class)?),
            ClassOf(to, object) => {
                let class = self.heap.class_of(self.object_in(object)?);
                (to, self.constants.class(&mut self.heap, program, class)?)
            }
            BoxInt(to, value) => (to, self.constants.integer(&mut self.heap, program, thread.get(value) as i32)?),
            New(to, class, size) => (to, self.heap.allocate(class, size as usize)?),
            NewArray(_, to, length, class) => (to, self.new_array(program, class, &[self.int_in(length)])?),
            NewNestedArray(count, to, first, class) => {
                let lengths: Vec<i32> = (first..first + Register::from(count)).map(|each| self.int_in(each)).collect();
                (to, self.new_array(program, class, &lengths)?)
            }
            CloneArray(to, array) => {
                let copy = self.heap.duplicate(program, self.object_in(array)?)?;
                self.steps += STEPS_PER_NATIVE + steps_of_array(self.heap.length(copy));
                (to, copy)
            }
            Concatenate(to, parts) => {
                let parts = &program.concatenations[parts as usize];
                let (string, steps) = self.heap.concatenate(program, parts, |it| thread.get(it), &mut self.digits)?;
                self.steps += steps;
                (to, string)
            }
            _ => return Err(self.diagnose(program, instruction)),
        };
        Ok((to, object.0.into()))
    }

    /// Why the inner loop has refused an instruction that can only have failed.
    fn diagnose(&self, program: &Program, instruction: &Instruction) -> Fault {
        use Instruction::*;
        let class_in = |object| self.heap.class_of(self.reference_in(object));
        match *instruction {
            DivideInt(..) | DivideLong(..) | RemainderInt(..) | RemainderLong(..) => {
                Fault::caused(Thrown::Arithmetic, Some("/ by zero".into()), Cause::DivisionByZero { subject: None })
            }
            GetField(..) | GetWideField(..) | PutField(..) | PutWideField(..) | AddToField(..) | NullCheck(_)
            | StringLength(..) | SwitchOnString(..) => Fault::null(),
            GetByte(value, array, index)
            | GetChar(value, array, index)
            | GetWord(value, array, index)
            | GetWide(value, array, index)
            | PutByte(value, array, index)
            | PutChar(value, array, index)
            | PutWord(value, array, index)
            | PutWide(value, array, index)
            | PutReference(value, array, index) => {
                let Ok(array) = self.object_in(array) else { return Fault::null() };
                let (index, length) = (self.int_in(index), self.heap.length(array));
                if (index as u32 as usize) < length {
                    Fault::new(Thrown::ArrayStore, &program.class(class_in(value)).name)
                } else {
                    Fault::index(index, length)
                }
            }
            CharAt(_, string, index) => {
                let Ok(string) = self.object_in(string) else { return Fault::null() };
                let (index, length) = (self.int_in(index), self.heap.string(string).len());
                let message = format!("String index out of range: {index}");
                Fault::caused(Thrown::StringIndex, Some(message), Cause::Index { index, length, subject: None })
            }
            Cast(object, wanted) => Fault::bad_cast(program, class_in(object), wanted),
            Overflow => Fault::caused(Thrown::StackOverflow, None, Cause::Other),
            _ => Fault::internal(format!("{instruction:?} could not be run")),
        }
    }

    pub(super) fn call(&mut self, program: &Program, operands: Operands, entry: Address) -> Result<(), Fault> {
        let thread = &mut self.threads.current;
        let base = thread.base + usize::from(operands.window);
        let missing = (base + headroom(program)).saturating_sub(thread.stack.len());
        if missing > 0 {
            // Counting the calls only when the stack grows keeps it out of every call.
            let growth = missing + thread.stack.len() / 4;
            if self.threads.stack_slots + growth > MAX_STACK_SLOTS || thread.activations().nth(MAX_CALLS).is_some() {
                return Err(Fault::caused(Thrown::StackOverflow, None, Cause::Other));
            }
            thread.stack.reserve_exact(growth);
            thread.stack.resize(thread.stack.len() + growth, 0);
            self.threads.stack_slots += growth;
        }
        let arguments = operands.arguments.map(|register| thread.get(register));
        thread.stack[base] = Link { address: thread.address, window: operands.window, result: operands.result }.pack();
        thread.stack[base + 1..][..arguments.len()].copy_from_slice(&arguments);
        (thread.base, thread.address) = (base, entry);
        Ok(())
    }

    #[inline(always)]
    fn call_native(&mut self, program: &Program, has_receiver: bool, call: Operands, index: u32) -> Result<(), Fault> {
        let thread = &self.threads.current;
        let arguments = natives::arguments(call, |register| thread.stack.get(thread.base + register).copied());
        if has_receiver && arguments[0] == 0 {
            return Err(Fault::null());
        }
        let (result, paid) = match self.natives[index as usize] {
            Found::OnHeap(native) => Call::new(&mut self.heap, program, arguments).run(native),
            Found::OnMachine(native) => Call::new(self, program, arguments).run(native),
            Found::IdentityHash => (Ok(self.identity_hash(Ref(arguments[0] as u32)).into()), 0),
            Found::Missing => {
                let name = &program.natives[index as usize];
                return Err(Fault::internal(format!("{}.{} is missing", program.class(name.class).name, name.method)));
            }
        };
        self.steps += paid;
        self.threads.current.set(call.result, result?.0);
        self.steps += STEPS_PER_NATIVE;
        Ok(())
    }

    /// An array of this class, filled with further arrays while there are further lengths.
    pub(super) fn new_array(&mut self, program: &Program, class: ClassIndex, lengths: &[i32]) -> Result<Ref, Fault> {
        if let Some(negative) = lengths.iter().find(|&&length| length < 0) {
            return Err(Fault::new(Thrown::NegativeArraySize, negative.to_string()));
        }
        let Shape::Array { element, component } = program.class(class).shape else {
            return Err(Fault::internal("an array's class is no array"));
        };
        let cells = lengths
            .iter()
            .take_while(|&&length| length > 0)
            .fold(1, |cells: usize, &length| cells.saturating_mul(length as usize));
        if lengths.len() > 1 && !self.heap.has_room(cells / 4) {
            return Err(Fault::HeapFull);
        }
        let array = self.heap.allocate_array(class, element.bytes(), lengths[0] as usize)?;
        self.steps += steps_of_array(lengths[0] as usize);
        if lengths.len() > 1 {
            for index in 0..lengths[0] as usize {
                let row = self.new_array(program, component, &lengths[1..])?;
                self.heap.words[array.word(ARRAY_HEADER + index)] = row.0;
                self.steps += STEPS_PER_NATIVE;
            }
        }
        Ok(array)
    }
}
