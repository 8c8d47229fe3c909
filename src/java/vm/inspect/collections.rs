//! The library's collections by their elements rather than by their insides.
//! It knows them by the names of their fields, and copes with any state that a method can leave them in halfway.

use super::super::Machine;
use super::super::heap::Ref;
use super::slots::Slot;

/// Fields that hold all of a list's elements in an array, each with the field that counts them, if one does.
const ARRAY_LISTS: [(&str, &str); 5] =
    [("elements", "size"), ("elementData", "elementCount"), ("ring", "size"), ("heap", "size"), ("array", "")];
/// Fields of sets that hold a map with the same keys.
const KEYED_SETS: [&str; 2] = ["map$", "map"];

pub(super) struct Contents {
    pub size: usize,
    /// The first few.
    pub slots: Vec<Slot>,
}

fn numbered(size: usize, elements: impl Iterator<Item = Ref>) -> Contents {
    let slots = elements.take(size).enumerate().map(|(index, element)| Slot::reference(format!("[{index}]"), element));
    Contents { size, slots: slots.collect() }
}

impl Machine {
    /// None for what is no collection.
    pub(super) fn contents(&self, object: Ref, limit: usize) -> Option<Contents> {
        let part = |node, name| self.library_field(node, name).unwrap_or_default();
        if let Some((size, entries)) = self.entries(object, limit) {
            let key = |entry| self.text_of(&Slot::reference("", part(entry, "key")), false);
            let slots = entries.into_iter().map(|entry| Slot::reference(key(entry), part(entry, "value")));
            return Some(Contents { size, slots: slots.collect() });
        }
        if let Some((size, entries)) =
            KEYED_SETS.iter().find_map(|name| self.entries(self.library_field(object, name)?, limit))
        {
            return Some(numbered(size, entries.into_iter().map(|entry| part(entry, "key"))));
        }
        if let Some(ends) = self.library_field(object, "ends") {
            let elements = self.chain(ends, "next").skip(1).map(|link| part(link, "element"));
            return Some(numbered(self.count(object, "size")?, elements.take(limit)));
        }
        let (array, count) =
            ARRAY_LISTS.iter().find_map(|(name, count)| Some((self.library_field(object, name)?, count)))?;
        let (elements, head) = (self.references_in(array)?, self.count(object, "head").unwrap_or(0));
        let in_order = elements.iter().skip(head).chain(elements).map(|&element| Ref(element));
        Some(numbered(self.count(object, count).unwrap_or(elements.len()), in_order.take(limit)))
    }

    /// A map's size and its first entries, in the order of its iterator.
    fn entries(&self, map: Ref, limit: usize) -> Option<(usize, Vec<Ref>)> {
        let is_part_of_tree = ["low", "high"].iter().any(|bound| self.library_field(map, bound).is_some());
        if let Some(tree) = self.library_field(map, "tree").filter(|_| !is_part_of_tree) {
            let size = self.count(tree, "size")?;
            return Some((size, self.tree_nodes(tree, size.min(limit))));
        }
        self.library_slot(map, "table")?;
        let size = self.count(map, "size")?;
        let entries = match (self.library_field(map, "oldest"), self.library_field(map, "table")) {
            (Some(oldest), _) => self.chain(oldest, "newer").take(size.min(limit)).collect(),
            (None, Some(table)) => {
                let buckets = self.references_in(table)?.iter().filter(|&&first| first != 0);
                buckets.flat_map(|&first| self.chain(Ref(first), "next")).take(size.min(limit)).collect()
            }
            (None, None) => Vec::new(),
        };
        Some((size, entries))
    }

    fn tree_nodes(&self, tree: Ref, count: usize) -> Vec<Ref> {
        /// Higher than any balanced tree, in case a rotation has left a circle.
        const MAX_HEIGHT: usize = 64;
        let leftwards = |node: Option<Ref>| node.into_iter().flat_map(|node| self.chain(node, "left").take(MAX_HEIGHT));
        let mut path: Vec<Ref> = leftwards(self.library_field(tree, "root")).collect();
        let in_order = std::iter::from_fn(|| {
            let node = path.pop()?;
            path.extend(leftwards(self.library_field(node, "right")));
            Some(node)
        });
        in_order.take(count).collect()
    }

    fn chain(&self, first: Ref, link: &'static str) -> impl Iterator<Item = Ref> {
        std::iter::successors(Some(first), move |&node| self.library_field(node, link))
    }

    fn count(&self, object: Ref, field: &str) -> Option<usize> {
        usize::try_from(self.library_slot(object, field)?.bits as i32).ok()
    }

    fn references_in(&self, array: Ref) -> Option<&[u32]> {
        self.program.class(self.heap.class_of(array)).name.starts_with("[L").then(|| self.heap.elements(array))
    }
}
