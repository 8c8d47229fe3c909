//! Finding the learners in a download, and the program in a learner's files.

use std::io::{Cursor, Write};

use ::zip::ZipWriter;
use ::zip::write::SimpleFileOptions;

use super::*;
use crate::visual::tests::samples::{automaton, blocks, flowchart};

pub(super) const WRONG: &str = "void main() { vor(); }";
const PDF: &str = "%PDF";

pub(super) type Download = Vec<(String, Vec<u8>)>;

pub(super) fn download(files: &[(&str, &str)]) -> Download {
    files.iter().map(|(path, text)| ((*path).to_owned(), text.as_bytes().to_vec())).collect()
}

fn zipped(files: &Download) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_method(::zip::CompressionMethod::Stored))
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub(super) fn sheet_of(files: &MemoryFiles) -> Sheet {
    Sheet::load(Path::new("task"), files, &SharedClasses::default()).unwrap()
}

fn sheet(settings: &str) -> Sheet {
    sheet_of(&files_with(settings, &[]))
}

fn class_in(sheet: &Sheet, zip: &[u8], grouping: &Grouping) -> Result<Class, Diagnostic> {
    Class::of(
        vec![Input::in_memory("", &{
            let mut files = MemoryFiles::default();
            files.insert("7.zip", zip);
            files
        })],
        grouping,
        sheet,
    )
}

/// The grades, each after a journey through JSON as from a worker, and the warnings.
pub(super) fn graded(sheet: &Sheet, files: &Download, grouping: &Grouping) -> (Vec<Grade>, String) {
    let class = class_in(sheet, &zipped(files), grouping).unwrap();
    let grader =
        Grader { sheet, files: &MemoryFiles::default(), language: Language::English, wanted: Wanted::default() };
    let travelled = |grade: Grade| serde_json::from_str(&serde_json::to_string(&grade).unwrap()).unwrap();
    let warnings = class.warnings.iter().map(|it| report::warning(it, Language::English)).collect();
    (class.hand_ins.iter().map(|hand_in| travelled(grader.assess(hand_in).grade)).collect(), warnings)
}

fn rows(grades: &[Grade]) -> String {
    grades.iter().map(|grade| format!("{} {}", grade.name, grade.points())).collect::<Vec<_>>().join("; ")
}

/// `warning` is a part of the warnings, which are otherwise none.
#[track_caller]
fn assert_split(files: &[(&str, &str)], wanted: &str, warning: &str) {
    let (grades, warnings) = graded(&sheet("title = 'Gang'"), &download(files), &Grouping::Guess);
    assert_eq!(rows(&grades), wanted, "{warnings}");
    assert!(warnings.contains(warning) && warnings.is_empty() == warning.is_empty(), "{warnings}");
}

fn each(files: &[(&str, &str)], pattern: &str) -> String {
    rows(&graded(&sheet(""), &download(files), &Grouping::Each(pattern.to_owned())).0)
}

fn only(settings: &str, files: Download) -> Grade {
    let files = files.into_iter().map(|(path, bytes)| (format!("Kim_1_assignsubmission_file/{path}"), bytes)).collect();
    graded(&sheet(settings), &files, &Grouping::Guess).0.remove(0)
}

