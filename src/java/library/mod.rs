//! The class library: Java of our own, embedded as text. Knows nothing of how it is compiled.

mod jdk_names;
#[cfg(test)]
mod tests;

pub(crate) use jdk_names::{jdk_classes_named, jdk_has_class, jdk_has_member, jdk_has_package, jdk_overload_count};

/// Each top-level class by its full name, sorted, with its source.
static CLASSES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/classes.rs"));

/// The source of a top-level class, such as `java.util.Map`.
pub(crate) fn source(class: &str) -> Option<&'static str> {
    CLASSES.binary_search_by_key(&class, |(name, _)| name).ok().map(|index| CLASSES[index].1)
}

/// The full names of all top-level classes.
pub(crate) fn class_names() -> impl Iterator<Item = &'static str> {
    CLASSES.iter().map(|(name, _)| *name)
}
