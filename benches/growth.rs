//! Each job at two sizes, the second ten times the first. It should cost about ten times as much, or less.

use std::path::PathBuf;

use divan::Bencher;
use hamster::{Outcome, Program, Run, Territory};
use tempfile::TempDir;

fn main() {
    divan::Divan::default().sample_count(5).sample_size(1).config_with_args().main();
}

fn file_with(source: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Growth.ham");
    std::fs::write(&path, source).unwrap();
    (folder, path)
}

fn run(program: &Program) {
    assert_eq!(Run::on(Territory::default()).max_steps(0).program(program).outcome, Outcome::Finished);
}

/// Times the run without the compilation.
fn time_run(bencher: Bencher, source: &str) {
    let (_folder, path) = file_with(source);
    let program = Program::load(path).unwrap();
    bencher.bench_local(|| run(&program));
}

#[divan::bench(args = [2_000, 20_000])]
fn lines_of_source(bencher: Bencher, lines: usize) {
    let methods = lines / 5;
    let calls: String = (0..methods).map(|each| format!("    step{each}({each});\n")).collect();
    let method =
        |each| format!("void step{each}(int n) {{\n    int turns = n % 3;\n    while (turns-- > 0) linksUm();\n}}\n");
    let (_folder, path) =
        file_with(&format!("void main() {{\n{calls}}}\n{}", (0..methods).map(method).collect::<String>()));
    bencher.bench_local(|| run(&Program::load(&path).unwrap()));
}

/// Reads a territory with grains on half of its tiles, and writes it again.
#[divan::bench(args = [100_000, 1_000_000])]
fn tiles(bencher: Bencher, tiles: usize) {
    let rows = tiles / 1000;
    let text =
        format!("1000\n{rows}\n{}{}0\n", format!("{}\n", "* *#".repeat(250)).repeat(rows), "12\n".repeat(tiles / 2));
    bencher.bench_local(|| text.parse::<Territory>().unwrap().to_string());
}

#[divan::bench(args = [1_000_000, 10_000_000])]
fn actions(bencher: Bencher, actions: usize) {
    time_run(bencher, &format!("void main() {{ for (int i = 0; i < {actions}; i++) linksUm(); }}"));
}

/// Each hamster is a thread that acts a hundred times.
#[divan::bench(args = [999, 9_990])]
fn hamsters(bencher: Bencher, hamsters: usize) {
    let source = format!(
        "/*object-oriented program*/
        class Spinner extends Hamster {{
            Spinner() {{ super(1, 1, OST, 0); }}
            public void run() {{ for (int i = 0; i < 100; i++) linksUm(); }}
        }}
        void main() {{ for (int i = 0; i < {hamsters}; i++) new Spinner().start(); }}"
    );
    time_run(bencher, &source);
}

/// A list that stays alive, with as much garbage again.
#[divan::bench(args = [200_000, 2_000_000])]
fn live_objects(bencher: Bencher, objects: usize) {
    let source = format!(
        "class Node {{ Node next; Node(Node next) {{ this.next = next; }} }}
        void main() {{
            Node list = null;
            for (int i = 0; i < {objects}; i++) list = new Node(new Node(list).next);
        }}"
    );
    time_run(bencher, &source);
}
