//! The Java that a pupil gets to read.

use super::samples::{automaton, blocks, flowchart};
use super::{compile, converted, run};
use crate::Outcome;

/// The body of `main` on one line.
fn main_of(chart: &str) -> String {
    let java =
        converted(&flowchart(&format!("main(Start(1) {chart})"))).split_whitespace().collect::<Vec<_>>().join(" ");
    java.split_once("void main() { ").unwrap().1.strip_suffix(" }").unwrap().to_owned()
}

#[test]
fn arrows_that_nest_become_if_and_while() {
    for (chart, java) in [
        ("vornFrei(2; 3) vor(1) Stop", "while (vornFrei()) { vor(); }"),
        ("vor(2) kornDa(3; 1) nimm(4) Stop", "do { vor(); } while (!kornDa()); nimm();"),
        ("kornDa(2; 3) nimm(4) gib(4) vor(5) Stop", "if (kornDa()) { nimm(); } else { gib(); } vor();"),
        ("kornDa(3; 2) gib(3) vor(4) Stop", "if (!kornDa()) { gib(); } vor();"),
        (
            "vornFrei(2; 5) kornDa(3; 4) nimm(2) vor(1) Stop",
            "while (vornFrei()) { while (kornDa()) { nimm(); } vor(); }",
        ),
        ("vornFrei(2; 4) kornDa(4; 3) vor(1) gib(5) Stop", "while (vornFrei() && !kornDa()) { vor(); } gib();"),
        ("kornDa(3; 2) maulLeer(3; 4) vor(5) gib(5) Stop", "if (kornDa() || maulLeer()) { vor(); } else { gib(); }"),
        ("kornDa(2; 1) nimm(1)", "while (true) { if (kornDa()) { nimm(); } }"),
        ("kornDa(2; 4) vornFrei(3; 4) vor(2) gib(5) Stop", "if (kornDa()) { while (vornFrei()) { vor(); } } gib();"),
        (
            "vor(2) kornDa(4; 3) linksUm(1) nimm(5) Stop",
            "while (true) { vor(); if (kornDa()) { break; } linksUm(); } nimm();",
        ),
        (
            "kornDa(2; 3) nimm(6) vornFrei(4; 5) vor(6) linksUm(6) Stop",
            "if (kornDa()) { nimm(); } else if (vornFrei()) { vor(); } else { linksUm(); }",
        ),
    ] {
        assert_eq!(main_of(chart), java, "{chart}");
    }
}

#[test]
fn only_a_loop_with_two_entries_needs_a_switch() {
    assert!(main_of("kornDa(2; 3) nimm(3) vor(4) vornFrei(2; 5) Stop").contains("switch (schritt)"));
}

#[test]
fn the_java_reads_well() {
    let pictures = [
        blocks(
            "main(solange(und(frei?; nicht(kornDa)); vor) fallsSonst(kornDa; nimm; falls(; wait)) solange(; ) gib)
            wait(returnB(frei?)) frei?(tueSolange(maulLeer; linksUm))",
        ),
        automaton("hin(hin(vornFrei; vor) her(nicht(vornFrei); linksUm linksUm)) her!(her(vornFrei; vor))", true),
        automaton("a(a(vornFrei; vor; wahr; linksUm) b(kornDa; nimm)) b()", false),
    ];
    insta::assert_snapshot!(pictures.map(|picture| converted(&picture)).join("\n"));
}

#[test]
fn text_in_names_and_comments_stays_text() {
    let file = automaton("a!()", true).replace(r#""a""#, r#""&quot;\u0022&#10;""#);
    let file = file.replace("</FSM>", "<comment>\\u000a vor(); {&#13;*/ vor();</comment></FSM>");
    for text in [&file, &converted(&file)] {
        let report = run(&compile(text).unwrap(), "2\n1\n> \n0\n0\n");
        assert_eq!((report.outcome, report.actions), (Outcome::Finished, 0));
    }
}

#[test]
fn a_method_may_have_any_name() {
    let inherited = "run start stop join wait notify toString clone getName getReihe isAlive yield interrupt move";
    let names = format!("{inherited} if _ 1 a-b a_b größer groesser Program schreib");
    let each = |form: fn(&str) -> String| String::from_iter(names.split(' ').map(form));
    let file =
        blocks(&format!("main({}) {}", each(|name| format!("{name} ")), each(|name| format!("{name}(linksUm) "))));
    for text in [&file, &converted(&file)] {
        assert_eq!(run(&compile(text).unwrap(), "1\n1\n>\n0\n0\n").actions, names.split(' ').count() as u64);
    }
}
