use super::*;
use crate::workbench::view::ExerciseView;

fn panel(user: &User) -> ExerciseView {
    user.bench.exercise_view().unwrap()
}

fn go_on_from_the_start_page(user: &mut User) {
    user.does(user.bench.start_page().unwrap().sections.remove(0).cards.remove(0).command);
}

#[test]
fn a_pupil_is_led_from_the_first_lesson_through_an_exercise_to_the_next() {
    let desk = Desk::with(&[]);
    let mut user = desk.start();
    go_on_from_the_start_page(&mut user);
    assert_eq!([panel(&user).title, user.shown()], ["The four commands", "Example.ter"]);
    user.chooses("Run the example", [panel(&user).check]);
    assert_eq!(user.bench.playback().unwrap().territory().grains_at(Position::new(1, 2)), 1);

    user.chooses("Next: Breakfast", panel(&user).next);
    assert!(user.text().contains("// What comes next?") && user.tabs() == ["Breakfast.ham"]);
    user.does(Command::CheckExercise);
    assert_eq!((panel(&user).score, panel(&user).next), (Some(0.0), None));
    let text = "void main() { vor(); vor(); vor(); nimm(); nimm(); }".to_owned();
    let edit = Edit::Replace(vec![Replacement { from: 0, to: user.text().len(), text }]);
    user.does(Command::Edit { path: user.bench.code_view().unwrap().path, edit });
    user.does(Command::CheckExercise);
    assert_eq!(panel(&user).score, Some(1.0));
    user.chooses("Next: The delivery", panel(&user).next);
    user.chooses("Lesson: The four commands", panel(&user).lesson);

    let mut user = desk.start();
    assert_eq!(panel(&user).title, "The four commands");
    user.does(Command::ToggleStartPage);
    assert_eq!(user.bench.start_page().unwrap().sections[0].heading, "The course · 1 of 50 solved");
    go_on_from_the_start_page(&mut user);
    assert_eq!(panel(&user).title, "The delivery");
}

#[test]
fn watching_a_failed_call_runs_that_call_and_not_main() {
    let settings = "format = 2\nprogram = \"A.ham\"\n[[case]]\nterritory = \"a.ter\"\ncall = \"walk(1)\"";
    let desk = Desk::with(&[
        ("exercise.toml", settings),
        ("a.ter", "3\n1\n>  \n0\n0\n"),
        ("solution.ham", "void main() { } int walk(int n) { vor(); return n; }"),
        ("A.ham", "int walk(int n) { vor(); vor(); return 2; }"),
    ]);
    let mut user = desk.open(&["A.ham"]);
    user.does(Command::CheckExercise);
    user.does(Command::ShowCase(0));
    let playback = user.bench.playback().unwrap();
    assert_eq!((playback.territory().hamster().position, playback.output().text()), (Position::new(0, 2), "= 2\n"));
}

#[test]
fn hints_unfold_one_by_one() {
    let mut user = Desk::with(&[]).start();
    user.does(Command::OpenExercise("swap".into()));
    assert!(panel(&user).hints.is_empty());
    user.chooses("Show hint 1 of 2", panel(&user).more_hint);
    assert_eq!(panel(&user).hints.len(), 1);
    user.chooses("Show hint 2 of 2", panel(&user).more_hint);
    assert_eq!((panel(&user).hints_html.len(), panel(&user).more_hint), (2, None));
}

#[test]
fn work_goes_on_in_its_file_when_the_language_changes() {
    let desk = Desk::with(&[]);
    let mut user = desk.start();
    user.does(Command::Set(Setting::German(true)));
    user.does(Command::OpenExercise("corridor".into()));
    assert!(user.text().contains("// Der Gang kann"));
    user.does(Command::OpenExercise("loops".into()));
    user.does(Command::Set(Setting::German(false)));
    user.does(Command::OpenExercise("corridor".into()));
    assert!(user.tabs() == ["Gang.ham"] && !desk.has("corridor/Corridor.ham"));
}
