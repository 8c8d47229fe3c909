//! The heap: one vector of words that holds the static fields and then all objects.
//! Objects never move. New ones are cut from the gaps that the collector leaves.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::java::bytecode::{ClassIndex, LENGTH, Offset};

/// The most that a program may keep alive, in bytes. A browser's memory never shrinks, and tablets end large tabs.
pub(crate) const MAX_HEAP_BYTES: usize = if cfg!(target_family = "wasm") { 32 << 20 } else { 384 << 20 };
/// What messages promise. On the desktop it leaves a margin for gaps.
pub(crate) const PROMISED_HEAP_MEBIBYTES: usize = if cfg!(target_family = "wasm") { MAX_HEAP_BYTES >> 20 } else { 256 };
pub(super) const MAX_LIVE: usize = MAX_HEAP_BYTES / 4;
/// The most words of living objects and garbage together.
pub(super) const MAX_USED: usize = MAX_LIVE / 24 * 35;
/// The most words, gaps included.
const MAX_ARENA: usize = MAX_LIVE / 8 * 15;
const RESERVE: usize = (8 << 20) / 4;
/// How much is zeroed at a time for small objects: little enough to stay in the cache.
const RUN_WORDS: usize = 4096;
const SMALL_OBJECT: usize = 64;
/// Narrower gaps only take small objects.
pub(super) const WIDE_GAP: usize = 512;
/// The least that may be allocated between two collections.
pub(super) const MIN_ALLOWANCE: usize = (1 << 20) / 4;

/// What an entry in one of the machine's tables about objects counts as. It is generous, since they grow by doubling.
pub(super) const WORDS_PER_ENTRY: usize = 32;

/// The class and the length come before an array's elements.
pub(super) const ARRAY_HEADER: usize = 2;

/// An object's place in the heap plus [`Ref::BIAS`], or 0 for null.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Ref(pub u32);

impl Ref {
    pub const NULL: Ref = Ref(0);
    /// Puts null outside the heap, so that one bounds check is the null check too,
    /// and keeps everyday numbers from looking like references to the collector.
    const BIAS: usize = 0x5000_0000;

    #[inline(always)]
    pub fn at(index: usize) -> Self {
        Self((index + Self::BIAS) as u32)
    }

    pub fn is_null(self) -> bool {
        self == Self::NULL
    }

    /// The index of one of its words, which for null is out of all bounds.
    #[inline(always)]
    pub fn word(self, offset: usize) -> usize {
        (self.0 as usize + offset).wrapping_sub(Self::BIAS)
    }
}

/// There is no room without a collection, and perhaps none after it.
#[derive(Clone, Copy, Debug)]
pub(super) struct HeapFull;

/// The part of the heap that the interpreter allocates from by itself.
#[derive(Clone, Debug, Default)]
pub(super) struct Nursery {
    /// Zeroed words that are free.
    pub run: Range<usize>,
    /// A bit for each word at which an object starts.
    pub starts: Vec<u64>,
}

