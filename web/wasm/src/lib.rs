//! The exports through which the page calls hamster. `web/src/engine/instance.ts` is their other side.
//!
//! A request is a list of parts, and so is its answer. JavaScript reads and writes them in this module's memory.

#![cfg(target_family = "wasm")]

use std::cell::RefCell;
use std::sync::Once;

thread_local! {
    static PARTS: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
}

/// Adds a part to the request, and gives the address at which to write it.
#[unsafe(no_mangle)]
pub extern "C" fn add_part(length: usize) -> *mut u8 {
    PARTS.with_borrow_mut(|parts| parts.push_mut(vec![0; length]).as_mut_ptr())
}

/// Replaces the request by its answer. If it is refused, or after a panic, the one part says why.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> bool {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| std::panic::set_hook(Box::new(|panic| PARTS.set(vec![panic.to_string().into_bytes()]))));
    let answer = hamster::page::answer(PARTS.take());
    let is_answered = answer.is_ok();
    PARTS.set(answer.unwrap_or_else(|reason| vec![reason.into_bytes()]));
    is_answered
}

/// Makes the TypeScript types of all requests the one part.
#[unsafe(no_mangle)]
pub extern "C" fn declare() {
    PARTS.set(vec![hamster::page::declarations().into_bytes()]);
}

#[unsafe(no_mangle)]
pub extern "C" fn part_count() -> usize {
    PARTS.with_borrow(Vec::len)
}

#[unsafe(no_mangle)]
pub extern "C" fn part_address(index: usize) -> *const u8 {
    PARTS.with_borrow(|parts| parts[index].as_ptr())
}

#[unsafe(no_mangle)]
pub extern "C" fn part_length(index: usize) -> usize {
    PARTS.with_borrow(|parts| parts[index].len())
}

#[unsafe(no_mangle)]
pub extern "C" fn clear_parts() {
    PARTS.take();
}
