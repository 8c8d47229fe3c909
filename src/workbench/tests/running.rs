//! Runs, exercises, and trying things out.

use super::view::{RunningLine, Tone};
use super::*;
use crate::run::history::Step;
use crate::territory::Action;

const SOLUTION: &str = "void main() { while (!kornDa()) vor(); nimm(); }";

fn editing(source: &str) -> (Desk, User) {
    let desk = Desk::with(&[("A.ham", source), ("A.ter", CORRIDOR)]);
    let user = desk.open(&["A.ham"]);
    (desk, user)
}

fn line(user: &User) -> (u32, bool) {
    let RunningLine { line, is_error } = user.bench.code_view().unwrap().running_line.unwrap();
    (line, is_error)
}

#[test]
fn a_run_halts_at_a_breakpoint_shows_its_variables_and_steps_back_from_the_wall() {
    let (_, mut user) = editing("void main() { int[] a = {7};\n// weit\nvor();\nvor();\nvor();\n}");
    user.does(Command::Edit { path: path("A.ham"), edit: Edit::ToggleBreakpoint(2) });
    user.does(Command::Run);
    assert_eq!(line(&user), (3, false));
    let variables = |user: &User| user.bench.playback().unwrap().variables(Language::English);
    user.does(Command::Playback(Order::Unfold(variables(&user).remove(0).path)));
    assert_eq!(variables(&user)[1].value, "7");
    user.does(Command::Playback(Order::PlayOrPause));
    assert_eq!(line(&user), (5, true));
    user.does(Command::Playback(Order::Step(Step::ActionBack)));
    assert_eq!(line(&user), (4, false));
}

#[test]
fn an_endless_loop_leaves_each_tick_short_enough_to_hear_stop() {
    let (_, mut user) = editing("void main() { for (long i = 0; ; i++) {} }");
    user.bench.obey(Command::Run);
    (0..8).for_each(|second| _ = user.bench.tick(user.now + f64::from(second)));
    user.does(Command::Playback(Order::Stop));
    assert_eq!(user.bench.playback().unwrap().report().unwrap().outcome, crate::Outcome::Stopped);
}

#[test]
fn again_draws_new_random_numbers_and_the_same_run_is_a_button_of_its_own() {
    let (_, mut user) = editing(r#"void main() { schreib("" + Math.random()); schreib("" + liesZahl("n")); }"#);
    let output = |user: &User| user.bench.playback().unwrap().output().text().to_owned();
    let controls = |user: &User| user.bench.playback().unwrap().controls(Language::German);
    user.does(Command::Run);
    user.does(Command::Playback(Order::Input(Some("3".into()))));
    let first = output(&user);
    user.chooses("Denselben Lauf", controls(&user).repeat);
    assert_eq!(output(&user), first);
    user.chooses("Nochmal", [controls(&user).main]);
    assert!(controls(&user).prompt.is_some() && output(&user).lines().next() != first.lines().next());
}

#[test]
fn clicking_steering_and_running_change_no_file() {
    let (desk, mut user) = editing("void main() { vor(); }");
    user.presses(0, 1);
    for action in [Action::Vor, Action::Vor, Action::Nimm, Action::Vor] {
        user.does(Command::Territory(TerritoryEdit::Steer(action)));
    }
    let view = user.bench.territory_view().unwrap();
    assert_eq!(
        (user.territory().hamster().grains, view.is_unsaved, view.remark.unwrap().tone),
        (1, false, Tone::Error)
    );
    user.does(Command::Territory(TerritoryEdit::Tool(Some(Tool::Wall))));
    user.does(Command::Run);
    assert_eq!(user.bench.playback().unwrap().territory().hamster().position, Position::new(0, 1));
    user.does(Command::LeaveRun);
    user.presses(0, 1);
    user.does(Command::SaveAll);
    assert_eq!([desk.read("A.ter"), user.territory().to_string()], [CORRIDOR; 2]);
}

#[test]
fn a_case_is_read_only_but_for_a_copy_or_its_author() {
    let desk = Desk::with(&[("solution.ham", SOLUTION), ("a.ter", CORRIDOR)]);
    let mut user = desk.open(&["a.ter"]);
    user.builds_wall();
    user.does(Command::Territory(TerritoryEdit::Clear));
    assert_eq!(user.territory().to_string(), CORRIDOR);
    user.chooses("Edit a copy", user.bench.territory_view().unwrap().unlocking);
    user.names("meins");
    user.builds_wall();
    user.does(Command::SaveAll);
    assert!(desk.read("meins.ter").contains('#') && desk.read("a.ter") == CORRIDOR);

    user.does(Command::Open(path("a.ter")));
    user.chooses("Change the case", user.bench.territory_view().unwrap().unlocking);
    user.builds_wall();
    assert!(user.bench.territory_view().unwrap().is_unsaved);
}

#[test]
fn a_built_in_exercise_arrives_without_its_solution_and_cannot_be_unlocked() {
    let desk = Desk::with(&[]);
    let mut user = desk.start();
    user.does(Command::OpenExercise("corridor".into()));
    assert!(desk.has("corridor/exercise.toml") && !desk.has("corridor/solution.ham"));
    user.does(Command::Territory(TerritoryEdit::Unlock));
    assert!(user.bench.territory_view().unwrap().is_read_only && user.bench.code().is_some());
}

#[test]
fn a_failed_case_is_replayed_beside_the_expected_result() {
    let mine = "void main() { vor(); vor(); nimm(); }";
    let files =
        [("solution.ham", SOLUTION), ("a.ter", CORRIDOR), ("b.ter", "2\n1\n>*\n0\n1\n0\n"), ("Meins.ham", mine)];
    let mut user = Desk::with(&files).open(&[]);
    let summary = |user: &User| user.bench.exercise_view().unwrap().summary.unwrap().1;
    user.does(Command::CheckExercise);
    assert_eq!(summary(&user), "1 of 2 correct");
    user.chooses("Watch this run", user.bench.exercise_view().unwrap().cases.remove(1).show);
    assert_eq!((line(&user), user.bench.goal().unwrap().0.hamster().grains), ((1, true), 1));
    user.types(" ");
    assert_eq!(summary(&user), "Changed since");
}

#[test]
fn ordinary_java_has_its_output_in_the_place_of_a_territory() {
    let plain = "class Plain { public static void main(String[] args) { System.out.println(1); } }";
    let desk = Desk::with(&[("Plain.java", plain), ("Empty.ham", "void main() {}")]);
    let mut user = desk.open(&["Plain.java"]);
    assert!(user.bench.output_placeholder().is_some());
    user.does(Command::Run);
    assert!(!user.bench.playback().unwrap().uses_hamster());
    user.does(Command::Open(path("Empty.ham")));
    assert_eq!(user.bench.output_placeholder(), None);
}