#[test]
fn a_share_gives_everyone_a_row_and_names_the_other_reading() {
    assert_split(
        &[("anna/A.ham", SWEEP), ("ben/A.ham", WRONG), ("cem/a.pdf", PDF), ("list.xlsx", "")],
        "anna 1; ben 0; cem 0",
        "",
    );
    assert_split(
        &[("anna.ham", SWEEP), ("anna.pdf", PDF), ("ben.ham", WRONG), ("cem.jpg", PDF)],
        "anna 1; ben 0; cem 0",
        "",
    );
    assert_split(&[("anna/A.ham", SWEEP), ("ben/A.ham", WRONG), ("blatt.pdf", PDF)], "anna 1; ben 0", "`blatt.pdf`");
    assert_split(&[("Anna Albers/A.ham", SWEEP), ("Dana Dietz/a.pdf", PDF)], "Anna Albers 1; Dana Dietz 0", "--single");
    assert_split(&[("x/src/A.ham", SWEEP), ("x/bilder/a.png", PDF)], "7 1", "--each \"x/*\"");
    assert_split(&[("Aufgabe1.ham", SWEEP), ("Aufgabe2.ham", WRONG)], "Aufgabe1 1; Aufgabe2 0", "--single");
    assert_split(&[("anna.ham", SWEEP), ("ben.ham", WRONG), ("exercise.toml", "")], "anna 1; ben 0", "");
    let classes = [("7a/anna/A.ham", SWEEP), ("7a/ben/A.ham", WRONG), ("7b/anna/A.ham", WRONG)];
    assert_split(&classes, "anna 1; anna 0; ben 0", "--each \"*\"");
    let (grades, _) = graded(&sheet(""), &download(&classes), &Grouping::Guess);
    assert_eq!(Vec::from_iter(grades.iter().map(|it| it.id.as_deref())), [Some("7a/anna"), Some("7b/anna"), None]);
    let unnamed =
        [("rot/anna/A.ham", SWEEP), ("rot/ben/A.ham", WRONG), ("blau/cem/A.ham", WRONG), ("blau/eli/A.ham", WRONG)];
    assert_split(&unnamed, "blau 0; rot 1", "--each \"*/*\"");
    assert_eq!(each(&unnamed, "*/*"), "anna 1; ben 0; cem 0; eli 0");
    assert_eq!(each(&unnamed, "R?t\\[a-b]*\\"), "anna 1; ben 0");
    assert_eq!(
        class_in(&sheet(""), &zipped(&download(&unnamed)), &Grouping::Each("x".into())).err().unwrap().code(),
        "nothing-matches"
    );
}

#[test]
fn no_class_collapses_in_silence() {
    let two = |one: &str, other: &str| {
        [
            format!("{one}/anna/A.ham"),
            format!("{one}/ben/A.ham"),
            format!("{other}/cem/A.ham"),
            format!("{other}/eli/a.pdf"),
        ]
    };
    for (paths, wanted, warning) in [
        (two("Kurs Meier", "Informatik 7b"), "anna 1; ben 1; cem 1; eli 0", "--each \"*\""),
        (two("Jahrgang 7/7a", "Jahrgang 7/7b"), "anna 1; ben 1; cem 1; eli 0", "--each \"Jahrgang 7/*\""),
        (two("Frau Meier", "Herr Ott"), "Frau Meier 1; Herr Ott 1", "`Frau Meier`, `Herr Ott`"),
    ] {
        assert_split(&paths.each_ref().map(|path| (&**path, SWEEP)), wanted, warning);
    }
    let years = ["Stufe 7/7a/anna", "Stufe 7/7a/ben", "Stufe 7/7b/cem", "Stufe 8/8a/eli", "Stufe 8/8a/finn"]
        .map(|it| format!("{it}/A.ham"));
    assert_split(&years.each_ref().map(|path| (&**path, SWEEP)), "anna 1; ben 1; cem 1; eli 1; finn 1", "--each");
    let tidy = ["Anna Albers/Gang/A.ham", "Anna Albers/Feld/A.ham", "Ben Bauer/Gang/A.ham", "Ben Bauer/alt/A.ham"];
    assert_split(&tidy.map(|path| (path, SWEEP)), "Anna Albers 1; Ben Bauer 1", "");
    assert_split(&[("Anna Albers/Gang.ham", SWEEP), ("Anna Albers/Feld.ham", WRONG)], "Feld 0; Gang 1", "--single");
}

