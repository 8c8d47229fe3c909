//! What the browser page asks of Rust. Each request has a name, and JSON goes in and comes out.
//! Knows nothing of browsers: `web/wasm` carries the bytes, and `web/src` draws the answers.

mod archive;
mod batch;
mod bench;
mod blocks;
mod bytes;
mod desk;
mod routes;
mod stage;

use bytes::Bytes;
use routes::{Routes, answers, requests};

use crate::Language;

/// Less than on the desktop, since an iPad ends a tab that grows large.
const HISTORY_BYTES: usize = 32 << 20;

/// Every group of requests is added here.
fn routes() -> Routes {
    let mut routes = Routes::default();
    archive::add(&mut routes);
    batch::add(&mut routes);
    bench::add(&mut routes);
    blocks::add(&mut routes);
    desk::add(&mut routes);
    stage::add(&mut routes);
    routes
}

thread_local! {
    static ROUTES: Routes = routes();
}

/// Answers one request. Its parts are the name, the JSON, and the runs of bytes that the JSON refers to.
/// The answer's parts are the JSON and its runs of bytes.
#[cfg_attr(not(any(test, target_family = "wasm")), expect(dead_code, reason = "only `web/wasm` calls it"))]
pub fn answer(parts: Vec<Vec<u8>>) -> Result<Vec<Vec<u8>>, String> {
    ROUTES.with(|routes| routes.answer(parts))
}

/// All requests and their answers as TypeScript.
#[cfg(target_family = "wasm")]
pub fn declarations() -> String {
    ROUTES.with(Routes::declarations)
}

requests! {
    #[derive(Clone, Copy)]
    #[serde(rename_all = "lowercase")]
    enum Lang {
        De,
        En,
    }
}

answers! {
    struct NamedFile {
        path: String,
        bytes: Bytes,
    }
}

impl From<Lang> for Language {
    fn from(lang: Lang) -> Self {
        match lang {
            Lang::De => Language::German,
            Lang::En => Language::English,
        }
    }
}
