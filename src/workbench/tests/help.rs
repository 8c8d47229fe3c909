//! Help while writing, behind a marker that the editor hides.

use super::*;

const CAT: (&str, &str) = ("Katze.ham", "/*class*/class Katze {\n    void miaue(int mal) { }\n}\n");
const MAIN: (&str, &str) = ("Lauf.ham", "/*object-oriented program*/void main() {\n    new Katze().miaue(2);\n}\n");

fn offset(user: &User, word: &str) -> usize {
    user.text().find(word).unwrap()
}

#[test]
fn answers_speak_of_the_editors_offsets() {
    let mut user = Desk::with(&[CAT, MAIN]).open(&["Lauf.ham"]);
    let name = offset(&user, "miaue");
    let hover = user.bench.hover(name + 1).unwrap();
    assert_eq!((hover.from, hover.to, hover.code.as_str()), (name, name + 5, "void miaue(int mal)"));
    assert_eq!(user.bench.parameter_hint(name + 6).unwrap().forms[0].current, "int mal");
    let (chapter, topic) = user.bench.topic_at(offset(&user, "new")).unwrap();
    assert_eq!(user.bench.reference()[chapter].topics[topic].title, "new, Hamster");

    let completions = user.bench.completions(name, true).unwrap();
    let index = completions.entries.iter().position(|entry| entry.label == "equals").unwrap();
    user.bench.code_mut().unwrap().accept(&completions, index);
    assert!(user.text().contains("new Katze().equals(2);"));
    assert!(user.bench.hover(name + 1).unwrap().code.starts_with("boolean equals("));
}

#[test]
fn a_declaration_is_opened_in_its_file() {
    let mut user = Desk::with(&[CAT, MAIN]).open(&["Lauf.ham"]);
    user.does(Command::GoToDeclaration(offset(&user, "miaue")));
    assert_eq!(user.bench.code().unwrap().buffer.caret(), offset(&user, "miaue(int"));
}

#[test]
fn a_class_is_renamed_with_its_file_and_in_a_program_that_is_closed() {
    let desk = Desk::with(&[CAT, MAIN, ("Zwei.ham", MAIN.1)]);
    let mut user = desk.open(&["Lauf.ham"]);
    user.does(Command::Ask(Question::RenameName(offset(&user, "Katze"))));
    assert_eq!(user.bench.dialog().unwrap().name.unwrap().text, "Katze");
    user.names("class");
    assert!(user.bench.dialog().unwrap().objection.contains("cannot be a name"));
    user.names("Kater");
    assert!(user.bench.dialog().is_none() && !desk.has("Katze.ham"));
    assert_eq!(desk.read("Kater.ham"), CAT.1.replace("Katze", "Kater"));
    assert_eq!([desk.read("Lauf.ham"), desk.read("Zwei.ham")], [(); 2].map(|()| MAIN.1.replace("Katze", "Kater")));
}

#[test]
fn a_name_of_javas_own_gets_a_notice_and_no_dialog() {
    let mut user = Desk::with(&[CAT, MAIN]).open(&["Lauf.ham"]);
    user.does(Command::Ask(Question::RenameName(offset(&user, "main"))));
    assert!(user.bench.dialog().is_none() && user.is_told("is given by Java"));
}

#[test]
fn a_java_file_can_be_run_if_it_has_a_main() {
    let desk =
        Desk::with(&[("A.java", "class A { }"), ("B.java", "class B { public static void main(String[] a) { } }")]);
    assert!(!desk.open(&["A.java"]).bench.toolbar().run.is_enabled);
    let mut user = desk.open(&["B.java"]);
    user.does(Command::Run);
    assert!(user.bench.playback().is_some());
}