#[test]
fn whoever_hands_in_the_wrong_file_keeps_a_row() {
    let class = "/*class*/class Tool {}";
    assert_split(
        &[("Anna Albers/A.ham", SWEEP), ("Ben Bauer/Tool.ham", class)],
        "Anna Albers 1; Ben Bauer 0",
        "--single",
    );
    let loose = [
        ("anna.ham", SWEEP),
        ("Anna.ter", ""),
        ("ben.ham", WRONG),
        ("Cem Celik.ter", ""),
        ("Eli Ernst.ham", class),
        ("finn.class", ""),
        ("a.ter", ""),
    ];
    assert_split(&loose, "anna 1; ben 0; Cem Celik 0; Eli Ernst 0", "`finn.class`.");
    assert_eq!(each(&loose, "*"), "anna 1; ben 0; Cem Celik 0; Eli Ernst 0; finn 0");
    assert_split(&[("anna/A.ham", SWEEP), ("ben/a.pdf", PDF)], "anna 1; ben 0", "--single");
}

#[test]
fn a_folder_for_each_task_gives_each_learner_one_row() {
    let files = [
        ("Aufgabe 1/Anna Albers/A.ham", SWEEP),
        ("Aufgabe 1/Ben Bauer.ham", WRONG),
        ("Aufgabe 2/Ben Bauer/A.ham", SWEEP),
    ];
    assert_split(&files, "Anna Albers 1; Ben Bauer 1", "--each \"Aufgabe 1/*\"");
    let (grades, warnings) = graded(&sheet("title = 'Aufgabe 1'"), &download(&files), &Grouping::Guess);
    assert_eq!((&*rows(&grades), &*warnings), ("Anna Albers 1; Ben Bauer 0", ""));
}

#[test]
fn moodles_names_in_every_learners_zip_do_not_make_downloads() {
    let inner = |name: &str, text| zipped(&download(&[(&format!("{name}_assignsubmission_file/A.ham"), text)]));
    let files = vec![("anna.zip".to_owned(), inner("ben_2", SWEEP)), ("ben.zip".to_owned(), inner("anna_1", WRONG))];
    assert_eq!(rows(&graded(&sheet(""), &files, &Grouping::Guess).0), "anna 1; ben 0");
}

#[test]
fn a_download_that_is_cut_off_is_not_taken_for_a_zip_inside_it() {
    let zip = zipped(&vec![("A_1_assignsubmission_file/a.zip".to_owned(), zipped(&download(&[("A.ham", SWEEP)])))]);
    assert_eq!(
        class_in(&sheet(""), &zip[..zip.len() - 30], &Grouping::Guess).err().unwrap().code(),
        "unreadable-hand-ins"
    );
}

#[test]
fn every_kind_of_program_is_judged() {
    let verdict = |name: &str, text: &str| only("", download(&[(name, text)])).marks().next().unwrap().verdict.name();
    for (picture, wanted) in [
        (blocks("main(solange(vornFrei; vor solange(kornDa; nimm)))"), "passed"),
        (blocks("main(vor)"), "wrong-result"),
        (blocks("main(vor)").replace("</METHOD>", ""), "compile-error"),
        (
            automaton(
                "a(a(kornDa; nimm; und(vornFrei; nicht(kornDa)); vor) b(und(nicht(vornFrei); nicht(kornDa)); )) b!()",
                true,
            ),
            "passed",
        ),
        (flowchart("main(Start(1) kornDa(2; 3) nimm(1) vornFrei(4; 5) vor(1) Stop)"), "passed"),
        (flowchart("main(Start(1) vor(1))"), "exception"),
    ] {
        assert_eq!(verdict("A.ham", &picture), wanted, "{picture}");
    }
    assert_eq!(verdict("A.java", SWEEP), "passed");
    assert_eq!(verdict("A.java", &SWEEP.replace("main", "mian")), "compile-error");
    let class = "public class A { public static void main(String[] all) { Hamster h = Hamster.getStandardHamster();
        while (h.vornFrei()) { h.vor(); while (h.kornDa()) h.nimm(); } } }";
    assert_eq!(verdict("A.java", class), "passed");
    assert!(only("", download(&[("A.ham", WRONG), ("onlinetext.html", SWEEP)])).has_passed_all());
}

