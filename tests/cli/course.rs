//! `hamster course`, and the list of `hamster exercises`.

use crate::Sandbox;

#[test]
fn the_list_is_in_the_order_of_the_course() {
    let list = Sandbox::with(&[]).hamster("exercises --json --lang de").json();
    let all = list["exercises"].as_array().unwrap();
    assert_eq!(all[0], serde_json::json!({"name": "breakfast", "title": "Frühstück", "chapter": "Die vier Befehle"}));
    assert_eq!(all.last().unwrap()["name"], "solitaire-full");
    for name in ["corner", "corridor", "field", "binary", "pantry", "queens", "solitaire"] {
        assert!(all.iter().any(|each| each["name"] == name), "{name}");
    }
}

#[test]
fn a_pupil_follows_what_each_command_says() {
    let sandbox = Sandbox::with(&[]);
    let says = |arguments: &str, status: i32, words: &str| {
        let answer = sandbox.hamster(arguments);
        assert!(answer.status == status && answer.stdout.contains(words), "{arguments}: {answer:?}");
    };
    says("course", 0, "Go on with: hamster course commands");
    says("course commands", 0, "Go on with: hamster course breakfast");
    says("run commands/Example.ham", 0, "");
    says("course breakfast", 0, "The hamster is hungry");
    says("course breakfast", 1, "hamster course breakfast --hints 1");
    says("course breakfast --hints 1", 0, "Hint 1 of 2");
    std::fs::write(sandbox.path("breakfast/Breakfast.ham"), "void main() { vor(); vor(); vor(); nimm(); nimm(); }")
        .unwrap();
    says("course breakfast --lang de", 0, "Alles richtig!");
    says("course", 0, "✓ breakfast");
    says("course", 0, "Go on with: hamster course delivery");
}

#[test]
fn other_files_are_never_replaced() {
    let sandbox = Sandbox::with(&[("swap/mine.txt", "mine")]);
    assert_eq!([sandbox.hamster("course swap").status, sandbox.hamster("course ../swap").status], [2, 2]);
    let sandbox = Sandbox::with(&[("course-progress.toml", "version = 2\nsolved = []")]);
    assert!(sandbox.hamster("course").stderr.contains("newer version"));
}
