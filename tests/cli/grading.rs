//! `hamster test`, `pack` and `exercises`: hand-ins as they arrive, and the reports on them.

use std::io::{Cursor, Read, Write};

use serde_json::Value;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::Sandbox;

const RIGHT: &str = "void main() {\n  while (vornFrei()) {\n    vor();\n    while (kornDa()) nimm();\n  }\n}\n";
const ONLY_SHORT: &str = "void main() {\n  vor();\n  nimm();\n}\n";
const IDLE: &str = "void main() {}";
const USES_HELPER: &str = "/*object-oriented program*/void main() { Helper.sweep(Hamster.getStandardHamster()); }";
const HELPER: &str = "/*class*/class Helper {
    static void sweep(Hamster h) { while (h.vornFrei()) { h.vor(); while (h.kornDa()) h.nimm(); } }
}";

fn sandbox(more: &[(&str, &str)]) -> Sandbox {
    let exercise =
        [("task/solution.ham", RIGHT), ("task/a.ter", "2\n1\n>*\n0\n1\n0\n"), ("task/b.ter", "3\n1\n> *\n0\n2\n0\n")];
    Sandbox::with(&[&exercise, more].concat())
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each path starts with `NAME+`, which becomes Moodle's name for that learner.
fn moodle_zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let names: Vec<String> = files.iter().map(|(path, _)| path.replacen('+', "_7_assignsubmission_file", 1)).collect();
    zip(&names.iter().zip(files).map(|(name, (_, bytes))| (name.as_str(), *bytes)).collect::<Vec<_>>())
}

fn test_zip(bytes: &[u8], options: &str) -> (Sandbox, Value) {
    let sandbox = sandbox(&[]);
    std::fs::write(sandbox.path("class.zip"), bytes).unwrap();
    let result = sandbox.hamster(&format!("test task class.zip --json {options}")).json();
    (sandbox, result)
}

