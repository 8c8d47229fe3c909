//! The window of a run, driven without a display.

use egui::Key;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::*;
use crate::run::BuiltIn;
use crate::run::history::tests::compiled;
use crate::window::App;
use crate::window::watch::Watching;
use crate::window::{Preferences, theme};
use crate::workbench::playback::Speed;
use crate::{Language, Outcome, Position};

type Screen = Harness<'static, Watching>;

const WALK: &str = "void main() {
    int[] steps = {4, 5};
    walk(steps[0]);
    schreib(\"there\");
}
void walk(int n) {
    if (n > 0 && vornFrei()) {
        vor();
        walk(n - 1);
    }
}";

fn open(program: &Program, territory: Territory) -> Screen {
    let app = Watching::new(Player::new(program, territory, Options::default()));
    theme::harness([1280.0, 720.0].into(), app, |ui, app| app.ui(ui))
}

fn open_java(source: &str) -> Screen {
    open(&compiled(source), Territory::default())
}

/// Runs frames until the player rests.
fn settle(screen: &mut Screen) {
    screen.step();
    while screen.state().player.playback.history().prompt().is_none()
        && (screen.state().player.playback.is_playing() || screen.state().player.playback.history().is_travelling())
    {
        screen.step();
    }
    screen.run_steps(2);
}

fn click(screen: &mut Screen, label: &str) {
    screen.get_by_label(label).click();
    settle(screen);
}

fn click_line(screen: &mut Screen, line: u8) {
    let pos = screen.get_by_label("Breakpoints").rect().left_top() + egui::vec2(200.0, 21.0 * f32::from(line) - 4.0);
    for pressed in [true, false] {
        screen.event(egui::Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: Default::default(),
        });
    }
    settle(screen);
}

fn press(screen: &mut Screen, key: Key) {
    screen.key_press(key);
    settle(screen);
}

fn column(screen: &Screen) -> i32 {
    screen.state().player.playback.history().now().territory().hamster().position.column
}

#[test]
fn a_run_plays_to_its_end_and_everything_follows_the_way_back() {
    let mut screen = open_java(WALK);
    click(&mut screen, "Run");
    assert!(["Finished", "there", "Action 4 of 4"].iter().all(|label| screen.query_by_label(label).is_some()));
    press(&mut screen, Key::ArrowLeft);
    assert_eq!((column(&screen), screen.state().player.playback.current_line().unwrap().at.line), (3, 8));
    assert!(screen.query_by_label("there").is_none());
    click(&mut screen, "Reset (F6)");
    assert!(column(&screen) == 0 && screen.query_by_label("Ready").is_some());
}

#[test]
fn a_click_on_the_timeline_goes_to_that_part_of_the_run() {
    let mut screen = open_java("void main() { for (int i = 0; i < 1000; i++) linksUm(); }");
    screen.run_ok();
    click(&mut screen, "Timeline");
    let actions = screen.state().player.playback.history().now().actions();
    assert!((450..550).contains(&actions), "{actions}");
}

#[test]
fn a_click_sets_a_breakpoint_at_which_an_outer_call_and_its_array_can_be_unfolded() {
    let mut screen = open_java(WALK);
    click_line(&mut screen, 9);
    press(&mut screen, Key::Space);
    assert!(screen.query_by_label("Breakpoint").is_some() && column(&screen) == 1);
    click(&mut screen, "main()");
    assert_eq!(screen.state().player.playback.current_line().unwrap().at.line, 3);
    click(&mut screen, "steps");
    assert!(screen.query_by_label("[1]").is_some() && screen.query_by_label("5").is_some());
    click_line(&mut screen, 9);
    press(&mut screen, Key::Space);
    assert!(screen.query_by_label("Finished").is_some());
}

#[test]
fn a_crash_shows_its_message_line_and_tile_in_either_language() {
    let mut screen = open_java("void main() {\n    linksUm();\n    vor();\n}");
    click(&mut screen, "Run");
    let (player, wall) = (&screen.state().player, Position::new(-1, 0));
    assert!(player.playback.current_line().is_some_and(|now| now.at.is_error && now.at.line == 3));
    assert_eq!(player.playback.report().unwrap().explanation().unwrap().tile, Some(wall));
    assert!(screen.query_by_label("Test.ham, line 3").is_some());
    Preferences { language: Language::German, dark: true, zoom: 1.0 }.apply(&screen.ctx);
    screen.step();
    assert!(screen.query_all_by_label_contains("Mauer").next().is_some());
}

