//! A `|` in a text is the caret.

use std::path::PathBuf;

use super::*;
use crate::diagnostic::Language;
use crate::source::{Disk, MemoryFiles, decode};
use crate::{Program, Run, Territory};

const PROGRAM: &str = "a/Lauf.ham";
const CAT: (&str, &str) = (
    "a/Katze.ham",
    "/*class*/class Katze {\n// Macht Krach.\nvoid miaue(int mal, String ton) {} private int leben; static int zahl; }",
);

fn files(others: &[(&str, &str)]) -> MemoryFiles {
    let mut files = MemoryFiles::default();
    others.iter().for_each(|(path, text)| files.insert(path, *text));
    files
}

fn at<T>(marked: &str, ask: impl FnOnce(Subject, usize) -> T) -> T {
    let text = marked.replacen('|', "", 1);
    ask(Subject { path: Path::new(PROGRAM), text: &text, files: &files(&[CAT]) }, marked.find('|').unwrap())
}

fn offered(marked: &str) -> Vec<String> {
    let offers = at(marked, |subject, caret| complete(subject, caret, false));
    offers.into_iter().flat_map(|(_, offers)| offers).map(|offer| offer.label).collect()
}

fn completed(marked: &str) -> String {
    at(marked, |subject, caret| {
        let (word, offers) = complete(subject, caret, true).unwrap();
        let (before, behind) = offers[0].insert.split_at(offers[0].caret);
        format!("{}{before}|{behind}{}", &subject.text[..word.start], &subject.text[word.end..])
    })
}

#[test]
fn a_dot_offers_the_members_of_the_type() {
    let hamster = offered("void main() { Hamster paul = null;\npaul.|\nvor(); }");
    assert!(
        hamster.iter().position(|name| name == "getReihe") < hamster.iter().position(|name| name == "hashCode"),
        "{hamster:?}"
    );
    assert!(hamster.contains(&"vor".into()) && !hamster.contains(&"getStandardHamster".into()));
    let string = offered("void main() { String s = \"\"; s.|");
    assert!(string.contains(&"charAt".into()) && !string.iter().any(|name| name == "vor" || name.contains('$')));
    assert_eq!(offered("void main() { new Katze().|; }")[0], "miaue");
    assert!(!offered("void main() { new Katze().| }").contains(&"leben".into()));
    assert_eq!(offered("void main() { Katze.| }"), ["zahl"]);
    assert_eq!(offered("void main() { int[] a; for (int i = 0; i < a.le| }"), ["length"]);
    assert_eq!(offered("void main() { java.util.List.of(new Katze()).forEach(k -> k.mi|) }"), ["miaue"]);
    assert_eq!(offered("enum Farbe { ROT, ROSA } void main() { switch (Farbe.ROT) { case ROS| } }"), ["ROSA"]);
}

#[test]
fn a_word_is_completed_by_what_is_in_reach_in_an_unfinished_program() {
    assert_eq!(offered("int[] vorrät(int n) {}\nvoid main() {\nif (vo|")[..2], ["vorrät", "vornFrei"]);
    assert_eq!(
        offered("void a() { int anzahl; if (true) {\nvoid main() { int anfang = ; { int andere; } an| }")[..1],
        ["anfang"]
    );
    assert_eq!(offered("void main() { x = new Kat| }"), ["Katze"]);
    assert_eq!(offered("void main() { }\nvo|")[0], "void");
    assert!(!offered("class A { void f() { vo| } }").is_empty());
    assert!(!offered("/*object-oriented program*/void main() { vo| }").contains(&"vor".into()));
}

#[test]
fn nothing_is_offered_in_prose_or_for_a_new_or_finished_word() {
    for code in [
        "// vo|\n",
        "schreib(\"vo|\");",
        "/* paul.| */",
        "int vo|",
        "Katze ka|",
        "int li = 1; a = li|",
        "v|",
        "vo|r",
        "else|",
        "1.|",
    ] {
        assert_eq!(offered(&format!("void main() {{ {code} }}")), [""; 0], "{code}");
    }
}

#[test]
fn what_is_completed_is_ready_to_run() {
    for (before, after) in [
        ("linksum|", "linksUm();|"),
        ("while (vorn|) {", "while (vornFrei()|) {"),
        ("schr|", "schreib(|);"),
        ("nim|x();", "nimm|();"),
        ("  wh|", "  while (|) {\n      \n  }"),
        ("wh| (kornDa()) { }", "while| (kornDa()) { }"),
    ] {
        assert_eq!(completed(&format!("void main() {{\n{before}\n}}")), format!("void main() {{\n{after}\n}}"));
    }
}

