//! Making exceptions, recording where they were made, unwinding to a handler, and reporting those that find none.

use super::Machine;
use super::fault::Exception;
use super::heap::{HeapFull, Ref};
use super::report::{CallSite, Cause, Ending, Failure};
use crate::java::bytecode::{Address, ClassIndex, Offset, Program};
use crate::source::Origin;
use crate::territory::ActionError;

/// A recorded stack keeps this many of its innermost calls and of its outermost, with repeats folded.
const INNER_CALLS: usize = 1000;
const OUTER_CALLS: usize = 24;
const STEPS_PER_FRAME: u64 = 12;
const STEPS_PER_EXCEPTION: u64 = 100;
/// Further threads that fail are not recorded, unless it is the main thread.
const MAX_FAILURES: usize = 100;
const MAX_CAUSES: usize = 8;
const MAX_MESSAGE: usize = 10_000;

fn throwable_field(program: &Program, name: &str) -> Offset {
    program.field(program.known.throwable, name).expect("Throwable has this field").offset
}

pub(super) fn call_site(program: &Program, address: Address, repeats: u32) -> CallSite {
    let (method, span) = (program.method_at(address), program.spans[address as usize]);
    let class = program.class(method.owner).simple_name.to_string();
    CallSite { class, method: method.name.to_string(), span, line: program.line_of(span), repeats }
}

/// The name under which users know an exception's class.
fn reported_name(program: &Program, class: ClassIndex) -> String {
    let mut lineage = program.lineage(class).filter(|class| !class.simple_name.is_empty()).peekable();
    // The English exceptions of the hamster are the ones two below `HamsterException`.
    let is_english = lineage.peek().is_some_and(|class| class.origin == Origin::Library)
        && program.lineage(class).nth(2).is_some_and(|class| class.name == "de.hamster.model.HamsterException");
    lineage.nth(usize::from(is_english)).map_or_else(String::new, |class| class.simple_name.to_string())
}

impl Machine {
    /// Throws an exception of the machine's own at the current instruction, which began at this count of steps.
    pub(super) fn raise(&mut self, program: &Program, exception: Exception, step: u64) {
        self.heap.may_overdraw = true;
        let object = self.make_exception(program, exception, step);
        self.heap.may_overdraw = false;
        match object {
            Ok(object) => self.throw(program, object),
            Err(HeapFull) => self.ending = Some(Ending::Internal("the heap has no room for an exception".into())),
        }
    }

    fn make_exception(&mut self, program: &Program, exception: Exception, step: u64) -> Result<Ref, HeapFull> {
        let Exception { class, mut message, mut cause, hamster } = exception;
        let blamed = program.subject_at(self.threads.current.address);
        if let Cause::Null { subject } | Cause::Index { subject, .. } | Cause::DivisionByZero { subject } = &mut cause {
            *subject = blamed.map(|blamed| blamed.span);
        }
        if let Cause::Null { .. } = cause {
            message = blamed.and_then(|blamed| blamed.if_null.clone());
        }
        let class = program.known.thrown[class as usize];
        let object = self.heap.new_object(program, class)?;
        let message = message.map_or(Ok(Ref::NULL), |message| {
            self.heap.new_string(program, &message.encode_utf16().collect::<Vec<_>>())
        })?;
        let tile = match cause {
            Cause::Action { error: ActionError::WallInFront(tile) | ActionError::TileEmpty(tile), .. } => tile,
            _ => Default::default(),
        };
        let fields =
            [("message$", message.0), ("hamster", hamster.0), ("row", tile.row as u32), ("column", tile.column as u32)];
        for (name, value) in fields.into_iter().filter(|&(_, value)| value != 0) {
            if let Some(field) = program.field(class, name) {
                self.heap.set(object, field.offset, value);
            }
        }
        self.causes.insert(object, cause);
        self.record_stack(program, object, step)?;
        Ok(object)
    }

