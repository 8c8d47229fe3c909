//! Languages, help, colour, pipes and control characters.

use std::process::Stdio;

use crate::{Answer, Sandbox};

const FIELD: (&str, &str) = ("field.ter", "2\n1\n>*\n0\n12\n1\n");

#[test]
fn show_draws_a_territory_and_refuses_a_broken_one() {
    let sandbox = Sandbox::with(&[FIELD, ("broken.ter", "2\n1\n>x\n0\n0\n")]);
    assert!(sandbox.hamster("show field.ter").stdout.contains("0 │ >  12 │"));
    for (file, cause) in [("broken.ter", "broken.ter:3:2"), ("field", "Did you mean `field.ter`?"), (".", "folder")] {
        let answer = sandbox.hamster(&format!("show {file}"));
        assert!(answer.status == 2 && answer.stdout.is_empty() && answer.stderr.contains(cause), "{answer:?}");
    }
}

#[test]
fn the_language_is_the_systems_unless_it_is_given() {
    let sandbox = Sandbox::with(&[FIELD]);
    let in_german_system = |arguments| Answer::of(sandbox.command(arguments).env("LC_ALL", "de_DE.UTF-8")).stdout;
    assert!(in_german_system("show field.ter").contains("Der Hamster steht"));
    assert!(in_german_system("--lang=en show field.ter").contains("The hamster stands"));
    assert!(sandbox.hamster("show field.ter --lang de").stdout.contains("Der Hamster steht"));
}

#[test]
fn every_command_has_help_with_examples_in_both_languages() {
    let sandbox = Sandbox::with(&[]);
    let overview = sandbox.hamster("--help").stdout;
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names: Vec<_> = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(names.contains(&"run"));
    for name in names.into_iter().filter(|name| *name != "help") {
        assert!(sandbox.hamster(&format!("{name} --help")).stdout.contains("Examples:"), "{name}");
        let german = sandbox.hamster(&format!("--lang de {name} --help")).stdout;
        assert!(german.contains("Beispiele:"), "{german}");
        for english in ["Usage", "Options:", "[OPTIONS]", "Print ", "default:"] {
            assert!(!german.contains(english), "{german}");
        }
    }
}

#[test]
fn a_wrong_command_line_is_refused_in_the_users_language() {
    let sandbox = Sandbox::with(&[]);
    let cases = [
        ("shwo", "Meinst du `show`?"),
        ("run", "Es fehlt: <PROGRAMM>"),
        ("run a.ham --seed x", "`x` ist kein gültiger Wert"),
        ("run a.ham --jsno", "Meinst du `--json`?"),
    ];
    for (arguments, complaint) in cases {
        let answer = sandbox.hamster(&format!("--lang de {arguments}"));
        assert!(answer.status == 2 && answer.stderr.contains(complaint), "{answer:?}");
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let program = r#"void main() { schreib("\u001b[2J"); System.out.print("\u009b1m"); liesZahl("\u0007"); throw new Error("\u001b]0;"); }"#;
    let sandbox =
        Sandbox::with(&[("a.ham", program), ("b.ham", "void main() { \x1b[31m }"), ("c.ter", "1\n1\n\x1b\n")]);
    for arguments in ["run a.ham", "run a.ham --json", "check b.ham", "show c.ter", "show \x1b[0m", "--\x1b[0m"] {
        let Answer { stdout, stderr, .. } = sandbox.hamster_with_input(arguments, "\x1b\n");
        assert!(!(stdout + &stderr).contains(|sign: char| sign.is_control() && sign != '\n'), "{arguments:?}");
    }
    assert!(sandbox.hamster("run a.ham").stdout.starts_with("␛[2J\n"));
    assert_eq!(sandbox.hamster("run a.ham --json").json()["stdout"], "\u{9b}1m");
}

#[test]
fn a_closed_pipe_is_no_error_and_loses_no_file() {
    let program = ("a.ham", "void main() { for (int i = 0; i < 99999; i++) schreib(\"line\"); vor(); }");
    let sandbox = Sandbox::with(&[program, ("row.ter", "2\n1\n> \n0\n0\n")]);
    let mut child = sandbox
        .command("run a.ham row.ter --save end.ter")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), b"".as_slice()));
    assert!(sandbox.read("end.ter").starts_with("2\n1\n >"));
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_is_lost_is_an_error() {
    let sandbox = Sandbox::with(&[FIELD]);
    let answer = Answer::of(sandbox.command("show field.ter").stdout(std::fs::File::create("/dev/full").unwrap()));
    assert!(answer.status == 2 && answer.stderr.contains("full"), "{answer:?}");
}

#[test]
fn logging_is_off_until_it_is_asked_for() {
    let sandbox = Sandbox::with(&[("a.ham", "void main() {}"), FIELD]);
    assert_eq!(sandbox.hamster("run a.ham field.ter").stderr, "");
    assert!(sandbox.hamster("run a.ham -v").stderr.contains("DEBUG"));
    assert!(Answer::of(sandbox.command("run a.ham").env("RUST_LOG", "debug")).stderr.contains("DEBUG"));
}