#[test]
fn a_hint_marks_the_parameter_at_the_caret() {
    let hint =
        |code: &str| at(&format!("void main() {{ {code} }}"), parameter_hint).map(|hint| hint.forms[0].join("*"));
    assert_eq!(hint("new Katze().miaue(Math.max(1, 2), |").as_deref(), Some("void miaue(int mal, *String ton*)"));
    assert_eq!(hint("new Katze().miaue((1 + |2), nichts);").as_deref(), Some("void miaue(*int mal*, String ton)"));
    assert!(hint("new Hamster(1, 2, |)").unwrap().starts_with("Hamster(int "));
    assert!(hint("new java.util.ArrayList<String>().add(|)").unwrap().contains("*String "));
    for code in ["vor(|);", "if (|) { }", "schreib(\"a\");|"] {
        assert_eq!(hint(code), None, "{code}");
    }
}

#[test]
fn names_and_keywords_are_explained_and_lead_to_their_declarations() {
    let explained = |marked| {
        at(marked, |subject, offset| {
            let analysis = Analysis::of(subject);
            let explanation = analysis.explain(subject, offset).unwrap();
            let place = analysis.declaration(offset).map(|place| format!(" {}:{}", place.file.name(), place.line()));
            format!("{}: {}{}", explanation.code, explanation.purpose.get(Language::English), place.unwrap_or_default())
        })
    };
    assert_eq!(
        explained("void main() { new Katze().mi|aue(); if ("),
        "void miaue(int mal, String ton): Macht Krach. Katze.ham:3"
    );
    assert_eq!(explained("void main() { var n = 1.5;\nn|++ }"), "double n: local variable Lauf.ham:1");
    assert_eq!(explained("void main() { |vor(); }"), "void vor(): Goes one tile forwards.");
    assert!(explained("void main() { wh|ile (true) { } }").starts_with("while: Repeats a block"));
}

/// The files after the change.
fn renamed(files: &MemoryFiles, path: &Path, offset: usize, new: &str) -> Result<MemoryFiles, String> {
    let text = decode(&files.read(path).unwrap());
    let renaming =
        rename(Subject { path, text: &text, files }, offset, new, Path::new("a")).map_err(|why| why.english)?;
    let mut result = MemoryFiles::default();
    for (path, bytes) in files.iter() {
        let mut text = decode(bytes);
        renaming.edits.get(path).into_iter().flatten().rev().for_each(|range| text.replace_range(range.clone(), new));
        result.insert(renaming.moved.as_ref().filter(|(from, _)| from == path).map_or(path, |(_, to)| to), text);
    }
    Ok(result)
}

fn rename_in(marked: &str, others: &[(&str, &str)], new: &str) -> Result<Vec<String>, String> {
    let mut files = files(others);
    files.insert(PROGRAM, marked.replacen('|', "", 1));
    let result = renamed(&files, Path::new(PROGRAM), marked.find('|').unwrap(), new)?;
    Ok(result
        .iter()
        .map(|(path, bytes)| format!("{}: {}", crate::source::names::file_name(path), decode(bytes)))
        .collect())
}

#[test]
fn a_class_is_renamed_with_its_file_in_every_program() {
    let others = [
        ("a/Katze.ham", "/*class*/class Katze { Katze() {} } // Katze"),
        ("a/Zwei.ham", "Katze[] k; void main() { String Katze = \"Katze\"; }"),
    ];
    assert_eq!(
        rename_in("void main() { new Kat|ze(); }", &others, "Kater").unwrap(),
        [
            "Kater.ham: /*class*/class Kater { Kater() {} } // Katze",
            "Lauf.ham: void main() { new Kater(); }",
            "Zwei.ham: Kater[] k; void main() { String Katze = \"Katze\"; }"
        ]
    );
}

#[test]
fn what_must_share_a_name_is_renamed_together() {
    let others = [
        ("a/Tier.ham", "/*class*/interface Tier { int x(); }"),
        ("a/Zwei.ham", "class Hund implements Tier { public int x() { return 1; } void x(int x) {} }"),
    ];
    let result =
        rename_in("record P(int |x) implements Tier { P { x++; } } void main() { new P(1).x(); }", &others, "y")
            .unwrap();
    assert_eq!(result[0], "Lauf.ham: record P(int y) implements Tier { P { y++; } } void main() { new P(1).y(); }");
    assert_eq!(result[2], "Zwei.ham: class Hund implements Tier { public int y() { return 1; } void x(int x) {} }");
}

