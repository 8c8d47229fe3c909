//! `show --output` and `run --record`.

use crate::Sandbox;

const FIELD: (&str, &str) = ("field.ter", "3\n1\n>#*\n0\n40\n0\n");

#[test]
fn the_name_of_the_output_chooses_the_format() {
    let sandbox = Sandbox::with(&[FIELD]);
    assert_eq!(sandbox.hamster("show field.ter --output a.PNG").status, 0);
    assert!(std::fs::read(sandbox.path("a.PNG")).unwrap().starts_with(b"\x89PNG"));
    assert_eq!(sandbox.hamster("show field.ter --output a.svg").status, 0);
    assert!(sandbox.read("a.svg").contains(">40<"));
}

#[test]
fn another_format_is_refused_and_overwrites_nothing() {
    let sandbox = Sandbox::with(&[FIELD]);
    for (command, ending) in [("show field.ter --output", "`.png` or `.svg`"), ("run queens --record", "`.gif`")] {
        let answer = sandbox.hamster(&format!("{command} field.ter"));
        assert!(answer.status == 2 && answer.stderr.contains(ending), "{answer:?}");
        assert_eq!(sandbox.read("field.ter"), FIELD.1);
    }
}

#[test]
fn recording_gives_a_gif_and_leaves_the_result_alone() {
    let sandbox = Sandbox::with(&[]);
    let recorded = sandbox.hamster("run queens --json --max-actions 20 --record run.gif");
    assert_eq!(recorded.json(), sandbox.hamster("run queens --json --max-actions 20").json());
    assert!(std::fs::read(sandbox.path("run.gif")).unwrap().starts_with(b"GIF89a"));
}
