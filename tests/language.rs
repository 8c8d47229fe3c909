//! Runs every program under `tests/language/` and compares it with what a JDK made of it.
//!
//! A program holds its own expectations: `//>` lines at its end give the transcript of its run, and `// error` marks
//! each line that javac rejects. `tests/language/Record.java` writes both. `ONLY=text` picks programs by path.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use rayon::prelude::*;
use serde_json::Value;

const TRANSCRIPT_MARK: &str = "//>";
const ERROR_MARK: &str = "// error";

#[test]
fn programs_behave_as_on_the_jdk() {
    let only = env::var("ONLY").unwrap_or_default();
    let mut programs = programs_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/language"));
    programs.retain(|path| path.to_string_lossy().contains(&only));
    assert!(!programs.is_empty(), "no program's path contains {only:?}");

    let failures: Vec<String> = programs.par_iter().filter_map(|path| failure(path)).collect();
    assert!(
        failures.is_empty(),
        "{} of {} programs differ:\n\n{}",
        failures.len(),
        programs.len(),
        failures.join("\n")
    );
}

/// The `.ham` files that can be run, which leaves out class files.
fn programs_under(folder: &Path) -> Vec<PathBuf> {
    let mut programs = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            programs.extend(programs_under(&path));
        } else if path.extension().is_some_and(|extension| extension == "ham")
            && !fs::read_to_string(&path).unwrap().starts_with("/*class*/")
        {
            programs.push(path);
        }
    }
    programs.sort();
    programs
}

fn failure(program: &Path) -> Option<String> {
    let source = fs::read_to_string(program).unwrap();
    // No schedule may change what a program about threads prints.
    let seeds = if program.parent().is_some_and(|folder| folder.ends_with("threads")) { 1..=5 } else { 1..=1 };
    seeds.into_iter().find_map(|seed| {
        let difference = match run(program, seed) {
            Ok(result) => differing_errors(&source, &result).or_else(|| differing_transcript(&source, &result))?,
            Err(stderr) => format!("no result: {stderr}"),
        };
        Some(format!("{} with seed {seed}: {difference}\n", program.display()))
    })
}

fn run(program: &Path, seed: u32) -> Result<Value, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_hamster"))
        .args(["run", "--json", "--lang", "en", "--seed", &seed.to_string()])
        .arg(program)
        .stdin(Stdio::null())
        .output()
        .unwrap();
    serde_json::from_slice(&output.stdout).map_err(|_| String::from_utf8_lossy(&output.stderr).into_owned())
}

fn differing_errors(source: &str, result: &Value) -> Option<String> {
    let marked: BTreeSet<u64> =
        (1..).zip(source.lines()).filter(|(_, line)| line.ends_with(ERROR_MARK)).map(|(number, _)| number).collect();
    let errors = result["errors"].as_array().unwrap();
    let reported: BTreeSet<u64> = errors.iter().map(|error| error["line"].as_u64().unwrap_or(0)).collect();
    let missed = marked.difference(&reported).map(|line| format!("\n  line {line}: accepted, but javac rejects it"));
    let invented = errors
        .iter()
        .filter(|error| !marked.contains(&error["line"].as_u64().unwrap_or(0)))
        .map(|error| format!("\n  {} line {}: {}", error["file"], error["line"], error["message"]));
    (marked != reported).then(|| missed.chain(invented).collect())
}

fn differing_transcript(source: &str, result: &Value) -> Option<String> {
    let expected: Vec<&str> = source
        .lines()
        .filter_map(|line| line.strip_prefix(TRANSCRIPT_MARK))
        .map(|line| line.strip_prefix(' ').unwrap_or(line))
        .collect();
    let actual = transcript(result);
    let index = (0..expected.len().max(actual.len()))
        .find(|&index| expected.get(index).copied() != actual.get(index).map(String::as_str))?;
    Some(format!(
        "line {} of the transcript\n  expected {:?}\n  found    {:?}\n  the run ended with {} {}",
        index + 1,
        expected.get(index),
        actual.get(index),
        result["outcome"],
        result["exception"]
    ))
}

/// Standard output, then what the hamsters wrote, then the outcome unless the program simply finished.
fn transcript(result: &Value) -> Vec<String> {
    let mut lines: Vec<String> = result["stdout"].as_str().unwrap_or_default().lines().map(String::from).collect();
    for written in result["written"].as_array().into_iter().flatten() {
        lines.push(format!("[schreib] {}", written.as_str().unwrap_or("null")));
    }
    match result["outcome"].as_str().unwrap() {
        "finished" => {}
        "exception" => {
            let exception = &result["exception"];
            lines.push(format!("[{} in line {}]", exception["class"].as_str().unwrap(), exception["line"]));
        }
        outcome => lines.push(format!("[{outcome}]")),
    }
    lines
}
