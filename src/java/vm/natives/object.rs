//! The natives of `Object`, `Class`, `Throwable` and `StackTraceElement`, and `String.intern`.

use super::super::fault::Fault;
use super::super::heap::Ref;
use super::super::objects::FIRST_FIELD;
use super::{Call, Native, Value};
use crate::java::bytecode::{Address, Class, ClassIndex, Method, Shape};
use crate::source::Span;

const STEPS_PER_WAKING: u64 = 16;

pub(super) fn find(method: &str) -> Option<Native> {
    Some(match method {
        "copy$" => copy,
        "intern" => |call| Ok(call.intern(0)?.into()),
        "notify" => |call| notify(call, 1),
        "notifyAll" => |call| notify(call, usize::MAX),

        "getName" => |call| Ok(call.new_text(&class(call).name)?.into()),
        "getSimpleName" => |call| Ok(call.new_text(&class(call).simple_name)?.into()),
        "getSuperclass" => |call| class_object(call, class(call).superclass),
        "getComponentType" => component_type,
        "isArray" => |call| Ok(matches!(class(call).shape, Shape::Array { .. }).into()),
        "isInterface" => |call| Ok(class(call).is_interface.into()),
        "isAssignableFrom" => |call| Ok(call.program.is_subtype(index(call, call.object(1)?), own_index(call)).into()),

        "recordStack$" => record_stack,
        "className$" => |call| Ok(call.new_text(&call.program.class(method_at(call).owner).name)?.into()),
        "methodName$" => |call| Ok(call.new_text(&method_at(call).name)?.into()),
        "fileName$" => |call| Ok(call.new_text(&call.program.sources.get(span_at(call).file).name())?.into()),
        "line$" => |call| Ok((call.program.line_of(span_at(call)) as i32).into()),
        _ => return None,
    })
}

fn copy(call: &mut Call) -> Result<Value, Fault> {
    let copy = call.machine.heap.duplicate(call.program, call.reference(0))?;
    call.pay(call.machine.heap.size_of(call.program, copy));
    Ok(copy.into())
}

fn notify(call: &mut Call, count: usize) -> Result<Value, Fault> {
    call.machine.check_owner(call.reference(0))?;
    call.paid += STEPS_PER_WAKING * call.machine.notify(call.reference(0), count) as u64;
    Ok(Value::VOID)
}

fn class_object(call: &mut Call, class: Option<ClassIndex>) -> Result<Value, Fault> {
    let Some(class) = class else { return Ok(Ref::NULL.into()) };
    Ok(call.machine.constants.class(&mut call.machine.heap, call.program, class)?.into())
}

fn index(call: &Call, class_object: Ref) -> ClassIndex {
    call.machine.heap.get(class_object, FIRST_FIELD)
}

fn own_index(call: &Call) -> ClassIndex {
    index(call, call.reference(0))
}

fn class<'a>(call: &Call<'a>) -> &'a Class {
    call.program.class(own_index(call))
}

fn component_type(call: &mut Call) -> Result<Value, Fault> {
    let Shape::Array { component, .. } = class(call).shape else { return Ok(Ref::NULL.into()) };
    class_object(call, Some(component))
}

fn record_stack(call: &mut Call) -> Result<Value, Fault> {
    call.machine.record_stack(call.program, call.reference(0), call.machine.steps)?;
    Ok(Value::VOID)
}

fn method_at<'a>(call: &Call<'a>) -> &'a Method {
    call.program.method_at(call.int(0) as Address)
}

fn span_at(call: &Call) -> Span {
    call.program.spans[call.int(0) as usize]
}
