use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::*;
use crate::page::bytes;
use crate::source::{Files, decode};

fn open(files: &[(&str, &str)]) -> Bench {
    let file = |&(path, text): &(&str, &str)| Change::File { path: path.into(), bytes: Bytes(text.into()) };
    Bench::open(Opening { files: files.iter().map(file).collect(), seed: 1, lang: Lang::En, front: None })
}

/// Gives the files that the page is told to store, apart from the workbench's own.
fn step(bench: &mut Bench, input: Input) -> BTreeMap<String, String> {
    let (inputs, sight) = (vec![input], Sight::default());
    let update = bench.step(StepRequest { inputs, sight, lang: Lang::En, now: 0.0, last_seconds: 0.0, works: true });
    let written = |change| match change {
        Change::File { path, bytes } if path.starts_with(home().programs) => {
            Some((path.to_string_lossy().replace('\\', "/"), decode(&bytes.0)))
        }
        _ => None,
    };
    update.changes.into_iter().filter_map(written).collect()
}

fn arrival(origin: &str, files: &[(&str, &str)]) -> Input {
    let numbered = files.iter().enumerate().map(|(index, (path, _))| (path.to_string(), json!({"$bytes": index})));
    let arrival = json!({"name": "New", "origin": origin, "files": Value::Object(numbered.collect()), "open": []});
    let contents = files.iter().map(|(_, text)| text.as_bytes().to_vec()).collect();
    Input::Arrival(bytes::read(arrival.to_string().as_bytes(), contents).unwrap())
}

fn typed(text: &str, is_rival: bool) -> Input {
    Input::Typed { path: "/Hamster/A.ham".into(), text: text.into(), is_rival }
}

fn files<const N: usize>(files: [(&str, &str); N]) -> BTreeMap<String, String> {
    files.map(|(path, text)| (path.to_owned(), text.to_owned())).into()
}

#[test]
fn typed_text_is_stored_in_the_same_step_and_keeps_its_marker() {
    let mut bench = open(&[("/Hamster/A.ham", "/*class*/class A {}")]);
    assert_eq!(step(&mut bench, typed("class Ä {}", false)), files([("/Hamster/A.ham", "/*class*/class Ä {}")]));
}

#[test]
fn typed_text_outlives_its_file_and_replaces_no_rival() {
    let mut bench = open(&[]);
    assert_eq!(step(&mut bench, typed("// one", false)), files([("/Hamster/A.ham", "// one")]));
    let both = files([("/Hamster/A.ham", "// two"), ("/Hamster/A_other_version.ham", "// one")]);
    assert_eq!(step(&mut bench, typed("// two", true)), both);
}

#[test]
fn arriving_files_stay_in_their_folder_and_replace_nothing() {
    let mut bench = open(&[("/Hamster/A.ham", "mine")]);
    let written = step(&mut bench, arrival("Files", &[("A.ham", "theirs"), ("../B.ham", ""), ("C:\\D?.ter", "")]));
    assert_eq!(written, files([("/Hamster/New/A.ham", "theirs"), ("/Hamster/New/C_/D_.ter", "")]));
    assert_eq!(bench.store.read("/Hamster/A.ham".as_ref()).unwrap(), b"mine");
}

#[test]
fn a_program_that_is_brought_to_an_exercise_is_opened() {
    let mut bench = open(&[]);
    step(&mut bench, Input::Command(Command::OpenExercise("swap".into())));
    step(&mut bench, arrival("Files", &[("Mine.ham", "void main() {}")]));
    assert_eq!(bench.front(), Some("/Hamster/swap/Mine.ham".into()));
}

#[test]
fn a_link_is_unpacked_once_and_a_changed_one_beside_it() {
    let mut bench = open(&[]);
    let mut follow = |text| step(&mut bench, arrival("Link", &[("A.ham", text)]));
    assert_eq!(follow("one"), files([("/Hamster/New/A.ham", "one")]));
    assert_eq!(follow("one"), files([]));
    assert_eq!(follow("two"), files([("/Hamster/New2/A.ham", "two")]));
}

#[test]
fn a_link_leads_to_the_work_that_an_earlier_page_stored() {
    let mut bench = open(&[("/Hamster/Old/A.ham", "worked on"), ("/.state/links/67dcdb343f5dcd80", "/Hamster/Old")]);
    assert_eq!(step(&mut bench, arrival("Link", &[("A.ham", "one")])), files([]));
    assert_eq!(bench.workbench.code().unwrap().buffer.text(), "worked on");
}

#[test]
fn a_slow_job_is_shown_to_be_under_way_before_it_begins() {
    let mut bench = open(&[("/Hamster/A.ham", "void main() {}")]);
    step(&mut bench, Input::Command(Command::Open("/Hamster/A.ham".into())));
    step(&mut bench, Input::Command(Command::Run));
    assert!(bench.workbench.toolbar().is_compiling);
}
