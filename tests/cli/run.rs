//! `hamster run` and `hamster check`.

use serde_json::json;

use crate::Sandbox;

const WALK: (&str, &str) = ("Walk.ham", "void main() {\n  schreib(\"go\");\n  while (true)\n    vor();\n}\n");
const CORRIDOR: (&str, &str) = ("Walk.ter", "4\n1\n>\n0\n0\n");

#[test]
fn json_holds_the_whole_result_and_stands_alone() {
    let answer = Sandbox::with(&[WALK, CORRIDOR]).hamster("run Walk.ham --json");
    let mut result = answer.json();
    assert!(result["exception"]["message"].take().as_str().unwrap().contains("wall"));
    let expected = json!({
        "outcome": "exception",
        "actions": 3,
        "territory": "4\n1\n   >\n0\n0\n",
        "hamsters": [{"row": 0, "column": 3, "direction": "east", "grains": 0}],
        "written": ["go"],
        "stdout": "",
        "exception": {"class": "MauerDaException", "message": null, "file": "Walk.ham", "line": 4, "thread": "main"},
        "errors": [],
        "warnings": [],
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(result[field], *value, "{field}");
    }
    assert_eq!((answer.status, answer.stderr.as_str()), (1, ""));
}

#[test]
fn a_run_shows_its_output_then_the_territory_and_a_summary() {
    let answer = Sandbox::with(&[WALK, CORRIDOR]).hamster("run Walk.ham");
    insta::assert_snapshot!(answer.stdout + &answer.stderr);
}

#[test]
fn the_territory_is_the_given_one_else_the_one_beside_else_the_empty_one() {
    let sandbox = Sandbox::with(&[WALK, CORRIDOR, ("Alone.ham", WALK.1), ("short.ter", "2\n1\n>\n0\n0\n")]);
    for (files, actions) in [("Walk.ham short.ter", 1), ("Walk.ham", 3), ("Alone.ham", 13)] {
        assert_eq!(sandbox.hamster(&format!("run {files} --json")).json()["actions"], actions);
    }
}

#[test]
fn a_run_says_which_territory_it_took_and_names_the_only_other() {
    let first_line = |files: &[_], arguments| {
        Sandbox::with(files).hamster(arguments).stderr.lines().next().unwrap_or_default().to_owned()
    };
    let (field, meadow) = (("field.ter", CORRIDOR.1), ("meadow.ter", CORRIDOR.1));
    let empty = "Territory: the empty one, since there is no `Walk.ter`.";
    assert!(first_line(&[WALK, CORRIDOR, field], "run Walk.ham").ends_with("Walk.ter`"));
    assert_eq!(first_line(&[WALK, field, meadow], "run Walk.ham"), empty);
    let offer = first_line(&[WALK, field], "run Walk.ham");
    assert!(offer.starts_with(empty) && offer.contains("field.ter`; name it after `Walk.ham`"), "{offer}");
    assert!(!first_line(&[WALK, field], "run Walk.ham field.ter").contains("Territory"));
}

#[test]
fn save_and_trace_are_written_even_when_a_limit_ends_the_run() {
    let sandbox = Sandbox::with(&[WALK, CORRIDOR]);
    let answer = sandbox.hamster("run Walk.ham --max-actions 2 --save end.ter --trace trace.txt --json");
    assert_eq!((answer.status, &answer.json()["outcome"]), (1, &json!("limit")));
    assert_eq!(sandbox.read("end.ter"), "4\n1\n  > \n0\n0\n");
    assert_eq!(sandbox.read("trace.txt"), "0 vor\n0 vor\n");
}

#[cfg(unix)]
#[test]
fn a_trace_shares_a_redirected_standard_output() {
    let sandbox = Sandbox::with(&[WALK, CORRIDOR]);
    let redirected = std::fs::File::create(sandbox.path("out.txt")).unwrap();
    sandbox.command("run Walk.ham --trace /dev/stdout").stdout(redirected).output().unwrap();
    let output = sandbox.read("out.txt");
    assert!(output.starts_with("go\n0 vor\n0 vor\n0 vor\n") && output.contains("after 3 actions"), "{output}");
}

#[test]
fn swapped_files_get_the_right_order() {
    let answer = Sandbox::with(&[WALK, CORRIDOR]).hamster("run Walk.ter Walk.ham");
    assert!(answer.status == 2 && answer.stderr.contains("hamster run PROGRAM.ham TERRITORY.ter"), "{answer:?}");
}

#[test]
fn a_file_that_cannot_or_must_not_be_written_is_refused_before_the_run() {
    let sandbox = Sandbox::with(&[WALK, CORRIDOR]);
    for option in ["--save no/end.ter", "--trace no/trace", "--save Walk.ham", "--trace ./Walk.ter", "--classpath no"] {
        let answer = sandbox.hamster(&format!("run Walk.ham {option}"));
        assert!(answer.status == 2 && answer.stdout.is_empty(), "{option}: {answer:?}");
    }
    assert_eq!([sandbox.read("Walk.ham"), sandbox.read("Walk.ter")], [WALK.1, CORRIDOR.1]);
}

#[test]
fn what_cannot_start_has_an_outcome_a_message_and_status_2() {
    let sandbox = Sandbox::with(&[
        WALK,
        ("Slip.ham", "void main() { vor() }"),
        ("Snake.ham", "/*python program*/vor()"),
        ("Helper.ham", "/*class*/class Helper {}"),
        ("broken.ter", "2\n"),
        ("kept.ter", "kept"),
    ]);
    let cases = [
        ("Slip.ham", "compile-error"),
        ("Missing.ham", "compile-error"),
        ("quens", "compile-error"),
        ("Helper.ham", "compile-error"),
        ("Snake.ham", "unsupported"),
        ("Walk.ham broken.ter", "bad-territory"),
        ("Walk.ham missing.ter", "bad-territory"),
    ];
    for (files, outcome) in cases {
        let answer = sandbox.hamster(&format!("run {files} --json --save kept.ter"));
        let result = answer.json();
        assert_eq!((answer.status, &result["outcome"]), (2, &json!(outcome)), "{files}");
        let plain = sandbox.hamster(&format!("run {files}"));
        assert!(plain.status == 2 && plain.stderr.contains(result["errors"][0]["message"].as_str().unwrap()));
    }
    assert_eq!(sandbox.read("kept.ter"), "kept");
}

#[test]
fn input_comes_from_standard_input() {
    let sandbox = Sandbox::with(&[("a.ham", "void main() { while (true) schreib(\"\" + liesZahl(\"n?\")); }")]);
    let result = sandbox.hamster_with_input("run a.ham --json", " 4 \r\nfour\n").json();
    assert_eq!((&result["outcome"], &result["written"]), (&json!("no-input"), &json!(["4", "0"])));
    assert_eq!(result["warnings"][0]["code"], "input-is-no-number");
}

#[test]
fn a_drawn_seed_is_shown_only_if_it_was_used_and_repeats_the_run() {
    let sandbox = Sandbox::with(&[("a.ham", "void main() { schreib(\"\" + Math.random()); }"), WALK]);
    let first = sandbox.hamster("run a.ham --json").json();
    assert_eq!(sandbox.hamster(&format!("run a.ham --json --seed {}", first["seed"])).json(), first);
    assert!(sandbox.hamster("run a.ham").stdout.contains("--seed"));
    assert!(!sandbox.hamster("run Walk.ham").stdout.contains("--seed"));
}

#[test]
fn classes_are_also_found_on_the_classpath() {
    let helper = "/*class*/class Helper { static int answer() { return 42; } }";
    let sandbox =
        Sandbox::with(&[("a/a.ham", "void main() { schreib(\"\" + Helper.answer()); }"), ("lib/Helper.ham", helper)]);
    assert_eq!(sandbox.hamster("run a/a.ham").status, 2);
    assert_eq!(sandbox.hamster("run a/a.ham --classpath lib --json").json()["written"], json!(["42"]));
    assert_eq!(sandbox.hamster("check a/a.ham lib/Helper.ham --classpath lib").status, 0);
}

#[test]
fn check_reports_on_every_file_and_runs_none() {
    let sandbox = Sandbox::with(&[WALK, CORRIDOR, ("Slip.ham", "void main() { vor() }")]);
    let answer = sandbox.hamster("check Slip.ham Walk.ham Walk.ter");
    assert_eq!(answer.stdout, "Slip.ham: 1 error\nWalk.ham: no errors\nWalk.ter: no errors\n");
    assert!(answer.status == 2 && answer.stderr.contains("Slip.ham:1:"), "{answer:?}");

    let files = &sandbox.hamster("check Slip.ham Walk.ham --json").json()["files"];
    assert_eq!((&files[0]["errors"][0]["line"], &files[1]["errors"]), (&json!(1), &json!([])));
}
