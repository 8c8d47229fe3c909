#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| hamster::fuzzing::parse(bytes));
