//! Exercises and verdicts, on files in memory. `tests/cli/grading.rs` covers hand-ins and reports.

mod format_2;
mod learners;
mod marks;

use std::path::Path;

use super::*;
use crate::diagnostic::{Diagnostic, Language};
use crate::source::{Files, MemoryFiles};

const CORRIDOR: (&str, &str) = ("a.ter", "4\n1\n>* *\n0\n2\n1\n0\n");
const SWEEP: &str = "void main() { while (vornFrei()) { vor(); while (kornDa()) nimm(); } }";
const BY_HEART: &str = "void main() { vor(); nimm(); nimm(); vor(); vor(); nimm(); }";

fn folder(name: &str, files: &[(&str, &str)]) -> MemoryFiles {
    let mut all = MemoryFiles::default();
    files.iter().for_each(|(file, text)| all.insert(Path::new(name).join(file), *text));
    all
}

/// The corridor with [`SWEEP`] as its solution, unless `more` replaces them.
fn files_with(settings: &str, more: &[(&str, &str)]) -> MemoryFiles {
    let settings = format!("format = 1\n{settings}");
    folder("task", &[&[CORRIDOR, ("solution.ham", SWEEP), ("exercise.toml", &settings)], more].concat())
}

fn load(files: &MemoryFiles) -> Result<Exercise, Vec<Diagnostic>> {
    Exercise::load(Path::new("task"), files)
}

fn exercise(settings: &str, more: &[(&str, &str)]) -> Exercise {
    load(&files_with(settings, more)).unwrap()
}

/// For each case the verdict, and behind it the reason.
fn judge_files(exercise: &Exercise, files: &[(&str, &str)]) -> Vec<String> {
    let results = exercise.judge(&Path::new("kim").join(files[0].0), &folder("kim", files));
    let line = |CaseResult { verdict, failure }| match failure {
        Some(Failure { reason, .. }) => format!("{}: {}", verdict.name(), reason.english),
        None => verdict.name().to_owned(),
    };
    results.into_iter().map(line).collect()
}

fn judge(exercise: &Exercise, program: &str) -> String {
    judge_files(exercise, &[("Main.ham", program)]).join("\n")
}

#[track_caller]
fn assert_verdicts(exercise: &Exercise, expectations: &[(&str, &str)]) {
    for (program, start) in expectations {
        let verdict = judge(exercise, program);
        assert!(verdict.starts_with(start), "{program}\ngives {verdict}");
    }
}

fn sweep_and(more: &str) -> String {
    format!("{} {more} }}", SWEEP.trim_end_matches('}'))
}

#[test]
fn a_bare_folder_compares_grains_mouth_and_position() {
    let files = folder("task", &[("b.TER", CORRIDOR.1), CORRIDOR, ("Loesung.ham", SWEEP), ("._a.ter", "junk")]);
    let exercise = load(&files).unwrap();
    assert_eq!(Vec::from_iter(exercise.cases.iter().map(|case| &case.name)), ["a.ter", "b.TER"]);
    assert_verdicts(
        &exercise,
        &[
            (BY_HEART, "passed"),
            (&sweep_and("linksUm(); schreib(\"done\");"), "passed"),
            (&sweep_and("gib();"), "wrong-result: Tile (0, 3) has 1 grain instead of 0. The hamster has 2 grains"),
            (&sweep_and("linksUm(); linksUm(); vor();"), "wrong-result: The hamster stands on tile (0, 2) instead"),
            (&sweep_and("vor();"), "exception"),
            (&sweep_and("liesZahl(\"?\");"), "no-input"),
            (&sweep_and("try { Thread.currentThread().join(); } catch (Exception e) {}"), "deadlock"),
            ("void main() { vor() }", "compile-error"),
            ("/*python program*/vor()", "unsupported"),
        ],
    );
}

#[test]
fn direction_and_output_count_where_they_are_asked_for() {
    let solution = "void main() { linksUm(); schreib(\"\" + 2 * liesZahl(\"?\")); schreib(liesZeichenkette(\"?\")); }";
    let exercise = exercise("compare = ['direction', 'output']\ninput = [21, 'x y']", &[("solution.ham", solution)]);
    assert_verdicts(
        &exercise,
        &[
            ("void main() { vor(); linksUm(); System.out.println(\"42  \"); schreib(\"x y\\n\"); }", "passed"),
            ("void main() { schreib(\"42\\nx y\"); }", "wrong-result: The hamster faces east instead of north."),
            ("void main() { linksUm(); schreib(\"42\"); }", "wrong-result: The output lacks line 2: `x y`."),
            ("void main() { linksUm(); schreib(\"24\"); }", "wrong-result: Line 1 of the output is `24` instead"),
        ],
    );
}

