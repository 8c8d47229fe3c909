//! Finds what each virtual call can reach, from the methods that are called and the classes that have objects.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Generator, Routine, RoutineNumber};
use crate::java::bytecode::ClassIndex;
use crate::java::check::typed::MethodId;

/// A method that is called virtually.
pub(super) struct Selector {
    method: MethodId,
    /// What it runs on each class that has objects.
    pub targets: Vec<(ClassIndex, RoutineNumber)>,
}

#[derive(Default)]
pub(super) struct Dispatch {
    pub selectors: Vec<Selector>,
    numbers: FxHashMap<MethodId, u32>,
    /// The selectors by the type that declares them.
    declared: FxHashMap<ClassIndex, Vec<u32>>,
    instantiated: FxHashSet<ClassIndex>,
    /// The instantiated classes by each of their supertypes.
    subtypes: FxHashMap<ClassIndex, Vec<ClassIndex>>,
}

impl Generator<'_> {
    /// Notes that the program makes objects of this class.
    pub fn instantiate(&mut self, class: ClassIndex) {
        if !self.dispatch.instantiated.insert(class) {
            return;
        }
        for supertype in self.program.class(class).supertypes.clone() {
            self.dispatch.subtypes.entry(supertype).or_default().push(class);
            if self.room.is_full() {
                return;
            }
            for selector in self.dispatch.declared.get(&supertype).cloned().unwrap_or_default() {
                self.resolve(selector, class);
            }
        }
    }

    /// Notes that the program calls this method virtually. Until linking, the call holds the number that this gives.
    pub fn selector(&mut self, method: MethodId) -> u32 {
        if let Some(&number) = self.dispatch.numbers.get(&method) {
            return number;
        }
        let owner = self.info(method).owner;
        let owner = self.class(owner);
        let number = self.dispatch.selectors.len() as u32;
        self.dispatch.selectors.push(Selector { method, targets: Vec::new() });
        self.dispatch.numbers.insert(method, number);
        self.dispatch.declared.entry(owner).or_default().push(number);
        if self.room.is_full() {
            return number;
        }
        for class in self.dispatch.subtypes.get(&owner).cloned().unwrap_or_default() {
            self.resolve(number, class);
        }
        number
    }

    fn resolve(&mut self, selector: u32, class: ClassIndex) {
        if !self.room.take(16) {
            return;
        }
        let called = self.dispatch.selectors[selector as usize].method;
        let Some(target) = self.checked.implementation(self.classes.ids[class as usize], called) else { return };
        let is_alike = called == target || self.info(called).parameters == self.info(target).parameters;
        let routine = self.request(if is_alike { Routine::Method(target) } else { Routine::Bridge { called, target } });
        self.dispatch.selectors[selector as usize].targets.push((class, routine));
    }
}