/// For each learner: the name, the file, and the verdicts.
fn rows(result: &Value) -> Vec<String> {
    let row = |submission: &Value| {
        let verdicts = submission["cases"].as_array().unwrap().iter().map(|case| case["verdict"].as_str().unwrap());
        let [name, file] = ["name", "file"].map(|field| submission[field].as_str().unwrap_or("-"));
        format!("{name}|{file}|{}", verdicts.collect::<Vec<_>>().join(" "))
    };
    result["submissions"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn the_exit_status_tells_passed_from_failed_from_broken() {
    let sandbox = sandbox(&[
        ("Kim.ham", ONLY_SHORT),
        ("broken/solution.ham", "void main() { vor() }"),
        ("broken/a.ter", "1\n1\n>\n0\n0\n"),
    ]);
    for (arguments, status) in [("task", 0), ("task Kim.ham", 1), ("broken", 2), ("task Nobody.ham", 2), ("nowhere", 2)]
    {
        assert_eq!(sandbox.hamster(&format!("test {arguments}")).status, status, "{arguments}");
    }
    let result = sandbox.hamster("test task Kim.ham --json").json();
    let kim = &result["submissions"][0];
    assert_eq!((&kim["passed"], &kim["total"], &kim["cases"][1]["territory"]), (&1.into(), &2.into(), &"b.ter".into()));
    insta::assert_snapshot!(sandbox.hamster("test task Kim.ham").stdout);
}

#[test]
fn an_untidy_moodle_zip_gets_the_right_verdicts() {
    let utf16: Vec<u8> = format!("\u{feff}{RIGHT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = [b"// K\xf6rner\r\n", RIGHT.as_bytes()].concat();
    let stale =
        "public class Lauf extends de.hamster.debugger.model.IHamster implements de.hamster.model.HamsterProgram";
    let nested =
        zip(&[("Projekt\\Lauf.ham", USES_HELPER.as_bytes()), ("Projekt\\lib\\Helper (1).ham", HELPER.as_bytes())]);
    let class = moodle_zip(&[
        ("Muster, Kim+_/Aufgabe 3 (1).ham", RIGHT.as_bytes()),
        ("__MACOSX/Muster, Kim+_/._Aufgabe 3 (1).ham", b"\0\x05\x16\x07"),
        ("Bea+/lauf.HAM.txt", &utf16),
        ("Özge+_Körner.txt", &latin1),
        ("Cem+_/Lauf.ham", ONLY_SHORT.as_bytes()),
        ("Cem+_/b.ter", b"2\n1\n>*\n0\n1\n0\n"),
        ("Cem+_/Lauf.ter", b"2\n1\n>*\n0\n1\n0\n"),
        ("Cem+_/Lauf.java", format!("{stale} {{ public {RIGHT} }}").as_bytes()),
        ("Cem+_/Lauf.class", b"\xca\xfe\xba\xbe"),
        ("Dana+_/abgabe.zip", &zip(&[("innen.zip", &nested)])),
        ("Eli+_Lauf.ham", USES_HELPER.as_bytes()),
        ("Finn+_Helper.ham", HELPER.as_bytes()),
        ("Finn+_Lauf.ham", USES_HELPER.as_bytes()),
        ("Gus+_/foto.pdf", b"%PDF void main()"),
        ("Hana+_/alt.ham", ONLY_SHORT.as_bytes()),
        ("Hana+_/neu.ham", RIGHT.as_bytes()),
        ("Ida+_/../../Lauf.ham", b"void main() { while (true) linksUm(); }"),
        ("Jo+_/", b""),
        ("Jo_8_assignsubmission_onlinetext_/onlinetext.html", RIGHT.as_bytes()),
    ]);
    let (_, result) = test_zip(&class, "");
    assert_eq!(
        rows(&result),
        [
            "Bea|lauf.HAM.txt|passed passed",
            "Cem|Lauf.ham|passed exception",
            "Dana|Lauf.ham|passed passed",
            "Eli|Lauf.ham|compile-error compile-error",
            "Finn|Lauf.ham|passed passed",
            "Gus|-|missing missing",
            "Hana|neu.ham|passed passed",
            "Ida|Lauf.ham|limit limit",
            "Jo|-|missing missing",
            "Jo|onlinetext.html|passed passed",
            "Muster, Kim|Aufgabe 3 (1).ham|passed passed",
            "Özge|Körner.txt|passed passed",
        ]
    );
    assert_eq!(result["submissions"][6]["notes"][0], "`neu.ham` was chosen over `alt.ham`: it passes every case.");
    assert_eq!(test_zip(&zip(&[("Downloads/7b.zip", &class)]), "--jobs 1").1["submissions"], result["submissions"]);
}

#[test]
fn archives_past_their_limits_cost_only_their_own_learner() {
    let deep = (0..6).fold(zip(&[("Lauf.ham", RIGHT.as_bytes())]), |inner, _| zip(&[("more.zip", &inner)]));
    let names: Vec<String> = (0..600).map(|number| format!("{number}.txt")).collect();
    let many = zip(&names.iter().map(|name| (name.as_str(), &b"x"[..])).collect::<Vec<_>>());
    let class = moodle_zip(&[
        ("A+/big.ham", &vec![b' '; 5 << 20]),
        ("B+/deep.zip", &deep),
        ("C+/many.zip", &many),
        ("D+/cut.zip", &deep[..40]),
        ("E+/a.rar", b"Rar!"),
        ("F+/long.rtf", &vec![b'a'; (4 << 20) + 1]),
        ("G+/Lauf.ham", RIGHT.as_bytes()),
    ]);
    let (_, result) = test_zip(&class, "");
    for (index, cause) in ["4 MiB", "4 zips", "500 files", "damaged", "only zip", "4 MiB"].into_iter().enumerate() {
        let submission = &result["submissions"][index];
        assert!(submission["notes"][0].as_str().unwrap().contains(cause), "{submission}");
        assert_eq!(submission["cases"][0]["verdict"], "missing");
    }
    assert_eq!(result["submissions"][6]["passed"], 2);
}

#[test]
fn the_right_program_is_found_in_a_whole_years_folder() {
    let names: Vec<String> = (10..40).map(|week| format!("Kim+/Woche {week}.ham")).collect();
    let mut files: Vec<_> = names.iter().map(|name| (name.as_str(), IDLE.as_bytes())).collect();
    files[25].1 = ONLY_SHORT.as_bytes();
    let (_, result) = test_zip(&moodle_zip(&files), "");
    assert_eq!(rows(&result), ["Kim|Woche 35.ham|passed exception"]);
    assert!(result["submissions"][0]["notes"][0].as_str().unwrap().ends_with("…: no other earns more points."));
}

#[test]
fn a_folder_is_a_class_if_several_of_its_entries_hold_a_program() {
    let sandbox = sandbox(&[
        ("flat/anna.ham", RIGHT),
        ("flat/ben.ham", IDLE),
        ("flat/list.pdf", ""),
        ("nested/7b/anna/Lauf.ham", USES_HELPER),
        ("nested/7b/anna/Helper.ham", HELPER),
        ("nested/7b/ben/Lauf.ham", USES_HELPER),
        ("nested/7b/cem/notes.pdf", ""),
        ("kim/Lauf.ham", USES_HELPER),
        ("kim/Lauf.ham~", IDLE),
        ("kim/Empty.ham", ""),
        ("kim/Helper.ham", HELPER),
        ("Eli_3_assignsubmission_file_Lauf.ham", USES_HELPER),
        ("Finn_4_assignsubmission_file_Helper.ham", HELPER),
    ]);
    let rows = |arguments: &str| rows(&sandbox.hamster(&format!("test task {arguments} --json")).json());
    assert_eq!(
        rows("flat"),
        ["anna|anna.ham|passed passed", "ben|ben.ham|wrong-result wrong-result", "list|-|missing missing"]
    );
    assert_eq!(rows("flat --single"), ["flat|anna.ham|passed passed"]);
    assert_eq!(
        rows("nested"),
        ["anna|Lauf.ham|passed passed", "ben|Lauf.ham|compile-error compile-error", "cem|-|missing missing"]
    );
    assert_eq!(rows("kim kim/Lauf.ham"), ["kim|Lauf.ham|passed passed", "Lauf|Lauf.ham|passed passed"]);
    assert_eq!(rows("Eli_3_assignsubmission_file_Lauf.ham"), ["Eli|Lauf.ham|compile-error compile-error"]);
}

#[test]
fn learners_text_stays_text_in_every_report() {
    let program =
        "void main() {\n  schreib(\"<script>alert(1)</script>\\u001b[2J\");\n  nimm(); // </pre><img src=x>\n}";
    let class = moodle_zip(&[
        ("=1*1;<b>\"&_1_assignsubmission_file/@<i>.ham", b""),
        ("<img src=x>+/a.ham", program.as_bytes()),
    ]);
    let (sandbox, _) = test_zip(&class, "--html r.html --csv r.csv --junit r.xml");
    let (html, xml) = (sandbox.read("r.html"), sandbox.read("r.xml"));
    for markup in ["<script>alert", "<img", "<b>", "\u{1b}"] {
        assert!(!html.contains(markup) && !xml.contains(markup), "{markup}");
    }
    assert!(html.contains("&lt;script&gt;alert(1)") && html.contains("// &lt;/pre&gt;"));
    assert_eq!(html.matches("<svg").count(), 8, "the two starts, and start, expected and actual for two cases");
    assert!(xml.contains(r#"tests="4" failures="4""#) && xml.contains(r#"<failure type="exception""#));

    let csv = sandbox.read("r.csv");
    assert!(
        csv.starts_with("\u{feff}Name;File;Points;Possible points;Passed;Cases;a.ter;b.ter;Notes;ID;Grade;Comment\r\n")
    );
    assert!(csv.contains("\r\n\"'=1") && csv.contains(";'@<i>.ham;0;2;0;2;compile error;"), "{csv}");
}

#[test]
fn feedback_has_moodles_folders_and_keeps_hidden_cases_and_classmates_secret() {
    let settings =
        "format = 1\n[[case]]\nterritory = 'a.ter'\npoints = 1.5\n[[case]]\nterritory = 'b.ter'\nhidden = true";
    let sandbox = sandbox(&[("task/exercise.toml", settings), ("late/Lauf.ham", RIGHT)]);
    let class = moodle_zip(&[("Kim+/a.ham", ONLY_SHORT.as_bytes()), ("Özge+_a.ham", IDLE.as_bytes())]);
    std::fs::write(sandbox.path("class.zip"), &class).unwrap();
    assert_eq!(sandbox.hamster("test task class.zip late --feedback f.zip --csv r.csv --lang de").status, 1);
    assert!(sandbox.read("r.csv").contains("Kim;a.ham;1,5;2,5;1;2;bestanden;Laufzeitfehler;"));

    let mut feedback = ZipArchive::new(std::fs::File::open(sandbox.path("f.zip")).unwrap()).unwrap();
    assert_eq!(feedback.len(), 3);
    let [kim, oezge, _] = ["Kim_7_assignsubmission_file", "Özge_7_assignsubmission_file_", "late"].map(|folder| {
        let mut page = String::new();
        feedback.by_name(&format!("{folder}/feedback.html")).unwrap().read_to_string(&mut page).unwrap();
        page
    });
    assert!(kim.contains("Verdeckter Fall") && ["b.ter", "<svg", "Özge"].iter().all(|secret| !kim.contains(secret)));
    assert_eq!(oezge.matches("<svg").count(), 3);
    sandbox.hamster("test task class.zip --feedback f.zip --reveal");
    let (mut revealed, mut kim) =
        (ZipArchive::new(std::fs::File::open(sandbox.path("f.zip")).unwrap()).unwrap(), String::new());
    revealed.by_index(0).unwrap().read_to_string(&mut kim).unwrap();
    assert!(kim.contains("b.ter: exception") && !kim.contains("<script"));

    assert_eq!(sandbox.hamster("test task class.zip --feedback ./class.zip").status, 2);
    assert_eq!(std::fs::read(sandbox.path("class.zip")).unwrap(), class);
}

#[test]
fn a_shipped_exercise_is_saved_packed_and_solved() {
    let sandbox = Sandbox::with(&[]);
    assert!(sandbox.hamster("exercises").stdout.contains("solitaire"));
    for (command, status) in
        [("exercises queens mine", 0), ("pack mine pack", 0), ("pack mine pack", 2), ("test pack", 1)]
    {
        assert_eq!(sandbox.hamster(command).status, status, "{command}");
    }
    assert!(!sandbox.path("pack/solution.ham").exists() && !sandbox.path("pack/six.ter").exists());
    std::fs::write(sandbox.path("pack/Mine.ham"), sandbox.read("mine/solution.ham")).unwrap();
    assert_eq!(rows(&sandbox.hamster("test pack --json").json()), ["pack|Mine.ham|passed passed"]);
    assert_eq!(
        rows(&sandbox.hamster("test queens pack --single --json").json()),
        ["pack|Mine.ham|passed passed passed"]
    );
    assert_eq!(rows(&sandbox.hamster("test queens pack --json").json()), ["pack|Mine.ham|passed passed passed"]);
}

#[test]
fn a_report_is_no_hand_in_and_replaces_none() {
    let sandbox = sandbox(&[
        ("class/anna/A.ham", RIGHT),
        ("class/ben/A.ham", IDLE),
        ("class/ben/notes.html", "mine"),
        ("list.csv", "anna"),
    ]);
    for _ in 0..2 {
        let answer =
            sandbox.hamster("test task class --json --feedback class/f.zip --html class/r.html --csv class/p.csv");
        assert_eq!((answer.status, rows(&answer.json()).len()), (1, 2));
    }
    let result = sandbox.hamster("test task class --json").json();
    assert_eq!((rows(&result).len(), &result["warnings"]), (2, &serde_json::json!([])));
    let mut refused = vec!["--html class/ben/notes.html", "--roster list.csv --csv list.csv", "--csv a --junit ./a"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("task/solution.ham", sandbox.path("link.html")).unwrap();
        refused.push("--html link.html");
    }
    refused.push("--html task/new.ham");
    for options in refused {
        assert_eq!(sandbox.hamster(&format!("test task class {options}")).status, 2, "{options}");
    }
    assert_eq!([sandbox.read("task/solution.ham"), sandbox.read("class/ben/notes.html")], [RIGHT, "mine"]);
}

#[test]
fn a_report_that_cannot_be_written_is_named_once_and_the_others_are_written() {
    let sandbox = sandbox(&[("Kim.ham", RIGHT)]);
    let answer = sandbox.hamster("test task Kim.ham --csv nowhere/p.csv --html r.html");
    assert_eq!((answer.status, answer.stderr.matches("cannot be written").count()), (2, 1), "{answer:?}");
    assert!(sandbox.read("r.html").contains("Kim"));
}

#[test]
fn the_classpath_serves_hand_ins_in_a_zip() {
    let sandbox = sandbox(&[("lib/Helper.ham", HELPER)]);
    std::fs::write(sandbox.path("class.zip"), moodle_zip(&[("Kim+/A.ham", USES_HELPER.as_bytes())])).unwrap();
    assert_eq!(
        ["", "--classpath lib"].map(|option| sandbox.hamster(&format!("test task class.zip {option}")).status),
        [1, 0]
    );
}

#[test]
fn a_pack_can_be_a_zip_and_warns_of_an_exercise_that_asks_nothing() {
    let sandbox = sandbox(&[("task/c.ter", "1\n1\n>\n0\n0\n"), ("Kim.ham", RIGHT)]);
    let answer = sandbox.hamster("pack task 7b.zip");
    assert!(answer.status == 0 && answer.stderr.contains("An empty program passes the case `c.ter`"), "{answer:?}");
    assert_eq!(
        ["pack task 7b.zip", "test 7b.zip Kim.ham", "test 7b.zip"].map(|it| sandbox.hamster(it).status),
        [2, 0, 1]
    );
}

#[test]
fn marks_go_into_moodles_worksheet() {
    let roster = "Identifier,Full name,Grade,Maximum grade\nParticipant 7,Kim,,10.00\nParticipant 8,Lea,,10.00\n";
    let sandbox = sandbox(&[("roster.csv", roster), ("names.csv", "Kim"), ("marks.csv", "name;points\nLea;0,5")]);
    std::fs::write(sandbox.path("class.zip"), moodle_zip(&[("Kim+/A.ham", ONLY_SHORT.as_bytes())])).unwrap();
    assert_eq!(sandbox.hamster("test task class.zip --roster names.csv --worksheet out.csv").status, 2);
    assert_eq!(
        sandbox.hamster("test task class.zip --roster roster.csv --marks marks.csv --worksheet out.csv").status,
        1
    );
    assert_eq!(sandbox.read("out.csv"), roster.replace("Kim,,", "Kim,5.00,").replace("Lea,,", "Lea,2.50,"));
}
