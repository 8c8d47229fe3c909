//! The public names of JDK 25's `java.base`, to tell what the library lacks from what a learner mistyped.
//!
//! `jdk_names.py` writes the index and describes its form. Each question scans the text, so a correct program pays
//! nothing for it.

const INDEX: &str = include_str!("jdk_names.txt");

fn classes() -> impl Iterator<Item = &'static str> {
    INDEX.lines().map(|line| line.split_once(' ').map_or(line, |(class, _)| class))
}

/// The name of each member of a class, with its arity unless it is a field.
pub(super) fn members(class: &str) -> impl Iterator<Item = (&'static str, Option<usize>)> {
    let entries = INDEX.lines().find_map(|line| line.strip_prefix(class)?.strip_prefix(' '));
    entries.unwrap_or_default().split_whitespace().map(|entry| match entry.split_once('/') {
        Some((name, arity)) => (name, arity.parse().ok()),
        None => (entry, None),
    })
}

/// Whether the JDK has this public class. A nested one is dotted: `java.util.Map.Entry`.
pub(crate) fn jdk_has_class(full_name: &str) -> bool {
    classes().any(|class| class == full_name)
}

/// Whether this package holds a public class of the JDK.
pub(crate) fn jdk_has_package(name: &str) -> bool {
    let starts_class = |part: &str| part.starts_with(char::is_uppercase);
    !name.split('.').any(starts_class)
        && classes().filter_map(|class| class.strip_prefix(name)?.strip_prefix('.')).any(starts_class)
}

/// The full names of the JDK's public classes with this simple name.
pub(crate) fn jdk_classes_named(simple_name: &str) -> Vec<String> {
    classes().filter(|class| class.rsplit('.').next() == Some(simple_name)).map(String::from).collect()
}

/// Whether the JDK's class declares this public or protected field or method (`<init>` for a constructor), or inherits
/// it through a supertype that the library lacks. Only the members of the library's own classes are known.
pub(crate) fn jdk_has_member(class: &str, member: &str) -> bool {
    members(class).any(|(name, _)| name == member)
}

/// How many of the methods that [`jdk_has_member`] knows under this name declare `arity` parameters.
pub(crate) fn jdk_overload_count(class: &str, member: &str, arity: usize) -> usize {
    members(class).filter(|&entry| entry == (member, Some(arity))).count()
}
