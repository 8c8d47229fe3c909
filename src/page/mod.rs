//! What the browser page asks of Rust. Each request has a name, and JSON goes in and comes out.
//! Knows nothing of browsers: `web/wasm` carries the bytes, and `web/src` draws the answers.