#[test]
fn ilias_has_a_folder_for_each_learner_also_in_teams() {
    let (anna, ben) = ("Albers_Anna_aa_77", "Bauer_Ben_bb_78");
    let both = format!("{anna} 1; {ben} 0");
    assert_split(&[(&format!("Gang/Abgaben/{anna}/A.ham"), SWEEP), ("Gang/Gang.xlsx", "")], &format!("{anna} 1"), "");
    assert_split(
        &[(&format!("G/Submissions/Team 1/{anna}/A.ham"), SWEEP), (&format!("G/Submissions/Team 1/{ben}/a.pdf"), PDF)],
        &both,
        "",
    );
    assert_split(
        &[(&format!("Gang/Abgaben/{anna}/A.ham"), SWEEP), (&format!("Feld/Abgaben/{ben}/A.ham"), SWEEP)],
        &both,
        "",
    );
}

#[test]
fn of_teams_only_the_last_version_of_the_task_counts() {
    let files = |task: &str| {
        [
            (format!("W/Submitted files/Anna/{task}/Version 9/A.ham"), WRONG),
            (format!("W/Submitted files/Anna/{task}/Version 10/A.ham"), SWEEP),
            (format!("W/Submitted files/Ben/{task}/Version 1/A.ham"), SWEEP),
            (format!("W/Submitted files/Ben/{task}/Version 2/A.ham"), WRONG),
            ("W/Submitted files/Cem/Feld/Version 1/A.ham".to_owned(), SWEEP),
            (format!("W/Working files/Eli/{task}/A.ham"), SWEEP),
        ]
    };
    let (named, other) = (files("3 - Gang"), files("Flur"));
    let [named, other] =
        [&named, &other].map(|files| Vec::from_iter(files.iter().map(|(path, text)| (&**path, *text))));
    assert_split(&named, "Anna 1; Ben 0; Cem 0; Eli 0", "");
    assert_split(&other, "Anna 1; Ben 0; Cem 1; Eli 0", "--each \"W/Submitted files/*/Feld\"");
    assert_eq!(each(&other, "W/Submitted files/*/Flur"), "Anna 1; Ben 0; Cem 0");
}

#[test]
fn moodle_may_have_a_default_group_blind_names_or_several_downloads() {
    let file = |name: &str| format!("{name}_assignsubmission_file/A.ham");
    assert_split(
        &[(&file("Default group"), SWEEP), (&file("P_1"), WRONG), (&file("P_2"), SWEEP)],
        "Default group 1; P 0; P 1",
        "",
    );
    assert_split(
        &[(&file("a/Anna_1"), SWEEP), (&file("a/Ben_2"), WRONG), (&file("b/Cem_3"), WRONG)],
        "Anna 1; Ben 0; Cem 0",
        "These count as classes",
    );
}

#[test]
fn a_loose_class_serves_only_those_who_lack_it() {
    let uses = |call: &str| SWEEP.replacen('{', &format!("{{ {call};"), 1);
    let (helped, plain) = (uses("Tool.help(); Math.abs(1)"), uses("Math.abs(1)"));
    let tool = "/*class*/class Tool { static void help() {} }";
    let own = tool.replace("{} }", "{ throw new Error(); } }");
    let files = [
        ("anna.ham", &*helped),
        ("ben.ham", &plain),
        ("cem/A.ham", &helped),
        ("cem/Tool.ham", &own),
        ("Tool.ham", tool),
        ("Math.java", "class Math {}"),
    ];
    let (grades, warnings) = graded(&sheet(""), &download(&files), &Grouping::Guess);
    assert_eq!(rows(&grades), "anna 1; ben 1; cem 0");
    assert!(
        grades[0].notes[0].english.ends_with("`Tool.ham`.")
            && grades[1].notes.is_empty()
            && warnings.contains("Math.java")
    );
}