#[test]
fn a_renaming_that_would_change_a_meaning_is_refused() {
    for (marked, new, reason) in [
        ("int a; void main() { int |b = 1; a = b; }", "a", "already means"),
        ("void |f() {} void main() { f(); }", "vor", "already means"),
        ("class A { public String |text() { return null; } } void main() {}", "toString", "already means"),
        ("void main() { int |b; }", "while", "cannot be a name"),
        ("void main() { int |b; }", "a b", "cannot be a name"),
        ("void main() { |vor(); }", "x", "is given"),
        ("void |main() { }", "x", "is given"),
        ("class A extends Thread { public void |run() {} } void main() {}", "x", "is given"),
        ("void main() { int |b; b = }", "x", "First mend"),
    ] {
        assert!(rename_in(marked, &[], new).unwrap_err().contains(reason), "{marked}");
    }
}

/// Each name is renamed in turn, on top of those before it.
fn with_all_names_renamed(mut files: MemoryFiles, path: &Path) -> (MemoryFiles, usize) {
    for count in 0.. {
        let text = decode(&files.read(path).unwrap());
        let analysis = Analysis::of(Subject { path, text: &text, files: &files });
        let is_left = |symbol: &&Symbol| !symbol.is_fixed && !symbol.name.starts_with("neu_");
        let Some(declared) = analysis.0.symbols.iter().filter(is_left).find_map(|symbol| symbol.declaration) else {
            return (files, count);
        };
        files = renamed(&files, path, declared.range().start, &format!("neu_{count}"))
            .unwrap_or_else(|why| panic!("{}: {why}\n{text}", analysis.0.sources.text(declared)));
    }
    unreachable!()
}

#[test]
fn renaming_each_name_of_the_examples_changes_nothing_that_they_do() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let is_program = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "ham");
    let mut names = 0;
    for example in Disk.list(&root.join("programs")).into_iter().map(|entry| entry.path).filter(is_program) {
        let territory = root.join("territories").join(example.with_extension("ter").file_name().unwrap());
        let territory = Territory::load(territory).unwrap_or_default();
        let result = |files: &MemoryFiles| {
            let program = Program::compile(Path::new(PROGRAM), &[], files).unwrap();
            let report =
                Run::on(territory.clone()).seed(1).input("3\n2\n".as_bytes()).max_steps(200_000).program(&program);
            (report.outcome, report.actions, report.territory.to_string(), report.written, report.stdout)
        };
        let original = files(&[(PROGRAM, &decode(&Disk.read(&example).unwrap()))]);
        let (changed, count) = with_all_names_renamed(original.clone(), Path::new(PROGRAM));
        assert_eq!(result(&changed), result(&original), "{}", example.display());
        names += count;
    }
    assert!(names > 100, "{names}");
}

#[test]
fn every_kind_of_name_is_found_in_every_kind_of_place() {
    let text = "import static java.lang.Math.*; enum Farbe { ROT; static int zahl() { return 1; } }
        interface Mass<T> { int miss(T ding); } record Paar<A>(A links) { }
        <E extends Comparable<E>> E selbst(E wert) { return wert; }
        void main() { class Innen { int n; Innen() { this.n = abs(Farbe.zahl()); } }
            aussen: for (Farbe farbe : Farbe.values()) { switch (farbe) { case ROT: continue aussen; } }
            Mass<Innen> mass = new Mass<>() { public int miss(Innen innen) { return innen.n; } };
            java.util.function.Function<Innen, Integer> weg = mass::miss; Object ding = new Paar<>(Farbe.ROT);
            try { if (ding instanceof Paar<?>(Farbe links)) selbst(links); } catch (Error fehler) { throw fehler; } }";
    let (changed, count) = with_all_names_renamed(files(&[(PROGRAM, text)]), Path::new(PROGRAM));
    assert_eq!(count, 23);
    assert!(Program::compile(Path::new(PROGRAM), &[], &changed).is_ok());
}

#[test]
fn every_example_of_the_reference_compiles() {
    let topics = reference::CHAPTERS.iter().flat_map(|chapter| chapter.topics);
    for example in topics.flat_map(|topic| topic.example).collect::<std::collections::BTreeSet<_>>() {
        let kind = if example.contains("Hamster") { "/*object-oriented program*/" } else { "" };
        let text = if example.contains("main()") {
            format!("{kind}{example}")
        } else {
            format!("{kind}void main() {{ {example} }}")
        };
        let compilation = crate::java::compile(Path::new(PROGRAM), &[], &files(&[(PROGRAM, &text)]));
        assert!(compilation.diagnostics.is_empty(), "{text}: {:?}", compilation.diagnostics);
    }
}
