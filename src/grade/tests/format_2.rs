//! What format 2 adds. Each exercise is tried as the teacher has it and as a pack.

use super::*;

const OO: &str = "/*object-oriented program*/";

fn files_2(solution: &str, settings: &str, more: &[(&str, &str)]) -> MemoryFiles {
    let settings = format!("format = 2\n{settings}");
    files_with("", &[&[("exercise.toml", &*settings), ("solution.ham", solution)], more].concat())
}

fn packed(files: &MemoryFiles) -> Exercise {
    Exercise::load(Path::new(""), &pack(&load(files).unwrap(), files).unwrap()).unwrap()
}

#[track_caller]
fn assert_both(solution: &str, settings: &str, expectations: &[(&str, &str)]) {
    let files = files_2(solution, settings, &[]);
    for exercise in [load(&files).unwrap(), packed(&files)] {
        assert_verdicts(&exercise, &[&[(solution, "passed")], expectations].concat());
    }
}

fn main_with(code: &str) -> String {
    format!("{OO}void main() {{ {code} }}")
}

#[test]
fn further_hamsters_count_in_any_order() {
    let two = |one: &str, other: &str| main_with(&format!("new Hamster(0, {one}); new Hamster(0, {other});"));
    let (swapped, turned) = (two("2, 1, 5", "1, 1, 0"), two("1, 3, 0", "2, 1, 5"));
    assert_both(
        &two("1, 1, 0", "2, 1, 5"),
        "compare = 'hamsters'",
        &[
            (&swapped, "passed"),
            (&turned, "passed"),
            (&two("1, 1, 0", "1, 1, 0"), "wrong-result: No further hamster stands on tile (0, 2) with 5 grains"),
            ("void main() {}", "wrong-result: Further hamsters: 0 instead of 2"),
        ],
    );
    assert_both(&swapped, "compare = ['hamsters', 'direction']", &[(&turned, "wrong-result: No further")]);
}

#[test]
fn a_path_has_to_be_walked() {
    let there_and_back = |steps: &str| format!("void main() {{ {steps} linksUm(); linksUm(); {steps} }}");
    assert_both(
        &there_and_back("vor(); vor();"),
        "compare = ['position', 'visited']",
        &[
            (&there_and_back("vor(); vor(); vor();"), "passed"),
            (&there_and_back("vor();"), "wrong-result: Tile (0, 2) is never entered."),
            (&main_with("new Hamster(0, 1, 0, 0); new Hamster(0, 2, 0, 0);"), "wrong-result"),
        ],
    );
}

#[test]
fn words_and_numbers_overlook_the_rest() {
    let says = |text: &str| format!("void main() {{ schreib(\"{text}\"); }}");
    let wrong = "wrong-result: The output says `Größe: 3.6` instead of `Größe: 3.5`.";
    assert_both(
        &says("Größe: 3.5"),
        "compare = 'words'",
        &[(&says("GRÖSSE\\n:3.5 "), "passed"), (&says("Größe: 3.6"), wrong)],
    );
    let lacks = "wrong-result: The output lacks number 2: -2.";
    assert_both(
        &says("0.1 und -2"),
        "compare = 'numbers'",
        &[(&says("a=0,10 b=-2.0"), "passed"), (&says("0.1"), lacks)],
    );
}

#[test]
fn the_result_of_any_solution_is_right_but_no_mixture() {
    let other = ("other.ham", "void main() { vor(); vor(); }");
    let files = files_2("void main() { vor(); nimm(); }", "solution = ['solution.ham', 'other.ham']", &[other]);
    for exercise in [load(&files).unwrap(), packed(&files)] {
        let mixture = "void main() { vor(); nimm(); vor(); }";
        assert_verdicts(
            &exercise,
            &[(other.1, "passed"), ("void main() { vor(); nimm(); }", "passed"), (mixture, "wrong")],
        );
    }
}

#[test]
fn a_call_compares_values_by_content() {
    let model = "double[] f(int n) { return new double[] {n, 1.0 / n}; }";
    assert_both(
        model,
        "call = 'int n = 0; while (n < 3) { n++; } f(n);'",
        &[
            ("double[] F(long n) { return new double[] {n, 0.3333333333}; } void main() { vor(); main(); }", "passed"),
            ("Object f(int n) { return java.util.List.of(3, 1.0 / 3); }", "passed"),
            (
                "int[] f(int n) { return new int[] {n, 1 / n}; }",
                "wrong-result: The call gives `[3, 0]` instead of `[3.0, 0.33",
            ),
            ("double[] f(int n) { System.exit(0); return null; }", "wrong-result: The call ends without"),
            ("double[] f(int n) { return f(n / 0); }", "exception"),
            ("void main() {}", "compile-error: The call `int n = 0;"),
            ("double[] f(int n) { return null; ", "compile-error: "),
        ],
    );
    let sum = "import java.util.*; Map<String, Integer> f(List<String> all) { return new TreeMap<>(Map.of(\"q\", all.size(), \"b\", 0)); }";
    let unordered = "Object f(java.util.List<String> all) { var map = new java.util.LinkedHashMap<String, Long>(); map.put(\"q\", 1L); map.put(\"b\", 0L); return map; }";
    assert_both(sum, "call = 'f(List.of(\"a\"))'", &[(unordered, "passed")]);
}