    /// Stores the user's calls in an exception, as pairs of an address and how often it repeats.
    pub(super) fn record_stack(&mut self, program: &Program, exception: Ref, step: u64) -> Result<(), HeapFull> {
        let class = self.heap.class_of(exception);
        let mut calls: Vec<[u32; 2]> = Vec::new();
        let mut frames = 0;
        for address in self.threads.current.activations().map(|activation| activation.address) {
            frames += 1;
            if let Some([_, repeats]) = calls.last_mut().filter(|[last, _]| *last == address) {
                *repeats += 1;
                continue;
            }
            let method = program.method_at(address);
            let is_its_constructor =
                calls.is_empty() && method.name == "<init>" && program.is_subtype(class, method.owner);
            if method.is_visible && !is_its_constructor {
                calls.push([address, 1]);
            }
        }
        if calls.len() > INNER_CALLS + OUTER_CALLS {
            calls.drain(INNER_CALLS..calls.len() - OUTER_CALLS);
        }
        let calls = self.heap.new_array(program.known.ints, calls.as_flattened())?;
        self.heap.set(exception, throwable_field(program, "calls$"), calls.0);
        self.heap.set_wide(exception, throwable_field(program, "step$"), step);
        self.steps += STEPS_PER_EXCEPTION + frames * STEPS_PER_FRAME;
        Ok(())
    }

    /// Goes on at the innermost handler around the current instruction. Without any, the thread ends.
    pub(super) fn throw(&mut self, program: &Program, exception: Ref) {
        let class = self.heap.class_of(exception);
        let thread = &mut self.threads.current;
        let found = thread.activations().find_map(|activation| {
            self.steps += STEPS_PER_FRAME;
            let method = program.method_at(activation.address);
            let handler = method.handlers.iter().find(|handler| {
                handler.covers.contains(&activation.address)
                    && handler.class.is_none_or(|caught| program.is_subtype(class, caught))
            })?;
            Some((activation.base, method, handler))
        });
        let Some((base, method, handler)) = found else { return self.end_current_thread() };
        // What the abandoned code held must not outlive it, or catching `OutOfMemoryError` would free nothing.
        let used = thread.used_registers(program).len().max(base + usize::from(method.frame));
        thread.stack[base + usize::from(handler.register)..used].fill(0);
        (thread.base, thread.address) = (base, handler.target);
        thread.set(handler.register, exception.0.into());
    }

    /// Notes that the current thread ends with this exception, whose `getMessage` has given `message`.
    pub(super) fn record_failure(&mut self, program: &Program, exception: Ref, message: Ref) {
        if self.failures.len() < MAX_FAILURES || self.threads.current.id.0 == 0 {
            let failure = self.failure(program, exception, message, MAX_CAUSES);
            self.failures.push(failure);
        }
    }

    fn failure(&self, program: &Program, exception: Ref, message: Ref, causes_left: usize) -> Failure {
        let field = |object, name| self.heap.reference(object, throwable_field(program, name));
        let (calls, inner) = (field(exception, "calls$"), field(exception, "cause$"));
        let calls = if calls.is_null() { &[] } else { self.heap.elements::<u32>(calls).as_chunks().0 };
        let message = (!message.is_null()).then(|| self.heap.string(message));
        Failure {
            is_main: self.threads.current.id.0 == 0,
            thread: self.thread_name(&self.threads.current),
            class: reported_name(program, self.heap.class_of(exception)),
            message: message.map(|units| String::from_utf16_lossy(&units[..units.len().min(MAX_MESSAGE)])),
            cause: self.causes.get(&exception).copied().unwrap_or(Cause::Other),
            calls: calls.iter().map(|&[address, repeats]| call_site(program, address, repeats)).collect(),
            step: self.heap.get_wide(exception, throwable_field(program, "step$")),
            caused_by: (!inner.is_null() && causes_left > 0)
                .then(|| Box::new(self.failure(program, inner, field(inner, "message$"), causes_left - 1))),
        }
    }
}
