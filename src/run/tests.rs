//! How runs are explained, and that Rust and Java programs agree.

use std::path::Path;

use proptest::prelude::*;

use super::*;
use crate::diagnostic::{Diagnostic, Language};
use crate::source::MemoryFiles;
use crate::territory::Action;
use crate::territory::tests::{any_actions, any_territory, seeded};

const CORRIDOR: &str = "3\n1\n> #\n0\n0\n";
const OBJECTS: &str = "/*object-oriented program*/";

fn compile(name: &str, source: impl Into<Vec<u8>>) -> Result<Program, Vec<Diagnostic>> {
    let mut files = MemoryFiles::default();
    files.insert(name, source);
    Program::compile(Path::new(name), &[], &files)
}

fn run_file(name: &str, source: &str, ter: &str) -> Report {
    let territory = ter.parse().unwrap();
    match compile(name, source) {
        Ok(program) => {
            Run::on(territory).input("two\n".as_bytes()).max_actions(50).max_steps(5_000_000).program(&program)
        }
        Err(diagnostics) => Report::not_started(territory, diagnostics),
    }
}

fn run(source: &str) -> Report {
    run_file("Test.ham", source, CORRIDOR)
}

fn main_with(statements: &str) -> String {
    format!("void main() {{\n    {}\n}}\n", statements.replace('\n', "\n    "))
}

fn failing_runs() -> Vec<Report> {
    let statements = [
        "nimm();",
        "linksUm();\ngib();",
        "String name = null;\nschreib(name.trim());",
        "int[] counts = new int[3];\nfor (int i = 0; i <= counts.length; i++) counts[i] = i;",
        "\"\".charAt(0);",
        "int rows = 0;\nschreib(\"\" + 12 % rows);",
        "int[] huge = new int[2000000000];",
        "Integer.parseInt(\"1 \");",
        "try { vor(); vor(); } catch (MauerDaException e) {\n    throw new IllegalStateException(\"stuck\", e);\n}",
        "while (vornFrei()) {\n    schreib(\"\".repeat(0));\n}",
        "while (!kornDa()) {\n    linksUm();\n}",
        "while (vornFrei());\n{\n    vor();\n}",
        "while (vornFrei()) {\n    if (kornDa()) vor();\n}",
        "for (long count = 0; count >= 0; count++) {\n    kornDa();\n}",
        "Double.parseDouble(\"1,75\");",
        "Integer.valueOf(\"1,75\");",
        "new java.util.Scanner(\"2.5 äöü\").nextDouble();",
        "var in = new java.util.Scanner(System.in);\nin.close();\nin.next();",
        "new java.util.Scanner(System.in).close();\nnew java.util.Scanner(System.in).nextInt();",
        "liesZahl(\"first?\");\nliesZahl(\"second?\");",
        "new Thread(() -> {\n    throw new RuntimeException();\n}, \"helper\").start();",
        "java.util.concurrent.Executors.newFixedThreadPool(1).execute(() -> linksUm());",
        "Object signal = new Object();\nsynchronized (signal) {\n    try { signal.wait(); } catch (InterruptedException e) {}\n}",
    ];
    let with_objects = [
        "new Hamster().vor();",
        "new Hamster(0, 2, Hamster.OST, 0);",
        "Hamster paul = new Hamster(0, 0, Hamster.WEST, 0);\npaul.vor();",
    ];
    let programs = [
        "void main() {\n    walk(3);\n}\nvoid walk(int depth) {\n    if (depth > 0) walk(depth - 1);\n    vor();\n}",
        "void main() {\n    ping();\n}\nvoid ping() {\n    pong();\n}\nvoid pong() {\n    ping();\n}",
        "/*class*/class Helper {}",
        "/*object-oriented program*/
Object left = new Object(), right = new Object();
void take(Object first, Object second) {
    synchronized (first) {
        try { Thread.sleep(10); } catch (InterruptedException e) {}
        synchronized (second) {}
    }
}
void main() {
    new Thread(() -> take(right, left)).start();
    take(left, right);
}",
        "/*object-oriented program*/
class Store {}
void carry(Store from, Store to) {
    synchronized (from) {
        try { Thread.sleep(10); } catch (InterruptedException e) {}
        synchronized (to) {}
    }
}
void main() {
    Store[] stores = { new Store(), new Store() };
    new Thread(() -> carry(stores[1], stores[0])).start();
    carry(stores[0], stores[1]);
}",
    ];
    let sources = statements.map(main_with).into_iter();
    let sources = sources.chain(with_objects.map(|each| format!("{OBJECTS}{}", main_with(each))));
    let mut reports: Vec<_> = sources.chain(programs.map(str::to_owned)).map(|source| run(&source)).collect();
    reports.push(run_file("Test.ham", &main_with("gib();"), "1\n1\n>\n2147483647\n1\n"));
    reports.push(Run::on(CORRIDOR.parse().unwrap()).try_rust(|_| "x".parse::<i32>().map(drop)).0);
    reports.push(run_file("field.ter", CORRIDOR, CORRIDOR));
    reports
}

