//! Files and pixels travel beside the JSON, which holds only their number: `{"$bytes": 0}`.

use std::cell::RefCell;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// In TypeScript, a `Uint8Array`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(ts_rs::TS), ts(type = "Uint8Array<ArrayBuffer>"))]
pub(super) struct Bytes(pub Vec<u8>);

#[derive(Serialize, Deserialize)]
struct Reference {
    #[serde(rename = "$bytes")]
    index: usize,
}

thread_local! {
    /// Those of the JSON that is being read or written. Serde has no other way to hand them along.
    static BESIDE: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn read<T: for<'de> Deserialize<'de>>(json: &[u8], beside: Vec<Vec<u8>>) -> serde_json::Result<T> {
    BESIDE.set(beside);
    let value = serde_json::from_slice(json);
    BESIDE.take();
    value
}

/// The JSON, and then the runs of bytes that it refers to.
pub(super) fn write(value: &impl Serialize) -> serde_json::Result<Vec<Vec<u8>>> {
    let json = serde_json::to_vec(value);
    let beside = BESIDE.take();
    Ok(std::iter::once(json?).chain(beside).collect())
}

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let index = BESIDE.with_borrow_mut(|beside| {
            beside.push(self.0.clone());
            beside.len() - 1
        });
        Reference { index }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Reference { index } = Reference::deserialize(deserializer)?;
        let bytes = BESIDE.with_borrow_mut(|beside| beside.get_mut(index).map(std::mem::take));
        bytes.map(Self).ok_or_else(|| D::Error::custom("the bytes are missing"))
    }
}
