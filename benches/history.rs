//! How long a jump to any point of a run of a million actions takes, and how much memory its history needs.

use std::time::{Duration, Instant};

use hamster::{ActionError, Hamster, PlayedRun, Program, Territory};

const ACTIONS: u64 = 1_000_000;
const JUMPS: usize = 200;

const PATROL: &str = "void patrol(Hamster hamster, int actions) {
    for (int i = 0; i < actions; i++) {
        if (hamster.vornFrei()) hamster.vor(); else hamster.linksUm();
    }
}";
const ALONE: &str = "void main() { patrol(Hamster.getStandardHamster(), 1000000); }";
const WITH_OBJECTS: &str = "void main() {
    java.util.List<int[]> kept = new java.util.ArrayList<>();
    for (int i = 0; i < 100000; i++) kept.add(new int[4]);
    patrol(Hamster.getStandardHamster(), 1000000);
    System.out.println(kept.size());
}";
const IN_THREADS: &str = "void main() {
    for (int i = 0; i < 10; i++) new Thread(() -> patrol(new Hamster(0, 0, Hamster.OST, 0), 100000)).start();
}";

fn patrol(hamster: &mut Hamster) -> Result<(), ActionError> {
    (0..ACTIONS).try_for_each(|_| if hamster.vorn_frei() { hamster.vor() } else { hamster.links_um() })
}

fn java(main: &str, territory: Territory) -> PlayedRun {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Patrol.ham");
    std::fs::write(&path, format!("/*object-oriented program*/{main}\n{PATROL}")).unwrap();
    PlayedRun::java(&Program::load(path).unwrap(), territory)
}

fn largest() -> Territory {
    format!("1000\n1000\n>{}0\n0\n", "\n".repeat(1000)).parse().unwrap()
}

fn timed(work: impl FnOnce() -> u64) -> Duration {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed()
}

/// The slowest jump matters and not only the mean, so this keeps its own times.
fn measure(name: &str, mut run: PlayedRun) {
    assert_eq!(run.seek(1.0), ACTIONS);
    let mut random = fastrand::Rng::with_seed(1);
    let (mut jumps, steps): (Vec<_>, Vec<_>) =
        (0..JUMPS).map(|_| (timed(|| run.seek(random.f64())), timed(|| run.line_back()))).unzip();
    jumps.sort();
    let (median, slowest, step) = (jumps[JUMPS / 2], jumps[JUMPS - 1], steps.iter().max().unwrap());
    let mebibytes = run.memory_size() as f64 / f64::from(1 << 20);
    println!("{name:<24}{median:>13.2?}{slowest:>14.2?}{step:>19.2?}{mebibytes:>8.1} MiB");
}

fn main() {
    println!(
        "{:<24}{:>13}{:>14}{:>19}{:>12}",
        "1,000,000 actions", "median jump", "slowest jump", "slowest step back", "history"
    );
    measure("Java", java(ALONE, Territory::default()));
    measure("Java, 10 threads", java(IN_THREADS, Territory::default()));
    measure("Java, 100,000 objects", java(WITH_OBJECTS, Territory::default()));
    measure("Java, 1000 x 1000", java(ALONE, largest()));
    measure("Rust", PlayedRun::rust(patrol, Territory::default()));
    measure("Rust, 1000 x 1000", PlayedRun::rust(patrol, largest()));
}
