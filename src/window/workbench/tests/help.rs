//! Help while writing: completions, hints, explanations, declarations, renaming and the reference.

use super::*;

const HELPER: (&str, &str) = ("Helfer.ham", "/*class*/class Helfer { void tanze(int runden) {} }");

/// The caret is at the end of the second line.
fn writing(line: &str) -> User {
    let program = format!("void main() {{ Helfer h = new Helfer();\n{line}\n}}");
    let mut user = User::with(&[("A.ham", &program), HELPER], Some("A.ham"));
    user.press(Modifiers::NONE, Key::ArrowDown);
    user.press(Modifiers::NONE, Key::End);
    user
}

#[test]
fn a_method_is_completed_by_its_type_and_its_parameters_are_named() {
    let mut user = writing("");
    user.type_text("h.ta\n");
    assert!(user.text().contains("h.tanze()"), "{}", user.text());
    // The whole label, since the message about the missing argument names the parameter too.
    let has_hint = |user: &User| user.harness.query_by_label("void tanze(int runden)").is_some();
    assert!(has_hint(&user));
    user.press(Modifiers::NONE, Key::Escape);
    assert!(!has_hint(&user));
}

#[test]
fn the_list_stays_in_sight_while_typing_goes_on() {
    let mut user = writing("");
    user.type_text("h.t");
    user.harness.event(Event::Text("a".into()));
    for _ in 0..3 {
        user.harness.step();
        assert!(user.harness.query_by_label_contains("tanze(int runden)").is_some());
    }
}

#[test]
fn a_name_under_the_resting_mouse_is_explained() {
    let mut user = writing("h.tanze(1);");
    let corner = user.harness.get_by_label("Program text").rect().left_top();
    user.harness.event(Event::PointerMoved(corner + vec2(45.0, 38.0)));
    user.sees("int runden");
}

#[test]
fn f12_leads_to_a_declaration_and_f2_renames_it_in_all_files() {
    let mut user = writing("h.tanze(1);");
    (0..6).for_each(|_| user.press(Modifiers::NONE, Key::ArrowLeft));
    user.press(Modifiers::NONE, Key::F12);
    assert!(user.text().starts_with("class Helfer"));
    user.press(Modifiers::NONE, Key::F2);
    user.type_text("springe\n");
    user.press(Modifiers::COMMAND, Key::S);
    assert!(user.file("A.ham").contains("h.springe(1)") && user.file("Helfer.ham").contains("void springe("));
}

#[test]
fn f1_opens_the_reference_at_the_word_and_closes_it() {
    let mut user = writing("while");
    let chapters = user.bench().reference();
    let topic = chapters.iter().flat_map(|chapter| &chapter.topics).find(|topic| topic.title.starts_with("while"));
    let example = &topic.unwrap().example;
    user.press(Modifiers::NONE, Key::F1);
    user.sees(example);
    user.press(Modifiers::NONE, Key::F1);
    assert!(user.harness.query_by_label(example).is_none());
}