#[test]
fn a_call_may_throw_or_have_no_value() {
    let throwing = |class: &str| format!("int f() throws Exception {{ throw new {class}(\"no\"); }}");
    assert_both(
        &throwing("IllegalArgumentException"),
        "call = 'f()'",
        &[
            (&throwing("Exception"), "wrong-result: The call throws `Exception` instead of `IllegalArgumentException`"),
            ("int f() { return 0; }", "wrong-result: The call should throw"),
        ],
    );
    assert_both(
        "void go(int n) { vor(); }",
        "call = 'go(1)'",
        &[("int go(int n) { vor(); return n; }", "passed"), ("void go(int n) {}", "wrong")],
    );
}

#[test]
fn a_failure_in_a_call_shows_only_the_learners_text() {
    let exercise = load(&files_2("int f() { return 1; }", "call = 'f()'", &[])).unwrap();
    for (name, text) in
        [("A.ham", "void main() {}\nint f() { return 1 / 0; }"), ("A.java", "\nint f() { return g(); }")]
    {
        let results = exercise.judge(&Path::new("kim").join(name), &folder("kim", &[(name, text)]));
        let place = results[0].failure.as_ref().unwrap().place.as_ref().unwrap();
        assert_eq!((&*place.file.name(), place.file.text(), place.line()), (name, text, 2));
    }
}

#[test]
fn classes_alone_can_be_called_in_any_kind_of_file() {
    let class = "class Konto { private int stand; void zahle(int b) { stand += b; } int stand() { return stand; } }";
    let marked = format!("/*class*/{class}");
    let settings =
        "call = 'Konto k = new Konto(); k.zahle(5); k.stand()'\nrules.required = 'private'\nrules.methods = 'zahle'";
    let exercise = load(&files_2(&marked, settings, &[])).unwrap();
    for file in [("Konto.ham", &*marked), ("a (1).java", class), ("Konto.ham", class), ("Konto.docx", &marked)] {
        assert_eq!(judge_files(&exercise, &[file]), ["passed"], "{}", file.0);
    }
    let exercise = load(&files_2("int f() { return 1; }", "call = 'f()'", &[])).unwrap();
    for access in ["static", "private", "private static"] {
        let class = format!("public class A {{ {access} int f() {{ return 1; }} }}");
        assert_eq!(judge_files(&exercise, &[("A.java", &class)]), ["passed"]);
    }
}

#[test]
fn a_java_file_may_hold_a_program_or_a_class_with_main() {
    let exercise = load(&files_2("void main() { schreib(\"a\"); }", "compare = 'output'", &[])).unwrap();
    let class = "public class A { public static void main(String[] all) { System.out.println(\"a\"); } }";
    for file in [("A.java", "void main() { schreib(\"a\"); }"), ("A.java", class), ("A.txt", class)] {
        assert_eq!(judge_files(&exercise, &[file]), ["passed"], "{}", file.1);
    }
}

#[test]
fn an_endless_program_has_to_keep_acting() {
    let dies = main_with(
        "new Thread(() -> { throw new Error(); }).start(); while (true) Hamster.getStandardHamster().linksUm();",
    );
    assert_both(
        "void main() { while (true) linksUm(); }",
        "endless = true\nmax_steps = 20_000",
        &[
            ("void main() { linksUm(); }", "wrong-result: The program ends"),
            ("void main() { linksUm(); while (true); }", "limit"),
            ("void main() { while (true) schreib(\"\"); }", "limit"),
            ("void main() { while (true) vor(); }", "exception"),
            (&dies, "exception"),
        ],
    );
    assert_both(
        "void main() { while (true) schreib(\"a\"); }",
        "endless = true\nmax_steps = 20_000",
        &[("void main() { for (;;); }", "limit")],
    );
}

#[test]
fn secret_variations_follow_those_of_format_1_and_stay_out_of_the_pack() {
    let vary = "vary = { count = 2, grains = [1, 500] }";
    let starts =
        |exercise: Exercise| Vec::from_iter(exercise.cases[0].trials.iter().map(|trial| trial.start.to_string()));
    let (files, old) = (files_2(SWEEP, vary, &[]), starts(exercise(vary, &[])));
    let all = starts(load(&files).unwrap());
    assert_eq!((all.len(), &all[..3], starts(packed(&files))), (5, &old[..], old.clone()));
}

