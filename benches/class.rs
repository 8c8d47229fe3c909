//! Grades an untidy Moodle zip on two cores, with a roster, marks, all reports and the search for copies, and prints
//! time and memory. A tenth never ends, and two in a hundred are copies of each other.

use std::fs::{self, File};
use std::io::{Cursor, Seek, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const RIGHT: &str = "void main() { while (vornFrei()) { vor(); while (kornDa()) nimm(); } }";
const HELPER: &str = "/*class*/class Sweeper {
    void sweep(Hamster h) { while (h.vornFrei()) { h.vor(); while (h.kornDa()) h.nimm(); } }
}";
const ENDLESS: [&str; 3] = [
    "void main() { while (vornFrei()) { if (kornDa()) nimm(); } }",
    "void main() { while (true) linksUm(); }",
    // Its state comes round too late for the proof, so it runs to its limit.
    "void main() { int n = 0; while (n != 1) { n = n + 2; } }",
];

type Files = Vec<(String, Vec<u8>)>;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let task = folder.path().join("task");
    fs::create_dir(&task).unwrap();
    fs::write(task.join("solution.ham"), RIGHT).unwrap();
    fs::write(task.join("a.ter"), "5\n3\n#####\n> * *\n#####\n0\n1\n1\n0\n").unwrap();
    fs::write(task.join("b.ter"), "9\n3\n#########\n>*  ** *\n#########\n0\n3\n1\n2\n1\n0\n").unwrap();
    for learners in [300, 3000] {
        let files = (0..learners).flat_map(|number| {
            let named = move |(path, bytes)| (format!("Kind {number:04}_{number}_assignsubmission_file_{path}"), bytes);
            hand_in(number).0.into_iter().map(named)
        });
        zip(File::create(folder.path().join("class.zip")).unwrap(), files.collect());
        let people: String = (0..learners).map(|it| format!("Participant {it},Kind {it:04},,100.00,\n")).collect();
        let headings = "Identifier,Full name,Grade,Maximum Grade,Feedback comments";
        fs::write(folder.path().join("roster.csv"), format!("{headings}\n{people}")).unwrap();
        let marks: String = (9..learners).step_by(10).map(|it| format!("Kind {it:04};1;On paper\n")).collect();
        fs::write(folder.path().join("marks.csv"), format!("name;points;comment\n{marks}")).unwrap();
        let (time, memory) = grade(folder.path());
        verify(folder.path(), learners);
        let memory = memory.map(|kibibytes| format!(", at most {} MiB", kibibytes >> 10)).unwrap_or_default();
        println!("{learners} hand-ins: {time:.2?}{memory}");
    }
}

/// The files behind Moodle's prefix, and the verdicts that they deserve.
fn hand_in(number: usize) -> (Files, [&'static str; 2]) {
    let methods = methods(if number % 100 == 2 { number - 1 } else { number }, &format!("n{number}"));
    let file =
        |path: &str, text: &str| (path.to_owned(), format!("// Körner {number}\n{text}\n{methods}").into_bytes());
    let passed = ["passed"; 2];
    match number % 10 {
        0 => (vec![file("/Lauf.ham", ENDLESS[number % 3])], ["limit"; 2]),
        1 => (vec![file("/Aufgabe 3 (1).ham", RIGHT), file("/._Aufgabe 3 (1).ham", ""), file("/a.ter", "")], passed),
        2 => (vec![file("lauf.ham.txt", RIGHT)], passed),
        3 => {
            let main = "void main() { new Sweeper().sweep(Hamster.getStandardHamster()); }";
            let inner = vec![
                file("A3/Lauf.ham", main),
                ("A3/Sweeper.ham".to_owned(), HELPER.into()),
                file("A3/Lauf.class", ""),
            ];
            (vec![("/abgabe.zip".to_owned(), zip(Cursor::new(Vec::new()), inner).into_inner())], passed)
        }
        4 => (vec![file("/alt.ham", "void main() { vor(); }"), file("/neu.ham", RIGHT)], passed),
        5 => (
            vec![(
                "/Lauf.ham".to_owned(),
                format!("\u{feff}{RIGHT}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            )],
            passed,
        ),
        6 => (vec![file("/Lauf.ham", &RIGHT.replace("while (kornDa", "if (kornDa"))], ["passed", "wrong-result"]),
        7 => (vec![file("/Lauf.ham", &RIGHT.replace("vornFrei()", "true"))], ["exception"; 2]),
        8 => (vec![file("/Lauf.ham", &RIGHT.replace("vor();", "vor()"))], ["compile-error"; 2]),
        _ => (vec![file("/Foto.pdf", "")], ["missing"; 2]),
    }
}

/// Thirty lines that differ from learner to learner, which give the search for copies its work.
fn methods(seed: usize, n: &str) -> String {
    let mut rng = fastrand::Rng::with_seed(seed as u64);
    let mut line = || {
        let (number, sign) = (rng.u8(1..10), ["+", "-", "*", "%"][rng.usize(..4)]);
        let test = ["vornFrei()", "kornDa()", "!maulLeer()", &format!("{n} < {number}")][rng.usize(..4)].to_owned();
        let command = ["vor();", "nimm();", "gib();", "linksUm();"][rng.usize(..4)];
        format!("    {} ({test}) {{ {command} {n} = {n} {sign} {number}; }}\n", ["if", "while"][rng.usize(..2)])
    };
    (0..3).map(|it| format!("void part{it}(int {n}) {{\n{}}}\n", (0..8).map(|_| line()).collect::<String>())).collect()
}

fn zip<W: Write + Seek>(target: W, files: Files) -> W {
    let mut zip = ZipWriter::new(target);
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap()
}

/// The time, and on Linux the most KiB that were resident in the command and its workers.
fn grade(folder: &Path) -> (Duration, Option<u64>) {
    let arguments = "test task class.zip --jobs 2 --json --html r.html --csv r.csv --junit r.xml --feedback f.zip \
        --roster roster.csv --marks marks.csv --worksheet w.csv";
    let mut command = Command::new(env!("CARGO_BIN_EXE_hamster"));
    command.args(arguments.split(' ')).current_dir(folder).stdout(File::create(folder.join("r.json")).unwrap());
    let (start, mut child, mut memory) = (Instant::now(), command.spawn().unwrap(), None);
    while child.try_wait().unwrap().is_none() {
        let id = child.id().to_string();
        let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
        let workers: String = threads.filter_map(|it| fs::read_to_string(it.path().join("children")).ok()).collect();
        memory = memory.max(workers.split_whitespace().chain([&*id]).filter_map(peak_of).reduce(|sum, it| sum + it));
        std::thread::sleep(Duration::from_millis(10));
    }
    (start.elapsed(), memory)
}

fn peak_of(process: &str) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok())
}

fn verify(folder: &Path, learners: usize) {
    let result: serde_json::Value = serde_json::from_slice(&fs::read(folder.join("r.json")).unwrap()).unwrap();
    let pair = |first: usize| [first, first + 1].map(|it| format!("Kind {it:04}"));
    let listed = result["similar"].as_array().unwrap().iter().map(|group| group["names"].clone());
    let copies = (1..learners).step_by(100).map(|first| serde_json::json!(pair(first)));
    assert_eq!(Vec::from_iter(listed), Vec::from_iter(copies));
    assert_eq!(result["warnings"], serde_json::json!([]));
    for number in 0..learners {
        let submission = &result["submissions"][number];
        assert_eq!(
            [0, 1].map(|case| submission["cases"][case]["verdict"].as_str().unwrap()),
            hand_in(number).1,
            "{submission}"
        );
    }
}
