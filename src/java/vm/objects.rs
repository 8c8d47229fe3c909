//! The objects that the machine makes by itself: strings, arrays, boxes and `Class` objects.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::heap::{Heap, HeapFull, Ref, WORDS_PER_ENTRY, array_words};
use crate::java::bytecode::{ClassIndex, Offset, Program, Shape};

/// `String.value`, `Integer.value` and `Class.index` are each the first field of their class.
pub(super) const FIRST_FIELD: Offset = 1;
/// An `Integer` has its class and its value.
pub(super) const BOX_WORDS: usize = 2;

/// A `String` has its class, its characters and its hash, which is 0 until it is needed.
pub(super) const STRING_WORDS: usize = 3;
pub(super) const STRING_HASH: Offset = 2;

/// The words of an object that is no array.
pub(super) fn object_words(program: &Program, class: ClassIndex) -> usize {
    match program.class(class).shape {
        Shape::Object { words, .. } => words as usize,
        Shape::Array { .. } => array_words(0, 0),
    }
}

impl Heap {
    pub fn new_object(&mut self, program: &Program, class: ClassIndex) -> Result<Ref, HeapFull> {
        self.allocate(class, object_words(program, class))
    }

    pub fn new_array<T: bytemuck::Pod>(&mut self, class: ClassIndex, elements: &[T]) -> Result<Ref, HeapFull> {
        let array = self.allocate_array(class, size_of::<T>() as u8, elements.len())?;
        self.elements_mut(array).copy_from_slice(elements);
        Ok(array)
    }

    pub fn new_string(&mut self, program: &Program, units: &[u16]) -> Result<Ref, HeapFull> {
        let characters = self.new_array(program.known.chars, units)?;
        self.wrap_string(program, characters)
    }

    #[inline(always)]
    pub fn wrap_string(&mut self, program: &Program, characters: Ref) -> Result<Ref, HeapFull> {
        let string = self.allocate(program.known.string, STRING_WORDS)?;
        self.set(string, FIRST_FIELD, characters.0);
        Ok(string)
    }

    /// A string's `char[]`.
    #[inline]
    pub fn characters(&self, string: Ref) -> Ref {
        self.reference(string, FIRST_FIELD)
    }

    #[inline]
    pub fn string(&self, string: Ref) -> &[u16] {
        self.elements(self.characters(string))
    }

    /// None for null.
    pub fn text(&self, string: Ref) -> Option<String> {
        (!string.is_null()).then(|| String::from_utf16_lossy(self.string(string)))
    }

    pub fn size_of(&self, program: &Program, object: Ref) -> usize {
        match program.class(self.class_of(object)).shape {
            Shape::Object { words, .. } => words as usize,
            Shape::Array { element, .. } => array_words(element.bytes(), self.length(object)),
        }
    }

    pub fn duplicate(&mut self, program: &Program, object: Ref) -> Result<Ref, HeapFull> {
        let size = self.size_of(program, object);
        let copy = self.allocate(self.class_of(object), size)?;
        self.words.copy_within(object.word(0)..object.word(size), copy.word(0));
        Ok(copy)
    }
}

/// Objects of which there is only one each. They are null until they are first used, and then live for ever.
#[derive(Clone, Debug)]
pub(super) struct Constants {
    /// By their index in the program.
    pub strings: Vec<Ref>,
    pub classes: Vec<Ref>,
    /// The boxes of -128 to 127.
    pub integers: [Ref; 256],
    /// By a hash of their text.
    interned: FxHashMap<u64, Vec<Ref>>,
}

/// Where a number's box is among the constants, if that is within them.
#[inline(always)]
pub(super) fn integer_slot(value: i32) -> usize {
    value.wrapping_add(128) as u32 as usize
}

impl Constants {
    pub fn new(program: &Program) -> Self {
        Self {
            strings: vec![Ref::NULL; program.strings.len()],
            classes: vec![Ref::NULL; program.classes.len()],
            integers: [Ref::NULL; 256],
            interned: FxHashMap::default(),
        }
    }

    pub fn references(&self) -> impl Iterator<Item = Ref> {
        self.classes.iter().chain(&self.integers).chain(self.interned.values().flatten()).copied()
    }

    pub fn interned_count(&self) -> usize {
        self.interned.len()
    }

    pub fn intern(&mut self, heap: &mut Heap, string: Ref) -> Ref {
        let units = heap.string(string);
        let alike = self.interned.entry(FxBuildHasher.hash_one(units)).or_default();
        alike.iter().copied().find(|&other| heap.string(other) == units).unwrap_or_else(|| {
            heap.fresh += WORDS_PER_ENTRY;
            alike.push(string);
            string
        })
    }

    pub fn string(&mut self, heap: &mut Heap, program: &Program, index: u32) -> Result<Ref, HeapFull> {
        let string = heap.new_string(program, &program.strings[index as usize])?;
        self.strings[index as usize] = self.intern(heap, string);
        Ok(self.strings[index as usize])
    }

    pub fn class(&mut self, heap: &mut Heap, program: &Program, class: ClassIndex) -> Result<Ref, HeapFull> {
        let object = &mut self.classes[class as usize];
        if object.is_null() {
            *object = heap.new_object(program, program.known.class)?;
            heap.set(*object, FIRST_FIELD, class);
        }
        Ok(*object)
    }

    /// Makes a box that is not among the constants yet.
    pub fn integer(&mut self, heap: &mut Heap, program: &Program, value: i32) -> Result<Ref, HeapFull> {
        let object = heap.allocate(program.known.integer, BOX_WORDS)?;
        heap.set(object, FIRST_FIELD, value as u32);
        if let Some(slot) = self.integers.get_mut(integer_slot(value)) {
            *slot = object;
        }
        Ok(object)
    }
}
