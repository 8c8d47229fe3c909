//! The natives of `hamster.internal.Keys`: look-ups and sorting for strings and whole numbers in boxes.
//!
//! Their classes are final, so `hashCode`, `equals` and `compareTo` are known, and need not be called.

use std::cmp::Ordering;

use super::super::fault::Fault;
use super::super::heap::{Heap, Ref};
use super::super::objects::{FIRST_FIELD, object_words};
use super::string::hash_of;
use super::{HeapCall, HeapNative, Value};
use crate::java::bytecode::{ClassIndex, Offset, Program};

// The fields of `Mapping`, and of the two kinds of node that extend it, by their order.
const KEY: Offset = 1;
const HASH: Offset = 3;
const NEXT: Offset = 4;
const LEFT: Offset = 3;
const RIGHT: Offset = 4;

/// A chain or a path is longer only if racing threads have tied it into a circle, or if all keys have one hash.
/// The Java side takes over then.
const MOST_NODES: usize = 64;
/// A longer text is left to the Java side where one step could otherwise compare it very often.
const LONGEST_TEXT: usize = 64;
/// Bounds the memory and the time of one step. Longer arrays are merged from such parts.
const MOST_SORTED: usize = 1 << 17;
const UNITS_PER_COMPARISON: usize = 8;

pub(super) fn find(method: &str) -> Option<HeapNative> {
    Some(match method {
        "inTable" => in_table,
        "inTree" => in_tree,
        "inArray" => in_array,
        "sorts" => sorts,
        _ => return None,
    })
}

/// What a `PlainKey` holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Content<'a> {
    Text(&'a [u16]),
    Int(i32),
    Long(i64),
}

impl Content<'_> {
    fn is_short(&self) -> bool {
        !matches!(self, Self::Text(text) if text.len() > LONGEST_TEXT)
    }
}

/// A `PlainKey` that is being looked for.
struct Key<'a> {
    heap: &'a Heap,
    class: ClassIndex,
    content: Content<'a>,
}

impl<'a> Key<'a> {
    #[inline(always)]
    fn new(heap: &'a Heap, program: &Program, object: Ref) -> Self {
        let class = heap.class_of(object);
        let content = match class {
            _ if class == program.known.string => Content::Text(heap.string(object)),
            _ if object_words(program, class) == 2 => Content::Int(heap.get(object, FIRST_FIELD) as i32),
            _ => Content::Long(heap.get_wide(object, FIRST_FIELD) as i64),
        };
        Self { heap, class, content }
    }

    /// None for null, and for an object of another class.
    #[inline(always)]
    fn content_of(&self, other: Ref) -> Option<Content<'a>> {
        (self.heap.words.get(other.word(0)) == Some(&self.class)).then(|| match self.content {
            Content::Text(_) => Content::Text(self.heap.string(other)),
            Content::Int(_) => Content::Int(self.heap.get(other, FIRST_FIELD) as i32),
            Content::Long(_) => Content::Long(self.heap.get_wide(other, FIRST_FIELD) as i64),
        })
    }

    /// What one comparison with it is paid as.
    fn effort(&self) -> usize {
        UNITS_PER_COMPARISON + if let Content::Text(text) = self.content { text.len() } else { 0 }
    }
}

fn in_table(call: &mut HeapCall) -> Result<Value, Fault> {
    let (table, object) = (call.object(0)?, call.object(1)?);
    let hash = match Key::new(call.heap(), call.program, object).content {
        Content::Text(_) => hash_of(call, object),
        Content::Int(value) => value,
        Content::Long(value) => (value ^ value >> 32) as i32,
    } as u32;
    let (hash, heap) = (hash ^ hash >> 16, call.heap());
    let (key, buckets) = (Key::new(heap, call.program, object), heap.elements::<u32>(table));
    let (mut node, mut passed, mut compared) = (Ref(buckets[hash as usize & (buckets.len() - 1)]), 0, 0);
    while !node.is_null() && passed < MOST_NODES {
        if heap.get(node, HASH) == hash {
            compared += 1;
            if key.content_of(heap.reference(node, KEY)) == Some(key.content) {
                break;
            }
        }
        (node, passed) = (heap.reference(node, NEXT), passed + 1);
    }
    call.pay(passed * UNITS_PER_COMPARISON + compared * key.effort());
    Ok(if passed == MOST_NODES { table } else { node }.into())
}

fn in_tree(call: &mut HeapCall) -> Result<Value, Fault> {
    let (heap, mut node, mut passed) = (call.heap(), call.object(0)?, 1);
    let key = Key::new(heap, call.program, call.object(1)?);
    while passed < MOST_NODES {
        let below = match key.content_of(heap.reference(node, KEY)).map(|other| key.content.cmp(&other)) {
            Some(Ordering::Less) => heap.reference(node, LEFT),
            Some(Ordering::Greater) => heap.reference(node, RIGHT),
            _ => break,
        };
        if below.is_null() {
            break;
        }
        (node, passed) = (below, passed + 1);
    }
    call.pay(passed * key.effort());
    Ok(node.into())
}

fn in_array(call: &mut HeapCall) -> Result<Value, Fault> {
    let (key, all) = (Key::new(call.heap(), call.program, call.object(3)?), call.heap().elements(call.object(0)?));
    let (from, to) = (call.int(1) as usize, all.len().min(call.int(2) as usize));
    let to = if key.content.is_short() { to } else { from };
    let at = (from..to).find(|&at| key.content_of(Ref(all[at])) == Some(key.content)).unwrap_or(to.max(from));
    call.pay((at - from) * key.effort() / 2);
    Ok((at as i32).into())
}

fn sorts(call: &mut HeapCall) -> Result<Value, Fault> {
    let (array, range) = (call.object(0)?, call.int(1) as usize..call.int(2) as usize);
    if range.len() > MOST_SORTED {
        return Ok(false.into());
    }
    let key = Key::new(call.heap(), call.program, call.object(3)?);
    let objects = call.heap().elements::<u32>(array).get(range.clone()).unwrap_or_default();
    let keyed = objects.iter().map(|&object| Some((key.content_of(Ref(object)).filter(Content::is_short)?, object)));
    let sorted = keyed.collect::<Option<Vec<_>>>().filter(|all| !all.is_empty()).map(|mut all| {
        all.sort_by_key(|&(content, _)| content);
        all.into_iter().map(|(_, object)| object).collect::<Vec<u32>>()
    });
    call.pay(range.len() * range.len().max(2).ilog2() as usize * UNITS_PER_COMPARISON);
    let Some(sorted) = sorted else { return Ok(false.into()) };
    call.heap_mut().elements_mut(array)[range].copy_from_slice(&sorted);
    Ok(true.into())
}