impl Nursery {
    /// The index of a new object, if the run has room for it.
    #[inline(always)]
    pub fn take(&mut self, size: usize) -> Option<usize> {
        let start = self.run.start;
        if start + size > self.run.end {
            return None;
        }
        *self.starts.get_mut(start / 64)? |= 1 << (start % 64);
        self.run.start += size;
        Some(start)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Heap {
    pub words: Vec<u32>,
    pub nursery: Nursery,
    /// The next to use comes last.
    pub narrow_gaps: Vec<Range<u32>>,
    /// By length, then start.
    pub wide_gaps: BTreeSet<(usize, usize)>,
    /// Words that the last collection kept.
    pub live: usize,
    /// Words handed out since then.
    pub fresh: usize,
    /// A collection is due once more than this is fresh.
    pub allowance: usize,
    /// After an `OutOfMemoryError`, how many words may be used whatever the limits say.
    pub reserve_end: Option<usize>,
    /// Set while the machine makes an exception, which may be the one that reports the limits.
    pub may_overdraw: bool,
    /// Collects after every allocation, to test that nothing depends on when it happens.
    pub is_stressed: bool,
}

pub(super) fn array_words(element_bytes: u8, length: usize) -> usize {
    ARRAY_HEADER + length.saturating_mul(usize::from(element_bytes)).div_ceil(4)
}

impl Heap {
    pub fn new(static_words: usize) -> Self {
        let mut heap = Self { allowance: MIN_ALLOWANCE, ..Self::default() };
        heap.extend(static_words);
        heap
    }

    #[inline]
    pub fn is_collection_due(&self) -> bool {
        self.fresh > self.allowance
    }

    pub fn memory_size(&self) -> usize {
        size_of_val(&*self.words) + size_of_val(&*self.nursery.starts) + size_of_val(&*self.narrow_gaps)
    }

    /// Whether this many more words are within the limits.
    pub fn has_room(&self, size: usize) -> bool {
        size <= MAX_LIVE && self.live <= MAX_LIVE && self.live + self.fresh + size <= MAX_USED
            || self.is_in_reserve(size)
    }

    fn is_in_reserve(&self, size: usize) -> bool {
        self.reserve_end.is_some_and(|end| size <= end.saturating_sub(self.live + self.fresh))
    }

    /// Leaves a program that has run out of memory enough to say so.
    pub fn open_reserve(&mut self) {
        self.reserve_end.get_or_insert(self.live + RESERVE);
    }

    /// A zeroed object of `size` words, the first of which is its class.
    #[inline(always)]
    pub fn allocate(&mut self, class: ClassIndex, size: usize) -> Result<Ref, HeapFull> {
        let start = self.nursery.take(size).map_or_else(|| self.take_beyond_nursery(size), Ok)?;
        self.words[start] = class;
        Ok(Ref::at(start))
    }

    #[inline(never)]
    fn take_beyond_nursery(&mut self, size: usize) -> Result<usize, HeapFull> {
        if self.may_overdraw || self.is_in_reserve(size) {
            self.find_room(size, MAX_ARENA + MAX_ARENA / 16)
        } else if self.has_room(size) {
            self.find_room(size, MAX_ARENA)
        } else {
            Err(HeapFull)
        }
    }

    #[inline(always)]
    pub fn allocate_array(&mut self, class: ClassIndex, element_bytes: u8, length: usize) -> Result<Ref, HeapFull> {
        let array = self.allocate(class, array_words(element_bytes, length))?;
        self.set(array, LENGTH, length as u32);
        Ok(array)
    }

    fn find_room(&mut self, size: usize, max_arena: usize) -> Result<usize, HeapFull> {
        let is_alone = size > SMALL_OBJECT || self.is_stressed || self.live > MAX_LIVE;
        let gap = if is_alone { self.wide_gap(size, size) } else { self.gap_for_small_objects(size) };
        let room = match gap {
            Some(gap) => {
                self.words[gap.clone()].fill(0);
                gap
            }
            None if self.words.len() + size > max_arena => return Err(HeapFull),
            None => self.extend(if is_alone { size } else { RUN_WORDS }),
        };
        self.fresh += room.len();
        self.nursery.starts[room.start / 64] |= 1 << (room.start % 64);
        if !is_alone {
            self.nursery.run = room.start + size..room.end;
        }
        Ok(room.start)
    }

    fn gap_for_small_objects(&mut self, size: usize) -> Option<Range<usize>> {
        let mut narrow = std::iter::from_fn(|| self.narrow_gaps.pop());
        let fitting = narrow.find(|gap| gap.len() >= size).map(|gap| gap.start as usize..gap.end as usize);
        fitting.or_else(|| self.wide_gap(size, RUN_WORDS))
    }

    /// Cuts up to `most` words from the narrowest wide gap that has `least`.
    fn wide_gap(&mut self, least: usize, most: usize) -> Option<Range<usize>> {
        let &(length, start) = self.wide_gaps.range((least, 0)..).next()?;
        self.wide_gaps.remove(&(length, start));
        let taken = length.min(most);
        self.add_gap(start + taken..start + length);
        Some(start..start + taken)
    }

    pub fn add_gap(&mut self, gap: Range<usize>) {
        if gap.len() >= WIDE_GAP {
            self.wide_gaps.insert((gap.len(), gap.start));
        } else if gap.len() >= 8 {
            self.narrow_gaps.push(gap.start as u32..gap.end as u32);
        }
    }

    fn extend(&mut self, size: usize) -> Range<usize> {
        let start = self.words.len();
        if start + size > self.words.capacity() {
            // Doubling alone would reserve far more than the limit.
            self.words.reserve_exact(size.max(start.min(MAX_ARENA.saturating_sub(start))).max(4 * RUN_WORDS));
        }
        self.words.resize(start + size, 0);
        self.nursery.starts.resize(self.words.len() / 64 + 1, 0);
        start..start + size
    }

    /// Whether these bits, which may be anything, refer to an object.
    pub fn object_in(&self, bits: u64) -> Option<Ref> {
        let object = Ref(u32::try_from(bits).ok()?);
        let index = object.word(0);
        (self.nursery.starts.get(index / 64)? >> (index % 64) & 1 == 1).then_some(object)
    }

    #[inline]
    pub fn class_of(&self, object: Ref) -> ClassIndex {
        self.get(object, 0)
    }

    #[inline]
    pub fn length(&self, array: Ref) -> usize {
        self.get(array, LENGTH) as usize
    }

    #[inline]
    pub fn get(&self, object: Ref, field: Offset) -> u32 {
        self.words[object.word(field as usize)]
    }

    #[inline]
    pub fn set(&mut self, object: Ref, field: Offset, value: u32) {
        self.words[object.word(field as usize)] = value;
    }

    pub fn get_wide(&self, object: Ref, field: Offset) -> u64 {
        u64::from(self.get(object, field)) | u64::from(self.get(object, field + 1)) << 32
    }

    pub fn set_wide(&mut self, object: Ref, field: Offset, value: u64) {
        self.set(object, field, value as u32);
        self.set(object, field + 1, (value >> 32) as u32);
    }

    #[inline]
    pub fn reference(&self, object: Ref, field: Offset) -> Ref {
        Ref(self.get(object, field))
    }

    /// The elements of an array whose elements are as wide as `T`, which is at most a word.
    #[inline]
    pub fn elements<T: bytemuck::Pod>(&self, array: Ref) -> &[T] {
        &bytemuck::cast_slice(&self.words[array.word(ARRAY_HEADER)..])[..self.length(array)]
    }

    #[inline]
    pub fn elements_mut<T: bytemuck::Pod>(&mut self, array: Ref) -> &mut [T] {
        let length = self.length(array);
        &mut bytemuck::cast_slice_mut(&mut self.words[array.word(ARRAY_HEADER)..])[..length]
    }

    /// Copies elements of `element_bytes` each. Both ranges must lie in their arrays, and may overlap.
    #[inline]
    pub fn copy_elements(&mut self, element_bytes: u8, from: Ref, range: Range<usize>, to: Ref, at: usize) {
        let byte = |array: Ref, index: usize| array.word(ARRAY_HEADER) * 4 + index * usize::from(element_bytes);
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut self.words);
        bytes.copy_within(byte(from, range.start)..byte(from, range.end), byte(to, at));
    }
}