#[test]
fn what_is_required_has_to_run() {
    for (term, used, unused) in [
        ("for", "for (int i = 0; i < 1; i++) {}", "if (kornDa()) for (;;) {}"),
        ("while", "while (true) { break; }", "if (false) { while (kornDa()) {} }"),
        ("if", "if (kornDa()) {} else {}", "while (kornDa()) { if (kornDa()) {} }"),
        ("break", "while (true) { linksUm(); if (!kornDa()) break; }", "while (kornDa()) break;"),
        ("switch", "switch (1 + liesZahl(\"\")) { case 1: }", "Runnable r = () -> { switch (1) { default: vor(); } };"),
        (
            "catch",
            "try { linksUm(); } catch (Exception e) {}",
            "if (kornDa()) { try { vor(); } catch (Exception e) {} }",
        ),
        ("Math.pow", "double x = Math.pow(2, 3);", "boolean b = kornDa() && Math.pow(2, 3) > 1;"),
        ("linksUm", "turnLeft();", "if (kornDa()) linksUm();"),
        (
            "new Hamster",
            "class A extends Hamster {} new A();",
            "class A extends Hamster { A() { super(); } } if (kornDa()) new A();",
        ),
        ("extends", "class A extends Hamster {} new A();", "class A extends Hamster {}"),
        ("class", "class A {} new A();", "class A {} if (kornDa()) new A();"),
        ("abstract", "abstract class A {} class B extends A {} new B();", "abstract class A {}"),
        ("interface", "interface I { void f(); } I i = () -> {}; i.f();", "interface I {}"),
        (
            "Thread",
            "new Thread(() -> linksUm()).start();",
            "new Thread(() -> {}).start(); new Thread(() -> linksUm()).run();",
        ),
    ] {
        let program = |code| format!("void main() {{ {code} }}");
        let settings = format!("input = 1\nrules.required = '{term}'");
        let exercise =
            load(&files_2(&program(used), &settings, &[])).unwrap_or_else(|errors| panic!("{term}: {errors:?}"));
        assert_verdicts(
            &exercise,
            &[(&program(unused), "wrong-result: This exercise asks"), ("void main() {}", "wrong-result")],
        );
    }
}

#[test]
fn what_is_forbidden_counts_under_every_name() {
    let banned = "rules.forbidden = ['while', 'new Hamster', 'gib', 'Math.PI', 'Math.pow', 'System.out.println']";
    let with = |code: &str| format!("void main() {{ }} void unused() {{ {code} }}");
    let exercise = load(&files_2(&with("schreib(\"while\"); // while\n"), banned, &[])).unwrap();
    for code in [
        "do {} while (false);",
        "new Hamster() {};",
        "java.util.function.Supplier<Hamster> s = Hamster::new;",
        "putGrain();",
        "double d = Math.PI;",
        "java.util.function.DoubleBinaryOperator f = Math::pow;",
        "System.out.println();",
    ] {
        assert_verdicts(&exercise, &[(&with(code), "wrong-result: This exercise does not allow")]);
    }
}

#[test]
fn methods_have_to_run_and_recursion_to_happen() {
    let model = "void main() { go(); } void go() { if (vornFrei()) { vor(); go(); } }";
    let walk = "while (vornFrei()) vor();";
    assert_both(
        model,
        "rules.methods = 'void go()'\nrules.recursion = true",
        &[
            ("void main() { Go(); } void Go() { if (vornFrei()) on(); } void on() { vor(); Go(); }", "passed"),
            (
                &format!("void main() {{ {walk} }} void go() {{ go(); }}"),
                "wrong-result: This exercise asks that the method",
            ),
            (
                &format!("void main() {{ go(); go(); }} void go() {{ {walk} if (maulLeer() == false) go(); }}"),
                "wrong-result: This exercise asks for recursion",
            ),
            ("void main() { nimm(); go(); } void go() { go(); }", "exception"),
        ],
    );
    let old = exercise("rules.recursion = true", &[("solution.ham", model)]);
    assert_verdicts(
        &old,
        &[(&format!("void main() {{ {walk} }} class Unused {{ void run() {{ run(); }} }}"), "wrong-result")],
    );
}

#[test]
fn rules_with_points_leave_the_cases_alone() {
    let exercise = load(&files_2(BY_HEART, "rules = { no_loops = true, points = 2 }", &[])).unwrap();
    let points =
        |program| exercise.examine(Path::new("k/A.ham"), &[], &folder("k", &[("A.ham", program)])).points(&exercise);
    assert_eq!(
        [BY_HEART, SWEEP, "void main() { vor(); }", "void main() {}", "x"].map(points),
        [3.0, 1.0, 2.0, 0.0, 0.0]
    );
}

