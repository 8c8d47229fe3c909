//! Solving the course with blocks or in Java.

use super::*;

fn with_block_editor(desk: &Desk) -> User {
    let mut user = desk.start();
    user.bench.offer_block_editor();
    user
}

fn front(user: &User) -> String {
    user.bench.code_view().unwrap().path.file_name().unwrap().to_string_lossy().into_owned()
}

#[test]
fn an_exercise_offers_blocks_only_where_they_can_be_edited_and_suffice() {
    let desk = Desk::with(&[]);
    let mut user = desk.start();
    user.does(Command::OpenExercise("corner".into()));
    assert_eq!(user.bench.editor_choices(), []);
    user.bench.offer_block_editor();
    assert_eq!(user.bench.editor_choices().len(), 2);
    user.does(Command::OpenExercise("middle".into()));
    assert_eq!(user.bench.editor_choices(), []);
}

#[test]
fn the_choice_of_blocks_lasts_and_replaces_no_work() {
    let desk = Desk::with(&[]);
    let mut user = with_block_editor(&desk);
    user.does(Command::OpenExercise("hurdles".into()));
    let (starter, territory) = (user.text().to_owned(), user.shown());
    user.chooses("Blocks", user.bench.editor_choices());
    assert_eq!((front(&user), user.shown()), ("Hurdles_Blocks.ham".into(), territory));
    assert!(user.text().contains("springe") && user.bench.diagram_view().unwrap().edits_blocks);
    user.chooses("Java", user.bench.editor_choices());
    assert_eq!(user.text(), starter);
    user.chooses("Blocks", user.bench.editor_choices());
    assert_eq!(user.tabs(), ["Hurdles.ham", "Hurdles_Blocks.ham"]);

    let mut user = with_block_editor(&desk);
    user.does(Command::OpenExercise("loops".into()));
    assert_eq!((user.tabs(), user.shown()), (vec!["Example_Blocks.ham".into()], "Example.ter".into()));
    user.does(Command::OpenExercise("snail".into()));
    assert_eq!(user.tabs(), ["Snail_Blocks.ham"]);
    user.chooses("Go on in Java", user.bench.diagram_view().unwrap().to_java);
    assert_eq!(front(&user), "Snail_Java.ham");
    user.does(Command::OpenExercise("summit".into()));
    assert_eq!(user.tabs(), ["Summit.ham"]);
}

#[test]
fn an_exercise_for_blocks_alone_opens_with_them_and_offers_no_java() {
    let desk = Desk::with(&[]);
    let mut user = with_block_editor(&desk);
    user.does(Command::OpenExercise("swap".into()));
    let folder = user.bench.workspace.folder().to_owned();
    let settings = String::from_utf8(user.bench.store.read(&folder.join("exercise.toml")).unwrap()).unwrap();
    user.bench.store.write(&folder.join("exercise.toml"), settings.replace("\"java\", ", "").as_bytes()).unwrap();
    user.does(Command::OpenExercise("middle".into()));
    user.does(Command::OpenExercise("swap".into()));
    assert_eq!(user.tabs(), ["Swap_Blocks.ham"]);
    assert_eq!((user.bench.editor_choices(), user.bench.diagram_view().unwrap().to_java), (Vec::new(), None));
}
