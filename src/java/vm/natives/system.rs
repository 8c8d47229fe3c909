//! The natives of `System` and `hamster.internal.Host`.

use super::super::fault::Fault;
use super::super::heap::{MAX_HEAP_BYTES, Ref};
use super::super::report::{Channel, Ending, Request};
use super::{Call, Native, Value};

/// Every run starts at noon on 1 January 2024 in Germany.
const START_MILLISECONDS: i64 = 1_704_106_800_000;

pub(super) fn find(method: &str) -> Option<Native> {
    Some(match method {
        "nanoTime" => |call| Ok((call.machine.now() as i64).into()),
        "currentTimeMillis" => {
            |call| Ok(START_MILLISECONDS.wrapping_add((call.machine.now() / 1_000_000) as i64).into())
        }
        "identityHashCode" => |call| Ok(call.object(0).map_or(0, |object| call.machine.identity_hash(object)).into()),
        "exit" => |call| Err(Fault::end(Ending::Exited(call.int(0)))),

        "write" => write,
        "readLine" => read_line,
        "noInput" => |_| Err(Fault::end(Ending::NoInput)),
        "seed" => |call| Ok(call.seed().into()),
        "freshSeed" => |call| Ok(call.fresh_seed().into()),
        "newArrayLike" => new_array_like,
        "maxMemory" => |_| Ok((MAX_HEAP_BYTES as i64).into()),
        _ => return None,
    })
}

fn write(call: &mut Call) -> Result<Value, Fault> {
    let channel = if call.int(0) == 1 { Channel::Out } else { Channel::Err };
    call.machine.write(channel, call.reference(1)).map(Value::from)
}

fn read_line(call: &mut Call) -> Result<Value, Fault> {
    let line = call.machine.input(Request { hamster: None, prompt: None, wants_number: false })?;
    let string = line.map_or(Ok(Ref::NULL), |line| call.new_text(&line))?;
    call.machine.world.input = None;
    Ok(string.into())
}

fn new_array_like(call: &mut Call) -> Result<Value, Fault> {
    let class = call.machine.heap.class_of(call.object(0)?);
    Ok(call.machine.new_array(call.program, class, &[call.int(1)])?.into())
}