#[test]
fn input_is_typed_once_and_replayed_after_that() {
    let mut screen = open_java(r#"void main() { int n = liesZahl("How far?"); while (n-- > 0) vor(); }"#);
    click(&mut screen, "Run");
    screen.event(egui::Event::Text(" 3".into()));
    press(&mut screen, Key::Enter);
    assert!(column(&screen) == 3 && screen.query_by_label("How far?\n>  3").is_some());
    press(&mut screen, Key::Home);
    press(&mut screen, Key::Space);
    assert!(column(&screen) == 3 && screen.query_by_label("Finished").is_some());
}

#[test]
fn a_word_in_place_of_a_number_is_pointed_out() {
    let mut screen = open_java(r#"void main() { liesZahl("How far?"); }"#);
    click(&mut screen, "Run");
    screen.event(egui::Event::Text("three".into()));
    press(&mut screen, Key::Enter);
    assert_eq!(screen.query_all_by_label_contains("three").count(), 2);
}

#[test]
fn stop_is_heard_in_an_endless_loop() {
    let mut screen = open_java("void main() { for (long i = 0; ; i++) { } }");
    screen.state_mut().player.play();
    screen.run_steps(8);
    click(&mut screen, "Stop (Shift+F5)");
    assert_eq!(screen.state().player.playback.report().unwrap().outcome, Outcome::Stopped);
}

#[test]
fn the_speed_never_changes_the_result() {
    let program = compiled(include_str!("../../../programs/race.ham"));
    let result = |speed| {
        let mut screen = open(&program, include_str!("../../../territories/race.ter").parse().unwrap());
        screen.state_mut().player.playback.speed = speed;
        click(&mut screen, "Run");
        screen.state().player.playback.report().unwrap().to_json(Language::English)
    };
    assert_eq!(result(Speed(5)), result(Speed::UNTHROTTLED));
}

#[test]
fn threads_say_what_they_wait_for() {
    let mut screen = open_java(
        "/*object-oriented program*/void main() throws Exception {
            Thread other = new Thread(() -> { synchronized (this) { } }, \"other\");
            synchronized (this) { other.start(); other.join(); }
        }",
    );
    click(&mut screen, "Run");
    click(&mut screen, "Threads (2)");
    assert!(screen.query_all_by_label_contains("waits for the lock of").next().is_some());
}

#[test]
fn the_search_finds_a_race_which_plays_by_one_click() {
    let mut screen =
        open_java("/*object-oriented program*/int n;\nvoid main() { new Thread(() -> n = 1).start();\nn = 2; }");
    click(&mut screen, "Threads");
    click(&mut screen, "Search for faults");
    while screen.query_by_label("End the search").is_some() {
        screen.step();
    }
    screen.get_by_label_contains("Data race in lines").click();
    settle(&mut screen);
    assert!(screen.query_by_label("Paused").is_some());
    assert_eq!(screen.query_all_by_label_contains("Data race on").count(), 2);
}

#[test]
fn the_table_leads_back_and_a_click_on_the_hamster_shows_its_state() {
    let mut screen = open_java("void main() {\nvor();\nlinksUm();\n}");
    click(&mut screen, "Run");
    click(&mut screen, "Table");
    while screen.state().player.playback.table_length() < 2 {
        screen.step();
    }
    screen.run_steps(3);
    screen.get_by_label_contains("2     vor();").click();
    settle(&mut screen);
    assert!(screen.query_by_label("Action 1 of 2").is_some());

    let mut screen = open(&compiled("void main() { }"), Territory::empty(1, 1));
    click(&mut screen, "Territory");
    assert!(screen.query_by_label("standard hamster").is_some() && screen.query_by_label("east").is_some());
}

#[test]
fn a_rust_program_has_the_log_and_steps_but_no_lines() {
    let queens = BuiltIn::named("queens".as_ref()).unwrap();
    let mut screen = open(&queens.program(), queens.territory());
    click(&mut screen, "One action forwards (F8)");
    assert!(screen.query_by_label("gib()").is_some() && screen.query_by_label("Step over (F10)").is_none());
}

#[test]
fn the_views_are_laid_out_in_a_window_of_any_size() {
    let mut screen = open_java("void main() { nimm(); }");
    click(&mut screen, "Run");
    for size in [[420.0, 240.0], [90.0, 60.0], [1.0, 1.0], [1280.0, 720.0]] {
        screen.set_size(size.into());
        screen.run_steps(3);
        assert!(screen.query_by_label("Test.ham, line 1").is_some(), "{size:?}");
    }
}

#[test]
fn a_resting_window_asks_for_no_frames() {
    let mut screen = open_java(WALK);
    click(&mut screen, "One action forwards (F8)");
    screen.remove_cursor();
    screen.run_steps(20);
    assert!(screen.output().viewport_output.values().all(|viewport| viewport.repaint_delay == Duration::MAX));
}