/// Each fixed limit takes many steps to reach.
fn runs_into_fixed_limits() -> Vec<Report> {
    let loops = [
        "String page = \"x\".repeat(100000);\nwhile (true) schreib(page);",
        "while (true) new Hamster(0, 0, Hamster.OST, 0);",
        "while (true) new Thread(() -> {\n    try { Thread.sleep(1000000); } catch (InterruptedException e) {}\n}).start();",
    ];
    let run = |each| Run::on(CORRIDOR.parse().unwrap()).program(&compile("Test.ham", main_with(each)).unwrap());
    loops.map(run).into()
}

#[test]
fn each_message_with_its_source() {
    let without_source = vec![
        internal_error("a detail").about("Test.ham"),
        messages::start_on_wall("(0, 2)").about("main.rs"),
        BuiltIn::misspelt(Path::new("Queen")).unwrap(),
    ];
    let others = vec![Report::not_started(Territory::default(), without_source)];
    let reports = [failing_runs(), runs_into_fixed_limits(), others].concat();
    let both = |report: &Report| [Language::German, Language::English].map(|language| report.render(language));
    let all =
        reports.iter().flat_map(both).collect::<Vec<_>>().join("\n\n").replace(env!("CARGO_PKG_VERSION"), "VERSION");
    for name in messages::NAMES {
        assert!(all.contains(&format!("[{}]", name.replace('_', "-"))), "no case shows {name}");
    }
    insta::assert_snapshot!(all);
}

#[test]
fn a_long_chain_of_calls_is_cut_in_the_middle() {
    let methods: String = (0..100).map(|each| format!("void m{each}() {{ m{}(); }}\n", each + 1)).collect();
    let details = run(&format!("{methods}void m100() {{ gib(); }} void main() {{ m0(); }}"))
        .explanation()
        .unwrap()
        .details(Language::English);
    assert!(details.contains("main()") && details.contains("m100()") && details.lines().count() < 25, "{details}");
}

#[test]
fn an_exception_in_another_thread_does_not_change_the_outcome() {
    let report = run(&main_with("for (int i = 0; i < 7; i++) new Thread(() -> gib()).start();"));
    assert_eq!(
        (report.outcome, report.thread_exceptions.len(), report.exception.is_none()),
        (Outcome::Finished, 7, true)
    );
    assert!(report.render(Language::English).contains("7 threads ended with an error"));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn rust_and_java_give_the_same_result(territory in any_territory(), actions in any_actions(), most in 0..20_u64) {
        let source = main_with(&actions.iter().map(|action| format!("{}();\n", action.name())).collect::<String>());
        let (mut java_trace, mut rust_trace) = (Vec::new(), Vec::new());
        let java = Run::on(territory.clone()).max_actions(most).trace(&mut java_trace).program(&compile("Test.ham", source).unwrap());
        let rust = Run::on(territory).max_actions(most).trace(&mut rust_trace).rust(|hamster| {
            actions.iter().try_for_each(|action| match action {
                Action::Vor => hamster.vor(),
                Action::LinksUm => hamster.links_um(),
                Action::Nimm => hamster.nimm(),
                Action::Gib => hamster.gib(),
            })
        });
        let essence = |report: Report| (report.outcome, report.actions, report.territory, report.exception.map(|each| each.class));
        prop_assert_eq!((essence(java), java_trace), (essence(rust), rust_trace));
    }

    #[test]
    fn arbitrary_bytes_as_a_program_never_panic(bytes in prop::collection::vec(any::<u8>(), 0..300)) {
        let diagnostics = compile("Test.ham", bytes).unwrap_err();
        prop_assert!(Report::not_started(Territory::default(), diagnostics).render(Language::German).contains("Test.ham"));
    }
}
