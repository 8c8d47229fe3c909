//! `hamster explore`, and the options of `hamster run` that look into a run.

use crate::Sandbox;

const SWAP: &str = "/*object-oriented program*/Object left = new Object(), right = new Object();
void take(Object first, Object second) { synchronized (first) { synchronized (second) { } } }
void main() { new Thread(() -> take(left, right)).start(); take(right, left); }";

#[test]
fn a_finding_is_repeated_by_its_schedule_until_the_program_changes() {
    let mended = SWAP.replace("take(right, left)", "take(left, right)");
    let sandbox = Sandbox::with(&[("Swap.ham", SWAP), ("Mended.ham", &mended), ("Broken.ham", "void main() {")]);
    let found = sandbox.hamster("explore Swap.ham --json");
    let schedule = found.json()["findings"][0]["schedule"].as_str().unwrap().to_owned();
    assert!(sandbox.hamster("explore Swap.ham").stdout.contains(&format!("--schedule {schedule}")));
    assert_eq!(sandbox.hamster(&format!("run Swap.ham --json --schedule {schedule}")).json()["outcome"], "deadlock");

    let (sound, refused) = (
        sandbox.hamster("explore Mended.ham --json"),
        sandbox.hamster(&format!("run Mended.ham --schedule {schedule}")),
    );
    assert_eq!(sound.json()["complete"], true);
    assert!(refused.stderr.contains("belongs to another program"), "{refused:?}");
    assert_eq!(
        [found.status, sound.status, refused.status, sandbox.hamster("explore Broken.ham").status],
        [1, 0, 2, 2]
    );
}

#[test]
fn an_endless_loop_is_named_and_its_table_has_no_formula() {
    let sandbox = Sandbox::with(&[("A.ham", "void main() {\nint n = -1;\nschreib(\"=1+1\");\nwhile (n < 0) { }\n}")]);
    let result = sandbox.hamster("run A.ham --json --max-steps 1000 --table a.csv").json();
    assert_eq!((&result["outcome"], &result["endless"]["line"]), (&"limit".into(), &4.into()));
    let table = sandbox.read("a.csv");
    assert!(table.lines().nth(2).unwrap().ends_with(";-1;'=1+1"), "{table:.200}");
}
