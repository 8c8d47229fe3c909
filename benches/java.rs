//! Times `hamster run` from source to result on the programs in `benches/programs`,
//! beside a JDK if one is installed. Whole processes are timed, so this needs no benchmark harness.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

/// The interpreter's fused instructions were chosen with these.
const TUNED: [&str; 5] = ["calls", "allocation", "arrays", "recursion", "collections"];
/// Never profile or tune with these: they show what other programs can expect.
const HELD_OUT: [&str; 4] = ["library/calculator", "library/checkout", "library/ladder", "library/life"];
const SMALL: [&str; 2] = ["small", "small_threads"];

/// The best time of some runs in seconds, and what was printed. None if the command is missing or fails.
fn best_of(runs: usize, command: &mut Command) -> Option<(f64, String)> {
    let mut best = (f64::INFINITY, String::new());
    for _ in 0..runs {
        let start = Instant::now();
        let output = command.output().ok().filter(|output| output.status.success())?;
        best = (best.0.min(start.elapsed().as_secs_f64()), String::from_utf8_lossy(&output.stdout).into_owned());
    }
    Some(best)
}

fn path_of(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("benches/programs/{name}.ham"))
}

fn hamster(name: &str, runs: usize) -> (f64, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hamster"));
    command.arg("run").arg(path_of(name)).args(["--json", "--max-steps", "0"]);
    let (seconds, json) = best_of(runs, &mut command).expect("the program finishes");
    let result: serde_json::Value = serde_json::from_str(&json).expect("the result is JSON");
    (seconds, result["stdout"].as_str().unwrap_or_default().to_owned())
}

/// A program as a Java class, compiled into a folder of its own.
struct Compiled {
    folder: tempfile::TempDir,
    seconds: f64,
}

impl Compiled {
    fn new(name: &str) -> Option<Self> {
        let source = fs::read_to_string(path_of(name)).ok()?.replace("/*object-oriented program*/", "");
        let (imports, body): (Vec<&str>, Vec<&str>) = source.lines().partition(|line| line.starts_with("import "));
        let start = "public static void main(String[] arguments) throws Exception { new Main().main(); }";
        let folder = tempfile::tempdir().ok()?;
        let file = folder.path().join("Main.java");
        fs::write(&file, format!("{}\npublic class Main {{\n{start}\n{}\n}}", imports.join("\n"), body.join("\n")))
            .ok()?;
        let (seconds, _) = best_of(1, Command::new("javac").arg(file))?;
        Some(Self { folder, seconds })
    }

    /// Its time, if it prints what is expected.
    fn run(&self, flags: &[&str], expected: &str) -> f64 {
        let mut command = Command::new("java");
        command.args(flags).arg("-cp").arg(self.folder.path()).arg("Main");
        let (seconds, printed) = best_of(2, &mut command).expect("the JDK runs what it has compiled");
        assert_eq!(printed.trim_end(), expected.trim_end());
        seconds
    }
}

fn race(title: &str, names: &[&str]) {
    println!("\n{title:20}{:>10}{:>14}{:>8}{:>10}{:>10}", "hamster", "java -Xint", "java", "of -Xint", "of java");
    let mut ratios = Vec::new();
    for name in names {
        let (ours, printed) = hamster(name, 3);
        print!("{name:20}{ours:8.2} s");
        if let Some(java) = Compiled::new(name) {
            let (interpreted, compiled) = (java.run(&["-Xint"], &printed), java.run(&[], &printed));
            print!("{interpreted:12.2} s{compiled:6.2} s{:10.2}{:10.1}", ours / interpreted, ours / compiled);
            ratios.push([ours / interpreted, ours / compiled]);
        }
        println!();
    }
    if ratios.is_empty() {
        return println!("No JDK was found to compare with.");
    }
    let mean = |column: usize| ratios.iter().map(|row| row[column]).product::<f64>().powf(1.0 / ratios.len() as f64);
    println!("{:52}{:10.2}{:10.1}", "geometric mean", mean(0), mean(1));
}

fn main() {
    println!("{:16}{:>10}{:>14}{:>8}", "source to result", "hamster", "javac + java", "lead");
    for name in SMALL {
        let (ours, printed) = hamster(name, 50);
        print!("{name:16}{:7.1} ms", ours * 1e3);
        if let Some(java) = Compiled::new(name) {
            let theirs = java.seconds + java.run(&[], &printed);
            print!("{:11.0} ms{:7.0}x", theirs * 1e3, theirs / ours);
        }
        println!();
    }

    race("held out", &HELD_OUT);
    race("used for tuning", &TUNED);
}
