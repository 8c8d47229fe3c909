//! Opening, saving and getting work back.

use super::*;

const WALLED: &str = "3\n1\n>#*\n0\n1\n0\n";

#[test]
fn a_program_brings_its_own_territory_or_takes_a_free_one() {
    let desk = Desk::with(&[
        ("A.ham", ""),
        ("A.TER", CORRIDOR),
        ("B.ham", ""),
        ("frei.ter", CORRIDOR),
        ("K.ham", "/*class*/"),
    ]);
    assert_eq!(desk.open(&["frei.ter", "A.ham"]).shown(), "A.TER");
    assert_eq!(desk.open(&["frei.ter", "B.ham"]).shown(), "frei.ter");
    assert_eq!(desk.open(&["A.ham", "B.ham"]).shown(), "B.ter");
    assert_eq!(desk.open(&["A.ham", "frei.ter", "B.ham", "A.ham"]).shown(), "frei.ter");
    assert_eq!(desk.open(&["A.ham", "K.ham"]).bench.program(), Some(&*path("A.ham")));
}

#[test]
fn a_look_at_another_programs_territory_does_not_replace_a_programs_own() {
    let desk = Desk::with(&[("A.ham", ""), ("A.ter", CORRIDOR), ("B.ham", ""), ("B.ter", WALLED)]);
    assert_eq!(desk.open(&["A.ham", "B.ter", "B.ham", "A.ham"]).shown(), "A.ter");
    assert_eq!(desk.open(&["A.ham", "B.ter", "A.ham"]).shown(), "B.ter");
}

#[test]
fn saving_untouched_files_writes_nothing() {
    let desk = Desk::with(&[("A.ham", "a\r\nb\n"), ("A.ter", "Titel\r\n2\r\n1\r\n>\r\n0\r\n0\r\n7"), ("B.ham", "")]);
    let mut user = desk.open(&["B.ham", "A.ham"]);
    desk.store.take_changes();
    user.does(Command::SaveAll);
    assert_eq!(desk.store.take_changes().len(), 0);
}

#[test]
fn unsaved_text_and_territory_come_back_until_they_are_discarded() {
    let desk = Desk::with(&[("A.ham", "/*imperative program*/alt")]);
    let mut first = desk.open(&["A.ham"]);
    first.types("neu ");
    first.builds_wall();

    let mut second = desk.start();
    assert_eq!((second.text(), second.territory().is_wall(Position::new(0, 1))), ("neu alt", true));
    second.answers_notice("Discard it");
    assert_eq!(desk.open(&[]).bench.workspace.waiting_drafts(), [path("A.ter")]);
    second.answers_notice("Discard it");
    assert_eq!((second.territory(), desk.start().bench.notices().len()), (&Territory::default(), 0));
}

#[test]
fn a_draft_outlives_its_file() {
    let desk = Desk::with(&[("A.ham", "alt")]);
    desk.open(&["A.ham"]).types("neu ");
    desk.store.remove(&path("A.ham")).unwrap();
    desk.start().does(Command::SaveAll);
    assert_eq!(desk.read("A.ham"), "neu alt");
}

#[test]
fn of_two_windows_on_one_file_the_newer_draft_comes_back_and_the_older_beside_it() {
    let desk = Desk::with(&[("A.ham", "")]);
    let (mut first, mut second) = (desk.open(&["A.ham"]), desk.open(&["A.ham"]));
    first.types("older");
    second.types("newer");

    let mut third = desk.start();
    third.types("fresh ");
    third.does(Command::Open(path("A.ham")));
    third.does(Command::SaveAll);
    assert_eq!([desk.read("A.ham"), desk.read("A_draft.ham")], ["fresh newer", "older"]);
}

#[test]
fn a_waiting_draft_never_replaces_the_text_of_a_file_that_got_its_name() {
    let desk = Desk::with(&[("A.ham", ""), ("B.ham", "")]);
    desk.open(&["B.ham"]).types("old");
    desk.store.remove(&path("B.ham")).unwrap();
    let mut user = desk.open(&["A.ham"]);
    user.types("fresh");
    user.does(Command::Move { from: path("A.ham"), to: path("B.ham") });
    user.does(Command::Open(path("B.ham")));
    assert_eq!((user.text(), user.tabs()), ("fresh", vec!["B.ham".to_owned(), "B_draft.ham".to_owned()]));
}

#[test]
fn a_failed_save_says_so_and_keeps_the_text() {
    let desk = Desk::with(&[("A.ham", "alt")]);
    let mut user = desk.open(&["A.ham"]);
    user.types("neu ");
    desk.store.remove(&path("A.ham")).unwrap();
    desk.store.create_folder(&path("A.ham")).unwrap();
    user.does(Command::SaveAll);
    user.answers_notice("Save as");
    user.names("B");
    assert_eq!((desk.read("B.ham").as_str(), user.bench.notices().len()), ("neu alt", 0));
}

