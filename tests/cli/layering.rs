//! A module uses only the modules above it.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

const LAYERS: [&str; 14] = [
    "source",
    "diagnostic",
    "territory",
    "api",
    "visual",
    "java",
    "run",
    "exercises",
    "render",
    "grade",
    "workbench",
    "window",
    "page",
    "cli",
];
const JAVA_LAYERS: [&str; 6] = ["syntax", "library", "check", "bytecode", "codegen", "vm"];

fn rust_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(Some(path.with_extension("rs")).filter(|file| file.is_file())),
    }
}

/// Each use of one of `forbidden` below `parent` by the module in `folder`. Tests may use anything.
fn uses(folder: &str, parent: &str, forbidden: &[&str]) -> Vec<String> {
    let names = forbidden.join("|");
    mentions(folder, &format!(r"{parent}::(\{{([^;]*?,)?\s*)?({names})\b"))
}

/// Each match in the code of the module in `folder`, without its comments and tests.
fn mentions(folder: &str, pattern: &str) -> Vec<String> {
    let pattern = Regex::new(pattern).unwrap();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = rust_files(&root.join(folder));
    assert!(!files.is_empty(), "there is no module {folder}");
    let is_test = |file: &PathBuf| file.strip_prefix(&root).unwrap().to_string_lossy().contains("tests");
    let mut found = Vec::new();
    for file in files.iter().filter(|file| !is_test(file)) {
        let text = fs::read_to_string(file).unwrap();
        let code = text.split("\nmod tests {").next().unwrap().lines().filter(|line| !line.trim().starts_with("//"));
        let code = code.collect::<Vec<_>>().join("\n");
        found.extend(pattern.find_iter(&code).map(|path| format!("{}: {}", file.display(), path.as_str())));
    }
    found
}

fn upward_uses(folder: &str, parent: &str, layers: &[&str]) -> Vec<String> {
    let lower_ones = 0..layers.len() - 1;
    lower_ones.flat_map(|at| uses(&format!("{folder}{}", layers[at]), parent, &layers[at + 1..])).collect()
}

#[test]
fn no_module_uses_one_below_it() {
    assert_eq!(upward_uses("", "crate", &LAYERS), [""; 0]);
    assert_eq!(upward_uses("java/", "java", &JAVA_LAYERS), [""; 0]);
}

#[test]
fn the_machine_knows_nothing_of_the_compiler() {
    assert_eq!(uses("java/vm", "java", &["syntax", "check", "codegen"]), [""; 0]);
}

#[test]
fn the_workbench_knows_no_toolkit_file_system_thread_or_clock() {
    let crates = r"\b(egui\w*|winit|minifb|dirs|rayon|tempfile|sys_locale|fs|thread|env|process)::|fastrand::[a-z]";
    let items = r"\b(Disk|write_atomically|Instant|SystemTime|Rng::new)\b";
    let methods_of_paths = r"\.(exists|is_dir|is_file|canonicalize|metadata|read_dir)\(\)";
    for pattern in [crates, items, methods_of_paths] {
        assert_eq!(mentions("workbench", pattern), [""; 0]);
        assert!(!mentions("window", pattern).is_empty(), "the search for {pattern} finds nothing anywhere");
    }
}

#[test]
fn the_search_finds_a_use() {
    assert!(!uses("cli", "crate", &["run"]).is_empty());
}
