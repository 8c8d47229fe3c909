//! The methods of the library that are written in Rust, and the table that finds them.

mod arrays;
mod call;
mod character;
mod hamster;
mod numbers;
mod object;
mod string;
mod system;
mod thread;

use crate::java::bytecode::{NativeName, Program};
pub(super) use call::{Call, Native, Value};

/// Looks for `method(parameters)`, and then for the bare name.
pub(super) fn find(program: &Program, name: &NativeName) -> Option<Native> {
    let find_in_class = match &*program.class(name.class).name {
        "java.lang.Object" | "java.lang.Class" | "java.lang.Throwable" | "java.lang.StackTraceElement" => object::find,
        "java.lang.System" | "hamster.internal.Host" => system::find,
        "java.lang.Thread" => thread::find,
        "java.lang.String" | "java.nio.charset.Charset" => string::find,
        "java.lang.Character" => character::find,
        "java.lang.Math" | "java.lang.Long" | "java.lang.Double" | "java.lang.Float" => numbers::find,
        "hamster.internal.Decimals" => numbers::find,
        "hamster.internal.NativeArrays" => arrays::find,
        class if class.starts_with("de.hamster.") => hamster::find,
        _ => return None,
    };
    find_in_class(&format!("{}({})", name.method, name.parameters)).or_else(|| find_in_class(&name.method))
}