#[test]
fn settings_may_be_copied_from_a_web_page() {
    let exercise = exercise("points\u{A0}= 2\r\ntitle = ''", &[]);
    assert_eq!((exercise.max_points(), exercise.title.get(Language::German)), (2.0, "task"));
}

#[test]
fn limits_follow_the_solution_unless_they_are_set() {
    let counting = |turns: u32| format!("void main() {{ for (int i = 0; i < {turns}; i++) {{}} }}");
    let limit = |turns| exercise("", &[("solution.ham", &counting(turns))]).cases[0].trials[0].max_steps;
    assert_eq!(limit(1), 10_000_000);
    assert!((100 * 500_000..1000 * 500_000).contains(&limit(500_000)));
    assert_verdicts(&exercise("max_steps = 50_000", &[]), &[(&counting(100_000), "limit"), (BY_HEART, "passed")]);
    assert_verdicts(&exercise("max_actions = 6", &[]), &[(&sweep_and("linksUm();"), "limit"), (BY_HEART, "passed")]);
}

#[test]
fn a_memorised_route_fails_on_variations() {
    let exercise = exercise("vary = { grains = [1, 9], more_columns = [1, 3] }", &[]);
    assert_eq!((exercise.cases[0].trials.len(), judge(&exercise, SWEEP).as_str()), (6, "passed"));
    assert_ne!(judge(&exercise, BY_HEART), "passed");
}

#[test]
fn the_rules_look_at_code_that_runs_and_not_at_its_text() {
    let recursive = "void main() { go(0); } void go(int n) { if (kornDa()) nimm(); else if (vornFrei()) vor(); else return; go(n); }";
    let rules = "[rules]\nno_loops = true\nrecursion = true\nmethods = 'public void go(int count)'\nforbidden = ['Math', 'gib']";
    let with = |more: &str| format!("{recursive} {more}");
    assert_verdicts(
        &exercise(rules, &[("solution.ham", recursive)]),
        &[
            (&with("/* while (true) */ String text = \"for (;;)\";"), "passed"),
            (&recursive.replace("go(n);", "on();").replace("void go", "void on() { go(1); } void go"), "passed"),
            (&with("Runnable r = () -> { do {} while (false); };"), "wrong-result: This exercise allows no loops"),
            (&with("int n = Math.abs(1);"), "wrong-result: This exercise does not allow `Math.abs`"),
            (&with("void drop() { gib(); }"), "wrong-result: This exercise does not allow"),
            (&recursive.replace("int n", "long n"), "wrong-result: This exercise asks for the method"),
            (&format!("{BY_HEART} void go(int n) {{ go(n); }}"), "wrong-result: This exercise asks for recursion"),
        ],
    );
}

#[test]
fn provided_classes_replace_the_learners_and_the_solutions_own_stay_secret() {
    let tool = ("Tool.ham", "/*class*/class Tool { static int two() { int n = 0; while (n < 2) n++; return n; } }");
    let secret = ("Secret.ham", "/*class*/class Secret { static int one() { return 1; } }");
    let solution = ("solution.ham", "void main() { schreib(\"\" + Tool.two() * Secret.one()); }");
    let exercise =
        exercise("provided = ['Tool.ham']\ncompare = 'output'\nrules.no_loops = true", &[tool, secret, solution]);
    let forged = ("Tool.ham", "/*class*/class Tool { static int two() { return 3; } }");
    assert_eq!(
        judge_files(&exercise, &[("Main.ham", "void main() { schreib(\"\" + Tool.two()); }"), forged]),
        ["passed"]
    );
    assert_verdicts(&exercise, &[(solution.1, "compile-error")]);
}

