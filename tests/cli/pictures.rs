//! `show --output`, `run --record`, `diagram` and `convert`.

use crate::Sandbox;

const FIELD: (&str, &str) = ("field.ter", "3\n1\n>#*\n0\n40\n0\n");
const BLOCKS: &str = r#"<?xml version="1.0" ?><SCRATCHPROGRAM><METHOD NAME="main" TYPE="VOID" OPENED="T">
    <ROOTELEMENT><RENDERABLE NAME="linksUm" TYPE="VOID"/></ROOTELEMENT></METHOD></SCRATCHPROGRAM>"#;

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

#[test]
fn a_diagram_is_of_all_methods_of_one_or_of_the_classes() {
    let sandbox = Sandbox::with(&[("A.ham", "void main() { dreh(); } void dreh() { linksUm(); }")]);
    let drawn = |options: &str| {
        assert_eq!(sandbox.hamster(&format!("diagram A.ham --output a.svg{options}")).status, 0);
        ["void main()", "linksUm()", "dreh(): void"].map(|words| sandbox.read("a.svg").contains(words))
    };
    assert_eq!(drawn(""), [true, true, false]);
    assert_eq!(drawn(" --method dreh"), [false, true, false]);
    assert_eq!(drawn(" --of classes"), [false, false, true]);
}

#[test]
fn converting_gives_java_and_never_overwrites_the_picture() {
    let sandbox = Sandbox::with(&[("A.ham", BLOCKS)]);
    assert_eq!(sandbox.hamster("convert A.ham --output B.ham").status, 0);
    assert_eq!(sandbox.read("B.ham"), "/*imperative program*/void main() {\n    linksUm();\n}\n");
    assert_eq!(sandbox.hamster("convert A.ham --output A.ham").status, 2);
    assert_eq!(sandbox.read("A.ham"), BLOCKS);
}

#[test]
fn a_report_shows_blocks_as_java_and_damaged_ones_not_at_all() {
    let sandbox = Sandbox::with(&[("anna.ham", BLOCKS), ("ben.ham", &BLOCKS[..100])]);
    assert_eq!(sandbox.hamster("test snail anna.ham ben.ham --html report.html").status, 1);
    let report = sandbox.read("report.html");
    assert!(report.contains("linksUm") && !report.contains("SCRATCHPROGRAM"));
}
