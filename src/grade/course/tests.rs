use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use super::*;
use crate::grade::{Exercise, Verdict, pack};
use crate::run::{Outcome, Program, Run};
use crate::source::{Files, SourceFile};
use crate::territory::Territory;

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn names_in(folder: &str) -> BTreeSet<String> {
    fs::read_dir(in_project(folder)).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

fn alone(program: impl Into<Vec<u8>>) -> (PathBuf, MemoryFiles) {
    let (path, mut files) = (PathBuf::from("mine/Mine.ham"), MemoryFiles::default());
    files.insert(&path, program);
    (path, files)
}

/// The verdict and the reason for each case that the program fails.
fn failures(exercise: &Exercise, program: impl Into<Vec<u8>>) -> Vec<(Verdict, String)> {
    let (path, files) = alone(program);
    let results = exercise.judge(&path, &files).into_iter();
    results.filter_map(|result| Some((result.verdict, result.failure?.reason.english))).collect()
}

fn warnings(program: impl Into<Vec<u8>>) -> Vec<String> {
    let (path, files) = alone(program);
    crate::java::compile(&path, &[], &files).diagnostics.iter().map(|each| each.message.text.english.clone()).collect()
}

fn is_translated(text: &Text) -> bool {
    !text.german.is_empty() && !text.english.is_empty() && text.german != text.english
}

/// All that is wrong with an exercise, so that one run of the tests shows everything.
fn faults(shipped: &Shipped) -> Vec<String> {
    let (folder, files) = (Path::new(shipped.name), shipped.files(Language::German));
    let exercise = match Exercise::load(folder, &files) {
        Ok(exercise) => exercise,
        Err(errors) => return errors.iter().map(|error| error.message.text.english.clone()).collect(),
    };
    let own = |name: &str| files.read(&folder.join(name)).unwrap();
    let sample = |name: &str| fs::read(in_project(&format!("tests/course/{}/{name}", shipped.name))).unwrap();
    let mut faults: Vec<String> = exercise.warnings().iter().map(|warning| warning.text.english.clone()).collect();
    faults.extend(warnings(own("solution.ham")).into_iter().chain(warnings(own("start.ham"))));
    faults.extend(failures(&exercise, sample("right.ham")).into_iter().map(|(_, reason)| format!("right: {reason}")));
    if exercise.hints.len() < 2 || !exercise.hints.iter().chain([&exercise.task]).all(is_translated) {
        faults.push("lacks hints or a language".to_owned());
    }

    // Pupils check against the pack, so its cases alone have to tell right from wrong.
    let packed = Exercise::load(Path::new(""), &pack(&exercise, &files).unwrap()).unwrap();
    if failures(&packed, own("start.ham")).is_empty() {
        faults.push("the starter passes".to_owned());
    }
    match failures(&packed, sample("wrong.ham")).first() {
        None => faults.push("the wrong program passes".to_owned()),
        Some((Verdict::Stopped(Outcome::CompileError), reason)) => faults.push(format!("wrong: {reason}")),
        Some(_) => {}
    }
    faults
}

fn assert_sound(chapters: &[Chapter]) {
    let exercises = chapters.iter().flat_map(|chapter| &chapter.exercises);
    let named = |shipped: &Shipped| faults(shipped).iter().map(|fault| format!("{}: {fault}", shipped.name)).collect();
    let all: Vec<Vec<String>> = exercises.map(named).collect();
    assert!(all.concat().is_empty(), "{:#?}", all.concat());
}

#[test]
fn the_exercises_of_the_first_half_tell_right_from_wrong() {
    assert_sound(&Chapter::all()[..7]);
}

#[test]
fn the_exercises_of_the_second_half_tell_right_from_wrong() {
    assert_sound(&Chapter::all()[7..]);
}

#[test]
fn a_right_result_that_misses_the_point_fails() {
    let tricks = [
        (
            "corner",
            "void main() { vor(); vor(); r(); vor(); vor(); linksUm(); vor(); nimm(); } void rechtsUm() { r(); }
            void r() { linksUm(); linksUm(); linksUm(); }",
            "rechtsUm",
        ),
        (
            "binary",
            r#"void main() { schreib(binary(liesZahl(""))); }
            String binary(int n) { return n < 2 ? "" + n : binary(1) + java.math.BigInteger.valueOf(n).toString(2).substring(1); }"#,
            "BigInteger",
        ),
        ("field", r#"/*object-oriented program*/void main() { new Hamster(0, 0, 0, 0).schreib("7"); }"#, "new Hamster"),
        (
            "pantry",
            r#"/*object-oriented program*/void main() { Hamster h = new Hamster(1, 2, 0, 0);
            new Thread(() -> { int n = 0; for (; h.kornDa(); n++) h.nimm(); h.schreib("" + n); }).start(); }"#,
            "alone",
        ),
    ];
    for (name, trick, reason) in tricks {
        let files = Shipped::named(Path::new(name)).unwrap().files(Language::English);
        let failures = failures(&Exercise::load(Path::new(name), &files).unwrap(), trick);
        assert!(failures.iter().any(|(_, found)| found.contains(reason)), "{name}: {failures:?}");
    }
}

#[test]
fn every_lesson_has_an_example_that_acts_and_finishes() {
    for chapter in Chapter::all() {
        assert!(is_translated(&chapter.lesson), "{}", chapter.name);
        let (path, files) = alone(chapter.example(Language::German));
        let program = Program::compile(&path, &[], &files).unwrap();
        let report = Run::on(chapter.territory().parse::<Territory>().unwrap()).program(&program);
        assert_eq!((report.outcome, report.warnings.len()), (Outcome::Finished, 0), "{}", chapter.name);
        assert!(report.actions > 0, "{}", chapter.name);
    }
}

#[test]
fn the_first_five_chapters_can_be_done_with_blocks() {
    let in_blocks = |java: &[u8]| {
        let file = SourceFile::new(Path::new("Mine.ham"), crate::source::decode(java));
        crate::java::sketch::as_blocks(&file).unwrap_or_else(|| panic!("{}", file.text())).file().unwrap()
    };
    for chapter in &Chapter::all()[..5] {
        assert!(chapter.editors().contains(&Editor::Blocks), "{}", chapter.name);
        assert_eq!(warnings(in_blocks(chapter.example(Language::German).as_bytes())), [""; 0]);
        for shipped in &chapter.exercises {
            let (folder, files) = (Path::new(shipped.name), shipped.files(Language::German));
            let exercise = Exercise::load(folder, &files).unwrap();
            let verdicts = |name| failures(&exercise, in_blocks(&files.read(&folder.join(name)).unwrap()));
            assert_eq!(verdicts("solution.ham"), [], "{}", shipped.name);
            assert_ne!(verdicts("start.ham"), [], "{}", shipped.name);
        }
    }
}

#[test]
fn the_list_has_every_file_and_no_name_twice() {
    let exercises: BTreeSet<String> = Shipped::all().map(|each| each.name.to_owned()).collect();
    let chapters: BTreeSet<String> = Chapter::all().iter().map(|each| each.name.to_owned()).collect();
    assert_eq!((&exercises, &chapters), (&names_in("programs/exercises"), &names_in("programs/lessons")));
    assert!(exercises.len() == Shipped::all().count() && exercises.is_disjoint(&chapters));
    for Shipped { name, files, .. } in Shipped::all() {
        let own = files.iter().map(|(path, _)| (*path).to_owned()).filter(|path| !path.contains('/'));
        assert_eq!(own.collect::<BTreeSet<_>>(), names_in(&format!("programs/exercises/{name}")));
    }
}

#[test]
fn comments_come_in_one_language() {
    let program = "/*class*/// de: eins\n// en: one\n{\n    // de: zwei $1\n    // en: two\n}";
    assert_eq!(with_comments_in(Language::German, program), "/*class*/// eins\n{\n    // zwei $1\n}");
    assert_eq!(with_comments_in(Language::English, program), "/*class*/// one\n{\n    // two\n}");
    let chapters = Chapter::all().iter().map(|chapter| chapter.files);
    for (path, text) in chapters.chain(Shipped::all().map(|each| each.files)).flatten() {
        let text = with_comments_in(Language::German, text);
        assert!(!text.contains("// de:") && !text.contains("// en:"), "{path}");
    }
}
