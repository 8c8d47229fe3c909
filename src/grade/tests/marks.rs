//! Rosters, the teacher's marks, Moodle's worksheet, and similar programs.

use super::learners::{WRONG, graded, sheet_of};
use super::*;

const HEADINGS: &str = "ID,Vollständiger Name,Gruppe,Bewertung,Bestwertung,Feedback als Kommentar\n";

/// Grades Moodle's folders of these names and IDs, and hands the results to `look`.
fn with_results<T>(
    programs: &[(&str, &str)],
    roster: &[u8],
    marks: &[u8],
    look: impl Fn(&Results, Option<&Roster>) -> T,
) -> T {
    let files = files_with("", &[]);
    let sheet = sheet_of(&files);
    let download =
        programs.iter().map(|(name, text)| (format!("{name}_assignsubmission_file/A.ham"), text.as_bytes().to_vec()));
    let roster = (!roster.is_empty()).then(|| Roster::read(Path::new("roster.csv"), roster).unwrap());
    let marks = if marks.is_empty() { Marks::default() } else { Marks::read(Path::new("marks.csv"), marks).unwrap() };
    let (grades, _) = graded(&sheet, &download.collect(), &Grouping::Guess);
    look(&Results::new(&sheet, &files, grades, roster.as_ref(), &marks), roster.as_ref())
}

fn rows(results: &Results, _: Option<&Roster>) -> String {
    let rows = results.rows.iter().map(|row| format!("{} {}", row.label, row.grade.points()));
    rows.chain(results.warnings.iter().map(|warning| warning.code.clone())).collect::<Vec<_>>().join("; ")
}