#[test]
fn renaming_a_program_takes_its_territory_and_its_draft_along() {
    let desk = Desk::with(&[("A.ham", "alt"), ("A.ter", CORRIDOR)]);
    let mut user = desk.open(&["A.ham"]);
    user.types("neu ");
    for _ in 0..2 {
        user.chooses("Rename", user.bench.code_view().unwrap().menu);
        user.names("Ä");
    }
    assert_eq!([user.shown(), desk.read("Ä.ter")], ["Ä.ter", CORRIDOR]);
    assert_eq!(desk.open(&[]).bench.workspace.waiting_drafts(), [path("Ä.ham")]);
}

#[test]
fn save_as_leaves_the_old_files_and_copies_the_territory() {
    let desk = Desk::with(&[("A.ham", "alt"), ("A.ter", CORRIDOR)]);
    let mut user = desk.open(&["A.ham"]);
    user.types("neu ");
    user.builds_wall();
    user.does(Command::SaveAs { from: path("A.ham"), to: path("B.ham") });
    assert_eq!(["A.ham", "A.ter", "B.ham", "B.ter"].map(|name| desk.read(name)), ["alt", CORRIDOR, "neu alt", WALLED]);
}

#[test]
fn a_broken_territory_opens_as_text_and_as_a_territory_once_mended() {
    let desk = Desk::with(&[("A.ter", "\n1\n> \n0\n0\n")]);
    let mut user = desk.open(&["A.ter"]);
    assert!(user.bench.territory().is_none());
    user.types("2");

    let mut user = desk.open(&["A.ter"]);
    user.does(Command::SaveAll);
    user.does(Command::Open(path("A.ter")));
    assert_eq!((user.shown().as_str(), user.tabs().len()), ("A.ter", 0));
}

#[test]
fn a_program_with_a_broken_territory_stays_in_front() {
    let desk = Desk::with(&[("A.ham", ""), ("A.ter", "kaputt"), ("frei.ter", CORRIDOR)]);
    let mut user = desk.open(&["frei.ter", "A.ham", "A.ter"]);
    user.does(Command::Close(path("A.ter")));
    assert_eq!((user.tabs(), user.bench.territory(), user.bench.notices().len()), (vec!["A.ham".into()], None, 1));
}

#[test]
fn closing_the_window_saves_discards_or_goes_on() {
    for (answer, file, quits, drafts) in
        [("Save", "neu alt", true, 0), ("Don't save", "alt", true, 0), ("Cancel", "alt", false, 1)]
    {
        let desk = Desk::with(&[("A.ham", "alt")]);
        let mut user = desk.open(&["A.ham"]);
        user.types("neu ");
        user.does(Command::Quit);
        user.chooses(answer, user.bench.dialog().unwrap().buttons);
        assert_eq!((desk.read("A.ham").as_str(), user.bench.take_effects().contains(&Effect::Quit)), (file, quits));
        assert_eq!(desk.open(&[]).bench.workspace.waiting_drafts().len(), drafts, "{answer}");
    }
}

#[test]
fn the_window_stays_open_if_saving_fails() {
    let desk = Desk::with(&[("A.ham", "alt")]);
    let mut user = desk.open(&["A.ham"]);
    user.types("neu ");
    desk.store.remove(&path("A.ham")).unwrap();
    desk.store.create_folder(&path("A.ham")).unwrap();
    user.does(Command::Quit);
    user.does(Command::Reply(Reply::Confirm));
    assert!(user.is_told("cannot be written") && !user.bench.take_effects().contains(&Effect::Quit));
}

#[test]
fn the_systems_dialog_asks_in_place_of_the_workbenchs_own() {
    let desk = Desk::with(&[("A.ham", "alt")]);
    let platform = Platform { file_dialogs: FileDialogs::System, ..desk.platform() };
    let mut user = User::of(Workbench::new(platform, Some(&path("A.ham"))));
    user.does(Command::Ask(Question::SaveAs(path("A.ham"))));
    let Some(Effect::PickFile(request)) = user.bench.take_effects().pop() else { panic!("no file is asked for") };
    assert_eq!(
        (request.pick, request.name.as_str(), user.bench.dialog().is_none()),
        (Pick::FileToSave, "A2.ham", true)
    );
    user.does(Command::Reply(Reply::Picked(path("B"))));
    assert_eq!(desk.read("B.ham"), "alt");
}