#[test]
fn a_program_is_read_from_documents_and_generated_java() {
    let code = SWEEP.replacen('{', "{ schreib(„a“ + ‚b‘ + (2 – 1));", 1);
    let document = |part: &str, xml: String| zipped(&vec![(part.to_owned(), xml.into_bytes())]);
    let generated = format!(
        "public class A extends de.hamster.debugger.model.IHamster implements de.hamster.model.HamsterProgram {{\npublic {SWEEP}}}"
    );
    for (name, bytes) in [
        ("a.docx", document("word/document.xml", format!("<w:p><w:t>Kim, 7b</w:t></w:p><w:p><w:t>{code}</w:t></w:p>"))),
        ("a.odt", document("content.xml", format!("<text:p>{code}</text:p><text:p>Gruß</text:p>"))),
        ("a.rtf", format!("{{\\rtf1 {}\\par}}", code.replace('{', "\\{").replace('}', "\\}")).into_bytes()),
        ("onlinetext.html", format!("<p>{}</p>", code.replace(' ', "&nbsp;")).into_bytes()),
        ("A.java", generated.into_bytes()),
    ] {
        let grade = only("", vec![(name.to_owned(), bytes)]);
        assert!(grade.has_passed_all(), "{name}: {grade:?}");
    }
    let photo = only("", download(&[("foto.jpg", PDF)]));
    assert!(photo.is_missing() && photo.notes[0].english.contains("foto.jpg"));
}

#[test]
fn the_named_program_counts_unless_it_is_untouched() {
    let points = |files: &[(&str, &str)]| only("program = 'Gang.ham'", download(files)).points();
    assert_eq!(points(&[("gang.HAM", WRONG), ("Rest.ham", SWEEP), ("alt/Gang.ham", SWEEP)]), 0.0);
    assert_eq!(points(&[("Gang.ham", "// Kim\nvoid main() {}"), ("Rest.ham", SWEEP)]), 1.0);
    assert_eq!(points(&[("Gang.java", SWEEP), ("Rest.ham", WRONG)]), 1.0);
    let mut files: Download = (0..600).map(|number| (format!("P/b/{number}/a.ham"), WRONG.into())).collect();
    files.push(("P/z.ham".to_owned(), SWEEP.into()));
    assert_eq!(only("", files).points(), 1.0);
}

#[test]
fn a_pack_knows_its_starter_and_an_old_one_takes_the_best_program() {
    let files = files_with("program = 'Gang.ham'\nstarter = 'start.ham'", &[("start.ham", WRONG)]);
    let mut pack =
        unzip(Path::new("a.zip"), &zip(&sheet_of(&files).pack(&files).unwrap()).unwrap(), Path::new("task")).unwrap();
    let points = |pack: &MemoryFiles, named: &str| {
        graded(&sheet_of(pack), &download(&[("Gang.ham", named), ("Mine.ham", SWEEP)]), &Grouping::Single).0[0].points()
    };
    let changed = WRONG.replace("vor", "linksUm");
    assert_eq!([points(&pack, WRONG), points(&pack, &changed)], [1.0, 0.0]);
    let record = String::from_utf8(pack.read(Path::new("task/cases.json")).unwrap()).unwrap();
    pack.insert("task/cases.json", record.replace("\"starter\"", "\"unknown\""));
    assert_eq!(points(&pack, WRONG), 1.0);
}

