//! The garbage collector: marks without recursion, and turns what is left into gaps.
//!
//! Fields are typed, but registers are not: whatever in a stack looks like a reference keeps its object.
//! That is safe because objects never move.

use std::ops::Range;

use super::Machine;
use super::heap::{ARRAY_HEADER, Heap, MAX_LIVE, MAX_USED, MIN_ALLOWANCE, Ref, WORDS_PER_ENTRY, array_words};
use crate::java::bytecode::{ClassIndex, Kind, Program, Shape};

/// Between two collections a heap may double. A small one may grow fourfold, by up to this many words more.
const EXTRA_GROWTH: usize = (32 << 20) / 4;
/// How many objects are fetched at once, so that the processor waits for all their memory together.
const BATCH: usize = 16;
const UNREAD_WORDS_PER_STEP: usize = 16;

impl Machine {
    /// Gives the work in steps.
    pub(super) fn collect(&mut self, program: &Program) -> u64 {
        // Later calls would show these registers to the collector before writing them.
        let thread = &mut self.threads.current;
        let used = thread.used_registers(program).len();
        thread.stack[used..].fill(0);

        let mut marker = Marker::new(&self.heap, program);
        let mut roots = self.threads.current.stack.len() / 8;
        for thread in self.threads.living() {
            let registers = thread.used_registers(program);
            roots += registers.len();
            registers.iter().filter_map(|&bits| self.heap.object_in(bits)).for_each(|object| marker.trace(object));
            thread.references().into_iter().for_each(|object| marker.trace(object));
        }
        let statics = program.static_references.iter().map(|&offset| Ref(self.heap.words[offset as usize]));
        let others = self.constants.references().chain(self.monitors.objects()).chain(self.world.references());
        for object in statics.chain(others) {
            roots += 1;
            marker.trace(object);
        }
        let Marker { marks, unread, .. } = marker;
        self.hashes.retain(|&object, _| marks.contains(object.word(0)));
        self.causes.retain(|&object, _| marks.contains(object.word(0)));
        let entries = self.hashes.len() + self.causes.len() + self.constants.interned_count();
        self.heap.sweep(&marks, roots, entries * WORDS_PER_ENTRY);
        (self.heap.live - unread + unread / UNREAD_WORDS_PER_STEP) as u64
    }
}

/// A bit for every word of every object that can be reached.
struct Marks(Vec<u64>);

impl Marks {
    #[inline]
    fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    fn insert(&mut self, range: Range<usize>) {
        let (first, last) = (range.start / 64, range.end / 64);
        let (from_start, before_end) = (u64::MAX << (range.start % 64), !(u64::MAX << (range.end % 64)));
        if first == last {
            self.0[first] |= from_start & before_end;
        } else {
            self.0[first] |= from_start;
            self.0[first + 1..last].fill(u64::MAX);
            self.0[last] |= before_end;
        }
    }

    /// The first index from `start` on whose bit is `wanted`.
    fn find(&self, start: usize, wanted: bool) -> Option<usize> {
        let flip = if wanted { 0 } else { u64::MAX };
        let mut index = start / 64;
        let mut bits = (self.0.get(index)? ^ flip) & u64::MAX << (start % 64);
        while bits == 0 {
            index += 1;
            bits = self.0.get(index)? ^ flip;
        }
        Some(index * 64 + bits.trailing_zeros() as usize)
    }
}

struct Marker<'a> {
    heap: &'a Heap,
    program: &'a Program,
    marks: Marks,
    /// Objects whose first word is marked, and whose fields have yet to be followed.
    waiting: Vec<Ref>,
    /// The words in arrays of numbers, which are marked without being read.
    unread: usize,
}

impl<'a> Marker<'a> {
    fn new(heap: &'a Heap, program: &'a Program) -> Self {
        let mut marks = Marks(vec![0; heap.nursery.starts.len()]);
        marks.insert(0..program.static_words as usize);
        Self { heap, program, marks, waiting: Vec::new(), unread: 0 }
    }

    #[inline(always)]
    fn visit(&mut self, object: Ref) {
        let index = object.word(0);
        // Null lies outside the marks.
        if let Some(bits) = self.marks.0.get_mut(index / 64).filter(|bits| **bits >> (index % 64) & 1 == 0) {
            *bits |= 1 << (index % 64);
            self.waiting.push(object);
        }
    }

    fn trace(&mut self, root: Ref) {
        self.visit(root);
        let mut batch = [(Ref::NULL, 0); BATCH];
        while !self.waiting.is_empty() {
            let first = self.waiting.len().saturating_sub(BATCH);
            let batch = &mut batch[..self.waiting.len() - first];
            for (entry, &object) in batch.iter_mut().zip(&self.waiting[first..]) {
                *entry = (object, self.heap.class_of(object));
            }
            self.waiting.truncate(first);
            batch.iter().for_each(|&(object, class)| self.follow(object, class));
        }
    }

    #[inline(always)]
    fn follow(&mut self, object: Ref, class: ClassIndex) {
        let (heap, program) = (self.heap, self.program);
        let size = match &program.class(class).shape {
            Shape::Object { words, references } => {
                references.iter().for_each(|&field| self.visit(heap.reference(object, field)));
                *words as usize
            }
            Shape::Array { element, .. } => {
                let size = array_words(element.bytes(), heap.length(object));
                if *element == Kind::Reference {
                    heap.elements(object).iter().for_each(|&element| self.visit(Ref(element)));
                } else {
                    self.unread += size - ARRAY_HEADER;
                }
                size
            }
        };
        self.marks.insert(object.word(0)..object.word(size));
    }
}

impl Heap {
    fn sweep(&mut self, marks: &Marks, roots: usize, table_words: usize) {
        self.nursery.run = 0..0;
        self.nursery.starts.iter_mut().zip(&marks.0).for_each(|(starts, marks)| *starts &= marks);
        self.narrow_gaps.clear();
        self.wide_gaps.clear();
        (self.live, self.fresh) = (table_words, 0);
        let mut end = 0;
        while let Some(start) = marks.find(end, true) {
            self.add_gap(end..start);
            end = marks.find(start, false).unwrap_or(self.words.len());
            self.live += end - start;
        }
        self.narrow_gaps.reverse();
        self.words.truncate(end);
        self.nursery.starts.truncate(end / 64 + 1);

        self.reserve_end.take_if(|_| self.live <= MAX_LIVE);
        let work = self.live + roots;
        let wanted = MIN_ALLOWANCE.max(work + (2 * work).min(EXTRA_GROWTH));
        self.allowance = if self.is_stressed { 0 } else { wanted.min(MAX_USED - self.live.min(MAX_LIVE)) };
    }
}
