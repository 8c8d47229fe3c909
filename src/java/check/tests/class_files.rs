//! Where a program's other classes are found.

use super::messages;

const USES_TOOL: (&str, &str) = ("a/b/Main.ham", "void main() { new Tool().use(); }");
const IMPORTS_TOOL: (&str, &str) = ("a/b/Main.ham", "import kit.Tool; void main() { new Tool().use(); }");
const TOOL: &str = "/*class*/class Tool { void use() {} }";
const TOOL_IN_KIT: &str = "/*class*/package kit; public class Tool { public void use() {} }";
const NONE: [&str; 0] = [];

#[test]
fn a_class_is_found_whatever_its_file_is_called() {
    for name in ["Tool.ham", "TOOL.HAM", "Tool.ham.txt", "Werkzeug (2).ham", "Tool.java", "Other.java"] {
        assert_eq!(messages(&[USES_TOOL, (&format!("a/b/{name}"), TOOL)]), NONE, "{name}");
    }
}

#[test]
fn a_java_file_is_stale_beside_its_ham_file() {
    let stale = ("a/b/Tool.java", "class Tool { void use() {} }");
    assert_eq!(messages(&[USES_TOOL, stale, ("a/b/Tool.ham", "/*class*/class Tool {}")]), ["Main.ham: unknown-member"]);
}

#[test]
fn the_file_of_the_same_name_wins_with_a_warning() {
    let old = ("a/b/Old.ham", "/*class*/class Tool {}");
    assert_eq!(messages(&[USES_TOOL, old, ("a/b/Tool.ham", TOOL)]), ["Tool.ham: class-in-two-files"]);
    let own = ("a/b/Main.ham", "class Tool {} void main() {}");
    assert_eq!(messages(&[own, ("a/b/Tool.ham", TOOL)]), ["Main.ham: class-in-two-files"]);
    assert_eq!(messages(&[own, old]), NONE);
}

#[test]
fn a_broken_file_counts_only_when_it_is_used() {
    assert_eq!(messages(&[USES_TOOL, ("a/b/Tool.ham", TOOL), ("a/b/Broken.ham", "/*class*/class Broken {")]), NONE);
    let broken = ("a/b/Tool.ham", "/*class*/class Tool { void use() { nothing(); } }");
    assert_eq!(messages(&[USES_TOOL, broken]), ["Tool.ham: unknown-method"]);
}

#[test]
fn a_package_lies_beside_or_above_the_program_or_on_the_class_path() {
    for name in ["a/b/kit/Tool.ham", "a/kit/Tool.ham", "kit/Tool.ham", "lib/kit/Tool.ham", "a/b/Tool.ham"] {
        assert_eq!(messages(&[IMPORTS_TOOL, (name, TOOL_IN_KIT)]), NONE, "{name}");
    }
}

#[test]
fn a_class_without_a_package_is_not_taken_from_a_folder_above() {
    assert_eq!(messages(&[USES_TOOL, ("a/Tool.ham", TOOL)]), ["Main.ham: unknown-class"]);
    assert_eq!(messages(&[USES_TOOL, ("lib/Tool.ham", TOOL)]), NONE);
}

#[test]
fn a_missing_package_gives_one_message_for_all_its_names() {
    let program = "import kit.*; import static kit.Tools.*; void main() { new Tool(); polish(); }";
    assert_eq!(messages(&[("Main.ham", program)]), ["Main.ham: unknown-package"]);
}

#[test]
fn an_import_of_a_full_jdk_counts_only_when_it_is_used() {
    let imports = "import java.awt.*; import javax.swing.JFrame;";
    assert_eq!(messages(&[("Main.ham", &format!("{imports} void main() {{ vor(); }}"))]), NONE);
    let used = format!("{imports} void main() {{ new JFrame(); }}");
    assert_eq!(messages(&[("Main.ham", &used)]), ["Main.ham: unsupported-class"]);
}