#[test]
fn on_a_sheet_each_program_serves_one_task() {
    let task = |folder: &str, solution: &str, settings: &str| {
        [
            ("a.ter", CORRIDOR.1.to_owned()),
            ("solution.ham", solution.to_owned()),
            ("exercise.toml", format!("format = 2\n{settings}")),
        ]
        .map(|(name, text)| (format!("{folder}/{name}"), text))
    };
    let all = [task("10", WRONG, "points = 4"), task("2", SWEEP, "program = 'A.ham'"), task("3", SWEEP, "points = 2")]
        .concat();
    let mut files = folder("task", &Vec::from_iter(all.iter().map(|(path, text)| (&**path, &**text))));
    files.insert("task/exercise.toml", "format = 2\ngrades = { gut = 50, schlecht = 0 }");
    let sheet = sheet_of(&files);
    let handed_in = [
        ("anna/A.ham", SWEEP),
        ("ben/x.ham", SWEEP),
        ("cem/x.ham", SWEEP),
        ("cem/y.ham", WRONG),
        ("cem/z.ham", SWEEP),
        ("eli/A.ham", WRONG),
    ];
    let (grades, _) = graded(&sheet, &download(&handed_in), &Grouping::Each("*".into()));
    assert_eq!(rows(&grades), "anna 1; ben 2; cem 7; eli 0");
    let results = Results::new(&sheet, &files, grades, None, &Marks::default());
    assert_eq!(
        Vec::from_iter(results.grades().map(|it| results.sheet.grade_of(it).unwrap())),
        ["schlecht", "schlecht", "gut", "schlecht"]
    );

    let by_task =
        [("2/anna.ham", SWEEP), ("2/ben.ham", WRONG), ("10/anna.ham", WRONG), ("10/ben.ham", "void main() { x }")];
    let (grades, warnings) = graded(&sheet, &download(&by_task), &Grouping::Guess);
    assert!(rows(&grades) == "anna 6; ben 4" && warnings.contains("--single"), "{} {warnings}", rows(&grades));

    assert!(graded(&sheet, &download(&by_task[..3]), &Grouping::Guess).1.contains("--each \"*/*\""));

    let mut pack = unzip(Path::new("a.zip"), &zip(&sheet.pack(&files).unwrap()).unwrap(), Path::new("task")).unwrap();
    assert_eq!(Vec::from_iter(sheet_of(&pack).tasks.iter().map(|task| task.name.clone())), ["2", "3", "10"]);
    pack.insert("task/10/Main.ham", WRONG);
    let returned =
        pack.iter().map(|(path, bytes)| (path.to_string_lossy().replace('\\', "/"), bytes.to_vec())).collect();
    assert_eq!(rows(&graded(&sheet, &returned, &Grouping::Guess).0), "7 4");
}

#[test]
fn names_from_a_german_explorer_are_cp850() {
    let mut zip = zipped(&download(&[("J#rg S@rensen/A.ham", SWEEP), ("Kim Lang/A.ham", SWEEP)]));
    let places = Vec::from_iter((0..zip.len()).filter(|&at| zip[at..].starts_with(b"J#rg S@")));
    places.into_iter().for_each(|at| (zip[at + 1], zip[at + 6]) = (0x94, 0x9B));
    assert_eq!(class_in(&sheet(""), &zip, &Grouping::Guess).unwrap().hand_ins[0].name, "Jörg Sørensen");
}

#[test]
fn damage_to_the_download_is_nobodys_fault() {
    let (sheet, mut zip) = (sheet(""), zipped(&download(&[("A_1_assignsubmission_file/A.ham", SWEEP)])));
    assert!(class_in(&sheet, &zip[..zip.len() - 30], &Grouping::Guess).is_err());
    let at = zip.windows(4).position(|part| part == b"nimm").unwrap();
    zip[at] = b'x';
    let grader = Grader {
        sheet: &sheet,
        files: &MemoryFiles::default(),
        language: Language::English,
        wanted: Wanted::default(),
    };
    let grade = grader.assess(&class_in(&sheet, &zip, &Grouping::Guess).unwrap().hand_ins[0]).grade;
    assert!(grade.is_damaged && grade.undecided().is_some());
}