#[test]
fn a_checker_sees_all_hamsters_and_their_moves() {
    let checker = format!(
        "{OO}Hamster[] all = Territorium.getHamster();
        void main() {{
            String seen = all.length + \" \" + all[0].getSpalte() + \" \" + Attempt.grainsAtStart(0, 1) + Attempt.output()[0];
            for (Attempt.Move move : Attempt.moves()) seen += \" \" + move.hamster + move.action + move.column;
            if (!seen.equals(\"2 1 2a 1vor1 1nimm1\")) Attempt.reject(\"nein\", seen);
        }}"
    );
    let program = |more: &str| {
        main_with(&format!("Hamster h = new Hamster(0, 0, 1, 0); h.vor(); h.nimm(); h.schreib(\"a\"); {more}"))
    };
    let files = files_2(&program(""), "checker = 'check.ham'", &[("check.ham", &checker)]);
    for exercise in [load(&files).unwrap(), packed(&files)] {
        assert_eq!(judge(&exercise, &program("h.vor();")), "wrong-result: 2 2 2a 1vor1 1nimm1 1vor2");
    }
}

#[test]
fn warnings_name_the_key_that_mends_them() {
    let warnings = |solution, settings, more: &[_]| {
        let all = load(&files_2(solution, settings, more)).unwrap().warnings();
        all.into_iter().map(|it| format!("{} {}", it.code, it.help.unwrap_or_default().english)).collect::<String>()
    };
    assert_eq!(warnings(SWEEP, "", &[]), "");
    assert_eq!(warnings("void main() {}", "points = 0", &[]), "");
    for (solution, key) in [
        ("void main() { schreib(\"a\"); }", "\"words\""),
        ("void main() { schreib(\"1\"); }", "\"numbers\""),
        ("void main() { new Hamster(0, 1, 0, 0); }", "\"hamsters\""),
        ("void main() { vor(); linksUm(); linksUm(); vor(); }", "\"visited\""),
        ("void main() { linksUm(); }", "\"direction\""),
        ("void main() {}", "points = 0"),
    ] {
        assert!(warnings(solution, "", &[]).contains(key), "{key}");
    }
    assert!(warnings(SWEEP, "starter = 's.ham'", &[("s.ham", BY_HEART)]).starts_with("starter-passes"));
    assert!(warnings(SWEEP, "", &[("Aufgabe.TOML", "")]).starts_with("stray-settings"));
    let old = exercise("rules.forbidden = ['while', 'Math.pwo']", &[]).warnings();
    assert_eq!(Vec::from_iter(old.iter().map(|warning| &warning.code)), ["ignored-term", "misspelt-term"]);
}

#[test]
fn a_pack_has_the_tasks_pictures_and_no_names_that_differ_only_in_case() {
    let settings = "task = '![](bilder/a.png)'\nhints = 'so'\nprogram = { de = 'A.ham', en = 'B.ham' }";
    let files = files_2(SWEEP, settings, &[("bilder/a.png", "x")]);
    let mut exercise = load(&files).unwrap();
    exercise.prefer(Language::German);
    let names = Vec::from_iter(pack(&exercise, &files).unwrap().iter().map(|(path, _)| path.to_owned()));
    assert_eq!(names, ["A.ham", "a.ter", "bilder/a.png", "cases.json", "exercise.toml"].map(Path::new));
    assert!(packed(&files).task_html(Language::German).contains("data:image/png") && packed(&files).hints.len() == 1);
    let files = files_2(SWEEP, "", &[("A.ter", CORRIDOR.1)]);
    assert_eq!(pack(&load(&files).unwrap(), &files).unwrap_err().code(), "names-collide");
}

#[test]
fn a_search_of_the_schedules_finds_a_race_that_the_seed_misses() {
    let program = |modifier: &str| {
        format!(
            "{OO}int count; {modifier} void add() {{ count++; }} void main() {{ new Thread(() -> add()).start(); add(); }}"
        )
    };
    assert_both(&program("synchronized"), "explore = true", &[(&program(""), "wrong-result")]);
}

#[test]
fn a_loop_that_is_proved_endless_ends_its_run_early() {
    let exercise = load(&files_2(SWEEP, "", &[])).unwrap();
    let files = folder("k", &[("A.ham", "void main() {\n while (vornFrei()) { if (kornDa()) nimm(); }\n}")]);
    let judgement = exercise.examine(Path::new("k/A.ham"), &[], &files);
    let CaseResult { verdict, failure } = &judgement.results[0];
    assert_eq!((verdict.name(), failure.as_ref().unwrap().place.as_ref().unwrap().line()), ("limit", 2));
    assert!(judgement.steps < exercise.cases[0].trials[0].max_steps / 10, "{}", judgement.steps);
}