#[test]
fn a_checker_reads_input_output_and_grains_and_needs_no_solution() {
    let checker = "void main() {
        String all = \"\";
        for (int i = 0; i < 8; i++) all += liesZeichenkette(\"\") + \" \";
        if (!all.equals(\"1 in 1 out 1 -1 0 1 \")) schreib(all);
        vor();
    }";
    let settings = ("exercise.toml", "format = 1\nchecker = 'check.ham'\ninput = 'in'");
    assert_verdicts(
        &load(&folder("task", &[CORRIDOR, settings, ("check.ham", checker)])).unwrap(),
        &[
            ("void main() { vor(); nimm(); schreib(\"out\"); }", "passed"),
            ("void main() { vor(); nimm(); schreib(\"no\"); }", "wrong-result: 1 in 1 no 1 -1 0 1"),
            ("void main() { vor(); nimm(); vor(); vor(); schreib(\"out\"); }", "wrong-result: The checker cannot cope"),
        ],
    );
}

#[test]
fn a_pack_judges_alike_and_gives_nothing_away() {
    let settings = "# hint: sweep\n[[case]]\nterritory = 'a.ter'\nvary.grains = [1, 9]\n[[case]]\nterritory = 'secret.ter'\nhidden = true";
    let files = files_with(settings, &[("secret.ter", "7\n1\n>\n0\n0\n"), ("notes.txt", "sweep")]);
    let whole = load(&files).unwrap();
    let mut packed = MemoryFiles::default();
    for (path, bytes) in pack(&whole, &files).unwrap().iter() {
        let text = format!("{} {}", path.display(), String::from_utf8_lossy(bytes));
        assert!(["secret", "sweep", "vornFrei", "solution"].iter().all(|word| !text.contains(word)), "{text}");
        packed.insert(Path::new("task").join(path), bytes);
    }
    // Neither an edited territory nor a program that is called like a solution changes what is expected.
    packed.insert("task/a.ter", "1\n1\n>\n0\n0\n");
    packed.insert("task/solution.ham", "void main() {}");
    let learners = load(&packed).unwrap();
    for program in [SWEEP, BY_HEART, "void main() {}"] {
        assert_eq!(judge(&learners, program), judge(&whole, program).lines().next().unwrap());
    }
    assert_eq!(pack(&learners, &packed).unwrap_err().code(), "already-a-pack");

    let cases = packed.read(Path::new("task/cases.json")).unwrap();
    packed.insert("task/cases.json", &cases[..cases.len() / 2]);
    assert_eq!(load(&packed).err().unwrap()[0].code(), "damaged-pack");
}

#[test]
fn a_pack_never_holds_the_solution_and_is_never_empty() {
    for (settings, code) in
        [("starter = 'solution.ham'", "pack-holds-solution"), ("[[case]]\nhidden = true", "all-cases-hidden")]
    {
        let files = files_with(settings, &[]);
        assert_eq!(pack(&load(&files).unwrap(), &files).unwrap_err().code(), code);
    }
}

#[test]
fn a_broken_exercise_says_what_to_mend() {
    let settings = [
        "titel = 'x'",
        "[[case]]\nteritory = 'a.ter'",
        "[[case]]\nterritory = 'a.tre'",
        "[[case]]\nterritory = '../a.ter'",
        "[rules]\ntitle = 'x'",
        "colour = 'red'",
        "compare = ['grain']",
        "compare = []",
        "points = 1,5",
        "points = -1",
        "seeds = []",
        "vary = { count = 3 }",
        "vary.grains = [5, 1]",
        "seeds = 1000\nvary = { count = 1000, scatter = true }",
        "rules.methods = ['void a b c(']",
        "rules.no_loops = true",
        "max_actions = 2",
        "endless = true",
        "compare = 'words'",
    ];
    let folders = [
        files_with("", &[("exercise.toml", "title = 'x'")]),
        files_with("", &[("exercise.toml", "format = 3\nnew = 1")]),
        files_with("", &[("exercise.toml", "format = 2\nrules.forbidden = 'Math.pwo'")]),
        files_with("", &[("exercise.toml", "format = 2\nrules.required = 'Schleife'")]),
        files_with("", &[("exercise.toml", "format = 2\nrules.required = 'for'")]),
        files_with("", &[("exercise.toml", "format = 2\nrules.points = 1")]),
        files_with("", &[("exercise.toml", "format = 2\ncall = 'lauf(1)'")]),
        files_with("", &[("exercise.toml", "format = 2\nendless = true")]),
        files_with("", &[("exercise.toml", "format = 2\ntask = '![](../a.png)'")]),
        files_with("", &[("loesung.ham", SWEEP)]),
        files_with("vary.mouth = 0", &[("a.ter", "2\n1\n>\n0\n1\n"), ("solution.ham", "void main() { gib(); }")]),
        folder("task", &[CORRIDOR]),
        folder("task", &[("solution.ham", SWEEP)]),
        folder("elsewhere", &[]),
    ];
    let all = settings.into_iter().map(|settings| files_with(settings, &[])).chain(folders);
    let errors: Vec<Diagnostic> = all.map(|files| load(&files).err().unwrap().remove(0)).collect();
    let rendered =
        errors.iter().flat_map(|error| [Language::English, Language::German].map(|language| error.render(language)));
    insta::assert_snapshot!(rendered.collect::<Vec<_>>().join("\n\n").replace("task\\", "task/"));
}
