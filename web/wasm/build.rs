fn main() {
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        // The compiler recurses over nested programs, and has no thread of its own here.
        println!("cargo::rustc-cdylib-link-arg=-zstack-size={}", 16 << 20);
        // An iPad ends a tab that grows much larger. At this limit only the Worker ends, and is started again.
        println!("cargo::rustc-cdylib-link-arg=--max-memory={}", 384 << 20);
    }
}