fn worksheet(results: &Results, roster: Option<&Roster>) -> String {
    let mut out = Vec::new();
    roster.unwrap().write_worksheet(results, Language::English, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

/// As Excel saves a table on German and English systems, in each of its kinds of CSV.
fn as_excel_saves(rows: &[&[&str]]) -> Vec<Vec<u8>> {
    let text = |delimiter: &str, end: &str| {
        let cell = |cell: &&str| {
            if cell.contains(delimiter) || cell.contains('\n') { format!("\"{cell}\"") } else { (*cell).to_owned() }
        };
        rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(delimiter) + end).collect::<String>()
    };
    vec![
        encoding_rs::WINDOWS_1252.encode(&text(";", "\r\n")).0.into_owned(),
        format!("\u{FEFF}{}", text(",", "\r\n")).into_bytes(),
        format!("\u{FEFF}{}", text("\t", "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("sep=;\r{};;\r", text(";", "\r")).into_bytes(),
    ]
}

#[test]
fn a_list_of_names_is_read_however_it_is_saved() {
    let lists: [&[&[&str]]; 5] = [
        &[&["Müller, Jörg"], &["Lang, Lea"]],
        &[&["Name"], &["Müller, Jörg"], &["Lang, Lea"]],
        &[&["Müller", "Jörg", "7b"], &["Lang", "Lea", "7b"]],
        &[&["Nr.", "Name", "Vorname"], &["1", "Müller", "Jörg"], &["2", "Lang", "Lea"]],
        &[
            &["Klasse 7b"],
            &["Stand: Mai; vorläufig"],
            &["First name", "Last name"],
            &[" Jörg", "Müller "],
            &["Lea", "Lang"],
        ],
    ];
    for list in lists.into_iter().flat_map(as_excel_saves) {
        let rows = with_results(&[("Jörg Müller_1", SWEEP)], &list, b"", rows);
        assert!(
            rows.starts_with("Jörg Müller 1; L") && rows.ends_with(" 0") && rows.matches(';').count() == 1,
            "{rows}"
        );
    }
}

#[test]
fn marks_are_read_however_they_are_saved() {
    let table: &[&[&str]] =
        &[&["Name", "Punkte", "Kommentar"], &["Müller, Jörg", "5,00E-01", "Schön;\nso, ja"], &["Lea Lang", "", "gut"]];
    for marks in as_excel_saves(table) {
        let given = |results: &Results, _: Option<&Roster>| {
            Vec::from_iter(results.grades().map(|it| (it.points(), it.comment.clone().unwrap())))
        };
        let given = with_results(&[("Jörg Müller_1", WRONG), ("Lea Lang_2", SWEEP)], b"", &marks, given);
        assert_eq!(given, [(0.5, "Schön;\nso, ja".to_owned()), (1.0, "gut".to_owned())]);
    }
}

#[test]
fn a_faulty_list_names_its_line() {
    for (text, code, line) in [
        ("name;points\nKim;1\n\nLea;01. Mai", "bad-points", 4),
        ("name,points\nKim,0,5", "more-cells-than-headings", 2),
        ("name;points\n;1", "mark-for-nobody", 2),
        ("name;comment\nKim;\"so\nLea;gut", "unclosed-cell", 2),
        ("Kim;1", "marks-without-headings", 1),
        ("PK\x03\x04", "not-a-table", 1),
    ] {
        let error = Marks::read(Path::new("m.csv"), text.as_bytes()).unwrap_err();
        assert_eq!((error.code(), error.line()), (code, line));
    }
}

#[test]
fn a_mark_never_goes_to_the_wrong_learner() {
    let class = [("Kim Lang_1", WRONG), ("Kim Lang_2", WRONG), ("Lea Mai_3", WRONG)];
    for (marks, wanted) in [
        ("name;points\nKim Lang;1\nLia Mai;1", "Kim Lang (1) 0; Kim Lang (2) 0; Lea Mai 0; unused-marks"),
        ("id;points\nParticipant 2;1\n3;2", "Kim Lang (1) 0; Kim Lang (2) 1; Lea Mai 2; too-many-points"),
        ("id;name;points\n1;Lea Mai;1", "Kim Lang (1) 0; Kim Lang (2) 0; Lea Mai 0; unused-marks"),
        ("name;points\nLea Mai;1\nMai, Lea;0", "Kim Lang (1) 0; Kim Lang (2) 0; Lea Mai 0; unused-marks"),
    ] {
        assert_eq!(with_results(&class, b"", marks.as_bytes(), rows), wanted, "{marks}");
    }
}

#[test]
fn the_worksheet_gets_scaled_points_and_leaves_the_unjudged_alone() {
    let roster = format!(
        "{HEADINGS}Teilnehmer/in1,Kim Lang,,,\"7,50\",\nTeilnehmer/in2,Kim Lang,,,\"7,50\",alt\nTeilnehmer/in3,Lea Mai,,,\"7,50\",\nTeilnehmer/in4,Max Ott,,,\"7,50\",\n"
    );
    let class = [("Kim Lang_2", SWEEP), ("Kim Lang_1", WRONG), ("Lea Mai_3", "/*python program*/")];
    let filled = with_results(&class, roster.as_bytes(), b"id;points;comment\n1;0.5;=a<b", worksheet);
    let wanted = roster
        .replace("in1,Kim Lang,,,\"7,50\",", "in1,Kim Lang,,\"3,75\",\"7,50\", =a&lt;b")
        .replace("in2,Kim Lang,,", "in2,Kim Lang,,\"7,50\"");
    assert_eq!(filled, wanted);
    let blind = "Identifier,Grade,Maximum grade,Feedback comments\nParticipant 1,,100.00,\n";
    assert!(
        with_results(&[("Participant_1", SWEEP)], blind.as_bytes(), b"", worksheet)
            .ends_with("1,100.00,100.00,Points: 1 of 1.\n")
    );
}

#[test]
fn a_groups_number_is_not_taken_for_a_participants() {
    let roster = format!(
        "{HEADINGS}Teilnehmer/in1,Kim Lang,Rot,,1,\nTeilnehmer/in2,Lea Mai,Blau,,1,\nTeilnehmer/in3,Max Ott,Blau,,1,\n"
    );
    let class = [("Blau_1", SWEEP), ("Rot_2", WRONG), ("Gelb_3", SWEEP)];
    assert_eq!(
        with_results(&class, roster.as_bytes(), b"", rows),
        "Gelb 1; Kim Lang 0; Lea Mai 1; Max Ott 1; not-in-roster"
    );
}

const LONG: [&str; 3] = [
    "void main() { int sum = reap(); while (vornFrei()) { vor(); sum += reap(); } tell(sum * 2 - 1); }",
    "int reap() { int n = 0; for (; kornDa(); n++) { nimm(); } if (n > 1 && !maulLeer()) { linksUm(); } return n; }",
    "void tell(int n) { if (n == 0) { schreib(\"none\"); } else if (n % 2 == 0) { schreib(\"even \" + n); } else { schreib(\"odd\"); } }",
];

#[test]
fn copies_are_listed_whatever_their_names_and_order() {
    let original = LONG.join("\n");
    let disguised = [LONG[2], "// mine", LONG[0], LONG[1]]
        .join("\n\n")
        .replace("reap", "get")
        .replace("sum", "s")
        .replace("{ nimm(); }", "nimm();");
    let padded = format!("{original} void unused() {{ do {{ gib(); }} while (!maulLeer()); }}");
    let honest = "void main() { int[] all = new int[9]; int at = 0; do { vor(); while (kornDa()) { nimm(); all[at]++; } at = at + 1; } while (vornFrei());
        for (int each : all) { switch (each) { case 0: break; default: System.out.println(each / 2.0); } } }";
    let class =
        [("A_1", &*original), ("B_2", honest), ("C_3", &disguised), ("D_4", SWEEP), ("E_5", SWEEP), ("F_6", &padded)];
    let groups =
        |results: &Results, _: Option<&Roster>| Vec::from_iter(results.similar.iter().map(|group| group.rows.clone()));
    assert_eq!(with_results(&class, b"", b"", groups), [[0, 2, 5]]);

    let files = files_with("starter = 'start.ham'", &[("start.ham", &original)]);
    let sheet = sheet_of(&files);
    let (grades, _) =
        graded(&sheet, &super::learners::download(&[("a.ham", &padded), ("b.ham", &disguised)]), &Grouping::Guess);
    assert!(Results::new(&sheet, &files, grades, None, &Marks::default()).similar.is_empty());
}
