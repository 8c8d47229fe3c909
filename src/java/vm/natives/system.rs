//! The natives of `System` and `hamster.internal.Host`.

use super::super::fault::Fault;
use super::super::heap::{MAX_HEAP_BYTES, Ref};
use super::super::report::{Channel, Ending, Request};
use super::{Call, Native, Value};
use crate::java::bytecode::{ClassIndex, Kind, Shape, Thrown};

/// Every run starts at noon on 1 January 2024 in Germany.
const START_MILLISECONDS: i64 = 1_704_106_800_000;
/// Copying memory is much quicker than working on it.
const BYTES_PER_ELEMENT_PAID: usize = 16;

pub(super) fn find(method: &str) -> Option<Native> {
    Some(match method {
        "arraycopy" => copy_array,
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

/// One side of `arraycopy`.
struct Side {
    array: Ref,
    element: Kind,
    component: ClassIndex,
    start: i32,
}

impl Side {
    #[inline]
    fn read(call: &Call, argument: usize, role: &str) -> Result<Self, Fault> {
        let array = call.object(argument)?;
        let class = call.program.class(call.machine.heap.class_of(array));
        match class.shape {
            Shape::Array { element, component } => {
                Ok(Self { array, element, component, start: call.int(argument + 1) })
            }
            _ => Err(Fault::new(Thrown::ArrayStore, format!("arraycopy: {role} type {} is not an array", class.name))),
        }
    }

    fn element_name(&self) -> &'static str {
        if let Kind::Primitive(primitive) = self.element { primitive.keyword() } else { "object array" }
    }

    #[inline]
    fn check_range(&self, call: &Call, count: i32, role: &str) -> Result<(), Fault> {
        let (length, end) = (call.machine.heap.length(self.array) as i64, i64::from(self.start) + i64::from(count));
        if self.start >= 0 && end <= length {
            return Ok(());
        }
        let (which, index) = if self.start < 0 { ("", self.start.into()) } else { ("last ", end) };
        let message =
            format!("arraycopy: {which}{role} index {index} out of bounds for {}[{length}]", self.element_name());
        Err(Fault::new(Thrown::ArrayIndex, message))
    }
}

fn copy_array(call: &mut Call) -> Result<Value, Fault> {
    let (from, to, count) = (Side::read(call, 0, "source")?, Side::read(call, 2, "destination")?, call.int(4));
    if from.element != to.element {
        let (from, to) = (from.element_name(), to.element_name());
        return Err(Fault::new(
            Thrown::ArrayStore,
            format!("arraycopy: type mismatch: can not copy {from}[] into {to}[]"),
        ));
    }
    if count < 0 {
        return Err(Fault::new(Thrown::ArrayIndex, format!("arraycopy: length {count} is negative")));
    }
    from.check_range(call, count, "source")?;
    to.check_range(call, count, "destination")?;

    let (start, mut fitting) = (from.start as usize, count as usize);
    if !call.program.is_subtype(from.component, to.component) {
        let heap = &call.machine.heap;
        let fits = |&&object: &&u32| object == 0 || call.program.is_subtype(heap.class_of(Ref(object)), to.component);
        fitting = heap.elements(from.array)[start..start + fitting].iter().take_while(fits).count();
        call.pay(fitting * 4);
    }
    let bytes = from.element.bytes();
    call.machine.heap.copy_elements(bytes, from.array, start..start + fitting, to.array, to.start as usize);
    call.pay(fitting * usize::from(bytes) / BYTES_PER_ELEMENT_PAID);
    if fitting < count as usize {
        return Err(Fault::new(Thrown::ArrayStore, "arraycopy: element type mismatch"));
    }
    Ok(Value::VOID)
}