/// Files that could confuse the split, or leak into another's row.
fn own_files(rng: &mut fastrand::Rng) -> Download {
    let uses_tool = SWEEP.replacen('{', "{ Tool.help();", 1);
    let forged = |name: &str| format!("{name}_assignsubmission_file/A.ham");
    let choices = [
        download(&[("A.ham", SWEEP)]),
        download(&[("B.ham", WRONG)]),
        download(&[("C.ham", &uses_tool)]),
        download(&[("Tool.ham", "/*class*/class Tool { static void help() {} }")]),
        download(&[("Math.java", "class Math {}"), ("a.pdf", PDF)]),
        download(&[("exercise.toml", "format = 1"), ("cases.json", "{}")]),
        download(&[(&forged("Anna Albers_1"), SWEEP)]),
        download(&[(&forged("Ben Bauer_2"), WRONG), (&forged("Cem Celik_3"), SWEEP)]),
        download(&[("Abgaben/Albers_Anna_aa_1/A.ham", SWEEP)]),
        download(&[("Submitted files/Anna Albers/Gang/Version 3/A.ham", WRONG)]),
        download(&[("7a/Anna Albers/A.ham", SWEEP), ("7a/Ben Bauer/A.ham", WRONG)]),
        vec![(
            "in.zip".to_owned(),
            zipped(&download(&[(&forged("Eli Ernst_4"), SWEEP), ("../Ben Bauer/A.ham", SWEEP)])),
        )],
        vec![("cut.zip".to_owned(), b"PK\x03\x04".to_vec())],
    ];
    let first = rng.u32(..choices.len() as u32) as usize;
    choices
        .into_iter()
        .enumerate()
        .filter(|(index, _)| *index == first || rng.u8(..6) == 0)
        .flat_map(|(_, files)| files)
        .collect()
}

#[test]
fn a_row_depends_on_that_learners_files_alone() {
    const NAMES: [&str; 4] = ["Anna Albers", "Ben Bauer", "Cem Celik", "Eli Ernst"];
    let layouts: [fn(&str, usize) -> String; 7] = [
        |name, id| format!("{name}_{id}_assignsubmission_file/"),
        |name, id| format!("Gang/Abgaben/{}_x_{id}/", name.replace(' ', "_")),
        |name, id| format!("Gang/Abgaben/Team {}/{}_x_{id}/", id / 2, name.replace(' ', "_")),
        |name, _| format!("Student Work/Submitted files/{name}/Gang/Version 1/"),
        |name, _| format!("{name}/"),
        |name, id| format!("7{}/{name}/", ["a", "b"][id % 2]),
        |name, _| format!("{name}.zip"),
    ];
    let (sheet, mut rng) = (sheet(""), fastrand::Rng::with_seed(1));
    for round in 0..6 * layouts.len() {
        let layout = layouts[round % layouts.len()];
        let rows = |all: &[Download]| {
            let placed = all.iter().enumerate().flat_map(|(id, own)| match layout(NAMES[id], id + 1) {
                zip if zip.ends_with(".zip") => vec![(zip, zipped(own))],
                folder => own.iter().map(|(path, bytes)| (format!("{folder}{path}"), bytes.clone())).collect(),
            });
            Vec::from_iter(
                graded(&sheet, &placed.collect(), &Grouping::Guess).0.iter().map(|grade| format!("{grade:?}")),
            )
        };
        let mut all = NAMES.map(|_| own_files(&mut rng));
        let (before, changed) = (rows(&all), rng.u32(..4) as usize);
        all[changed] = own_files(&mut rng);
        let mut after = rows(&all);
        assert_eq!((before.len(), after.len()), (4, 4), "round {round}: {before:#?} {after:#?}");
        after[changed].clone_from(&before[changed]);
        assert_eq!(before, after, "round {round}");
    }
}
