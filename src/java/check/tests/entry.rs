//! Where a `.java` file starts.

use std::path::Path;

use super::messages;
use crate::source::MemoryFiles;
use crate::{Program, Run, Territory};

fn files(text: &str) -> MemoryFiles {
    let mut files = MemoryFiles::default();
    files.insert("Gruss.java", text);
    files.insert("Territory.java", "class Territory { static int size = 3; }");
    files
}

fn output(text: &str) -> String {
    let program = Program::compile(Path::new("Gruss.java"), &[], &files(text)).unwrap();
    assert!(program.warnings().is_empty(), "{:?}", program.warnings());
    Run::on(Territory::default()).program(&program).stdout
}

fn uses_hamster(text: &str) -> bool {
    crate::java::compile(Path::new("Gruss.java"), &[], &files(text)).uses_hamster
}

#[test]
fn every_form_of_main_starts() {
    let body = "{ System.out.print(n); }";
    for main in [
        "public static void main(String[] args)",
        "static void main(String... args)",
        "static void main()",
        "void main()",
        "void main(String args[])",
    ] {
        let members = format!("static int n = Integer.parseInt(\"7\"); {main} {body}");
        for file in [
            format!("class Hilfe {{}} public class Gruss {{ {members} }}"),
            members.clone(),
            format!("class Gruss extends B {{}} class B {{ {members} }}"),
        ] {
            assert_eq!(output(&file), "7", "{file}");
        }
    }
}

#[test]
fn main_with_arguments_comes_first_and_gets_none() {
    let both = "class Gruss { static void main() {} static void main(String[] a) { System.out.print(a.length); } }";
    assert_eq!(output(both), "0");
}

#[test]
fn a_compact_file_sees_the_base_module_and_no_hamster() {
    let text = "int vor(int n) { return n; } void start() {} String getName() { return \"a\"; }
        void main() { System.out.print(List.of(vor(Territory.size)) + getName()); } // Ende";
    assert_eq!(output(text), "[3]a");
    assert!(!uses_hamster(text));
    assert_eq!(messages(&[("A.java", "void main() { new File(\"a\"); }")]), ["A.java: unsupported-class"]);
}

#[test]
fn java_that_commands_a_hamster_has_one() {
    assert!(uses_hamster("void main() { vor(); }"));
    assert!(uses_hamster("void main() { vor(); "));
    assert!(uses_hamster(
        "class Gruss { public static void main(String[] a) { Hamster.getStandardHamster().vor(); } }"
    ));
    assert!(!uses_hamster("class Gruss { public static void main(String[] a) { } "));
}

#[test]
fn a_class_without_main_is_right_but_no_program() {
    assert_eq!(messages(&[("A.java", "class A { }")]), [""; 0]);
    assert!(Program::compile(Path::new("Gruss.java"), &[], &files("class Gruss { }")).is_err());
}
