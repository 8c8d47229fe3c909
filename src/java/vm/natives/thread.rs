//! The natives of `Thread`. Those that block return at once: the thread then stands still after the call.

use super::super::fault::Fault;
use super::super::heap::Ref;
use super::super::report::ThreadId;
use super::super::threads::{Nanoseconds, State};
use super::{Call, Native, Value};

/// Setting an alarm, and waking by it, each search a tree of all that wait.
const STEPS_PER_PAUSE: u64 = 64;
/// Each doubling of the sleeping threads deepens their queue, and pushes more of their stacks out of the cache.
const STEPS_PER_DOUBLING: u64 = 24;

pub(super) fn find(method: &str) -> Option<Native> {
    Some(match method {
        "currentThread" => |call| Ok(call.machine.threads.current.object.into()),
        "attach$" => attach,
        "start$" => start,
        "yield" => give_way,
        "holdsLock" => |call| Ok(call.machine.check_owner(call.object(0)?).is_ok().into()),
        "sleep$" => sleep,
        "wait$" => wait,
        "join$" => |call| if target(call).is_some() { wait(call) } else { Ok(Value::VOID) },
        "wasInterrupted$" => was_interrupted,
        "interrupt" => interrupt,
        "suspend" => suspend,
        "resume" => resume,
        "stop$" => stop,
        "state$" => |call| Ok(state(call).into()),
        "living$" => living,
        "report$" => report,
        _ => return None,
    })
}

/// The thread that the first argument stands for, if it is alive.
fn target(call: &Call) -> Option<ThreadId> {
    call.machine.thread_of(call.reference(0))
}

fn mark_alive(call: &mut Call, id: ThreadId) {
    call.machine.heap.set(call.reference(0), call.machine.threads.fields.slot, id.0 + 1);
}

fn attach(call: &mut Call) -> Result<Value, Fault> {
    call.machine.threads.current.object = call.reference(0);
    mark_alive(call, call.machine.threads.current.id);
    Ok(Value::VOID)
}

fn start(call: &mut Call) -> Result<Value, Fault> {
    let id = call.machine.threads.add(call.program, call.reference(0), call.boolean(1))?;
    mark_alive(call, id);
    call.machine.make_runnable(id);
    call.pay(call.machine.threads.get(id).stack.len());
    Ok(Value::VOID)
}

fn give_way(call: &mut Call) -> Result<Value, Fault> {
    call.machine.offer_switch();
    Ok(Value::VOID)
}

fn report(call: &mut Call) -> Result<Value, Fault> {
    call.machine.record_failure(call.program, call.object(0)?, call.reference(1));
    Ok(Value::VOID)
}

/// The milliseconds and nanoseconds from this argument on, neither of them negative.
fn duration(call: &Call, argument: usize) -> Nanoseconds {
    call.long(argument) as Nanoseconds * 1_000_000 + call.int(argument + 1) as Nanoseconds
}

/// Whether the current thread may block, which it may not with an interrupt pending.
fn may_block(call: &mut Call) -> bool {
    call.paid += STEPS_PER_PAUSE + STEPS_PER_DOUBLING * u64::from(call.machine.threads.sleepers.len().max(1).ilog2());
    let machine = &mut *call.machine;
    let thread = &mut machine.threads.current;
    thread.was_interrupted = machine.heap.get(thread.object, machine.threads.fields.interrupted) != 0;
    !thread.was_interrupted
}

fn sleep(call: &mut Call) -> Result<Value, Fault> {
    if may_block(call) {
        call.machine.threads.set_alarm(call.machine.now() + duration(call, 0));
        call.machine.threads.block(State::Sleeping);
    }
    Ok(Value::VOID)
}

fn wait(call: &mut Call) -> Result<Value, Fault> {
    let (object, duration) = (call.reference(0), duration(call, 1));
    call.machine.check_owner(object)?;
    if may_block(call) {
        if duration > 0 {
            call.machine.threads.set_alarm(call.machine.now() + duration);
        }
        call.machine.wait(object);
    }
    Ok(Value::VOID)
}

fn was_interrupted(call: &mut Call) -> Result<Value, Fault> {
    let threads = &mut call.machine.threads;
    let was_interrupted = std::mem::take(&mut threads.current.was_interrupted);
    if was_interrupted {
        call.machine.heap.set(threads.current.object, threads.fields.interrupted, 0);
    }
    Ok(was_interrupted.into())
}

fn interrupt(call: &mut Call) -> Result<Value, Fault> {
    call.machine.heap.set(call.reference(0), call.machine.threads.fields.interrupted, 1);
    if let Some(id) = target(call).filter(|&id| call.machine.rouse(id)) {
        call.machine.threads.get_mut(id).was_interrupted = true;
    }
    Ok(Value::VOID)
}

fn suspend(call: &mut Call) -> Result<Value, Fault> {
    if let Some(id) = target(call) {
        call.machine.threads.get_mut(id).is_suspended = true;
        call.machine.threads.turn_ends = 0;
    }
    Ok(Value::VOID)
}

fn resume(call: &mut Call) -> Result<Value, Fault> {
    if let Some(id) = target(call) {
        let thread = call.machine.threads.get_mut(id);
        thread.is_suspended = false;
        if thread.state == State::Suspended {
            call.machine.make_runnable(id);
        }
    }
    Ok(Value::VOID)
}

fn stop(call: &mut Call) -> Result<Value, Fault> {
    if let Some(id) = target(call) {
        call.machine.threads.get_mut(id).death = call.reference(1);
        call.machine.rouse(id);
    }
    resume(call)
}

/// The ordinal of its `Thread.State`.
fn state(call: &Call) -> i32 {
    let Some(thread) = target(call).map(|id| call.machine.threads.get(id)) else {
        let is_new = call.machine.heap.get(call.reference(0), call.machine.threads.fields.slot) == 0;
        return if is_new { 0 } else { 5 };
    };
    match thread.state {
        State::Entering => 2,
        State::Waiting if thread.wakes_at.is_none() => 3,
        State::Waiting | State::Sleeping => 4,
        _ => 1,
    }
}

/// All living threads, in an array of the argument's class.
fn living(call: &mut Call) -> Result<Value, Fault> {
    let objects = call.machine.threads.living().map(|thread| thread.object).filter(|&object| object != Ref::NULL);
    let objects: Vec<u32> = objects.map(|object| object.0).collect();
    call.pay(call.machine.threads.count() * 8);
    let class = call.machine.heap.class_of(call.object(0)?);
    Ok(call.machine.heap.new_array(class, &objects)?.into())
}
