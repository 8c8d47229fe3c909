//! Which loops are proved endless, and which never may be.

use crate::run::history::tests::compiled;
use crate::run::{Outcome, Report, Run};
use crate::territory::Territory;

const MOST_STEPS: u64 = 3_000_000;

fn run(members: &str, statements: &str) -> Report {
    let program = compiled(&format!("import java.util.*; {members} void main() {{\n{statements}\n}}"));
    let input = "1\n".repeat(20_000);
    Run::on(Territory::default()).max_steps(MOST_STEPS).max_actions(2000).input(input.as_bytes()).program(&program)
}

#[test]
fn a_silent_loop_ends_the_run_at_once_and_is_named() {
    let waiting = "Thread main = Thread.currentThread(); new Thread(() -> { try { main.join(); } catch (InterruptedException e) { } }).start();";
    let cases = [
        ("", "vor();\nwhile (vornFrei()) { }", 3),
        ("", "int i = 0;\ndo { i = (i + 1) % 50; } while (i < 50);", 3),
        ("", "while (vornFrei()) {\nList<String> ways = new ArrayList<>();\nways.add(\"way \" + ways.size());\n}", 2),
        ("", "linksUm();\nwhile (true) {\ntry { vor(); } catch (MauerDaException e) { }\n}", 3),
        // The proof begins while the thread sleeps.
        ("", "while (vornFrei())\ntry { Thread.sleep(100); } catch (InterruptedException e) { }", 2),
        // Neither the loops that end nor those that are never got back to are to blame.
        ("", "while (true) {\nfor (int i = 0; i < 100; i++) { }\n}", 2),
        ("void spin() { while (maulLeer()); }", "for (int i = 0; i < 3; i++)\nspin();", 1),
        ("", &format!("{waiting}\nwhile (maulLeer()) {{ }}"), 3),
    ];
    for (members, statements, line) in cases {
        let report = run(members, statements);
        assert_eq!((report.outcome, report.endless.map(|it| it.line)), (Outcome::Limit, Some(line)), "{statements}");
        assert!(report.steps < MOST_STEPS, "{statements}");
    }
}

#[test]
fn what_comes_before_the_silence_still_happens() {
    let report = run("", "for (int i = 0; true; i = Math.min(i + 1, 12000)) if (i % 1000 == 999) vor();");
    assert_eq!((report.actions, report.endless.is_some(), report.steps < MOST_STEPS), (12, true, true));
}

#[test]
fn a_loop_that_acts_is_named_and_goes_on_to_its_limit() {
    let report = run("void walk() { while (vornFrei()) vor(); }", "while (!kornDa()) {\nwalk();\nlinksUm();\n}");
    assert_eq!((report.actions, report.endless.as_ref().map(|it| it.line)), (2000, Some(2)));
    assert_eq!(report.explanation().unwrap().diagnostic.code(), "action-limit");
}

#[test]
fn a_loop_that_could_end_is_never_accused() {
    let sleeper = "Thread other = new Thread(() -> { try { Thread.sleep(100000); } catch (InterruptedException e) { } done = true; }); other.start();";
    let cases = [
        "while (Math.random() > 1e-12) { }",
        "while (new Random().nextLong() != 0) { }",
        "while (new Object().hashCode() != 5) { }",
        "while (System.currentTimeMillis() / 100000000000L < 1000) { }",
        "while (liesZahl(\"\") == 1) { }",
        "while (++counts[0] > 0) { }",
        "while (++total > 0) { }",
        // These numbers look like references to objects that are all alike.
        "for (int i = 0; i < 3000; i++) new Object(); for (int i = 0x50000000 - 30000; i > 0; i += 1) { }",
        "Object chain = null; while (true) chain = new Object[] { chain };",
        &format!("{sleeper} while (!done) {{ }}"),
        "new Thread(() -> { while (++total > 0) { } done = true; }).start(); while (!done) { }",
    ];
    for statements in cases {
        let report = run("volatile boolean done; long total; int[] counts = new int[1];", statements);
        assert!(report.endless.is_none() && report.steps > 100_000, "{statements}: {}", report.steps);
    }
}
