use super::*;

#[test]
fn knows_public_classes_only() {
    assert!(jdk_has_class("java.io.File"));
    assert!(jdk_has_class("java.util.Map.Entry"));
    assert!(!jdk_has_class("java.util.HashMap.Node"));
    assert!(!jdk_has_class("java.lang.AbstractStringBuilder"));
    assert!(!jdk_has_class("java.util"));
    assert_eq!(jdk_classes_named("LocalDate"), ["java.time.LocalDate"]);
    assert!(jdk_classes_named("Datum").is_empty());
}

#[test]
fn knows_packages_that_hold_classes() {
    assert!(jdk_has_package("java.util.stream"));
    for name in ["java", "java.utils", "java.ut", "java.util.Map", ""] {
        assert!(!jdk_has_package(name), "{name}");
    }
}

#[test]
fn knows_members_and_counts_overloads() {
    assert!(jdk_has_member("java.lang.String", "chars"));
    assert!(jdk_has_member("java.lang.String", "CASE_INSENSITIVE_ORDER"));
    assert!(!jdk_has_member("java.lang.String", "lenght"));
    assert_eq!(jdk_overload_count("java.lang.String", "valueOf", 1), 8);
    assert_eq!(jdk_overload_count("java.lang.String", "<init>", 0), 1);
    assert_eq!(jdk_overload_count("java.lang.String", "compareTo", 1), 1, "a bridge is no overload");
}

#[test]
fn knows_the_members_of_java_25() {
    assert!(jdk_has_member("java.util.List", "getFirst"));
    assert!(jdk_has_member("java.lang.Math", "clamp"));
}

#[test]
fn members_of_a_missing_supertype_count_as_declared() {
    assert!(jdk_has_member("java.util.Random", "nextExponential"));
    assert!(jdk_has_member("java.lang.StringBuilder", "setCharAt"));
}

#[test]
fn the_index_has_the_members_of_every_library_class() {
    let shows_members = |text: &str| text.contains("    public ") || text.contains("interface ") && text.contains('(');
    let has_members = |class: &&str| source(class).is_some_and(shows_members);
    let lacks_members = |class: &&str| jdk_has_class(class) && jdk_names::members(class).next().is_none();
    let stale: Vec<_> = class_names().filter(has_members).filter(lacks_members).collect();
    assert!(stale.is_empty(), "run src/java/library/jdk_names.py for {stale:?}");
}
