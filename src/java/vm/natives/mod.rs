//! The methods of the library that are written in Rust, and the table that finds them.

mod arrays;
mod call;
mod character;
mod hamster;
mod keys;
mod numbers;
mod object;
mod string;
mod system;
mod thread;

use crate::java::bytecode::{NativeName, Program};
pub(super) use call::{Call, HeapCall, HeapNative, Native, STEPS_PER_NATIVE, Value, arguments};
pub(super) use numbers::steps_of_remainder;

#[derive(Clone, Copy)]
pub(super) enum Found {
    OnHeap(HeapNative),
    OnMachine(Native),
    /// `Object.hashCode`. Once an object has its hash, the inner loop can look it up.
    IdentityHash,
    Missing,
}

/// Looks for `method(parameters)`, and then for the bare name.
pub(super) fn find(program: &Program, name: &NativeName) -> Found {
    let class = &*program.class(name.class).name;
    if (class, &*name.method) == ("java.lang.Object", "hashCode") {
        return Found::IdentityHash;
    }
    let names = [&format!("{}({})", name.method, name.parameters), &*name.method];
    let find = |name| on_heap(class, name).map(Found::OnHeap).or_else(|| on_machine(class, name).map(Found::OnMachine));
    names.into_iter().find_map(find).unwrap_or(Found::Missing)
}

pub(super) fn reads_clock(program: &Program, name: &NativeName) -> bool {
    matches!(&*name.method, "nanoTime" | "currentTimeMillis") && program.class(name.class).name == "java.lang.System"
}

fn on_heap(class: &str, method: &str) -> Option<HeapNative> {
    match class {
        "java.lang.String" | "java.nio.charset.Charset" => string::find(method),
        "java.lang.Character" => character::find(method),
        "java.lang.Math" | "java.lang.Long" | "java.lang.Double" | "java.lang.Float" => numbers::find(method),
        "hamster.internal.Decimals" => numbers::find(method),
        "hamster.internal.Keys" => keys::find(method),
        "java.lang.StrictMath" => numbers::find_strict(method),
        "java.lang.System" | "hamster.internal.NativeArrays" => arrays::find(method),
        _ => None,
    }
}

fn on_machine(class: &str, method: &str) -> Option<Native> {
    match class {
        "java.lang.Object" | "java.lang.Class" | "java.lang.String" => object::find(method),
        "java.lang.Throwable" | "java.lang.StackTraceElement" => object::find(method),
        "java.lang.System" | "hamster.internal.Host" => system::find(method),
        "java.lang.Thread" => thread::find(method),
        _ if class.starts_with("de.hamster.") => hamster::find(method),
        _ => None,
    }
}
