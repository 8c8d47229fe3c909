//! Happens-before by vector clocks: which operations of a run are ordered, and which could have come the other way.

use rustc_hash::FxHashMap;

use super::super::heap::Ref;
use crate::java::bytecode::{Address, ClassIndex};
use crate::territory::Position;

/// Something that threads can share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Location {
    Static(u32),
    Field(Ref, u32),
    Element(Ref, u32),
    Monitor(Ref),
    Class(ClassIndex),
    Hamster(usize),
    Tile(Position),
    /// Questions about the whole territory write it, and actions read it. So actions clash with those questions,
    /// but not with each other.
    Census,
    /// Whatever is handed out in turn: lines of input, seeds, identity hashes and hamsters' numbers.
    Supply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Access {
    pub site: Address,
    /// Threads are numbered in the order of their start.
    pub thread: usize,
    pub is_write: bool,
    /// The thread's own clock.
    time: u32,
}

/// For each thread, up to which of its times its operations are known to lie in the past.
#[derive(Clone, Default)]
struct Clock(Vec<u32>);

impl Clock {
    fn has_seen(&self, access: &Access) -> bool {
        self.0.get(access.thread).is_some_and(|&time| access.time <= time)
    }

    fn join(&mut self, other: &Clock) {
        if self.0.len() < other.0.len() {
            self.0.resize(other.0.len(), 0);
        }
        self.0.iter_mut().zip(&other.0).for_each(|(own, &other)| *own = other.max(*own));
    }
}

#[derive(Default)]
struct Record {
    last_write: Option<Access>,
    /// The last of each thread since then.
    reads: Vec<Access>,
    /// What its releases have published.
    released: Clock,
    /// Names all that has led to the last write.
    digest: u64,
}

pub(super) struct Ordering {
    clocks: Vec<Clock>,
    /// For each thread, names all that it has done and seen. Runs that differ only in the order of operations which
    /// have nothing to do with each other have the same digests, and are in the same state.
    digests: Vec<u64>,
    records: FxHashMap<Location, Record>,
}

pub(super) fn mix(digest: u64, value: u64) -> u64 {
    let product =
        u128::from(digest ^ 0x243F_6A88_85A3_08D3) * u128::from(value.rotate_left(23) ^ 0x9E37_79B9_7F4A_7C15);
    (product as u64 ^ (product >> 64) as u64).wrapping_add(digest.rotate_left(31))
}

impl Ordering {
    /// With the main thread.
    pub fn new() -> Self {
        Self { clocks: vec![Clock(vec![1])], digests: vec![0], records: FxHashMap::default() }
    }

    pub fn thread_count(&self) -> usize {
        self.clocks.len()
    }

    pub fn location_count(&self) -> usize {
        self.records.len()
    }

    pub fn digest(&self, thread: usize) -> u64 {
        self.digests[thread]
    }

    /// Makes something that is no access part of the thread's past.
    pub fn note(&mut self, thread: usize, value: u64) {
        self.digests[thread] = mix(self.digests[thread], value);
    }

    /// Gives the number of a new thread, which comes after all that its parent has done.
    pub fn start_thread(&mut self, parent: usize) -> usize {
        let (child, mut clock) = (self.clocks.len(), self.clocks[parent].clone());
        clock.0.resize(child + 1, 0);
        clock.0[child] = 1;
        self.clocks.push(clock);
        self.digests.push(mix(self.digests[parent], 1));
        self.clocks[parent].0[parent] += 1;
        self.note(parent, 2);
        child
    }

    /// Records an access, and names each earlier one that it clashes with: one of the two writes, and nothing orders them.
    pub fn access(
        &mut self,
        thread: usize,
        site: Address,
        location: Location,
        is_write: bool,
        clash: &mut impl FnMut(Access, Access),
    ) {
        let (clock, record) = (&self.clocks[thread], self.records.entry(location).or_default());
        let access = Access { site, thread, is_write, time: clock.0[thread] };
        let reads = if is_write { &record.reads[..] } else { &[] };
        for earlier in record.last_write.iter().chain(reads).filter(|earlier| !clock.has_seen(earlier)) {
            clash(*earlier, access);
        }
        self.digests[thread] = mix(mix(self.digests[thread], site.into()), record.digest);
        if is_write {
            (record.last_write, record.digest) = (Some(access), self.digests[thread]);
            record.reads.clear();
        } else if let Some(own) = record.reads.iter_mut().find(|read| read.thread == thread) {
            *own = access;
        } else {
            record.reads.push(access);
        }
    }

    /// The site of the last write there, if nothing orders it before this thread.
    pub fn unordered_write(&self, thread: usize, location: Location) -> Option<Address> {
        let write = self.records.get(&location)?.last_write?;
        (!self.clocks[thread].has_seen(&write)).then_some(write.site)
    }

    /// All that came before a release of the location comes before what the thread does next.
    pub fn acquire(&mut self, thread: usize, location: Location) {
        if let Some(record) = self.records.get(&location) {
            self.clocks[thread].join(&record.released);
        }
    }

    pub fn release(&mut self, thread: usize, location: Location) {
        self.records.entry(location).or_default().released.join(&self.clocks[thread]);
        self.clocks[thread].0[thread] += 1;
    }
}
