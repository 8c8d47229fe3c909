//! Which class is below which, in one look-up.

use super::{Class, ClassIndex};

#[derive(Debug, Default)]
pub(crate) struct Subtypes {
    /// Where each class's row starts. All that have no subtypes share the first, which is empty.
    rows: Vec<u32>,
    /// In a row, a bit for each class.
    bits: Vec<u32>,
}

impl Subtypes {
    /// None as soon as `has_room` refuses the bytes of a row.
    pub fn of(classes: &[Class], mut has_room: impl FnMut(usize) -> bool) -> Option<Self> {
        let width = classes.len().div_ceil(32);
        let (mut rows, mut bits) = (vec![0; classes.len()], vec![0u32; width]);
        for (index, class) in classes.iter().enumerate() {
            for &supertype in &class.supertypes[1..] {
                let row = &mut rows[supertype as usize];
                if *row == 0 {
                    *row = has_room(width * size_of::<u32>()).then_some(bits.len() as u32)?;
                    bits.resize(bits.len() + width, 0);
                }
                bits[*row as usize + index / 32] |= 1 << (index % 32);
            }
        }
        Some(Self { rows, bits })
    }

    /// Whether `class` is below `of`. Cannot panic, which spares the interpreter's handlers a stack frame.
    #[inline(always)]
    pub fn has(&self, class: ClassIndex, of: ClassIndex) -> bool {
        let word = self.rows.get(of as usize).and_then(|&row| self.bits.get(row as usize + class as usize / 32));
        word.is_some_and(|word| word >> (class % 32) & 1 == 1)
    }
}
