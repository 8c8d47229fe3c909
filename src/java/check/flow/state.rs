//! What is known about all variables at one place of a body.

/// A local, or behind all locals a blank final field.
pub(super) type Variable = usize;

const WORD: usize = u64::BITS as usize;

#[derive(Clone)]
pub(super) struct State {
    /// A bit for each variable that has a value on every way here.
    assigned: Vec<u64>,
    /// A bit for each variable that has a value on no way here.
    unassigned: Vec<u64>,
}

impl State {
    pub fn new(variables: usize) -> Self {
        let words = variables.div_ceil(WORD);
        Self { assigned: vec![0; words], unassigned: vec![u64::MAX; words] }
    }

    /// The state of a place to which no way leads, where both statements hold of every variable.
    pub fn vacuous(&self) -> Self {
        let all = vec![u64::MAX; self.assigned.len()];
        Self { assigned: all.clone(), unassigned: all }
    }

    pub fn is_assigned(&self, variable: Variable) -> bool {
        self.assigned[variable / WORD] & bit(variable) != 0
    }

    pub fn is_unassigned(&self, variable: Variable) -> bool {
        self.unassigned[variable / WORD] & bit(variable) != 0
    }

    pub fn declare(&mut self, variable: Variable) {
        self.assigned[variable / WORD] &= !bit(variable);
        self.unassigned[variable / WORD] |= bit(variable);
    }

    pub fn assign(&mut self, variable: Variable) {
        self.assigned[variable / WORD] |= bit(variable);
        self.assign_perhaps(variable);
    }

    pub fn assign_perhaps(&mut self, variable: Variable) {
        self.unassigned[variable / WORD] &= !bit(variable);
    }

    /// Adds another way to this place.
    pub fn join(&mut self, other: &State) {
        combine(&mut self.assigned, &other.assigned, |own, other| own & other);
        combine(&mut self.unassigned, &other.unassigned, |own, other| own & other);
    }

    /// Adds the effect of a `finally` block that ends in that state.
    pub fn pass_through(&mut self, finally: &State) {
        combine(&mut self.assigned, &finally.assigned, |own, other| own | other);
        combine(&mut self.unassigned, &finally.unassigned, |own, other| own & other);
    }
}

fn bit(variable: Variable) -> u64 {
    1 << (variable % WORD)
}

fn combine(own: &mut [u64], other: &[u64], operation: impl Fn(u64, u64) -> u64) {
    own.iter_mut().zip(other).for_each(|(own, other)| *own = operation(*own, *other));
}
